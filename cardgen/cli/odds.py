"""`cardgen odds`."""

import re
from typing import TYPE_CHECKING

import click

from cardgen.cli.terminal import load_or_exit, project_source
from cardgen.diagnostics import counted
from cardgen.diagnostics.formats import printable
from cardgen.load.source import ProjectSource

if TYPE_CHECKING:
    from fractions import Fraction

    from cardgen.validate.odds import Draw

_TURNS = 10
_MOST = 1000
# The last = gives the number, unless it belongs to a comparison, as in "cost == 3".
_WITH_NUMBER = re.compile(r"(.*[^=<>!\s])\s*=\s*(\d{1,9})\s*", re.DOTALL)


@click.command(
    "odds",
    short_help="Give the exact chance of drawing some cards.",
    epilog="""\b
Examples:
  cardgen odds land --hand 7 --at-least 2
  cardgen odds land --hand 7 --at-least 2 --and creature=1
  cardgen odds "cost <= 2" --deck main --json""",
)
@click.argument("selector")
@click.option(
    "--hand",
    type=click.IntRange(1, _MOST),
    metavar="N",
    help="How many cards are drawn.  [default: game.hand_size, or 5]",
)
@click.option(
    "--at-least", type=click.IntRange(0, _MOST), default=1, metavar="K", help="[default: 1]"
)
@click.option(
    "--and", "others", multiple=True, metavar="SELECTOR=K", help="And at least K of these too."
)
@click.option(
    "--deck",
    "decks",
    multiple=True,
    metavar="D",
    help="Repeat it to shuffle decks together.  [default: the one that holds the cards]",
)
@click.option("--json", "as_json", is_flag=True, help="Print an object, with `chance` from 0 to 1.")
@project_source
def command(
    selector: str,
    source: ProjectSource,
    hand: int | None,
    at_least: int,
    others: tuple[str, ...],
    decks: tuple[str, ...],
    as_json: bool,
) -> None:
    """Give the exact chance that a hand holds some cards, and how it grows turn by turn.

    SELECTOR names a type, ids or names, or is a test such as "cost > 3".
    """
    from cardgen.diagnostics.budget import Budget, LimitError
    from cardgen.validate.odds import MAX_STEPS, chances, plan_draw

    wanted = [(selector, at_least)]
    for text in others:
        match = _WITH_NUMBER.fullmatch(text)
        wanted.append((match[1], int(match[2])) if match else (text, 1))
    try:
        draw = plan_draw(load_or_exit(source), wanted, decks, hand)
        hands = range(draw.hand, min(draw.hand + _TURNS, draw.total) + 1)
        by_turn = chances(draw, hands, Budget(MAX_STEPS, "steps in working out the odds"))
    except ValueError as error:
        raise click.UsageError(printable(str(error))) from None
    except LimitError as error:
        raise click.UsageError(f"{error.message}. Ask about fewer kinds of card.") from None
    click.echo(_json(draw, by_turn) if as_json else _table(draw, by_turn))


def _json(draw: "Draw", by_turn: "list[Fraction]") -> str:
    import json

    wanted = [
        {"selector": each.selector, "at_least": each.at_least, "copies": draw.copies(each)}
        for each in draw.wanted
    ]
    turns = [
        {"turn": turn, "drawn": draw.hand + turn, "chance": float(chance)}
        for turn, chance in enumerate(by_turn)
    ]
    about = {"decks": [deck.id for deck in draw.decks], "cards": draw.total, "hand": draw.hand}
    return json.dumps({"chance": float(by_turn[0]), **about, "wanted": wanted, "turns": turns})


def _table(draw: "Draw", by_turn: "list[Fraction]") -> str:
    from cardgen.validate.odds import as_percent

    names = " and ".join(deck.name for deck in draw.decks)
    kinds = ", ".join(f"{draw.copies(each)} of {each.selector}" for each in draw.wanted)
    lines = [
        f"{names}: {counted(draw.total, 'card')}, with {kinds}.",
        f"The chance of {draw.described()} is {as_percent(by_turn[0])}.",
    ]
    if any(sum(card in each.cards for each in draw.wanted) > 1 for card in draw.cards):
        lines.append("A card that fits several selectors counts for each.")
    lines += ["", "Turn  Drawn  Chance"]
    for turn, chance in enumerate(by_turn):
        lines.append(f"{turn:>4}  {draw.hand + turn:>5}  {as_percent(chance):>6}")
        if chance == 1:
            break
    lines += ["", "Turn 0 is the opening hand, and each turn draws one card."]
    return "\n".join(map(printable, lines))
