"""Pixels of a part of a PDF's page, or of one cell of a sprite sheet."""

from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image

from cardgen.frame.model import Box, Picture, PicturePart
from cardgen.layout.bitmaps import decode, resized
from cardgen.layout.pictures import picture_bytes
from cardgen.load.pdfium_lock import PDFIUM_LOCK

if TYPE_CHECKING:
    from cardgen.load.finished.pdf_pages import PdfPages


def decode_part(part: PicturePart, pixels: tuple[int, int]) -> Image.Image:
    whole, (x, y, width, height) = part.whole, part.box
    if whole.format == "pdf":
        box = Box(x * whole.width, y * whole.height, width * whole.width, height * whole.height)
        with PDFIUM_LOCK:
            return _pdf(whole).draw(part.page, box, pixels)
    is_svg = whole.format == "svg"
    sheet = _sheet(whole, (round(pixels[0] / width), round(pixels[1] / height)) if is_svg else None)
    left, right = (round(share * sheet.width) for share in (x, x + width))
    top, bottom = (round(share * sheet.height) for share in (y, y + height))
    # Cropping first keeps the neighbours' pixels out of the resampling.
    cell = sheet.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    return resized(cell, pixels)


# Cards are drawn in their order, so a file of faces and one of backs are all that is in use.
@lru_cache(maxsize=2)
def _pdf(whole: Picture) -> "PdfPages":
    from cardgen.load.finished.pdf_pages import PdfPages

    return PdfPages(picture_bytes(whole))


@lru_cache(maxsize=2)
def _sheet(whole: Picture, pixels: tuple[int, int] | None) -> Image.Image:
    return decode(whole, pixels)
