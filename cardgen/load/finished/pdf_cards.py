"""A PDF goes in, and its cards come out, with a note of how it was read."""

from contextlib import closing
from itertools import groupby

from cardgen.diagnostics import Report, Where, counted
from cardgen.frame.model import Box, Size
from cardgen.load.cards.sizes import LARGEST
from cardgen.load.files import content_hash
from cardgen.load.finished.ink import ink_of, share_inked
from cardgen.load.finished.model import FinishedCard, FinishedSide, FinishedSource, UnreadableCards
from cardgen.load.finished.pdf_backs import Pairing, pair_backs
from cardgen.load.finished.pdf_grids import page_grids
from cardgen.load.finished.pdf_pages import PdfPages
from cardgen.load.finished.pdf_sheets import (
    PageCell,
    PdfSheet,
    SamePictures,
    read_sheet,
    upright_turn,
)
from cardgen.load.finished.settings import page_ranges
from cardgen.load.finished.sizes import (
    by_measure,
    fit_picture,
    is_same_size,
    lying_as,
    size_text,
)
from cardgen.load.pdfium_lock import PDFIUM_LOCK

_LONGEST_CARD = 165
_BACKS = {
    "none": "no backs",
    "duplex": "backs on every second page",
    "duplex-long": "backs on every second page, flipped on the long edge",
    "duplex-short": "backs on every second page, flipped on the short edge",
    "fold": "backs across a fold",
    "first": "the back from the first page",
    "last": "the back from the last page",
}


class PdfCards:
    """After `read`, `notes` says what was found, and `found` holds it as a project's keys."""

    def __init__(self, data: bytes, source: FinishedSource, report: Report) -> None:
        self._data, self._source, self._report = data, source, report
        self._digest = content_hash(data)
        self._where = Where(source.name) if source.is_bare else source.where
        self._sheets: dict[int, PdfSheet] = {}
        self.notes: list[str] = []
        self.found: dict[str, str] = {}

    def read(self) -> list[FinishedCard]:
        with PDFIUM_LOCK, closing(PdfPages(self._data)) as pdf:
            numbers = self._chosen_pages(pdf.count)
            grids = page_grids(pdf, numbers, self._source)
            sheets = [read_sheet(pdf, number, grid) for number, grid in grids.items()]
            self._sheets = {sheet.number: sheet for sheet in sheets if sheet.cells}
            if not self._sheets:
                raise self._no_cards()
            cards: list[FinishedCard] = []
            groups = self._by_size()
            for group in groups:
                cards += self._cards(pdf, group, len(cards), len(groups) > 1)
            self._tell_of_the_rest(pdf, [n for n in numbers if n not in self._sheets])
        return cards

    def _chosen_pages(self, count: int) -> list[int]:
        ranges = self._source.pages or [range(1, count + 1)]
        if not count or any(pages.start > count for pages in ranges):
            hint = "Check 'pages:'." if count else "Export it again."
            raise UnreadableCards("bad-value", f"has only {counted(count, 'page')}", hint)
        return [n for n in range(count) if any(n + 1 in pages for pages in ranges)]

    def _no_cards(self) -> UnreadableCards:
        source = self._source
        grid, size = source.option("grid", "3x3"), source.option("size", "poker")
        if source.grid:
            problem = "has only empty cells or running text in that grid"
            hint = f"A grid is columns by rows, centred. Give the cards' size too: {size}."
        else:
            problem = "has no marks, edges or gaps that show where its cards lie"
            hint = f"Give the columns and rows, and the size: {grid} {size}. A card a page is 1x1."
        return UnreadableCards("bad-value", problem, hint)

    def _by_size(self) -> list[list[PdfSheet]]:
        groups: list[list[PdfSheet]] = []
        for sheet in self._sheets.values():
            same = (g for g in groups if is_same_size(g[0].grid.cell, sheet.grid.cell))
            if group := next(same, None):
                group.append(sheet)
            else:
                groups.append([sheet])
        return groups

    def _cards(
        self, pdf: PdfPages, sheets: list[PdfSheet], before: int, is_one_of_several: bool
    ) -> list[FinishedCard]:
        # Cards of one size may lie upright on some sheets, and on their side on others.
        runs = groupby(sheets, lambda sheet: sheet.grid.cell.width > sheet.grid.cell.height)
        cards: list[FinishedCard] = []
        for _, run in runs:
            alike = list(run)
            pairing = pair_backs(pdf, alike, self._source)
            turn, back_turn = self._turns(pdf, pairing)
            cell = alike[0].grid.cell
            size = self._size(Size(*cell[::-1]) if turn % 180 else cell)
            size = cards[0].size if cards else size
            deck = size_text(size) if is_one_of_several else ""
            faces, backs = SamePictures(pdf), SamePictures(pdf)
            for face, back in pairing.pairs:
                sides = (
                    self._side(faces.exactly(face), turn),
                    back and self._side(backs.nearly(back), back_turn),
                )
                name = f"Card {before + len(cards) + 1}"
                cards.append(FinishedCard(name, self._where, size, *sides, deck=deck))
            self._tell_of(alike, pairing, size, turn)
        return cards

    def _turns(self, pdf: PdfPages, pairing: Pairing) -> tuple[int, int]:
        """Return the turns that stand the faces and the backs upright."""
        faces = [face for face, _ in pairing.pairs]
        cell = Size(faces[0].box.width, faces[0].box.height)
        turn = upright_turn(pdf, faces)
        if turn is None:
            is_sheet = len(self._sheets[faces[0].page].grid.cells) > 1
            turn = 90 if is_sheet and cell.width > cell.height and by_measure(cell) else 0
        # A back turns against its face, as it does on a card that is turned on the table.
        back_turn = (180 * (pairing.mirror == "top-bottom") - turn) % 360
        by_text = upright_turn(pdf, [back for _, back in pairing.pairs if back])
        if by_text is not None and (by_text - back_turn) % 180 == 0:
            return turn, by_text
        return turn, back_turn if pairing.mirror else turn

    def _size(self, cell: Size) -> Size:
        source = self._source
        if source.size:
            if not fit_picture(cell, None, source.size):
                problem = f"has cards of {size_text(cell)}, which would have to be stretched"
                hint = (
                    f"Leave the size out, or give one of that shape: not {size_text(source.size)}."
                )
                raise UnreadableCards("bad-value", problem, hint)
            return lying_as(source.size, cell)
        fit = by_measure(cell, bleeds=[0], within=0.4)
        if not fit and max(cell) > _LONGEST_CARD and not source.grid:
            fit = fit_picture(cell, None)
        if not fit and max(cell) > LARGEST:
            problem = f"has cards of {size_text(cell)} mm, which is more than {LARGEST:,} a side"
            raise UnreadableCards(
                "limit", problem, f"Give a size: {source.option('size', 'poker')}."
            )
        return fit.size if fit else Size(round(cell.width, 2), round(cell.height, 2))

    def _side(self, cell: PageCell, turn: int) -> FinishedSide:
        sheet = self._sheets[cell.page]
        width, height = sheet.size

        def fractions(box: Box) -> Box:
            return Box(box.x / width, box.y / height, box.width / width, box.height / height)

        trim, part = fractions(cell.box), fractions(cell.box.grown(sheet.bleed))
        file = self._source.name
        return FinishedSide(file, self._digest, trim, part, cell.page, sheet.size, turn)

    def _tell_of(self, sheets: list[PdfSheet], pairing: Pairing, size: Size, turn: int) -> None:
        first, source = sheets[0], self._source
        grid = max((sheet.grid for sheet in sheets), key=lambda grid: len(grid.cells))
        shape = "{}x{}".format(*grid.shape)
        gap = min([*grid.gaps[0], *grid.gaps[1]], default=0)
        empty = sum(len(sheet.grid.cells) - len(sheet.cells) for sheet in sheets)
        parts = [
            f"{counted(len(pairing.pairs), 'card')} of size {size_text(size)}",
            "one a page" if shape == "1x1" else f"in a grid of {shape}",
            f"{gap:.1f} mm apart" if gap >= 0.3 else "",
            "turned upright" if turn else "",
            f"with {first.bleed:.1f} mm of bleed" if first.bleed > 0 else "without bleed",
        ]
        skipped = f"; {counted(empty, 'empty cell')} left out" if empty else ""
        self.notes.append(
            f"{source.name}, {_pages([sheet.number for sheet in sheets])}: "
            f"{', '.join(filter(None, parts))}; {_BACKS[pairing.backs]}{skipped}"
        )
        is_only_run = len(sheets) == len(self._sheets)
        self.found = (
            {"size": size_text(size), "grid": shape, "backs": pairing.backs} if is_only_run else {}
        )
        if pairing.doubt:
            hint = f"If they are faces, write {source.option('backs', 'none')}."
            if pairing.backs == "none":
                hint = f"{hint} If not, end a deck's 'pages:' with it, and write 'backs: last'."
            self._report.add("ambiguous", self._where, pairing.doubt, hint)

    def _tell_of_the_rest(self, pdf: PdfPages, skipped: list[int]) -> None:
        """Pages of rules are only noted. Pictures that were left out may be cards, so they warn."""
        source = self._source
        if skipped:
            self.notes.append(f"{source.name}, {_pages(skipped)}: no cards found")
        self.found["pages"] = page_ranges([number + 1 for number in self._sheets])
        if source.pages and not skipped:
            return
        hint = f"If they are cards, give {source.option('grid', '3x3')}. If not, choose the pages"
        hint += f" with {source.option('pages', self.found['pages'])}."
        if pictures := [number for number in skipped if _is_more_than_text(pdf, number)]:
            message = f"no cards were found on {_pages(pictures)}, which shows more than text"
            self._report.add("ambiguous", self._where, message, hint)
        if strays := [sheet.number for sheet in self._sheets.values() if sheet.has_stray_ink]:
            message = f"things beside the cards on {_pages(strays)} are left out"
            self._report.add("ambiguous", self._where, message, hint)


def _pages(numbers: list[int]) -> str:
    return f"page{'s' * (len(numbers) > 1)} {page_ranges([number + 1 for number in numbers])}"


def _is_more_than_text(pdf: PdfPages, number: int) -> bool:
    page = Box(0, 0, *pdf.size(number))
    if min(page.width, page.height) < 1:
        return False
    zoom = 600 / max(page.width, page.height)
    pixels = (max(round(page.width * zoom), 1), max(round(page.height * zoom), 1))
    ink = ink_of(pdf.draw(number, page, pixels))
    for line in pdf.text_lines(number):
        x, y, width, height = (round(value * zoom) for value in line.grown(1))
        ink.paste(0, (x, y, x + width, y + height))
    return share_inked(ink, page, zoom) > 0.015
