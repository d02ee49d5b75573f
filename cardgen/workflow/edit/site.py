"""The editor's addresses: the preview's, with its own page and the requests that change files."""

import json
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from http import HTTPStatus

from cardgen.frame.digests import Digests
from cardgen.frame.model import Frame
from cardgen.load.project import Project
from cardgen.workflow.edit.building import EditorBuilds
from cardgen.workflow.edit.choices import font_file, font_names, icon_frames, option_table
from cardgen.workflow.edit.editor import Editor
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.refusal import NeedsConsent, RefusedEdit
from cardgen.workflow.edit.settings import named_sizes
from cardgen.workflow.edit.starting import ProjectStart
from cardgen.workflow.preview.site import (
    PreviewSite,
    SiteAnswer,
    json_answer,
    module_answer,
    page_answer,
)
from cardgen.workflow.preview.snapshot import Json
from cardgen.workflow.preview.state import PreviewState

_PAGE = "workflow/edit/page"


class EditorSite(PreviewSite):
    def __init__(self, state: PreviewState) -> None:
        super().__init__(state)
        self.token = secrets.token_urlsafe(24)
        self._editor, self._builds = Editor(state), EditorBuilds()
        self._start = ProjectStart(state)

    def get(self, path: str, query: dict[str, str]) -> SiteAnswer | None:
        if path == "/":
            return page_answer(f"{_PAGE}/editor.html")
        if path == "/preview":
            return super().get("/", query)
        if path == "/options":
            return json_answer(option_table())
        if path == "/font":
            font = font_file(self._unwatched_project(), query.get("name", ""))
            return SiteAnswer("font/ttf", font.read_bytes())
        if path == "/built" and (file := self._builds.files.get(query.get("path", ""))):
            return SiteAnswer("application/octet-stream", file.read_bytes(), download=file.name)
        readers: dict[str, Callable[[Json], object]] = {
            "/view": self._editor.view,
            "/table": self._editor.table,
            "/fonts": lambda _: font_names(self._unwatched_project()),
            "/sizes": lambda _: named_sizes(),
            "/looks": self._editor.look_names,
            "/look": lambda request: self._keys(self._editor.look_frames(request)),
            "/start": self._start.reading,
            "/start-look": lambda request: self._keys(self._start.look_frames(request)),
            "/icons": self._icons,
        }
        if path in readers:
            return _answered(readers[path], query)
        return module_answer(path, _PAGE) or super().get(path, query)

    def post(self, path: str, body: bytes) -> SiteAnswer | None:
        editor = self._editor
        writers: dict[str, Callable[[Json], object]] = {
            "/try": editor.try_out,
            "/overflows": editor.count_overflows,
            "/change": editor.write,
            "/start": self._start.make_project,
            "/undo": editor.undo,
            "/build": lambda request: self._builds.build(
                self.state.source, bool(request.get("draft"))
            ),
        }
        if path not in writers:
            return None
        try:
            request = json.loads(body)
        except (ValueError, RecursionError):
            request = None
        if not isinstance(request, dict):
            return json_answer(
                {"refusal": "The request is no JSON object."}, HTTPStatus.BAD_REQUEST
            )
        return _answered(writers[path], request)

    def _icons(self, request: Json) -> list[Json]:
        found = icon_frames(self._unwatched_project(), request.get("words", ""))
        keys = self._keys(found.values())
        return [{"name": name, "key": key} for name, key in zip(found, keys, strict=True)]

    def _keys(self, frames: Iterable[Frame]) -> list[str]:
        digests = Digests()
        return [self.state.remember(frame, 0, digests) for frame in frames]

    def _unwatched_project(self) -> Project:
        """What a picker reads is no part of the cards, so it stays out of the project's record."""
        project = self._editor.snapshot.project
        return replace(project, files=PendingFiles(project.files))


def _answered(answer: Callable[[Json], object], request: Json) -> SiteAnswer:
    try:
        return json_answer(answer(request))
    except RefusedEdit as refusal:
        needs_consent = isinstance(refusal, NeedsConsent)
        return json_answer({"refusal": str(refusal), "needsConsent": needs_consent})
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        refusal_text = f"The editor could not follow this request ({error!r}). Reload the page."
        return json_answer({"refusal": refusal_text}, HTTPStatus.BAD_REQUEST)
