"""A laid table. Lengths are millimetres from its middle, with y running toward the first player."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardgen.frame.model import Box
from cardgen.load.project import Card

# The room on Tabletop Simulator's RPG table, at the scale of its cards, less a margin.
WIDTH, DEPTH = 1560.0, 1010.0

LINE_HEIGHT = 1.25  # A label's lines are this many times its size apart.


class Point(NamedTuple):
    x: float
    y: float


@dataclass(eq=False)
class TableObject:
    """One object on the table, or a space that is marked for one."""

    kind: Literal["piece", "pile", "bag", "space", "die", "booklet"]
    width: float
    height: float
    x: float = 0.0  # The position is that of its centre.
    y: float = 0.0
    name: str = ""
    cards: list[Card] = field(default_factory=list)  # Each copy is listed, from the top down.
    face_up: bool = True
    turned: bool = False  # A turned object is upright for the players on the far side.
    shuffled: bool = False
    endless: bool = False
    sides: int = 0  # Only a die has sides.
    on: "TableObject | None" = None
    spaces: list[Box] = field(default_factory=list)  # They are measured from its top left corner.
    # Once it is shuffled, its top cards go to these, in order: a seat's hand, or a space.
    deals: "list[Seat | TableObject]" = field(default_factory=list)

    @property
    def box(self) -> Box:
        return Box(self.x - self.width / 2, self.y - self.height / 2, self.width, self.height)

    def point(self, x: float, y: float) -> Point:
        """Return where a point of its face lies on the table."""
        sign = -1 if self.turned else 1
        return Point(self.x + sign * (x - self.width / 2), self.y + sign * (y - self.height / 2))


@dataclass(eq=False)
class Label:
    text: str
    lines: list[str]
    size: float
    width: float
    x: float = 0.0  # The position is that of its centre.
    y: float = 0.0
    turned: bool = False
    minor: bool = False  # It names one of several things in a place.

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT

    @property
    def box(self) -> Box:
        return Box(self.x - self.width / 2, self.y - self.height / 2, self.width, self.height)


@dataclass(eq=False)
class Seat:
    name: str
    number: int  # Numbers start at 1.
    x: float = 0.0  # The hand lies here, at the table's edge.
    side_x: float = 0.0  # The middle of the player's side lies here.
    hand: list[Card] = field(default_factory=list)  # The player holds these before the deal.

    @property
    def far(self) -> bool:
        return self.number % 2 == 0


@dataclass
class Arrangement:
    seats: list[Seat]
    objects: list[TableObject]  # Whatever lies on another comes after it.
    labels: list[Label]
    scale: float = 1.0  # This is below 1 if the game must shrink to fit WIDTH by DEPTH.

    @property
    def bounds(self) -> Box:
        boxes = [thing.box for thing in self.objects] + [label.box for label in self.labels]
        return around(boxes or [Box(-50, -50, 100, 100)])

    def dealt(self) -> Iterator[tuple[Card, "Seat | TableObject"]]:
        """Yield each card that is dealt as the piles now lie, and where it goes."""
        for thing in self.objects:
            yield from zip(thing.cards, thing.deals, strict=False)


def around(boxes: list[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Box(left, top, right - left, bottom - top)
