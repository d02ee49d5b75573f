"""Reads a text file of one card a line."""

import re

from cardgen.load.spreadsheets.grid import CellGrid

HEADING = "Line"
_TIMES = re.compile(r"(?:(\d{1,4}) ?[x×] +)?(.+?)(?: [x×](\d{1,4}))?", re.S)
_NUMBERED = re.compile(r"(\d{1,4})[.)]?\s+(.+)", re.S)
_BULLET = re.compile(r"[-*•] +")
_PARTS_OF_A_LIST = 8  # One line with so many parts is a list, and not a single card.


def line_grid(grid: CellGrid) -> CellGrid:
    """Return a table of the lines, with its headings in row 0."""
    parts = [(number, text.strip()) for number, text in enumerate(grid.text.split("\n"), 1)]
    parts = [(number, text) for number, text in parts if text and not text.startswith("# ")]
    is_one_line = len(parts) == 1 and len(re.findall("[;|\t]", parts[0][1])) >= _PARTS_OF_A_LIST
    if is_one_line:
        parts = list(enumerate(filter(None, map(str.strip, re.split("[;|\t]", parts[0][1]))), 1))
    elif grid.file.lower().endswith(".csv") and all(len(row) == 1 for row in grid.rows.values()):
        parts = [(number, next(iter(row.values()))) for number, row in grid.rows.items()]
    lines = CellGrid(grid.file, rows={0: {1: HEADING}}, is_lines=True, is_one_line=is_one_line)
    is_numbered = len(parts) > 1 and all(_NUMBERED.fullmatch(text) for _, text in parts)
    has_bullets = all(_BULLET.match(text) for _, text in parts)
    for number, text in parts:
        cells = {1: _BULLET.sub("", text, count=1) if has_bullets else text}
        if is_numbered and (match := _NUMBERED.fullmatch(text)):
            cells, lines.rows[0][2] = {1: match[2], 2: match[1]}, "Number"
        elif len(text) < 200 and (match := _TIMES.fullmatch(cells[1])) and (match[1] or match[3]):
            cells, lines.rows[0][2] = {1: match[2], 2: match[1] or match[3]}, "Copies"
        lines.rows[number] = cells
    return lines
