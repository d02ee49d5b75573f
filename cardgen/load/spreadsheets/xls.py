"""Excel workbooks from before 2007, read with xlrd."""

import io
from typing import Any

from cardgen.diagnostics.budget import Budget
from cardgen.load.spreadsheets.grid import CellGrid
from cardgen.load.spreadsheets.number_formats import BUILT_IN, format_number


def read_xls(data: bytes, file: str, budget: Budget) -> list[CellGrid]:
    """Raise ValueError for a workbook that is damaged or has a password."""
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=data,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
        return [_grid(book, index, file, budget) for index in range(book.nsheets)]
    except Exception as error:  # A damaged file makes xlrd raise errors of almost any kind.
        if budget.left < 0:
            raise
        raise ValueError from error


def _grid(book: Any, index: int, file: str, budget: Budget) -> CellGrid:
    import xlrd

    sheet = book.sheet_by_index(index)
    grid = CellGrid(file, sheet.name[:100], bool(sheet.visibility))
    for row in range(sheet.nrows):
        cells = zip(sheet.row_types(row), sheet.row_values(row), strict=True)
        for column, (kind, value) in enumerate(cells):
            at = (row + 1, column + 1)
            if kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                key = book.xf_list[sheet.cell_xf_index(row, column)].format_key
                code = BUILT_IN.get(key) or book.format_map[key].format_str or "General"
                text, sure = format_number(value, code[:255], bool(book.datemode))
                if not sure:
                    grid.unknown_formats[at] = code
            elif kind == xlrd.XL_CELL_BOOLEAN:
                text = "TRUE" if value else "FALSE"
            elif kind == xlrd.XL_CELL_ERROR:
                text = xlrd.error_text_from_code[value]
                grid.errors.add(at)
            else:
                text = value.replace("\r\n", "\n").replace("\r", "\n").strip()
            grid.put(*at, text, budget)
    for top, bottom, left, right in sheet.merged_cells:
        grid.merge(top + 1, left + 1, bottom, right, budget)
    book.unload_sheet(index)
    grid.finish(budget)
    return grid
