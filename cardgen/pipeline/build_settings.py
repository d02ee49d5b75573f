"""The `build:` section of cards.yaml, which holds defaults for the flags of `cardgen build`."""

from dataclasses import fields, replace
from typing import Any

from cardgen.compose.options import Options
from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.load.nodes import Entries, Node, is_null
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.section import TEXT, Schema, Section, about, closed
from cardgen.load.source import ProjectSource
from cardgen.pipeline.flags import BUILD_FLAGS, READING_FLAGS, Flag

# A project may be a stranger's, so it cannot choose where cardgen works, nor hide its faults.
REFUSED = ("out", "root", "install", "tts_folder", "since", "cards", "draft", "watch")
_FLAGS = {flag.name: flag for flag in (*BUILD_FLAGS, *READING_FLAGS)}
_MOST_ITEMS, _LONGEST_TEXT = 16, 2000


def defaults_of(project: Project) -> dict[str, Any]:
    """Return the sound values by name. Validation reports the others."""
    return _read(project.sections.get("build"), project, Report())


def source_with_defaults(source: ProjectSource, defaults: dict[str, Any]) -> ProjectSource:
    unset = [name for name, value in source._asdict().items() if value is None]
    return source._replace(**{name: defaults[name] for name in unset if name in defaults})


def options_with_defaults(options: Options, defaults: dict[str, Any]) -> Options:
    unset = [
        field.name
        for field in fields(Options)
        if field.name not in options.given and getattr(options, field.name) == field.default
    ]
    if options.only and "shop" not in options.only and "shop" in unset:
        unset.remove("shop")  # Naming a shop adds its target, which --only has ruled out.
    return replace(options, **{name: defaults[name] for name in unset if name in defaults})


def _read(node: Node | None, project: Project, report: Report) -> dict[str, Any]:
    reader, values, places = Reader(report), {}, dict[str, Where]()
    if not reader.entries(node) or not isinstance(node, Entries):
        return {}
    for key, entry in node.entries.items():
        name, where = key.removeprefix("--").replace("-", "_"), node.keys[key]
        if name in REFUSED:
            hint = f"Remove it, and give --{name.replace('_', '-')} on the command line."
            report.add("unknown-key", where, f"a project cannot set '{key}'", hint)
        elif name not in _FLAGS:
            hint = did_you_mean(name, _FLAGS) or f"The keys here are: {', '.join(_FLAGS)}."
            report.add("unknown-key", where, f"unknown key '{key[:60]}'", hint)
        elif name in places:
            hint = f"The first stands on line {places[name].line}. Keep one of them."
            report.add("duplicate-key", where, f"'{key}' stands twice", hint)
        else:
            places[name] = where
            if (value := _value(_FLAGS[name], entry, project, reader)) is not None:
                values[name] = value
    return values


def _value(flag: Flag, node: Node, project: Project, reader: Reader) -> Any:
    if is_null(node):
        return None
    if flag.kind == "switch":
        return reader.flag(node, False)
    if flag.kind == "file":
        typed = reader.text(node, None)
        name = None if typed is None else project.files.relative(typed, node.where)
        return name and project.files.find(name, node.where, reader.report)
    # A list stands for the commas of the command line, as in `back_offset: [0.5, -1]`.
    texts = [reader.text(item, None) for item in reader.items(node)]
    if not texts or None in texts:
        return None
    typed = ",".join(map(str, texts))
    try:
        if len(typed) > _LONGEST_TEXT or (flag.kind == "list" and typed.count(",") >= _MOST_ITEMS):
            raise ValueError(f"give at most {_MOST_ITEMS} values and {_LONGEST_TEXT} characters")
        return flag.value_of([typed])
    except ValueError as error:
        problem = str(error)[:300].rstrip(".")
        hint = did_you_mean(typed, flag.choices) or f"{problem[:1].upper()}{problem[1:]}."
        reader.report.add("bad-value", node.where, f"'{flag.name}' cannot be '{typed[:60]}'", hint)
        return None


def _schema(flag: Flag) -> Schema:
    one = {"enum": list(flag.choices)} if flag.choices else TEXT
    if flag.kind == "switch":
        one = {"type": "boolean"}
    elif flag.kind == "list":
        one = {"anyOf": [{"type": "array", "items": one}, one, TEXT]}
    elif flag.kind == "value" and not flag.choices:
        one = {"anyOf": [TEXT, {"type": "array", "items": TEXT}]}
    return about(flag.help + (f" The default is {flag.default}." if flag.default else ""), one)


SECTION = Section(
    "build",
    about(
        "Defaults for the flags of `cardgen build`. A flag still wins.",
        closed(**{key: _schema(flag) for flag in _FLAGS.values() for key in (flag.name, flag.key)}),
    ),
    _read,
    check=lambda values, project, report: None,  # Reading reports every fault.
)
