"""One page of a deck, as the editor's table shows it."""

from cardgen.export.web.card_fields import NOT_LISTED, shown_value
from cardgen.layout.text import Typesetter
from cardgen.load.project import Card, Deck, Project
from cardgen.workflow.edit.cards.changes import CardFiles
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.preview.snapshot import Json

ROWS_A_PAGE = 100
_SETTINGS = NOT_LISTED - {"name", "type", "text", "art"}


def deck_columns(deck: Deck) -> dict[str, str]:
    """Return each field with its heading. A column that fills two fields is listed once."""
    fields = {heading: name for name, heading in deck.labels.items() if name[:1] not in "<"}
    labels = {name: heading for heading, name in fields.items()}
    # A card may take all its fields from another, with `like`.
    filled = (name for card in deck.cards[:200] for name in card.places if card.get(name))
    inherited = [name for name in filled if name not in deck.labels and name not in _SETTINGS]
    return labels | {name: name for name in (*inherited, "count") if name not in labels}


def table_page(project: Project, typesetter: Typesetter, card: Card) -> Json:
    """Return the page of the card's deck that holds it."""
    deck, files = project.decks[card.deck], CardFiles(project, PendingFiles(project.files))
    start = deck.cards.index(card) // ROWS_A_PAGE * ROWS_A_PAGE
    columns = deck_columns(deck)

    def cell(card: Card, field: str) -> Json:
        place = card.places.get(field)
        typed = files.typed(place) if place else "" if field != "count" else "1"
        return {
            "text": shown_value(typesetter, card, card.get(field)) if typed is None else typed,
            "inherited": not files.is_own(card, field),
        }

    def row(card: Card) -> Json:
        cells = [cell(card, field) for field in columns]
        return {"uid": card.uid, "readOnly": files.why_read_only(card), "cells": cells}

    return {
        "deck": deck.id,
        "file": card.where.file,
        "columns": [{"field": field, "label": label} for field, label in columns.items()],
        "rows": list(map(row, deck.cards[start : start + ROWS_A_PAGE])),
        "start": start,
        "previous": deck.cards[start - ROWS_A_PAGE].uid if start else None,
        "next": next((one.uid for one in deck.cards[start + ROWS_A_PAGE :]), None),
        "designs": len(deck.cards),
        "copies": deck.total,
    }
