"""A sheet that tells how far a printer shifts the backs, read like a vernier scale.

The front has evenly spaced lines. Each line on the back misses its partner by the number printed
beside it, so the one that the printer's drift brings into line names the offset that undoes it.
"""

from collections.abc import Iterator

from cardgen.compose.sheets.grid import mirror
from cardgen.compose.sheets.marks import Point, lines
from cardgen.compose.sheets.packing import PrintSettings
from cardgen.compose.sheets.pages import Margins, SheetPage
from cardgen.diagnostics import Where
from cardgen.frame.geometry import ellipse, scale
from cardgen.frame.model import BLACK, Box, Frame, Group, Item, Shape, Stroke
from cardgen.layout.text import TextStyle, Typesetter

STEP = 0.5
_LINES = range(-6, 7)
_LINE = Stroke(BLACK, 0.3)


def calibration_pages(
    settings: PrintSettings, typesetter: Typesetter, where: Where
) -> list[SheetPage]:
    width, height = settings.paper.size
    zoom = min(width / 210, height / 280, 1.0)
    other = "short" if settings.flip == "long" else "long"
    words = typesetter.words
    steps = [
        words("calibration_print", edge=words(f"{settings.flip}_edge")),
        words("calibration_hold"),
        words("calibration_dot", flag=f"--flip {other}"),
        words("calibration_find"),
        words("calibration_build", flag="--back-offset=0.5,-1"),
    ]
    steps = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
    front = _words(typesetter, words("calibration_front"), "\n".join(steps[:2]), where)
    back = _words(typesetter, words("calibration_back"), "\n".join(steps[2:]), where)
    scales = _Scales(settings, zoom)
    turn = mirror(width, height, settings.flip == "long")
    sides: list[tuple[Item, ...]] = [
        (Group(front, scale(zoom)), Group(tuple(scales.front()), turn)),
        (Group(back, scale(zoom)), *scales.back(typesetter)),
    ]
    margins = Margins(10 * zoom, 14 * zoom)
    name = words("calibration")
    return [SheetPage(Frame(width, height, items), margins, name) for items in sides]


def _words(typesetter: Typesetter, title: str, text: str, where: Where) -> tuple[Item, ...]:
    heading = typesetter.label(title, 25, 28, TextStyle(size=7, weight=700))
    style = TextStyle(size=3.8, line_height=1.35)
    block = typesetter.set(typesetter.parse(text, where), style, 160)
    return (*heading, Group(block.items, (1, 0, 0, 1, 25, 33)))


class _Scales:
    """Both sides' marks, in the coordinates of the back page."""

    def __init__(self, settings: PrintSettings, zoom: float) -> None:
        width, height = settings.paper.size
        self._zoom = zoom
        self._middle = (width / 2, height / 2)
        # The scales centre on the offset in use, so that a drift past their ends can be chased.
        self._offset = [round(part / STEP) * STEP for part in settings.back_offset]
        self._dot = Box(width / 2 - 60 * zoom, height / 2 + 40 * zoom, 0, 0)

    def front(self) -> Iterator[Item]:
        ends = [self._line(axis, n, 0.0, 1) for axis in (0, 1) for n in _LINES]
        yield Shape(lines(ends), stroke=_LINE)
        yield Shape(ellipse(self._dot.grown(3 * self._zoom)), BLACK)

    def back(self, typesetter: Typesetter) -> Iterator[Item]:
        size = 3.2 * self._zoom
        for axis, name in enumerate(map(typesetter.words, ("first_number", "second_number"))):
            style = TextStyle(size=size, align="right" if axis else "center")
            for n in _LINES:
                offset = self._offset[axis] + n * STEP
                start, (x, y) = self._line(axis, n, offset, -1)
                yield Shape(lines([(start, (x, y))]), stroke=_LINE)
                at = (x - size / 2, y + size / 3) if axis else (x, y - size / 2)
                yield from typesetter.label(f"{offset:g}", *at, style)
            x, y = self._line(axis, _LINES[0], 0.0, -1)[1]
            at = (x - 1.5 * size, y - 2.2 * size) if axis else (x - size / 2, y - 2.4 * size)
            yield from typesetter.label(name, *at, TextStyle(size=1.2 * size, weight=700))
        yield Shape(ellipse(self._dot.grown(8 * self._zoom)), stroke=_LINE)

    def _line(self, axis: int, number: int, shift: float, way: int) -> tuple[Point, Point]:
        """Return a line of the level scale (axis 0) or the upright one, pointing either *way*."""
        (x, y), zoom = self._middle, self._zoom
        length = way * 10 * zoom
        if axis == 0:
            x, y = x + number * 12 * zoom + shift, y - 42 * zoom
            return (x, y), (x, y + length)
        x, y = x + 20 * zoom, y + (30 + number * 7) * zoom + shift
        return (x, y), (x + length, y)
