"""Splits a Frame into the layers that the rasterizer has a quicker way to draw.

pdfium is slow at two things that most cards have: a background gradient, which cards share, and a
photo, which it resamples again even when it has the right size.
"""

import math
from typing import NamedTuple

from cardgen.draw.forms import Bitmap
from cardgen.frame.geometry import bounds
from cardgen.frame.model import IDENTITY, Box, Frame, Gradient, Group, Image, Item, Path, Shape

# Pasting a photo needs a second PDF page, which only pays off from this fraction of the card.
_MIN_PHOTO_AREA = 0.1
_MAX_BACKGROUND_PIXELS = 3_000_000

PixelBox = tuple[int, int, int, int]  # left, top, right and bottom, in pixels


class Photo(NamedTuple):
    bitmap: Bitmap
    part: PixelBox  # the visible part of the scaled bitmap
    corner: tuple[int, int]  # where that part goes


class Layers(NamedTuple):
    """A Frame's layers, from the bottom up. Any of them may be empty."""

    background: tuple[Item, ...]
    below: tuple[Item, ...]
    photo: Photo | None
    above: tuple[Item, ...]


def split(frame: Frame, pixels: tuple[int, int]) -> Layers:
    """*pixels* is the size of the image, which covers the Frame and its bleed."""
    start = 0  # The background is the leading shapes, up to the last one with a gradient.
    for index, item in enumerate(frame.items):
        if not isinstance(item, Shape) or math.prod(pixels) > _MAX_BACKGROUND_PIXELS:
            break
        if isinstance(item.fill, Gradient):
            start = index + 1
    background, rest = frame.items[:start], frame.items[start:]
    for index, item in enumerate(rest):
        if photo := _photo(item, frame.box.grown(frame.bleed), pixels):
            return Layers(background, rest[:index], photo, rest[index + 1 :])
    return Layers(background, rest, None, ())


def _photo(item: Item, page: Box, pixels: tuple[int, int]) -> Photo | None:
    """Return a large, upright bitmap that nothing but a rectangle crops."""
    crop = page
    if isinstance(item, Group) and len(item.items) == 1 and item.clip:
        crop = bounds(item.clip)
        if (item.transform, item.opacity) != (IDENTITY, 1) or not _is_rectangle(item.clip):
            return None
        item = item.items[0]
    if not isinstance(item, Image) or item.picture.format == "svg":
        return None
    x, y, end_x, end_y = whole = _pixel_box(item.box, page, pixels)
    visible = (whole, _pixel_box(crop, page, pixels), (0, 0, *pixels))
    lefts, tops, rights, bottoms = zip(*visible, strict=True)
    left, top, right, bottom = max(lefts), max(tops), min(rights), min(bottoms)
    if right <= left or (right - left) * (bottom - top) < _MIN_PHOTO_AREA * math.prod(pixels):
        return None
    bitmap = Bitmap(item.picture, item.tint, (end_x - x, end_y - y))
    return Photo(bitmap, (left - x, top - y, right - x, bottom - y), (left, top))


def _is_rectangle(path: Path) -> bool:
    corners = [at for _, at in path if at]
    if len(corners) != 4 or any(len(at) != 2 for at in corners):
        return False
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return all(x1 == x2 or y1 == y2 for (x1, y1), (x2, y2) in sides)


def _pixel_box(box: Box, page: Box, pixels: tuple[int, int]) -> PixelBox:
    """Round outwards as pdfium does, so that no hairline opens beside a picture."""
    x_scale, y_scale, epsilon = pixels[0] / page.width, pixels[1] / page.height, 1e-3
    return (
        math.floor((box.x - page.x) * x_scale + epsilon),
        math.floor((box.y - page.y) * y_scale + epsilon),
        math.ceil((box.right - page.x) * x_scale - epsilon),
        math.ceil((box.bottom - page.y) * y_scale - epsilon),
    )
