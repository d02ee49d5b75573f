"""The sheet itself, and all that hangs in the air above the land.

The figures stand on y = 0, and the subject lies between x = -90 and 90. The land goes on to 130 on
either side: a card with a long text has a low window, and then shows more width, never less height.
"""

from random import Random

from tools.senruo_art.curves import Corner, arc, band, moved, points, polar
from tools.senruo_art.land import magic
from tools.senruo_art.palette import INK, WHITE, Light, mix
from tools.senruo_art.svg import (
    box,
    cut,
    disc,
    discs,
    document,
    edged,
    fade,
    faint,
    line,
    place,
    slits,
    stamp,
)

WIDTH = 260
APRON = 14  # ground below the figures' feet


def picture(height: float, light: Light, *layers: str) -> str:
    air = box(fade(light.sky, light.horizon, 0, height * 0.74), 0, 0, WIDTH, height)
    return document(
        WIDTH, height, air, place("\n".join(layers), complex(WIDTH / 2, height - APRON))
    )


def sun(light: Light, at: complex, radius: float) -> str:
    return magic.glow(light.sun, at, radius * 1.7) + disc(light.sun, at, radius)


def billows(light: Light, at: complex, size: float = 1, *, flip: bool = False) -> str:
    """A tower of pale cloud, 100 tall, for dark figures to stand against."""
    crest = points(
        "-112,2 -92,-12 -72,-22 -58,-42 -36,-50 -26,-72 -6,-84 16,-78 "
        "30,-58 52,-50 64,-30 86,-20 108,0"
    )
    pale = fade(light.sun, light.horizon, -100, 10)
    heaps = (
        discs(pale, crest[::2], 17)
        + discs(pale, crest[1::2], 13)
        + cut(pale, [*crest, 108 + 30j, -112 + 30j])
    )
    curls = [arc(p + 2j, 10, -220, 110, 2) for p in crest[2:-1:2]]
    return place(heaps + line(mix(light.sky, light.sun, 0.55), 0.7, *curls), at, size, flip=flip)


def streaks(light: Light, at: complex, slope: float = -8) -> str:
    """Long clouds, drawn out by the wind."""
    rows = (
        (-40 - 36j, 84, 7),
        (46 - 24j, 76, 9),
        (-14 - 6j, 118, 15),
        (52 + 14j, 70, 8),
        (-50 + 24j, 80, 10),
    )
    wisps = "".join(
        slits(light.sun, width, [(p - half, p + half)], -0.03) for p, half, width in rows
    )
    return place(faint(wisps, 0.62), at, 1, slope)


def shafts(colour: str, source: complex, angle: float = 115, opacity: float = 0.3) -> str:
    """Light that falls from a break in the clouds or the leaves."""
    beams = [
        [
            Corner(source),
            Corner(source + polar(angle + a, 340)),
            Corner(source + polar(angle + a + wide, 340)),
        ]
        for a, wide in ((-24, 4), (-15, 8), (-3, 11), (11, 3), (18, 6))
    ]
    return faint(cut(colour, *beams), opacity)


def swash(colour: str, at: complex, angle: float = -24, size: float = 1) -> str:
    """One stroke of a broad, dry brush."""
    dice = Random(round(angle))
    hairs = [
        (complex(-dice.uniform(90, 140) + abs(y), y), complex(dice.uniform(90, 150) - abs(y), y))
        for y in range(-36, 37, 6)
    ]
    return place(slits(colour, 9, hairs, -0.06), at, size, angle)


def crescent(light: Light, at: complex, radius: float) -> str:
    shape = points(".3,-1! -.6,-.78 -1,0 -.6,.8 .3,1 .86,.6! .1,.62 -.42,.1 -.3,-.56")
    return cut(light.sun, moved(shape, at, radius))


def rays(colour: str, at: complex, count: int = 18, opacity: float = 0.45) -> str:
    """Slivers of light, long and short by turns."""
    ways = [polar(i * 180 / count + 3) for i in range(count * 2)]
    beams = [(at + way * 24, at + way * (150, 84, 116, 70)[i % 4]) for i, way in enumerate(ways)]
    return faint(slits(colour, 2.2, beams, 0), opacity)


def cloud(light: Light, at: complex, size: float = 1, *, flip: bool = False) -> str:
    """A scrolled cloud, with its tail to the right."""
    edge = mix(light.sky, light.land, 0.45)
    outline = (
        "-13,5! -19,3.6 -20,-2 -13.4,-4.4! -11,-9.6 -4.6,-9! -.6,-13 6,-11.6 8,-6! 13,-6 "
        "15.6,-1.6! "
        "24,-.8 36,-2.6! 27,2.4 16,3.4! 22,5.4! 8,6.8 -2,5!  -7,6.4"
    )
    curls = arc(1.5 - 5j, 6.2, 10, 400, 1), arc(-13.5 + 0.4j, 4.6, -90, 290, 0.8)
    drawn = edged(mix(WHITE, light.horizon, 0.3), edge, outline) + line(edge, 0.5, *curls)
    return place(stamp(drawn), at, size, flip=flip)


def mist(light: Light, at: complex, width: float) -> str:
    wisps = [
        (at + width * (p - 0.6), at + width * (p + 0.6)) for p in (0, 0.3 + 0.05j, -0.2 - 0.04j)
    ]
    return faint(slits(mix(light.sun, light.horizon, 0.4), 3.4, wisps, -0.02), 0.5)


def stars(top: float, bottom: float, seed: int = 1) -> str:
    dice = Random(seed)
    spots = [complex(dice.uniform(-130, 130), dice.uniform(top, bottom)) for _ in range(34)]
    twinkles = [(p - arm, p + arm) for p in spots[:6] for arm in (2, 2j)]
    return discs(WHITE, spots[6:], 0.45) + slits(WHITE, 0.45, twinkles, 0)


def rain(colour: str, height: float, count: int = 90) -> str:
    dice = Random(4)
    starts = [complex(dice.uniform(-130, 135), dice.uniform(-height, 0)) for _ in range(count)]
    return faint(
        slits(colour, 0.3, [(p, p + polar(104, dice.uniform(12, 24))) for p in starts], 0), 0.7
    )


def birds(colour: str, at: complex, count: int = 4, size: float = 1) -> str:
    bird = stamp(cut(colour, "0,1.2! -2.4,-1 -6,-1.4! -2.6,-2.2 0,-.4! 2,-2.8 5.6,-3.6! 2.6,-1.6"))
    flock = (0, 12 - 6j, -11 - 8j, 23 + 1j, 4 - 15j, 32 - 10j, -21 + 1j)[:count]
    return "".join(
        place(bird, at + p * size, size * (1 - 0.08 * i), i * 37 % 30 - 12)
        for i, p in enumerate(flock)
    )


def vulture(at: complex, size: float, angle: float) -> str:
    wing = (
        "2,-2! 8,-4.6 15,-5 22,-6.4! 18,-3.6! 23,-3.6! 18,-1.8! 22,-.6! 17,0! 19.6,2! 14,1.4 "
        "8,2.6 2,2.6!"
    )
    body = "0,-7! 1.4,-4.6 2.4,0 2,4 4,9! 0,10 -4,9! -2,4 -2.4,0 -1.4,-4.6"
    drawn = cut(INK, wing) + place(cut(INK, wing), 0, flip=True) + cut(INK, body)
    return place(stamp(drawn), at, size, angle)


def crane(at: complex, size: float = 1, *, flip: bool = False) -> str:
    wing = "4,-1! 2,-9 -4,-16 -14,-21! -10,-15! -14,-15! -9,-11! -12,-10! -7,-7! -9,-5! -5,0!"
    drawn = line(INK, 0.4, "-8,2 -22,5", "-8,2.6 -21,7") + place(
        edged(WHITE, INK, wing, width=0.3), 3, 0.85, 28
    )
    drawn += cut(
        INK, "5,-1.4! 12,-3 17,-4.8 19.6,-4.4! 24,-3.6! 18,-3 12,-1.2 6,2!", "-7,-1! -14,1! -8,3.4!"
    )
    drawn += edged(WHITE, INK, "8,0! 2,-2.4 -9,.6! -3,3.6 3,3", wing, width=0.25) + disc(
        "#c2382f", 18 - 4.6j, 0.8
    )
    return place(stamp(drawn), at, size, flip=flip)


def wading_crane(at: complex, size: float = 1) -> str:
    """On one leg in the shallows, 50 tall, and facing left."""
    drawn = (
        slits(WHITE, 0.7, [(-9 + 0j, 9 + 0j), (-4 + 2j, 6 + 2j)], 0)
        + line(INK, 0.6, "0,0 .6,-12 0,-22", "2,-22! 8,-15! -2,-13")
        + cut(INK, "6,-29! 15,-25 18,-16! 13,-19! 12,-15! 7,-21!")
        + cut(INK, band(points("-6,-28 -9,-35 -6.4,-43 -8.6,-48"), 4.6, 2.4, 2, 3))
        + cut(INK, "-9,-49.4! -18,-46! -9,-47!")
        + edged(WHITE, INK, "-8,-30! 0,-32 9,-28 13,-21! 2,-20.6 -6,-24", width=0.3)
        + slits(INK, 0.25, [(-3 - 27j, 9 - 23j)], 0.15)
        + slits(WHITE, 1, [(-8.4 - 48j, -6 - 43j)])
    )
    return place(drawn, at, size)
