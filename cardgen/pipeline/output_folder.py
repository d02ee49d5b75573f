"""Moves a staged build into its folder, so that nothing is half written and nothing is lost.

Each file is renamed into place, the manifest last. A file is replaced or deleted only when its hash
proves that a build wrote it. A built file that has changed since is set aside, and any other file
in the way stops the build. A journal names the files about to move, so that the build after a
killed one still knows them.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen.diagnostics.progress import Progress
from cardgen.load.files import file_hash
from cardgen.load.names import numbered
from cardgen.pipeline.manifest import MANIFEST, Manifest, read_manifest
from cardgen.pipeline.outputs import Outputs
from cardgen.pipeline.staged_files import CachedFile, stage, staged_path

_JOURNAL = ".cardgen-journal"
_SET_ASIDE = "set-aside"
_NOT_OURS = "it was not written by cardgen"
_ELSEWHERE = "Move it away, or build into another folder with --out."


class CannotWrite(Exception):
    def __init__(self, path: Path, problem: str, hint: str) -> None:
        super().__init__(problem)
        self.path, self.problem, self.hint = path, problem, hint


class LockedFolder:
    """An output folder that this build holds the lock of."""

    def __init__(self, out: Outputs, targets: list[str], lang: str | None) -> None:
        self._out = out
        manifest = read_manifest(out.folder)
        if manifest is None:
            raise CannotWrite(out.folder / MANIFEST, _NOT_OURS, _ELSEWHERE)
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
        # One gallery must not offer two languages, so other targets' files go when that changes.
        self.drops_other_language = manifest.lang != lang and bool(out.files)
        if self.drops_other_language:
            out.files, out.places = {}, {}

    def drops_a_download(self) -> bool:
        """Return whether a file that the gallery may offer is no longer part of the build."""
        files = self._out.files
        return any(file.about and path not in files for path, file in self._manifest.files.items())

    def commit(self, manifest: bytes) -> None:
        out = self._out
        for path in self._changed_files():
            self._set_aside(path)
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
            path = self._out.folder / _JOURNAL
            entries = [] if path.is_symlink() else json.loads(path.read_bytes())
            return [[str(path), str(sha256)] for path, sha256 in entries]
        except (OSError, ValueError, TypeError, RecursionError):
            return []

    def _is_inside(self, place: Path) -> bool:
        if place.parent not in self._inside:
            self._inside[place.parent] = place.parent.resolve().is_relative_to(self._out.folder)
        return self._inside[place.parent]

    def _check_inside(self, place: Path) -> None:
        if not self._is_inside(place):
            raise CannotWrite(place, "a link leads it out of the output folder", "Remove the link.")

    def _changed_files(self) -> list[str]:
        """Return the built files in the way that have changed since. Raise for any other file."""
        out, manifest = self._out, self._manifest
        built = {*manifest.hashes, *(sha256 for _, sha256 in self._journal)}
        built |= {entry.sha256 for entry in out.cache.values()}
        in_the_way = [path for path in out.staged if self._is_taken(out.folder / path)]
        changed = [
            path
            for path in in_the_way
            if (found := _own_hash(out.folder / path)) not in built
            and found != out.files[path].sha256
        ]
        if manifest.state == "unknown":
            # The file is taken for a damaged manifest only if a built file lies beside it.
            if len(changed) == len(in_the_way) and out.files.keys() == out.staged.keys():
                raise CannotWrite(out.folder / MANIFEST, _NOT_OURS, _ELSEWHERE)
            return [*changed, MANIFEST]
        listed = {*manifest.files, *(path for path, _ in self._journal)}
        for path in changed:
            if path not in listed and manifest.state == "sound":
                problem = "it is there already, and is not cardgen's"
                raise CannotWrite(out.folder / path, problem, _ELSEWHERE)
        return changed

    def _is_taken(self, place: Path) -> bool:
        self._check_inside(place)
        if place.is_dir():
            raise CannotWrite(place, "a folder stands in its place", _ELSEWHERE)
        return os.path.lexists(place)

    def _set_aside(self, path: str) -> None:
        """It leaves its folder, where it might be uploaded to a shop with the built files."""
        place, first = self._out.folder / path, self._out.folder / _SET_ASIDE / path
        names = map(first.with_stem, numbered(first.stem))
        free = next(name for name in names if not os.path.lexists(name))
        self._check_inside(free)
        with _renaming(place):
            free.parent.mkdir(parents=True, exist_ok=True)
            os.rename(place, free)
        self._out.set_aside[place] = free

    def _move(self, path: str) -> None:
        place = self._out.folder / path
        with _renaming(place):
            place.parent.mkdir(parents=True, exist_ok=True)
            os.replace(staged_path(self._out.staging, path), place)

    def _remove(self, path: str, sha256: str) -> None:
        """A file that was changed since it was built is the user's now, and stays."""
        place = self._out.folder / path
        with suppress(OSError, ValueError):
            if self._is_inside(place) and _own_hash(place) == sha256:
                place.unlink()
                for parent in place.parents:
                    if parent == self._out.folder:
                        break
                    parent.rmdir()  # This fails at the first folder that is not empty.


def _own_hash(place: Path) -> str | None:
    """A build writes no links, so one in a built file's place is the user's."""
    return None if place.is_symlink() else file_hash(place)


@contextmanager
def _renaming(place: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        hint = "Close the program that has it open, or check its permissions."
        raise CannotWrite(place, "it is locked", hint) from error


@contextmanager
def open_folder(
    out: Outputs, targets: list[str], lang: str | None, progress: Progress
) -> Iterator[LockedFolder]:
    """Lock the output folder, and give *out* an empty place to stage its files."""
    out.folder.mkdir(parents=True, exist_ok=True)
    with _locked(out.folder, progress):
        folder = LockedFolder(out, targets, lang)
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

    # Windows cannot open a folder.
    stand_in = folder / ".cardgen-lock" if sys.platform == "win32" else None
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
