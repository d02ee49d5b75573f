"""The six skills to train, and the three that are earned."""

from dataclasses import replace

from tools.senruo_art.curves import polar
from tools.senruo_art.figure import cast, features, poses, props
from tools.senruo_art.figure.actor import Actor
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.land import magic, plants, sky, terrain, things
from tools.senruo_art.palette import (
    CRIMSON,
    DAWN,
    DAY,
    DUSK,
    EMBER,
    FROST,
    GOLD,
    INK,
    JADE,
    MIST,
    NIGHT,
    NOON,
    OMEN,
    SPIRIT,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
    Light,
    lit,
)
from tools.senruo_art.svg import (
    discs,
    edged,
    faint,
    line,
    place,
    ring,
    slits,
    stamp,
)

HEIGHT = 144


def _hall(light: Light, *layers: str) -> str:
    """All skills share one backdrop: a ring of trigrams."""
    return sky.picture(
        HEIGHT, light, magic.glow(light.sun, -64j, 48), magic.circle(light.sun, -64j, 66), *layers
    )


def draw_iron_shirt() -> str:
    braced = replace(
        poses.READY,
        hip=(0, 40),
        lean=0,
        lead=(42, -20),
        rear=(-42, 20),
        hands="fist fist",
        step=(25, 0),
        heel=(-25, 0),
    )
    shell = (
        ring(WOOD, -122j, 6, 2.4)
        + edged(
            GOLD, INK, "0,-118 26,-111 38,-80 44,-30 58,0! -58,0! -44,-30 -38,-80 -26,-111", width=1
        )
        + line(WOOD, 0.8, "-44,-22 0,-18 44,-22", "-36,-90 0,-86 36,-90")
    )
    spears = "".join(
        place(props.spear(50, 0), at, 1, angle) + magic.burst(at + polar(angle, 15), 10)
        for at, angle in ((-54 - 80j, 14), (54 - 82j, 164), (56 - 42j, 188))
    )
    return _hall(
        DAY,
        terrain.country(DAY, 40, 40),
        faint(shell, 0.7),
        spears,
        magic.shards(STEEL, -42 - 76j, 14),
        figure(cast.KAI, braced, 4j, 1.2),
    )


def draw_cloud_step() -> str:
    clouds = (
        sky.cloud(FROST, -62 - 12j, 1.1, flip=True)
        + sky.cloud(FROST, 12 - 6j, 1.4, flip=True)
        + sky.cloud(FROST, 72 - 44j, 0.9)
    )
    pose = replace(poses.LEAP, step=(22, 4), heel=(-42, 34), lean=10)
    return _hall(
        replace(FROST, sun=WHITE, sky="#8fa5cf"),
        terrain.mountains(FROST, 56, 41, 14),
        clouds,
        sky.crane(66 - 104j, 0.6),
        figure(cast.CHIO, pose, -10 - 14j, 1.02),
    )


def draw_second_wind() -> str:
    breath = (
        sky.cloud(MIST, -62 - 62j, 1.2, flip=True)
        + sky.cloud(MIST, 62 - 84j, 1.1)
        + magic.ripples(MIST.land, -54j, (50, 56), 200, 250)
        + magic.ripples(MIST.land, -54j, (50, 56), -20, 24)
    )
    fall = terrain.peak(MIST, 0.7, 92 - 8j, 84, 34, 1) + terrain.peak(
        MIST, 0.7, -96 - 8j, 100, 34, 4
    )
    return _hall(
        MIST,
        fall,
        terrain.water(MIST, -14),
        breath,
        terrain.ledge(MIST, -13j, 58),
        figure(cast.YAONONG, replace(poses.MEDITATE, wind=0.9), -19j, 1.5, grounded=False),
        plants.drifting(JADE, 56 - 50j, 30 + 26j, 7, 6),
    )


def draw_hidden_dart() -> str:
    dart = stamp(
        magic.speed(WHITE, -10, 26, 1)
        + edged(STEEL, INK, "12,0! 2,-2.4! -2,-.6! -2,.6! 2,2.4!", width=0.4)
        + edged(CRIMSON, INK, "-2,0! -8,-2.6 -14,-1! -9,0! -13,2.4! -7,2", width=0.3)
    )
    darts = "".join(
        place(dart, at, 1.5, angle)
        for at, angle in ((60 - 96j, -20), (70 - 70j, -2), (58 - 44j, 20))
    )
    return _hall(
        DUSK,
        terrain.country(DUSK, 40, 43),
        darts,
        figure(
            cast.SONGJI,
            replace(
                poses.STRIDE,
                hip=(0, 48),
                lean=12,
                lead=(86, 94),
                rear=(-50, -70),
                heel=(-26, 0),
                hands="point open",
                wind=0.8,
                mood="sly",
            ),
            -32 + 4j,
            1.08,
        ),
    )


def draw_pressure_point() -> str:
    struck = replace(poses.RECOIL, lean=-12, lead=(20, 8), rear=(-50, -20), step=(14, 0))
    nerves = line(WHITE, 0.6, "38,-68 44,-56 40,-46", "38,-68 48,-76 60,-66") + discs(
        WHITE, (44 - 56j, 40 - 46j, 48 - 76j, 60 - 66j), 1.4
    )
    return _hall(
        NOON,
        terrain.country(NOON, 40, 44),
        figure(cast.BIG_BULIU, struck, 44 + 4j, 1.14, flip=True),
        nerves,
        magic.burst(34 - 68j, 13),
        magic.ripples(WHITE, 34 - 68j, (15, 20), 110, 250),
        figure(
            cast.SAGE,
            replace(poses.LUNGE, lean=14, hands="point open", mood="calm"),
            -30 + 4j,
            1.12,
        ),
    )


def draw_serpent_needle() -> str:
    needle = (
        slits(INK, 1, [(-4 + 0j, 26 + 0j)], 0)
        + slits(CRIMSON, 1, [(-3 + 0j, -10 + 4j)])
        + slits(VIOLET, 1.1, [(25 + 1j, 25 + 7j)], 0)
    )
    return _hall(
        MIST,
        plants.grove(MIST, 8),
        terrain.ground(MIST),
        things.serpent(-28 + 4j, 1.3),
        figure(cast.KUYIN, replace(poses.PUSH, lead=(80, 100)), 14 + 5j, 1.08, lead=(needle, -4)),
        plants.fern(MIST.ground, 82 + 8j, 1.2),
    )


def draw_erase_the_seal() -> str:
    kneeling = replace(
        poses.SEATED, hip=(0, 22), lean=-4, nod=-12, lead=(14, 30), rear=(-16, -4), wind=0.6
    )
    senruo = Actor(cast.SENRUO, kneeling, 40 + 4j, 1.22, flip=True)
    brow = senruo.head - 8 - 5j
    touch = replace(poses.PUSH, hip=(3, 48), lean=10, step=(18, 0), heel=(-22, 0), mood="calm")
    kai = Actor(cast.KAI, touch, -30 + 3j, 1.16).reach(lead=brow - 5 + 3j)
    return _hall(
        DAWN,
        terrain.country(DAWN, 40, 46),
        magic.glow(WHITE, brow, 34),
        magic.sweep(SPIRIT, "34,-80 44,-92 52,-100 64,-104", 6),
        magic.broken_seal(66 - 104j, 12),
        senruo.whole(),
        magic.burst(brow, 9),
        kai.whole(),
    )


def draw_warding_bell() -> str:
    ringing = replace(
        poses.READY, hip=(0, 50), step=(15, 0), heel=(-15, 0), lead=(96, 126), mood="fierce"
    )
    lin = Actor(cast.LIN, ringing, -46 + 4j, 1.3)
    note = lin.lead_hand + 10 - 8j
    return _hall(
        NIGHT,
        terrain.mountains(NIGHT, 44, 47, -16),
        terrain.ground(NIGHT, 1, -16),
        magic.glow(EMBER, note, 44),
        magic.ripples(EMBER, note, (18, 26, 34), -36, 56),
        figure(cast.SENRUO, replace(poses.RECOIL, lean=-18), 52 + 3j, 1.12, flip=True),
        magic.broken_seal(28 - 102j, 11),
        lin.whole(lead=(place(props.HAND_BELL, 0, 1.3), -40)),
    )


def draw_turning_gaze() -> str:
    """Chio, with the Grandmaster's colour in her eyes, raises her whip for the other side."""
    eye = replace(features.CHIO.eye, iris=SPIRIT, paint=VIOLET)
    turned = replace(cast.CHIO, face=replace(features.CHIO, eye=eye))
    obeying = replace(poses.PROUD, lean=2, lead=(4, 140), rear=(-10, 6), wind=0.1, mood="calm")
    chio = Actor(turned, obeying, 34 + 90j, 1.76)
    commanding = replace(poses.OFFER, lean=6, nod=8, rear=(-14, 20), wind=0.6, mood="sly")
    mistress = Actor(cast.GRANDMASTER, commanding, -50 + 88j, 1.8).reach(lead=chio.trunk(0.72, -13))
    return _hall(
        OMEN,
        terrain.mountains(OMEN, 50, 4, 10),
        mistress.whole(),
        lit(chio.whole(lead=(props.whip("14,0 18,4 12,8 -8,6 -26,8"), -80)), "#ecdff9"),
        mistress.far_hand(),
    )
