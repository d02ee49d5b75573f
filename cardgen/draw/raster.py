"""Frames as pixels. pdfium draws the same PDF operators that go to the printer."""

import ctypes
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import pypdfium2
from PIL import Image

from cardgen.draw.encode import encode
from cardgen.draw.layers import split
from cardgen.draw.pdf_writer import PdfWriter
from cardgen.draw.pictures import for_screen
from cardgen.draw.png import MOST_FPNG_PIXELS, png_of_pixels
from cardgen.frame.geometry import outline
from cardgen.frame.model import BLACK, Frame, Shape
from cardgen.frame.units import INCH

_BATCH_SIZE = 12
_RGB = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER


class RenderRequest(NamedTuple):
    """*cut* is a corner radius. With one, all outside the Frame's shape is transparent."""

    frame: Frame
    pixels: tuple[int, int]
    bleed: float = 0.0  # how much to show beyond the trim
    cut: float | None = None


def pixel_size(frame: Frame, dpi: float, bleed: float = 0.0) -> tuple[int, int]:
    box = frame.box.grown(bleed)
    return max(round(box.width * dpi / INCH), 1), max(round(box.height * dpi / INCH), 1)


class Rasterizer:
    def __init__(self) -> None:
        self._scaled = lru_cache(maxsize=16)(for_screen)
        self._background = lru_cache(maxsize=10)(_draw_background)

    def render(self, requests: Iterable[RenderRequest]) -> Iterator[Image.Image]:
        """Yield an RGB image for each request, or an RGBA image if it is cut."""
        return (self._image(request, bitmap) for request, bitmap in self._draw_all(requests))

    def files(self, requests: Iterable[RenderRequest], format: str, dpi: float) -> Iterator[bytes]:
        """Yield a png, jpeg or webp file for each request."""
        for request, bitmap in self._draw_all(requests):
            is_plain = request.cut is None and math.prod(request.pixels) <= MOST_FPNG_PIXELS
            if format == "png" and is_plain:  # pdfium's rows are those that fpng takes.
                yield png_of_pixels(bytes(bitmap.buffer), request.pixels, 3, dpi)
            else:
                yield encode(self._image(request, bitmap), format, dpi)

    def _image(self, request: RenderRequest, bitmap: pypdfium2.PdfBitmap) -> Image.Image:
        image = Image.new("RGB", request.pixels, None)
        image.frombytes(bitmap.buffer)
        if request.cut is not None:
            image.putalpha(self._cut_mask(request, request.cut))
        return image

    def _cut_mask(self, request: RenderRequest, radius: float) -> Image.Image:
        frame = request.frame
        shape = Shape(outline(frame.shape, frame.box, radius), BLACK)
        (image,) = self.render([request._replace(frame=frame._replace(items=(shape,)), cut=None)])
        return image.convert("L").point(lambda grey: 255 - grey)

    def _draw_all(
        self, requests: Iterable[RenderRequest]
    ) -> Iterator[tuple[RenderRequest, pypdfium2.PdfBitmap]]:
        """Draw each request. The bitmap is reused, so read it before asking for the next."""
        remaining = iter(requests)
        bitmap_of = lru_cache(maxsize=1)(_new_bitmap)  # Allocating can take as long as drawing.
        while batch := list(islice(remaining, _BATCH_SIZE)):
            document, plans = PdfWriter("", screen_image=self._scaled), []
            for request in batch:
                frame = request.frame._replace(bleed=request.bleed, elements=())
                background, rest = split(frame, request.pixels)
                plans.append((request, frame._replace(items=background)))
                _add_page(document, frame._replace(items=rest), request.pixels)
            with _pages(document) as pages:
                for (request, ground), page in zip(plans, pages, strict=True):
                    bitmap = bitmap_of(request.pixels)
                    if ground.items:
                        drawn = self._background(ground, request.pixels)
                        ctypes.memmove(bitmap.buffer, drawn, len(drawn))
                    else:
                        _clear(bitmap)
                    _draw(page, bitmap)
                    yield request, bitmap


def _add_page(document: PdfWriter, frame: Frame, pixels: tuple[int, int]) -> None:
    document.add_page(frame, dpi=pixels[0] * INCH / (frame.width + 2 * frame.bleed))


@contextmanager
def _pages(document: PdfWriter) -> Iterator[Iterator[pypdfium2.PdfPage]]:
    with pypdfium2.PdfDocument(document.finish()) as pdf:
        yield iter(pdf)


def _clear(bitmap: pypdfium2.PdfBitmap) -> None:
    pypdfium2.raw.FPDFBitmap_FillRect(bitmap, 0, 0, bitmap.width, bitmap.height, 0xFFFFFFFF)


def _draw(page: pypdfium2.PdfPage, bitmap: pypdfium2.PdfBitmap) -> None:
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, bitmap.width, bitmap.height, 0, _RGB)
    page.close()


def _draw_background(frame: Frame, pixels: tuple[int, int]) -> bytes:
    document, bitmap = PdfWriter(""), _new_bitmap(pixels)
    _add_page(document, frame, pixels)
    _clear(bitmap)
    with _pages(document) as pages:
        _draw(next(pages), bitmap)
    return bytes(bitmap.buffer)


def _new_bitmap(pixels: tuple[int, int]) -> pypdfium2.PdfBitmap:
    return pypdfium2.PdfBitmap.new_native(*pixels, pypdfium2.raw.FPDFBitmap_BGR)
