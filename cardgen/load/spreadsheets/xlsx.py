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
from cardgen.load.spreadsheets.styled_text import CellRun, with_runs

_ESCAPE = re.compile(r"_x(?!D[89A-F])([0-9A-F]{4})_", re.IGNORECASE)
_FONT_TAGS = {"b": "b", "i": "i", "u": "u", "strike": "s"}
_SHIFTS = {"subscript": "sub", "superscript": "sup"}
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
    styles = archive.elements(parts.get("styles", ""))
    formats, cell_tags = _formats(styles), _cell_tags(styles)
    sheets = []
    for tag, sheet in book:
        link = next((value for key, value in sheet.items() if key.endswith(":id")), "")
        if tag == "sheet" and links[link][0] == "worksheet":
            grid = CellGrid(file, sheet["name"][:100], sheet.get("state", "visible") != "visible")
            from_1904 = options.get("date1904") in ("1", "true")
            reader = _Sheet(grid, strings, formats, cell_tags, from_1904, budget)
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
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _font_tag(element: str, attributes: dict[str, str]) -> str | None:
    """Return the tag of card text for one property of a font, such as <b/>."""
    value = attributes.get("val", "true")
    if element == "vertAlign":
        return _SHIFTS.get(value)
    return None if value in ("0", "false", "none") else _FONT_TAGS.get(element)


def _cell_tags(styles: list[tuple[str, dict[str, str]]]) -> list[frozenset[str]]:
    """Return the tags that the font of each cell style stands for."""
    fonts: list[set[str]] = []
    cells, section = [], ""
    for element, attributes in styles:
        if element in ("fonts", "fills", "cellStyleXfs", "cellXfs", "dxfs"):
            section = element
        elif section == "fonts" and element == "font":
            fonts.append(set())
        elif section == "fonts" and fonts and (tag := _font_tag(element, attributes)):
            fonts[-1].add(tag)
        elif section == "cellXfs" and element == "xf":
            typed = attributes.get("fontId", "")
            is_known = typed.isdecimal() and int(typed) < len(fonts)
            cells.append(frozenset(fonts[int(typed)] if is_known else ()))
    return cells


class _Runs:
    """Gathers the runs of one text, whether it is shared or stands in its cell."""

    def __init__(self) -> None:
        self.found: list[CellRun] = []
        self._tags: frozenset[str] | None = None
        self._phonetic = False

    def start(self, element: str, attributes: dict[str, str]) -> None:
        if element == "rPh":  # This is a guide to pronouncing Japanese, which the cell hides.
            self._phonetic = True
        elif element == "rPr":
            self._tags = frozenset()
        elif self._tags is not None and (tag := _font_tag(element, attributes)):
            self._tags |= {tag}

    def end(self, element: str, text: str) -> None:
        if element == "t" and not self._phonetic:
            self.found.append(CellRun(text, self._tags))
            self._tags = None
        elif element == "rPh":
            self._phonetic = False

    def take(self) -> list[CellRun]:
        found, self.found = self.found, []
        return found


class _Strings:
    def __init__(self, budget: Budget, archive: Archive) -> None:
        self.budget = Budget(budget.limit, "texts in this workbook")
        self.where = archive.where
        self.found: list[str] = []
        self.runs_by_index: dict[int, list[CellRun]] = {}  # Only texts of several runs are here.
        self._runs = _Runs()
        self.start = self._runs.start

    def end(self, tag: str, text: str) -> None:
        if tag != "si":
            self._runs.end(tag, text)
            return
        runs = self._runs.take()
        if len(runs) > 1:
            self.runs_by_index[len(self.found)] = runs
        self.found.append(_unescaped("".join([run.text for run in runs])).strip())
        self.budget.spend(1 + len(self.found[-1]) // 64, self.where)


@dataclass
class _Sheet:
    grid: CellGrid
    strings: _Strings
    formats: list[str]
    cell_tags: list[frozenset[str]]
    from_1904: bool
    budget: Budget

    def __post_init__(self) -> None:
        self.row = self.column = 0
        self.cell: dict[str, str] = {}
        self.pieces: list[str] = []
        self.formula = self.computed = False
        self.runs = _Runs()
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
        elif tag == "mergeCell" and ":" in attributes["ref"]:
            (left, top), (right, bottom) = (
                (corner.rstrip(_DIGITS), int(corner[len(corner.rstrip(_DIGITS)) :]))
                for corner in attributes["ref"].split(":")
            )
            self.grid.merge(top, column_number(left), bottom, column_number(right), self.budget)
        elif tag != "v":
            self.runs.start(tag, attributes)

    def end(self, tag: str, text: str) -> None:
        if tag == "v":
            self.pieces.append(text)
        elif tag != "c":
            self.runs.end(tag, text)
        else:
            runs = self.runs.take()
            self.pieces += [run.text for run in runs]
            if self.pieces or self.formula:
                self._store("".join(self.pieces), self.cell.get("t", "n"), runs)

    def _styled(self, text: str, runs: list[CellRun]) -> str:
        style = int(self.cell.get("s", 0))
        tags = self.cell_tags[style] if style < len(self.cell_tags) else frozenset[str]()
        self.budget.left -= len(runs) // 8
        return with_runs(text, (run._replace(text=_unescaped(run.text)) for run in runs), tags)

    def _store(self, value: str, kind: str, runs: list[CellRun]) -> None:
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
            text, runs = (
                self.strings.found[int(value)],
                self.strings.runs_by_index.get(int(value), []),
            )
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
            text = _unescaped(value.removesuffix("T00:00:00") if kind == "d" else value).strip()
        if len(runs) > 1:
            text = self._styled(text, runs)
        if kind == "e":
            self.grid.errors.add(at)
        self.grid.put(*at, text, self.budget)
