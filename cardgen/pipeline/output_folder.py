"""Moves a staged build into its folder, so that nothing is half written and nothing is lost.

Each file is renamed into place, the manifest last. Only files that a build wrote are ever
replaced or deleted. A journal names the files about to move, so that the build after a killed
one still knows them.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen.diagnostics.progress import Progress
from cardgen.load.files import fingerprint
from cardgen.pipeline.manifest import MANIFEST, Manifest, read_manifest
from cardgen.pipeline.outputs import Outputs
from cardgen.pipeline.staged_files import CachedFile, stage, staged_path

_JOURNAL = ".cardgen-journal"
_ELSEWHERE = "Move it away, or build into another folder with --out."


class CannotWrite(Exception):
    def __init__(self, path: Path, problem: str, hint: str) -> None:
        super().__init__(problem)
        self.path, self.problem, self.hint = path, problem, hint


class LockedFolder:
    """An output folder that this build holds the lock of."""

    def __init__(self, out: Outputs, targets: list[str]) -> None:
        self._out = out
        manifest = read_manifest(out.folder)
        if manifest is None:
            raise CannotWrite(out.folder / MANIFEST, "it was not written by cardgen", _ELSEWHERE)
        self._manifest: Manifest = manifest
        self._journal = self._read_journal()
        self._inside: dict[Path, bool] = {}
        out.files = {
            path: file for path, file in manifest.files.items() if file.target not in targets
        }
        out.places = {
            uid: {target: place for target, place in places.items() if target not in targets}
            for uid, places in manifest.places.items()
        }

    def commit(self, manifest: bytes) -> None:
        out = self._out
        for path in out.staged:
            self._check_replaceable(path)
        stage(out.staging, MANIFEST, manifest)
        moving = [[path, out.files[path].sha256] for path in out.staged]
        stage(out.staging, _JOURNAL, json.dumps(self._journal + moving).encode())
        self._move(_JOURNAL)
        # Old files go first, because a file system that ignores case may match them to new names.
        listed = [[path, file.sha256] for path, file in self._manifest.files.items()]
        for path, sha256 in listed + self._journal:
            if path not in out.files:
                self._remove(path, sha256)
        for path, key in out.staged.items():
            self._move(path)
            out.cache[path] = self._cached_file(path, key, out.files[path].sha256)
        self._move(MANIFEST)
        out.cache = {path: out.cache[path] for path in out.files if path in out.cache}
        out.cache[MANIFEST] = self._cached_file(MANIFEST, "", "")
        (out.folder / _JOURNAL).unlink()

    def _cached_file(self, path: str, key: str, sha256: str) -> CachedFile:
        status = (self._out.folder / path).stat()
        return CachedFile(key, sha256, status.st_size, status.st_mtime_ns)

    def _read_journal(self) -> list[list[str]]:
        try:
            entries = json.loads((self._out.folder / _JOURNAL).read_bytes())
            return [[str(path), str(sha256)] for path, sha256 in entries]
        except (OSError, ValueError, TypeError, RecursionError):
            return []

    def _is_inside(self, place: Path) -> bool:
        if place.parent not in self._inside:
            self._inside[place.parent] = place.parent.resolve().is_relative_to(self._out.folder)
        return self._inside[place.parent]

    def _check_replaceable(self, path: str) -> None:
        out, place = self._out, self._out.folder / path
        if not self._is_inside(place):
            raise CannotWrite(place, "a link leads it out of the output folder", "Remove the link.")
        if not os.path.lexists(place):
            return
        if place.is_dir():
            raise CannotWrite(place, "a folder stands in its place", _ELSEWHERE)
        if path in self._manifest.files or path in out.cache or self._manifest.is_damaged:
            return
        found = fingerprint(place)
        known = {sha256 for _, sha256 in self._journal} | {out.files[path].sha256}
        if found not in known and all(found != old.sha256 for old in self._manifest.files.values()):
            raise CannotWrite(place, "it is there already, and is not cardgen's", _ELSEWHERE)

    def _move(self, path: str) -> None:
        place = self._out.folder / path
        try:
            place.parent.mkdir(parents=True, exist_ok=True)
            os.replace(staged_path(self._out.staging, path), place)
        except PermissionError as error:
            hint = "Close the program that has it open, or check its permissions."
            raise CannotWrite(place, "it is locked", hint) from error

    def _remove(self, path: str, sha256: str) -> None:
        """A file that was changed since it was built is the user's now, and stays."""
        place = self._out.folder / path
        with suppress(OSError, ValueError):
            if self._is_inside(place) and fingerprint(place) == sha256:
                place.unlink()
                for parent in place.parents:
                    if parent == self._out.folder:
                        break
                    parent.rmdir()  # This fails at the first folder that is not empty.


@contextmanager
def open_folder(out: Outputs, targets: list[str], progress: Progress) -> Iterator[LockedFolder]:
    """Lock the output folder, and give *out* an empty place to stage its files."""
    out.folder.mkdir(parents=True, exist_ok=True)
    with _locked(out.folder, progress):
        folder = LockedFolder(out, targets)
        shutil.rmtree(out.staging, ignore_errors=True)  # A killed build may have left it.
        out.staging.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(out.staging, ignore_errors=True)


@contextmanager
def _locked(folder: Path, progress: Progress) -> Iterator[None]:
    """Lock the folder itself, which leaves no file. The system frees the lock of a killed build."""
    from filelock import lock_descriptor

    stand_in = (
        folder / ".lock" if sys.platform == "win32" else None
    )  # Windows cannot open a folder.
    descriptor = os.open(stand_in or folder, os.O_RDWR | os.O_CREAT if stand_in else os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network drives have no locks, and must still be usable.
            if not lock_descriptor(descriptor, blocking=False):
                progress.note(f"Another build is writing to {folder}; waiting for it to end.")
                lock_descriptor(descriptor)
        yield
    finally:
        os.close(descriptor)
        if stand_in:
            with suppress(OSError):  # This fails while a waiting build has the file open.
                stand_in.unlink()
