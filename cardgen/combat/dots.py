"""Dots as bit sets, and the one rule that compares a card with the standing attack."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

Dots = int
"""Bit `n` is set when the card has a dot at the `n`th height."""


class Outcome(StrEnum):
    """What a card does as it is laid."""

    OPEN = "open"
    COUNTER = "counter"
    NEUTRALIZE = "neutralize"
    HIT = "hit"


def dots_at(names: Iterable[str], heights: Sequence[str]) -> Dots:
    return sum({1 << heights.index(name) for name in names})


def heights_of(dots: Dots, heights: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for place, name in enumerate(heights) if dots >> place & 1)


def describe_heights(dots: Dots, heights: Sequence[str]) -> str:
    return " and ".join(heights_of(dots, heights))


def covers(dots: Dots, attack: Dots) -> bool:
    return not attack & ~dots


def resolve(attack: Dots, guard: Dots, strike: Dots, piercing: bool = False) -> Outcome:
    """Answer `attack` with a card. A piercing attack cannot be neutralized."""
    if not attack:
        return Outcome.OPEN
    if not attack & ~guard:
        return Outcome.COUNTER
    if not piercing and not attack & ~(guard | strike):
        return Outcome.NEUTRALIZE
    return Outcome.HIT
