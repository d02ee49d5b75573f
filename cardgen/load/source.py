"""Which project to load, and how."""

from pathlib import Path
from typing import NamedTuple


class ProjectSource(NamedTuple):
    path: Path  # This is a folder, a cards.yaml or a bare data file.
    root: Path | None = None  # The project may also read anything in this folder.
    lang: str | None = None
    encoding: str | None = None  # It applies to data files that have no `encoding:`.

    @property
    def folder(self) -> Path:
        return (self.path if self.path.is_dir() else self.path.parent).resolve()
