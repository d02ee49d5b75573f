"""A figure that knows its place in the picture, so that its hands can meet other things."""

from dataclasses import dataclass, replace

from tools.senruo_art.figure import draw
from tools.senruo_art.figure.draw import NOTHING, Held
from tools.senruo_art.figure.look import Look
from tools.senruo_art.figure.skeleton import Pose, Skeleton, reaching
from tools.senruo_art.svg import place


@dataclass(frozen=True)
class Actor:
    """Every place that it takes or gives is in the picture's coordinates."""

    look: Look
    pose: Pose
    at: complex
    size: float = 1
    flip: bool = False

    @property
    def bones(self) -> Skeleton:
        return Skeleton(self.pose, self.look.girth)

    @property
    def scale(self) -> float:
        return self.size * self.look.height

    @property
    def head(self) -> complex:
        return self.spot(self.bones.head)

    @property
    def lead_hand(self) -> complex:
        return self.spot(self.bones.lead_arm.grip)

    @property
    def rear_hand(self) -> complex:
        return self.spot(self.bones.rear_arm.grip)

    def spot(self, local: complex) -> complex:
        return self.at + (-local.conjugate() if self.flip else local) * self.scale

    def trunk(self, share: float, forward: float = 0) -> complex:
        """A point on the body: up the spine from hip (0) to neck (1), and in front of it."""
        return self.spot(self.bones.trunk(share, forward))

    def reach(self, lead: complex | None = None, rear: complex | None = None) -> "Actor":
        """The same actor with its wrists on these places, or as near as its arms go."""
        pose, bones = self.pose, self.bones
        if lead is not None:
            pose = replace(pose, lead=reaching(bones.lead_arm.root, self._local(lead), 1))
        if rear is not None:
            pose = replace(pose, rear=reaching(bones.rear_arm.root, self._local(rear), 1))
        return replace(self, pose=pose)

    def whole(self, lead: Held = NOTHING, rear: Held = NOTHING) -> str:
        return self.body(lead) + self.near_arm(rear)

    def body(self, lead: Held = NOTHING) -> str:
        """All but the near arm, which may then be drawn over what it holds."""
        return self._placed(
            draw.shadow(self.bones) + draw.without_near_arm(self.look, self.bones, lead)
        )

    def near_arm(self, held: Held = NOTHING) -> str:
        return self._placed(draw.arm(self.look, self.bones, held, lead=False))

    def far_hand(self, held: Held = NOTHING) -> str:
        """The lead hand again, for when it lies on something nearer than the body."""
        return self._placed(draw.hand(self.look, self.bones, held, lead=True))

    def _placed(self, drawing: str) -> str:
        return place(drawing, self.at, self.scale, flip=self.flip)

    def _local(self, spot: complex) -> complex:
        offset = (spot - self.at) / self.scale
        return -offset.conjugate() if self.flip else offset
