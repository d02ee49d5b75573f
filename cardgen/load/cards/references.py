"""Reference fields: from a name or an id to the card that it stands for."""

from cardgen.diagnostics import Report
from cardgen.load.cards.drafts import DraftDeck
from cardgen.load.cards.index import Index
from cardgen.load.names import SpellChecker
from cardgen.load.nodes import Scalar
from cardgen.load.project import Card, Project


class References:
    def __init__(self, project: Project, report: Report, piles: list[DraftDeck]) -> None:
        self.project = project
        self.report = report
        self.piles = piles
        self.speller = SpellChecker()
        self.targets = dict.fromkeys([*project.types, *(pile.id for pile in piles)])
        self._torn = [pile for pile in piles if pile.table.torn]
        self._indexes: dict[str, Index[Card]] = {}

    def check_target(self, to: Scalar) -> bool:
        if to.text not in self.targets:
            hint = self.speller.hint(to.text, self.targets, "Name a type, a list or a deck.")
            message = f"there is no type, list or deck '{to.text[:60]}'"
            self.report.add("broken-reference", to.where, message, hint)
        return to.text in self.targets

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
        if not found and any(pile.may_have_lost(to.text) for pile in self._torn):
            card.damaged = True
            return None
        if found:
            message = f"'{name[:60]}' could be {found[0].uid} or {found[1].uid}"
            hint = "Write the one that you mean, as deck/id."
        else:
            message = f"there is no {to.text} '{name[:60]}'"
            hint = self.speller.hint(name, index.names, f"Give the name or id of a {to.text}.")
        self.report.add("broken-reference", node.where, message, hint, card.uid)
        return None

    def _index(self, target: str) -> Index[Card]:
        if not self._indexes:
            self._indexes = {name: Index() for name in self._wanted()}
            for pile in self.piles:
                for draft in pile.drafts:
                    card = draft.card
                    for name in {pile.id, card.type}.intersection(self._indexes):
                        self._indexes[name].add(card, card.deck, card.id, [card.name])
        return self._indexes[target]

    def _wanted(self) -> set[str]:
        return {to.text for kind in self.project.types.values() for to in kind.targets}
