"""Write SVG in the subset that stays vector in cardgen's PDFs.

Files hold whole numbers only: one drawing unit is ten SVG units.
"""

import re
from collections.abc import Iterable

from tools.senruo_art.curves import Points, between, points, segments, unit

Shape = Points | str
_DEFINITION = re.compile("«([^«»]*)»")


def _outline(shape: Shape) -> Points:
    return points(shape) if isinstance(shape, str) else shape


def _grid(point: complex) -> complex:
    return complex(round(point.real * 10), round(point.imag * 10))


def _numbers(*steps: complex) -> str:
    return " ".join(f"{int(p.real)} {int(p.imag)}" for p in steps).replace(" -", "-")


def _data(shape: Shape, closed: bool = True) -> str:
    outline = _outline(shape)
    data = "M" + _numbers(_grid(outline[0]))
    for piece in segments(outline, closed):
        start, first, second, end = map(_grid, piece)
        if first == start and second == end:
            data += "l" + _numbers(end - start)
        else:
            data += "c" + _numbers(first - start, second - start, end - start)
    return data + "z" * closed


def _pen(colour: str, width: float) -> str:
    return f'stroke="{colour}" stroke-width="{round(width * 10, 1):g}"'


def cut(colour: str, *shapes: Shape) -> str:
    """Pieces of paper of one colour."""
    return f'<path fill="{colour}" d="{"".join(map(_data, shapes))}"/>' if shapes else ""


def pierced(colour: str, *shapes: Shape) -> str:
    """A piece with the later shapes cut out of it."""
    return cut(colour, *shapes).replace("<path", '<path fill-rule="evenodd"')


def edged(colour: str, edge: str, *shapes: Shape, width: float = 0.5) -> str:
    """Pieces joined into one, with a rim around the whole."""
    if len(shapes) == 1:
        return f'<path fill="{colour}" {_pen(edge, width)} d="{_data(shapes[0])}"/>'
    path = f'«<path d="{"".join(_data(_clockwise(_outline(s))) for s in shapes)}"/>»'
    rim = f'<use href="{path}" fill="none" {_pen(edge, width * 2)}/>'
    return f'{rim}<use href="{path}" fill="{colour}"/>'


def _clockwise(outline: Points) -> Points:
    """Overlapping outlines must wind alike, or their overlap would be a hole."""
    area = sum((outline[i - 1].conjugate() * p).imag for i, p in enumerate(outline))
    return outline if area > 0 else outline[::-1]


def line(colour: str, width: float, *shapes: Shape) -> str:
    data = "".join(_data(shape, closed=False) for shape in shapes)
    return f'<path fill="none" {_pen(colour, width)} d="{data}"/>' if data else ""


def slits(colour: str, width: float, ends: Iterable[Points], bow: float = 0.1) -> str:
    """Knife cuts, pointed at both ends: folds, leaves, grass, rain."""
    data = ""
    for start, end in ends:
        middle = between(start, end) + (end - start) * 1j * bow
        side = unit(end - start) * 1j * width
        a, b, out, back = map(_grid, (start, end, middle + side, middle - side))
        data += f"M{_numbers(a)}q{_numbers(out - a, b - a, back - b, a - b)}z"
    return f'<path fill="{colour}" d="{data}"/>' if data else ""


def disc(colour: str, centre: complex, radius: float) -> str:
    at = _grid(centre)
    size = round(radius * 10)
    return f'<circle fill="{colour}" cx="{int(at.real)}" cy="{int(at.imag)}" r="{size}"/>'


def discs(colour: str, centres: Iterable[complex], radius: float) -> str:
    return (
        f'<g fill="{colour}">'
        + "".join(disc("", centre, radius).replace(' fill=""', "") for centre in centres)
        + "</g>"
    )


def ring(colour: str, centre: complex, radius: float, width: float) -> str:
    return disc("none", centre, radius).replace("/>", f" {_pen(colour, width)}/>")


def box(colour: str, x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    sizes = {"x": x, "y": y, "width": width, "height": height, "rx": radius}
    given = " ".join(f'{name}="{round(value * 10)}"' for name, value in sizes.items() if value)
    return f'<rect fill="{colour}" {given}/>'


def place(body: str, at: complex, size: float = 1, angle: float = 0, *, flip: bool = False) -> str:
    steps = f"translate({_numbers(_grid(at))})".replace("-", " -").replace("( ", "(")
    if round(angle):
        steps += f" rotate({round(angle)})"
    if size != 1 or flip:
        steps += f" scale({-size:.3g} {size:.3g})" if flip else f" scale({size:.3g})"
    if body.startswith('<use href="«<g>') and body.endswith('»"/>') and _is_one_stamp(body):
        return f'{body[:-2]} transform="{steps}"/>'
    return f'<g transform="{steps}">{body}</g>'


def narrowed(body: str, share: float) -> str:
    """A flat thing, turned away from the viewer."""
    return f'<g transform="scale({share:g} 1)">{body}</g>'


def _is_one_stamp(body: str) -> bool:
    while _DEFINITION.search(body):
        body = _DEFINITION.sub("", body)
    return body.count("<") == 1


def stamp(body: str) -> str:
    """The same drawing, stored once however often it is placed."""
    return f'<use href="«<g>{body}</g>»"/>'


def faint(body: str, opacity: float) -> str:
    return f'<g fill-opacity="{opacity}" stroke-opacity="{opacity}">{body}</g>'


def clipped(body: str, window: str) -> str:
    return f'<g clip-path="url(«<clipPath>{window}</clipPath>»)">{body}</g>'


def fade(top: str, bottom: str, start: float, end: float) -> str:
    """A colour that changes between two heights."""
    return (
        '«<linearGradient gradientUnits="userSpaceOnUse" x1="0" x2="0" '
        f'y1="{round(start * 10)}" y2="{round(end * 10)}"><stop offset="0" stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient>»'
    ).join(("url(", ")"))


def document(width: float, height: float, *layers: str) -> str:
    """A whole file. Whatever stands between « and » moves into <defs>, once."""
    names: dict[str, str] = {}
    body = "\n".join(layer for layer in layers if layer)
    while _DEFINITION.search(body):
        body = _DEFINITION.sub(lambda m: "#" + names.setdefault(m[1], f"d{len(names)}"), body)
    defs = "".join(re.sub(r"^<\w+", rf'\g<0> id="{name}"', part) for part, name in names.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width * 10:g} {height * 10:g}" '
        'stroke-linecap="round" stroke-linejoin="round">\n'
        + (f"<defs>{defs}</defs>\n" if defs else "")
        + f"{body}\n</svg>\n"
    )
