"""The story's first chapter."""

from dataclasses import replace

from tools.senruo_art.curves import between
from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.actor import Actor
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.figure.skeleton import Pose
from tools.senruo_art.land import buildings, carts, magic, motifs, plants, sky, terrain, things
from tools.senruo_art.palette import (
    DAWN,
    DAY,
    DUSK,
    EMBER,
    FIRE,
    FIRELIGHT,
    FLAME,
    FROST,
    INK,
    MIST,
    MOONLIGHT,
    NIGHT,
    NOON,
    RAIN,
    STRAW,
    WHITE,
    hazed,
    lit,
)
from tools.senruo_art.svg import (
    line,
    place,
    ring,
)

HEIGHT = 144


def draw_1_1() -> str:
    reach = replace(poses.STRIDE, lead=(72, 92), hands="open open", wind=0.3, mood="sad")
    leaving = replace(poses.WALK, lean=0, step=(11, 0), heel=(-12, 1), wind=0.6)
    return sky.picture(
        HEIGHT,
        RAIN,
        place(plants.woods(RAIN, 1.2, 1), -20j),
        terrain.ground(RAIN, 0, -26),
        terrain.road(RAIN.depth(0.16), "74,-27 54,-16 -4,-4 -60,18", 150),
        magic.glow(WHITE, 50 - 58j, 48),
        figure(cast.VEILED_WOMAN, leaving, 50 - 13j, 0.84),
        plants.leafy_tree(RAIN, -104 + 4j, 1.6),
        lit(figure(cast.KAI, reach, -44 + 5j, 1.14), MOONLIGHT),
        plants.fern(RAIN.ground, 80 + 12j, 1.3),
        sky.rain(WHITE, HEIGHT),
    )


def draw_1_2() -> str:
    """Chio bars the road against the Brothers. Kai, at the cage, turns to look."""
    captive = figure(replace(cast.KUYIN, behind=()), poses.HUDDLE, carts.BED * 1j - 20, 0.95)
    angry = replace(poses.STRIDE, lead=(70, 160), rear=(-10, 50), mood="shout", wind=0.2)
    cowed = replace(poses.STAND, lean=-6, lead=(4, 20), rear=(10, 150), wind=0, mood="afraid")
    halt = replace(poses.PUSH, hip=(0, 48), lean=3, step=(17, 0), heel=(-17, 0), mood="shout")
    chio = Actor(
        cast.CHIO, replace(halt, wind=0.3, lead=(40, 100), rear=(-112, -170)), -66 + 6j, 0.92
    )
    lash = props.whip("20,6 28,30 24,56 20,78 26,96 33,90")
    return sky.picture(
        HEIGHT,
        NOON,
        sky.streaks(NOON, 30 - 96j),
        terrain.mountains(NOON, 60, 61, -44),
        terrain.ground(NOON, 1, -46),
        terrain.bank(NOON.depth(0.14), "-132,-26 -40,-32 40,-36 132,-38"),
        carts.cage(78 - 16j, 0.74, captive, flip=True),
        figure(cast.KAI, replace(poses.STAND, mood="afraid", wind=0), 50 - 11j, 0.76, flip=True),
        figure(cast.THIN_BULIU, cowed, 21 + 3j, 0.84, flip=True),
        figure(cast.BIG_BULIU, angry, -4 + 7j, 0.88, flip=True, lead=(props.CLUB, -112)),
        chio.whole(rear=(lash, -84)),
    )


def draw_1_3() -> str:
    freed = "".join(
        hazed(figure(look, poses.TRUDGE, at, size), DUSK.depth(0.6), haze)
        for look, at, size, haze in (
            (cast.PORTER, 76 - 29j, 0.26, 0.9),
            (cast.WEAVER, 60 - 23j, 0.4, 0.7),
            (cast.FARMER, 74 - 15j, 0.56, 0.5),
        )
    )
    listener = replace(poses.STAND, lean=10, nod=-10, lead=(-6, -20), rear=(-16, -10))
    watching = replace(poses.PROUD, lead=(14, 30), rear=(-26, 24), mood="sad", wind=0.15)
    asking = replace(poses.TALK, lead=(8, 70), rear=(-10, 10))
    return sky.picture(
        HEIGHT,
        DUSK,
        sky.sun(DUSK, 58 - 58j, 24),
        sky.cloud(DUSK, 52 - 108j, 0.9),
        terrain.mountains(DUSK, 36, 62, -36),
        terrain.ground(DUSK, 2, -38),
        terrain.road(DUSK.depth(0.1), "84,-39 66,-27 62,-14 -10,18", 190),
        freed,
        figure(cast.KAI, asking, -38 + 1j, 1.06),
        figure(cast.CHIO, watching, 24 + 4j, 1.1),
        figure(cast.LIN, listener, -70 + 5j, 1.1),
        things.chain("50,5 60,2 72,5", 1) + ring(INK, 76 + 4j, 3, 1.1),
    )


def draw_1_4() -> str:
    light = replace(NIGHT, horizon="#e9b48c")
    blast = (
        magic.glow(EMBER, 62 - 44j, 80)
        + motifs.fume("#4d4668", "64,-112 80,-92 66,-78", 0.6)
        + motifs.fume("#c9704a", "68,-60", 0.5)
        + magic.flame(58 - 34j, 0.6, -24)
        + magic.flame(78 - 34j, 0.7, 20)
        + magic.flame(68 - 34j, 0.9)
    )
    joking = replace(poses.BENCH, hip=(0, 25), lean=-4, step=(20, 0), heel=(14, 0), mood="laugh")
    kai = Actor(cast.KAI, replace(joking, hands="fist point"), -72 + 2j, 1.04)
    kai = kai.reach(lead=-52 - 36j, rear=kai.trunk(0.55, 3))
    startled = replace(poses.STAND, lean=-4, nod=-16, lead=(96, 146), wind=0.4, mood="afraid")
    lin = replace(poses.POINT, lead=(104, 116), nod=-10, mood="afraid")
    people = (
        kai.whole()
        + figure(cast.CHIO, startled, 14 + 2j, 1.02)
        + figure(cast.LIN, lin, 46 + 4j, 1.02)
    )
    return sky.picture(
        HEIGHT,
        light,
        sky.stars(-130, -80),
        blast,
        terrain.hills(NIGHT, 0.6, -36, 5, 1),
        plants.treeline(NIGHT.depth(0.74), -24, 30, 2),
        terrain.ground(NIGHT, 1, -24),
        things.log(-80 + 1j, 18, 1),
        things.campfire(-20 + 1j, 1.05),
        lit(people, FIRELIGHT),
        magic.burnt_papers("44,-110 -14,-116 -52,-104 -76,-112 -34,-80"),
        plants.drifting(EMBER, -96j, 90 + 30j, 18, 3),
    )


def draw_1_5() -> str:
    """Chio's whip holds the monster's arm, and Kai goes in under it."""
    light = replace(FIRE, sky="#c9683f", horizon="#fbdda0")
    rearing = Pose((-4, 42), 14, (110, 140), (-50, 20), (22, 0), (-24, 0), nod=-4, hunch=4)
    monster = Actor(cast.SUMMONS, rearing, 56 - 3j, 0.88, flip=True)
    hauling = replace(
        poses.READY,
        lean=-16,
        lead=(96, 110),
        rear=(40, 110),
        hands="fist fist",
        wind=0.4,
        mood="shout",
    )
    chio = Actor(cast.CHIO, hauling, -62 - 24j, 0.7)
    wrist = monster.spot(monster.bones.lead_arm.tip)
    whip = line(INK, 1.1, [chio.lead_hand, between(chio.lead_hand, wrist) + 1j, wrist])
    turns = line(STRAW, 1, *([wrist + p - 3 + 3j, wrist + p + 3 - 3j] for p in (1 + 1j, 3 + 3j)))
    prey = replace(poses.RECLINE, lean=-50, step=(24, 0), heel=(36, 0), mood="pained")
    thrust = replace(
        poses.LUNGE, lead=(60, 100), rear=(-10, 80), heel=(-26, 0), hands="fist fist", mood="shout"
    )
    return sky.picture(
        HEIGHT,
        light,
        *(plants.bare_tree(FIRE.depth(0.3), complex(x, -18), 1.2, x) for x in (-70, -10)),
        hazed(magic.blaze(-16, 1.3, 5), light.horizon, 0.45),
        magic.glow(WHITE, 40 - 70j, 70),
        terrain.ground(FIRE, 0, -18),
        terrain.ledge(FIRE, -64 - 24j, 26),
        whip,
        monster.whole(),
        turns,
        chio.whole(),
        figure(cast.KAI, thrust, -10 + 1j, 0.76, lead=(props.pole(34, 30), -16)),
        figure(replace(cast.YAONONG, behind=()), prey, -64 + 7j, 0.76),
        plants.drifting(FLAME, 30 - 110j, 60 + 20j, 14, 4),
    )


def draw_1_6() -> str:
    leaving = replace(
        poses.TRUDGE, lean=6, nod=2, hunch=1, glance=True, lead=(14, 30), wind=0.1, mood="calm"
    )
    yao = Actor(cast.YAONONG, leaving, 34 + 62j, 1.66)
    yao = yao.reach(rear=yao.trunk(0.45, 1))
    pressing = replace(
        poses.STRIDE, lean=8, rear=(-40, 34), hands="open fist", wind=0.4, mood="fierce"
    )
    chio = Actor(cast.CHIO, pressing, -48 + 62j, 1.66).reach(lead=yao.trunk(0.72, -13))
    return sky.picture(
        HEIGHT,
        FROST,
        sky.billows(replace(FROST, sun=WHITE), 10 - 30j, 1),
        terrain.mountains(FROST, 64, 65, -28),
        plants.treeline(FROST.depth(0.45), -28, 16, 1),
        terrain.ground(FROST, 0, -28),
        terrain.road(FROST.horizon, "92,-29 72,-20 80,-6 50,18", 70),
        buildings.tent(-84 - 16j, 0.9),
        chio.whole(),
        yao.whole(),
        chio.far_hand(),
    )


def draw_1_7() -> str:
    fainted = replace(
        poses.RECLINE,
        lean=-44,
        nod=-6,
        lead=(30, 70),
        rear=(20, 84),
        step=(38, 0),
        heel=(46, 0),
        wind=0,
    )
    chio = Actor(cast.CHIO, fainted, -22 + 4j, 1.26)
    holding = replace(poses.SEATED, hip=(0, 20), lean=12, nod=20, mood="sad")
    kai = Actor(cast.KAI, holding, -72 - 1j, 1.26)
    kai = kai.reach(lead=chio.trunk(0.8, 4), rear=chio.trunk(0.72, -12))
    lin = Actor(
        cast.LIN,
        replace(poses.STAND, nod=10, hunch=2, hands="fist fist", wind=0.2, mood="weeping"),
        70 + 4j,
        1.26,
        flip=True,
    )
    lin = lin.reach(lead=lin.head - 9 + 11j, rear=lin.head + 2 + 15j)
    return sky.picture(
        HEIGHT,
        DAWN,
        sky.sun(DAWN, -6 - 66j, 20),
        sky.streaks(DAWN, 10 - 92j, -4),
        terrain.mountains(DAWN, 44, 66, -24),
        terrain.ground(DAWN, 3, -24),
        hazed(buildings.tent(12 - 20j, 1.1), DAWN.depth(0.3), 0.3),
        lin.whole(),
        kai.body(),
        chio.whole(),
        kai.near_arm(),
    )


def draw_1_8() -> str:
    bed = carts.BED * 1j
    asleep = things.sheaf(bed - 4 - 6j, 1.5, -72) + things.sheaf(bed - 8 - 10j, 1.4, -50)
    asleep += figure(cast.CHIO, replace(poses.RECLINE, lean=-50), bed - 8, 0.95, grounded=False)
    cart, size = -10 + 3j, 0.84
    pulling = replace(poses.HAUL, lean=18, glance=True, mood="glad", wind=0.2)
    kai = Actor(cast.KAI, pulling, 56 + 4j, 0.92)
    grip = cart + carts.HANDLE * size
    kai = kai.reach(lead=grip + 8 - 6j, rear=grip - 3j)
    climbing = replace(poses.STRIDE, lean=10, nod=-10, hands="open open", mood="glad")
    lin = Actor(cast.LIN, climbing, -66 + 5j, 0.94).reach(lead=cart + (bed - 46) * size - 3j)
    return sky.picture(
        HEIGHT,
        DAY,
        sky.billows(DAY, -20 - 24j, 1.05),
        terrain.mountains(DAY, 70, 67, -24),
        hazed(buildings.city(34 - 28j, 0.3), DAY.horizon, 0.4),
        terrain.ground(MIST, 0, -27),
        terrain.bank(NOON.depth(0.24), "-132,-6 0,-8 132,-12"),
        kai.body(),
        carts.hand_cart(cart, size, asleep),
        kai.near_arm(),
        lin.whole(),
    )
