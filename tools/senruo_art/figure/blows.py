"""What carries a strike from the hand to its green dot."""

from collections.abc import Callable

from tools.senruo_art.curves import arc, band, between, heading, polar, sampled, unit
from tools.senruo_art.land import magic, motifs, things
from tools.senruo_art.palette import (
    CRIMSON,
    EMBER,
    FLAME,
    GOLD,
    INK,
    JADE,
    SPIRIT,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
)
from tools.senruo_art.svg import cut, edged, faint, line, place, slits

Trail = Callable[[complex, complex], str]


def _wavy(hand: complex, dot: complex, sway: float = 0.14) -> list[complex]:
    span = dot - hand
    return [hand, hand + span * complex(0.35, -sway), hand + span * complex(0.72, sway * 0.6), dot]


def _whip(hand: complex, course: list[complex]) -> str:
    tip = hand + unit(course[0] - hand) * 7
    cord = edged(INK, WHITE, band(sampled([tip, *course], 3), 2.2, 1.8, 1.4, 0.9), width=0.25)
    return cord + line(INK, 2.6, [hand, tip]) + line(GOLD, 1.4, [hand, tip])


def lash(hand: complex, dot: complex) -> str:
    """The whip, thrown in a high arch."""
    top = complex(between(hand, dot, 0.55).real, max(min(hand.imag, dot.imag) - 24, -102))
    return _whip(hand, [between(hand, top, 0.6) - 4, top, top + 11 + 8j, dot - 7 - 7j, dot])


def snake(hand: complex, dot: complex) -> str:
    """The whip, running in waves."""
    span = dot - hand
    if abs(span) < 44:
        return lash(hand, dot)
    bends = ((0.25, -9), (0.55, 6), (0.8, -4))
    return _whip(hand, [*(hand + span * t + unit(span) * side * 1j for t, side in bends), dot])


def coil(hand: complex, dot: complex) -> str:
    """The whip, in loops."""
    way = unit(dot - hand)
    turns = [
        between(hand + way * 10, dot, i / 18) + way * polar(i * 60 - 120, 9 - i * 0.3)
        for i in range(17)
    ]
    return _whip(hand, [*turns, dot])


def gust(hand: complex, dot: complex) -> str:
    """The force of a blow, running on through the air."""
    way = unit(dot - hand)
    rings = [
        (between(hand, dot, t) - way * r * 1j, between(hand, dot, t) + way * r * 1j)
        for t, r in ((0.45, 4), (0.66, 6), (0.86, 8))
    ]
    return edged(WHITE, INK, band(_wavy(hand, dot, 0.02), 0, 3, 5, 1), width=0.25) + slits(
        WHITE, 1.4, rings, -0.3
    )


def slash(hand: complex, dot: complex) -> str:
    span = dot - hand
    sweep = [hand, hand + span * (0.4 - 0.16j), hand + span * (0.75 - 0.13j), dot]
    return edged(WHITE, INK, band(sweep, 0, 3.4, 5.4, 0), width=0.25)


def comet(hand: complex, dot: complex) -> str:
    course = _wavy(hand, dot, 0.06)
    tail = cut(FLAME, band(course, 0, 4, 9)) + cut(EMBER, band(course, 0, 1.4, 4))
    return tail + magic.flame(between(hand, dot, 0.98), 0.62, heading(hand - dot) + 90)


def silk(colour: str, width: float) -> Trail:
    return lambda hand, dot: edged(
        colour,
        INK,
        band(sampled(_wavy(hand, dot, 0.2), 3), width / 4, width, width / 2, width, 0.6),
        width=0.35,
    )


def belled(hand: complex, dot: complex) -> str:
    bells = "".join(things.bell(p, 0.46) for p in _wavy(hand, dot, 0.2)[1:3])
    return silk(CRIMSON, 2.8)(hand, dot) + bells


def slips(colour: str) -> Trail:
    def draw(hand: complex, dot: complex) -> str:
        angle = heading(dot - hand) + 90
        papers = (
            magic.paper(between(hand, dot, t), 0.7, angle + turn, colour)
            for t, turn in ((0.42, -24), (0.84, 10))
        )
        return slash(hand, dot) + "".join(papers)

    return draw


def vine(hand: complex, dot: complex) -> str:
    spine = sampled(_wavy(hand, dot, 0.2), 3)
    leaves = [(p, p + unit(dot - hand) * (4 + 6j * (-1) ** i)) for i, p in enumerate(spine[1:-1])]
    return line(WOOD, 1.5, spine) + slits(INK, 2.8, leaves) + slits(JADE, 2.1, leaves)


def links(hand: complex, dot: complex) -> str:
    """A chain, swung with an open fetter at its end."""
    fetter = dot - 6 - 2j
    jaw = arc(fetter, 4, 30, 310)
    course = [hand, between(hand, fetter, 0.6) - 3 + 4j, fetter - 4]
    return things.chain(course, 1.1) + line(INK, 2.2, jaw) + line(STEEL, 1.1, jaw)


def threads(hand: complex, dot: complex) -> str:
    strands = [[hand, between(hand, dot) + 2.6j * i, dot + 4j * i] for i in (-1, 0, 1)]
    return line(VIOLET, 0.6, *strands) + line(WHITE, 0.3, *strands)


def spray(colour: str) -> Trail:
    def draw(hand: complex, dot: complex) -> str:
        drops = [
            between(hand, dot, i / 12) + unit(dot - hand) * 1j * (i * 5 % 7 - 3) * i / 4
            for i in range(3, 12)
        ]
        streaks = [(drop - unit(dot - hand) * 4, drop) for drop in drops]
        return (
            faint(cut(colour, band([hand, between(hand, dot) - 1j, dot], 1, 9, 15)), 0.6)
            + slits(INK, 1.3, streaks, 0)
            + slits(colour, 0.9, streaks, 0)
        )

    return draw


def flung_tea(hand: complex, dot: complex) -> str:
    """A cup, emptied at the foe."""
    way = unit(dot - hand)
    cup = things.cup(hand + way * 1.4, 1.7, heading(way) + 90)
    return spray("#bfe0e4")(hand + way * 6, dot) + cup


def branded(hand: complex, dot: complex) -> str:
    """A branding iron, white-hot at its end."""
    way = unit(dot - hand)
    head = dot - way * 6
    rod = line(INK, 1.6, [hand - way * 7, head]) + line(FLAME, 1, [between(hand, head, 0.6), head])
    brand = edged(EMBER, INK, "0,-7! 3.4,0! 0,7! -3.4,0!", width=0.4) + slits(
        INK, 1, [(-3.4j, 3.4j)], 0
    )
    return magic.flame(head - 2j, 0.5, -14) + rod + place(brand, head, 1, heading(way))


def sleeve(hand: complex, dot: complex) -> str:
    """A dancer's undersleeve, which covers the hand, and twists as it is flung out."""
    top, turn = hand + 21 - 25j, hand + 26 - 2j
    turns = (
        (WHITE, [hand - 5 + 2j, hand + 4 - 7j, hand + 9 - 20j, top], (9, 10, 7, 1)),
        (SPIRIT, [top, top + 9 + 7j, turn + 3 - 7j, turn], (1, 7, 6, 1)),
        (WHITE, [turn, between(turn, dot, 0.4) - 11, dot - 15 + 5j, dot + 2 + 4j], (1, 10, 11, 7)),
    )
    return "".join(
        edged(colour, INK, band(sampled(course, 3), *widths), width=0.4)
        + cut(VIOLET, band(sampled(course, 3), 0, 0.4, 0))
        for colour, course, widths in turns
    )


def heartstrings(hand: complex, dot: complex) -> str:
    """Threads that draw a heart, like a small flame, to the hand."""
    heart = hand + 1 - 13j
    prize = magic.glow(WHITE, heart, 12) + magic.flame(heart + 3j, 0.5, 0, (VIOLET, SPIRIT))
    return threads(hand, dot) + prize + motifs.heart(WHITE, heart, 0.42)


def rake(hand: complex, dot: complex) -> str:
    """The three cuts that a claw leaves in the air."""
    way = unit(dot - hand)
    return "".join(slash(hand + way * (7 + 3j * i), dot + way * 5j * i) for i in (-1, 0, 1))
