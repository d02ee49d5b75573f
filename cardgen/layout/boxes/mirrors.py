"""Bleed for a picture that ends at the trim: its own edge, mirrored outwards."""

from dataclasses import dataclass, field
from functools import lru_cache

from cardgen.frame import geometry
from cardgen.frame.model import Box, Group, Image, Item, Matrix, Picture, Shape

_SEAM = 0.05  # mm by which a mirror image lies under its original, against a hairline


@dataclass(frozen=True)
class _Drawing:
    """An SVG that is known by its content, so that `diff` and `preview` read it only once."""

    digest: str
    picture: Picture = field(compare=False)


def mirrors(image: Image, wanted: Box) -> tuple[Item, ...]:
    """Return what to draw under *image* so that it covers *wanted*."""
    picture, turns = image.picture, _turns(image.box, wanted)
    if turns and picture.format == "svg" and not image.tint:
        rims = _rims(_Drawing(picture.digest, picture), image.box, wanted)
        if rims is not None:
            return rims
    return tuple(Group((image,), turn) for turn in turns)


def _turns(box: Box, wanted: Box) -> list[Matrix]:
    across = _flips(box.x, box.right, wanted.x, wanted.right)
    down = _flips(box.y, box.bottom, wanted.y, wanted.bottom)
    turns: list[Matrix] = [(a, 0, 0, d, e, f) for a, e in across for d, f in down]
    return turns[:0:-1]  # all but the picture itself


def _flips(start: float, end: float, first: float, last: float) -> list[tuple[float, float]]:
    """Return the scale and shift, along one axis, of a picture and of its mirror images."""
    flips = [(1.0, 0.0)]
    if start > first + _SEAM:
        flips.append((-1, 2 * start + _SEAM))
    if end < last - _SEAM:
        flips.append((-1, 2 * end - _SEAM))
    return flips


@lru_cache(maxsize=1024)
def _rims(drawing: _Drawing, box: Box, wanted: Box) -> tuple[Item, ...] | None:
    """Eight more copies of a whole drawing would be slow to show, so keep only its rim."""
    from cardgen.layout.svg import read_svg

    vectors = read_svg(drawing.picture)
    if vectors is None:
        return None
    width, height = drawing.picture.width, drawing.picture.height
    placing = (box.width / width, 0, 0, box.height / height, box.x, box.y)
    edge = geometry.rectangle(Box(0, 0, width, height))
    reaches: dict[int, Box] = {}
    matrices = [geometry.then(placing, turn) for turn in _turns(box, wanted)]
    groups = [Group(_touching(vectors, at, wanted, reaches), at, edge) for at in matrices]
    return tuple(group for group in groups if group.items)


def _touching(
    items: tuple[Item, ...], matrix: Matrix, area: Box, reaches: dict[int, Box]
) -> tuple[Item, ...]:
    """*reaches* keeps each shape's bounds, by its id, for the next mirror image."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            inner = _touching(item.items, geometry.then(item.transform, matrix), area, reaches)
            kept += [item._replace(items=inner)] if inner else []
        elif isinstance(item, Shape):
            if id(item) not in reaches:
                stroke = item.stroke.width if item.stroke else 0
                reaches[id(item)] = geometry.bounds(item.path).grown(stroke)
            x, y, width, height = geometry.moved(reaches[id(item)], matrix)
            if area.x - width < x < area.right and area.y - height < y < area.bottom:
                kept.append(item)
        else:
            kept.append(item)
    return tuple(kept)
