"""The cells of one sheet, with the row and column numbers that the user sees."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

from cardgen.diagnostics import Where
from cardgen.diagnostics.budget import Budget


@lru_cache(maxsize=1024)
def letters(column: int) -> str:
    """Return "A" for 1, and "AA" for 27."""
    return letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column > 0 else ""


@lru_cache(maxsize=1024)
def column_number(name: str) -> int:
    return sum((ord(char) - 64) * 26**place for place, char in enumerate(name[:4].upper()[::-1]))


@dataclass
class CellGrid:
    """The cells that hold something, by row and column from 1. A stray one costs only itself."""

    file: str
    name: str = ""  # A CSV file's sheet has no name.
    hidden: bool = False
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    is_transposed: bool = False  # Its rows are the columns that the user sees.
    # Only a CSV file has these.
    separator: str = ""
    widths: dict[int, int] = field(default_factory=dict)  # They count empty cells too.
    text: str = ""
    is_lines: bool = False  # Each row is a whole line of the text,
    is_one_line: bool = False  # or else a part of its only line.
    # Only a workbook has these.
    uncomputed: set[tuple[int, int]] = field(default_factory=set)  # These formulas have no value.
    errors: set[tuple[int, int]] = field(default_factory=set)
    unknown_formats: dict[tuple[int, int], str] = field(default_factory=dict)
    # Each is (top, column, bottom).
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    merged_across: set[tuple[int, int]] = field(default_factory=set)

    def where(self, row: int, column: int) -> Where:
        if self.is_lines:
            return Where(self.file, 1, row) if self.is_one_line else Where(self.file, row, 1)
        if self.is_transposed:
            row, column = column, row
        cell = f"{letters(column)}{row}"
        return Where(self.file, row, column, f"{self.name}!{cell}" if self.name else cell)

    def head(self, count: int) -> "CellGrid":
        return replace(self, rows=dict(islice(self.rows.items(), count)))

    def transposed(self) -> "CellGrid":
        rows: dict[int, dict[int, str]] = {}
        for row, cells in self.rows.items():
            for column, text in cells.items():
                rows.setdefault(column, {})[row] = text
        turned = CellGrid(self.file, self.name, rows=dict(sorted(rows.items())), is_transposed=True)
        turned.uncomputed = {(column, row) for row, column in self.uncomputed}
        turned.errors = {(column, row) for row, column in self.errors}
        turned.unknown_formats = {(c, r): code for (r, c), code in self.unknown_formats.items()}
        return turned

    def put(self, row: int, column: int, text: str, budget: Budget) -> None:
        if not (0 < row < 2**31 and 0 < column < 2**20):
            raise ValueError("no sheet has such a cell")
        if text:
            budget.left -= 1 + len(text) // 64 + (row not in self.rows)
            self.rows.setdefault(row, {})[column] = text
        if budget.left < 0:
            budget.spend(0, self.where(row, column))

    def merge(self, top: int, column: int, bottom: int, right: int, budget: Budget) -> None:
        if bottom > top:
            budget.spend(1, Where(self.file))
            self.merged.append((top, column, bottom))
        if right > column:
            budget.spend(1, Where(self.file))
            self.merged_across.add((top, column))

    def finish(self, budget: Budget) -> None:
        """Give a cell that is merged downwards to each row that it stands beside, and sort."""
        last = max(self.rows, default=0)
        for top, column, bottom in self.merged:
            text = self.rows.get(top, {}).get(column, "")
            below = range(top + 1, min(bottom, last) + 1)
            budget.spend(len(below) // 8, Where(self.file))
            for row in below:
                if row in self.rows and column not in self.rows[row]:
                    self.put(row, column, text, budget)
        self.rows = {row: dict(sorted(self.rows[row].items())) for row in sorted(self.rows)}
