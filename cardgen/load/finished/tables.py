"""Gives finished cards to the loader as rows, whose layout and back name a `FinishedSide`."""

import posixpath
from collections.abc import Callable
from dataclasses import replace

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.frame.model import Size
from cardgen.load.cards.sizes import parse_size
from cardgen.load.finished.face_columns import back_column, likely_face_column
from cardgen.load.finished.file_names import read_name, shown_name
from cardgen.load.finished.folders import holds_finished_cards, list_faces
from cardgen.load.finished.model import (
    PICTURE_SUFFIXES,
    FinishedCard,
    FinishedSide,
    FinishedSource,
    ListedFace,
    UnreadableCards,
)
from cardgen.load.finished.settings import FINISHED_KEYS, read_cutting
from cardgen.load.finished.sizes import size_text
from cardgen.load.names import field_name
from cardgen.load.nodes import Entries, Items, Node, Scalar, text_of
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.source import ProjectSource
from cardgen.load.spreadsheets.columns import Table, setting


class FinishedTables:
    def __init__(self, project: Project, report: Report, flags: ProjectSource) -> None:
        self._project, self._report, self._flags = project, report, flags
        self._names: dict[FinishedSide, str] = {}
        self._is_used = False
        self._project_size: Node | None = None
        self._size: Node | None = None  # It applies to the cards that are read next.

    def bare_name(self, name: str) -> str:
        """Return "." for a folder that has finished cards in place of a cards.yaml."""
        project = self._project
        is_absent = name == "cards.yaml" and not project.files.exists(name)
        if not (
            is_absent and self._flags.path.is_dir() and holds_finished_cards(project.files.folder)
        ):
            return name
        project.title = project.game["title"] = (
            shown_name(project.files.folder.name) or project.title
        )
        project.where = Where(".")
        return "."

    def with_size_flag(self, spec: dict[str, Node]) -> dict[str, Node]:
        """Return the project's keys, with --size in place of its own `size:`."""
        if size := self._flags.size:
            spec = spec | {"size": Scalar(_exact(size), self._project.where)}
            self._project.finished_keys["size"] = size_text(size)
        self._size = self._project_size = spec.get("size")
        return spec

    def is_source(self, name: str) -> bool:
        """Tell a folder, a picture or a PDF from a data file."""
        if name.lower().endswith((".pdf", *PICTURE_SUFFIXES)):
            return True
        path = self._project.files.locate(name)
        return path is not None and path.is_dir()

    def bare(self, name: str) -> list[Table]:
        return self._tables(self._source(name, Where(name), True), True)

    def deck(self, node: Node, read_data: Callable[[], Table], spec: dict[str, Node]) -> Table:
        """Return one deck's cards. *spec* holds the deck's keys."""
        self._size = spec.get("size") or self._project_size
        tables = self.tables(node, lambda: [read_data()], as_one=True)
        return tables[0] if tables else Table(node.where, lost_rows=True)

    def tables(
        self, node: Node, read_data: Callable[[], list[Table]], as_one: bool = False
    ) -> list[Table]:
        """Return the cards under a `cards:` key. *read_data* reads those of a list or data file."""
        if (tables := self._named(node, as_one)) is not None:
            return tables
        column = (
            node.entries.get("faces")
            if isinstance(node, Entries) and "file" in node.entries
            else None
        )
        if not isinstance(column, Scalar):
            return read_data()
        return [self._with_faces(table, column) for table in read_data()]

    def guess_faces(self, tables: list[Table]) -> list[Table]:
        """Make finished cards of a bare spreadsheet, if it lists their faces."""
        return [self._with_faces(table, None) for table in tables]

    def _named(self, node: Node, as_one: bool) -> list[Table] | None:
        file = node.entries.get("file") if isinstance(node, Entries) else node
        if file is None or not text_of(file) or "://" in text_of(file):
            return None
        name = self._project.files.relative(text_of(file), file.where)
        if not self.is_source(name):
            return None
        source, errors = self._source(name, file.where, False), self._report.error_count
        if isinstance(node, Entries):
            reader = Reader(self._report)
            read_cutting(reader, reader.entries(node, FINISHED_KEYS), source)
        source.grid = source.grid or self._flags.grid
        if self._report.error_count > errors:
            self._project.complete = False
            return []
        return self._tables(source, not as_one)

    def _with_faces(self, table: Table, column: Scalar | None) -> Table:
        file, is_bare = table.where.file, column is None
        name = self._face_column(table, file, column) if column else likely_face_column(table)
        if name is None:
            return table
        from cardgen.load.finished.picture_cards import PictureCards

        source = replace(self._source(file, table.where, is_bare), grid=None)
        listed = {id(row): face for row in table.rows if (face := self._listed(table, row, name))}
        if column is None:
            trial = PictureCards(self._project.files, source, Report())
            sample = list(listed.values())[:20]
            if 2 * sum(map(trial.fits, sample)) <= len(sample):
                return table
        reader = PictureCards(self._project.files, source, self._report)
        cards = {id(face): card for face, card in reader.read(list(listed.values()))}
        self._project.table_notes += reader.notes
        self._project.finished_keys["faces"] = table.labels[name]
        rows = []
        for row in table.rows:
            card = cards.get(id(listed.get(id(row))))
            entries = self._entries(card) if card else {}
            kept = {k: v for k, v in row.entries.items() if k not in entries or k[0] != "<"}
            kept = {k: v for k, v in kept.items() if k not in entries or text_of(v)}
            rows.append(row._replace(entries=entries | kept))
        return replace(table, rows=rows)

    def check_flags(self) -> None:
        """Refuse a --grid that nothing took, since the user expects it to change the cards."""
        if self._flags.grid and not self._is_used and not self._report.error_count:
            hint = "Leave it out, or give the path of a PDF or a sprite sheet."
            message = "--grid cuts up a PDF or a picture, but these cards come from neither"
            self._report.add("bad-value", self._project.where, message, hint)

    def _source(self, name: str, where: Where, is_bare: bool) -> FinishedSource:
        return FinishedSource(name, where, is_bare, _size(self._size), self._flags.grid)

    def _tables(self, source: FinishedSource, by_deck: bool) -> list[Table]:
        self._is_used, errors = True, self._report.error_count
        try:
            cards = (
                self._pdf(source)
                if source.name.lower().endswith(".pdf")
                else self._pictures(source)
            )
        except UnreadableCards as fault:
            self._report.add(
                fault.code, source.where, f"'{source.name}' {fault.problem}", fault.hint
            )
            cards = []
        is_damaged = self._report.error_count > errors
        self._project.complete &= not is_damaged
        tables: dict[str, Table] = {}
        for card in cards:
            title = card.deck if by_deck else ""
            table = tables.setdefault(title, Table(card.where, title, lost_rows=is_damaged))
            entries = self._entries(card)
            table.rows.append(Entries(entries, card.where, dict.fromkeys(entries, card.where)))
        return list(tables.values())

    def _pdf(self, source: FinishedSource) -> list[FinishedCard]:
        from cardgen.load.finished.pdf_cards import PdfCards

        files = self._project.files
        path = files.find(source.name, source.where, self._report)
        data = files.read(path, source.where, self._report) if path else None
        if data is None:
            return []
        reader = PdfCards(data, source, self._report)
        cards = reader.read()
        self._project.table_notes += reader.notes
        self._project.finished_keys |= reader.found
        return cards

    def _pictures(self, source: FinishedSource) -> list[FinishedCard]:
        from cardgen.load.finished.picture_cards import PictureCards

        files = self._project.files
        if source.name.lower().endswith(PICTURE_SUFFIXES):
            name = read_name(source.name, with_side=False)
            copies = 1 if name.copies is None else name.copies
            listed = [
                ListedFace(source.name, source.where, name=shown_name(name.card), copies=copies)
            ]
        elif not (listed := list_faces(files, source.name, self._report)):
            hint = "Put PNG, JPEG, WebP or SVG pictures in it, apart from any backs."
            raise UnreadableCards("missing-file", "holds no faces of cards", hint)
        reader = PictureCards(files, source, self._report)
        cards = [card for _, card in reader.read(listed)]
        self._project.table_notes += reader.notes
        return cards

    def _face_column(self, table: Table, file: str, column: Scalar) -> str | None:
        # A column may fill several fields, and the last holds the pictures' full paths.
        for name, heading in reversed(table.labels.items()):
            if field_name(column.text) in (name, field_name(heading)):
                return name
        hint = did_you_mean(column.text, table.labels.values()) or "Name the column of faces."
        message = f"'{file}' has no column '{column.text[:60]}'"
        self._report.add("broken-reference", column.where, message, hint)
        return None

    def _listed(self, table: Table, row: Entries, column: str) -> ListedFace | None:
        face, back = row.entries.get(column), row.entries.get(back_column(table) or "")
        if face is None or not text_of(face):
            return None
        files = self._project.files
        file = files.relative(text_of(face), face.where)
        has_back = text_of(back).lower().endswith(PICTURE_SUFFIXES)
        return ListedFace(
            file,
            face.where,
            files.relative(text_of(back), back.where) if back and has_back else None,
            name=shown_name(read_name(file).card or read_name(file, with_side=False).card),
            deck=text_of(row.entries.get("deck")),
            size=_size(row.entries.get(setting("size"))),
        )

    def _entries(self, card: FinishedCard) -> dict[str, Node]:
        texts = {
            "name": card.name or "Card",
            "count": str(card.copies),
            setting("size"): _exact(card.size),
        }
        near = posixpath.dirname(card.where.file)
        for key, side in (("layout", card.face), ("back", card.back)):
            if side:
                name = self._name(side)
                texts[setting(key)] = "./" + (posixpath.relpath(name, near) if near else name)
        return {key: Scalar(text, card.where, False) for key, text in texts.items()}

    def _name(self, side: FinishedSide) -> str:
        """Return a name that stays the same while the side keeps its place in its file."""
        if side not in self._names:
            page = "" if side.page is None else f"page-{side.page + 1}-"
            name = f"{side.file}#{page}at-{side.trim.x:.3f}-{side.trim.y:.3f}"
            while name in self._project.finished:
                name += "+"
            self._names[side] = name
            self._project.finished[name] = side
        return self._names[side]


def _exact(size: Size) -> str:
    return f"{size.width:f}x{size.height:f}"


def _size(node: Node | None) -> Size | None:
    """A wrong size is reported where the cards' settings are read."""
    parts = node.items[:3] if isinstance(node, Items) else [node]
    return parse_size("x".join(text_of(part)[:60] for part in parts))
