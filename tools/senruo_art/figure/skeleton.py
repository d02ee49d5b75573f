"""A pose, and the joints that follow from it. A figure is 100 tall, stands on 0 and faces right."""

import math
from dataclasses import dataclass
from typing import Literal

from tools.senruo_art.curves import heading, polar, unit

Pair = tuple[float, float]
Mood = Literal[
    "calm",
    "fierce",
    "shout",
    "sly",
    "glad",
    "laugh",
    "sad",
    "weeping",
    "afraid",
    "pained",
    "asleep",
]
SPINE, UPPER_ARM, FOREARM, THIGH, SHIN, ANKLE = 30, 17, 15, 25.5, 24.5, 4


@dataclass(frozen=True)
class Pose:
    """Places are (forward, above the ground). Arm angles run from 0, hanging, to 90, forward.

    The lead limbs are on the side that the figure faces; the rear arm is nearer to the viewer.
    """

    hip: Pair = (0, 53)
    lean: float = 0
    lead: Pair = (8, 20)
    rear: Pair = (-10, 5)
    step: Pair = (8, 0)
    heel: Pair = (-8, 0)
    hands: str = "open open"
    knees: tuple[Pair, Pair] | None = None  # for folded legs, which are seen foreshortened
    nod: float = 0
    hunch: float = -1
    wind: float = 0.5
    straddle: bool = False
    glance: bool = False
    mood: Mood = "calm"


@dataclass(frozen=True)
class Limb:
    root: complex
    joint: complex
    tip: complex

    @property
    def way(self) -> complex:
        return unit(self.tip - self.joint)

    @property
    def grip(self) -> complex:
        return self.tip + self.way * 3.2


def bent(root: complex, target: complex, upper: float, lower: float, side: int) -> Limb:
    """The limb that reaches for the target, its joint turned to one side."""
    span = max(min(abs(target - root), upper + lower - 0.05), abs(upper - lower) + 1)
    way = unit(target - root)
    spread = math.degrees(math.acos((upper**2 + span**2 - lower**2) / (2 * upper * span)))
    return Limb(root, root + way * polar(side * spread, upper), root + way * span)


def reaching(shoulder: complex, target: complex, side: int) -> Pair:
    """The arm angles that bring the wrist to the target."""
    arm = bent(shoulder, target, UPPER_ARM, FOREARM, side)
    return 90 - heading(arm.joint - arm.root), 90 - heading(arm.way)


class Skeleton:
    def __init__(self, pose: Pose, girth: float = 1) -> None:
        self.pose = pose
        self.hip = complex(pose.hip[0], -pose.hip[1])
        self.forward = polar(pose.lean)
        self.neck = self.trunk(1, 0)
        self.head = self.neck + polar(pose.lean * 0.6 + pose.nod * 0.5 + pose.hunch * 4 - 83, 9.4)
        self.lead_arm = self._arm(self.trunk(0.86, 4.6 * girth), pose.lead)
        self.rear_arm = self._arm(self.trunk(0.86, -5.7 * girth), pose.rear)
        self.lead_leg = self._leg(2, pose.step, -1)
        self.rear_leg = self._leg(-2, pose.heel, 1 if pose.straddle else -1)
        if pose.knees:
            self.lead_leg, self.rear_leg = (
                Limb(leg.root, complex(x, -height), leg.tip)
                for leg, (x, height) in zip((self.lead_leg, self.rear_leg), pose.knees, strict=True)
            )
        # Cloth and hair hang straight down in still air and stream out behind in a gale.
        self.blown = 96 + 84 * pose.wind

    @property
    def sitting(self) -> bool:
        """Low, with both knees before the hip."""
        knees = (self.lead_leg.joint, self.rear_leg.joint)
        return self.pose.hip[1] < 31 and all(knee.real > self.hip.real + 10 for knee in knees)

    @property
    def cross_legged(self) -> bool:
        return bool(self.pose.knees) and self.pose.straddle

    def trunk(self, share: float, forward: float) -> complex:
        """A point on the body: up the spine from hip (0) to neck (1), and in front of it."""
        bow = -self.pose.hunch * math.sin(math.pi * min(max(share, 0), 1))
        return self.hip + self.forward * complex(forward + bow, -SPINE * share)

    def _arm(self, shoulder: complex, angles: Pair) -> Limb:
        elbow = shoulder + polar(90 - angles[0], UPPER_ARM)
        return Limb(shoulder, elbow, elbow + polar(90 - angles[1], FOREARM))

    def _leg(self, forward: float, foot: Pair, side: int) -> Limb:
        return bent(self.trunk(0, forward), complex(foot[0], -foot[1] - ANKLE), THIGH, SHIN, side)
