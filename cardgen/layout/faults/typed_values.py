"""The project's data as layouts read it, with the place where each value was typed."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.diagnostics import Where
from cardgen.expressions import as_text
from cardgen.expressions.values import EvaluationError, Keys, lookup
from cardgen.load.cards.scope import deck_scope
from cardgen.load.cards.values import untyped
from cardgen.load.names import field_name
from cardgen.load.nodes import Entries, Items, Node
from cardgen.load.project import Card, Deck, Project

_QUOTED = re.compile(r"(?<!\{)\{((?:card|game)\.[^{}]{1,200})\}")


class Typed(NamedTuple):
    value: Any
    where: Where
    node: Node | None = None  # It gives the places of the value's parts.
    card: Card | None = None  # The value is in this card, or in this entry of a list.
    field: str = ""
    key: str = ""  # The innermost key that leads to it.
    is_data: bool = True  # It is false for what a layout's file holds.

    @property
    def text(self) -> str:
        return as_text(self.value).strip()


def quoted_lookups(text: str) -> Iterator[Keys]:
    for match in _QUOTED.finditer(text):
        yield tuple(map(field_name, match[1].split(".")))


class ProjectValues:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._places_of_texts: dict[str, Where] = {}

    def root(self, name: str, card: Card | None) -> Typed | None:
        project = self._project
        if name == "game":
            node = project.game_node
            return Typed(project.game, node.where if node else project.where, node)
        if name == "lists":
            return Typed(project.lists, project.where)
        if card is not None and name == "card":
            return Typed(card, card.where)
        deck = project.decks.get(card.deck) if card is not None else None
        return self._deck(deck) if deck and name == "deck" else None

    def everything(self) -> Iterator[Typed]:
        """Yield what a cover or a panel may show: the game, the settings, and all names."""
        project = self._project
        yield from filter(None, [self.root("game", None)])
        yield from (Typed(untyped(node), node.where, node) for node in project.sections.values())
        yield from (self._part(self._deck(deck), "name") for deck in project.decks.values())
        yield from (self._part(Typed(card, card.where), "name") for card in project.cards)

    def place_of_text(self, text: str) -> Where:
        """Find the title, the version or the name that a caption took *text* from."""
        if text not in self._places_of_texts:
            leaves = (leaf for typed in self.everything() for leaf in self.leaves(typed))
            places = (leaf.where for leaf in leaves if text and text in leaf.text)
            self._places_of_texts[text] = next(places, self._project.where)
        return self._places_of_texts[text]

    def follow(self, typed: Typed, keys: Keys) -> Typed | None:
        try:
            for key in keys:
                typed = self._part(typed, key)
        except EvaluationError:
            return None
        return typed

    def leaves(self, typed: Typed, is_inside_card: bool = False) -> Iterator[Typed]:
        """Yield the single values in *typed*. A card that another refers to gives its name."""
        value = typed.value
        if isinstance(value, Card) and is_inside_card:
            yield self._part(typed, "name")
        elif isinstance(value, Card | dict | list):
            for key in range(len(value)) if isinstance(value, list) else value:
                part = self._part(typed, key)
                yield from self.leaves(part, is_inside_card or isinstance(value, Card))
        elif value is not None:
            yield typed

    def heading(self, cell: Typed, card: Card | None) -> Typed:
        """Return the place of a spreadsheet's heading. In other files, a key is by its value."""
        deck = self._project.decks.get(card.deck) if card is not None else None
        where = deck.headings.get(cell.field) if deck and cell.where.cell else None
        return cell._replace(where=where, card=None) if where else cell

    def _deck(self, deck: Deck) -> Typed:
        node = deck.node
        game = self.root("game", None)
        if node is None and game and deck.name == self._project.title:  # It has the game's name.
            name = self._part(game, "title").node
            node = name and Entries({"name": name}, deck.where, {})
        return Typed(deck_scope(deck), deck.where, node)

    def _part(self, typed: Typed, key: Any) -> Typed:
        holder, node = typed.value, typed.node
        value, name = lookup(holder, key, ""), as_text(key)
        if isinstance(holder, Card):
            return Typed(value, holder.place(name), None, holder, name, name)
        if isinstance(node, Entries):
            suffix = (self._project.lang or "").replace("-", "_")
            node = node.entries.get(f"{name}_{suffix}") or node.entries.get(name)
        else:
            node = node.items[int(key)] if isinstance(node, Items) and name.isdecimal() else None
        where = node.where if node else typed.where
        key = name if isinstance(holder, dict) else typed.key
        return typed._replace(value=value, where=where, node=node, key=key)
