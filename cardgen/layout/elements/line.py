"""A line through its points, or from the top left of its box to the bottom right."""

from cardgen.frame import geometry
from cardgen.frame.model import (
    Box,
    Path,
)
from cardgen.layout.boxes import shapes
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.language.options import POINTS, STROKE
from cardgen.layout.language.specs import ElementType


def _outline(element: BoundElement, box: Box, scale: float) -> Path:
    points = shapes.points(element.options["points"] or (), box, scale)
    return geometry.polyline(points or [(box.x, box.y), (box.right, box.bottom)])


LINE = ElementType(
    "line", STROKE | POINTS, outline=_outline, default_paint="stroke", fills_parent=False
)
