"""The text of the files that are written around a spreadsheet."""

import re
from pathlib import Path
from string import Template

from cardgen.diagnostics import Report
from cardgen.layout.faces import Faces
from cardgen.layout.language.sources import builtin_name
from cardgen.load.guess.telling import quoted, shape_keys
from cardgen.load.looks import back_of
from cardgen.load.project import Project
from cardgen.load.roles.model import ROLES, Reading
from cardgen.load.text_settings import guess_language
from cardgen.workflow.init.field_types import FieldKind

_MAX_FIGURES = 5
_DEFAULT_VARIABLES = """\
  color: "{{ card.type | type_color }}"   # the frame; try "#1f6b78"
  paper: "#fbf7ee"
  ink: "#221e1b"
  gold: "#e6cf9a\""""
_LOOK_VARIABLES = """\
  color: "{{ card | card_color }}"   # from a Color column, or else the type; try "#1f6b78"
  icon: "{{ card | card_icon }}"     # from an Icon column, or else the name; try tree"""


def project_text(
    project: Project, sheet: str, kinds: dict[str, FieldKind], layouts: list[str], as_deck: bool
) -> str:
    keys = [f"file: {quoted(sheet)}"]
    if encoding := project.files.encodings.get(project.where.file):
        keys.append(f"encoding: {quoted(encoding)}")
    if faces := project.finished_keys.get("faces"):
        keys.append(f"faces: {quoted(faces)}")
    indent = "      " if as_deck else "  "
    cards = "cards:\n" + "".join(f"{indent}{line}\n" for line in keys + _reading_keys(project))
    if as_deck:
        (deck,) = project.decks.values()
        cards = (
            f"decks:\n  {quoted(deck.id)}:\n    name: {quoted(deck.name)}\n    {cards}"
            f"    # total: {deck.total}    # makes it an error if the counts add up to another\n"
        )
    look = project.look or "default"
    back = back_of(look)
    has_backs = any(card.back and card.back.name == builtin_name(back) for card in project.cards)
    return _filled(
        "cards.yaml",
        back=f"back: {back}" if has_backs else f"# back: {back}",
        title=quoted(project.title),
        rich_text="true" if (code := guess_language(project)) == "en" else f"{{language: {code}}}",
        size=f"size: {size}" if (size := project.finished_keys.get("size")) else "# size: tarot",
        layout=_layout_line(project, look, layouts),
        cards=cards,
        types=_types(project, kinds) if kinds else "",
    )


def _layout_line(project: Project, look: str, layouts: list[str]) -> str:
    if not layouts:
        return f"layout: {look}   # a look, or a layout of your own"
    off = "# " if look == "default" and _has_tokens(project) else ""
    about = f"restyles the {look} look; {layouts[1]} starts from nothing"
    return f"{off}layout: {layouts[0]}   # {about}"


def _reading_keys(project: Project) -> list[str]:
    """Return the lines that write down every guess about the spreadsheet."""
    readings = list({id(reading.source): reading for reading in project.readings}.values())
    if len(readings) > 1:
        lines = ["sheets:"]
        for reading in readings:
            lines += [f"  {quoted(reading.sheet)}:", *(f"    {x}" for x in _sheet_keys(reading))]
        return lines
    sheets = [f"sheet: {quoted(r.sheet)}" for r in readings if r.source.sheet]
    return [*sheets, *(line for reading in readings for line in _sheet_keys(reading))]


def _sheet_keys(reading: Reading) -> list[str]:
    columns = [column for column in reading.columns if column.role in ROLES]
    roles = [f"  {quoted(column.heading)}: {column.role}" for column in columns]
    width = min(36, max(map(len, roles), default=0))
    # A reason may quote a heading, which may hold a line break.
    reasons = ("".join(filter(str.isprintable, column.why)) for column in columns)
    lines = [f"{role:<{width}}  # {why}" for role, why in zip(roles, reasons, strict=True)]
    return [*shape_keys(reading.source), "roles:" if lines else "roles: {}", *lines]


def layout_texts(project: Project, kinds: dict[str, FieldKind]) -> tuple[str, str]:
    """Return a layout that extends the cards' look, and one that starts from nothing."""
    fields = dict.fromkeys(name for card in project.cards for name in card.fields)
    usable = [name for name in fields if name.isidentifier()]
    numbers = [name for name in usable if kinds.get(name) in ("whole", "number")]
    figures = numbers[:_MAX_FIGURES]
    names = "".join(f"#   card.{name}\n" for name in usable)
    lines = "".join(
        f'      {name}: {{style: figure, if: card.{name} != none, text: "{_label(project, name)}: '
        f'**{{{{ card.{name} }}}}**"}}\n'
        for name in figures
    )
    look = project.look or "default"
    variables = _DEFAULT_VARIABLES if look == "default" else _LOOK_VARIABLES
    return (
        _filled("card.yaml", fields=names, look=look, variables=variables),
        _filled(
            "plain.yaml",
            fields=names,
            figures=f"    elements:\n{lines}" if lines else "    elements: {}\n",
            shown=", ".join(map(repr, figures)),
        ),
    )


def _has_tokens(project: Project) -> bool:
    """Small and round pieces have a default layout of their own, which a card's would replace."""
    faces, tokens = Faces(project, Report()), builtin_name("default-token")
    samples = {(card.size, card.shape): card for card in project.cards if not card.layout}
    elements = (element for card in samples.values() for element in faces.face(card).elements)
    return any(element.where.file == tokens for element in elements)


def _label(project: Project, name: str) -> str:
    """Return the column's heading, unless it holds signs that a layout would read."""
    typed = next((d.labels[name] for d in project.decks.values() if name in d.labels), name)
    label = (typed if re.fullmatch(r"[\w ]+", typed) else name).replace("_", " ").strip()
    return label[:1].upper() + label[1:]


def _types(project: Project, kinds: dict[str, FieldKind]) -> str:
    fields: dict[str, dict[str, None]] = {}
    for card in project.cards:
        fields.setdefault(card.type, {}).update((n, None) for n in card.fields if n in kinds)
    lines = [
        "",
        "# Guessed from the cells. A value of the wrong kind is now an error on its row, and so is",
        "# a type or a column that is not listed here: add new ones, or delete this whole section.",
        "# Kinds: text, whole, number, flag, choice, list, ref, art, any. Numbers take min, max.",
        "types:",
    ]
    first: dict[tuple[str, ...], str] = {}
    lists = [tuple(names) for names in fields.values()]
    for name, names in zip(fields, lists, strict=True):
        lines.append(f"  {quoted(name)}:" + ("" if name else "    # cards that name no type"))
        if names in first:
            lines.append(f"    fields: *{first[names]}")
            continue
        first[names] = f"columns{len(first) + 1 if first else ''}"
        anchor = f" &{first[names]}" if lists.count(names) > 1 else ""
        lines.append(f"    fields:{anchor}{'' if names else ' {}'}")
        lines += [f"      {quoted(field)}: {_declared(kinds[field])}" for field in names]
    return "\n".join(lines) + "\n"


def _declared(kind: FieldKind) -> str:
    if isinstance(kind, list):
        kind = f"choice, of: [{', '.join(map(quoted, kind))}]"
    return f"{{type: {kind}, required: false}}"


def _filled(name: str, **values: str) -> str:
    text = (Path(__file__).with_name("templates") / name).read_text(encoding="utf-8")
    return Template(text).substitute(values)
