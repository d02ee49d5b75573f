"""What the last build into a folder read and wrote."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.load.files import fingerprint
from cardgen.load.user_cache import read_entry, trim, write_entry
from cardgen.pipeline.staged_files import CachedFile, is_intact

_SUBFOLDER = "builds"


@dataclass
class LastBuild:
    request: str = ""  # It holds the project's path and the options.
    seen: dict[str, str | None] = field(default_factory=dict)  # Each file read has its hash here.
    cache: dict[str, CachedFile] = field(default_factory=dict)
    outcome: dict[str, Any] = field(default_factory=dict)

    def is_up_to_date(self, request: str, folder: Path) -> bool:
        """Return whether building again would change nothing."""
        return (
            self.request == request
            and all(fingerprint(Path(path)) == known for path, known in self.seen.items())
            and all(is_intact(folder, path, entry) for path, entry in self.cache.items())
        )


def read_last_build(out: Path) -> LastBuild:
    last = LastBuild(**read_entry(_SUBFOLDER, str(out)) or {})
    last.cache = {path: CachedFile(*entry) for path, entry in last.cache.items()}
    return last


def save_last_build(out: Path, last: LastBuild) -> None:
    write_entry(_SUBFOLDER, str(out), vars(last))
    trim()
