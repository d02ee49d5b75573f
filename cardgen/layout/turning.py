"""Turns a finished picture, or a back, that was drawn for a card of the other orientation."""

import math

from cardgen.frame import geometry
from cardgen.frame.model import Box, Frame, Group, Matrix, Size
from cardgen.layout.boxes import shapes
from cardgen.layout.canvas import Canvas
from cardgen.layout.language.compiler import Layout
from cardgen.layout.language.specs import ElementSpec


def fits_better_turned(drawn: Size, canvas: Canvas) -> bool:
    """Tell whether a quarter turn at least halves what is cropped. A near square stays upright."""
    own, card = math.log(drawn.width / drawn.height), math.log(canvas.width / canvas.height)
    return abs(own + card) < abs(own - card) / 2


def needs_turning(layout: Layout, canvas: Canvas) -> bool:
    """Tell a layout of the other orientation whose fixed places would run off the card."""
    if layout.size is None or not fits_better_turned(layout.size, canvas):
        return False
    return any(
        _runs_off(spec, canvas) and not _runs_off(spec, canvas.turned())
        for spec in layout.root.children
    )


def turned(frame: Frame, is_back: bool) -> Frame:
    """Turn a side as the print sheets turn a landscape card, or undo that turn.

    So an upright back on a landscape card lies on the sheet like those of the upright cards.
    """
    is_clockwise = is_back == (frame.width > frame.height)
    matrix: Matrix = (
        (0, 1, -1, 0, frame.height, 0) if is_clockwise else (0, -1, 1, 0, 0, frame.width)
    )
    return frame._replace(
        width=frame.height,
        height=frame.width,
        items=(Group(frame.items, matrix),),
        elements=tuple(e._replace(box=geometry.moved(e.box, matrix)) for e in frame.elements),
    )


def _runs_off(spec: ElementSpec, canvas: Canvas) -> bool:
    trim, box, center = canvas.area("trim"), spec.constants["box"], spec.constants["center"]
    if isinstance(box, tuple):
        [corner] = shapes.points((box[:2],), trim, 1)
        place = Box(*corner, box[2].of(trim.width), box[3].of(trim.height))
    elif center:
        place = Box(*shapes.points((center,), trim, 1)[0], 0, 0)
    else:
        return False
    return not canvas.area("bleed").grown(0.1).contains(place)
