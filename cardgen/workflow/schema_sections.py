"""The schema of the sections of cards.yaml that later stages read, from those stages' own keys."""

from collections.abc import Iterable
from typing import Any

from cardgen.combat.section import _KEYS as COMBAT_KEYS
from cardgen.compose.booklet.settings import KEYS as BOOKLET_KEYS
from cardgen.compose.table.description import OPTIONS as PLACE_OPTIONS
from cardgen.layout.text.icon_set import KEYS as ICON_KEYS
from cardgen.layout.text.keywords import KEYS as KEYWORD_KEYS

# An editor takes `text: 3` for a number, where cardgen keeps what was typed.
TEXT: dict[str, Any] = {"type": ["string", "number", "boolean", "null"]}


def about(description: str, schema: dict[str, Any] = TEXT) -> dict[str, Any]:
    return {"description": description, **schema}


def closed(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _keys(keys: Iterable[str]) -> dict[str, Any]:
    return closed(**{key: {} for key in keys})


def _short_or(keys: Iterable[str]) -> dict[str, Any]:
    return {"anyOf": [_keys(keys), TEXT]}


_PLACES = [_keys([kind, *keys]) | {"required": [kind]} for kind, keys in PLACE_OPTIONS.items()]

SECTIONS = {
    "booklet": about("The rules: a Markdown file, or it and its look.", _short_or(BOOKLET_KEYS)),
    "box": about("Layouts for the box's panels.", _short_or(["front", "back", "side", "color"])),
    "icons": about(
        "Pictures for {name} in text.",
        {"type": "object", "additionalProperties": _short_or(ICON_KEYS)},
    ),
    "keywords": about(
        "Words that are styled wherever they stand.",
        {"type": "object", "additionalProperties": _short_or(KEYWORD_KEYS)},
    ),
    "combat": about("The heights of the dots, and the rules of a fight.", _keys(COMBAT_KEYS)),
    "table": about(
        "How the virtual table is laid.",
        closed(
            players=about("How many seats, or their names.", {"type": ["integer", "array"]}),
            places=about("What lies where.", {"type": "array", "items": {"anyOf": _PLACES}}),
        ),
    ),
}
