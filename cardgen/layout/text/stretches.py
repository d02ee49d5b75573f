"""Styles for stretches of text: the keys that describe one, and the `text_rules:` section."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.layout.text.model import CELL_BREAK, PLAIN, WEIGHTS, Mark, Span
from cardgen.layout.text.tags import parse_size
from cardgen.load.nodes import Node
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about, as_written, only_keys

STYLE_KEYS = ("weight", "italic", "underline", "color", "size", "font", "case")
RULE_KEYS = ("between", "before", *STYLE_KEYS)
SECTION = Section(
    "text_rules",
    about(
        "Styles for whatever stands between two signs, or before one.",
        {"anyOf": [{"type": "array", "items": only_keys(RULE_KEYS)}, only_keys(RULE_KEYS)]},
    ),
    as_written,
)

_CASES: dict[str, Literal["upper", "small-caps"]] = {"upper": "upper", "small-caps": "small-caps"}
_ICON = "\ufffc"
_SENTENCE_END = re.compile(r"[.!?(]")


def read_style(reader: Reader, keys: dict[str, Node], fonts: dict[str, Where]) -> Mark:
    """Read the STYLE_KEYS among *keys*. *fonts* learns where each font is named."""
    weight: int | None = None
    if reader.text(keys.get("weight"), "").isdigit():
        weight = reader.whole(keys["weight"], None, 1, 1000)
    else:
        weight = WEIGHTS.get(reader.choice(keys.get("weight"), WEIGHTS, ""))
    typed = reader.text(keys.get("size"), "")
    size = parse_size(typed.strip().lower()) if typed else PLAIN
    if size is None:
        reader.wrong(keys["size"], "a type size", "Write 90% or 8pt.")
    mark = (size or PLAIN)._replace(
        italic=reader.flag(keys.get("italic"), False),
        underline=reader.flag(keys.get("underline"), False),
        weight=weight,
        color=reader.color(keys.get("color")),
        font=reader.text(keys.get("font"), None),
        case=_CASES.get(reader.choice(keys.get("case"), _CASES, "")),
    )
    if mark.font:
        fonts.setdefault(mark.font, keys["font"].where)
    return mark


class _Rule(NamedTuple):
    opening: str  # It is empty for a stretch from the start of the line.
    closing: str
    mark: Mark

    def stretches(self, text: str) -> Iterator[tuple[int, int]]:
        if not self.opening:
            end = text.find(self.closing)
            # A colon in a later sentence, or in 1:30, ends no label.
            is_figure = end > 0 and text[end - 1].isdigit() and text[end + 1 : end + 2].isdigit()
            if end > 0 and not is_figure and not _SENTENCE_END.search(text, 0, end):
                yield 0, end + len(self.closing)
            return
        starts: list[int] = []
        found: list[tuple[int, int]] = []
        for sign in re.finditer(f"{re.escape(self.opening)}|{re.escape(self.closing)}", text):
            if sign[0] == self.closing and starts:
                start = starts.pop()
                while found and found[-1][0] > start:  # These lie inside the new one.
                    found.pop()
                found.append((start, sign.end()))
            elif sign[0] == self.opening:
                starts.append(sign.start())
        yield from found


class TextRules:
    def __init__(self, node: Node | None, fonts: dict[str, Where], report: Report) -> None:
        self._reader = Reader(report)
        self._rules = [
            rule for item in self._reader.items(node) if (rule := self._read(item, fonts))
        ]

    def styled(self, spans: tuple[Span, ...]) -> tuple[Span, ...]:
        for rule in self._rules:
            text = "".join([_ICON * len(span.text) if span.icon else span.text for span in spans])
            if rule.closing in text and (edges := [at for s in rule.stretches(text) for at in s]):
                spans = tuple(_marked(spans, edges, rule.mark))
        return spans

    def _read(self, node: Node, fonts: dict[str, Where]) -> _Rule | None:
        reader, errors = self._reader, self._reader.report.error_count
        keys = reader.entries(node, RULE_KEYS)
        mark = read_style(reader, keys, fonts)
        # What a rule calls italic is italic in an italic text too.
        mark = mark._replace(italic=False, slanted=mark.italic)
        if ("between" in keys) == ("before" in keys):
            if reader.report.error_count == errors:
                message, hint = "a rule needs 'between' or 'before'", 'Write between: "()", say.'
                reader.report.add("missing-key", node.where, message, hint)
            return None
        if "before" in keys:
            signs = ["", reader.text(keys["before"], "")]
        else:
            signs = [reader.text(item, "") for item in reader.items(keys["between"])]
            signs = [*signs[0].replace(" ", "")] if len(signs) == 1 else signs
        if len(signs) == 2 and signs[1] and (signs[0] or "before" in keys):
            return _Rule(signs[0], signs[1], mark)
        given = keys.get("between") or keys["before"]
        hint = 'Put them in quotes: between: "[]", between: ["<<", ">>"] or before: ":".'
        reader.wrong(given, "two signs" if "between" in keys else "a sign", hint)
        return None


def _marked(spans: tuple[Span, ...], edges: list[int], mark: Mark) -> Iterator[Span]:
    """Mark the stretches that start and end at *edges*, which rise."""
    start = passed = 0
    for span in spans:
        at, end = start, start + len(span.text)
        while at < end:
            while passed < len(edges) and edges[passed] <= at:
                passed += 1
            is_whole = passed == len(edges) or span.text == CELL_BREAK.text
            stop = end if is_whole else min(edges[passed], end)
            own = span.mark.within(mark) if passed % 2 else span.mark
            yield Span(span.text[at - start : stop - start], own, span.icon)
            at = stop
        start = end
