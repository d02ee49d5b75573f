"""Gives each copy of each card to one place."""

from functools import cached_property
from typing import NamedTuple

from cardgen.compose.table.settings import Place
from cardgen.diagnostics import Report
from cardgen.expressions import ExpressionError
from cardgen.load.cards import selector
from cardgen.load.cards.selector import Selection
from cardgen.load.names import SpellChecker
from cardgen.load.nodes import Scalar
from cardgen.load.project import Card, Deck, Project


class Allocation(NamedTuple):
    """The copies that a place got of one deck or card that it names."""

    name: str
    cards: list[Card]


class Allocator:
    """Hands out copies, and keeps count of those that have no place yet."""

    def __init__(self, project: Project, report: Report, cards: list[Card]) -> None:
        self._project = project
        self._report = report
        self._left = {card: card.count for card in cards}
        self._speller = SpellChecker()
        self._expressions = selector.CardExpressions(project)

    def allocate(self, places: list[Place]) -> dict[Place, list[Allocation]]:
        """Give copies first to places that choose their cards, then to those that take the rest."""
        claims = [
            (place, named, found)
            for place in places
            if place.kind != "empty"
            for named in place.what
            if (found := self.find(named)) is not None
        ]
        taken: dict[int, list[Card]] = {}
        for greedy in (False, True):
            for index, (place, named, found) in enumerate(claims):
                if greedy == (found.deck is not None and not (place.condition or place.copies)):
                    taken[index] = self._take(place, named, found)
        allocations: dict[Place, list[Allocation]] = {place: [] for place in places}
        for index, (place, _, found) in enumerate(claims):
            if taken[index]:
                allocations[place].append(
                    Allocation((found.deck or found.cards[0]).name, taken[index])
                )
        return allocations

    def rest(self, deck: Deck) -> list[Card]:
        return [card for card in deck.cards for _ in range(self._left.get(card, 0))]

    def find(self, named: Scalar) -> Selection | None:
        """Return a deck, or one card."""
        text, order = named.text.strip(), (selector.by_deck_id, _by_one_card, selector.by_deck_name)
        if found := selector.find_named(self._project, text, order):
            return found
        if cards := self._project.index.find(text):
            message = f"'{text}' could be any of {len(cards)} cards"
            hint = f"Write {' or '.join(repr(card.uid) for card in cards[:4])}."
        else:
            message = f"there is no deck or card '{text}'"
            otherwise = "Name a deck by its key, a card as deck/id, or several as [a, b]."
            hint = self._speller.hint(text, self._names, otherwise)
        self._report.add("broken-reference", named.where, message, hint)
        return None

    def _take(self, place: Place, named: Scalar, found: Selection) -> list[Card]:
        # A count of 0 takes a card out of the game; that must not break the table.
        cards = [card for card in found.cards if card.count]
        if cards and place.condition:
            cards = self._matching(cards, place.condition, named)
        if not cards:
            return []
        taken: list[Card] = []
        for card in cards:
            left = self._left[card]
            wanted = place.copies or left // place.ways_to_split
            if 0 < left < wanted:
                message = f"'{card.uid}' has only {left} of its {card.count} copies left for here"
                self._report.add("bad-count", named.where, message, "Lower 'copies'.")
                return []
            taken += [card] * min(wanted, left)
            self._left[card] -= min(wanted, left)
        if not taken:
            message = f"too few copies of '{named.text}' are left for this place"
            hint = "Raise its count, or use 'copies' to share it between places."
            self._report.add("bad-count", named.where, message, hint)
        return taken

    @cached_property
    def _names(self) -> list[str]:
        cards = list(self._left)[:2000]
        return [*self._project.decks, *(name for card in cards for name in (card.uid, card.name))]

    def _matching(self, cards: list[Card], condition: Scalar, named: Scalar) -> list[Card]:
        try:
            matching = self._expressions.matching(condition.text, cards)
        except ExpressionError as error:
            self._report.add("bad-expression", condition.where, error.message, error.hint)
            return []
        if not matching:
            message = f"this holds for no card of '{named.text}'"
            self._report.add("bad-value", condition.where, message, "Check its spelling.")
        return matching


def _by_one_card(project: Project, name: str) -> Selection | None:
    found = selector.by_card(project, name)
    return found if found and len(found.cards) == 1 else None
