"""Changes one value of a YAML file at a time, and proves by parsing that no other changed."""

import re
from collections.abc import Callable
from typing import Any

import yaml

from cardgen.workflow.edit.files.text_file import Splice, TextFile
from cardgen.workflow.edit.files.yaml_spans import Data, KeyPath, YamlSpan, parse_spans
from cardgen.workflow.edit.files.yaml_style import (
    entry_text,
    flow_text,
    indented,
    is_number,
    key_text,
    scalar_text,
)
from cardgen.workflow.edit.refusal import RefusedEdit

_COMMA_AFTER = re.compile(r" *,(?: *(?=[^\s#]))?")


class YamlFile:
    def __init__(self, file: TextFile) -> None:
        self.file = file
        self.anchors_changed: list[str] = []  # Their aliases have changed with them.
        try:
            self.root = parse_spans(file.text)
        except yaml.YAMLError:
            raise RefusedEdit(f"{file.name} has a YAML mistake. Mend that first.") from None

    def find(self, path: KeyPath) -> YamlSpan | None:
        """Return what is typed at *path*. No alias is followed."""
        span, rest = self._deepest(path)
        return None if rest else span

    def keys(self, path: KeyPath) -> list[str]:
        span = self.find(path)
        return [key.text for key in span.keys] if span else []

    def set(self, path: KeyPath, value: Data) -> None:
        """Set a value, making the mappings that lead to it. An alias on the way is written out."""
        span, rest = self._deepest(path)
        here = path[: len(path) - len(rest)]
        if not rest:
            self._replace(path, span, value)
        elif span.kind == "mapping":
            whole = _with_value(span.data(expands=True), rest, value)
            self.insert(here, str(rest[0]), whole[rest[0]])
        else:
            self._replace(here, span, _with_value(span.data(expands=True), rest, value))

    def insert(
        self, path: KeyPath, key: str, value: Data, before: str | None = None, typed: str = ""
    ) -> None:
        """Add a key to a mapping. *typed* is the entry as `typed_entry` gave it, if it moves."""
        span = self.find(path)
        if span is None or not span.keys:
            self.set(path, {key: value})
            if typed and (made := self.find(path)) and made.is_block:
                start, end = self._entry_lines(made, 0)
                text = indented(typed, self._column(made.keys[0].start))
                self._apply(path, lambda old: old, Splice(start, end, text))
            return
        at = None if before is None else span.index(before)
        if span.is_flow:
            splice = self._flow_insertion(span, at, f"{key_text(key)}: {flow_text(value, True)}")
        else:
            splice = self._block_insertion(span, at, typed or entry_text(key, value, not path))

        def expected(old: dict[str, Data]) -> Data:
            entries = list(old.items())
            entries.insert(len(entries) if at is None else at, (key, value))
            return dict(entries)

        self._apply(path, expected, splice)

    def insert_item(self, path: KeyPath, after: int) -> None:
        """Repeat an item of a list right after itself, as it is typed."""
        span = self._existing(path)
        item = span.values[after]
        if span.is_flow:
            splice = Splice(item.end, item.end, ", " + self.file.text[item.start : item.end])
        else:
            start, end = self._entry_lines(span, after)
            splice = Splice(end, end, "\n" + self.file.text[start:end])
        if any(inner.anchor for _, inner in item.walk()):  # An anchor must not stand twice.
            dash = "\n" + " " * self._column(self._entry_start(span, after)) + "- "
            text = (", " if span.is_flow else dash) + flow_text(item.data(), span.is_flow)
            splice = splice._replace(text=text)
        self._apply(path, lambda old: [*old[: after + 1], *old[after:]], splice)

    def remove(self, path: KeyPath, with_comments: bool = False) -> None:
        """Remove a key or an item. The comments above it stay, unless it takes them along."""
        parent = self._existing(path[:-1])
        at = parent.index(path[-1])
        if at is None:
            raise self._too_intricate(parent)
        start, text = self._entry_start(parent, at), self.file.text
        if parent.is_flow:
            splices = [self._flow_removal(parent, at)]
        elif len(parent.values) == 1:
            self._replace(path[:-1], parent, {} if parent.keys else [])
            return
        elif text[self._line_start(start) : start].strip():  # It shares its line with a dash.
            splices = [Splice(start, self._entry_start(parent, at + 1))]
        else:
            start, end = self._entry_lines(parent, at, with_comments)
            is_last_line = end == len(text) and start > 0
            splices = [Splice(start - 1, end) if is_last_line else Splice(start, end + 1)]

        def expected(old: Any) -> Any:
            del old[path[-1]]
            return old

        self._apply(path[:-1], expected, *splices)

    def rename(self, path: KeyPath, name: str) -> None:
        parent = self._existing(path[:-1])
        key = parent.keys[self.keys(path[:-1]).index(str(path[-1]))]
        splice = Splice(key.start, key.end, scalar_text(name, True, key.style))
        renamed = {key.text: name}
        self._apply(path[:-1], lambda old: {renamed.get(k, k): v for k, v in old.items()}, splice)

    def typed_entry(self, path: KeyPath, name: str | None = None) -> str:
        """Return an entry's lines without their indent, or "" if it has no lines of its own.

        With its own key, it has the comments above it. With another *name*, it is a copy.
        """
        parent = self._existing(path[:-1])
        at = parent.index(path[-1])
        if at is None or parent.is_flow:
            return ""
        key, text = parent.keys[at], self.file.text
        start, end = self._entry_lines(parent, at, name is None)
        if name is not None and any(inner.anchor for _, inner in parent.values[at].walk()):
            return ""
        typed = text[start:end] if name is None else key_text(name) + text[key.end : end]
        return re.sub(rf"(?m)^ {{0,{self._column(key.start)}}}", "", typed)

    def unfold(self, path: KeyPath) -> None:
        """Give each entry of a one-line mapping a line, as it needs before it holds others."""
        span = self.find(path)
        if not span or not span.keys or not span.is_flow or span.in_flow or span.anchor or not path:
            return
        text, key = self.file.text, self._key(path)
        if key is None or "\n" in text[key.start : span.end]:
            return
        indent = "\n" + " " * (self._column(key.start) + 2)
        pairs = zip(span.keys, span.values, strict=True)
        lines = "".join(indent + text[name.start : value.end] for name, value in pairs)
        colon, end = text.index(":", key.end) + 1, self._line_end(span.end)
        self._apply(path, lambda old: old, Splice(colon, end, text[span.end : end] + lines))

    def _replace(self, path: KeyPath, span: YamlSpan, value: Data) -> None:
        old = span.data()
        if repr(old) == repr(value):
            return
        if isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
            for at in (at for at, item in enumerate(value) if repr(item) != repr(old[at])):
                self.set((*path, at), value[at])
        elif isinstance(old, dict) and isinstance(value, dict) and old.keys() & value.keys():
            for key, item in value.items():
                self.set((*path, key), item)
            for key in (key for key in old if key not in value):
                self.remove((*path, key))
        else:
            self._apply(path, lambda _: value, *self._replacement(path, span, value))

    def _replacement(self, path: KeyPath, span: YamlSpan, value: Data) -> list[Splice]:
        text, key = self.file.text, self._key(path)
        if not path and isinstance(value, dict) and value:
            lines = "\n".join(entry_text(name, item, True) for name, item in value.items())
            gap = "\n" if self._column(span.start) else ""
            return [Splice(span.start, span.end, gap + lines + "\n" * (span.end == len(text)))]
        if key and not span.in_flow and not span.anchor:
            is_section = len(path) == 1 or span.data() == {}
            lines = entry_text("k", value, is_section).removeprefix("k:")
            if span.is_block or "\n" in lines:
                return self._below_key(key, span, lines)
        if isinstance(value, str) and span.style in ("|", ">") and _fits_block(value, span):
            header_end = self._line_end(span.start)
            first = re.compile(r"\n+( *)").match(text, header_end)
            lines = indented(value.removesuffix("\n"), len(first[1]) if first else 0)
            return [Splice(header_end + 1, span.end, lines)]
        typed = flow_text(value, span.in_flow)
        if isinstance(value, str) and (is_number(span.text) or not is_number(value)):
            typed = scalar_text(value, span.in_flow, span.style)
        gap = " " if span.start == span.end and text[span.start - 1 : span.start] != " " else ""
        return [Splice(span.start, span.end, gap + typed)]

    def _below_key(self, key: YamlSpan, span: YamlSpan, lines: str) -> list[Splice]:
        """Replace a value where the old or the new one is a block. The key's comment stays."""
        colon, key_end = self.file.text.index(":", key.end) + 1, self._line_end(key.end)
        first, newline, rest = lines.partition("\n")
        below = newline + indented(rest, self._column(key.start))
        old_end = self._line_end(span.end)
        if span.start > key_end:
            return [Splice(colon, colon, first), Splice(key_end, old_end, below)]
        return [Splice(colon, span.end, first), Splice(old_end, old_end, below)]

    def _flow_insertion(self, span: YamlSpan, at: int | None, entry: str) -> Splice:
        if at is None:
            return Splice(span.values[-1].end, span.values[-1].end, f", {entry}")
        return Splice(span.keys[at].start, span.keys[at].start, f"{entry}, ")

    def _block_insertion(self, span: YamlSpan, at: int | None, entry: str) -> Splice:
        lines = indented(entry, self._column(span.keys[0].start))
        if at is None:
            end = self._line_end(span.end)
            return Splice(end, end, "\n" + lines)
        start = self._entry_lines(span, at, with_comments=True)[0]
        return Splice(start, start, lines + "\n")

    def _flow_removal(self, parent: YamlSpan, at: int) -> Splice:
        text, start, end = self.file.text, self._entry_start(parent, at), parent.values[at].end
        if comma := _COMMA_AFTER.match(text, end):
            return Splice(start, comma.end())
        previous = parent.values[at - 1].end if at else start
        return Splice(start if "#" in text[previous:start] else previous, end)

    def _apply(self, path: KeyPath, expected: Callable[[Any], Any], *splices: Splice) -> None:
        """Splice, and refuse unless all is as before but what *expected* makes of *path*."""
        span, before = self._existing(path), (self.file.data, self.file.text)
        wanted = _with_value(self.root.data(), path, expected(span.data()))
        anchors = [self._existing(path[:depth]).anchor for depth in range(len(path) + 1)]
        self.file.splice(*splices)
        try:
            root = parse_spans(self.file.text)
        except yaml.YAMLError:
            root = None
        if root is None or repr(root.data()) != repr(wanted):
            self.file.data, self.file.text = before
            raise self._too_intricate(span)
        self.root = root
        self.anchors_changed += [name for name in anchors if name and f"*{name}" in before[1]]

    def _too_intricate(self, span: YamlSpan) -> RefusedEdit:
        return RefusedEdit(
            f"This would change other values too, because of how {self.file.name} is written at "
            f"line {span.mark[0]}: an anchor, perhaps. Make this change in a text editor."
        )

    def _deepest(self, path: KeyPath) -> tuple[YamlSpan, KeyPath]:
        span = self.root
        for depth, step in enumerate(path):
            if (at := span.index(step)) is None:
                return span, path[depth:]
            span = span.values[at]
        return span, ()

    def _existing(self, path: KeyPath) -> YamlSpan:
        span, rest = self._deepest(path)
        if rest:
            raise self._too_intricate(span)
        return span

    def _key(self, path: KeyPath) -> YamlSpan | None:
        parent = self._existing(path[:-1])
        at = parent.index(path[-1]) if path and parent.keys else None
        return None if at is None else parent.keys[at]

    def _entry_start(self, parent: YamlSpan, at: int) -> int:
        """Return where a key starts, or an item's dash."""
        if parent.keys:
            return parent.keys[at].start
        start = parent.values[at].start
        if parent.is_flow:
            return start
        after = self._line_end(parent.values[at - 1].end) if at else self._line_start(parent.start)
        dash = re.compile(r"(?m)^ *(-)(?=\s)").search(self.file.text, after, start + 1)
        return dash.start(1) if dash else start

    def _entry_lines(
        self, parent: YamlSpan, at: int, with_comments: bool = False
    ) -> tuple[int, int]:
        first = self._entry_start(parent, at)
        start, comment = self._line_start(first), " " * self._column(first) + "#"
        floor = parent.values[at - 1].end if at else 0
        while with_comments and start > floor:
            above = self._line_start(start - 1)
            if above < floor or not self.file.text.startswith(comment, above):
                break
            start = above
        return start, self._line_end(parent.values[at].end)

    def _line_start(self, index: int) -> int:
        return self.file.text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        end = self.file.text.find("\n", index)
        return len(self.file.text) if end < 0 else end

    def _column(self, index: int) -> int:
        return index - self._line_start(index)


def _fits_block(value: str, span: YamlSpan) -> bool:
    """Tell whether the text can stand under the block's own header, and read back the same."""
    body = value.removesuffix("\n")
    if value.endswith("\n") != span.text.endswith("\n") or not span.text.strip():
        return False
    is_trimmed = bool(body) and body == body.strip() and body.replace("\n", "").isprintable()
    return is_trimmed and (span.style == "|" or "\n" not in body)


def _with_value(data: Any, path: KeyPath, value: Data) -> Any:
    if not path:
        return value
    step = path[0]
    if isinstance(step, int):
        return [*data[:step], _with_value(data[step], path[1:], value), *data[step + 1 :]]
    entries = data if isinstance(data, dict) else {}
    return {**entries, step: _with_value(entries.get(step), path[1:], value)}
