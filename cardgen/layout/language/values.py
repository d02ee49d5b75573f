"""Reads an option's plain values, whether they are typed or worked out for a card.

Numbers, flags and choices go through the Reader of `cards.yaml`, so they are read and worded alike.
"""

from collections.abc import Collection
from typing import Any, NoReturn

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.expressions import as_text
from cardgen.expressions.values import kind_of
from cardgen.load.nodes import Node, Scalar
from cardgen.load.reader import Reader


class BadValueError(Exception):
    def __init__(self, message: str, hint: str, subject: str = "") -> None:
        super().__init__(message)
        self.message, self.hint, self.subject = message, hint, subject


def wrong(expected: str, value: Any, hint: str) -> NoReturn:
    typed = isinstance(value, str | int | float)
    found = f"'{as_text(value)[:60]}'" if typed else kind_of(value).replace("empty", "nothing")
    raise BadValueError(
        f"expected {expected}, found {found}", hint, as_text(value) if typed else ""
    )


class _ValueReader(Reader):
    """Reads one value, and raises on a fault, because only the caller knows where it stands."""

    def __init__(self, value: Any) -> None:
        super().__init__(Report())
        self._value = value
        text = str(value) if isinstance(value, str | int | float) else ""
        self.node = Scalar(text, Where(""), plain=False)

    def wrong(self, node: Node, expected: str, hint: str) -> NoReturn:
        wrong(expected, self._value, hint)


def number(value: Any, low: float = -1e6, high: float = 1e6) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high:
        return float(value)
    reader = _ValueReader(value)
    return reader.number(reader.node, 0, low, high)


def flag(value: Any) -> bool:
    reader = _ValueReader(as_text(value))
    return reader.flag(reader.node, False)


def one_of(value: Any, choices: Collection[str]) -> str:
    reader = _ValueReader(value)
    return reader.choice(reader.node, choices, "")


def share(value: Any) -> float:
    """Read "70%" or 0.7."""
    try:
        if isinstance(value, str) and value.strip().endswith("%"):
            return number(value.strip()[:-1], 0, 100) / 100
        return number(value, 0, 1)
    except BadValueError:
        wrong("a share from 0% to 100%", value, "Write 70% or 0.7.")


def names(value: Any) -> tuple[str, ...]:
    return tuple(map(as_text, value if isinstance(value, list) else [value]))


def several(value: Any, counts: Collection[int], form: str) -> list[Any]:
    values = value if isinstance(value, list) else [value]
    if len(values) not in counts:
        if isinstance(value, list):
            raise BadValueError(f"expected {form}, found {len(value)} values", f"Write {form}.")
        wrong(form, value, f"Write {form}.")
    return values


def keyed(value: Any, allowed: Collection[str], form: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        wrong(form, value, f"Write {form}.")
    for key in value:
        if key not in allowed:
            hint = did_you_mean(key, allowed) or f"The keys here are: {', '.join(allowed)}."
            raise BadValueError(f"unknown key '{key}'", hint)
    return {key: entry for key, entry in value.items() if entry is not None}
