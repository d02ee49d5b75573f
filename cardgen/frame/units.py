"""Lengths. Inside cardgen every length is in millimetres."""

import re

INCH = 25.4
PT = INCH / 72
CORNER_RADIUS = 3.175  # Most printers' dies cut an eighth of an inch.

_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, "pt": PT}
_LENGTH = re.compile(r"([+-]?(?:\d{1,9}(?:\.\d*)?|\.\d+))\s*(mm|cm|in|pt|)", re.ASCII)


def parse_length(text: str) -> float | None:
    """Return the millimetres in "3", "3mm", "0.5in" or "9pt", or None."""
    match = _LENGTH.fullmatch(text.strip().lower())
    return float(match[1]) * _UNITS[match[2]] if match else None
