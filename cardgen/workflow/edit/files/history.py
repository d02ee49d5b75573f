"""Writes changes atomically, and takes them back. No file is written over a newer save."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.load.saving import replace_file
from cardgen.workflow.edit.refusal import RefusedEdit

_MOST_BYTES = 256 * 2**20  # The oldest steps are forgotten past this.


class FileChange(NamedTuple):
    name: str
    path: Path
    before: bytes | None  # None is a file that does not exist.
    after: bytes | None

    def reversed(self) -> "FileChange":
        return self._replace(before=self.after, after=self.before)


class _Step(NamedTuple):
    label: str
    changes: list[FileChange]
    folders: list[Path]  # These were made for it.

    @property
    def size(self) -> int:
        return sum(len(one.before or b"") + len(one.after or b"") for one in self.changes)


class EditHistory:
    def __init__(self) -> None:
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def labels(self) -> dict[str, str | None]:
        stacks = {"undo": self._done, "redo": self._undone}
        return {name: steps[-1].label if steps else None for name, steps in stacks.items()}

    def write(self, label: str, changes: list[FileChange]) -> None:
        if not changes:
            return
        folders = {folder for one in changes for folder in one.path.parents if not folder.exists()}
        _write_all(changes)
        self._done.append(_Step(label, changes, sorted(folders, reverse=True)))
        self._undone.clear()
        while len(self._done) > 1 and sum(step.size for step in self._done) > _MOST_BYTES:
            del self._done[0]

    def undo(self) -> None:
        if self._done:
            step = self._done[-1]
            _write_all([change.reversed() for change in step.changes])
            for folder in step.folders:
                with suppress(OSError):  # The user has put something else there since.
                    folder.rmdir()
            self._undone.append(self._done.pop())

    def redo(self) -> None:
        if self._undone:
            _write_all(self._undone[-1].changes)
            self._done.append(self._undone.pop())


def read_if_there(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _write_all(changes: list[FileChange]) -> None:
    """Write every file or none. New files come first, since the others may name them."""
    written: list[FileChange] = []
    try:
        for change in sorted(changes, key=lambda one: (one.before is not None, one.after is None)):
            _write(change)
            written.append(change)
    except RefusedEdit:
        for change in reversed(written):
            with suppress(RefusedEdit):
                _write(change.reversed())
        raise


def _write(change: FileChange) -> None:
    path = change.path

    def refuse_if_saved_since() -> None:
        if read_if_there(path) != change.before:
            raise RefusedEdit(f"{change.name} has changed on disk since, so it was left alone.")

    try:
        if change.before is not None and path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(0, "it is read-only")  # A rename would not notice that.
        if change.after is None:
            refuse_if_saved_since()
            path.unlink()
        else:
            replace_file(path, change.after, refuse_if_saved_since)
    except OSError as error:
        raise RefusedEdit(
            f"{change.name} cannot be written: {error.strerror}. "
            "If another program has it open, close it there and try again."
        ) from error
