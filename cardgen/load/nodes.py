"""Parsed files: every value is still the text that was typed, and knows its place."""

from typing import NamedTuple, Self, TypeAlias

from cardgen.diagnostics import Report, Where


class FormattedNumber(str):
    """The text of a formatted cell, such as $1,000, which remembers its number."""

    number: float

    def of(self, number: float) -> Self:
        self.number = number
        return self


class Scalar(NamedTuple):
    text: str
    where: Where
    plain: bool = True  # A plain scalar is neither quoted nor a block, so it can be null.

    @property
    def is_null(self) -> bool:
        return self.plain and self.text in ("", "null", "~")


class Items(NamedTuple):
    items: "list[Node]"
    where: Where


class Entries(NamedTuple):
    entries: "dict[str, Node]"
    where: Where
    keys: dict[str, Where]  # This holds the place of each key.


Node: TypeAlias = Scalar | Items | Entries


def is_null(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.is_null)


def text_of(node: Node | None) -> str:
    """Return a scalar's text without outer spaces, or "" for anything else."""
    return node.text.strip() if isinstance(node, Scalar) and not node.is_null else ""


def described(node: Node) -> str:
    """Return a value as a message names it."""
    if isinstance(node, Scalar):
        return f"'{node.text[:60]}'"
    return "a list" if isinstance(node, Items) else "keys with values"


def add_entry(mapping: Entries, key: str, where: Where, value: Node, report: Report) -> None:
    if key in mapping.entries:
        hint = f"The first stands on line {mapping.keys[key].line}. Keep one of them."
        if key == "name":
            hint += " A new card starts with '- '."
        report.add("duplicate-key", where, f"'{key}' stands twice", hint)
        return
    mapping.entries[key] = value
    mapping.keys[key] = where
