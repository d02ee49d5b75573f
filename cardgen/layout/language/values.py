"""Reads an option's plain values. Typed and bound values pass through the same readers."""

import math
from collections.abc import Collection
from typing import Any, NoReturn

from cardgen.diagnostics import did_you_mean
from cardgen.expressions import as_text
from cardgen.expressions.scalars import TRUTH
from cardgen.expressions.values import kind_of


class BadValueError(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


def wrong(expected: str, value: Any, hint: str) -> NoReturn:
    typed = isinstance(value, str | int | float)
    found = f"'{as_text(value)[:60]}'" if typed else kind_of(value).replace("empty", "nothing")
    raise BadValueError(f"expected {expected}, found {found}", hint)


def number(value: Any, low: float = -1e6, high: float = 1e6) -> float:
    try:
        result = math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        result = math.nan
    if math.isnan(result):
        wrong("a number", value, "Write it in digits, such as 3 or 1.5.")
    if not low <= result <= high:
        wrong(f"a number from {low:g} to {high:g}", value, "Bring it into that range.")
    return result


def share(value: Any) -> float:
    """Read "70%" or 0.7."""
    try:
        if isinstance(value, str) and value.strip().endswith("%"):
            return number(value.strip()[:-1], 0, 100) / 100
        return number(value, 0, 1)
    except BadValueError:
        wrong("a share from 0% to 100%", value, "Write 70% or 0.7.")


def flag(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    truth = {**TRUTH, "1": True, "0": False}.get(as_text(value).lower())
    if truth is None:
        wrong("true or false", value, "Write true or false.")
    return truth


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


def one_of(value: Any, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        hint = did_you_mean(as_text(value), choices) or "Use one of those."
        wrong(f"one of {', '.join(choices)}", value, hint)
    return str(value)
