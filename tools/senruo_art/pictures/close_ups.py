"""Each character from the hips up, for its card and the back of its combat deck.

The head lies near 0, and about 60 of the figure's 100 show below it.
"""

from dataclasses import replace

from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.draw import bust
from tools.senruo_art.figure.skeleton import Pose
from tools.senruo_art.land import things
from tools.senruo_art.palette import INK
from tools.senruo_art.svg import place, ring

FIRM = Pose((0, 50), 0, step=(17, 0), heel=(-17, 0), wind=0.9, mood="fierce")


def chio() -> str:
    pose = replace(FIRM, lean=4, lead=(24, 126), rear=(-48, 30), hands="fist fist", nod=2)
    return bust(
        cast.CHIO,
        pose,
        0,
        lead=(props.whip("16,1 22,8 17,15 4,14 -10,8 -22,12 -30,8 -28,0 -21,2 -26,14 -40,14"), -80),
    )


def kai() -> str:
    pose = replace(FIRM, lean=-2, lead=(36, 122), rear=(-44, 34), hands="fist fist", mood="calm")
    return bust(
        cast.KAI,
        pose,
        0,
        lead=(props.pole(72, 40), -82),
    )


def lin() -> str:
    pose = replace(
        poses.STAND, lean=5, nod=-6, lead=(40, 150), rear=(-34, -120), wind=0.85, mood="glad"
    )
    ribbon = props.ribbon("12,-8 22,2 18,18 28,30")
    return bust(
        cast.LIN, pose, 4j, 0.84, lead=(ribbon, 0), rear=(props.ribbon("-10,4 -12,16 -22,26"), 0)
    )


def songji() -> str:
    pose = replace(FIRM, lean=-3, lead=(40, 118), rear=(-40, -112), wind=0.75, mood="sly", nod=4)
    return bust(
        cast.SONGJI,
        pose,
        2j,
        lead=(place(props.FIREBALL, 0, 0.9), -90),
        rear=(props.TALISMANS, -120),
    )


def songjis_summons() -> str:
    pose = Pose((-4, 42), 18, (54, 124), (-84, -140), (22, 0), (-28, 0), nod=-10, hunch=4)
    return bust(cast.SUMMONS, pose, 6 + 7j, 0.86)


def senruo_grandmaster() -> str:
    pose = replace(
        poses.STAND, lean=-3, lead=(32, 124), rear=(-26, -70), wind=0.66, nod=4, mood="sly"
    )
    return bust(cast.GRANDMASTER, pose, 3j, lead=(props.FAN, -52), rear=(props.FAN, -168))


def yikume() -> str:
    pose = replace(FIRM, lean=8, lead=(20, 96), rear=(-40, 10), wind=1)
    return bust(cast.YIKUME, pose, 0, lead=(props.BLADE, -66), rear=(props.BLADE, 196))


def kuyin() -> str:
    pose = replace(poses.STAND, lean=3, lead=(30, 132), rear=(-30, -96), nod=5, mood="glad")
    return bust(
        cast.KUYIN,
        pose,
        0,
        lead=(props.HERBS, -66),
        rear=(place(props.SICKLE, 0, 0.7, 180, flip=True), -110),
    )


def kuyins_grandma() -> str:
    pose = replace(
        poses.STOOP, lean=14, lead=(30, 96), rear=(-4, 70), hands="fist open", mood="glad"
    )
    return bust(cast.GRANDMA, pose, 2 + 2j, lead=(props.CANE, 88))


def yaonong() -> str:
    pose = replace(FIRM, lean=7, lead=(30, 84), rear=(-16, 96), hands="fist open", nod=6, hunch=1.5)
    return bust(cast.YAONONG, pose, 0, lead=(props.SABRE, -66))


def nanhong() -> str:
    pose = replace(poses.PROUD, lead=(26, 110), mood="calm")
    return bust(cast.NANHONG, pose, 5j, 0.96, lead=(props.spear(64, 12), -86))


def buliu_brothers() -> str:
    thin = replace(poses.STAND, lean=7, lead=(24, 130), rear=(-6, 40), hunch=3, mood="sly")
    big = replace(FIRM, lean=-3, lead=(2, 120), rear=(-24, 40), hands="fist fist")
    shackles = things.chain("0,0 1,9 0,18") + ring(INK, 22j, 3.6, 1.3)
    return bust(cast.THIN_BULIU, thin, -18 + 1j, 0.9, flip=True, lead=(shackles, 0)) + bust(
        cast.BIG_BULIU, big, 9 + 4j, 0.9, lead=(props.CLUB, -80)
    )


def sage() -> str:
    pose = replace(
        poses.STAND, lean=3, hunch=1.5, lead=(34, 112), rear=(-40, -124), wind=0.6, mood="laugh"
    )
    return bust(cast.SAGE, pose, 0, lead=(props.staff(66, 20), -88), rear=(props.RIDDLE, -104))


def senruo() -> str:
    pose = replace(
        FIRM, lean=16, lead=(58, 116), rear=(-56, -10), hands="claw fist", nod=-4, hunch=2, wind=1
    )
    return bust(cast.SENRUO, pose, 3 + 2j, rear=(props.BLADE, 170))


def senruo_governors() -> str:
    pose = replace(poses.PROUD, lead=(20, 92), wind=0.45)
    return bust(cast.GOVERNOR, pose, -2 + 6j, 0.92, lead=(props.glaive(62, 14), -90))


CLOSE_UPS = {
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


def close_up(name: str, head: complex = -100j, size: float = 2.1, *, flip: bool = False) -> str:
    return place(CLOSE_UPS[name](), head, size, flip=flip)
