"""Writes PNG with fpng. Pillow's writer takes several times as long as drawing the card."""

import io
import struct
import zlib
from collections.abc import Iterator
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType

from PIL import Image

MOST_FPNG_PIXELS = 20_000_000  # fpng holds four copies of a picture, where Pillow needs none.
_SIGNATURE_BYTES, _HEADER_END = 8, 33


def png(image: Image.Image, dpi: float | None = None) -> bytes:
    """The picture's mode is L, RGB or RGBA."""
    if image.mode != "L" and image.width * image.height <= MOST_FPNG_PIXELS:
        return png_of_pixels(image.tobytes(), image.size, len(image.mode), dpi)
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return _with_dpi(buffer.getvalue(), dpi)


def png_of_pixels(pixels: bytes, size: tuple[int, int], channels: int, dpi: float | None) -> bytes:
    return _with_dpi(_fpng().encode_image_to_memory(pixels, *size, channels), dpi)


def deflated_rows(image: Image.Image) -> bytes:
    """Return a PNG's zlib stream of filtered rows, which a PDF can hold too, even for CMYK."""
    if image.mode == "CMYK":
        image = Image.frombuffer("RGBA", image.size, image.tobytes())
    return b"".join(_data_chunks(png(image)))


def _with_dpi(file: bytes, dpi: float | None) -> bytes:
    if not dpi:
        return file
    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    density = struct.pack(">I13sI", len(chunk) - 4, chunk, zlib.crc32(chunk))
    return b"".join((file[:_HEADER_END], density, memoryview(file)[_HEADER_END:]))


@cache
def _fpng() -> ModuleType:
    """Load the encoder without its package, whose search for OpenCV takes as long as ten cards."""
    package = find_spec("fpng")
    spec = package and PathFinder.find_spec("fpng_ext", package.submodule_search_locations)
    if not (spec and spec.loader):
        raise ModuleNotFoundError("No module named 'fpng'")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.init()
    return module


def _data_chunks(file: bytes) -> Iterator[bytes]:
    at = _SIGNATURE_BYTES
    while at < len(file):
        length, kind = struct.unpack_from(">I4s", file, at)
        if kind == b"IDAT":
            yield file[at + 8 : at + 8 + length]
        at += length + 12
