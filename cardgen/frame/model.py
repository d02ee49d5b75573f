"""A Frame is a finished face or page: frozen items at fixed places, ready to be drawn.

Lengths are millimetres from the trim corner, with y running down. Later items lie on top.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from cardgen.diagnostics import Where

Outline: TypeAlias = Literal["rect", "round", "hex"]

# (a, b, c, d, e, f) takes (x, y) to (ax + cy + e, bx + dy + f), as in SVG and PDF.
Matrix: TypeAlias = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

# A segment is ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ()).
Segment: TypeAlias = tuple[Literal["M", "L", "C", "Z"], tuple[float, ...]]
Path: TypeAlias = tuple[Segment, ...]


class Size(NamedTuple):
    """Trim size in millimetres. A hex taller than it is wide has a corner at the top."""

    width: float
    height: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, other: "Box") -> bool:
        is_within_width = self.x <= other.x and other.right <= self.right
        return is_within_width and self.y <= other.y and other.bottom <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        x, y, width, height = self
        left, top, across, down = other
        return x - across < left < x + width and y - down < top < y + height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Color(NamedTuple):
    """sRGB, each part from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @property
    def rgb(self) -> tuple[float, float, float]:
        return self.red, self.green, self.blue


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)


class Gradient(NamedTuple):
    """Stops, which may be translucent, along a line or between two circles."""

    kind: Literal["linear", "radial"]
    points: tuple[float, ...]  # They are (x1, y1, x2, y2) or (x1, y1, r1, x2, y2, r2).
    stops: tuple[tuple[float, Color], ...]  # Offsets rise from 0 to 1.
    transform: Matrix = IDENTITY


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"


class Shape(NamedTuple):
    path: Path
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Font(NamedTuple):
    """One face of a font file; for a variable font, one point on its axes."""

    file: str
    digest: str  # It is the hash of the file's bytes.
    face: int = 0
    axes: tuple[tuple[str, float], ...] = ()


class Glyph(NamedTuple):
    """Advance and offsets are in ems, with y running up as in the font."""

    id: int
    text: str  # A cluster's first glyph holds all its characters, and the others hold "".
    advance: float
    x_offset: float = 0.0
    y_offset: float = 0.0


class Run(NamedTuple):
    """Shaped glyphs from left to right, starting at (x, y) on the baseline."""

    font: Font
    size: float  # This is the size of the em.
    x: float
    y: float
    glyphs: tuple[Glyph, ...]
    text: str  # It is in reading order.
    color: Color = BLACK
    outline: Stroke | None = None  # It is drawn behind the letters.
    decorative: bool = False  # Such a run, a shadow for example, is left out of copied text.

    def clusters(self) -> list[list[Glyph]]:
        """Group the glyphs that show one piece of text together, as a letter and its accent do."""
        clusters: list[list[Glyph]] = []
        for glyph in self.glyphs:
            if glyph.text or not clusters:
                clusters.append([])
            clusters[-1].append(glyph)
        return clusters


class Picture(NamedTuple):
    """A checked picture file, or one made in memory. Equal digests mean equal pictures."""

    file: str
    digest: str
    format: Literal["svg", "png", "jpeg", "webp", "pdf"]
    width: float  # The size is upright, in pixels or in an SVG's own units.
    height: float
    data: bytes | None = None  # A picture made in memory has these bytes and no file.
    part: "PicturePart | None" = None  # Its pixels are cut from another picture.
    fonts: tuple[Font, ...] = ()  # The text in an SVG is set in these.


class PicturePart(NamedTuple):
    """A cell of a sprite sheet, or of a PDF's page, whose size is then in millimetres."""

    whole: Picture
    box: Box  # It holds fractions of the whole.
    page: int = 0


class Image(NamedTuple):
    """A whole picture stretched over a box. A Group's clip crops it."""

    picture: Picture
    box: Box
    tint: Color | None = None  # Every mark takes this colour and keeps its alpha.


class Group(NamedTuple):
    items: "tuple[Item, ...]"
    transform: Matrix = IDENTITY
    clip: Path | None = None  # It is in the items' own coordinates.
    opacity: float = 1.0
    keep_color: bool = False  # Its colours carry meaning, so the ink-saving edition keeps them.
    text: str = ""  # Copying gives this, where the Runs inside would come out scrambled.


class Inset(NamedTuple):
    """Another Frame, cut off at its bleed. A PDF stores one Frame object once."""

    frame: "Frame"
    transform: Matrix = IDENTITY
    clip: Path | None = None  # It is in that Frame's coordinates.


Item: TypeAlias = Shape | Run | Image | Group | Inset


class Element(NamedTuple):
    """Where a layout's element ended up, for callouts and the preview."""

    name: str
    box: Box
    where: Where


class StandIn(NamedTuple):
    """Marks a Frame on a print sheet that has a card's size, but none of its items."""

    drawing: object  # `draw` made this earlier, of the real Frame with the stand-in's bleed.
    real: "Callable[[], Frame]"


class Frame(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...]
    bleed: float = 0.0  # The items may reach this far past the trim.
    shape: Outline = "rect"
    elements: tuple[Element, ...] = ()
    stand_in: StandIn | None = None

    @property
    def real(self) -> "Frame":
        """The Frame with its items, which for a stand-in must be fetched or laid out."""
        return self.stand_in.real() if self.stand_in else self

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)
