"""A path as straight edges, which can tell what lies under a point without drawing anything."""

from functools import cached_property
from itertools import chain, pairwise

from cardgen.frame.model import IDENTITY, Box, Matrix, Path

Point = tuple[float, float]


class Polygon:
    def __init__(self, path: Path, matrix: Matrix = IDENTITY, edges_per_curve: int = 6) -> None:
        a, b, c, d, e, f = matrix
        rings = flattened(path, edges_per_curve)
        self._rings = [[(a * x + c * y + e, b * x + d * y + f) for x, y in ring] for ring in rings]
        xs, ys = zip(*chain(*self._rings), strict=True)
        left, top, right, bottom = self.limits = min(xs), min(ys), max(xs), max(ys)
        self.box = Box(left, top, right - left, bottom - top)

    @cached_property
    def edges(self) -> list[tuple[Point, Point]]:
        return [edge for ring in self._rings for edge in pairwise([*ring, ring[0]])]

    def contains(self, x: float, y: float, even_odd: bool = False) -> bool:
        left, top, right, bottom = self.limits
        if not (left <= x <= right and top <= y <= bottom):
            return False
        winding = 0
        for (x1, y1), (x2, y2) in self.edges:
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                winding += 1 if y2 > y1 else -1
        return bool(winding % 2 if even_odd else winding)


def flattened(path: Path, edges_per_curve: int) -> list[list[Point]]:
    """Return the points of each subpath, with its curves as straight edges."""
    rings: list[list[Point]] = []
    for verb, at in path:
        if verb == "Z":
            continue
        if verb == "M" or not rings:
            rings.append([])
        elif verb == "C":
            x0, y0 = rings[-1][-1]
            x1, y1, x2, y2, x3, y3 = at
            for step in range(1, edges_per_curve):
                t = step / edges_per_curve
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                x = a * x0 + b * x1 + c * x2 + d * x3
                rings[-1].append((x, a * y0 + b * y1 + c * y2 + d * y3))
        rings[-1].append((at[-2], at[-1]))
    return rings or [[(0.0, 0.0)]]
