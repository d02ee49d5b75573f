"""JSON Schemas that give editors completion for a project's own types, fields and names.

They leave required fields and references to `check`, since a card may inherit the former and
the latter change with every new card.
"""

from collections.abc import Iterable
from typing import get_args

from cardgen.diagnostics.codes import WARNINGS
from cardgen.expressions.scalars import TRUTH, parse_number
from cardgen.load.cards.fields import KINDS, Field
from cardgen.load.cards.scope import field_names
from cardgen.load.cards.sizes import SHAPES, SIZES
from cardgen.load.data_file import CARDS_IN
from cardgen.load.finished.model import Backs
from cardgen.load.languages import LANGUAGE_SUFFIX
from cardgen.load.loader import FORMAT
from cardgen.load.project import Card, DeckKind, Project
from cardgen.load.roles.model import ROLES
from cardgen.load.section import TEXT, Schema, about, closed
from cardgen.pipeline.sections import SECTIONS

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_MOST_SUGGESTIONS = 500
_FLAG = {"enum": [True, False, None, *TRUTH]}
_NUMBER_AS_TEXT = {"type": "string", "pattern": r"^\s*[-+−]?[\d.,]+\s*$"}


def project_schema(project: Project) -> Schema:
    deck = closed(
        name=about("The deck's name, as players read it."),
        kind=about("What its pieces are.", {"enum": list(get_args(DeckKind))}),
        hidden=about("Players must not tell its cards apart from behind.", _FLAG),
        total=about("What the counts must add up to.", {"type": "integer", "minimum": 0}),
        vars=about("The deck's constants: deck.vars.NAME.", {"type": "object"}),
        defaults=about("Fields that all its cards start from.", _ref("card")),
        cards=_ref("cards"),
        combine=about(
            "Field: list. Each card is made for every combination of the lists' entries.",
            _each(_suggest(project.lists)),
        ),
        **_settings(),
    ) | {"patternProperties": {"^name_": TEXT}}
    card_type = closed(fields=about("Its fields, by name.", _each(_ref("field"))), **_settings())
    game = {name: about(f"The game's {name}.") for name in ("title", "version", "players")}
    top = closed(
        format=about("The version of this file's format.", {"const": FORMAT}),
        game=about("The title, and constants: game.NAME.", {"type": "object", "properties": game}),
        cards=_ref("cards"),
        decks=about("Decks, by id.", _each({"anyOf": [deck, _ref("rows"), {"type": "string"}]})),
        lists=about("Named lists of things that are never printed.", _each(_ref("entries"))),
        types=about("Each kind of card: its fields and its layout.", _each(_or_null(card_type))),
        templates=about("Parents for `like`; never printed.", _each(_ref("card"))),
        total=about("What the counts of all cards must add up to.", {"type": "integer"}),
        bleed=about("How far art reaches past the cut, in mm."),
        safe=about("How far text keeps from the cut, in mm."),
        **_settings(),
        **{s.name: s.schema() if callable(s.schema) else s.schema for s in SECTIONS},
    )
    return {"$schema": _DIALECT, "title": "cards.yaml", **top, "$defs": _definitions(project)}


def data_schema(project: Project) -> Schema:
    cards = {"anyOf": [_ref("rows"), _ref("named")]}
    return {"$schema": _DIALECT, "title": "Cards", **cards, "$defs": _definitions(project)}


def _definitions(project: Project) -> Schema:
    of_sheet = {
        "header_row": about("The row of the headings, or 0.", {"type": "integer", "minimum": 0}),
        "cards_in": about("What holds each card.", {"enum": [*CARDS_IN]}),
        "roles": about("Heading: role. The column keeps its field.", _each({"enum": [*ROLES]})),
        "art_folders": about("Where to look for pictures.", {"type": ["array", "string"]}),
    }
    source = closed(
        file=about("A CSV, TSV, xlsx, ods, JSON or YAML file, or finished cards."),
        sheet=about("The workbook's sheet."),
        sheets=about("Several sheets, each of which becomes a deck.", _each(closed(**of_sheet))),
        **of_sheet,
        encoding=about("The text's encoding, such as windows-1250. Without it, it is detected."),
        columns=about("Heading: field, or null to leave it out.", _each(TEXT)),
        faces=about("The column that lists finished faces."),
        grid=about("The columns and rows of a PDF's page or a sprite sheet, such as 3x3.", {}),
        margin=about("From the page's corner to the first card: 5, or [left, top].", {}),
        gap=about("Between two cards of the grid: 3, or [across, down].", {}),
        pages=about("The PDF's pages of cards, such as 2-7.", {}),
        backs=about("Where a PDF has its backs.", {"enum": list(get_args(Backs))}),
        url=about("Where `cardgen pull` fetches the file."),
    ) | {"required": ["file"]}
    card = {"anyOf": [_ref("card"), TEXT]}
    ways = [_ref("rows"), {"type": "string"}, source, _ref("named")]
    return {
        "card": _card(project),
        "field": _declaration(project),
        "rows": {"type": "array", "items": card},
        "named": _each(card),
        "cards": about("A list of cards, names as keys, or a data file.", {"anyOf": ways}),
        "entries": {"anyOf": [*ways, {"type": ["array", "object"]}]},
    }


def _settings() -> Schema:
    codes = {"enum": list(WARNINGS)}
    return {
        "layout": about("A layout file."),
        "back": about("A layout file or a picture for the back."),
        "size": about("A name, 50x70, 2.5x3.5in or [50, 70].", _or(_suggest(SIZES), "array")),
        "shape": about("The outline.", {"enum": [*SHAPES, None]}),
        "ignore": about("Warnings to silence.", {"anyOf": [codes, _list_of(codes)]}),
    }


def _declaration(project: Project) -> Schema:
    kinds = {"enum": [*KINDS, *project.field_types]}
    long_form = closed(
        type=kinds,
        required=_FLAG,
        default={},
        min=about("The least value, or the fewest items.", {"type": "number"}),
        max=about("The greatest value, or the most items.", {"type": "number"}),
        of=about("A choice's values, or what a list's items are.", _ref("field")),
        to=about("What it refers to.", _suggest([*project.types, *project.lists, *project.decks])),
        label=about("Its heading in the default layout."),
    ) | {"patternProperties": {f"^label{LANGUAGE_SUFFIX}": TEXT}}
    return {"anyOf": [kinds, _list_of(TEXT), long_form | {"required": ["type"]}]}


def _card(project: Project) -> Schema:
    own = {
        "id": about("Unique in its deck. Without it, a slug of the name."),
        "name": about("The card's name."),
        "type": about("The kind of card.", _suggest(_type_names(project))),
        "count": about(
            "How many copies.", _or({"type": "integer", "minimum": 0}, "string", "null")
        ),
        "text": about("The rules text: **bold**, *italic*, {icon}, {card.cost}."),
        "flavor": about("Text without rules."),
        "art": about("A picture, relative to this file."),
        "tags": about("Labels for virtual tables.", _or(TEXT, "array")),
        "like": about("A template or a card to inherit from.", _suggest(project.templates)),
        **_settings(),
    }
    suggestions = _Suggestions(project)
    variants: dict[str, list[Schema]] = {}
    by_type = []
    for name, card_type in project.types.items():
        if card_type.fields is None:
            continue
        fields = {key: suggestions.field(spec) for key, spec in card_type.fields.items()}
        for key, schema in fields.items():
            variants.setdefault(key, []).append(schema)
        names = {"properties": dict.fromkeys(own, True) | fields, "additionalProperties": False}
        # Translations, and keys such as "Max HP" that stand for a field once in snake_case.
        loose = {"patternProperties": {"_[a-z]{2}(_[a-z]{2,4})?$|[^a-z0-9_]": True}}
        test = {"properties": {"type": {"const": name}}, "required": ["type"]}
        by_type.append({"if": test, "then": names | loose})
    untyped: Schema = {name: {} for name in sorted(field_names(project) - {"deck"})}
    typed = {
        key: {"description": each[0]["description"], "anyOf": [*each, own.get(key, False)]}
        for key, each in variants.items()
    }
    schema = {"type": "object", "properties": untyped | own | typed}
    return schema | ({"allOf": by_type} if by_type else {})


def _type_names(project: Project) -> list[str]:
    return list(project.types) or sorted({card.type for card in project.cards if card.type})


class _Suggestions:
    def __init__(self, project: Project) -> None:
        self.words = {name: kind.words(project) for name, kind in project.field_types.items()}
        self.cards: dict[str, list[Card]] = {}
        entries = [entry for entries in project.lists.values() for entry in entries]
        for card in (*project.cards, *entries):
            for name in {card.deck, card.type}:
                self.cards.setdefault(name, []).append(card)

    def field(self, spec: Field) -> Schema:
        need = "required" if spec.required else "optional"
        kind = f"reference to {spec.to.text}" if spec.to else spec.kind
        return about(f"{spec.label or kind.capitalize()}, {need}.", _or_null(self._value(spec)))

    def _value(self, spec: Field) -> Schema:
        if spec.kind in ("number", "whole"):
            bounds = {"minimum": spec.low, "maximum": spec.high}
            number = {"type": "integer" if spec.kind == "whole" else "number"}
            return {
                "anyOf": [
                    number | {k: v for k, v in bounds.items() if v is not None},
                    _NUMBER_AS_TEXT,
                ]
            }
        if spec.kind == "choice":
            return _one_of(spec.choices)
        if spec.kind in self.words:
            return _or(_list_of(_one_of(self.words[spec.kind])) | {"uniqueItems": True}, "string")
        if spec.kind == "list":
            return {"anyOf": [_list_of(self._value(spec.item) if spec.item else {}), TEXT]}
        if spec.to:
            cards = self.cards.get(spec.to.text, [])[:_MOST_SUGGESTIONS]
            return _suggest(card.name or card.id for card in cards)
        return {"flag": _FLAG, "any": {}}.get(spec.kind, TEXT)


def _one_of(choices: Iterable[str]) -> Schema:
    """An editor reads `3` as a number, and `no` perhaps as false, where cardgen reads text."""
    values: dict[str, object] = {}
    for choice in choices:
        for value in (choice, parse_number(choice), TRUTH.get(choice.lower())):
            values[repr(value)] = value
    return {"enum": [value for value in values.values() if value is not None] or [None]}


def _suggest(names: Iterable[str]) -> Schema:
    known = list(dict.fromkeys(names))[:_MOST_SUGGESTIONS]
    return {"anyOf": [{"enum": known}, TEXT]} if known else TEXT


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _each(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _or(schema: Schema, *types: str) -> Schema:
    return {"anyOf": [schema, {"type": list(types)}]}


def _or_null(schema: Schema) -> Schema:
    return _or(schema, "null")
