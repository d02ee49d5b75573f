"""What the guarding hand puts in front of each red dot."""

import math
from collections.abc import Callable

from tools.senruo_art.curves import Points, band, between, heading, mirrored, unit
from tools.senruo_art.figure import props
from tools.senruo_art.land import magic, things
from tools.senruo_art.palette import (
    CRIMSON,
    INDIGO,
    INK,
    JADE,
    SPIRIT,
    STEEL,
    STRAW,
    TALISMAN,
    VIOLET,
    WOOD,
    mix,
)
from tools.senruo_art.svg import cut, edged, line, place, slits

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
    """A long shield with a pointed head and a raised spine, turned half to the blow."""

    def draw(hand: complex, spots: Points) -> str:
        top, bottom = _span(hand, spots)
        half = max((bottom - top).imag / 2, 17)
        middle = complex(hand.real - 1, between(top, bottom).imag)

        def plate(wide: float, tall: float) -> list[complex]:
            return mirrored(
                f"0,{-tall - 3}! {wide * 0.4},{2 - tall} {wide},{4 - tall}! {wide * 0.84},0 "
                f"{wide},{tall - 6}! {wide * 0.5},{tall - 3} 0,{tall + 1}!"
            )

        face = plate(6.6, half - 2.6)
        ribs = [f"-5.6,{y + 2}! 0,{y}! 5.6,{y + 2}" for y in (10 - half, half - 13)]
        beast = edged(rim, INK, mirrored("0,-3! 2,-4 5,-7! 4.8,-1 3,4! 0,6.4!"), width=0.3)
        beast += slits(INK, 0.9, [(-3.8 - 1.8j, -0.7), (3.8 - 1.8j, 0.7)], 0)
        beast += cut(INK, "-2,2.4! 2,2.4! 1.2,4.4! 0,3.2! -1.2,4.4!")
        return place(
            edged(rim, INK, plate(8.4, half))
            + edged(colour, INK, face, width=0.3)
            + cut(mix(colour, INK, 0.3), [p for p in face if p.real >= 0])
            + line(rim, 0.9, *ribs)
            + beast,
            middle,
        )

    return draw


def _waving(hand: complex, spots: Points, sway: float) -> list[complex]:
    """A line down the span that waves from side to side, and is pinned at the hand."""
    top, bottom = _span(hand, spots)
    straight = [between(top, bottom, i / 12) for i in range(13)]
    return [p + sway * math.sin((p - hand).imag / 5.5) for p in straight]


def umbrella(hand: complex, spots: Points) -> str:
    """A traveller's oiled umbrella, furled, and held with its longer end over the dots."""
    top, bottom = _span(hand, spots)
    tip, butt = (top, bottom) if abs(top - hand) > abs(bottom - hand) else (bottom, top)
    way = unit(tip - butt)
    length = max(abs(tip - butt), 46)
    tip = butt + way * length
    hem = length * 0.8
    cloth = f"-2,-1! {-hem * 0.6},-3.2 {-hem},-5! {2 - hem},-2.4! {-hem - 1},0! {2 - hem},2.4! "
    cloth += f"{-hem},5! {-hem * 0.6},3.2 -2,1!"
    ribs = [(complex(-4, y / 4), complex(2 - hem, y)) for y in (-2.4, 0, 2.4)]
    drawn = (
        line(INK, 2.1, [0, -length])
        + line(WOOD, 1.3, [-3, -length])
        + edged(STRAW, INK, cloth, width=0.4)
        + slits(WOOD, 0.45, ribs, 0)
        + line(INDIGO, 1.6, [complex(-hem * 0.3, -1.6), complex(-hem * 0.3, 1.6)])
    )
    return place(drawn, tip, 1, heading(way))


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
        for end, way in ((top - 5j, -1j), (bottom + 3j, 1j))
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
    count = int((course[-1] - course[0]).imag / 15)
    signs = [course[0] + 7j + (course[-1] - course[0]) * i / count for i in range(count)]
    rods = line(INK, 1.4, *([end - 4.4, end + 4.4] for end in (course[0], course[-1])))
    charms = (magic.charm(p + 1.2 * math.sin((p - hand).imag / 5.5), 0.9) for p in signs)
    return edged(TALISMAN, INK, band(course, 7.4, 7.4), width=0.35) + "".join(charms) + rods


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
