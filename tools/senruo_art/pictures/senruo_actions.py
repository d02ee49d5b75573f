"""The six initial actions, as the Senruo play them."""

from dataclasses import replace

from tools.senruo_art.curves import moved, points
from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.actor import Actor
from tools.senruo_art.figure.draw import bust, figure
from tools.senruo_art.land import buildings, magic, motifs, rooms, sky, terrain
from tools.senruo_art.palette import (
    ASH,
    BLOOD,
    INK,
    NIGHT,
    OMEN,
    PAPER,
    SPIRIT,
    STORM,
    VIOLET,
    WHITE,
    WOOD,
    hazed,
)
from tools.senruo_art.svg import box, edged, fade, line, narrowed, place, stamp

HEIGHT = 144


def draw_senruo_attack() -> str:
    pounce = replace(poses.LEAP, lean=26, lead=(86, 84), rear=(-110, -150))
    braced = replace(poses.READY, lean=-12, lead=(56, 128), mood="shout")
    return sky.picture(
        HEIGHT,
        BLOOD,
        motifs.focus(BLOOD.sun, 30 - 70j),
        terrain.country(BLOOD, 40, 2),
        motifs.blade_arc(WHITE, -24 - 58j, 58, -130, -10),
        figure(cast.KAI, braced, 56 + 4j, 1.08, flip=True, lead=(props.pole(44, 36), -100)),
        magic.burst(30 - 76j, 12),
        figure(
            cast.SENRUO, pounce, -44 - 8j, 1.06, lead=(props.BLADE, 0), rear=(props.BLADE, -160)
        ),
    )


def draw_senruo_move() -> str:
    marcher = stamp(
        figure(
            cast.SENRUO,
            poses.STRIDE,
            0,
            lead=(buildings.banner(VIOLET, place(magic.eye(PAPER, VIOLET), 0, 0.6)), -86),
        )
    )
    column = hazed(place(marcher, -78 - 14j, 0.6), OMEN.depth(0.4), 0.5) + place(
        marcher, -38 + 2j, 0.8
    )
    leading = replace(poses.STRIDE, lead=(80, 100), hands="point open", wind=0.7, mood="sly")
    return sky.picture(
        HEIGHT,
        OMEN,
        sky.streaks(OMEN, -96j),
        terrain.mountains(OMEN, 76, 3, -20),
        terrain.hills(OMEN, 0.42, -22, 5, 1),
        hazed(buildings.city(76 - 22j, 0.26), OMEN.depth(0.3), 0.6),
        terrain.ground(OMEN),
        column,
        figure(cast.SONGJI, leading, 28 + 5j, 1.08),
    )


def draw_senruo_explore() -> str:
    seeking = replace(poses.STRIDE, lean=10, lead=(62, 112), nod=-8)
    sleeper = hazed(
        bust(cast.GOVERNOR, poses.STAND, 54 - 58j, 2.6, flip=True), NIGHT.depth(0.5), 0.66
    )
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-130, -70),
        terrain.mountains(NIGHT, 70, 5),
        sleeper,
        motifs.tendrils(NIGHT.depth(0.8), "26,4 88,4 60,4", 60, 6),
        terrain.ground(NIGHT),
        terrain.rock(NIGHT, 70 + 8j, 1.3, 0.9),
        figure(cast.SENRUO, seeking, -48 + 4j, 1.1, lead=(props.HAND_LANTERN, -6)),
    )


def draw_senruo_train() -> str:
    balancing = replace(poses.CRANE, lead=(40, 140), rear=(-40, 60), hands="fist fist")
    pupil = stamp(figure(cast.SENRUO, balancing, 0, grounded=False))
    posts = "".join(
        terrain.shadow(foot, 12)
        + edged(WOOD, INK, moved(points("-6,0! -6,-20! 8,-20! 8,0!"), foot, size))
        + place(pupil, foot - 20j * size, size)
        + magic.flame(foot - 12 * size, 0.55 * size)
        + magic.flame(foot + 14 * size, 0.45 * size)
        for foot, size in ((-6 - 12j, 0.7), (-54 + 2j, 0.92))
    )
    teacher = replace(
        poses.TALK, lead=(30, 130), rear=(-10, 30), hands="point fist", mood="fierce", wind=0.3
    )
    return sky.picture(
        HEIGHT,
        ASH,
        sky.billows(ASH, -24 - 30j, 1),
        terrain.mountains(ASH, 56, 4, -24),
        terrain.ground(ASH, 0, -24),
        posts,
        figure(cast.SONGJI, teacher, 60 + 5j, 1.1, flip=True),
    )


def draw_senruo_intervene() -> str:
    halt = replace(
        poses.PUSH,
        lean=6,
        hip=(0, 49),
        step=(17, 0),
        heel=(-20, 0),
        lead=(76, 98),
        rear=(-24, 40),
        wind=0.7,
    )
    songji = Actor(cast.SONGJI, halt, -48 + 4j, 1.08)
    wall = songji.lead_hand + 14 + 6j
    ward = magic.circle(WHITE, 0, 50) + magic.seal(0, 30)
    thrown = replace(poses.RECOIL, lean=-20, rear=(-40, -10), mood="pained")
    return sky.picture(
        HEIGHT,
        STORM,
        terrain.mountains(STORM, 56, 13, -18),
        terrain.ground(STORM, 1, -18),
        magic.glow(SPIRIT, wall, 70),
        place(narrowed(ward, 0.5), wall),
        magic.burst(wall + 20 + 4j, 16),
        figure(cast.CHIO, thrown, 56 + 3j, 1.06, flip=True),
        songji.whole(),
    )


def draw_senruo_strategize() -> str:
    hills = [
        f"{x - 5},{y}! {x},{y - 4}! {x + 5},{y}" for x, y in ((-2, -16), (7, -17), (30, 5), (39, 5))
    ]
    chart = (
        box(fade("#4a3040", INK, -26, 14), -131, -26, 262, 44)
        + edged("#dcc292", INK, "-62,-23! 66,-23! 90,10! -86,10!")
        + line("#6f9fb8", 1.6, "-20,-22 -32,-12 -12,-4 -26,9")
        + line(WOOD, 0.6, *hills)
        + line(VIOLET, 0.9, "-54,2 -20,-10 16,-2 56,-10")
    )
    pieces = (
        buildings.hall(-54 + 1j, 0.26, 3, 14)
        + buildings.hut(16 - 1j, 0.36)
        + buildings.stronghold(58 - 2j, 0.22)
    )
    plotting = replace(poses.OFFER, lean=12, lead=(30, 100), hands="fist open", nod=10, mood="sly")
    mistress = Actor(cast.GRANDMASTER, plotting, -54 + 74j, 1.7).reach(lead=2 - 34j, rear=-40 - 40j)
    listening = replace(poses.STAND, lean=10, hands="fist open", nod=12, wind=0.3)
    songji = Actor(cast.SONGJI, listening, 62 + 76j, 1.7, flip=True).reach(
        lead=38 - 34j, rear=50 - 52j
    )
    flag = place(buildings.banner(VIOLET, place(magic.eye(PAPER, VIOLET), 0, 0.8)), -1, 0.26)
    return sky.picture(
        HEIGHT,
        OMEN,
        rooms.room(OMEN),
        rooms.moon_window(
            OMEN, box(NIGHT.sky, -30, -120, 70, 70) + sky.crescent(NIGHT, 10 - 90j, 12), 8 - 84j, 25
        ),
        songji.body(),
        mistress.body(),
        chart,
        pieces,
        mistress.far_hand((flag, -90)),
        mistress.near_arm(),
        songji.near_arm(),
    )
