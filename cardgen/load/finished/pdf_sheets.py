"""Looks into the cells of a PDF's pages: which are empty, which are alike, and how they lie."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps, ImageStat

from cardgen.frame.model import Box, Size
from cardgen.load.files import content_hash
from cardgen.load.finished.ink import FAINT, RIM, WHITE, above, ink_of, paper_color, share_inked
from cardgen.load.finished.pdf_grids import draw_page
from cardgen.load.finished.pdf_pages import PdfPages
from cardgen.load.finished.sheet_grid import Mirror, SheetGrid

_CELL_PIXELS = 400  # A cell is looked at with this many pixels along its longer side.
_CLOSE_PIXELS = 800
_THUMBNAIL = (8, 8)
_RIM = 3.3  # A neighbour's bleed or a round outline may reach this far into an empty cell.
_BLEEDS = (3.175, 3.0, 2.5, 2.0, 1.5, 1.0)
_UNSURE_EDGE = 0.2
_STRAY_AREA = 800  # This many square mm of ink beside the cards may be a card that was missed.


class PageCell(NamedTuple):
    """A cell with something in it."""

    page: int
    box: Box
    pixels: str  # This is a hash of its picture.
    text: str  # This is a hash of its text.
    letters: int
    thumbnail: bytes

    def resembles(self, other: "PageCell") -> bool:
        """This is enough to tell a page of backs, but not to print one cell for the other."""
        if self.text != other.text:
            return False
        return all(abs(a - b) <= 12 for a, b in zip(self.thumbnail, other.thumbnail, strict=True))


@dataclass
class PdfSheet:
    number: int
    size: Size
    grid: SheetGrid
    cells: dict[int, PageCell]  # The keys count the grid's cells row by row.
    bleed: float
    fold: Mirror | None  # A line runs along the middle of a wider gap.
    says_backs: bool  # Its caption calls it a page of backs.
    has_stray_ink: bool


def read_sheet(pdf: PdfPages, number: int, grid: SheetGrid) -> PdfSheet:
    size = pdf.size(number)
    paper: tuple[int, ...] = WHITE
    has_margins = not grid.box.grown(grid.bleed + 1).contains(Box(0, 0, *size))
    if has_margins:
        image, zoom = draw_page(pdf, number)
        is_inside = min(grid.box.x, grid.box.y) > RIM + _BLEEDS[0]
        paper = paper_color(image, zoom) if is_inside else WHITE
        ink = ink_of(image, paper)
        grid = _with_centred_row(ink, zoom, grid)
    found = enumerate(_read_cell(pdf, number, box, paper) for box in grid.cells)
    cells = {index: cell for index, cell in found if cell}
    sheet = PdfSheet(number, size, grid, cells, grid.bleed, None, False, False)
    if not (cells and has_margins):
        sheet.bleed = grid.bleed or (-_UNSURE_EDGE if len(grid.cells) > 1 else 0.0)
        return sheet
    if not grid.bleed:
        sheet.bleed = _bleed(ink, zoom, sheet)
    sheet.fold = grid.fold or _fold(ink, zoom, grid)
    box = grid.box
    margins = [
        Box(0, 0, size.width, box.y),
        Box(0, box.bottom, size.width, size.height - box.bottom),
        Box(0, box.y, box.x, box.height),
        Box(box.right, box.y, size.width - box.right, box.height),
    ]
    caption = " ".join(pdf.text(number, margin) for margin in margins).lower()
    sheet.says_backs = bool({"back", "backs"} & set(caption.replace(",", " ").split()))
    sheet.has_stray_ink = _has_stray_ink(ink, zoom, grid)
    return sheet


def upright_turn(pdf: PdfPages, cells: list[PageCell]) -> int | None:
    """Return the clockwise turn that most of the cells' text needs, or None without any text."""
    turns = Counter[int]()
    pages = list(dict.fromkeys(cell.page for cell in cells))
    for page in pages[:: len(pages) // 10 + 1]:
        turns += pdf.letter_turns(page, [cell.box for cell in cells if cell.page == page])
    if not turns:
        return None
    # A playing card has text both ways up, so the page's own way wins a near tie.
    return max((0, 90, 270, 180), key=lambda turn: turns[turn] * (1.5 if turn in (0, 90) else 1))


class SamePictures:
    """Finds the first cell that shows the same picture, so that a shared back is one back."""

    def __init__(self, pdf: PdfPages) -> None:
        self._pdf = pdf
        self._by_pixels: dict[tuple[str, str], PageCell] = {}
        self._distinct: list[PageCell] = []
        self._close_up = lru_cache(maxsize=8)(self._draw)

    def exactly(self, cell: PageCell) -> PageCell:
        return self._by_pixels.setdefault((cell.pixels, cell.text), cell)

    def nearly(self, cell: PageCell) -> PageCell:
        """Allow for cells that lie a fraction of a pixel apart from their pictures."""
        key = (cell.pixels, cell.text)
        if key not in self._by_pixels:
            similar = [other for other in self._distinct[:200] if other.resembles(cell)][:8]
            first = next((other for other in similar if self._is_same(other, cell)), cell)
            self._distinct += [cell] if first is cell else []
            self._by_pixels[key] = first
        return self._by_pixels[key]

    def _draw(self, cell: PageCell) -> Image.Image:
        box = cell.box.grown(-0.5)
        return self._pdf.draw(cell.page, box, _pixels(box, _CLOSE_PIXELS))

    def _is_same(self, one: PageCell, other: PageCell) -> bool:
        first, second = self._close_up(one), self._close_up(other)
        if first.size != second.size:
            return False
        means = zip(ImageStat.Stat(first).mean, ImageStat.Stat(second).mean, strict=True)
        if any(abs(a - b) > 1.5 for a, b in means):
            return False
        # A browser moves each text to a whole CSS pixel. The words themselves are known to agree.
        reach = 3 if one.letters else 1
        return _lies_within(first, second, reach) and _lies_within(second, first, reach)


def _lies_within(image: Image.Image, other: Image.Image, reach: int) -> bool:
    """Tell whether each pixel's colour is found within *reach* pixels of its place in *other*."""
    lightest = darkest = other
    for x, y in ((1, 0), (0, 1)):
        shifts = [(x * by, y * by) for by in range(-reach, reach + 1)]
        lightest = reduce(ImageChops.lighter, [ImageChops.offset(lightest, *by) for by in shifts])
        darkest = reduce(ImageChops.darker, [ImageChops.offset(darkest, *by) for by in shifts])
    lighter, darker = ImageChops.subtract(image, lightest), ImageChops.subtract(darkest, image)
    beyond = ImageOps.crop(ImageChops.lighter(lighter, darker), reach)
    return max(high for _, high in ImageStat.Stat(beyond).extrema) <= 64


def _pixels(box: Box, longest: int) -> tuple[int, int]:
    zoom = longest / max(box.width, box.height)
    return max(round(box.width * zoom), 1), max(round(box.height * zoom), 1)


def _read_cell(pdf: PdfPages, number: int, box: Box, paper: tuple[int, ...]) -> PageCell | None:
    seen = box.grown(-0.3)  # A neighbour's edge may lie on the cut.
    image = pdf.draw(number, seen, _pixels(seen, _CELL_PIXELS))
    rim = round(min(_RIM / box.width, 0.15) * image.width)
    inside = image.crop((rim, rim, image.width - rim, image.height - rim))
    if above(ink_of(inside, paper), FAINT).getbbox() is None:
        return None
    text = pdf.text(number, box.grown(-1))
    hashes = content_hash(image.tobytes()), content_hash(text.encode(errors="replace"))
    thumbnail = inside.resize(_THUMBNAIL, Image.Resampling.BOX).tobytes()
    return PageCell(number, box, *hashes, len(text), thumbnail)


def _with_centred_row(ink: Image.Image, zoom: float, grid: SheetGrid) -> SheetGrid:
    """Notice a last row whose cards begin and end in the middles of the columns."""
    box, (width, height) = grid.box, grid.cell
    for row, y in reversed(list(enumerate(grid.ys))):
        band = (box.x, y + height / 4, box.right, y + height * 3 / 4)
        left, top, right, bottom = (round(at * zoom) for at in band)
        if found := above(ink.crop((left, top, right, bottom)), FAINT).getbbox():
            start, end = (left + found[0]) / zoom, (left + found[2]) / zoom
            begins = any(abs(x - start) < 1.5 for x in grid.between_columns)
            ends = any(abs(x + width - end) < 1.5 for x in grid.between_columns)
            # A word in the middle of a white card also begins there, but has no straight edge.
            edge = Box(start, y + height / 4, 0.4, height / 2)
            is_card = begins and ends and share_inked(ink, edge, zoom) > 0.45
            return grid._replace(centred_row=row) if is_card else grid
    return grid


def _bleed(ink: Image.Image, zoom: float, sheet: PdfSheet) -> float:
    """Return how far the cards' ink goes on past the cuts, up to the middle of a gap.

    Without bleed this is below 0. The cut itself may show the neighbour or the paper, and a mirror
    would carry that into the new bleed as a line.
    """
    across, down = sheet.grid.gaps
    room = min([*across, *down], default=2 * _BLEEDS[0]) / 2

    def inked(by: float) -> float:
        boxes = [cell.box.grown(by) for cell in list(sheet.cells.values())[:12]]
        sides = [Box(x, b.y + 5, 0, b.height - 10) for b in boxes for x in (b.x, b.right)]
        sides += [Box(b.x + 5, y, b.width - 10, 0) for b in boxes for y in (b.y, b.bottom)]
        return sum(share_inked(ink, side, zoom) for side in sides) / len(sides)

    inside = inked(-0.6)
    for bleed in (min(room, _BLEEDS[0]), *_BLEEDS) if sheet.grid.has_marks else ():
        if 0.6 <= bleed <= room and inside > 0.05 and inked(bleed - 0.3) > 0.9 * inside:
            return bleed - 0.15  # Its last pixels are mixed with what lies beyond.
    return -_UNSURE_EDGE if inside > 0.3 else 0.0  # A white card keeps its outline.


def _fold(ink: Image.Image, zoom: float, grid: SheetGrid) -> Mirror | None:
    box, (across, down) = grid.box, grid.gaps
    x, y = box.center
    lines: dict[Mirror, tuple[list[float], list[float], Box]] = {
        "left-right": (across, down, Box(x - 0.25, box.y, 0.5, box.height)),
        "top-bottom": (down, across, Box(box.x, y - 0.25, box.width, 0.5)),
    }
    for mirror, (gaps, others, line) in lines.items():
        if len(gaps) % 2:
            gutter = gaps.pop(len(gaps) // 2)
            is_wider = gutter > max([0, *gaps, *others]) + 0.8
            if is_wider and 0.1 < share_inked(ink, line, zoom) < 0.9:
                return mirror
            gaps.append(gutter)
    return None


def _has_stray_ink(ink: Image.Image, zoom: float, grid: SheetGrid) -> bool:
    """Count the squares of 5 mm with ink, away from the marks and from the page's captions."""
    rim, side = round(12 * zoom), max(round(5 * zoom), 1)
    if min(ink.size) <= 2 * rim:
        return False
    outside = above(ink, FAINT)
    for near in (cell.grown(8 if grid.has_marks else 4) for cell in grid.cells):
        left, top, right, bottom = (round(n * zoom) for n in (*near[:2], near.right, near.bottom))
        outside.paste(0, (left, top, right, bottom))
    squares = outside.crop((rim, rim, ink.width - rim, ink.height - rim)).reduce(side)
    return sum(squares.histogram()[1:]) * (side / zoom) ** 2 > _STRAY_AREA
