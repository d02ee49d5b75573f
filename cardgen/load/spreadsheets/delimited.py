"""Parses CSV and TSV into a grid."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from cardgen.diagnostics import Report
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.load.limits import MAX_ROWS, MAX_TEXT_BYTES
from cardgen.load.spreadsheets.grid import CellGrid

SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_LONGEST_ROW = 2**20


def read_delimited(
    text: str, file: str, score: Callable[[list[str]], int], report: Report, budget: Budget
) -> CellGrid | None:
    """Read a table. *score* says how much a row looks like headings, which finds the separator."""
    csv.field_size_limit(MAX_TEXT_BYTES)
    declared = _DECLARED.match(text)
    if declared and declared[1] != '"':  # Excel does not show this line as a row.
        text, separator = text[declared.end() :], declared[1]
    else:
        order = "\t,;|" if file.lower().endswith((".tsv", ".tab")) else SEPARATORS
        separator = max(order, key=lambda each: _separator_score(text[:65536], each, score))
    grid = CellGrid(file, separator=separator)
    lines, cell = _Lines(text, grid), _cell(separator)
    well_quoted = re.compile(f"{cell}(?:{re.escape(separator)}{cell})*+\n?")
    if text.count("\n") > MAX_ROWS:
        raise LimitError(grid.where(1, 1), f"there are more than {MAX_ROWS:,} rows")
    for number, row in enumerate(_reader(lines, separator), 1):
        typed = lines.take(number)
        if '"' in typed and not well_quoted.fullmatch(typed):
            if column := _open_quote(typed, row, separator, lines.ended):
                hint = 'Close it. Inside a quoted cell, write a quote twice: "".'
                report.add("syntax", grid.where(number, column), "this quote is not closed", hint)
                return None
            row = _as_typed(typed, separator)
        if any(row) and (cells := {i: v for i, each in enumerate(row, 1) if (v := each.strip())}):
            grid.rows[number], grid.widths[number] = cells, len(row)
            budget.left -= 1 + len(cells) + len(typed) // 256
            if budget.left < 0:
                budget.spend(0, grid.where(number, 1))
    return grid


def _reader(lines: "Iterator[str] | _Lines", separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")


class _Lines:
    """Feeds the csv module, and keeps each row as it was typed."""

    def __init__(self, text: str, grid: CellGrid) -> None:
        self.file = io.StringIO(text)
        self.grid = grid
        self.typed: list[str] = []
        self.row, self.length = 1, 0
        self.ended = False

    def __iter__(self) -> Iterator[str]:
        for line in self.file:
            self.length += len(line)
            if self.length > _LONGEST_ROW:
                hint = "Look for a quote that is not closed."
                raise LimitError(self.grid.where(self.row, 1), "this row is longer than 1 MB", hint)
            self.typed.append(line)
            yield line
        self.ended = True

    def take(self, row: int) -> str:
        typed, self.typed, self.row = "".join(self.typed), [], row + 1
        self.length = 0
        return typed


def _cell(separator: str) -> str:
    other = f"[^{re.escape(separator)}\\n]"
    return f' *+(?:"((?:[^"]++|"")*+)" *+(?!{other})|((?!"){other}*+))'


def _open_quote(typed: str, row: list[str], separator: str, at_end: bool) -> int:
    """Return the column of a quote that is not closed, or 0."""
    if at_end or "\n" in typed.rstrip("\n"):
        return next((i for i, cell in enumerate(row, 1) if "\n" in cell), len(row))
    # In `"Rally,2,"Draw."`, a later cell's opening quote is taken for the closing one.
    swallows = re.compile(f' *"[^"]*{re.escape(separator)}"\\w')
    cells = enumerate(_as_typed(typed, separator), 1)
    return next((i for i, cell in cells if swallows.match(cell)), 0)


def _as_typed(typed: str, separator: str) -> list[str]:
    """Split a line with a cell such as `"Run!" he said`, whose quotes the csv module drops."""
    mark = re.escape(separator)
    pattern = re.compile(f'{_cell(separator)}|("[^"]*"[^{mark}\\n]*|[^{mark}\\n]*)')
    cells, at = [], 0
    while at < len(typed.rstrip("\n")) and (match := pattern.match(typed, at)):
        inside = match[1]
        cells.append(match[0] if inside is None else inside.replace('""', '"'))
        at = match.end() + 1
    return cells


def _separator_score(
    sample: str, separator: str, score: Callable[[list[str]], int]
) -> tuple[int, int, int]:
    """Rank a separator by the headings that it reveals, then by how even the rows come out."""
    rows = [row for row in islice(_reader(io.StringIO(sample), separator), 200) if any(row)][:50]
    if not rows:
        return 0, 0, 0
    headings = max(rows, key=score)
    even = sum(len(row) == len(headings) for row in rows) if len(headings) > 1 else 0
    return score(headings), even, len(headings) if even else 0
