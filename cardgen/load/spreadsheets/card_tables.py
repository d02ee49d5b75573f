"""Opens a spreadsheet, and reads one of its sheets as rows of cards."""

import re
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Report, Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.load.data_file import DataFile
from cardgen.load.encoding import decode, without_fence
from cardgen.load.limits import MAX_DESIGNS, DataBudgets
from cardgen.load.nodes import Entries, Node, Scalar
from cardgen.load.roles.headings import heading_points
from cardgen.load.spreadsheets.card_rows import ERROR, NUMBER, card_rows
from cardgen.load.spreadsheets.delimited import read_delimited
from cardgen.load.spreadsheets.grid import CellGrid, letters
from cardgen.load.spreadsheets.header_rows import (
    distinct_headings,
    header_row,
    heading_cells,
    meanings,
    unheaded_columns,
)
from cardgen.load.spreadsheets.lines import line_grid

_MOST_TABLES = 100


class CardSheet(NamedTuple):
    name: str
    where: Where
    rows: list[Entries]  # Their keys are the headings as typed.
    notes: list[str]
    header_row: int | None = None  # It is None where the headings come first.
    row_errors: tuple[tuple[Diagnostic, Where], ...] = ()  # Each has the place of its row.


def open_grids(
    data: bytes, source: DataFile, report: Report, budgets: DataBudgets, encodings: dict[str, str]
) -> list[CellGrid]:
    """Return a file's sheets. The content tells a workbook, whatever the file's name."""
    file = source.name
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from cardgen.load.spreadsheets.workbook import read_workbook

        return read_workbook(data, file, report, budgets)
    start = Where(file, 1, 1)
    if not file.lower().endswith((".csv", ".tsv", ".tab", ".txt", ".xls")):
        message = "this is not a spreadsheet that cardgen reads" if data else "this file is empty"
        hint = "Save the cards as xlsx, ods, CSV, TSV, JSON or YAML."
        report.add("unreadable-file", Where(file), message, hint)
        return []
    text = decode(data, file, encodings, report)
    if text is None:
        return []
    if re.match(r"\s*<(!doctype|html|\?xml)|version https://git-lfs", text, re.IGNORECASE):
        message = "this is a web page or a placeholder, not a table"
        report.add("unreadable-file", start, message, "Download the sheet again, as CSV or xlsx.")
        return []
    text = without_fence(text)
    # In a file of lines, a quote need not be closed.
    may_be_lines = source.cards_in == "lines" or (
        source.is_guessing and file.lower().endswith(".txt")
    )
    faults = Report() if may_be_lines else report
    grid = read_delimited(
        text, file, lambda row: len(meanings(row, source)), faults, budgets.values
    )
    if grid is None and may_be_lines:
        grid = CellGrid(file, separator=",")
    if grid is None:
        return []
    grid.text = text
    return [grid]


def shaped(grid: CellGrid, source: DataFile) -> CellGrid:
    """Return a grid with a card in each row."""
    if source.cards_in == "lines" and grid.separator:
        return line_grid(grid)
    return grid.transposed() if source.cards_in == "columns" else grid


def read_cards(grid: CellGrid, source: DataFile, report: Report) -> CardSheet | None:
    header = header_row(grid, source)
    if header is None or not grid.rows:
        where = grid.where(source.header_row or 1, 1)
        hint = "Head the columns Name, Text and Count, and put one card in each row below."
        report.add("bad-table", where, "there are no headings here", hint)
        return None
    sheet, below = _read_table(grid, header, source, report)
    for _ in range(_MOST_TABLES):
        if sheet is None or below is None or source.roles is None:
            return sheet
        note = f"another table from row {below}"
        more, below = _read_table(grid, below, source, report, sheet)
        if more:
            rows, faults = sheet.rows + more.rows, sheet.row_errors + more.row_errors
            sheet = sheet._replace(rows=rows, notes=[*sheet.notes, note], row_errors=faults)
    raise LimitError(grid.where(header, 1), f"this sheet holds more than {_MOST_TABLES} tables")


def _read_table(
    grid: CellGrid, header: int, source: DataFile, report: Report, above: CardSheet | None = None
) -> tuple[CardSheet | None, int | None]:
    """Return the cards below a row of headings, and the row where another table starts."""
    cells, last = heading_cells(grid, header, source)
    if above and above.rows:  # "Name of the foe" carries on the column "Name of the hero".
        first = next((key for key in above.rows[0].keys if "name" in heading_points(key)), None)
        own = next((at for at, cell in cells.items() if "name" in heading_points(cell)), None)
        cells |= {own: first} if first and own and first not in cells.values() else {}
    numeric = [column for column, cell in cells.items() if NUMBER.fullmatch(cell)]
    if numeric and not source.header_row and not meanings(cells.values(), source):
        hint = "Add a row of headings above it, such as Name, Text, Count."
        message = "this row looks like a card, so the table has no headings"
        report.add("bad-table", grid.where(header, numeric[0]), message, hint)
        return None, None
    headings = distinct_headings(grid, header, cells, source, report)
    headings = dict(sorted((unheaded_columns(grid, header, cells, source) | headings).items()))
    top = header or min(filter(None, grid.rows), default=1)
    keys = {heading: grid.where(top, column) for column, heading in headings.items()}
    moved = None if header == next(iter(grid.rows)) else header
    sheet = CardSheet(grid.name, grid.where(top, min(headings)), [], [], moved)
    if moved:
        sheet.notes.append(f"headings in {'column' if grid.is_transposed else 'row'} {header}")
    errors = report.error_count
    numbers, skipped, below = card_rows(grid, last, headings, source.roles, report)
    Budget(MAX_DESIGNS, "designs").spend(len(numbers), sheet.where)
    unprinted = {key for key, role in (source.roles or {}).items() if role == "bookkeeping"}
    start = len(report.entries)
    unheaded, overlong = _unheaded(grid, header, cells | headings, [*numbers, *skipped], report)
    faults = [(fault, Where(grid.file, fault.line)) for fault in report.entries[start:]]
    for number in numbers:
        start = len(report.entries)
        entries = {} if number in overlong else _entries(grid, number, headings, unprinted, report)
        place = next(iter(entries.values())).where if entries else grid.where(number, 1)
        if entries:
            sheet.rows.append(Entries(entries, place, keys))
        if len(report.entries) > start:
            faults += [(each, place) for each in report.entries[start:] if each.severity == "error"]
    if skipped:
        more = "…" if len(skipped) > 10 else ""
        sheet.notes.append(f"no card in row {', '.join(map(str, skipped[:10]))}{more}")
    if unheaded:
        sheet.notes.append(f"column {', '.join(unheaded)} left out, having no heading")
    if not numbers and not above and report.error_count == errors:
        hint = "Put one card in each row, or give the headings' row as 'header_row:'."
        report.add("bad-table", sheet.where, "there are no cards below these headings", hint)
    return sheet._replace(row_errors=tuple(faults)), below


def _entries(
    grid: CellGrid, row: int, headings: dict[int, str], unprinted: set[str], report: Report
) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    cells = grid.rows[row]
    for column, text in cells.items():
        if column not in headings:
            continue
        where = grid.where(row, column)
        if headings[column] in unprinted:  # An error here spoils no card.
            entries[headings[column]] = Scalar(text, where, False)
            continue
        if grid.uncomputed and (row, column) in grid.uncomputed:
            hint = "Open the file in a spreadsheet program and save it, which works formulas out."
            report.add("cell-error", where, "this formula has no value yet", hint)
        elif text[0] in "#E" and (ERROR.fullmatch(text) or (row, column) in grid.errors):
            hint = "Mend the cell's formula, and save the sheet again."
            report.add("cell-error", where, f"this cell holds the error {text}", hint)
        else:
            entries[headings[column]] = Scalar(text, where, False)
        if (
            grid.unknown_formats
            and headings[column] in entries
            and (code := grid.unknown_formats.get((row, column)))
        ):
            message = f"the number format {code} is not understood, so this prints as {text}"
            report.add("ambiguous", where, message, "Format the cell as text, and type it again.")
    return entries


def _unheaded(
    grid: CellGrid, header: int, headings: dict[int, str], numbers: list[int], report: Report
) -> tuple[list[str], set[int]]:
    """Return the columns without a heading, and the CSV rows that have too many cells to read."""
    columns: set[int] = set()
    overlong = set()
    known = headings.keys()
    width = max(grid.widths.get(header, 0), *known) if grid.widths else None
    for number in numbers:
        cells = grid.rows[number]
        if cells.keys() <= known:
            continue
        columns.update(cells.keys() - known)
        if width and max(cells) > width:
            hint = f"Put quotes around a cell that holds {grid.separator!r}, or add a heading."
            message = "this row has more cells than there are headings"
            report.add("bad-table", grid.where(number, max(cells)), message, hint)
            overlong.add(number)
    return [letters(column) for column in sorted(columns)[:10]], overlong
