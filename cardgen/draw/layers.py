"""Splits off a Frame's gradient background. pdfium is slow at it, and cards share it."""

import math

from cardgen.frame.model import Frame, Gradient, Item, Shape

_MAX_BACKGROUND_PIXELS = 3_000_000


def split(frame: Frame, pixels: tuple[int, int]) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """Return the leading shapes up to the last one with a gradient, and all other items."""
    start = 0
    for index, item in enumerate(frame.items):
        if not isinstance(item, Shape) or math.prod(pixels) > _MAX_BACKGROUND_PIXELS:
            break
        if isinstance(item.fill, Gradient):
            start = index + 1
    return frame.items[:start], frame.items[start:]
