"""Breaks a list of things into rows, as words are broken into lines."""

from collections.abc import Callable, Iterable
from typing import TypeVar

_T = TypeVar("_T")

_ROUNDING = 1e-9


def pack_rows(
    items: Iterable[_T], width_of: Callable[[_T], float], limit: float, gap: float
) -> list[list[_T]]:
    """Fill rows no wider than `limit`, in order. An item that is wider has a row to itself."""
    rows: list[list[_T]] = []
    used = 0.0
    for item in items:
        width = width_of(item)
        used += gap + width
        if not rows or used > limit + _ROUNDING:
            rows.append([])
            used = width
        rows[-1].append(item)
    return rows


def total_length(lengths: Iterable[float], gap: float) -> float:
    """Return the length of things in a line, with a gap between each two."""
    listed = list(lengths)
    return sum(listed) + gap * max(len(listed) - 1, 0)
