"""Frames as pixels. pdfium draws the same PDF operators that go to the printer."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import pypdfium2
from PIL import Image

from cardgen.draw.encode import encode
from cardgen.draw.forms import Bitmap
from cardgen.draw.layers import Photo, Window, split
from cardgen.draw.pdf_writer import PdfWriter
from cardgen.draw.pictures import for_screen, prepared
from cardgen.draw.png import PngWriter
from cardgen.frame.geometry import outline
from cardgen.frame.model import BLACK, Frame, Shape
from cardgen.frame.units import INCH

_PAGES_A_FILE = 12
_RGB = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER


class RenderRequest(NamedTuple):
    frame: Frame
    pixels: tuple[int, int]
    bleed: float = 0.0  # how much to show beyond the trim
    cut: float | None = None  # a corner radius: all outside the Frame's shape is transparent


def pixel_size(frame: Frame, dpi: float, bleed: float = 0.0) -> tuple[int, int]:
    box = frame.box.grown(bleed)
    return max(round(box.width * dpi / INCH), 1), max(round(box.height * dpi / INCH), 1)


class Rasterizer:
    def __init__(self) -> None:
        self._scaled = lru_cache(maxsize=32)(for_screen)
        self._photo = lru_cache(maxsize=32)(_scale_photo)
        self._ground = lru_cache(maxsize=10)(_draw_ground)
        self._bitmap = lru_cache(maxsize=1)(_new_bitmap)  # fresh memory costs as much as drawing

    def render(self, shots: Iterable[RenderRequest]) -> Iterator[Image.Image]:
        """Yield an RGB picture a shot, or RGBA where it is cut."""
        return (self._picture(shot, bitmap) for shot, bitmap in self._drawn(shots))

    def files(self, shots: Iterable[RenderRequest], format: str, dpi: float) -> Iterator[bytes]:
        """Yield each shot as a png, jpeg or webp file."""
        writer = PngWriter()
        for shot, bitmap in self._drawn(shots):
            if format == "png" and shot.cut is None:  # straight from pdfium's memory
                yield writer.png(_view(bitmap), dpi)
            else:
                yield encode(self._picture(shot, bitmap), format, dpi)

    def _picture(self, shot: RenderRequest, bitmap: pypdfium2.PdfBitmap) -> Image.Image:
        image = Image.new("RGB", shot.pixels, None)
        image.frombytes(bitmap.buffer, "raw", "RGBX")
        if shot.cut is not None:
            image.putalpha(self._silhouette(shot, shot.cut))
        return image

    def _silhouette(self, shot: RenderRequest, radius: float) -> Image.Image:
        frame = shot.frame
        shape = Shape(outline(frame.shape, frame.box, radius), BLACK)
        (image,) = self.render([shot._replace(frame=frame._replace(items=(shape,)), cut=None)])
        return image.convert("L").point(lambda grey: 255 - grey)

    def _drawn(
        self, shots: Iterable[RenderRequest]
    ) -> Iterator[tuple[RenderRequest, pypdfium2.PdfBitmap]]:
        """Each bitmap is drawn over by the next."""
        remaining = iter(shots)
        while batch := list(islice(remaining, _PAGES_A_FILE)):
            document, plans = PdfWriter("", exact_pixels=self._scaled), []
            for shot in batch:
                frame = shot.frame._replace(bleed=shot.bleed, elements=())
                layers = split(frame, shot.pixels)
                plans.append((shot, frame._replace(items=layers.ground), layers))
                for items in filter(None, (layers.below, layers.above)):
                    _add_page(document, frame._replace(items=items), shot.pixels)
            with _pages(document) as pages:
                for shot, ground, layers in plans:
                    bitmap = self._bitmap(shot.pixels)
                    if layers.ground:
                        drawn = self._ground(ground, shot.pixels)
                        ctypes.memmove(bitmap.buffer, drawn, len(drawn))
                    else:
                        _clear(bitmap)
                    if layers.below:
                        _draw(next(pages), bitmap)
                    if layers.photo:
                        self._paste(layers.photo, bitmap)
                    if layers.above:
                        _draw(next(pages), bitmap)
                    yield shot, bitmap

    def _paste(self, photo: Photo, bitmap: pypdfium2.PdfBitmap) -> None:
        colors, alpha = self._photo(photo.bitmap, photo.part)
        view = _view(bitmap)
        view.readonly = False  # or Pillow would paste into a copy
        view.paste(colors, photo.corner, alpha)


def _add_page(document: PdfWriter, frame: Frame, pixels: tuple[int, int]) -> None:
    document.add_page(frame, dpi=pixels[0] * INCH / (frame.width + 2 * frame.bleed))


@contextmanager
def _pages(document: PdfWriter) -> Iterator[Iterator[pypdfium2.PdfPage]]:
    if not document.page_count:  # pdfium refuses such a file
        yield iter(())
        return
    with pypdfium2.PdfDocument(document.finish()) as pdf:
        yield iter(pdf)


def _clear(bitmap: pypdfium2.PdfBitmap) -> None:
    pypdfium2.raw.FPDFBitmap_FillRect(bitmap, 0, 0, bitmap.width, bitmap.height, 0xFFFFFFFF)


def _draw(page: pypdfium2.PdfPage, bitmap: pypdfium2.PdfBitmap) -> None:
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, bitmap.width, bitmap.height, 0, _RGB)
    page.close()


def _view(bitmap: pypdfium2.PdfBitmap) -> Image.Image:
    """Return pdfium's own memory as a picture."""
    size = (bitmap.width, bitmap.height)
    return Image.frombuffer("RGBX", size, bitmap.buffer, "raw", "RGBX", 0, 1)


def _draw_ground(frame: Frame, pixels: tuple[int, int]) -> bytes:
    document, bitmap = PdfWriter(""), _new_bitmap(pixels)
    _add_page(document, frame, pixels)
    _clear(bitmap)
    with _pages(document) as pages:
        _draw(next(pages), bitmap)
    return bytes(bitmap.buffer)


def _scale_photo(bitmap: Bitmap, part: Window) -> tuple[Image.Image, Image.Image | None]:
    """Return its colours as pdfium's memory holds them, and its alpha."""
    image = prepared(bitmap, bitmap.pixels).crop(part)
    return image.convert("RGBX"), image.getchannel("A") if image.mode == "RGBA" else None


def _new_bitmap(pixels: tuple[int, int]) -> pypdfium2.PdfBitmap:
    return pypdfium2.PdfBitmap.new_native(*pixels, pypdfium2.raw.FPDFBitmap_BGRx)
