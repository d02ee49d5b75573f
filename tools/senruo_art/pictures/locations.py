"""The ten places of the map. They are empty of people, who come as standees."""

import math
from dataclasses import replace

from tools.senruo_art.curves import band, moved, points, sampled
from tools.senruo_art.figure import cast, poses
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.land import buildings, carts, magic, motifs, plants, sky, terrain, things
from tools.senruo_art.palette import (
    DAWN,
    DAY,
    EMBER,
    FIRE,
    INK,
    MIST,
    NIGHT,
    NOON,
    OMEN,
    PAPER,
    RAIN,
    SPIRIT,
    STRAW,
    WHITE,
    hazed,
    mix,
)
from tools.senruo_art.svg import (
    cut,
    edged,
    faint,
    line,
    place,
    stamp,
)

HEIGHT = 182


def draw_woods() -> str:
    return sky.picture(
        HEIGHT,
        RAIN,
        terrain.mountains(RAIN, 90, 50, -50),
        plants.treeline(RAIN.depth(0.3), -50, 22),
        terrain.hills(RAIN, 0.3, -48, 4),
        place(plants.woods(RAIN, 0.9, 2), -28j),
        terrain.hills(RAIN, 0.66, -32, 4, 1),
        terrain.road(RAIN.horizon, "6,-34 -8,-24 14,-10 -4,16", 60),
        plants.leafy_tree(RAIN, -70 + 6j, 1.7),
        plants.leafy_tree(RAIN, 78 + 10j, 1.45, flip=True),
        plants.fern(RAIN.ground, -44 + 14j, 1.1),
        plants.fern(RAIN.ground, 52 + 16j, 1.3),
        sky.rain(WHITE, HEIGHT),
    )


def draw_dirt_road() -> str:
    course = sampled(points("-20,-71 24,-62 46,-48 14,-32 -50,-22 -134,-8"), 3)
    wagon = carts.cage_cart(-52 - 20j, 0.44)
    return sky.picture(
        HEIGHT,
        NOON,
        sky.sun(NOON, -20 - 122j, 24),
        sky.cloud(NOON, -74 - 136j, 0.9),
        terrain.mountains(NOON, 76, 51, -68),
        terrain.hills(NOON, 0.34, -70, 3),
        plants.treeline(NOON.depth(0.5), -50, 14, 3),
        terrain.hills(NOON, 0.5, -50, 4, 1),
        terrain.hills(NOON, 0.72, -18, 6),
        cut(NOON.horizon, band(course, 1, 5, 13, 22, 28, 36)),
        line(
            NOON.depth(0.3),
            0.7,
            *([p + side * (i + 2) for i, p in enumerate(course[8:])] for side in (-0.5j, 0.6j)),
        ),
        wagon,
        plants.pine(NOON, 88 + 6j, 1.5, flip=True),
        terrain.rock(NOON, -72 + 12j, 1.3),
        plants.reeds(NOON.ground, -88 + 6j, 1.3),
    )


def draw_camp_site() -> str:
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-186, -90),
        sky.sun(NIGHT, 36 - 132j, 20),
        terrain.mountains(NIGHT, 96, 52, -42),
        terrain.water(NIGHT, -44),
        plants.treeline(NIGHT.depth(0.66), -20, 26, 1),
        terrain.hills(NIGHT, 0.74, -20, 3),
        plants.pine(NIGHT, -84 - 4j, 1.55),
        buildings.tent(8 - 10j, 1.4),
        terrain.ground(NIGHT),
        magic.smoke(NIGHT.horizon, -36 - 28j, 80, 7),
        things.campfire(-36 - 1j, 0.8),
        things.log(-70 - 1j, 12, 0.5),
    )


def draw_plains() -> str:
    reeds = "".join(
        plants.reeds(DAY.depth(0.86), complex(x, 10 + x % 7), 0.9 + abs(x) / 110, WHITE)
        for x in (-110, -84, -58, 58, 88, 114)
    )
    herd = hazed(
        carts.ox(8 - 30j, 0.3)
        + carts.ox(58 - 48j, 0.18, flip=True, grazing=True)
        + figure(cast.FARMER, poses.WALK, -26 - 26j, 0.3),
        NOON.ground,
        0.6,
    )
    grasses = "".join(
        plants.grass(NOON.depth(0.62), complex(i * 73 % 190 - 95, -46 + i * 2), 0.2 + i / 50)
        for i in range(24)
    )
    return sky.picture(
        HEIGHT,
        DAY,
        sky.streaks(DAY, 30 - 88j),
        sky.cloud(DAY, -66 - 122j, 1.1, flip=True),
        sky.cloud(DAY, 66 - 130j, 0.9),
        terrain.mountains(DAY, 26, 53, -60),
        terrain.hills(NOON, 0.24, -60, 2),
        plants.leafy_tree(DAY, -48 - 46j, 0.62, 0.8),
        terrain.hills(NOON, 0.36, -48, 3, 1),
        terrain.hills(NOON, 0.5, -28, 5),
        terrain.hills(NOON, 0.68, -4, 5, 1),
        grasses,
        herd,
        reeds,
        sky.vulture(-6 - 146j, 0.8, 16),
        sky.vulture(26 - 118j, 0.45, -24),
        sky.vulture(-58 - 150j, 0.4, 30),
    )


def draw_teahouse() -> str:
    sign = buildings.flag(88 + 2j, 0.8, PAPER, things.teapot(5j, 1))
    lanterns = "".join(buildings.lantern(complex(x, -56), 0.8, 3) for x in (-58, 46))
    return sky.picture(
        HEIGHT,
        DAWN,
        terrain.mountains(DAWN, 120, 54, -24),
        sky.mist(DAWN, -50 - 120j, 60),
        terrain.hills(DAWN, 0.72, -20, 3),
        magic.smoke(WHITE, -34 - 104j, 56, 6),
        buildings.hall(-6 - 18j, 2, 2, 24),
        lanterns,
        cut(DAWN.horizon, "-20,-12! 8,-12! 14,0 34,16! -44,16! -24,0"),
        sign,
        plants.plum_tree(DAWN.ground, -92 + 10j, 1.05),
        things.table(52 - 1j, 0.5, 26),
        things.teapot(51 - 14j, 0.45),
        *(things.stool(complex(x, -1), 0.36) for x in (32, 72)),
        things.jar(-52 - 5j, 0.6),
        things.jar(-42 - 3j, 0.5),
    )


def draw_forest() -> str:
    """A stream and its plank bridge, deep in the bamboo."""
    shafts = faint(
        cut(WHITE, "10,-190! 34,-190! -30,0! -76,0!", "50,-190! 60,-190! 24,0! 2,0!"), 0.3
    )
    far = (
        plants.bamboo(
            MIST.depth(0.14 + i % 3 * 0.09),
            complex(x, -56),
            0.6 + i % 3 * 0.08,
            i * 5 % 7 - 3,
            flip=i % 2 == 1,
        )
        for i, x in enumerate(range(-120, 121, 11))
    )
    rails = (
        "-34,-34 -2,-43 30,-34",
        *(f"{x},{y} {x},{y + 11}" for x, y in ((-32, -36), (-13, -43), (9, -43), (28, -36))),
    )
    deck = edged(STRAW, INK, "-38,-23! -2,-33 34,-23! 32,-19! -2,-28 -36,-19!")
    return sky.picture(
        HEIGHT,
        MIST,
        *far,
        sky.mist(MIST, -62j, 140),
        terrain.ground(MIST, 4, -54),
        terrain.road("#cfe5e0", "18,-55 2,-46 4,-36 -4,-20 6,16", 76),
        line(WHITE, 0.6, "-12,-14 2,-14", "-4,-8 14,-8", "-18,-2 -2,-2"),
        shafts,
        line(INK, 2, *rails) + line(STRAW, 1.2, *rails) + deck,
        *(
            plants.bamboo(MIST.depth(nearness), complex(x, y), size, x / 24, flip=x > 0)
            for nearness, y, size, spots in (
                (0.6, -34, 1, (-72, -50, 48, 76)),
                (0.95, 4, 1.3, (-84, -62, 66, 88)),
            )
            for x in spots
        ),
        terrain.rock(MIST, 44 - 4j, 0.8),
        plants.fern(MIST.ground, -46 + 2j, 1.1),
        plants.drifting(MIST.land, -90j, 60 + 50j, 9, 6),
    )


def draw_forest_shrine() -> str:
    idol = hazed(figure(cast.KUYIN, replace(poses.MEDITATE, wind=0), 0, 0.42), "#b9d0ae", 0.75)
    slabs = "".join(
        edged(
            mix(buildings.STONE, PAPER, 0.4),
            MIST.depth(0.7),
            moved(points("-9,-1! 8,-1.4! 10,1.4! -10,1.6!"), at, size),
            width=0.3,
        )
        for at, size in ((6 - 22j, 1.3), (2 - 15j, 1.6), (-4 - 6j, 2), (2 + 5j, 2.4))
    )
    return sky.picture(
        HEIGHT,
        MIST,
        place(plants.woods(MIST, 1.4, 4), -34j),
        sky.shafts(WHITE, 70 - 200j, 110, 0.35),
        terrain.ground(MIST, 2, -42),
        plants.leafy_tree(MIST, -92 - 26j, 1.7, 0.74),
        buildings.shrine(8 - 28j, 1.5, idol),
        slabs,
        buildings.incense_burner(62 - 8j, 1.05),
        plants.fern(MIST.ground, -54 + 14j, 1.2),
        plants.fern(MIST.ground, 90 + 16j, 1.2),
    )


def draw_burning_woods() -> str:
    def row(nearness: float, y: float, size: float, spots: tuple[int, ...]) -> str:
        return "".join(
            plants.bare_tree(FIRE.depth(nearness), complex(x, y), size, 2 + i % 2, flip=x > 0)
            for i, x in enumerate(spots)
        )

    return sky.picture(
        HEIGHT,
        FIRE,
        motifs.fume("#7a2f2e", "-80,-160 -20,-170 40,-164 96,-156", 1.3),
        motifs.fume("#b8583c", "-96,-128 -44,-136 20,-140 76,-126", 1.1),
        magic.glow(FIRE.sun, -60j, 90),
        hazed(magic.blaze(-44, 1.7, 2), FIRE.horizon, 0.35),
        row(0.5, -42, 0.7, (-96, -52, -18, 26, 58, 100)),
        terrain.ground(FIRE, 2, -44),
        terrain.road(FIRE.horizon, "4,-44 -8,-32 12,-16 -4,16", 70),
        *(
            magic.flame(at, size)
            for at, size in ((-78 - 12j, 1.6), (-46 - 14j, 1.1), (54 - 16j, 1.2), (82 - 12j, 1.7))
        ),
        row(1, -8, 1.3, (-64, 68)),
        *(magic.flame(at, 0.6) for at in (-72 - 3j, -54 - 2j, 60 - 2j, 78 - 3j)),
        plants.drifting(EMBER, -110j, 95 + 60j, 30, 3.4),
        magic.burnt_papers("-8,-74 14,-104 -14,-132"),
    )


def draw_senruo_heartland() -> str:
    sleeper = stamp(figure(cast.GOVERNOR, replace(poses.MEDITATE, wind=0), 0))
    sleepers = hazed(
        place(sleeper, -62 - 44j, 1.15) + place(sleeper, 62 - 44j, 1.15, flip=True),
        OMEN.depth(0.4),
        0.74,
    )
    return sky.picture(
        HEIGHT,
        OMEN,
        sky.rays(OMEN.sun, -138j, 20, 0.14),
        magic.seal(-138j, 26, OMEN.sun, OMEN.depth(0.45)),
        terrain.mountains(OMEN, 70, 58, -26),
        *(terrain.ledge(OMEN, complex(x, -41), 36) for x in (-62, 62)),
        sleepers,
        terrain.hills(OMEN, 0.72, -22, 4),
        buildings.stronghold(-20j, 0.92),
        terrain.road(SPIRIT, "0,-18 8,-8 -4,16", 70),
        sky.cloud(OMEN, -66 - 16j, 1.1, flip=True),
        sky.cloud(OMEN, 66 - 14j, 1.1),
    )


def draw_nanhong_plateau() -> str:
    stair = line(
        PAPER,
        1,
        *(
            [complex(x - 3, y), complex(x + 3, y)]
            for y in range(-68, -8, 2)
            for x in [-14 + 14 * math.cos((y + 68) / 7)]
        ),
    ) + magic.sweep(WHITE, "38,-71 42,-50 40,10", 6)
    return sky.picture(
        HEIGHT,
        DAY,
        sky.billows(DAY, 6 - 56j, 1.1),
        terrain.mountains(DAY, 110, 59, 0),
        terrain.mesa(DAY),
        stair,
        buildings.city(-71j, 0.8),
        *(
            sky.cloud(DAY, at, size, flip=at.real < 0)
            for at, size in (
                (-66 - 16j, 1.3),
                (70 - 26j, 1.1),
                (-18 + 6j, 1.7),
                (46 + 6j, 1.6),
                (-76 + 10j, 1.3),
            )
        ),
        sky.crane(-64 - 146j, 0.8),
        sky.crane(58 - 152j, 0.6),
    )
