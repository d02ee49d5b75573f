"""The WOFF and WOFF2 files in fonts/. They are read only once the other fonts have failed."""

from functools import cached_property

import uharfbuzz as hb

from cardgen.diagnostics import Report, Where
from cardgen.layout.text import catalog
from cardgen.layout.text.catalog import Face, Family
from cardgen.load.files import Files
from cardgen.load.web_fonts import SUFFIXES, BadWebFont, unpacked


class WebFaces:
    def __init__(self, files: Files, names: list[str], report: Report) -> None:
        self._files, self._report = files, report
        self._names = [name for name in names if name.lower().endswith(SUFFIXES)]
        self._damaged: list[str] = []

    @cached_property
    def members(self) -> list[Face]:
        """Web fonts often come as one file an alphabet, so those with Latin letters come first."""
        found: list[tuple[bool, Face]] = []
        for name in self._names:
            path = self._files.find(name, Where(name), Report())
            data = path and self._files.read(path, Where(name), Report())
            try:
                blob = hb.Blob(unpacked(data or b"", outlines=False))
            except BadWebFont:
                blob = hb.Blob(b"")
            faces = catalog.read_faces(path, blob, "project") if path else []
            if not faces:
                self._damaged.append(name)
            has_latin = hb.Font(hb.Face(blob)).get_nominal_glyph(ord("e"))
            found += [(not has_latin, face) for face in faces]
        return [face for _, face in sorted(found, key=lambda pair: pair[0])]

    @cached_property
    def by_name(self) -> dict[str, Family]:
        return catalog.by_name(self.members)

    def siblings(self, member: Face) -> list[Family]:
        """Return the other files of a web font's face, which may hold other alphabets."""
        if member.path.suffix.lower() not in SUFFIXES:
            return []
        style = (member.family, member.weights, member.italic)
        alike = (m for m in self.members if (m.family, m.weights, m.italic) == style)
        return [(other,) for other in alike if other != member]

    def report_damaged(self) -> None:
        """A damaged file is an error only when a font is missing, which it may well have been."""
        for name in self._damaged:
            report_damaged(name, self._report)


def report_damaged(name: str, report: Report) -> None:
    message = f"'{name}' is damaged or too large, or is not a font with outlines"
    report.add("unreadable-file", Where(name), message, "Download it again, or remove it.")
