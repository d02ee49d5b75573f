"""Where the cards lie on a sheet. Lengths are millimetres from its top left corner."""

from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from cardgen.frame.model import Box, Size
from cardgen.load.finished.model import FinishedSource, UnreadableCards
from cardgen.load.finished.sizes import (
    CARD_SIZES,
    SHOP_BLEEDS,
    by_measure,
    fit_picture,
    is_paper,
    lying_as,
    size_text,
)

Span: TypeAlias = tuple[float, float]  # A start and an end.
Mirror: TypeAlias = Literal["left-right", "top-bottom"]

SMALLEST_CARD = 20.0  # Smaller cells are found only where marks or --grid give them.
_SMALLEST_CELL = 5.0
_MEASURED = 0.3  # A length taken from pixels is off by up to this much.


class SheetGrid(NamedTuple):
    """Columns and rows are listed one by one, since a fold widens one gap."""

    xs: tuple[float, ...]  # These are the left edges of the columns.
    ys: tuple[float, ...]
    cell: Size
    has_marks: bool = False
    bleed: float = 0.0  # This much around each cell is known to be its bleed.
    fold: Mirror | None = None  # Its two halves are one strip.
    centred_row: int | None = None  # This short row lies half a card to the right.

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.xs), len(self.ys)

    @property
    def cells(self) -> list[Box]:
        return [
            Box(x, y, *self.cell)
            for row, y in enumerate(self.ys)
            if self.centred_row is None or row <= self.centred_row
            for x in (self.between_columns if row == self.centred_row else self.xs)
        ]

    @property
    def between_columns(self) -> tuple[float, ...]:
        return tuple((left + right) / 2 for left, right in pairwise(self.xs))

    @property
    def box(self) -> Box:
        width, height = self.xs[-1] - self.xs[0], self.ys[-1] - self.ys[0]
        return Box(self.xs[0], self.ys[0], width + self.cell.width, height + self.cell.height)

    @property
    def gaps(self) -> tuple[list[float], list[float]]:
        def between(starts: tuple[float, ...], length: float) -> list[float]:
            return [after - before - length for before, after in pairwise(starts)]

        return between(self.xs, self.cell.width), between(self.ys, self.cell.height)

    def mirrored(self, page: Size, mirror: Mirror) -> "SheetGrid":
        """Return the grid as it lies on the other side of the sheet."""
        if mirror == "left-right":
            return self._replace(xs=tuple(page.width - self.cell.width - x for x in self.xs[::-1]))
        return self._replace(ys=tuple(page.height - self.cell.height - y for y in self.ys[::-1]))


def measured_grid(
    columns: list[Span], rows: list[Span], page: Size, has_marks: bool, wanted: Size | None
) -> SheetGrid:
    """Round measured spans to what was likely meant: a known size, even gaps and a centred grid."""
    sizes = [wanted] if wanted else CARD_SIZES
    fold: Mirror | None = None
    strip = _mean(columns, rows)
    if has_marks and max(strip) > 2 * min(strip):
        # A face and its back may be one strip, with no mark at the fold between them.
        if len(columns) == 1 and by_measure(_mean(_halved(columns), rows), sizes, [0], _MEASURED):
            columns, fold = _halved(columns), "left-right"
        elif len(rows) == 1 and by_measure(_mean(columns, _halved(rows)), sizes, [0], _MEASURED):
            rows, fold = _halved(rows), "top-bottom"
    cell = _mean(columns, rows)
    is_gapless = all(
        spans[-1][1] - spans[0][0] < len(spans) * side + _MEASURED
        for spans, side in zip((columns, rows), cell, strict=True)
    )
    # Without marks, a cell may hold bleed. Narrow bleeds are only there to fill a gap.
    bleeds = () if has_marks else (*SHOP_BLEEDS, 1, 1.5, 2) if is_gapless else SHOP_BLEEDS
    fit = by_measure(cell, sizes, [0], _MEASURED) or by_measure(cell, sizes, bleeds)
    size = fit.size if fit else Size(round(cell.width, 1), round(cell.height, 1))
    bleed = fit.bleed if fit else 0.0
    xs = _starts(columns, size.width, page.width, bleed)
    return SheetGrid(
        xs, _starts(rows, size.height, page.height, bleed), size, has_marks, bleed, fold
    )


def _mean(columns: list[Span], rows: list[Span]) -> Size:
    return Size(*(sum(b - a for a, b in spans) / len(spans) for spans in (columns, rows)))


def _halved(spans: list[Span]) -> list[Span]:
    return [half for a, b in spans for half in ((a, (a + b) / 2), ((a + b) / 2, b))]


def _starts(spans: list[Span], length: float, room: float, bleed: float) -> tuple[float, ...]:
    starts = [(start + end - length) / 2 for start, end in spans]
    pitch = (starts[-1] - starts[0]) / max(len(starts) - 1, 1)
    pitch = length + 2 * bleed if abs(pitch - length - 2 * bleed) < 0.1 else pitch
    middle = sum(starts) / len(starts)
    if abs(middle + length / 2 - room / 2) < 0.12:
        middle = (room - length) / 2
    even = [middle + (n - (len(starts) - 1) / 2) * pitch for n in range(len(starts))]
    is_even = all(abs(a - b) < _MEASURED for a, b in zip(starts, even, strict=True))
    return tuple(round(start, 3) for start in (even if is_even else starts))


def stated_grid(source: FinishedSource, page: Size) -> SheetGrid:
    """Return the grid that the user gave. It is centred, unless they gave its margins."""
    shape, gaps = source.grid or (1, 1), source.gap or (0.0, 0.0)
    margins = source.margin or (0.0, 0.0)
    axes = list(zip(page, shape, gaps, margins, strict=True))
    room = Size(*((side - 2 * margin - (n - 1) * gap) / n for side, n, gap, margin in axes))
    cell = room
    if source.size:
        most = Size(*((side - margin - (n - 1) * gap) / n for side, n, gap, margin in axes))
        turns = (source.size, Size(*source.size[::-1]))
        fitting = [
            s for s in turns if s.width <= most.width + 0.3 and s.height <= most.height + 0.3
        ]
        if fitting:
            cell = fitting[0]
        elif is_paper(page) or min(room) <= 0 or not fit_picture(room, None, source.size):
            raise _too_large(source, page, f" of {size_text(lying_as(source.size, room))} cards")
    if min(cell) < _SMALLEST_CELL:
        raise _too_large(source, page, "")
    starts = []
    for (side, n, gap, margin), length in zip(axes, cell, strict=True):
        first = margin if source.margin else (side - n * length - (n - 1) * gap) / 2
        starts.append(tuple(first + index * (length + gap) for index in range(n)))
    return SheetGrid(starts[0], starts[1], cell)


def _too_large(source: FinishedSource, page: Size, cards: str) -> UnreadableCards:
    columns, rows = source.grid or (1, 1)
    problem = (
        f"is {page.width:.0f} x {page.height:.0f} mm, "
        f"which has no room for a grid of {columns}x{rows}{cards}"
    )
    hint = "A grid is columns by rows. Check it, and the size, the margins and the gaps."
    return UnreadableCards("bad-value", problem, hint)
