"""Keeps a slow plan, such as the booklet's, until something that it read has changed.

Every plan depends on the settings, and on which cards there are, with their names, counts and
sizes. Which fields, faces and pictures it reads besides is recorded while it runs.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, cast

from cardgen.compose.card_digests import CardDigest, CardDigests
from cardgen.compose.job import Job, T
from cardgen.diagnostics import Diagnostic
from cardgen.frame.geometry import pictures_in
from cardgen.frame.model import Frame
from cardgen.layout.faces import Side
from cardgen.layout.icons.credits import credit_lines
from cardgen.load.cards.scope import deck_scope
from cardgen.load.files import fingerprint
from cardgen.load.project import Card, Value
from cardgen.load.user_cache import pickled, read_bytes, unpickled, write_bytes
from cardgen.pipeline.layout_cache import LayoutCache, content_key, without_places

_CATEGORY = "plans"


class Reads(NamedTuple):
    """Cards are given by their uids."""

    fields: list[tuple[str, str]]
    sides: list[tuple[str, Side]]
    files: dict[str, str | None]


class SavedPlan(NamedTuple):
    key: str
    reads: Reads
    result: Any
    # The rest is what the plan left behind in the job.
    faults: list[Diagnostic]
    summary: list[str]
    icons: set[str]
    pictures: set[str]
    encodings: dict[str, str]


class PlanCache:
    def __init__(self, job: Job, layout: LayoutCache, drawn: set[str], out: Path) -> None:
        """*drawn* holds the pictures on cards."""
        self._job, self._layout, self._drawn, self._out = job, layout, drawn, out

    def result_of(self, work: Callable[[Job], T]) -> T:
        job = self._job
        if job.report.error_count:
            return work(job)
        name, before = f"{self._out}:{work.__module__}.{work.__qualname__}", self._state()
        data = read_bytes(_CATEGORY, name)
        saved: SavedPlan | None = unpickled(data) if data else None
        if saved and saved.key == self._key(before, saved.reads) and self._are_same(saved.reads):
            self._repeat(saved)
        else:
            saved = self._run(work, before)
            if not job.report.error_count:
                write_bytes(_CATEGORY, name, pickled(saved))
        return cast(T, saved.result)

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return {card.uid: card for card in self._job.project.cards}

    @cached_property
    def _roster(self) -> str:
        job, project = self._job, self._job.project
        decks = [(deck_scope(deck), deck.labels, deck.roles) for deck in project.decks.values()]
        cards = [(*_identity(card), job.digests(card).form) for card in project.cards]
        types = {
            name: {key: without_places(node) for key, node in kind.settings.items()}
            for name, kind in project.types.items()
        }
        rest = (job.options, job.copies, project.words.language, project.look, project.is_bare)
        return content_key((self._layout.shared, decks, cards, types, rest))

    def _state(self) -> object:
        """Return what earlier work has left that a plan may build on: the booklet prints the
        credits, and a layout or a font reports its faults only to the first that uses it."""
        job, data = self._job, self._layout.data_names
        faults = (f for f in job.report.entries if f.card is None or f.file not in data)
        credits = credit_lines(job.faces.typesetter.icons, job.project.words)
        return credits, sorted({(fault.code, fault.message) for fault in faults})

    def _key(self, before: object, reads: Reads) -> str:
        cards = self._cards
        fields = [cards[uid].fields.get(name) for uid, name in reads.fields if uid in cards]
        sides = [self._side_key(cards[uid], side) for uid, side in reads.sides if uid in cards]
        return content_key((self._roster, before, fields, sides))

    def _side_key(self, card: Card, side: Side) -> object:
        """The table also reads where a face's elements lie, which its digest leaves out."""
        digest = self._job.digests(card)
        return digest.back if side == "back" else (digest.face, card.fields)

    def _are_same(self, reads: Reads) -> bool:
        seen = self._job.project.files.seen
        files = ((Path(path), known) for path, known in reads.files.items())
        return all((seen[p] if p in seen else fingerprint(p)) == known for p, known in files)

    def _repeat(self, saved: SavedPlan) -> None:
        job, files = self._job, self._job.project.files
        job.report.entries += saved.faults
        job.summary += saved.summary
        job.faces.typesetter.icons.used |= saved.icons
        job.faces.pictures.used |= saved.pictures
        files.encodings.update(saved.encodings)
        files.seen.update({Path(path): known for path, known in saved.reads.files.items()})

    def _run(self, work: Callable[[Job], Any], before: object) -> SavedPlan:
        job, files, icons = self._job, self._job.project.files, self._job.faces.typesetter.icons
        reported, known_icons, encodings = (
            len(job.report.entries),
            {*icons.used},
            {*files.encodings},
        )
        # Layouts and fonts are read once for all, so any of them may count. A picture counts only
        # if the plan opens or shows it, and Markdown only for the plan that read it.
        unread = {files.locate(name) for name in job.faces.pictures.used} | self._layout.data_files
        unread |= {*map(Path, self._drawn), *(path for path in files.seen if path.suffix == ".md")}
        with _recording(job) as (own, fields, sides, pictures):
            result = work(own)
        job.summary += own.summary
        faults = job.report.entries[reported:]
        unread -= {files.locate(name) for name in pictures} | _pictures_in(result)
        if any(fault.file in self._layout.data_names for fault in faults):
            unread -= self._layout.data_files  # The fault's line may move.
        read = {str(path): known for path, known in files.seen.items() if path not in unread}
        reads = Reads(sorted(fields), sorted((card.uid, side) for card, side in sides), read)
        learnt = {name: text for name, text in files.encodings.items() if name not in encodings}
        left = (faults, own.summary, icons.used - known_icons, pictures, learnt)
        return SavedPlan(self._key(before, reads), reads, result, *left)


def _identity(card: Card) -> tuple[object, ...]:
    """Return what a plan can learn of a card without reading a field's value."""
    files = (card.layout and card.layout.name, card.back and card.back.name)
    return card.uid, card.name, card.type, card.count, files, [*card.fields], card.original


def _pictures_in(result: object) -> set[Path]:
    found, seen, waiting = set(), set(), [result]
    while waiting:
        value = waiting.pop()
        if isinstance(value, Frame):
            if id(value) not in seen:
                seen.add(id(value))
                found |= {picture.file for picture in pictures_in(value.items)}
        elif isinstance(value, list | tuple):
            waiting += value
    return set(map(Path, found))


@contextmanager
def _recording(
    job: Job,
) -> Iterator[tuple[Job, set[tuple[str, str]], set[tuple[Card, Side]], set[str]]]:
    """Yield a job, and the sets that gather the fields, sides and pictures that it reads.

    Nothing that was worked out earlier is handed on, because that would hide what it had read.
    """
    project, faces = job.project, job.faces
    cards = {card: card.fields for card in project.cards}
    digests = CardDigests(faces)
    digests.known = {card.uid: _SizeOnly(*job.digests(card)) for card in cards}
    parsed, used, fields = project.parsed, faces.pictures.used, set[tuple[str, str]]()
    project.parsed, faces.pictures.used, faces.asked = {}, set(), set()
    for card, values in cards.items():
        card.fields = cast(dict[str, Value], _RecordedFields(card.uid, values, fields))
    try:
        own = replace(job, digests=digests, summary=[], plan_cache=None, _results={})
        yield own, fields, faces.asked, faces.pictures.used
    finally:
        project.parsed, faces.pictures.used = parsed, used | faces.pictures.used
        for card, values in cards.items():
            card.fields = values


class _RecordedFields(Mapping[str, Value]):
    def __init__(self, uid: str, values: dict[str, Value], reads: set[tuple[str, str]]) -> None:
        self._uid, self._values, self._reads = uid, values, reads

    def __getitem__(self, name: str) -> Value:
        value = self._values[name]
        self._reads.add((self._uid, name))
        return value

    def __contains__(self, name: object) -> bool:
        return name in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class _SizeOnly(CardDigest):
    """Plans ask every card for its size, which must not make them depend on every face."""

    def _refuse(self) -> NoReturn:
        raise TypeError("a remembered plan must take what a card shows from job.faces")

    face = back = text = property(_refuse)
