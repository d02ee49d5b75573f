"""How a fighter stands. The arms, and a kicking leg, are aimed later, at the card's dots."""

from dataclasses import dataclass

from tools.senruo_art.figure.skeleton import Pose


@dataclass(frozen=True)
class Stance:
    pose: Pose
    kicks: bool = False  # the lead foot takes the lowest green dot
    blocks: bool = False  # the rear shin takes the red dot of the legs
    aloft: bool = False


LUNGE = Stance(Pose((0, 38), 20, step=(28, 0), heel=(-34, 0), nod=-6, wind=0.9))
DIVE = Stance(Pose((0, 36), 40, step=(24, 0), heel=(-36, 2), nod=-16, wind=1))
HORSE = Stance(Pose((0, 38), 0, step=(25, 0), heel=(-25, 0), straddle=True, wind=0.55))
TALL = Stance(Pose((0, 53), -3, step=(11, 0), heel=(-10, 0), wind=0.45))
STEP = Stance(Pose((0, 49), 8, step=(19, 0), heel=(-21, 1), wind=0.7))
SWAY = Stance(Pose((0, 41), -20, step=(31, 0), heel=(-16, 0), nod=8, straddle=True, wind=0.5))
CRANE = Stance(Pose((0, 53), -2, step=(11, 27), heel=(-2, 0), wind=0.6))
TIPTOE = Stance(Pose((0, 52), -2, step=(5, 11), heel=(-3, 0), wind=0.6))
ROOSTER = Stance(
    Pose((0, 52), 10, step=(5, 0), heel=(-25, 15), straddle=True, wind=0.5), blocks=True
)
DROP = Stance(Pose((0, 21), 10, step=(47, 0), heel=(-14, 0), straddle=True, nod=-4, wind=0.7))
KNEEL = Stance(Pose((0, 29), 8, step=(23, 0), heel=(-26, 0), nod=-6, wind=0.5))
LOTUS = Stance(
    Pose(
        (0, 36),
        0,
        step=(4, 25),
        heel=(-4, 25),
        knees=((22, 33), (-22, 33)),
        straddle=True,
        wind=0.5,
    ),
    aloft=True,
)
LEAP = Stance(Pose((0, 53), 14, step=(13, 27), heel=(-36, 16), nod=-8, wind=1), aloft=True)
POUNCE = Stance(Pose((0, 56), 38, step=(2, 32), heel=(-32, 22), nod=-14, wind=1), aloft=True)
RUN = Stance(Pose((0, 48), 24, step=(27, 8), heel=(-34, 14), nod=-10, wind=1))
KICK = Stance(Pose((0, 51), -10, heel=(-10, 0), straddle=True, nod=8, wind=0.7), kicks=True)
# Upright, to leave room behind for a long parry.
PUSH_KICK = Stance(Pose((0, 51), 8, heel=(-6, 0), straddle=True, wind=0.7), kicks=True)
FLYING = Stance(Pose((0, 53), -14, heel=(2, 28), nod=10, wind=1), kicks=True, aloft=True)
SWEEP = Stance(Pose((0, 21), -8, heel=(-10, 0), straddle=True, nod=8, wind=0.9), kicks=True)


POISE = Stance(Pose((0, 47), 14, step=(15, 0), heel=(-28, 1), nod=-4, wind=0.85))
LEAN = Stance(Pose((0, 49), -12, step=(21, 0), heel=(-10, 0), nod=-6, wind=0.6))
GLIDE = Stance(Pose((0, 58), 16, step=(-4, 8), heel=(-24, 14), nod=-8, wind=1), aloft=True)
# A long robe hides the legs, so a deep bend looks like sitting on air. These stand in for it.
IN_A_ROBE = {LUNGE: POISE, HORSE: STEP, SWAY: LEAN, LEAP: GLIDE, CRANE: GLIDE}
