"""Stand-ins for the cards on print sheets, so that sheets are made without their Frames."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardgen.compose.sheets.packing import BACK_BLEED, face_bleed, gap_between
from cardgen.frame.model import Frame, Outline, StandIn
from cardgen.layout.faces import Faces, Side
from cardgen.load.project import Card


class PrintedSide(NamedTuple):
    """All that a sheet needs of one side of a card."""

    width: float
    height: float
    shape: Outline
    bleed: float  # The drawing has been given this much.
    key: str  # Equal backs have equal keys. A face has none.
    drawing: object  # It is None if nothing is to be written, or the Frame must be drawn anew.


class PrintedSides(NamedTuple):
    """A side that differs from copy to copy has an entry for each."""

    faces: tuple[PrintedSide, ...]
    backs: tuple[PrintedSide, ...]


def printed_bleed(side: Side, shape: Outline, gap: float) -> float:
    bleed = face_bleed(gap_between(shape, gap))
    return bleed if side == "face" else max(bleed, BACK_BLEED)


class StandIns:
    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        self.known: dict[Card, PrintedSides] = {}  # The layout stage fills this.
        self._backs: dict[str, Frame] = {}

    def side(self, card: Card, side: Side, copy: int) -> Frame:
        """Return a stand-in where there is one, or else the Frame. Equal backs are one object."""
        known = self.known.get(card)
        copies = known and (known.faces if side == "face" else known.backs)
        if not copies:
            return self._faces.side(card, side, copy)
        printed = copies[min(copy, len(copies)) - 1]
        if printed.key in self._backs:
            return self._backs[printed.key]
        frame = _stand_in(printed, partial(self._faces.side, card, side, copy))
        if printed.key:
            self._backs[printed.key] = frame
        return frame


def _stand_in(side: PrintedSide, frame: Callable[[], Frame]) -> Frame:
    return Frame(
        side.width, side.height, (), side.bleed, side.shape, (), StandIn(side.drawing, frame)
    )
