"""Saves a file outside the output folder, so that it is never found half written."""

import os
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def replace_file(path: Path, data: bytes, last_check: Callable[[], None] | None = None) -> None:
    """Write *path* whole, or raise OSError and leave it as it was. It keeps its permissions.

    A link in its place is replaced, not followed: give the path that `Files.locate` returns.
    *last_check* runs just before the file is replaced, and may raise to prevent that.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with staged.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # The file may be new, or its drive may have no permissions.
            shutil.copymode(path, staged)
        if last_check:
            last_check()
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)
