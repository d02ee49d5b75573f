"""The editor's first page for a bare file: how it was read, and making a project of it."""

import json
from pathlib import Path

from cardgen import pipeline
from cardgen.diagnostics import Report, WrongUsage
from cardgen.frame.model import Frame
from cardgen.load.data_file import DataFile
from cardgen.load.limits import DataBudgets
from cardgen.load.loader import project_file
from cardgen.load.names import numbered, slug
from cardgen.load.project import Project
from cardgen.load.roles.model import ROLES, SHARED_ROLES, ColumnRole, Reading
from cardgen.load.source import LOOKS, ProjectSource
from cardgen.load.spreadsheets.card_tables import open_grids
from cardgen.workflow.edit.looks import look_frames, look_names
from cardgen.workflow.edit.refusal import RefusedEdit
from cardgen.workflow.init import InitError, SpreadsheetError, start
from cardgen.workflow.preview.snapshot import Json, Snapshot
from cardgen.workflow.preview.state import PreviewState, fault_rows

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def source_to_edit(source: ProjectSource) -> ProjectSource:
    """Return the project beside a data file if it reads that file, and else the file itself."""
    beside = ProjectSource(source.folder, source.root, source.lang)
    file = project_file(beside.path)
    if source.path.is_file() and file.is_file() and file.name != source.path.name:
        read = pipeline.load(beside, Report())
        if not read.is_bare and any(card.where.file == source.path.name for card in read.cards):
            return beside
    if (source.look or source.size) and not pipeline.load(source, Report()).is_bare:
        raise WrongUsage("--look and --size would hide your changes. Choose them in the editor.")
    return source


class ProjectStart:
    """Each request may carry the user's `choices` of columns and sheets, as JSON."""

    def __init__(self, state: PreviewState) -> None:
        self._state = state
        self._last: tuple[ProjectSource, Project] | None = None

    def reading(self, request: Json) -> Json:
        """Return how the file is read. A project that exists already gives an empty answer."""
        self._state.state("", timeout=600)  # This waits for the first reading.
        snapshot, source, report = self._state.snapshot, self._source(request), Report()
        if snapshot is None or not snapshot.project.is_bare:
            return {}
        project = pipeline.load(source, report)
        self._last = source, project
        columns = {
            column.heading: _column(project, reading, column)
            for reading in project.readings
            for column in reading.columns
        }
        is_designed = bool(project.cards) and not project.finished
        used = {reading.sheet for reading in project.readings}
        return {
            "file": source.path.resolve().name,
            "folders": [str(folder) for folder in _folders(source)],
            "designs": len(project.cards),
            "copies": sum(card.count for card in project.cards),
            "sheets": [{"name": name, "isUsed": name in used} for name in _sheet_names(project)],
            "columns": list(columns.values()),
            "roles": ROLES,
            "sharedRoles": SHARED_ROLES,
            "look": project.look or "default",
            "looks": look_names(project.cards[0], "face") if is_designed else [],
            "faults": fault_rows(source.folder, report.diagnostics()),
        }

    def look_frames(self, request: Json) -> list[Frame]:
        source, last = self._source(request), self._last
        project = last[1] if last and last[0] == source else pipeline.load(source, Report())
        if not project.cards or request["name"] not in LOOKS:
            return []
        fullest = max(project.cards[:20], key=lambda card: sum(map(bool, card.values())))
        return look_frames(project, fullest, "face", request["name"])

    def make_project(self, request: Json) -> Json:
        snapshot, source = self._state.snapshot, self._source(request)
        if snapshot is None or not snapshot.project.is_bare:
            return {}  # Another tab has made it.
        folder = next((one for one in _folders(source) if str(one) == request["folder"]), None)
        if folder is None:
            raise RefusedEdit("That folder has been taken since. Reload the page.")
        look = request["look"] if request["look"] in LOOKS else "default"
        is_finished = bool(snapshot.project.finished)
        reading = (source.encoding, source.sheets, source.columns, source.size, source.grid)
        try:
            start(folder, source.path, *reading, None if is_finished else look, for_editor=True)
        except InitError as error:
            raise RefusedEdit(str(error)) from error
        except SpreadsheetError as error:
            raise RefusedEdit("Nothing was written. Mend the errors that are listed.") from error
        is_inside = source.root and folder.is_relative_to(source.root.resolve())
        self._state.source = ProjectSource(folder, source.root if is_inside else None, source.lang)
        self._state.adopt(Snapshot(self._state.source))
        return {}

    def _source(self, request: Json) -> ProjectSource:
        source, choices = self._state.source, json.loads(request.get("choices", "{}"))
        chosen: dict[str, str] = choices.get("columns", {})
        if not set(chosen.values()) <= set(ROLES):
            raise RefusedEdit("That is no role of a column. Reload the page.")
        taken = set(chosen.values()) - set(SHARED_ROLES)
        flags = {heading: role for heading, role in source.columns if role not in taken}
        sheets = tuple(map(str, choices.get("sheets", source.sheets)))
        return source._replace(columns=tuple((flags | chosen).items()), sheets=sheets)


def _folders(source: ProjectSource) -> list[Path]:
    """Return where the project may go: beside the file if there is room, or in a new folder."""
    path = source.path.resolve()
    stem = slug(path.stem, "game") + "-project" * path.is_dir()
    folders = (path.parent / name for name in numbered(stem))
    new = next(folder for folder in folders if not folder.exists())
    names = ("cards.yaml", "cards.yml", "layouts", "schemas")
    is_free = not any((path.parent / name).exists() for name in names)
    return [path.parent, new] if is_free else [new]


def _column(project: Project, reading: Reading, column: ColumnRole) -> Json:
    decks = [project.decks[id] for id in reading.decks if id in project.decks]
    values = (
        card.get(field)
        for deck in decks
        for field, heading in deck.labels.items()
        if heading == column.heading
        for card in deck.cards[:50]
    )
    examples = dict.fromkeys(str(value)[:80] for value in values if value not in (None, "", []))
    example = " · ".join(list(examples)[:3])
    return {"heading": column.heading, "role": column.role, "why": column.why, "example": example}


def _sheet_names(project: Project) -> list[str]:
    """Return the sheets of a workbook that has several."""
    name, report = project.where.file, Report()
    path = project.files.locate(name) if name.lower().endswith(_WORKBOOKS) else None
    data = project.files.read(path, project.where, report) if path and project.cards else None
    grids = (
        open_grids(data, DataFile(name, project.where), report, DataBudgets(), {}) if data else []
    )
    names = [grid.name for grid in grids if grid.rows]
    return names if len(names) > 1 else []
