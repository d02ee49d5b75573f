"""SVG's numbers, lengths and transforms. What cannot be read raises ValueError."""

import math
import re
from functools import lru_cache

from cardgen.frame.geometry import rotate, scale, then, translate
from cardgen.frame.model import IDENTITY, Matrix

NUMBER = r"[+-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"

_NUMBER = re.compile(NUMBER)
_TRANSFORM = re.compile(r"([a-zA-Z]{1,12})\s*\(([^()]*)\)")
_PIXELS_PER_UNIT = {
    "px": 1.0,
    "pt": 96 / 72,
    "pc": 16.0,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96.0,
}
_LARGEST = 1e9


class UnsupportedValue(Exception):
    """A browser may read this value, but cardgen cannot. One that it ignores is a ValueError."""


def number(text: str) -> float:
    value = float(text)
    if not abs(value) < _LARGEST:
        raise ValueError(f"{text} is too large")
    return value


def numbers(text: str) -> list[float]:
    if _NUMBER.sub("", text).strip(", \t\r\n"):
        raise ValueError(f"{text[:20]} is not a list of numbers")
    return [number(match) for match in _NUMBER.findall(text)]


def length(text: str, whole: float | None = None) -> float:
    """Return user units. A percentage is a share of *whole*."""
    text = text.strip()
    if text.endswith("%") and whole is not None:
        return number(text[:-1]) * whole / 100
    if text[-2:] in _PIXELS_PER_UNIT:
        return number(text[:-2]) * _PIXELS_PER_UNIT[text[-2:]]
    return number(text)


@lru_cache(maxsize=256)
def fraction(text: str) -> float:
    return min(max(length(text, 1), 0.0), 1.0)


@lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    if _TRANSFORM.sub("", text).strip(", \t\r\n"):
        raise ValueError(f"{text[:20]} is not a list of transforms")
    steps = [_matrix(name, numbers(values)) for name, values in _TRANSFORM.findall(text)]
    return then(*reversed(steps)) if steps else IDENTITY


def _matrix(name: str, values: list[float]) -> Matrix:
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
    x_scale, y_scale = width / view_width, height / view_height
    if "none" not in aspect:
        x_scale = y_scale = (max if "slice" in aspect else min)(x_scale, y_scale)
    left = 0 if "xMin" in aspect else 1 if "xMax" in aspect else 0.5
    top = 0 if "YMin" in aspect else 1 if "YMax" in aspect else 0.5
    x = (width - view_width * x_scale) * left - x * x_scale
    y = (height - view_height * y_scale) * top - y * y_scale
    return (x_scale, 0, 0, y_scale, x, y)
