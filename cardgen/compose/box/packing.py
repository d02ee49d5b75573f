"""Shares cards out among as few boxes as the paper allows, keeping decks whole where it can."""

import math
from typing import TypeVar

T = TypeVar("T")


def pack(decks: list[list[T]], capacity: int) -> list[list[T]]:
    """Return each box's cards. No deck is split unless that saves a box, or it must be."""
    total = sum(map(len, decks))
    fewest = math.ceil(total / capacity)
    parts = [part for deck in decks for part in _evenly(deck, math.ceil(len(deck) / capacity))]
    for order in (parts, sorted(parts, key=len, reverse=True)):
        boxes = _first_fit(order, capacity, fewest)
        if boxes:
            return boxes
    return _evenly([card for deck in decks for card in deck], fewest)


def _first_fit(parts: list[list[T]], capacity: int, count: int) -> list[list[T]] | None:
    boxes: list[list[T]] = [[] for _ in range(count)]
    for part in parts:
        box = next((box for box in boxes if len(box) + len(part) <= capacity), None)
        if box is None:
            return None
        box += part
    return boxes


def _evenly(cards: list[T], count: int) -> list[list[T]]:
    return [cards[len(cards) * n // count : len(cards) * (n + 1) // count] for n in range(count)]
