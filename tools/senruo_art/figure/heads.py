"""Hair, hats and masks. The middle of the head is 0, and the face is turned half to the right."""

from collections.abc import Callable
from itertools import pairwise

from tools.senruo_art.curves import arc, band, mirrored, points, polar, stream
from tools.senruo_art.palette import (
    CRIMSON,
    EMBER,
    FLAME,
    GOLD,
    INK,
    PAPER,
    SPIRIT,
    STRAW,
    VIOLET,
    WHITE,
    mix,
)
from tools.senruo_art.svg import cut, disc, discs, edged, faint, line, place, ring, slits

Hair = Callable[[float], str]
SILVER = "#d9d6dc"
CAP = (
    "5.2,-1.4! 5.5,-4.4 3.2,-7 -.8,-7.8 -5.2,-6 -6.8,-1 -5,3.6! -4.4,0! -3.3,1.4! -2.9,-2 "
    "-.6,-3.5 2.1,-5! 4,-3.8"
)
STRANDS = [(1.6 - 5.8j, -3.6 - 2.6j), (0.4 - 6.8j, -5.4 - 2.4j)]
HAIR = cut(INK, CAP) + slits("#77748a", 0.24, STRANDS, 0.2)
GREY_HAIR = edged(SILVER, INK, CAP, width=0.28) + slits("#8d8896", 0.2, STRANDS, 0.2)


def sidelocks(colour: str, length: float) -> str:
    """Two strands that frame the face."""
    near = [-1.6 - 4j, -3.2 - 1j, -3.3 + length * 0.5j, -4 + length * 1j]
    far = [4.4 - 4.4j, 5.6 - 1j, 5.5 + length * 0.4j, 4.8 + length * 0.8j]
    return edged(colour, INK, band(near, 1, 1.3, 0.9, 0), band(far, 1, 1, 0.7, 0), width=0.12)


def locks(
    root: complex, angle: float, length: float, width: float, colour: str = INK, turn: float = 0
) -> str:
    """A fall of hair in three strands."""
    strands = [
        stream(root, angle + spread, length * share, 20, turn, phase)
        for spread, share, phase in ((0, 1, 3.4), (11, 0.8, 3.9), (-11, 0.72, 3))
    ]
    shine = band(strands[0][1:6], 0, 0.4, 0)
    shapes = [band(strand, width * 0.6, width, width * 0.8, width * 0.4, 0) for strand in strands]
    return edged(colour, INK, *shapes, width=0.25) + cut(PAPER if colour == INK else INK, shine)


def ribbons(root: complex, angle: float, length: float, colour: str) -> str:
    tails = (stream(root, angle + 14, length, 30), stream(root, angle - 10, length * 0.8, 30, 0, 2))
    return "".join(edged(colour, INK, band(t, 0.9, 1.5, 1.2, 0), width=0.25) for t in tails)


def shaven(_blown: float) -> str:
    return ""


def ponytail(blown: float) -> str:
    rise = cut(INK, band(points("-2.6,-6 -5,-9.6 -8.4,-10 -10.6,-7.6"), 2.6, 3.6, 4.4))
    return rise + locks(-9.2 - 9j, blown - 4, 36, 5.6, turn=16)


def shaggy(blown: float) -> str:
    spikes = (
        "7.4,-3! 6.2,-6.6 2,-9.2 -3.6,-10.6! -2.2,-9! -6,-8.8 -9.8,-7.4! -7.4,-6.4! -9.6,-4.4 "
        "-11.4,-1! -8,-2! -8.6,1 -9.6,4.6! -6.4,2.4! -5.6,6.4! -2,2!"
    )
    return ribbons(-6 - 3j, blown + 10, 20, PAPER) + cut(INK, spikes)


def twin_buns(blown: float) -> str:
    buns = (-5.4 - 6.2j, 1.4 - 8.6j)
    swirls = line(PAPER, 0.25, *(arc(bun, 2, -160, 150, 0.6) for bun in buns))
    return ribbons(-6 - 4j, blown, 13, CRIMSON) + discs(INK, buns, 3) + swirls


def loose(colour: str, length: float) -> Hair:
    return lambda blown: locks(-3.6 - 3.4j, blown - 6, length, 8, colour, 14)


def braid(blown: float) -> str:
    spine = stream(-5 - 2j, blown, 34, 26, 14, 2.5)
    links = list(pairwise(spine))
    plait = slits(INK, 3.2, [(a - (b - a) * 0.25, b + (b - a) * 0.25) for a, b in links], 0)
    return plait + ribbons(spine[-1], blown + 20, 9, SPIRIT)


def bun(colour: str, at: complex = -6.8 - 1j) -> Hair:
    pin = line(GOLD, 0.6, [at - 4.6 - 3j, at + 3 + 2j])
    knot = disc(INK, at, 3.3) + disc(colour, at, 2.9)
    return lambda _blown: pin + knot


def low_plait(blown: float) -> str:
    knot = edged("#cfe0b0", INK, "-6,0! -11,-2.6! -10.4,1.4! -12,5.6! -6,2.4!", width=0.3)
    return locks(-4.6 + 1j, blown - 24, 20, 4.6, turn=10) + knot


def topknot(blown: float) -> str:
    return disc(INK, -2 - 8.6j, 2.4) + ribbons(-3 - 7.6j, blown + 10, 11, PAPER)


def tuft(blown: float) -> str:
    return locks(-2 - 6j, blown + 70, 11, 2.6, turn=-80)


def plume(blown: float) -> str:
    feather = stream(-1 - 12j, 235, 24, 8, blown - 270)
    return edged(CRIMSON, INK, band(feather, 1, 4.4, 4.6, 3, 0), width=0.3)


def veil(blown: float) -> str:
    fall = band(stream(-8 - 3j, blown - 18, 48, 16, 34, 3), 6, 9, 9, 10, 6, 0)
    return edged(WHITE, INK, fall, width=0.3) + locks(-3, blown - 34, 34, 6)


def hood_tail(blown: float) -> str:
    return edged("#3b3050", INK, band(stream(-3 - 4j, blown + 14, 24, 22), 8, 4, 2.4, 0))


def mane(_blown: float) -> str:
    tongues = [
        (-4 + 5j, 178, 26),
        (-5, 200, 33),
        (-4 - 4j, 222, 31),
        (-1 - 5j, 246, 25),
        (0.4 - 3j, 272, 19),
    ]
    return "".join(
        cut(
            colour,
            band(
                stream(root, angle, length * share, 30, 26, angle),
                8 * share,
                9 * share,
                4 * share,
                0,
            ),
        )
        for colour, share in ((FLAME, 1), (EMBER, 0.62))
        for root, angle, length in tongues
    )


CHIO = (
    HAIR
    + cut(INK, "3.6,-6.4! 2.2,-4.2 -.6,-3.2 -3.2,-1.8! -2.6,-5.6")
    + sidelocks(INK, 6)
    + edged(GOLD, INK, band(points("-3,-6.8 -4.4,-8.8"), 3.4, 3.4), width=0.3)
)
KAI = (
    HAIR
    + edged(PAPER, INK, band(points("5.4,-3.9 1,-4.6 -6.6,-3.2"), 1.5, 1.6), width=0.25)
    + cut(INK, "-1,-7! 4.4,-6.8 7,-2.8! 4.6,-4.8! 3.8,-3! 2.4,-5.2! .8,-3.4! .2,-5.4")
)
LIN = (
    cut(
        INK,
        "-3.4,-5! 4.8,-5.6! 5,-2.6! 3.4,-2.9! 3,-4! 2.4,-2.8! .2,-2.9! -.2,-4! "
        "-.8,-2.8! -3.2,-2.2!",
    )
    + HAIR
    + discs(WHITE, [-2.6 - 5.4j + polar(a, 0.8) for a in range(0, 360, 72)], 0.55)
    + disc("#eba7a0", -2.6 - 5.4j, 0.4)
)
SONGJI = (
    cut(
        INK,
        "5,-1.6! 5.4,-4.6 3.2,-7.2 -.8,-8 -5.2,-6 -6.8,-1 -5,3.6! -4.4,0! -3.3,1.4! -3,-3 -.8,-5! "
        "1.8,-3.7! 3.6,-5! 4.4,-3.6",
    )
    + slits("#d9d6dc", 0.5, [(0.4 - 5.4j, -6 - 2.6j)], 0.25)
    + sidelocks(INK, 13)
    + line(INK, 1, "-9.4,-8 5.6,-10.4")
    + line(GOLD, 0.55, "-9.4,-8 5.6,-10.4")
    + edged(GOLD, INK, "-4,-7! -4.8,-11 -6.6,-13.4! -2,-14 1,-12 1.4,-7.6!", width=0.35)
    + line(INK, 0.22, "-2.4,-7.4 -2.8,-11 -4.4,-13.2", "-.6,-7.6 -.8,-11 -2.4,-13.4")
)
GRANDMASTER = (
    GREY_HAIR
    + sidelocks(SILVER, 14)
    + edged(INK, GOLD, "-5,-5.6! -4.4,-11.6! 2.6,-12.6! 3.8,-6.4!", width=0.4)
    + edged(GOLD, INK, "-11,-11! 10,-14.6! 10.2,-13.2! -10.8,-9.6!", width=0.35)
    + discs(
        GOLD,
        [
            complex(x, y + 1.4 * i)
            for x, y in ((9.4, -12.2), (7.6, -11.9), (-10, -8.8), (-8.2, -9.1))
            for i in range(5)
        ],
        0.45,
    )
    + cut(SPIRIT, "-.6,-11! 1,-9! -.6,-7! -2.2,-9!")
)
YIKUME = (
    cut(
        INK,
        "5.8,4! 6.3,-3 3.6,-7.2 -.8,-8 -5.4,-6 -7,-1 -5.6,4.4! -2.9,5.4! -2.8,-2.2! .6,-2.3! 1,-4! "
        "1.6,-2.3! 4.8,-2.2! 5,1",
    )
    + slits("#8f7fc0", 0.4, [(3.6 - 5.2j, -4.6 - 4j)], 0.14)
    + slits(SPIRIT, 0.6, [(-3.4 - 3j, -3.8 + 5j)], 0.06)
    + line(SILVER, 0.55, "-10.6,-8.4 -4,-4.6", "-11.4,-5.4 -4.6,-3.6")
    + edged(SPIRIT, INK, "-5,-7! -3.2,-4.4! -5,-2! -6.8,-4.4!", width=0.25)
)
KUYIN = (
    cut(
        INK,
        "5.3,0! 5.6,-4.4 0,-7 -6.4,-2 -5,3.6! -4.4,0! -3.3,1.4! -2.4,-2.2 .4,-3.4 2,-4.8! 3.8,-3",
    )
    + edged(
        "#cfe0b0", INK, "5.4,-4.4! 3.2,-7.6 -2,-8.4 -6.2,-5.8 -7.2,1.6! -4,-3 .6,-5.4", width=0.3
    )
    + slits("#4f9160", 0.7, [(-4 - 3.6j, -4 - 3.6j + polar(a, 4.2)) for a in (-170, -120, 130)])
    + discs(WHITE, [-4 - 3.6j + polar(a, 0.9) for a in range(0, 360, 72)], 0.65)
)
GRANDMA = GREY_HAIR + edged(
    "#5d4a44", INK, band(points("5.3,-4.2 2,-5.4 -2.6,-4.4 -6.5,-1.6"), 1.2, 1.5), width=0.2
)
MERCHANT = edged(SILVER, INK, "-2.6,-4! -5.4,-4.6 -6.8,-1 -5,3.6! -3.3,1.4!", width=0.25) + edged(
    "#2c4270", INK, "5,-4.2! 3.4,-7.6 -1,-8.8 -5.2,-7 -6.4,-3! 0,-4.9", width=0.3
)
WEAVER = HAIR + edged(
    "#4a6f9c", INK, band(points("4.6,-5.2 1,-6.6 -3.4,-5.2 -6.4,-1.4"), 1.4, 2.4, 1.6), width=0.25
)
CHILD = cut(INK, "-.6,-6.6! 3.6,-5.6! 3.6,-3.8 2,-2.8! 0,-4")
BALD = line("#b5825c", 0.2, "-.4,-3.9 1.6,-4.2 3.4,-3.8") + slits(
    "#a8443a", 0.3, [(-3.6 - 4.6j, -1.4 - 3j)]
)
FARMER = (
    HAIR
    + edged(STRAW, INK, "-14,-3! -7,-7.2 -.6,-12! 6,-8.4 14,-5.4! 0,-4")
    + slits(INK, 0.2, [(-0.6 - 11j, complex(x, -4.4 - x / 10)) for x in (-10, -5, 0, 5, 10)], 0)
)
YAONONG = (
    HAIR
    + sidelocks(INK, 8)
    + edged(
        "#7d6444",
        INK,
        "-14,-2! -6,-6 -4.4,-9.6! 2.6,-10.2! 4.8,-6.8 14,-4.4! 9.4,-3.9! 8.4,-5! 7.4,-3.7! 0,-3.4",
    )
    + line(INK, 0.9, "-5.4,-6.4 0,-6.6 4.4,-7.1")
    + slits(STRAW, 0.22, [(complex(x / 2, -5.8), complex(x, -3.6)) for x in (-10, -5, 0, 5)], 0)
)
HELMET = (
    edged(
        "#8fa9ad",
        INK,
        "6.2,-2.4! 4.8,-6.4 .4,-9! -.6,-13! -1.8,-9! -5.6,-6.4 -7,-1 -9.4,5.4! -3.2,5! -2.9,-2.6! "
        "2,-3.2",
        width=0.36,
    )
    + line(GOLD, 0.9, "5.5,-3.3 2,-3.9 -2.8,-3.4 -6.4,-2.6")
    + edged(GOLD, INK, "2,-2.6! .6,-5! 1.8,-8! 3.2,-5!", width=0.25)
    + discs(INK, points("-4.2,0 -6,.2 -4.6,2.8 -6.8,3"), 0.4)
)
EARRING = ring(SILVER, -4.4 + 3.4j, 1.2, 0.45)
SLY = HAIR + edged(
    "#6b5636",
    INK,
    "5.2,-4! 4.4,-7.4 1,-8.6! -.4,-11 -4.6,-10.6 -5.4,-7! -6.6,-2.6! 0,-4.8",
    "-6,-3.4! -10,-3 -12,2! -8.6,-.4 -6,-2.4!",
    width=0.18,
)
SAGE = (
    edged(WHITE, INK, "-5,-6! -6,-10 -3,-12.6 .6,-11 .8,-7!", width=0.3)
    + line(INK, 0.9, "-9.6,-7.6 4.6,-11")
    + line(STRAW, 0.45, "-9.6,-7.6 4.6,-11")
    + edged(
        WHITE,
        INK,
        "3.6,-5.4! 2.4,-7 -.8,-7.9 -5.2,-6 -6.8,-1 -5,3.6! -4.4,0! -3.3,1.4! -2.8,-3 -.6,-5.4",
        width=0.3,
    )
    + slits("#8d8896", 0.2, [(-2.6 - 7j, -5.4 - 1j), (-1.6 - 7j, -3.8 - 2.6j)], 0.2)
    + edged("#4a6f9c", INK, band(points("-5,-6.8 -2,-7.9 1,-7.8"), 1.5, 1.5), width=0.25)
)
MASK = (
    edged("#3b3050", INK, "6.6,-3 3,-8.6 -4,-8.4 -7.6,-2 -6.6,6! 2,8.4! 6.2,4")
    + edged(
        "#e9e2d4",
        INK,
        "1.8,-7.6! 5.4,-5.4! 6.2,-1.6! 5.2,3.6! 1.9,7.4! -2.4,4! -4,-1.6! -2.8,-5.4!",
        width=0.35,
    )
    + cut("#c4b9c4", "1.8,-7.4! 1.9,7.2! -2.3,3.9! -3.8,-1.6! -2.7,-5.3!")
    + cut(INK, "-3,-1.2! 1,.1! -1.4,1.1!", "5.6,-1.2! 2.8,.1! 4.6,1.1!")
    + slits(SPIRIT, 0.4, [(-1.9 - 0.2j, -0.2 + 0.3j), (4.9 - 0.2j, 3.7 + 0.3j)], 0)
    + slits(VIOLET, 1.9, [(-1 - 3.6j, 4.6 - 3.6j)], 0)
    + slits(WHITE, 0.6, [(1.8 - 4.5j, 1.8 - 2.7j)], 0)
    + line(INK, 0.25, "0,4.2 3.8,4.2", ".8,3.5 .8,4.9", "1.9,3.4 1.9,5.1", "3,3.5 3,4.9")
)
# An ancient bronze: a ribbed crown, winged ears, slanted eyes and a thin, wide mouth.
GOVERNOR = place(
    edged(GOLD, INK, mirrored("0,-3! 6,-3! 10,-4.4! 9.4,.4! 8,1! 8,5! 5,5! 0,3!"), width=0.4)
    + line(INK, 0.25, "6.6,-1.8! 8.6,-2.4! 8.2,-.4! 7,0", "-6.6,-1.8! -8.6,-2.4! -8.2,-.4! -7,0")
    + edged(SILVER, INK, mirrored("0,-6! 5.6,-6! 6,1 5.4,6.6! 2.6,8.4! 0,8.4!"), width=0.4)
    + cut("#b3adbd", "-5.4,-5.8! -3.8,-5.8! -4,3 -2.4,8.2! -5.2,6.5! -5.8,1")
    + edged(GOLD, INK, mirrored("0,-18.6! 1.2,-16! 4,-16.6! 3,-13! 0,-13!"), width=0.35)
    + edged(GOLD, INK, mirrored("0,-13.6! 8,-14.6! 6,-5! 0,-5.4!"), width=0.4)
    + line(INK, 0.3, "-6.2,-6.8 0,-7.2 6.2,-6.8")
    + line(INK, 0.3, *(f"{x},-7.2 {x * 1.2},-13.8" for x in (-5.2, -3.8, 3.8, 5.2)))
    + edged(VIOLET, INK, mirrored("0,-12.8! 2.4,-10.2! 0,-7.8!"), width=0.25)
    + cut(VIOLET, mirrored("0,-1.6! 2.4,-3.6 5.6,-4.4! 5.4,-2.8! 2.6,-2.2 0,-.8!"))
    + slits(INK, 2.2, [(-5.4 - 1.2j, -0.9 + 0.6j), (5.4 - 1.2j, 0.9 + 0.6j)], 0)
    + slits(SPIRIT, 0.8, [(-4.6 - 0.9j, -1.7 + 0.3j), (4.6 - 0.9j, 1.7 + 0.3j)], 0)
    + edged(SILVER, INK, mirrored("0,-1! .6,-1! 1.9,3! 0,3.9!"), width=0.25)
    + line(INK, 0.55, "-4.2,6.2 -2,5.4 2,5.4 4.2,6.2"),
    0.6,
)
BEAST = (
    edged(PAPER, INK, band(points("1,-4 -1.6,-10 .4,-15.4 5.6,-18"), 4, 3, 1.8, 0), width=0.4)
    + cut(INK, "-6,-4 -1,-7 4,-5.6! 6,-3! 10.6,-1.8 11.6,1! 4,2.6! 10,6.4! 8,8.4 1,8 -5,5")
    + cut(FLAME, band(points("9.4,7.6 6,8.8 1,8 -4,5.4"), 0, 0.9, 0.9, 0))  # parts jaw from chest
    + cut(EMBER, "10.6,1.4! 3.4,2.6! 9.4,6!")
    + cut(WHITE, "10.8,1! 9.8,4! 8.8,1.4!", "7.6,1.6! 6.8,3.6! 6,2!", "9.4,6.2! 8.6,3.6! 7.6,5.2!")
    + edged(
        PAPER, INK, band(points("-2.6,-3 -7.6,-8 -8,-14.6 -3.6,-19"), 4.4, 3.4, 2, 0), width=0.4
    )
    + slits(EMBER, 1.1, [(1 - 3.4j, 5.6 - 1.2j)])
)
KEEPER = (
    HAIR
    + edged(mix(INK, PAPER, 0.2), INK, "5.2,-4.2! 5.6,-10! 1,-11! -6.4,-9.4! -6.2,-3! 0,-4.8")
    + line(STRAW, 0.5, "5,-5.2 0,-5.8 -6,-4")
    + line(INK, 0.3, "1,-10.8 1,-6.2")
)
VEILED = (
    HAIR
    + faint(
        edged(
            WHITE, INK, "11,-4.4! 11.6,3 9.6,13! 3,11.6 -4,13 -13,10! -12.4,3 -11,-3.6!", width=0.25
        ),
        0.62,
    )
    + slits("#b9c4dc", 0.3, [(complex(x, -3), complex(x - 1, 11)) for x in (-8, -3, 8.6)], -0.05)
    + edged(WHITE, INK, "12.6,-4.6! 5,-7 2.6,-10! -3,-10! -5.4,-6.6 -12.6,-3.4!", width=0.35)
)
