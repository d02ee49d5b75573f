"""Excel workbooks (ECMA-376, part 1, section 18).

General readers return a cell's value, where a card needs what the cell shows: 007, 50%, #REF!.
"""

import posixpath
import re
from dataclasses import dataclass

from cardgen.diagnostics.budget import Budget
from cardgen.load.spreadsheets.archive import Archive
from cardgen.load.spreadsheets.grid import CellGrid, column_number
from cardgen.load.spreadsheets.number_formats import BUILT_IN, format_number

_ESCAPE = re.compile(r"_x(?!D[89A-F])([0-9A-F]{4})_", re.IGNORECASE)
_DIGITS = "0123456789"


def read_xlsx(archive: Archive, file: str, budget: Budget) -> list[CellGrid]:
    main = next(
        (path for kind, path in _links(archive, "").values() if kind == "officeDocument"),
        "xl/workbook.xml",
    )
    links = _links(archive, main)
    parts = dict(links.values())
    book = archive.elements(main)
    options = {
        k: v for tag, each in book if tag in ("workbookPr", "calcPr") for k, v in each.items()
    }
    strings = _Strings(budget, archive)
    if parts.get("sharedStrings", "") in archive:
        archive.walk(parts["sharedStrings"], strings.start, strings.end)
    formats = _formats(archive.elements(parts.get("styles", "")))
    sheets = []
    for tag, sheet in book:
        link = next((value for key, value in sheet.items() if key.endswith(":id")), "")
        if tag == "sheet" and links[link][0] == "worksheet":
            grid = CellGrid(file, sheet["name"][:100], sheet.get("state", "visible") != "visible")
            from_1904 = options.get("date1904") in ("1", "true")
            reader = _Sheet(grid, strings.found, formats, from_1904, budget)
            archive.walk(links[link][1], reader.start, reader.end)
            sheets.append(reader)
    # Programs that write formulas without working them out store 0, and ask for a recalculation.
    stale = options.get("fullCalcOnLoad") in ("1", "true") and not any(s.computed for s in sheets)
    for reader in sheets:
        reader.grid.uncomputed.update(reader.zeros if stale else ())
        reader.grid.finish(budget)
    return [reader.grid for reader in sheets]


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """Return the kind and path of each part that *part* points to."""
    folder, name = posixpath.split(part)
    return {
        link["Id"]: (
            link["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
        )
        for tag, link in archive.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
        if tag == "Relationship"
    }


def _formats(styles: list[tuple[str, dict[str, str]]]) -> list[str]:
    """Return the number format of each cell style."""
    codes, formats, section = dict(BUILT_IN), [], ""
    for tag, attributes in styles:
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif tag == "numFmt" and section == "numFmts":
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")[:255]
        elif tag == "xf" and section == "cellXfs":
            formats.append(codes.get(int(attributes.get("numFmtId", 0)), "General"))
    return formats


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


class _Strings:
    def __init__(self, budget: Budget, archive: Archive) -> None:
        self.budget = Budget(budget.limit, "texts in this workbook")
        self.where = archive.where
        self.found: list[str] = []
        self.runs: list[str] = []
        self.phonetic = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "rPh":  # This is a guide to pronouncing Japanese, which the cell does not show.
            self.phonetic = True

    def end(self, tag: str, text: str) -> None:
        if tag == "t" and not self.phonetic:
            self.runs.append(text)
        elif tag == "rPh":
            self.phonetic = False
        elif tag == "si":
            self.found.append(_unescaped("".join(self.runs)))
            self.runs.clear()
            self.budget.spend(1 + len(self.found[-1]) // 64, self.where)


@dataclass
class _Sheet:
    grid: CellGrid
    strings: list[str]
    formats: list[str]
    from_1904: bool
    budget: Budget

    def __post_init__(self) -> None:
        self.row = self.column = 0
        self.cell: dict[str, str] = {}
        self.pieces: list[str] = []
        self.formula = self.phonetic = self.computed = False
        self.zeros: list[tuple[int, int]] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            self.cell, self.pieces, self.formula = attributes, [], False
            name = attributes.get("r")
            self.column = column_number(name.rstrip(_DIGITS)) if name else self.column + 1
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "f":
            self.formula = True
        elif tag == "rPh":
            self.phonetic = True
        elif tag == "mergeCell" and ":" in attributes["ref"]:
            (left, top), (right, bottom) = (
                (corner.rstrip(_DIGITS), int(corner[len(corner.rstrip(_DIGITS)) :]))
                for corner in attributes["ref"].split(":")
            )
            self.grid.merge(top, column_number(left), bottom, column_number(right), self.budget)

    def end(self, tag: str, text: str) -> None:
        if tag == "v" or (tag == "t" and not self.phonetic):
            self.pieces.append(text)
        elif tag == "rPh":
            self.phonetic = False
        elif tag == "c" and (self.pieces or self.formula):
            self._store("".join(self.pieces), self.cell.get("t", "n"))

    def _store(self, value: str, kind: str) -> None:
        at = (self.row, self.column)
        if self.formula and not value and not (kind == "str" and self.pieces):
            self.grid.uncomputed.add(at)
            value, kind = "=", "str"
        elif self.formula and value == "0":
            self.zeros.append(at)
        elif self.formula:
            self.computed = True
        if not value:
            return
        if kind == "s":
            text = self.strings[int(value)]
        elif kind == "b":
            text = "TRUE" if value in ("1", "true") else "FALSE"
        elif kind == "n":
            style = int(self.cell.get("s", 0))
            code = self.formats[style] if style < len(self.formats) else "General"
            text, sure = format_number(float(value), code, self.from_1904)
            self.budget.left -= len(code) // 16
            if not sure:
                self.grid.unknown_formats[at] = code
        else:
            text = _unescaped(value.removesuffix("T00:00:00") if kind == "d" else value)
        if kind == "e":
            self.grid.errors.add(at)
        self.grid.put(*at, text, self.budget)
