"""One build at a time in an output folder. The system frees the lock of a killed build."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.diagnostics.progress import Progress

if sys.platform == "win32":
    import msvcrt

    def _open(folder: os.PathLike[str]) -> int:
        return os.open(os.path.join(folder, ".lock"), os.O_RDWR | os.O_CREAT)

    def _take(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

else:
    import fcntl

    def _open(folder: os.PathLike[str]) -> int:
        return os.open(folder, os.O_RDONLY)

    def _take(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:  # some network drives have no locks, and must still be usable
            return True
        return True


@contextmanager
def locked(folder: os.PathLike[str], progress: Progress) -> Iterator[None]:
    descriptor = _open(folder)
    try:
        if not _take(descriptor):
            progress.note(f"Another build is writing to {folder}; waiting for it to end.")
            while not _take(descriptor):
                time.sleep(0.1)
        yield
    finally:
        os.close(descriptor)
