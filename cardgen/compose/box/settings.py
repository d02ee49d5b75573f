"""The `box:` section of cards.yaml."""

from typing import NamedTuple

from cardgen.diagnostics import Report
from cardgen.frame.colors import parse_color
from cardgen.frame.model import Color
from cardgen.load.nodes import Node
from cardgen.load.project import FileReference, Project
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about, text_or_keys

_PANELS = ("front", "back", "side", "divider")
_KEYS = (*_PANELS, "color")


class BoxSettings(NamedTuple):
    layouts: dict[str, FileReference]
    color: Color | None


def _read(node: Node | None, project: Project, report: Report) -> BoxSettings:
    reader = Reader(report)
    entries = reader.entries(node, _KEYS)
    layouts = {}
    for name in _PANELS:
        if typed := reader.text(entries.get(name), None):
            where = entries[name].where
            layouts[name] = FileReference(project.files.relative(typed, where), where)
    typed = reader.text(entries.get("color"), None)
    color = parse_color(typed) if typed else None
    if "color" in entries and color is None:
        reader.wrong(entries["color"], "a colour", 'Write it in quotes, as in "#27508f".')
    return BoxSettings(layouts, color and color._replace(alpha=1))


SECTION = Section("box", about("Layouts for the box's panels.", text_or_keys(_KEYS)), _read)
