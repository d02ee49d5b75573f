"""Finds where the shapes of an SVG's part lie on its page, so that they can serve as a box."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.frame import geometry
from cardgen.frame.model import Box, Matrix, Path, Picture
from cardgen.layout.pictures import BadPicture, picture_bytes
from cardgen.layout.svg import values
from cardgen.layout.svg.shapes import SHAPES, outline
from cardgen.layout.svg.source import by_id, parse_svg

_CSS_TRANSFORM = re.compile(r"(?<![\w-])transform\s*:(?!\s*none)")
_DRAW_ONE = "Draw a rectangle there, and give it that name."


class PartBox(NamedTuple):
    box: Box  # It is in the picture's units, upright, and turns about its middle.
    degrees: float


def box_of(part: Picture) -> PartBox:
    """Return the box of a part's one shape, or the box around all its shapes."""
    root = parse_svg(picture_bytes(part))
    try:
        shapes = list(_Shapes(root).inside(root, _viewport(root, part.width, part.height), part))
    except (ValueError, ArithmeticError):
        raise BadPicture(
            "bad-value", "is placed in a way that cardgen cannot measure", _DRAW_ONE
        ) from None
    found = _box_around(shapes) if shapes else None
    if found is None or min(found.box.width, found.box.height) <= 0:
        raise BadPicture("bad-value", "holds no shape that could be a box", _DRAW_ONE)
    return found


class _Shapes:
    def __init__(self, root: Element) -> None:
        self._ids = by_id(root)
        sheets = (sheet.text or "" for sheet in root.iter("style"))
        self._classes_may_move = any(map(_CSS_TRANSFORM.search, sheets))

    def inside(
        self, parent: Element, outer: Matrix, view: Box | Picture
    ) -> Iterator[tuple[Path, Matrix]]:
        """Yield each shape below *parent*, with its matrix. Percentages are of *view*."""
        page = Box(0, 0, view.width, view.height)
        if "viewBox" in parent.attrib:
            x, y, width, height = values.numbers(parent.attrib["viewBox"])
            page = Box(x, y, width, height)
        linked = self._ids.get(parent.get("href", "")) if parent.tag == "use" else None
        for element in parent if linked is None else [linked]:
            tag = element.tag
            if tag in SHAPES or tag == "image":
                shape = element if tag in SHAPES else Element("rect", element.attrib)
                if path := outline(shape, page):
                    yield path, self._matrix(element, outer)
            elif tag in ("g", "a", "switch"):
                yield from self.inside(element, self._matrix(element, outer), page)
            elif tag in ("use", "svg") or element is linked:
                sides = element.attrib | (parent.attrib if element is linked else {})
                width = values.length(sides.get("width", "100%"), page.width)
                height = values.length(sides.get("height", "100%"), page.height)
                x = values.length(element.get("x", "0"), page.width)
                y = values.length(element.get("y", "0"), page.height)
                placed = geometry.then(geometry.translate(x, y), self._matrix(element, outer))
                matrix = geometry.then(_viewport(element, width, height), placed)
                yield from self.inside(element, matrix, Box(0, 0, width, height))

    def _matrix(self, element: Element, outer: Matrix) -> Matrix:
        style = element.get("style", "")
        has_origin = "transform-origin" in element.attrib or "transform-origin" in style
        if (
            _CSS_TRANSFORM.search(style)
            or (has_origin and "transform" in element.attrib)
            or (self._classes_may_move and "class" in element.attrib)
        ):
            raise ValueError("CSS moves it")
        return geometry.then(values.transform(element.get("transform", "")), outer)


def _viewport(element: Element, width: float, height: float) -> Matrix:
    aspect = element.get("preserveAspectRatio", "")
    return values.viewport(element.get("viewBox"), aspect, width, height)


def _box_around(shapes: list[tuple[Path, Matrix]]) -> PartBox:
    """One shape keeps the angle at which it was drawn. A mirrored one is not turned over."""
    degrees = 0.0
    if len(shapes) == 1:
        a, b, c, d, _, _ = shapes[0][1]
        degrees = math.degrees(math.atan2(b, a))
        degrees = round((degrees + 90) % 180 - 90 if a * d < b * c else degrees, 3)
    back = geometry.rotate(-degrees)
    paths = (geometry.transformed(path, geometry.then(at, back)) for path, at in shapes)
    box = geometry.bounds(tuple(segment for path in paths for segment in path))
    x, y = geometry.apply(geometry.rotate(degrees), *box.center)
    return PartBox(box._replace(x=x - box.width / 2, y=y - box.height / 2), degrees)
