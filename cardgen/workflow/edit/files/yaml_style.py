"""Writes new YAML as a person would: few quotes, and short things on one line."""

import json
import re

import yaml

from cardgen.workflow.edit.files.yaml_spans import Data, YamlAlias, parse_spans
from cardgen.workflow.edit.refusal import RefusedEdit

_LONGEST_LINE = 110
_NEEDS_QUOTES = re.compile(
    r"""^[\s?:,\[\]{}#&*!|>'"%@`]|^-(?![\d.])|^\.\.\.|:\s|\s#|[\s:]$|[^\S ]|^(null|~|<<|)$"""
)
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}:?]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def scalar_text(text: str, in_flow: bool, quote: str = "") -> str:
    """*quote* is that of the value that is replaced, which is kept where it can be."""
    if quote == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    needs_quotes = _NEEDS_QUOTES.search(text) or (in_flow and _NEEDS_QUOTES_IN_FLOW.search(text))
    if quote == '"' or needs_quotes:
        quoted = json.dumps(text, ensure_ascii=False)
        return quoted.replace("\u2028", "\\L").replace("\u2029", "\\P")
    return text


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def flow_text(value: Data, in_flow: bool = False) -> str:
    if isinstance(value, YamlAlias):
        return f"*{value.name}"
    if isinstance(value, list):
        return "[" + ", ".join(flow_text(item, True) for item in value) + "]"
    if isinstance(value, dict):
        pairs = (f"{key_text(key)}: {flow_text(item, True)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    return "null" if value is None else scalar_text(value, in_flow)


def key_text(key: str) -> str:
    return key if key == "<<" else scalar_text(key, True)


def entry_text(key: str, value: Data, is_section: bool = False) -> str:
    """Return an entry of a block mapping. A section, such as `elements:`, is never on one line."""
    line = f"{key_text(key)}: {flow_text(value)}"
    if not isinstance(value, dict) or not value:
        return line
    nests = any(isinstance(item, dict) for item in value.values())
    if not (is_section or nests or len(line) > _LONGEST_LINE):
        return line
    entries = "\n".join(entry_text(name, item) for name, item in value.items())
    return f"{key_text(key)}:\n{indented(entries, 2)}"


def indented(text: str, spaces: int) -> str:
    return re.sub(r"(?m)^(?=.)", " " * spaces, text)


def typed_value(text: str) -> Data:
    """Read what a user typed into a field: a list in [ ], keys in { }, or else plain text."""
    if not text.startswith(("[", "{")) or text.startswith("{{"):
        return text
    try:
        return parse_spans(text).data()
    except yaml.YAMLError:
        hint = "Write a list as [a, b], and put quotes around text that holds a comma or a #."
        raise RefusedEdit(f"'{text[:60]}' is not a list. {hint}") from None
