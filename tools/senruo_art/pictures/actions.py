"""The actions of the Legend Deck."""

from dataclasses import replace
from itertools import cycle

from tools.senruo_art.curves import between, polar
from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.actor import Actor
from tools.senruo_art.figure.crowd import crowd
from tools.senruo_art.figure.draw import bust, figure
from tools.senruo_art.land import buildings, magic, motifs, plants, sky, terrain, things
from tools.senruo_art.palette import (
    DAWN,
    DAY,
    DUSK,
    EMBER,
    FIRELIGHT,
    GOLD,
    INDIGO,
    INK,
    MIST,
    MOONLIGHT,
    NIGHT,
    NOON,
    RAIN,
    WHITE,
    WOOD,
    hazed,
    lit,
)
from tools.senruo_art.svg import (
    box,
    cut,
    edged,
    fade,
    faint,
    line,
    place,
    slits,
)

HEIGHT = 144


def draw_hunt() -> str:
    sole = cut(DUSK.ground, "-5,0 -3.4,-1.1 -2,0 -3.4,1.1", "-1,0 2.6,-1.6 6,0 2.6,1.5")
    prints = "".join(
        place(sole, between(22 + 4j, 50 - 29j, t) + side * 5 * (1 - t), 1.2 - t * 0.8, -16)
        for t, side in zip((0, 0.2, 0.38, 0.54, 0.68, 0.8, 0.9), cycle((-1, 1)))
    )
    return sky.picture(
        HEIGHT,
        DUSK,
        sky.sun(DUSK, 52 - 62j, 26),
        terrain.mountains(DUSK, 50, 15),
        terrain.bank(DUSK.depth(0.5), "-132,-16 -40,-20 20,-30 60,-33 132,-26"),
        hazed(
            figure(cast.THIN_BULIU, replace(poses.RUN, glance=True, step=(24, 0)), 52 - 31j, 0.4),
            DUSK.ground,
        ),
        terrain.ground(DUSK, 3),
        prints,
        sky.vulture(30 - 108j, 0.8, 14),
        sky.vulture(70 - 116j, 0.5, -20),
        sky.vulture(-14 - 118j, 0.45, 30),
        plants.bare_tree(DUSK.ground, -88, 1.2, 3),
        figure(
            cast.YAONONG,
            replace(poses.CROUCH, lead=(40, 44)),
            -32 + 4j,
            1.35,
            rear=(props.SABRE, 186),
        ),
    )


def draw_evade() -> str:
    swing = replace(poses.LUNGE, lean=30, lead=(56, 60), rear=(-60, -30), heel=(-28, 0))
    vault = replace(poses.LEAP, glance=True, mood="glad")
    return sky.picture(
        HEIGHT,
        MIST,
        sky.shafts(WHITE, 70 - 200j, 110, 0.4),
        plants.grove(MIST, 5),
        terrain.ground(MIST, 5),
        terrain.shadow(50 + 2j, 16),
        magic.sweep(MIST.depth(0.3), "30,-6 34,-28 42,-48", 3),
        magic.sweep(WHITE, "-50,-104 -8,-92 20,-54 22,-10", 7),
        magic.burst(22 - 6j, 18),
        figure(cast.BIG_BULIU, swing, -46 + 3j, 1, lead=(props.CLUB, 46)),
        figure(cast.LIN, vault, 46 - 38j, 1.08, tilt=-10),
        magic.shards(MIST.ground, 22 - 4j, 18),
    )


def draw_rally() -> str:
    calling = replace(
        poses.CALL,
        lean=2,
        lead=(124, 158),
        rear=(-40, 34),
        hands="fist fist",
        nod=-2,
        wind=0.6,
        mood="shout",
    )
    roused = replace(poses.CALL, lead=(116, 168), rear=(-10, 20), nod=-12, mood="laugh", wind=0.3)
    answer = (
        figure(cast.PORTER, replace(roused, mood="shout"), 46 - 7j, 0.8, flip=True)
        + figure(
            cast.FARMER,
            replace(roused, lead=(10, 20), rear=(-30, -150), mood="glad"),
            72 + 3j,
            0.92,
            flip=True,
        )
        + figure(cast.WEAVER, roused, 14 + 1j, 0.9, flip=True)
        + figure(cast.CHILD, poses.CHEER, 42 + 6j, 0.94, flip=True)
    )
    return sky.picture(
        HEIGHT,
        DAWN,
        sky.streaks(DAWN, -90j, -14),
        terrain.mountains(DAWN, 60, 16, -26),
        hazed(buildings.hut(-14 - 25j, 0.8), DAWN.depth(0.3), 0.4),
        terrain.ground(DAWN, 1, -26),
        crowd(DAWN.depth(0.46), 4 - 16j, 116 - 16j, 9, 0.56, roused=True, flip=True),
        terrain.ledge(DAWN, -52 - 15j, 28),
        figure(cast.CHIO, calling, -51 - 15j, 0.94),
        answer,
    )


def draw_settle() -> str:
    raising = replace(
        poses.STRIDE, lean=2, lead=(110, 160), nod=-12, hands="fist fist", mood="glad"
    )
    carrying = replace(poses.WALK, lean=4, lead=(24, 150), hands="fist open", mood="glad")
    timber = edged("#b58a58", INK, "-46,-5! 16,-5! 16,0! -46,0!")
    porter = Actor(cast.PORTER, carrying, -52 + 5j, 1.1)
    return sky.picture(
        HEIGHT,
        DAY,
        sky.billows(DAY, -10 - 34j, 0.95),
        terrain.mountains(DAY, 66, 17, -34),
        terrain.ground(MIST, 2, -34),
        terrain.road(NOON.depth(0.16), "-8,-35 6,-22 -10,-8 -30,18", 130),
        magic.smoke(WHITE, -10 - 48j, 34),
        hazed(buildings.hut(-26 - 31j, 0.6) + buildings.hut(-84 - 28j, 0.95), DAY.horizon, 0.25),
        terrain.shadow(36 - 17j, 56),
        buildings.frame(36 - 17j, 2.7),
        figure(cast.FARMER, raising, 72 - 4j, 0.66, flip=True, lead=(props.MALLET, -50)),
        place(timber, porter.trunk(0.98, 16), 1, -3),
        porter.whole(),
        figure(
            cast.CHILD,
            replace(poses.WALK, lead=(20, 100), mood="laugh"),
            -12 + 5j,
            1.02,
            lead=(things.sheaf(12j, 1.6), 10),
        ),
    )


def draw_develop() -> str:
    scaffold = line(
        WOOD,
        0.8,
        *([complex(x, -20), complex(x, -78)] for x in (62, 73, 84)),
        *([complex(59, y), complex(87, y)] for y in (-42, -56, -70)),
        "62,-42! 73,-56! 84,-42",
        "62,-56! 73,-70! 84,-56",
        "86,-68 50,-98",
    )
    hoist = line(INK, 0.4, "52,-96 52,-84") + edged(
        buildings.STONE, INK, "48,-84! 56,-84! 56,-79! 48,-79!"
    )
    plan = edged(WHITE, INK, "-1,-12! 21,-12! 21,4! -1,4!", width=0.3) + line(
        WOOD, 1.2, "0,-14 0,6", "21,-14 21,6"
    )
    plan += hazed(buildings.wall(10.5 + 1j, 34, 0.2), INDIGO, 0.45)
    builder = replace(poses.PROUD, lead=(14, 84), rear=(-36, 30), nod=-4, mood="glad")
    return sky.picture(
        HEIGHT,
        NOON,
        sky.streaks(NOON, 10 - 98j),
        terrain.mountains(NOON, 80, 18, -22),
        terrain.ground(NOON, 0, -23),
        buildings.city(34 - 22j, 0.86),
        scaffold,
        hoist,
        terrain.road(NOON.horizon, "34,-20 44,-8 36,16", 100),
        crowd(NOON.depth(0.85), 50 - 17j, 84 - 17j, 4, 0.12, flip=True),
        bust(cast.PORTER, builder, -56 - 90j, 1.6, lead=(plan, -4), rear=(props.MALLET, 100)),
    )


def draw_hide() -> str:
    bricks = [
        (complex(-128 + i * 37 % 100, -104 + i * 4), complex(-114 + i * 37 % 100, -104 + i * 4))
        for i in range(26)
    ]
    corner = (
        box(fade(NIGHT.depth(0.8), NIGHT.depth(0.55), -120, 0), -131, -150, 124, 170)
        + slits(NIGHT.ground, 0.4, bricks, 0)
        + box(NIGHT.ground, -12, -150, 7, 170)
        + buildings.roof(-72 - 120j, 76, NIGHT.ground, 30)
    )
    pressed = replace(
        poses.STAND, lean=-3, glance=True, hands="open point", wind=0.05, mood="fierce"
    )
    chio = Actor(cast.CHIO, pressed, -28 + 52j, 1.54, flip=True)
    lin = Actor(cast.LIN, replace(poses.STAND, nod=-6, wind=0.1, mood="afraid"), -66 + 62j, 1.6)
    lin = lin.reach(rear=lin.head + 1 + 19j)
    chio = chio.reach(lead=lin.trunk(0.9, 4), rear=chio.trunk(0.8, -2))
    searching = replace(poses.STRIDE, lean=8, lead=(44, 100))
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-146, -80),
        sky.crescent(NIGHT, 62 - 110j, 10),
        hazed(
            buildings.hall(14 - 26j, 1.2, 2) + buildings.hall(82 - 26j, 1.3, 2),
            NIGHT.depth(0.5),
            0.6,
        ),
        terrain.ground(NIGHT, 0, -24),
        faint(cut(EMBER, "24,-8! 60,-14 100,-8! 60,-1"), 0.25),
        figure(cast.SENRUO, searching, 30 - 7j, 0.8, lead=(props.HAND_LANTERN, -8)),
        corner,
        lit(chio.whole() + lin.whole(), MOONLIGHT),
    )


def draw_rest() -> str:
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-146, -50, 3),
        sky.crescent(NIGHT, 46 - 100j, 16),
        terrain.country(NIGHT, 62, 19),
        plants.pine(NIGHT, -74, 1.3),
        lit(things.sack(-62 + 4j, 1.6, -8), FIRELIGHT),
        things.campfire(72 + 4j, 0.9),
        lit(
            figure(cast.CHIO, replace(poses.RECLINE, lean=-32, rear=(4, 90)), -34 + 4j, 1.3),
            FIRELIGHT,
        ),
    )


def draw_harvest() -> str:
    grain = "".join(
        plants.reeds(WOOD, complex(x, -2), 0.9 + x * 7 % 4 / 10, GOLD) for x in range(-122, 130, 13)
    )
    carry = replace(
        poses.WALK, lead=(20, 130), rear=(16, 90), lean=-2, hands="fist fist", mood="glad"
    )
    return sky.picture(
        HEIGHT,
        NOON,
        sky.cloud(NOON, -40 - 112j),
        sky.birds(NOON.land, 20 - 108j, 5),
        terrain.mountains(NOON, 60, 20, -52),
        buildings.hut(-66 - 54j, 0.6),
        terrain.terraces(NOON, -56j, GOLD, 7),
        grain,
        terrain.ground(NOON),
        figure(
            cast.FARMER,
            replace(poses.STOOP, lean=44, lead=(40, 40), rear=(20, 60), step=(16, 0), hip=(-6, 46)),
            -52 + 5j,
            1.05,
            rear=(props.SICKLE, 0),
        ),
        things.sheaf(8 + 8j, 1.4, -6),
        things.sheaf(-84 + 6j, 1.3, 6),
        figure(cast.WEAVER, carry, 54 + 5j, 1.08, flip=True, rear=(things.sheaf(16j, 1.5), 20)),
    )


def draw_festival() -> str:
    string = line(INK, 0.5, "-130,-138 -60,-117 0,-108 60,-117 130,-138") + "".join(
        buildings.lantern(complex(x, -108 - abs(x) ** 1.5 / 50), 1, 2) for x in range(-84, 85, 28)
    )
    fireworks = "".join(
        slits(colour, 0.7, [(at + polar(a, 5), at + polar(a, 19)) for a in range(0, 360, 18)], 0.08)
        for at, colour in ((-52 - 128j, EMBER), (22 - 130j, WHITE), (72 - 86j, EMBER))
    )
    dancers = (
        figure(cast.CHIO, poses.DANCE, -44 + 4j, 0.82)
        + figure(cast.LIN, poses.CHEER, 4 + 4j, 0.86)
        + figure(cast.KAI, replace(poses.DANCE, lead=(96, 150)), 50 + 4j, 0.8, flip=True)
    )
    return sky.picture(
        HEIGHT,
        replace(NIGHT, sky="#332c5c", horizon="#e9a27c"),
        fireworks,
        hazed(buildings.city(-6j, 1.3), "#8a6a86", 0.66),
        crowd(DUSK.depth(0.6), -96, 96, 13, 0.4, roused=True),
        terrain.ground(DUSK),
        string,
        dancers,
    )


def draw_befriend() -> str:
    return sky.picture(
        HEIGHT,
        DAWN,
        sky.billows(DAWN, -14j, 1.1),
        terrain.mountains(DAWN, 62, 21, -30),
        terrain.hills(DAWN, 0.24, -34, 2),
        hazed(buildings.hut(-12 - 30j, 0.5) + buildings.hut(8 - 28j, 0.6), DAWN.depth(0.2), 0.5),
        terrain.ground(DAWN, 4, -22),
        plants.plum_tree(DAWN.ground, -88, 1.3),
        figure(
            cast.CHIO,
            replace(poses.OFFER, lean=10, mood="glad"),
            -46 + 4j,
            1.08,
            lead=(props.BOWL, 0),
        ),
        figure(
            cast.FARMER,
            replace(poses.OFFER, lean=12, mood="glad", rear=(20, 76)),
            36 + 4j,
            1.06,
            flip=True,
        ),
        figure(
            cast.CHILD, replace(poses.TALK, lead=(110, 160), mood="glad"), 72 + 5j, 1, flip=True
        ),
    )


def draw_rise_up() -> str:
    brave = replace(
        poses.CALL, lean=0, lead=(30, 120), rear=(-30, 40), hands="fist fist", nod=-6, mood="shout"
    )
    leaders = (
        bust(
            cast.FARMER,
            replace(brave, mood="fierce", lead=(4, 150)),
            -66 - 60j,
            1.3,
            lead=(props.HOE, -92),
        )
        + bust(cast.PORTER, replace(brave, lead=(14, 140)), 56 - 60j, 1.3, lead=(props.FORK, -86))
        + bust(
            cast.WEAVER,
            replace(brave, lead=(40, 126)),
            -14 - 58j,
            1.55,
            lead=(place(buildings.banner(INDIGO), 0, 0.86), -92),
        )
    )
    return sky.picture(
        HEIGHT,
        DUSK,
        sky.billows(DUSK, -10j, 1.15),
        crowd(DUSK.depth(0.3), -124 + 4j, 124 + 4j, 18, 0.58, roused=True),
        crowd(DUSK.depth(0.62), -120 + 32j, 120 + 32j, 11, 0.84, roused=True),
        leaders,
    )


def draw_hearsay() -> str:
    shocked = replace(poses.STAND, lean=-6, nod=-4, lead=(6, 20), mood="afraid")
    weaver = Actor(cast.WEAVER, shocked, 2 + 70j, 1.86)
    weaver = weaver.reach(rear=weaver.trunk(0.8, 1))
    whisper = replace(
        poses.OFFER,
        lean=22,
        hunch=3,
        nod=-8,
        lead=(24, 176),
        rear=(-30, 20),
        hands="open fist",
        mood="sly",
    )
    pointing = replace(poses.POINT, lead=(96, 116), wind=0.2)
    village = hazed(buildings.hut(70 - 23j, 2.5), RAIN.horizon, 0.35)
    return sky.picture(
        HEIGHT,
        RAIN,
        terrain.mountains(RAIN, 66, 22, -28),
        terrain.ground(RAIN, 0, -28),
        village,
        figure(cast.PORTER, pointing, 44 - 14j, 0.46),
        figure(cast.FARMER, replace(poses.TALK, mood="fierce"), 76 - 13j, 0.48, flip=True),
        sky.birds(RAIN.ground, 50 - 108j, 5),
        weaver.whole(),
        figure(cast.THIN_BULIU, whisper, -68 + 70j, 1.7),
    )


def draw_assist() -> str:
    """Kai's staff stops the blade that was meant for Chio."""
    down = replace(
        poses.SIT, lean=-20, nod=-10, lead=(20, 120), rear=(-40, -44), wind=0.1, mood="afraid"
    )
    blocking = replace(
        poses.LUNGE,
        hip=(4, 42),
        lean=14,
        lead=(44, 110),
        rear=(10, 70),
        hands="fist fist",
        mood="shout",
    )
    kai = Actor(cast.KAI, blocking, -32 - 5j, 1.04)
    cutting = replace(
        poses.LUNGE,
        hip=(4, 44),
        lean=10,
        step=(22, 0),
        heel=(-24, 0),
        lead=(84, 150),
        rear=(-20, 10),
    )
    return sky.picture(
        HEIGHT,
        DAY,
        motifs.focus(DAY.sun, 24 - 96j),
        terrain.mountains(DAY, 56, 23, -18),
        terrain.ground(DAY, 3, -18),
        magic.burst(17 - 94j, 15),
        figure(cast.SENRUO, cutting, 72 - 3j, 1, flip=True, lead=(props.BLADE, -24)),
        kai.whole(lead=(props.pole(40, 40), -86)),
        figure(cast.CHIO, down, -52 + 7j, 1.02),
    )
