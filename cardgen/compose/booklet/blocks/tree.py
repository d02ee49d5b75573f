"""A chart of what leads to what: cards in columns by depth, joined along a reference field."""

from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from statistics import fmean

from cardgen.compose.booklet.blocks.request import Request
from cardgen.compose.booklet.figures import figure, picture_slice, room_for_picture
from cardgen.compose.booklet.slices import (
    Slice,
    as_slice,
    moved,
    overlaid,
    shifted,
    spread,
    stacked,
)
from cardgen.frame.geometry import polygon, rectangle
from cardgen.frame.model import Box, Item, Path, Shape, Stroke
from cardgen.layout.text import RichText, TextStyle
from cardgen.load.names import field_name
from cardgen.load.project import Card

_MAX_CARDS = 300
_COLUMN_GAP = 7.0
_ROW_GAP = 1.3
_WIDEST = 34.0
_PADDING = 0.9
_ARROW = 1.3
_SWEEPS = 6
_SMALLEST = 0.7


@dataclass(eq=False)
class _Node:
    """A card's box, or with no label, the lane in which a long arrow crosses a column."""

    column: int
    label: Slice | None = None
    parents: "list[_Node]" = field(default_factory=list)
    children: "list[_Node]" = field(default_factory=list)
    y: float = 0.0

    @property
    def height(self) -> float:
        return self.label.height + 2 * _PADDING if self.label else 0.2


def tree(request: Request) -> list[Slice]:
    context, cards = request.context, request.cards()
    needs = _needs(request, cards)
    depths = _depths(request, needs)
    if not depths:
        return []
    columns = max(depths.values()) + 1
    width = max(min((request.width + _COLUMN_GAP) / columns - _COLUMN_GAP, _WIDEST), 3)
    nodes = {card: _Node(depths[card], _label(request, card, width)) for card in needs}
    for card, parents in needs.items():
        for parent in parents:
            _join(nodes[parent], nodes[card])
    pitch = min((request.width - width) / max(columns - 1, 1), width + 2 * _COLUMN_GAP)
    left = (request.width - width - pitch * (columns - 1)) / 2
    groups = _connected(list(nodes.values()))
    pieces = [_chart(request, group, width, pitch) for group in groups if len(group) > 1]
    lone = [group[0] for group in groups if len(group) == 1]
    per_row = columns if columns > 1 else max(int(request.width / (width + _COLUMN_GAP)), 1)
    if columns == 1:
        pitch, left = width + _COLUMN_GAP, 0
    for start in range(0, len(lone), per_row):
        row = enumerate(lone[start : start + per_row])
        pieces.append(overlaid([shifted(_box(request, n, width), i * pitch) for i, n in row]))
    if any(piece.height * _SMALLEST > room_for_picture(context) for piece in pieces):
        hint = "Draw it in parts, each with its own 'where'."
        context.report.add("overflow", request.where, "this tree is too tall for a page", hint)
    pieces = [picture_slice(context, shifted(piece, left), request.width) for piece in pieces]
    pieces = [piece._replace(before=_ROW_GAP * 2, shrinkable=0) for piece in pieces]
    return figure(context, pieces, request.caption(), request.width)


def _needs(request: Request, cards: list[Card]) -> dict[Card, list[Card]]:
    """Return what each card refers to. Cards that are only referred to are drawn too."""
    context, node = request.context, request.keys["by"]
    name = field_name(context.reader.text(node, "").removeprefix("card."))

    def referred(card: Card) -> list[Card]:
        value = card.get(name)
        values = value if isinstance(value, list) else [value]
        return list(dict.fromkeys(other for other in values if isinstance(other, Card)))

    needs = {card: referred(card) for card in cards}
    if cards and not any(needs.values()):
        hint = context.speller.hint(name, list(cards[0]), "Name a field of the type 'ref'.")
        message = f"none of these cards refers to another by '{name}'"
        context.report.add("broken-reference", node.where, message, hint)
        return {}
    needs |= {other: [] for others in needs.values() for other in others if other not in needs}
    if len(needs) > _MAX_CARDS:
        message = f"a tree can hold {_MAX_CARDS} cards, and this one has {len(needs)}"
        context.report.add("limit", request.where, message, "Pick fewer with 'where'.")
        return {}
    return needs


def _depths(request: Request, needs: dict[Card, list[Card]]) -> dict[Card, int]:
    depths: dict[Card, int] = {}
    try:
        for card in TopologicalSorter(needs).static_order():
            depths[card] = max((depths[parent] + 1 for parent in needs[card]), default=0)
    except CycleError as error:
        message = f"these cards form a circle: {' → '.join(card.name for card in error.args[1])}"
        request.context.report.add("bad-value", request.where, message, "Take out one reference.")
    return depths


def _label(request: Request, card: Card, width: float) -> Slice:
    context, style = request.context, request.context.theme.label
    name = context.typesetter.parse(card.name, request.where, card)
    detail = request.text(request.keys.get("detail"), card)
    quiet = style._replace(color=context.theme.muted, size=style.size * 0.92)
    texts = [(name, style._replace(weight=700)), (detail, quiet)]
    return stacked([_fitted(request, *text, width - 2 * _PADDING) for text in texts])


def _fitted(request: Request, rich: RichText, style: TextStyle, width: float) -> Slice:
    longest = request.context.typesetter.set(rich, style, 0).width
    factor = max(min(width / max(longest, 0.1), 1), _SMALLEST)
    return as_slice(request.context.set(rich, style._replace(size=style.size * factor), width))


def _join(parent: _Node, child: _Node) -> None:
    while parent.column + 1 < child.column:
        lane = next((node for node in parent.children if node.label is None), None)
        if lane is None:
            lane = _Node(parent.column + 1, parents=[parent])
            parent.children.append(lane)
        parent = lane
    parent.children.append(child)
    child.parents.append(parent)


def _connected(nodes: list[_Node]) -> list[list[_Node]]:
    """Return the groups that arrows join, each in an order that keeps relatives together."""
    groups, seen = [], set()
    for first in nodes:
        group, stack = [], [first]
        while stack:
            node = stack.pop()
            if node not in seen:
                seen.add(node)
                group.append(node)
                stack += reversed(node.children + node.parents)
        groups += [group] if group else []
    return groups


def _arrange(group: list[_Node]) -> None:
    """Pull each node level with its neighbours, sweeping right and left by turns."""
    last = max(node.column for node in group)
    columns = [[node for node in group if node.column == index] for index in range(last + 1)]
    for sweep in range(_SWEEPS + 1):
        forwards = sweep % 2 == 0
        for column in columns if forwards else reversed(columns):
            for node in column:
                near = node.parents if forwards else node.children
                node.y = fmean(other.y for other in near) if near else node.y
            column.sort(key=lambda node: node.y)
            places = spread([n.y for n in column], [n.height for n in column], _ROW_GAP)
            for node, y in zip(column, places, strict=True):
                node.y = y


def _chart(request: Request, group: list[_Node], width: float, pitch: float) -> Slice:
    _arrange(group)
    accent = request.context.theme.accent
    stroke = Stroke(accent, 0.22)
    top = min(node.y - node.height / 2 for node in group)
    items: list[Item] = []
    for node in group:
        x, y = node.column * pitch, node.y - top
        end = x - _ARROW if node.label else x
        for parent in node.parents:
            start, middle = x - pitch + width, (x - pitch + width + end) / 2
            curve: Path = (
                ("M", (start, parent.y - top)),
                ("C", (middle, parent.y - top, middle, y, end, y)),
                ("L", (x - _ARROW / 2 if node.label else x + width, y)),
            )
            items.append(Shape(curve, stroke=stroke))
        if node.label and node.parents:
            items.append(Shape(polygon([(end, y - 0.6), (x, y), (end, y + 0.6)]), accent))
        if node.label:
            items.append(moved(_box(request, node, width).items, x, y - node.height / 2))
    return Slice(max(node.y + node.height / 2 for node in group) - top, tuple(items))


def _box(request: Request, node: _Node, width: float) -> Slice:
    theme = request.context.theme
    fill = theme.paper if node.parents else theme.tint
    ground = Shape(rectangle(Box(0, 0, width, node.height), 1), fill, Stroke(theme.accent, 0.2))
    text = moved(node.label.items if node.label else (), _PADDING, _PADDING)
    return Slice(node.height, (ground, text))
