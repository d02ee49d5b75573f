"""Each character in the pose that its standee shows."""

from dataclasses import replace

from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.figure.skeleton import Pose
from tools.senruo_art.land import things
from tools.senruo_art.palette import (
    INK,
)
from tools.senruo_art.svg import (
    ring,
)


def chio() -> str:
    pose = Pose(
        (0, 47),
        -3,
        (44, 120),
        (-44, 30),
        (21, 0),
        (-24, 0),
        "fist fist",
        wind=0.7,
        mood="fierce",
    )
    lash = props.whip("20,-1 30,6 26,15 10,15 -10,8 -30,14 -52,10")
    return figure(cast.CHIO, pose, 0, lead=(lash, -86))


def kai() -> str:
    pose = Pose((0, 50.6), -2, (34, 108), (-34, 6), (16, 0), (-16, 0), "fist fist", wind=0.9)
    return figure(
        cast.KAI,
        pose,
        0,
        lead=(props.pole(72, 34), -86),
        rear=(things.chain("0,0 8,3 16,9 20,17"), 96),
    )


def lin() -> str:
    pose = replace(poses.DANCE, lead=(118, 146), rear=(-74, -104))
    return figure(
        cast.LIN,
        pose,
        0,
        lead=(props.ribbon("10,-14 0,-28 -22,-26 -44,-30 -58,-18"), 0),
        rear=(props.ribbon("-12,10 -8,24 -16,38"), 0),
    )


def songji() -> str:
    pose = replace(poses.CONJURE, lead=(48, 118), rear=(-48, -84), mood="fierce")
    return figure(cast.SONGJI, pose, 0, lead=(props.FIREBALL, -90), rear=(props.TALISMANS, -150))


def songjis_summons() -> str:
    pose = Pose((-4, 40), 22, (58, 104), (-52, 28), (22, 0), (-28, 0), nod=-10, hunch=4)
    return figure(cast.SUMMONS, pose, 0, 0.9)


def senruo_grandmaster() -> str:
    pose = replace(poses.STAND, lean=-4, lead=(38, 122), rear=(-40, -72), wind=0.5, nod=4)
    return figure(cast.GRANDMASTER, pose, 0, lead=(props.FAN, -58), rear=(props.FAN, -168))


def yikume() -> str:
    pose = replace(
        poses.CRANE, lead=(74, 108), rear=(-66, -84), step=(6, 27), wind=1, mood="fierce"
    )
    return figure(cast.YIKUME, pose, 0, lead=(props.BLADE, -62), rear=(props.BLADE, 118))


def kuyin() -> str:
    pose = replace(
        poses.WALK,
        lean=1,
        lead=(42, 122),
        rear=(-20, 4),
        step=(12, 0),
        heel=(-13, 1),
        hip=(0, 52.6),
    )
    return figure(cast.KUYIN, pose, 0, lead=(props.HERBS, -66), rear=(props.SICKLE, 108))


def kuyins_grandma() -> str:
    return figure(cast.GRANDMA, replace(poses.STOOP, lead=(34, 84)), -6, lead=(props.CANE, 88))


def yaonong() -> str:
    pose = Pose(
        (0, 49),
        9,
        (26, 50),
        (-14, 92),
        (18, 0),
        (-19, 0),
        "fist open",
        nod=8,
        hunch=1.5,
        wind=0.85,
        mood="fierce",
    )
    return figure(cast.YAONONG, pose, -4, lead=(props.SABRE, 66))


def nanhong() -> str:
    return figure(cast.NANHONG, poses.PROUD, 0, lead=(props.spear(64, 40), -88))


def buliu_brothers() -> str:
    thin = replace(poses.STAND, lean=9, lead=(8, 126), hunch=3, wind=0.1, mood="sly")
    big = replace(
        poses.PROUD,
        hip=(0, 50.5),
        lead=(2, 100),
        rear=(-14, 40),
        wind=0.2,
        step=(16, 0),
        heel=(-15, 0),
        mood="fierce",
    )
    shackles = things.chain("0,0 2,14 0,28") + ring(INK, 28.6j, 3.6, 1.3)
    return figure(cast.THIN_BULIU, thin, -21, flip=True, lead=(shackles, 0)) + figure(
        cast.BIG_BULIU, big, 17, lead=(props.CLUB, -88)
    )


def sage() -> str:
    pose = replace(poses.STAND, lean=3, hunch=1.5, lead=(34, 100), rear=(-44, -100), wind=0.65)
    return figure(cast.SAGE, pose, 0, lead=(props.staff(66, 34), -88), rear=(props.RIDDLE, -110))


def senruo() -> str:
    pose = Pose(
        (-2, 40), 24, (62, 92), (-70, -36), (22, 0), (-28, 0), "claw fist", nod=-8, hunch=3, wind=1
    )
    return figure(cast.SENRUO, pose, 0, rear=(props.BLADE, 140))


def senruo_governors() -> str:
    pose = replace(poses.PROUD, hip=(0, 51), step=(16, 0), heel=(-16, 0), wind=0.45)
    return figure(cast.GOVERNOR, pose, -3, 0.92, lead=(props.glaive(62, 30), -90))


PORTRAITS = {
    draw.__name__.replace("_", "-"): draw
    for draw in (
        chio,
        kai,
        lin,
        songji,
        songjis_summons,
        senruo_grandmaster,
        yikume,
        kuyin,
        kuyins_grandma,
        yaonong,
        nanhong,
        buliu_brothers,
        sage,
        senruo,
        senruo_governors,
    )
}
