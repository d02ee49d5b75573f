"""Pairs the cards of two versions, and says how each differs."""

from collections import deque
from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from cardgen.layout.faces import Side
from cardgen.load.project import Card, Value
from cardgen.workflow.diff.versions import FrameComparer, Versions

_HEADING_FIELDS = ("id", "deck", "name", "count")


class FieldChange(NamedTuple):
    name: str
    before: str  # "" where it was empty
    after: str


class Change(NamedTuple):
    card: Card  # This is the new card, or the old one if it was removed.
    old: Card | None
    new: Card | None
    fields: list[FieldChange]
    sides: tuple[Side, ...]  # These look different, whatever the number of copies.

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.old is None else "removed" if self.new is None else "changed"


def changes(versions: Versions) -> list[Change]:
    """Return added and changed cards in the project's order, and then removed ones."""
    olds, news = versions.old.project.cards if versions.old else [], versions.new.project.cards
    matches = _match_cards(olds, news)
    comparer = FrameComparer(versions.old or versions.new, versions.new)
    # A bare spreadsheet's deck is named after its file, which may be v1.csv and then v2.csv.
    is_one_deck = all(len({card.deck for card in cards}) == 1 for cards in (olds, news))
    found = []
    for new in news:
        old = matches.get(new)
        sides: tuple[Side, ...] = comparer.changed_sides(old, new) if old else ("face",)
        fields = [f for f in _field_changes(old, new) if f.name != "deck" or not is_one_deck]
        if fields or sides:
            found.append(Change(new, old, new, fields, sides))
    paired = set(matches.values())
    removed = [old for old in olds if old not in paired]
    return found + [Change(old, old, None, _field_changes(old, None), ("face",)) for old in removed]


def shown(value: Value) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list):
        return ", ".join(f"[{shown(v)}]" if isinstance(v, list) else shown(v) for v in value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {shown(item)}" for key, item in value.items()) + "}"
    return "" if value is None else str(value)


def _match_cards(olds: list[Card], news: list[Card]) -> dict[Card, Card]:
    """Return the old card of each new one. Ids come from names, so a renamed card has another."""
    keys: list[Callable[[Card], Hashable]] = [
        lambda card: (card.deck, card.name, _content(card)),  # Namesakes may have swapped ids.
        lambda card: card.uid,
        lambda card: (card.deck, card.name) if card.name else None,
        lambda card: (card.name, _content(card)),
        lambda card: card.name or None,
        lambda card: (card.deck, _content(card)) if card.get("text") or card.get("art") else None,
    ]
    matches: dict[Card, Card] = {}
    for key in keys:
        paired = set(matches.values())
        waiting: dict[Hashable, deque[Card]] = {}
        for old in olds:
            if old not in paired and key(old) is not None:
                waiting.setdefault(key(old), deque()).append(old)
        for new in news:
            if new not in matches and (alike := waiting.get(key(new))):
                matches[new] = alike.popleft()
    return matches


def _content(card: Card) -> Hashable:
    return frozenset(item for item in _values(card).items() if item[0] not in _HEADING_FIELDS)


def _values(card: Card | None) -> dict[str, str]:
    values = {name: shown(value) for name, value in (card.fields if card else {}).items()}
    return {name: text for name, text in values.items() if text}


def _settings(card: Card) -> dict[str, str]:
    return {
        "layout": card.layout.name if card.layout else "",
        "back": card.back.name if card.back else "",
        "size": f"{card.size.width:g} x {card.size.height:g} mm" if card.size else "",
        "shape": card.shape or "",
    }


def _field_changes(old: Card | None, new: Card | None) -> list[FieldChange]:
    before, after = _values(old), _values(new)
    if old and new:
        before, after = _settings(old) | before, _settings(new) | after
    # The heading of an added or removed card says these; a new name explains a new id.
    omitted = _HEADING_FIELDS if not (old and new) else ("id",) if old.name != new.name else ()
    return [
        FieldChange(name, before.get(name, ""), after.get(name, ""))
        for name in after | before
        if name not in omitted and before.get(name, "") != after.get(name, "")
    ]
