"""The little that a card's Frame takes from other cards. A cache must count it in its keys."""

from typing import NamedTuple

from cardgen.load.names import field_name
from cardgen.load.project import Card, Project
from cardgen.load.roles.model import ART_ROLES

_ON_EVERY_CARD = ("id", "deck", "name", "type", "count", "text", "art")
_MAX_FIGURE, _MAX_WORD = 4, 24  # These count characters.


class ProjectFields(NamedTuple):
    # The names that a layout may read, each with its field: a column headed Rules is `text`.
    fields: dict[str, str]
    types: tuple[str, ...]  # The default colours are shared out among these.
    frames_art: bool  # Some deck has a column that pans or zooms its art.
    kinds: dict[tuple[str, str], str]  # By deck and field: the room that its longest value needs.
    original_types: dict[str, str]  # In a translation, these are by their translated names.


def project_fields(project: Project) -> ProjectFields:
    fields, types = set(_ON_EVERY_CARD), set()
    for card in project.cards:
        fields.update(card.fields)
        types.add(card.type)
    names = {
        field_name(heading): name
        for deck in project.decks.values()
        for name, heading in deck.labels.items()
        if name in _ON_EVERY_CARD
    }
    names |= {name: name for name in fields}
    roles = (role for deck in project.decks.values() for role in deck.roles.values())
    frames_art = any(role in ART_ROLES for role in roles)
    renamed = {str(card["type"]): card.type for card in project.cards if "type" in card.original}
    originals = {name: original for name, original in renamed.items() if name not in types}
    return ProjectFields(
        dict(sorted(names.items())), tuple(sorted(types)), frames_art, _kinds(project), originals
    )


def _kinds(project: Project) -> dict[tuple[str, str], str]:
    kinds = {}
    for deck in project.decks.values():
        for name in deck.cards[0].fields if deck.cards else ():
            if name not in _ON_EVERY_CARD:
                values = (card.fields.get(name) for card in deck.cards)
                longest = max((len(str(value)) for value in values if value), default=0)
                kind = "figure" if longest <= _MAX_FIGURE else "word"
                kinds[deck.id, name] = kind if longest <= _MAX_WORD else "note"
    return kinds


def positions(project: Project) -> dict[Card, int]:
    """Return the place of each design's first copy in its deck, counting from 1."""
    places = {}
    for deck in project.decks.values():
        position = 1
        for card in deck.cards:
            places[card] = position
            position += card.count
    return places


def designs(project: Project) -> dict[str, dict[str, int]]:
    """Return what layouts read as `design`, by uid. A count of 0 keeps a design its number."""
    return {
        card.uid: {"number": number, "count": len(deck.cards)}
        for deck in project.decks.values()
        for number, card in enumerate(deck.cards, 1)
    }
