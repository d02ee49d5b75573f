"""Where cards come from: cards.yaml itself, or a data file that it names."""

import posixpath
from collections.abc import Collection
from dataclasses import replace

from cardgen.diagnostics import Report, Where, counted, did_you_mean
from cardgen.load.cards.column_roles import guess_roles
from cardgen.load.data_file import DataFile
from cardgen.load.encoding import ENCODING_HINT, decode, is_encoding, without_fence
from cardgen.load.limits import DataBudgets
from cardgen.load.names import field_name, is_typo, slug
from cardgen.load.nodes import Entries, Items, Node, Scalar, is_null, text_of
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.roles.model import ROLES, Reading
from cardgen.load.spreadsheets.columns import FIELDS, MEANINGS, SETTINGS, Columns, Table
from cardgen.load.spreadsheets.grid import CellGrid

TREES = (".yaml", ".yml", ".json")
DELIMITED = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
DATA_SUFFIXES = (*DELIMITED, *WORKBOOKS, *TREES)
SOURCE_KEYS = ("file", "sheet", "header_row", "encoding", "columns", "roles", "faces", "url")
_PROJECT_ONLY_KEYS = {"format", "game", "decks", "types", "templates", "lists"}


def names_file(node: Node) -> bool:
    """Tell `cards: {file: deck.csv}` from cards with their names as keys."""
    return isinstance(node, Entries) and any(
        isinstance(node.entries.get(key), Scalar) for key in ("file", "url")
    )


class CardSources:
    def __init__(self, project: Project, report: Report, encoding: str | None) -> None:
        self.encoding = encoding
        self.project = project
        self.report = report
        self.reader = Reader(report)
        self.budgets = DataBudgets()
        self.opened: dict[str, list[CellGrid]] = {}  # Several decks may share one workbook.
        self.declared: set[str] = set()
        self.templates: Collection[str] = ()

    def open_project(self, name: str) -> tuple[Entries | None, list[Table]]:
        """Return a project file's keys, or else the cards of a bare data file."""
        is_cards_yaml = name in ("cards.yaml", "cards.yml")
        source = DataFile(name, Where(name), encoding=None if is_cards_yaml else self.encoding)
        source.is_bare = True
        if not name.lower().endswith(TREES):
            return None, self._read(source)
        node = self._tree(source)
        if isinstance(node, Entries) and _is_project(node, name):
            return node, []
        return None, [] if is_null(node) or node is None else self._from_tree(node, source)

    def row(self, node: Node | None) -> Entries:
        """Return a template, or a deck's defaults, by field name."""
        self.reader.entries(node)
        if not isinstance(node, Entries):
            return Entries({}, self.project.where, {})
        return Columns(self.report, self.declared, guess=False).table([node], node.where).rows[0]

    def table(self, node: Node, deck: str, printed: bool = True) -> Table:
        errors = self.report.error_count
        tables = self._tables(node, deck, printed)
        if not tables:
            return Table(node.where, lost_rows=self.report.error_count > errors)
        table = tables[0]
        if "deck" in table.labels:
            _rename(table, "deck", "deck_label")
        return table

    def tables(self, node: Node) -> list[Table]:
        """Return the cards outside any deck: each sheet of them is to become one."""
        return self._tables(node, None, True)

    def _tables(self, node: Node, deck: str | None, printed: bool) -> list[Table]:
        if is_null(node):
            return []
        if isinstance(node, Scalar) or names_file(node):
            source = self._source(node, deck, printed)
            return self._read(source) if source else []
        guess = printed and not self.project.types
        columns = Columns(self.report, self.declared, guess=guess)
        return [columns.table(self._rows(node), node.where)]

    def _source(self, node: Node, deck: str | None, printed: bool) -> DataFile | None:
        reader, files = self.reader, self.project.files
        spec = {"file": node}
        if isinstance(node, Entries):
            spec = reader.entries(node, SOURCE_KEYS, ["file"])
        typed = reader.text(spec.get("file"), "")
        if "://" in typed:
            hint = "Write {file: cards.csv, url: …}, then run 'cardgen pull'."
            self.report.add("bad-value", node.where, "a build never reads a web address", hint)
        if not typed or "://" in typed:
            self.project.complete = False
            return None
        where = spec["file"].where
        source = DataFile(files.relative(typed, where), where, deck, printed)
        if sheet := reader.text(spec.get("sheet"), ""):
            source.sheet = Scalar(sheet, spec["sheet"].where)
        source.header_row = reader.whole(spec.get("header_row"), None, low=1)
        source.encoding = reader.text(spec.get("encoding"), self.encoding)
        if source.encoding != self.encoding and not is_encoding(source.encoding or ""):
            reader.wrong(spec["encoding"], "an encoding", ENCODING_HINT)
            self.project.complete = False
            return None
        for heading, name in reader.entries(spec.get("columns")).items():
            source.columns[field_name(heading)] = field_name(reader.text(name, ""))
            source.headings[heading] = name.where
        if "roles" in spec:
            roles = reader.entries(spec["roles"])
            source.roles = {key: reader.choice(roles[key], ROLES, "field") for key in roles}
        if url := reader.text(spec.get("url"), ""):
            self.project.online.append((source.name, Scalar(url.strip(), spec["url"].where)))
            if files.locate(source.name) and not files.exists(source.name):
                message = f"'{source.name}' has not been fetched yet"
                self.report.add("missing-file", where, message, "Run 'cardgen pull'.")
                self.project.complete = False
                return None
        return source

    def _read(self, source: DataFile) -> list[Table]:
        self.budgets.files.spend(1, source.where)
        errors, start = self.report.error_count, len(self.report.entries)
        suffix = posixpath.splitext(source.name)[1].lower()
        tables: list[Table] = []
        if suffix in TREES:
            node = self._tree(source)
            tables = [] if node is None or is_null(node) else self._from_tree(node, source)
        else:
            tables = self._from_sheets(source)
        if self.report.error_count > errors:
            self.project.complete = False
            lost_rows = any(entry.code == "bad-table" for entry in self.report.entries[start:])
            tables = [replace(table, lost_rows=lost_rows) for table in tables]
        return tables

    def _bytes(self, source: DataFile) -> bytes | None:
        files = self.project.files
        path = files.find(source.name, source.where, self.report)
        data = None if path is None else files.read(path, source.where, self.report)
        self.budgets.bytes.spend(len(data or b""), source.where)
        if source.encoding and data and not data.startswith(b"PK\x03\x04"):
            files.encodings[source.name] = source.encoding
        return data

    def _tree(self, source: DataFile) -> Node | None:
        from cardgen.load.yaml.json_parser import json_tree
        from cardgen.load.yaml.parser import yaml_tree

        data, start = self._bytes(source), Where(source.name, 1, 1)
        encodings = self.project.files.encodings
        text = None if data is None else decode(data, source.name, encodings, self.report)
        text = text and without_fence(text)
        parse = json_tree if source.name.lower().endswith(".json") else yaml_tree
        node = None if text is None else parse(text, start, self.report, self.budgets.values)
        if node is None:
            self.project.complete = False
        return node

    def _from_tree(self, node: Node, source: DataFile) -> list[Table]:
        lists = _lists_of_cards(node)
        wanted = source.sheet.text if source.sheet else source.deck
        if len(lists) > 1 and wanted is not None:
            chosen = {key: items for key, items in lists.items() if slug(key) == slug(wanted)}
            if not chosen:
                message = f"'{source.name}' holds several lists: {', '.join(list(lists)[:20])}"
                self.report.add("bad-table", source.where, message, "Choose one with 'sheet:'.")
            lists = chosen
        return [
            self._table(self._rows(items), items.where, key if len(lists) > 1 else "", source, key)
            for key, items in lists.items()
        ]

    def _from_sheets(self, source: DataFile) -> list[Table]:
        from cardgen.load.spreadsheets.card_tables import open_grids, read_sheets

        known = source.known_fields = {*self.declared, *source.columns}
        if not (grids := self.opened.get(source.name)):
            if (data := self._bytes(source)) is None:
                return []
            encodings = self.project.files.encodings
            grids = open_grids(data, source.name, known, self.report, self.budgets, encodings)
            self.opened[source.name] = grids
        sheets = read_sheets(grids, source, self.report, self.budgets.taken)
        tables = []
        for sheet in sheets:
            title = sheet.name if len(sheets) > 1 else ""
            tables.append(self._table(sheet.rows, sheet.where, title, source, sheet.name))
            self.project.table_notes[-1] += "".join(f"; {note}" for note in sheet.notes)
        return tables

    def _table(
        self, rows: list[Entries], where: Where, title: str, source: DataFile, sheet: str
    ) -> Table:
        columns = Columns(
            self.report, self.declared, self.templates, source.columns, from_data_file=True
        )
        columns.is_layout = lambda name: self._is_layout(name, where)
        if not source.printed:  # A list has no copies, so its Qty column is an ordinary field.
            columns.declared = {*self.declared, *(k for k, v in MEANINGS.items() if v == "count")}
        if source.is_bare:
            usual = replace(columns, report=Report(), notes=[]).names(rows)
            found, doubts = guess_roles(rows, usual, source)
            for column, message, role in doubts:
                hint = f"Settle it with --column '{column.key}={role}'."
                self.report.add("ambiguous", column.where, message, hint)
            columns.roles = {column.heading: column.role for column in found}
            self.project.readings.append(Reading(source.name, sheet, found))
        elif source.roles:
            columns.roles, columns.settled = source.roles, source.roles
        table = columns.table(rows, where, title)
        self._check_headings(source, rows)
        self._fix_name_typo(table)
        if not {"name", "text", "id", "art"}.intersection(table.labels) and table.rows:
            self._guess_name(table)
        taken = [f"{name} from '{table.labels[name]}'" for name in FIELDS if name in table.labels]
        place = f"{source.name}, {'sheet' if where.cell else 'list'} '{sheet}'"
        amount = counted(len(rows), "row")
        parts = [f"{place if sheet else source.name}: {amount}", ", ".join(taken), *columns.notes]
        self.project.table_notes.append("; ".join(filter(None, parts)))
        return table

    def _is_layout(self, name: str, where: Where) -> bool:
        files, file = self.project.files, f"{name[:100]}.yaml"
        places = (files.relative(file, where), file, f"layouts/{file}", f"art/layouts/{file}")
        return name == "default" or any(map(files.exists, places))

    def _check_headings(self, source: DataFile, rows: list[Entries]) -> None:
        if not source.headings or not rows:
            return
        found = {field_name(heading): heading for row in rows for heading in row.keys}
        for heading, where in source.headings.items():
            if field_name(heading) not in found:
                hint = did_you_mean(heading, found.values()) or "Write 'Heading: field'."
                message = f"'{source.name}' has no column '{heading}'"
                self.report.add("broken-reference", where, message, hint)

    def _fix_name_typo(self, table: Table) -> None:
        """Take "Nmae" for Name, or each card would get another id, and lose its picture."""
        typos = [name for name in table.labels if is_typo(name, "name")]
        is_name = typos and ("name" not in table.labels or table.roles.get(typos[0]) == "name")
        if table.rows and is_name and typos[0] not in self.declared:
            where = table.rows[0].keys.get(typos[0], table.where)
            message = f"'{table.labels[typos[0]]}' is taken for the name"
            self.report.add("likely-typo", where, message, "Did you mean 'Name'?")
            _rename(table, typos[0], "name")

    def _guess_name(self, table: Table) -> None:
        for name, heading in table.labels.items():
            texts = [text_of(row.entries.get(name)) for row in table.rows]
            spare = name not in (*FIELDS, *SETTINGS, "deck", *self.declared) and name[:1] != "<"
            if spare and all(any(map(str.isalpha, text)) for text in texts):
                where = table.rows[0].keys.get(name, table.where)
                message = f"no column is called Name, so '{heading}' is taken for it"
                hint = "Head the columns Name, Text and Count, or map them with 'columns:'."
                self.report.add("ambiguous", where, message, hint)
                _rename(table, name, "name")
                return

    def _rows(self, node: Node) -> list[Entries]:
        if isinstance(node, Entries) and _is_one_card(node):
            return [node]
        if isinstance(node, Entries):
            named = ((Scalar(k, node.keys[k], False), v) for k, v in node.entries.items())
            return [row for key, value in named if (row := self._keyed(key, value))]
        rows = []
        for item in self.reader.items(node):
            if isinstance(item, Scalar) and item.plain and item.text.lower().startswith("name:"):
                message = "YAML reads this as text, since no space follows the colon"
                self.report.add("syntax", item.where, message, "Write 'name: Rally'.")
                self.project.complete = False
            elif isinstance(item, Scalar) and not item.is_null:
                rows.append(Entries({"name": item}, item.where, {"name": item.where}))
            elif isinstance(item, Entries):
                rows.append(self._unwrapped(item))
            elif isinstance(item, Items):
                self.reader.wrong(item, "a card", "Write it as {name: Rally, text: …}.")
                self.project.complete = False
        return rows

    def _unwrapped(self, item: Entries) -> Entries:
        """Read `- Rally: {text: …}` as the card Rally."""
        if len(item.entries) == 1:
            [(key, value)] = item.entries.items()
            if isinstance(value, Entries) and field_name(key) not in MEANINGS:
                return self._keyed(Scalar(key, item.keys[key], False), value) or item
        return item

    def _keyed(self, key: Scalar, value: Node) -> Entries | None:
        """Read `Rally: {…}`. Where the card has a name of its own, the key is its id."""
        if isinstance(value, Items):
            self.reader.wrong(value, "a card's fields", "Write them as {text: …, count: 3}.")
            self.project.complete = False
            return None
        if isinstance(value, Scalar):
            name = "count" if value.plain and value.text.isdecimal() else "text"
            value = Entries({name: value}, value.where, {name: value.where})
        role = "id" if "name" in map(field_name, value.entries) else "name"
        return Entries({role: key, **value.entries}, key.where, {role: key.where, **value.keys})


def _is_project(node: Entries, name: str) -> bool:
    keys = node.entries
    if _PROJECT_ONLY_KEYS.intersection(keys):
        return True
    if name.lower().endswith(".json"):
        return isinstance(keys.get("cards"), Scalar)
    typos = (did_you_mean(key, ["cards", "decks"]) for key in list(keys)[:20] if key.islower())
    return "cards" in keys or (name.startswith("cards.") and any(typos))


def _lists_of_cards(node: Node) -> dict[str, Node]:
    """Find the cards in a file that wraps them, such as {"version": 2, "cards": […]}."""
    if not isinstance(node, Entries):
        return {"": node}
    for key, value in node.entries.items():
        if key.lower() == "cards" and not isinstance(value, Scalar):
            return {key: value}
    lists: dict[str, Node] = {
        key: value
        for key, value in node.entries.items()
        if isinstance(value, Items) and value.items and isinstance(value.items[0], Entries)
    }
    return lists or {"": node}


def _is_one_card(node: Entries) -> bool:
    """Tell a card that lacks its list from cards with their names as keys."""
    return isinstance(node.entries.get("name"), Scalar) or (
        len(node.entries) > 1
        and all(field_name(key) in MEANINGS for key in node.entries)
        and all(isinstance(value, Scalar) for value in node.entries.values())
    )


def _rename(table: Table, old: str, new: str) -> None:
    table.labels = {new if name == old else name: text for name, text in table.labels.items()}
    table.rows = [
        row._replace(entries={new if k == old else k: v for k, v in row.entries.items()})
        for row in table.rows
    ]


def split_decks(tables: list[Table]) -> list[Table]:
    """Make a deck of each value of a Deck column."""
    decks: dict[str, Table] = {}
    for table in tables:
        if "deck" not in table.labels and slug(table.title, "cards") not in decks:
            decks[slug(table.title, "cards")] = table
            continue
        for row in table.rows:
            title = text_of(row.entries.get("deck")) or table.title
            deck = decks.get(slug(title, "cards")) or replace(
                table, where=row.where, title=title, rows=[]
            )
            deck.labels = deck.labels | table.labels
            deck.roles = deck.roles | table.roles
            deck.rows.append(row)
            decks[slug(title, "cards")] = deck
    return list(decks.values())
