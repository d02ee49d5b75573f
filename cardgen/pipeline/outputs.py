"""The files of one build. They are staged here; `output_folder.py` moves them into place."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.diagnostics.progress import Progress
from cardgen.export.target import File, Output, Task
from cardgen.load.files import content_hash
from cardgen.load.project import Card
from cardgen.pipeline.staged_files import CachedFile, StagedFile, is_intact, staged_path
from cardgen.pipeline.workers import Workers

if TYPE_CHECKING:
    from cardgen.draw.raster import Rasterizer


class Outputs:
    """The Destination of `export/target.py`, which describes each method."""

    def __init__(self, folder: Path, workers: Workers, progress: Progress) -> None:
        self.folder, self.workers, self._progress = folder, workers, progress
        self.staging = folder / ".cardgen-staging"
        self.target = ""  # This names the target that is being written.
        self.files: dict[str, Output] = {}
        self.places: dict[str, dict[str, Any]] = {}
        self.cache: dict[str, CachedFile] = {}  # These come from the last build.
        self.staged: dict[str, str] = {}  # Each path has its file's key.
        self.set_aside: dict[Path, Path] = {}  # Each changed file has the place that it moved to.
        self._by_key: dict[str, str] = {}

    @cached_property
    def rasterizer(self) -> "Rasterizer":
        from cardgen.draw.raster import Rasterizer

        return Rasterizer()

    def keep(self, file: File) -> bool:
        entry = self.cache.get(file.path)
        return bool(entry and file.key and entry.key == file.key) and self._keep_intact(file)

    def _keep_intact(self, file: File) -> bool:
        entry = self.cache[file.path]
        if not is_intact(self.folder, file.path, entry):
            return False
        self.files[file.path] = Output(file.path, self.target, file.about, entry.sha256, entry.size)
        self._by_key[file.key] = file.path
        return True

    def write(self, file: File, data: bytes) -> None:
        """A file that has these bytes already is left alone, so that no viewer reloads it."""
        entry = self.cache.get(file.path)
        written = StagedFile(content_hash(data), len(data))
        if entry and written == (entry.sha256, entry.size):
            self.cache[file.path] = entry._replace(key=file.key)
            if self._keep_intact(file):
                return
        staged_path(self.staging, file.path).write_bytes(data)
        self._add(file, written)

    def make(self, label: str, tasks: Iterable[Task]) -> None:
        tasks = list(tasks)
        total, done = sum(len(task.files) for task in tasks), 0
        if tasks:
            self._progress.step(label, done, total)
        for task, results in zip(tasks, self.workers.run(tasks, self.staging), strict=True):
            for file, written in zip(task.files, results, strict=True):
                self._add(file, written)
            done += len(results)
            self._progress.step(label, done, total)

    def find(self, key: str) -> str | None:
        return self._by_key.get(key) if key else None

    def _add(self, file: File, written: StagedFile) -> None:
        self.staged[file.path], self._by_key[file.key] = file.key, file.path
        self.files[file.path] = Output(file.path, self.target, file.about, *written)

    def read(self, path: str) -> bytes:
        place = staged_path(self.staging, path) if path in self.staged else self.folder / path
        return place.read_bytes()

    def place(self, card: Card, where: Any) -> None:
        self.places.setdefault(card.uid, {})[self.target] = where
