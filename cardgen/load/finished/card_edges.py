"""Finds a sheet's grid from the straight edges of its cards, and the gaps between them."""

from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from cardgen.frame.model import Box, Size
from cardgen.load.finished.ink import (
    FAINT,
    RIM,
    WHITE,
    above,
    ink_of,
    paper_color,
    rows_of,
    runs,
    strongest_channel,
    transposed,
)
from cardgen.load.finished.sheet_grid import SMALLEST_CARD, Span
from cardgen.load.finished.sizes import CARD_SIZES, SHOP_BLEEDS, by_measure, is_paper

_BAND = 2.0  # Edges are looked for in bands this many mm tall.
_SHORTEST_EDGE = 7  # An edge runs through this many bands, which no letter of body text does.
_NEAR = 0.8
_SHORTEST_PART = 6.0
_UNKNOWN_SIDES = (28, 165)  # Cells of no known size are cards only if their sides lie within this.
_LONGEST_SHAPE = 2.3  # No card is more than this many times as long as it is wide.


class _Axis(NamedTuple):
    """The edges across one axis: each pixel has the length in mm of those that run through it."""

    lengths: list[float]
    zoom: float

    def at(self, place: float, near: float = _NEAR) -> float:
        start = max(round((place - near) * self.zoom), 0)
        return max(self.lengths[start : round((place + near) * self.zoom) + 1], default=0)

    def within(self, span: Span) -> list[float]:
        pixels = range(round(span[0] * self.zoom), round(span[1] * self.zoom))
        return [x / self.zoom for x in pixels if 0 <= x < len(self.lengths) and self.lengths[x]]


class _Cut(NamedTuple):
    """One way to cut blocks of touching cards along an axis."""

    spans: list[Span]
    parts: int
    shown: float  # This share of each cut shows as an edge.
    repeats: bool  # Each part has its inner edges in the same places.
    is_ruled: bool = False

    @property
    def length(self) -> float:
        return sum(end - start for start, end in self.spans) / len(self.spans)


class CardEdges:
    """Making one finds the blocks of ink with straight sides: cards, or cards that touch."""

    def __init__(self, image: Image.Image, zoom: float) -> None:
        self._zoom = zoom
        self._across, self._down = _edges(image, zoom), _edges(transposed(image), zoom)
        self.columns: list[Span] = []
        self.rows: list[Span] = []
        paper = paper_color(image, zoom)
        ink = above(ink_of(image, paper), FAINT)
        if paper != WHITE:
            rim = round(RIM * zoom)
            ink = ImageOps.expand(ImageOps.crop(ink, rim), rim)
        self._find_blocks(ink)

    @property
    def box(self) -> Box | None:
        if not (self.columns and self.rows):
            return None
        x, y = self.columns[0][0], self.rows[0][0]
        return Box(x, y, self.columns[-1][1] - x, self.rows[-1][1] - y)

    def spans(
        self, wanted: Size | None, shape: tuple[int, int] | None
    ) -> tuple[list[Span], list[Span]] | None:
        """Return the columns and the rows of the likeliest grid, of *shape* if one is given."""
        if not (self.columns and self.rows):
            return None
        across = _cuts(self._across, self.columns, self.rows)
        down = _cuts(self._down, self.rows, self.columns)
        scored = [
            (score, x.spans, y.spans)
            for x, y in product(across, down)
            if shape == (len(x.spans), len(y.spans))
            or (shape is None and min(x.length, y.length) >= SMALLEST_CARD)
            if (score := _score(x, y, wanted, shape is not None))
        ]
        return max(scored)[1:] if scored else None

    def _find_blocks(self, ink: Image.Image) -> None:
        """Narrow the page down in turns, since a caption in one margin bridges the other's gaps."""
        page = (0.0, ink.width / self._zoom)
        sides = self._across.within(page)
        touches = ink.crop((0, 0, 1, ink.height)).getbbox() is not None
        self.columns = [page] if touches or not sides else [(sides[0], sides[-1])]
        self.rows = self._blocks(ink, self.columns, self._down)
        for _ in range(2):
            # A short last row that is centred bridges the gaps of the rows above it.
            tries = (self.rows, self.rows[:-1])
            found = (self._blocks(transposed(ink), rows, self._across) for rows in tries)
            self.columns = max(found, key=len)
            self.rows = self._blocks(ink, self.columns, self._down)

    def _blocks(self, ink: Image.Image, columns: list[Span], edges: _Axis) -> list[Span]:
        """Return the rows of ink in *columns* that begin and end at an edge, and are alike."""
        zoom, inked = self._zoom, bytearray(ink.height)
        for start, end in columns:
            left = round(start * zoom)
            strip = ink.crop((left, 0, max(round(end * zoom), left + 1), ink.height))
            inked = bytearray(map(max, inked, strip.getprojection()[1]))
        blocks = []
        for first, last in runs(inked, round(SMALLEST_CARD * zoom)):
            span = (first / zoom, last / zoom)
            # Marks and lines may stick out past the cards, so the edges bound the block.
            found = edges.within((span[0] - _NEAR, span[1] + _NEAR))
            ends = [
                at for at, pixel in zip(span, (first, last), strict=True) if pixel % ink.height == 0
            ]
            if len(places := sorted(found + ends)) > 1:
                half = 0.5 / zoom  # An edge pixel is inked if the card covers any of it.
                start = span[0] + half * bool(first) if places[0] - span[0] < _NEAR else places[0]
                end = (
                    span[1] - half * (last < ink.height)
                    if span[1] - places[-1] < _NEAR
                    else places[-1]
                )
                blocks += [(start, end)] if end - start >= SMALLEST_CARD else []
        groups = [[b for b in blocks if abs(b[1] - b[0] - a[1] + a[0]) <= 1] for a in blocks]
        return max(groups, key=lambda group: sum(end - start for start, end in group), default=[])


def _edges(image: Image.Image, zoom: float) -> _Axis:
    """Find the upright edges. Half a band is enough, so that dashed lines count."""
    steps = strongest_channel(ImageChops.difference(image, ImageChops.offset(image, 1, 0)))
    height = round(_BAND * zoom)
    bands = above(above(steps, FAINT).reduce((1, height)), 100)
    lengths = [
        sum(end - start for start, end in runs(column, _SHORTEST_EDGE)) * height / zoom
        for column in rows_of(transposed(bands))
    ]
    return _Axis([0.0, *lengths[1:]], zoom)  # The first column was compared with the last.


def _cuts(edges: _Axis, blocks: list[Span], others: list[Span]) -> list[_Cut]:
    breadth = sum(end - start for start, end in others)
    length = blocks[0][1] - blocks[0][0]
    inner = edges.within((blocks[0][0] + 2 * _NEAR, blocks[0][1] - 2 * _NEAR))
    inner = [place for place in inner if edges.at(place, 0) > breadth / 5]
    cuts = []
    for parts in range(1, int(length // _SHORTEST_PART) + 1):
        spans = [
            (start + (end - start) * n / parts, start + (end - start) * (n + 1) / parts)
            for start, end in blocks
            for n in range(parts)
        ]
        between = [edges.at(start) for n, (start, _) in enumerate(spans) if n % parts]
        pitch = length / parts
        again = sum(bool(edges.at(x - pitch, 0.4) or edges.at(x + pitch, 0.4)) for x in inner)
        repeats = parts == 1 or again > 0.8 * len(inner)
        cuts.append(_Cut(spans, parts, min(between, default=breadth) / breadth, repeats))
    # Where every finer cut shows as well, as in a ruled table, the coarser one means nothing.
    ruled = [cut.parts for cut in cuts if cut.shown > 0.9]
    return [
        cut._replace(is_ruled=any(n > cut.parts and n % cut.parts == 0 for n in ruled))
        for cut in cuts
    ]


def _score(x: _Cut, y: _Cut, wanted: Size | None, is_stated: bool) -> tuple[float, ...] | None:
    """Rank a grid, or return None if it is no grid of cards."""
    cell, count = Size(x.length, y.length), len(x.spans) * len(y.spans)
    bleeds = (0, *SHOP_BLEEDS, 1, 1.5, 2)
    is_wanted = bool(wanted and by_measure(cell, [wanted], bleeds, 0.6))
    if is_stated:
        return (1,) if is_wanted or max(cell) <= 2 * _LONGEST_SHAPE * min(cell) else None
    known = by_measure(cell, CARD_SIZES, [0], 0.6) or by_measure(cell, CARD_SIZES, bleeds)
    shown = min(x.shown, y.shown)
    # Where some cards stand apart, a card is not cut in two for its inner lines.
    is_apart = len(x.spans) > x.parts or len(y.spans) > y.parts
    if is_wanted:
        return (3, count)
    # Like cards that touch show no edges, but a block that is exactly so many cards is no accident.
    block = Size(x.length * x.parts, y.length * y.parts)
    is_exact = bool(by_measure(cell, CARD_SIZES, [0], 0.15)) and not is_paper(block)
    if known and (is_exact or all(cut.shown > 0.3 or cut.repeats for cut in (x, y))):
        is_whole = is_apart and x.parts == y.parts == 1
        return (2, is_whole, count * (shown > 0.85), -CARD_SIZES.index(Size(*sorted(known.size))))
    if count == 1 or max(cell) > _LONGEST_SHAPE * min(cell):
        return None
    if min(cell) < _UNKNOWN_SIDES[0] or max(cell) > _UNKNOWN_SIDES[1]:
        return None
    if is_apart and x.parts == y.parts == 1:
        return (2, True, 0, 0)
    if x.is_ruled or y.is_ruled:
        return None
    if all(cut.shown > 0.6 or (cut.repeats and cut.shown > 0.25) for cut in (x, y)):
        return (1, x.repeats and y.repeats, count)
    return None
