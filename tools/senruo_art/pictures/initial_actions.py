"""The six actions that each player starts with."""

from dataclasses import replace

from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.land import buildings, magic, plants, sky, terrain, things
from tools.senruo_art.palette import (
    DAWN,
    DAY,
    DUSK,
    INK,
    NIGHT,
    OMEN,
    SPIRIT,
    STRAW,
    WHITE,
)
from tools.senruo_art.svg import (
    box,
    discs,
    edged,
    line,
)

HEIGHT = 144


def draw_attack() -> str:
    foe = figure(cast.SENRUO, poses.RECOIL, 52 + 2j, 1.05, flip=True, rear=(props.BLADE, -130))
    return sky.picture(
        HEIGHT,
        DUSK,
        sky.rays(DUSK.sun, 30 - 72j),
        terrain.country(DUSK, 44, 2),
        magic.speed(WHITE, -52 - 70j, 36),
        foe,
        magic.burst(38 - 72j, 24),
        figure(cast.CHIO, poses.FLYING_KICK, -30 - 10j, 1.04),
    )


def draw_move() -> str:
    party = (
        figure(
            cast.KAI,
            replace(poses.STRIDE, lead=(14, 110)),
            -66 + 3j,
            0.94,
            lead=(props.pole(62, 30), -88),
        )
        + figure(cast.LIN, replace(poses.WALK, mood="laugh"), -20 + 3j, 0.9)
        + figure(
            cast.CHIO,
            replace(poses.STRIDE, lead=(96, 104), hands="point open", wind=0.9, mood="glad"),
            24 + 3j,
            1,
        )
    )
    return sky.picture(
        HEIGHT,
        DAWN,
        sky.streaks(DAWN, 62 - 78j),
        sky.cloud(DAWN, -40 - 112j),
        terrain.mountains(DAWN, 84, 3, -28),
        terrain.hills(DAWN, 0.42, -40, 5, 1),
        terrain.road(DAWN.horizon, "74,-41 56,-32 76,-20 30,2", 90),
        buildings.hall(72 - 40j, 0.26, 3, 14),
        terrain.ground(DAWN),
        party,
        sky.birds(DAWN.land, 40 - 108j),
    )


def draw_explore() -> str:
    lookout = replace(
        poses.PROUD, lead=(112, 226), step=(22, 9), hip=(0, 51), hands="open fist", wind=1
    )
    return sky.picture(
        HEIGHT,
        DAY,
        sky.billows(DAY, 40 - 14j, 1.1),
        terrain.mountains(DAY, 96, 11, 0),
        terrain.peak(DAY, 0.6, 52 + 16j, 76, 30, 3),
        buildings.hall(52 - 58j, 0.32, 4, 14),
        sky.cloud(DAY, 26 - 6j, 1.2),
        sky.cloud(DAY, 76 - 24j, 0.9),
        sky.crane(14 - 104j, 0.8),
        terrain.cliff(DAY, -6 - 18j),
        terrain.rock(DAY, -20 - 18j, 0.55, 0.9),
        figure(cast.CHIO, lookout, -44 - 18j, 0.94),
    )


def draw_train() -> str:
    posts = "".join(
        box(DAWN.ground, x - 5, -tall, 10, 40)
        + line(DAWN.land, 0.6, [complex(x - 5, 3 - tall), complex(x + 5, 3 - tall)])
        for x, tall in ((-34, 12), (38, 20), (-74, 2), (4, 3), (76, 8))
    )
    return sky.picture(
        HEIGHT,
        DAWN,
        sky.sun(DAWN, -64j, 48),
        terrain.mountains(DAWN, 66, 12),
        terrain.water(DAWN, -14),
        plants.willow(DAWN, -100 + 4j, 1.35),
        posts,
        figure(cast.KAI, replace(poses.CRANE, rear=(-96, -124)), -35 - 12j, 0.98, grounded=False),
        figure(
            cast.LIN, replace(poses.CRANE, lean=-10, mood="glad"), 37 - 20j, 0.98, grounded=False
        ),
    )


def draw_intervene() -> str:
    barrier = magic.ripples(WHITE, -30 - 62j, (34, 41, 48), -62, 62)
    return sky.picture(
        HEIGHT,
        OMEN,
        sky.swash(OMEN.sun, -30 - 66j),
        terrain.country(OMEN, 52, 13),
        figure(
            cast.SONGJI,
            replace(poses.RECOIL, lean=-12, rear=(-20, 20), wind=0.3),
            58 + 2j,
            0.88,
            flip=True,
        ),
        magic.flame(20 - 70j, 1.2, 60),
        magic.flame(20 - 54j, 1, 124),
        magic.seal(24 - 62j, 12),
        barrier,
        magic.shards(SPIRIT, 24 - 62j, 26),
        figure(cast.LIN, replace(poses.STAND, lead=(30, 150), mood="sad"), -74 + 3j, 0.9),
        figure(
            cast.KAI,
            replace(poses.PUSH, heel=(-22, 0), hip=(3, 44), rear=(-30, 60)),
            -38 + 3j,
            1.04,
        ),
    )


def draw_strategize() -> str:
    squares = line(
        INK,
        0.4,
        *([complex(x * 0.8, -40), complex(x, -24)] for x in range(-24, 25, 8)),
        *(
            [complex(-24 + i * 1.2, -24 - 4 * i), complex(24 - i * 1.2, -24 - 4 * i)]
            for i in range(5)
        ),
    )
    board = (
        things.table(2j, 1.15)
        + edged(STRAW, INK, "-27,-22! -21,-42! 21,-42! 27,-22!")
        + squares
        + discs(INK, (-7 - 28j, 7 - 32j, -14 - 36j, 15 - 28j), 2)
        + discs(WHITE, (-32j, 7 - 36j, -15 - 28j, -28j), 2)
    )
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-146, -60),
        sky.sun(NIGHT, -84j, 30),
        terrain.country(NIGHT, 70, 14),
        plants.pine(NIGHT, 92, 1.3, flip=True),
        buildings.lantern(44 - 112j, 1, 8),
        board,
        figure(
            cast.CHIO,
            replace(poses.SEATED, lean=16, lead=(58, 80), hands="point open", nod=14),
            -56 + 4j,
            1.3,
        ),
        figure(
            cast.KAI,
            replace(poses.SIT, lead=(56, 190), hands="fist open", lean=12),
            66 + 4j,
            1.24,
            flip=True,
        ),
    )
