"""Parses YAML into a tree that knows where each value starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

import yaml


class YamlAlias(NamedTuple):
    name: str


# Every scalar is text, as it is to the loader. None is YAML's null.
Data: TypeAlias = "str | YamlAlias | list[Data] | dict[str, Data] | None"
KeyPath: TypeAlias = tuple[str | int, ...]

_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\]}]*\s*)*")


@dataclass(eq=False)
class YamlSpan:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int  # An anchor or a tag stands before this.
    end: int  # No comment or blank line after the value is included.
    mark: tuple[int, int]  # These are the line and the column of its Where.
    text: str = ""
    style: str = ""  # It is a scalar's quote, or the | or > of a block.
    is_flow: bool = False
    in_flow: bool = False
    anchor: str | None = None
    keys: "list[YamlSpan]" = field(default_factory=list)
    values: "list[YamlSpan]" = field(default_factory=list)  # An alias has the one that it names.

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "mapping") and not self.is_flow

    def index(self, step: str | int) -> int | None:
        if self.kind == "list":
            return step if isinstance(step, int) and step < len(self.values) else None
        return next((at for at, key in enumerate(self.keys) if key.text == step), None)

    def data(self, expands: bool = False) -> Data:
        """Return the value as it is typed, or with its aliases and merge keys expanded."""
        if self.kind == "alias":
            return self.values[0].data(True) if expands else YamlAlias(self.text)
        if self.kind == "scalar":
            return None if not self.style and self.text in ("", "null", "~") else self.text
        values = [value.data(expands) for value in self.values]
        if self.kind == "list":
            return values
        entries = {key.text: value for key, value in zip(self.keys, values, strict=True)}
        merged = entries.pop("<<", None) if expands else None
        for parent in merged if isinstance(merged, list) else [merged]:
            if isinstance(parent, dict):
                entries |= {key: value for key, value in parent.items() if key not in entries}
        return entries

    def walk(self, path: KeyPath = ()) -> "Iterator[tuple[KeyPath, YamlSpan]]":
        yield path, self
        for at, value in enumerate(self.values if self.kind != "alias" else ()):
            yield from value.walk((*path, self.keys[at].text if self.keys else at))


def parse_spans(text: str) -> YamlSpan:
    """Return the first document that holds something. Bad YAML raises yaml.YAMLError."""
    next_event: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text).get_event
    anchors: dict[str, YamlSpan] = {}

    def read(event: Any, in_flow: bool) -> YamlSpan:
        first, end = event.start_mark, event.end_mark.index
        span = YamlSpan("scalar", first.index, end, (first.line + 1, first.column + 1))
        span.in_flow = in_flow
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise yaml.YAMLError(f"*{event.anchor} has no anchor")
            span.kind, span.text, span.values = "alias", str(event.anchor), [anchors[event.anchor]]
            return span
        if (event.anchor or event.tag) and (found := _ANCHOR_AND_TAG.match(text, first.index)):
            span.start = min(found.end(), end)
        if isinstance(event, yaml.ScalarEvent):
            span.text, span.style = event.value, event.style or ""
            span.end = span.start + len(text[span.start : end].rstrip("\n "))
        else:
            read_children(span, event)
        if event.anchor:
            span.anchor, anchors[event.anchor] = event.anchor, span
        return span

    def read_children(span: YamlSpan, event: Any) -> None:
        span.kind = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
        span.is_flow = bool(event.flow_style)
        while not isinstance(inner := next_event(), yaml.CollectionEndEvent):
            if span.kind == "mapping":
                span.keys.append(read(inner, span.is_flow))
                inner = next_event()
            span.values.append(read(inner, span.is_flow))
        closing: Any = inner.end_mark
        span.end = closing.index if span.is_flow else span.values[-1].end

    root = None
    next_event()
    while isinstance(next_event(), yaml.DocumentStartEvent):
        found = read(next_event(), False)
        next_event()
        if root is None and (found.kind != "scalar" or found.text):
            root = found
    return root or YamlSpan("scalar", len(text), len(text), (1, 1))
