"""Pictures as pixels: upright, in sRGB, and no larger than their use needs."""

import io
import math
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, ImageOps

from cardgen.frame.model import Color, Picture
from cardgen.layout.pictures import picture_bytes


def decode(picture: Picture, pixels: tuple[int, int] | None = None) -> Image.Image:
    """Return the picture as RGB, or RGBA if any of it is transparent; at *pixels*, if given."""
    if picture.part:
        from cardgen.layout.picture_parts import decode_part

        image = decode_part(picture.part, pixels or (round(picture.width), round(picture.height)))
    elif picture.format == "svg":
        from cardgen.layout.svg.pixels import draw_svg

        image = draw_svg(picture, pixels or (round(picture.width), round(picture.height)))
    else:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(picture_bytes(picture)))
            if pixels:  # A JPEG can be decoded at a half, a quarter or an eighth.
                share = max(pixels[0] / picture.width, pixels[1] / picture.height)
                image.draft(None, (math.ceil(image.width * share), math.ceil(image.height * share)))
            ImageOps.exif_transpose(image, in_place=True)
            image = _to_srgb(image)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    if pixels and pixels != image.size:
        # Hamming shrinks as well as bicubic does, in less time, but enlarges badly.
        shrinks = pixels[0] < image.width and pixels[1] < image.height
        method = Image.Resampling.HAMMING if shrinks else Image.Resampling.BICUBIC
        image = image.resize(pixels, method, reducing_gap=3)
    return image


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
