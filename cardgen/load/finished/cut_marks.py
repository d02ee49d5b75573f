"""Finds a sheet's grid from thin lines on bare paper: crop marks, cut lines or outlines."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from PIL import Image

from cardgen.load.finished.ink import FAINT, rows_of, runs, transposed
from cardgen.load.finished.sheet_grid import Span

_BAND = 1.0  # The page is read in bands this many mm tall, so a dashed line reads as a grey one.
_WIDEST_LINE = 0.9
_SHORTEST_SPAN = 15.0  # A ruler's ticks are closer together than this.
_ALIGNED = 0.3
_EQUAL = 0.6  # A browser moves each line to a whole CSS pixel.
_ROUND_CORNER = 6.0  # An outline may start this far from the corner of its card.
_BANDS_FOLLOWED = 12
_MOST_LINES = 60


class _Marks(NamedTuple):
    spans: list[Span]
    reach: Span  # The lines are first and last seen here, along the other axis.


def marked_spans(ink: Image.Image, zoom: float) -> tuple[list[Span], list[Span]] | None:
    """Return the columns and the rows. The marks of each must lie around those of the other."""
    down = list(_marks(transposed(ink), zoom))
    found = [
        (columns.spans, rows.spans)
        for columns in _marks(ink, zoom)
        for rows in down
        if _encloses(columns.reach, rows.spans) and _encloses(rows.reach, columns.spans)
    ]
    return found[0] if found else None


def _encloses(reach: Span, spans: list[Span]) -> bool:
    """In a last row with empty cells, the outlines end a card early."""
    end = spans[-1][1] if len(spans) == 1 else spans[-1][0]
    return reach[0] <= spans[0][0] + _ROUND_CORNER and reach[1] >= end - _ROUND_CORNER


def _marks(ink: Image.Image, zoom: float) -> Iterator[_Marks]:
    """Yield the first few sets of upright lines that bound equal spans, from the top down."""
    height = max(round(_BAND * zoom), 1)
    bands = ink.reduce((1, height)).point([0] * FAINT + list(range(FAINT, 256)))
    lines = [_thin_lines(row, zoom) for row in rows_of(bands)]
    seen: list[list[float]] = []
    for band, found in enumerate(lines):
        if len(seen) == 4:
            return
        if any(len(found) == len(other) and _holds(other, found) for other in seen):
            continue
        if not (spans := _filling_spans(found, ink.width / zoom) or _equal_spans(found)):
            continue
        # Lines that come again further down are no letters, and no ruler.
        later = range(len(lines) - 1, band + round(_SHORTEST_SPAN * zoom / height), -1)
        ends = [[x for x in span if x in found] for span in (spans[0], spans[-1])]
        last = next((n for n in later if any(end and _holds(lines[n], end) for end in ends)), None)
        if last is not None:
            seen.append(found)
            straight = _straightened(found, lines[band : band + _BANDS_FOLLOWED])
            spans = [(straight.get(a, a), straight.get(b, b)) for a, b in spans]
            yield _Marks(spans, (band * height / zoom, (last + 1) * height / zoom))


def _thin_lines(row: bytes, zoom: float) -> list[float]:
    """Return the middles of a band's thin lines, unless something else lies between them."""
    inked = runs(row)
    thin = [(start, end) for start, end in inked if end - start <= _WIDEST_LINE * zoom]
    if not 1 <= len(thin) <= _MOST_LINES:
        return []
    if sum(thin[0][0] <= start <= thin[-1][0] for start, _ in inked) > len(thin):
        return []
    return [
        sum((x + 0.5) * row[x] for x in range(start, end)) / sum(row[start:end]) / zoom
        for start, end in thin
    ]


def _straightened(found: list[float], bands: list[list[float]]) -> dict[float, float]:
    """Follow lines down, since they may have been met in the curve of a round corner."""
    alike = [
        lines
        for lines in bands
        if len(lines) == len(found)
        and all(abs(a - b) < 2 for a, b in zip(lines, found, strict=True))
    ]
    return dict(zip(found, map(median, zip(*alike, strict=True)), strict=True))


def _holds(lines: list[float], wanted: list[float]) -> bool:
    return all(any(abs(line - x) <= _ALIGNED for line in lines) for x in wanted)


def _filling_spans(lines: list[float], page: float) -> list[Span]:
    """Return the spans of lines that divide the whole page evenly, whose edges need no line."""
    inner = [line for line in lines if _WIDEST_LINE < line < page - _WIDEST_LINE]
    spans = list(pairwise([0.0, *inner, page]))
    length = page / len(spans)
    is_even = all(abs(end - start - length) <= _EQUAL for start, end in spans)
    return spans if inner and is_even and length >= _SHORTEST_SPAN else []


def _equal_spans(lines: list[float]) -> list[Span]:
    """Pair the lines into spans of one length. One line may be left over, such as a fold's."""
    lengths = {b - a for n, a in enumerate(lines[:2]) for b in lines[n + 1 : n + 3]}
    choices = [_paired(lines, length) for length in sorted(lengths) if length >= _SHORTEST_SPAN]

    def used(spans: list[Span]) -> int:
        return len({line for span in spans for line in span})

    def is_sound(spans: list[Span]) -> bool:
        gaps = (after[0] - before[1] for before, after in pairwise(spans))
        is_close = all(gap < (spans[0][1] - spans[0][0]) * 0.7 for gap in gaps)
        return is_close and used(spans) >= len(lines) - (len(lines) > 4)

    return max(filter(is_sound, choices), key=used, default=[])


def _paired(lines: list[float], length: float) -> list[Span]:
    spans: list[Span] = []
    for start in lines:
        end = min(lines, key=lambda line: abs(line - start - length))
        if abs(end - start - length) <= _EQUAL and (not spans or start >= spans[-1][1]):
            spans.append((start, end))
    return spans
