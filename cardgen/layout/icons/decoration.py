"""Draws an icon with a gradient, an outline or a shadow. They stay vectors where the icon is."""

import base64
import math
from functools import lru_cache

from cardgen.frame import colors, geometry
from cardgen.frame.model import Box, Color, Gradient, Group, Image, Item, Picture, Shape, Stroke
from cardgen.layout.icons.icon import Icon, svg_picture
from cardgen.layout.icons.symbols import Symbol
from cardgen.layout.pictures import picture_bytes
from cardgen.layout.svg import read_svg

_RING = tuple((math.cos(i * math.tau / 24), math.sin(i * math.tau / 24)) for i in range(24))


def decorated(
    icon: Icon,
    box: Box,
    paint: Color | Gradient,
    outline: Stroke | None,
    shadow: tuple[Color, float, float] | None,
    scale: float,
) -> tuple[Item, ...]:
    """Return the shadow, the outline and the icon. *scale* is what its element has shrunk to."""
    items: list[Item] = []
    reach = outline.width * scale / 2 if outline else 0.0
    if shadow is not None:
        color, x, y = shadow
        figure = _silhouette(icon.picture, box, color._replace(alpha=1), reach)
        items.append(Group(figure, geometry.translate(x * scale, y * scale), opacity=color.alpha))
    if outline is not None:
        figure = _silhouette(icon.picture, box, outline.color._replace(alpha=1), reach)
        items.append(Group(figure, opacity=outline.color.alpha))
    if isinstance(paint, Color):
        return (*items, icon.drawn(box, paint))
    middle = colors.mix(paint.stops[0][1], paint.stops[-1][1], 0.5)
    if icon.color or not icon.is_one_color:  # It has colours that the gradient must not replace.
        return (*items, icon.drawn(box, middle))
    items.append(Group(_shaded(icon.picture, box, paint), keep_color=isinstance(icon, Symbol)))
    return (*items, icon.label_in(box, middle)) if isinstance(icon, Symbol) else tuple(items)


@lru_cache(maxsize=256)
def _shapes(picture: Picture) -> tuple[Shape, ...]:
    """Return a drawing's shapes in its own units, or none if it has clips or is no drawing."""
    items = read_svg(picture) if picture.format == "svg" else None
    if not items or b"clip-path" in picture_bytes(picture):
        return ()
    shapes = []
    for leaf, matrix in geometry.leaves(items):
        if not isinstance(leaf, Shape):
            return ()
        zoom = math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))
        stroke = leaf.stroke and leaf.stroke._replace(width=leaf.stroke.width * zoom)
        shapes.append(leaf._replace(path=geometry.transformed(leaf.path, matrix), stroke=stroke))
    return tuple(shapes)


def _placed(picture: Picture, box: Box) -> list[Shape]:
    zoom = box.width / picture.width
    return [
        shape._replace(
            path=geometry.transformed(shape.path, (zoom, 0, 0, zoom, box.x, box.y)),
            stroke=shape.stroke and shape.stroke._replace(width=shape.stroke.width * zoom),
        )
        for shape in _shapes(picture)
    ]


def _silhouette(picture: Picture, box: Box, color: Color, reach: float) -> tuple[Item, ...]:
    """Return the picture in one colour, grown by *reach* on every side."""
    if reach and (shapes := _placed(picture, box)):
        return tuple(
            shape._replace(
                fill=color if shape.fill else None,
                stroke=Stroke(
                    color,
                    2 * reach + (shape.stroke.width if shape.stroke else 0),
                    (),
                    "round",
                    "round",
                ),
            )
            for shape in shapes
        )
    # A bitmap has no path to stroke, so tinted copies are placed in a ring around it.
    places = (box._replace(x=box.x + x * reach, y=box.y + y * reach) for x, y in _RING if reach)
    return tuple(Image(picture, place, color) for place in (*places, box))


def _shaded(picture: Picture, box: Box, gradient: Gradient) -> tuple[Item, ...]:
    shapes = _placed(picture, box)
    if shapes and not any(shape.stroke for shape in shapes):
        return tuple(shape._replace(fill=gradient) for shape in shapes if shape.fill)
    # A Stroke takes no gradient, so the icon becomes the mask of a picture.
    kind = "svg+xml" if picture.format == "svg" else picture.format
    source = f"data:image/{kind};base64,{base64.b64encode(picture_bytes(picture)).decode()}"
    place = f'x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}"'
    names = "x1 y1 x2 y2" if gradient.kind == "linear" else "fx fy fr cx cy r"
    points = " ".join(f'{n}="{at}"' for n, at in zip(names.split(), gradient.points, strict=True))
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colors.hex_code(color)}"/>'
        for at, color in gradient.stops
    )
    matrix = " ".join(map(str, gradient.transform))
    body = (
        f'<{gradient.kind}Gradient id="g" gradientUnits="userSpaceOnUse" {points} '
        f'gradientTransform="matrix({matrix})">{stops}</{gradient.kind}Gradient>'
        f'<mask id="m" mask-type="alpha"><image {place} href="{source}"/></mask>'
        f'<rect {place} fill="url(#g)" mask="url(#m)"/>'
    )
    return (Image(svg_picture(picture.file, box, body), box),)
