"""Guesses each column's type from its cells."""

from collections.abc import Iterable

from cardgen.expressions.scalars import guess_number
from cardgen.load.project import Project, Value
from cardgen.load.spreadsheets.columns import FIELDS

_MAX_CHOICES = 8
_LONGEST_CHOICE = 24
_USES_A_CHOICE = 3  # A column is a choice only if each word is used this often on average.

# This is a type's name, or the words of a choice.
FieldKind = str | list[str]


def guess_kinds(project: Project) -> dict[str, FieldKind]:
    """Return a kind for every field that cardgen gives no meaning of its own."""
    columns: dict[str, list[Value]] = {}
    repeats: set[str] = set()  # These are the count and the type again, under their own headings.
    for card in project.cards:
        checked = [card.places[name] for name in ("count", "type") if name in card.places]
        repeats.update(name for name, where in card.places.items() if where in checked)
        for name, value in card.fields.items():
            if name not in (*FIELDS, "deck"):
                columns.setdefault(name, []).append(value)
    return {name: "any" if name in repeats else _kind(values) for name, values in columns.items()}


def _kind(column: Iterable[Value]) -> FieldKind:
    values = [value for value in column if value is not None and value != ""]
    if not values or any(isinstance(value, list | dict) for value in values):
        return "any"
    if any(isinstance(value, bool) for value in values):
        return "flag" if all(isinstance(value, bool) for value in values) else "any"
    texts = list(dict.fromkeys(map(str, values)))
    if all(guess_number(text) is not None for text in texts):
        return "whole" if all(text.lstrip("+-−").isdigit() for text in texts) else "number"
    if not all(isinstance(value, str) for value in values):
        return "any"  # In a column of 1, 2 and X, the numbers stay numbers.
    is_short = all(len(text) <= _LONGEST_CHOICE and text.isprintable() for text in texts)
    if is_short and 2 <= len(texts) <= min(_MAX_CHOICES, len(values) // _USES_A_CHOICE):
        return texts
    return "text"
