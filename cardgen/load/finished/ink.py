"""Measures where a drawn page has ink. Pillow does the work, a row of bytes at a time."""

import re
from collections.abc import Iterator

from PIL import Image, ImageChops

from cardgen.frame.model import Box

FAINT = 10  # Less ink than this, out of 255, is paper or the noise of a JPEG.
RIM = 2  # A page's colour may stop this many mm short of its edge.
WHITE = (255, 255, 255)


def strongest_channel(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()[:3]
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def paper_color(image: Image.Image, zoom: float) -> tuple[int, ...]:
    """Return the colour of a page's corners. Black ones are more often the cards' own borders."""
    inset = min(round(RIM * zoom), min(image.size) // 2)
    corners = {image.getpixel((x, y)) for x in (inset, -inset) for y in (inset, -inset)}
    corner = corners.pop()
    return corner if not corners and isinstance(corner, tuple) and sum(corner) > 90 else WHITE


def ink_of(image: Image.Image, paper: tuple[int, ...] = WHITE) -> Image.Image:
    """Return how far each pixel is from the paper's colour."""
    return strongest_channel(ImageChops.difference(image, Image.new("RGB", image.size, paper)))


def above(image: Image.Image, level: int) -> Image.Image:
    return image.point([0] * (level + 1) + [255] * (255 - level))


def transposed(image: Image.Image) -> Image.Image:
    """Swap x and y, so that what finds columns finds rows too."""
    return image.transpose(Image.Transpose.TRANSPOSE)


def rows_of(image: Image.Image) -> Iterator[bytes]:
    data = image.tobytes()
    return (data[start : start + image.width] for start in range(0, len(data), image.width))


def runs(row: bytes | bytearray, shortest: int = 1) -> list[tuple[int, int]]:
    """Return the start and the end of each stretch of bytes that are not zero."""
    return [match.span() for match in re.finditer(rb"[^\0]{%d,}" % shortest, row)]


def share_inked(ink: Image.Image, box: Box, zoom: float) -> float:
    """Return how much of a box has ink, from 0 to 1. *zoom* is pixels a millimetre."""
    left, top = round(box.x * zoom), round(box.y * zoom)
    right, bottom = max(round(box.right * zoom), left + 1), max(round(box.bottom * zoom), top + 1)
    levels = ink.crop((left, top, right, bottom)).histogram()
    return sum(levels[FAINT + 1 :]) / sum(levels)
