"""A layout's elements as a tree, in which each option knows the file and the style that give it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote

from cardgen.diagnostics import Report, Where
from cardgen.layout.language.compiler import MAX_DEPTH, MAX_ELEMENTS
from cardgen.layout.language.sources import LayoutFiles, builtin_name, is_builtin
from cardgen.load.files import Files
from cardgen.load.nodes import Entries, Items, Node, Scalar, is_null, text_of
from cardgen.load.yaml.parser import read_yaml
from cardgen.workflow.edit.files.yaml_spans import Data, KeyPath
from cardgen.workflow.edit.refusal import RefusedEdit

_STYLE_DEPTH = 5


class GivenOption(NamedTuple):
    node: Node
    path: KeyPath  # It is the same in a layout and in those that it extends.

    @property
    def value(self) -> Data:
        return as_data(self.node)


@dataclass(eq=False)
class LayoutNode:
    """An element, or with the id "" the layout itself."""

    id: str
    name: str
    path: KeyPath
    where: Where
    typed: Entries
    options: dict[str, GivenOption]
    parent: "LayoutNode | None" = None
    children: "list[LayoutNode]" = field(default_factory=list)

    @property
    def type(self) -> str:
        return text_of(self.options["type"].node) if "type" in self.options else ""

    @property
    def is_item(self) -> bool:
        return self.id.endswith("*")

    @property
    def children_path(self) -> KeyPath:
        given = self.options.get("elements")
        return given.path if given else (*self.path, "elements")

    @property
    def child_names(self) -> list[str]:
        return [child.name for child in self.children if not child.is_item]

    def value(self, key: str) -> Data:
        return self.options[key].value if key in self.options else None

    def walk(self) -> "Iterator[LayoutNode]":
        yield self
        for child in self.children:
            yield from child.walk()


def child_id(parent: str, name: str | None) -> str:
    """An id is the names from the top down. The item of a loop has no name."""
    return f"{parent}/{'*' if name is None else quote(name, safe=' ')}"


def as_data(node: Node) -> Data:
    if isinstance(node, Scalar):
        return None if node.is_null else node.text
    if isinstance(node, Items):
        return list(map(as_data, node.items))
    return {key: as_data(value) for key, value in node.entries.items()}


class LayoutTree:
    def __init__(self, files: Files, file: str) -> None:
        self.file, self._files = file, files
        self._layouts = LayoutFiles(files, Report())
        self._where = Where(file, 1, 1)
        top = self._merged(file)
        self.styles = _entries(top.entries.get("styles"))
        self.nodes: dict[str, LayoutNode] = {}
        options = {key: GivenOption(node, (key,)) for key, node in top.entries.items()}
        self.root = self._add(LayoutNode("", "", (), self._where, top, options), 0)

    def node(self, id: str) -> LayoutNode:
        if id not in self.nodes:
            raise RefusedEdit("That element is no longer in the layout. Select it again.")
        return self.nodes[id]

    def chain(self) -> list[str]:
        """Return this file and those that it extends, as far as the first built-in one."""
        chain = [self.file]
        while not is_builtin(chain[-1]) and (path := self._files.locate(chain[-1])):
            top = _entries(read_yaml(self._files, path, self._where, Report()))
            if not (typed := text_of(top.get("extends"))):
                break
            where = top["extends"].where
            found = self._layouts.find(self._files.relative(typed, where), where)
            found = builtin_name(typed) if found == chain[-1] else found
            if found is None or found in chain:
                break
            chain.append(found)
        return chain

    def givers(self, path: KeyPath) -> list[str]:
        """Return the layouts that this one extends, and that have something at *path*."""
        return [file for file in self.chain()[1:] if _at(self._merged(file), path) is not None]

    def _merged(self, file: str) -> Entries:
        return self._layouts.merged(file, self._where) or Entries({}, self._where, {})

    def _add(self, node: LayoutNode, depth: int) -> LayoutNode:
        self.nodes[node.id] = node
        if depth >= MAX_DEPTH or len(self.nodes) > MAX_ELEMENTS:
            return node
        inside: list[tuple[str | None, Node, KeyPath, Where]] = []
        if (given := node.options.get("elements")) and isinstance(given.node, Entries):
            for key, typed in given.node.entries.items():
                inside.append((key, typed, (*given.path, key), given.node.keys[key]))
        if node.id and (given := node.options.get("item")):
            inside.append((None, given.node, given.path, given.node.where))
        for name, typed, path, where in inside:
            if isinstance(typed, Entries):
                styled = self._with_styles(typed, path, 0).items()
                options = {key: option for key, option in styled if not is_null(option.node)}
                id = child_id(node.id, name)
                child = LayoutNode(id, name or "item", path, where, typed, options, node)
                node.children.append(self._add(child, depth + 1))
        return node

    def _with_styles(self, typed: Entries, path: KeyPath, depth: int) -> dict[str, GivenOption]:
        options: dict[str, GivenOption] = {}
        named = typed.entries.get("style")
        for name in map(text_of, named.items[:8] if isinstance(named, Items) else [named]):
            style = self.styles.get(name)
            if isinstance(style, Entries) and depth < _STYLE_DEPTH:
                options |= self._with_styles(style, ("styles", name), depth + 1)
        return options | {key: GivenOption(n, (*path, key)) for key, n in typed.entries.items()}


def _entries(node: Node | None) -> dict[str, Node]:
    return node.entries if isinstance(node, Entries) else {}


def _at(node: Node | None, path: KeyPath) -> Node | None:
    for step in path:
        node = _entries(node).get(str(step))
    return None if is_null(node) else node
