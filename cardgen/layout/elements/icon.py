"""One icon, as large as fits its box."""

from cardgen.expressions.values import Scope
from cardgen.frame.model import (
    Box,
    Group,
)
from cardgen.layout.boxes.arranging import (
    Placed,
)
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.painting import ElementPainter, Layer, Painted
from cardgen.layout.canvas import Canvas
from cardgen.layout.language import kinds
from cardgen.layout.language.options import Option
from cardgen.layout.language.specs import ElementType

_OPTIONS = {
    "name": Option(kinds.TEXT, "A built-in icon, or one that the project declares."),
    "color": Option(kinds.COLOR, "The colour of an icon that follows its text.", "#000"),
}


def _bind(binder: Binder, element: BoundElement, scope: Scope) -> bool:
    name, icons = element.options["name"], binder.typesetter.icons
    if name and name not in icons:
        hint = icons.hint(name) or "Declare it under 'icons:' in cards.yaml."
        where = binder.origins.of_option(element, "name")(name)
        message = f"no icon is named '{name[:60]}'"
        binder.report.add("broken-reference", where, message, hint, binder.uid)
    return bool(name) and name in icons


def _paint(painter: ElementPainter, placed: Placed, box: Box, canvas: Canvas | None) -> Painted:
    options = placed.element.options
    icon = Group(tuple(painter.typesetter.icon(options["name"], box, options["color"]) or ()))
    return Painted([icon], [Layer(placed.element, icon, box)])


ICON = ElementType(
    "icon",
    _OPTIONS,
    required="name",
    content="name",
    bind=_bind,
    paint=_paint,
    aspect=1.0,
    stretches=False,
)
