"""What is printed on a box that the designer has not laid out."""

from typing import NamedTuple

from cardgen.compose.captions import players_of, shortened, version_of
from cardgen.compose.fan import fan
from cardgen.diagnostics import counted
from cardgen.frame.colors import contrast, mix
from cardgen.frame.geometry import polyline, rectangle, translate
from cardgen.frame.model import BLACK, WHITE, Box, Color, Frame, Group, Item, Shape, Size, Stroke
from cardgen.layout.text import TextBlock, TextStyle, Typesetter
from cardgen.load.project import Project

SLATE = Color(0.16, 0.2, 0.26)
_CREAM = Color(0.98, 0.96, 0.91)
_CHARCOAL = Color(0.1, 0.1, 0.1)


class Contents(NamedTuple):
    number: int
    boxes: int
    decks: list[tuple[str, int]]
    listing: list[tuple[str, int]]  # for the back: its decks, or what its only deck holds
    faces: list[Frame]  # a few to show

    @property
    def cards(self) -> int:
        return sum(count for _, count in self.decks)


class Panels:
    def __init__(self, project: Project, typesetter: Typesetter, color: Color) -> None:
        self._project = project
        self._typesetter = typesetter
        self._color = color
        self._ink = max(_CREAM, _CHARCOAL, key=lambda ink: contrast(ink, color))
        self._rule = Stroke(mix(color, self._ink, 0.55), 0.25)

    def front(self, size: Size, contents: Contents) -> Frame:
        width, height = size
        unit = min(size) / 66
        items = self._ground(size)
        items += self.heading(self._project.title, Box(6, 8, width - 12, height * 0.24), 7.5 * unit)
        shadow = mix(self._color, BLACK if self._ink == _CREAM else WHITE, 0.5)
        hand = Box(6, 9 + height * 0.26, width - 12, height * 0.74 - 23)
        items.append(fan(contents.faces, hand, shadow))
        items += self._line(self._facts(contents), width / 2, height - 7, width - 12, 3 * unit)
        return Frame(width, height, tuple(items))

    def back(self, size: Size, contents: Contents) -> Frame:
        width, height = size
        unit = min(size) / 66
        items = self._ground(size)
        items += self.heading(self._project.title, Box(7, 7, width - 14, height * 0.15), 4.8 * unit)
        top = 9 + height * 0.15
        items.append(Shape(polyline([(8, top), (width - 8, top)]), stroke=self._rule))
        rows = Box(8, top + 3, width - 16, height - top - 15)
        items += self.table(contents.listing, rows, 3.4 * unit)
        version = version_of(self._project)
        foot = [f"Version {version}"] if version else []
        if contents.boxes > 1:
            foot.append(f"Box {contents.number} of {contents.boxes}")
        items += self._line(" · ".join(foot), width / 2, height - 7, width - 12, 2.7 * unit)
        return Frame(width, height, tuple(items))

    def side(self, size: Size, contents: Contents) -> Frame:
        width, height = size
        items: list[Item] = [Shape(rectangle(Box(0, 0, *size)), self._color)]
        names = ", ".join(name for name, _ in contents.decks)
        if height < 14:
            title = self._project.title
            em = min(height * 0.55, 4.5)
            items += self._line(title, width / 2, height / 2 + em / 3, width - 8, em, "title")
        else:
            tall = min(height - 9, 15)
            top = (height - tall - 4.5) / 2
            items += self.heading(self._project.title, Box(4, top, width - 8, tall), 5.5)
            below = names if contents.boxes > 1 else counted(contents.cards, "card")
            items += self._line(below, width / 2, top + tall + 3.3, width - 8, 2.8)
        return Frame(width, height, tuple(items))

    def heading(self, text: str, box: Box, size: float) -> tuple[Item, ...]:
        """Return *text* in the middle of *box*, as large as fits, up to *size*."""
        style = TextStyle("title", size, 700, color=self._ink, align="center", line_height=1.1)
        rich = self._typesetter.literal(text[:200], self._project.where)
        block: TextBlock
        for step in range(14):
            block = self._typesetter.set(rich, style, box.width, scale=0.88**step)
            if block.height <= box.height and not block.too_wide:
                break
        return (Group(block.items, translate(box.x, box.y + (box.height - block.height) / 2)),)

    def table(self, rows: list[tuple[str, int]], box: Box, size: float) -> list[Item]:
        """Return names with their counts. Those that find no room are summed up in the last row."""
        most = max(int(box.height / 3.1), 1)
        if len(rows) > most:
            rest = rows[most - 1 :]
            rows = [*rows[: most - 1], (f"and {len(rest)} more", sum(count for _, count in rest))]
        pitch = min(size * 1.5, box.height / len(rows))
        style = TextStyle(size=pitch / 1.35 if pitch < size * 1.35 else size, color=self._ink)
        items: list[Item] = []
        for number, (name, count) in enumerate(rows):
            y = box.y + (number + 0.75) * pitch
            name = shortened(self._typesetter, name, style, box.width - 2.5 * style.size)
            items += self._typesetter.label(name, box.x, y, style)
            items += self._typesetter.label(str(count), box.right, y, style._replace(align="right"))
        return items

    def _facts(self, contents: Contents) -> str:
        facts = [counted(contents.cards, "card"), players_of(self._project)]
        if contents.boxes > 1:
            facts.append(f"box {contents.number} of {contents.boxes}")
        return " · ".join(filter(None, facts))

    def _ground(self, size: Size) -> list[Item]:
        box = Box(0, 0, *size)
        border = box.grown(-3)
        return [Shape(rectangle(box), self._color), Shape(rectangle(border, 1), stroke=self._rule)]

    def _line(
        self, text: str, x: float, y: float, width: float, size: float, font: str = "body"
    ) -> tuple[Item, ...]:
        style = TextStyle(font, size, color=self._ink, align="center")
        natural = self._typesetter.measure(text, style)
        if natural > width:
            style = style._replace(size=size * max(width / natural, 0.7))
        return self._typesetter.label(shortened(self._typesetter, text, style, width), x, y, style)
