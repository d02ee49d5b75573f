"""How expressions read, print and compare values, and the limits that keep them small."""

from collections.abc import Callable, Hashable, Mapping
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from cardgen.diagnostics import did_you_mean
from cardgen.diagnostics.budget import Budget
from cardgen.expressions.scalars import number_hint, parse_number

MAX_STEPS = 2_000_000  # One evaluation may handle this many items or characters.
MAX_NUMBER = 10**15


class EvaluationError(Exception):
    """Any reason why an expression has no value. A scope's own values may raise it too."""

    def __init__(self, message: str, hint: str, subject: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint
        self.subject = subject  # This is the value at fault, by which its place is found.

    def __str__(self) -> str:
        return self.message


class ExpressionError(EvaluationError):
    """An expression that cannot be read or worked out."""


class UnknownNameError(ExpressionError):
    """A name or key that is not there, which `default` and `is defined` forgive."""


class Read(NamedTuple):
    """A dotted name that an expression looks up, as far as its source spells it out."""

    path: tuple[str, ...]
    is_optional: bool = False  # `default` and `is defined` make a name optional.


Scope: TypeAlias = Mapping[str, Any]
Evaluate: TypeAlias = Callable[[Scope, Budget], Any]
Keys: TypeAlias = tuple[Any, ...]  # A name in the scope, and the keys that lead on from it.


def is_record(value: object) -> bool:
    """Tell a card or a list's entry, which has an identity, from plain keys with values."""
    return not isinstance(value, (dict, str, int, float, list)) and isinstance(value, Mapping)


def lookup(holder: Any, key: Any, label: str) -> Any:
    """Return `holder[key]`, where the source calls the holder *label*. Attributes stay unread."""
    if holder is None:  # `card.special.name` is empty when `card.special` is.
        return None
    if isinstance(holder, dict | Mapping):
        if type(key) is str and key in holder:
            return holder[key]
        spellings = (key.get("id"), key.get("name")) if is_record(key) else (key, as_text(key))
        for spelling in spellings:
            if isinstance(spelling, Hashable) and spelling in holder:
                return holder[spelling]
        raise unknown(as_text(key), holder, label)
    if isinstance(holder, list | tuple | str) and isinstance(key, int | float) and key == int(key):
        if -len(holder) <= key < len(holder):
            return holder[int(key)]
        hint = "The first item is number 0. '| default(…)' stands in for a missing one."
        raise UnknownNameError(f"{label} has no item {as_text(key)}", hint, as_text(key))
    message = f"{label} is {kind_of(holder)}, which has no '{as_text(key)[:60]}'"
    raise UnknownNameError(message, "Only cards and keys with values have named parts.")


def unknown(key: str, holder: Mapping[Any, Any], label: str) -> UnknownNameError:
    known = [str(name) for name in islice(holder, 500)]
    hint = did_you_mean(key, known) or f"The names here are: {', '.join(known[:20]) or 'none'}."
    message = f"{label} has no '{key[:60]}'" if label else f"unknown name '{key[:60]}'"
    return UnknownNameError(message, hint, key)


def as_text(value: Any) -> str:
    """Return a value as it prints: nothing for none, 3 for 3.0, and "a, b" for a list."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if type(value) is float:  # Its subclasses print as they were typed.
        return f"{value + 0.0:.15g}"
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if is_record(value):
        return as_text(value.get("name"))
    if isinstance(value, dict):
        if "name" in value and "id" in value:  # It is a deck.
            return as_text(value["name"])
        return ", ".join(f"{as_text(key)}: {as_text(part)}" for key, part in value.items())
    return str(value)


def kind_of(value: object) -> str:
    if value is None:
        return "empty"
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, int | float):
        return "a number"
    if isinstance(value, str):
        return "text"
    if isinstance(value, list | tuple):
        return "a list"
    return "a card" if is_record(value) else "keys with values"


def equal(one: Any, other: Any) -> bool:
    """Compare as a designer means it: a card equals its id or name, and 3 equals '3'."""
    if type(one) is int and type(other) is int:
        return one == other
    if isinstance(one, str) != isinstance(other, str):
        text, value = (one, other) if isinstance(one, str) else (other, one)
        if is_record(value):
            return text in (value.get("id"), value.get("name"))
        return (value is None or isinstance(value, int | float)) and as_text(value) == text
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(equal, one, other))
    return bool(one == other)


def contains(budget: Budget, holder: Any, value: Any) -> bool:
    if holder is None:
        return False
    if isinstance(holder, str):
        budget.spend(len(holder) // 16)
        return value is not None and as_text(value) in holder
    if isinstance(holder, Mapping) and isinstance(value, str):
        return value in holder
    return any(equal(item, value) for item in as_list(budget, holder))


def as_list(budget: Budget, value: Any) -> list[Any]:
    """Return a list's items, or the keys of keys with values. A lone value is a list of one."""
    if value is None or value == "":
        return []
    items = list(value) if isinstance(value, list | tuple | dict) else [value]
    budget.spend(len(items))
    return items


def as_number(value: Any) -> int | float:
    """Return a number, or the one that text such as "+1" or "1.10" spells."""
    if type(value) in (int, float) and -MAX_NUMBER <= value <= MAX_NUMBER:
        return value  # type: ignore[no-any-return]
    if isinstance(value, str):
        text, value = value, parse_number(value[:40])
        if value is None:
            hint = number_hint(text, "Join text with ~, or give it a stand-in with '| int(0)'.")
            raise ExpressionError(f"expected a number, found '{text[:60]}'", hint, text)
    if not isinstance(value, int | float):
        hint = "Give an empty value a stand-in with '| default(0)'; count a list with '| length'."
        raise ExpressionError(f"expected a number, but the value is {kind_of(value)}", hint)
    if not -MAX_NUMBER <= value <= MAX_NUMBER:
        raise ExpressionError("a number is too large", "Keep numbers below 15 digits.")
    return value


def is_numeral(value: Any) -> bool:
    """Tell a number from text, where either will do. Text such as "1,5" may be a list."""
    try:
        as_number(value)
    except ExpressionError:
        return False
    return not (isinstance(value, str) and "," in value[:40])


def identity(value: Any) -> Hashable:
    """Return a key that is equal for equal values."""
    if isinstance(value, list | tuple):
        return tuple(map(identity, value))
    if isinstance(value, dict):
        return frozenset((key, identity(part)) for key, part in value.items())
    return value if isinstance(value, Hashable) else id(value)


def weight(value: Any) -> int:
    """Return the items and characters in a value, not counting those inside cards."""
    if isinstance(value, str):
        return 1 + len(value) // 16
    if isinstance(value, list | tuple):
        return 1 + sum(map(weight, value))
    return 1 + sum(map(weight, value.values())) if isinstance(value, dict) else 1
