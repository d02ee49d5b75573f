"""The files of one build. They are staged here; `folder.py` moves them into place."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.load.files import content_hash
from cardgen.load.project import Card

STAGING = ".cardgen-staging"


class File(NamedTuple):
    path: str  # from the output folder, with forward slashes
    about: str = ""  # what it is for; the gallery and the summary list the files that say
    key: str = ""  # covers all that its bytes depend on, so that the next build can keep it


class Written(NamedTuple):
    sha256: str
    size: int


class Output(NamedTuple):
    path: str
    target: str
    about: str
    sha256: str
    size: int


class Stamp(NamedTuple):
    """What the cache remembers of a file in the output folder."""

    key: str
    sha256: str
    size: int
    modified: int  # nanoseconds


def stage(staging: Path, path: str, data: bytes) -> Written:
    # One flat folder of hashed names: no output's name can lead out of it.
    staged_path(staging, path).write_bytes(data)
    return Written(content_hash(data), len(data))


def staged_path(staging: Path, path: str) -> Path:
    return staging / content_hash(path.encode())[:32]


def is_intact(folder: Path, path: str, stamp: Stamp) -> bool:
    try:
        status = os.stat(os.path.join(folder, path))
    except OSError:
        return False
    return (status.st_size, status.st_mtime_ns) == (stamp.size, stamp.modified)


class Outputs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder  # absolute; where the files will lie once the build has ended
        self.staging = folder / STAGING
        self.target = ""  # the one now running
        self.files: dict[str, Output] = {}  # with those of targets that this build leaves alone
        self.places: dict[str, dict[str, Any]] = {}  # card's uid -> target -> its place there
        self.stamps: dict[str, Stamp] = {}  # of the last build
        self.staged: dict[str, str] = {}  # path -> key

    def keep(self, file: File) -> bool:
        """Keep the last build's file if its key is the same. If not, the caller must make it."""
        stamp = self.stamps.get(file.path)
        if not (stamp and file.key and stamp.key == file.key):
            return False
        if not is_intact(self.folder, file.path, stamp):
            return False
        self.files[file.path] = Output(file.path, self.target, file.about, stamp.sha256, stamp.size)
        return True

    def write(self, file: File, data: bytes) -> None:
        self.record(file, stage(self.staging, file.path, data))

    def record(self, file: File, written: Written) -> None:
        self.staged[file.path] = file.key
        self.files[file.path] = Output(file.path, self.target, file.about, *written)

    def read(self, path: str) -> bytes:
        """Return a file of `files`, whether it was staged or kept."""
        place = staged_path(self.staging, path) if path in self.staged else self.folder / path
        return place.read_bytes()

    def place(self, card: Card, where: Any) -> None:
        """Tell the manifest, in JSON values, where the running target put a card."""
        self.places.setdefault(card.uid, {})[self.target] = where
