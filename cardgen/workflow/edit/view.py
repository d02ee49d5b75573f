"""What the page is told about one side of a card: its boxes, its layers and their options."""

import re
from collections.abc import Callable
from functools import partial

from cardgen.diagnostics.budget import LimitError
from cardgen.expressions import as_text
from cardgen.expressions.values import EvaluationError
from cardgen.frame.colors import hex_code, parse_color
from cardgen.frame.model import Color
from cardgen.layout.language.paints import GradientSpec
from cardgen.layout.language.sources import is_builtin
from cardgen.layout.pictures import SUFFIXES
from cardgen.load.files import Files
from cardgen.load.nodes import Entries, Node
from cardgen.load.project import Card, Project, Value
from cardgen.workflow.edit.cards.art_framing import art_field, true_pan
from cardgen.workflow.edit.files.yaml_style import flow_text
from cardgen.workflow.edit.layouts.structure import is_hidden
from cardgen.workflow.edit.layouts.tracing import TracedBox, TracedSide
from cardgen.workflow.edit.layouts.tree import GivenOption, LayoutNode, LayoutTree
from cardgen.workflow.preview.snapshot import Json, place


def geometry(side: TracedSide) -> Json:
    canvas = side.canvas
    return {
        "size": [canvas.width, canvas.height],
        "shape": canvas.shape,
        "safeBox": canvas.area("safe"),
        "boxes": list(map(_box, side.boxes)),
        "overflows": list(side.overflows),
    }


def layers(side: TracedSide, files: Files) -> Json:
    if side.file is None:
        return {"layout": None, "layers": [], "variables": [], "styles": [], "colors": []}
    tree = LayoutTree(files, side.file)
    drawn = {box.id: box for box in reversed(side.boxes)}
    variables = tree.root.typed.entries.get("vars")
    named = variables.entries.items() if isinstance(variables, Entries) else ()
    return {
        "layout": {"name": _name(side.file), "isBuiltin": is_builtin(side.file)},
        "layers": [_layer(child, tree, drawn) for child in tree.root.children],
        "variables": [_variable(name, node, tree, side) for name, node in named],
        "styles": list(tree.styles),
        "colors": _colors(side),
    }


def _variable(name: str, node: Node, tree: LayoutTree, side: TracedSide) -> Json:
    described = {"name": name, **_option(GivenOption(node, ("vars", name)), tree, ("vars",))}
    if "{{" in described["typed"]:
        result = _result(lambda: side.variables.get(name))
        if result.startswith("#") and (color := parse_color(result)):
            described["colors"] = [hex_code(color)]
    return described


def _result(work_out: Callable[[], object]) -> str:
    """Return what an expression gives on this card, if that is a word or a number."""
    try:
        value = work_out()
    except (EvaluationError, LimitError):  # The check reports these, if the card prints them.
        return ""
    text = as_text(value)[:100] if isinstance(value, str | int | float) else ""
    return re.sub(r"(?<=\d\.\d\d)\d+", "", text)


def _name(file: str) -> str:
    return f"the built-in {file[1:-1]}" if is_builtin(file) else file


def _box(traced: TracedBox) -> Json:
    options, field = traced.element.options, art_field(traced)
    art = None
    if field:
        pan = true_pan(traced, options["zoom"], options["pan"])
        art = {"field": field, "zoom": options["zoom"], "pan": pan}
    return {
        "art": art,
        "id": traced.id,
        "box": traced.box,
        "parent": traced.parent,
        "outer": traced.outer,
        "matrix": traced.matrix,
        "flows": traced.flows,
        "isEmpty": traced.is_empty,
        # The pointer passes through a container that draws nothing itself.
        "isBlank": "elements" in traced.element.spec.type.options
        and not (options.get("fill") or options.get("stroke")),
    }


def _layer(node: LayoutNode, tree: LayoutTree, drawn: dict[str, TracedBox]) -> Json:
    options = {key: _option(given, tree, node.path) for key, given in node.options.items()}
    element = drawn[node.id].element if node.id in drawn else None
    values = element.options if element else {}
    for key, option in options.items():
        if key in ("elements", "item"):
            option["value"] = option["typed"] = ""
        elif isinstance(value := values.get(key), Color):
            option["colors"] = [hex_code(value)]
        elif isinstance(value, GradientSpec):
            option["colors"] = [hex_code(color) for _, color in value.stops]
        elif element and key != "text" and (formula := element.spec.bound.get(key)):
            option["result"] = _result(partial(formula.value, element.scope))
    return {
        "id": node.id,
        "name": node.name,
        "type": node.type,
        "parent": _name(node.where.file) if node.where.file != tree.file else None,
        "isItem": node.is_item,
        "isHidden": is_hidden(node),
        "style": node.path[1] if node.path[0] == "styles" else None,
        "place": place(node.where),
        "options": options,
        "children": [_layer(child, tree, drawn) for child in node.children],
    }


def _option(given: GivenOption, tree: LayoutTree, owner: tuple[str | int, ...]) -> Json:
    where, value = given.node.where, given.value
    style = given.path[1] if given.path[:-1] != owner else None
    color = parse_color(value[:100]) if isinstance(value, str) else None
    return {
        "value": value,
        "typed": value if isinstance(value, str) else flow_text(value),
        "place": place(where),
        "style": style,
        "parent": _name(where.file) if where.file != tree.file else None,
        **({"colors": [hex_code(color)]} if color else {}),
    }


def _colors(side: TracedSide) -> list[str]:
    """Return the colours in use, which the colour picker offers first."""
    options = (box.element.options for box in side.boxes)
    values = (one.get(key) for one in options for key in ("fill", "color", "stroke"))
    return list(dict.fromkeys(hex_code(one) for one in values if isinstance(one, Color)))[:24]


def _distinct(values: list[Value]) -> list[str | float]:
    """Return the short values of a column, to which a condition can compare it."""
    numbers = {value + 0 for value in values if isinstance(value, int | float)}
    words = (value for value in values if isinstance(value, str) and 0 < len(value) <= 40)
    return [*sorted(numbers), *dict.fromkeys(words)][:60]


def column(project: Project, card: Card, field: str, label: str) -> Json:
    """Describe a column for the chip that is dragged onto the card."""
    values = [other.get(field) for other in project.decks[card.deck].cards[:200]]
    texts = [str(value) for value in values if value not in (None, "", [])]
    is_picture = field == "art" or any(text.lower().endswith(SUFFIXES) for text in texts)
    is_icon = field == "icon" or project.decks[card.deck].roles.get(field) == "icon"
    return {
        "field": field,
        "label": label,
        "shows": "image" if is_picture else "icon" if is_icon else "text",
        "longest": max(map(len, texts), default=0),
        "values": _distinct(values),
        "own": next(iter(_distinct([card.get(field)])), None),
        "isList": any(isinstance(value, list) and value for value in values),
    }
