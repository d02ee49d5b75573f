"""The cards as gallery.js reads them."""

import json
from typing import Any

from cardgen.compose.captions import type_name
from cardgen.compose.job import Job
from cardgen.export.target import Destination
from cardgen.export.web.card_fields import NOT_LISTED, listed_fields, searched_numbers, shown_value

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
        searched = job.digests(card).text, searched_numbers(card, fields)
        rows.append((*row, images["face"], images["back"], *searched))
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


def as_script_text(data: object) -> str:
    """Without a `<`, no card's text can end the script element that holds it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
