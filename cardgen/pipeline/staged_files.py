"""Files that wait in the staging folder, and what the cache remembers of those in place."""

import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.load.files import content_hash


class StagedFile(NamedTuple):
    sha256: str
    size: int


class CachedFile(NamedTuple):
    """What the cache remembers of a file in the output folder."""

    key: str
    sha256: str
    size: int
    modified: int  # The time is in nanoseconds.


def stage(staging: Path, path: str, data: bytes | Iterable[bytes]) -> StagedFile:
    digest = hashlib.sha256()
    # One flat folder of hashed names: no output's name can lead out of it.
    with staged_path(staging, path).open("wb") as file:

        def write(part: bytes) -> None:
            digest.update(part)
            file.write(part)

        if isinstance(data, bytes):
            write(data)
        else:
            _write_meanwhile(write, data)
        return StagedFile(digest.hexdigest(), file.tell())


def _write_meanwhile(write: Callable[[bytes], None], parts: Iterable[bytes]) -> None:
    """Write each part while the next is made. Hashing and writing leave Python's lock free."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as thread:
        last = thread.submit(write, b"")
        for part in parts:
            last.result()
            last = thread.submit(write, part)
        last.result()


def staged_path(staging: Path, path: str) -> Path:
    return staging / content_hash(path.encode())[:32]


def is_intact(folder: Path, path: str, entry: CachedFile) -> bool:
    try:
        status = os.stat(os.path.join(folder, path))
    except OSError:
        return False
    return (status.st_size, status.st_mtime_ns) == (entry.size, entry.modified)
