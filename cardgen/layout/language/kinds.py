"""The kinds of value that options take: each has a reader, and a schema for editors."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardgen.diagnostics.codes import WARNINGS
from cardgen.expressions import as_text
from cardgen.expressions.scalars import TRUTH, is_true
from cardgen.layout.language import lengths, paints
from cardgen.layout.language.values import BadValueError, flag, names, number, one_of, share, wrong
from cardgen.layout.text.model import WEIGHTS

MAX_REPEAT = 1000


class Kind(NamedTuple):
    read: Callable[[Any], Any]
    schema: Mapping[str, Any]  # of a value as typed; any of them may be a template as well


def whole(low: int, high: int) -> Kind:
    def read(value: Any) -> int:
        result = number(value, low, high)
        if not result.is_integer():
            wrong("a whole number", value, "Leave out the fraction, or add '| round'.")
        return int(result)

    return Kind(read, {"type": "integer", "minimum": low, "maximum": high})


def _floor(value: Any) -> float:
    least = share(value)
    if least < 0.1:
        wrong("a share from 10% to 100%", value, "Give the smallest size allowed, such as 70%.")
    return least


def choice(*choices: str) -> Kind:
    return Kind(lambda value: one_of(value, choices), {"enum": list(choices)})


def _weight(value: Any) -> int:
    if as_text(value).isdecimal():
        return int(number(value, 100, 900))
    return WEIGHTS[one_of(value, WEIGHTS)]


def _clip(value: Any) -> Any:
    if isinstance(value, list):
        return lengths.points(value)
    if isinstance(value, bool) or as_text(value) in TRUTH:
        return flag(value)
    return one_of(value, ("true", "false", "ellipse", "round", "hex", "rect"))


def _warnings(value: Any) -> frozenset[str]:
    return frozenset(one_of(name, WARNINGS) for name in names(value))


def _entries(value: Any) -> list[Any]:
    if isinstance(value, dict):
        value = [{"key": key, "value": part} for key, part in value.items()]
    elif isinstance(value, str):  # a list in a spreadsheet's cell
        value = [part.strip() for part in re.split("[,;]", value) if part.strip()]
    entries = list(value) if isinstance(value, list | tuple) else [value]
    if len(entries) > MAX_REPEAT:
        raise BadValueError(f"the list has more than {MAX_REPEAT:,} items", "Shorten it.")
    return entries


def _array(items: Mapping[str, Any], least: int, most: int) -> dict[str, Any]:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def _object(**properties: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _any_of(*schemas: Mapping[str, Any]) -> dict[str, Any]:
    return {"anyOf": list(schemas)}


_LENGTH = {"type": ["number", "string"]}
_STRING = {"type": "string"}
_NAMES = _any_of(_STRING, {"type": "array", "items": _STRING})
_POINTS = _array(_array(_LENGTH, 2, 2), 2, lengths.MAX_POINTS)
_SIDES = _any_of(_LENGTH, _array(_LENGTH, 1, 4))
_GRADIENT = _object(
    gradient={"enum": ["linear", "radial"]},
    angle=_LENGTH,
    center=_array(_LENGTH, 2, 2),
    stops={"type": ["array", "string"]},
)

BOX = Kind(lengths.box, _any_of({"enum": list(lengths.AREAS)}, _array(_LENGTH, 4, 4)))
CLIP = Kind(_clip, _any_of({"enum": [True, False, "rect", "ellipse", "round", "hex"]}, _POINTS))
COLOR = Kind(paints.color, _STRING)
CONDITION = Kind(is_true, {"type": ["boolean", "string"]})
CORNERS = Kind(lengths.corners, _SIDES)
DASH = Kind(paints.dash, _any_of(_LENGTH, _array(_LENGTH, 0, 12)))
DISTANCE = Kind(lengths.distance, _LENGTH)
ENTRIES = Kind(_entries, {"type": ["array", "object", "string"]})
EXTENT = Kind(lengths.extent, _LENGTH)
FLAG = Kind(flag, {"type": "boolean"})
FLOOR = Kind(_floor, _LENGTH)
FOCUS = Kind(lengths.focus, _array(_LENGTH, 2, 2))
GAP = Kind(lengths.gap, _any_of(_LENGTH, _array(_LENGTH, 1, 2)))
GROWTH = Kind(
    lambda value: float(flag(value)) if as_text(value) in TRUTH else number(value, 0, 1000),
    {"type": ["number", "boolean"]},
)
INSET = Kind(lengths.sides(lengths.offset), _SIDES)
LEADING = Kind(lambda value: number(value, 0.5, 5), {"type": "number"})
NAMES = Kind(names, _NAMES)
NUMBER = Kind(number, {"type": "number"})
OFFSET = Kind(lengths.offset, _LENGTH)
OPTIONAL_COLOR = Kind(paints.optional_color, _STRING)
OUTLINE = Kind(paints.outline, _object(color=_STRING, width=_LENGTH))
PADDING = Kind(lengths.sides(lengths.distance), _SIDES)
PAINT = Kind(paints.paint, _any_of(_STRING, _GRADIENT))
PATH = Kind(lengths.path, _STRING)
POINT = Kind(lengths.point, _array(_LENGTH, 2, 2))
POINTS = Kind(lengths.points, _POINTS)
SHADOW = Kind(paints.shadow, _object(color=_STRING, x=_LENGTH, y=_LENGTH))
SHARE = Kind(share, _LENGTH)
TEXT = Kind(as_text, {"type": ["string", "number", "boolean"]})
TYPE_SIZE = Kind(lengths.type_size, _LENGTH)
WARNING_CODES = Kind(_warnings, _NAMES)
WEIGHT = Kind(_weight, _any_of({"enum": list(WEIGHTS)}, {"type": "integer"}))
