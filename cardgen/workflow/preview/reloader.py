"""Reads the project again after every save, and keeps the page's state up to date."""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from cardgen.compose.booklet.plan import first_edition
from cardgen.diagnostics import Diagnostic, Report, Where
from cardgen.diagnostics.progress import Progress
from cardgen.frame.model import Frame
from cardgen.load.files import fingerprint
from cardgen.load.loader import project_file
from cardgen.load.project import Project
from cardgen.pipeline.layout_cache import SavedLayout
from cardgen.pipeline.stages import Pipeline
from cardgen.workflow.preview.snapshot import Snapshot, has_blocking_errors
from cardgen.workflow.preview.state import PreviewState
from cardgen.workflow.watcher import Watcher

_PULL_SECONDS = 5.0
_TICK_SECONDS = 0.02


class _Saved(Exception):
    """A file was saved, so the running check is out of date."""


class Reloader(Progress):
    """The check reports its progress to this, which lets `step` pause the check or drop it."""

    def __init__(self, state: PreviewState) -> None:
        self._state, self._source = state, state.source
        self._watcher = Watcher()
        self._last_step = 0.0
        self._project: Project | None = None
        self._saved_layout: SavedLayout | None = None
        self._faults: list[Diagnostic] = []
        self._full_check_faults: list[Diagnostic] = []  # The snapshot did not find these.
        self._pull_faults: list[Diagnostic] = []

    def checks(self) -> Iterator[tuple[Project, list[Diagnostic]]]:
        """Check the project now and after every save, and yield each result. This never ends."""
        while True:
            with suppress(_Saved):
                self._read()
                if self._project:
                    yield self._project, self._faults + self._pull_faults
                self._wait()

    def start_pulling(self) -> None:
        """A sheet that has changed is saved like any file, and noticed like any save."""
        from cardgen.workflow.pull import pull

        def pull_for_ever() -> None:
            while True:
                if self._project is None or not self._project.online:
                    time.sleep(10 * _TICK_SECONDS)
                    continue
                report = Report()
                list(pull(self._project, report))
                self._pull_faults = report.diagnostics()
                time.sleep(_PULL_SECONDS)

        threading.Thread(target=pull_for_ever, daemon=True).start()

    def step(self, label: str, done: int, total: int) -> None:
        while self._state.is_busy or time.monotonic() > self._last_step + _TICK_SECONDS:
            if self._source != self._state.source or self._watcher.has_changed():
                raise _Saved
            time.sleep(_TICK_SECONDS if self._state.is_busy else 0)
            self._last_step = time.monotonic()

    def _read(self) -> None:
        while self._state.is_editing:
            time.sleep(_TICK_SECONDS)
        self._source = self._state.source
        try:
            snapshot = Snapshot(self._source)
            self._check(snapshot, self._show_quickly(snapshot))
        except (OSError, MemoryError) as error:  # A file may vanish while it is read.
            file = project_file(self._source.path).resolve()
            if self._project is None:  # Nothing is watched yet.
                self._watcher.watch({file: fingerprint(file)})
            report, where = Report(), Where(file.name)
            report.add("unreadable-file", where, f"cannot read the project: {error}", "Save again.")
            self._faults = report.diagnostics()
            self._state.finish_check(self._faults)

    def _show_quickly(self, snapshot: Snapshot) -> list[Diagnostic]:
        errors = snapshot.lay_out_sample(self._state.in_view)
        self._project = snapshot.project
        self._watcher.watch(snapshot.project.files.seen.copy())
        # What only the whole check finds stays listed until that has run, so it does not flicker.
        faults = errors + _not_among(self._full_check_faults, errors) + self._pull_faults
        self._state.show(snapshot, errors, faults)
        return errors

    def _check(self, snapshot: Snapshot, errors: list[Diagnostic]) -> None:
        self.step("load", 0, 1)
        run = Pipeline(self._source, progress=self)
        run.validate()
        run.lay_out(self._saved_layout)
        run.plan()
        self._watcher.watch(run.project.files.seen | snapshot.project.files.seen.copy())
        self._faults = run.diagnostics()
        self._full_check_faults = _not_among(self._faults, errors)
        pages: list[Frame] | None = None
        printed: dict[str, str] | None = None
        if not has_blocking_errors(errors):
            printed = {uid: digest.text for uid, digest in run.job.digests.known.items()}
            self._saved_layout = run.saved_layout
            booklet = first_edition(run.job)
            pages = booklet.pages if booklet else None if run.is_blocked() else []
        self._state.finish_check(self._faults + self._pull_faults, pages, printed)

    def _wait(self) -> None:
        """Wait for a save. A file that could not be read counts as saved once it can be."""
        shown: list[Diagnostic] | None = None
        while True:
            time.sleep(_TICK_SECONDS)
            self.step("wait", 0, 1)
            if self._pull_faults != shown:
                shown = self._pull_faults
                self._state.finish_check(self._faults + shown)


def _not_among(faults: list[Diagnostic], known: list[Diagnostic]) -> list[Diagnostic]:
    places = {(fault.code, fault.file, fault.line) for fault in known}
    return [fault for fault in faults if (fault.code, fault.file, fault.line) not in places]
