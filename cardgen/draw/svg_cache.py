"""Keeps converted SVGs between builds: reading their paths is most of a vector game's build."""

from base64 import b64decode, b64encode
from typing import Any

from cardgen.draw.forms import Form, Inline, Mask, Resource
from cardgen.frame.model import Box
from cardgen.load.user_cache import read_entry, write_entry

_SHELF = "vectors"


def fetch_form(key: str) -> tuple[str, Form] | None:
    entry = read_entry(_SHELF, key)
    return entry and (entry[0], _form(*entry[1]))


def store_form(key: str, name: str, form: Form) -> None:
    write_entry(_SHELF, key, [name, _plain(form)])


def _plain(resource: Resource) -> list[Any]:
    if isinstance(resource, Form):
        uses = {name: _plain(used) for name, used in resource.uses.items()}
        return [b64encode(resource.content).decode(), resource.box, uses, resource.is_group]
    if isinstance(resource, Mask):
        return [resource.name, _plain(resource.form)]
    return list(resource)  # an SVG's form uses neither fonts nor bitmaps


def _form(content: str, box: list[float], uses: dict[str, Any], is_group: bool) -> Form:
    resources = {name: _resource(plain) for name, plain in uses.items()}
    return Form(b64decode(content), Box(*box), resources, is_group)


def _resource(plain: list[Any]) -> Resource:
    match plain:
        case [category, str(body)]:
            return Inline(category, body)
        case [name, form]:
            return Mask(name, _form(*form))
    return _form(*plain)
