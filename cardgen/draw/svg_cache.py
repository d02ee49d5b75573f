"""Keeps converted SVGs between builds, since parsing their paths can take most of a build."""

from base64 import b64decode, b64encode
from typing import Any

from cardgen.draw.forms import Form, Inline, Mask, Resource
from cardgen.frame.model import Box
from cardgen.load.user_cache import read_entry, write_entry

_FOLDER = "vectors"


def fetch_form(key: str) -> tuple[str, Form] | None:
    entry = read_entry(_FOLDER, key)
    return entry and (entry[0], _read_form(*entry[1]))


def store_form(key: str, name: str, form: Form) -> None:
    write_entry(_FOLDER, key, [name, _to_json(form)])


def _to_json(resource: Resource) -> list[Any]:
    if isinstance(resource, Form):
        uses = {name: _to_json(used) for name, used in resource.uses.items()}
        return [b64encode(resource.content).decode(), resource.box, uses, resource.is_group]
    if isinstance(resource, Mask):
        return [resource.name, _to_json(resource.form)]
    return list(resource)  # An SVG's form uses no fonts or bitmaps, so this is inline.


def _read_form(content: str, box: list[float], uses: dict[str, Any], is_group: bool) -> Form:
    resources = {name: _read_resource(stored) for name, stored in uses.items()}
    return Form(b64decode(content), Box(*box), resources, is_group)


def _read_resource(stored: list[Any]) -> Resource:
    match stored:
        case [category, str(body)]:
            return Inline(category, body)
        case [name, form]:
            return Mask(name, _read_form(*form))
    return _read_form(*stored)
