"""An ellipse that fills its box."""

from cardgen.layout.language.options import PAINT
from cardgen.layout.language.specs import ElementType

ELLIPSE = ElementType("ellipse", PAINT, shape="round", default_paint="fill")
