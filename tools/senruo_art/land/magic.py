"""Fire, seals, light and the marks of a blow."""

from random import Random

from tools.senruo_art.curves import (
    Corner,
    arc,
    band,
    mirrored,
    points,
    polar,
    sampled,
    stream,
    unit,
)
from tools.senruo_art.palette import (
    EMBER,
    FLAME,
    INK,
    SPIRIT,
    TALISMAN,
    VIOLET,
    WHITE,
    WOOD,
)
from tools.senruo_art.svg import (
    clipped,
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

TONGUES = (
    "0,2 -8,-1 -11,-9 -8,-18! -6,-12! -5,-20 -1,-27 -1,-36! 5,-28 5.4,-18! 8,-21 8.4,-26! "
    "12,-16 11.6,-6 7,0"
)


def flame(
    at: complex, size: float = 1, angle: float = 0, colours: tuple[str, str] = (FLAME, EMBER)
) -> str:
    tongue = (
        cut(colours[0], TONGUES)
        + place(cut(colours[1], TONGUES), 0.4, 0.62, flip=True)
        + place(cut(WHITE, TONGUES), 0.4, 0.26)
    )
    return place(stamp(tongue), at, size, angle)


def blaze(y: float, size: float, seed: int = 0, span: tuple[int, int] = (-128, 136)) -> str:
    dice = Random(seed)
    return "".join(
        flame(
            complex(x + dice.uniform(-4, 4), y),
            round(size * dice.uniform(0.55, 1.2), 2),
            dice.uniform(-14, 6),
        )
        for x in range(*span, int(16 * size))
    )


def glow(colour: str, at: complex, radius: float) -> str:
    """Faint discs, one inside another: a gradient that fades out needs a soft mask in a PDF."""
    rings = "".join(disc(colour, 0, 100 - i * 6.5) for i in range(13))
    return place(stamp(faint(rings, 0.055)), at, radius / 88)


def eye(colour: str, ground: str) -> str:
    """The sign of the Senruo, 20 across: an eye with three thorns."""
    thorns = slits(colour, 1, [(polar(a, 3.6), polar(a, 9)) for a in (-90, -128, -52, 90)], 0)
    return (
        thorns
        + slits(colour, 8, [(-8.6 + 0j, 8.6 + 0j)], 0)
        + disc(ground, 0, 2.9)
        + slits(colour, 1.1, [(-2.6j, 2.6j)], 0)
    )


def seal(at: complex, radius: float, colour: str = VIOLET, ground: str = SPIRIT) -> str:
    drawn = (
        disc(colour, 0, 12.4)
        + disc(ground, 0, 11.6)
        + ring(colour, 0, 10.4, 0.4)
        + eye(colour, ground)
    )
    return place(stamp(drawn), at, radius / 12.4)


def circle(colour: str, at: complex, radius: float) -> str:
    """A ring of the eight trigrams, each facing its opposite."""
    marks = []
    for i, trigram in enumerate((7, 6, 2, 4, 0, 1, 5, 3)):
        out = polar(i * 45 - 90)
        for row in range(3):
            middle = at + out * radius * (0.82 + row * 0.06)
            ends = ((-1, 1),) if trigram >> row & 1 else ((-1, -0.2), (0.2, 1))
            marks += [[middle + out * 1j * radius * 0.2 * t for t in pair] for pair in ends]
    return (
        ring(colour, at, radius, radius / 45)
        + ring(colour, at, radius * 0.76, radius / 80)
        + line(colour, radius / 45, *marks)
    )


def sketch(at: complex, size: float = 1) -> str:
    """A sprig of plum, 6 wide. Papers carry pictures: made-up signs would read as kana."""
    twig = cut(WOOD, band(points("-2,8 -.4,4 -1,0 1.4,-5"), 0.9, 0.6, 0.2))
    petals = [p + polar(a, 1) for p in (1 + 3j, -1 - 1j, 1 - 5j) for a in range(-18, 342, 72)]
    flowers = discs("#d98a9a", petals, 0.7) + discs(WHITE, (1 + 3j, -1 - 1j, 1 - 5j), 0.4)
    return place(twig + flowers, at, size)


def charm(at: complex, size: float = 1) -> str:
    """What a Senruo's talisman shows: the eye above a flame."""
    fire = place(cut(FLAME, TONGUES) + place(cut(TALISMAN, TONGUES), 0, 0.45), 8.4j, 0.2)
    return place(stamp(place(eye(VIOLET, TALISMAN), -3j, 0.33) + fire), at, size)


def paper(at: complex, size: float = 1, angle: float = 0, colour: str = WHITE) -> str:
    """A slip: a Senruo's talisman, or a riddle in the form of a picture."""
    slip = edged(colour, INK, "-3.6,-9! 3.8,-9! 3.5,0 4,9! -3.4,9! -3.9,0", width=0.3)
    mark = charm(-2j) if colour == TALISMAN else sketch(-0.6j)
    return place(stamp(slip + mark), at, size, angle)


def papers(course: str, size: float = 1, colour: str = WHITE) -> str:
    return "".join(
        paper(p, size * (0.75 + i * 3 % 4 / 10), i * 47 % 100 - 50, colour)
        for i, p in enumerate(points(course))
    )


def burnt_papers(course: str) -> str:
    """Slips that still smoulder at one end."""
    edge = "-3.6,1! -1.6,4! 0,2! 1.6,6! 3.2,3!"
    scrap = edged(TALISMAN, INK, f"3.6,-9! -3.4,-9! {edge}", width=0.3) + sketch(-4j, 0.66)
    scrap += line(INK, 1.5, edge) + place(line(FLAME, 0.7, edge), 0.8j)
    return "".join(
        place(stamp(scrap), p, 1 - i % 3 / 8, i * 67 % 120 - 60)
        for i, p in enumerate(points(course))
    )


def burst(at: complex, radius: float, colour: str = WHITE) -> str:
    spikes = [
        Corner(at + polar(i * 18 + 5, radius * (0.3 if i % 2 else 0.6 + i * 7 % 5 / 10)))
        for i in range(20)
    ]
    return cut(colour, spikes)


def sparkles(course: str, size: float = 3, colour: str = WHITE) -> str:
    star = stamp(cut(colour, mirrored("0,-4! .7,-.7 3.2,0! .7,.7 0,4!")))
    return "".join(
        place(star, p, size / 4 * (1, 0.6, 0.8)[i % 3]) for i, p in enumerate(points(course))
    )


def sweep(colour: str, course: str, width: float) -> str:
    """A brush stroke, pointed at both ends: wind, smoke, the path of a blade."""
    return cut(colour, band(sampled(points(course), 2), 0, width * 0.7, width, width * 0.6, 0))


def swirl(colour: str, at: complex, radius: float, start: float = 0, width: float = 2) -> str:
    return cut(
        colour,
        band(
            arc(at, radius, start, start + 560, radius * 0.12), 0, width, width * 0.8, width * 0.3
        ),
    )


def ripples(colour: str, at: complex, radii: tuple[float, ...], start: float, end: float) -> str:
    """Sound, or a force, spreading from a point."""
    return cut(colour, *(band(arc(at, r, start, end), 0, 1.2, 1.6, 1.2, 0) for r in radii))


def smoke(colour: str, at: complex, length: float, width: float = 4, angle: float = -92) -> str:
    return faint(
        cut(
            colour,
            band(
                stream(at, angle, length, 34, -14), width * 0.2, width * 0.7, width, width * 0.7, 0
            ),
        ),
        0.7,
    )


def speed(colour: str, at: complex, length: float, rows: int = 4) -> str:
    return slits(
        colour,
        0.7,
        [
            (at + complex(-(i * 7 % 12), i * 7), at + complex(-length - i * 5 % 14, i * 7))
            for i in range(rows)
        ],
        0,
    )


def shards(colour: str, at: complex, radius: float) -> str:
    dice = Random(3)
    spots = [
        (at + polar(a + dice.uniform(-9, 9), radius * dice.uniform(0.6, 1.1)), a)
        for a in range(0, 360, 30)
    ]
    pieces = [
        [
            Corner(p + polar(a + turn, radius * reach))
            for turn, reach in ((0, 0.22), (130, 0.1), (240, 0.12))
        ]
        for p, a in spots
    ]
    return cut(colour, *pieces)


def lightning(colour: str, start: complex, end: complex, width: float = 3) -> str:
    kinks = ((0, 0), (0.3, 0.09), (0.36, -0.04), (0.64, 0.07), (0.7, -0.04), (1, 0))
    course = [start + (end - start) * complex(*kink) for kink in kinks]
    across = unit(end - start) * 0.6j * width
    edges = [
        Corner(p + across * (1 - i / 5) * side) for side in (1, -1) for i, p in enumerate(course)
    ]
    return cut(colour, edges[:6] + edges[:5:-1])


def broken_seal(at: complex, radius: float) -> str:
    """A seal that bursts into three."""
    whole = seal(0, radius)
    pieces = ""
    for start in (-80, 40, 160):
        wedge = [Corner(0), *(Corner(polar(start + turn, radius * 3)) for turn in (0, 60, 120))]
        pieces += place(clipped(whole, cut(INK, wedge)), polar(start + 60, radius * 0.2), 1, 6)
    return burst(at, radius * 1.7) + place(pieces, at) + shards(VIOLET, at, radius * 1.6)
