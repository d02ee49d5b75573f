"""Finds the cards whose dots most likely broke the worked example."""

from dataclasses import replace

from cardgen.combat.dots import Dots
from cardgen.combat.model import Combat, Move
from cardgen.combat.replay import Example, Mismatch, replay


def likely_causes(combat: Combat, example: Example, mismatch: Mismatch) -> list[tuple[Move, str]]:
    """Return the suspects for which some other dots make the example work, or all if none do.

    If only one field was changed, it is always returned, since its old dots are among those tried.
    """
    fixable = [
        (move, field)
        for move, field in mismatch.suspects
        if any(
            replay(combat, _with_dots(example, move, field, dots)).mismatch is None
            for dots in range(1 << len(combat.heights))
        )
    ]
    return fixable or list(mismatch.suspects)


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
