"""SVG's numbers, lengths and transforms. What cannot be read raises ValueError."""

import math
import re

from cardgen.frame.geometry import rotate, scale, then, translate
from cardgen.frame.model import IDENTITY, Matrix

_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
_STEP = re.compile(r"([a-zA-Z]{1,12})\s*\(([^()]*)\)")
_PIXELS = {"px": 1.0, "pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0}
_LARGEST = 1e9


def number(text: str) -> float:
    value = float(text)
    if not abs(value) < _LARGEST:
        raise ValueError(f"{text} is too large")
    return value


def numbers(text: str) -> list[float]:
    return [number(match) for match in _NUMBER.findall(text)]


def length(text: str, whole: float | None = None) -> float:
    """Return user units. A percentage is a share of *whole*."""
    text = text.strip()
    if text.endswith("%") and whole is not None:
        return number(text[:-1]) * whole / 100
    if text[-2:] in _PIXELS:
        return number(text[:-2]) * _PIXELS[text[-2:]]
    return number(text)


def share(text: str) -> float:
    return min(max(length(text, 1), 0.0), 1.0)


def transform(text: str) -> Matrix:
    steps = [_step(name, numbers(values)) for name, values in _STEP.findall(text)]
    return then(*reversed(steps)) if steps else IDENTITY


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate", [x]:
            return translate(x, 0)
        case "translate", [x, y]:
            return translate(x, y)
        case "scale", [_] | [_, _]:
            return scale(*values)
        case "rotate", [_] | [_, _, _]:
            return rotate(*values)
        case "skewX", [angle]:
            return (1, 0, math.tan(math.radians(angle)), 1, 0, 0)
        case "skewY", [angle]:
            return (1, math.tan(math.radians(angle)), 0, 1, 0, 0)
    raise ValueError(f"unknown transform {name}")


def viewport(view_box: str | None, aspect: str, width: float, height: float) -> Matrix:
    """Return the matrix that puts a viewBox into a picture of this size."""
    if view_box is None:
        return IDENTITY
    x, y, view_width, view_height = numbers(view_box)
    across, down = width / view_width, height / view_height
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
    left = 0 if "xMin" in aspect else 1 if "xMax" in aspect else 0.5
    top = 0 if "YMin" in aspect else 1 if "YMax" in aspect else 0.5
    x = (width - view_width * across) * left - x * across
    y = (height - view_height * down) * top - y * down
    return (across, 0, 0, down, x, y)
