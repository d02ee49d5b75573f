"""Chooses the sheet, the slot and the orientation of each piece."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from cardgen.compose.grouping import grouped
from cardgen.compose.sheets.grid import Grid, fit, grids_in, upright
from cardgen.compose.sheets.paper import Paper
from cardgen.frame.model import Box, Frame, Outline, Size
from cardgen.load.project import Card

GUTTER = 3.0  # The cards lie this far from the fold.
BACK_BLEED = 2.0  # Printers shift the backs by up to this much.
_SHAPED_GAP = 3.0  # Round and hexagonal pieces share no cuts, so each gets its bleed.
_BETWEEN_BLOCKS = 11.0  # This leaves room for the cut marks of both grids.
_CAPTION_ROOM = 10.0
_MOST_BLEED = 3.175

Fold = Literal["upright", "level"] | None


class Piece(NamedTuple):
    """One thing to cut out."""

    card: Card
    copy: int
    face: Frame
    back: Frame | None


class PrintSettings(NamedTuple):
    """How sheets are printed."""

    paper: Paper
    backs: Literal["duplex", "fold", "none"] = "none"
    flip: Literal["long", "short"] = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)
    gap: float = 0.0
    margin: float = 5.0
    marks: Literal["guillotine", "scissors", "none"] = "guillotine"

    @property
    def area(self) -> Box:
        return Box(0, 0, self.paper.width, self.paper.height).grown(-self.margin)


class FilledGrid(NamedTuple):
    """Pieces of one size, in the first slots of a grid."""

    grid: Grid
    pieces: list[Piece]


class Sheet(NamedTuple):
    blocks: list[FilledGrid]
    fold: Fold = None


class TooLarge(Exception):
    def __init__(self, piece: Piece) -> None:
        super().__init__(piece.card.uid)
        self.piece = piece


def face_bleed(gap: float) -> float:
    return min(gap / 2, _MOST_BLEED)


def gap_between(shape: Outline, asked: float) -> float:
    return asked if shape == "rect" else max(asked, _SHAPED_GAP)


def pack_sheets(
    pieces: Iterable[Piece], settings: PrintSettings, share: bool = False
) -> list[Sheet]:
    """Return the fewest sheets that hold *pieces*. With *share*, sizes may meet on a sheet."""
    sheets: list[Sheet] = []
    for group in _by_size(pieces):
        grid, fold = _best_grid(group, settings)
        if share and not fold:
            _stack(sheets, group, grid, settings)
            continue
        for start in range(0, len(group), grid.capacity):
            sheets.append(Sheet([FilledGrid(grid, group[start : start + grid.capacity])], fold))
    return sheets


def _by_size(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    """Group pieces that can share cuts. Within a group, those with one back lie together."""
    for group in grouped(pieces, lambda piece: (upright(piece.face), piece.face.shape)):
        # A token that shows its face on both sides has no back to share.
        by_back = grouped(group, lambda piece: 0 if piece.back is piece.face else id(piece.back))
        yield [piece for alike in by_back for piece in alike]


def _best_grid(group: list[Piece], settings: PrintSettings) -> tuple[Grid, Fold]:
    face = group[0].face
    size = Size(face.width, face.height)
    gap = gap_between(face.shape, settings.gap)
    # A piece that fits the paper but not its margins is better printed than refused.
    for margin in (settings.margin + face_bleed(gap), 0.0):
        choices = list(_choices(size, gap, settings._replace(margin=margin)))
        # Unless it costs a sheet, cards stand upright. A folded page is always filled.
        if settings.backs == "fold":
            best = max(choices, key=lambda choice: choice[0].capacity)
        else:
            best = min(choices, key=lambda choice: choice[0].sheets_for(len(group)))
        if best[0].capacity:
            return best
    raise TooLarge(group[0])


def _choices(size: Size, gap: float, settings: PrintSettings) -> Iterator[tuple[Grid, Fold]]:
    """Yield each way to lay a page out, the easiest to read first."""
    area = settings.area
    if settings.backs != "fold":
        yield from ((grid, None) for grid in grids_in(area, size, gap))
        return
    gutter = max(GUTTER, face_bleed(gap) + 1)
    left = area._replace(width=area.width / 2 - gutter)
    for grid in grids_in(left, size, gap):
        yield grid._replace(x=left.right - grid.box.width), "upright"
    top = area._replace(height=area.height / 2 - gutter)
    for grid in grids_in(top, size, gap):
        yield grid._replace(y=top.bottom - grid.box.height), "level"


def _stack(sheets: list[Sheet], group: list[Piece], full: Grid, settings: PrintSettings) -> None:
    """Put *group* below what the last sheet holds, and what is left on new sheets."""
    top = settings.margin + _CAPTION_ROOM
    rows = fit(settings.paper.height - 2 * top, full.cell.height, full.gap)
    if full._replace(rows=rows).sheets_for(len(group)) > full.sheets_for(len(group)):
        top = full.y
    bottom = settings.paper.height - top
    start = 0
    while start < len(group):
        y = sheets[-1].blocks[-1].grid.box.bottom + _BETWEEN_BLOCKS if sheets else bottom
        if not fit(bottom - y, full.cell.height, full.gap):
            sheets.append(Sheet([]))
            y = top
        rows = fit(bottom - y, full.cell.height, full.gap)
        pieces = group[start : start + rows * full.columns]
        grid = full._replace(y=y, rows=-(-len(pieces) // full.columns))
        sheets[-1].blocks.append(
            FilledGrid(grid._replace(columns=min(len(pieces), grid.columns)), pieces)
        )
        start += len(pieces)
