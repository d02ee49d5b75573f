"""Splits a Frame into the layers that the rasterizer has a quicker way to draw.

pdfium is slow at two things that most cards have: a gradient over the whole ground, which cards
share, and a photo, which it resamples again even when it has the right size.
"""

import math
from itertools import takewhile
from typing import NamedTuple

from cardgen.draw.forms import Bitmap
from cardgen.frame.geometry import bounds
from cardgen.frame.model import IDENTITY, Box, Frame, Gradient, Group, Image, Item, Path, Shape

_PHOTO_SHARE = 0.1  # of the card; pasting a smaller picture saves less than a second page costs
_MOST_GROUND_PIXELS = 3_000_000

Window = tuple[int, int, int, int]  # left, top, right and bottom, in pixels


class Photo(NamedTuple):
    bitmap: Bitmap
    part: Window  # of the bitmap, once it is scaled
    corner: tuple[int, int]  # where that part goes


class Layers(NamedTuple):
    """From the bottom up. Any of them may be empty."""

    ground: tuple[Item, ...]
    below: tuple[Item, ...]
    photo: Photo | None
    above: tuple[Item, ...]


def split(frame: Frame, pixels: tuple[int, int]) -> Layers:
    """*pixels* cover the Frame with its bleed."""
    shapes = takewhile(lambda item: isinstance(item, Shape), frame.items)
    shaded = [index for index, shape in enumerate(shapes) if _is_shaded(shape)]
    start = shaded[-1] + 1 if shaded and math.prod(pixels) <= _MOST_GROUND_PIXELS else 0
    ground, rest = frame.items[:start], frame.items[start:]
    for index, item in enumerate(rest):
        if photo := _photo(item, frame.box.grown(frame.bleed), pixels):
            return Layers(ground, rest[:index], photo, rest[index + 1 :])
    return Layers(ground, rest, None, ())


def _is_shaded(item: Item) -> bool:
    return isinstance(item, Shape) and isinstance(item.fill, Gradient)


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
    x, y, *far = whole = _window(item.box, page, pixels)
    windows = (whole, _window(crop, page, pixels), (0, 0, *pixels))
    left, top = (max(window[side] for window in windows) for side in (0, 1))
    right, bottom = (min(window[side] for window in windows) for side in (2, 3))
    if right <= left or (right - left) * (bottom - top) < _PHOTO_SHARE * math.prod(pixels):
        return None
    bitmap = Bitmap(item.picture, item.tint, (far[0] - x, far[1] - y))
    return Photo(bitmap, (left - x, top - y, right - x, bottom - y), (left, top))


def _is_rectangle(path: Path) -> bool:
    corners = [at for _, at in path if at]
    if len(corners) != 4 or any(len(at) != 2 for at in corners):
        return False
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return all(one[0] == other[0] or one[1] == other[1] for one, other in sides)


def _window(box: Box, page: Box, pixels: tuple[int, int]) -> Window:
    """Round outwards as pdfium does, so that no hairline opens beside a picture."""
    across, down, slack = pixels[0] / page.width, pixels[1] / page.height, 1e-3
    return (
        math.floor((box.x - page.x) * across + slack),
        math.floor((box.y - page.y) * down + slack),
        math.ceil((box.right - page.x) * across - slack),
        math.ceil((box.bottom - page.y) * down - slack),
    )
