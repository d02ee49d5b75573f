"""Draws a table from above. The booklet's figure and the picture of a save both come from here."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardgen.compose.card_pictures import cut_out
from cardgen.frame.geometry import ellipse, polygon, rectangle, rotate, then, translate
from cardgen.frame.model import WHITE, Box, Color, Frame, Group, Item, Shape, Stroke
from cardgen.layout.text import TextStyle, Typesetter

INK = Color(0.13, 0.12, 0.11)
_SHADOW = Color(0, 0, 0, 0.28)
_EDGE = Stroke(Color(0, 0, 0, 0.45), 0.6)
_CORNERS = {4: 3, 6: 4, 8: 6, 10: 5, 12: 5, 20: 6}  # Each die's outline has this many corners.


class TopView(NamedTuple):
    """What shows of one object. Its box is the one it has before it is turned."""

    kind: Literal["face", "standee", "bag", "space", "die", "booklet"]
    box: Box
    frame: Frame | None = None
    angle: float = 0.0  # The angle runs clockwise.
    number: int = 1  # This counts the cards in a pile or a bag, or the sides of a die.
    text: str = ""


class TablePainter:
    """*line* is the colour of what is marked on the table itself."""

    def __init__(self, typesetter: Typesetter, line: Color, counts: bool = True) -> None:
        self._typesetter = typesetter
        self._line = line
        self._counts = counts

    def paint(self, objects: Iterable[TopView]) -> list[Item]:
        return [item for view in objects for item in self._object(view)]

    def text(self, text: str, x: float, y: float, size: float, color: Color) -> tuple[Item, ...]:
        """Return one line, centred on (x, y)."""
        style = TextStyle(size=size, color=color, align="center", weight=600)
        return self._typesetter.label(text, x, y + size * 0.33, style)

    def disc(self, text: str, x: float, y: float, radius: float, fill: Color = INK) -> list[Item]:
        half = radius * max(1, 0.2 + 0.36 * len(text))
        shape = rectangle(Box(x - half, y - radius, 2 * half, 2 * radius), radius)
        rim = Stroke(WHITE, radius / 9)
        return [Shape(shape, fill, rim), *self.text(text, x, y, radius * 1.35, WHITE)]

    def _object(self, view: TopView) -> list[Item]:
        box = view.box
        x, y = box.x + box.width / 2, box.y + box.height / 2
        if view.kind == "space":
            return [Shape(rectangle(box, 4), stroke=Stroke(self._line, 1.3, (5, 4)))]
        if view.kind == "die":
            return self._die(x, y, box.width / 2, view.number)
        if view.kind == "booklet" and not view.frame:
            return self._booklet(box, view.text)
        items: list[Item] = []
        if view.kind == "bag":
            items.append(Shape(ellipse(box._replace(x=box.x + 1.5, y=box.y + 2)), _SHADOW))
            items.append(Shape(ellipse(box), Color(0.45, 0.33, 0.23), _EDGE))
            items.append(Shape(ellipse(box.grown(-box.width / 12)), Color(0.25, 0.18, 0.13)))
            box = box.grown(-box.width / 5)
        elif view.kind == "standee":  # It stands, so it covers only its base.
            side = min(box.width, box.height)
            box = Box(x - side / 2, y - side / 2, side, side)
            items.append(Shape(ellipse(box), INK, Stroke(WHITE, 0.6)))
        if view.frame:
            items += _face(view._replace(box=box), view.frame)
        if view.number > 1 and self._counts:
            sideways = round(view.angle) % 180 == 90
            whole = view.box
            width, height = (whole.height, whole.width) if sideways else (whole.width, whole.height)
            radius = min(8.5, width / 6)
            corner = x + width / 2 - radius * 0.8, y + height / 2 - radius * 0.8
            items += self.disc(str(view.number), *corner, radius)
        return items

    def _die(self, x: float, y: float, radius: float, sides: int) -> list[Item]:
        corners = _CORNERS[sides]
        turns = [math.tau * (corner + 0.5) / corners for corner in range(corners)]
        shape = polygon((x + radius * math.sin(a), y + radius * math.cos(a)) for a in turns)
        return [Shape(shape, WHITE, _EDGE), *self.text(f"d{sides}", x, y, radius * 0.62, INK)]

    def _booklet(self, box: Box, name: str) -> list[Item]:
        x, y = box.x + box.width / 2, box.y + box.height * 0.4
        size = min(box.width / 5, box.width * 1.3 / max(len(name), 1))
        return [
            Shape(rectangle(box._replace(x=box.x + 2, y=box.y + 3), 2), _SHADOW),
            Shape(rectangle(box, 2), Color(0.96, 0.93, 0.86), _EDGE),
            Shape(rectangle(box.grown(-box.width / 14)), stroke=Stroke(INK, box.width / 150)),
            *self.text(name, x, y, size, INK),
        ]


def _face(view: TopView, frame: Frame) -> list[Item]:
    box = view.box
    rim = Stroke(WHITE, 0.7) if view.kind == "standee" else _EDGE._replace(width=0.4)
    card = cut_out(frame, box, 3, rim)
    cut = card.paper.path
    turn = rotate(view.angle, box.x + box.width / 2, box.y + box.height / 2)

    def beneath(by: float, shape: Shape) -> Group:
        return Group((shape,), then(turn, translate(by * 0.7, by)))

    layers = min(view.number.bit_length() - 1, 4) if view.kind == "face" else 0
    items: list[Item] = [beneath(layers + 1.4, Shape(cut, _SHADOW))]
    paper = Shape(cut, Color(0.9, 0.88, 0.83), _EDGE._replace(width=0.3))
    items += [beneath(layer, paper) for layer in range(layers, 0, -1)]
    return [*items, Group(tuple(card), turn)]
