"""Chooses a font face by role or name, weight and slant, and finds fallbacks for it."""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.frame.model import Font
from cardgen.layout.text import catalog
from cardgen.layout.text.catalog import BUNDLED, Face, Family, name_key
from cardgen.layout.text.font_hints import install_advice
from cardgen.layout.text.typeface import Typeface
from cardgen.layout.text.web_faces import WebFaces, report_damaged
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.web_fonts import BadWebFont, unpacked

FOLDER = "fonts"
ROLES = {"title": "Spectral", "body": "Alegreya Sans"}

_SETTINGS_FILES = ("fonts/fonts.yaml", "fonts/fonts.yml")
# A character that a serif font lacks looks least out of place in another serif font.
_SERIF_FALLBACKS = ("Spectral", "Alegreya Sans", "Noto Sans", "Crimson Text")
_SANS_FALLBACKS = ("Alegreya Sans", "Noto Sans", "Spectral", "Crimson Text")

_SHORT_NAMES = {name_key(family.split()[0]): family for family in BUNDLED}


class _Settings(NamedTuple):
    """The families that fonts.yaml names, each with its place in the file."""

    roles: dict[str, tuple[str, Where]]
    fallbacks: list[tuple[str, Where]]


class Fonts:
    """Every font that a project can use. Nothing is read before it is needed."""

    def __init__(self, project: Project, report: Report) -> None:
        self._project = project
        self._report = report
        self._blobs: dict[Path, hb.Blob] = {}
        self._package = cache(catalog.package_family)
        self._named: dict[str, Family] = {}
        self._faces: dict[tuple[Face, float], Typeface] = {}

    @property
    def roles(self) -> list[str]:
        """The roles that the project gives fonts of its own choice."""
        return list(self._settings.roles)

    def family(self, name: str, where: Where | None) -> Family:
        """Return the family for a role or a name, or the default font if there is none."""
        name, where = self._settings.roles.get(name, (name, where))
        return self._find(ROLES.get(name, name), where) or self._package(ROLES["body"])

    def face(self, family: Family, weight: int, italic: bool) -> Typeface:
        """Return the face of *family* that comes nearest."""
        member = min(family, key=lambda member: _distance(member, weight, italic))
        nearest = member.nearest_weight(weight)
        key = (member, nearest)
        if key not in self._faces:
            blob = self._blob(member.path, member.origin)
            digest = self._project.files.seen.get(member.path.resolve()) or ""
            self._faces[key] = Typeface(member, blob, digest, nearest, self._project.lang)
        return self._faces[key]

    def is_declared(self, role: str) -> bool:
        return role in self._settings.roles

    def family_name(self, font: Font) -> str | None:
        """Return the family of a font that text has been set in."""
        return next(
            (face.member.family for face in self._faces.values() if face.font == font), None
        )

    def chosen_fallbacks(self) -> list[Family]:
        """Return the families listed under `fallback:`."""
        return [found for entry in self._settings.fallbacks if (found := self._find(*entry))]

    def fallbacks(self, serif: bool, character: str) -> Iterator[Family]:
        """Yield the families to try for *character*, the most dependable first."""
        yield from catalog.families_of(self._project_fonts)
        yield (catalog.SYMBOLS,)
        for name in _SERIF_FALLBACKS if serif else _SANS_FALLBACKS:
            yield self._package(name)
        yield from self._installed
        for family in catalog.families_of(self.web.members):
            yield family
            yield from ((member,) for member in family)
        for family, font in self._system_probes:
            if font.get_nominal_glyph(ord(character)):
                yield family

    def role(self, name: str) -> str | None:
        """Return the name of the family that plays a role, such as `title`."""
        named = self._settings.roles.get(name)
        return named[0] if named else ROLES.get(name)

    def lookup(self, name: str) -> Family:
        """Return the family of this name, or nothing. No fault is reported."""
        if name not in self._named:
            key = name_key(name.replace("\\", "/").removeprefix(f"{FOLDER}/"))
            self._named[name] = (
                self._project_by_name.get(key)
                or self._package(name)
                or catalog.by_name([m for family in self._installed for m in family]).get(key)
                or self.web.by_name.get(key)
                or self._system_by_name.get(key)
                or (self._package(_SHORT_NAMES[key]) if key in _SHORT_NAMES else ())
            )
        return self._named[name]

    def _find(self, name: str, where: Where | None) -> Family:
        if not self.lookup(name):
            message = f"the font '{name}' is not in {FOLDER}/, not bundled and not installed"
            where = where or self._project.where
            self._report.add("missing-font", where, message, self._hint(name))
            self.web.report_damaged()
        return self._named[name]

    def _hint(self, name: str) -> str:
        known = [*self._settings.roles, *ROLES, *BUNDLED, *(m.family for m in self._project_fonts)]
        near = did_you_mean(name, [*known, *(member.family for member in self.web.members)])
        hint = near or f"Put its file in {FOLDER}/, or use one of: {', '.join(BUNDLED)}."
        command = install_advice(name)
        return f"{hint} Many open fonts install as a package; try: {command}" if command else hint

    def _unpacked(self, path: Path, data: bytes) -> bytes:
        try:
            return unpacked(data)
        except BadWebFont:
            report_damaged(self._project.files.name(path), self._report)
            return b""

    def _blob(self, path: Path, origin: catalog.Origin) -> hb.Blob:
        if path not in self._blobs:
            files = self._project.files
            read = files.read if origin == "project" else files.read_trusted
            data = read(path, self._project.where, self._report)
            self._blobs[path] = hb.Blob(self._unpacked(path, data or b""))
        return self._blobs[path]

    @cached_property
    def _listing(self) -> list[str]:
        return self._project.files.listing(FOLDER, self._report)

    @cached_property
    def _settings(self) -> _Settings:
        files, reader = self._project.files, Reader(self._report)
        name = next((name for name in _SETTINGS_FILES if name in self._listing), None)
        path = files.find(name, self._project.where, self._report) if name else None
        if name is None or path is None:
            return _Settings({}, [])
        from cardgen.load.yaml.parser import read_yaml

        entries = dict(reader.entries(read_yaml(files, path, Where(name), self._report)))
        listed = reader.items(entries.pop("fallback", None))
        return _Settings(
            {r: (t, node.where) for r, node in entries.items() if (t := reader.text(node, ""))},
            [(text, node.where) for node in listed if (text := reader.text(node, ""))],
        )

    @cached_property
    def _project_fonts(self) -> list[Face]:
        members = []
        for name in catalog.project_files(self._project.files, self._listing, self._report):
            path = self._project.files.folder / name  # A link's own name selects the font too.
            blob = self._blob(path, "project")
            is_intact = catalog.is_complete(blob.data)
            found = catalog.read_faces(path, blob, "project") if is_intact else []
            if not found:
                message = f"'{name}' is damaged, or is not a font with outlines"
                hint = "Replace it with a TrueType or OpenType font, or remove it."
                self._report.add("unreadable-file", Where(name), message, hint)
            members += found
        return members

    @cached_property
    def _project_by_name(self) -> dict[str, Family]:
        return catalog.by_name(self._project_fonts)

    @cached_property
    def web(self) -> WebFaces:
        return WebFaces(self._project.files, self._listing, self._report)

    @cached_property
    def _installed(self) -> list[Family]:
        return catalog.package_families()

    @cached_property
    def _system(self) -> list[Face]:
        return catalog.system_faces()

    @cached_property
    def _system_by_name(self) -> dict[str, Family]:
        return catalog.by_name(self._system)

    @cached_property
    def _system_probes(self) -> list[tuple[Family, hb.Font]]:
        """Memory-map the system fonts, to look characters up without reading whole files."""
        return [
            (family, hb.Font(hb.Face(hb.Blob.from_file_path(family[0].path), family[0].face)))
            for family in catalog.families_of(self._system)
        ]


def _distance(member: Face, weight: int, italic: bool) -> tuple[float, ...]:
    off = member.nearest_weight(weight) - weight
    # Between two equally near weights, bold text takes the heavier and other text the lighter.
    return (abs(member.width - 100), member.italic != italic, abs(off), -off * (weight - 550))
