"""Outlines, shadows and arcs, applied to text that is already set."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from cardgen.frame.geometry import leaves, rotate, then, translate
from cardgen.frame.model import Box, Color, Glyph, Group, Image, Item, Matrix, Run, Stroke
from cardgen.layout.text.model import Line, TextStyle

_AROUND = tuple((math.cos(i * math.tau / 12), math.sin(i * math.tau / 12)) for i in range(12))


def decorated(items: tuple[Item, ...], style: TextStyle, scale: float) -> tuple[Item, ...]:
    """Return *items* over their outlines, and those over their shadows."""
    outline = style.outline
    if outline is not None:
        outline = outline._replace(width=outline.width * scale, join="round")
    layers: list[Item] = []
    if style.shadow is not None:
        color, x, y = style.shadow
        # As one translucent group, a shadow is no darker where its parts overlap.
        shadows = _mapped(items, partial(_silhouette, color._replace(alpha=1.0), outline))
        layers.append(Group(shadows, translate(x * scale, y * scale), opacity=color.alpha))
    if outline is None:
        return (*layers, *items)
    layers += _mapped(items, partial(_outlined, outline))
    if len(items) > 1 or not all(isinstance(i, Run) and i.outline is None for i in items):
        # Each outline may have covered a neighbour's letters, so those are drawn once more.
        layers += _mapped(items, lambda leaf: [_decorative(leaf)])
    return tuple(layers)


def _mapped(
    items: tuple[Item, ...], change: Callable[[Run | Image], list[Item]]
) -> tuple[Item, ...]:
    changed: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            changed.append(item._replace(items=_mapped(item.items, change), keep_color=False))
        elif isinstance(item, Run | Image):
            changed += change(item)
    return tuple(changed)


def _decorative(leaf: Run | Image) -> Item:
    return leaf._replace(decorative=True) if isinstance(leaf, Run) else leaf


def _outlined(outline: Stroke, leaf: Run | Image) -> list[Item]:
    if isinstance(leaf, Run):
        own = leaf.outline.width if leaf.outline else 0.0
        return [leaf._replace(outline=outline._replace(width=outline.width + own))]
    # A picture has no path to stroke, so it is stamped in a ring.
    box, reach = leaf.box, outline.width / 2
    return [
        Image(leaf.picture, box._replace(x=box.x + x * reach, y=box.y + y * reach), outline.color)
        for x, y in _AROUND
    ]


def _silhouette(color: Color, outline: Stroke | None, leaf: Run | Image) -> list[Item]:
    if isinstance(leaf, Image):
        ring = _outlined(outline._replace(color=color), leaf) if outline else []
        return [*ring, leaf._replace(tint=color)]
    edge = outline or leaf.outline
    return [
        leaf._replace(color=color, outline=edge and edge._replace(color=color), decorative=True)
    ]


def bent(line: Line, radius: float, middle: float) -> tuple[tuple[Item, ...], Box]:
    """Bend a line around a circle, its centre at *middle*. Return it, and the box around it."""
    centre = line.box.x + line.box.width / 2

    # The letters of a smile lean together, so they are spaced along their middles, not their feet.
    along = radius if radius > 0 else min(radius + line.box.height / 4, radius / 2)

    def onto_arc(x: float) -> Matrix:
        turn = rotate(math.degrees((x - centre) / along), middle, line.baseline + radius)
        return then(translate(middle - x, 0), turn)

    items: list[Item] = []
    corners = []
    for leaf, matrix in leaves(line.items):
        parts: Iterable[tuple[Item, float, float]] = (
            _clusters(leaf) if isinstance(leaf, Run) else []
        )
        if isinstance(leaf, Image):
            parts = [(leaf, leaf.box.x, leaf.box.right)]
        for part, left, right in parts:
            a, b, c, d, e, f = placed = onto_arc((left + right) / 2)
            items.append(Group((part,), then(matrix, placed)))
            for x in (left, right):
                corners += [(a * x + c * y + e, b * x + d * y + f) for y in _edges(line)]
    xs, ys = zip(*corners or [(middle, 0.0)], strict=True)
    return tuple(items), Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _edges(line: Line) -> tuple[float, float]:
    return line.box.y, line.box.bottom


def _clusters(run: Run) -> Iterator[tuple[Run, float, float]]:
    clusters: list[list[Glyph]] = []
    for glyph in run.glyphs:
        if glyph.text or not clusters:
            clusters.append([])
        clusters[-1].append(glyph)
    x = run.x
    for glyphs in clusters:
        right = x + sum(glyph.advance for glyph in glyphs) * run.size
        yield run._replace(x=x, glyphs=tuple(glyphs), text=glyphs[0].text), x, right
        x = right
