"""Lines that tell where to cut and where to fold."""

from collections.abc import Iterable

from cardgen.compose.sheets.grid import Grid
from cardgen.frame.geometry import polyline
from cardgen.frame.model import BLACK, Box, Color, Path, Shape, Stroke

GREY = Color(0.45, 0.45, 0.45)
MARK = Stroke(BLACK, 0.15)
CUT = Stroke(GREY, 0.15)
FOLD = Stroke(GREY, 0.2, (1.6, 1.2))

_CLEAR = 0.6  # Marks start this far from a card, so that none shows after a rough cut.

Point = tuple[float, float]


def lines(ends: Iterable[tuple[Point, Point]]) -> Path:
    return tuple(segment for pair in ends for segment in polyline(pair))


def cut_marks(grid: Grid, around: Box, reach: tuple[float, float]) -> Shape:
    """Mark both ends of every cut of *grid*, from the edge of *around* to *reach* beyond it."""
    columns = [grid.slot(column) for column in range(grid.columns)]
    rows = [grid.slot(row * grid.columns) for row in range(grid.rows)]
    xs = sorted({round(x, 4) for slot in columns for x in (slot.x, slot.right)})
    ys = sorted({round(y, 4) for slot in rows for y in (slot.y, slot.bottom)})
    ends: list[tuple[Point, Point]] = []
    if reach[1] > _CLEAR:
        for edge, way in ((around.y, -1), (around.bottom, 1)):
            ends += [((x, edge + way * _CLEAR), (x, edge + way * reach[1])) for x in xs]
    if reach[0] > _CLEAR:
        for edge, way in ((around.x, -1), (around.right, 1)):
            ends += [((edge + way * _CLEAR, y), (edge + way * reach[0], y)) for y in ys]
    return Shape(lines(ends), stroke=MARK)
