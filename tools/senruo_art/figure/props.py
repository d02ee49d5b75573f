"""Things held in the hand. Each is gripped at 0 and points right."""

from tools.senruo_art.curves import Corner, arc, band, mirrored, points, polar, sampled, stream
from tools.senruo_art.land import buildings, magic, things
from tools.senruo_art.palette import (
    CRIMSON,
    GOLD,
    INK,
    PAPER,
    SPIRIT,
    STEEL,
    STRAW,
    TALISMAN,
    VIOLET,
    WHITE,
    WOOD,
)
from tools.senruo_art.svg import cut, discs, edged, line, place, ring, slits


def _shaft(start: float, end: float, colour: str = WOOD) -> str:
    return line(INK, 2.1, [start, end]) + line(colour, 1.3, [start, end])


def _tassel(at: complex, colour: str = CRIMSON) -> str:
    return edged(colour, INK, band(stream(at, 130, 11, 22), 0.6, 2.6, 2.4, 0), width=0.25)


def whip(course: str) -> str:
    lash = band(sampled(points("6,0 " + course), 3), 1.7, 1.3, 0.9, 0.3)
    return cut(INK, lash) + _shaft(-4, 7) + line(GOLD, 1.5, "-4.6,0 -3.4,0")


def pole(behind: float = 38, ahead: float = 46) -> str:
    knots = [(complex(x, -1.2), complex(x, 1.2)) for x in range(-int(behind) + 5, int(ahead), 13)]
    return _shaft(-behind, ahead, STRAW) + line(INK, 0.5, *knots)


def spear(behind: float = 40, ahead: float = 44) -> str:
    blade = edged(STEEL, INK, "0,-.8! 4,-2.4 15,0! 4,2.4 0,.8!", width=0.35) + line(
        INK, 0.25, "1,0 12,0"
    )
    return _shaft(-behind, ahead) + _tassel(ahead - 1) + place(blade, ahead)


def glaive(behind: float = 44, ahead: float = 34) -> str:
    blade = edged(
        STEEL, INK, "0,-1.6! 7,-2! 9,-6! 11,-2.6! 19,-4 27,-10! 23,1 13,5.4 0,3!", width=0.4
    )
    return (
        _shaft(-behind, ahead, VIOLET)
        + place(blade + edged(GOLD, INK, "-2,-3.6! 2,-2.4! 2,3.6! -2,4.8!", width=0.3), ahead)
        + _tassel(ahead - 3, GOLD)
    )


def staff(behind: float = 56, ahead: float = 36) -> str:
    crook = arc(ahead + 2 - 5j, 5, 110, -230, 1.4)
    wood = edged(
        WOOD,
        INK,
        band(
            [complex(-behind), -behind / 2 + 0.6j, 0j, ahead * 0.6 - 0.8j, *crook],
            1.4,
            2.4,
            2.4,
            1.2,
        ),
        width=0.3,
    )
    gourd = edged(
        "#a5744a", INK, mirrored("0,0! .7,0! .8,1.6 2,3.4 1.2,5.4! 3.2,8.4 0,11.4"), width=0.3
    )
    cord = line(CRIMSON, 0.4, [ahead, ahead - 4 + 4j])
    return wood + cord + place(gourd, ahead - 4 + 4j, 1, 88)


def ribbon(course: str, colour: str = CRIMSON) -> str:
    """Lin's ribbon, hung with bells."""
    spine = sampled(points("0,0 " + course), 3)
    bells = "".join(things.bell(p, 0.42, i * 50 % 60 - 30) for i, p in enumerate(spine[:2:-3]))
    return edged(colour, INK, band(spine, 1, 2.4, 1, 2.4, 1), width=0.25) + bells


SABRE = (
    _tassel(-7)
    + edged(STEEL, INK, "4,-1.2! 20,-1.8 32,-3.6 42,-7.6! 36,-.4 22,2 4,1.4!", width=0.4)
    + slits(INK, 0.2, [(6 - 0.2j, 34 - 2.6j)], 0.05)
    + line(INK, 2, "-5,0 4,0")
    + ring(STEEL, -6.4, 1.5, 0.7)
    + line(GOLD, 1.4, "4,-3 4,3")
)
BLADE = (
    edged(STEEL, INK, "4,-1.1! 16,-1.6 27,-4! 18,1 4,1.3!", width=0.35)
    + line(INK, 1.9, "-4.6,0 4,0")
    + line(SPIRIT, 1.2, "4,-2.2 4,2.2")
)
SICKLE = _shaft(-5, 12) + edged(
    STEEL, INK, "10,-1.4! 18,-1.6 23,4 22,12 16,17! 18.6,9 16.6,3 10,1.6!", width=0.35
)
CLUB = edged(WOOD, INK, "-5,-1.2! 12,-2 30,-4.6 35,0 30,4.6 12,2 -5,1.2!") + discs(
    STEEL, points("19,-1.2 23,1.6 26,-2 30,1.6 31.6,-1.6"), 0.8
)
FAN = (
    edged(
        PAPER,
        INK,
        [Corner(0), Corner(polar(-62, 19)), *arc(0, 19, -62, 62)[1:-1], Corner(polar(62, 19))],
        width=0.4,
    )
    + cut(VIOLET, band(arc(0, 16.4, -61, 61), 3.4, 3.4))
    + line(INK, 0.25, *([0, polar(a, 19)] for a in range(-46, 50, 15)))
    + slits(VIOLET, 1.6, [(7.4 + 0j, 13.4 + 0j)], 0)
)
CANE = edged(WOOD, INK, band(points("-3,4 -5,0 0,0 22,.8 54,0"), 1.8, 1.9, 1.3), width=0.3)
HOE = _shaft(-22, 34) + edged(STEEL, INK, "31,-1.6! 35,-1.6! 35,11! 29,10!", width=0.35)
FORK = _shaft(-26, 30) + line(INK, 0.9, "42,-4 33,-3.6 30,0 33,3.6 42,4", "30,0 43,0")
MALLET = _shaft(-3, 15) + edged(WOOD, INK, "12,-5! 19,-5! 19,5! 12,5!")
TORCH = _shaft(-6, 16) + magic.flame(15, 0.5, 80)
FIREBALL = magic.flame(3, 0.62, 90)
TALISMANS = "".join(magic.paper(polar(a, 10), 0.8, a + 90, TALISMAN) for a in (-30, 0, 30))
RIDDLE = magic.paper(10, 0.9, 90)
HAND_BELL = _shaft(-3, 4) + things.bell(3, 0.8, -90)
HAND_LANTERN = (
    line(INK, 0.8, "-3,0 20,-2")
    + magic.glow(WHITE, 20 + 10j, 22)
    + line(INK, 0.3, "20,-2 20,4")
    + buildings.lantern(20 + 4j, 0.8, 0)
)
HERBS = (
    line("#35664a", 0.5, "-5,.6 0,0 15,-4", "-5,-.6 0,0 18,3")
    + slits("#4f9160", 1.8, [(0j, polar(a, 14)) for a in (-36, -2, 30)])
    + discs(INK, (p + polar(a, 1.2) for p in (15 - 4j, 18 + 3j) for a in range(0, 360, 72)), 1.1)
    + discs(WHITE, (p + polar(a, 1.1) for p in (15 - 4j, 18 + 3j) for a in range(0, 360, 72)), 0.95)
)
BOWL = things.cup(1 - 1.2j, 1.4) + magic.smoke(WHITE, 1 - 7j, 14, 2)
