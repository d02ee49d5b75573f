"""Finds cards by id or name."""

from collections.abc import Iterable
from functools import cached_property
from typing import Generic, TypeVar

T = TypeVar("T")


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())


class Index(Generic[T]):
    """Looks up "deck/id", an id or a name: as typed, or else in any case."""

    def __init__(self) -> None:
        self.names: dict[str, list[T]] = {}
        self._in_deck: dict[str, list[T]] = {}

    def add(self, item: T, deck: str, card_id: str, names: Iterable[str]) -> None:
        for key in dict.fromkeys(filter(None, (card_id, *names))):
            self.names.setdefault(key, []).append(item)
            self._in_deck.setdefault(f"{deck}/{key}", []).append(item)

    def find(self, reference: str) -> list[T]:
        key = reference.strip()
        return self._in_deck.get(key) or self.names.get(key) or self._loose.get(_folded(key), [])

    @cached_property
    def _loose(self) -> dict[str, list[T]]:
        """Made when a name first misses, by which time every card has been added."""
        loose: dict[str, dict[int, T]] = {}
        for key, items in (*self._in_deck.items(), *self.names.items()):
            loose.setdefault(_folded(key), {}).update((id(item), item) for item in items)
        return {key: list(items.values()) for key, items in loose.items()}
