"""The ox and the cart, at the scale of a figure. Both face right."""

from tools.senruo_art.curves import band, limb, moved, points, polar
from tools.senruo_art.land import terrain
from tools.senruo_art.palette import INK, PAPER, STEEL, STRAW, WHITE, WOOD, mix
from tools.senruo_art.svg import cut, disc, edged, line, place, ring, slits

HIDE = "#7a5c4c"
BED = -36
NOSE = 66 - 37j  # where an ox's ring hangs
HANDLE = 78 - 50j  # where a hand cart's shafts end


def _leg(colour: str, course: str, girth: float) -> str:
    root, joint, tip = points(course)
    hoof = moved(points("-3,0! 3,0! 4.6,4! -3.2,4!"), tip)
    return edged(colour, INK, limb(root, joint, tip, (girth, girth * 0.72, 3.6, 3.1, 2.9))) + cut(
        INK, hoof
    )


def _head() -> str:
    horns = ("4,-10 14,-14 17,-22 13,-29", "-2,-9 -13,-12 -17,-21 -12,-29")
    far, near = (edged(PAPER, INK, band(points(horn), 5, 4.6, 3, 0)) for horn in horns)
    return (
        far
        + edged(HIDE, INK, "-8,-7 0,-12 9,-9 14,2 20,10 18,17 9,18 1,11 -7,5")
        + edged("#c9ab94", INK, "9,11 15,7 20,10 18,17 9,18", width=0.4)
        + near
        + edged(mix(HIDE, INK, 0.3), INK, "-5,-4! -12,-6 -19,-2! -11,1")
        + cut(INK, "-3,-11! 3,-13.4 8,-10! 5,-6! 3,-8! 0,-5!")
        + slits(WHITE, 1.9, [(1.6 - 1.6j, 7.4 + 0.6j)], 0)
        + disc(INK, 5 - 0.4j, 1.1)
        + slits(INK, 0.8, [(0.6 - 3j, 8 - 0.8j), (15 + 11j, 17.4 + 13j)], -0.15)
        + line(INK, 0.35, "9.6,15 14,16.4")
        + ring(STEEL, 18 + 16j, 2.4, 0.7)
    )


def ox(at: complex, size: float = 1, *, flip: bool = False, grazing: bool = False) -> str:
    dark = mix(HIDE, INK, 0.35)
    body = (
        "-44,-59 -22,-60 4,-62 19,-70 32,-65 46,-62 48,-44 38,-30 28,-25 8,-26 "
        "-14,-24 -34,-31 -48,-44"
    )
    neck = cut(HIDE, "30,-64! 46,-61 60,-36! 52,-18! 34,-30!") + line(
        INK, 0.5, "46,-62 54,-50 60,-36", "37,-29 44,-25 52,-19"
    )
    drawn = (
        terrain.shadow(0, 50)
        + _leg(dark, "26,-40 33,-19 33,-4", 8)
        + _leg(dark, "-28,-42 -28,-19 -23,-4", 10)
        + cut(INK, band(points("-44,-57 -52,-48 -53,-32 -55,-18"), 2, 1.2, 4, 0))
        + _leg(HIDE, "18,-42 18,-19 15,-4", 9)
        + _leg(HIDE, "-36,-44 -44,-20 -43,-4", 11)
        + edged(HIDE, INK, body)
        + cut(HIDE, "10,-36! 26,-36! 23,-23! 13,-23!", "-46,-44! -27,-38! -38,-24! -45,-27!")
        + cut(dark, "-27,-30! -10,-31 9,-33! 9,-26.4! -14,-24.4", "28,-25.6! 33,-40 46,-50! 38,-31")
        + slits(mix(HIDE, PAPER, 0.3), 2, [(-40 - 56j, 2 - 58j), (8 - 60j, 30 - 62j)], -0.08)
        + slits(
            INK, 0.45, [(12 - 54j, 11 - 26j), (-29 - 28j, -27 - 52j), (33 - 58j, 29 - 34j)], 0.14
        )
        + (neck + place(_head(), 58 - 24j, 1, 22) if grazing else place(_head(), 48 - 54j))
    )
    return place(drawn, at, size, flip=flip)


def _wheel(at: complex, radius: float) -> str:
    spokes = [[at - polar(a, radius), at + polar(a, radius)] for a in range(10, 190, 30)]
    return (
        line(INK, 2.2, *spokes)
        + line("#96703f", 1.3, *spokes)
        + ring(INK, at, radius - 1.6, 5.2)
        + ring(WOOD, at, radius - 2.3, 2.8)
        + disc(INK, at, 4.2)
        + disc(WOOD, at, 2.4)
    )


def _beam(course: str, width: float = 2.2) -> str:
    return line(INK, width + 1, course) + line(WOOD, width, course)


def _bed() -> str:
    planks = edged(WOOD, INK, "-44,-37! 42,-37! 42,-29! -44,-29!") + line(
        INK, 0.3, "-44,-33 42,-33"
    )
    return planks + _wheel(-4 - 23j, 23)


def hand_cart(at: complex, size: float = 1, load: str = "") -> str:
    shaft = _beam(f"38,-33 60,-41 {HANDLE.real + 4},{HANDLE.imag - 2}")
    return place(terrain.shadow(-2, 44) + load + shaft + _bed(), at, size)


def cage(at: complex, size: float = 1, load: str = "", *, flip: bool = False) -> str:
    """The slavers' cart, without its ox."""
    bars = [[complex(x, BED), complex(x, -94)] for x in range(-41, 42, 16)]
    mat = edged(STRAW, INK, "-48,-90! -38,-102 0,-106 36,-102 46,-90! 0,-93") + slits(
        WOOD, 0.35, [(complex(x * 0.86, -103), complex(x, -93)) for x in range(-36, 37, 9)], 0
    )
    sides = line(INK, 2.4, *bars) + line("#96703f", 1.5, *bars) + _beam("-43,-86 41,-86", 1.4)
    return place(terrain.shadow(-2, 46) + load + sides + mat + _bed(), at, size, flip=flip)


def cage_cart(at: complex, size: float = 1, load: str = "", *, flip: bool = False) -> str:
    """The cage, with the ox in its shafts 88 ahead of `at`."""
    harness = _beam("38,-33 80,-46 118,-58") + _beam("115,-70 119,-62 118,-50", 3.4)
    return place(ox(88) + harness + cage(0, 1, load), at, size, flip=flip)
