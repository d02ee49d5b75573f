"""A sheet as its owner sees it."""

from dataclasses import dataclass, field
from functools import lru_cache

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
    name: str = ""  # a CSV file's one sheet has none
    hidden: bool = False
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    # Of a CSV file:
    separator: str = ""
    widths: dict[int, int] = field(default_factory=dict)  # of each row, with its empty cells
    # Of a workbook:
    uncomputed: set[tuple[int, int]] = field(default_factory=set)  # formulas without a value
    errors: set[tuple[int, int]] = field(default_factory=set)
    unsure: dict[tuple[int, int], str] = field(default_factory=dict)  # with formats not understood
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # top, column, bottom
    banners: set[tuple[int, int]] = field(default_factory=set)  # cells merged across columns

    def where(self, row: int, column: int) -> Where:
        cell = f"{letters(column)}{row}"
        return Where(self.file, row, column, f"{self.name}!{cell}" if self.name else cell)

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
            self.banners.add((top, column))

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
