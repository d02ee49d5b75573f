"""Turns a Frame's items into PDF operators."""

import math
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from operator import itemgetter

from cardgen.draw.forms import (
    Bitmap,
    Drawing,
    Form,
    Uses,
    concat,
    make_form,
    resource_name,
    with_actual_text,
)
from cardgen.draw.shapes import clip_to, opacity, paint_shape
from cardgen.draw.svg_cache import fetch_form, store_form
from cardgen.draw.text import PdfFont
from cardgen.frame.bleed import with_bleed
from cardgen.frame.model import (
    IDENTITY,
    Box,
    Color,
    Font,
    Frame,
    Gradient,
    Group,
    Image,
    Inset,
    Item,
    Matrix,
    Path,
    Picture,
    Run,
    Shape,
)
from cardgen.frame.units import INCH
from cardgen.layout.pictures import has_clear_corners
from cardgen.layout.svg import read_svg

PRINT_DPI = 300
_PRINT_ZOOM = round(PRINT_DPI / INCH, 6)
_id_and_text = itemgetter(0, 1)
_UNBOUNDED = Box(-30000, -30000, 60000, 60000)


class PdfPainter:
    """Paints for one PDF file. *zoom* is pixels per unit, and sets the resolution of bitmaps."""

    def __init__(self) -> None:
        self.font = cache(PdfFont)  # one PdfFont for each Font
        # An item that cards share is one object, so it is painted once and cached by its id. Each
        # entry keeps its object alive, so that no other object can reuse the id.
        self._painted: dict[tuple[int, float], tuple[object, str, Uses]] = {}

    def paint(self, items: tuple[Item, ...], zoom: float, uses: Uses) -> str:
        """Return the operators, and add the resources that they name to *uses*."""
        parts = []
        for item in items:
            if isinstance(item, Run):
                parts.append(self.font(item.font).paint(item, uses))
                continue
            key = (id(item), 0.0 if type(item) is Shape else zoom)
            if key not in self._painted:
                own: Uses = {}
                self._painted[key] = (item, self._paint(item, zoom, own), own)
            _, operators, own = self._painted[key]
            parts.append(operators)
            uses.update(own)
        return "".join(parts)

    def drawing(self, frame: Frame) -> Drawing | None:
        """Paint a Frame for print, to be placed in any file.

        A font maps each glyph back to one text only. None means that a glyph has a second one
        here, so that the operators depend on what a file has shown before.
        """
        name, form = self._form(frame, _PRINT_ZOOM)
        glyphs: dict[Font, set[tuple[int, str]]] = {}
        _collect_glyphs(frame.items, glyphs)
        if not self._include(glyphs):
            return None
        return Drawing(name, form, {f: self.font(f).shared(each) for f, each in glyphs.items()})

    def _include(self, glyphs: Mapping[Font, Collection[tuple[int, str]]]) -> bool:
        fonts = [(self.font(f), shown) for f, shown in glyphs.items() if self.font(f).lacks(shown)]
        if not fonts:
            return True
        if not all(font.can_include(shown) for font, shown in fonts):
            return False
        for font, shown in fonts:
            font.include(shown)
        return True

    def _form(self, frame: Frame, zoom: float) -> tuple[str, Form]:
        if frame.stand_in:
            drawing = frame.stand_in.drawing
            if (
                isinstance(drawing, Drawing)
                and zoom == _PRINT_ZOOM
                and self._include(drawing.glyphs)
            ):
                return drawing.name, drawing.form
            frame = with_bleed(frame.real, frame.bleed, has_clear_corners)
        uses: Uses = {}
        return make_form(self.paint(frame.items, zoom, uses), frame.box.grown(frame.bleed), uses)

    def _paint(self, item: Shape | Image | Group | Inset, zoom: float, uses: Uses) -> str:
        if isinstance(item, Shape):
            return paint_shape(item, uses)
        if isinstance(item, Image):
            return _paint_image(item, zoom, uses)
        zoom = _zoomed(zoom, *item.transform[:4])
        if isinstance(item, Inset):
            content = self._inset(item, zoom, uses)
        elif item.opacity < 1:
            content = self._translucent(item, zoom, uses)
        else:
            content = self.paint(item.items, zoom, uses)
        if isinstance(item, Group) and item.text:
            content = with_actual_text(item.text, content)
        return _placed(content, item.transform, item.clip)

    def _inset(self, inset: Inset, zoom: float, uses: Uses) -> str:
        frame = inset.frame
        key = (id(frame), zoom)
        if key not in self._painted:
            name, form = self._form(frame, zoom)
            self._painted[key] = (frame, f"/{name} Do ", {name: form})
        _, operators, own = self._painted[key]
        uses.update(own)
        return operators

    def _translucent(self, group: Group, zoom: float, uses: Uses) -> str:
        only = group.items[0] if len(group.items) == 1 else None
        if isinstance(only, Shape) and not (only.fill and only.stroke):
            # Nothing in it overlaps, so it can do without a costly transparency group.
            return paint_shape(_recolored(only, None, group.opacity), uses)
        inner: Uses = {}
        name, form = make_form(self.paint(group.items, zoom, inner), _UNBOUNDED, inner, True)
        uses[name] = form
        return f"{opacity(group.opacity, uses)}{opacity(group.opacity, uses, 'CA')}/{name} Do "


def _collect_glyphs(items: tuple[Item, ...], into: dict[Font, set[tuple[int, str]]]) -> None:
    for item in items:
        if type(item) is Run:
            if not item.decorative:
                into.setdefault(item.font, set()).update(map(_id_and_text, item.glyphs))
        elif type(item) is Group:
            _collect_glyphs(item.items, into)
        elif type(item) is Inset:
            _collect_glyphs(item.frame.items, into)


@lru_cache(maxsize=256)
def _zoomed(zoom: float, a: float, b: float, c: float, d: float) -> float:
    return round(zoom * max(math.hypot(a, b), math.hypot(c, d)), 6)


def _placed(content: str, matrix: Matrix, clip: Path | None) -> str:
    return f"q {_placing(matrix, clip)}{content}Q\n"


@lru_cache(maxsize=256)  # Every card, and every sheet, has its parts in the same places.
def _placing(matrix: Matrix, clip: Path | None) -> str:
    # To the cache -0.0 equals 0.0, so the two must be written alike.
    a, b, c, d, e, f = (value + 0.0 for value in matrix)
    move = "" if matrix == IDENTITY else concat((a, b, c, d, e, f))
    return move + ("" if clip is None else clip_to(clip))


def _paint_image(image: Image, zoom: float, uses: Uses) -> str:
    picture, box, tint = image
    if box.width <= 0 or box.height <= 0:
        return ""
    if picture.format == "svg" and (vectors := _svg_form(picture, tint)):
        name, form = vectors
        uses[name] = form
        matrix = (box.width / picture.width, 0, 0, box.height / picture.height, box.x, box.y)
    else:
        pixels = (max(round(box.width * zoom), 1), max(round(box.height * zoom), 1))
        name = resource_name("I", (picture.digest, tint, pixels))
        uses[name] = Bitmap(picture, tint, pixels)
        matrix = (box.width, 0, 0, -box.height, box.x, box.bottom)
    return f"q {concat(matrix)}/{name} Do Q\n"


@lru_cache(maxsize=1024)
def _svg_form(picture: Picture, tint: Color | None) -> tuple[str, Form] | None:
    """Return an SVG as a form. The cache cannot go stale, since a Picture holds its hash."""
    key = repr((picture.digest, tint))
    if stored := fetch_form(key):
        return stored
    items = read_svg(picture)
    if items is None:
        return None
    uses: Uses = {}
    operators = PdfPainter().paint(_tinted(items, tint) if tint else items, 1, uses)
    name, form = make_form(operators, Box(0, 0, picture.width, picture.height), uses)
    store_form(key, name, form)
    return name, form


def _tinted(items: tuple[Item, ...], tint: Color) -> tuple[Item, ...]:
    def tinted(item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=_tinted(item.items, tint))
        return _recolored(item, tint, tint.alpha) if isinstance(item, Shape) else item

    return tuple(map(tinted, items))


def _recolored(shape: Shape, tint: Color | None, alpha: float) -> Shape:
    def changed(color: Color) -> Color:
        return (tint or color)._replace(alpha=color.alpha * alpha)

    fill, stroke = shape.fill, shape.stroke
    if isinstance(fill, Gradient):
        fill = fill._replace(stops=tuple((at, changed(color)) for at, color in fill.stops))
    elif fill:
        fill = changed(fill)
    if stroke:
        stroke = stroke._replace(color=changed(stroke.color))
    return shape._replace(fill=fill, stroke=stroke)
