"""Guesses how cards lie on a sheet: in rows, in columns, one a line, or without headings."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from cardgen.diagnostics import Report
from cardgen.load.data_file import DataFile
from cardgen.load.guess.columns import ColumnGuesser, Guess, column_flag, is_called
from cardgen.load.roles.headings import LIKELY, heading_points
from cardgen.load.spreadsheets.card_rows import NUMBER
from cardgen.load.spreadsheets.card_tables import read_cards, shaped
from cardgen.load.spreadsheets.grid import CellGrid
from cardgen.load.spreadsheets.header_rows import header_row, meanings
from cardgen.load.spreadsheets.lines import HEADING

_GUESSED_ROWS = 2000
_LONGEST_HEADING = 60  # This counts characters.


def guess_sheet(grid: CellGrid, source: DataFile, guesser: ColumnGuesser) -> Guess | None:
    grid = grid.head(_GUESSED_ROWS)
    source, doubt = _shape(grid, source, list(guesser.chosen))
    sheet = read_cards(shaped(grid, source), source, Report())
    if sheet is None or not sheet.rows:
        return None
    broken = {fault.column for fault, _ in sheet.row_errors if fault.code == "cell-error"}
    guess = guesser.guess(sheet.rows, replace(source, header_row=sheet.header_row), broken)
    if source.cards_in == "lines":
        guess.doubts = [each for each in guess.doubts if HEADING not in each[1]]
    is_settled = any(is_called(c.heading, typed) for c in guess.columns for typed in guesser.chosen)
    if doubt and not is_settled:
        main = next((c for c in guess.columns if c.role in ("name", "text")), guess.columns[0])
        row = header_row(grid, replace(source, header_row=None)) or 1
        first = list(grid.rows.get(row, {1: ""}).values())[-1][:_LONGEST_HEADING]
        hint = (
            f"Confirm it with {column_flag(main.heading, main.role)}. If row {row} holds the "
            f"headings, give one of them a role: {column_flag(first, 'field')}."
        )
        guess.doubts = [each for each in guess.doubts if "called Name" not in each[1]]
        guess.doubts.append((sheet.where, doubt, hint))
    return guess


def _shape(grid: CellGrid, source: DataFile, chosen: list[str]) -> tuple[DataFile, str]:
    """Return the source with its shape, and a warning if that is in doubt."""
    header = header_row(grid, source)
    if header is None:
        return replace(source, cards_in="lines" if grid.text.strip() else "rows"), ""
    cells = list(grid.rows[header].values())
    is_text_file = grid.file.lower().endswith(".txt")
    if any(is_called(cell, typed) for cell in cells[len(cells) > 1 :] for typed in chosen):
        return source, ""
    is_headed = _headed_share(cells) >= 0.3 or len(meanings(cells, source)) > 1
    if grid.separator and (is_text_file or len(grid.rows) == 1) and _is_lines(grid, header):
        return replace(source, cards_in="lines"), ""
    if _is_transposed(grid, header):
        is_sure = len(meanings(_first_column(grid), source)) > 1
        doubt = "" if is_sure else "each column is taken for a card, with the headings on the left"
        return replace(source, cards_in="columns"), doubt
    if not is_headed and grid.separator and all(len(row) == 1 for row in grid.rows.values()):
        doubt = "the first line is taken for a card, and not for a heading"
        return replace(source, cards_in="lines"), doubt
    is_hinted = 2 * sum(bool(heading_points(cell)) for cell in cells if len(cell) < 30) > len(cells)
    if not (is_hinted or (is_headed and meanings(cells, source))) and _is_card(grid, header):
        return replace(source, header_row=0), "the first row is taken for a card, not for headings"
    return source, ""


def _headed_share(cells: Iterable[str]) -> float:
    """Return the share of the cells that are known as headings."""
    known = [
        any(points >= LIKELY for kind, points in heading_points(cell).items() if kind != "colors")
        for cell in cells
    ]
    return sum(known) / (len(known) or 1)


def _is_lines(grid: CellGrid, header: int) -> bool:
    """Recognise prose whose commas fall anywhere, as against a table."""
    rows = list(islice(grid.rows.values(), 200))
    if _headed_share(grid.rows[header].values()) >= 0.5:
        return False
    if len(rows) == 1:
        return len(rows[0]) > 8 or grid.file.lower().endswith(".txt")
    width = grid.widths[header]
    even = sum(grid.widths[number] == width for number in islice(grid.rows, 200))
    has_spaces = grid.separator == "," and grid.text.count(", ") > 0.8 * grid.text.count(",")
    has_numbers = any(NUMBER.fullmatch(cell) for cell in rows[-1].values())
    return width == 1 or even < 0.9 * len(rows) or (has_spaces and not has_numbers)


def _first_column(grid: CellGrid) -> list[str]:
    rows = list(islice(grid.rows.values(), 60))
    left = min(min(cells) for cells in rows)
    return [cells[left] for cells in rows if left in cells]


def _is_transposed(grid: CellGrid, header: int) -> bool:
    """Recognise headings down the left, with rows that each hold one kind of value."""
    across, down = list(grid.rows[header].values()), _first_column(grid)
    if len(down) < 2 or len(across) < 2 or len(grid.rows) > 200:
        return False
    if (
        _headed_share(cell * (len(cell) > 1) for cell in down[1:]) < 0.5
        or _headed_share(across[1:]) >= 0.3
    ):
        return False
    return _evenness(grid.transposed()) >= _evenness(grid)


def _evenness(grid: CellGrid) -> float:
    """Return the share of columns that hold only numbers or only words, below their first cell."""
    kinds: dict[int, set[bool]] = {}
    for cells in islice(grid.rows.values(), 1, 200):
        for column, cell in islice(cells.items(), 1, None):
            kinds.setdefault(column, set()).add(bool(NUMBER.fullmatch(cell)))
    return sum(len(found) == 1 for found in kinds.values()) / (len(kinds) or 1)


def _is_card(grid: CellGrid, header: int) -> bool:
    """Recognise a number, a sentence, or a value that comes again below, among the headings."""
    first = grid.rows[header]
    below = [cells for number, cells in islice(grid.rows.items(), 200) if number > header]
    values = {cell.casefold() for cells in below if cells != first for cell in cells.values()}
    again = sum(cell.casefold() in values for cell in first.values())
    return 2 * again > max(2, len(first)) or any(
        NUMBER.fullmatch(cell)
        or len(cell) > _LONGEST_HEADING
        or (" " in cell and cell.endswith((".", "!", "?")) and len(cell) > 8)
        or sum(cells.get(column) == cell for cells in below) > 1
        for column, cell in first.items()
    )
