"""Reads a PDF with pdfium: the size, the pixels and the text of each page."""

import ctypes
import math
from collections import Counter
from typing import Literal

import pypdfium2
from PIL import Image

from cardgen.frame.model import Box, Size
from cardgen.frame.units import PT
from cardgen.load.finished.model import UnreadableCards

MAX_PAGES = 2000
MAX_OBJECTS = 500_000  # This limits the shapes, pictures and texts of one page.

_raw = pypdfium2.raw
_DEVICE = 1_000_000  # pdfium maps points only to whole pixels, so these are made tiny.
_LETTERS_SAMPLED = 300
_DAMAGED = "Download or export it again."


class PdfPages:
    """Only the page in use is kept open, so that memory does not grow with their number."""

    def __init__(self, data: bytes) -> None:
        try:
            self._document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            raise _refusal(data, error.err_code) from None
        self.count: int = len(self._document)
        self._open: tuple[int, pypdfium2.PdfPage] | None = None
        self._text: pypdfium2.PdfTextPage | None = None
        if self.count > MAX_PAGES:
            self.close()
            problem = f"has {self.count:,} pages, and cardgen reads up to {MAX_PAGES:,}"
            raise UnreadableCards("limit", problem, "Split it into smaller files.")

    def close(self) -> None:
        self._document.close()

    @property
    def duplex(self) -> Literal["long", "short"] | None:
        """The edge on which the file asks printers to flip it."""
        asked = _raw.FPDF_VIEWERREF_GetDuplex(self._document)
        if asked == _raw.DuplexFlipLongEdge:
            return "long"
        return "short" if asked == _raw.DuplexFlipShortEdge else None

    def size(self, number: int) -> Size:
        width, height = self._page(number).get_size()
        return Size(width * PT, height * PT)

    def trim(self, number: int) -> Box | None:
        """Return the page's TrimBox, if that leaves any of the page out."""
        found = self._page(number).get_trimbox(fallback_ok=False)
        box, page = found and self._box(number, *found), Box(0, 0, *self.size(number))
        is_inside = box and min(box.width, box.height) > 5 and page.grown(-0.2).contains(box)
        return box if is_inside else None

    def draw(self, number: int, box: Box, pixels: tuple[int, int]) -> Image.Image:
        """Return a part of a page, on white. The box is in millimetres."""
        page = self._page(number)
        bitmap = pypdfium2.PdfBitmap.new_native(*pixels, _raw.FPDFBitmap_BGRx)
        _raw.FPDFBitmap_FillRect(bitmap, 0, 0, *pixels, 0xFFFFFFFF)
        x, y = pixels[0] / box.width, pixels[1] / box.height
        matrix = _raw.FS_MATRIX(x * PT, 0, 0, y * PT, -box.x * x, -box.y * y)
        clip = _raw.FS_RECTF(0, 0, *pixels)
        _raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, _raw.FPDF_ANNOT)
        image = Image.frombytes("RGB", pixels, bitmap.buffer, "raw", "BGRX")
        bitmap.close()
        return image

    def text(self, number: int, box: Box) -> str:
        page, size = self._page(number), self.size(number)
        corners = []
        for x, y in ((box.x, box.y), (box.right, box.bottom)):
            at = round(x / size.width * _DEVICE), round(y / size.height * _DEVICE)
            found = ctypes.c_double(), ctypes.c_double()
            _raw.FPDF_DeviceToPage(page, 0, 0, _DEVICE, _DEVICE, 0, *at, *found)
            corners.append([each.value for each in found])
        (left, right), (bottom, top) = map(sorted, zip(*corners, strict=True))
        return " ".join(self._text_page(number).get_text_bounded(left, bottom, right, top).split())

    def text_lines(self, number: int) -> list[Box]:
        text = self._text_page(number)
        count = min(text.count_rects(), 2000)
        return [self._box(number, *text.get_rect(index)) for index in range(count)]

    def letter_turns(self, number: int, boxes: list[Box]) -> Counter[int]:
        """Count the letters in *boxes* by the clockwise turn that would stand them upright."""
        text, turns = self._text_page(number), Counter[int]()
        count, rotation = text.count_chars(), self._page(number).get_rotation()
        for index in range(0, count, count // _LETTERS_SAMPLED + 1):
            if chr(min(_raw.FPDFText_GetUnicode(text, index), 0x10FFFF)).isspace():
                continue
            middle = Box(*self._box(number, *text.get_charbox(index)).center, 0, 0)
            if any(box.contains(middle) for box in boxes):
                leaning = math.degrees(_raw.FPDFText_GetCharAngle(text, index)) + rotation
                turns[-round(leaning / 90) * 90 % 360] += 1
        return turns

    def _page(self, number: int) -> pypdfium2.PdfPage:
        if self._open is None or self._open[0] != number:
            if self._open:
                self._open[1].close()
            self._open = self._text = None
            try:
                page = self._document[number]
            except pypdfium2.PdfiumError:
                problem = f"is damaged on page {number + 1}"
                raise UnreadableCards("unreadable-file", problem, _DAMAGED) from None
            if _raw.FPDFPage_CountObjects(page) > MAX_OBJECTS:
                problem = f"has more than {MAX_OBJECTS:,} objects on page {number + 1}"
                raise UnreadableCards("limit", problem, "Export its cards as pictures.")
            self._open = (number, page)
        return self._open[1]

    def _text_page(self, number: int) -> pypdfium2.PdfTextPage:
        page = self._page(number)
        if self._text is None:
            self._text = page.get_textpage()
        return self._text

    def _box(self, number: int, left: float, bottom: float, right: float, top: float) -> Box:
        """Return a rectangle of the PDF's own space as it lies on the page that readers see."""
        page, size = self._page(number), self.size(number)
        corners = []
        for point in ((left, bottom), (right, top)):
            x, y = ctypes.c_int(), ctypes.c_int()
            _raw.FPDF_PageToDevice(page, 0, 0, _DEVICE, _DEVICE, 0, *point, x, y)
            corners.append((x.value / _DEVICE * size.width, y.value / _DEVICE * size.height))
        (x1, x2), (y1, y2) = map(sorted, zip(*corners, strict=True))
        return Box(x1, y1, x2 - x1, y2 - y1)


def _refusal(data: bytes, code: int | None) -> UnreadableCards:
    if code in (_raw.FPDF_ERR_PASSWORD, _raw.FPDF_ERR_SECURITY):
        hint = "Open it with its password, and save or print a copy without one."
        return UnreadableCards("unreadable-file", "is locked with a password", hint)
    if data.startswith(b"version https://git-lfs"):
        hint = "It is a Git LFS pointer: run 'git lfs pull'."
        return UnreadableCards("unreadable-file", "is not a PDF", hint)
    problem = "is damaged or cut off" if b"%PDF" in data[:1024] else "is not a PDF"
    return UnreadableCards("unreadable-file", problem, _DAMAGED)
