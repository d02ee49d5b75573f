"""The files of one build. They are staged here; `output_folder.py` moves them into place."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.diagnostics.progress import Progress
from cardgen.export.target import File, Output, Task
from cardgen.load.project import Card
from cardgen.pipeline.staged_files import Stamp, Written, is_intact, stage, staged_path
from cardgen.pipeline.workers import Workers

STAGING = ".cardgen-staging"


if TYPE_CHECKING:
    from cardgen.draw.raster import Rasterizer


class Outputs:
    """The Destination of `export/target.py`, which describes each method."""

    def __init__(self, folder: Path, workers: Workers, progress: Progress) -> None:
        self.folder, self.workers, self._progress = folder, workers, progress
        self.staging = folder / STAGING
        self.target = ""  # the one now running
        self.files: dict[str, Output] = {}
        self.places: dict[str, dict[str, Any]] = {}
        self.stamps: dict[str, Stamp] = {}  # of the last build
        self.staged: dict[str, str] = {}  # path -> key
        self._by_key: dict[str, str] = {}

    @cached_property
    def rasterizer(self) -> "Rasterizer":
        from cardgen.draw.raster import Rasterizer

        return Rasterizer()

    def keep(self, file: File) -> bool:
        stamp = self.stamps.get(file.path)
        if not (stamp and file.key and stamp.key == file.key):
            return False
        if not is_intact(self.folder, file.path, stamp):
            return False
        self.files[file.path] = Output(file.path, self.target, file.about, stamp.sha256, stamp.size)
        self._by_key[file.key] = file.path
        return True

    def write(self, file: File, data: bytes) -> None:
        self._record(file, stage(self.staging, file.path, data))

    def make(self, label: str, tasks: Iterable[Task]) -> None:
        tasks = list(tasks)
        total, done = sum(len(task.files) for task in tasks), 0
        if tasks:
            self._progress.step(label, done, total)
        for task, results in zip(tasks, self.workers.run(tasks, self.staging), strict=True):
            for file, written in zip(task.files, results, strict=True):
                self._record(file, written)
            done += len(results)
            self._progress.step(label, done, total)

    def find(self, key: str) -> str | None:
        return self._by_key.get(key) if key else None

    def _record(self, file: File, written: Written) -> None:
        self.staged[file.path], self._by_key[file.key] = file.key, file.path
        self.files[file.path] = Output(file.path, self.target, file.about, *written)

    def read(self, path: str) -> bytes:
        place = staged_path(self.staging, path) if path in self.staged else self.folder / path
        return place.read_bytes()

    def place(self, card: Card, where: Any) -> None:
        self.places.setdefault(card.uid, {})[self.target] = where
