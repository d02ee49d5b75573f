"""Which project to load, and how."""

from pathlib import Path
from typing import NamedTuple

from cardgen.frame.model import Size

ALL_LANGUAGES, ORIGINAL = "all", "original"  # --lang takes these beside the codes.
LOOKS = ("default", "prototype", "trading", "full-art", "party", "flash", "reference")


class ProjectSource(NamedTuple):
    path: Path  # This is a folder, a cards.yaml or a bare data file.
    root: Path | None = None  # The project may also read anything in this folder.
    lang: str | None = None
    encoding: str | None = None  # It applies to data files that have no `encoding:`.
    size: Size | None = None  # It replaces the project's `size:`.
    grid: tuple[int, int] | None = None  # These columns and rows cut up a PDF or a picture.
    # These two override the guesses about a bare data file. Each column is a heading and a role.
    sheets: tuple[str, ...] = ()
    columns: tuple[tuple[str, str], ...] = ()
    look: str | None = None  # One of LOOKS replaces the cards' layouts.

    @property
    def translation(self) -> str | None:
        """The language to load, or None for the original."""
        return None if self.lang in (ALL_LANGUAGES, ORIGINAL) else self.lang or None

    @property
    def folder(self) -> Path:
        return (self.path if self.path.is_dir() else self.path.parent).resolve()
