"""Makes a Table of a data file's rows: names its fields, and applies the roles of its columns."""

import os
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from cardgen.diagnostics import Report, Where, counted, did_you_mean
from cardgen.load.cards.nearby_art import NearbyArt
from cardgen.load.cards.translations import translations
from cardgen.load.data_file import DataFile
from cardgen.load.languages import split_language
from cardgen.load.names import field_name, is_typo, slug
from cardgen.load.nodes import Entries, Node, Scalar, text_of
from cardgen.load.project import Project
from cardgen.load.roles.cells import cell_text
from cardgen.load.roles.model import FIELD_ROLES, ColumnRole
from cardgen.load.spreadsheets.columns import (
    FIELDS,
    MEANINGS,
    SETTINGS,
    Columns,
    Table,
    headings_of,
)

_CONTENT_ROLES = ("name", "text", "art", "flavor", "back_text")
_JOINED_BY = {"text": "\n", "flavor": "\n", "name": " ", "type": ", "}


class TableMaker:
    def __init__(self, project: Project, report: Report) -> None:
        self.project = project
        self.report = report
        self.art = NearbyArt(project.files)
        self.declared: set[str] = set()
        self.templates: Collection[str] = ()

    def usual_fields(self, rows: list[Entries]) -> dict[str, str]:
        """Return the field that each heading becomes where no roles are given."""
        where = rows[0].where if rows else self.project.where
        return self._columns(DataFile(where.file, where), where, Report()).names(rows)

    def table(
        self, rows: list[Entries], where: Where, source: DataFile, chosen: Collection[str]
    ) -> tuple[Table, list[str]]:
        """Return the table, and notes on it. The user gave their roles to the *chosen* headings."""
        columns = self._columns(source, where, self.report)
        columns.roles, columns.settled = (
            _by_heading(source.roles or {}, rows),
            _by_heading(dict.fromkeys(chosen, "field"), rows),
        )
        table = columns.table(rows, where)
        self._fix_name_typo(table)
        if source.roles is not None:
            table.rows = [_with_lists_as_text(row) for row in table.rows]
            self._sort_out_nameless(table, columns.notes)
            self._excuse_unprinted(table)
        elif not {"name", "text", "id", "art"}.intersection(table.labels) and table.rows:
            self._guess_name(table)
        if source.art_folders and (found := self._find_art(table, source)):
            folders = ", ".join(f"{folder}/" for folder in source.art_folders[:5])
            columns.notes.append(f"{counted(len(found), 'picture')} found in {folders}")
            columns.notes[-1] += f", such as {found[0]}"
        return table, columns.notes

    def column_roles(self, table: Table, rows: list[Entries]) -> list[ColumnRole]:
        """Return the roles that a project's columns have, by `roles:` or by their headings."""
        places = headings_of(rows)
        found: dict[str, ColumnRole] = {}
        for name, heading in table.labels.items():
            role = name if name in FIELD_ROLES else "setting" if name[:1] == "<" else "field"
            why = "the project says so" if name in table.roles else "its heading"
            column = ColumnRole(heading, table.roles.get(name, role), why, places[heading])
            found.setdefault(heading, column)
        return list(found.values())

    def _columns(self, source: DataFile, where: Where, report: Report) -> Columns:
        columns = Columns(report, self.declared, self.templates, source.columns)
        columns.from_data_file = True
        columns.is_layout = lambda name: self._is_layout(name, where)
        if not source.printed:  # A list has no copies, so its Qty column is an ordinary field.
            columns.declared = {*self.declared, *(k for k, v in MEANINGS.items() if v == "count")}
        return columns

    def _sort_out_nameless(self, table: Table, notes: list[str]) -> None:
        """A row without words is a blank card if it has a count, and else it is unused."""
        content = [name for name, role in table.roles.items() if role in _CONTENT_ROLES]
        printed = [name for name, role in table.roles.items() if role != "bookkeeping"]
        if "name" not in table.labels or any("<like>" in row.entries for row in table.rows):
            return
        kept, unused, nameless = [], [], []
        for row in table.rows:
            if text_of(row.entries.get("name")):
                kept.append(row)
                continue
            if "id" not in row.entries.keys() - content:
                nameless.append(row)
            if any(cell_text(row.entries.get(name)) for name in ("count", *content)) or sum(
                name in row.entries for name in printed
            ) > max(2, len(printed) / 2):
                kept.append(row)
            else:
                unused.append(row)
        if not kept:
            return
        table.rows, dropped = kept, set(map(id, unused))
        nameless = [row for row in nameless if id(row) not in dropped]
        blank = [row for row in nameless if not any(name in row.entries for name in content)]
        # A card that lacks its name is a slip, unless the sheet's owner often does without.
        is_plain = MEANINGS.get(field_name(table.labels["name"])) == "name"
        is_optional = not is_plain or len(nameless) - len(blank) > 2
        table.unnamed = {row.where for row in (nameless if is_optional else blank)}
        if table.unnamed:
            notes.append(f"{counted(len(table.unnamed), 'design')} without a name")
        if unused:
            lines = ", ".join(str(row.where.line) for row in unused[:10]) + "…" * (len(unused) > 10)
            message = f"{counted(len(unused), 'row')} without a name or text left out: {lines}"
            hint = "To print such a row as a blank card, give it a count. If not, empty it."
            self.report.add("ambiguous", unused[0].where, message, hint)

    def _excuse_unprinted(self, table: Table) -> None:
        """Take back errors about text that YAML cuts short, where that text never prints."""
        if not any(fault.code == "cut-text" for fault in self.report.entries):
            return
        lines: dict[tuple[str, int | None], bool] = {}
        for row in table.rows:
            for name, at in row.keys.items():
                is_unprinted = table.roles.get(name) == "bookkeeping"
                lines[at.file, at.line] = is_unprinted and lines.get((at.file, at.line), True)
        faults = self.report.entries
        kept = [f for f in faults if f.code != "cut-text" or not lines.get((f.file, f.line))]
        self.report.error_count -= len(faults) - len(kept)
        self.report.entries = kept

    def _find_art(self, table: Table, source: DataFile) -> list[str]:
        found = {}
        top = self.project.files.folder
        start = (top / source.name).parent
        for number, row in enumerate(table.rows):
            cell = row.entries.get("art")
            if not isinstance(cell, Scalar) or not (typed := text_of(cell)):
                continue
            if path := self.art.find(typed, source.name, source.art_folders):
                found[path] = cell._replace(
                    text=Path(os.path.relpath(top / path, start)).as_posix()
                )
                table.rows[number] = row._replace(entries=row.entries | {"art": found[path]})
        return list(found)

    def check_headings(self, source: DataFile, rows: list[Entries]) -> None:
        if not source.headings or not rows:
            return
        found = {field_name(heading): heading for heading in headings_of(rows)}
        taken = set(map(field_name, source.headings))
        taken.update(translations({*found, *taken}))
        spare = [heading for name, heading in found.items() if name not in taken]
        advice = (
            "If it has a new heading, write that here."
            if source.roles
            else "Write 'Heading: field'."
        )
        for heading, where in source.headings.items():
            # A column that was only ever listed or left off may come and go.
            is_needed = (source.roles or {}).get(heading) not in ("field", "bookkeeping")
            if is_needed and field_name(heading) not in found:
                hint = did_you_mean(heading, spare) or advice
                message = f"'{source.name}' has no column '{heading}'"
                self.report.add("broken-reference", where, message, hint)

    def _is_layout(self, name: str, where: Where) -> bool:
        files, file = self.project.files, f"{name[:100]}.yaml"
        places = (files.relative(file, where), file, f"layouts/{file}", f"art/layouts/{file}")
        return name == "default" or any(map(files.exists, places))

    def _fix_name_typo(self, table: Table) -> None:
        """Take "Nmae" for Name, or each card would get another id, and lose its picture."""
        typos = [name for name in table.labels if is_typo(name, "name")]
        is_name = typos and ("name" not in table.labels or table.roles.get(typos[0]) == "name")
        if table.rows and is_name and typos[0] not in self.declared:
            where = table.rows[0].keys.get(typos[0], table.where)
            message = f"'{table.labels[typos[0]]}' is taken for the name"
            self.report.add("likely-typo", where, message, "Did you mean 'Name'?")
            rename_field(table, typos[0], "name")

    def _guess_name(self, table: Table) -> None:
        for name, heading in table.labels.items():
            texts = [text_of(row.entries.get(name)) for row in table.rows]
            spare = name not in (*FIELDS, *SETTINGS, "deck", *self.declared) and name[:1] != "<"
            if spare and all(any(map(str.isalpha, text)) for text in texts):
                where = table.rows[0].keys.get(name, table.where)
                message = f"no column is called Name, so '{heading}' is taken for it"
                hint = "Head the columns Name, Text and Count, or map them with 'columns:'."
                self.report.add("ambiguous", where, message, hint)
                rename_field(table, name, "name")
                return


def _by_heading(roles: dict[str, str], rows: list[Entries]) -> dict[str, str]:
    """Return the roles under the headings as the rows have them, whatever their case."""
    headings = headings_of(rows)
    loose = {field_name(key): role for key, role in roles.items() if key not in headings}
    found = {key: roles.get(key) or loose.get(field_name(key)) for key in headings}
    return {key: role for key, role in found.items() if role}


def _with_lists_as_text(row: Entries) -> Entries:
    """Make a paragraph of each item of a text. A text by language gives translations."""
    changed: dict[str, Node] = {}
    for name, between in _JOINED_BY.items():
        node = row.entries.get(name)
        if node is None or isinstance(node, Scalar):
            continue
        if isinstance(node, Entries) and all(split_language(f"text_{k}") for k in node.entries):
            languages = {f"{name}_{code}": text for code, text in node.entries.items()}
            node = languages.pop(f"{name}_en", None) or next(iter(languages.values()), None)
            changed |= {key: _joined(text, between) for key, text in languages.items()}
            changed[name] = _joined(node, between) if node else Scalar("", row.where)
        else:
            changed[name] = _joined(node, between)
    return row._replace(entries=row.entries | changed) if changed else row


def _joined(node: Node, between: str) -> Scalar:
    return Scalar(cell_text(node, between), node.where, False)


def rename_field(table: Table, old: str, new: str) -> None:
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
            deck.unnamed = (
                deck.unnamed if deck.unnamed is table.unnamed else deck.unnamed | table.unnamed
            )
            deck.rows.append(row)
            decks[slug(title, "cards")] = deck
    return list(decks.values())
