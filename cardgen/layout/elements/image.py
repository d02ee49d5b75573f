"""A picture, fitted to its box and cropped to it."""

import posixpath

from cardgen.expressions.values import Scope
from cardgen.frame import geometry
from cardgen.frame.bleed import picture_bleed
from cardgen.frame.model import (
    Box,
    Color,
    Group,
    Image,
    Item,
    Picture,
    Shape,
    Stroke,
)
from cardgen.layout.boxes import shapes
from cardgen.layout.boxes.arranging import (
    Placed,
)
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.painting import ERROR_COLOR, ElementPainter, Layer, Painted
from cardgen.layout.canvas import Canvas
from cardgen.layout.language import kinds
from cardgen.layout.language.options import PANEL, Option
from cardgen.layout.language.specs import ElementSpec, ElementType
from cardgen.layout.svg import read_svg
from cardgen.load.files import is_address
from cardgen.load.project import Card

_OPTIONS = {
    **PANEL,
    "src": Option(kinds.TEXT, "A PNG, JPEG, WebP or SVG file. When empty, nothing is drawn."),
    "fit": Option(kinds.choice("cover", "contain", "stretch"), "How it fills its box.", "cover"),
    "focus": Option(kinds.FOCUS, "[x%, y%] of the point that cropping keeps.", [0.5, 0.5]),
    "tint": Option(kinds.OPTIONAL_COLOR, "Paints every mark of the picture in this colour."),
}


def _bind(binder: Binder, element: BoundElement, scope: Scope) -> bool:
    spec, typed = element.spec, element.options["src"]
    if not typed:
        return False
    name = binder.pictures.locate(typed, _folders(spec, binder.card))
    element.picture = binder.open_picture(name, element, "src")
    return not is_address(typed)


def _folders(spec: ElementSpec, card: Card | None) -> tuple[str, ...]:
    """A path that comes from the project's data starts from there, and not from the layout."""
    own, formula = posixpath.dirname(spec.places["src"].file), spec.bound.get("src")
    if not (formula and formula.is_single_expression):
        return (own, "")
    if all(path[0] == "size" for path in formula.inputs):
        return (own, "")
    fields = sorted(path[1] for path in formula.inputs if path[0] == "card" and len(path) > 1)
    if card is None or not fields:
        return ("", own)
    field = next((name for name in ("text", "art") if name in fields), fields[0])
    return ("", posixpath.dirname(card.place(field).file), own)


def _paint(painter: ElementPainter, placed: Placed, box: Box, canvas: Canvas | None) -> Painted:
    element, options = placed.element, placed.element.options
    if box.width <= 0 or box.height <= 0:
        return Painted()
    if element.picture is None:
        blank = Shape(geometry.rectangle(box), Color(0.9, 0.88, 0.89))
        corners = [(box.x, box.y), (box.right, box.bottom), (box.right, box.y), (box.x, box.bottom)]
        cross = Shape(geometry.polyline(corners), None, Stroke(ERROR_COLOR, 0.15))
        label = painter.error_mark(box, "missing art")
        return Painted([blank, cross, label], [Layer(element, None, box)])
    whole = _fitted(element.picture, box, options["fit"], options["focus"])
    image = Image(element.picture, whole, options["tint"])
    item = _cropped(image, element, box, placed.scale, canvas)
    clips = (item.clip,) if isinstance(item, Group) and item.clip else ()
    return Painted([item], [Layer(element, image, box, clips=clips)])


def _fitted(picture: Picture, box: Box, fit: str, focus: tuple[float, float]) -> Box:
    if fit == "stretch":
        return box
    factor = (max if fit == "cover" else min)(
        box.width / picture.width, box.height / picture.height
    )
    width, height = picture.width * factor, picture.height * factor
    if fit == "contain":
        x, y = (box.width - width) * focus[0], (box.height - height) * focus[1]
    else:  # The focus comes as near to the middle as the picture's edges allow.
        x = min(max(box.width / 2 - width * focus[0], box.width - width), 0)
        y = min(max(box.height / 2 - height * focus[1], box.height - height), 0)
    return Box(box.x + x, box.y + y, width, height)


def _cropped(
    image: Image, element: BoundElement, box: Box, scale: float, canvas: Canvas | None
) -> Item:
    """Cut a picture to its element. Where it ends at the trim, its mirror image is the bleed."""
    path = shapes.outline_with_bleed(element, box, scale, canvas)
    wanted, whole = geometry.bounds(path), image.box
    if wanted.width * wanted.height < box.width * box.height + 1e-6:
        wanted = box
    bleed: tuple[Item, ...] = ()
    if canvas and wanted != box and (element.options["fit"] != "contain" or canvas.is_trim(whole)):
        bleed = picture_bleed(image, wanted, read_svg)
    is_plain = shapes.shape_of(element) == "rect" and not element.options["radius"]
    if is_plain and not bleed and whole.width * whole.height <= box.width * box.height + 1e-6:
        return image
    return Group((*bleed, image), clip=path)


IMAGE = ElementType(
    "image",
    _OPTIONS,
    required="src",
    content="src",
    bind=_bind,
    paint=_paint,
    aspect=1.0,
    covers_box=True,
    edge_on_top=True,
)
