"""Colours as designers write them, and how far apart two of them look."""

import re
from functools import lru_cache

from cardgen.frame.model import Color

_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_RGBA = re.compile(r"(rgb|hsl)a\((.{1,60}),\s*(\d?\.?\d+)\s*\)")


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color | None:
    """Read "#rgb", "#rrggbb" (either with alpha), a CSS name, rgb() or hsl(); else None."""
    text = text.strip().lower()
    if _HEX.fullmatch(text):
        digits = text[1:] if len(text) > 5 else "".join(digit * 2 for digit in text[1:])
        return Color(*(part / 255 for part in bytes.fromhex(digits)))
    if text == "transparent":
        return Color(0, 0, 0, 0)
    from PIL import ImageColor

    alpha = 1.0
    if match := _RGBA.fullmatch(text):  # Pillow would read CSS's alpha as 0 to 255.
        text, alpha = f"{match[1]}({match[2]})", min(float(match[3]), 1.0)
    try:
        red, green, blue = (min(part / 255, 1.0) for part in ImageColor.getrgb(text)[:3])
    except ValueError:
        return None
    return Color(red, green, blue, alpha)


def luminance(color: Color) -> float:
    """Return relative luminance, as WCAG 2 defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in color.rgb
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Color, other: Color) -> float:
    """Return the WCAG contrast ratio, from 1 to 21."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def mix(one: Color, other: Color, share: float) -> Color:
    """Return *one* moved *share* of the way to *other*."""
    return Color(*(a + (b - a) * share for a, b in zip(one, other, strict=True)))


def hex_code(color: Color) -> str:
    parts = color if color.alpha < 1 else color.rgb
    return "#" + bytes(round(min(max(part, 0), 1) * 255) for part in parts).hex()
