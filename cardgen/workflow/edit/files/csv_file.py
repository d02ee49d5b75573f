"""Changes cells and rows of a CSV file. Rows and columns count from 1, as in a diagnostic."""

import re
from typing import NamedTuple

from cardgen.workflow.edit.files.text_file import Splice, TextFile

_DECLARED_SEPARATOR = re.compile(r'"?sep=[^"\n]"?[,;\t]*\n', re.IGNORECASE)


class _Cell(NamedTuple):
    start: int  # The spaces around a cell lie outside it.
    end: int
    is_quoted: bool


class CsvFile:
    def __init__(self, file: TextFile, separator: str) -> None:
        self.file, self._separator = file, separator
        other = f"[^{re.escape(separator)}\\n]"
        # The second form is a cell such as `"Run!" he said`, which the loader takes as it is typed.
        self._cell = re.compile(
            f' *+(?:("(?:[^"]++|"")*+") *+(?!{other})|("[^"\\n]*"{other}*|{other}*))'
        )
        self._read_rows()

    def width(self, row: int) -> int:
        return len(self._cells(row))

    def text(self, row: int, column: int) -> str:
        cells = self._cells(row)
        if column > len(cells):
            return ""
        start, end, is_quoted = cells[column - 1]
        typed = self.file.text[start:end]
        return (typed[1:-1].replace('""', '"') if is_quoted else typed).strip()

    def set(self, row: int, column: int, value: str) -> None:
        cells = self._cells(row)
        if value == self.text(row, column):
            return
        quotes_all = all(cell.is_quoted for cell in cells)
        if column > len(cells):
            padding = self._separator * (column - len(cells))
            end = self._row_end(row)
            self._splice(Splice(end, end, padding + self._typed(value, quotes_all)))
        else:
            start, end, is_quoted = cells[column - 1]
            self._splice(Splice(start, end, self._typed(value, is_quoted)))

    def add_column(self, header: int, heading: str) -> int:
        """Head a new column, right of every cell that there is, and return its number."""
        column = 1 + max(map(self.width, range(1, len(self._starts))))
        self.set(header, column, heading)
        return column

    def repeat_row(self, row: int) -> None:
        end = self._row_end(row)
        self._splice(Splice(end, end, "\n" + self.file.text[self._starts[row - 1] : end]))

    def remove_row(self, row: int) -> None:
        start, end = self._starts[row - 1], self._row_end(row)
        self._splice(Splice(max(start - 1, 0), end + (start == 0)))

    def _typed(self, value: str, is_quoted: bool) -> str:
        if is_quoted or re.search(f'["\\n{re.escape(self._separator)}]', value):
            return '"' + value.replace('"', '""') + '"'
        return value

    def _splice(self, splice: Splice) -> None:
        self.file.splice(splice)
        self._read_rows()

    def _read_rows(self) -> None:
        """Note where each row starts, and where one after the last would."""
        text = self.file.text
        declared = _DECLARED_SEPARATOR.match(text)
        # Python 3.11 fails on groups that capture inside a possessive repeat.
        cell, mark = re.sub(r"\((?!\?)", "(?:", self._cell.pattern), re.escape(self._separator)
        row = re.compile(f"{cell}(?:{mark}{cell})*+")
        self._starts = [declared.end() if declared else 0]
        while self._starts[-1] < len(text) and (found := row.match(text, self._starts[-1])):
            self._starts.append(found.end() + 1)

    def _row_end(self, row: int) -> int:
        return self._starts[row] - 1

    def _cells(self, row: int) -> list[_Cell]:
        cells, at = [], self._starts[row - 1]
        while at <= self._row_end(row) and (found := self._cell.match(self.file.text, at)):
            group = 1 if found[1] else 2
            start = found.start(group)
            cells.append(_Cell(start, start + len(found[group].rstrip(" ")), group == 1))
            at = found.end() + 1
        return cells
