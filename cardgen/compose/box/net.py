"""The flat shape of a tuck box, seen from its printed side.

       tuck
       lid    dust          dust
.------------------------------------.
|      back | left | front | right | glue
'------------------------------------'
              dust   bottom  dust
                     tuck
"""

import math
from typing import NamedTuple

from cardgen.compose.sheets.grid import SLACK
from cardgen.compose.sheets.marks import lines
from cardgen.frame.model import Box, Path, Segment, Size

ROOM = 2.5  # The box is this much wider and taller than its cards.
CARD_THICKNESS = 0.38  # This includes the air between cards.
SPARE_DEPTH = 2.8
TUCK = 12.0
_GLUE = 10.0
_NOTCH = 8.0
_SLIT = 4.0  # The dust flaps catch in a slit at each end of a tuck's fold.


class Net(NamedTuple):
    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, count: int) -> "Net":
        depth = CARD_THICKNESS * count + SPARE_DEPTH
        return cls(card.width + ROOM, card.height + ROOM, depth)

    @property
    def size(self) -> Size:
        width, height, depth = self
        return Size(2 * (width + depth) + self.glue, height + 2 * (depth + TUCK))

    @property
    def glue(self) -> float:
        return min(_GLUE, self.width / 2)

    @property
    def panels(self) -> dict[str, Box]:
        width, height, depth = self
        top = TUCK + depth
        return {
            "back": Box(0, top, width, height),
            "left": Box(width, top, depth, height),
            "front": Box(width + depth, top, width, height),
            "right": Box(2 * width + depth, top, depth, height),
            "glue": Box(2 * (width + depth), top, self.glue, height),
            "lid": Box(0, TUCK, width, depth),
            "bottom": Box(width + depth, top + height, width, depth),
        }

    def outline(self) -> Path:
        """Return the cut around the net, clockwise from the back's top left corner."""
        panel = self.panels
        back, left, front, right, glue = (
            panel[name] for name in ("back", "left", "front", "right", "glue")
        )
        return (
            ("M", (back.x, back.y)),
            *_tuck(back.x, back.right, panel["lid"].y, -1),
            _to(back.right, back.y),
            *self._dust(left.x, left.right, left.y, -1),
            *_notch(front),
            _to(right.x, right.y),
            *self._dust(right.x, right.right, right.y, -1),
            _to(glue.right, glue.y + 4),
            _to(glue.right, glue.bottom - 4),
            _to(glue.x, glue.bottom),
            *self._dust(right.right, right.x, right.bottom, 1),
            *_tuck(front.right, front.x, panel["bottom"].bottom, 1),
            _to(front.x, front.bottom),
            *self._dust(left.right, left.x, left.bottom, 1),
            _to(back.x, back.bottom),
            ("Z", ()),
        )

    def slits(self) -> Path:
        panel = self.panels
        hinges = ((panel["lid"], panel["lid"].y), (panel["bottom"], panel["bottom"].bottom))
        return lines(
            ((x, y), (x + way * _SLIT, y))
            for box, y in hinges
            for x, way in ((box.x, 1), (box.right, -1))
        )

    def folds(self) -> Path:
        panel = self.panels
        lid, bottom = panel["lid"], panel["bottom"]
        sides = (panel["left"], panel["right"])
        upright = [((x, box.y), (x, box.bottom)) for box in sides for x in (box.x, box.right)]
        level = [((box.x, y), (box.right, y)) for box in sides for y in (box.y, box.bottom)]
        for box, hinge, tuck in ((lid, lid.bottom, lid.y), (bottom, bottom.y, bottom.bottom)):
            level.append(((box.x, hinge), (box.right, hinge)))
            level.append(((box.x + _SLIT, tuck), (box.right - _SLIT, tuck)))
        return lines(upright + level)

    def _dust(self, start: float, end: float, y: float, way: int) -> Path:
        """Both flaps must lie flat under the lid without meeting."""
        length = way * min(self.width * 0.3, self.depth + TUCK - 2)
        step = math.copysign(min(self.depth * 0.2, 4.0), end - start)
        shoulder = y + way * min(2.5, abs(length) / 2)
        return (
            _to(start, shoulder),
            _to(start + step, y + length),
            _to(end - step, y + length),
            _to(end, shoulder),
            _to(end, y),
        )


def capacity(card: Size, area: Box) -> int:
    """Return the most cards whose box can be cut from *area*, lying either way."""
    empty = Net.around(card, 0).size
    spare = max(
        min(width - empty.width, height - empty.height)
        for width, height in ((area.width, area.height), (area.height, area.width))
    )
    return max(0, math.floor((spare + SLACK) / 2 / CARD_THICKNESS))


def _to(x: float, y: float) -> Segment:
    return ("L", (x, y))


def _tuck(start: float, end: float, y: float, way: int) -> Path:
    """A flap with round corners, a little narrower than the box so that it slides in."""
    step = math.copysign(1, end - start)
    near, far, tip = start + 0.6 * step, end - 0.6 * step, y + way * TUCK
    bend = step * min(10.0, abs(end - start) / 3)
    return (
        _to(start, y),
        _to(near, y),
        ("C", (near, y + way * TUCK * 0.7, near + bend * 0.3, tip, near + bend, tip)),
        _to(far - bend, tip),
        ("C", (far - bend * 0.3, tip, far, y + way * TUCK * 0.7, far, y)),
        _to(end, y),
    )


def _notch(front: Box) -> Path:
    """Room for a thumb, shallower than the tuck behind it."""
    x, y, half = front.x + front.width / 2, front.y, min(_NOTCH, front.width / 5)
    low = y + half * 0.8
    return _to(x - half, y), ("C", (x - half * 0.7, low, x + half * 0.7, low, x + half, y))
