"""The files of one build. They are staged here; `output_folder.py` moves them into place."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.diagnostics.progress import Progress
from cardgen.export.target import File, Output, Task
from cardgen.load.project import Card
from cardgen.pipeline.staged_files import CachedFile, StagedFile, is_intact, stage, staged_path
from cardgen.pipeline.workers import Workers

if TYPE_CHECKING:
    from cardgen.draw.raster import Rasterizer


class _Running(NamedTuple):
    target: str
    label: str
    files: list[tuple[File, ...]]  # Each task has an entry here, and in the results.
    results: Iterable[list[StagedFile]]


class Outputs:
    """The Destination of `export/target.py`, which describes each method."""

    def __init__(self, folder: Path, workers: Workers, progress: Progress) -> None:
        self.folder, self.workers, self._progress = folder, workers, progress
        self.staging = folder / ".cardgen-staging"
        self.target = ""  # This names the target that is being written.
        self._files: dict[str, Output] = {}
        self.places: dict[str, dict[str, Any]] = {}
        self.cache: dict[str, CachedFile] = {}  # These come from the last build.
        self.staged: dict[str, str] = {}  # Each path has its file's key.
        self.set_aside: dict[Path, Path] = {}  # Each changed file has the place that it moved to.
        self._by_key: dict[str, str] = {}
        self._running: list[_Running] = []
        self._coming: set[str] = set()  # These are the paths and keys of the running tasks' files.

    @property
    def files(self) -> dict[str, Output]:
        self.wait()
        return self._files

    @files.setter
    def files(self, files: dict[str, Output]) -> None:
        self._files = files

    @cached_property
    def rasterizer(self) -> "Rasterizer":
        from cardgen.draw.raster import Rasterizer

        return Rasterizer()

    def keep(self, file: File) -> bool:
        entry = self.cache.get(file.path)
        return bool(entry and file.key and entry.key == file.key) and self._keep_intact(
            file, self.target
        )

    def _keep_intact(self, file: File, target: str) -> bool:
        entry = self.cache[file.path]
        if not is_intact(self.folder, file.path, entry):
            return False
        self._files[file.path] = Output(file.path, target, file.about, entry.sha256, entry.size)
        self._by_key[file.key] = file.path
        return True

    def write(self, file: File, data: bytes | Iterable[bytes]) -> None:
        self._add(file, self.target, stage(self.staging, file.path, data))

    def make(self, label: str, tasks: Iterable[Task], is_slow: bool = False) -> None:
        if tasks := list(tasks):
            results = self.workers.run(tasks, self.staging, is_slow)
            self._running.append(_Running(self.target, label, [t.files for t in tasks], results))
            self._coming.update(name for t in tasks for f in t.files for name in (f.path, f.key))
            if not self.workers.is_started:
                self.wait()

    def wait(self, name: str | None = None) -> None:
        """Take in the files of all tasks, or up to the one with this path or key."""
        while self._running and (name is None or name in self._coming):
            target, label, files, results = self._running.pop(0)
            self._coming -= {each for made in files for f in made for each in (f.path, f.key)}
            total, done = sum(map(len, files)), 0
            self._progress.step(label, done, total)
            for of_task, staged in zip(files, results, strict=True):
                for file, written in zip(of_task, staged, strict=True):
                    self._add(file, target, written)
                done += len(staged)
                self._progress.step(label, done, total)

    def stop(self) -> None:
        """Drop the tasks that nobody has waited for, and end the workers."""
        self._running.clear()
        self.workers.close()

    def find(self, key: str) -> str | None:
        self.wait(key)
        return self._by_key.get(key) if key else None

    def _add(self, file: File, target: str, written: StagedFile) -> None:
        """A file that has these bytes already is left alone, so that no viewer reloads it."""
        entry = self.cache.get(file.path)
        if entry and written == (entry.sha256, entry.size) and self._keep_intact(file, target):
            self.cache[file.path] = entry._replace(key=file.key)
            return
        self.staged[file.path], self._by_key[file.key] = file.key, file.path
        self._files[file.path] = Output(file.path, target, file.about, *written)

    def locate(self, path: str) -> Path:
        self.wait(path)
        return staged_path(self.staging, path) if path in self.staged else self.folder / path

    def read(self, path: str) -> bytes:
        return self.locate(path).read_bytes()

    def place(self, card: Card, where: Any) -> None:
        self.places.setdefault(card.uid, {})[self.target] = where
