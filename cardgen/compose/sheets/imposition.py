"""Turns sheets into pages: faces with their cut marks, and each back behind its face."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardgen.compose.sheets.grid import Grid, lies_sideways, mirror, placing
from cardgen.compose.sheets.marks import CUT, FOLD, cut_marks, lines
from cardgen.compose.sheets.packing import BACK_BLEED, FilledGrid, PrintSettings, Sheet, face_bleed
from cardgen.compose.sheets.pages import Margins, SheetPage, with_registration
from cardgen.frame.bleed import with_bleed
from cardgen.frame.geometry import bounds, outline, rectangle, then, transformed, translate
from cardgen.frame.model import (
    WHITE,
    Box,
    Frame,
    Group,
    Inset,
    Item,
    Matrix,
    Outline,
    Path,
    Shape,
    Stroke,
)
from cardgen.layout.pictures import has_clear_corners
from cardgen.load.project import Card, Project


class PrintedSlot(NamedTuple):
    """Where a piece's face was printed. Pages and slots count from 1."""

    card: Card
    copy: int
    page: int
    slot: int


class Imposer:
    def __init__(self, settings: PrintSettings, project: Project) -> None:
        self._settings = settings
        self._decks, self._words = project.decks, project.words
        # Most sheets are alike, so their marks and placements are worked out once.
        self._cut_marks, self._placements = cache(_cut_marks), cache(_placement)
        # Each entry holds its Frame, so that the id cannot pass to another.
        self._bled: dict[tuple[int, float], tuple[Frame, Frame]] = {}

    def pages(self, sheets: list[Sheet]) -> Iterator[SheetPage]:
        seen: set[str] = set()
        for sheet in sheets:
            decks = dict.fromkeys(p.card.deck for block in sheet.blocks for p in block.pieces)
            subject = ", ".join(self._decks[deck].name for deck in decks)
            fresh = tuple(self._decks[deck].name for deck in decks if deck not in seen)
            seen.update(decks)
            for side, (items, margins, note) in enumerate(self._sides(sheet)):
                frame = Frame(self._settings.paper.width, self._settings.paper.height, tuple(items))
                page = SheetPage(frame, margins, subject, note, () if side else fresh)
                if self._settings.has_registration:
                    page = with_registration(page, marked=not side)
                yield page

    def _sides(self, sheet: Sheet) -> Iterator[tuple[list[Item], Margins, str]]:
        settings = self._settings
        width, height = settings.paper.size
        margins = self._margins(sheet)
        marks = [
            self._cut_marks(block.grid, margins)
            for block in sheet.blocks
            if settings.marks in ("guillotine", "scissors") and block.pieces[0].face.shape == "rect"
        ]
        front: list[Item] = [*marks, *(i for block in sheet.blocks for i in self._faces(block))]
        if settings.backs == "none":
            yield front, margins, ""
            return
        turn = mirror(
            width, height, sheet.fold == "upright" if sheet.fold else settings.flip == "long"
        )
        if not sheet.fold:
            turn = then(turn, translate(*settings.back_offset))
        behind: list[Item] = [Group(tuple(marks), turn)] if marks else []
        behind += (inset for block in sheet.blocks for inset in self._backs(block, turn))
        if sheet.fold:
            crease = _fold_line(sheet, margins, width, height)
            yield [*behind, *front, crease], margins, self._words("fold_and_glue")
        else:
            yield front, margins, self._words("faces")
            yield behind, margins, self._words("backs", edge=self._words(f"{settings.flip}_edge"))

    def _margins(self, sheet: Sheet) -> Margins:
        width, height = self._settings.paper.size
        boxes = [block.grid.box.grown(face_bleed(block.grid.gap)) for block in sheet.blocks]
        each = [Margins.around(box, width, height) for box in boxes]
        return Margins(min(side for side, _ in each), min(end for _, end in each))

    def _faces(self, block: FilledGrid) -> Iterator[Item]:
        grid, shape = block.grid, block.pieces[0].face.shape
        bleed = face_bleed(grid.gap)
        for number, piece in zip(block.slots, block.pieces, strict=True):
            sideways = lies_sideways(piece.face, grid.cell)
            placement = self._placements(grid, number, frozenset(), shape, None, sideways)
            yield Inset(self._with_bleed(piece.face, bleed), *placement)
        marks = self._settings.marks
        if marks == "scissors" or (marks == "guillotine" and shape != "rect"):
            if bleed:  # The line lies on the art's own colour, whatever that is.
                yield Shape(cut_outlines(block, beyond=0.2), stroke=Stroke(WHITE, 0.25))
            yield Shape(cut_outlines(block), stroke=CUT)

    def _backs(self, block: FilledGrid, turn: Matrix) -> Iterator[Inset]:
        grid, slots = block.grid, block.slots
        bleed = max(BACK_BLEED, face_bleed(grid.gap))
        taken = block.skipped.union(slots)  # A skipped slot may hold a card from an earlier print.
        for number, piece in zip(slots, block.pieces, strict=True):
            if piece.back:
                shape, sideways = piece.face.shape, lies_sideways(piece.face, grid.cell)
                placement = self._placements(grid, number, taken, shape, turn, sideways)
                yield Inset(self._with_bleed(piece.back, bleed), *placement)

    def _with_bleed(self, frame: Frame, bleed: float) -> Frame:
        if frame.stand_in and frame.bleed == bleed:
            return frame
        key = (id(frame), bleed)
        if key not in self._bled:
            self._bled[key] = (frame, with_bleed(frame.real, bleed, has_clear_corners))
        return self._bled[key][1]


def _cut_marks(grid: Grid, margins: Margins) -> Shape:
    return cut_marks(grid, grid.box.grown(face_bleed(grid.gap)), margins.reach)


def cut_outlines(block: FilledGrid, radius: float = 0, beyond: float = 0) -> Path:
    shape = block.pieces[0].face.shape
    slots = (block.grid.slot(number).grown(beyond) for number in block.slots)
    return tuple(segment for slot in slots for segment in outline(shape, slot, radius))


def printed_slots(sheets: list[Sheet], settings: PrintSettings) -> Iterator[PrintedSlot]:
    sides = 2 if settings.backs == "duplex" else 1
    for number, sheet in enumerate(sheets):
        first = 1
        for block in sheet.blocks:
            for slot, piece in zip(block.slots, block.pieces, strict=True):
                yield PrintedSlot(piece.card, piece.copy, number * sides + 1, first + slot)
            first += len(block.pieces)


def _placement(
    grid: Grid,
    number: int,
    taken: frozenset[int],
    shape: Outline,
    turn: Matrix | None,
    sideways: bool,
) -> tuple[Matrix, Path]:
    """Return the transform and the clip for one slot, or with *turn* for its back."""
    slot = grid.slot(number)
    matrix = placing(slot, sideways)
    shown = slot.grown(face_bleed(grid.gap))
    if turn is not None and shape == "rect":
        shown = _past_outer_cuts(grid, number, taken)
    shown = bounds(transformed(rectangle(shown), _inverse(matrix)))
    if turn is not None:
        # A card is turned over like a book's page, whichever way it lies on the sheet.
        width = slot.height if sideways else slot.width
        matrix = then(mirror(width, 0, True), matrix, turn)
        shown = shown._replace(x=width - shown.right)
    return matrix, outline(shape, shown)


def _past_outer_cuts(grid: Grid, number: int, taken: frozenset[int]) -> Box:
    """Return a slot, grown on each side where no neighbour lies."""
    near = face_bleed(grid.gap)
    far = max(BACK_BLEED, near)
    column = number % grid.columns
    beside = [step for step in (-1, 1) if 0 <= column + step < grid.columns]
    left, right = (near if step in beside and number + step in taken else far for step in (-1, 1))
    # Where it grows sideways, its corner must not reach a diagonal neighbour either.
    steps = [0, *(step for step in beside if number + step not in taken)]
    top, bottom = (
        near if any(row + step in taken for step in steps) else far
        for row in (number - grid.columns, number + grid.columns)
    )
    x, y, width, height = grid.slot(number)
    return Box(x - left, y - top, width + left + right, height + top + bottom)


def _inverse(turning: Matrix) -> Matrix:
    """Undo a matrix that only turns and moves."""
    a, b, c, d, e, f = turning
    return (a, c, b, d, -(a * e + b * f), -(c * e + d * f))


def _fold_line(sheet: Sheet, margins: Margins, width: float, height: float) -> Shape:
    side, end = margins.side - margins.reach[0], margins.end - margins.reach[1]
    if sheet.fold == "upright":
        return Shape(lines([((width / 2, end), (width / 2, height - end))]), stroke=FOLD)
    return Shape(lines([((side, height / 2), (width - side, height / 2))]), stroke=FOLD)
