"""Paths and matrices for building Frames."""

import math
from collections.abc import Iterable, Iterator

from cardgen.frame.model import (
    IDENTITY,
    Box,
    Frame,
    Group,
    Image,
    Inset,
    Item,
    Matrix,
    Outline,
    Path,
    Picture,
    Run,
    Segment,
    Shape,
)

# How far from a corner the handles of a quarter circle's Bézier curve lie, for a radius of 1.
ARC_HANDLE = 1 - 4 * (math.sqrt(2) - 1) / 3


def translate(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def scale(x: float, y: float | None = None) -> Matrix:
    return (x, 0, 0, x if y is None else y, 0, 0)


def rotate(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """Turn clockwise about (x, y)."""
    cos, sin = (round(f(math.radians(degrees)), 12) for f in (math.cos, math.sin))
    return (cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def then(first: Matrix, *later: Matrix) -> Matrix:
    """Return the matrix that applies these in the order given."""
    a, b, c, d, e, f = first
    for g, h, i, j, k, m in later:
        a, b, c, d = a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j
        e, f = e * g + f * i + k, e * h + f * j + m
    return (a, b, c, d, e, f)


def apply(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return (a * x + c * y + e, b * x + d * y + f)


def transformed(path: Path, matrix: Matrix) -> Path:
    return tuple(
        (verb, tuple(v for i in range(0, len(at), 2) for v in apply(matrix, at[i], at[i + 1])))
        for verb, at in path
    )


def bounds(path: Path) -> Box:
    """Return the box around a path's points, its curves' handles included."""
    xs = [x for _, at in path for x in at[0::2]] or [0.0]
    ys = [y for _, at in path for y in at[1::2]] or [0.0]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def moved(box: Box, matrix: Matrix) -> Box:
    """Return the upright box around where *matrix* takes a box."""
    if matrix == IDENTITY:
        return box
    corners = [apply(matrix, x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    xs, ys = zip(*corners, strict=True)
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)


def polyline(points: Iterable[tuple[float, float]]) -> Path:
    segments: list[Segment] = []
    for point in points:
        segments.append(("L" if segments else "M", point))
    return tuple(segments)


def polygon(points: Iterable[tuple[float, float]]) -> Path:
    return (*polyline(points), ("Z", ()))


def rectangle(box: Box, radius: float = 0, radius_y: float | None = None) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if radius <= 0:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    if radius_y is None:
        radius = radius_y = min(radius, box.width / 2, box.height / 2)
    rx, ry = min(radius, box.width / 2), min(radius_y, box.height / 2)
    hx, hy = rx * ARC_HANDLE, ry * ARC_HANDLE
    return (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - hx, top, right, top + hy, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + hy, left + hx, top, left + rx, top)),
        ("Z", ()),
    )


def ellipse(box: Box) -> Path:
    rounded = rectangle(box, box.width / 2, box.height / 2)
    return tuple(segment for segment in rounded if segment[0] != "L")


def hexagon(box: Box) -> Path:
    """Fill a box with a hexagon: a corner at the top if the box is upright, else a side."""
    corners = [(0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25)]
    if box.width > box.height:
        corners = [(y, x) for x, y in reversed(corners)]
    return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in corners)


def outline(shape: Outline, box: Box, radius: float = 0) -> Path:
    """Return a component's cut line. *radius* rounds a rectangle's corners."""
    if shape == "rect":
        return rectangle(box, radius)
    return ellipse(box) if shape == "round" else hexagon(box)


def fitted(frame: Frame, box: Box, radius: float = 0) -> Inset:
    """Return *frame* cut to its shape, as large as fits in the middle of *box*."""
    factor = min(box.width / frame.width, box.height / frame.height)
    x = box.x + (box.width - frame.width * factor) / 2
    y = box.y + (box.height - frame.height * factor) / 2
    return Inset(frame, (factor, 0, 0, factor, x, y), outline(frame.shape, frame.box, radius))


def leaves(
    items: Iterable[Item], matrix: Matrix = IDENTITY
) -> Iterator[tuple[Shape | Run | Image, Matrix]]:
    """Yield all that is drawn, from the bottom up, each with its matrix. Clips are ignored."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items, then(item.transform, matrix))
        elif isinstance(item, Inset):
            yield from leaves(item.frame.items, then(item.transform, matrix))
        else:
            yield item, matrix


def pictures_in(items: Iterable[Item]) -> list[Picture]:
    found = []
    for item in items:
        if type(item) is Group:
            found += pictures_in(item.items)
        elif type(item) is Image:
            found.append(item.picture)
        elif type(item) is Inset:
            found += pictures_in(item.frame.items)
    return found
