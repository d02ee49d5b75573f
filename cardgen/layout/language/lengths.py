"""Reads lengths, and the boxes, points and paths that are made of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.diagnostics import did_you_mean
from cardgen.expressions import as_text
from cardgen.expressions.scalars import parse_number
from cardgen.frame.model import Path
from cardgen.frame.units import INCH, parse_length
from cardgen.layout.language.values import BadValueError, number, several, share, wrong
from cardgen.load.files import split_part

MAX_LENGTH = 10_000
MAX_POINTS = 10_000
DEFAULT_DPI = 300.0
AREAS = ("bleed", "trim", "safe")

_TERM = re.compile(r"\s*([+-]?)\s*(-?[\d.,]+(?:e[+-]?\d+)?)\s*(%|[a-z]*)", re.ASCII)


@dataclass(frozen=True)
class SvgBox:
    """A box that is drawn in an SVG file, and named as in frame.svg#title."""

    typed: str


class _AtDpi(str):
    """Text whose lengths in px are at another dpi than the default."""

    dpi: float


def at_dpi(value: Any, dpi: float) -> Any:
    """Return an option's value, with its lengths in px marked as being at *dpi*."""
    if isinstance(value, list):
        return [at_dpi(part, dpi) for part in value]
    if isinstance(value, dict):
        return {key: at_dpi(part, dpi) for key, part in value.items()}
    if isinstance(value, str) and "px" in value.lower():
        value = _AtDpi(value)
        value.dpi = dpi
    return value


class Length(NamedTuple):
    """Millimetres, plus a share of the parent's width or height."""

    mm: float
    share: float = 0.0

    def of(self, whole: float, scale: float = 1.0) -> float:
        return self.mm * scale + self.share * whole


def length(value: Any) -> Length:
    """Read 3, "3mm", "9pt", "40px", "50%", or a sum such as "100% - 8"."""
    result = None
    if isinstance(value, str):
        dpi = value.dpi if isinstance(value, _AtDpi) else DEFAULT_DPI
        result = _sum_of_terms(value.strip().lower(), dpi)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        result = Length(number(value))
    if result is None:
        hint = "Write 3, 3mm, 0.125in, 9pt, 40px, 50% or 100% - 8; a bare number is mm."
        wrong("a length", value, hint)
    if not (abs(result.mm) <= MAX_LENGTH and abs(result.share) <= 100):
        wrong(f"a length of at most {MAX_LENGTH:,} mm", value, "Make it smaller.")
    return result


@lru_cache(maxsize=4096)
def _sum_of_terms(text: str, dpi: float) -> Length | None:
    mm = fraction = 0.0
    at = 0
    while at < len(text) <= 200:
        term = _TERM.match(text, at)
        if term is None or (at and not term[1]):
            return None
        if (amount := parse_number(term[2])) is None:
            return None
        amount *= -1 if term[1] == "-" else 1
        if term[3] == "%":
            fraction += amount / 100
        elif term[3] == "px":
            mm += amount * INCH / dpi
        elif (unit := parse_length("1" + term[3])) is not None:
            mm += amount * unit
        else:
            return None
        at = term.end()
    return Length(mm, fraction) if at else None


def extent(value: Any) -> Length:
    result = length(value)
    if result.mm < 0 and result.share <= 0:
        wrong("a size of 0 or more", value, "To measure from the far edge, write 100% - 8.")
    return result


def offset(value: Any) -> float:
    result = length(value)
    if result.share:
        wrong("a length in mm, in, pt or px", value, "A percentage has no meaning here.")
    return result.mm


def distance(value: Any) -> float:
    if (result := offset(value)) < 0:
        wrong("a length of 0 or more", value, "Take the minus sign away.")
    return result


def type_size(value: Any) -> float:
    if not 0.1 <= (size := offset(value)) <= 1000:
        wrong("a size from 0.1 to 1,000 mm", value, "Write 9pt, say.")
    return size


def sides(read: Callable[[Any], float]) -> Callable[[Any], tuple[float, ...]]:
    def read_sides(value: Any) -> tuple[float, ...]:
        form = "one length, [vertical, horizontal] or [top, right, bottom, left]"
        return (tuple(map(read, several(value, (1, 2, 4), form))) * 4)[:4]

    return read_sides


def gap(value: Any) -> tuple[float, ...]:
    return (tuple(map(offset, several(value, (1, 2), "one length or [across, down]"))) * 2)[:2]


def corners(value: Any) -> tuple[Length, ...]:
    form = "one length or [top left, top right, bottom right, bottom left]"
    return (tuple(map(extent, several(value, (1, 4), form))) * 4)[:4]


def box(value: Any) -> str | SvgBox | tuple[Length, ...]:
    if isinstance(value, str):
        if split_part(value)[1]:
            return SvgBox(str(value))
        if value not in AREAS:
            hint = (
                did_you_mean(value, AREAS)
                or "Write [x, y, w, h], bleed, trim, safe or frame.svg#name."
            )
            wrong("a box", value, hint)
        return value
    x, y, width, height = several(value, (4,), "[x, y, w, h]")
    return (length(x), length(y), extent(width), extent(height))


def point(value: Any) -> tuple[Length, ...]:
    return tuple(map(length, several(value, (2,), "[x, y]")))


def points(value: Any) -> tuple[tuple[Length, ...], ...]:
    form = "[[x, y], [x, y], …]"
    return tuple(map(point, several(value, range(2, MAX_POINTS + 1), form)))


def focus(value: Any) -> tuple[float, float]:
    x, y = _pair(value, "[x%, y%]")
    return share(x), share(y)


def pan(value: Any) -> tuple[Length, ...]:
    """A card may leave either part empty."""
    return tuple(length(0 if part in (None, "") else part) for part in _pair(value, "[x, y]"))


def zoom(value: Any) -> float:
    is_percent = isinstance(value, str) and value.strip().endswith("%")
    try:
        factor = number(value.strip()[:-1]) / 100 if is_percent else number(value)
    except BadValueError:
        factor = 0
    if not 0.1 <= factor <= 20:
        wrong("a zoom from 10% to 2000%", value, "Write 150% or 1.5.")
    return factor


def _pair(value: Any, form: str) -> list[Any]:
    """A spreadsheet's cell holds both values as text: "30% 20%", "30%, 20%" or "1,5; 2"."""
    if isinstance(value, str):
        text = value.strip("[] ")
        found = (text.split(sign) for sign in (";", ", ", None, ","))
        parts = next((parts for parts in found if len(parts) == 2), None)
        if parts:
            value = at_dpi(parts, value.dpi) if isinstance(value, _AtDpi) else parts
    return several(value, (2,), form)


def path(value: Any) -> Path:
    from cardgen.layout.svg import svg_path

    try:
        return svg_path(as_text(value))
    except ValueError:
        wrong("an SVG path", value, "Write commands such as M 0 0 L 10 0 L 5 8 Z.")
