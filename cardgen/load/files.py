"""Reads the user's files. It keeps paths inside the project, and records what was read."""

import hashlib
import os
import posixpath
import re
import time
from collections import deque
from pathlib import Path

from cardgen.diagnostics import Report, Where, did_you_mean

MAX_FILE_BYTES = 100 * 2**20

_SLOW_TO_HASH = 500_000  # bytes
_LINK = "link to "
_TOO_LARGE = "too large"

# Joining an address to a folder leaves "art/https:/host", so web schemes count anywhere.
_ADDRESS = re.compile(r"^[a-z][a-z0-9+.-]+://|^data:(\w+/|[,;])|(https?|ftp):/", re.IGNORECASE)
_PART = re.compile(r"(.*?\.svg)#(.*)", re.IGNORECASE)


def is_address(name: str) -> bool:
    """Tell a URL from a file's path."""
    return _ADDRESS.search(name) is not None


def split_part(name: str) -> tuple[str, str]:
    """Split "frame.svg#wood" into the file and its part. Any other name has no part."""
    match = _PART.fullmatch(name) if "#" in name else None
    return (match[1], match[2].strip()) if match else (name, "")


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_hash(path: Path) -> str | None:
    """Return the hash of a file's bytes, or None when it is absent or cannot be read."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        return None


def fingerprint(path: Path) -> str | None:
    """Return what `Files.seen` would hold for *path* now. No link is followed to its content."""
    try:
        if Path(real := os.path.realpath(path)) != path:
            return _LINK + real
        if path.is_dir():
            return content_hash(os.fsencode("\0".join(sorted(os.listdir(path)))))
        if not path.is_file():
            return None
        status = path.stat()
        if status.st_size > MAX_FILE_BYTES:
            return _TOO_LARGE
        if status.st_size >= _SLOW_TO_HASH:
            from cardgen.load.known_hashes import known_hash

            if digest := known_hash(path, status):
                return digest
        return _read_and_hash(path)[1]
    except (OSError, ValueError):
        return None


def _read_and_hash(path: Path) -> tuple[bytes, str]:
    now = time.time()
    with path.open("rb") as file:
        status, data = os.fstat(file.fileno()), file.read()
    digest = content_hash(data)
    if status.st_size >= _SLOW_TO_HASH:
        from cardgen.load.known_hashes import remember_hash

        remember_hash(path, status, now, digest)
    return data, digest


class FileChanged(OSError):
    pass


def read_again(file: str, known: str) -> bytes:
    """Return a file that was checked earlier. Drawing any other bytes would poison the cache."""
    data = Path(file).read_bytes()
    if content_hash(data) != known:
        raise FileChanged(0, "it was saved during the build", file)
    return data


class Files:
    """A project's files.

    `seen` holds all that a build depends on: the hash of each file and of each folder's names,
    where each path with a link in it leads, and None for a file that is absent or unreadable.
    """

    def __init__(self, folder: Path, root: Path | None = None) -> None:
        self.folder = folder.resolve()
        self.root = root.resolve() if root else self.folder
        self.seen: dict[Path, str | None] = {}
        self.encodings: dict[str, str] = {}  # This names the files that are not UTF-8.
        self._located: dict[str, Path | None] = {}

    def name(self, path: Path) -> str:
        """Return a path as diagnostics show it."""
        try:
            return Path(os.path.relpath(path, self.folder)).as_posix()
        except ValueError:  # The path is on another drive.
            return path.as_posix()

    def relative(self, typed: str, where: Where) -> str:
        """Turn a path typed in the file of *where* into one relative to the project's folder."""
        typed = typed.strip().replace("\\", "/")
        return posixpath.normpath(posixpath.join(posixpath.dirname(where.file), typed))

    def locate(self, name: str) -> Path | None:
        """Return the real path of *name* (from the project's folder), or None if it leads out."""
        if name not in self._located:
            path = self._real_path(name)
            self._located[name] = path if path and self._is_inside(path) else None
        return self._located[name]

    def exists(self, name: str) -> bool:
        """A file behind a link out counts, so that `find` refuses it and nothing skips it."""
        path = self.locate(name)
        if path is None:
            return self._seems_inside(name) and os.path.isfile(self.folder / name)
        if path not in self.seen and not os.path.isfile(path):
            self.seen[path] = fingerprint(path)
        return os.path.isfile(path)

    def find(
        self,
        name: str,
        where: Where,
        report: Report,
        missing: str = "missing-file",
        card: str | None = None,
    ) -> Path | None:
        """Return the file *name* (from the project's folder), or report why it cannot be had."""
        path = self.locate(name)
        if path is None:
            self._report_outside(name, where, report, card)
            return None
        if not self.exists(name):
            near = did_you_mean(path.name, (sibling.name for sibling in self._siblings(path)))
            report.add(missing, where, f"'{name}' does not exist", near or "Check the path.", card)
            return None
        return path

    def read(self, path: Path, where: Where, report: Report) -> bytes | None:
        """Return the bytes of one of the project's files. Any other file is refused."""
        real = self.locate(str(path))
        if real is None:
            self._report_outside(self.name(path), where, report)
            return None
        return self._read(real, where, report)

    def read_trusted(self, path: Path, where: Where, report: Report) -> bytes | None:
        """Return a file that no project can name: an installed one, or one given with a flag."""
        return self._read(self._real_path(str(path)) or path, where, report)

    def listing(self, name: str, report: Report | None = None) -> list[str]:
        """Return the names of the files below the folder *name*, but hidden ones.

        Links are followed within the project. A link to a file outside is listed, for `find` to
        refuse if it is needed. One to a folder outside is an error, if there is a *report*.
        """
        names: list[str] = []
        waiting, visited = deque([name]), set()
        while waiting:
            name = waiting.popleft()
            folder = self.locate(name)
            if folder is None and report is not None:
                self._report_outside(name, Where(name), report)
            if folder is None or folder in visited:
                continue
            visited.add(folder)
            self.seen[folder] = fingerprint(folder)
            for entry in _entries(folder):
                below = f"{name}/{entry.name}"
                real = self.locate(below) if entry.is_symlink() else Path(entry)
                if not os.path.isdir(entry):
                    names.append(below)
                elif not entry.name.startswith("__") and real not in folder.parents:
                    # A folder goes by its own name rather than by that of a link beside it.
                    (waiting.append if entry.is_symlink() else waiting.appendleft)(below)
        return sorted(names)

    def content_read(self) -> set[Path]:
        """Return the paths in `seen` that stand for their own content."""
        return {path for path, known in self.seen.items() if known and not known.startswith(_LINK)}

    def _read(self, path: Path, where: Where, report: Report) -> bytes | None:
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                self.seen[path] = _TOO_LARGE
                message = f"'{self.name(path)}' is larger than {MAX_FILE_BYTES >> 20} MB"
                report.add("limit", where, message, "Split it, or save it smaller.")
                return None
            data, digest = _read_and_hash(path)
        except OSError as error:
            self.seen[path] = fingerprint(path) if os.path.isdir(path) else None
            message = f"cannot read '{self.name(path)}': {error.strerror}"
            hint = "Close it in other programs, and check its permissions."
            report.add("unreadable-file", where, message, hint)
            return None
        self.seen[path] = digest
        return data

    def _real_path(self, name: str) -> Path | None:
        """Follow the links in a path, and record where they led."""
        # Windows would contact the server of a network path merely to resolve it.
        if name.replace("\\", "/").startswith("//") and not self._seems_inside(name):
            return None
        typed = Path(os.path.normpath(self.folder / name))
        try:
            real = os.path.realpath(typed)
        except (OSError, ValueError):
            return None
        if Path(real) != typed:
            self.seen[typed] = _LINK + real
        return Path(real)

    def _is_inside(self, path: Path) -> bool:
        return path.is_relative_to(self.root) or path.is_relative_to(self.folder)

    def _seems_inside(self, name: str) -> bool:
        """Tell whether a path would lie in the project if it held no links."""
        return self._is_inside(Path(os.path.normpath(self.folder / name)))

    def _report_outside(
        self, name: str, where: Where, report: Report, card: str | None = None
    ) -> None:
        hint = "Move the file into the project, or widen it with --root."
        if self._seems_inside(name):
            hint = "A link leads there. Put a copy in its place, or widen the project with --root."
        report.add("outside-project", where, f"'{name}' lies outside the project", hint, card)

    def _siblings(self, path: Path) -> list[os.DirEntry[str]]:
        # Comparing with every name would make thousands of missing pictures quadratic.
        if sum(found is None for found in self.seen.values()) > 50:
            return []
        return _entries(path.parent) if self._is_inside(path.parent) else []


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    """Return what a folder holds, but hidden files, in the same order on every computer."""
    try:
        with os.scandir(folder) as entries:
            return sorted((e for e in entries if not e.name.startswith(".")), key=lambda e: e.name)
    except (OSError, ValueError):
        return []
