"""`cardgen list`."""

from typing import TYPE_CHECKING

import click

from cardgen.cli.terminal import load_or_exit, project_source
from cardgen.diagnostics import counted
from cardgen.diagnostics.formats import printable
from cardgen.load.source import ProjectSource

if TYPE_CHECKING:
    from cardgen.load.project import Card, Deck, Project


@click.command(
    "list",
    short_help="List the cards and the totals.",
    epilog="""\b
Examples:
  cardgen list cards.xlsx
  cardgen list cards.xlsx --sheet Spells --column Nom=name
  cardgen list --cards "cost > 3" --json""",
)
@click.option("--json", "as_json", is_flag=True, help="Print an array with every field.")
@click.option("--all", "everything", is_flag=True, help="Include tokens, boards and the like.")
@click.option("--cards", "selector", metavar="SELECTOR", help="Decks, types, ids, or a test.")
@click.option("--lang", metavar="L", help="List a translation.")
@project_source
def command(
    source: ProjectSource,
    as_json: bool,
    everything: bool,
    selector: str | None,
) -> None:
    """List the cards and the totals."""
    import json

    from cardgen.load.cards.listing import listed_card
    from cardgen.load.cards.selector import select_cards

    project = load_or_exit(source, takes_sound_rows=True)
    try:
        cards = project.cards if selector is None else select_cards(project, selector)
    except ValueError as error:
        raise click.BadParameter(printable(str(error)), param_hint="--cards") from None
    if not everything and selector is None:
        cards = [card for card in cards if project.decks[card.deck].kind == "card"]
    if as_json:
        lines = (f"\n  {json.dumps(listed_card(card), ensure_ascii=False)}" for card in cards)
        click.echo(f"[{','.join(lines)}\n]")
    else:
        _show(project, cards)
    if project.row_errors:  # The list lacks those rows, which a script must be able to tell.
        raise click.exceptions.Exit(1)


def _show(project: "Project", cards: "list[Card]") -> None:
    by_deck: dict[str, list[Card]] = {}
    for card in cards:
        by_deck.setdefault(card.deck, []).append(card)
    for deck, its_cards in by_deck.items():
        click.echo(_table(project.decks[deck], its_cards))
    only_cards = all(project.decks[deck].kind == "card" for deck in by_deck)
    total = _totals(cards, "card" if only_cards else "piece")
    click.echo(f"{total} in {counted(len(by_deck), 'deck')}")


def _totals(cards: "list[Card]", noun: str) -> str:
    return f"{counted(sum(card.count for card in cards), noun)}, {counted(len(cards), 'design')}"


def _table(deck: "Deck", cards: "list[Card]") -> str:
    rows = [(printable(card.name), printable(card.type), card.id) for card in cards]
    name_width, type_width = (min(40, max(len(row[i]) for row in rows)) for i in (0, 1))
    title = click.style(printable(f"{deck.name} ({deck.id})"), bold=True)
    lines = [f"{title}: {_totals(cards, deck.kind)}"]
    for card, (name, kind, card_id) in zip(cards, rows, strict=True):
        cells = (name.ljust(name_width), kind.ljust(type_width), card_id)
        lines.append(f"{card.count:>5}  {'  '.join(filter(None, cells))}")
    return "\n".join(lines) + "\n"
