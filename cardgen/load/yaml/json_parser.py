"""Parses JSON into nodes. The standard parser keeps no places, and would turn 1.10 into 1.1."""

import json
import re

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.load.limits import MAX_DEPTH, refuse_too_many_values
from cardgen.load.nodes import Entries, Items, Node, Scalar, add_entry

# Comments and trailing commas are not JSON, but editors allow them and their meaning is plain.
_SPACE = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/)*+", re.DOTALL)
_WORD = re.compile(r"-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|NaN")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class _BadJsonError(Exception):
    pass


def json_tree(text: str, where: Where, report: Report, budget: Budget) -> Node | None:
    refuse_too_many_values(text, where, budget)
    parser = _Parser(text, where.file, report, budget)
    try:
        return parser.document()
    except _BadJsonError as error:
        report.add("syntax", parser.where(), *error.args)
        return None


class _Parser:
    def __init__(self, text: str, file: str, report: Report, budget: Budget) -> None:
        self.text = text
        self.file = file
        self.report = report
        self.budget = budget
        self.decoder = json.JSONDecoder(strict=False)
        self.at = self.counted = self.line_start = 0
        self.line = 1

    def where(self) -> Where:
        if breaks := self.text.count("\n", self.counted, self.at):
            self.line += breaks
            self.line_start = self.text.rfind("\n", self.counted, self.at) + 1
        self.counted = self.at
        return Where(self.file, self.line, self.at - self.line_start + 1)

    def peek(self) -> str:
        if space := _SPACE.match(self.text, self.at):
            self.at = space.end()
        return self.text[self.at : self.at + 1]

    def document(self) -> Node:
        if not self.peek():
            return Scalar("", self.where())
        values = [self.value(0)]
        # JSON Lines has one card a line.
        while self.peek() == "{" and isinstance(values[0], Entries):
            values.append(self.value(0))
        if self.peek():
            raise _BadJsonError("the JSON has ended before this", "Look for a surplus bracket.")
        return values[0] if len(values) == 1 else Items(values, values[0].where)

    def value(self, depth: int) -> Node:
        char, where = self.peek(), self.where()
        self.budget.spend(1, where)
        if char == '"':
            return Scalar(self.string(), where, False)
        if char in ("[", "{"):
            if depth >= MAX_DEPTH:
                raise LimitError(where, f"values are nested more than {MAX_DEPTH} deep")
            self.at += 1
            return self.items(where, depth + 1) if char == "[" else self.entries(where, depth + 1)
        word = _WORD.match(self.text, self.at)
        if word is None:
            raise self.expected("a value", 'Put text in double quotes: "like this".')
        self.at = word.end()
        return Scalar("null" if word[0] == "NaN" else word[0], where)

    def string(self) -> str:
        try:
            text, self.at = self.decoder.raw_decode(self.text, self.at)
        except json.JSONDecodeError as error:
            is_escape, self.at = error.pos > self.at, error.pos
            if is_escape:  # For a string that never ends, the error marks its start.
                hint = "Write \\\\ for a backslash, or / in a path."
                raise _BadJsonError("this backslash starts no known escape", hint) from None
            raise _BadJsonError("this quote is never closed", "Add the closing quote.") from None
        return str(text) if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)

    def items(self, where: Where, depth: int) -> Items:
        items = []
        while self.peek() != "]":
            items.append(self.value(depth))
            self.comma("]")
        self.at += 1
        return Items(items, where)

    def entries(self, where: Where, depth: int) -> Entries:
        mapping = Entries({}, where, {})
        while (char := self.peek()) != "}":
            if char != '"':
                raise self.expected("a key", 'Put each key in double quotes: "name".')
            at, key = self.where(), self.string()
            if self.peek() != ":":
                raise self.expected("a colon", 'Write "key": value.')
            self.at += 1
            add_entry(mapping, key, at, self.value(depth), self.report)
            self.comma("}")
        self.at += 1
        return mapping

    def comma(self, closing: str) -> None:
        char = self.peek()
        if char == ",":
            self.at += 1
        elif char != closing:
            hint = 'Look for a missing comma before this, or a quote that needs \\".'
            raise self.expected(f"a comma or {closing}", hint)

    def expected(self, what: str, hint: str) -> _BadJsonError:
        if self.at >= len(self.text):
            return _BadJsonError("the file ends too soon", "Close every bracket, or save it again.")
        return _BadJsonError(f"expected {what} here", hint)
