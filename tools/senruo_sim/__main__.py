"""The command: python -m tools.senruo_sim --games 400 --seed 1."""

import json
from dataclasses import replace

import click

from tools.senruo_sim.cards import load_cards
from tools.senruo_sim.measure import RIVALS, figures, play_numbered
from tools.senruo_sim.odds import Odds


@click.command()
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--rival",
    type=click.Choice(RIVALS),
    default="general",
    show_default=True,
    help="Who plays the general player. The two change sides after each game.",
)
@click.option("--quick-refill", is_flag=True, help="Play the booklet's variant.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def main(games: int, seed: int, rival: str, quick_refill: bool, as_json: bool) -> None:
    """Simulate whole games of Senruo, with the cards of cards.yaml."""
    try:
        cards = replace(load_cards(), quick_refill=quick_refill)
    except ValueError as error:
        raise click.ClickException(str(error)) from error
    odds = Odds(cards)
    records = [play_numbered(cards, odds, rival, seed, number) for number in range(games)]
    found = figures(cards, records, rival)
    if as_json:
        click.echo(json.dumps(found, indent=2))
        return
    margins = found.pop("margins")
    for name, value in found.items():
        if isinstance(value, dict):
            value = ", ".join(f"{key} {share:.0%}" for key, share in value.items())
        elif name in margins:
            value = f"{value:.1%} ± {100 * margins[name]:.1f}"
        click.echo(f"{name.replace('_', ' ')}: {value}")


if __name__ == "__main__":
    main()
