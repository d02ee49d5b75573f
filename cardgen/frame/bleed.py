"""Gives a Frame or a picture the bleed that it lacks, by mirroring its own edges as vectors."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cardgen.frame.geometry import bounds, leaves, moved, outline, rectangle, then
from cardgen.frame.model import (
    IDENTITY,
    WHITE,
    Box,
    Frame,
    Group,
    Image,
    Inset,
    Item,
    Matrix,
    Picture,
    Run,
    Shape,
)

_NEAR = 0.3  # Art that ends this close to an edge was meant to reach it.
_BLURRED_EDGE = 0.12  # The last pixel of art is half background, so it is not copied.
_OVERLAP = 0.15  # Copies reach this far under each other, or a pale seam would show.
_PICTURE_OVERLAP = 0.05  # A picture has a clean edge, so its copies need less.
_CORNER = 4.0  # Rounded art leaves at most this much of a corner bare.

# Tells whether a picture has round corners. That takes its pixels, which a Frame does not hold.
CornerTest = Callable[[Picture], bool]
# Returns an SVG's items, or None if it can only be drawn as pixels.
SvgReader = Callable[[Picture], tuple[Item, ...] | None]


@dataclass(frozen=True)
class _SvgKey:
    """It compares by content, so that `diff` and `preview` read an SVG only once."""

    digest: str
    picture: Picture = field(compare=False)


class _Extent(NamedTuple):
    item: Shape | Image
    box: Box  # Clips leave this much of it, in the Frame's coordinates.


def with_bleed(frame: Frame, bleed: float, has_clear_corners: CornerTest) -> Frame:
    """Return *frame* with *bleed* all round; the very same object if it has that already."""
    if bleed <= 0:
        return frame
    extents = list(_extents(frame.items, IDENTITY, frame.box.grown(frame.bleed)))
    inner = frame.box.grown(-_NEAR)
    if all(inner.contains(extent.box) for extent in extents):  # Its edge is the bare paper.
        return frame if frame.bleed >= bleed - 0.01 else frame._replace(bleed=bleed)
    rounded = frame.shape == "rect" and _is_rounded(frame.box, extents, has_clear_corners)
    own = 0.0 if rounded else _own_bleed(frame, extents)
    if own >= bleed - 0.01:
        return frame
    source = frame.box.grown(own - _BLURRED_EDGE)
    art = _rim_of(frame, source.grown(-_NEAR), source.grown(-bleed - 2 * _CORNER))
    rim: list[Item] = [*_corner_fills(art, source, bleed)] if rounded else []
    if frame.shape == "rect":
        mirrors = _mirrors(source, source.grown(_CORNER), 2 * _OVERLAP)
        rim += (Inset(art, matrix, rectangle(source)) for matrix in mirrors)
    else:
        rim += _stretched_copies(art, source, bleed + source.x)
    # The paper shows through translucent art, and the copies must not.
    paper = Shape(outline(frame.shape, source.grown(-_OVERLAP), _CORNER), WHITE)
    original = Inset(frame, IDENTITY, outline(frame.shape, source))
    return frame._replace(items=(*rim, paper, original), bleed=bleed)


def picture_bleed(image: Image, area: Box, read_svg: SvgReader) -> tuple[Item, ...]:
    """Return what to draw under *image* so that it covers *area*."""
    picture, mirrors = image.picture, _mirrors(image.box, area, _PICTURE_OVERLAP)
    if mirrors and picture.format == "svg" and not image.tint:
        rims = _svg_rims(_SvgKey(picture.digest, picture), image.box, area, read_svg)
        if rims is not None:
            return rims
    return tuple(Group((image,), matrix) for matrix in mirrors)


def _mirrors(box: Box, area: Box, overlap: float) -> list[Matrix]:
    """Return the mirror images of *box* that are needed to cover *area*, corners first."""

    def flips(start: float, end: float, first: float, last: float) -> list[tuple[float, float]]:
        after = [(-1, 2 * end - overlap)] if end < last - overlap else []
        before = [(-1, 2 * start + overlap)] if start > first + overlap else []
        return [*after, *before, (1.0, 0.0)]

    across = flips(box.x, box.right, area.x, area.right)
    down = flips(box.y, box.bottom, area.y, area.bottom)
    return [(a, 0, 0, d, e, f) for a, e in across for d, f in down if (a, d) != (1, 1)]


@lru_cache(maxsize=1024)
def _svg_rims(svg: _SvgKey, box: Box, area: Box, read_svg: SvgReader) -> tuple[Item, ...] | None:
    """Eight more copies of a whole drawing would be slow to show, so keep only its rim."""
    items = read_svg(svg.picture)
    if items is None:
        return None
    shape_bounds = {
        id(leaf): bounds(leaf.path).grown(leaf.stroke.width if leaf.stroke else 0)
        for leaf, _ in leaves(items)
        if isinstance(leaf, Shape)
    }

    def shows(leaf: Item, matrix: Matrix) -> bool:
        return not isinstance(leaf, Shape) or area.overlaps(moved(shape_bounds[id(leaf)], matrix))

    width, height = svg.picture.width, svg.picture.height
    placing = (box.width / width, 0, 0, box.height / height, box.x, box.y)
    edge = rectangle(Box(0, 0, width, height))
    matrices = [then(placing, mirror) for mirror in _mirrors(box, area, _PICTURE_OVERLAP)]
    groups = [Group(_filtered(items, matrix, shows), matrix, edge) for matrix in matrices]
    return tuple(group for group in groups if group.items)


def _rim_of(frame: Frame, outer: Box, inner: Box) -> Frame:
    """Keep what shows between two boxes. Text is left out, so that a search finds it only once."""

    def shows(leaf: Item, matrix: Matrix) -> bool:
        if not isinstance(leaf, Shape | Image):
            return False
        box = _leaf_bounds(leaf, matrix)
        is_stroked = isinstance(leaf, Shape) and leaf.stroke is not None
        return (is_stroked or box.overlaps(outer)) and not inner.contains(box)

    return frame._replace(items=_filtered(frame.items, IDENTITY, shows), elements=())


def _filtered(
    items: tuple[Item, ...], matrix: Matrix, keep: Callable[[Item, Matrix], bool]
) -> tuple[Item, ...]:
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            inner = _filtered(item.items, then(item.transform, matrix), keep)
            kept += [item._replace(items=inner)] if inner else []
        elif isinstance(item, Inset):
            inner = _filtered(item.frame.items, then(item.transform, matrix), keep)
            kept += [item._replace(frame=item.frame._replace(items=inner))] if inner else []
        elif keep(item, matrix):
            kept.append(item)
    return tuple(kept)


def _leaf_bounds(leaf: Shape | Image, matrix: Matrix) -> Box:
    return moved(leaf.box if isinstance(leaf, Image) else bounds(leaf.path), matrix)


def _own_bleed(frame: Frame, extents: list[_Extent]) -> float:
    """Return how far past the trim the Frame is whole: as far as it says, or not at all."""
    if any(isinstance(item, Shape) and _stops_at_edge(box, frame.box) for item, box in extents):
        return 0.0
    filled = [box for item, box in extents if isinstance(item, Image) or item.fill is not None]
    x, y, width, height = frame.box.grown(frame.bleed - 0.05)
    edge = [(n / 4, side) for n in range(5) for side in (0, 1)]
    points = [Box(x + a * width, y + b * height, 0, 0) for p in edge for a, b in (p, p[::-1])]
    whole = all(any(box.contains(point) for box in filled) for point in points)
    return frame.bleed if whole else 0.0


def _stops_at_edge(box: Box, trim: Box) -> bool:
    """Tell a band that ends at the cut, which would leave the background as a rim."""
    if box.width > trim.width / 4 and min(abs(box.y), abs(box.bottom - trim.bottom)) < _NEAR:
        return True
    return box.height > trim.height / 4 and min(abs(box.x), abs(box.right - trim.right)) < _NEAR


def _extents(items: Iterable[Item], matrix: Matrix, clip: Box) -> Iterator[_Extent]:
    for item in items:
        if isinstance(item, Group | Inset):
            inner = then(item.transform, matrix)
            seen = _intersection(clip, moved(bounds(item.clip), inner)) if item.clip else clip
            if isinstance(item, Inset):
                edge = moved(item.frame.box.grown(item.frame.bleed), inner)
                yield from _extents(item.frame.items, inner, _intersection(seen, edge))
            else:
                yield from _extents(item.items, inner, seen)
        elif not isinstance(item, Run):
            box = _intersection(clip, _leaf_bounds(item, matrix))
            if box.width >= 0 and box.height >= 0:
                yield _Extent(item, box)


def _intersection(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)


def _stretched_copies(art: Frame, source: Box, width: float) -> Iterator[Inset]:
    """Stack ever smaller copies, so that only the outermost ring of each one shows."""
    steps = math.ceil(width / 0.4)
    clip = outline(art.shape, source)
    for step in range(steps, 0, -1):
        # A hexagon's slanting sides move out by less than its box does.
        reach = width * step / steps * (1.16 if art.shape == "hex" else 1) + 0.05
        yield Inset(art, _stretch(source, source.grown(reach)), clip)


def _corner_fills(art: Frame, source: Box, bleed: float) -> Iterator[Group]:
    """Slide the top and bottom edges sideways, under the corners."""
    side, axes = bleed + _CORNER, source.grown(-_OVERLAP)
    across = ((-bleed, -side), (art.width - _CORNER, side))
    down = ((-bleed, axes.y), (art.height - _CORNER, axes.bottom))
    for (x, shift), (y, axis) in product(across, down):
        matrices: list[Matrix] = [(1, 0, 0, -1, shift, 2 * axis), (1, 0, 0, 1, shift, 0)]
        copies = tuple(Inset(art, matrix, rectangle(source)) for matrix in matrices)
        yield Group(copies, clip=rectangle(Box(x, y, side, side)))


def _is_rounded(trim: Box, extents: list[_Extent], has_clear_corners: CornerTest) -> bool:
    """Tell a card whose art was drawn with round corners, and has nothing under them."""
    whole = [extent for extent in extents if extent.box.contains(trim.grown(-_NEAR))]
    backgrounds = [extent for extent in whole if isinstance(extent.item, Image) or extent.item.fill]
    return bool(backgrounds) and all(
        trim.grown(_NEAR).contains(box) and _has_bare_corners(item, has_clear_corners)
        for item, box in backgrounds
    )


def _has_bare_corners(item: Shape | Image, has_clear_corners: CornerTest) -> bool:
    if isinstance(item, Shape):
        return any(verb == "C" for verb, _ in item.path)
    return has_clear_corners(item.picture)


def _stretch(source: Box, target: Box) -> Matrix:
    a, d = target.width / source.width, target.height / source.height
    return (a, 0, 0, d, target.x - a * source.x, target.y - d * source.y)
