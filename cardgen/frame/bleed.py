"""Gives a Frame the bleed that its art lacks, made from its own edges and still as vectors."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from cardgen.frame.geometry import bounds, outline, rectangle, then, transformed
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
    Path,
    Picture,
    Run,
    Shape,
)

_NEAR = 0.3  # art that ends this close to an edge was meant to reach it
_FRAYED = 0.12  # the last pixel of art is half background, so it is not copied
_OVERLAP = 0.15  # copies reach this far under each other, or a pale seam would show
_CORNER = 4.0  # as much of a corner as rounded art leaves bare

# Tells whether a picture has round corners. That takes its pixels, which a Frame does not hold.
CornerTest = Callable[[Picture], bool]


class _Extent(NamedTuple):
    item: Shape | Image
    box: Box  # what clips leave of it, in the Frame's coordinates


def with_bleed(frame: Frame, bleed: float, has_clear_corners: CornerTest) -> Frame:
    """Return *frame* with *bleed* all round; the very same object if it has that already."""
    if bleed <= 0:
        return frame
    extents = list(_extents(frame.items, IDENTITY, frame.box.grown(frame.bleed)))
    inner = frame.box.grown(-_NEAR)
    if all(_within(extent.box, inner) for extent in extents):  # its edge is the bare paper
        return frame if frame.bleed >= bleed - 0.01 else frame._replace(bleed=bleed)
    rounded = frame.shape == "rect" and _is_rounded(frame.box, extents, has_clear_corners)
    own = 0.0 if rounded else _own_bleed(frame, extents)
    if own >= bleed - 0.01:
        return frame
    source = frame.box.grown(own - _FRAYED)
    band = (source.grown(-_NEAR), source.grown(-bleed - 2 * _CORNER))
    art = frame._replace(items=_rim_of(frame.items, IDENTITY, *band), elements=())
    rim: list[Item] = [*_corner_fills(art, source, bleed)] if rounded else []
    rim += _mirrors(art, source) if frame.shape == "rect" else _smear(art, source, bleed + source.x)
    # The paper shows through translucent art, and the copies must not.
    paper = Shape(outline(frame.shape, source.grown(-_OVERLAP), _CORNER), WHITE)
    original = Inset(frame, IDENTITY, outline(frame.shape, source))
    return frame._replace(items=(*rim, paper, original), bleed=bleed)


def _own_bleed(frame: Frame, extents: list[_Extent]) -> float:
    """Return how far past the trim the Frame is whole: as far as it says, or not at all."""
    if any(isinstance(item, Shape) and _stops_at_edge(box, frame.box) for item, box in extents):
        return 0.0
    filled = [box for item, box in extents if isinstance(item, Image) or item.fill is not None]
    x, y, width, height = frame.box.grown(frame.bleed - 0.05)
    edge = [(n / 4, side) for n in range(5) for side in (0, 1)]
    points = [Box(x + a * width, y + b * height, 0, 0) for p in edge for a, b in (p, p[::-1])]
    whole = all(any(_within(point, box) for box in filled) for point in points)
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
            seen = _overlap(clip, _placed(item.clip, inner)) if item.clip else clip
            if isinstance(item, Inset):
                edge = rectangle(item.frame.box.grown(item.frame.bleed))
                yield from _extents(item.frame.items, inner, _overlap(seen, _placed(edge, inner)))
            else:
                yield from _extents(item.items, inner, seen)
        elif not isinstance(item, Run):
            path = rectangle(item.box) if isinstance(item, Image) else item.path
            box = _overlap(clip, _placed(path, matrix))
            if box.width >= 0 and box.height >= 0:
                yield _Extent(item, box)


def _placed(path: Path, matrix: Matrix) -> Box:
    box = bounds(path)
    return box if matrix == IDENTITY else bounds(transformed(rectangle(box), matrix))


def _overlap(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)


def _within(box: Box, outer: Box) -> bool:
    return (
        box.x >= outer.x
        and box.y >= outer.y
        and box.right <= outer.right
        and box.bottom <= outer.bottom
    )


def _rim_of(items: tuple[Item, ...], matrix: Matrix, outer: Box, inner: Box) -> tuple[Item, ...]:
    """Keep what shows between two boxes, so that copies are cheap. A search finds words once."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            parts = _rim_of(item.items, then(item.transform, matrix), outer, inner)
            kept += [item._replace(items=parts)] if parts else []
        elif isinstance(item, Inset):
            parts = _rim_of(item.frame.items, then(item.transform, matrix), outer, inner)
            kept += [item._replace(frame=item.frame._replace(items=parts))] if parts else []
        elif not isinstance(item, Run):
            box = _placed(rectangle(item.box) if isinstance(item, Image) else item.path, matrix)
            stroked = isinstance(item, Shape) and item.stroke
            if (stroked or min(_overlap(box, outer)[2:]) >= 0) and not _within(box, inner):
                kept.append(item)
    return tuple(kept)


def _mirrors(art: Frame, source: Box) -> Iterator[Inset]:
    axes = source.grown(-_OVERLAP)
    across = ((-1, 2 * axes.x), (-1, 2 * axes.right), (1, 0.0))
    down = ((-1, 2 * axes.y), (-1, 2 * axes.bottom), (1, 0.0))
    clip = rectangle(source)
    for (a, e), (d, f) in product(across, down):
        if (a, d) != (1, 1):
            yield Inset(art, (a, 0, 0, d, e, f), clip)


def _smear(art: Frame, source: Box, width: float) -> Iterator[Inset]:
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
        turns: list[Matrix] = [(1, 0, 0, -1, shift, 2 * axis), (1, 0, 0, 1, shift, 0)]
        copies = tuple(Inset(art, turn, rectangle(source)) for turn in turns)
        yield Group(copies, clip=rectangle(Box(x, y, side, side)))


def _is_rounded(trim: Box, extents: list[_Extent], has_clear_corners: CornerTest) -> bool:
    """Tell a card whose art was drawn with round corners, and has nothing under them."""
    whole = [extent for extent in extents if _within(trim.grown(-_NEAR), extent.box)]
    grounds = [extent for extent in whole if isinstance(extent.item, Image) or extent.item.fill]
    return bool(grounds) and all(
        _within(box, trim.grown(_NEAR)) and _has_bare_corners(item, has_clear_corners)
        for item, box in grounds
    )


def _has_bare_corners(item: Shape | Image, has_clear_corners: CornerTest) -> bool:
    if isinstance(item, Shape):
        return any(verb == "C" for verb, _ in item.path)
    return has_clear_corners(item.picture)


def _stretch(source: Box, target: Box) -> Matrix:
    a, d = target.width / source.width, target.height / source.height
    return (a, 0, 0, d, target.x - a * source.x, target.y - d * source.y)
