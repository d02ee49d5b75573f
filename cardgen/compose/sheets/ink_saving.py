"""The ink-saving edition of any Frame: a line drawing with pale fills, and dark text.

Broad fills become outlines. Fine marks stay, turning dark if they were light on something dark.
Groups marked `keep_color` stay as they are.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardgen.compose.sheets.backgrounds import PAPER, Background, BackgroundMap
from cardgen.frame.colors import contrast, luminance, mix
from cardgen.frame.geometry import apply, rectangle, scale, then
from cardgen.frame.model import (
    BLACK,
    IDENTITY,
    WHITE,
    Box,
    Color,
    Frame,
    Gradient,
    Image,
    Inset,
    Item,
    Matrix,
    Path,
    Picture,
    Run,
    Shape,
    Stroke,
)
from cardgen.frame.polygon import Point, Polygon
from cardgen.layout.svg import read_svg

_OUTLINE_WIDTH = 0.16
_FINE_THICKNESS = 0.55  # Thinner or smaller marks cost little, and would not show as outlines.
_FINE_AREA = 3.0
_MAX_ICON_SIZE = 8.5  # A picture no larger is a symbol, and stays solid.
_MAX_PALE_AREA = 500.0  # Larger fills become white.
_PALE_COVERAGE = 0.13
_NEAR_BLACK = Color(0.1, 0.1, 0.1)


class _Context(NamedTuple):
    """Where the items being treated lie."""

    matrix: Matrix  # It converts to millimetres.
    backgrounds: BackgroundMap
    card: Box | None = None  # It is None inside a picture.
    keep: bool = False  # Their colours carry meaning.
    icon: bool = False
    art: bool = False  # They are inside a large picture, whose faint textures can be left out.

    def background_at(self, x: float, y: float) -> Background:
        return self.backgrounds.at(*apply(self.matrix, x, y))

    @property
    def zoom(self) -> float:
        a, b, c, d, _, _ = self.matrix
        return math.sqrt(abs(a * d - b * c)) or 1.0


class _Outlined(NamedTuple):
    """Neighbours of one colour are outlined as one, or a figure would fall into its limbs."""

    color: Color
    edge: Shape | None
    pale: Shape


class InkSaver:
    def __init__(self) -> None:
        # Each entry holds its Frame, so that the id cannot pass to another.
        self._frames: dict[int, tuple[Frame, Frame]] = {}
        self._drawings: dict[object, tuple[Frame, BackgroundMap] | None] = {}
        # A picture may lie on several backgrounds.
        self._read_svg = lru_cache(maxsize=64)(read_svg)
        self._bitmaps: dict[str, tuple[Picture, Color]] = {}

    def frame(self, frame: Frame) -> Frame:
        if id(frame) not in self._frames:
            items = self._items(frame.items, _Context(IDENTITY, BackgroundMap(), frame.box))
            self._frames[id(frame)] = (frame, frame._replace(items=items))
        return self._frames[id(frame)][1]

    def _items(self, items: tuple[Item, ...], context: _Context) -> tuple[Item, ...]:
        treated = [piece for item in items for piece in self._item(item, context)]
        result: list[Item] = []
        for _, run in groupby(treated, lambda p: p.color if isinstance(p, _Outlined) else None):
            pieces = list(run)
            result += (
                piece.edge for piece in pieces if isinstance(piece, _Outlined) and piece.edge
            )
            result += (piece.pale if isinstance(piece, _Outlined) else piece for piece in pieces)
        return tuple(result)

    def _item(self, item: Item, context: _Context) -> Iterator[Item | _Outlined]:
        if isinstance(item, Run):
            yield from _text(item, context)
        elif isinstance(item, Shape):
            yield from _shape(item, context)
        elif isinstance(item, Image):
            yield from self._image(item, context)
        elif isinstance(item, Inset) and item.frame.elements and not context.keep:
            # A card in a picture looks as it does in print, however small it is shown.
            matrix = then(item.transform, context.matrix)
            context.backgrounds.add(Polygon(rectangle(item.frame.box), matrix), PAPER)
            yield item._replace(frame=self.frame(item.frame))
        elif isinstance(item, Inset):
            inner = context._replace(matrix=then(item.transform, context.matrix))
            items = self._items(item.frame.items, inner)
            yield item._replace(frame=item.frame._replace(items=items))
        else:
            matrix = then(item.transform, context.matrix)
            inner = context._replace(matrix=matrix, keep=context.keep or item.keep_color)
            yield item._replace(items=self._items(item.items, inner))

    def _image(self, image: Image, context: _Context) -> Iterator[Item]:
        polygon = Polygon(rectangle(image.box), context.matrix)
        background = context.backgrounds.at(*polygon.box.center)
        icon = max(polygon.box.width, polygon.box.height) <= _MAX_ICON_SIZE
        if image.tint:
            yield image._replace(tint=_tint(image.tint, background, icon, context.keep))
        elif context.keep:
            context.backgrounds.add(polygon, Background(_NEAR_BLACK, kept=True))
            yield image
        elif drawing := self._drawing(image, context.zoom, background, icon):
            (frame, backgrounds), box = drawing, image.box
            context.backgrounds.add(polygon, backgrounds)
            yield Inset(
                frame, (box.width / frame.width, 0, 0, box.height / frame.height, box.x, box.y)
            )
        else:
            picture, color = self._bitmap(image.picture)
            if not icon:
                context.backgrounds.add(polygon, Background(color))
                yield image._replace(picture=picture)
            else:
                vanishes = not background.kept and contrast(color, WHITE) < 1.3
                yield (
                    image._replace(tint=_NEAR_BLACK) if vanishes and _is_dark(background) else image
                )

    def _drawing(
        self, image: Image, zoom: float, background: Background, icon: bool
    ) -> tuple[Frame, BackgroundMap] | None:
        picture, box = image.picture, image.box
        if picture.format != "svg":
            return None
        zooms = (box.width * zoom / picture.width, box.height * zoom / picture.height)
        key = (picture.digest, f"{zooms[0]:.2g}", background, icon)
        if key not in self._drawings:
            self._drawings[key] = None
            if (items := self._read_svg(picture)) is not None:
                context = _Context(
                    scale(*zooms), BackgroundMap(background), icon=icon, art=not icon
                )
                frame = Frame(picture.width, picture.height, self._items(items, context))
                self._drawings[key] = (frame, context.backgrounds)
        return self._drawings[key]

    def _bitmap(self, picture: Picture) -> tuple[Picture, Color]:
        if picture.digest not in self._bitmaps:
            from cardgen.compose.sheets.ink_saving_bitmaps import sketch

            self._bitmaps[picture.digest] = sketch(picture)
        return self._bitmaps[picture.digest]


def _text(run: Run, context: _Context) -> Iterator[Run]:
    width = sum(glyph.advance for glyph in run.glyphs) * run.size
    background = context.background_at(run.x + width / 2, run.y - run.size * 0.3)
    if background.kept:
        yield run
    elif not run.decorative:
        halo = run.outline._replace(color=WHITE) if run.outline else None
        yield run._replace(color=_legible(run.color, 3 if context.keep else 4.5), outline=halo)


def _shape(shape: Shape, context: _Context) -> Iterator[Item | _Outlined]:
    polygon = Polygon(shape.path, context.matrix, edges_per_curve=2)
    background = context.backgrounds.at(*polygon.box.center)
    if context.keep:
        if shape.fill and (color := _mean_color(shape.fill)).alpha > 0.5:
            context.backgrounds.add(polygon, Background(color, kept=True))
        yield shape
        return
    if shape.fill:
        yield from _fill(
            shape._replace(stroke=None), _mean_color(shape.fill), polygon, background, context
        )
    if shape.stroke:
        yield from _stroke(shape.path, shape.stroke, background, context)


def _fill(
    shape: Shape, color: Color, polygon: Polygon, background: Background, context: _Context
) -> Iterator[Item | _Outlined]:
    area = abs(sum(x * v - u * y for (x, y), (u, v) in polygon.edges)) / 2
    thickness = 2 * area / (sum(math.dist(*edge) for edge in polygon.edges) or 1)
    if context.icon or area < _FINE_AREA or thickness < _FINE_THICKNESS:
        detail = _fine_detail_color(color, background, context)
        if detail:
            if color.alpha > 0.5:
                # A light mark that turned dark must not hide the dark ones that lie on it.
                context.backgrounds.add(polygon, Background(color, kept=detail == color))
            yield shape if detail == color else shape._replace(fill=detail)
    elif color.alpha > 0.5:  # Glows and shadows are left out.
        if context.card:  # A panel may hide a dark picture, and yet meet its own colour all round.
            around = (
                context.backgrounds.at(*point) for point in _edge_points(polygon, context.card)
            )
            background = max(
                around, key=lambda at: contrast(at.color, color), default=Background(color)
            )
        context.backgrounds.add(polygon, Background(color))
        edge = _edge(color, background, 2 * _OUTLINE_WIDTH / context.zoom)
        # A token's background often tells whose it is, so it keeps a trace of its colour.
        small = context.card and context.card.width * context.card.height < 2 * _MAX_PALE_AREA
        pale = shape._replace(fill=_paled(color) if small or area < _MAX_PALE_AREA else WHITE)
        yield _Outlined(color, edge and Shape(shape.path, stroke=edge), pale)


def _edge_points(polygon: Polygon, card: Box) -> list[Point]:
    """Return a few points along the edge, leaving out those that the cut takes away."""
    middles = (((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in polygon.edges)
    points = [(x, y) for x, y in middles if card.x < x < card.right and card.y < y < card.bottom]
    return points[:: len(points) // 6 + 1]


def _stroke(
    path: Path, stroke: Stroke, background: Background, context: _Context
) -> Iterator[Item | _Outlined]:
    if context.icon or stroke.width * context.zoom < 1.0:
        # A ring's middle says nothing of what its line lies on.
        start = context.background_at(*path[0][1][-2:]) if path else background
        detail = _fine_detail_color(stroke.color, background if background.kept else start, context)
        if detail:
            width = stroke.width if context.icon else min(stroke.width, 0.4 / context.zoom)
            yield Shape(path, stroke=stroke._replace(color=detail, width=width))
    elif stroke.color.alpha > 0.5:
        edge = _edge(stroke.color, background, stroke.width + 2 * _OUTLINE_WIDTH / context.zoom)
        under = edge and Shape(path, stroke=stroke._replace(color=edge.color, width=edge.width))
        pale = Shape(path, stroke=stroke._replace(color=_paled(stroke.color)))
        yield _Outlined(stroke.color, under, pale)


def _fine_detail_color(color: Color, background: Background, context: _Context) -> Color | None:
    """Return the colour in which a fine mark shows as well as it did; None leaves it out."""
    if background.kept:
        return color
    if contrast(mix(background.color, color, color.alpha), background.color) < 1.25:
        if context.art:
            return None
        return _paled(color) if _is_dark(background) else color
    if luminance(color) <= luminance(background.color):
        return color
    return _legible(color, 3) if _is_dark(background) else _legible(background.color, 2)


def _tint(tint: Color, background: Background, icon: bool, keep: bool) -> Color:
    if background.kept:
        return tint
    solid = _legible(tint, 1.5 if keep else 3) if _is_dark(background) else tint
    return solid if icon or keep else _paled(solid, 0.35)._replace(alpha=tint.alpha)


def _edge(color: Color, background: Background, width: float) -> Stroke | None:
    """Return an outline as strong as the edge that it stands for."""
    strength = contrast(color, background.color)
    if strength < 1.2:
        return None
    darker = min(color, background.color, key=luminance)._replace(alpha=1)
    return Stroke(_legible(darker, min(strength + 0.6, 4)), width, join="round")


def _legible(color: Color, ratio: float) -> Color:
    """Darken a colour until it stands out from white. What was nearly white becomes ink."""
    if contrast(color, WHITE) >= ratio:
        return color
    if ratio >= 3 and max(color.rgb) - min(color.rgb) < 0.25 and luminance(color) > 0.55:
        return _NEAR_BLACK._replace(alpha=color.alpha)
    while contrast(color, WHITE) < ratio:
        color = mix(color, BLACK._replace(alpha=color.alpha), 0.1)
    return color


def _paled(color: Color, most: float = _PALE_COVERAGE) -> Color:
    cover = 1 - sum(color.rgb) / 3
    return (
        WHITE if cover < 0.2 else mix(WHITE, color._replace(alpha=1), min(most / cover, 2 * most))
    )


def _is_dark(background: Background) -> bool:
    return luminance(background.color) < 0.45


def _mean_color(fill: Color | Gradient) -> Color:
    if isinstance(fill, Color):
        return fill
    colors = [color for _, color in fill.stops]
    red, green, blue, _ = (sum(channel) / len(colors) for channel in zip(*colors, strict=True))
    return Color(red, green, blue, min(color.alpha for color in colors))
