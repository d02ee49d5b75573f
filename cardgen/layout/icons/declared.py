"""The `icons:` section: single pictures, folders of them, and Iconify sets."""

import posixpath
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.frame.model import Color
from cardgen.layout.icons import game_icons
from cardgen.layout.icons.bundled import IconSet
from cardgen.layout.icons.icon import Icon
from cardgen.layout.icons.iconify import IconifySet
from cardgen.layout.pictures import SUFFIXES, Pictures
from cardgen.load.files import Files
from cardgen.load.names import slug
from cardgen.load.nodes import Entries, Node
from cardgen.load.reader import Reader
from cardgen.load.section import TEXT, Section, about, as_written, text_or_keys

KEYS = ("src", "color", "size", "credit")
SECTION = Section(
    "icons",
    about(
        "Pictures for {name} in text: each by name, or whole folders and Iconify sets.",
        {
            "anyOf": [
                {"type": "object", "additionalProperties": text_or_keys(KEYS)},
                {"type": "array", "items": text_or_keys(KEYS)},
                TEXT,
            ]
        },
    ),
    as_written,
)


class Declaration(NamedTuple):
    name: str
    source: str  # It is as typed: a path, or another icon's name.
    where: Where
    color: Color | None
    size: float
    credit: str | None


class FolderSet:
    """The pictures in a folder and those below it, each by its file's name."""

    def __init__(self, folder: str, files: Files, open_icon: Callable[[str], Icon | None]) -> None:
        self._folder, self._files, self._open_icon = folder, files, open_icon

    @cached_property
    def names(self) -> dict[str, str]:
        paths = [name for name in self._files.listing(self._folder) if _is_picture(name)]
        names: dict[str, str] = {}
        # Of two files with one name, the higher one wins, and then the SVG.
        for path in sorted(paths, key=lambda p: (p.count("/"), not p.lower().endswith(".svg"))):
            stem = posixpath.splitext(posixpath.relpath(path, self._folder))[0]
            names.setdefault(slug(posixpath.basename(stem), stem), path)
            names.setdefault(slug(stem, stem), path)
        return names

    def icon(self, name: str) -> Icon | None:
        return self._open_icon(self.names[name])


class DeclaredSet(NamedTuple):
    icons: IconSet
    declaration: Declaration

    @property
    def names(self) -> Collection[str]:
        return self.icons.names

    def icon(self, name: str) -> Icon | None:
        icon = self.icons.icon(name)
        return icon and restyled(icon, self.declaration)


def restyled(icon: Icon, declaration: Declaration) -> Icon:
    return replace(icon, color=declaration.color or icon.color, size=icon.size * declaration.size)


class Declared:
    """What the section says. A set's own files are read only when a name is looked for."""

    def __init__(
        self, node: Node | None, files: Files, pictures: Pictures, report: Report, rich_text: bool
    ) -> None:
        self._files, self._pictures, self._report = files, pictures, report
        self._reader = Reader(report)
        self._rich_text = rich_text
        self.files: dict[str, Icon | None] = {}  # It is None where the picture is faulty.
        self.aliases: dict[str, Declaration] = {}  # These give another icon a name or a colour.
        self.sets: dict[str, DeclaredSet] = {}
        self.credited: dict[Path, str] = {}  # The keys are files and folders.
        self._sources: set[Path] = set()  # These are the declared pictures and folders.
        if isinstance(node, Entries):
            entries = list(node.entries.items())
        else:
            entries = [("", item) for item in self._reader.items(node)]
        for name, entry in entries:
            self._add(self._read(name, entry))

    def is_download(self, file: Path, folders: frozenset[Path]) -> bool:
        """Tell whether a picture below *folders* is a declared icon from game-icons.net."""
        # Without `rich_text`, a picture declared by itself must not add a line to the booklet.
        places = folders.union([file] * self._rich_text)
        if self._sources.isdisjoint(places) or file.suffix.lower() != ".svg":
            return False
        picture = self._pictures.open(self._files.name(file), Where(self._files.name(file)))
        return picture is not None and game_icons.is_download(picture)

    def _read(self, name: str, node: Node) -> Declaration:
        reader = self._reader
        required = () if name else ("src",)
        keys = reader.entries(node, KEYS, required) if isinstance(node, Entries) else {"src": node}
        source = keys.get("src")
        return Declaration(
            name,
            reader.text(source, "") if source else "",
            (source or node).where,
            reader.color(keys.get("color")),
            reader.number(keys.get("size"), 1.0, 0.1, 5),
            reader.text(keys.get("credit"), None),
        )

    def _add(self, declaration: Declaration) -> None:
        name, typed, where = declaration[:3]
        path = self._files.relative(typed, where)
        real = self._files.locate(path) if typed else None
        if real and declaration.credit:
            self.credited[real] = declaration.credit
        # A lone word after a name is another icon's name, even beside a folder of that name.
        is_word = bool(name) and not re.search(r"[./\\]", typed)
        if real and not is_word:
            self._sources.add(real)
        if is_word:
            self.aliases[name] = declaration
        elif typed.lower().endswith(".json"):
            if found := self._files.find(path, where, self._report):
                self._add_set(IconifySet(found, self._files, where, self._report), declaration)
        elif real and real.is_dir():
            icons = FolderSet(path, self._files, lambda file: self._open(file, where, True))
            self._add_set(icons, declaration)
            # A set may have spare icons.
            self._pictures.used.update(self._files.listing(path, self._report))
        elif _is_picture(typed) or (name and "." in posixpath.basename(typed)):
            icon = self._open(path, where, self._rich_text or declaration.color is not None)
            name = name or slug(posixpath.splitext(posixpath.basename(path))[0])
            self.files[name] = icon and restyled(icon, declaration)
        elif typed and self._files.find(path, where, self._report):
            message = f"'{path}' is not a folder, a picture or an Iconify set"
            self._report.add("bad-value", where, message, "Give a path, such as art/icons.")

    def _add_set(self, icons: IconSet, declaration: Declaration) -> None:
        stem = posixpath.splitext(posixpath.basename(declaration.source.rstrip("/\\")))[0]
        prefix = slug(declaration.name or stem, "icons")
        while prefix in self.sets:
            prefix += "-2"
        self.sets[prefix] = DeclaredSet(icons, declaration)

    def _open(self, path: str, where: Where, drops_square: bool) -> Icon | None:
        picture = self._pictures.open(path, where)
        if picture is None:
            return None
        figure = game_icons.without_square(picture) if drops_square else None
        return Icon(figure, colors="text") if figure else Icon(picture)


def _is_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)
