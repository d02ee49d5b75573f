"""One icon, and how it is sized and coloured in a line of text or in a box."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from cardgen.frame.model import Box, Color, Group, Image, Item, Picture
from cardgen.layout.pictures import picture_bytes
from cardgen.load.files import content_hash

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
    colors: Literal["own", "text"] | None = None  # None leaves it to what the picture holds.

    def advance(self, cap_height: float) -> float:
        """Return the icon's width in a line of text, in ems."""
        return self._size_in_ems(cap_height)[0] + 2 * _MARGIN

    def in_text(
        self, x: float, baseline: float, size: float, cap_height: float, color: Color
    ) -> Item:
        """Return the icon centred on the height of the capitals, which it slightly exceeds."""
        width, height = self._size_in_ems(cap_height)
        top = baseline - (cap_height + height) / 2 * size
        return self.drawn(Box(x + _MARGIN * size, top, width * size, height * size), color)

    def fitted(self, box: Box) -> Box:
        """Return the largest box of the icon's shape in the middle of *box*."""
        factor = min(box.width / self.picture.width, box.height / self.picture.height)
        width, height = self.picture.width * factor, self.picture.height * factor
        return Box(
            box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height
        )

    def drawn(self, box: Box, text_color: Color) -> Item:
        color = self.color or text_color
        has_own, has_current = self._colors
        if has_own and has_current:
            image = Image(_recolored(self.picture, color), box)
        else:
            image = Image(self.picture, box, self.color if has_own else color)
        return Group((image,), keep_color=True) if has_own or self.color else image

    @property
    def is_one_color(self) -> bool:
        """Tell whether the whole icon is drawn in the text's colour, or in `color`."""
        has_own, has_current = self._colors
        return not has_own or (self.color is not None and not has_current)

    def _size_in_ems(self, cap_height: float) -> tuple[float, float]:
        height = cap_height * _HEIGHT * self.size
        return height * self.picture.width / self.picture.height, height

    @cached_property
    def _colors(self) -> tuple[bool, bool]:
        """Whether the picture has colours of its own, and whether it uses `currentColor`."""
        if self.colors or self.picture.format != "svg":
            return self.colors != "text", False
        data = picture_bytes(self.picture)
        return bool(_OWN_COLOR.search(data)), bool(_CURRENT_COLOR.search(data))


def svg_picture(file: str, view: Box, body: str) -> Picture:
    """Return a picture made in memory. *file* says where its art is from, for the credits."""
    numbers = " ".join(f"{number:.6g}" for number in view)
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    data = f'<svg {spaces} viewBox="{numbers}">{body}</svg>'.encode(errors="replace")
    width, height = map(float, numbers.split()[2:])
    return Picture(file, content_hash(data), "svg", width, height, data)


def _recolored(picture: Picture, color: Color) -> Picture:
    code = b"#%02x%02x%02x" % tuple(round(part * 255) for part in color[:3])
    data = _CURRENT_COLOR.sub(code, picture_bytes(picture))
    return picture._replace(digest=content_hash(data), data=data)
