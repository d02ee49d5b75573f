"""Paper sizes. Paper is always upright, so that one flip edge and one offset suit every page."""

import re
from typing import NamedTuple

from cardgen.frame.model import Size
from cardgen.frame.units import INCH, parse_length

NAMED = {
    "a2": (420.0, 594.0),
    "a3": (297.0, 420.0),
    "a4": (210.0, 297.0),
    "a5": (148.0, 210.0),
    "a6": (105.0, 148.0),
    "b4": (250.0, 353.0),
    "b5": (176.0, 250.0),
    "sra3": (320.0, 450.0),
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
}
SHORTEST, LONGEST = 50.0, 5000.0  # A PDF page ends at 200 inches.

_SIZE = re.compile(r"([\d.]+)(mm|cm|in|pt|)x([\d.]+)(mm|cm|in|pt|)", re.ASCII)


class Paper(NamedTuple):
    name: str  # It is safe in a file name.
    width: float
    height: float

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def title(self) -> str:
        return self.name.capitalize().replace("Sra", "SRA")


def parse_paper(text: str) -> Paper:
    """Read "a4", "200x300" or "8.5x11in". Raise ValueError for anything else."""
    name = "".join(text.lower().replace("×", "x").split())
    if name in NAMED:
        return Paper(name, *NAMED[name])
    match = _SIZE.fullmatch(name)
    width = match and parse_length(match[1] + (match[2] or match[4]))
    height = match and parse_length(match[3] + match[4])
    if width is None or height is None:
        raise ValueError(
            f"'{text[:40]}' is not a paper size: use {', '.join(NAMED)}, "
            "or a width and a height such as 200x300 or 8.5x11in"
        )
    width, height = sorted((width, height))
    if width < SHORTEST or height > LONGEST:
        raise ValueError(
            f"paper must measure from {SHORTEST:g} to {LONGEST:g} mm each way, and '{text}' does "
            "not; for inches, end the size with 'in'"
        )
    return Paper(name, width, height)
