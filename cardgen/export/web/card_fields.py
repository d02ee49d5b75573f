"""A card's fields as the plain text that a page lists and searches."""

import re
from collections.abc import Container

from cardgen.expressions.scalars import guess_number
from cardgen.layout.text import Typesetter
from cardgen.load.project import Card, Value

# These show as the card itself, not in its list of fields.
NOT_LISTED = frozenset(
    {"id", "deck", "name", "type", "count", "text", "art", "like"}
    | {"layout", "back", "size", "shape", "ignore"}
)
_MARKUP = re.compile(r"[*{\\<%]")


def listed_fields(typesetter: Typesetter, card: Card, skipped: Container[str]) -> dict[str, str]:
    return {
        name: shown
        for name, value in card.fields.items()
        if name not in skipped and (shown := shown_value(typesetter, card, value))
    }


def number_of(value: Value) -> float | None:
    """Return the number in a field, also where an untyped cell kept 1.50 or +1 as text."""
    if isinstance(value, str):
        return guess_number(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return value + 0 if abs(value) < 1e15 else None  # Adding drops the typed spelling.


def searched_numbers(card: Card, shown: dict[str, str]) -> dict[str, float]:
    """Return the numbers that a script cannot read from their text, such as $1,000 or 50%."""
    numbers = {name: number_of(card[name]) for name in shown}
    return {
        name: n for name, n in numbers.items() if n is not None and n != guess_number(shown[name])
    }


def shown_value(typesetter: Typesetter, card: Card, value: Value) -> str:
    if isinstance(value, str):
        return typesetter.plain(value, card) if _MARKUP.search(value) else value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join([shown_value(typesetter, card, item) for item in value])
    if isinstance(value, dict):
        return "; ".join(
            [f"{key}: {shown_value(typesetter, card, item)}" for key, item in value.items()]
        )
    return str(value)
