"""Large signs that say what a move is called: waves, dragons, roots, jaws."""

from itertools import pairwise
from random import Random

from tools.senruo_art.curves import (
    Corner,
    arc,
    band,
    heading,
    mirrored,
    moved,
    points,
    polar,
    sampled,
    stream,
    unit,
)
from tools.senruo_art.figure.body import HANDS
from tools.senruo_art.land import buildings, magic
from tools.senruo_art.palette import INK, VIOLET, WHITE, Light, mix
from tools.senruo_art.svg import (
    box,
    cut,
    disc,
    discs,
    edged,
    faint,
    line,
    place,
    slits,
    stamp,
)


def wave(colour: str, at: complex, size: float = 1, *, flip: bool = False) -> str:
    """A breaker, 100 tall, that curls to the right."""
    body = "-110,20! -80,-14 -54,-62 -18,-96 22,-98 48,-76! 22,-78 4,-62 8,-30 44,-6 100,20!"
    crest = sampled(points("-54,-62 -18,-96 22,-98 48,-76"), 4)
    claws = [band(arc(p + 5 + 4j, 7, -170, 20), 4, 4, 0) for p in crest[2:]]
    ribs = (
        "-84,10 -50,-40 -20,-80 14,-88",
        "-60,12 -34,-36 -8,-74",
        "-34,14 -16,-24 -8,-56",
        "-6,14 -2,-12",
    )
    drawn = cut(colour, body) + line(mix(colour, WHITE, 0.55), 1.4, *ribs)
    drawn += cut(WHITE, band(crest, 0, 7, 9, 6)) + cut(WHITE, *claws)
    return place(
        stamp(drawn + discs(WHITE, points("60,-66 54,-56 68,-78 42,-62 64,-90"), 1.6)),
        at,
        size,
        flip=flip,
    )


def dragon(colour: str, pale: str, at: complex, size: float = 1, *, flip: bool = False) -> str:
    """Its head is on `at` and looks right; its body winds down behind."""
    spine = sampled(points("-8,2 -30,-2 -42,18 -22,44 -6,70 -26,96 -50,112"), 3)
    fins = [
        [Corner(a), Corner(a + unit(b - a) * (7 + 14j)), Corner(b)] for a, b in pairwise(spine[:-2])
    ]
    head = (
        "-14,-6! -4,-11 4,-8! 16,-7 21,-11! 25,-6 23,-1! 4,2! 20,9! 16,12 2,11! -2,18! -6,11! "
        "-16,15! -13,8"
    )
    horns = [
        band(points(h), 3.4, 2.4, 0) for h in ("-4,-9 -14,-19 -30,-23", "-14,-19 -16,-28 -21,-32")
    ]
    drawn = cut(pale, *fins) + cut(colour, band(spine, 16, 17, 15, 11, 0)) + cut(pale, *horns)
    drawn += line(
        pale,
        0.8,
        *(arc(p, 4, heading(b - p) - 70, heading(b - p) + 70) for p, b in pairwise(spine[:-2])),
    )
    drawn += cut(colour, head) + slits(WHITE, 2.4, [(-3 - 5j, 6 - 3.4j)]) + disc(INK, 2 - 4j, 1)
    drawn += cut(WHITE, "21,-1! 19,4! 17,-.6!", "14,0! 12,4! 10,.8!")
    return place(drawn + line(pale, 0.8, "21,-5 30,-12 36,-6 42,-12"), at, size, flip=flip)


def leaves(colour: str, course: str, size: float = 1) -> str:
    """Maple leaves, one on each point."""
    half = "0,-10! 2.4,-3.6! 8,-6! 5.4,-.6! 9,2.6! 2.4,3! .4,4! .4,8! 0,8!"
    leaf = stamp(cut(colour, mirrored(half)))
    return "".join(
        place(leaf, p, size * (1, 0.7, 1.3)[i % 3], i * 67) for i, p in enumerate(points(course))
    )


def doors(light: Light, colour: str) -> str:
    """A shut gate that fills the card."""
    studs = [
        complex(side * x, -y) for side in (-1, 1) for x in (22, 38, 54) for y in range(16, 130, 21)
    ]
    return (
        box(light.depth(0.3), -131, -150, 262, 160)
        + box(light.depth(0.7), -68, -140, 136, 140)
        + box(colour, -63, -135, 62, 135)
        + box(colour, 1, -135, 62, 135)
        + discs(mix(colour, INK, 0.3), studs, 2.2)
        + buildings.roof(-142j, 96, light.depth(0.7), 22)
    )


def whirlwind(colour: str, at: complex, height: float = 150) -> str:
    turns = [(at + complex(8 * (i % 3 - 1), -height * (i + 1) / 8), 22 + i * 10) for i in range(8)]
    ovals = [
        [c + complex(p.real, p.imag * 0.2 - p.real * 0.1) for p in arc(0, r, -50, 235)]
        for c, r in turns
    ]
    return cut(colour, *(band(oval, 0, 3, 8, 4, 0) for oval in ovals))


def gale(colour: str, at: complex, angle: float = 0) -> str:
    """Three gusts that end in curls."""
    gust = stamp(
        cut(
            colour,
            band(
                [-120 + 6j, -70 - 4j, -30 + 4j, *arc(10 - 14j, 16, 90, -330, 3)], 0, 5, 4, 2.4, 0.6
            ),
        )
    )
    return place(
        place(gust, 40 - 26j) + place(gust, 66 + 14j, 0.8) + place(gust, -30 + 30j, 0.7),
        at,
        1,
        angle,
    )


def tendrils(colour: str, feet: str, length: float, width: float = 10) -> str:
    """Roots, or shadows, that writhe up from each point."""
    stems = [
        stream(
            foot, -90 - foot.real * 0.1, length * (1, 0.7, 0.85)[i % 3], 44, foot.real * -0.5, i * 2
        )
        for i, foot in enumerate(points(feet))
    ]
    twigs = [
        stream(s[k], heading(s[k + 1] - s[k]) + turn, length * 0.3, 40)
        for s in stems
        for k, turn in ((2, 44), (4, -50))
    ]
    thick = "".join(cut(colour, band(s, width, width * 0.7, width * 0.4, 0)) for s in stems)
    return thick + cut(colour, *(band(t, width * 0.4, 0) for t in twigs))


def hand(colour: str, wrist: complex, size: float, angle: float, shape: str = "claw") -> str:
    """A huge hand and its forearm."""
    return place(
        cut(colour, HANDS[shape]) + cut(colour, "0,-1.7! -40,-3.4! -40,3.4! 0,1.7!"),
        wrist,
        size,
        angle,
    )


def heart(colour: str, at: complex, size: float) -> str:
    return cut(colour, moved(mirrored("0,-5! 4,-9.4 9.6,-7 9,0 0,9!"), at, size))


def jaws(colour: str, teeth: str) -> str:
    """A mouth that closes on the card from above and below."""
    drawn = ""
    for y, side in ((-150, 1), (2, -1)):
        gum = [complex(x, y + side * (x / 90) ** 2 * 22) for x in range(-108, 109, 18)]
        fangs = [
            [
                Corner(a),
                Corner((a + b) * 0.47 + y * 0.06j + side * 1j * (36 if i in (2, 9) else 17)),
                Corner(b),
            ]
            for i, (a, b) in enumerate(pairwise(gum))
        ]
        lip = [
            Corner(gum[0]),
            *gum[1:-1],
            Corner(gum[-1]),
            Corner(108, y - side * 50),
            Corner(-108, y - side * 50),
        ]
        drawn += edged(teeth, colour, *fangs) + cut(colour, lip)
    return drawn


def boulders(light: Light, course: str, size: float = 1) -> str:
    stone = stamp(
        cut(light.depth(0.66), "-12,-3! -6,-12! 6,-11! 13,-1! 7,10! -7,11!")
        + cut(light.depth(0.42), "-12,-3! -6,-12! 6,-11! 1,-3!")
        + slits(light.sun, 0.7, [(complex(x, -16), complex(x + 6, -44 - x)) for x in (-8, 0, 8)], 0)
    )
    return "".join(
        place(stone, p, size * (1, 0.55, 0.8)[i % 3]) for i, p in enumerate(points(course))
    )


def cracks(colour: str, at: complex, length: float, start: int = 0, end: int = 360) -> str:
    return "".join(
        magic.lightning(colour, at, at + polar(a, length), 6) for a in range(start + 12, end, 38)
    )


def gashes(colour: str, at: complex, length: float, angle: float = 60) -> str:
    way = polar(angle)
    marks = [
        (at + way * complex(-length / 2 + abs(o), o), at + way * complex(length / 2 - abs(o), o))
        for o in (-22, 0, 22)
    ]
    return slits(colour, length / 15, marks, -0.1)


def blade_arc(colour: str, at: complex, radius: float, start: float, end: float) -> str:
    return cut(
        colour,
        band(arc(at, radius, start, end), 0, 9, 20, 12, 0),
        band(arc(at, radius - 18, start + 20, end - 10), 0, 3, 0),
    )


def motes(colour: str, count: int = 26) -> str:
    """Seeds or spores adrift: tufts, for a round speck would pass for a combat dot."""
    dice = Random(count)
    tuft = stamp(
        slits(colour, 0.5, [(0j, polar(a, 5)) for a in (-150, -120, -90, -60, -30, 90)], 0)
    )
    return "".join(
        place(
            tuft,
            complex(dice.uniform(-90, 90), dice.uniform(-156, -10)),
            round(dice.uniform(0.5, 1.2), 1),
            dice.uniform(-40, 40),
        )
        for _ in range(count)
    )


def flower(colour: str, at: complex, size: float = 1) -> str:
    petals = edged(
        colour,
        mix(colour, INK, 0.3),
        *(
            moved(points("0,0! 8,-5.4 15,-3 17,0! 15,3 8,5.4"), 0, polar(a))
            for a in range(0, 360, 60)
        ),
        width=0.25,
    )
    return place(
        stamp(
            petals
            + slits(mix(colour, VIOLET, 0.6), 0.7, [(0j, polar(a, 8)) for a in range(0, 360, 30)])
        ),
        at,
        size,
        at.real,
    )


def frond(colour: str, foot: complex, angle: float, length: float) -> str:
    """A nettle: paired leaves up a bending stem."""
    stem = stream(foot, angle, length, 6, -foot.real * 0.3)
    pairs = [
        (b, b + unit(b - a) * polar(turn, length * (0.26 - i * 0.022)))
        for i, (a, b) in enumerate(pairwise(stem))
        for turn in (-58, 58)
    ]
    return line(colour, 1.6, stem) + slits(colour, length / 16, pairs, 0.06)


def fume(colour: str, course: str, size: float = 1) -> str:
    """Rolling smoke, a puff on each point."""
    puffs = ((0j, 22), (-22 + 8j, 15), (22 + 6j, 16), (8 - 16j, 14))
    puff = stamp(
        "".join(disc(colour, p, r) for p, r in puffs)
        + faint(magic.swirl(WHITE, 0, 15, 160, 1.4), 0.5)
    )
    return "".join(
        place(puff, p, size * (1, 0.8, 1.15)[i % 3], flip=i % 2 > 0)
        for i, p in enumerate(points(course))
    )


def focus(colour: str, at: complex) -> str:
    """Lines that rush toward one point."""
    ways = [(polar(a + a * 7 % 5), 44 + a * 13 % 37) for a in range(0, 360, 9)]
    return slits(colour, 2.4, [(at + way * near, at + way * 250) for way, near in ways], 0)


def flung(colour: str, course: str) -> str:
    """Clods or chips in the air, one on each point."""
    chip = points("-2,-1! 0,-2.2! 2.4,0! .4,2!")
    return cut(
        colour,
        *(moved(chip, p, polar(i * 70, 1 - i % 3 / 5)) for i, p in enumerate(points(course))),
    )
