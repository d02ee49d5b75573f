"""Adds, moves, renames, copies, hides and deletes elements."""

import re
from collections.abc import Collection
from itertools import pairwise

from cardgen.layout.elements import ELEMENTS
from cardgen.load.names import numbered
from cardgen.workflow.edit.files.yaml_spans import Data
from cardgen.workflow.edit.layouts.options import OpenLayout
from cardgen.workflow.edit.layouts.tree import LayoutNode, as_data, child_id
from cardgen.workflow.edit.refusal import RefusedEdit

_ORDER_KEYS = ("after", "before")
_HIDDEN = re.compile(r"(\{\{ )?false and \((.*)\)(?(1) \}\})", re.DOTALL)
_BRACED = re.compile(r"\{\{\s*(.*?)\s*\}\}", re.DOTALL)


def add(layout: OpenLayout, parent: str, name: str, element: Data, before: str | None) -> str:
    """Add an element below its sibling *before*, or else on top, and return its id."""
    name = _free_name(name, {node.name for node in layout.tree().nodes.values()})
    return _insert(layout, parent, name, element, before)


def duplicate(layout: OpenLayout, id: str) -> str:
    node, parent = _named(layout, id)
    stem = re.sub(r"-\d+$", "", node.name)
    name = _free_name(stem, {other.name for other in layout.tree().nodes.values()})
    element, typed = _contents(layout, node, name)
    return _insert(layout, parent.id, name, element, _next_name(parent, node), typed)


def delete(layout: OpenLayout, id: str) -> None:
    node = _named(layout, id)[0]
    _take_out(layout.defining(node), id)
    if id in layout.tree().nodes:  # This layout still changes what its parent no longer has.
        _take_out(layout, id)
    names = {other.name for other in layout.tree().nodes.values()}
    _rename_avoided(layout, {inner.name: None for inner in node.walk() if inner.name not in names})


def move(layout: OpenLayout, id: str, parent: str, before: str | None) -> str:
    node, old_parent = _named(layout, id)
    if f"{parent}/".startswith(f"{id}/"):
        raise RefusedEdit("An element cannot move into itself. Drop it on another.")
    layout = layout.defining(node)
    node, old_parent = _named(layout, id)
    if parent == old_parent.id:
        if before != node.name:
            _put_in_order(layout, parent, _with(old_parent.child_names, node.name, before), id)
        return id
    name = _free_name(node.name, _container(layout, parent).child_names)
    element, typed = _contents(layout, node, None if name == node.name else name)
    _take_out(layout, id, with_comments=bool(typed))
    return _insert(layout, parent, name, element, before, typed)


def rename(layout: OpenLayout, id: str, name: str) -> str:
    node, parent = _named(layout, id)
    if name == node.name:
        return id
    if not name or name == "<<" or name in parent.child_names:
        raise RefusedEdit(f"Give it a name that no element beside it has. '{name}' will not do.")
    defining = layout.defining(node)
    if defining.tree().givers(node.path):  # The old name is the parent's, so this is a new element.
        element, _ = _contents(layout, node, name)
        _take_out(layout, id)
        _insert(layout, parent.id, name, element, _next_name(parent, node))
    else:
        for file in dict.fromkeys([*layout.tree().chain(), defining.file]):
            _rename_in(OpenLayout(layout.files, file), node, name)
            if file == defining.file:
                break
    if all(other.name != node.name for other in layout.tree().nodes.values()):
        _rename_avoided(layout, {node.name: name})
    return child_id(parent.id, name)


def is_hidden(node: LayoutNode) -> bool:
    condition = node.value("if")
    return isinstance(condition, str) and bool(condition == "false" or _HIDDEN.fullmatch(condition))


def set_hidden(layout: OpenLayout, id: str, hidden: bool) -> None:
    """A hidden element is not printed. Its condition is kept, behind a `false and`."""
    node = layout.tree().node(id)
    if hidden == is_hidden(node):
        return
    condition = str(node.value("if") or "")
    if hidden:
        braced = _BRACED.fullmatch(condition)
        hiding = f"{{{{ false and ({braced[1]}) }}}}" if braced else f"false and ({condition})"
        layout.set(id, "if", hiding if condition else "false")
    elif kept := _HIDDEN.fullmatch(condition):
        layout.set(id, "if", f"{{{{ {kept[2]} }}}}" if kept[1] else kept[2])
    else:
        layout.reset(id, "if")
        if is_hidden(layout.tree().node(id)):
            layout.set(id, "if", "true")


def _named(layout: OpenLayout, id: str) -> tuple[LayoutNode, LayoutNode]:
    node = layout.tree().node(id)
    if node.parent is None or node.is_item:
        raise RefusedEdit("This is what its container repeats. Change the container instead.")
    return node, node.parent


def _container(layout: OpenLayout, id: str) -> LayoutNode:
    node = layout.tree().node(id)
    if id and not (node.type in ELEMENTS and "elements" in ELEMENTS[node.type].options):
        raise RefusedEdit(f"'{node.name}' cannot hold elements. Choose a row, column or group.")
    return node


def _contents(layout: OpenLayout, node: LayoutNode, name: str | None) -> tuple[Data, str]:
    """Return all that makes an element, and its lines if this file alone defines it."""
    span = layout.yaml.find(node.path)
    is_ordered = not node.typed.entries.keys().isdisjoint(_ORDER_KEYS)
    if span and not is_ordered and not layout.tree().givers(node.path):
        return span.data(), layout.yaml.typed_entry(node.path, name)
    entries = node.typed.entries.items()
    return _without_order({k: as_data(v) for k, v in entries if k not in _ORDER_KEYS}), ""


def _without_order(element: dict[str, Data]) -> dict[str, Data]:
    """Merged elements are in order already, and what their anchors name may be gone."""
    if isinstance(inside := element.get("elements"), dict):
        element["elements"] = {
            name: _without_order({k: v for k, v in child.items() if k not in _ORDER_KEYS})
            for name, child in inside.items()
            if isinstance(child, dict)
        }
    return element


def _insert(
    layout: OpenLayout, parent: str, name: str, element: Data, before: str | None, typed: str = ""
) -> str:
    container = _container(layout, parent)
    path, own = container.children_path, layout.yaml.keys(container.children_path)
    if name in own or layout.tree().givers((*path, name)):  # A deleted element still has the name.
        raise RefusedEdit(
            f"The layout that this one extends has a '{name}' there. Rename it first."
        )
    if own:
        layout.yaml.insert(path, name, element, before if before in own else None, typed)
    else:
        layout.set_at(layout.file, path, {})
        layout.yaml.insert(path, name, element, None, typed)
    id = child_id(parent, name)
    _put_in_order(layout, parent, _with(container.child_names, name, before), id)
    return id


def _take_out(layout: OpenLayout, id: str, with_comments: bool = False) -> None:
    node, parent = _named(layout, id)
    for sibling in parent.child_names:
        for key in _ORDER_KEYS:
            anchor = layout.yaml.find((*parent.children_path, sibling, key))
            if anchor and anchor.text == node.name:
                layout.remove_at((*parent.children_path, sibling, key))
    if layout.tree().givers(node.path):
        layout.set_at(layout.file, node.path, None)
    else:
        layout.remove_at(node.path, with_comments)
    if id in layout.tree().nodes:
        raise RefusedEdit(f"'{node.name}' comes through a YAML alias. Change it in a text editor.")
    _put_in_order(layout, parent.id, [name for name in parent.child_names if name != node.name])


def _put_in_order(layout: OpenLayout, parent: str, wanted: list[str], moved: str = "") -> None:
    """Try the smallest change first: moving lines, then one anchor, then one for each element."""

    def is_done() -> bool:
        return layout.tree().node(parent).child_names == wanted

    if is_done():
        return
    path, yaml = layout.tree().node(parent).children_path, layout.yaml
    if moved:
        node = layout.tree().node(moved)
        at = wanted.index(node.name)
        following = wanted[at + 1] if at + 1 < len(wanted) else None
        _set_anchor(layout, node, None, None)
        if not layout.tree().givers(node.path) and following in (*yaml.keys(path), None):
            _move_lines(layout, node, following)
        if not is_done() and path[0] == "elements":
            _set_anchor(
                layout, node, *(("before", following) if following else ("after", wanted[-2]))
            )
    if not is_done() and path[0] == "elements":
        for previous, name in pairwise([None, *wanted]):
            node = layout.tree().node(child_id(parent, name))
            _set_anchor(layout, node, previous and "after", previous)
            _move_lines(layout, node, None)
    if not is_done():
        raise RefusedEdit(
            "These elements belong to an inherited style, which sets their order. "
            "Choose to change inherited values at their source, and move it again."
        )


def _set_anchor(layout: OpenLayout, node: LayoutNode, key: str | None, other: str | None) -> None:
    if key:
        layout.set_at(layout.file, (*node.path, key), other)
    for unwanted in _ORDER_KEYS:
        if unwanted != key:
            layout.remove_at((*node.path, unwanted))


def _move_lines(layout: OpenLayout, node: LayoutNode, before: str | None) -> None:
    yaml, path = layout.yaml, node.path[:-1]
    own, span = yaml.keys(path), yaml.find(node.path)
    if span and own != _with(own, node.name, before):
        element, typed = span.data(), yaml.typed_entry(node.path)
        yaml.remove(node.path, with_comments=True)
        yaml.insert(path, node.name, element, before, typed)


def _rename_in(layout: OpenLayout, node: LayoutNode, name: str) -> None:
    yaml, path = layout.yaml, node.path[:-1]
    for sibling in yaml.keys(path):
        for key in _ORDER_KEYS:
            anchor = yaml.find((*path, sibling, key))
            if anchor and anchor.text == node.name:
                yaml.set((*path, sibling, key), name)
    if yaml.find(node.path):
        yaml.rename(node.path, name)


def _rename_avoided(layout: OpenLayout, names: dict[str, str | None]) -> None:
    for node in layout.tree().nodes.values():
        typed = node.value("avoid") if node.id else None
        old = typed if isinstance(typed, list) else [typed]
        if typed and any(str(name) in names for name in old):
            new: list[Data] = [kept for name in old if (kept := names.get(str(name), name))]
            if new:
                layout.set(node.id, "avoid", new if isinstance(typed, list) else new[0])
            else:
                layout.clear(node.id, "avoid")


def _with(names: list[str], name: str, before: str | None) -> list[str]:
    others = [other for other in names if other != name]
    others.insert(others.index(before) if before in others else len(others), name)
    return others


def _next_name(parent: LayoutNode, node: LayoutNode) -> str | None:
    return dict(pairwise(parent.child_names)).get(node.name)


def _free_name(name: str, taken: Collection[str]) -> str:
    return next(each for each in numbered(name) if each not in taken)
