"""Finds pictures by their file names, in the folders near a data file."""

import os
import posixpath
from collections import Counter, deque
from functools import cached_property
from unicodedata import normalize

from cardgen.diagnostics import Where
from cardgen.load.files import Files, fingerprint, is_address, split_part
from cardgen.load.nodes import Node, text_of
from cardgen.load.roles.cells import PICTURE

_MOST_FOLDERS = 300  # A spreadsheet may lie in a home folder, which would take minutes to search.
_NOT_SEARCHED = ("build", "node_modules", "venv")


def _key(path: str) -> str:
    return normalize("NFC", posixpath.basename(path.replace("\\", "/"))).casefold()


class NearbyArt:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._listings: dict[str, dict[str, str]] = {}

    def exists(self, typed: str, file: str) -> bool:
        """Tell whether a cell of *file* names a picture, at its path or in any nearby folder."""
        return self._is_at_its_path(typed, file) or _key(typed) in self._folders

    def folders_for(self, cells: list[Node | None], file: str) -> list[str]:
        """Return the folders that hold the pictures that are not where these cells say."""
        texts = dict.fromkeys(filter(None, map(text_of, cells)))
        lost = [text for text in texts if not self._is_at_its_path(text, file)]
        places = [self._folders[_key(text)] for text in lost if _key(text) in self._folders]
        uses = Counter(folder for folders in places for folder in folders)
        best = {max(folders, key=uses.__getitem__) for folders in places}
        return [folder for folder, _ in uses.most_common() if folder in best]

    def find(self, typed: str, file: str, folders: list[str]) -> str | None:
        """Return the path of a picture that lies in one of *folders*, and not at its own path."""
        if self._is_at_its_path(typed, file):
            return None
        for folder in folders:
            if name := self._pictures(folder).get(_key(typed)):
                return posixpath.normpath(posixpath.join(folder, name))
        return None

    def _is_at_its_path(self, typed: str, file: str) -> bool:
        if is_address(typed) or len(typed) > 250 or "\0" in typed:
            return False
        path = self._files.locate(self._files.relative(split_part(typed)[0], Where(file)))
        return path is not None and os.path.isfile(path)

    def _entries(self, folder: str) -> list[os.DirEntry[str]]:
        path = self._files.locate(folder)
        if path is None:
            return []
        self._files.seen[path] = fingerprint(path)  # A picture that is added later changes cards.
        try:
            return sorted(os.scandir(path), key=lambda entry: entry.name)
        except OSError:
            return []

    def _pictures(self, folder: str) -> dict[str, str]:
        """Return a folder's pictures by name, with and without the extension."""
        if folder not in self._listings:
            names = [entry.name for entry in self._entries(folder) if PICTURE.search(entry.name)]
            stems = {_key(posixpath.splitext(name)[0]): name for name in reversed(names)}
            self._listings[folder] = stems | {_key(name): name for name in names}
        return self._listings[folder]

    @cached_property
    def _folders(self) -> dict[str, list[str]]:
        """Return the folders that hold each picture, the nearest first."""
        found: dict[str, list[str]] = {}
        waiting = deque(dict.fromkeys([".", self._files.name(self._files.root)]))
        searched: set[str] = set()
        while waiting and len(searched) < _MOST_FOLDERS:
            folder = waiting.popleft()
            path = self._files.locate(folder)
            # A folder with a manifest is one that cardgen built, whose pictures are whole cards.
            if path is None or folder in searched or _is_output(str(path), folder):
                continue
            searched.add(folder)
            for key in self._pictures(folder):
                found.setdefault(key, []).append(folder)
            waiting += (
                self._files.name(path / entry.name)
                for entry in self._entries(folder)
                if entry.is_dir(follow_symlinks=False)
                and not entry.name.startswith((".", "__"))
                and entry.name not in _NOT_SEARCHED
            )
        return found


def _is_output(path: str, folder: str) -> bool:
    parts = ("manifest.json", "images")
    return folder != "." and all(os.path.exists(os.path.join(path, part)) for part in parts)
