"""JSON entries in the user's cache folder. Losing one costs time, never a result."""

import json
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_dir

from cardgen.load.files import content_hash
from cardgen.version import __version__


def read_entry(category: str, key: str) -> Any:
    """Return None for an entry that is absent, damaged, or from other versions of the code."""
    try:
        checksum, _, body = _file(category, key).read_bytes().partition(b"\n")
    except OSError:
        return None
    return json.loads(body) if checksum == _checksum(body) else None


def write_entry(category: str, key: str, content: object) -> None:
    body, file = json.dumps(content).encode(), _file(category, key)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_checksum(body) + b"\n" + body)


def trim(category: str, max_entries: int) -> None:
    """Delete the oldest entries, once there are more than *max_entries*."""
    with suppress(OSError):
        entries = list((_folder() / category).glob("*.entry"))
        if len(entries) > max_entries:
            for old in sorted(entries, key=os.path.getmtime)[: -max_entries // 2]:
                old.unlink()


def _folder() -> Path:
    default = user_cache_dir("cardgen", appauthor=False, opinion=False)
    return Path(os.environ.get("CARDGEN_CACHE") or default)


def _file(category: str, key: str) -> Path:
    return _folder() / category / f"{content_hash(os.fsencode(key))[:32]}.entry"


def _checksum(body: bytes) -> bytes:
    return content_hash(_code_version() + body).encode()


@cache
def _code_version() -> bytes:
    """Return a key for cardgen's version and files, and for the versions of all libraries."""
    parts: list[object] = [__version__, sys.version]
    for folder, folders, files in os.walk(Path(__file__).parents[1]):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        parts += [os.stat(os.path.join(folder, name)).st_mtime_ns for name in sorted(files)]
    for entry in sys.path:
        with suppress(OSError):
            parts += sorted(name for name in os.listdir(entry) if name.endswith(".dist-info"))
    return content_hash(repr(parts).encode()).encode()
