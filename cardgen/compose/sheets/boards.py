"""Components as large as the paper, or larger: boards in tiles, and sheets to write on."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.compose.sheets.grid import SLACK, Grid, lies_sideways
from cardgen.compose.sheets.marks import CUT, FOLD, GREY, cut_marks, lines
from cardgen.compose.sheets.packing import PrintSettings
from cardgen.compose.sheets.pages import CAPTION, Margins, SheetPage
from cardgen.frame.geometry import fitted, outline, rectangle, translate
from cardgen.frame.model import Box, Frame, Group, Inset, Item, Shape, Size
from cardgen.layout.text import Typesetter
from cardgen.load.words.catalogue import Wording

FLAP = 8.0  # This much is glued under the next tile.
_SPILL = 1.5  # The picture runs this far into a flap, so that a loose joint shows no white.
_TILE_MARGIN = 5.0  # Marks and the caption need this much beyond the printer's margin.
_PAPER_TOLERANCE = 0.6  # Letter and 216 x 279 are the same sheet.


class Tiling(NamedTuple):
    columns: int
    rows: int
    page: Size


def fits_paper(frame: Frame, settings: PrintSettings) -> bool:
    short, long = sorted((frame.width, frame.height))
    width, height = settings.paper.size
    return short <= width + _PAPER_TOLERANCE and long <= height + _PAPER_TOLERANCE


def whole_page(frame: Frame, name: str, settings: PrintSettings, words: Wording) -> SheetPage:
    """Print *frame* alone on a page, the right way up, and smaller only if it must be."""
    page = Box(0, 0, settings.paper.width, settings.paper.height)
    if lies_sideways(frame, page):
        page = Box(0, 0, page.height, page.width)
    x, y = (page.width - frame.width) / 2, (page.height - frame.height) / 2
    inset = Inset(frame, translate(x, y), outline(frame.shape, frame.box))
    note = ""
    if not fits_paper(frame, settings):
        room = page.grown(-settings.margin)
        inset = fitted(frame, room)
        share = min(room.width / frame.width, room.height / frame.height)
        note = words("shrunk", percent=f"{100 * share:.0f}")
    *_, left, top = inset.transform
    margins = Margins(left, top)
    return SheetPage(Frame(page.width, page.height, (inset,)), margins, name, note, (name,))


def blank_side(page: SheetPage, words: Wording) -> SheetPage:
    empty = page.frame._replace(items=())
    return page._replace(frame=empty, note=words("left_blank"), bookmarks=())


def tiling(board: Frame, settings: PrintSettings) -> Tiling:
    """Return the way to hold the paper that needs the fewest tiles."""
    width, height = settings.paper.size
    rim = 2 * (settings.margin + _TILE_MARGIN)

    def tiles(length: float, paper: float) -> int:
        return max(1, math.ceil((length - FLAP - SLACK) / (paper - rim - FLAP)))

    return min(
        (
            Tiling(tiles(board.width, page.width), tiles(board.height, page.height), page)
            for page in (Size(width, height), Size(height, width))
        ),
        key=lambda choice: choice.columns * choice.rows,
    )


def tiles(
    board: Frame, name: str, settings: PrintSettings, typesetter: Typesetter
) -> Iterator[SheetPage]:
    """Yield a board at its true size, row by row."""
    columns, rows, page = tiling(board, settings)
    # The last tile has no flap, so it takes that much more of the board.
    step = Size((board.width - FLAP) / columns, (board.height - FLAP) / rows)
    grid = Grid(Size(step.width + FLAP, step.height + FLAP), 1, 1).centred_in(Box(0, 0, *page))
    margins = Margins.around(grid.box, *page)
    marks = [cut_marks(grid, grid.box, margins.reach)] if settings.marks != "none" else []
    whole = Inset(board, clip=outline(board.shape, board.box))
    edge = [Shape(outline(board.shape, board.box), stroke=CUT)] if board.shape != "rect" else []
    for row in range(rows):
        for column in range(columns):
            right, below = column + 1 < columns, row + 1 < rows
            shown = Box(
                column * step.width,
                row * step.height,
                step.width + (_SPILL if right else FLAP),
                step.height + (_SPILL if below else FLAP),
            )
            place = translate(grid.x - shown.x, grid.y - shown.y)
            items: list[Item] = [*marks, Group((whole, *edge), place, rectangle(shown))]
            items += _flaps(grid.box, right, below, typesetter)
            note = typesetter.words(
                "tile", row=row + 1, rows=rows, column=column + 1, columns=columns
            )
            bookmarks = () if row or column else (name,)
            yield SheetPage(Frame(*page, tuple(items)), margins, name, note, bookmarks)


def _flaps(tile: Box, right: bool, below: bool, typesetter: Typesetter) -> Iterator[Item]:
    """Mark where the next tile's edge goes."""
    style = CAPTION._replace(color=GREY, align="center")
    x, y = tile.right - FLAP, tile.bottom - FLAP
    if right:
        yield Shape(lines([((x, tile.y - 3), (x, tile.y - 0.6))]), stroke=FOLD)
        yield Shape(lines([((x, tile.bottom + 3), (x, tile.bottom + 0.6))]), stroke=FOLD)
        words = typesetter.label(typesetter.words("glue_under_column"), 0, 0, style)
        yield Group(words, (0, -1, 1, 0, x + 5.5, tile.y + tile.height / 2))
    if below:
        yield Shape(lines([((tile.x - 3, y), (tile.x - 0.6, y))]), stroke=FOLD)
        yield Shape(lines([((tile.right + 3, y), (tile.right + 0.6, y))]), stroke=FOLD)
        yield from typesetter.label(
            typesetter.words("glue_under_row"), tile.x + tile.width / 2, y + 5.5, style
        )
