"""Sizes of cards and other components, by name or by measure."""

import math
import re

from cardgen.diagnostics import did_you_mean
from cardgen.frame.model import Outline, Size
from cardgen.frame.units import parse_length
from cardgen.load.nodes import Items, Node, Scalar, is_null
from cardgen.load.reader import Reader

SIZES = {
    "poker": Size(63.5, 88.9),
    "standard": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "mini": Size(44.45, 63.5),
    "euro": Size(59, 92),
    "mini-euro": Size(44, 68),
    "square": Size(88.9, 88.9),
    "small-square": Size(63.5, 63.5),
    "jumbo": Size(88.9, 139.7),
    "a7": Size(74, 105),
    "a6": Size(105, 148),
    "a5": Size(148, 210),
    "a4": Size(210, 297),
    "a3": Size(297, 420),
    "half-letter": Size(139.7, 215.9),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}
SHAPES: tuple[Outline, ...] = ("rect", "round", "hex")
SMALLEST, LARGEST = 5, 1200


def parse_size(text: str, shape: Outline | None = None) -> Size | None:
    """Return the size in "poker", "tarot landscape", "50x70", "2.5x3.5in" or "25", or None."""
    words = text.lower().replace("_", " ").split()
    turn = words.pop() if words and words[-1] in ("landscape", "portrait") else None
    size = SIZES.get("-".join(words)) or _measured("".join(words), shape)
    if size is None or min(size) < SMALLEST or max(size) > LARGEST:
        return None
    return Size(*sorted(size, reverse=turn == "landscape")) if turn else size


def read_size(reader: Reader, node: Node | None, shape: Outline | None = None) -> Size | None:
    """Return the size that a node gives as text or as [width, height], or report it."""
    if node is None or is_null(node):
        return None
    parts = node.items[:3] if isinstance(node, Items) else [node]
    text = "x".join(part.text[:60] if isinstance(part, Scalar) else "?" for part in parts)
    size = parse_size(text, shape)
    if size is None:
        reader.wrong(node, "a size", size_hint(text))
    return size


def size_hint(text: str) -> str:
    return did_you_mean(text, SIZES) or (
        f"Write a name such as poker or tarot, or 50x70 ({SMALLEST} to {LARGEST} mm a side)."
    )


def _measured(text: str, shape: Outline | None) -> Size | None:
    sides = re.split("[x×]", text.replace('"', "in"))
    unit = sides[-1][-2:] if sides[-1][-2:].isalpha() else ""
    lengths = [parse_length(side if side[-1:].isalpha() else side + unit) for side in sides]
    match lengths:
        case [float(width), float(height)]:
            return Size(round(width, 6), round(height, 6))
        case [float(across)]:
            height = across * 2 / math.sqrt(3) if shape == "hex" else across
            return Size(round(across, 6), round(height, 6))
    return None
