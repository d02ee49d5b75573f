"""Joins a table's rows to the scoring: what the user chose, and what is left to guess."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardgen.diagnostics import Where
from cardgen.load.cards.nearby_art import NearbyArt
from cardgen.load.cards.translations import translations
from cardgen.load.data_file import DataFile
from cardgen.load.files import is_address
from cardgen.load.names import field_name, folded, is_typo
from cardgen.load.nodes import Entries
from cardgen.load.roles.cells import PICTURE, Cells
from cardgen.load.roles.headings import heading_points
from cardgen.load.roles.model import (
    FIELD_ROLES,
    ROLES,
    SHARED_ROLES,
    UNHEADED,
    ColumnRole,
    is_unheaded,
)
from cardgen.load.roles.scoring import Candidate, find_roles
from cardgen.load.spreadsheets.columns import FILE_NAME, headings_of


@dataclass(eq=False)
class Guess:
    """How to read one table, and why."""

    source: DataFile
    columns: list[ColumnRole]
    cells: dict[str, Cells]  # The keys are headings.
    chosen: Collection[str] = ()  # The user gave these headings their roles.
    doubts: list[tuple[Where, str, str]] = field(default_factory=list)  # Message and hint follow.

    @cached_property
    def names(self) -> set[str]:
        heading = self.heading("name") or self.heading("text")
        return set(map(folded, self.cells[heading].texts)) if heading else set()

    @cached_property
    def vocabulary(self) -> set[str]:
        """Return the words that come again in a column, and the headings of such columns."""
        columns = ((k, c) for k, c in self.cells.items() if c.distinct < 0.7 or c.is_numbers)
        return {folded(text) for key, cells in columns for text in {key, *cells.texts}}

    def heading(self, role: str) -> str | None:
        return next((column.heading for column in self.columns if column.role == role), None)


def column_flag(heading: str, role: str) -> str:
    """Return the flag that gives a column a role, as it is typed in a terminal."""
    heading = heading.removeprefix(UNHEADED.format("")) if is_unheaded(heading) else heading
    mark = "" if heading.replace("_", "").isalnum() else "'" if '"' in heading else '"'
    return f"--column {mark}{heading}={role}{mark}"


def is_called(heading: str, typed: str) -> bool:
    """Match a heading whatever its case. A column without one goes by its letter."""
    return field_name(heading) == field_name(typed) or heading == UNHEADED.format(typed.upper())


@dataclass
class ColumnGuesser:
    chosen: dict[str, str]  # This maps headings to roles, as --column gave them.
    art: NearbyArt
    # This returns the field that a project without `roles:` would make of each heading.
    usual_fields: Callable[[list[Entries]], dict[str, str]]

    def guess(
        self, rows: list[Entries], source: DataFile, broken: Collection[int | None] = ()
    ) -> Guess:
        """*broken* holds the numbers of the columns with errors such as #REF!."""
        usual, places = self.usual_fields(rows), headings_of(rows)
        translated = translations(set(usual.values()))
        chosen = self._chosen(list(places))
        columns, spoilt = [], []
        for key, where in places.items():
            cells = Cells([row.entries.get(key) for row in rows])
            column = Candidate("" if is_unheaded(key) else key, key, where, cells)
            name = usual[key]
            column.has_pictures = self._has_pictures(column, name, source)
            if key in chosen:
                column.settled = (chosen[key], "you chose it")
            elif name.startswith("<"):
                column.settled = ("setting", f"it sets the {name.strip('<>')}")
            elif name in translated:
                column.settled = ("translation", f"for --lang {translated[name][1]}")
            elif name in chosen.values() or not _fits(name, column):
                pass
            elif name in FIELD_ROLES and (name == field_name(key) or name == "id"):
                column.settled = (name, "its heading")
            elif name in FIELD_ROLES:
                column.usual = name
            elif is_typo(name, "name") and "name" not in usual.values():
                column.usual = "name"
            is_spoilt = where.column in broken and not cells.texts
            if is_spoilt and not (column.settled or column.usual):
                column.settled = ("bookkeeping", "every cell holds an error")
                hint = f"Mend its formulas, or confirm it with {column_flag(key, 'bookkeeping')}."
                spoilt.append((where, f"'{key}' holds only errors, and is left off", hint))
            if cells.texts or column.heading:
                columns.append(column)
        found, doubts = find_roles(columns)
        roles = {column.heading: column.role for column in found if column.role in ROLES}
        guess = Guess(replace(source, roles=roles), found, {c.key: c.cells for c in columns})
        guess.chosen, guess.doubts = chosen, spoilt
        for column, message, role in doubts:
            now = column_flag(column.key, roles[column.key])
            hint = f"Confirm it with {now}, or change it with {column_flag(column.key, role)}."
            guess.doubts.append((column.where, message, hint))
        if art := guess.heading("art"):
            guess.source.art_folders = self.art.folders_for(guess.cells[art].nodes, source.name)
            if art not in chosen and self._lacks_every_picture(guess.cells[art], source):
                hint = (
                    f"Print the cards without art with {column_flag(art, 'bookkeeping')}, "
                    "or name a folder above the pictures with --root."
                )
                guess.doubts.append((places[art], f"no picture in '{art}' was found", hint))
        return guess

    def _chosen(self, headings: list[str]) -> dict[str, str]:
        """Match each --column to one heading. "HP+" is not "HP-", though both are `hp`."""
        found: dict[str, str] = {}
        for typed, role in self.chosen.items():
            alike = (heading for heading in headings if is_called(heading, typed))
            heading = typed if typed in headings else next(alike, None)
            if heading and role not in SHARED_ROLES:  # Of two choices for one role, the last wins.
                found = {key: "field" if each == role else each for key, each in found.items()}
            if heading:
                found[heading] = role
        return found

    def _lacks_every_picture(self, cells: Cells, source: DataFile) -> bool:
        named = [text for text in cells.texts if PICTURE.search(text) and not is_address(text)]
        return len(set(named)) > 3 and not any(self.art.exists(each, source.name) for each in named)

    def _has_pictures(self, column: Candidate, name: str, source: DataFile) -> bool:
        cells = column.cells
        is_likely = "art" in heading_points(column.heading) or cells.share(PICTURE.search) > 0.5
        if is_likely and cells.share(lambda text: self.art.exists(text, source.name)) > 0.1:
            return True
        # A picture that is missing from a column headed Image is a mistake, which is reported.
        return name == "art" and any(map(FILE_NAME.search, cells.texts))


def _fits(name: str, column: Candidate) -> bool:
    """Tell whether the cells bear out a heading such as Art or ID, which has other meanings too."""
    cells = column.cells
    if name == "art":
        is_path = cells.share(lambda text: is_address(text) or "{card." in text)
        return column.has_pictures or bool(is_path) or not cells.texts
    if name == "id":
        return cells.distinct > 0.8 or len(cells.texts) < 5
    return True
