"""Where cards come from: cards.yaml itself, or a data file that it names."""

from collections.abc import Collection
from dataclasses import replace

from cardgen.diagnostics import Report, Where, counted
from cardgen.load.cards.data_keys import read_data_keys
from cardgen.load.cards.tables import TableMaker, rename_field
from cardgen.load.cards.trees import RowMaker, is_project, titled_groups
from cardgen.load.data_file import DataFile
from cardgen.load.encoding import decode, without_fence
from cardgen.load.guess.bare_file import FileGuesser
from cardgen.load.guess.columns import Guess
from cardgen.load.guess.telling import role_table
from cardgen.load.limits import DataBudgets
from cardgen.load.names import slug
from cardgen.load.nodes import Entries, Node, Scalar, is_null
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.roles.model import Reading
from cardgen.load.source import ProjectSource
from cardgen.load.spreadsheets.card_tables import CardSheet, open_grids, read_cards, shaped
from cardgen.load.spreadsheets.columns import FIELDS, Columns, Table
from cardgen.load.spreadsheets.grid import CellGrid
from cardgen.load.spreadsheets.sheet_choice import choose_sheets, report_left_out

TREES = (".yaml", ".yml", ".json")
DELIMITED = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
DATA_SUFFIXES = (*DELIMITED, *WORKBOOKS, *TREES)
_MOST_NOTES = 20

Content = Node | list[CellGrid]


def names_file(node: Node) -> bool:
    """Tell `cards: {file: deck.csv}` from cards with their names as keys."""
    return isinstance(node, Entries) and any(
        isinstance(node.entries.get(key), Scalar) for key in ("file", "url")
    )


class CardSources:
    def __init__(self, project: Project, report: Report, flags: ProjectSource) -> None:
        self.flags = flags
        self.project = project
        self.report = report
        self.reader = Reader(report)
        self.budgets = DataBudgets()
        self.opened: dict[str, list[CellGrid]] = {}  # Several decks may share one workbook.
        self.maker = TableMaker(project, report)
        self.guesser = FileGuesser(self.maker, report, flags)
        self._last_table: tuple[list[tuple[str, str]], slice] = ([], slice(0))
        self.has_own_layout = False

    def open_project(self, name: str, keys: Collection[str]) -> tuple[Entries | None, list[Table]]:
        """Return a project file's keys, or else the cards of a bare data file."""
        encoding = None if name in ("cards.yaml", "cards.yml") else self.flags.encoding
        source = DataFile(name, Where(name), encoding=encoding, is_guessing=True)
        source.roles = dict(self.flags.columns)
        errors = self.report.error_count
        content = self._open(source)
        if isinstance(content, Entries) and is_project(content, name, keys):
            self.guesser.refuse_flags(self.project.where)
            return content, []
        tables = []
        if content is not None:
            guesses, notes = self.guesser.guess(content, source)
            for guess in guesses:
                tables += self._read(content, guess.source, guess)
            self.project.table_notes += notes
        self.project.complete &= self.report.error_count == errors
        return None, tables

    def row(self, node: Node | None) -> Entries:
        """Return a template, or a deck's defaults, by field name."""
        self.reader.entries(node)
        if not isinstance(node, Entries):
            return Entries({}, self.project.where, {})
        columns = Columns(self.report, self.maker.declared, guess=False)
        return columns.table([node], node.where).rows[0]

    def table(self, node: Node, deck: str, printed: bool = True) -> Table:
        errors = self.report.error_count
        tables = self._tables(node, deck, printed)
        if not tables:
            return Table(node.where, lost_rows=self.report.error_count > errors)
        table = tables[0]
        if len(tables) > 1:
            hint = "Choose one with 'sheet:', or move this to the 'cards:' outside 'decks:'."
            self.report.add("bad-value", node.where, "one deck cannot take several sheets", hint)
        if "deck" in table.labels:
            rename_field(table, "deck", "deck_label")
        return table

    def tables(self, node: Node) -> list[Table]:
        """Return the cards outside any deck: each sheet of them is to become one."""
        return self._tables(node, None, True)

    def _tables(self, node: Node, deck: str | None, printed: bool) -> list[Table]:
        if is_null(node):
            return []
        errors = self.report.error_count
        if isinstance(node, Scalar) or names_file(node):
            source = read_data_keys(node, self.project, self.reader, self.flags.encoding)
            tables = self._from_file(source, deck, printed) if source else []
            self.project.complete &= source is not None and self.report.error_count == errors
            return tables
        rows = RowMaker(self.report).rows(node)
        self.project.complete &= self.report.error_count == errors
        guess = printed and not self.project.types
        return [Columns(self.report, self.maker.declared, guess=guess).table(rows, node.where)]

    def _from_file(self, source: DataFile, deck: str | None, printed: bool) -> list[Table]:
        for each in (source, *source.sheets):
            each.deck, each.printed = deck, printed
            each.known_fields = {*self.maker.declared, *source.columns}
        if (content := self._open(source)) is None:
            return []
        known = len(self.project.readings)
        tables = [
            table for each in source.sheets or [source] for table in self._read(content, each)
        ]
        is_undecided = source.roles is None and not source.sheets and not source.columns
        if is_undecided and printed and not self.maker.declared:
            for reading in self.project.readings[known:]:
                self.project.table_notes += self.guesser.suggestions(
                    content, reading, self.has_own_layout
                )
        return tables

    def _open(self, source: DataFile) -> Content | None:
        self.budgets.files.spend(1, source.where)
        if grids := self.opened.get(source.name):
            return grids
        files = self.project.files
        path = files.find(source.name, source.where, self.report)
        data = None if path is None else files.read(path, source.where, self.report)
        if data is None:
            return None
        self.budgets.bytes.spend(len(data), source.where)
        if source.encoding and data and not data.startswith((b"PK\x03\x04", b"\xd0\xcf")):
            files.encodings[source.name] = source.encoding
        if source.name.lower().endswith(TREES):
            return self._tree(data, source.name)
        grids = open_grids(data, source, self.report, self.budgets, files.encodings)
        self.opened[source.name] = grids
        return grids or None

    def _tree(self, data: bytes, name: str) -> Node | None:
        from cardgen.load.yaml.json_parser import json_tree
        from cardgen.load.yaml.parser import yaml_tree

        text = decode(data, name, self.project.files.encodings, self.report)
        if text is None:
            return None
        parse = json_tree if name.lower().endswith(".json") else yaml_tree
        node = parse(without_fence(text), Where(name, 1, 1), self.report, self.budgets.values)
        return None if is_null(node) else node

    def _read(self, content: Content, source: DataFile, guess: Guess | None = None) -> list[Table]:
        start = len(self.report.entries)
        if isinstance(content, list):
            sheets = self._sheets(content, source)
        else:
            sheets = self._groups(content, source)
        notes = self.project.table_notes
        shown = len(notes) + _MOST_NOTES
        tables = [self._table(sheet, source, guess, len(sheets) > 1) for sheet in sheets]
        if notes[shown + 1 :]:
            notes[shown:] = [f"{source.name}: {len(notes) - shown:,} more lists"]
        self.maker.check_headings(source, [row for sheet in sheets for row in sheet.rows])
        if guess and tables:
            self._tell_roles(guess)
        lost_rows = any(entry.code == "bad-table" for entry in self.report.entries[start:])
        return [replace(table, lost_rows=lost_rows) for table in tables]

    def _tell_roles(self, guess: Guess) -> None:
        """Sheets that are read alike share one table, below the last of them."""
        notes, roles = self.project.table_notes, [(c.heading, c.role) for c in guess.columns]
        last_roles, last_lines = self._last_table
        if roles == last_roles:
            del notes[last_lines]
        start = len(notes)
        notes += role_table(guess.columns)
        self._last_table = (roles, slice(start, len(notes)))

    def _groups(self, node: Node, source: DataFile) -> list[CardSheet]:
        groups = titled_groups(node, source)
        wanted = source.sheet.text if source.sheet else source.deck
        if len(groups) > 1 and wanted is not None:
            chosen = {key: items for key, items in groups.items() if slug(key) == slug(wanted)}
            if not chosen:
                message = f"'{source.name}' holds several lists: {', '.join(list(groups)[:20])}"
                self.report.add("bad-table", source.where, message, "Choose one with 'sheet:'.")
            groups = chosen
        maker = RowMaker(self.report, has_roles=source.roles is not None)
        return [CardSheet(key, each.where, maker.rows(each), []) for key, each in groups.items()]

    def _sheets(self, grids: list[CellGrid], source: DataFile) -> list[CardSheet]:
        report, budget = self.report, self.budgets.taken
        budget.spend(10 * len(grids), source.where)
        chosen = choose_sheets(grids, source, report)
        for grid in chosen:
            budget.spend(sum(map(len, grid.rows.values())), source.where)
        read = (read_cards(shaped(grid, source), source, report) for grid in chosen)
        sheets = [sheet for sheet in read if sheet]
        if sheets and source.deck is None and not source.sheet:
            others = [grid for grid in grids if all(grid is not each for each in chosen)]
            report_left_out(others, sheets[-1], source, report)
        return sheets

    def _table(
        self, sheet: CardSheet, source: DataFile, guess: Guess | None, is_one_of_many: bool
    ) -> Table:
        chosen = guess.chosen if guess else source.roles or {}
        table, notes = self.maker.table(sheet.rows, sheet.where, source, chosen)
        table.title = sheet.name if is_one_of_many or source.is_one_of_many else ""
        columns = guess.columns if guess else self.maker.column_roles(table, sheet.rows)
        table.reading = Reading(source, sheet.name, columns)
        self.project.readings.append(table.reading)
        self.project.row_errors.update(sheet.row_errors)
        taken = [f"{name} from '{table.labels[name]}'" for name in FIELDS if name in table.labels]
        place = f"{source.name}, {'sheet' if sheet.where.cell else 'list'} '{sheet.name}'"
        amount = counted(len(sheet.rows), "row")
        parts = [f"{place if sheet.name else source.name}: {amount}", ", ".join(taken)]
        self.project.table_notes.append("; ".join(filter(None, [*parts, *notes, *sheet.notes])))
        return table
