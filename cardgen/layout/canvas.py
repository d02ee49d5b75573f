"""The component that is being laid out: its trim, its bleed and its safe zone."""

import math
from typing import NamedTuple

from cardgen.frame.model import Box, Outline

_TOUCH = 0.3  # An edge within this many mm of the trim is meant to run off the card.


class Canvas(NamedTuple):
    width: float
    height: float
    shape: Outline
    bleed: float
    safe: float

    def area(self, name: str) -> Box:
        by = {"bleed": -self.bleed, "trim": 0, "safe": self.safe}[name]
        shape = "rect" if name == "bleed" else self.shape
        return inset(Box(0, 0, self.width, self.height), (by,) * 4, shape)

    def area_of_shape(self, ratio: float) -> str:
        """Name the area that a picture of a whole side covers: the bleed too, if it holds that."""
        areas = {name: self.area(name) for name in ("trim", "bleed")}
        off = {name: abs(area.width / area.height - ratio) for name, area in areas.items()}
        return "bleed" if off["bleed"] < off["trim"] and off["bleed"] <= 0.01 * ratio else "trim"

    def turned(self) -> "Canvas":
        return self._replace(width=self.height, height=self.width)

    def bled(self, box: Box) -> Box:
        """Carry each side that ends at the trim on through the bleed."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        if box.width <= 0 or box.height <= 0:
            return box
        if left < _TOUCH < right:
            left = min(left, -self.bleed)
        if top < _TOUCH < bottom:
            top = min(top, -self.bleed)
        if box.x < self.width - _TOUCH < right:
            right = max(right, self.width + self.bleed)
        if box.y < self.height - _TOUCH < bottom:
            bottom = max(bottom, self.height + self.bleed)
        if (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom):
            return box
        return Box(left, top, right - left, bottom - top)

    def is_trim(self, box: Box) -> bool:
        trim = (0, 0, self.width, self.height)
        return all(abs(one - other) < _TOUCH for one, other in zip(box, trim, strict=True))


def inset(box: Box, sides: tuple[float, ...], shape: str = "rect") -> Box:
    top, right, bottom, left = sides
    if shape == "hex":  # Its corners move further than its sides.
        if box.width > box.height:
            left, right = left * 2 / math.sqrt(3), right * 2 / math.sqrt(3)
        else:
            top, bottom = top * 2 / math.sqrt(3), bottom * 2 / math.sqrt(3)
    width, height = max(box.width - left - right, 0), max(box.height - top - bottom, 0)
    return Box(box.x + left, box.y + top, width, height)
