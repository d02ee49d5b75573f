"""The little that a card's Frame takes from other cards. A cache must count it in its keys."""

from typing import NamedTuple

from cardgen.load.names import field_name
from cardgen.load.project import Card, Project

_ON_EVERY_CARD = ("id", "deck", "name", "type", "count", "text", "art")


class ProjectFields(NamedTuple):
    # The names that a layout may read, each with its field: a column headed Rules is `text`.
    fields: dict[str, str]
    types: tuple[str, ...]  # The default colours are shared out among these.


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
    return ProjectFields(dict(sorted(names.items())), tuple(sorted(types)))


def positions(project: Project) -> dict[Card, int]:
    """Return the place of each design's first copy in its deck, counting from 1."""
    places = {}
    for deck in project.decks.values():
        position = 1
        for card in deck.cards:
            places[card] = position
            position += card.count
    return places
