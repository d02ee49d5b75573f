"""Outlines, shadows and arcs, applied to text that is already set."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from cardgen.frame.geometry import (
    apply,
    bounds,
    leaves,
    polyline,
    rectangle,
    rotate,
    then,
    translate,
)
from cardgen.frame.model import Box, Color, Group, Image, Item, Matrix, Run, Shape, Stroke
from cardgen.layout.text.model import Line, TextStyle

_Leaf: TypeAlias = Run | Image | Shape  # A Shape is an underline, or a line of a table.
_RING = tuple((math.cos(i * math.tau / 12), math.sin(i * math.tau / 12)) for i in range(12))


def add_effects(items: tuple[Item, ...], style: TextStyle, scale: float) -> tuple[Item, ...]:
    """Return the shadows, then the outlines, then *items*, in drawing order."""
    outline = style.outline
    if outline is not None:
        outline = outline._replace(width=outline.width * scale, join="round")
    layers: list[Item] = []
    if style.shadow is not None:
        color, x, y = style.shadow
        # The shadow is one translucent group, so that it is no darker where its parts overlap.
        shadows = _map_leaves(items, partial(_shadow, color._replace(alpha=1.0), outline))
        layers.append(Group(shadows, translate(x * scale, y * scale), opacity=color.alpha))
    if outline is None:
        return (*layers, *items)
    layers += _map_leaves(items, partial(_outlined, outline))
    if len(items) > 1 or not all(isinstance(i, Run) and i.outline is None for i in items):
        # Each outline may have covered a neighbour's letters, so those are drawn once more.
        layers += _map_leaves(items, lambda leaf: [_decorative(leaf)])
    return tuple(layers)


def _map_leaves(items: tuple[Item, ...], change: Callable[[_Leaf], list[Item]]) -> tuple[Item, ...]:
    changed: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            changed.append(item._replace(items=_map_leaves(item.items, change), keep_color=False))
        elif isinstance(item, _Leaf):
            changed += change(item)
    return tuple(changed)


def _decorative(leaf: _Leaf) -> Item:
    return leaf._replace(decorative=True) if isinstance(leaf, Run) else leaf


def _outlined(outline: Stroke, leaf: _Leaf) -> list[Item]:
    if isinstance(leaf, Run):
        own = leaf.outline.width if leaf.outline else 0.0
        return [leaf._replace(outline=outline._replace(width=outline.width + own))]
    if isinstance(leaf, Shape):
        return [leaf._replace(stroke=outline)]
    # A picture has no path to stroke, so tinted copies are placed in a ring around it.
    box, reach = leaf.box, outline.width / 2
    return [
        Image(leaf.picture, box._replace(x=box.x + x * reach, y=box.y + y * reach), outline.color)
        for x, y in _RING
    ]


def _shadow(color: Color, outline: Stroke | None, leaf: _Leaf) -> list[Item]:
    if isinstance(leaf, Image):
        ring = _outlined(outline._replace(color=color), leaf) if outline else []
        return [*ring, leaf._replace(tint=color)]
    if isinstance(leaf, Shape):
        return [leaf._replace(fill=color, stroke=outline and outline._replace(color=color))]
    edge = outline or leaf.outline
    return [
        leaf._replace(color=color, outline=edge and edge._replace(color=color), decorative=True)
    ]


def bend(line: Line, radius: float, middle: float) -> tuple[tuple[Item, ...], Box]:
    """Bend a line around a circle centred at x = *middle*. Return its items and their bounds."""
    centre, top, bottom = line.box.x + line.box.width / 2, line.box.y, line.box.bottom

    # A negative radius makes letters lean together, so they are spaced at mid-height.
    spacing_radius = radius if radius > 0 else min(radius + line.box.height / 4, radius / 2)

    def onto_arc(x: float) -> Matrix:
        turn = rotate(math.degrees((x - centre) / spacing_radius), middle, line.baseline + radius)
        return then(translate(middle - x, 0), turn)

    items: list[Item] = []
    corners = []
    for leaf, matrix in leaves(line.items):
        for part, left, right in _parts(leaf):
            placed = onto_arc((left + right) / 2)
            items.append(Group((part,), then(matrix, placed)))
            corners += [apply(placed, x, y) for x in (left, right) for y in (top, bottom)]
    return tuple(items), bounds(polyline(corners or [(middle, 0.0)]))


def _parts(leaf: _Leaf) -> Iterator[tuple[_Leaf, float, float]]:
    """Yield the pieces that turn separately, each with its left and right edges."""
    if isinstance(leaf, Run):
        yield from _letters(leaf)
    elif isinstance(leaf, Image):
        yield leaf, leaf.box.x, leaf.box.right
    else:
        box = bounds(leaf.path)
        count = max(math.ceil(box.width / box.height / 4), 1)
        step = box.width / count
        for left in (box.x + index * step for index in range(count)):
            piece = box._replace(x=left - step / 10, width=step * 1.2)  # The pieces overlap.
            yield leaf._replace(path=rectangle(piece)), left, left + step


def _letters(run: Run) -> Iterator[tuple[Run, float, float]]:
    x = run.x
    for glyphs in run.clusters():
        right = x + sum(glyph.advance for glyph in glyphs) * run.size
        yield run._replace(x=x, glyphs=tuple(glyphs), text=glyphs[0].text), x, right
        x = right
