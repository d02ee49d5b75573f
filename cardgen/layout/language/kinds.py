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


class ValueKind(NamedTuple):
    read: Callable[[Any], Any]
    schema: Mapping[str, Any]  # It describes a typed value; a template is allowed as well.


def whole(low: int, high: int) -> ValueKind:
    def read(value: Any) -> int:
        result = number(value, low, high)
        if not result.is_integer():
            wrong("a whole number", value, "Leave out the fraction, or add '| round'.")
        return int(result)

    return ValueKind(read, {"type": "integer", "minimum": low, "maximum": high})


def _min_share(value: Any) -> float:
    least = share(value)
    if least < 0.1:
        wrong("a share from 10% to 100%", value, "Give the smallest size allowed, such as 70%.")
    return least


def choice(*choices: str) -> ValueKind:
    return ValueKind(lambda value: one_of(value, choices), {"enum": list(choices)})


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
        value = [{"key": key, "value": entry} for key, entry in value.items()]
    elif isinstance(value, str):  # A spreadsheet's cell holds a list as text.
        value = [entry.strip() for entry in re.split("[,;]", value) if entry.strip()]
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
_SVG_PART = {"type": "string", "pattern": r"\.[sS][vV][gG]#."}
_NAMES = _any_of(_STRING, {"type": "array", "items": _STRING})
_POINTS = _array(_array(_LENGTH, 2, 2), 2, lengths.MAX_POINTS)
_SIDES = _any_of(_LENGTH, _array(_LENGTH, 1, 4))
_GRADIENT = _object(
    gradient={"enum": ["linear", "radial"]},
    angle=_LENGTH,
    center=_array(_LENGTH, 2, 2),
    stops={"type": ["array", "string"]},
)

BOX = ValueKind(
    lengths.box, _any_of({"enum": list(lengths.AREAS)}, _SVG_PART, _array(_LENGTH, 4, 4))
)
CLIP = ValueKind(
    _clip, _any_of({"enum": [True, False, "rect", "ellipse", "round", "hex"]}, _POINTS)
)
COLOR = ValueKind(paints.color, _STRING)
CONDITION = ValueKind(is_true, {"type": ["boolean", "string"]})
CORNERS = ValueKind(lengths.corners, _SIDES)
DASH = ValueKind(paints.dash, _any_of(_LENGTH, _array(_LENGTH, 0, 12)))
DISTANCE = ValueKind(lengths.distance, _LENGTH)
ENTRIES = ValueKind(_entries, {"type": ["array", "object", "string"]})
EXTENT = ValueKind(lengths.extent, _LENGTH)
FLAG = ValueKind(flag, {"type": "boolean"})
MIN_SHARE = ValueKind(_min_share, _LENGTH)
FOCUS = ValueKind(lengths.focus, _array(_LENGTH, 2, 2))
GAP = ValueKind(lengths.gap, _any_of(_LENGTH, _array(_LENGTH, 1, 2)))
GROWTH = ValueKind(
    lambda value: float(flag(value)) if as_text(value) in TRUTH else number(value, 0, 1000),
    {"type": ["number", "boolean"]},
)
INSET = ValueKind(lengths.sides(lengths.offset), _SIDES)
LEADING = ValueKind(lambda value: number(value, 0.5, 5), {"type": "number"})
NAMES = ValueKind(names, _NAMES)
NUMBER = ValueKind(number, {"type": "number"})
OFFSET = ValueKind(lengths.offset, _LENGTH)
OPTIONAL_COLOR = ValueKind(paints.optional_color, _STRING)
OUTLINE = ValueKind(paints.outline, _object(color=_STRING, width=_LENGTH))
PADDING = ValueKind(lengths.sides(lengths.distance), _SIDES)
PAINT = ValueKind(paints.paint, _any_of(_STRING, _GRADIENT))
PAN = ValueKind(lengths.pan, _array(_LENGTH, 2, 2))
PATH = ValueKind(lengths.path, _STRING)
POINT = ValueKind(lengths.point, _array(_LENGTH, 2, 2))
POINTS = ValueKind(lengths.points, _POINTS)
SHADOW = ValueKind(paints.shadow, _object(color=_STRING, x=_LENGTH, y=_LENGTH))
SHARE = ValueKind(share, _LENGTH)
TEXT = ValueKind(as_text, {"type": ["string", "number", "boolean"]})
TYPE_SIZE = ValueKind(lengths.type_size, _LENGTH)
WARNING_CODES = ValueKind(_warnings, _NAMES)
WEIGHT = ValueKind(_weight, _any_of({"enum": list(WEIGHTS)}, {"type": "integer"}))
ZOOM = ValueKind(lengths.zoom, _LENGTH)
