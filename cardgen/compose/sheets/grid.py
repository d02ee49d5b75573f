"""Rows and columns of equal cells: how many fit, and where each lies."""

import math
from typing import NamedTuple

from cardgen.frame.model import Box, Frame, Matrix, Size

SLACK = 0.01  # Lengths this close are equal, so that rounding costs no column.


class Grid(NamedTuple):
    """Slots are numbered from 0, row by row."""

    cell: Size
    columns: int
    rows: int
    gap: float = 0.0
    x: float = 0.0
    y: float = 0.0

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def box(self) -> Box:
        width = self.columns * (self.cell.width + self.gap) - self.gap
        return Box(self.x, self.y, width, self.rows * (self.cell.height + self.gap) - self.gap)

    def slot(self, number: int) -> Box:
        row, column = divmod(number, self.columns)
        x = self.x + column * (self.cell.width + self.gap)
        return Box(x, self.y + row * (self.cell.height + self.gap), *self.cell)

    def centred_in(self, area: Box) -> "Grid":
        x, y = (area.width - self.box.width) / 2, (area.height - self.box.height) / 2
        return self._replace(x=area.x + x, y=area.y + y)

    def sheets_for(self, count: int) -> float:
        return math.ceil(count / self.capacity) if self.capacity else math.inf


def fit(room: float, length: float, gap: float = 0.0) -> int:
    return max(0, math.floor((room + gap + SLACK) / (length + gap)))


def grids_in(area: Box, size: Size, gap: float) -> list[Grid]:
    """Return the fullest grid of upright cells, then that of cells on their side."""
    return [
        Grid(
            cell, fit(area.width, cell.width, gap), fit(area.height, cell.height, gap), gap
        ).centred_in(area)
        for cell in (size, Size(size.height, size.width))
    ]


def upright(card: Frame | Size) -> Size:
    """Return the short side and the long side, rounded so that like cards compare equal."""
    return Size(*sorted((round(card.width, 2), round(card.height, 2))))


def lies_sideways(frame: Frame, cell: Size | Box) -> bool:
    return (frame.width - frame.height) * (cell.width - cell.height) < 0


def placing(slot: Box, sideways: bool) -> Matrix:
    """Return the matrix that puts a Frame in *slot*; sideways, its head points left."""
    return (0, -1, 1, 0, slot.x, slot.bottom) if sideways else (1, 0, 0, 1, slot.x, slot.y)


def mirror(width: float, height: float, left_right: bool) -> Matrix:
    """Return where each point lands when a page is turned over, or folded in half."""
    return (-1, 0, 0, 1, width, 0) if left_right else (1, 0, 0, -1, 0, height)
