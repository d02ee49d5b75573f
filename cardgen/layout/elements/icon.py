"""One icon, as large as fits its box."""

from cardgen.expressions.values import Scope
from cardgen.frame.model import (
    Box,
    Group,
    Item,
)
from cardgen.layout.boxes.arranging import (
    Placed,
)
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.painting import ElementPainter, Layer, Painted
from cardgen.layout.boxes.shapes import fitted_gradient
from cardgen.layout.canvas import Canvas
from cardgen.layout.icons.decoration import decorated
from cardgen.layout.language import kinds
from cardgen.layout.language.options import Option
from cardgen.layout.language.paints import GradientSpec
from cardgen.layout.language.specs import ElementType

_OPTIONS = {
    "name": Option(kinds.TEXT, "An icon's name, an emoji, or a symbol such as shield:3."),
    "color": Option(
        kinds.PAINT, "The colour or gradient of an icon that follows its text.", "#000"
    ),
    "outline": Option(kinds.OUTLINE, "{color, width} of a line around the icon."),
    "shadow": Option(kinds.SHADOW, "{color, x, y} of a copy behind the icon."),
}


def _bind(binder: Binder, element: BoundElement, scope: Scope) -> bool:
    name, icons = element.options["name"], binder.typesetter.icons
    if name and name not in icons:
        hint = icons.hint(name) or "Find one with 'cardgen icons WORD', or declare it."
        where = binder.origins.of_option(element, "name")(name)
        message = f"no icon is named '{name[:60]}'"
        binder.report.add("broken-reference", where, message, hint, binder.uid)
    return bool(name) and name in icons


def _paint(painter: ElementPainter, placed: Placed, box: Box, canvas: Canvas | None) -> Painted:
    options, icons = placed.element.options, painter.typesetter.icons
    icon = icons.get(options["name"])
    items: tuple[Item, ...] = ()
    if icon is not None and options["color"] is not None:
        icons.used.add(icon.picture.file)
        place, color = icon.fitted(box), options["color"]
        if isinstance(color, GradientSpec):
            color = fitted_gradient(color, place)
        outline, shadow = options["outline"], options["shadow"]
        items = decorated(icon, place, color, outline, shadow, placed.scale)
    group = Group(items)
    return Painted([group], [Layer(placed.element, group, box)])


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
