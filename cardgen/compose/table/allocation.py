"""Gives each copy of each card to one place."""

from functools import cached_property
from typing import NamedTuple

from cardgen.compose.table.description import Place, folded
from cardgen.diagnostics import Report
from cardgen.load.cards.scope import deck_with_cards, find_cards, project_scope
from cardgen.load.names import SpellChecker
from cardgen.load.nodes import Scalar
from cardgen.load.project import Card, Deck, Project


class Share(NamedTuple):
    """The copies that a place got of one deck or card that it names."""

    name: str
    cards: list[Card]


class Stock:
    """The copies that have no place yet."""

    def __init__(self, project: Project, report: Report, cards: list[Card]) -> None:
        self._project = project
        self._report = report
        self._left = {card: card.count for card in cards}
        self._speller = SpellChecker()
        self._decks = {
            folded(name): deck for deck in project.decks.values() for name in (deck.name, deck.id)
        }

    def share_out(self, places: list[Place]) -> dict[Place, list[Share]]:
        """Serve the places that choose their cards, then those that take what is left of a deck."""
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
                if greedy == (isinstance(found, Deck) and not (place.condition or place.copies)):
                    taken[index] = self._take(place, named, found)
        shares: dict[Place, list[Share]] = {place: [] for place in places}
        for index, (place, _, found) in enumerate(claims):
            if taken[index]:
                shares[place].append(Share(found.name, taken[index]))
        return shares

    def rest(self, deck: Deck) -> list[Card]:
        return [card for card in deck.cards for _ in range(self._left.get(card, 0))]

    def find(self, named: Scalar) -> Deck | Card | None:
        text = named.text.strip()
        if deck := self._project.decks.get(text):
            return deck
        cards = [card for card in find_cards(self._project, text) if card in self._left]
        if len(cards) == 1:
            return cards[0]
        if deck := self._decks.get(folded(text)):
            return deck
        if cards:
            message = f"'{text}' could be any of {len(cards)} cards"
            hint = f"Write {' or '.join(repr(card.uid) for card in cards[:4])}."
        else:
            message = f"there is no deck or card '{text}'"
            otherwise = "Name a deck by its key, a card as deck/id, or several as [a, b]."
            hint = self._speller.hint(text, self._names, otherwise)
        self._report.add("broken-reference", named.where, message, hint)
        return None

    def _take(self, place: Place, named: Scalar, found: Deck | Card) -> list[Card]:
        # A count of 0 takes a card out of the game; that must not break the table.
        cards = [card for card in designs(found) if card.count]
        if cards and place.condition:
            cards = self._matching(cards, place.condition, named)
        if not cards:
            return []
        taken: list[Card] = []
        for card in cards:
            left = self._left[card]
            wanted = place.copies or left // place.sharers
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

    @cached_property
    def _scope(self) -> dict[str, object]:
        return project_scope(self._project)

    def _matching(self, cards: list[Card], condition: Scalar, named: Scalar) -> list[Card]:
        from cardgen.expressions import ExpressionError, compile_expression

        scope = {**self._scope, "deck": deck_with_cards(self._project.decks[cards[0].deck])}
        try:
            holds = compile_expression(condition.text)
            matching = [card for card in cards if holds({**scope, "card": card})]
        except ExpressionError as error:
            self._report.add("bad-expression", condition.where, error.message, error.hint)
            return []
        if not matching:
            message = f"this holds for no card of '{named.text}'"
            self._report.add("bad-value", condition.where, message, "Check its spelling.")
        return matching


def designs(found: Deck | Card) -> list[Card]:
    return found.cards if isinstance(found, Deck) else [found]
