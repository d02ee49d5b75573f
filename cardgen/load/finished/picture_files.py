"""Reads how large a picture is, and at what resolution it was saved."""

import io
import re
import warnings
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import ExifTags, Image, ImageOps

from cardgen.frame.model import Size
from cardgen.frame.units import INCH, parse_length
from cardgen.load.files import content_hash
from cardgen.load.finished.model import UnreadableCards

_FORMATS = ("PNG", "JPEG", "WEBP")
_LEAST_DPI = 100  # Programs write 72 or 96 into a file whose author chose nothing.
_SVG_DPI = 96
_MOST_PIXELS = 80_000_000
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError)


class PictureFile(NamedTuple):
    name: str
    digest: str
    units: Size  # These are its pixels, or an SVG's own units.
    dpi: float | None

    @property
    def millimetres(self) -> Size:
        return Size(*(side / (self.dpi or 300) * INCH for side in self.units))


def measure_picture(name: str, data: bytes) -> PictureFile:
    measure = _measure_svg if name.lower().endswith(".svg") else _measure_bitmap
    return PictureFile(name, content_hash(data), *measure(data))


def small_picture(data: bytes, longest: int) -> Image.Image:
    """Return a bitmap upright and on white, with at most *longest* pixels a side."""
    try:
        image = _open(data)
        image.draft("RGB", (longest, longest))
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):
            image = image.point(lambda value: value / 257).convert("L")
        image = image.convert("RGBA")
    except _DAMAGE:
        raise UnreadableCards(
            "unreadable-file", "is damaged or cut off", "Export it again."
        ) from None
    image.thumbnail((longest, longest))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _open(data: bytes) -> Image.Image:
    problem = f"has more than {_MOST_PIXELS // 10**6} million pixels"
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise UnreadableCards("limit", problem, "Save it smaller.") from None
    if image.width * image.height > _MOST_PIXELS:
        raise UnreadableCards("limit", problem, "Save it smaller.")
    return image


def _measure_bitmap(data: bytes) -> tuple[Size, float | None]:
    try:
        image = _open(data)
        # Asking a PNG for its EXIF would decode all of it.
        has_exif = image.format != "PNG" or "exif" in image.info
        with warnings.catch_warnings(action="ignore"):
            is_turned = has_exif and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        dpi = float(image.info.get("dpi", (0, 0))[0])
    except _DAMAGE:
        hint = "Save it as PNG, JPEG, WebP or SVG."
        if data.startswith(b"version https://git-lfs"):
            hint = "It is a Git LFS pointer: run 'git lfs pull'."
        problem = "is not a picture that cardgen reads"
        raise UnreadableCards("unreadable-file", problem, hint) from None
    size = Size(*image.size[:: -1 if is_turned else 1])
    return size, round(dpi) if _LEAST_DPI <= dpi < 10_000 else None


def _measure_svg(data: bytes) -> tuple[Size, float | None]:
    """Read only the root's attributes. The layout stage checks the rest."""
    try:
        _, root = next(ElementTree.iterparse(io.BytesIO(data), ("start",)))
        sides = [root.get(side, "").strip() for side in ("width", "height")]
        lengths = [parse_length(side.removesuffix("px")) for side in sides]
        if lengths[0] and lengths[1]:
            zoom = 1 if re.search(r"(\d|px)$", sides[0]) else _SVG_DPI / INCH
            size = Size(lengths[0] * zoom, lengths[1] * zoom)
        else:
            size = Size(*map(float, root.get("viewBox", "").replace(",", " ").split()[2:]))
    except (ElementTree.ParseError, ValueError, LookupError, TypeError, StopIteration):
        size = Size(0, 0)
    if not all(1e-3 < side < 1e7 for side in size):
        problem = "is not an SVG picture that says how large it is"
        raise UnreadableCards("unreadable-file", problem, "Export it again, with a viewBox.")
    return size, _SVG_DPI
