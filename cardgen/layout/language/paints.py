"""Reads colours, gradients, outlines, shadows and dashes."""

from typing import Any, NamedTuple

from cardgen.diagnostics import did_you_mean
from cardgen.expressions import as_text
from cardgen.frame.colors import parse_color
from cardgen.frame.model import BLACK, Color, Stroke
from cardgen.layout.language.lengths import distance, focus, offset
from cardgen.layout.language.values import keyed, number, one_of, several, share, wrong
from cardgen.layout.text.model import Shadow


class GradientSpec(NamedTuple):
    """A gradient that is not yet fitted to a box."""

    radial: bool
    angle: float
    center: tuple[float, float]
    stops: tuple[tuple[float, Color], ...]


def color(value: Any) -> Color:
    result = parse_color(value[:100]) if isinstance(value, str) else None
    if result is None:
        from PIL.ImageColor import colormap

        hint = did_you_mean(as_text(value), colormap) or 'Write "#a33", "#aa3333" or a CSS name.'
        wrong("a colour", value, hint)
    return result


def optional_color(value: Any) -> Color | None:
    return None if value == "none" else color(value)


def paint(value: Any) -> Color | GradientSpec | None:
    if not isinstance(value, dict):
        return optional_color(value)
    keys = keyed(value, ("gradient", "angle", "center", "stops"), "a gradient")
    typed = several(keys.get("stops"), range(2, 101), "stops: [colour, colour, …]")
    stops: list[tuple[float, Color]] = []
    for index, stop in enumerate(typed):
        at, shade = index / (len(typed) - 1), stop
        if isinstance(stop, list):
            place, shade = several(stop, (2,), "[30%, colour]")
            at = share(place)
        stops.append((max(at, stops[-1][0]) if stops else at, color(shade)))
    return GradientSpec(
        one_of(keys.get("gradient", "linear"), ("linear", "radial")) == "radial",
        number(keys.get("angle", 90)),
        focus(keys.get("center", [0.5, 0.5])),
        _padded(stops),
    )


def _padded(stops: list[tuple[float, Color]]) -> tuple[tuple[float, Color], ...]:
    """Run the stops from 0 to 1, and let "transparent" fade its neighbour without greying."""
    for index, (at, shade) in enumerate(stops):
        if shade.alpha == 0:
            stops[index] = (at, stops[index - 1 if index else 1][1]._replace(alpha=0))
    first = [(0.0, stops[0][1])] if stops[0][0] > 0 else []
    last = [(1.0, stops[-1][1])] if stops[-1][0] < 1 else []
    return (*first, *stops, *last)


def outline(value: Any) -> Stroke:
    keys = keyed(value, ("color", "width"), "{color: black, width: 0.3}")
    shade = color(keys["color"]) if "color" in keys else BLACK
    # The letters cover the inner half of a stroke.
    return Stroke(shade, 2 * distance(keys.get("width", 0.25)), cap="round", join="round")


def shadow(value: Any) -> Shadow:
    keys = keyed(value, ("color", "x", "y"), "{color: black, x: 0.2, y: 0.2}")
    shade = color(keys.get("color", "#0008"))
    return Shadow(shade, offset(keys.get("x", 0.2)), offset(keys.get("y", 0.2)))


def dash(value: Any) -> tuple[float, ...]:
    lengths = tuple(map(distance, several(value, range(13), "[dash, gap]")))
    if lengths and sum(lengths) < 0.05:
        wrong("dashes and gaps of 0.05 mm or more", value, "Write [1, 0.5], say.")
    return lengths
