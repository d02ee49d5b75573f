"""Decides which cards' records from the last build still hold.

A card's key covers its fields, the cards that it refers to and its deck, and its record names its
pictures. Whatever else the layout stage read (layouts, fonts, settings) counts for every card.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from cardgen.layout.catalog import is_picture
from cardgen.layout.project_fields import project_fields
from cardgen.load.cards.scope import deck_scope
from cardgen.load.files import content_hash, fingerprint
from cardgen.load.nodes import Entries, Items, Node
from cardgen.load.project import Card, Project
from cardgen.load.user_cache import pickled, read_bytes, unpickled, write_bytes
from cardgen.pipeline.card_batches import CardRecord, Needs

_CATEGORY = "cards"


class SavedLayout(NamedTuple):
    shared: str = ""
    files: dict[str, str | None] = {}  # noqa: RUF012 (never changed)
    cards: dict[str, tuple[str, CardRecord]] = {}  # noqa: RUF012 (each uid has a key and a record)


Layouts: TypeAlias = dict[Path, SavedLayout]  # The keys are output folders.


def read_saved_layout(out: Path) -> SavedLayout:
    data = read_bytes(_CATEGORY, str(out))
    saved: SavedLayout = unpickled(data) if data else SavedLayout()
    return saved


def write_saved_layout(out: Path, saved: SavedLayout) -> None:
    write_bytes(_CATEGORY, str(out), pickled(saved))


def stands_alone(card: Card, record: CardRecord) -> bool:
    """Tell whether the card would have the same faults, whichever cards came before it."""
    return all(fault.severity == "warning" and fault.card == card.uid for fault in record.faults)


class LayoutCache:
    def __init__(self, project: Project, data_files: set[Path]) -> None:
        """*data_files* are those that loading read."""
        self._project, self.data_files = project, data_files
        files = project.files
        self.data_names = {files.name(path) for path in data_files}
        self._all_data = content_key(sorted(str(files.seen[path]) for path in data_files))
        self.shared = _shared_key(project)
        self._keys = dict(_card_keys(project))

    def saved(self, records: dict[Card, CardRecord]) -> SavedLayout:
        """Call this before later stages read files, which no card depends on."""
        seen = self._project.files.seen
        files = {str(path): seen[path] for path in seen.keys() - self.data_files}
        cards = {card.uid: (self._key(card, record), record) for card, record in records.items()}
        return SavedLayout(self.shared, files, cards)

    def reusable(self, last: SavedLayout, needs: Needs) -> dict[Card, CardRecord]:
        if last.shared != self.shared:
            return {}
        now = {path: fingerprint(Path(path)) for path in last.files}
        changed = {path for path, found in last.files.items() if now[path] != found}
        if changed and changed - {p for _, record in last.cards.values() for p in record.pictures}:
            return {}
        same = {}
        for card in self._project.cards:
            key, record = last.cards.get(card.uid) or ("", None)
            if record and key == self._key(card, record) and changed.isdisjoint(record.pictures):
                same[card] = record
        # A layout's own warning comes with its first card only, which must be there to repeat it.
        repeated = {card.uid for card, record in same.items() if record.faults}
        for uid, (_, record) in last.cards.items():
            if uid not in repeated and any(fault.card != uid for fault in record.faults):
                return {}
        self._project.files.seen.update({Path(path): found for path, found in now.items()})
        return {
            card: record
            for card, record in same.items()
            if _meets(record.needs, needs) and (not record.faults or stands_alone(card, record))
        }

    def _key(self, card: Card, record: CardRecord) -> str:
        """Most cards outlast a new row above them. One that shows its number cannot, nor a
        warning, which names a line."""
        key, numbers = self._keys[card]
        if record.reads_numbers:
            key += repr(numbers)
        if record.faults:
            places = (card.where, *card.places.values())
            lines = {(place.file, place.line) for place in places}
            others = (
                fault.file for fault in record.faults if (fault.file, fault.line) not in lines
            )
            key += content_key(places) if self.data_names.isdisjoint(others) else self._all_data
        return key


def _meets(made: Needs, needs: Needs) -> bool:
    return (
        made.frames >= needs.frames and made.backs >= needs.backs and needs.gap in (None, made.gap)
    )


def _shared_key(project: Project) -> str:
    lists = {name: [entry.fields for entry in entries] for name, entries in project.lists.items()}
    referred = _referred(project.lists.values())
    sections = {name: without_places(node) for name, node in project.sections.items()}
    settings = (project.title, project.game, project.bleed, project.safe, sorted(project.ignore))
    names = project_fields(project)  # These are the fields and types of all cards.
    # Whether a variable is unused depends on all the layouts that cards name.
    named = {side.name: side for card in project.cards for side in (card.layout, card.back) if side}
    layouts = sorted(n for n in named.keys() - project.finished.keys() if not is_picture(named[n]))
    place = (
        project.files.folder,
        project.files.root,
        project.lang,
        project.parsed.get("rich_text"),
    )
    return content_key((lists, referred, sections, settings, names, layouts, place))


def _card_keys(project: Project) -> Iterator[tuple[Card, tuple[str, tuple[int, ...]]]]:
    """Yield each card with the key of its content, and with its numbers in its deck."""
    for deck in project.decks.values():
        of_deck = content_key((deck_scope(deck) | {"total": 0}, deck.labels, deck.roles))
        position = 0
        for number, card in enumerate(deck.cards):
            files = (card.layout and card.layout.name, card.back and card.back.name)
            finished = project.finished and [project.finished.get(name or "") for name in files]
            form = (card.size, card.shape, sorted(card.ignore), finished, card.original.get("name"))
            key = content_key((of_deck, card.fields, files, form, _referred(card.fields.values())))
            yield card, (key, (position, number, len(deck.cards), deck.total))
            position += card.count


def _referred(values: Iterable[object]) -> list[object]:
    """Return the fields of every card that *values* lead to, however indirectly."""
    found: dict[Card, object] = {}
    waiting = [value for value in values if type(value) is not str]
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, dict):
            waiting += value.values()
        elif type(value) is Card and value not in found:
            found[value] = value.fields
            waiting += value.fields.values()
    return list(found.values())


def without_places(node: Node) -> object:
    """Return a node without its position, which changes with every line added above it."""
    if isinstance(node, Entries):
        return {key: without_places(value) for key, value in node.entries.items()}
    return (
        list(map(without_places, node.items))
        if isinstance(node, Items)
        else (node.text, node.plain)
    )


def content_key(content: object) -> str:
    return content_hash(repr(content).encode())[:24]
