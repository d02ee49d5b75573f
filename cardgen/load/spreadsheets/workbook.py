"""Reads a workbook into grids of the text that its cells show."""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from cardgen.diagnostics import Report, Where
from cardgen.load.limits import DataBudgets
from cardgen.load.spreadsheets.archive import Archive
from cardgen.load.spreadsheets.grid import CellGrid
from cardgen.load.spreadsheets.ods import read_ods
from cardgen.load.spreadsheets.xls import read_xls
from cardgen.load.spreadsheets.xlsx import read_xlsx

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ExpatError, EOFError, OSError),
    *(ValueError, LookupError, OverflowError, RuntimeError),
)


def read_workbook(data: bytes, file: str, report: Report, budgets: DataBudgets) -> list[CellGrid]:
    hint = "Open it in a spreadsheet program, and save it as xlsx or ods, without a password."
    is_zip = data.startswith(b"PK")
    try:
        if is_zip:
            archive = Archive(data, file, budgets.unpacked, budgets.tags)
            read = read_ods if "content.xml" in archive else read_xlsx
            grids = read(archive, file, budgets.values)
        else:
            grids = read_xls(data, file, budgets.values)
        if grids:
            return grids
        message = "this is not an xlsx or ods workbook"
    except _DAMAGE:
        message = f"this workbook is damaged or {'cut short' if is_zip else 'has a password'}"
    report.add("unreadable-file", Where(file), message, hint)
    return []
