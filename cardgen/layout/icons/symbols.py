"""Symbols: a number or a letter on an icon, as in {2}, {X} and {shield:3}."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

import uharfbuzz as hb

from cardgen.frame import colors, geometry
from cardgen.frame.model import (
    BLACK,
    WHITE,
    Box,
    Color,
    Font,
    Group,
    Image,
    Item,
    Path,
    Picture,
    Segment,
    Shape,
)
from cardgen.layout.icons.icon import Icon, svg_picture
from cardgen.layout.svg import read_svg, svg_path

# What makes a symbol by itself. After a ground's name and a colon, any four characters do.
ALONE = re.compile(r"[-+−]?[0-9]{1,3}|[-+−]?[A-Za-z]|[0-9A-Z]/[0-9A-Z]|[½?]")
ON_GROUND = re.compile(r"[^\s:]{1,4}")
DISC = Icon(svg_picture("", Box(0, 0, 24, 24), '<circle cx="12" cy="12" r="12"/>'), size=1.06)

_GRID = 32  # The ground is searched for room at this many cells to its height.
_TALLEST, _SHORTEST = 0.58, 0.38  # A label's height, as a share of the ground's.
_NARROWEST = 0.8  # A long label is squeezed this much before it is made shorter.
_GAP = 0.08  # times the ground's height
_RIM = 0.7  # A hole larger than this share of the ground is a rim, as on a coin.
_COVERED = 0.995  # The ground must cover this much of the label and its margin.
_HALO = 0.22  # times the label's height


@dataclass(frozen=True, eq=False)
class Symbol(Icon):
    """`picture` is the ground. The label is drawn over it, in black or white."""

    label: Path = ()
    has_halo: bool = False
    labels: dict[tuple[Color, Color], Picture] = field(default_factory=dict)

    def drawn(self, box: Box, text_color: Color) -> Item:
        ground = super().drawn(box, text_color)
        return Group((ground, self.label_in(box, text_color)), keep_color=True)

    def label_in(self, box: Box, text_color: Color) -> Image:
        halo = (self.color or text_color) if self.is_one_color else BLACK
        ink = WHITE if colors.contrast(WHITE, halo) >= 3 else BLACK
        if (halo, ink) not in self.labels:
            self.labels[halo, ink] = self._label_picture(halo, ink)
        return Image(self.labels[halo, ink], box)

    def _label_picture(self, halo: Color, ink: Color) -> Picture:
        """Draw the label. Its halo keeps it readable where it reaches past a thin ground."""
        outline, edge = _path_data(self.label), colors.hex_code(halo._replace(alpha=1))
        width = _HALO * geometry.bounds(self.label).height if self.has_halo else 0
        body = f'<path d="{outline}" fill="{colors.hex_code(ink)}"/>'
        if width:
            pen = f'stroke="{edge}" stroke-width="{width:.4g}" stroke-linejoin="round"'
            body = f'<path d="{outline}" fill="{edge}" {pen}/>{body}'
        return svg_picture("", Box(0, 0, self.picture.width, self.picture.height), body)


def symbol(ground: Icon, text: str, font: Font) -> Symbol | None:
    """Return *text* on *ground*, or None if the font lacks one of its characters."""
    letters = _letters(text, font)
    if not letters:
        return None
    ink = geometry.bounds(letters)
    # A capital is 1 high, so that "+" is no larger alone than it is in "+1".
    height = max(ink.height, 1)
    aspect = math.ceil(ink.width / height * 10) / 10  # Labels of nearly one shape share a search.
    for picture in _grounds(ground):
        room, fits = _room(picture, aspect)
        if fits:
            break
    fit = geometry.then(
        geometry.translate(-ink.center[0], -ink.center[1]),
        geometry.scale(room.width / aspect / height, room.height / height),
        geometry.translate(*room.center),
    )
    size = ground.size if ground is DISC else ground.size * 1.15
    label, has_halo = geometry.transformed(letters, fit), not (fits and ground.is_one_color)
    return Symbol(picture, ground.color, size, ground.colors, label, has_halo)


def _letters(text: str, record: Font) -> Path:
    """Return the outline of *text*, with capitals one unit high."""
    font = hb.Font(hb.Face(hb.Blob.from_file_path(record.file), record.face))
    font.set_variations(dict(record.axes))
    glyphs = [font.get_nominal_glyph(ord(letter)) for letter in text.replace("-", "−")]
    capital = font.get_glyph_extents(font.get_nominal_glyph(ord("H")) or 0)
    if not all(glyphs) or capital is None:
        return ()
    from fontTools.pens.svgPathPen import SVGPathPen

    outline: list[Segment] = []
    x, unit = 0.0, 1 / capital.y_bearing
    for glyph in filter(None, glyphs):
        pen = SVGPathPen(None)
        font.draw_glyph_with_pen(glyph, pen)
        outline += geometry.transformed(svg_path(pen.getCommands()), (unit, 0, 0, -unit, x, 0))
        x += font.get_glyph_h_advance(glyph) * unit * 0.95
    return tuple(outline)


def _grounds(ground: Icon) -> Iterator[Picture]:
    """Yield the ground without the holes that would cut a label: first with its rim, then solid."""
    picture = ground.picture
    is_drawing = picture.format == "svg" and ground.is_one_color and ground is not DISC
    shapes = list(geometry.leaves(read_svg(picture) or ())) if is_drawing else []
    filled = [(s, m) for s, m in shapes if isinstance(s, Shape) and s.fill and not s.stroke]
    if not filled or len(filled) < len(shapes):
        yield picture
        return
    view = Box(0, 0, picture.width, picture.height)
    rims: list[str] = []
    solids: list[str] = []
    for shape, matrix in filled:
        for contour in _contours(geometry.transformed(shape.path, matrix)):
            box = geometry.bounds(contour)
            is_rim = box.height > _RIM * view.height and box.width > _RIM * view.width
            (rims if is_rim else solids).append(_path_data(contour))
    solid = "".join(f'<path d="{outline}"/>' for outline in solids)
    if len(rims) == 2:
        rim = f'<path d="{"".join(rims)}" fill-rule="evenodd"/>'
        yield svg_picture(picture.file, view, rim + solid)
    solid += "".join(f'<path d="{outline}"/>' for outline in rims)
    yield svg_picture(picture.file, view, solid)
    # An edge closes the gaps between a drawing's parts, such as a gem's facets.
    edge = _GAP * view.height
    pen = f'stroke="currentColor" stroke-width="{edge:.4g}" stroke-linejoin="round"'
    yield svg_picture(picture.file, view.grown(edge / 2), f"<g {pen}>{solid}</g>")


def _contours(path: Path) -> Iterator[Path]:
    starts = [at for at, (verb, _) in enumerate(path) if verb == "M"]
    for start, end in zip(starts, [*starts[1:], len(path)], strict=False):
        yield path[start:end]


def _path_data(path: Path) -> str:
    return "".join(verb + " ".join(f"{number:.5g}" for number in at) for verb, at in path)


@lru_cache(maxsize=256)
def _room(picture: Picture, aspect: float) -> tuple[Box, bool]:
    """Return the label's box, as large and central as can be, and whether the ground holds it."""
    if picture is DISC.picture:
        narrow = aspect * (_NARROWEST if aspect > 1.2 else 1)
        height = min(_TALLEST, 0.88 / (1 + narrow**2) ** 0.5) * picture.height
        width = height * narrow
        return Box((picture.width - width) / 2, (picture.height - height) / 2, width, height), True
    from cardgen.layout.bitmaps import decode

    columns = min(max(round(_GRID * picture.width / picture.height), 4), 8 * _GRID)
    alpha = decode(picture, (columns, _GRID)).convert("RGBA").getchannel("A").tobytes()
    cells = [value > 127 for value in alpha]
    aspect *= _NARROWEST if aspect > 1.2 else 1
    tallest = min(_TALLEST * _GRID, 0.8 * columns / aspect)
    shortest = min(_SHORTEST * _GRID, tallest)
    for rows in range(int(tallest), int(shortest) - 1, -1):
        across = max(round(rows * aspect), 1)
        cover, x, y = _best_place(cells, columns, across + 3, rows + 3)
        if cover > _COVERED:
            break
    cell_width, cell_height = picture.width / columns, picture.height / _GRID
    width, height = max(rows, 1) * aspect * cell_height, max(rows, 1) * cell_height
    return Box(
        x * cell_width - width / 2, y * cell_height - height / 2, width, height
    ), cover > _COVERED


def _best_place(cells: list[bool], columns: int, across: int, down: int) -> tuple[float, ...]:
    """Return the share of a window that the ground covers at best, and the window's centre."""
    inked = [at for at, cell in enumerate(cells) if cell] or range(len(cells))
    middle_x = sum(at % columns + 0.5 for at in inked) / len(inked)
    middle_y = sum(at // columns + 0.5 for at in inked) / len(inked)
    sums = [[0, *accumulate(cells[at : at + columns])] for at in range(0, len(cells), columns)]
    across = min(across, columns)
    places = []
    for left in range(columns - across + 1):
        for top in range(_GRID - down + 1):
            covered = sum(row[left + across] - row[left] for row in sums[top : top + down])
            x, y, cover = left + across / 2, top + down / 2, covered / (across * down)
            places.append((cover - 0.01 * (abs(x - middle_x) + abs(y - middle_y)), cover, x, y))
    _, cover, x, y = max(places)
    return cover, middle_x if abs(x - middle_x) <= 0.75 else x, y
