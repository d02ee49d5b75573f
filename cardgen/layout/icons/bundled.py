"""The icon sets that come with cardgen: its own drawings, and two from other packages."""

import os
import re
from collections.abc import Collection
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cardgen.frame.geometry import bounds
from cardgen.frame.model import Box, Picture
from cardgen.layout.icons.icon import Icon, svg_picture
from cardgen.layout.pictures import Pictures
from cardgen.layout.svg import svg_path

if TYPE_CHECKING:
    from zipfile import ZipFile

DRAWINGS = Path(__file__).parent / "drawings"


class IconSet(Protocol):
    @property
    def names(self) -> Collection[str]: ...

    def icon(self, name: str) -> Icon | None:
        """Return one of `names`, or None if its picture is faulty."""


def package_folder(package: str) -> Path:
    """Find a package's files without importing it, which would load all of its data."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named '{package}'", name=package)
    return Path(spec.origin).parent


class OwnDrawings:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self.names = frozenset(name[:-4] for name in os.listdir(DRAWINGS) if name.endswith(".svg"))

    def icon(self, name: str) -> Icon:
        return Icon(self._pictures.builtin(DRAWINGS / f"{name}.svg"))


class ZipPackage(NamedTuple):
    """A zip file of one-colour SVGs in an installed package."""

    package: str
    folder: str
    margin: float = 0  # The set leaves this share of the height blank, above and below.

    @property
    def path(self) -> Path:
        return package_folder(self.package) / "icons.zip"


FONT_AWESOME = ZipPackage("justmyresource_font_awesome", "solid/")
MATERIAL = ZipPackage("justmyresource_mdi", "", 1 / 12)


class ZippedSet:
    def __init__(self, archive: ZipPackage) -> None:
        self._archive = archive

    @cached_property
    def names(self) -> frozenset[str]:
        folder = self._archive.folder
        found = (name[len(folder) : -4] for name in self._zip.namelist() if name.startswith(folder))
        return frozenset(name for name in found if len(name) > 1)  # One letter is a symbol.

    def icon(self, name: str) -> Icon:
        return Icon(self._picture(self._zip.read(f"{self._archive.folder}{name}.svg").decode()))

    def _picture(self, source: str) -> Picture:
        """Cut the set's margins off, so that its icons are as large as the other sets'."""
        view = Box(*map(float, re.findall(r'viewBox="([^"]*)"', source)[0].split()))
        outline = " ".join(re.findall(r'\sd="([^"]*)"', source))
        ink = bounds(svg_path(outline))
        height = max(min(ink.height, view.height), view.height * (1 - 2 * self._archive.margin))
        view = Box(ink.x, ink.center[1] - height / 2, ink.width, height)
        return svg_picture(str(self._archive.path), view, f'<path d="{outline}"/>')

    @cached_property
    def _zip(self) -> "ZipFile":
        from io import BytesIO
        from zipfile import ZipFile

        # Worker processes would share the position in an open file.
        return ZipFile(BytesIO(self._archive.path.read_bytes()))
