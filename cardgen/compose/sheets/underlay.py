"""Remembers what has been painted where, so that a mark can ask what it lies on."""

import math
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from cardgen.compose.sheets.marks import Point
from cardgen.frame.model import WHITE, Box, Color, Matrix, Path

Ring = list[Point]

_DEEPEST = 300  # patches looked through; keeps art with thousands of shapes linear


class Background(NamedTuple):
    color: Color  # as the designer had it
    kept: bool = False  # it is still that colour


PAPER = Background(WHITE)


class Patch:
    """A path as straight lines on the card, in millimetres."""

    def __init__(self, path: Path, matrix: Matrix) -> None:
        a, b, c, d, e, f = matrix
        self._rings = [
            [(a * x + c * y + e, b * x + d * y + f) for x, y in ring] for ring in _rings(path)
        ]
        xs, ys = zip(*chain(*self._rings), strict=True)
        left, top, right, bottom = self.limits = min(xs), min(ys), max(xs), max(ys)
        self.box = Box(left, top, right - left, bottom - top)

    @cached_property
    def _edges(self) -> list[tuple[Point, Point]]:
        return [edge for ring in self._rings for edge in pairwise([*ring, ring[0]])]

    @property
    def middle(self) -> Point:
        return self.box.x + self.box.width / 2, self.box.y + self.box.height / 2

    def rim(self, within: Box) -> list[Point]:
        """Return a few points along the edge, leaving out those that the cut takes away."""
        points = (((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in self._edges)
        seen = [(x, y) for x, y in points if within.x < x < within.right]
        seen = [(x, y) for x, y in seen if within.y < y < within.bottom]
        return seen[:: len(seen) // 6 + 1]

    def area_and_thickness(self) -> tuple[float, float]:
        area = abs(sum(x * v - u * y for (x, y), (u, v) in self._edges)) / 2
        return area, 2 * area / (sum(math.dist(*edge) for edge in self._edges) or 1)

    def holds(self, x: float, y: float) -> bool:
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in self._edges
        )
        return crossings % 2 == 1


class Underlay:
    def __init__(self, ground: Background = PAPER) -> None:
        self._ground = ground
        self._layers: list[tuple[Patch, Background | Underlay]] = []

    def add(self, patch: Patch, content: "Background | Underlay") -> None:
        """An Underlay's own coordinates start at the corner of its patch."""
        self._layers.append((patch, content))

    def at(self, x: float, y: float) -> Background:
        layers = self._layers
        if len(layers) > _DEEPEST:
            layers = layers[:10] + layers[-_DEEPEST:]
        for patch, content in reversed(layers):
            left, top, right, bottom = patch.limits
            if left <= x <= right and top <= y <= bottom and patch.holds(x, y):
                if isinstance(content, Background):
                    return content
                return content.at(x - patch.box.x, y - patch.box.y)
        return self._ground


def _rings(path: Path) -> list[Ring]:
    rings: list[Ring] = []
    for verb, at in path:
        if verb == "Z":
            continue
        if verb == "M" or not rings:
            rings.append([])
        elif verb == "C":
            x, y = rings[-1][-1]
            rings[-1].append(
                ((x + 3 * (at[0] + at[2]) + at[4]) / 8, (y + 3 * (at[1] + at[3]) + at[5]) / 8)
            )
        rings[-1].append((at[-2], at[-1]))
    return rings or [[(0.0, 0.0)]]
