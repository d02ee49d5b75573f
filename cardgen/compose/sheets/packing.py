"""Chooses the sheet, the slot and the orientation of each piece."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from cardgen.compose.grouping import grouped
from cardgen.compose.options import Marks
from cardgen.compose.sheets import registration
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
    marks: Marks = "guillotine"
    slots: tuple[int, int] | None = None  # Every sheet has these columns and rows.
    skipped: frozenset[int] = frozenset()  # These slots of the first sheet stay empty.

    @property
    def has_registration(self) -> bool:
        return self.marks == "silhouette"

    @property
    def area(self) -> Box:
        """A machine cuts only within its marks."""
        margin = max(self.margin, registration.INSET) if self.has_registration else self.margin
        return Box(0, 0, self.paper.width, self.paper.height).grown(-margin)


class FilledGrid(NamedTuple):
    """Pieces of one size, in the first slots of a grid that are not skipped."""

    grid: Grid
    pieces: list[Piece]
    skipped: frozenset[int] = frozenset()

    @property
    def slots(self) -> list[int]:
        """The slot of each piece."""
        numbers = range(len(self.pieces) + len(self.skipped))
        return [number for number in numbers if number not in self.skipped][: len(self.pieces)]


class Sheet(NamedTuple):
    blocks: list[FilledGrid]
    fold: Fold = None


class DoesNotFit(Exception):
    def __init__(self, piece: Piece, message: str, hint: str) -> None:
        super().__init__(message)
        self.piece, self.message, self.hint = piece, message, hint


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
        if share and not fold and not settings.has_registration:
            _stack(sheets, group, grid, settings)
            continue
        first = 0
        if settings.skipped and not sheets:
            first = _free_slots(group[0], grid, settings)
            sheets.append(Sheet([FilledGrid(grid, group[:first], settings.skipped)], fold))
        for start in range(first, len(group), grid.capacity):
            sheets.append(Sheet([FilledGrid(grid, group[start : start + grid.capacity])], fold))
    return sheets


def _by_size(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    """Group pieces that can share cuts. Within a group, those with one back lie together."""
    for group in grouped(pieces, lambda piece: (upright(piece.face), piece.face.shape)):
        # A token that shows its face on both sides has no back to share.
        by_back = grouped(group, lambda piece: 0 if piece.back is piece.face else id(piece.back))
        yield [piece for alike in by_back for piece in alike]


def _free_slots(piece: Piece, grid: Grid, settings: PrintSettings) -> int:
    sheet = f"a sheet of {settings.paper.title} has {grid.columns}x{grid.rows} slots"
    if max(settings.skipped) >= grid.capacity:
        hint = f"Skip slots from 1 to {grid.capacity}, or set the columns and rows with --slots."
        raise DoesNotFit(piece, f"{sheet}, and no slot {max(settings.skipped) + 1}", hint)
    if len(settings.skipped) == grid.capacity:
        raise DoesNotFit(piece, f"{sheet}, and all are skipped", "Leave one out of --skip-slots.")
    return grid.capacity - len(settings.skipped)


def _best_grid(group: list[Piece], settings: PrintSettings) -> tuple[Grid, Fold]:
    face = group[0].face
    size = Size(face.width, face.height)
    gap = gap_between(face.shape, settings.gap)
    # A piece that fits the paper but not its margins is better printed than refused.
    for margin in (settings.margin + face_bleed(gap), 0.0):
        choices = list(_choices(size, gap, settings._replace(margin=margin)))
        if not choices:
            continue
        if settings.slots:
            return choices[0]
        # A folded page is always filled, and one cut file should serve every print.
        if settings.backs == "fold" or settings.has_registration:
            return max(choices, key=lambda choice: choice[0].capacity)
        # Unless it costs a sheet, cards stand upright. Skipped slots must not move with the count.
        count = 1 if settings.skipped else len(group)
        return min(choices, key=lambda choice: choice[0].sheets_for(count))
    raise _no_room(group[0], gap, settings)


def _choices(size: Size, gap: float, settings: PrintSettings) -> Iterator[tuple[Grid, Fold]]:
    """Yield each way to lay a page out, the easiest to read first."""
    paper, bleed = settings.paper.size, face_bleed(gap)
    for area, fold in _areas(gap, settings):
        for grid in grids_in(area, size, gap):
            columns, rows = settings.slots or (grid.columns, grid.rows)
            if not (0 < columns <= grid.columns and 0 < rows <= grid.rows):
                continue
            grid = grid._replace(columns=columns, rows=rows).centred_in(area)
            if fold == "upright":
                grid = grid._replace(x=area.right - grid.box.width)
            elif fold == "level":
                grid = grid._replace(y=area.bottom - grid.box.height)
            if not settings.has_registration or registration.is_clear(grid.box.grown(bleed), paper):
                yield grid, fold


def _areas(gap: float, settings: PrintSettings) -> list[tuple[Box, Fold]]:
    """Return the parts of a page that the faces could fill."""
    area = settings.area
    if settings.has_registration:
        between = registration.clear_areas(area, settings.paper.size, face_bleed(gap))
        return [(part, None) for part in (area, *between)]
    if settings.backs != "fold":
        return [(area, None)]
    gutter = max(GUTTER, face_bleed(gap) + 1)
    return [
        (area._replace(width=area.width / 2 - gutter), "upright"),
        (area._replace(height=area.height / 2 - gutter), "level"),
    ]


def _no_room(piece: Piece, gap: float, settings: PrintSettings) -> DoesNotFit:
    size = Size(piece.face.width, piece.face.height)
    measure = f"{size.width:g} x {size.height:g} mm"
    place, other = "on a sheet", ""
    if settings.has_registration:
        place, other = "between the registration marks", ", or other --marks"
    elif settings.backs == "fold":
        place, other = "on half a sheet", ", or --backs duplex"
    place += f" of {settings.paper.title} paper"
    fullest = _choices(size, gap, settings._replace(slots=None))
    possible = " or ".join(dict.fromkeys(f"{grid.columns}x{grid.rows}" for grid, _ in fullest))
    if settings.slots and possible:
        message = "{}x{} cards of {} do not fit {}".format(*settings.slots, measure, place)
        return DoesNotFit(piece, message, f"Give --slots at most {possible}, or a larger --paper.")
    hint = f"Choose a larger --paper{other}."
    return DoesNotFit(piece, f"a piece of {measure} does not fit {place}", hint)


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
