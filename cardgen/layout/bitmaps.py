"""Pictures as pixels: upright, in sRGB, and no larger than their use needs.

A large file is decoded once, into a reduced copy from which each size is scaled. The copy and the
sizes are cached. Which copy serves a size depends on the size alone, so the cache changes no pixel.
"""

import io
import math
import warnings
from contextlib import suppress

import pic_scale
from PIL import ExifTags, Image

from cardgen.frame.model import Color, Picture
from cardgen.layout.pictures import SLOW_PIXELS, picture_bytes
from cardgen.layout.pixel_cache import cached_image

_LEAST_COPY_SIDE = 1000  # A copy this long serves the art of most cards.
# A copy of averaged squares needs this many times a use's pixels, to look like the whole file.
_SPARE_RESOLUTION = 1.4
_MOST_KEPT_PIXELS = 2_500_000  # Larger sizes are for print, which caches them compressed.
_STRIP_ROWS = 64
_TURNS = {  # These set a picture upright, by its EXIF orientation.
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(picture: Picture, pixels: tuple[int, int] | None = None) -> Image.Image:
    """Return the picture as RGB, or RGBA if any of it is transparent; at *pixels*, if given."""
    whole = (round(picture.width), round(picture.height))
    size = pixels or whole
    is_drawn = picture.format == "svg" or picture.part is not None
    is_slow = is_drawn or (size != whole and math.prod(whole) >= SLOW_PIXELS)
    if picture.digest and is_slow and math.prod(size) <= _MOST_KEPT_PIXELS:
        key = (picture.digest, picture.fonts, size)
        return cached_image(key, lambda: resized(_source(picture, size), size))
    return resized(_source(picture, size), size)


def has_copy(format: str, size: tuple[float, float]) -> bool:
    """A JPEG of moderate size decodes about as fast as its copy would be read."""
    return math.prod(size) >= SLOW_PIXELS and (format != "jpeg" or _largest_factor(size) > 1)


def keep_copy(digest: str, opened: Image.Image) -> None:
    """Decode a file that `has_copy` to its end, and cache the copy that most uses need."""
    factor = _largest_factor(opened.size)
    copy = _reduced(opened, factor)
    cached_image((digest, factor), lambda: copy)


def _source(picture: Picture, size: tuple[int, int]) -> Image.Image:
    """Return the picture at *size* or larger, unless the file itself is smaller."""
    if picture.part:
        from cardgen.layout.picture_parts import decode_part

        return _without_opaque_alpha(decode_part(picture.part, size))
    if picture.format == "svg":
        from cardgen.layout.svg.pixels import draw_svg

        return _without_opaque_alpha(draw_svg(picture, size))
    whole = (picture.width, picture.height)
    spare = min(picture.width / size[0], picture.height / size[1])
    if not (picture.digest and has_copy(picture.format, whole)):
        return _read(picture, _power_of_two(spare) if picture.format == "jpeg" else 1)
    if picture.format != "jpeg":
        spare /= _SPARE_RESOLUTION
    factor = min(_power_of_two(spare), _largest_factor(whole))
    if factor == 1 and picture.format == "jpeg":
        return _read(picture, 1)
    return cached_image((picture.digest, factor), lambda: _read(picture, factor))


def _largest_factor(size: tuple[float, float]) -> int:
    return _power_of_two(max(size) / _LEAST_COPY_SIDE)


def _power_of_two(most: float) -> int:
    """A JPEG can be decoded at a half, a quarter or an eighth of its size."""
    return next(factor for factor in (8, 4, 2, 1) if factor <= max(most, 1))


def _read(picture: Picture, factor: int) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):
        return _reduced(Image.open(io.BytesIO(picture_bytes(picture))), factor)


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Decode a file that was just opened, at one *factor*th of its width and height."""
    turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    drafted = image.draft(None, (max(image.width // factor, 1), max(image.height // factor, 1)))
    image.load()
    if factor > 1 and not drafted:
        image = _averaged(image, factor)
    image = _without_opaque_alpha(_to_srgb(image))
    return image if turn is None else image.transpose(turn)


def _averaged(image: Image.Image, factor: int) -> Image.Image:
    if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = _to_srgb(image)
    copy = Image.new(image.mode, (-(-image.width // factor), -(-image.height // factor)), None)
    # Pillow copies all that it reduces, if that has alpha. Strips keep that copy small.
    for top in range(0, image.height, _STRIP_ROWS):
        strip = image.crop((0, top, image.width, min(top + _STRIP_ROWS, image.height)))
        copy.paste(strip.reduce(factor), (0, top // factor))
    copy.info = image.info
    return copy


def _without_opaque_alpha(image: Image.Image) -> Image.Image:
    is_opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if is_opaque else image


def resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Scale an RGB or RGBA picture. pic-scale shrinks one in a third of Pillow's time."""
    if size == image.size:
        return image
    if size[0] > image.width or size[1] > image.height:  # Pillow treats the edges better here.
        return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=3)
    shrunk: Image.Image = pic_scale.resize(image, size, pic_scale.Resampling.CATMULL_ROM)
    return shrunk


def tinted(image: Image.Image, tint: Color) -> Image.Image:
    red, green, blue = (round(part * 255) for part in tint.rgb)
    flat = Image.new("RGB", image.size, (red, green, blue))
    flat.putalpha(image.convert("RGBA").getchannel("A").point(lambda a: round(a * tint.alpha)))
    return flat


def plain_jpeg(picture: Picture) -> tuple[bytes, str] | None:
    """Return a JPEG's bytes and PDF colour space, if a PDF can hold it untouched."""
    if picture.format != "jpeg" or picture.part:
        return None
    data = picture_bytes(picture)
    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
        upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        space = {"RGB": "DeviceRGB", "L": "DeviceGray"}.get(image.mode)
        return (data, space) if upright and space and not _foreign_profile(image) else None


def _foreign_profile(image: Image.Image) -> bytes | None:
    profile = image.info.get("icc_profile")
    return profile if isinstance(profile, bytes) and b"sRGB IEC61966" not in profile else None


def _to_srgb(image: Image.Image) -> Image.Image:
    profile = _foreign_profile(image)
    if image.mode in ("RGB", "RGBA") and not profile and "transparency" not in image.info:
        image.info.clear()
        return image
    if image.mode.startswith("I"):  # Converting 16-bit grey outright would clip it to white.
        image = image.point(lambda value: value / 257 + 0.5).convert("L")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("L" if image.mode in ("LA", "1") else "RGBA")
    if profile:
        from PIL import ImageCms

        # A damaged profile is ignored, as browsers ignore it.
        with suppress(ImageCms.PyCMSError, OSError):
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    if image.mode != "RGB":
        image = image.convert("RGB")
    image.info.clear()
    if alpha:
        image.putalpha(alpha)
    return image
