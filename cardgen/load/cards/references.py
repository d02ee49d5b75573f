"""Resolves a reference field to the card that it names."""

from cardgen.diagnostics import Report
from cardgen.load.cards.drafts import DraftDeck
from cardgen.load.cards.index import Index
from cardgen.load.names import SpellChecker
from cardgen.load.nodes import Scalar
from cardgen.load.project import Card, Project


class References:
    def __init__(self, project: Project, report: Report, decks: list[DraftDeck]) -> None:
        self.project = project
        self.report = report
        self.decks = decks
        self.spelling = SpellChecker()
        self.targets = dict.fromkeys([*project.types, *(deck.id for deck in decks)])
        self._incomplete = [deck for deck in decks if deck.table.lost_rows]
        self._indexes: dict[str, Index[Card]] = {}

    def check_target(self, to: Scalar) -> None:
        if to.text not in self.targets:
            hint = self.spelling.hint(to.text, self.targets, "Name a type, a list or a deck.")
            message = f"there is no type, list or deck '{to.text[:60]}'"
            self.report.add("broken-reference", to.where, message, hint)

    def follow(self, node: Scalar, to: Scalar, card: Card) -> Card | None:
        """Return the card meant. Of several with that name, it is the one in *card*'s deck."""
        if to.text not in self.targets:
            card.damaged = True
            return None
        index, name = self._index(to.text), node.text.strip()
        found = index.find(name)
        if len(found) > 1:
            found = index.find(f"{card.deck}/{name}") or found
        if len(found) > 1:
            found = [other for other in found[:50] if other.id == name] or found
        if len(found) == 1:
            return found[0]
        if not found and any(deck.may_have_lost(to.text) for deck in self._incomplete):
            card.damaged = True
            return None
        if found:
            message = f"'{name[:60]}' could be {found[0].uid} or {found[1].uid}"
            hint = "Write the one that you mean, as deck/id."
        else:
            message = f"there is no {to.text} '{name[:60]}'"
            hint = self.spelling.hint(name, index.names, f"Give the name or id of a {to.text}.")
        self.report.add("broken-reference", node.where, message, hint, card.uid)
        return None

    def _index(self, target: str) -> Index[Card]:
        if not self._indexes:
            types = self.project.types.values()
            self._indexes = {to.text: Index() for card_type in types for to in card_type.targets}
            for deck in self.decks:
                for draft in deck.drafts:
                    card = draft.card
                    for name in {deck.id, card.type}.intersection(self._indexes):
                        self._indexes[name].add(card, card.deck, card.id, [card.name])
        return self._indexes[target]
