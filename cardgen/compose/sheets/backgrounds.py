"""Records what the ink-saving edition has painted where, so that later items can suit it."""

from typing import NamedTuple

from cardgen.frame.model import WHITE, Color
from cardgen.frame.polygon import Polygon

_MAX_SEARCHED = 300  # This keeps the time linear for art with thousands of shapes.


class Background(NamedTuple):
    color: Color  # This is the designer's colour.
    kept: bool = False  # The ink-saving edition prints it unchanged.


PAPER = Background(WHITE)


class BackgroundMap:
    def __init__(self, base: Background = PAPER) -> None:
        self._base = base
        self._layers: list[tuple[Polygon, Background | BackgroundMap]] = []

    def add(self, polygon: Polygon, content: "Background | BackgroundMap") -> None:
        """The coordinates of an inner map start at the corner of its polygon."""
        self._layers.append((polygon, content))

    def at(self, x: float, y: float) -> Background:
        layers = self._layers
        if len(layers) > _MAX_SEARCHED:
            layers = layers[:10] + layers[-_MAX_SEARCHED:]
        for polygon, content in reversed(layers):
            left, top, right, bottom = polygon.limits  # Testing these first saves most calls.
            if left <= x <= right and top <= y <= bottom and polygon.contains(x, y, even_odd=True):
                if isinstance(content, Background):
                    return content
                return content.at(x - polygon.box.x, y - polygon.box.y)
        return self._base
