"""Counts the cards that a change would make overflow, while the change is still a drag."""

import time

from cardgen.layout.faces import Side
from cardgen.load.project import Card
from cardgen.workflow.edit.layouts.tracing import TracingFaces
from cardgen.workflow.preview.snapshot import Json

_SECONDS = 1.5  # After this the answer would come too late, so it says how many cards were tried.


def count_overflows(faces: TracingFaces, cards: list[Card], side: Side, ids: list[str]) -> Json:
    """Return how many cards overflow, and the one on which the elements *ids* fit worst."""
    deadline = time.monotonic() + _SECONDS
    tried, overflowing, worst = 0, 0, (0.0, "")
    for card in sorted(cards, key=_letters, reverse=True):
        overflows = faces.trace(card, side).overflows
        tried, overflowing = tried + 1, overflowing + bool(overflows)
        for id, excess in overflows.items():
            if any(f"{one}/".startswith(f"{id}/") or id.startswith(f"{one}/") for one in ids):
                worst = max(worst, (excess, card.uid), key=lambda pair: pair[0])
        if time.monotonic() > deadline:
            break
    return {"overflowing": overflowing, "tried": tried, "cards": len(cards), "worst": worst[1]}


def _letters(card: Card) -> int:
    return sum(len(value) for value in card.values() if isinstance(value, str))
