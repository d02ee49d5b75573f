"""Finds the colour at a point of a card without drawing the card."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen.diagnostics.budget import Budget
from cardgen.frame import colors
from cardgen.frame.model import (
    IDENTITY,
    WHITE,
    Color,
    Frame,
    Gradient,
    Group,
    Image,
    Inset,
    Item,
    Matrix,
    Path,
    Picture,
    Shape,
)
from cardgen.frame.polygon import Polygon
from cardgen.layout.boxes.painting import Layer
from cardgen.layout.svg import read_svg
from cardgen.layout.text import TextBlock

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

_CLEAR = Color(0, 0, 0, 0)
_THUMBNAIL = 48  # At this many pixels across, each is the mean of an area about a letter's size.
_polygon = lru_cache(maxsize=4096)(Polygon)


class _UnknownColorError(Exception):
    pass


class ColorSampler:
    def __init__(self, budget: Budget, svg_as_pixels: bool = False) -> None:
        """Pixels are less exact than an SVG's shapes, but quicker when many points are asked."""
        self._budget, self._svg_as_pixels = budget, svg_as_pixels
        self._pictures: dict[str, Bitmap | tuple[Item, ...] | None] = {}

    def color_at(self, layers: list[Layer], below: int, x: float, y: float) -> Color | None:
        """Return what shows under the layer numbered *below*, or None if that cannot be told."""
        seen = _CLEAR
        for index in range(below - 1, -1, -1):
            layer = layers[index]
            color = self.color_of(layer, x, y)
            if color is None:
                return None
            seen = _composite(seen, color, layer.opacity)
            if seen.alpha > 0.99:
                return seen
        return _composite(seen, WHITE)

    def color_of(self, layer: Layer, x: float, y: float) -> Color | None:
        """Return one layer's own colour at a point, or None if that cannot be told."""
        self._budget.spend(2 + sum(map(len, layer.clips)))
        left, top, width, height = layer.bounds
        if not (left <= x <= left + width and top <= y <= top + height):
            return _CLEAR
        if isinstance(layer.item, TextBlock) or not all(covers(c, x, y) for c in layer.clips):
            return _CLEAR
        if layer.item is None:
            return None
        try:
            return self._color(layer.item, *_inverse(layer.matrix, x, y))
        except _UnknownColorError:
            return None

    def color_in(self, frame: Frame, x: float, y: float) -> Color | None:
        """Return what shows at a point of a Frame on white paper, without its text."""
        try:
            return _composite(self._color(Group(frame.items), x, y), WHITE)
        except _UnknownColorError:
            return None

    def _color(self, item: Item, x: float, y: float) -> Color:
        if isinstance(item, Shape):
            self._budget.spend(5 + len(item.path))
            if item.fill is None or not covers(item.path, x, y, item.even_odd):
                return _CLEAR
            return item.fill if isinstance(item.fill, Color) else _gradient_color(item.fill, x, y)
        self._budget.spend(5)
        if isinstance(item, Image):
            return self._image_color(item, x, y)
        if isinstance(item, Inset):
            item = Group(item.frame.items, item.transform, item.clip)
        if not isinstance(item, Group):
            return _CLEAR
        x, y = _inverse(item.transform, x, y)
        seen = _CLEAR
        if item.clip is None or covers(item.clip, x, y):
            for inner in reversed(item.items):
                if (color := self._color(inner, x, y)) is not _CLEAR:  # Most miss the point.
                    seen = _composite(seen, color)
                    if seen.alpha > 0.99:
                        break
        return seen if seen is _CLEAR else seen._replace(alpha=seen.alpha * item.opacity)

    def _image_color(self, image: Image, x: float, y: float) -> Color:
        if image.box.width <= 0 or image.box.height <= 0:
            return _CLEAR
        across, down = (x - image.box.x) / image.box.width, (y - image.box.y) / image.box.height
        if not (0 <= across < 1 and 0 <= down < 1):
            return _CLEAR
        picture = image.picture
        if picture.digest not in self._pictures:
            self._pictures[picture.digest] = _load_picture(picture, self._svg_as_pixels)
        contents = self._pictures[picture.digest]
        if contents is None:
            raise _UnknownColorError
        if isinstance(contents, tuple):
            color = self._color(Group(contents), across * picture.width, down * picture.height)
        else:
            pixel = contents.getpixel((int(across * _THUMBNAIL), int(down * _THUMBNAIL)))
            assert isinstance(pixel, tuple)
            color = Color(*(channel / 255 for channel in pixel))
        return image.tint._replace(alpha=color.alpha * image.tint.alpha) if image.tint else color


def plain_background(layers: list[Layer], below: int) -> tuple[Color, ...]:
    """Return the colours of the one opaque panel under a whole layer, if that is all there is."""
    top = layers[below]
    box = top.bounds
    for index in range(below - 1, -1, -1):
        layer = layers[index]
        under = layer.bounds
        if not box.overlaps(under) or isinstance(layer.item, TextBlock):
            continue
        fill = layer.item.fill if isinstance(layer.item, Shape) else None
        if fill is None or layer.element.spec.type.outline or layer.opacity < 1:
            return ()
        is_whole = under.grown(1e-6).contains(box)
        if not is_whole or layer.clips != top.clips or layer.matrix != IDENTITY:
            return ()
        fills = (fill,) if isinstance(fill, Color) else tuple(color for _, color in fill.stops)
        return fills if all(color.alpha == 1 for color in fills) else ()
    return (WHITE,)


def _load_picture(picture: Picture, as_pixels: bool) -> "Bitmap | tuple[Item, ...] | None":
    if picture.format == "svg" and not as_pixels:
        return read_svg(picture)
    from cardgen.layout.bitmaps import decode

    try:
        return decode(picture, (_THUMBNAIL, _THUMBNAIL))
    except (OSError, ValueError):
        return None


def _composite(top: Color, under: Color, opacity: float = 1.0) -> Color:
    share = under.alpha * opacity * (1 - top.alpha)
    if share == 1:
        return under
    if share == 0:
        return top
    alpha = top.alpha + share
    return colors.mix(top, under, share / alpha)._replace(alpha=alpha)


def _inverse(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    """Return the point that *matrix* takes to (x, y)."""
    if matrix == IDENTITY:
        return x, y
    a, b, c, d, e, f = matrix
    determinant = a * d - b * c
    if not determinant:
        return math.inf, math.inf
    x, y = x - e, y - f
    return (d * x - c * y) / determinant, (a * y - b * x) / determinant


def _gradient_color(gradient: Gradient, x: float, y: float) -> Color:
    x, y = _inverse(gradient.transform, x, y)
    if gradient.kind == "radial":
        _, _, inner, center_x, center_y, outer = gradient.points
        at = (math.hypot(x - center_x, y - center_y) - inner) / (outer - inner or 1)
    else:
        x1, y1, x2, y2 = gradient.points
        dx, dy = x2 - x1, y2 - y1
        at = ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1)
    start, first = gradient.stops[0]
    for end, last in gradient.stops:
        if at <= end:
            return colors.mix(first, last, max(at - start, 0) / (end - start or 1))
        start, first = end, last
    return first


def covers(path: Path, x: float, y: float, even_odd: bool = False) -> bool:
    return _polygon(path).contains(x, y, even_odd)
