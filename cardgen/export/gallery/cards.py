"""The cards as gallery.js reads them."""

import json
from typing import Any

from cardgen.compose.captions import type_name
from cardgen.compose.job import Job
from cardgen.export.target import Destination
from cardgen.export.web.card_fields import NOT_LISTED, listed_fields, number_of, shown_value
from cardgen.expressions.scalars import guess_number
from cardgen.load.project import Card

_COLUMNS = "deck id name type count size text fields face back printed numbers"


def field_label(job: Job, deck: str, name: str) -> str:
    label = job.project.decks[deck].labels.get(name, name)
    return label.replace("_", " ").capitalize() if label == name else label


def card_data(job: Job, out: Destination) -> dict[str, Any]:
    """Each card is a row of `columns`, in which `deck` and `size` are indexes."""
    decks = {name: index for index, name in enumerate(dict.fromkeys(c.deck for c in job.cards))}
    labels: list[dict[str, str]] = [{} for _ in decks]
    sizes: dict[tuple[object, ...], int] = {}
    pictures = {
        name: {key for key, field in (kind.fields or {}).items() if field.kind == "art"}
        | NOT_LISTED
        for name, kind in job.project.types.items()
    }
    rows, typesetter = [], job.faces.typesetter
    for card in job.cards:
        skipped, deck = pictures.get(card.type, NOT_LISTED), decks[card.deck]
        fields = listed_fields(typesetter, card, skipped)
        for name in fields:
            if name not in labels[deck]:
                labels[deck][name] = field_label(job, card.deck, name)
        size = sizes.setdefault(job.digests(card).form, len(sizes))
        images = out.places[card.uid]["images"]
        text = shown_value(typesetter, card, card.get("text"))
        row = deck, card.id, card.name, type_name(card), card.count, size, text, fields
        rows.append(
            (*row, images["face"], images["back"], job.digests(card).text, _numbers(card, fields))
        )
    return {
        "decks": [
            {
                "id": name,
                "name": job.project.decks[name].name,
                "total": job.project.decks[name].total,
                "labels": labels[index],
            }
            for name, index in decks.items()
        ],
        "sizes": list(sizes),
        "columns": _COLUMNS.split(),
        "cards": rows,
    }


def _numbers(card: Card, shown: dict[str, str]) -> dict[str, float]:
    """Return the numbers that a script cannot read from their text, such as $1,000 or 50%."""
    numbers = {name: number_of(card[name]) for name in shown}
    return {
        name: n for name, n in numbers.items() if n is not None and n != guess_number(shown[name])
    }


def as_script_text(data: object) -> str:
    """Without a `<`, no card's text can end the script element that holds it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
