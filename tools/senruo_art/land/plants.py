"""Trees and grasses. Each stands on `at`."""

from itertools import pairwise
from random import Random

from tools.senruo_art.curves import Corner, Points, band, between, mirrored, points, polar, stream
from tools.senruo_art.palette import PAPER, WHITE, Light, mix
from tools.senruo_art.svg import cut, disc, discs, line, place, slits, stamp


def scrub(colour: str, y: float, seed: int = 0) -> str:
    """Low bushes that break the far edge of a field."""
    dice = Random(seed)
    bush = stamp(cut(colour, "-13,2! -10,-2.4 -6,-2.6! -3,-6 2,-6 4,-3.4! 8,-4 11,-1! 15,2!"))
    return "".join(
        place(
            bush,
            complex(x + dice.uniform(-12, 12), y),
            round(dice.uniform(0.5, 1.1), 1),
            flip=x % 3 == 0,
        )
        for x in range(-124, 130, 22)
    )


def grass(colour: str, at: complex, size: float = 1) -> str:
    blades = ((-3, -128, 9), (-1.5, -108, 14), (0, -88, 11), (1, -74, 15), (2.6, -52, 9))
    tuft = slits(
        colour, 0.7, [(x + 1j, x + polar(angle, length)) for x, angle, length in blades], -0.12
    )
    return place(stamp(tuft), at, size)


def reeds(colour: str, at: complex, size: float = 1, plume: str = "") -> str:
    """Pampas grass, or with a golden plume, ripe grain."""
    stalks = [
        stream(x, -92 + x * 3, length, 2, -26)
        for x, length in ((-4, 26), (-1, 36), (2, 30), (5, 22))
    ]
    heads = [(s[-1] + 2j, s[-1] + polar(angle, 10)) for s in stalks for angle in (-122, -146, -170)]
    drawn = line(colour, 0.5, *(s[::2] + s[-1:] for s in stalks)) + slits(
        plume or colour, 0.9, heads, 0.14
    )
    return place(stamp(drawn + grass(colour, 0, 1.2)), at, size)


def fir(colour: str, at: complex, size: float) -> str:
    tiers = mirrored("0,-10! 1.4,-6.6! .7,-6.8! 2.4,-3.6! 1.3,-4! 3.4,-.4! .3,-1! .3,3!")
    return place(stamp(cut(colour, tiers)), at, size)


def treeline(colour: str, y: float, height: float, seed: int = 0) -> str:
    dice = Random(seed)
    spots = [
        middle + dice.uniform(-16, 16)
        for middle in (-76, dice.uniform(-40, 40), 74)
        for _ in range(5)
    ]
    return "".join(
        fir(colour, complex(x, y + 1), round(height / 10 * dice.uniform(0.6, 1.2), 1))
        for x in spots
    )


def _needles(colour: str, shine: str) -> str:
    fans = (-9 + 0j, 9 + 0j, -3j)
    rays = [(fan + 1j, fan + polar(angle, 8.6)) for fan in fans for angle in range(-176, 0, 21)]
    lights = [
        (fan + polar(angle, 1.5), fan + polar(angle, 6))
        for fan in fans
        for angle in (-145, -108, -72, -35)
    ]
    mass = cut(colour, "-16,1! -12,-4.6 -6,-5.4! 0,-9 6,-5.4! 12,-4.6 16,1! 0,2.4")
    return stamp(mass + slits(colour, 0.8, rays, 0) + slits(shine, 0.26, lights, 0))


def pine(
    light: Light, at: complex, size: float = 1, nearness: float = 0.92, *, flip: bool = False
) -> str:
    """A wind-bent pine, some 100 tall, that reaches to the right."""
    colour, shine = light.depth(nearness), light.depth(nearness * 0.62)
    drawn = cut(
        colour, band(points("0,3 1,-10 -4,-28 -2,-46 8,-60 8,-76 16,-92"), 13, 7, 6, 5, 3.6, 1.5)
    )
    for bough in (
        "0,-50 14,-52 24,-60 44,-58",
        "7,-68 -4,-72 -16,-70",
        "8,-76 22,-76 34,-82",
        "-3,-36 -12,-44 -22,-45",
    ):
        drawn += cut(colour, band(points(bough), 3.4, 2, 0.8))
    drawn += slits(shine, 0.4, [(1 - 4j, -2 - 20j), (-4 - 26j, -2 - 44j), (3 - 52j, 8 - 64j)])
    pads = (
        (16 - 92j, 1.1),
        (36 - 82j, 0.9),
        (-14 - 71j, 0.95),
        (46 - 59j, 0.85),
        (25 - 62j, 0.7),
        (-22 - 46j, 0.7),
        (1 - 84j, 0.7),
    )
    drawn += "".join(place(_needles(colour, shine), spot, scale) for spot, scale in pads)
    return place(stamp(drawn), at, size, flip=flip)


def _boughs(
    dice: Random, root: complex, angle: float, length: float, depth: int
) -> list[tuple[Points, int]]:
    middle = root + polar(angle + dice.uniform(-16, 16), length / 2)
    tip = middle + polar(angle + dice.uniform(-22, 22), length / 2)
    found: list[tuple[Points, int]] = [([root, middle, tip], depth)]
    if depth:
        for start, turn in (
            (tip, dice.uniform(14, 36)),
            (tip, -dice.uniform(22, 46)),
        ):
            found += _boughs(
                dice, start, angle + turn, length * dice.uniform(0.62, 0.78), depth - 1
            )
    return found


def _tree(colour: str, seed: int, depth: int) -> tuple[str, list[complex]]:
    """The wood of a tree, and the tips of its twigs."""
    boughs = _boughs(Random(seed), 3j, -86, 40, depth)
    widths = [0.2, 0.9, 1.7, 2.9, 4.6, 8][-depth - 2 :]
    wood = "".join(
        cut(colour, band(course, widths[level + 1], widths[level] * 1.1, widths[level]))
        for course, level in boughs
    )
    # A round knot closes the gap that two square-ended boughs leave at a fork.
    knots = "".join(
        disc(colour, course[-1], widths[level] * 0.52) for course, level in boughs if level
    )
    foot, waist = boughs[0][0][:2]
    flare = between(foot, waist, 0.3)
    roots = [Corner(foot - 10), flare - 4.4, Corner(waist - 2), Corner(waist + 2), flare + 4.4]
    tips = [course[-1] for course, level in boughs if level < 2]
    return wood + knots + cut(colour, [*roots, Corner(foot + 10)]), tips


def bare_tree(
    colour: str, at: complex, size: float = 1, seed: int = 0, *, flip: bool = False
) -> str:
    return place(stamp(_tree(colour, seed, 4)[0]), at, size, flip=flip)


def leafy_tree(
    light: Light,
    at: complex,
    size: float = 1,
    nearness: float = 0.9,
    leaf: str = "",
    *,
    flip: bool = False,
) -> str:
    wood, tips = _tree(light.depth(nearness), 3, 3)
    dice = Random(2)
    colour = leaf or light.depth(nearness * 0.84)
    spots = [(polar(angle, 1) * dice.uniform(2, 8), angle) for angle in range(0, 360, 17)]
    leaves = [
        (p.real * 1.3 + p.imag * 0.8j, polar(angle + dice.uniform(-30, 30), 6.5))
        for p, angle in spots
    ]
    clump = slits(colour, 1.9, [(p, p + way) for p, way in leaves]) + disc(colour, 0, 5)
    clump += slits(
        mix(colour, light.horizon, 0.4),
        1.2,
        [(p * 0.6 - 1j, p * 0.6 - 1j + way * 0.7) for p, way in leaves[11::2]],
    )
    crown = "".join(place(stamp(clump), tip, 1.05, i * 23 % 50 - 25) for i, tip in enumerate(tips))
    return place(stamp(wood + crown), at, size, flip=flip)


def plum_tree(colour: str, at: complex, size: float = 1, *, flip: bool = False) -> str:
    wood, tips = _tree(colour, 8, 4)
    flower = stamp(
        discs(WHITE, [polar(a, 1.2) for a in range(0, 360, 72)], 0.9) + disc("#d9776a", 0, 0.6)
    )
    spray = stamp(
        place(flower, 0)
        + place(flower, 4 + 3j, 0.7)
        + discs("#eba7a0", (-3 + 2j, 2 - 3.4j, -1 + 5j), 0.9)
    )
    return place(
        wood + "".join(place(spray, tip, 1, i * 70) for i, tip in enumerate(tips)),
        at,
        size,
        flip=flip,
    )


def willow(
    light: Light, at: complex, size: float = 1, nearness: float = 0.85, *, flip: bool = False
) -> str:
    colour = light.depth(nearness)
    wood = cut(colour, band(points("0,3 3,-20 -2,-46 6,-72 26,-88 48,-86"), 12, 7, 5, 3, 0.6))
    wood += cut(colour, band(points("0,-56 -8,-76 -24,-84"), 4, 2, 0.6))
    spine = stream(0, 78, 44, 3, 26)
    leaves = [
        (p, p + polar(90 + side * 28, 6))
        for a, b in pairwise(spine)
        for p, side in ((a, 1), (between(a, b), -1))
    ]
    frond = stamp(line(colour, 0.3, spine[::2]) + slits(light.depth(nearness * 0.8), 0.9, leaves))
    roots = points("-24,-84 -16,-82 -9,-77 10,-78 17,-84 24,-88 31,-89 39,-88 47,-86")
    return place(
        wood + "".join(place(frond, root, 0.7 + i * 7 % 5 / 10) for i, root in enumerate(roots)),
        at,
        size,
        flip=flip,
    )


def bamboo(
    colour: str, at: complex, size: float = 1, angle: float = 0, *, flip: bool = False
) -> str:
    """One cane, some 170 tall."""
    joints = [[Corner(x, y) for x, y in ((-1.9, top), (1.9, top))] for top in range(6, -171, -22)]
    canes = [
        [
            low[0] - 0.8j,
            between(low[0], high[0]) + 0.5,
            high[0],
            high[1],
            between(low[1], high[1]) - 0.5,
            low[1] - 0.8j,
        ]
        for low, high in pairwise(joints)
    ]
    cane = cut(
        colour, *([Corner(p) if i not in (1, 4) else p for i, p in enumerate(c)] for c in canes)
    )
    fan = [
        (root, root + polar(a, 15))
        for root, angles in ((9 - 5j, (20, 60)), (18 - 6j, (-12, 24, 58)))
        for a in angles
    ]
    spray = stamp(line(colour, 0.45, "0,0 9,-5 18,-6") + slits(colour, 1.6, fan, -0.05))
    sprays = [
        place(spray, y * 1j, 1, i * 13 % 30 - 20, flip=i % 2 == 1)
        for i, y in enumerate((-82, -104, -126, -148))
    ]
    return place(stamp(cane + "".join(sprays)), at, size, angle, flip=flip)


def grove(light: Light, seed: int = 0, size: float = 1) -> str:
    """Bamboo all around a clearing."""
    dice = Random(seed)
    rows = (
        (0.16, 0.8, (-122, -100, -74, -48, 46, 72, 98, 120)),
        (0.4, 0.95, (-112, -84, -60, 58, 80, 110)),
        (0.74, 1.15, (-93, 91)),
    )
    return "".join(
        bamboo(
            light.depth(nearness),
            complex(x + dice.uniform(-5, 5), dice.uniform(-4, 8)),
            scale * size,
            dice.uniform(-5, 5),
            flip=x > 0,
        )
        for nearness, scale, spots in rows
        for x in spots
    )


def woods(light: Light, size: float = 1, seed: int = 0) -> str:
    """Broadleaf trees all around a clearing."""
    dice = Random(seed)
    rows = ((0.2, 0.7, (-118, -70, -24, 22, 66, 116)), (0.45, 1, (-78, 80)))
    return "".join(
        leafy_tree(
            light,
            complex(x + dice.uniform(-8, 8), -8),
            scale * size * dice.uniform(0.9, 1.15),
            nearness,
            flip=x > 0,
        )
        for nearness, scale, spots in rows
        for x in spots
    )


def fern(colour: str, at: complex, size: float = 1) -> str:
    spine = stream(0, -80, 24, 0, 70)
    leaves = [
        (p, p + polar(-80 + i * 10 + side, 7 - i * 0.7))
        for i, p in enumerate(spine[1:])
        for side in (-60, 60)
    ]
    frond = stamp(line(colour, 0.5, spine[::2]) + slits(colour, 1.2, leaves))
    fronds = (
        place(frond, 0, 0.8, 22) + place(frond, 0, 1, -14) + place(frond, 0, 0.9, -8, flip=True)
    )
    return place(stamp(fronds), at, size)


def drifting(colour: str, at: complex, spread: complex, count: int = 14, size: float = 4) -> str:
    """Leaves, petals or sparks on the wind, within `spread` of `at`."""
    dice = Random(count)
    spots = [
        at + complex(dice.uniform(-1, 1) * spread.real, dice.uniform(-1, 1) * spread.imag)
        for _ in range(count)
    ]
    return slits(
        colour or PAPER,
        size * 0.28,
        [(p, p + polar(dice.uniform(-70, 20), size * dice.uniform(0.6, 1.2))) for p in spots],
    )
