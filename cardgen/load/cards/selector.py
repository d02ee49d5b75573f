"""Chooses cards, by a name or by an expression.

One name can mean a deck, a list, a type or a card. Each caller passes `find_named` the lookups
that it allows, in its order of precedence.
"""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple, TypeAlias

from cardgen.diagnostics import did_you_mean
from cardgen.expressions import Expression, ExpressionError, compile_expression
from cardgen.expressions.filters import TESTS
from cardgen.load.cards.scope import deck_with_cards, field_names, project_scope
from cardgen.load.names import folded
from cardgen.load.project import Card, Deck, Project

# Only a test's name after "is" makes an expression, so "Time is Up" stays a card's name.
_TEST = rf" is (not )?({'|'.join(map(re.escape, TESTS))})\b"
_OPERATOR = re.compile(rf"[<>=|(\[]|\b(card|deck)\.| in |{_TEST}")


class Selection(NamedTuple):
    cards: list[Card]
    deck: Deck | None = None  # This is set when the name means one whole deck.


Lookup: TypeAlias = Callable[[Project, str], Selection | None]


def find_named(project: Project, name: str, order: Iterable[Lookup]) -> Selection | None:
    """Return what the first lookup that knows *name* finds. A deck or a list may be empty."""
    return next(filter(None, (lookup(project, name) for lookup in order)), None)


def by_deck_id(project: Project, name: str) -> Selection | None:
    deck = project.decks.get(name)
    return None if deck is None else Selection(deck.cards, deck)


def by_deck_name(project: Project, name: str) -> Selection | None:
    """Match a deck's id or name, whatever its case and spacing. Of namesakes, the last wins."""
    decks = _decks_called(project, name)
    return Selection(decks[-1].cards, decks[-1]) if decks else None


def by_list(project: Project, name: str) -> Selection | None:
    return Selection(project.lists[name]) if name in project.lists else None


def by_type(project: Project, name: str) -> Selection | None:
    return _unless_empty([card for card in project.cards if card.type == name])


def by_card(project: Project, name: str) -> Selection | None:
    """Match "deck/id", an id or a name. Several cards may share an id or a name."""
    return _unless_empty(project.index.find(name))


class CardExpressions:
    """Evaluates expressions, such as a `where:`, that see the project and one `card` and `deck`.

    Fields in *optional* are empty on a card that lacks them. The methods raise ExpressionError.
    """

    def __init__(self, project: Project, optional: Collection[str] = ()) -> None:
        self._optional = optional
        self._scope = project_scope(project)
        self._decks = {deck.id: deck_with_cards(deck) for deck in project.decks.values()}
        self._compiled: dict[str, Expression] = {}

    def value(self, source: str, card: Card | None = None) -> Any:
        if source not in self._compiled:
            self._compiled[source] = compile_expression(source, optional=self._optional)
        return self._compiled[source](self._scope if card is None else self._card_scope(card))

    def matching(self, source: str, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if self.value(source, card)]

    def _card_scope(self, card: Card) -> dict[str, object]:
        return {**self._scope, "card": card, "deck": self._decks.get(card.deck)}


class _CommandLineExpressions(CardExpressions):
    """On the command line, `cost` is short for `card.cost`."""

    def _card_scope(self, card: Card) -> dict[str, object]:
        return {**dict.fromkeys(self._optional), **card.fields, **super()._card_scope(card)}


def select_cards(project: Project, selector: str) -> list[Card]:
    """Read `--cards`: an expression, or decks, types, ids and names with commas between them.

    Raises ValueError when the selector cannot be read, or means no card.
    """
    order = (_by_all_decks_called, _by_type_in_any_case, by_card)
    whole = find_named(project, selector, order)
    terms = [selector] if whole else [term.strip() for term in selector.split(",") if term.strip()]
    found = {term: find_named(project, term, order) for term in terms}
    unknown = [term for term, selection in found.items() if selection is None]
    if unknown and _OPERATOR.search(selector):
        cards = _matching(project, selector)
    elif unknown:
        known = [*project.decks, *{card.type for card in project.cards}, *project.index.names]
        hint = did_you_mean(unknown[0], known) or "See 'cardgen list' for the decks and ids."
        raise ValueError(f"no deck, type or card is called '{unknown[0]}'. {hint}")
    else:
        chosen = {card for selection in found.values() if selection for card in selection.cards}
        cards = [card for card in project.cards if card in chosen]
    if not cards:
        raise ValueError(f"'{selector}' selects no card")
    return cards


def _matching(project: Project, selector: str) -> list[Card]:
    expressions = _CommandLineExpressions(project, field_names(project))
    cards, on = [], ""
    try:
        compile_expression(selector)  # A fault in its syntax is no card's.
        for card in project.cards:
            on = f" (on {card.deck}/{card.id})"
            if expressions.value(selector, card):
                cards.append(card)
    except ExpressionError as error:
        raise ValueError(f"{error.message}{on}. {error.hint}") from None
    return cards


def _by_all_decks_called(project: Project, name: str) -> Selection | None:
    return _unless_empty([card for deck in _decks_called(project, name) for card in deck.cards])


def _by_type_in_any_case(project: Project, name: str) -> Selection | None:
    name = name.strip().casefold()
    return _unless_empty([c for c in project.cards if c.type and c.type.casefold() == name])


def _decks_called(project: Project, name: str) -> list[Deck]:
    name = folded(name)
    return [deck for deck in project.decks.values() if name in (folded(deck.id), folded(deck.name))]


def _unless_empty(cards: list[Card]) -> Selection | None:
    return Selection(cards) if cards else None
