"""Decides for each page of a PDF where its cards lie, or that it holds none."""

from collections import Counter
from typing import NamedTuple

from PIL import Image

from cardgen.frame.model import Box, Size
from cardgen.load.cards.sizes import SMALLEST
from cardgen.load.finished.card_edges import CardEdges
from cardgen.load.finished.cut_marks import marked_spans
from cardgen.load.finished.ink import ink_of
from cardgen.load.finished.model import FinishedSource, UnreadableCards
from cardgen.load.finished.pdf_pages import PdfPages
from cardgen.load.finished.sheet_grid import SheetGrid, measured_grid, stated_grid
from cardgen.load.finished.sizes import (
    CARD_SIZES,
    CardFit,
    by_measure,
    fit_picture,
    is_paper,
    is_same_size,
)

_ZOOM = 6  # Pages are searched at this many pixels a millimetre.
_MOST_PIXELS = 3000  # A large page is searched more coarsely.
_LONGEST_CARD = 165  # A longer page is searched for a grid before it is taken for one card.
_LONGEST_PAGE = 2000
_MOST_BLEED = 3.6
_POINTS_AN_INCH = 72


class _Page(NamedTuple):
    size: Size
    grid: SheetGrid | None = None  # The page shows this grid by itself.
    block: Box | None = None  # Its straight-edged ink lies here.
    is_card: bool = False


def draw_page(pdf: PdfPages, number: int) -> tuple[Image.Image, float]:
    """Return a whole page's pixels, and how many of them make a millimetre."""
    size = pdf.size(number)
    zoom = min(_ZOOM, _MOST_PIXELS / max(size))
    width, height = (max(round(side * zoom), 8) for side in size)
    return pdf.draw(number, Box(0, 0, width / zoom, height / zoom), (width, height)), zoom


def page_grids(pdf: PdfPages, numbers: list[int], source: FinishedSource) -> dict[int, SheetGrid]:
    """Return the grid of each page that holds cards. A page that is one card has a grid of 1x1."""
    pages = {number: _survey(pdf, number, source) for number in numbers}
    votes = Counter((page.size, page.grid) for page in pages.values() if page.grid)
    # The fullest grid that several pages show also explains a last sheet with empty cells.
    ranked = sorted(votes, key=lambda vote: -votes[vote] * len(vote[1].cells))[:8]
    grids = {}
    for number, page in pages.items():
        known = [grid for size, grid in ranked if is_same_size(size, page.size)]
        if grid := _settle(pdf, number, page, known):
            grids[number] = grid
    if source.grid and not grids:
        return _stated(pdf, pages, source)
    return grids or _whole_pages(pages, source)


def _survey(pdf: PdfPages, number: int, source: FinishedSource) -> _Page:
    size = pdf.size(number)
    if min(size) < SMALLEST:
        return _Page(size)
    if max(size) > _LONGEST_PAGE:
        problem = f"has a page of {size.width:,.0f} x {size.height:,.0f} mm"
        hint = f"Export it at its printed size: a side may have up to {_LONGEST_PAGE:,} mm."
        raise UnreadableCards("limit", problem, hint)
    if source.margin or source.gap:
        return _Page(size)
    if source.grid in (None, (1, 1)) and (card := _one_card(pdf, number, source)):
        return _Page(size, card, is_card=True)
    image, zoom = draw_page(pdf, number)
    marked = marked_spans(ink_of(image), zoom)
    grid = _checked(pdf, number, marked and measured_grid(*marked, size, True, source.size), source)
    block = None
    if not (grid and len(grid.cells) > 1 and _has_known_size(grid)):
        edges = CardEdges(image, zoom)
        block, spans = edges.box, edges.spans(source.size, source.grid)
        edged = _checked(
            pdf, number, spans and measured_grid(*spans, size, False, source.size), source
        )
        # A thick outline is no cut line, but the card's own border.
        is_outline = (
            grid and edged and grid.shape == edged.shape and is_same_size(grid.cell, edged.cell)
        )
        if not grid or (is_outline and edged and _has_known_size(edged)):
            grid = edged
    if not grid and not source.grid and max(size) <= _LONGEST_CARD:
        return _Page(size, _filling(size, CardFit(size, 0)), is_card=True)
    return _Page(size, grid, block)


def _checked(
    pdf: PdfPages, number: int, grid: SheetGrid | None, source: FinishedSource
) -> SheetGrid | None:
    return grid if grid and _is_wanted(grid, source) and not _is_prose(pdf, number, grid) else None


def _has_known_size(grid: SheetGrid) -> bool:
    return by_measure(grid.cell, bleeds=[0]) is not None


def _one_card(pdf: PdfPages, number: int, source: FinishedSource) -> SheetGrid | None:
    """Return the card of a page that has a TrimBox, or a card's measures."""
    size, trim = pdf.size(number), pdf.trim(number)
    sizes = [source.size] if source.size else []
    if trim and (source.grid or max(trim.width, trim.height) <= _LONGEST_CARD):
        cell = Size(round(trim.width, 2), round(trim.height, 2))
        fit = by_measure(cell, [*sizes, *CARD_SIZES], [0])
        bleed = min(trim.x, trim.y, size.width - trim.right, size.height - trim.bottom)
        # A wider rim holds printer's marks, so there the bleed has to be measured.
        known = bleed if bleed <= _MOST_BLEED else 0
        return SheetGrid((trim.x,), (trim.y,), fit.size if fit else cell, True, known)
    fit = by_measure(size, sizes, within=0.4) or by_measure(size, within=0.4)
    return _filling(size, fit) if fit else None


def _filling(page: Size, fit: CardFit) -> SheetGrid:
    trim = fit.trim(Box(0, 0, *page))
    cell = Size(trim.width, trim.height)
    return SheetGrid((trim.x,), (trim.y,), cell, bleed=min(trim.x, trim.y))


def _is_wanted(grid: SheetGrid, source: FinishedSource) -> bool:
    if source.size and not fit_picture(grid.cell, None, source.size):
        return False
    if source.grid:
        return grid.shape == source.grid
    # A lone box is more often a frame around rules, and long cells are those of a table.
    is_lone_box = len(grid.cells) == 1 and max(grid.cell) > _LONGEST_CARD
    return not is_lone_box and max(grid.cell) <= 3 * min(grid.cell)


def _settle(pdf: PdfPages, number: int, page: _Page, known: list[SheetGrid]) -> SheetGrid | None:
    """Choose between a page's own grid and one that other pages show."""
    own = page.grid
    block = own.box if own and own.has_marks else page.block
    if page.is_card or block is None:
        return own
    for grid in known:
        if own and own.has_marks and not is_same_size(own.cell, grid.cell, 0.5):
            continue
        mirrors = (grid.mirrored(page.size, "left-right"), grid.mirrored(page.size, "top-bottom"))
        centred = [grid._replace(xs=grid.between_columns)] if grid.between_columns else []
        for each in (grid, *mirrors, *centred):
            if not _lines_up(block, each, page.size):
                continue
            if own and own.shape == each.shape and is_same_size(own.cell, each.cell, 0.5):
                # Backs are often shifted on purpose, and only their own edges show by how much.
                is_shifted = abs(own.box.x - each.box.x) + abs(own.box.y - each.box.y) > 0.35
                return own if is_shifted else each
            if not _is_prose(pdf, number, each):
                return each
    return own


def _lines_up(block: Box, grid: SheetGrid, page: Size) -> bool:
    """Tell whether each side of a block is a cut of the grid, or the bleed just past one."""
    sides = [  # Each has its distances past the cuts, and from the paper's edge.
        ([x - block.x for x in grid.xs], block.x),
        ([y - block.y for y in grid.ys], block.y),
        ([block.right - x - grid.cell.width for x in grid.xs], page.width - block.right),
        ([block.bottom - y - grid.cell.height for y in grid.ys], page.height - block.bottom),
    ]
    off = [edge for past, edge in sides if not any(-0.7 <= by <= _MOST_BLEED for by in past)]
    return not off or (len(off) == 1 and off[0] < 0.5)  # One side's bleed may run off the paper.


def _is_prose(pdf: PdfPages, number: int, grid: SheetGrid) -> bool:
    """Tell a page whose lines of text run across the cuts."""
    cells = [cell.grown(2) for cell in grid.cells]
    lines = [line for line in pdf.text_lines(number) if line.overlaps(grid.box.grown(-1))]
    lengths = [max(line.width, line.height) for line in lines]
    crossing = [not any(cell.contains(line) for cell in cells) for line in lines]
    return (
        sum(n for n, crosses in zip(lengths, crossing, strict=True) if crosses) > sum(lengths) / 2
    )


def _stated(pdf: PdfPages, pages: dict[int, _Page], source: FinishedSource) -> dict[int, SheetGrid]:
    """Cut the pages of the commonest size as the user says, but not the pages of rules."""
    [(usual, _)] = Counter(page.size for page in pages.values()).most_common(1)
    grid = stated_grid(source, usual)
    alike = [n for n, page in pages.items() if abs(page.size.width - usual.width) < 1]
    alike = [n for n in alike if is_same_size(pages[n].size, usual)]
    return {n: grid for n in alike if source.pages or not _is_prose(pdf, n, grid)}


def _whole_pages(pages: dict[int, _Page], source: FinishedSource) -> dict[int, SheetGrid]:
    """Take large pages for cards if they have a card's shape, as pages made from pixels do."""
    grids = {}
    for number, page in pages.items():
        points = Size(*(side * _POINTS_AN_INCH / 25.4 for side in page.size))
        is_usable = min(page.size) >= SMALLEST and not is_paper(page.size)
        if is_usable and (fit := fit_picture(points, None, source.size)):
            grids[number] = _filling(page.size, fit)
    return grids
