"""A rectangle, or with `shape` a circle or a hexagon."""

from cardgen.layout.language.options import PANEL
from cardgen.layout.language.specs import ElementType

RECT = ElementType("rect", PANEL, default_paint="fill")
