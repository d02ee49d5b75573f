"""Parses YAML into nodes. Scalars stay as typed, and text that YAML would cut is reported."""

import re
from pathlib import Path
from typing import Any

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.load.encoding import position, read_text
from cardgen.load.files import Files
from cardgen.load.limits import MAX_DEPTH, BoundedReport, refuse_too_many_values, value_budget
from cardgen.load.nodes import Entries, Items, Node, Scalar, add_entry
from cardgen.load.yaml.errors import explain, is_too_deep, quoted, report_comment

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_LINE_START = re.compile(r"^[ \xa0]*+(?:-[ \xa0]+)?(?:[\w-]++:[ \xa0]+)?", re.MULTILINE)
_COMMENT = re.compile(r"[ \t]+#|\n +#(?=\d)")
_COLON = re.compile(r"\s*:")
_PROSE_KEYS = ("name", "text", "flavor", "title", "description")


def read_yaml(files: Files, path: Path, where: Where, report: Report) -> Node | None:
    """Return the file's content, or None once a fault is reported. *where* names the file."""
    text = read_text(files, path, where, report)
    return None if text is None else parse_yaml(text, Where(files.name(path), 1, 1), report)


def parse_yaml(text: str, where: Where, report: Report) -> Node | None:
    """Parse YAML whose first line is `where.line` of its file. Empty text gives a null scalar."""
    try:
        return yaml_tree(text, where, report, value_budget())
    except LimitError as error:
        report.add("limit", error.where, error.message, error.hint)
        return None


def yaml_tree(text: str, where: Where, report: Report, budget: Budget) -> Node | None:
    """Parse, mending lines that only lack quotes, so that one run shows every fault."""
    import yaml

    first = where.line or 1
    refuse_too_many_values(text, where, budget)
    if control := _CONTROL.search(text):
        at = position(text, control.start(), where)
        message = f"YAML does not allow the invisible character U+{ord(control[0]):04X}"
        report.add("syntax", at, message, "Delete it, or type the line again.")
        return None
    if "\xa0" in text:  # YAML would read a pasted no-break space as part of the key.
        text = _LINE_START.sub(lambda match: match[0].replace("\xa0", " "), text)
    left = budget.left
    mended: set[Where] = set()
    for _ in range(max(1, min(50, 4_000_000 // (len(text) + 1)))):
        budget.left = left
        parser = _Parser(text, where.file, first, budget)
        try:
            node = parser.document()
        except yaml.YAMLError as error:
            lines = text.split("\n")
            fault = explain(error, lines, parser.in_brackets)
            at = Where(where.file, first + fault.line, fault.column + 1)
            if is_too_deep(error, lines):
                raise LimitError(at, f"values are nested more than {MAX_DEPTH} deep") from None
            # Our own quote did not help. Quoting again would double its backslashes each round.
            if at in mended:
                break
            mended |= {at, at._replace(column=fault.column + 2)}
            report.add("syntax", at, fault.message, fault.hint)
            if fault.mended is None:
                break
            lines[fault.line] = fault.mended
            text = "\n".join(lines)
        else:
            parser.report.copy_to(report)
            return node
    return None


class _Parser:
    """Builds nodes from the events of PyYAML's C parser, which is 40 times its loader's speed."""

    def __init__(self, text: str, file: str, first_line: int, budget: Budget) -> None:
        import yaml

        self.yaml: Any = yaml
        self.next_event: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text).get_event
        self.text = text
        self.file = file
        self.first_line = first_line
        self.budget = budget
        self.report = BoundedReport()
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # Each has its size and its depth.
        self.unused: dict[str, Where] = {}
        self.deepest = 0
        self.in_brackets = False

    def document(self) -> Node:
        found: Node | None = None
        self.next_event()
        while isinstance(self.next_event(), self.yaml.DocumentStartEvent):
            node = self.node(self.next_event(), 0)
            self.next_event()
            if isinstance(node, Scalar) and node.is_null:
                continue
            if found is not None:
                hint = "Remove the '---' line above this, or move the rest to a file of its own."
                self.report.add("syntax", node.where, "a second YAML document starts here", hint)
                break
            found = node
        for name, where in self.unused.items():
            message = f"YAML drops '&{name}' from this text, taking it for an anchor"
            self.report.add("cut-text", where, message, "Put the text in quotes.")
        return found or Scalar("", Where(self.file, self.first_line, 1))

    def node(self, event: Any, depth: int, key: str = "") -> Node:
        mark = event.start_mark
        where = Where(self.file, mark.line + self.first_line, mark.column + 1)
        kind = type(event)
        if kind is self.yaml.AliasEvent:
            return self.alias(event, where, depth)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            message = f"YAML drops '{event.tag}' from this text, taking it for a tag"
            self.report.add("cut-text", where, message, "Put the text in quotes.")
        if event.anchor:
            return self.anchored(event, depth, key)
        if kind is self.yaml.ScalarEvent:
            value = event.value
            self.budget.spend(1 + len(value) // 64, where)
            if not event.style and (comment := _COMMENT.match(self.text, event.end_mark.index)):
                prose = key.lower() in _PROSE_KEYS
                report_comment(self.report, value, comment, where, prose)
            elif event.style == '"' and _CONTROL.search(value):
                hint = "Inside double quotes, write \\\\ for a backslash, or / in a path."
                self.report.add("syntax", where, "a backslash here makes an invisible sign", hint)
            return Scalar(value, where, not event.style)
        self.nest(depth + 1, where)
        self.budget.spend(1, where)
        outer, self.in_brackets = self.in_brackets, bool(event.flow_style)
        read = self.mapping if kind is self.yaml.MappingStartEvent else self.sequence
        node = read(event, where, depth + 1)
        self.in_brackets = outer
        return node

    def sequence(self, start: Any, where: Where, depth: int) -> Node:
        items = []
        while type(item := self.next_event()) is not self.yaml.SequenceEndEvent:
            items.append(self.node(item, depth))
        return Items(items, where)

    def nest(self, depth: int, where: Where) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise LimitError(where, f"values are nested more than {MAX_DEPTH} deep")

    def anchored(self, event: Any, depth: int, key: str) -> Node:
        name, event.anchor = event.anchor, None
        left, deepest, self.deepest = self.budget.left, self.deepest, depth
        node = self.node(event, depth, key)
        self.anchors[name] = (node, left - self.budget.left, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        if isinstance(node, Scalar) and node.plain and key.lower() in _PROSE_KEYS:
            self.unused[name] = node.where
        return node

    def alias(self, event: Any, where: Where, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = f"'*{event.anchor}' is read as an alias, but no anchor above has that name"
            self.report.add("syntax", where, message, "Put text that starts with * in quotes.")
            return Scalar(f"*{event.anchor}", where, False)
        node, values, height = self.anchors[event.anchor]
        self.unused.pop(event.anchor, None)
        self.budget.spend(values, where)
        self.nest(depth + height, where)
        return node

    def mapping(self, start: Any, where: Where, depth: int) -> Node:
        mapping = Entries({}, where, {})
        merged: list[Node] = []
        braces = False
        while type(event := self.next_event()) is not self.yaml.MappingEndEvent:
            key = self.key(event, depth, bool(start.flow_style))
            name = key.text if key else ""
            value = self.node(self.next_event(), depth, name)
            if key is None:
                braces = True
            elif start.flow_style and not _COLON.match(self.text, event.end_mark.index):
                braces = braces or not mapping.entries
                if not braces:
                    self.comma(key)
            elif name == "<<" and key.plain:
                merged += value.items if isinstance(value, Items) else [value]
            else:
                add_entry(mapping, name, key.where, value, self.report)
        if braces:
            return self.braces(start.start_mark.index, event.end_mark.index, where)
        self.merge(mapping, merged)
        return mapping

    def key(self, event: Any, depth: int, flow: bool) -> Scalar | None:
        if type(event) is self.yaml.ScalarEvent and not event.anchor:
            mark = event.start_mark
            where = Where(self.file, mark.line + self.first_line, mark.column + 1)
            self.budget.left -= len(event.value) // 64
            return Scalar(event.value, where, not event.style)
        # In `{{ x }}` the key is itself in braces, which is one fault and not two.
        report, self.report = self.report, BoundedReport()
        node = self.node(event, depth)
        self.report = report
        if isinstance(node, Scalar):
            return node
        if flow:
            return None
        hint = "Put text that starts with { or [ in quotes."
        self.report.add("syntax", node.where, "a key must be plain text", hint)
        return Scalar("?", node.where)

    def comma(self, key: Scalar) -> None:
        if re.fullmatch(r"[a-z_]\w*:\S.*", key.text):
            hint = f"Write {key.text[:60].replace(':', ': ', 1)}"
            self.report.add("syntax", key.where, "this key needs a space after its colon", hint)
            return
        message = f"a comma ends the value before '{key.text[:60]}'"
        hint = "Inside { }, put text that holds a comma in quotes. A key needs ': ' after it."
        self.report.add("cut-text", key.where, message, hint)

    def braces(self, start: int, end: int, where: Where) -> Scalar:
        typed = self.text[start:end].strip()
        if len(typed) > 80 or re.match(r"\{\s*\w+:\S", typed):
            hint = "Put a space after each key's colon; or, if this is text, put it in quotes."
        else:
            hint = f"Put it in quotes: {quoted(typed)}"
        self.report.add("syntax", where, "YAML reads text that starts with { as keys", hint)
        return Scalar(typed, where, False)

    def merge(self, mapping: Entries, parents: list[Node]) -> None:
        for parent in parents:
            if not isinstance(parent, Entries):
                hint = "Write '<<: *name', where &name marks keys with values."
                self.report.add("syntax", parent.where, "'<<' can only merge keys", hint)
                continue
            for name, value in parent.entries.items():
                mapping.entries.setdefault(name, value)
                mapping.keys.setdefault(name, parent.keys[name])
