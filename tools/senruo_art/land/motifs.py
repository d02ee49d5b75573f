"""Large signs that say what a move is called: waves, dragons, roots, jaws."""

from itertools import pairwise
from random import Random

from tools.senruo_art.curves import (
    Corner,
    arc,
    band,
    between,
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
    ring,
    slits,
    stamp,
)


def wave(colour: str, at: complex, size: float = 1, *, flip: bool = False) -> str:
    """A swell, 100 tall, combed into bands and ending in a scroll, as on an embroidered hem."""
    back = points("-110,20 -80,-20 -52,-68 -16,-97 20,-98 42,-80")
    scroll = arc(22 - 70j, 22, -10, 400, 3)
    face = points("2,-58 10,-30 44,-6 100,20!")
    pale = mix(colour, WHITE, 0.6)
    bands = [
        [
            between(p, q, share)
            for p, q in zip(back[:5], points("0,20 0,-10 -4,-40 -2,-66 14,-82"), strict=True)
        ]
        for share in (0.2, 0.4, 0.6, 0.8)
    ]
    foam = [arc(p, 4.6, 120, 560, 0.8) for p in sampled(back[1:], 4)]
    drawn = (
        discs(WHITE, sampled(back[1:], 4), 7.4)
        + line(colour, 0.6, *foam)
        + cut(colour, [*moved(back, 3 + 5j), 40 - 58j, 20 - 50j, *face])
        + line(pale, 1.1, *bands)
        + cut(WHITE, band(moved(scroll, 2j, 0.98), 1, 4, 3, 1))
    )
    return place(stamp(drawn), at, size, flip=flip)


def dragon(colour: str, pale: str, at: complex, size: float = 1, *, flip: bool = False) -> str:
    """Its head is on `at` and looks right; its body winds down behind."""
    edge = mix(colour, INK, 0.55)
    spine = sampled(points("-8,2 -26,-4 -38,16 -24,42 -14,68 -30,92 -20,116 0,124"), 4)
    steps = list(pairwise(spine[:-3]))
    fins = [
        [Corner(a), Corner(a + unit(b - a) * (8 + 13j)), Corner(b + b - a)] for a, b in steps[:-7:2]
    ]
    scales = [
        arc(a + unit(b - a) * side, 2.4, heading(b - a) - 80, heading(b - a) + 80)
        for a, b in steps[:-4]
        for side in (3.4j, 3 - 0.4j)
    ]
    belly = [a - unit(b - a) * 4.6j * (1 - i / 60) for i, (a, b) in enumerate(steps)]
    mane = [band(stream(-6 + y * 1j, 184 - y * 5, 22, 26), 7, 6, 0) for y in (-7, -2, 3, 8)]
    antlers = ("-3,-9 -10,-17 -26,-21", "-11,-17 -12,-23 -16,-27")
    head = (
        "-11,-5 -4,-11 4,-11 7,-7! 15,-7 20,-11 24,-7 23,-1.6! 12,-.6 3,2.6! 12,6 20,7! 17,11 "
        "6,11.6 -4,11 -11,6"
    )
    leg = edged(colour, edge, band(points("-24,42 -10,44 -3,33"), 9, 5, 3.4), width=0.5)
    drawn = (
        edged(pale, edge, *fins, width=0.2)
        + leg
        + place(edged(colour, edge, HANDS["claw"], width=0.3), -3 + 34j, 1.2, -50)
        + edged(colour, edge, band(spine, 15, 16, 15, 13, 9, 0), width=0.6)
        + cut(pale, band(belly, 4, 4.4, 4, 2, 0))
        + line(edge, 0.35, *scales)
        + edged(pale, edge, *mane, band(stream(10 + 10j, 120, 11), 6, 0), width=0.25)
        + edged(WHITE, edge, *(band(points(a), 3, 2.4, 0.8) for a in antlers), width=0.25)
        + cut(edge, "22,-2! 2,2.6! 19,7.4!")
        + edged(colour, edge, head, width=0.6)
        + cut(
            WHITE,
            "21,-1.4! 19,4! 17.6,-1!",
            "14,-.6! 12.6,3! 11,-.2!",
            "17.6,6.8! 16,2.6! 14.6,6.2!",
        )
        + slits(WHITE, 3.4, [(-2.4 - 6j, 6 - 4j)])
        + disc(INK, 2.4 - 4.8j, 1.2)
        + slits(edge, 1.3, [(-5 - 9.4j, 7 - 5.6j), (19 - 7j, 22 - 6j)], -0.12)
        + line(pale, 0.8, "19,-4 27,0 27,10 33,16", "17,-9 14,-16 20,-21")
    )
    return place(drawn, at, size, flip=flip)


def leaves(colour: str, course: str, size: float = 1) -> str:
    """Ginkgo leaves, one on each point."""
    blade = mirrored("0,-4! 1.4,-8! 6,-6.4 9.4,-2! 3.4,.6 .5,4! .4,10! 0,10!")
    veins = slits(
        mix(colour, WHITE, 0.5), 0.3, [(3j, 3j + polar(a, 9)) for a in (-138, -116, -64, -42)], 0
    )
    leaf = stamp(cut(colour, blade) + veins)
    return "".join(
        place(leaf, p, size * (0.8, 0.6, 0.95)[i % 3], i * 67) for i, p in enumerate(points(course))
    )


def doors(light: Light, colour: str) -> str:
    """A city's shut gate that fills the card: a brick arch, and a knocker on each leaf."""
    brick, iron = mix(buildings.STONE, light.horizon, 0.45), mix(colour, INK, 0.5)
    courses = [[complex(-131, y), complex(131, y)] for y in range(-180, 0, 12)]
    courses += [
        [complex(x + y % 24, y), complex(x + y % 24, y + 12)]
        for y in range(-180, 0, 12)
        for x in range(-144, 131, 24)
        if abs(x) > 47 or y < -110
    ]

    def arch(radius: float) -> list[complex]:
        return [Corner(-radius), *arc(-88j, radius, 180, 360), Corner(radius)]

    joints = [[-88j + polar(a, r) for r in (58, 68)] for a in range(180, 361, 12)]
    studs = [
        moved(points("0,-2! 1.6,0! 0,2! -1.6,0!"), complex(side * x, -y))
        for side in (-1, 1)
        for x in (12, 24, 36, 48)
        for y in (18, 32, 46, 96, 110)
    ]
    knocker = stamp(ring(iron, 7j, 5.4, 1.4) + cut(iron, mirrored("0,-4 5,-7! 5.4,0 0,4!")))
    return (
        box(brick, -131, -190, 262, 200)
        + line(mix(brick, INK, 0.2), 0.5, *courses)
        + edged(mix(brick, WHITE, 0.4), iron, arch(68))
        + line(iron, 0.4, *joints)
        + edged(colour, iron, arch(58), width=1.6)
        + line(iron, 1.2, "0,0 0,-145")
        + line(iron, 2.4, "-57,-8 57,-8", "-57,-56 57,-56", "-57,-86 57,-86")
        + cut(iron, *studs)
        + "".join(place(knocker, x - 74j) for x in (-30, 30))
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


def opera_mask(paint: str, at: complex, angle: float) -> str:
    """A painted face, 22 tall."""
    wings = mirrored("0,-1! 2,-6 7,-7! 7.4,-1 3,2.4! 1,0!")
    eyes = [(-5.6 - 2.6j, -1.6 - 1j), (5.6 - 2.6j, 1.6 - 1j)]
    drawn = (
        edged(WHITE, INK, mirrored("0,-11 7,-8.6 8.4,0 5,8.6 0,11.4"))
        + cut(paint, wings, mirrored("0,-10! 1.4,-7.6! 0,-4!"))
        + slits(WHITE, 1.5, eyes, 0)
        + cut(
            paint, mirrored("0,4.6 2.6,4.4 5.4,6.6! 2,6 0,6.2"), mirrored("0,7.4! 1.6,7.6! 0,11!")
        )
    )
    return place(drawn, at, 1, angle)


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
        edged(
            light.depth(0.66),
            light.ground,
            "-14,0! -10,-7! -3,-9! 2,-13! 11,-8! 14,3! 8,6! 5,11! -8,9!",
        )
        + cut(light.depth(0.42), "-13,0! -9.6,-6.6! -3,-8.4! 2,-12.4! 7,-9.6! 0,-2! -5,-3!")
        + slits(light.ground, 0.4, [(-2j, 3 + 7j), (1 + 1j, 10 - 2j)])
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
    down = line(colour, 0.25, [0, 8j], *([0, polar(a, 4)] for a in range(-170, 0, 20)))
    tuft = stamp(down + slits(colour, 0.8, [(6j, 10j)], 0))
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
