"""Lays out the cards, except those that had no fault in the last build and have not changed.

A card's key covers its fields, the cards that it refers to, its deck and its pictures. Whatever
else the layout stage read (layouts, fonts, the game's settings) counts for every card.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from cardgen.compose.card_digests import CardDigest
from cardgen.compose.job import Job
from cardgen.frame.geometry import pictures_in
from cardgen.layout.project_fields import project_fields
from cardgen.load.cards.scope import deck_scope
from cardgen.load.files import content_hash, fingerprint
from cardgen.load.nodes import Entries, Items, Node
from cardgen.load.project import Card, Project


class LayoutCache:
    def __init__(self, job: Job, data_files: set[Path], last: dict[str, Any]) -> None:
        """*data_files* are those that loading read; *last* is an earlier `to_json`."""
        self._job, self._data_files = job, data_files
        self._shared = _shared_key(job.project)
        self._keys = dict(_card_keys(job.project))
        self._files: dict[str, str | None] = {}
        self.pictures: dict[str, list[str]] = {}  # The keys are the cards' uids.
        reusable = self._still_valid(last) if last.get("shared") == self._shared else {}
        self._lay_out(reusable)

    def to_json(self) -> dict[str, Any]:
        digests = self._job.digests.known
        cards = {
            uid: [key, self.pictures[uid], digests.get(uid)] for uid, key in self._keys.items()
        }
        return {"shared": self._shared, "files": self._files, "cards": cards}

    def _still_valid(self, last: dict[str, Any]) -> dict[str, Any]:
        now = {path: fingerprint(Path(path)) for path in last["files"]}
        changed = {path for path, found in last["files"].items() if now[path] != found}
        pictures = {path for _, paths, _ in last["cards"].values() for path in paths}
        if changed - pictures:
            return {}
        self._job.project.files.seen.update({Path(path): found for path, found in now.items()})
        return {
            uid: (paths, digest)
            for uid, (key, paths, digest) in last["cards"].items()
            if self._keys.get(uid) == key and changed.isdisjoint(paths)
        }

    def _lay_out(self, reusable: dict[str, Any]) -> None:
        job = self._job
        fresh = [card for card in job.project.cards if card.uid not in reusable]
        for uid, (pictures, digest) in reusable.items():
            self.pictures[uid] = pictures
            if digest:
                job.digests.known[uid] = CardDigest(*digest)
        for done, card in enumerate(fresh):
            job.progress.step("lay out", done, len(fresh))
            job.faces.check(card)
            items = job.faces.face(card).items + job.faces.back(card).items
            shown = {picture.file for picture in pictures_in(items)}
            self.pictures[card.uid] = sorted(shown | job.faces.named_pictures.measured)
        job.progress.step("lay out", len(fresh), len(fresh))
        seen = job.project.files.seen
        self._files = {str(path): seen[path] for path in seen.keys() - self._data_files}


def _shared_key(project: Project) -> str:
    lists = {name: [entry.fields for entry in entries] for name, entries in project.lists.items()}
    referred = _referred(project.lists.values())
    sections = {name: _content(node) for name, node in project.sections.items()}
    settings = (project.title, project.game, project.bleed, project.safe, sorted(project.ignore))
    names = project_fields(project)  # These are the fields and types of all cards.
    place = (
        project.files.folder,
        project.files.root,
        project.lang,
        project.parsed.get("rich_text"),
    )
    return _key((lists, referred, sections, settings, names, place))


def _card_keys(project: Project) -> Iterator[tuple[str, str]]:
    for deck in project.decks.values():
        of_deck, position = _key((deck_scope(deck), deck.labels, deck.roles)), 0
        for number, card in enumerate(deck.cards):
            place = (position, number, len(deck.cards))
            files = (card.layout and card.layout.name, card.back and card.back.name)
            finished = [project.finished.get(name or "") for name in files]
            form = (card.size, card.shape, sorted(card.ignore), finished)
            referred = _referred(card.fields.values())
            yield card.uid, _key((of_deck, place, card.fields, files, form, referred))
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


def _content(node: Node) -> object:
    """Return a node without its position, which changes with every line added above it."""
    if isinstance(node, Entries):
        return {key: _content(value) for key, value in node.entries.items()}
    return list(map(_content, node.items)) if isinstance(node, Items) else (node.text, node.plain)


def _key(content: object) -> str:
    return content_hash(repr(content).encode())[:24]
