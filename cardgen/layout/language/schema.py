"""A JSON Schema for layout files, made from the table of options."""

from typing import Any

from cardgen.layout.elements import ELEMENTS
from cardgen.layout.language.options import LAYOUT, Option

_NULL = {"type": "null"}
_TEMPLATE = {"type": "string", "pattern": r"\{\{"}
_ELEMENT = {"$ref": "#/$defs/element"}
_ELEMENTS = {"type": "object", "additionalProperties": {"anyOf": [_ELEMENT, _NULL]}}
_STRUCTURE: dict[str, dict[str, Any]] = {
    "style": {"type": ["string", "array"], "items": {"type": "string"}},
    "vars": {"type": "object"},
    "after": {"type": "string"},
    "before": {"type": "string"},
    "elements": _ELEMENTS,
    "item": _ELEMENT,
    "repeat": {"type": ["integer", "string"]},
}


def layout_schema() -> dict[str, Any]:
    """An element may lack its type, which a style or a parent layout can give."""
    every: dict[str, dict[str, Any]] = {}
    for kind in ELEMENTS.values():
        every |= {key: _property(key, option) for key, option in kind.options.items()}
    by_type = [
        {
            "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
            "then": {"propertyNames": {"enum": list(kind.options)}},
        }
        for name, kind in ELEMENTS.items()
    ]
    top: dict[str, dict[str, Any]] = {
        "extends": {"type": "string"},
        "size": {"type": ["string", "number", "array"]},
        "shape": {"enum": ["rect", "round", "hex"]},
        "dpi": {"type": "number"},
        "vars": {"type": "object"},
        "styles": _ELEMENTS,
        "elements": _ELEMENTS,
    }
    closed = {"type": "object", "additionalProperties": False}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A cardgen layout",
        **closed,
        "properties": {key: {"description": about, **top[key]} for key, about in LAYOUT.items()},
        "$defs": {"element": {**closed, "properties": every, "allOf": by_type}},
    }


def _property(key: str, option: Option) -> dict[str, Any]:
    structure = {**_STRUCTURE, "type": {"enum": list(ELEMENTS)}}
    typed = structure.get(key) or dict(option.kind.schema)
    default = {} if option.default is None else {"default": option.default}
    return {"description": option.about, **default, "anyOf": [typed, _TEMPLATE, _NULL]}
