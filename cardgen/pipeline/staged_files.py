"""Files that wait in the staging folder, and what the cache remembers of those in place."""

import os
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


def stage(staging: Path, path: str, data: bytes) -> StagedFile:
    # One flat folder of hashed names: no output's name can lead out of it.
    staged_path(staging, path).write_bytes(data)
    return StagedFile(content_hash(data), len(data))


def staged_path(staging: Path, path: str) -> Path:
    return staging / content_hash(path.encode())[:32]


def is_intact(folder: Path, path: str, entry: CachedFile) -> bool:
    try:
        status = os.stat(os.path.join(folder, path))
    except OSError:
        return False
    return (status.st_size, status.st_mtime_ns) == (entry.size, entry.modified)
