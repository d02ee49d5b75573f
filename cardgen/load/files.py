"""Reads the user's files. It keeps paths inside the project, and records what was read."""

import hashlib
import os
import posixpath
import re
from pathlib import Path

from cardgen.diagnostics import Report, Where, did_you_mean

MAX_FILE_BYTES = 100 * 2**20

# Joining an address to a folder leaves "art/https:/host", so web schemes count anywhere.
_ADDRESS = re.compile(r"^[a-z][a-z0-9+.-]+://|^data:(\w+/|[,;])|(https?|ftp):/", re.IGNORECASE)


def is_address(name: str) -> bool:
    """Tell a URL from a file's path."""
    return _ADDRESS.search(name) is not None


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(path: Path) -> str | None:
    """Return a hash of a file's bytes or of the names in a folder, or None when it is absent."""
    try:
        if path.is_dir():
            return content_hash(os.fsencode("\0".join(sorted(os.listdir(path)))))
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


class FileChanged(OSError):
    pass


def read_again(file: str, known: str) -> bytes:
    """Return a file that was checked earlier. Drawing any other bytes would poison the cache."""
    data = Path(file).read_bytes()
    if content_hash(data) != known:
        raise FileChanged(0, "it was saved during the build", file)
    return data


class Files:
    """A project's files. `seen` holds all that a build depends on, absent files included."""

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
            self._located[name] = self._confined(name)
        return self._located[name]

    def exists(self, name: str) -> bool:
        path = self.locate(name)
        if path is not None and path not in self.seen and not os.path.isfile(path):
            self.seen[path] = fingerprint(path)
        return path is not None and os.path.isfile(path)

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
            hint = "Move the file into the project, or widen it with --root."
            report.add("outside-project", where, f"'{name}' lies outside the project", hint, card)
            return None
        if not self.exists(name):
            near = did_you_mean(path.name, (sibling.name for sibling in self._siblings(path)))
            report.add(missing, where, f"'{name}' does not exist", near or "Check the path.", card)
            return None
        return path

    def read(self, path: Path, where: Where, report: Report) -> bytes | None:
        """Return the bytes of a file that `find` gave, or of a font or one of cardgen's own."""
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                message = f"'{self.name(path)}' is larger than {MAX_FILE_BYTES >> 20} MB"
                report.add("limit", where, message, "Split it, or save it smaller.")
                return None
            data = path.read_bytes()
        except OSError as error:
            message = f"cannot read '{self.name(path)}': {error.strerror}"
            report.add("unreadable-file", where, message, "Check the file's permissions.")
            return None
        self.seen[path] = content_hash(data)
        return data

    def listing(self, name: str) -> list[str]:
        """Return the names of all files below the folder *name*, but hidden ones."""
        top = self.locate(name)
        if top is None:
            return []
        self.seen[top] = fingerprint(top)
        names = []
        for folder, folders, files in os.walk(top):
            self.seen[Path(folder)] = fingerprint(Path(folder))
            folders[:] = [sub for sub in folders if not sub.startswith((".", "__"))]
            names += [self.name(Path(folder, file)) for file in files if not file.startswith(".")]
        return sorted(names)

    def _confined(self, name: str) -> Path | None:
        # Windows would contact the server of a network path merely to resolve it.
        if name.replace("\\", "/").startswith("//"):
            return None
        try:
            path = (self.folder / name).resolve()
        except (OSError, ValueError, RuntimeError):
            return None
        inside = path.is_relative_to(self.root) or path.is_relative_to(self.folder)
        return path if inside else None

    def _siblings(self, path: Path) -> list[Path]:
        # Comparing with every name would make thousands of missing pictures quadratic.
        if sum(found is None for found in self.seen.values()) > 50:
            return []
        try:
            return list(path.parent.iterdir()) if path != self.root else []
        except OSError:
            return []
