"""The geometry of strokes: where dashes start, how long a path is, how sharp its corners are."""

import math
from collections.abc import Iterator
from itertools import pairwise

from fontTools.misc.bezierTools import approximateCubicArcLengthC

from cardgen.frame.model import Path

FRAME_MITER_LIMIT = 4  # Every Stroke has this limit, which is SVG's default too.
_DOT = 0.001  # the shortest length that the PDF states


def from_the_right(ellipse: Path) -> Path:
    """Start an ellipse where SVG starts its dashes. `geometry.ellipse` starts at the top."""
    _, first, *others, close = ellipse
    return (("M", first[1][4:]), *others, first, close)


def with_short_dots(dash: tuple[float, ...]) -> tuple[float, ...]:
    """Give each dot a length out of its gap. pdfium would add 0.1, and the dots would drift."""
    if all(dash) or not any(dash):
        return dash
    dash *= 1 + len(dash) % 2
    pairs = zip(dash[0::2], dash[1::2], strict=True)
    return tuple(each for on, off in pairs for each in ((on, off) if on else (_DOT, off - _DOT)))


def path_length(path: Path) -> float:
    return sum(
        approximateCubicArcLengthC(*points) if len(points) == 4 else abs(points[1] - points[0])
        for segments, _ in _subpaths(path)
        for points in segments
    )


def has_dot(path: Path) -> bool:
    """Tell whether a subpath has no length. PDF readers disagree about its caps."""
    return any(
        len({point for points in segments for point in points}) == 1
        for segments, _ in _subpaths(path)
    )


def miter_limit_matters(path: Path, limit: float) -> bool:
    """Tell whether a corner is pointed under one of the two limits, and cut off under the other."""
    low, high = sorted((limit, FRAME_MITER_LIMIT))
    for segments, is_closed in _subpaths(path):
        steps = [[b - a for a, b in pairwise(points) if a != b] for points in segments]
        steps = list(filter(None, steps))
        for before, after in pairwise(steps + steps[:1] if is_closed else steps):
            turn = after[0] / before[-1]
            half_angle_sine = math.sqrt(max(1 + turn.real / abs(turn), 0) / 2)
            if half_angle_sine * low < 1 - 1e-6 <= half_angle_sine * high:
                return True
    return False


def _subpaths(path: Path) -> Iterator[tuple[list[list[complex]], bool]]:
    """Yield the points of each subpath's segments, and whether it is closed."""
    segments: list[list[complex]] = []
    start = current = 0j
    for verb, at in path:
        points = [complex(x, y) for x, y in zip(at[0::2], at[1::2], strict=True)] or [start]
        if verb != "M":
            segments.append([current, *points])
        if verb in "MZ":
            yield segments, verb == "Z"
            segments, start = [], points[0]
        current = points[-1]
    yield segments, False
