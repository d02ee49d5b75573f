"""An SVG path."""

from cardgen.frame import geometry
from cardgen.frame.model import (
    Box,
    Path,
)
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.language import kinds
from cardgen.layout.language.options import PAINT, Option
from cardgen.layout.language.specs import ElementType

_OPTIONS = {**PAINT, "d": Option(kinds.PATH, "An SVG path, in mm from its box's top left.")}


def _outline(element: BoundElement, box: Box, scale: float) -> Path:
    return geometry.transformed(element.options["d"] or (), (scale, 0, 0, scale, box.x, box.y))


PATH = ElementType("path", _OPTIONS, required="d", outline=_outline, default_paint="fill")
