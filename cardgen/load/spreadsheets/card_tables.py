"""Finds the sheets of a spreadsheet that hold cards, and their headings."""

import re
from collections.abc import Collection, Iterable
from itertools import compress, islice
from typing import NamedTuple

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.load.cards.translations import split_language
from cardgen.load.data_file import DataFile
from cardgen.load.encoding import decode, without_fence
from cardgen.load.limits import MAX_COLUMNS, MAX_DESIGNS, DataBudgets
from cardgen.load.names import field_name, slug
from cardgen.load.nodes import Entries, Node, Scalar
from cardgen.load.spreadsheets.card_rows import ERROR, NUMBER, card_rows
from cardgen.load.spreadsheets.columns import MEANINGS
from cardgen.load.spreadsheets.delimited import read_delimited
from cardgen.load.spreadsheets.grid import CellGrid, letters

_SEARCHED_ROWS = 50


class CardSheet(NamedTuple):
    name: str
    where: Where
    rows: list[Entries]  # Their keys are the headings as typed.
    notes: list[str]


def open_grids(
    data: bytes,
    file: str,
    fields: Collection[str],
    report: Report,
    budgets: DataBudgets,
    encodings: dict[str, str] | None = None,
) -> list[CellGrid]:
    """Return a file's sheets. The content tells a workbook, whatever the file's name."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from cardgen.load.spreadsheets.workbook import read_workbook

        return read_workbook(data, file, report, budgets)
    start = Where(file, 1, 1)
    if not file.lower().endswith((".csv", ".tsv", ".tab", ".txt", ".xls")):
        message = "this is not a spreadsheet that cardgen reads" if data else "this file is empty"
        hint = "Save the cards as xlsx, ods, CSV, TSV, JSON or YAML."
        report.add("unreadable-file", Where(file), message, hint)
        return []
    text = decode(data, file, {} if encodings is None else encodings, report)
    if text is None:
        return []
    if re.match(r"\s*<(!doctype|html|\?xml)|version https://git-lfs", text, re.IGNORECASE):
        message = "this is a web page or a placeholder, not a table"
        report.add("unreadable-file", start, message, "Download the sheet again, as CSV or xlsx.")
        return []
    text = without_fence(text)
    grid = read_delimited(text, file, lambda row: _score(row, fields), report, budgets.values)
    return [grid] if grid else []


def read_sheets(
    grids: list[CellGrid], source: DataFile, report: Report, budget: Budget
) -> list[CardSheet]:
    """Return the sheets that hold cards."""
    if not grids:
        return []
    budget.spend(10 * len(grids), source.where)
    chosen = _choose(grids, grids[0].file, source, report)
    for grid in chosen:
        budget.spend(sum(map(len, grid.rows.values())), source.where)
    sheets = [sheet for grid in chosen if (sheet := _read_cards(grid, source, report))]
    if sheets and source.deck is None and not source.sheet:
        taken = set(map(id, chosen))
        _report_left_out(
            [grid for grid in grids if id(grid) not in taken], sheets[-1], source, report
        )
    return sheets


def _report_left_out(
    others: list[CellGrid], taken: CardSheet, source: DataFile, report: Report
) -> None:
    """Name the sheets that were left out. Warn of one with names, and columns like the cards'."""
    others = [grid for grid in others if grid.rows and not grid.hidden]
    if others:
        taken.notes.append(f"sheet {_listed(others)} left out")
    known = {field_name(key) for row in taken.rows[:1] for key in row.keys} - MEANINGS.keys()
    for grid in others:
        header = _header_row(grid, source) or 0
        headings = set(map(field_name, grid.rows.get(header, {}).values()))
        if _rank(grid, source) + bool(headings & known) > 2:
            message = f"the sheet '{grid.name}' may hold cards too, but is left out"
            hint = f"Name each deck's sheet in cards.yaml: {{file: {grid.file}, sheet: …}}."
            report.add("ambiguous", grid.where(header, 1), message, hint)


def _listed(grids: list[CellGrid]) -> str:
    return ", ".join(f"'{grid.name}'" for grid in grids[:20])


def _meanings(cells: Iterable[str], fields: Collection[str]) -> set[str]:
    names = {field_name(cell) for cell in islice(cells, MAX_COLUMNS) if len(cell) < 60}
    names |= {parts[0] for name in names if (parts := split_language(name))}
    return {MEANINGS.get(name, name) for name in names if name in MEANINGS or name in fields}


def _score(cells: Iterable[str], fields: Collection[str]) -> int:
    return len(_meanings(cells, fields))


def _header_row(grid: CellGrid, source: DataFile) -> int | None:
    if source.header_row:
        return source.header_row if source.header_row in grid.rows else None
    top = dict(islice(grid.rows.items(), _SEARCHED_ROWS))
    rest = {number: cells for number, cells in top.items() if not _is_caption(cells)}
    if any(map(_has_name, rest.values())):
        top = rest
    if not top:
        return None
    widest = max(map(len, top.values()))
    wide = next(number for number, cells in top.items() if 2 * len(cells) > widest)
    scores = {number: _score(cells.values(), source.known_fields) for number, cells in top.items()}
    best = max(top, key=lambda number: (scores[number], 2 * len(top[number]) > widest))
    if len(top[wide]) >= len(top[best]) and _has_name(top[wide]) and not _has_name(top[best]):
        return wide  # The other row may be a card called Rules, of the kind Art.
    if scores[best] > 1:
        return best
    # One cell that says "Card" or "Art" may be a title or a value, so it needs a fitting place.
    if scores[best] and 2 * len(top[best]) <= widest:
        return best if best == min(top) and grid.separator and not scores[wide] else wide
    return wide if scores[wide] or any(map(NUMBER.fullmatch, top[best].values())) else best


def _has_name(cells: dict[int, str]) -> bool:
    return "name" in _meanings(cells.values(), ())


def _is_caption(cells: dict[int, str]) -> bool:
    """Recognise a row such as "Title:", "My game" from headings."""
    return [cell.endswith(":") for cell in islice(cells.values(), 3)] == [True, False]


def _choose(grids: list[CellGrid], file: str, source: DataFile, report: Report) -> list[CellGrid]:
    if source.sheet and grids[0].separator:
        hint = "Remove 'sheet:'. To pull one tab, give the address that ends with its gid."
        report.add("bad-value", source.sheet.where, f"'{file}' has no sheets to choose from", hint)
        return []
    if source.sheet:
        name, names = source.sheet.text.strip(), [grid.name for grid in grids]
        found = [grid for grid in grids if grid.name.strip().casefold() == name.casefold()]
        if not found:
            hint = did_you_mean(name, names) or f"Its sheets are: {', '.join(names[:20])}."
            message = f"'{file}' has no sheet '{name}'"
            report.add("broken-reference", source.sheet.where, message, hint)
        return found[:1]
    shown = [grid for grid in grids if grid.rows and not grid.hidden] or grids[:1]
    ranks = [_rank(grid, source) for grid in shown]
    top_rank = max(ranks)
    best = [grid for grid, rank in zip(shown, ranks, strict=True) if rank == top_rank]
    if source.deck is None:
        counted = [grid for grid in best if "count" in _heading_meanings(grid, source)]
        own = counted if [slug(grid.name) for grid in counted] in (["cards"], ["deck"]) else []
    else:
        own = [grid for grid in compress(shown, ranks) if slug(grid.name) == slug(source.deck)]
    if own or len(best) == 1:
        return own[:1] or best
    listed = _listed(best)
    hint = f"Choose in cards.yaml: cards: {{file: {file}, sheet: {best[0].name}}}."
    if source.deck is not None or top_rank < 2:
        report.add("bad-table", source.where, f"the cards could be on any of {listed}", hint)
        return []
    message = f"the sheets {listed} all hold cards, so each becomes a deck"
    report.add("ambiguous", source.where, message, hint)
    return best


def _heading_meanings(grid: CellGrid, source: DataFile) -> set[str]:
    """Return what a sheet's headings mean, if any row stands below them."""
    header = _header_row(grid, source)
    if header is None or header == next(reversed(grid.rows)):
        return set()
    return _meanings(grid.rows[header].values(), source.known_fields)


def _rank(grid: CellGrid, source: DataFile) -> int:
    """Return how surely a sheet holds cards, and not notes or the designer's sums."""
    found = _heading_meanings(grid, source)
    if "name" in found:
        return 3 if len(found) > 1 else 2
    return int(bool(found & {"text", "id", "art"}))


def _read_cards(grid: CellGrid, source: DataFile, report: Report) -> CardSheet | None:
    header = _header_row(grid, source)
    if header is None:
        where = grid.where(source.header_row or 1, 1)
        hint = "Head the columns Name, Text and Count, and put one card in each row below."
        report.add("bad-table", where, "there are no headings here", hint)
        return None
    lower = _subheadings(grid, header)
    headings = _headings(grid, header, lower, source, report)
    if headings is None:
        return None
    keys = {heading: grid.where(header, column) for column, heading in headings.items()}
    sheet = CardSheet(grid.name, grid.where(header, min(headings)), [], [])
    if header != next(iter(grid.rows)):
        sheet.notes.append(f"headings in row {header}")
    errors = report.error_count
    numbers, skipped = card_rows(grid, header + bool(lower), headings, report)
    Budget(MAX_DESIGNS, "designs").spend(len(numbers), sheet.where)
    unheaded, overlong = _unheaded(grid, header, lower, [*numbers, *skipped], report)
    for number in numbers:
        if number not in overlong and (entries := _entries(grid, number, headings, report)):
            sheet.rows.append(Entries(entries, next(iter(entries.values())).where, keys))
    if skipped:
        more = "…" if len(skipped) > 10 else ""
        sheet.notes.append(f"no card in row {', '.join(map(str, skipped[:10]))}{more}")
    if unheaded:
        sheet.notes.append(f"column {', '.join(unheaded)} left out, having no heading")
    if not numbers and report.error_count == errors:
        hint = "Put one card in each row, or give the headings' row as 'header_row:'."
        report.add("bad-table", sheet.where, "there are no cards below these headings", hint)
    return sheet


def _subheadings(grid: CellGrid, header: int) -> dict[int, str]:
    """Return a second row of headings, such as Attack and Defence below a Stats that spans both."""
    upper, below = grid.rows[header], grid.rows.get(header + 1, {})
    lower = {column: cell for column, cell in below.items() if cell != upper.get(column)}
    named = _meanings((upper.get(column, "") for column in lower), ())
    if named or len(lower) < 2 or lower.keys() <= upper.keys() or min(lower) <= min(upper):
        return {}
    if len(set(lower.values())) < len(lower) or any(map(NUMBER.fullmatch, lower.values())):
        return {}
    return lower if _score(upper.values(), ()) else {}


def _headings(
    grid: CellGrid, header: int, lower: dict[int, str], source: DataFile, report: Report
) -> dict[int, str] | None:
    cells = dict(sorted((grid.rows[header] | lower).items()))
    if len(cells) > MAX_COLUMNS:
        raise LimitError(grid.where(header, 1), f"there are more than {MAX_COLUMNS} columns")
    numbers = [column for column, cell in cells.items() if NUMBER.fullmatch(cell)]
    if numbers and not source.header_row and not _score(cells.values(), source.known_fields):
        hint = "Add a row of headings above it, such as Name, Text, Count."
        message = "this row looks like a card, so the table has no headings"
        report.add("bad-table", grid.where(header, numbers[0]), message, hint)
        return None
    columns: dict[str, int] = {}
    for column, cell in cells.items():
        heading = " ".join(cell.split())
        first = columns.setdefault(heading, column)
        if first != column:
            hint = f"The first is column {letters(first)}. Rename or remove one."
            message = f"two columns are headed '{heading[:60]}'"
            report.add("duplicate-key", grid.where(header, column), message, hint)
    return {column: heading for heading, column in columns.items()}


def _entries(grid: CellGrid, row: int, headings: dict[int, str], report: Report) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    cells = grid.rows[row]
    for column, text in cells.items():
        if column not in headings:
            continue
        where = grid.where(row, column)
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
    grid: CellGrid, header: int, lower: dict[int, str], numbers: list[int], report: Report
) -> tuple[list[str], set[int]]:
    """Return the columns without a heading, and the CSV rows that have too many cells to read."""
    columns: set[int] = set()
    overlong = set()
    known = (grid.rows[header] | lower).keys()
    width = max(grid.widths[header], *known) if grid.widths else None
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
