"""Bitmaps as PDF image objects."""

import math
from typing import NamedTuple

from PIL import Image

from cardgen.draw.encode import encode
from cardgen.draw.forms import Bitmap
from cardgen.draw.png import deflated_rows
from cardgen.layout.bitmaps import decode, plain_jpeg, tinted
from cardgen.load.user_cache import PIXELS, pickled, read_bytes, unpickled, write_bytes

# A JPEG with up to this many times the needed resolution is embedded unchanged, since compressing
# it again would lose more in quality than it saves in size.
_SPARE_RESOLUTION = 2
# A card from a PDF that takes more bytes a pixel than this shows a photo, so it becomes a JPEG.
_PHOTO_BYTES = 0.25
_SLOW_TO_COMPRESS = 40_000  # pixels


class PdfImage(NamedTuple):
    """An image object's dictionary entries and stream, and those of its alpha."""

    entries: str
    stream: bytes
    alpha: "PdfImage | None" = None


def for_print(bitmap: Bitmap) -> PdfImage:
    picture = bitmap.picture
    if _may_stay_unchanged(bitmap) and (jpeg := plain_jpeg(picture)):
        stream, space = jpeg
        size = round(picture.width), round(picture.height)
        return PdfImage(_entries(size, space) + "/Filter/DCTDecode", stream)
    if not picture.digest or math.prod(bitmap.pixels) < _SLOW_TO_COMPRESS:
        return _compressed(bitmap)
    key = repr(("print", picture.digest, picture.fonts, bitmap.tint, bitmap.pixels))
    if stored := read_bytes(PIXELS, key):
        known: PdfImage = unpickled(stored)
        return known
    image = _compressed(bitmap)
    write_bytes(PIXELS, key, pickled(image))
    return image


def prepare_for_print(bitmap: Bitmap) -> None:
    """Compress a bitmap into the cache, so that whichever process writes the PDF need not."""
    if not _may_stay_unchanged(bitmap) and math.prod(bitmap.pixels) >= _SLOW_TO_COMPRESS:
        for_print(bitmap)


def _may_stay_unchanged(bitmap: Bitmap) -> bool:
    picture, tint, (width, height) = bitmap
    spare = min(round(picture.width) / width, round(picture.height) / height)
    return picture.format == "jpeg" and not (tint or picture.part) and spare <= _SPARE_RESOLUTION


def _compressed(bitmap: Bitmap) -> PdfImage:
    picture = bitmap.picture
    width, height = round(picture.width), round(picture.height)
    needed_width, needed_height = bitmap.pixels
    if picture.format in ("svg", "pdf"):  # Lines and text need more resolution than a photo does.
        size = (2 * needed_width, 2 * needed_height)
    else:
        size = (min(width, needed_width), min(height, needed_height))
    image = scaled_and_tinted(bitmap, size)
    alpha = _deflated(image.getchannel("A")) if image.mode == "RGBA" else None
    if picture.format != "jpeg":
        lossless = _deflated(image.convert("RGB"))._replace(alpha=alpha)
        if picture.format != "pdf" or len(lossless.stream) < _PHOTO_BYTES * size[0] * size[1]:
            return lossless
    stream = encode(image.convert("RGB"), "jpeg")
    return PdfImage(_entries(size, "DeviceRGB") + "/Filter/DCTDecode", stream, alpha)


def for_screen(bitmap: Bitmap) -> PdfImage:
    """Return the bitmap scaled but uncompressed, since this PDF is only ever rasterized."""
    image = scaled_and_tinted(bitmap, bitmap.pixels)
    alpha = None
    if image.mode == "RGBA":
        alpha = PdfImage(_entries(image.size, "DeviceGray"), image.getchannel("A").tobytes())
    return PdfImage(_entries(image.size, "DeviceRGB"), image.tobytes("raw", "RGB"), alpha)


def scaled_and_tinted(bitmap: Bitmap, size: tuple[int, int]) -> Image.Image:
    image = decode(bitmap.picture, size)
    return tinted(image, bitmap.tint) if bitmap.tint else image


def _entries(size: tuple[int, int], space: str) -> str:
    return (
        f"/Type/XObject/Subtype/Image/Width {size[0]}/Height {size[1]}"
        f"/ColorSpace/{space}/BitsPerComponent 8"
    )


def _deflated(image: Image.Image) -> PdfImage:
    colors = len(image.getbands())
    entries = _entries(image.size, "DeviceRGB" if colors == 3 else "DeviceGray")
    entries += f"/Filter/FlateDecode/DecodeParms<</Predictor 15/Colors {colors}"
    return PdfImage(f"{entries}/Columns {image.width}>>", deflated_rows(image))
