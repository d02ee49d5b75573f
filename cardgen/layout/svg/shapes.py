"""The outlines of SVG's shape elements."""

import math
import re
from functools import lru_cache
from itertools import chain, pairwise
from operator import itemgetter
from xml.etree.ElementTree import Element

from cardgen.frame import geometry
from cardgen.frame.model import Box, Path, Segment
from cardgen.layout.svg.path_data import plain_path
from cardgen.layout.svg.values import length, numbers

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")

Point = tuple[float, float]

_LONGEST_KEPT = 1000  # characters of path data
_points = itemgetter(1)

# fontTools skips over stray characters, at which a browser stops, and reads "05" as two numbers.
_PATH_DATA = re.compile(r"\s*(?:[Mm][-+.,\s0-9eEMmZzLlHhVvCcSsQqTtAa]*)?")
_ODD_NUMBER = re.compile(r"\.(?![0-9])|,\s*[,A-Za-z]|[eE](?![-+]?[0-9])|[-+](?![0-9.])")
_LEADING_ZERO = re.compile(r"0(?<![0-9.eE]0)(?<![eE][-+]0)[0-9]")
_ARCS = re.compile(r"[Aa][-+.,\s0-9eE]*")  # Their flags may be written as "01".
_SHORT_SUBPATH = re.compile(r"ML{0,2}Z?(?=M|$)")


class PathPen:
    """Collects what fontTools or HarfBuzz draws, as a Path."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._start: Point = (0, 0)

    def moveTo(self, to: Point) -> None:
        self._start = to
        self.segments.append(("M", to))

    def lineTo(self, to: Point) -> None:
        self._ensure_subpath()
        self.segments.append(("L", to))

    def curveTo(self, first: Point, second: Point, to: Point) -> None:
        self._ensure_subpath()
        self.segments.append(("C", (*first, *second, *to)))

    def qCurveTo(self, *points: Point) -> None:
        from fontTools.pens.basePen import decomposeQuadraticSegment

        for (cx, cy), (x, y) in decomposeQuadraticSegment(points):
            self._ensure_subpath()
            x0, y0 = self.segments[-1][1][-2:]
            first = ((x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3)
            self.curveTo(first, ((x + 2 * cx) / 3, (y + 2 * cy) / 3), (x, y))

    def arcTo(
        self, rx: float, ry: float, angle: float, large: bool, sweep: bool, to: Point
    ) -> None:
        from fontTools.svgLib.path.arc import EllipticalArc

        if rx and ry:
            self._ensure_subpath()
            start = complex(*self.segments[-1][1][-2:])
            EllipticalArc(start, rx, ry, angle, large, sweep, complex(*to)).draw(self)
        else:  # SVG draws a line here, which fontTools would leave out.
            self.lineTo(to)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def endPath(self) -> None:
        pass

    def _ensure_subpath(self) -> None:
        if not self.segments or self.segments[-1][0] == "Z":
            self.segments.append(("M", self._start))


def parse_path_data(data: str) -> Path:
    path = plain_path(data) or _any_path(data)
    if not sum(map(abs, chain.from_iterable(map(_points, path)))) < 1e12:
        raise ValueError("a number in the path is too large")
    return path


def _any_path(data: str) -> Path:
    from fontTools.svgLib.path.parser import parse_path

    pen = PathPen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, ArithmeticError) as error:
        raise ValueError("the path ends in the middle of a command") from error
    return tuple(pen.segments)


def _usual_path(data: str) -> Path:
    has_zero = _LEADING_ZERO.search(data) and _LEADING_ZERO.search(_ARCS.sub("", data))
    if has_zero or not _PATH_DATA.fullmatch(data) or _ODD_NUMBER.search(data):
        raise ValueError("the path is written unusually")
    return parse_path_data(data)


# A game's pictures share many small shapes: frames, leaves and letters.
_recent_path = lru_cache(maxsize=4096)(_usual_path)


def diagonal(view: Box) -> float:
    """Return the length that "100%" means where it is neither a width nor a height."""
    return math.hypot(view.width, view.height) / math.sqrt(2)


def outline(element: Element, view: Box) -> Path:
    def x_of(name: str) -> float:
        return length(element.get(name, "0"), view.width)

    def y_of(name: str) -> float:
        return length(element.get(name, "0"), view.height)

    def radii() -> tuple[float, float]:
        if element.tag == "circle":
            radius = length(element.get("r", "0"), diagonal(view))
            return radius, radius
        rx, ry = x_of("rx"), y_of("ry")
        return rx if "rx" in element.attrib else ry, ry if "ry" in element.attrib else rx

    match element.tag:
        case "path":
            data = element.get("d", "")
            return _recent_path(data) if len(data) <= _LONGEST_KEPT else _usual_path(data)
        case "rect":
            box = Box(x_of("x"), y_of("y"), x_of("width"), y_of("height"))
            rx, ry = radii()
            if min(box.width, box.height) <= 0:
                return ()
            return _without_empty_lines(geometry.rectangle(box, rx if ry else 0, ry))
        case "circle" | "ellipse":
            rx, ry = radii()
            box = Box(x_of("cx") - rx, y_of("cy") - ry, 2 * rx, 2 * ry)
            return geometry.ellipse(box) if min(rx, ry) > 0 else ()
        case "line":
            return geometry.polyline([(x_of("x1"), y_of("y1")), (x_of("x2"), y_of("y2"))])
        case "polygon" | "polyline":
            values = numbers(element.get("points", ""))
            points = list(zip(values[0::2], values[1::2], strict=False))
            close = element.tag == "polygon" and len(points) > 1
            return geometry.polygon(points) if close else geometry.polyline(points)
    raise ValueError(f"<{element.tag}> has no outline")


def _without_empty_lines(path: Path) -> Path:
    """Drop the sides that round corners leave no length. pdfium cuts a stroke off at them."""
    return path[:1] + tuple(
        (verb, at)
        for (_, before), (verb, at) in pairwise(path)
        if verb != "L" or math.dist(before[-2:], at) > 1e-9
    )


def without_bare_lines(path: Path) -> Path:
    """Drop the subpaths that are one straight line. A PDF reader fills each with a hairline."""
    verbs = "".join(map(itemgetter(0), path))
    kept: list[Segment] = []
    end = 0
    for short in _SHORT_SUBPATH.finditer(verbs):
        if len({at for _, at in path[short.start() : short.end()] if at}) < 3:
            kept += path[end : short.start()]
            end = short.end()
    return (*kept, *path[end:]) if end else path


def tight_bounds(path: Path) -> Box:
    """Return the bounds of the curve without its control points."""
    from fontTools.misc.bezierTools import calcCubicBounds

    corners: list[Point] = []
    current = (0.0, 0.0)
    for verb, at in path:
        if verb == "C":
            left, top, right, bottom = calcCubicBounds(current, at[0:2], at[2:4], at[4:6])
            corners += [(left, top), (right, bottom)]
        if at:
            current = (at[-2], at[-1])
            corners.append(current)
    return geometry.bounds(geometry.polyline(corners))
