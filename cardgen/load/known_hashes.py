"""Remembers the hashes of large files, as git does, so that a rebuild need not read all the art.

A hash stands while its file keeps its size, its inode, and the times of its last changes.
"""

import os
from pathlib import Path

from cardgen.load.user_cache import read_entry, write_entry

_HASHES = "hashes"
# A file system's clock may tick this slowly, so a newer file could change again unseen.
_SETTLED_SECONDS = 2.5


def known_hash(path: Path, status: os.stat_result) -> str | None:
    digest: str | None = read_entry(_HASHES, _key(path, status))
    return digest


def remember_hash(path: Path, status: os.stat_result, taken: float, digest: str) -> None:
    """The *status* must be from before the file was read, and was *taken* at that time."""
    if taken - max(status.st_mtime, status.st_ctime) > _SETTLED_SECONDS:
        write_entry(_HASHES, _key(path, status), digest)


def _key(path: Path, status: os.stat_result) -> str:
    return repr((str(path), status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns))
