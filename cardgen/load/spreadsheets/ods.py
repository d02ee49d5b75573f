"""OpenDocument spreadsheets, which store the text that each cell shows beside its value."""

from cardgen.diagnostics.budget import Budget
from cardgen.load.nodes import FormattedNumber
from cardgen.load.spreadsheets.archive import Archive
from cardgen.load.spreadsheets.grid import CellGrid

_CELLS = ("table-cell", "covered-table-cell")
_NOT_THE_CELL = ("annotation", "frame", "custom-shape", "shapes")
_STORED = ("office:string-value", "office:value", "office:boolean-value", "office:date-value")


def read_ods(archive: Archive, file: str, budget: Budget) -> list[CellGrid]:
    reader = _Tables(file, budget)
    archive.walk("content.xml", reader.start, reader.end, reader.text)
    for grid in reader.grids:
        grid.finish(budget)
    return reader.grids


class _Tables:
    def __init__(self, file: str, budget: Budget) -> None:
        self.file = file
        self.budget = budget
        self.grids: list[CellGrid] = []
        self.style = ""
        self.hidden_styles: set[str] = set()
        self.row = self.rows = self.column = 1
        self.cell: dict[str, str] = {}
        self.pieces: list[str] = []
        self.paragraphs = self.ignored_depth = 0
        self.reading = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _NOT_THE_CELL or self.ignored_depth:
            self.ignored_depth += 1
        elif tag in _CELLS:
            self.cell, self.pieces, self.paragraphs = attributes, [], 0
        elif tag == "p":
            self.pieces.append("\n" if self.paragraphs else "")
            self.paragraphs += 1
            self.reading = True
        elif tag == "s":
            self.pieces.append(" " * min(int(attributes.get("text:c", 1)), 20))
        elif tag in ("tab", "line-break"):
            self.pieces.append("\t" if tag == "tab" else "\n")
        elif tag == "table-row":
            self.rows, self.column = int(attributes.get("table:number-rows-repeated", 1)), 1
        elif tag == "table":
            hidden = attributes.get("table:style-name") in self.hidden_styles
            self.grids.append(
                CellGrid(self.file, attributes.get("table:name", "Sheet")[:100], hidden)
            )
            self.budget.spend(100, self.grids[-1].where(1, 1))
            self.row = 1
        elif tag == "style":
            self.style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)

    def text(self, text: str) -> None:
        if self.reading and not self.ignored_depth:
            self.pieces.append(text)

    def end(self, tag: str, _: str) -> None:
        if self.ignored_depth:
            self.ignored_depth -= 1
        elif tag == "p":
            self.reading = False
        elif tag == "table-row":
            self.row += self.rows
        elif tag in _CELLS:
            columns = int(self.cell.get("table:number-columns-repeated", 1))
            if tag == "table-cell":
                self._store(self.grids[-1], range(self.column, self.column + columns))
            self.column += columns

    def _store(self, grid: CellGrid, columns: range) -> None:
        cell = self.cell
        stored = next((cell[key] for key in _STORED if key in cell), None)
        text = "".join(self.pieces).strip() if self.paragraphs else (stored or "").strip()
        uncomputed = "table:formula" in cell and stored is None and not self.paragraphs
        if not columns or not (text or uncomputed):
            return
        if cell.get("office:value", text) != text:
            text = FormattedNumber(text).of(float(cell["office:value"]))
        bottom = self.row + int(cell.get("table:number-rows-spanned", 1)) - 1
        right = self.column + int(cell.get("table:number-columns-spanned", 1)) - 1
        grid.merge(self.row, self.column, bottom, right, self.budget)
        for row in range(self.row, self.row + self.rows):
            for column in columns:
                grid.put(row, column, text or "=", self.budget)
                if uncomputed:
                    grid.uncomputed.add((row, column))
                elif cell.get("calcext:value-type") == "error":
                    grid.errors.add((row, column))
