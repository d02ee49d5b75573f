"""Tables: columns as wide as their text needs, and rows that may go on to the next page."""

import math
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeAlias

from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.slices import (
    BAD_BREAK,
    NO_BREAK,
    POOR_BREAK,
    Slice,
    as_slice,
    kept_together,
    lines_of,
    overlaid,
    shifted,
    spaced,
)
from cardgen.compose.captions import shortened
from cardgen.frame.geometry import polyline, rectangle
from cardgen.frame.model import Box, Color, Shape, Stroke
from cardgen.layout.text import RichText, TextStyle

Align: TypeAlias = Literal["left", "center", "right"]

_PADDING = 1.5  # A cell has this much on either side.
_ROW_PADDING = 0.85
_SMALLEST = 0.72  # A table of many columns may shrink its type to this share.
_WHOLE_ROW_LINES = 8  # A row with more may be split between pages.
_SHORT_TABLE = 45.0  # A shorter table stays on one page if it can.


class Row(NamedTuple):
    cells: list[RichText]
    anchors: tuple[str, ...] = ()


def table(
    context: Context, head: Row | None, rows: list[Row], aligns: list[Align], width: float
) -> list[Slice]:
    theme = context.theme
    body = theme.small
    title = body._replace(weight=700, color=theme.paper)
    styled = [(row, body) for row in rows] + ([(head, title)] if head else [])
    widths, factor = _column_widths(context, styled, len(aligns), width)
    columns = list(zip(widths, aligns, strict=True))
    if head is not None:
        lines = _row(context, head, title._replace(size=title.size * factor), columns, math.inf)
    else:
        lines = _continuation(context, title, width - 2 * _PADDING)
    header = _ruled(lines, width, theme.accent, None)[0]._replace(keep=NO_BREAK)
    pieces = []
    for index, row in enumerate(rows):
        lines = _row(
            context, row, body._replace(size=body.size * factor), columns, _WHOLE_ROW_LINES
        )
        lines = _ruled(lines, width, None, theme.rule if row is rows[-1] else theme.hairline)
        alone = index in (1, len(rows) - 1)  # One row would be cut off from the rest.
        lines[0] = lines[0]._replace(
            cost=BAD_BREAK if alone else POOR_BREAK / 2, anchors=row.anchors
        )
        pieces += [line._replace(header=header) for line in lines]
    if head is not None:
        pieces.insert(0, header)
    elif pieces:
        top = Shape(polyline([(0, 0), (width, 0)]), stroke=theme.rule)
        pieces[0] = pieces[0]._replace(items=(*pieces[0].items, top), cost=0, header=None)
    if sum(piece.height for piece in pieces) < _SHORT_TABLE:
        pieces = kept_together(pieces, BAD_BREAK)
    return spaced(pieces, theme.gap * 1.5, theme.gap * 1.7)


def _continuation(context: Context, style: TextStyle, width: float) -> list[Slice]:
    """A table without a header repeats the heading of its section on each further page."""
    typesetter, words = context.typesetter, context.project.words
    room = width - typesetter.measure(words("continued", heading=""), style) - 2
    heading = shortened(typesetter, context.section, style, room)
    text = typesetter.literal(words("continued", heading=heading).strip(), context.place(0))
    return [shifted(as_slice(typesetter.set(text, style, width)), _PADDING)]


def _column_widths(
    context: Context, rows: list[tuple[Row, TextStyle]], count: int, width: float
) -> tuple[list[float], float]:
    """Return each column's width without its padding, and the factor for the type's size."""
    least, most, total = [0.5] * count, [0.5] * count, [0.5] * count
    for row, style in rows:
        for index, cell in enumerate(row.cells):
            natural = context.typesetter.set(cell, style, math.inf).width
            if natural > least[index]:
                least[index] = max(least[index], context.typesetter.set(cell, style, 0).width)
            most[index] = max(most[index], natural)
            total[index] += natural
    room = max(width - 2 * _PADDING * count, 1)
    if sum(most) <= room:
        return [wide * room / sum(most) for wide in most], 1
    if sum(least) >= room:
        return [wide * room / sum(least) for wide in least], max(room / sum(least), _SMALLEST)
    # Columns of names and numbers stay on one line if they can. Columns of prose share the rest.
    for index in sorted(range(count), key=most.__getitem__):
        fits = sum(least) - least[index] + most[index] <= max(room * 0.8, sum(least))
        if most[index] <= min(room / count * 1.2, room * 0.3) and fits:
            least[index] = most[index]
    needs = [
        (b - a) and math.sqrt(c) * min(1, (b - a) / a)
        for a, b, c in zip(least, most, total, strict=True)
    ]
    spare = room - sum(least)
    return [a + spare * need / sum(needs) for a, need in zip(least, needs, strict=True)], 1


def _row(
    context: Context,
    row: Row,
    style: TextStyle,
    columns: list[tuple[float, Align]],
    whole_lines: float,
) -> list[Slice]:
    blocks, x = [], _PADDING
    for cell, (width, align) in zip(row.cells, columns, strict=False):
        blocks.append((x, context.set(cell, style._replace(align=align, paragraph_gap=0), width)))
        x += width + 2 * _PADDING
    if all(len(block.lines) <= whole_lines for _, block in blocks):
        blank = Slice(style.size * style.line_height)
        return [overlaid([blank, *(shifted(as_slice(block), x) for x, block in blocks)])]
    cells = [[shifted(line, x) for line in lines_of(block)] for x, block in blocks]
    return kept_together(
        [overlaid(list(level)) for level in zip_longest(*cells, fillvalue=Slice(0))], BAD_BREAK
    )


def _ruled(
    lines: list[Slice], width: float, fill: Color | None, rule: Stroke | None
) -> list[Slice]:
    lines[0] = shifted(lines[0], 0, _ROW_PADDING)
    last = lines[-1]
    height, items = last.height + _ROW_PADDING, last.items
    if fill:
        items = (Shape(rectangle(Box(0, 0, width, height)), fill), *items)
    if rule:
        items = (*items, Shape(polyline([(0, height), (width, height)]), stroke=rule))
    return [*lines[:-1], last._replace(height=height, items=items)]
