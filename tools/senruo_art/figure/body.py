"""Heads, hands and feet."""

import math

from tools.senruo_art.curves import band, between, heading, polar
from tools.senruo_art.figure import faces
from tools.senruo_art.figure.look import Look
from tools.senruo_art.figure.skeleton import ANKLE, Limb, Skeleton
from tools.senruo_art.palette import INK, PAPER
from tools.senruo_art.svg import cut, edged, line, place

HANDS = {
    "open": "-1,-1.3 1.4,-1.6 3,-3 5,-3.8 5.4,-3.1 4.1,-1.7! 6.6,-1.8 8.9,-1.7 9.4,-.6 9.2,.5 "
    "8.4,1.4 7,2 4.2,2.1 1.4,1.7 -1,1.3",
    "loose": "-1,-1.3 1.4,-1.7 3.2,-2.5 5.2,-2.7 5.4,-2 4,-1.2! 5.6,-.7 7.2,-1.5 7.9,-.8 7.2,.9 "
    "4.8,2 1.6,1.7 -1,1.3",
    "palm": "-1,-1.3 .2,-1.7! -.9,-3.2 -1.6,-5.2 -.7,-5.5 .9,-3.9! 1,-6.4 1.2,-8.6 2.3,-9.2 "
    "3.6,-8.4 4.5,-6.6 4.4,-2.6 3.5,.6 1.6,1.6 -1,1.3",
    "fist": "-1,-1.4 1,-1.7 2.6,-2.7 4.4,-2.5 5.7,-2 6,-.2 5.6,1.9 3.4,2.4 1.2,1.7 -1,1.4",
    "point": "-1,-1.3 1.4,-1.7 3.4,-2.3 6,-2.1 9.4,-2.1 9.6,-1 5.9,-.3! 5.8,1.4 3.6,2.1 "
    "1.2,1.6 -1,1.3",
    "claw": "-1,-2 2,-2.8 4,-5.4 8,-6! 5.4,-4.2 4.8,-2.6! 8.6,-3.4 12.4,-1.6! 8.8,-1.8 6.4,-.8! "
    "9.8,-.2 12.4,2.4! 9,1.2 6,1.2! 8.4,2.8 9.6,5.6! 6.8,3.6 3,3 -1,2",
}
FINGERS = {
    "loose": ("5,.2 6.4,.1 7.6,-.7", "4.8,1.1 6.2,.9 7.4,.2"),
    "open": ("5.6,-.8 9.2,-.8", "5.6,.2 9,.4", "5.4,1.1 8,1.4"),
    "palm": ("2,-5 2,-8.8", "2.9,-4.9 3,-8.6", "3.7,-4.6 3.9,-7.6"),
    "fist": ("4.2,-1.1 5.8,-1", "4,0 5.9,.1", "4,1.1 5.6,1.2", "2,-1.2 3.6,-1 4.4,-2.3"),
    "point": ("5.8,-1.4 9.4,-1.5", "4,.6 5.7,.7", "2.2,-1 3.8,-.4 5.8,-.3"),
}
SHOE = "-2,-2.5 -2.2,1 -2.8,3 -2.2,4! 6.6,4 9,3.2 10,1.4! 7.4,2 3.6,.5 2,-2.5"
BARE_FOOT = "-1.6,-2.5 -1.8,1 -2.6,3.1 -1.6,4 2,3.6 6,4 8.8,3.8 8.4,2.8 5.6,2 2.6,.2 1.6,-2.5"
FOLDED_FOOT = "2,-2! -2,-3.4 -5,-1 -10,1 -10.6,2.8! -4,2.8 2,2!"
TALON = "-2.6,-3 -3,1 -5.5,4! 11.5,4! 8.6,2! 10.6,1.4! 6.4,0 3.4,-1.4 2.6,-3"


def head(look: Look, bones: Skeleton) -> tuple[str, str]:
    """What lies behind the body, and what lies over it."""
    pose = bones.pose
    tilt = pose.nod + pose.lean * 0.25
    blown = bones.blown - tilt
    if pose.glance:
        tilt, blown = -tilt, 105
    face = look.headwear
    if look.face:
        face = faces.face(look.face, look.skin, pose.mood) + look.headwear
        face += faces.ear(look.skin) * look.ears + look.earring
    width = 4.3 * look.girth**0.8
    neck = band(
        [bones.trunk(0.95, 0), between(bones.neck, bones.head), bones.head],
        width + 1.4,
        width,
        width,
    )
    back, front = (
        place(part, bones.head, look.head_size * 1.2, tilt, flip=pose.glance)
        for part in (look.hair(blown), face)
    )
    throat = look.skin if look.claws else faces.shadow(look.skin)
    return back + edged(throat, INK, neck, width=0.36), front


def hand(look: Look, arm: Limb, shape: str) -> str:
    way = arm.way
    if shape in ("palm", "open") and way.imag > 0.6:
        shape = "loose"
    elif shape == "palm" and way.imag < 0 and not look.claws:
        way = complex(math.copysign(1, way.real), way.imag * 0.3)  # the fingers stay upright
    outline = HANDS["claw" if look.claws else shape]
    drawn = edged(look.skin, INK, outline, width=0.36)
    if not look.claws and shape in FINGERS:
        drawn += line(INK, 0.2, *FINGERS[shape])
    size = 0.94 * look.girth**0.7
    angle = heading(way)
    if way.real < -0.2:
        return place(drawn, arm.tip, size, angle + 180, flip=True)
    return place(drawn, arm.tip, size, angle)


def foot(look: Look, leg: Limb, *, outward: bool = False) -> str:
    if look.barefoot:
        shape = edged(look.skin, INK, TALON if look.claws else BARE_FOOT, width=0.36)
    else:
        shape = cut(INK, SHOE) + line(PAPER, 0.35, "-1.8,3.1 6,3.1 8,2.7")
    shin = heading(leg.way) - 90
    if leg.tip.imag > -ANKLE + 0.5 and leg.way.real < -0.9:  # sat on, with the sole up
        return place(
            edged(look.skin if look.barefoot else INK, INK, FOLDED_FOOT, width=0.36), leg.tip
        )
    planted = leg.tip.imag > -ANKLE - 1.5 and abs(shin) < 68
    angle = 0 if planted else shin + (-38 if outward else 38)
    if not planted and leg.tip.imag > -ANKLE - 1.5 and shin > 0:
        angle = heading(polar(shin + 72))
    elif not outward and 0 < shin < 68:  # a raised heel leaves the toes on the ground, not in it
        angle = min(angle, (-leg.tip.imag - ANKLE) * 7)
    return place(shape, leg.tip, 0.95 * look.girth**0.5, angle, flip=outward)
