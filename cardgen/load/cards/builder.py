"""Builds cards from drafts, with typed fields, references, settings and translations."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from cardgen.diagnostics import Report
from cardgen.diagnostics.budget import Budget
from cardgen.load.cards.drafts import LOOKUP, Draft, DraftDeck
from cardgen.load.cards.fields import ANY, BUILT_IN, TEXT, CardType, Field
from cardgen.load.cards.references import References
from cardgen.load.cards.settings import SETTING_KEYS, Settings, read_settings
from cardgen.load.cards.translations import translations
from cardgen.load.cards.values import Converter, weight
from cardgen.load.files import is_address
from cardgen.load.names import SpellChecker
from cardgen.load.nodes import Entries, Items, Node, is_null, text_of
from cardgen.load.project import Card, Project, Value
from cardgen.load.reader import Reader
from cardgen.load.spreadsheets.columns import FIELDS, SETTINGS, setting

_IDENTITY = ("id", "deck", "name", "type", "count")
_SETTINGS = {setting(name): name for name in SETTINGS}
_UNTYPED = CardType()


@dataclass
class CardBuilder:
    project: Project
    report: Report
    budget: Budget
    decks: list[DraftDeck]
    settings: dict[str, Node]

    def __post_init__(self) -> None:
        project, report = self.project, self.report
        self.reader = Reader(report)
        self.references = References(project, report, self.decks)
        self.converter = Converter(project, report, self.budget, self.references.follow)
        self.spelling = SpellChecker()
        self.languages: set[str] = set()
        self._types = {name.casefold(): name for name in project.types}
        self._settings: dict[tuple[object, ...], Settings] = {}
        self._paths_to_fill: list[tuple[Card, str]] = []
        self._translated: list[tuple[Card, str, Node, Field]] = []

    def finish(self) -> None:
        for deck in self.decks:
            for draft in deck.drafts:
                self._find_type(draft, deck)
        for deck in self.decks:
            self._finish_deck(deck)
        self._fill_paths()
        for card, name, node, spec in self._translated:
            card.original.setdefault(name, card.fields[name])
            card.fields[name] = self.converter.convert(node, spec, name, card)
            card.places[name] = node.where
            if spec.kind == "art":
                self._paths_to_fill.append((card, name))
        self._fill_paths()
        if self.project.lang:
            self._rename()

    def _find_type(self, draft: Draft, deck: DraftDeck) -> None:
        card, types = draft.card, self.project.types
        if not card.type and not deck.printed and deck.id in types:
            card.type = deck.id
        if types and card.type and card.type not in types:
            known = self._types.get(card.type.casefold())
            if known is None and deck.printed:
                advice = f"Add it under 'types:', in {self.project.where.file}."
                hint = self.spelling.hint(card.type, types, advice)
                message = f"there is no type '{card.type[:60]}'"
                where = draft.values["type"].where
                self.report.add("broken-reference", where, message, hint, card.uid)
                self.project.complete = False
            card.type = known or card.type

    def _finish_deck(self, deck: DraftDeck) -> None:
        names = dict.fromkeys([*_IDENTITY, "text", "art", *deck.combine, *deck.table.labels])
        specs: dict[str, Field] = dict(BUILT_IN)
        for draft in deck.drafts:
            names.update(dict.fromkeys(draft.values))
        for name in dict.fromkeys(draft.card.type for draft in deck.drafts):
            specs |= self.project.types.get(name, _UNTYPED).fields or {}
            names |= dict.fromkeys(self.project.types.get(name, _UNTYPED).fields or ())
        others = _translations(deck, names, specs)
        blank = [name for name in names if name and name not in others and name not in _SETTINGS]
        lists = [name for name in blank if specs.get(name, ANY).many]
        for base, code in others.values():
            self.languages.add(code)
            self.project.translatable.setdefault(code, set()).add(base)
        for draft in deck.drafts:
            card = draft.card
            self.budget.spend(max(0, len(blank) - len(draft.values)) // 2, card.where)
            card.fields = dict.fromkeys(blank)
            for name in lists:
                card.fields[name] = []
            self._finish_card(draft, deck, others)
        for name, spec in specs.items():
            if spec.label:
                deck.table.labels[name] = spec.label

    def _finish_card(
        self, draft: Draft, deck: DraftDeck, others: dict[str, tuple[str, str]]
    ) -> None:
        card, fields, places = draft.card, draft.card.fields, draft.card.places
        card_type = self.project.types.get(card.type, _UNTYPED)
        declared = card_type.fields or {}
        own: dict[str, Node] = {}
        given: set[str] = set()  # A misspelt field counts as given, so it is reported once.
        for name, node in draft.values.items():
            if name in _SETTINGS:
                name = _SETTINGS[name]
                if name not in declared:
                    own[name] = node
                    continue
            elif name in others:
                self._translate(card, *others[name], node, declared)
                continue
            places[name] = node.where
            if name in _IDENTITY:
                continue
            spec = declared.get(name) or BUILT_IN.get(name)
            if spec is None and card_type.fields is not None:
                given.add(self._report_unknown(draft, name, declared))
            elif not is_null(node):
                given.add(name)
                self._set(card, name, node, spec or ANY)
        fields.update(id=card.id, deck=card.deck, name=card.name, type=card.type, count=card.count)
        for name, part in draft.parts.items():
            fields[name] = part.card
        for name, spec in declared.items():
            if name not in given and name not in draft.parts and name not in _IDENTITY:
                self._fill_missing(card, name, spec, deck)
        if draft.lacks_name and "name" not in given:
            hint = "Give it a name, or an id if it is to print none."
            self.report.add("missing-key", card.where, "this card has no name", hint, card.uid)
        if deck.printed:
            self._apply_settings(card, deck, card_type, own)

    def _set(self, card: Card, name: str, node: Node, spec: Field) -> None:
        value = card.fields[name] = self.converter.convert(node, spec, name, card)
        if spec.kind == "art" and isinstance(value, str) and "{card." in value:
            self._paths_to_fill.append((card, name))

    def _fill_missing(self, card: Card, name: str, spec: Field, deck: DraftDeck) -> None:
        if spec.default is not None:
            self.budget.spend(weight(spec.default), card.where)
            card.places[name] = spec.default.where
            self._set(card, name, spec.default, spec)
        elif spec.required:
            hint = f"Add '{name}', or give the field 'required: false' in the type '{card.type}'."
            message = f"this {card.type or 'card'} has no '{name}'"
            where = card.place(name)
            if where.cell and name not in deck.table.labels:
                where, message = deck.table.where, f"a {card.type} needs a column '{name}'"
            self.report.add("missing-key", where, message, hint, card.uid)
        elif spec.many:
            card.fields[name] = []

    def _report_unknown(self, draft: Draft, name: str, declared: dict[str, Field]) -> str:
        """Return the field that was likely meant, or ""."""
        card = draft.card
        known = [*declared, *FIELDS, *SETTINGS]
        advice = f"Add '{name}: {{type: any, required: false}}' to the fields of '{card.type}'"
        hint = self.spelling.hint(name, known, f"{advice}, in {self.project.where.file}.")
        where = draft.keys.get(name, card.where)
        message = f"the type '{card.type}' has no field '{name}'"
        self.report.add("unknown-key", where, message, hint, card.uid)
        return self.spelling.nearest(name, known) or ""

    def _apply_settings(
        self, card: Card, deck: DraftDeck, card_type: CardType, own: dict[str, Node]
    ) -> None:
        key = (id(deck), id(card_type), *map(id, map(own.get, SETTING_KEYS if own else ())))
        if key not in self._settings:
            levels = (self.settings, card_type.settings, deck.settings, own)
            self._settings[key] = read_settings(self.reader, self.project.files, *levels)
        card.layout, card.back, card.size, card.shape, card.ignore, place = self._settings[key]
        if place:
            card.places.setdefault("size", place)

    def _translate(
        self, card: Card, name: str, code: str, node: Node, declared: dict[str, Field]
    ) -> None:
        if is_null(node) or name in ("id", "deck", "count"):
            return
        spec = declared.get(name) or BUILT_IN.get(name) or (TEXT if name in _IDENTITY else ANY)
        if code == self.project.lang:
            self._translated.append((card, name, node, TEXT if spec.kind == "choice" else spec))

    def _fill_paths(self) -> None:
        for card, name in self._paths_to_fill:
            path = card.fields[name]
            if isinstance(path, str):
                filled = self._filled(card, name, path)
                where = card.place(name)._replace(file="")
                files = self.project.files
                card.fields[name] = filled if is_address(filled) else files.relative(filled, where)
        self._paths_to_fill = []

    def _rename(self) -> None:
        """Make translated names again, since combined ones quote entries that are translated."""
        for deck in self.decks:
            for draft in deck.drafts:
                card, name = draft.card, draft.card.fields["name"]
                if "name" not in card.original and draft.parts:
                    name = self.reader.text(draft.values.get("name"), card.name)
                    card.original["name"] = card.name
                if isinstance(name, str) and "name" in card.original:
                    card.name = card.fields["name"] = self._filled(card, "name", name)

    def _filled(self, card: Card, name: str, text: str) -> str:
        def look_up(match: re.Match[str]) -> str:
            value: Value = card
            for step in match[1].split("."):
                if not isinstance(value, Mapping) or step not in value:
                    known = list(value) if isinstance(value, Mapping) else []
                    hint = self.spelling.hint(step, known, "Name one of the card's fields.")
                    message = f"{match[0]} names no field"
                    self.report.add("broken-reference", card.place(name), message, hint, card.uid)
                    return ""
                value = value[step]
            return "" if value is None else str(value)[:200]

        filled = LOOKUP.sub(look_up, text[:2000])
        self.budget.spend(len(filled) // 64, card.where)
        return filled


def _translations(
    deck: DraftDeck, names: Collection[str], specs: Collection[str]
) -> dict[str, tuple[str, str]]:
    """Return the field and language of each translation. "HP LV" holds numbers, not Latvian."""
    found = {name: parts for name, parts in translations(names).items() if name not in specs}
    languages = {
        code
        for name, (base, code) in found.items()
        if base in ("name", *BUILT_IN) or any(_has_words(d.values.get(name)) for d in deck.drafts)
    }
    return {name: parts for name, parts in found.items() if parts[1] in languages}


def _has_words(node: Node | None) -> bool:
    return isinstance(node, Items | Entries) or sum(map(str.isalpha, text_of(node)[:100])) > 1
