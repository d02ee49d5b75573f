"""Household things and small creatures, at the scale of a figure."""

from itertools import pairwise

from tools.senruo_art.curves import Points, band, between, mirrored, points, polar, sampled
from tools.senruo_art.land import magic, terrain
from tools.senruo_art.palette import (
    CRIMSON,
    EMBER,
    GOLD,
    INDIGO,
    INK,
    PAPER,
    STEEL,
    STRAW,
    WHITE,
    WOOD,
)
from tools.senruo_art.svg import (
    cut,
    disc,
    discs,
    edged,
    faint,
    line,
    place,
    ring,
    slits,
    stamp,
)

PORCELAIN = "#dfe8e4"


def ingots(at: complex, size: float = 1) -> str:
    """A small heap of silver."""
    ingot = stamp(
        edged(STEEL, INK, "-2.2,-2.6! 0,-4.6 2.2,-2.6!", width=0.3)
        + edged("#b9c2c8", INK, mirrored("0,-2.4 4.8,-4! 3,0! 0,0!"), width=0.3)
    )
    return place("".join(place(ingot, p) for p in (-4.6, 4.6, -3.4j)), at, size)


def log(at: complex, half: float, size: float = 1) -> str:
    """A felled trunk to sit on, 20 thick."""
    trunk = edged(WOOD, INK, f"{-half},-20! {half},-20! {half},0! {-half},0! {-half - 4},-10")
    bark = slits(
        INK,
        0.4,
        [(complex(-half + y % 7, y), complex(half - 8 - y % 9, y)) for y in (-15, -10, -5)],
        0.02,
    )
    end = place(
        edged(STRAW, INK, "0,-10 4.4,0 0,10 -4.4,0") + line(WOOD, 0.4, "0,-5 2,0 0,5 -2,0 0,-2"),
        half - 10j,
    )
    return place(terrain.shadow(0, half + 8) + trunk + bark + end, at, size)


def campfire(at: complex, size: float = 1, *, burning: bool = True) -> str:
    stone = stamp(edged("#8b8590", INK, "-3.6,1.4! -3,-1.6 1,-2.6 3.6,1.4!", width=0.3))
    logs = line(INK, 3.4, "-13,-1 10,-6", "13,-1 -10,-6") + "".join(
        place(stone, p) for p in (-16, 16, -9 + 1.6j, 9 + 1.6j, 2j)
    )
    if not burning:
        return place(magic.smoke(WHITE, -6j, 50, 4) + logs, at, size)
    sparks = slits(EMBER, 0.6, [(p, p + 1 - 3j) for p in (-6 - 38j, 5 - 44j, 9 - 33j)])
    pool = faint(cut(EMBER, "-44,0! 0,-7 44,0! 0,8") + cut(EMBER, "-28,0! 0,-4 28,0! 0,5"), 0.2)
    return place(
        pool + magic.glow(EMBER, -14j, 44) + magic.flame(-4j, 0.9) + logs + sparks, at, size
    )


def table(at: complex, size: float = 1, height: float = 20) -> str:
    shape = mirrored(
        f"0,0! 22,0! 25,-1.6! 24,3! 20,3! 20,{height - 3}! 22,{height}! "
        f"16.6,{height}! 16.6,8! 12,5! 0,5!"
    )
    return place(terrain.shadow(0, 28) + place(edged(WOOD, INK, shape), -1j * height), at, size)


def stool(at: complex, size: float = 1) -> str:
    return place(
        edged(WOOD, INK, mirrored("0,-22! 9,-22! 11,-11 9,0! 0,0!"))
        + line(STRAW, 0.5, "-9.4,-18 9.4,-18", "-9.4,-4 9.4,-4"),
        at,
        size,
    )


def teapot(at: complex, size: float = 1) -> str:
    pot = edged(
        PORCELAIN,
        INK,
        "-3.4,0! -5.6,-4 -3,-8! 0,-9.6 3,-8! 5,-5.4! 7,-7 9.4,-9! 7.6,-4 3.4,0!",
        width=0.4,
    )
    return place(
        line(INK, 0.7, "-4,-7 -8.4,-7 -8.4,-3 -5,-2")
        + pot
        + line("#4a6f9c", 0.7, "-4.6,-4.4 0,-3.6 4.4,-4.4")
        + disc(INK, -10j, 0.8),
        at,
        size,
    )


def cup(at: complex, size: float = 1, angle: float = 0) -> str:
    return place(
        edged(PORCELAIN, INK, mirrored("0,-3.6! 3.2,-3.6! 2.6,-1.4 1.2,0! 0,0!"), width=0.35),
        at,
        size,
        angle,
    )


def jar(at: complex, size: float = 1) -> str:
    pot = edged("#7c5a48", INK, mirrored("0,-22! 5,-22! 4,-19! 9,-14 8.6,-6 5,0! 0,0!"))
    return place(pot + cut(PAPER, "0,-16! 4,-11.6! 0,-7! -4,-11.6!"), at, size)


def ledger(at: complex, size: float = 1) -> str:
    """Open on a table, and seen at a slant. Its last column is empty."""
    cover = edged(INDIGO, INK, mirrored("0,-4! 13.4,-4! 17,5.6! 0,5.6!"), width=0.3)
    pages = edged(WHITE, INK, mirrored("0,-4! 5,-5.6 12.4,-5! 15.6,4.4! 6,3.6 0,5!"), width=0.3)
    columns = [[complex(x * 0.8, -4.2), complex(x, 3.2)] for x in (-13, -10, -7, -4, 4, 7, 10, 13)]
    entries = [
        [complex(x * (0.9 + y / 36) + end, y) for end in (-0.6, 0.6)]
        for x in (-11.5, -8.5, -5.5, 5.5)
        for y in (-3, -1.8, -0.6, 0.8, 2)[: 3 + int(x) % 3]
    ]
    ruled = line(INK, 0.3, "0,-4 0,5") + line(CRIMSON, 0.15, *columns) + line(INK, 0.45, *entries)
    return place(cover + pages + ruled, at, size)


def bell(at: complex, size: float = 1, angle: float = 0) -> str:
    """Hangs from `at`."""
    body = edged(GOLD, INK, mirrored("0,1 3,2 4.4,6 5,10 7,13! 0,13.6"), width=0.4)
    marks = line(INK, 0.3, "-4.8,9.6 0,10.2 4.8,9.6", "-3.8,4.4 0,4.9 3.8,4.4") + discs(
        INK, (-2.4 + 7.2j, 7.5j, 2.4 + 7.2j), 0.5
    )
    return place(
        stamp(ring(INK, 0, 1.4, 0.6) + disc(INK, 14j, 1.6) + body + marks), at, size, angle
    )


def chain(course: Points | str, size: float = 1, colour: str = INK) -> str:
    spine = sampled(points(course) if isinstance(course, str) else course, 12)
    links = [spine[0]]
    for point in (between(a, b, t / 4) for a, b in pairwise(spine) for t in range(4)):
        if abs(point - links[-1]) >= 2.7 * size:
            links.append(point)
    hoop = stamp(ring(colour, 0, 1.6 * size, 0.7 * size))
    return "".join(place(hoop, p) for p in links[::2]) + line(
        colour,
        size,
        *(
            [between(links[i], links[i - 1], 0.7), between(links[i], links[i + 1], 0.7)]
            for i in range(1, len(links) - 1, 2)
        ),
    )


def sheaf(at: complex, size: float = 1, angle: float = 0) -> str:
    stalks = [(polar(90 + a * 0.7, 12), polar(-90 + a * 0.7, 6)) for a in range(-30, 31, 10)]
    ears = [(polar(-90 + a, 3), polar(-90 + a * 1.3, 20)) for a in range(-30, 31, 10)]
    drawn = (
        slits(WOOD, 2.2, stalks + ears, 0)
        + slits(GOLD, 1.5, stalks + ears, 0)
        + line(WOOD, 1.4, "-2.6,0 2.6,0")
    )
    return place(stamp(place(drawn, -11j)), at, size, angle)


def serpent(at: complex, size: float = 1) -> str:
    """Reared to strike toward the right."""
    scale = "#3f7f74"
    spine = sampled(
        points("-58,-6 -40,-4 -10,-8 22,-6 30,-18 10,-28 -16,-40 -22,-62 -8,-80 12,-82"), 2
    )
    skull = "4,-86! 17,-92 30,-89 37,-85! 21,-81.6! 33,-74! 22,-72 4,-78!"
    body = edged(scale, INK, band(spine, 0, 7, 11, 13, 13, 11, 9), skull, width=0.5)
    belly = slits(
        GOLD, 2, [(between(a, b, 0.1), between(a, b, 0.9)) for a, b in pairwise(spine[2:-1])], 0
    )
    fangs = edged(WHITE, INK, "33,-84! 31.6,-78! 30,-83.4!", width=0.3) + line(
        "#c2382f", 0.7, "22,-81 34,-79 42,-81", "38,-79.6 42,-77"
    )
    return place(
        body
        + belly
        + fangs
        + slits(EMBER, 1.8, [(19 - 87.4j, 26 - 86j)])
        + disc(INK, 23 - 86.6j, 0.8),
        at,
        size,
    )


def sack(at: complex, size: float = 1, angle: float = 0) -> str:
    """Full of grain, and 32 tall."""
    cloth = edged(
        STRAW,
        INK,
        "-2.6,-27! -6,-33! 0,-31.6 6,-33! 2.6,-27! 10,-20 12,-4 8,0 -8,0 -12,-4 -10,-20",
        width=0.4,
    )
    folds = slits(WOOD, 0.4, [(-2 - 26j, -7 - 12j), (2 - 26j, 6 - 15j), (-8 - 3j, 6 - 2j)])
    return place(cloth + folds + line(WOOD, 1.2, "-3.4,-27 3.4,-27"), at, size, angle)
