"""The six actions that each player starts with."""

from dataclasses import replace

from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.actor import Actor
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.land import buildings, magic, plants, sky, terrain, things
from tools.senruo_art.palette import (
    DAWN,
    DAY,
    DUSK,
    INK,
    NIGHT,
    OMEN,
    STRAW,
    VIOLET,
    WHITE,
    hazed,
)
from tools.senruo_art.svg import (
    box,
    discs,
    edged,
    line,
    slits,
)

HEIGHT = 144


def draw_attack() -> str:
    foe = figure(
        cast.SENRUO,
        replace(poses.RECOIL, rear=(-24, 0)),
        52 + 2j,
        1.05,
        flip=True,
        rear=(props.BLADE, 70),
    )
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
        hazed(buildings.city(74 - 40j, 0.22), DAWN.depth(0.3), 0.55),
        terrain.ground(DAWN),
        party,
        sky.birds(DAWN.land, 40 - 108j),
    )


def draw_explore() -> str:
    lookout = replace(
        poses.PROUD, lead=(112, 226), step=(22, 12), hip=(0, 51), hands="open fist", wind=0.8
    )
    crag = terrain.bank(
        DAY.depth(0.44), "8,30 22,-14 30,-22! 34,-48! 42,-54! 68,-54! 76,-44! 80,-20! 104,30"
    )
    gullies = slits(
        DAY.depth(0.3), 1.2, [(complex(x, -50), complex(x * 1.2 - 12, -14)) for x in (42, 54, 68)]
    )
    return sky.picture(
        HEIGHT,
        DAY,
        sky.billows(DAY, 40 - 14j, 1.1),
        terrain.mountains(DAY, 96, 11, 0),
        crag + gullies,
        *(plants.fir(DAY.depth(0.6), complex(x, -53), 1) for x in (43, 68)),
        hazed(buildings.hall(55 - 54j, 0.36, 4, 14), DAY.horizon, 0.2),
        sky.cloud(DAY, 26 - 2j, 1.4),
        sky.cloud(DAY, 72 - 8j, 1.3),
        sky.crane(14 - 104j, 0.7),
        terrain.rock(DAY, -21 - 13j, 0.66, 0.9),
        terrain.cliff(DAY, -2 - 12j),
        figure(cast.CHIO, lookout, -44 - 13j, 0.98),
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
    """Kai steps before Lin, and Songji's spell breaks on his palm."""
    halting = replace(
        poses.PUSH, step=(22, 0), heel=(-20, 0), hip=(3, 46), rear=(-30, 60), wind=0.5
    )
    kai = Actor(cast.KAI, halting, -36 + 4j, 1.02)
    clash = kai.lead_hand + 12 - 3j
    casting = replace(
        poses.CONJURE, lean=-6, lead=(40, 110), rear=(-16, 10), wind=0.2, mood="afraid"
    )
    return sky.picture(
        HEIGHT,
        OMEN,
        sky.swash(OMEN.sun, -10 - 66j),
        terrain.country(OMEN, 52, 13),
        figure(cast.SONGJI, casting, 70 + 3j, 1.02, flip=True),
        magic.broken_seal(clash + 5, 12),
        magic.ripples(VIOLET, clash - 30, (25, 29), -50, 50),
        figure(cast.LIN, replace(poses.STAND, lead=(30, 150), mood="afraid"), -74 - 1j, 1),
        kai.whole(),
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
            replace(poses.SEATED, lean=16, lead=(50, 96), hands="point open", nod=14),
            -62 + 4j,
            1.3,
        ),
        figure(
            cast.KAI,
            replace(poses.SEATED, lean=12, lead=(30, 186), nod=10, hands="fist open"),
            62 + 4j,
            1.24,
            flip=True,
        ),
    )
