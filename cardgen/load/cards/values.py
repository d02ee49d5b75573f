"""Converts the text that was typed to the type of its field."""

import re
from collections.abc import Callable
from typing import Self

from cardgen.diagnostics import Report
from cardgen.diagnostics.budget import Budget
from cardgen.expressions.scalars import guess_number, number_hint, parse_flag, parse_number
from cardgen.expressions.values import MAX_NUMBER
from cardgen.load.cards.fields import ANY, Field
from cardgen.load.files import is_address
from cardgen.load.names import SpellChecker
from cardgen.load.nodes import Entries, FormattedNumber, Items, Node, Scalar, described
from cardgen.load.project import Card, Project, Value
from cardgen.load.spreadsheets.columns import FILE_NAME

_ROUND_TRIP_NUMBER = re.compile(r"0|-?[1-9]\d{0,14}|(-?(?:0|[1-9]\d{0,8})\.\d{0,5}[1-9])", re.ASCII)
_ZERO_FRACTION = re.compile(r"\d(\.0*|,0|,00)$")


class _AsTyped:
    """A number that prints as it was typed, such as +1, 007 or 1.10."""

    typed: str

    def spelled(self, typed: str) -> Self:
        self.typed = typed
        return self

    def __str__(self) -> str:
        return self.typed

    def __repr__(self) -> str:  # The cache tells cards apart by this.
        return f"<{self.typed}>"


class TypedInt(_AsTyped, int):
    pass


class TypedFloat(_AsTyped, float):
    pass


def cell_number(node: Scalar) -> int | float | None:
    """Read a cell's number. One shown as $1,000 or 50% is the number that the sheet holds."""
    number = parse_number(node.text)
    if isinstance(node.text, FormattedNumber) and guess_number(node.text) is None:
        number = parse_number(repr(node.text.number))
    return number if number is not None and abs(number) <= MAX_NUMBER else None


def printed(text: str) -> str:
    """Return text without outer spaces, and with a line break for a typed \\n."""
    text = text.strip()
    return text.replace("\\n", "\n") if "\\n" in text and not FILE_NAME.search(text) else text


def untyped(node: Node) -> Value:
    if isinstance(node, Items):
        return [untyped(item) for item in node.items]
    if isinstance(node, Entries):
        return {key: untyped(value) for key, value in node.entries.items()}
    if node.plain and node.text in ("", "null", "~", "true", "false"):
        return {"true": True, "false": False}.get(node.text)
    text = printed(node.text)
    if match := _ROUND_TRIP_NUMBER.fullmatch(text):
        return (float(text) if str(float(text)) == text else text) if match[1] else int(text)
    return text


def weight(node: Node) -> int:
    """Return about how many values a node holds. Long text counts as several."""
    if isinstance(node, Scalar):
        return 1 + len(node.text) // 64
    return 1 + sum(map(weight, node.items if isinstance(node, Items) else node.entries.values()))


class Converter:
    """Converts one field of one card at a time. A wrong value is reported, and becomes None."""

    def __init__(
        self,
        project: Project,
        report: Report,
        budget: Budget,
        follow: Callable[[Scalar, Scalar, Card], Card | None],
    ) -> None:
        self.files = project.files
        self.report = report
        self.budget = budget
        self._added = {
            name: kind.reader(project, report) for name, kind in project.field_types.items()
        }
        self.follow = follow
        self.spelling = SpellChecker()
        self._choices: dict[Field, dict[str, str]] = {}

    def convert(self, node: Node, spec: Field, name: str, card: Card) -> Value:
        kind = spec.kind
        if kind == "any":
            return untyped(node)
        if spec.many:
            return self._many(node, spec, name, card)
        if not isinstance(node, Scalar):
            hint = "Give one value. Put quotes around text that starts with [ or {."
            return self._wrong(node, name, "one value", hint, card)
        if node.is_null:
            return None
        if kind == "text":
            return printed(node.text)
        text = node.text.strip()
        if not text:
            return None
        if kind == "art":
            return text if is_address(text) else self.files.relative(text, node.where)
        if kind == "ref" and spec.to:
            return self.follow(node, spec.to, card)
        if kind == "choice":
            return self._choice(node, spec, name, card)
        if kind == "flag":
            flag = parse_flag(text)
            if flag is None:
                return self._wrong(node, name, "true or false", "Write true or false.", card)
            return flag
        return self._number(node, spec, name, card)

    def _number(self, node: Scalar, spec: Field, name: str, card: Card) -> Value:
        text = node.text.strip()
        value = cell_number(node)
        if value is None or (spec.kind == "whole" and not isinstance(value, int)):
            expected = "a whole number" if spec.kind == "whole" else "a number"
            hint = number_hint(text, "Write it in digits, or make the field's type text.")
            return self._wrong(node, name, expected, hint, card)
        if not _within(value, spec):
            self._wrong(node, name, _range(spec), "Change the value, or the field's limits.", card)
        if text == str(value) or (spec.kind == "whole" and _ZERO_FRACTION.search(text)):
            return value
        return (TypedInt(value) if isinstance(value, int) else TypedFloat(value)).spelled(text)

    def _choice(self, node: Scalar, spec: Field, name: str, card: Card) -> Value:
        if spec not in self._choices:
            folded = {choice.casefold(): choice for choice in spec.choices}
            self._choices[spec] = folded | {choice: choice for choice in spec.choices}
        text, choices = node.text.strip(), self._choices[spec]
        choice = choices.get(text) or choices.get(text.casefold())
        if choice is None:
            hint = self.spelling.hint(
                text, spec.choices, "Use one of those, or add it to the type."
            )
            return self._wrong(node, name, f"one of {', '.join(spec.choices[:20])}", hint, card)
        return untyped(Scalar(choice, node.where, False))

    def _many(self, node: Node, spec: Field, name: str, card: Card) -> Value:
        if isinstance(node, Entries):
            self._wrong(node, name, "a list", "Write it as [a, b].", card)
            return []
        items = node.items if isinstance(node, Items) else _split(node, spec.kind != "list")
        self.budget.spend(len(items), node.where)
        if not _within(len(items), spec):
            message = f"{name} has {len(items)} items, but must have {_range(spec)}"
            hint = "Change the list, or the field's limits."
            self.report.add("bad-value", node.where, message, hint, card.uid)
        if spec.kind in self._added:
            return self._added[spec.kind](items, name, card)
        values = (self.convert(item, spec.item or ANY, name, card) for item in items)
        return [value for value in values if value is not None]

    def _wrong(self, node: Node, name: str, expected: str, hint: str, card: Card) -> Value:
        message = f"{name} must be {expected}, not {described(node)}"
        self.report.add("bad-value", node.where, message, hint, card.uid)
        return None


def _split(node: Scalar, at_spaces: bool) -> list[Node]:
    """Split a cell at semicolons or line breaks if it has any, and else at commas."""
    if node.is_null:
        return []
    text = node.text.strip()
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    pattern = r"[\s,;]" if at_spaces else "[;\n]" if ";" in text or "\n" in text else ","
    parts = (part.strip() for part in re.split(pattern, text))
    return [Scalar(part, node.where, False) for part in parts if part]


def _within(value: float, spec: Field) -> bool:
    return (spec.low is None or value >= spec.low) and (spec.high is None or value <= spec.high)


def _range(spec: Field) -> str:
    if spec.low is not None and spec.high is not None:
        return f"from {spec.low:g} to {spec.high:g}"
    return f"at most {spec.high:g}" if spec.low is None else f"at least {spec.low:g}"
