"""Bitmaps as PDF image objects."""

from typing import NamedTuple

from PIL import Image

from cardgen.draw.encode import encode
from cardgen.draw.forms import Bitmap
from cardgen.draw.png import PngWriter
from cardgen.layout.bitmaps import decode, plain_jpeg, tinted

# Up to this many times the pixels needed each way, a JPEG goes in as it is: a second round of
# compression would cost more in quality than it saves in size.
_SPARE_RESOLUTION = 2


class Pixels(NamedTuple):
    """An image object's dictionary entries and stream, and those of its alpha."""

    entries: str
    stream: bytes
    alpha: "Pixels | None" = None


def for_print(bitmap: Bitmap) -> Pixels:
    picture = bitmap.picture
    whole = (round(picture.width), round(picture.height))
    spare = min(whole[0] / bitmap.pixels[0], whole[1] / bitmap.pixels[1])
    if not bitmap.tint and spare <= _SPARE_RESOLUTION and (jpeg := plain_jpeg(picture)):
        return Pixels(_entries(whole, jpeg[1]) + "/Filter/DCTDecode", jpeg[0])
    if picture.format == "svg":  # its lines and lettering deserve more than a photo's resolution
        size = (2 * bitmap.pixels[0], 2 * bitmap.pixels[1])
    else:
        size = (min(whole[0], bitmap.pixels[0]), min(whole[1], bitmap.pixels[1]))
    image = prepared(bitmap, size)
    alpha = _deflated(image.getchannel("A")) if image.mode == "RGBA" else None
    if picture.format == "jpeg":
        stream = encode(image.convert("RGB"), "jpeg")
        return Pixels(_entries(size, "DeviceRGB") + "/Filter/DCTDecode", stream, alpha)
    return _deflated(image.convert("RGB"))._replace(alpha=alpha)


def for_screen(bitmap: Bitmap) -> Pixels:
    """Scale it here, once, and leave it uncompressed: the file lives only to be rasterized."""
    image = prepared(bitmap, bitmap.pixels)
    alpha = None
    if image.mode == "RGBA":
        alpha = Pixels(_entries(image.size, "DeviceGray"), image.getchannel("A").tobytes())
    return Pixels(_entries(image.size, "DeviceRGB"), image.tobytes("raw", "RGB"), alpha)


def prepared(bitmap: Bitmap, size: tuple[int, int]) -> Image.Image:
    image = decode(bitmap.picture, size)
    return tinted(image, bitmap.tint) if bitmap.tint else image


def _entries(size: tuple[int, int], space: str) -> str:
    return (
        f"/Type/XObject/Subtype/Image/Width {size[0]}/Height {size[1]}"
        f"/ColorSpace/{space}/BitsPerComponent 8"
    )


def _deflated(image: Image.Image) -> Pixels:
    colors = len(image.getbands())
    entries = _entries(image.size, "DeviceRGB" if colors == 3 else "DeviceGray")
    parameters = f"<</Predictor 12/Colors {colors}/Columns {image.width}>>"
    return Pixels(f"{entries}/Filter/FlateDecode/DecodeParms{parameters}", PngWriter().rows(image))
