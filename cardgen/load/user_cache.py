"""Entries in the user's cache folder. Losing one costs time, never a result."""

import io
import json
import os
import pickle
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_dir
from zlib_ng.zlib_ng import crc32

from cardgen.diagnostics import Diagnostic
from cardgen.load.files import content_hash
from cardgen.version import __version__

PIXELS = "pixels"
_MOST_PIXEL_BYTES = 1_000_000_000
_MOST_OTHER_BYTES = 250_000_000  # for each other category
_LEAST_ENTRY_BYTES = 16_000  # Small entries count as this large, which bounds their number too.


def read_entry(category: str, key: str) -> Any:
    """Return a JSON entry, or None where `read_bytes` does."""
    body = read_bytes(category, key)
    return None if body is None else json.loads(body)


def write_entry(category: str, key: str, content: object) -> None:
    write_bytes(category, key, json.dumps(content).encode())


def pickled(content: object) -> bytes:
    """*content* may hold only built-in values, cardgen's NamedTuples and diagnostics."""
    return pickle.dumps(content, pickle.HIGHEST_PROTOCOL)


def unpickled(data: bytes) -> Any:
    return _DataUnpickler(io.BytesIO(data)).load()


class _DataUnpickler(pickle.Unpickler):
    """A cache may be shared, as in CI, so an entry must not be able to name code to run."""

    def find_class(self, module: str, name: str) -> type:
        found = super().find_class(module, name) if module.startswith("cardgen.") else None
        if isinstance(found, type) and (found is Diagnostic or issubclass(found, tuple)):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not data")


def read_bytes(category: str, key: str) -> bytes | None:
    """Return None for an entry that is absent, damaged, or from other versions of the code."""
    path = _file(category, key)
    try:
        with open(path, "rb", buffering=0) as file:
            header, body = file.read(len(_header(0))), file.readall()
    except OSError:
        return None
    if header != _header(crc32(body)):
        return None
    with suppress(OSError):
        os.utime(path)  # `trim` spares what was used last.
    return body


def write_bytes(category: str, key: str, body: bytes) -> None:
    path, checksum = _file(category, key), crc32(body)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.writelines((_header(checksum), body))
    # A long build must not fill the disk, yet a trim after each write would be slow. The checksum
    # serves as a die, so that one follows about every tenth of the limit, whichever process writes.
    if checksum % (_most_bytes(category) // 10) < max(len(body), _LEAST_ENTRY_BYTES):
        _trim(category)


def trim() -> None:
    """Bring each category within its limit, by deleting the entries used longest ago."""
    with suppress(OSError):
        for category in os.listdir(_folder()):
            _trim(category)


def _trim(category: str) -> None:
    entries = []
    with suppress(OSError), os.scandir(_folder() / category) as files:
        for file in files:
            if file.name.endswith(".entry"):
                with suppress(OSError):  # Another process may be trimming too.
                    status = file.stat()
                    entries.append((status.st_mtime_ns, status.st_size, file.path))
    room = _most_bytes(category)
    for _, size, path in sorted(entries, reverse=True):
        room -= max(size, _LEAST_ENTRY_BYTES)
        if room < 0:
            with suppress(OSError):
                os.unlink(path)


def _most_bytes(category: str) -> int:
    return _MOST_PIXEL_BYTES if category == PIXELS else _MOST_OTHER_BYTES


def _folder() -> Path:
    named = os.environ.get("CARDGEN_CACHE")
    return Path(named or _usual_folder())


@cache
def _usual_folder() -> str:
    return user_cache_dir("cardgen", appauthor=False, opinion=False)


def _file(category: str, key: str) -> Path:
    return _folder() / category / f"{content_hash(os.fsencode(key))[:32]}.entry"


def _header(checksum: int) -> bytes:
    return b"%s %08x\n" % (_code_version(), checksum)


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
