"""Turns SVG elements into Frame items. A feature that only resvg can draw raises ValueError."""

from typing import Literal, cast
from xml.etree.ElementTree import Element

from cardgen.frame import geometry
from cardgen.frame.colors import parse_color
from cardgen.frame.model import IDENTITY, Box, Color, Gradient, Group, Item, Path, Shape, Stroke
from cardgen.layout.svg import values
from cardgen.layout.svg.shapes import SHAPES, outline
from cardgen.layout.svg.source import by_id
from cardgen.layout.svg.styles import INITIAL, Style, Styles

_GRADIENTS = ("linearGradient", "radialGradient")
# These elements draw nothing themselves, though others may refer to them.
_UNDRAWN = frozenset(
    {"defs", "title", "desc", "metadata", "style", "script", "clipPath", "symbol"}
    | {"filter", "mask", "marker", "pattern", *_GRADIENTS}
)


class SvgConverter:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._ids = by_id(root)
        self._styles = Styles(root)
        self._outlines: dict[Element, Path] = {}
        self._view = Box(0, 0, 0, 0)

    def items(self, width: float, height: float) -> tuple[Item, ...]:
        view_box = self._root.get("viewBox")
        _, _, view_w, view_h = values.numbers(view_box) if view_box else (0, 0, width, height)
        self._view = Box(0, 0, view_w, view_h)
        aspect = self._root.get("preserveAspectRatio", "")
        matrix = values.viewport(view_box, aspect, width, height)
        return (Group(self._element(self._root, INITIAL), matrix),)

    def _element(self, element: Element, parent: Style) -> tuple[Item, ...]:
        is_editor_data = element.tag.startswith("{")  # SVG's own tags have lost their namespace.
        if element.tag in _UNDRAWN or is_editor_data:
            return ()
        style = self._styles.of(element, parent)
        if style.get("display") == "none":
            return ()
        items = self._content(element, style)
        matrix = values.transform(style["transform"]) if "transform" in style else IDENTITY
        opacity = values.fraction(style.get("opacity", "1"))
        clip = self._clip(style.get("clip-path", "none"))
        if items and (matrix != IDENTITY or opacity < 1 or clip is not None):
            return (Group(items, matrix, clip, opacity),)
        return items

    def _content(self, element: Element, style: Style) -> tuple[Item, ...]:
        if element.tag in SHAPES:
            return self._shape(element, style)
        if element.tag in ("g", "a") or element is self._root:
            return tuple(item for child in element for item in self._element(child, style))
        target = self._ids.get(element.get("href", ""))
        if element.tag != "use" or target is None or target.tag == "symbol":
            raise ValueError(f"<{element.tag}> needs pixels")
        x, y = (values.length(element.get(axis, "0")) for axis in "xy")
        items = self._element(target, style)
        return (Group(items, geometry.translate(x, y)),) if x or y else items

    def _outline(self, element: Element) -> Path:
        if element not in self._outlines:
            self._outlines[element] = outline(element, self._view)
        return self._outlines[element]

    def _shape(self, element: Element, style: Style) -> tuple[Item, ...]:
        path = self._outline(element)
        if not path or style["visibility"] != "visible":
            return ()
        fill, stroke = self._paint("fill", style, path), self._stroke(style, path)
        even_odd = style["fill-rule"] == "evenodd"
        order = style["paint-order"]
        if stroke and "stroke" in order.partition("fill")[0]:
            return (Shape(path, None, stroke), Shape(path, fill, None, even_odd))
        return (Shape(path, fill, stroke, even_odd),)

    def _stroke(self, style: Style, path: Path) -> Stroke | None:
        color = self._paint("stroke", style, path)
        if color is None or (width := values.length(style["stroke-width"])) <= 0:
            return None
        cap, join = style["stroke-linecap"], style["stroke-linejoin"]
        known = cap in ("butt", "round", "square") and join in ("miter", "round", "bevel")
        if isinstance(color, Gradient) or not known:
            raise ValueError("this stroke needs pixels")
        return Stroke(
            color,
            width,
            tuple(values.numbers(style["stroke-dasharray"])),
            cast(Literal["butt", "round", "square"], cap),
            cast(Literal["miter", "round", "bevel"], join),
        )

    def _paint(self, name: str, style: Style, path: Path) -> Color | Gradient | None:
        paint = style[name].strip()
        if paint == "none":
            return None
        opacity = values.fraction(style[f"{name}-opacity"])
        if paint.startswith("url("):
            return self._gradient(self._linked(paint), opacity, path)
        return _color(paint, opacity, style)

    def _linked(self, url: str) -> Element:
        element = self._ids.get(url.strip().removeprefix("url(").strip("'\") "))
        if element is None:
            raise ValueError(f"{url} names nothing")
        return element

    def _gradient(self, element: Element, opacity: float, path: Path) -> Color | Gradient | None:
        chain = [element]
        while chain[-1].get("href") in self._ids and len(chain) < 10:
            chain.append(self._ids[chain[-1].attrib["href"]])
        attrs = {name: value for link in reversed(chain) for name, value in link.items()}
        if element.tag not in _GRADIENTS or attrs.get("spreadMethod", "pad") != "pad":
            raise ValueError("this paint needs pixels")
        stops = next(filter(None, (self._stops(link, opacity) for link in chain)), ())
        if len(stops) < 2:
            return next((color for _, color in stops), None)
        matrix, space = values.transform(attrs.get("gradientTransform", "")), self._view
        if attrs.get("gradientUnits") != "userSpaceOnUse":
            box, space = _tight_bounds(path), Box(0, 0, 1, 1)
            matrix = geometry.then(matrix, (box.width, 0, 0, box.height, box.x, box.y))

        def at(name: str, default: str) -> float:
            whole = space.height if "y" in name else space.width
            return values.length(attrs.get(name, default), whole)

        if element.tag == "linearGradient":
            line = (at("x1", "0"), at("y1", "0"), at("x2", "100%"), at("y2", "0"))
            return Gradient("linear", line, stops, matrix)
        focus = (at("fx", attrs.get("cx", "50%")), at("fy", attrs.get("cy", "50%")), at("fr", "0"))
        circle = (at("cx", "50%"), at("cy", "50%"), at("r", "50%"))
        return Gradient("radial", focus + circle, stops, matrix)

    def _stops(self, gradient: Element, opacity: float) -> tuple[tuple[float, Color], ...]:
        stops, offset = [], 0.0
        for stop in gradient.iter("stop"):
            style = self._styles.of(stop, INITIAL)
            offset = max(offset, values.fraction(style.get("offset", "0")))
            alpha = opacity * values.fraction(style.get("stop-opacity", "1"))
            stops.append((offset, _color(style.get("stop-color", "black"), alpha, style)))
        return tuple(stops)

    def _clip(self, url: str) -> Path | None:
        if url == "none":
            return None
        clip = self._linked(url)
        if clip.get("clipPathUnits") == "objectBoundingBox" or len(clip) != 1:
            raise ValueError("this clip needs pixels")
        parts = [clip, clip[0]]
        if clip[0].tag == "use" and not clip[0].get("x") and not clip[0].get("y"):
            parts.append(self._linked(clip[0].get("href", "")))
        path = self._outline(parts[-1])
        several = sum(verb == "M" for verb, _ in path) > 1
        for part in reversed(parts):
            style = self._styles.of(part, INITIAL)
            if "clip-path" in style or (several and style["clip-rule"] == "evenodd"):
                raise ValueError("this clip needs pixels")
            path = geometry.transformed(path, values.transform(style.get("transform", "")))
        return path


def _color(text: str, opacity: float, style: Style) -> Color:
    color = parse_color(style["color"] if text.lower() == "currentcolor" else text)
    if color is None:
        raise ValueError(f"unknown colour {text}")
    return color if opacity == 1 else color._replace(alpha=color.alpha * opacity)


def _tight_bounds(path: Path) -> Box:
    """Return the bounds of the curve without its control points, as gradients need."""
    from fontTools.misc.bezierTools import calcCubicBounds

    corners: list[tuple[float, float]] = []
    current = (0.0, 0.0)
    for verb, at in path:
        if verb == "C":
            left, top, right, bottom = calcCubicBounds(current, at[0:2], at[2:4], at[4:6])
            corners += [(left, top), (right, bottom)]
        if at:
            current = (at[-2], at[-1])
            corners.append(current)
    return geometry.bounds(geometry.polyline(corners))
