"""A closed shape through its points."""

from cardgen.frame import geometry
from cardgen.frame.model import (
    Box,
    Path,
)
from cardgen.layout.boxes import shapes
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.language.options import PAINT, POINTS
from cardgen.layout.language.specs import ElementType


def _outline(element: BoundElement, box: Box, scale: float) -> Path:
    points = element.options["points"]
    return geometry.polygon(shapes.points(points, box, scale)) if points else ()


POLYGON = ElementType(
    "polygon", PAINT | POINTS, required="points", outline=_outline, default_paint="fill"
)
