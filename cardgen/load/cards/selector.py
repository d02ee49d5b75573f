"""`--cards`: which cards a selector means."""

import re

from cardgen.diagnostics import did_you_mean
from cardgen.load.cards.scope import deck_scope, field_names, find_cards, project_scope
from cardgen.load.project import Card, Project

_OPERATOR = re.compile(r"[<>=|(\[]|\b(card|deck)\.| in ")


def select_cards(project: Project, selector: str) -> list[Card]:
    """Return the cards meant by decks, types, ids or names with commas between, or an expression.

    Raises ValueError when the selector cannot be read, or means no card.
    """
    whole = _named(project, selector)
    terms = [selector] if whole else [term.strip() for term in selector.split(",") if term.strip()]
    found = {term: _named(project, term) for term in terms}
    unknown = [term for term, cards in found.items() if not cards]
    if unknown and _OPERATOR.search(selector):
        cards = _matching(project, selector)
    elif unknown:
        known = [*project.decks, *{card.type for card in project.cards}, *project.index.names]
        hint = did_you_mean(unknown[0], known) or "See 'cardgen list' for the decks and ids."
        raise ValueError(f"no deck, type or card is called '{unknown[0]}'. {hint}")
    else:
        chosen = {card for cards in found.values() for card in cards}
        cards = [card for card in project.cards if card in chosen]
    if not cards:
        raise ValueError(f"'{selector}' selects no card")
    return cards


def _named(project: Project, term: str) -> list[Card]:
    """Return a deck, or else a type, or else a card: "deck/id" names a card that they hide."""
    folded = term.strip().casefold()
    decks = [d for d in project.decks.values() if folded in (d.id.casefold(), d.name.casefold())]
    return (
        [card for deck in decks for card in deck.cards]
        or [card for card in project.cards if card.type and card.type.casefold() == folded]
        or find_cards(project, term)
    )


def _matching(project: Project, source: str) -> list[Card]:
    from cardgen.expressions import ExpressionError, compile_expression

    names, scope = field_names(project), project_scope(project)
    blank = dict.fromkeys(names)
    decks = {deck.id: deck_scope(deck) for deck in project.decks.values()}
    try:
        test = compile_expression(source, optional=names)
        return [
            card
            for card in project.cards
            if test({**blank, **card.fields, **scope, "card": card, "deck": decks[card.deck]})
        ]
    except ExpressionError as error:
        raise ValueError(f"{error.message}. {error.hint}") from None
