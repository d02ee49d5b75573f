"""Turns simple SVG into Frame items. Whatever it does not understand raises ValueError."""

import math
from functools import cached_property
from itertools import pairwise
from typing import Literal, cast
from xml.etree.ElementTree import Element

from cardgen.frame import geometry
from cardgen.frame.colors import parse_color
from cardgen.frame.model import (
    IDENTITY,
    Box,
    Color,
    Gradient,
    Group,
    Item,
    Matrix,
    Path,
    Shape,
    Stroke,
)
from cardgen.layout.svg import strokes, values
from cardgen.layout.svg.shapes import diagonal, outline, tight_bounds, without_bare_lines
from cardgen.layout.svg.source import by_id
from cardgen.layout.svg.vocabulary import (
    DESCRIPTIONS,
    GRADIENTS,
    PAINT,
    SHAPES,
    VECTOR_ATTRIBUTES,
    stays_vector,
)

_Style = dict[str, str]

_UNDRAWN = frozenset({"defs", "clipPath", "stop", *GRADIENTS, *DESCRIPTIONS})
_MAX_TEMPLATES = 10  # gradients that build on one another
# The PDF has coordinates to a thousandth, so a unit may be only this share of the picture's size.
_LARGEST_UNIT = 1.0
_REACH = 30_000  # A translucent group in the PDF is cut off this many units from its origin.
# These two are shares of the picture's size. A browser shows next to nothing of a thinner line,
# which a PDF reader would widen to a whole pixel.
_THINNEST = 1 / 20_000
_LONGEST_STEEP = 3.0


class SvgConverter:
    def __init__(self, root: Element, width: float, height: float) -> None:
        self._root, self._size = root, Box(0, 0, width, height)
        self._ids = by_id(root)
        self._outlines: dict[object, Path] = {}
        self._shapes: dict[object, tuple[Item, ...]] = {}
        self._gradient_stops: dict[tuple[Element, float], tuple[tuple[float, Color], ...]] = {}
        view_box = root.get("viewBox")
        self._view = Box(0, 0, *values.numbers(view_box)[2:]) if view_box else self._size

    def items(self) -> tuple[Item, ...]:
        aspect = self._root.get("preserveAspectRatio", "")
        matrix = values.viewport(self._root.get("viewBox"), aspect, *self._size[2:])
        if "clip-path" in self._root.attrib:
            raise ValueError("a clip of the whole picture needs pixels")
        return (Group(self._element(self._root, PAINT, matrix), matrix),)

    def _element(self, element: Element, parent: _Style, outer: Matrix) -> tuple[Item, ...]:
        if element.tag in _UNDRAWN or element.get("display") == "none":
            return ()
        style = _style(element, parent)
        matrix = values.transform(style["transform"]) if "transform" in style else IDENTITY
        if matrix != IDENTITY:
            outer = geometry.then(matrix, outer)
        if matrix != IDENTITY or element is self._root:
            if outer[0] * outer[3] == outer[1] * outer[2]:  # It is flattened to nothing.
                return ()
            if max(map(abs, outer[:4])) > _LARGEST_UNIT * max(self._size[2:]):
                raise ValueError("such small coordinates need pixels")
        items = self._content(element, style, outer)
        opacity = values.fraction(style.get("opacity", "1"))
        if opacity < 1 and self._reach(outer) > _REACH:
            raise ValueError("such large coordinates need pixels")
        clip = self._clip(style["clip-path"]) if "clip-path" in style else None
        if items and (matrix != IDENTITY or opacity < 1 or clip is not None):
            return (Group(items, matrix, clip, opacity),)
        return items

    def _reach(self, matrix: Matrix) -> float:
        """Return how far the picture's corners lie from the origin, in an element's own units."""
        a, b, c, d, x, y = matrix
        seen = geometry.moved(self._size._replace(x=-x, y=-y), (d, -b, -c, a, 0, 0))
        return max(-seen.x, -seen.y, seen.right, seen.bottom) / abs(a * d - b * c)

    def _unit(self, matrix: Matrix) -> float:
        """Return an element's unit as a share of the picture's size, rounded up to a power of 2."""
        a, b, c, d, _, _ = matrix
        share = max(math.hypot(a, b), math.hypot(c, d)) / max(self._size[2:])
        return math.ldexp(1, math.frexp(share)[1])

    def _content(self, element: Element, style: _Style, outer: Matrix) -> tuple[Item, ...]:
        if element.tag in SHAPES:
            unit = self._unit(outer)
            key = (element, unit, *style.values())  # A shape may be used many times.
            if key not in self._shapes:
                self._shapes[key] = self._shape(element, style, unit)
            return self._shapes[key]
        if element.tag == "g" or element is self._root:
            paint = _paint_of(style)
            return tuple([item for child in element for item in self._element(child, paint, outer)])
        if element.tag != "use":
            raise ValueError(f"<{element.tag}> needs pixels")
        x, y = (values.length(element.get(axis, "0")) for axis in "xy")
        if (x or y) and "clip-path" in style:
            raise ValueError("this clip needs pixels")
        move = geometry.translate(x, y)
        items = self._element(self._target(element), style, geometry.then(move, outer))
        return (Group(items, move),) if x or y else items

    def _outline(self, element: Element) -> Path:
        key = element.get("d") if element.tag == "path" else element
        if key not in self._outlines:
            self._outlines[key] = outline(element, self._view)
        return self._outlines[key]

    def _shape(self, element: Element, style: _Style, unit: float) -> tuple[Item, ...]:
        path = self._outline(element)
        if not path or style["visibility"].lower() != "visible":
            return ()
        fill, stroke = self._paint("fill", style, path, unit), self._stroke(style, path, unit)
        if stroke and stroke.dash and element.tag in ("circle", "ellipse"):
            path = strokes.from_the_right(path)
        even_odd = style["fill-rule"] == "evenodd"
        area = without_bare_lines(path) if fill else path
        is_stroke_first = "stroke" in style["paint-order"].partition("fill")[0]
        if area is path and not (stroke and is_stroke_first):
            return (Shape(path, fill, stroke, even_odd),)
        filled = (Shape(area, fill, None, even_odd),) if area else ()
        stroked = (Shape(path, None, stroke),) if stroke else ()
        return stroked + filled if is_stroke_first else filled + stroked

    def _stroke(self, style: _Style, path: Path, unit: float) -> Stroke | None:
        color, whole = self._paint("stroke", style, path, unit), diagonal(self._view)
        width = values.length(style["stroke-width"], whole) if color else 0
        if color is None or width * unit < _THINNEST:
            return None
        cap = cast(Literal["butt", "round", "square"], style["stroke-linecap"])
        join = cast(Literal["miter", "round", "bevel"], style["stroke-linejoin"])
        lengths = style["stroke-dasharray"].replace("none", "").replace(",", " ").split()
        dash = tuple(values.length(each, whole) for each in lengths)
        if cap == "round":
            dash = strokes.with_short_dots(dash)
        limit = values.number(style["stroke-miterlimit"])
        has_own_limit = join == "miter" and limit != strokes.FRAME_MITER_LIMIT
        if (
            isinstance(color, Gradient)
            or (any(dash) and values.length(style["stroke-dashoffset"], whole))
            or (any(dash) and min(dash) < 0.001)
            or (has_own_limit and strokes.miter_limit_matters(path, limit))
            or (cap == "square" and strokes.has_dot(path))
        ):
            raise ValueError("this stroke needs pixels")
        return Stroke(color, width, dash, cap, join)

    def _paint(self, name: str, style: _Style, path: Path, unit: float) -> Color | Gradient | None:
        paint = style[name]
        if paint == "none":
            return None
        opacity = values.fraction(style[f"{name}-opacity"])
        if paint.startswith("url("):
            return self._gradient(self._linked(paint), opacity, path, unit)
        return _color(paint, opacity, style)

    def _linked(self, url: str) -> Element:
        link = url.removeprefix("url(").partition(")")[0]
        if link not in self._ids:
            raise ValueError(f"{url} names nothing")
        return self._ids[link]

    def _target(self, element: Element) -> Element:
        return self._linked(element.get("href", ""))

    def _gradient(
        self, element: Element, opacity: float, path: Path, unit: float
    ) -> Color | Gradient | None:
        chain = [element]
        while "href" in chain[-1].attrib and len(chain) <= _MAX_TEMPLATES:
            chain.append(self._target(chain[-1]))
        attrs = {name: value for link in reversed(chain) for name, value in link.items()}
        is_plain = len(chain) <= _MAX_TEMPLATES and all(link.tag in GRADIENTS for link in chain)
        if not is_plain or attrs.get("spreadMethod", "pad") != "pad" or "transform" in attrs:
            raise ValueError("this paint needs pixels")
        stops = next(filter(None, (self._stops(link, opacity) for link in chain)), ())
        if len(stops) < 2:
            return next((color for _, color in stops), None)
        matrix, space = values.transform(attrs.get("gradientTransform", "")), self._view
        if attrs.get("gradientUnits") != "userSpaceOnUse":
            box, space = tight_bounds(path), Box(0, 0, 1, 1)
            matrix = geometry.then(matrix, (box.width, 0, 0, box.height, box.x, box.y))

        def at(name: str, default: str) -> float:
            whole = space.height if "y" in name else space.width if "x" in name else diagonal(space)
            return values.length(attrs.get(name, default), whole)

        if element.tag == "linearGradient":
            line = (at("x1", "0"), at("y1", "0"), at("x2", "100%"), at("y2", "0"))
            gradient = Gradient("linear", line, stops, matrix)
            extent = math.dist(line[:2], line[2:])
        else:
            x, y = attrs.get("cx", "50%"), attrs.get("cy", "50%")
            focus = (at("fx", x), at("fy", y), at("fr", "0"))
            circle = (at("cx", x), at("cy", y), at("r", "50%"))
            gradient = Gradient("radial", focus + circle, stops, matrix)
            extent = circle[2] - focus[2] - math.dist(focus[:2], circle[:2]) if focus[2] >= 0 else 0
        if extent < 0.01 or matrix[0] * matrix[3] == matrix[1] * matrix[2] or _ends_abruptly(stops):
            raise ValueError("this gradient needs pixels")
        if extent * unit * max(map(abs, matrix[:4])) > _LONGEST_STEEP and _is_steep(stops):
            raise ValueError("this gradient would show bands")
        return gradient

    def _stops(self, gradient: Element, opacity: float) -> tuple[tuple[float, Color], ...]:
        if (gradient, opacity) in self._gradient_stops:
            return self._gradient_stops[gradient, opacity]
        stops, offset = [], 0.0
        inherited = self._style_in_place(gradient)
        for stop in gradient.findall("stop"):
            style = _style(stop, inherited)
            offset = max(offset, values.fraction(style.get("offset", "0")))
            alpha = opacity * values.fraction(style.get("stop-opacity", "1"))
            stops.append((offset, _color(style.get("stop-color", "black"), alpha, style)))
        return self._gradient_stops.setdefault((gradient, opacity), tuple(stops))

    def _clip(self, url: str) -> Path | None:
        if url == "none":
            return None
        clip = self._linked(url)
        is_plain = clip.tag == "clipPath" and clip.get("clipPathUnits") != "objectBoundingBox"
        if not is_plain or len(clip) != 1:
            raise ValueError("this clip needs pixels")
        parts = [clip, clip[0]]
        if clip[0].tag == "use" and not clip[0].get("x") and not clip[0].get("y"):
            parts.append(self._target(clip[0]))
        path, style = self._outline(parts[-1]), self._style_in_place(clip)
        for part in parts:
            style = _style(part, style)
            if style.get("clip-path", "none") != "none" or style.get("display") == "none":
                raise ValueError("this clip needs pixels")
        is_even_odd = style["clip-rule"] == "evenodd" and parts[-1].tag in ("path", *SHAPES[-2:])
        if is_even_odd or style["visibility"] != "visible":
            raise ValueError("this clip needs pixels")
        for part in reversed(parts):
            path = geometry.transformed(path, values.transform(part.get("transform", "")))
        return path

    def _style_in_place(self, element: Element) -> _Style:
        """A gradient or a clip inherits from where it stands, and not from what it paints."""
        parent = self._parents.get(element)
        return _style(element, PAINT if parent is None else self._style_in_place(parent))

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self._root.iter() for child in parent}


def _style(element: Element, parent: _Style) -> _Style:
    """Return an element's attributes, with the paint that it inherits."""
    if not VECTOR_ATTRIBUTES.issuperset(element.attrib):
        for name in element.attrib.keys() - VECTOR_ATTRIBUTES:
            if not stays_vector(name, element.attrib[name]):
                raise ValueError(f"{name} needs pixels")
    return _paint_of(parent) | element.attrib


def _paint_of(style: _Style) -> _Style:
    return style if len(style) == len(PAINT) else {name: style[name] for name in PAINT}


def _ends_abruptly(stops: tuple[tuple[float, Color], ...]) -> bool:
    """Two stops at one end give the colour beyond it, which a PDF shading cannot hold."""
    (_, first), (second_at, second) = stops[:2]
    (before_at, before), (_, last) = stops[-2:]
    return (second_at < 1e-4 and first != second) or (before_at > 1 - 1e-4 and before != last)


def _is_steep(stops: tuple[tuple[float, Color], ...]) -> bool:
    """Tell whether a colour changes by more than 4 levels in one of pdfium's 256 steps."""
    return any(
        max(abs(a - b) for a, b in zip(start, end, strict=True)) > 4 * (to - at)
        for (at, start), (to, end) in pairwise(stops)
    )


def _color(text: str, opacity: float, style: _Style) -> Color:
    text = style["color"] if text == "currentColor" else text
    color = parse_color("black" if text == "currentColor" else text)
    if color is None:
        raise ValueError(f"unknown colour {text}")
    return color if opacity == 1 else color._replace(alpha=color.alpha * opacity)
