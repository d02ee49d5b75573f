"""The story's second chapter."""

from dataclasses import replace

from tools.senruo_art.curves import limb
from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.actor import Actor
from tools.senruo_art.figure.body import HANDS
from tools.senruo_art.figure.draw import bust, figure
from tools.senruo_art.figure.features import SCAR
from tools.senruo_art.land import buildings, magic, motifs, plants, rooms, sky, terrain, things
from tools.senruo_art.palette import (
    DAY,
    DUSK,
    FIRELIGHT,
    INK,
    LAMP,
    MIST,
    MOONLIGHT,
    NIGHT,
    NOON,
    SPIRIT,
    STRAW,
    VIOLET,
    WHITE,
    WOOD,
    Light,
    hazed,
    lit,
)
from tools.senruo_art.svg import (
    box,
    clipped,
    cut,
    disc,
    edged,
    fade,
    faint,
    line,
    place,
    slits,
)

HEIGHT = 144
POISON = "#8a5fb0"


def _view(hour: Light, window: complex) -> str:
    """What a window at that place shows."""
    air = box(
        fade(hour.sky, hour.horizon, window.imag - 40, window.imag + 30), -131, -150, 262, 150
    )
    moon = sky.crescent(hour, window + 12 - 14j, 8) if hour is NIGHT else ""
    return air + moon + place(terrain.mountains(hour, 70, 2), window + 40j, 0.6)


def _tearoom(hour: Light, window: complex, *layers: str) -> str:
    """The teahouse, with the given hour outside its window and on its walls."""
    light = replace(LAMP, horizon="#d9a06e", land="#7a4a3c") if hour is NIGHT else LAMP
    opening = rooms.moon_window(light, _view(hour, window), window, 30)
    return sky.picture(HEIGHT, light, rooms.room(light), opening, *layers)


def _counter(top: float) -> str:
    """A table so near that it fills the foot of the picture."""
    grain = [
        (complex(x, top + 3 + x % 11), complex(x + 60, top + 3 + x % 11))
        for x in range(-130, 100, 37)
    ]
    boards = box(fade("#a5744a", WOOD, top, 14), -131, top, 262, 50)
    return boards + box(INK, -131, top - 0.4, 262, 0.8) + slits(WOOD, 0.5, grain, 0.01)


def draw_2_1() -> str:
    demand = replace(poses.OFFER, lean=8, lead=(24, 84), nod=0, hands="open fist", mood="fierce")
    keeper = Actor(cast.KEEPER, demand, -60 + 68j, 1.7).reach(rear=-50 - 16j)
    wheedle = replace(
        poses.OFFER, lean=14, hunch=3, nod=-8, lead=(30, 160), hands="point open", mood="sly"
    )
    thin = Actor(replace(cast.THIN_BULIU, sash_length=0), wheedle, 46 + 72j, 1.66, flip=True).reach(
        rear=32 - 16j
    )
    sorry = replace(poses.STAND, lead=(4, 20), rear=(-4, 10), nod=8, mood="sad")
    return _tearoom(
        NIGHT,
        -8 - 82j,
        figure(cast.BIG_BULIU, sorry, 70 + 58j, 1.7, flip=True),
        thin.body(),
        keeper.body(),
        _counter(-16),
        things.ingots(8 - 3j, 1.7),
        things.teapot(70 - 1j, 1.8),
        things.cup(-22 - 2j, 1.9),
        thin.near_arm(),
        keeper.near_arm(),
    )


def draw_2_2() -> str:
    birds = (
        sky.vulture(56 - 104j, 0.8, 14)
        + sky.vulture(78 - 78j, 0.45, -24)
        + sky.vulture(18 - 112j, 0.5, 30)
    )
    return sky.picture(
        HEIGHT,
        NOON,
        sky.streaks(NOON, 54 - 92j),
        terrain.mountains(NOON, 28, 69, -30),
        terrain.hills(NOON, 0.3, -30, 2),
        terrain.hills(NOON, 0.5, -14, 3, 1),
        terrain.ground(NOON),
        plants.reeds(NOON.ground, 84 + 6j, 1.1, WHITE),
        birds,
        figure(cast.KAI, replace(poses.TALK, lead=(14, 130)), -64 + 4j, 0.98),
        figure(
            cast.CHIO,
            replace(poses.PROUD, lead=(10, 130), hands="open fist", wind=0.2, mood="sly"),
            -4 + 4j,
            0.98,
            flip=True,
        ),
        figure(
            cast.LIN, replace(poses.POINT, lead=(124, 134), nod=-22, mood="afraid"), 44 + 4j, 1.02
        ),
    )


def draw_2_3() -> str:
    outside = (
        box(fade(DUSK.sky, DUSK.horizon, -120, -50), 0, -132, 100, 132)
        + plants.treeline(DUSK.depth(0.35), -44, 26, 5)
        + terrain.ground(DUSK, 0, -44)
        + terrain.road(DUSK.horizon, "70,-45 64,-36 50,-10", 110)
        + figure(cast.CHIO, replace(poses.RUN, step=(22, 0), lean=20, wind=0.7), 67 - 38j, 0.3)
    )
    stricken = replace(poses.BENCH, lean=14, nod=10, hunch=3, mood="pained")
    grandma = Actor(cast.GRANDMA, stricken, -50 + 5j, 1.26)
    grandma = grandma.reach(lead=-30 - 36j, rear=grandma.trunk(0.82, 2))
    helping = replace(poses.OFFER, lean=16, nod=14, heel=(-13, 0), mood="afraid")
    kai = Actor(cast.KAI, helping, -76 + 1j, 1.1)
    kai = kai.reach(lead=grandma.trunk(1, 3), rear=grandma.trunk(0.8, -12))
    spill = cut(
        POISON,
        "10,-33.4! 17,-35 23.6,-34 24.4,-29! 24,2! 23.2,2! 23,-30! 16,-32.4",
        "14,3! 24,.6 36,3! 24,5.4",
    )
    return sky.picture(
        HEIGHT,
        LAMP,
        rooms.room(LAMP),
        rooms.painting(LAMP, -14 - 114j),
        rooms.doorway(LAMP, outside, 26, 84),
        figure(
            cast.LIN,
            replace(poses.RUN, step=(22, 0), lean=12, heel=(-22, 8), lead=(14, 70)),
            40 - 3j,
            0.9,
        ),
        kai.body(),
        things.stool(-51 + 5j, 1.12),
        things.table(-12 + 2j, 1, 35),
        grandma.whole(),
        kai.near_arm(),
        things.teapot(-14 - 33j, 1.1),
        place(spill, -10),
        things.cup(-2 - 37j, 1.4, 104),
        magic.smoke(POISON, 8 - 35j, 30, 4),
    )


def draw_2_4() -> str:
    shield = replace(
        poses.READY,
        hip=(0, 49),
        step=(17, 0),
        heel=(-17, 0),
        lead=(84, 104),
        rear=(-80, -96),
        hands="palm open",
        mood="shout",
    )
    threat = replace(
        poses.STRIDE, lean=10, lead=(6, 30), rear=(-100, -170), hands="open fist", mood="fierce"
    )
    hurt = replace(
        poses.SIT,
        lean=-24,
        nod=-6,
        rear=(-40, -44),
        lead=(20, 110),
        step=(34, 0),
        heel=(44, 0),
        wind=0.1,
        mood="afraid",
    )
    return sky.picture(
        HEIGHT,
        MIST,
        place(plants.grove(MIST, 6), -28j),
        terrain.ground(MIST, 0, -26),
        sky.shafts(WHITE, 20 - 200j, 100, 0.3),
        figure(cast.CHIO, hurt, -50 - 4j, 1.02),
        figure(cast.KEEPER, threat, 68 + 4j, 1.04, flip=True, rear=(props.BLADE, -24)),
        figure(cast.LIN, shield, 12 + 6j, 1.18),
        plants.fern(MIST.ground, 92 + 14j, 1.2),
    )


def draw_2_5() -> str:
    kai = Actor(
        cast.KAI,
        replace(poses.OFFER, lean=14, nod=14, hands="fist open", mood="fierce"),
        62 + 64j,
        1.62,
        flip=True,
    )
    kai = kai.reach(lead=30 - 24j, rear=56 - 17j)
    finding = replace(poses.OFFER, lean=10, hands="open point", nod=14, mood="afraid")
    lin = Actor(cast.LIN, finding, -14 + 44j, 1.62).reach(lead=2 - 20j, rear=-4 - 19j)
    sipping = replace(poses.TALK, lead=(14, 126), rear=(0, 60), mood="glad")
    return _tearoom(
        DAY,
        4 - 86j,
        figure(cast.GRANDMA, sipping, -72 + 52j, 1.56, lead=(props.BOWL, 0)),
        kai.body(),
        lin.body(),
        _counter(-20),
        things.ledger(16 - 8j, 1.9),
        things.teapot(-58 - 4j, 1.8),
        kai.near_arm(),
        lin.near_arm(),
    )


def draw_2_6() -> str:
    bared = replace(cast.KAI, cloth=cast.TAN, trim="", hem=0)
    bowed = replace(poses.BENCH, lean=16, nod=16, hunch=3, lead=(20, 84), rear=(26, 70), mood="sad")
    kai = Actor(bared, bowed, 16 + 36j, 1.8)
    marks = ((0.72, -7, 0.4, -1), (0.56, -7, 0.36, -3), (0.4, -6, 0.62, -2))
    scars = slits(SCAR, 0.8, [(kai.trunk(a, b), kai.trunk(c, d)) for a, b, c, d in marks])
    chio = Actor(cast.CHIO, replace(poses.OFFER, wind=0.15, nod=12, mood="sad"), -46 + 58j, 1.66)
    chio = chio.reach(lead=kai.trunk(0.5, -18), rear=chio.trunk(0.86, 1))
    return _tearoom(
        NIGHT,
        52 - 80j,
        buildings.lantern(2 - 120j, 1.1, 4),
        things.stool(14 + 36j, 1.85),
        lit(kai.body() + scars + kai.near_arm() + chio.whole(), FIRELIGHT),
    )


def draw_2_7() -> str:
    """The granddaughter appears in the steam of the tea."""
    steam = magic.smoke(WHITE, 8 - 34j, 30, 7) + motifs.fume(WHITE, "-10,-72 14,-76 2,-98", 0.8)
    memory = clipped(
        bust(cast.KUYIN, replace(poses.STAND, mood="glad"), 4 - 92j, 1.1), disc(INK, 2 - 88j, 27)
    )
    grieving = replace(poses.SEATED, lean=14, hunch=3.5, nod=14, mood="weeping")
    grandma = Actor(cast.GRANDMA, grieving, 64 + 4j, 1.56, flip=True)
    grandma = grandma.reach(lead=28 - 26j, rear=grandma.trunk(0.7, 3))
    lin = Actor(cast.LIN, replace(poses.SEATED, lean=8, nod=-8, mood="sad"), -52 + 4j, 1.6)
    return sky.picture(
        HEIGHT,
        LAMP,
        rooms.room(LAMP),
        rooms.painting(LAMP, -62 - 116j),
        buildings.lantern(66 - 120j, 1, 4),
        steam,
        hazed(memory, "#eef3dc", 0.4),
        motifs.fume(WHITE, "-12,-62 14,-62", 0.42),
        things.table(4j, 1.1),
        things.teapot(-2 - 18j, 1.4),
        things.cup(16 - 18j, 1.3),
        lin.reach(lead=-22 - 22j).whole(),
        grandma.whole(),
    )


def draw_2_8() -> str:
    clawing = replace(
        poses.CHEER, lean=14, nod=-12, lead=(60, 70), rear=(-110, -160), mood="afraid"
    )
    keeper = Actor(cast.KEEPER, clawing, 48 + 52j, 1.2, flip=True)
    grip = keeper.trunk(0.62, -9)
    arm = edged(SPIRIT, INK, limb(70 + 6j, 80 - 20j, grip + 6 - 2j, (7, 6.4, 4.6, 4.8, 3.2)))
    arm += place(edged(SPIRIT, INK, HANDS["claw"], width=0.3), grip + 7 - 2j, 2, -10, flip=True)
    arm += slits(VIOLET, 0.7, [(70 - 2j, 77 - 18j), (76 - 22j, grip + 10)], 0.08)
    pit = cut(INK, "18,0 50,-6 84,0 50,6")
    above = cut(INK, "-20,-130! 130,-130! 130,0! 84,0! 50,5.6 18,0! -20,0!")
    clods = "".join(
        terrain.rock(NIGHT, at, size, 0.7)
        for at, size in ((20 + 4j, 0.4), (36 + 8j, 0.3), (68 + 8j, 0.36), (84 + 3j, 0.45))
    )
    bound = replace(poses.STAND, lead=(-6, -20), rear=(-10, -20), nod=8, mood="asleep")
    whole = figure(replace(cast.KUYIN, behind=()), bound, -58 - 2j, 1.04, grounded=False)
    fading = clipped(
        whole,
        cut(INK, "-100,-120! 0,-120! 0,-50! -48,-36! -56,-44! -62,-32! -70,-42! -100,-30!"),
    )
    rope = (
        "-68,-62 -58,-58 -50,-61",
        "-68,-57 -58,-53 -50,-56",
        "-50,-57 -42,-30 -30,-4 -4,0 22,0",
    )
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-130, -80),
        sky.sun(NIGHT, 54 - 94j, 18),
        plants.treeline(NIGHT.depth(0.5), -20, 50, 3),
        terrain.ground(NIGHT, 0, -22),
        lit(buildings.shrine(-8 - 19j, 0.86), "#b9c4ea"),
        plants.bare_tree(NIGHT.depth(0.92), -66 - 6j, 1.4, 2, flip=True),
        magic.glow("#cfe9c4", -58 - 60j, 40),
        faint(hazed(whole, "#cfe9c4"), 0.3),
        hazed(fading, "#cfe9c4", 0.35),
        plants.drifting("#d5efc8", -58 - 26j, 16 + 16j, 30, 5),
        line(INK, 1.9, *rope) + line(STRAW, 1.2, *rope),
        magic.glow(SPIRIT, 50 - 6j, 40),
        pit,
        clipped(lit(keeper.whole(), MOONLIGHT) + arm, above),
        clods,
        motifs.flung(NIGHT.ground, "18,-10 12,-16 88,-12 26,-8"),
    )
