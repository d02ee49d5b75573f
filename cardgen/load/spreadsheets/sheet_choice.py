"""Chooses the sheets of cards where a project names none, by their English headings."""

from itertools import compress

from cardgen.diagnostics import Report, did_you_mean
from cardgen.load.data_file import DataFile
from cardgen.load.names import field_name, slug
from cardgen.load.spreadsheets.card_tables import CardSheet
from cardgen.load.spreadsheets.columns import MEANINGS
from cardgen.load.spreadsheets.grid import CellGrid
from cardgen.load.spreadsheets.header_rows import header_row, meanings


def choose_sheets(grids: list[CellGrid], source: DataFile, report: Report) -> list[CellGrid]:
    file = grids[0].file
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
    header = header_row(grid, source)
    if header is None or header == next(reversed(grid.rows)):
        return set()
    return meanings(grid.rows.get(header, {}).values(), source)


def _rank(grid: CellGrid, source: DataFile) -> int:
    """Return how surely a sheet holds cards, and not notes or the designer's sums."""
    found = _heading_meanings(grid, source)
    if "name" in found:
        return 3 if len(found) > 1 else 2
    return int(bool(found & {"text", "id", "art"}))


def report_left_out(
    others: list[CellGrid], taken: CardSheet, source: DataFile, report: Report
) -> None:
    """Name the sheets that were left out. Warn of one with names, and columns like the cards'."""
    others = [grid for grid in others if grid.rows and not grid.hidden]
    if others:
        taken.notes.append(f"sheet {_listed(others)} left out")
    known = {field_name(key) for row in taken.rows[:1] for key in row.keys} - MEANINGS.keys()
    for grid in others:
        header = header_row(grid, source) or 0
        headings = set(map(field_name, grid.rows.get(header, {}).values()))
        if _rank(grid, source) + bool(headings & known) > 2:
            message = f"the sheet '{grid.name}' may hold cards too, but is left out"
            hint = f"Name each deck's sheet in cards.yaml: {{file: {grid.file}, sheet: …}}."
            report.add("ambiguous", grid.where(header, 1), message, hint)


def _listed(grids: list[CellGrid]) -> str:
    return ", ".join(f"'{grid.name}'" for grid in grids[:20])
