"""Finds a sheet's row of headings, and names its columns."""

from collections.abc import Iterable
from itertools import islice

from cardgen.diagnostics import Report
from cardgen.diagnostics.budget import LimitError
from cardgen.load.data_file import DataFile
from cardgen.load.languages import split_language
from cardgen.load.limits import MAX_COLUMNS
from cardgen.load.names import field_name
from cardgen.load.roles.headings import sure_meaning
from cardgen.load.roles.model import UNHEADED
from cardgen.load.spreadsheets.card_rows import NUMBER
from cardgen.load.spreadsheets.columns import MEANINGS
from cardgen.load.spreadsheets.grid import CellGrid, letters

_SEARCHED_ROWS = 50


def meanings(cells: Iterable[str], source: DataFile) -> set[str]:
    """Return what these cells would mean as headings."""
    texts = [cell for cell in islice(cells, MAX_COLUMNS) if len(cell) < 60]
    names = set(map(field_name, texts))
    names |= {parts[0] for name in names if (parts := split_language(name))}
    found = {MEANINGS.get(n, n) for n in names if n in MEANINGS or n in source.known_fields}
    if source.roles:
        found |= {role for key, role in source.roles.items() if field_name(key) in names}
    if source.is_guessing:
        found.update(filter(None, map(sure_meaning, texts)))
    return found


def header_row(grid: CellGrid, source: DataFile) -> int | None:
    def has_name(cells: dict[int, str]) -> bool:
        return "name" in meanings(cells.values(), source)

    if grid.is_lines or source.header_row == 0:
        return 0
    if source.header_row:
        return source.header_row if source.header_row in grid.rows else None
    top = dict(islice(grid.rows.items(), _SEARCHED_ROWS))
    rest = {number: cells for number, cells in top.items() if not _is_caption(cells)}
    if any(map(has_name, rest.values())):
        top = rest
    if not top:
        return None
    widest = max(map(len, top.values()))
    wide = next(number for number, cells in top.items() if 2 * len(cells) > widest)
    scores = {number: len(meanings(cells.values(), source)) for number, cells in top.items()}
    best = max(top, key=lambda number: (scores[number], 2 * len(top[number]) > widest))
    if len(top[wide]) >= len(top[best]) and has_name(top[wide]) and not has_name(top[best]):
        return wide  # The other row may be a card called Rules, of the kind Art.
    if scores[best] > 1:
        return best
    # One cell that says "Card" or "Art" may be a title or a value, so it needs a fitting place.
    if scores[best] and 2 * len(top[best]) <= widest:
        return best if best == min(top) and grid.separator and not scores[wide] else wide
    if source.is_guessing and len(top[wide]) >= len(top[best]) and best > wide + 2:
        return wide  # Many languages have many words, so some card is bound to hold one.
    return wide if scores[wide] or any(map(NUMBER.fullmatch, top[best].values())) else best


def _is_caption(cells: dict[int, str]) -> bool:
    """Tell a row such as "Title:", "My game" from headings."""
    return [cell.endswith(":") for cell in islice(cells.values(), 3)] == [True, False]


def heading_cells(grid: CellGrid, header: int, source: DataFile) -> tuple[dict[int, str], int]:
    """Return each column's heading, and the last row that holds headings."""
    own = grid.rows.get(header, {})
    lower = _subheadings(grid, header, source) if header else {}
    cells = {column: " ".join(cell.split()) for column, cell in sorted((own | lower).items())}
    if len(cells) > MAX_COLUMNS:
        raise LimitError(grid.where(header, 1), f"there are more than {MAX_COLUMNS} columns")
    if source.roles is not None:
        groups = own if lower else grid.rows.get(header - 1, {})
        cells |= _grouped(groups, {at: cells[at] for at in lower or cells}, source)
    return cells, header + bool(lower)


def _subheadings(grid: CellGrid, header: int, source: DataFile) -> dict[int, str]:
    """Return a second row of headings, such as Attack and Defence below a Stats that spans both."""
    upper, below = grid.rows[header], grid.rows.get(header + 1, {})
    lower = {column: cell for column, cell in below.items() if cell != upper.get(column)}
    plain = DataFile(source.name, source.where)
    named = meanings((upper.get(column, "") for column in lower), plain)
    if named or len(lower) < 2 or lower.keys() <= upper.keys() or min(lower) <= min(upper):
        return {}
    if any(map(NUMBER.fullmatch, lower.values())):
        return {}
    if source.roles is None:
        is_headed = meanings(upper.values(), plain)
        return lower if is_headed and len(set(lower.values())) == len(lower) else {}
    return lower if meanings(upper.values(), source) else {}


def _grouped(groups: dict[int, str], cells: dict[int, str], source: DataFile) -> dict[int, str]:
    """Where headings repeat, put their group's before them: Gives Wood, and Needs Wood."""
    texts = list(cells.values())
    spans: dict[int, list[int]] = {}
    for column in cells:
        if starts := [start for start in groups if start <= column]:
            spans.setdefault(max(starts), []).append(column)
    if len(spans) < 2:
        return {}
    plain = DataFile(source.name, source.where)
    return {
        column: f"{' '.join(groups[start].split())} {cells[column]}"
        for start, span in spans.items()
        if any(texts.count(cells[column]) > 1 for column in span)
        for column in span
        if texts.count(cells[column]) > 1 or not meanings([cells[column]], plain)
    }


def distinct_headings(
    grid: CellGrid, header: int, cells: dict[int, str], source: DataFile, report: Report
) -> dict[int, str]:
    """Number a heading that stands twice. Two of Name, Text or the like are a mistake."""
    columns: dict[str, int] = {}
    seen: dict[str, str] = {}
    for column, heading in cells.items():
        if source.roles is not None and field_name(heading) not in MEANINGS:
            choices = (heading, *(f"{heading} {number}" for number in range(2, len(seen) + 2)))
            heading = next(each for each in choices if each.casefold() not in seen)
            seen[heading.casefold()] = heading
        first = columns.setdefault(heading, column)
        if first != column:
            hint = f"The first is column {letters(first)}. Rename or remove one."
            message = f"two columns are headed '{heading[:60]}'"
            report.add("duplicate-key", grid.where(header, column), message, hint)
    return {column: heading for heading, column in columns.items()}


def unheaded_columns(
    grid: CellGrid, header: int, headed: dict[int, str], source: DataFile
) -> dict[int, str]:
    """Name the columns without a heading that have a role, or that may be given one."""
    if source.roles is None:
        return {}
    columns = {column for cells in grid.rows.values() for column in cells} - headed.keys()
    named = {column: UNHEADED.format(letters(column)) for column in sorted(columns)[:MAX_COLUMNS]}
    if headed and grid.widths:  # In a CSV file, a cell beyond the headings is a stray comma's.
        width = max(*headed, grid.widths[header])
        named = {column: name for column, name in named.items() if column <= width}
    keeps_all = source.is_guessing or not headed
    return {column: name for column, name in named.items() if keeps_all or name in source.roles}
