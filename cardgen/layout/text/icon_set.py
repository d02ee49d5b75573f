"""Icons: the built-in ones, and those declared under `icons:`."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardgen.diagnostics import Report, did_you_mean
from cardgen.frame.model import Box, Color, Group, Image, Item, Picture
from cardgen.layout.pictures import Pictures, picture_bytes
from cardgen.load.files import content_hash
from cardgen.load.nodes import Entries, Node
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about, as_written, text_or_keys

KEYS = ("src", "color", "size")
SECTION = Section(
    "icons",
    about(
        "Pictures for {name} in text.",
        {"type": "object", "additionalProperties": text_or_keys(KEYS)},
    ),
    as_written,
)

_ICONS = Path(__file__).parent / "icons"
_HEIGHT = 1.36  # times the height of a capital
_MARGIN = 0.06  # ems on either side
_CURRENT_COLOR = re.compile(rb"currentColor", re.IGNORECASE)
_OWN_COLOR = re.compile(
    rb"""(?:fill|stroke|stop-color)\s*[=:]\s*["']?\s*(?!none|currentColor|inherit)[#\w]|<image""",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Icon:
    picture: Picture
    color: Color | None = None  # None means the colour of the text.
    size: float = 1.0

    def advance(self, cap_height: float) -> float:
        """Return the icon's width in a line of text, in ems."""
        return self._size_in_ems(cap_height)[0] + 2 * _MARGIN

    def in_text(
        self, x: float, baseline: float, size: float, cap_height: float, color: Color
    ) -> Item:
        """Return the icon centred on the height of the capitals, which it slightly exceeds."""
        width, height = self._size_in_ems(cap_height)
        top = baseline - (cap_height + height) / 2 * size
        return self._image(Box(x + _MARGIN * size, top, width * size, height * size), color)

    def in_box(self, box: Box, color: Color) -> Item:
        factor = min(box.width / self.picture.width, box.height / self.picture.height)
        width, height = self.picture.width * factor, self.picture.height * factor
        x, y = box.x + (box.width - width) / 2, box.y + (box.height - height) / 2
        return self._image(Box(x, y, width, height), color)

    def _size_in_ems(self, cap_height: float) -> tuple[float, float]:
        height = cap_height * _HEIGHT * self.size
        return height * self.picture.width / self.picture.height, height

    def _image(self, box: Box, text_color: Color) -> Item:
        color = self.color or text_color
        has_own, has_current = self._colors
        if has_own and has_current:
            image = Image(_recolored(self.picture, color), box)
        else:
            image = Image(self.picture, box, self.color if has_own else color)
        return Group((image,), keep_color=True) if has_own or self.color else image

    @cached_property
    def _colors(self) -> tuple[bool, bool]:
        """Whether the picture has colours of its own, and whether it uses `currentColor`."""
        if self.picture.format != "svg":
            return True, False
        data = picture_bytes(self.picture)
        return bool(_OWN_COLOR.search(data)), bool(_CURRENT_COLOR.search(data))


def _recolored(picture: Picture, color: Color) -> Picture:
    code = b"#%02x%02x%02x" % tuple(round(part * 255) for part in color[:3])
    data = _CURRENT_COLOR.sub(code, picture_bytes(picture))
    return picture._replace(digest=content_hash(data), data=data)


def builtin_names() -> list[str]:
    return sorted(name[:-4] for name in os.listdir(_ICONS) if name.endswith(".svg"))


class Icons:
    def __init__(self, project: Project, pictures: Pictures, report: Report) -> None:
        self._files, self._pictures = project.files, pictures
        self._reader = Reader(report)
        self._builtin = builtin_names()
        self._icons: dict[str, Icon | None] = {}
        for name, node in self._reader.entries(project.sections.get("icons")).items():
            self._icons[name] = self._read_icon(name, node)
        self.names = frozenset([*self._builtin, *self._icons])

    def get(self, name: str) -> Icon | None:
        if name not in self._icons and name in self.names:
            self._icons[name] = Icon(self._pictures.builtin(_ICONS / f"{name}.svg"))
        return self._icons.get(name)

    def add(self, picture: Picture) -> str:
        self._icons.setdefault(picture.digest, Icon(picture))
        return picture.digest

    def _read_icon(self, name: str, node: Node) -> Icon | None:
        reader = self._reader
        required = () if name in self._builtin else ("src",)
        keys = reader.entries(node, KEYS, required) if isinstance(node, Entries) else {"src": node}
        source = keys.get("src")
        typed = reader.text(source, "") if source else name
        picture = None
        if typed in self._builtin:
            picture = self._pictures.builtin(_ICONS / f"{typed}.svg")
        elif source and "." in typed:
            picture = self._pictures.open(self._files.relative(typed, source.where), source.where)
        elif source:
            hint = did_you_mean(typed, self._builtin) or "Give a path, such as art/icons/fire.svg."
            reader.wrong(source, "a picture or a built-in icon", hint)
        color = reader.color(keys.get("color"))
        size = reader.number(keys.get("size"), 1.0, 0.1, 5)
        return Icon(picture, color, size) if picture else None
