"""Works out an element's outline, clip, fill and stroke."""

import math
from functools import lru_cache

from cardgen.frame import geometry
from cardgen.frame.model import (
    BLACK,
    Box,
    Color,
    Gradient,
    Outline,
    Path,
    Segment,
    Shape,
    Stroke,
)
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.canvas import Canvas
from cardgen.layout.language.lengths import Length
from cardgen.layout.language.paints import GradientSpec


def shape_of(element: BoundElement) -> str:
    return element.options.get("shape") or element.spec.type.shape


def outline(element: BoundElement, box: Box, scale: float) -> Path:
    if element.spec.type.outline:
        return element.spec.type.outline(element, box, scale)
    return _panel(shape_of(element), box, element.options.get("radius"), scale)


@lru_cache(maxsize=1024)
def _panel(shape: str, box: Box, radii: tuple[Length, ...] | None, scale: float) -> Path:
    if shape != "rect":
        return geometry.ellipse(box) if shape == "round" else geometry.hexagon(box)
    if not radii:
        return geometry.rectangle(box)
    side = min(box.width, box.height)
    return _rounded(box, [max(radius.of(side, scale), 0) for radius in radii])


def points(
    typed: tuple[tuple[Length, ...], ...], box: Box, scale: float
) -> list[tuple[float, float]]:
    return [(box.x + x.of(box.width, scale), box.y + y.of(box.height, scale)) for x, y in typed]


def _rounded(box: Box, radii: list[float]) -> Path:
    if len(set(radii)) == 1:
        return geometry.rectangle(box, radii[0])
    sides = (box.width, box.height) * 2
    fit = min([1, *(sides[i] / (radii[i] + radii[(i + 1) % 4] or 1e-9) for i in range(4))])
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    headings = [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]
    segments: list[Segment] = []
    for index, (x, y) in enumerate(corners):
        (ax, ay), (bx, by) = headings[index : index + 2]
        radius = radii[index] * fit
        near = radius * geometry.ARC_HANDLE
        segments.append(("L" if index else "M", (x - ax * radius, y - ay * radius)))
        handles = (x - ax * near, y - ay * near, x + bx * near, y + by * near)
        segments.append(("C", (*handles, x + bx * radius, y + by * radius)))
    return (*segments, ("Z", ()))


def outline_with_bleed(
    element: BoundElement, box: Box, scale: float, canvas: Canvas | None
) -> Path:
    """Return the outline, carried into the bleed where it follows the trim."""
    if canvas and not element.spec.type.outline:
        shape = shape_of(element)
        if shape == canvas.shape != "rect" and canvas.is_trim(box):
            return geometry.rectangle(canvas.area("bleed"))
        if shape == "rect" and not element.options.get("radius"):
            return _panel(shape, canvas.bled(box), None, scale)
    return outline(element, box, scale)


def clip_path(element: BoundElement, box: Box, scale: float, canvas: Canvas | None) -> Path:
    clip = element.options["clip"]
    if isinstance(clip, tuple):
        return geometry.polygon(points(clip, box, scale))
    if clip is True or clip == "rect":
        return outline_with_bleed(element, box, scale, canvas)
    shape: Outline = "hex" if clip == "hex" else "round"
    if canvas and canvas.shape == shape and canvas.is_trim(box):
        return geometry.rectangle(canvas.area("bleed"))
    return geometry.outline(shape, box)


def fill_of(element: BoundElement, box: Box, path: Path) -> Color | Gradient | None:
    fill: Color | GradientSpec | None = element.options["fill"]
    if not isinstance(fill, GradientSpec):
        return fill
    return fitted_gradient(fill, geometry.bounds(path) if element.spec.type.outline else box)


def fitted_gradient(gradient: GradientSpec, box: Box) -> Gradient:
    if gradient.radial:
        x, y = box.x + gradient.center[0] * box.width, box.y + gradient.center[1] * box.height
        stretch = (max(box.width, 0.01) / 2, 0, 0, max(box.height, 0.01) / 2, x, y)
        return Gradient("radial", (0, 0, 0, 0, 0, 1), gradient.stops, stretch)
    cos, sin = math.cos(math.radians(gradient.angle)), math.sin(math.radians(gradient.angle))
    half = max(abs(box.width * cos) + abs(box.height * sin), 0.01) / 2
    x, y = box.center
    ends = (x - cos * half, y - sin * half, x + cos * half, y + sin * half)
    return Gradient("linear", ends, gradient.stops)


def fill_and_edge(
    element: BoundElement, box: Box, scale: float, canvas: Canvas | None
) -> list[Shape]:
    """Return an element's fill and its edge. One with neither option is black, as in SVG."""
    kind, options, given = element.spec.type, element.options, element.spec.places
    default = None if "fill" in given or "stroke" in given else kind.default_paint
    shapes = []
    if options.get("fill") or default == "fill":
        path = outline_with_bleed(element, box, scale, canvas)
        shapes.append(Shape(path, BLACK if default else fill_of(element, box, path)))
    if (options.get("stroke") or default == "stroke") and (width := options["stroke_width"]):
        color = options["stroke"] or BLACK
        stroke = Stroke(color, width, options["dash"], options["cap"], options["join"])
        path = outline(element, box, scale)
        if shapes and shapes[0].path == path and not kind.covers_box:
            return [shapes[0]._replace(stroke=stroke)]
        shapes.append(Shape(path, None, stroke))
    return shapes
