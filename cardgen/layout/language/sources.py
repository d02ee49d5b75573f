"""Finds layout files, and merges each with those it extends. Every value keeps its place."""

import posixpath
from pathlib import Path

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.layout.elements import ELEMENTS
from cardgen.layout.faults.unused_variables import NewVariable
from cardgen.layout.language.options import LAYOUT
from cardgen.load.files import Files
from cardgen.load.nodes import Entries, Node, Scalar
from cardgen.load.reader import Reader
from cardgen.load.source import LOOKS
from cardgen.load.yaml.parser import parse_yaml, read_yaml

MAX_PARENTS = 20
BUILTIN_FOLDER = Path(__file__).parents[1] / "builtin"
# The names that `layout:`, `back:` and `extends:` take for cardgen's own layouts.
BUILTINS = tuple(sorted(path.stem for path in BUILTIN_FOLDER.glob("*.yaml")))
_FOLDERS = ("layouts", "art/layouts")


def builtin_name(name: str) -> str:
    return f"<{name}>"


def is_builtin(name: str) -> bool:
    return name.startswith("<") and name[1:-1] in BUILTINS


class LayoutFiles:
    def __init__(self, files: Files, report: Report) -> None:
        self._files = files
        self._report = report
        self._reader = Reader(report)
        self._merged: dict[str, Entries | None] = {}
        self._parents: dict[str, str] = {}
        self._new_variables: list[NewVariable] = []

    def find(self, name: str, where: Where) -> str | None:
        """Return the file that *name* means. A bare name is also sought in layouts/."""
        if is_builtin(name):
            return name
        base = posixpath.basename(name)
        if is_builtin(where.file) and base in BUILTINS:  # A user's namesake is no parent of ours.
            return builtin_name(base)
        near = posixpath.dirname(where.file)
        stems = [name, posixpath.relpath(name, near)] if near and name[:1] != "/" else [name]
        stems += [f"{folder}/{base}" for folder in _FOLDERS if stems[-1] == base]
        for stem in stems:
            for suffix in ("", ".yaml", ".yml"):
                if self._files.exists(stem + suffix):
                    return stem + suffix
        if base in BUILTINS:
            return builtin_name(base)
        if "." not in base:
            layouts = [Path(n).stem for folder in _FOLDERS for n in self._files.listing(folder)]
            if hint := did_you_mean(base, [*layouts, *BUILTINS]):
                self._report.add("missing-file", where, f"no layout is named '{base}'", hint)
                return None
        self._files.find(name, where, self._report)
        return None

    def merged(self, name: str, where: Where, descendants: tuple[str, ...] = ()) -> Entries | None:
        """Return the layout that `find` gave, with all that it inherits and no `null` left."""
        if name in descendants or len(descendants) > MAX_PARENTS:
            problem = "itself" if name in descendants else f"more than {MAX_PARENTS} layouts"
            message = f"'{name if name in descendants else descendants[0]}' extends {problem}"
            self._report.add("bad-value", where, message, "Take one 'extends' away.")
            return None
        if name not in self._merged:
            self._merged[name] = self._inherit(name, where, descendants)
        return self._merged[name]

    def look(self, name: str) -> str | None:
        """Return the look that a merged layout is or extends. The default layout is none."""
        while name not in map(builtin_name, LOOKS) and name in self._parents:
            name = self._parents[name]
        return name[1:-1] if name in map(builtin_name, LOOKS[1:]) else None

    def take_new_variables(self) -> list[NewVariable]:
        """Return the variables that the layouts merged since the last call add to their parents."""
        taken, self._new_variables = self._new_variables, []
        return [variable for variable in taken if not is_builtin(variable.where.file)]

    def _inherit(self, name: str, where: Where, descendants: tuple[str, ...]) -> Entries | None:
        errors = self._report.error_count
        node = self._read(name, where)
        if node is None or (isinstance(node, Scalar) and node.is_null):
            if self._report.error_count == errors:
                message = f"the layout '{name}' is empty"
                self._report.add("missing-key", where, message, "Give it 'elements:'.")
            return None
        own = dict(self._reader.entries(node, LAYOUT))
        if not isinstance(node, Entries):
            return None
        parent: Entries | None = Entries({}, node.where, {})
        if (extends := own.pop("extends", None)) and (typed := self._reader.text(extends, "")):
            found = self.find(self._files.relative(typed, extends.where), extends.where)
            if found == name and typed in BUILTINS:  # The user's default.yaml extends cardgen's.
                found = builtin_name(typed)
            parent = self.merged(found, extends.where, (*descendants, name)) if found else None
            if found and parent:
                self._parents[name] = found
        return parent and self._merge(parent, Entries(own, node.where, node.keys), "layout")

    def _read(self, name: str, where: Where) -> Node | None:
        if is_builtin(name):
            text = (BUILTIN_FOLDER / f"{name[1:-1]}.yaml").read_text(encoding="utf-8")
            return parse_yaml(text, Where(name, 1, 1), self._report)
        path = self._files.find(name, where, self._report)
        return read_yaml(self._files, path, where, self._report) if path else None

    def _merge(self, parent: Entries, child: Entries, role: str) -> Entries:
        """Merge mappings by name. *role* is layout, elements, element or value."""
        entries = _inheritable(parent, child) if role == "element" else dict(parent.entries)
        for key, node in child.entries.items():
            if isinstance(node, Scalar) and node.is_null:
                self._remove(entries, key, node, child.keys[key], role)
            elif isinstance(node, Entries):
                old = entries.get(key)
                base = old if isinstance(old, Entries) else Entries({}, node.where, {})
                entries[key] = self._merge(base, node, _role_of(key, role))
                if key == "vars" and role in ("layout", "element") and parent.entries:
                    self._new_variables += [
                        NewVariable(name, node.keys[name], tuple(base.entries))
                        for name in node.entries
                        if name not in base.entries
                    ]
            else:
                entries[key] = node
        if role == "elements":
            entries = self._ordered(entries, child)
        return Entries(entries, child.where, {**parent.keys, **child.keys})

    def _remove(
        self, entries: dict[str, Node], key: str, node: Scalar, where: Where, role: str
    ) -> None:
        if not node.text:
            # The YAML reader has spoken already if a # made the value a comment.
            if not any((d.file, d.line) == (where.file, where.line) for d in self._report.entries):
                hint = "Give it a value, or write null to remove an inherited one."
                self._report.add("bad-value", where, f"'{key}' has no value", hint)
        elif key in entries:
            del entries[key]
        elif role == "elements":
            hint = did_you_mean(key, entries) or "Take the line away."
            self._report.add("broken-reference", where, f"no element '{key}' to remove", hint)
        else:
            entries[key] = node  # The null may still remove a style's option.

    def _ordered(self, entries: dict[str, Node], child: Entries) -> dict[str, Node]:
        order = list(entries)
        followers: dict[str, str] = {}  # Several elements after the same one keep their order.
        for name, node in child.entries.items():
            for side in ("after", "before"):
                anchor = node.entries.get(side) if isinstance(node, Entries) else None
                if anchor is None or not (other := self._reader.text(anchor, "")):
                    continue
                if other not in entries or other == name:
                    others = [key for key in entries if key != name]
                    hint = did_you_mean(other, others) or "Name an element of the same parent."
                    message = f"no element '{other}' stands beside '{name}'"
                    self._report.add("broken-reference", anchor.where, message, hint)
                    continue
                order.remove(name)
                if side == "after":
                    last = followers.get(other, other)
                    order.insert(order.index(other if last == name else last) + 1, name)
                    followers[other] = name
                else:
                    order.insert(order.index(other), name)
        return {name: entries[name] for name in order}


def _role_of(key: str, role: str) -> str:
    if role == "elements" or (role == "element" and key == "item"):
        return "element"
    return "elements" if key == "elements" and role in ("layout", "element") else "value"


def _inheritable(parent: Entries, child: Entries) -> dict[str, Node]:
    """An element that changes its type keeps only the options that the new type has."""
    kind = child.entries.get("type")
    if not isinstance(kind, Scalar) or kind.text not in ELEMENTS:
        return dict(parent.entries)
    return {key: node for key, node in parent.entries.items() if key in ELEMENTS[kind.text].options}
