"""Notices when a file that the project read, or looked for, has other content.

An event from the system only prompts a comparison with what was read. So a save by rename, a file
that was absent and a write to an unrelated file need no special case.
"""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import watchfiles

from cardgen.load.files import fingerprint

_SECONDS_WITHOUT_EVENTS = 1.0  # A network drive may send none, so the files are compared anyway.
_POLL_SECONDS = 0.01
_CLOCK_STEP = 2.0  # On the coarsest file system, saves this many seconds apart get the same time.


class Watcher:
    def __init__(self) -> None:
        self._unchanged: dict[Path, tuple[object, str | None]] = {}  # These need no new hash.
        self.watch({})

    def watch(self, seen: Mapping[Path, str | None]) -> None:
        """Watch these files from now on. *seen* gives the hash of each, as `Files.seen` does."""
        folders = {next(filter(os.path.isdir, (path, *path.parents)), path) for path in seen}
        self._seen, self._next_comparison = seen, 0.0
        self._events: Iterator[object] = watchfiles.watch(
            *folders,
            recursive=False,  # This leaves out build/, and all else that the project never read.
            watch_filter=None,
            ignore_permission_denied=True,
            yield_on_timeout=True,
            rust_timeout=1,
            step=1,
            debounce=20,
        )

    def has_changed(self) -> bool:
        """Return whether a file has changed, once its save has ended. Without one, do not wait."""
        with suppress(OSError, RuntimeError, ValueError):  # The system may refuse more watches.
            if next(self._events, None):
                self.watch(self._seen)  # A folder may be new, or replaced.
                next(self._events)
        if time.monotonic() < self._next_comparison:
            return False
        if path := next(filter(self._differs, self._seen), None):
            _wait_until_saved(path)
            return True
        self._next_comparison = time.monotonic() + _SECONDS_WITHOUT_EVENTS
        return False

    def wait(self) -> None:
        """Return once a file has changed."""
        while not self.has_changed():
            time.sleep(_POLL_SECONDS)

    def as_they_are(self) -> dict[Path, str | None]:
        """Return the watched files with the hashes that they have now."""
        seen = self._seen.items()
        return {path: fingerprint(path) if self._differs(path) else known for path, known in seen}

    def _differs(self, path: Path) -> bool:
        status, known = _status(path), self._seen[path]
        if self._unchanged.get(path) == (status, known):
            return False
        if fingerprint(path) != known:
            return True
        if status and known is None:  # Another program may unlock the file without touching it.
            return False
        if status is None or abs(time.time() - status["modified"]) > _CLOCK_STEP:
            self._unchanged[path] = status, known
        return False


def _wait_until_saved(path: Path) -> None:
    """In the middle of a save, the file may be absent, empty or growing."""
    for _ in range(10):
        before = _status(path)
        time.sleep(0.03)
        if before and before["size"] and before == _status(path):
            return


def _status(path: Path) -> dict[str, float] | None:
    try:
        now = os.stat(path)
    except OSError:
        return None
    return {
        "modified": now.st_mtime,
        "changed": now.st_ctime,
        "size": now.st_size,
        "id": now.st_ino,
    }
