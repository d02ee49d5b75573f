"""PDF operators for paths, colours and gradients."""

from functools import lru_cache
from itertools import chain, pairwise

from cardgen.draw.forms import Inline, Mask, Uses, concat, make_form, numbers, resource_name
from cardgen.frame.geometry import bounds
from cardgen.frame.model import Color, Gradient, Path, Shape, Stroke

_SEGMENTS = {
    "M": "%.3f %.3f m ",
    "L": "%.3f %.3f l ",
    "C": "%.3f %.3f %.3f %.3f %.3f %.3f c ",
    "Z": "h ",
}
_LONGEST_KEPT = 100  # segments
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


def path_operators(path: Path) -> str:
    return _recent_operators(path) if len(path) <= _LONGEST_KEPT else _operators(path)


def _operators(path: Path) -> str:
    if not path:
        return ""
    verbs, points = zip(*path, strict=True)
    text = "".join(map(_SEGMENTS.__getitem__, verbs)) % tuple(chain.from_iterable(points))
    return text.replace("-0.000 ", "0.000 ")  # To the cache, -0.0 equals 0.0.


# Pictures share their shapes, and several files show the same cards.
_recent_operators = lru_cache(maxsize=4096)(_operators)


def clip_to(path: Path, even_odd: bool = False) -> str:
    return f"{path_operators(path) or '0 0 0 0 re '}W{'*' * even_odd} n "


def opacity(alpha: float, uses: Uses, key: str = "ca") -> str:
    """*key* is "ca" for fills and "CA" for strokes."""
    if alpha >= 1:
        return ""
    name = f"{key}{round(alpha * 1000)}"
    uses[name] = Inline("ExtGState", f"<</{key} {round(alpha * 1000) / 1000}>>")
    return f"/{name} gs "


def fill_with(color: Color, uses: Uses) -> str:
    return "%.4f %.4f %.4f rg " % color[:3] + opacity(color.alpha, uses)  # noqa: UP031


def stroke_with(stroke: Stroke, uses: Uses) -> str:
    dashed = any(stroke.dash) and min(stroke.dash) >= 0
    return (
        f"{numbers(stroke.color[:3], 4)} RG {opacity(stroke.color.alpha, uses, 'CA')}"
        f"{stroke.width:.4f} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j 4 M "
        + (f"[{numbers(stroke.dash)}] 0 d " if dashed else "")
    )


def paint_shape(shape: Shape, uses: Uses) -> str:
    path, fill, stroke, even_odd = shape
    operators = ""
    if isinstance(fill, Gradient):
        operators = f"q {clip_to(path, even_odd)}{_gradient(fill, path, uses)}Q\n"
    elif fill is not None and fill.alpha > 0 and path:
        operators = f"q {fill_with(fill, uses)}{path_operators(path)}f{'*' * even_odd} Q\n"
    if stroke is not None and stroke.width > 0 and path:
        operators += f"q {stroke_with(stroke, uses)}{path_operators(path)}S Q\n"
    return operators


def _gradient(gradient: Gradient, path: Path, uses: Uses) -> str:
    (_, first), (_, last) = gradient.stops[0], gradient.stops[-1]
    stops = [(0.0, first), *gradient.stops, (1.0, last)]
    colors = _shading(gradient, "DeviceRGB", [(at, color[:3]) for at, color in stops], uses)
    alphas = {color.alpha for _, color in stops}
    if len(alphas) == 1:
        return opacity(alphas.pop(), uses) + colors
    # A PDF shading has no alpha, so a second shading in greys masks it.
    inner: Uses = {}
    greys = _shading(gradient, "DeviceGray", [(at, (color.alpha,)) for at, color in stops], inner)
    name, form = make_form(greys, bounds(path), inner, is_group=True)
    uses[f"M{name}"] = Mask(name, form)
    return f"/M{name} gs {colors}"


def _shading(
    gradient: Gradient, space: str, stops: list[tuple[float, tuple[float, ...]]], uses: Uses
) -> str:
    spans = [(at, start, end) for (at, start), (to, end) in pairwise(stops) if to - at > 1e-4]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{numbers(start, 4)}]/C1[{numbers(end, 4)}]>>"
        for _, start, end in spans
    )
    borders = numbers(tuple(at for at, _, _ in spans[1:]), 5)
    body = (
        f"<</ShadingType {2 if gradient.kind == 'linear' else 3}/ColorSpace/{space}"
        f"/Coords[{numbers(gradient.points, 4)}]/Extend[true true]"
        f"/Function<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{borders}]"
        f"/Encode[{'0 1 ' * len(spans)}]>>>>"
    )
    name = resource_name("S", body)
    uses[name] = Inline("Shading", body)
    return f"{concat(gradient.transform)}/{name} sh "
