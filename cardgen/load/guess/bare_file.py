"""Guesses how to read a whole file, with what --sheet and --column say, and reports the doubts."""

from dataclasses import replace

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.load.cards.tables import TableMaker
from cardgen.load.cards.trees import titled_groups
from cardgen.load.data_file import DataFile
from cardgen.load.guess.columns import ColumnGuesser, Guess, is_called
from cardgen.load.guess.shapes import guess_sheet
from cardgen.load.guess.sheets import guess_sheets, sheet_flag
from cardgen.load.guess.suggestions import suggestion
from cardgen.load.guess.trees import guess_tree
from cardgen.load.names import slug
from cardgen.load.nodes import Node, Scalar
from cardgen.load.roles.model import Reading
from cardgen.load.source import ProjectSource
from cardgen.load.spreadsheets.grid import CellGrid

_SAMPLED_ROWS = 100


class FileGuesser:
    def __init__(self, maker: TableMaker, report: Report, flags: ProjectSource) -> None:
        self._report = report
        self._sheets = tuple(dict.fromkeys(flags.sheets))
        self._columns = ColumnGuesser(dict(flags.columns), maker.art, maker.usual_fields)

    def guess(
        self, content: Node | list[CellGrid], source: DataFile
    ) -> tuple[list[Guess], list[str]]:
        """Return how to read each table of cards, and a note on each sheet that is left out."""
        notes: list[str] = []
        if not isinstance(content, list):
            titles = titled_groups(content, replace(source, cards_in="groups"))
            sheets = self._known_sheets(list(filter(None, titles)), source)
            guesses = guess_tree(content, source, self._columns, sheets)
        elif self._sheets or len(content) == 1:
            names = self._known_sheets([grid.name for grid in content if grid.name], source)
            grids = [grid for name in names for grid in content if grid.name == name]
            guesses = [self._one_sheet(grid, source) for grid in grids or content[:1]]
        else:
            guesses, notes = self._workbook(content, source)
        for guess in guesses:
            guess.source.is_guessing = False
            guess.source.is_one_of_many = len(guesses) > 1
            for where, message, hint in guess.doubts:
                self._report.add("ambiguous", where, message, hint)
        self._check_columns(guesses, source)
        return guesses, notes

    def suggestions(
        self, content: Node | list[CellGrid], reading: Reading, has_own_layout: bool
    ) -> list[str]:
        source = replace(reading.source, roles={}, is_guessing=True, art_folders=[])
        guess: Guess | None
        if isinstance(content, list):
            grid = next(grid for grid in content if grid.name == reading.sheet)
            # Most projects get no suggestion, which the top of a long sheet is enough to tell.
            guess = guess_sheet(grid.head(_SAMPLED_ROWS), source, self._columns)
            if len(grid.rows) > _SAMPLED_ROWS and (
                not guess or suggestion(guess, reading, has_own_layout)
            ):
                guess = guess_sheet(grid, source, self._columns)
        elif len(titled_groups(content, reading.source)) == 1:
            guess = next(iter(guess_tree(content, source, self._columns, ())), None)
        else:
            return []
        found = guess and suggestion(guess, reading, has_own_layout)
        return [found] if found else []

    def refuse_flags(self, where: Where) -> None:
        if self._sheets or self._columns.chosen:
            message = "--sheet and --column are for a bare data file, and this is a project"
            hint = "Write it here: cards: {file: deck.xlsx, sheet: Cards, roles: {Nom: name}}."
            self._report.add("bad-value", where, message, hint)

    def _known_sheets(self, names: list[str], source: DataFile) -> tuple[str, ...]:
        found = []
        for typed in self._sheets:
            alike = (name for name in names if slug(name, name) == slug(typed, typed))
            if name := typed if typed in names else next(alike, None):
                found.append(name)
                continue
            listed = f"Its sheets are: {', '.join(names[:20])}." if names else "Leave --sheet out."
            message = f"'{source.name}' has no sheet '{typed}'"
            hint = did_you_mean(typed, names) or listed
            self._report.add("broken-reference", source.where, message, hint)
        return tuple(dict.fromkeys(found))

    def _one_sheet(self, grid: CellGrid, source: DataFile) -> Guess:
        """Where no guess can be made, the reader will say what is wrong with the sheet."""
        named = replace(source, sheet=Scalar(grid.name, source.where) if grid.name else None)
        return guess_sheet(grid, named, self._columns) or Guess(named, [], {})

    def _workbook(self, grids: list[CellGrid], source: DataFile) -> tuple[list[Guess], list[str]]:
        guesses, left_out = guess_sheets(grids, source, self._columns)
        if not guesses:
            return [self._one_sheet(next((g for g in grids if g.rows), grids[0]), source)], []
        names = [guess.source.sheet.text for guess in guesses if guess.source.sheet]
        if len(names) > 1:
            listed = ", ".join(f"'{name}'" for name in names[:20])
            message = f"the sheets {listed} all hold cards, so each becomes a deck"
            hint = f"Confirm it with {sheet_flag(names[:20])}, or name only some of them."
            self._report.add("ambiguous", source.where, message, hint)
        for sheet, why, is_doubtful in left_out:
            if is_doubtful:
                grid = next(grid for grid in grids if grid.name == sheet)
                message = f"the sheet '{sheet}' may hold cards too, but is left out: {why}"
                hint = (
                    f"Confirm it with {sheet_flag(names[:20])}; add {sheet_flag([sheet])} for it."
                )
                self._report.add("ambiguous", grid.where(min(grid.rows), 1), message, hint)
        return guesses, [f"sheet '{sheet}' left out: {why}" for sheet, why, _ in left_out[:20]]

    def _check_columns(self, guesses: list[Guess], source: DataFile) -> None:
        headings = [heading for guess in guesses for heading in guess.cells]
        for typed in self._columns.chosen:
            if headings and not any(is_called(heading, typed) for heading in headings):
                hint = did_you_mean(typed, headings) or f"It has: {', '.join(headings[:30])}."
                message = f"'{source.name}' has no column '{typed}'"
                self._report.add("broken-reference", source.where, message, hint)
