"""Cards as plain data, for `cardgen list --json` and the Python API."""

from typing import Any

from cardgen.load.project import Card, Project, Value


def listed_cards(project: Project, everything: bool = False) -> list[dict[str, Any]]:
    """Return one object a design. Tokens, boards and the like come only with *everything*."""
    return [
        listed_card(card)
        for deck in project.decks.values()
        if everything or deck.kind == "card"
        for card in deck.cards
    ]


def listed_card(card: Card) -> dict[str, Any]:
    return {name: plain(value) for name, value in card.fields.items()}


def plain(value: Value) -> Any:
    """Return a value as JSON holds it. A reference becomes the id of its card."""
    if isinstance(value, str | bool) or value is None:
        return value
    if isinstance(value, Card):
        return value.id
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return int(value) if isinstance(value, int) else float(value)
