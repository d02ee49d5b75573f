"""What goes into the Typesetter and what comes out. Lengths are millimetres."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from cardgen.diagnostics import Where
from cardgen.frame.model import BLACK, Box, Color, Item, Stroke
from cardgen.frame.units import PT

# Text that is made of several values has a function, which finds the place of the part at fault.
Place: TypeAlias = Where | Callable[[str], Where]
Align: TypeAlias = Literal["left", "center", "right", "justify"]
# "wide" divides only a long word that is wider than a line, and "tight" also to save a line.
Hyphens: TypeAlias = Literal["never", "wide", "tight", "always"]

WEIGHTS = {
    "thin": 100,
    "extralight": 200,
    "light": 300,
    "normal": 400,
    "regular": 400,
    "medium": 500,
    "semibold": 600,
    "bold": 700,
    "extrabold": 800,
    "black": 900,
}


def place_of(subject: str, where: Place) -> Where:
    return where if isinstance(where, Where) else where(subject)


class Shadow(NamedTuple):
    color: Color
    x: float = 0.2
    y: float = 0.2


class TextStyle(NamedTuple):
    font: str = "body"  # a role, a family, or the name of a file in fonts/
    size: float = 9 * PT
    weight: int = 400
    italic: bool = False
    color: Color = BLACK
    # Left and right are where a line starts and ends, so they swap in right-to-left text.
    align: Align = "left"
    line_height: float = 1.2  # times the size
    letter_spacing: float = 0.0
    case: Literal["upper", "small-caps"] | None = None
    outline: Stroke | None = None  # half of its width shows around the letters
    shadow: Shadow | None = None
    paragraph_gap: float = 0.45  # times the size, at a blank line
    where: Where | None = None  # where the font is named
    paragraph_spacing: float = 0.0  # times the size, at every typed line break
    hyphens: Hyphens = "wide"


class Mark(NamedTuple):
    """How a stretch of text differs from its style."""

    bold: bool = False
    italic: bool = False
    weight: int | None = None
    color: Color | None = None
    font: str | None = None
    case: Literal["upper", "small-caps"] | None = None
    link: str | None = None  # The caller's own name for the link. Line.links gives it back.
    slanted: bool = False  # It is italic even in italic text, where `italic` stands upright.
    underline: bool = False
    line_through: bool = False
    shift: Literal["sub", "sup"] | None = None
    size: float | None = None
    scale: float | None = None  # times the size
    verbatim: bool = False  # Its quotes stay straight, as in code.
    is_reminder: bool = False  # Keywords in it are not styled.

    def within(self, around: "Mark") -> "Mark":
        """Return this mark, with its unset fields taken from the mark *around* it."""
        return Mark._make(own or outer for own, outer in zip(self, around, strict=True))


PLAIN = Mark()


class Span(NamedTuple):
    text: str  # for an icon, its name
    mark: Mark = PLAIN
    icon: bool = False


# It is made of printable signs, so that a row still reads well where no table is set.
CELL_BREAK = Span("\u00a0| ")


class Paragraph(NamedTuple):
    """Text up to the next typed line break."""

    spans: tuple[Span, ...]
    marker: str = ""  # "•" or "2." for a list item
    depth: int = 0  # the list's nesting level, or 0 outside a list
    gap: bool = False  # a blank line comes before it
    columns: tuple[Align, ...] = ()  # A table's row has these, and CELL_BREAKs among its spans.
    is_head: bool = False


class RichText(NamedTuple):
    paragraphs: tuple[Paragraph, ...]
    where: Place
    card: str | None = None


class Line(NamedTuple):
    """One line of text. Positions are measured from its block's top left corner."""

    items: tuple[Item, ...]
    box: Box  # from its first glyph to its last, and one line high
    baseline: float
    links: tuple[tuple[str, Box], ...] = ()


class TextBlock(NamedTuple):
    lines: tuple[Line, ...]
    items: tuple[Item, ...]  # of all lines: shadows first, then outlines, then letters
    width: float  # of the widest line, with its indent
    height: float
    too_wide: bool = False  # a word is wider than the room for it, and sticks out
