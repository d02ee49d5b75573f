"""Sets the rows of a table: the columns share the width, and thin lines part the rows."""

import math
from typing import NamedTuple

from cardgen.frame.geometry import rectangle, translate
from cardgen.frame.model import Box, Group, Item, Shape
from cardgen.layout.text.lines import Column
from cardgen.layout.text.model import Align, Line, Paragraph
from cardgen.layout.text.words import Words

_COLUMN_GAP = 0.7  # ems
_PADDING = 0.12  # ems above and below a row's text
_HEAD_RULE, _ROW_RULE = 0.06, 0.025  # ems


class TableRow(NamedTuple):
    paragraph: Paragraph
    cells: list[Words]


def add_table(column: Column, rows: list[TableRow]) -> None:
    size = column.size
    aligns = rows[0].paragraph.columns
    widths = _column_widths(rows, aligns, column.width / size)
    whole = (sum(widths) + _COLUMN_GAP * (len(widths) - 1)) * size
    column.leave_gap(rows[0].paragraph)
    for index, (paragraph, cells) in enumerate(rows):
        parts, x = [], 0.0
        for words, align, width in zip(cells, aligns, widths, strict=False):
            cell = column.inner(width * size, align)
            cell.add(Paragraph(()), words, None)
            column.too_wide |= cell.too_wide
            parts.append((x, cell))
            x += (width + _COLUMN_GAP) * size
        height = max(cell.height for _, cell in parts) + 2 * _PADDING * size
        column.move_below_obstacles(height)
        top = column.height + _PADDING * size
        items: list[Item] = [
            Group(line.items, translate(x, top)) for x, cell in parts for line in cell.lines
        ]
        if index < len(rows) - 1:
            thickness = (_HEAD_RULE if paragraph.is_head else _ROW_RULE) * size
            rule = Box(0, column.height + height - thickness / 2, whole, thickness)
            items.append(Shape(rectangle(rule), column.color))
        baseline = min((cell.lines[0].baseline for _, cell in parts if cell.lines), default=size)
        column.lines.append(
            Line(tuple(items), Box(0, column.height, whole, height), top + baseline)
        )
        column.height += height
    column.widest = max(column.widest, whole)
    column.too_wide |= whole > column.width + 1e-6


def _column_widths(rows: list[TableRow], aligns: tuple[Align, ...], room: float) -> list[float]:
    """Return each column's width in ems. Where the room is short, the longest cells wrap."""
    count = len(aligns)
    least, most = [0.0] * count, [0.0] * count
    for row in rows:
        for index, cell in enumerate(row.cells[:count]):
            if words := cell.words:
                natural = sum([word.advance for word in words[:-1]]) + words[-1].last_advance
                most[index] = max(most[index], natural)
                least[index] = max(least[index], *[word.last_advance for word in words])
    room -= _COLUMN_GAP * (count - 1)
    if room == math.inf:
        return most
    if set(aligns) == {"center"} and max(most) * count <= room:
        return [room / count] * count
    if sum(most) <= room:
        # Words get most of the spare room, so that a column of figures stays near them.
        shares = [4 if align == "left" else 1 for align in aligns]
        spare = (room - sum(most)) / sum(shares)
        return [width + spare * share for width, share in zip(most, shares, strict=True)]
    if sum(least) >= room:
        return [width * max(room, 0.1) / (sum(least) or 1) for width in least]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
