"""What the last build into a folder read and wrote."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.load.files import fingerprint
from cardgen.load.user_cache import read_entry, trim, write_entry
from cardgen.pipeline.staged_files import Stamp, is_intact

_SHELF = "builds"
_MOST_ENTRIES = {_SHELF: 200, "vectors": 10_000}


@dataclass
class Record:
    request: str = ""  # the project's path and the options
    seen: dict[str, str | None] = field(default_factory=dict)  # every file read, with its hash
    stamps: dict[str, Stamp] = field(default_factory=dict)
    outcome: dict[str, Any] = field(default_factory=dict)
    faces: dict[str, Any] = field(default_factory=dict)  # see `layout_cache.py`

    def still_holds(self, request: str, folder: Path) -> bool:
        """Would building again change nothing?"""
        return (
            self.request == request
            and all(fingerprint(Path(path)) == known for path, known in self.seen.items())
            and all(is_intact(folder, path, stamp) for path, stamp in self.stamps.items())
        )


def recall(out: Path) -> Record:
    record = Record(**read_entry(_SHELF, str(out)) or {})
    record.stamps = {path: Stamp(*stamp) for path, stamp in record.stamps.items()}
    return record


def remember(out: Path, record: Record) -> None:
    write_entry(_SHELF, str(out), vars(record))
    for shelf, most in _MOST_ENTRIES.items():
        trim(shelf, most)
