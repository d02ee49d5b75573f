"""Sets an element's options: in the open layout, or where each value comes from."""

import posixpath

from cardgen.layout.elements import ELEMENTS
from cardgen.layout.language.sources import BUILTIN_FOLDER, is_builtin
from cardgen.workflow.edit.files.history import FileChange
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.files.yaml_file import YamlFile
from cardgen.workflow.edit.files.yaml_spans import Data, KeyPath
from cardgen.workflow.edit.layouts.tree import LayoutNode, LayoutTree
from cardgen.workflow.edit.refusal import RefusedEdit


class OpenLayout:
    """A layout of the project's own. With *at_source*, inherited values change where they stand."""

    def __init__(self, files: PendingFiles, file: str, at_source: bool = False) -> None:
        self.files, self.file, self.at_source = files, file, at_source
        self._tree: tuple[list[FileChange], LayoutTree] | None = None

    @property
    def yaml(self) -> YamlFile:
        return self.files.yaml(self.file)

    def tree(self) -> LayoutTree:
        """Return the layout as it is now. It is read again only after a change."""
        changes = self.files.changes()
        if self._tree is None or self._tree[0] != changes:
            self._tree = changes, LayoutTree(self.files, self.file)
        return self._tree[1]

    def set(self, id: str, key: str, value: Data) -> None:
        node = self.tree().node(id)
        if node.type in ELEMENTS and key not in ELEMENTS[node.type].options:
            raise RefusedEdit(f"An element of the type {node.type} has no option '{key}'.")
        given = node.options.get(key)
        if given and self.at_source:
            self.set_at(self.owned(given.node.where.file), given.path, value)
        else:
            self.set_at(self.file, (*node.path, key), value)

    def set_variable(self, name: str, value: Data) -> None:
        tree = self.tree()
        variables = getattr(tree.root.typed.entries.get("vars"), "entries", {})
        is_inherited = self.at_source and name in variables
        file = self.owned(variables[name].where.file) if is_inherited else self.file
        self.set_at(file, ("vars", name), value)

    def set_at(self, file: str, path: KeyPath, value: Data) -> None:
        yaml = self.files.yaml(file)
        for depth in range(1, len(path)):
            if path[depth] in ("elements", "item") and yaml.find(path[: depth + 1]) is None:
                yaml.unfold(path[:depth])
        yaml.set(path, value)

    def reset(self, id: str, key: str) -> None:
        """Take back what this layout says, so that an inherited value or the default shows."""
        self.remove_at((*self.tree().node(id).path, key))

    def clear(self, id: str, key: str) -> None:
        """Leave an element without this option, wherever it came from."""
        self.reset(id, key)
        node = self.tree().node(id)
        if key in node.options:
            self.set_at(self.file, (*node.path, key), None)

    def remove_at(self, path: KeyPath, with_comments: bool = False) -> None:
        """Remove an entry, and each override around it that then says nothing."""
        if self.yaml.find(path) is None:
            return
        self.yaml.remove(path, with_comments)
        outer = path[:-1]
        if outer and not self.yaml.keys(outer) and self.tree().givers(outer):
            self.remove_at(outer)

    def defining(self, node: LayoutNode) -> "OpenLayout":
        """Return the layout in which to move, rename or delete an element."""
        while self.at_source and (givers := self.tree().givers(node.path)):
            if not is_builtin(givers[-1]):
                return OpenLayout(self.files, givers[-1])
            self._copy_parent()
        return self

    def owned(self, file: str) -> str:
        """Return *file*. If it is built in, it is copied first, and `extends` names the copy."""
        if not is_builtin(file):
            return file
        while is_builtin(last := self.tree().chain()[-1]):
            copy = self._copy_parent()
            if last == file:
                return copy
        return self.file

    def _copy_parent(self) -> str:
        *_, heir, builtin = self.tree().chain()
        copy = copy_builtin(self.files, builtin, f"{builtin[1:-1]}-base")
        self.files.yaml(heir).set(("extends",), path_from(heir, copy))
        return copy


def copy_builtin(files: PendingFiles, builtin: str, stem: str) -> str:
    text = (BUILTIN_FOLDER / f"{builtin[1:-1]}.yaml").read_text(encoding="utf-8")
    return files.add(f"layouts/{stem}.yaml", text.encode())


def path_from(file: str, target: str) -> str:
    """Return the path by which *file* names *target*. Both start at the project's folder."""
    return posixpath.relpath(target, posixpath.dirname(file) or ".")
