"""A standee is a strip that folds over at the head. Its two feet are glued into one base."""

from cardgen.compose.sheets.marks import CUT, FOLD, GREY, lines
from cardgen.frame.geometry import outline, rectangle, rotate, then, translate
from cardgen.frame.model import Box, Frame, Group, Inset, Item, Matrix, Shape
from cardgen.frame.units import PT
from cardgen.layout.text import TextStyle, Typesetter

_NOTE = TextStyle(size=6 * PT, color=GREY, align="center")


def standee(face: Frame, back: Frame, typesetter: Typesetter) -> Frame:
    """From the top, the strip has a foot, the back upside down, the face, and another foot."""
    width, height = face.width, face.height
    foot = min(max(height * 0.4, 8.0), height, 30.0)
    head, length = foot + height, 2 * (foot + height)
    upside_down = then(rotate(180, width / 2, height / 2), translate(0, foot))
    items: list[Item] = [_side(back, upside_down), _side(face, translate(0, head))]
    creases = [((0.0, y), (width, y)) for y in (foot, head, head + height)]
    items.append(Shape(lines(creases), stroke=FOLD))
    items.append(Shape(rectangle(Box(0, 0, width, length)), stroke=CUT))
    note = typesetter.words("glue_here")
    if typesetter.measure(note, _NOTE) < width - 2:
        items.append(Group(typesetter.label(note, width / 2, foot / 2 + 0.6, _NOTE)))
    return Frame(width, length, tuple(items))


def _side(frame: Frame, matrix: Matrix) -> Inset:
    return Inset(frame, matrix, outline(frame.shape, frame.box))
