"""What expressions and text may look up in a project."""

from cardgen.load.project import Deck, Project


def deck_scope(deck: Deck) -> dict[str, object]:
    """Return a deck as layouts see it: without its cards, so that a face depends on one card."""
    return {
        "id": deck.id,
        "name": deck.name,
        "kind": deck.kind,
        "total": deck.total,
        "hidden": deck.hidden,
        "vars": deck.vars,
    }


def deck_with_cards(deck: Deck) -> dict[str, object]:
    return {**deck_scope(deck), "cards": deck.cards}


def project_scope(project: Project) -> dict[str, object]:
    """Return what checks and booklets see. It lists every card, so make it once."""
    return {
        "game": project.game,
        "lists": project.lists,
        "cards": project.cards,
        "decks": {deck.id: deck_with_cards(deck) for deck in project.decks.values()},
    }


def field_names(project: Project) -> frozenset[str]:
    """Return every field that any card has. All cards of one deck have the same."""
    decks = (*(deck.cards for deck in project.decks.values()), *project.lists.values())
    declared = (name for card_type in project.types.values() for name in card_type.fields or ())
    return frozenset([*declared, *(name for cards in decks if cards for name in cards[0])])
