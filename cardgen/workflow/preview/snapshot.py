"""One reading of the project, whose cards are laid out only when they are asked for."""

import time
from collections.abc import Iterable
from typing import Any

from cardgen.diagnostics import Diagnostic, Where
from cardgen.diagnostics.codes import DRAFT_ERRORS
from cardgen.export.web.card_fields import NOT_LISTED, listed_fields, searched_numbers, shown_value
from cardgen.frame.digests import Digests
from cardgen.frame.geometry import outline
from cardgen.frame.model import Frame
from cardgen.layout.canvas import Canvas
from cardgen.layout.language.sources import is_builtin
from cardgen.layout.pictures import SUFFIXES
from cardgen.load.project import Card, FileReference
from cardgen.load.source import ProjectSource
from cardgen.pipeline.stages import Pipeline

Json = dict[str, Any]

_FINISHED = (*SUFFIXES, ".pdf")


class Snapshot:
    def __init__(self, source: ProjectSource) -> None:
        self.started = time.monotonic_ns()
        run = Pipeline(source)
        self.data_files = run.project.files.seen.copy()  # The cards were read from these.
        job = run.job
        self.project, self._faces, self._report = job.project, job.faces, job.report
        self.cards = {card.uid: card for card in self.project.cards}
        self.digests = Digests()
        # One card for each layout and size gives the size of the others, and finds a broken layout.
        self._samples = {_sample_key(card): card for card in reversed(self.project.cards)}

    @property
    def samples(self) -> list[Card]:
        return list(self._samples.values())

    def lay_out_sample(self, uids: Iterable[str]) -> list[Diagnostic]:
        """Lay out these cards and a sample of the others, and return the errors so far."""
        for card in self.samples:
            self.frame(card, "face")
            if card.back:
                self.frame(card, "back")
        for uid in uids:
            if uid in self.cards:
                self.frame(self.cards[uid], "face")
        return [fault for fault in self._report.diagnostics() if fault.severity == "error"]

    def frame(self, card: Card, side: str) -> Frame:
        return self._faces.side(card, "back" if side == "back" else "face")

    def listing(self) -> Json:
        decks = [
            {"id": deck.id, "name": deck.name, "labels": deck.labels}
            for deck in self.project.decks.values()
        ]
        cards = list(map(self._row, self.project.cards))
        return {"title": self.project.title, "decks": decks, "cards": cards}

    def guides(self, frame: Frame) -> Json:
        """Return SVG paths for the trim and the safe zone, and each element's box and line."""
        safe = min(self.project.safe, min(frame.width, frame.height) / 8)
        canvas = Canvas(frame.width, frame.height, frame.shape, self.project.bleed, safe)
        paths = {
            name: " ".join(
                verb + " ".join(f"{number:.2f}" for number in numbers)
                for verb, numbers in outline(frame.shape, canvas.area(name))
            )
            for name in ("trim", "safe")
        }
        elements = [
            {"name": name, "box": [round(length, 2) for length in box], "place": place(where)}
            for name, box, where in frame.elements
        ]
        return {**paths, "bleed": canvas.bleed, "elements": elements}

    def _row(self, card: Card) -> Json:
        typesetter = self._faces.typesetter
        sample = self._faces.face(self._samples[_sample_key(card)])
        fields = listed_fields(typesetter, card, NOT_LISTED)
        return {
            "uid": card.uid,
            "deck": card.deck,
            "id": card.id,
            "name": card.name,
            "type": card.type,
            "count": card.count,
            "text": shown_value(typesetter, card, card.get("text")),
            "fields": fields,
            "numbers": searched_numbers(card, fields),
            "place": place(card.where),
            "size": [sample.width, sample.height, sample.shape],
        }


def has_blocking_errors(errors: Iterable[Diagnostic]) -> bool:
    """Missing art and overflow do not block: the marked card is more useful than an old one."""
    return any(fault.code not in DRAFT_ERRORS for fault in errors)


def place(where: Where) -> str:
    """A built-in layout is no file of the user's, so it is named and has no line."""
    if is_builtin(where.file):
        return f"built-in look: {where.file[1:-1]}"
    return f"{where.file}:{where.line}" if where.line else where.file


def _sample_key(card: Card) -> object:
    return _layout_name(card.layout), _layout_name(card.back), card.size, card.shape


def _layout_name(named: FileReference | None) -> str | None:
    return named and (
        "" if named.name.lower().partition("#")[0].endswith(_FINISHED) else named.name
    )
