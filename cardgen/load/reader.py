"""Reads settings from nodes. A wrong value is reported, and the default replaces it."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from cardgen.diagnostics import Report, did_you_mean
from cardgen.expressions.scalars import number_hint, parse_flag, parse_number
from cardgen.frame.colors import parse_color
from cardgen.frame.model import Color
from cardgen.frame.units import parse_length
from cardgen.load.nodes import Entries, Items, Node, Scalar, described, is_null

T = TypeVar("T")


class Reader:
    """Reads the sections of `cards.yaml` alike, whichever stage owns them.

    An absent node (None) gives the default, and no diagnostic.
    """

    def __init__(self, report: Report) -> None:
        self.report = report

    def entries(
        self, node: Node | None, keys: Collection[str] | None = None, required: Iterable[str] = ()
    ) -> dict[str, Node]:
        """Return a mapping's entries. With *keys*, any other key is an error."""
        if node is None or is_null(node):
            return {}
        if not isinstance(node, Entries):
            self.wrong(node, "keys with values", "Write them as 'key: value', one a line.")
            return {}
        unknown = [] if keys is None else [key for key in node.entries if key not in keys]
        for key in required:
            if key not in node.entries and not did_you_mean(key, unknown[:50]):
                self.report.add("missing-key", node.where, f"'{key}' is missing", f"Add '{key}:'.")
        if keys is None:
            return node.entries
        for key in unknown:
            hint = did_you_mean(key, keys) or f"The keys here are: {', '.join(keys)}."
            self.report.add("unknown-key", node.keys[key], f"unknown key '{key}'", hint)
        return {key: value for key, value in node.entries.items() if key in keys}

    def items(self, node: Node | None) -> list[Node]:
        """Return a list's items. A lone value is a list of one."""
        if node is None or is_null(node):
            return []
        return node.items if isinstance(node, Items) else [node]

    def text(self, node: Node | None, default: T) -> str | T:
        if node is None:
            return default
        if not isinstance(node, Scalar):
            self.wrong(node, "text", "Put quotes around text that starts with { or [.")
            return default
        return default if node.is_null else node.text

    def choice(self, node: Node | None, choices: Collection[str], default: T) -> str | T:
        text = self.text(node, None)
        if node is None or text is None:
            return default
        if text not in choices:
            hint = did_you_mean(text, choices) or "Use one of those."
            self.wrong(node, f"one of {', '.join(choices)}", hint)
            return default
        return text

    def flag(self, node: Node | None, default: bool) -> bool:
        text = self.text(node, None)
        if node is None or text is None:
            return default
        if (flag := parse_flag(text)) is None:
            self.wrong(node, "true or false", "Write true or false.")
            return default
        return flag

    def number(
        self, node: Node | None, default: T, low: float = -1e9, high: float = 1e9
    ) -> float | T:
        text = self.text(node, None)
        if node is None or text is None:
            return default
        if (value := parse_number(text)) is None:
            self.wrong(node, "a number", number_hint(text, "Write it in digits, such as 3 or 1.5."))
            return default
        return float(value) if self._in_range(node, value, low, high) else default

    def whole(self, node: Node | None, default: T, low: int = 0, high: int = 10**9) -> int | T:
        value = self.number(node, None, low, high)
        if node is None or value is None:
            return default
        if not value.is_integer():
            self.wrong(node, "a whole number", "Leave out the fraction.")
            return default
        return int(value)

    def length(
        self, node: Node | None, default: T, low: float = 0, high: float = 5000
    ) -> float | T:
        """Return millimetres."""
        text = self.text(node, None)
        if node is None or text is None:
            return default
        value = parse_length(text)
        if value is None:
            self.wrong(node, "a length", "Write 3, 3mm, 0.125in or 9pt; a bare number is mm.")
            return default
        return value if self._in_range(node, value, low, high) else default

    def color(self, node: Node | None) -> Color | None:
        color = None if node is None else parse_color(self.text(node, ""))
        if node is not None and color is None:
            self.wrong(node, "a colour", 'Write a name, or a code in quotes: "#a33b2c".')
        return color

    def wrong(self, node: Node, expected: str, hint: str) -> None:
        message = f"expected {expected}, found {described(node)}"
        self.report.add("bad-value", node.where, message, hint)

    def _in_range(self, node: Node, value: float, low: float, high: float) -> bool:
        if not low <= value <= high:
            self.wrong(node, f"a value from {low:g} to {high:g}", "Bring it into that range.")
        return low <= value <= high
