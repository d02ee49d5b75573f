"""The ink-saving edition of any Frame: a line drawing with pale washes, and dark text.

Broad fills become outlines. Fine marks stay, turning dark if they were light on something dark.
Groups marked `keep_color` stay as they are.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardgen.compose.sheets.underlay import PAPER, Background, Patch, Underlay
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
from cardgen.layout.svg import read_svg

_LINE = 0.16  # the width of an outline
_FINE_THICKNESS = 0.55  # thinner or smaller marks cost little, and would not show as outlines
_FINE_AREA = 3.0
_ICON = 8.5  # a picture no larger is a symbol, and stays solid
_WASHED_AREA = 500.0  # larger fills go white
_WASH = 0.13  # the ink cover of a pale fill
_INK = Color(0.1, 0.1, 0.1)


class _Place(NamedTuple):
    """Where the items being treated lie."""

    matrix: Matrix  # to millimetres
    underlay: Underlay
    card: Box | None = None  # None inside a picture
    keep: bool = False  # their colours carry meaning
    icon: bool = False
    art: bool = False  # inside a large picture, whose faint textures can go

    @property
    def zoom(self) -> float:
        a, b, c, d, _, _ = self.matrix
        return math.sqrt(abs(a * d - b * c)) or 1.0


class _Outlined(NamedTuple):
    """Neighbours of one colour are outlined as one, or a figure would fall into its limbs."""

    color: Color
    edge: Shape | None
    wash: Shape


class InkSaver:
    def __init__(self) -> None:
        # Each entry holds its Frame, so that the id cannot pass to another.
        self._frames: dict[int, tuple[Frame, Frame]] = {}
        self._drawings: dict[object, tuple[Frame, Underlay] | None] = {}
        self._read_svg = lru_cache(maxsize=64)(read_svg)  # one picture, on several grounds
        self._bitmaps: dict[str, tuple[Picture, Color]] = {}

    def frame(self, frame: Frame) -> Frame:
        if id(frame) not in self._frames:
            items = self._items(frame.items, _Place(IDENTITY, Underlay(), frame.box))
            self._frames[id(frame)] = (frame, frame._replace(items=items))
        return self._frames[id(frame)][1]

    def _items(self, items: tuple[Item, ...], place: _Place) -> tuple[Item, ...]:
        treated = [part for item in items for part in self._item(item, place)]
        result: list[Item] = []
        for _, run in groupby(treated, lambda p: p.color if isinstance(p, _Outlined) else None):
            parts = list(run)
            result += (part.edge for part in parts if isinstance(part, _Outlined) and part.edge)
            result += (part.wash if isinstance(part, _Outlined) else part for part in parts)
        return tuple(result)

    def _item(self, item: Item, place: _Place) -> Iterator[Item | _Outlined]:
        if isinstance(item, Run):
            yield from _text(item, place)
        elif isinstance(item, Shape):
            yield from _shape(item, place)
        elif isinstance(item, Image):
            yield from self._image(item, place)
        elif isinstance(item, Inset) and item.frame.elements and not place.keep:
            # A card in a picture looks as it does in print, however small it is shown.
            matrix = then(item.transform, place.matrix)
            place.underlay.add(Patch(rectangle(item.frame.box), matrix), PAPER)
            yield item._replace(frame=self.frame(item.frame))
        elif isinstance(item, Inset):
            inner = place._replace(matrix=then(item.transform, place.matrix))
            items = self._items(item.frame.items, inner)
            yield item._replace(frame=item.frame._replace(items=items))
        else:
            matrix = then(item.transform, place.matrix)
            inner = place._replace(matrix=matrix, keep=place.keep or item.keep_color)
            yield item._replace(items=self._items(item.items, inner))

    def _image(self, image: Image, place: _Place) -> Iterator[Item]:
        patch = Patch(rectangle(image.box), place.matrix)
        ground = place.underlay.at(*patch.middle)
        icon = max(patch.box[2:]) <= _ICON
        if image.tint:
            yield image._replace(tint=_tint(image.tint, ground, icon, place.keep))
        elif place.keep:
            place.underlay.add(patch, Background(_INK, kept=True))
            yield image
        elif drawing := self._drawing(image, place.zoom, ground, icon):
            (frame, underlay), box = drawing, image.box
            place.underlay.add(patch, underlay)
            yield Inset(
                frame, (box.width / frame.width, 0, 0, box.height / frame.height, box.x, box.y)
            )
        else:
            picture, color = self._bitmap(image.picture)
            if not icon:
                place.underlay.add(patch, Background(color))
                yield image._replace(picture=picture)
            else:
                vanishes = not ground.kept and contrast(color, WHITE) < 1.3
                yield image._replace(tint=_INK) if vanishes and _is_dark(ground) else image

    def _drawing(
        self, image: Image, zoom: float, ground: Background, icon: bool
    ) -> tuple[Frame, Underlay] | None:
        picture, box = image.picture, image.box
        if picture.format != "svg":
            return None
        zooms = (box.width * zoom / picture.width, box.height * zoom / picture.height)
        key = (picture.digest, f"{zooms[0]:.2g}", ground, icon)
        if key not in self._drawings:
            self._drawings[key] = None
            if (items := self._read_svg(picture)) is not None:
                place = _Place(scale(*zooms), Underlay(ground), icon=icon, art=not icon)
                frame = Frame(picture.width, picture.height, self._items(items, place))
                self._drawings[key] = (frame, place.underlay)
        return self._drawings[key]

    def _bitmap(self, picture: Picture) -> tuple[Picture, Color]:
        if picture.digest not in self._bitmaps:
            from cardgen.compose.sheets.ink_saving_bitmaps import sketch

            self._bitmaps[picture.digest] = sketch(picture)
        return self._bitmaps[picture.digest]


def _text(run: Run, place: _Place) -> Iterator[Run]:
    width = sum(glyph.advance for glyph in run.glyphs) * run.size
    ground = place.underlay.at(*apply(place.matrix, run.x + width / 2, run.y - run.size * 0.3))
    if ground.kept:
        yield run
    elif not run.decorative:
        halo = run.outline._replace(color=WHITE) if run.outline else None
        yield run._replace(color=_legible(run.color, 3 if place.keep else 4.5), outline=halo)


def _shape(shape: Shape, place: _Place) -> Iterator[Item | _Outlined]:
    patch = Patch(shape.path, place.matrix)
    ground = place.underlay.at(*patch.middle)
    if place.keep:
        if shape.fill and (color := _flat(shape.fill)).alpha > 0.5:
            place.underlay.add(patch, Background(color, kept=True))
        yield shape
        return
    if shape.fill:
        yield from _fill(shape._replace(stroke=None), _flat(shape.fill), patch, ground, place)
    if shape.stroke:
        yield from _stroke(shape.path, shape.stroke, ground, place)


def _fill(
    shape: Shape, color: Color, patch: Patch, ground: Background, place: _Place
) -> Iterator[Item | _Outlined]:
    area, thickness = patch.area_and_thickness()
    if place.icon or area < _FINE_AREA or thickness < _FINE_THICKNESS:
        mark = _mark(color, ground, place)
        if mark:
            if color.alpha > 0.5:
                # A light mark that turned dark must not hide the dark ones that lie on it.
                place.underlay.add(patch, Background(color, kept=mark == color))
            yield shape if mark == color else shape._replace(fill=mark)
    elif color.alpha > 0.5:  # glows and shadows go
        if place.card:  # a panel may hide a dark picture, and yet meet its own colour all round
            around = (place.underlay.at(*point) for point in patch.rim(place.card))
            ground = max(
                around, key=lambda at: contrast(at.color, color), default=Background(color)
            )
        place.underlay.add(patch, Background(color))
        edge = _edge(color, ground, 2 * _LINE / place.zoom)
        # A token's ground often tells whose it is, so it keeps a trace of its colour.
        small = place.card and place.card.width * place.card.height < 2 * _WASHED_AREA
        wash = shape._replace(fill=_wash(color) if small or area < _WASHED_AREA else WHITE)
        yield _Outlined(color, edge and Shape(shape.path, stroke=edge), wash)


def _stroke(
    path: Path, stroke: Stroke, ground: Background, place: _Place
) -> Iterator[Item | _Outlined]:
    if place.icon or stroke.width * place.zoom < 1.0:
        # A ring's middle says nothing of what its line lies on.
        start = place.underlay.at(*apply(place.matrix, *path[0][1][-2:])) if path else ground
        mark = _mark(stroke.color, ground if ground.kept else start, place)
        if mark:
            width = stroke.width if place.icon else min(stroke.width, 0.4 / place.zoom)
            yield Shape(path, stroke=stroke._replace(color=mark, width=width))
    elif stroke.color.alpha > 0.5:
        edge = _edge(stroke.color, ground, stroke.width + 2 * _LINE / place.zoom)
        under = edge and Shape(path, stroke=stroke._replace(color=edge.color, width=edge.width))
        wash = Shape(path, stroke=stroke._replace(color=_wash(stroke.color)))
        yield _Outlined(stroke.color, under, wash)


def _mark(color: Color, ground: Background, place: _Place) -> Color | None:
    """Return the colour in which a fine mark shows as well as it did; None leaves it out."""
    if ground.kept:
        return color
    if contrast(mix(ground.color, color, color.alpha), ground.color) < 1.25:
        if place.art:
            return None
        return _wash(color) if _is_dark(ground) else color
    if luminance(color) <= luminance(ground.color):
        return color
    return _legible(color, 3) if _is_dark(ground) else _legible(ground.color, 2)


def _tint(tint: Color, ground: Background, icon: bool, keep: bool) -> Color:
    if ground.kept:
        return tint
    solid = _legible(tint, 1.5 if keep else 3) if _is_dark(ground) else tint
    return solid if icon or keep else _wash(solid, 0.35)._replace(alpha=tint.alpha)


def _edge(color: Color, ground: Background, width: float) -> Stroke | None:
    """Return an outline as strong as the edge that it stands for."""
    strength = contrast(color, ground.color)
    if strength < 1.2:
        return None
    darker = min(color, ground.color, key=luminance)._replace(alpha=1)
    return Stroke(_legible(darker, min(strength + 0.6, 4)), width, join="round")


def _legible(color: Color, ratio: float) -> Color:
    """Darken a colour until it stands out from white. What was nearly white becomes ink."""
    if contrast(color, WHITE) >= ratio:
        return color
    if ratio >= 3 and max(color[:3]) - min(color[:3]) < 0.25 and luminance(color) > 0.55:
        return _INK._replace(alpha=color.alpha)
    while contrast(color, WHITE) < ratio:
        color = mix(color, BLACK._replace(alpha=color.alpha), 0.1)
    return color


def _wash(color: Color, most: float = _WASH) -> Color:
    cover = 1 - sum(color[:3]) / 3
    return (
        WHITE if cover < 0.2 else mix(WHITE, color._replace(alpha=1), min(most / cover, 2 * most))
    )


def _is_dark(ground: Background) -> bool:
    return luminance(ground.color) < 0.45


def _flat(fill: Color | Gradient) -> Color:
    if isinstance(fill, Color):
        return fill
    colors = [color for _, color in fill.stops]
    red, green, blue, _ = (sum(part) / len(colors) for part in zip(*colors, strict=True))
    return Color(red, green, blue, min(color.alpha for color in colors))
