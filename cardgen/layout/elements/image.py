"""A picture, fitted to its box and cropped to it."""

from cardgen.expressions.values import Scope
from cardgen.frame import geometry
from cardgen.frame.bleed import picture_bleed
from cardgen.frame.model import (
    Box,
    Color,
    Group,
    Image,
    Item,
    Shape,
    Stroke,
)
from cardgen.layout.boxes import shapes
from cardgen.layout.boxes.arranging import (
    Placed,
)
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.fitting import picture_box
from cardgen.layout.boxes.painting import ERROR_COLOR, ElementPainter, Layer, Painted
from cardgen.layout.canvas import Canvas
from cardgen.layout.language import kinds
from cardgen.layout.language.options import PANEL, Option
from cardgen.layout.language.specs import ElementType
from cardgen.layout.svg import read_svg
from cardgen.load.files import is_address

_EXACT = 1e-3  # Edges within this many mm are the same edge.

_OPTIONS = {
    **PANEL,
    "src": Option(kinds.TEXT, "A PNG, JPEG, WebP or SVG file, or a part such as frame.svg#wood."),
    "crop": Option(kinds.FLAG, "Cuts off its transparent margins before it is fitted.", False),
    "fit": Option(kinds.choice("cover", "contain", "stretch"), "How it fills its box.", "cover"),
    "focus": Option(kinds.FOCUS, "[x%, y%] of the point that cropping keeps.", [0.5, 0.5]),
    "zoom": Option(kinds.ZOOM, "Enlarges the fitted picture about its focus: 150% or 1.5.", 1),
    "pan": Option(kinds.PAN, "[x, y] by which the picture moves right and down in its box."),
    "tint": Option(kinds.OPTIONAL_COLOR, "Paints every mark of the picture in this colour."),
}


def _bind(binder: Binder, element: BoundElement, scope: Scope) -> bool:
    typed = element.options["src"]
    if not typed:
        return False
    element.picture = binder.pictures.open(element, "src", typed)
    if element.picture and element.options["crop"]:
        element.crop = binder.pictures.crop(element.picture)
    return not is_address(typed)


def _paint(painter: ElementPainter, placed: Placed, box: Box, canvas: Canvas | None) -> Painted:
    element, options = placed.element, placed.element.options
    if box.width <= 0 or box.height <= 0:
        return Painted()
    if element.picture is None:
        blank = Shape(geometry.rectangle(box), Color(0.9, 0.88, 0.89))
        corners = [(box.x, box.y), (box.right, box.bottom), (box.right, box.y), (box.x, box.bottom)]
        cross = Shape(geometry.polyline(corners), None, Stroke(ERROR_COLOR, 0.15))
        label = painter.error_mark(box, painter.typesetter.words("missing_art"))
        return Painted([blank, cross, label], [Layer(element, None, box)])
    whole = picture_box(element, box, placed.scale)
    image = Image(element.picture, whole, options["tint"])
    item = _cropped(image, element, box, placed.scale, canvas)
    clips = (item.clip,) if isinstance(item, Group) and item.clip else ()
    return Painted([item], [Layer(element, image, box, clips=clips)])


def _cropped(
    image: Image, element: BoundElement, box: Box, scale: float, canvas: Canvas | None
) -> Item:
    """Cut a picture to its element. Where it ends at the trim, its mirror image is the bleed."""
    path = shapes.outline_with_bleed(element, box, scale, canvas)
    wanted, whole = geometry.bounds(path), image.box
    if wanted.width * wanted.height < box.width * box.height + 1e-6:
        wanted = box
    bleed: tuple[Item, ...] = ()
    covers = element.options["fit"] != "contain" and whole.grown(_EXACT).contains(box)
    if canvas and wanted != box and (covers or canvas.is_trim(whole)):
        bleed = picture_bleed(image, wanted, read_svg)
    is_plain = shapes.shape_of(element) == "rect" and not element.options["radius"]
    is_inside = whole.width * whole.height <= box.width * box.height + 1e-6
    if is_plain and not bleed and is_inside and box.grown(_EXACT).contains(whole):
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
