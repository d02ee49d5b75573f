"""Aim a fighter's limbs at the dots of a card. The ground is 0 and the card's middle is x = 0."""

import math
from dataclasses import replace

from tools.senruo_art.curves import arc, band, heading, polar, unit
from tools.senruo_art.figure import blows, cast, draw, stances
from tools.senruo_art.figure.fighters import Fighter
from tools.senruo_art.figure.skeleton import ANKLE, Limb, Pose, Skeleton, bent, reaching
from tools.senruo_art.figure.stances import Stance
from tools.senruo_art.land import magic, terrain
from tools.senruo_art.palette import WHITE
from tools.senruo_art.svg import cut, edged, faint, place

# art/layouts/move.yaml puts the dots at these heights, at 0.5 mm to the unit.
HEIGHTS = {"head": 81, "chest": 63, "waist": 45, "legs": 27}
BLOW, BLOCK, DOT = 45, -34, -50.7  # where a blow lands, a hand blocks, and a red dot stands
ARM, LEG, FOOT = 31.8, 53, 6
GUARD, STRIKE = "#b3202a", "#58c583"

Heights = tuple[str, ...]


class Aimed:
    """A fighter in a stance, in three layers. The body depends on the dots only if it kicks."""

    def __init__(self, fighter: Fighter, stance: Stance, strikes: Heights = ()) -> None:
        self.fighter, self.stance, self.strikes = fighter, stance, strikes
        self.kicked = strikes[-1] if stance.kicks and strikes else None
        self.size = fighter.size
        self.pose = stances.HORSE.pose if stance.kicks and not strikes else stance.pose
        # A small fighter jumps higher, to reach the same dots.
        lift = -1j * max(0.9 - self.size, 0) * 90 if stance.aloft else 0
        self.at = fighter.stand - Skeleton(self.pose).neck.real * self.size + lift
        self.at += max(DOT - self.at.real - self.pose.heel[0] * self.size, 0)
        if self.kicked:
            self._kick(complex(BLOW - FOOT * self.size, -HEIGHTS[self.kicked]))

    def _kick(self, dot: complex) -> None:
        rise = (self.at - dot).imag / self.size - self.pose.hip[1]
        rise = max(min(rise, LEG * 0.8), -LEG * 0.8)
        span = math.sqrt(LEG**2 - rise**2)
        self.at = complex(dot.real - (span + 1) * self.size, self.at.imag)
        step = (span + 2, self.pose.hip[1] + rise - ANKLE)
        self.pose = replace(self.pose, step=step, lean=self.pose.lean - rise * 0.35)

    def _bones(self, pose: Pose) -> Skeleton:
        return Skeleton(pose, self.fighter.look.girth)

    def _local(self, spot: complex) -> complex:
        return (spot - self.at) / self.size

    def _placed(self, drawing: str) -> str:
        return place(drawing, self.at, self.size)

    def behind(self) -> str:
        bones = self._bones(self.pose)
        shadow = draw.shadow(bones) if not self.stance.aloft else ""
        below = "" if shadow or bones.cross_legged else terrain.shadow(self.at.real, 20)
        return below + self._placed(shadow + draw.behind(self.fighter.look, bones))

    def body(self) -> str:
        look = self.fighter.look
        drawn = draw.trunk(look, self._bones(self.pose))
        if look is cast.BIG_BULIU:  # his brother does the guarding
            drawn += draw.arm(
                look,
                self._bones(replace(self.pose, rear=(-16, 70), hands="fist fist")),
                draw.NOTHING,
                lead=False,
            )
        return self._placed(drawn)

    def striking(self) -> str:
        """The lead arm takes the highest dot; what it throws takes any that no limb reaches."""
        fighter = self.fighter
        dots = [complex(BLOW, -HEIGHTS[h]) for h in self.strikes if h != self.kicked]
        shoulder = self._bones(self.pose).lead_arm.root
        lead, angle, reached = (40.0, 128.0), -80.0, False
        if dots:
            target = self._local(dots[0])
            near = abs(target - shoulder) < ARM + fighter.reach + 6
            reached = near and (
                bool(fighter.weapon) or fighter.thrown is blows.gust or fighter.look.claws
            )
            stretch = min(max(abs(target - shoulder) - fighter.reach * 0.92, 20), ARM - 1)
            swing = bent(shoulder, target, stretch, fighter.reach, 1)
            if fighter.look is cast.BIG_BULIU and self.strikes[0] == "waist":
                # He strikes with the butt: his belly would hide the arm behind a levelled club.
                swing = Limb(shoulder, target - 12, target - 10 - 27j)
            wrist = (
                swing.joint
                if reached or fighter.weapon or fighter.thrown is blows.gust
                else shoulder + unit(target - 8j - shoulder) * 25
            )
            lead, angle = reaching(shoulder, wrist, 1), heading(swing.way)
        bones = self._bones(replace(self.pose, lead=lead, hands=f"{fighter.hand} fist"))
        hand = self.at + bones.lead_arm.grip * self.size
        tip = hand + polar(angle, fighter.reach * 0.55 * self.size) if fighter.weapon else hand
        thrown = [fighter.thrown(hand if i else tip, dot) for i, dot in enumerate(dots)][reached:]
        arm = self._placed(draw.arm(fighter.look, bones, (fighter.weapon, angle), lead=True))
        layers = (arm, *thrown) if fighter.thrown is blows.sleeve else (*thrown, arm)
        return "".join((*map(_impact, self.strikes), *layers))

    def guarding(self, guards: Heights) -> str:
        """The rear arm blocks one dot with its palm, and more with the fighter's parry."""
        if self.fighter.look is cast.BIG_BULIU:
            return _thin_brother(self.fighter, self.pose, guards) + "".join(map(_ward, guards))
        spots = [
            complex(BLOCK, -HEIGHTS[h]) for h in guards if h != "legs" or not self.stance.blocks
        ]
        shoulder = self._bones(self.pose).rear_arm.root
        wrist, bare = _block(self.at + shoulder * self.size, spots, self.size)
        rear = reaching(shoulder, self._local(wrist), -1) if spots else (-70, -150)
        bones = self._bones(
            replace(self.pose, rear=rear, hands="fist palm" if bare else "fist fist", wind=0.1)
        )
        hand = self.at + bones.rear_arm.grip * self.size
        parry = "" if bare else self.fighter.parry(hand, spots)
        arm = self._placed(draw.arm(self.fighter.look, bones, draw.NOTHING, lead=False))
        return (arm + parry if self.fighter.shielded else parry + arm) + "".join(map(_ward, guards))

    def whole(self, guards: Heights) -> str:
        return self.behind() + self.striking() + self.body() + self.guarding(guards)


def _block(shoulder: complex, spots: list[complex], size: float) -> tuple[complex, bool]:
    """Where the guarding wrist goes, and whether the bare hand is enough."""
    if not spots:
        return shoulder, True
    nearest = min(spots, key=lambda spot: abs(spot - shoulder)) + 2.5 + 3j
    if abs(nearest - shoulder) < ARM * size + 2:
        return nearest, len(spots) == 1
    return complex(
        nearest.real, shoulder.imag + max(min((nearest - shoulder).imag, 20), -20)
    ), False


def _thin_brother(fighter: Fighter, big: Pose, guards: Heights) -> str:
    """The Brothers fight back to back: the big one strikes, and the thin one guards."""
    size, at = 0.82, -18
    spots = [complex(BLOCK, -HEIGHTS[height]) for height in guards]
    pose = Pose(
        (0, 51), -2, rear=(-4, 70), step=(13, 0), heel=(-4, 0), hunch=2, wind=0.05, mood="sly"
    )
    if big.mood == "afraid":  # he backs away after his brother
        pose = replace(pose, hip=(0, 50), lean=-12, step=(19, 7), heel=(-5, 0), mood="afraid")
    elif big.mood in ("shout", "calm"):
        pose = replace(pose, rear=(-20, 20), mood="laugh" if big.mood == "shout" else "calm")
    if guards == ("legs",):
        pose = replace(pose, hip=(0, 44), lean=12, mood="afraid")
    shoulder = Skeleton(pose, cast.THIN_BULIU.girth).lead_arm.root
    wrist, bare = _block(at - shoulder.conjugate() * size, spots, size)
    if spots and wrist.imag < -52:  # his arm would hide his face
        wrist, bare = complex(wrist.real, -52), False
    lead = reaching(shoulder, -((wrist - at) / size).conjugate(), 1) if spots else (10, 40)
    pose = replace(pose, lead=lead, hands="palm fist" if bare else "fist fist")
    hand = at - Skeleton(pose, cast.THIN_BULIU.girth).lead_arm.grip.conjugate() * size
    brother = draw.figure(cast.THIN_BULIU, pose, at, size / cast.THIN_BULIU.height, flip=True)
    return ("" if bare else fighter.parry(hand, spots)) + brother


def _impact(height: str) -> str:
    dot = complex(BLOW, -HEIGHTS[height])
    wake = cut(STRIKE, band([dot - 22 + 1j, dot - 10, dot + 4], 0, 4, 9))
    return magic.burst(dot + 2, 16, WHITE) + faint(wake, 0.5)


def _ward(height: str) -> str:
    """A blow stopped: an arc between the guard and the dot."""
    return edged(
        GUARD, WHITE, band(arc(complex(DOT, -HEIGHTS[height]), 9.7, -54, 54), 0, 2.8, 0), width=0.6
    )
