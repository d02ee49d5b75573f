"""What the guarding hand puts in front of each red dot."""

import math
from collections.abc import Callable

from tools.senruo_art.curves import Corner, Points, band, between, unit
from tools.senruo_art.figure import props
from tools.senruo_art.land import magic, things
from tools.senruo_art.palette import (
    CRIMSON,
    INK,
    JADE,
    SPIRIT,
    STEEL,
    TALISMAN,
    VIOLET,
    WHITE,
    WOOD,
)
from tools.senruo_art.svg import edged, line, place, slits

Parry = Callable[[complex, Points], str]  # given the hand, and the spots to cover from the top down


def _span(hand: complex, spots: Points) -> tuple[complex, complex]:
    """The ends of a thing that passes through the hand and covers every spot."""
    top, bottom = min(spots[0].imag - 10, hand.imag - 12), max(spots[-1].imag + 10, hand.imag + 12)
    slant = (spots[0].real - hand.real) / max(bottom - hand.imag, 20) if len(spots) == 1 else 0
    return hand + (top - hand.imag) * (1j + slant), hand + (bottom - hand.imag) * (1j + slant)


def staff(colour: str, width: float = 2) -> Parry:
    def draw(hand: complex, spots: Points) -> str:
        top, bottom = _span(hand, spots)
        spare = unit(bottom - top) * max(48 - abs(bottom - top), 0) / 2
        top, bottom = ends = top - spare, bottom + spare
        caps = [top, between(top, bottom, 0.05)], [between(top, bottom, 0.95), bottom]
        return line(INK, width + 1, ends) + line(colour, width, ends) + line(INK, width + 1, *caps)

    return draw


def shield(colour: str, rim: str) -> Parry:
    def draw(hand: complex, spots: Points) -> str:
        top, bottom = (end - 1 for end in _span(hand, spots))
        middle = between(top, bottom)

        def plate(half: float, inset: float) -> list[complex]:
            high, low = top + inset * 1j, bottom - inset * 1j
            left = [high - half * 0.7 + 4j, middle - half, low - half * 0.7 - 4j]
            right = [low + half * 0.9 - 3j, middle + half * 0.8, high + half * 0.9 + 3j]
            return [Corner(high), *left, Corner(low), *right]

        boss = place(edged(STEEL, INK, "0,-5! 2.4,0! 0,5! -2.4,0!", width=0.3), middle - 0.6)
        return edged(rim, INK, plate(7, 0)) + edged(colour, INK, plate(5.2, 2.6), width=0.3) + boss

    return draw


# Two turns of whip, as it hangs in the air.


def _waving(hand: complex, spots: Points, sway: float) -> list[complex]:
    """A line down the span that waves from side to side, and is pinned at the hand."""
    top, bottom = _span(hand, spots)
    straight = [between(top, bottom, i / 12) for i in range(13)]
    return [p + sway * math.sin((p - hand).imag / 5.5) for p in straight]


def whip_loops(hand: complex, spots: Points) -> str:
    """The slack of the whip, whirled in long loops above and below the fist."""
    loops = [
        [
            hand,
            between(hand, end, 0.65) - wide,
            between(hand, end, reach),
            between(hand, end, 0.65) + wide,
            hand,
        ]
        for end in _span(hand, spots)
        for wide, reach in ((4.4, 1), (2, 0.86))
    ]
    return line(WHITE, 1.9, *loops) + line(INK, 1.2, *loops)


def bells(hand: complex, spots: Points) -> str:
    course = _waving(hand, spots, 3)
    hung = [min(course, key=lambda p: abs(p - spot + 4j)) for spot in spots if abs(spot - hand) > 8]
    ribbon = edged(CRIMSON, INK, band(course, 0.6, 2.6, 1.4, 2.6, 0.6), width=0.3)
    return ribbon + "".join(things.bell(p, 0.55, 14) for p in hung)


def blades(hand: complex, spots: Points) -> str:
    """A blade at each end of one grip."""
    top, bottom = _span(hand, spots)
    edges = [
        band([hand + way * 3, between(hand, end, 0.6) - 1.4, end + 3], 2.4, 3.6, 0)
        for end, way in ((top, -1j), (bottom, 1j))
    ]
    guards = ([hand + y - 2.4, hand + y + 2.4] for y in (-3.6j, 3.6j))
    return (
        edged(STEEL, INK, *edges, width=0.2)
        + line(INK, 2, [hand - 3j, hand + 3j])
        + line(VIOLET, 1.3, *guards)
    )


def scroll(hand: complex, spots: Points) -> str:
    """One long talisman, shaken out."""
    course = _waving(hand, spots, 1.2)
    count = int((course[-1] - course[0]).imag / 6)
    signs = [course[0] + 4j + (course[-1] - course[0] - 2j) * i / count for i in range(count)]
    return edged(TALISMAN, INK, band(course, 7, 7), width=0.35) + "".join(
        magic.script(VIOLET, p + 1.2 * math.sin((p - hand).imag / 5.5), 1, 1.05) for p in signs
    )


def fan_and_silk(hand: complex, spots: Points) -> str:
    silk = edged(SPIRIT, INK, band(_waving(hand, spots, 3), 0, 5, 3, 6, 0), width=0.3)
    return silk + place(props.FAN, hand, 0.62, -120)


def flames(hand: complex, spots: Points) -> str:
    top, bottom = _span(hand, spots)
    count = int((bottom - top).imag / 8)
    return "".join(
        magic.flame(between(top + 14j, bottom, i / count), 0.42, i % 2 * 16 - 12)
        for i in range(count + 1)
    )


def bough(hand: complex, spots: Points) -> str:
    course = _waving(hand, spots, 0.8)
    leaves = [
        (p, p + complex(5.4 * (-1) ** i, -5))
        for i, p in enumerate(course[:-1])
        if abs(p - hand) > 3
    ]
    return (
        line(INK, 2.2, course)
        + line(WOOD, 1.4, course)
        + slits(INK, 2.5, leaves)
        + slits(JADE, 1.8, leaves)
    )
