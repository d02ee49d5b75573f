"""Lays out, checks and draws a batch of cards, in this process or in a worker.

What comes back is a small record for each card. The Frames are large, so they go to the cache,
from which a target takes those that it needs.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.compose.card_digests import CardDigest
from cardgen.compose.job import Job
from cardgen.compose.sheets.stand_ins import PrintedSide, PrintedSides, printed_bleed
from cardgen.diagnostics import Diagnostic
from cardgen.draw.forms import Bitmap, Drawing
from cardgen.frame.bleed import with_bleed
from cardgen.frame.digests import Digests
from cardgen.frame.geometry import pictures_in
from cardgen.frame.model import Frame
from cardgen.layout.faces import Side
from cardgen.layout.pictures import has_clear_corners
from cardgen.layout.text.suggestion import Offer
from cardgen.load.files import content_hash
from cardgen.load.project import Card
from cardgen.load.user_cache import pickled, write_bytes

if TYPE_CHECKING:
    from cardgen.draw.painter import PdfPainter

FRAMES = "frames"  # This is a category of the cache.


class Needs(NamedTuple):
    """What the targets will ask of each card."""

    frames: bool  # Some target needs more of a card than its place on a sheet.
    gap: float | None  # Cards are printed with this gap between them, or not at all.
    backs: bool  # They are printed, or shown by some other target.
    is_written: bool  # It is false in a check, which neither draws nor uses the cache.


class CardRecord(NamedTuple):
    needs: Needs
    faults: tuple[Diagnostic, ...]
    pictures: tuple[str, ...]
    reads_numbers: bool  # It shows its place in its deck, or the deck's size.
    digest: CardDigest | None
    sides: PrintedSides | None
    frames: str = ""  # The cache's entry of this name holds its Frames.


class WorkerResult(NamedTuple):
    """A batch's records, and what else a worker has learned that later stages ask for."""

    records: list[CardRecord]
    seen: dict[str, str | None]
    encodings: dict[str, str]
    used: set[str]
    suggestion: Offer | None


class BatchMaker:
    """A forked worker inherits the *job*. One that starts afresh calls *load* for its own."""

    def __init__(self, job: Job, load: Callable[[], Job], needs: Needs) -> None:
        self._job, self._load, self.needs = job, load, needs
        self._files_told = 0

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in ("_load", "needs", "_files_told")}

    @cached_property
    def _job(self) -> Job:
        return self._load()

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return {card.uid: card for card in self._job.project.cards}

    def records(self, cards: Sequence[Card]) -> list[CardRecord]:
        faces, needs = self._job.faces, self.needs
        batch = _Batch(self._job, needs)
        records = [batch.record(card) for card in cards]
        if needs.is_written and (needs.frames or batch.has_undrawn):
            data = pickled({card.uid: faces.frames_of(card) for card in cards})
            name = content_hash(data)[:32]
            write_bytes(FRAMES, name, data)
            records = [record._replace(frames=name) for record in records]
        if not needs.frames:
            faces.forget(cards)
        return records

    def in_worker(self, uids: Sequence[str]) -> WorkerResult:
        job, files = self._job, self._job.project.files
        # A card is unknown only if its file has changed since, which `seen` then shows.
        cards = [self._cards[uid] for uid in uids if uid in self._cards]
        records = self.records(cards)
        job.faces.forget(cards)
        self._prepare_bitmaps(records)
        seen = {
            str(path): known for path, known in islice(files.seen.items(), self._files_told, None)
        }
        self._files_told = len(files.seen)
        used, job.faces.pictures.used = job.faces.pictures.used, set()
        suggestion = job.faces.typesetter.parser.suggestion.best
        return WorkerResult(records, seen, files.encodings, used, suggestion)

    def _prepare_bitmaps(self, records: list[CardRecord]) -> None:
        """One process writes a PDF, so its pictures are compressed here, on every core."""
        sides = (side for record in records for copies in record.sides or () for side in copies)
        forms = (side.drawing.form for side in sides if isinstance(side.drawing, Drawing))
        uses = (used for form in forms for used in form.uses.values())
        for bitmap in {used for used in uses if isinstance(used, Bitmap)} - self._prepared:
            from cardgen.draw.pictures import prepare_for_print

            self._prepared.add(bitmap)
            with suppress(OSError):  # The writer will meet the same fault, and report it.
                prepare_for_print(bitmap)

    @cached_property
    def _prepared(self) -> set[Bitmap]:
        return set()


class _Batch:
    """The cards of a batch share their painter, and the drawings of their backs."""

    def __init__(self, job: Job, needs: Needs) -> None:
        self._job, self._needs = job, needs
        self._digests = Digests()
        self._backs: dict[str, PrintedSide] = {}
        self.has_undrawn = False

    @cached_property
    def _painter(self) -> "PdfPainter":
        from cardgen.draw.painter import PdfPainter

        return PdfPainter()

    def record(self, card: Card) -> CardRecord:
        job, faces, needs = self._job, self._job.faces, self._needs
        reported = len(job.report.entries)
        faces.check(card)
        digest, sides = None, None
        if needs.frames:
            digest = CardDigest.of(faces.face(card), faces.back(card), self._digests)
        if needs.gap is not None and job.project.decks[card.deck].kind == "card":
            backs = self._copies(card, "back") if needs.backs else ()
            sides = PrintedSides(self._copies(card, "face"), backs)
        frames = faces.frames_of(card).values()
        shown = {picture.file for frame in frames for picture in pictures_in(frame.items)}
        pictures = tuple(shown | faces.named_pictures.measured)
        faults = tuple(job.report.entries[reported:])
        reads_numbers = faces.reads_numbers(card, "face")
        reads_numbers |= needs.backs and faces.reads_numbers(card, "back")
        return CardRecord(needs, faults, pictures, reads_numbers, digest, sides)

    def _copies(self, card: Card, side: Side) -> tuple[PrintedSide, ...]:
        faces = self._job.faces
        copies = range(1, card.count + 1) if faces.differs_by_copy(card, side) else (1,)
        return tuple([self._printed(faces.side(card, side, copy), side) for copy in copies])

    def _printed(self, frame: Frame, side: Side) -> PrintedSide:
        key = self._digests.of(frame) if side == "back" else ""
        if key in self._backs:
            return self._backs[key]
        bleed, drawing = printed_bleed(side, frame.shape, self._needs.gap or 0), None
        if self._needs.is_written:
            with suppress(OSError):  # The writer will meet the same fault, and report it.
                drawing = self._painter.drawing(with_bleed(frame, bleed, has_clear_corners))
            self.has_undrawn |= drawing is None
        printed = PrintedSide(frame.width, frame.height, frame.shape, bleed, key, drawing)
        if key:
            self._backs[key] = printed
        return printed
