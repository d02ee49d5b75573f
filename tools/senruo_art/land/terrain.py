"""Mountains, hills, roads, rocks and water."""

import math
from random import Random

from tools.senruo_art.curves import Corner, band, between, moved, points, sampled
from tools.senruo_art.land import plants
from tools.senruo_art.palette import INK, Light, mix
from tools.senruo_art.svg import box, cut, edged, fade, faint, line, place, slits, stamp

FLOOR = 30  # safely below the picture's lower edge
CRAG = (
    "-1.7,.1! -1.1,-.14 -.78,-.38! -.66,-.58! -.5,-.62! -.42,-.56! -.32,-.84 -.16,-.99! "
    ".04,-1.02! .18,-.9 .27,-.7! .42,-.73! .54,-.6 .66,-.34! .84,-.3! 1.1,-.1 1.7,.1!"
)


def peak(
    light: Light, nearness: float, foot: complex, height: float, width: float, seed: int = 0
) -> str:
    """A crag, lit on one face, whose foot is lost in haze."""
    dice = Random(seed)
    across = width * dice.choice((-1, 1))
    shoulders = dice.uniform(0.7, 1.3)
    outline = [
        type(p)(
            foot
            + complex(
                (p.real + dice.uniform(-0.04, 0.04)) * across,
                math.copysign(abs(p.imag) ** shoulders, p.imag) * height,
            )
        )
        for p in points(CRAG)
    ]
    colour, haze = light.depth(nearness), light.depth(nearness * 0.2)
    top = foot.imag - height * 0.85
    skirt = [
        Corner(outline[-1].real + across * 2 + FLOOR * 1j),
        Corner(outline[0].real - across * 2 + FLOOR * 1j),
    ]
    drawn = cut(fade(colour, haze, top, foot.imag), outline + skirt)
    if nearness < 0.25:
        return drawn
    ridge = [
        Corner(foot + complex(p.real * across, p.imag * height))
        for p in points(".1,0 -.2,-.26 .04,-.44 -.14,-.62 .02,-.78")
    ]
    face = cut(
        fade(light.depth(nearness * 0.7), haze, top, foot.imag),
        [Corner(outline[1]), *outline[2:8], *ridge[::-1]],
    )
    gullies = [(outline[i] + 1j, between(outline[i], foot, 0.25) + height * 0.2j) for i in (10, 13)]
    firs = "".join(
        plants.fir(colour, outline[i] + 0.6j, size) for i, size in ((4, 0.5), (11, 0.6), (14, 0.5))
    )
    return drawn + face + faint(slits(light.horizon, 0.6, gullies, 0.08), 0.4) + firs


def mountains(light: Light, height: float, seed: int = 0, base: float = -12) -> str:
    """Two ranges, highest at the sides so that the middle stays open for the figures."""
    dice = Random(seed)
    far = [
        (x + dice.uniform(-12, 12), dice.uniform(0.45, 0.75) + abs(x) / 330)
        for x in (-80, -38, 4, 44, 84)
    ]
    near = [
        (x + dice.uniform(-8, 8), dice.uniform(0.2, 0.45) + abs(x) / 220)
        for x in (-62, 64, -98, 100)
    ]
    return "".join(
        peak(
            light,
            nearness,
            complex(x, base),
            height * tall,
            height * 0.2 + dice.uniform(10, 18),
            seed * 9 + i,
        )
        for nearness, row in ((0.18, far), (0.42, near))
        for i, (x, tall) in enumerate(row)
    )


def bank(colour: str, crest: str | list[complex]) -> str:
    """Land below a line that runs from left to right."""
    top = points(crest) if isinstance(crest, str) else crest
    ends = [Corner(top[-1]), Corner(top[-1].real + FLOOR * 1j), Corner(top[0].real + FLOOR * 1j)]
    return cut(colour, [Corner(top[0]), *top[1:-1], *ends])


def hills(light: Light, nearness: float, y: float, rise: float = 5, seed: int = 0) -> str:
    dice = Random(seed)
    crest = [
        complex(x, y + rise * (-1) ** (i + seed) * dice.uniform(0.3, 1))
        for i, x in enumerate(range(-156, 157, 52))
    ]
    colour = fade(
        light.depth(nearness),
        light.depth(nearness * (0.6 if nearness < 0.6 else 0.92)),
        y - rise,
        y + 22,
    )
    return bank(colour, crest) + faint(line(light.horizon, 0.5, crest), 0.6)


def shadow(at: complex, half: float) -> str:
    """What a thing that stands on `at` casts on the ground."""
    depth = min(half * 0.13, 2.8) * 1j
    return faint(cut(INK, [Corner(at - half), at - depth, Corner(at + half), at + depth]), 0.3)


def ground(light: Light, seed: int = 0, far: float = -6) -> str:
    """The land under the figures' feet. It runs back to `far`, and is paler there."""
    dice = Random(seed)

    def scattered(count: int) -> list[tuple[complex, float]]:
        shares = [dice.random() for _ in range(count)]
        return [
            (
                complex(-128 + 256 * (i + dice.random()) / count, far + 2 + (10 - far) * t),
                0.35 + t * 0.65,
            )
            for i, t in enumerate(shares)
        ]

    crest = moved(points("-132,-3 -80,-1.6 -30,.8 24,-.8 76,.4 132,-3"), far * 1j)
    earth = fade(light.depth(0.5 if far > -12 else 0.3), light.depth(0.76), far, 14)
    streaks = [(p, p + 30 * size) for p, size in scattered(12)]
    stone = stamp(
        cut(light.depth(0.78), "-3,0! -2,-1.8 1,-2.2 3,0!")
        + slits(light.depth(0.36), 0.5, [(-2 - 1.4j, 1.6 - 1.7j)])
    )
    return (
        (plants.scrub(light.depth(0.34), far + 1, seed) if far < -12 else "")
        + bank(earth, crest)
        + faint(slits(light.horizon, 0.7, streaks[::2], -0.02), 0.3)
        + slits(light.depth(0.76), 0.5, streaks[1::2], -0.02)
        + "".join(place(stone, p, round(size, 1)) for p, size in scattered(7))
        + "".join(
            plants.grass(light.depth(0.8), p, round(size * 0.7, 1))
            for p, size in scattered(12)
            if abs(p.real) > 40
        )
    )


def country(light: Light, height: float, seed: int = 0) -> str:
    """Mountains, a wooded hill and the ground: the usual stage."""
    return (
        mountains(light, height, seed)
        + plants.treeline(light.depth(0.4), -12, 9, seed)
        + hills(light, 0.42, -11, 3, seed)
        + ground(light, seed)
    )


def road(colour: str, course: str, width: float) -> str:
    """A road or a river, from the horizon toward the viewer."""
    centre = sampled(points(course), 2)
    spans = [width / 2 * (0.03 + (i / (len(centre) - 1)) ** 1.7) for i in range(len(centre))]
    left = [p - span for p, span in zip(centre, spans, strict=True)]
    right = [p + span for p, span in zip(centre, spans, strict=True)]
    return cut(
        colour,
        [
            Corner(left[0]),
            *left[1:-1],
            Corner(left[-1]),
            Corner(right[-1]),
            *right[-2:0:-1],
            Corner(right[0]),
        ],
    )


def rock(
    light: Light, at: complex, size: float = 1, nearness: float = 0.8, *, flip: bool = False
) -> str:
    drawn = cut(light.depth(nearness), "-17,2! -14,-7! -9,-9! -6,-16! 4,-18! 11,-12! 13,-6! 18,2!")
    drawn += cut(
        light.depth(nearness - 0.16),
        "-6,-16! 4,-18! 11,-12! 2,-13.4! -3,-6! -4.6,-11!",
        "-14,-7! -9,-9! -11,-2!",
    )
    return place(drawn, at, size, flip=flip)


def cliff(light: Light, edge: complex, nearness: float = 0.9, *, flip: bool = False) -> str:
    """A ledge that juts to the right and ends at `edge`."""
    outline = (
        "-220,-4! -60,-1.4 -20,-1 0,0! -3,6! -12,9! -15,19! -24,23! -22,36! -33,48! -30,140! "
        "-220,140!"
    )
    cracks = [
        (-16 + 4j, -34 + 20j),
        (-36 + 4j, -48 + 30j),
        (-60 + 6j, -64 + 24j),
        (-30 + 28j, -44 + 56j),
    ]
    colour = light.depth(nearness)
    drawn = cut(colour, outline) + slits(light.depth(nearness - 0.22), 0.9, cracks, 0.14)
    return place(
        drawn + plants.grass(colour, -5, 0.5) + plants.grass(colour, -66, 0.8), edge, flip=flip
    )


def water(light: Light, y: float, seed: int = 0) -> str:
    dice = Random(seed)
    glints = [complex(dice.uniform(-135, 115), dice.uniform(y + 2, 12)) for _ in range(24)]
    sheet = box(fade(light.depth(0.14), light.depth(0.5), y, 14), -131, y, 262, FLOOR - y)
    return sheet + slits(light.sun, 0.5, [(p, p + dice.uniform(10, 30)) for p in glints], 0)


def terraces(light: Light, at: complex, crop: str, count: int = 5) -> str:
    """Fields that step down toward the viewer."""
    drawn = ""
    for i in range(count):
        crest = moved(
            points("-150,6 -70,-2 -20,3 36,-4 84,0 150,6"), at + complex(i * 9 % 22 - 8, i * 7.5)
        )
        drawn += bank(mix(crop, light.depth(0.3 + i * 0.08), 0.35 + 0.25 * (i % 2)), crest)
        drawn += cut(light.horizon, band(crest, 0.3, 1, 0.3))
    return drawn


def mesa(light: Light) -> str:
    """Nanhong's table mountain, whose top is at y = -70."""
    rock = (
        "-66,-70! 66,-70! 62,-54! 52,-48! 56,-26! 44,-14! 50,20! "
        "-54,20! -46,-10! -56,-24! -54,-46! -64,-56!"
    )
    gullies = [(complex(x, -64), complex(x * 0.8, -30 + x * 7 % 24)) for x in range(-52, 56, 15)]
    return cut(light.depth(0.72), rock) + slits(light.depth(0.45), 1.1, gullies, 0.06)


def ledge(light: Light, top: complex, half: float) -> str:
    """A flat boulder, 18 high, to stand or sit on at `top`."""
    side = (
        f"{-half},0! {half},0! {half + 3},7! {half + 1},11! {half + 7},19! "
        f"0,21 {-half - 6},19! {-half - 4},8!"
    )
    face = f"{-half},0! {6 - half},-4! {half - 7},-4! {half},0! {half - 9},3.6! {8 - half},3!"
    cracks = [(complex(x, 4), complex(x + 3, 17)) for x in (-half * 0.5, half * 0.1, half * 0.7)]
    drawn = edged(light.depth(0.7), light.ground, side) + edged(
        light.depth(0.36), light.ground, face, width=0.3
    )
    return place(shadow(20j, half + 14) + drawn + slits(light.ground, 0.6, cracks, 0.14), top)
