"""Reads the project again after every save, and keeps the studio up to date."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cardgen.compose.booklet.plan import first_edition
from cardgen.diagnostics import Diagnostic, Report, Where
from cardgen.diagnostics.progress import Progress
from cardgen.frame.model import Frame
from cardgen.load.loader import project_file
from cardgen.load.project import Project
from cardgen.load.source import ProjectSource
from cardgen.pipeline.stages import Pipeline
from cardgen.workflow.preview.snapshot import Snapshot, spoils_cards
from cardgen.workflow.preview.state import PreviewState
from cardgen.workflow.preview.watch import Watcher, settle

PULL_INTERVAL = 5.0  # seconds
_RETRY_INTERVAL = 2.0
_TICK = 0.02


class _Saved(Exception):
    """What is being checked is out of date."""


class Reloader(Progress):
    """As the check's Progress, it gets the chance to pause the check or to drop it."""

    def __init__(self, state: PreviewState, source: ProjectSource) -> None:
        self._state, self._source = state, source
        self._watcher = Watcher()
        self._seen: dict[Path, str | None] = {}
        self._project: Project | None = None
        self._sound_cards: dict[str, Any] = {}  # which the next check need not lay out
        self._faults: list[Diagnostic] = []
        self._found_late: list[Diagnostic] = []  # by the whole check only
        self._pull_faults: list[Diagnostic] = []

    def follow(self, tell: Callable[[Project, list[Diagnostic]], None]) -> None:
        """Call *tell* after each finished check. Only an interrupt ends this."""
        while True:
            try:
                if project := self._read():
                    tell(project, self._faults + self._pull_faults)
                self._wait()
            except _Saved:
                continue

    def keep_pulling(self) -> None:
        """A sheet that has changed is saved like any file, and noticed like any save."""
        from cardgen.workflow.pull import pull

        def pull_for_ever() -> None:
            while True:
                if self._project is None or not self._project.online:
                    time.sleep(10 * _TICK)
                    continue
                report = Report()
                list(pull(self._project, report))
                self._pull_faults = report.diagnostics()
                time.sleep(PULL_INTERVAL)

        threading.Thread(target=pull_for_ever, daemon=True).start()

    def step(self, label: str, done: int, total: int) -> None:
        self._notice_saves()
        while self._state.is_busy:
            time.sleep(_TICK)
            self._notice_saves()

    def _read(self) -> Project | None:
        try:
            snapshot = Snapshot(self._source)
            self._check(snapshot, self._show_quickly(snapshot))
        except (OSError, MemoryError) as error:  # such as a file that vanished while it was read
            report, where = Report(), Where(project_file(self._source.path).name)
            report.add("unreadable-file", where, f"cannot read the project: {error}", "Save again.")
            self._faults = report.diagnostics()
            self._state.conclude(self._faults)
        return self._project

    def _show_quickly(self, snapshot: Snapshot) -> list[Diagnostic]:
        errors = snapshot.try_out(self._state.in_view)
        self._project, self._seen = snapshot.project, dict(snapshot.project.files.seen)
        # What only the whole check finds stays listed until that has run, lest it blink.
        faults = errors + _others(self._found_late, errors) + self._pull_faults
        self._state.show(snapshot, errors, faults)
        return errors

    def _check(self, snapshot: Snapshot, errors: list[Diagnostic]) -> None:
        self.step("load", 0, 1)
        run = Pipeline(self._source, progress=self)
        run.validate()
        run.lay_out(self._sound_cards)
        run.plan()
        self._seen = run.project.files.seen | snapshot.project.files.seen.copy()
        self._faults = run.diagnostics()
        self._found_late = _others(self._faults, errors)
        pages: list[Frame] | None = None
        if not spoils_cards(errors):
            self._sound_cards = run.layout_cache()
            booklet = first_edition(run.job)
            pages = booklet.pages if booklet else None if run.is_blocked() else []
        self._state.conclude(self._faults + self._pull_faults, pages)

    def _wait(self) -> None:
        """Return when it is time to retry a file that could not be read, as when it is locked."""
        is_locked = any(f.message.startswith("cannot read") for f in self._faults)
        retry = time.monotonic() + (_RETRY_INTERVAL if is_locked else float("inf"))
        told: list[Diagnostic] | None = None
        while time.monotonic() < retry:
            self._notice_saves()
            if self._pull_faults != told:
                told = self._pull_faults
                self._state.conclude(self._faults + told)
            time.sleep(_TICK)

    def _notice_saves(self) -> None:
        if path := self._watcher.changed(self._seen):
            settle(path)
            raise _Saved


def _others(faults: list[Diagnostic], known: list[Diagnostic]) -> list[Diagnostic]:
    places = {(fault.code, fault.file, fault.line) for fault in known}
    return [fault for fault in faults if (fault.code, fault.file, fault.line) not in places]
