"""Which dots broke a worked example, as far as the example itself can tell."""

from dataclasses import replace

from cardgen.combat.dots import Dots
from cardgen.combat.model import Combat, Move
from cardgen.combat.replay import Departure, Example, replay


def culprits(combat: Combat, example: Example, departure: Departure) -> list[tuple[Move, str]]:
    """The suspects that other dots would mend; all of them, if no single one is enough.

    Dots that were changed can be changed back, so a lone change is never cleared.
    """
    mendable = [
        (move, field)
        for move, field in departure.suspects
        if any(
            replay(combat, _with_dots(example, move, field, dots)).departure is None
            for dots in range(1 << len(combat.heights))
        )
    ]
    return mendable or list(departure.suspects)


def _with_dots(example: Example, old: Move, field: str, dots: Dots) -> Example:
    new = replace(old, guard=dots) if field == "guard" else replace(old, strike=dots)

    def swapped(moves: tuple[Move, ...]) -> tuple[Move, ...]:
        return tuple(new if move is old else move for move in moves)

    first, second = (replace(deck, moves=swapped(deck.moves)) for deck in example.decks)
    return Example(
        (first, second),
        (swapped(example.shows[0]), swapped(example.shows[1])),
        tuple(replace(step, move=new) if step.move is old else step for step in example.steps),
    )
