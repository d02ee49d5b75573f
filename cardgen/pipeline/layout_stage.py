"""Gets a record for every card: from the cache, from a worker, or by laying the card out here.

A record from elsewhere stands only if its faults are warnings about that card alone. Any other
card is laid out in this process, in order, so the diagnostics are those of a clean, serial run.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from cardgen.compose.job import Job
from cardgen.export.target import batches
from cardgen.layout.faces import CardFrames
from cardgen.load.project import Card
from cardgen.load.user_cache import read_bytes, unpickled
from cardgen.pipeline.card_batches import FRAMES, BatchMaker, CardRecord, WorkerResult
from cardgen.pipeline.layout_cache import stands_alone
from cardgen.pipeline.workers import WorkerDied, Workers

_LARGEST_BATCH = 60
_TIMED_CARDS = 3
_BATCHES_A_WORKER = 8  # With fewer, a core would stand idle at the end.


class LayoutStage:
    def __init__(self, job: Job, maker: BatchMaker, workers: Workers) -> None:
        self._job, self._maker, self._workers = job, maker, workers
        self.records: dict[Card, CardRecord] = {}
        self._trusts_workers = True
        workers.shared = maker
        job.faces.stored = partial(_stored_frames, self.records, cache(_read_frames))

    def run(self, cached: dict[Card, CardRecord]) -> None:
        for card, record in cached.items():
            self._take(card, record)
        fresh = [card for card in self._job.project.cards if card not in cached]
        self._job.progress.step("lay out", 0, len(fresh))
        first, timed, rest = fresh[:1], fresh[1 : 1 + _TIMED_CARDS], fresh[1 + _TIMED_CARDS :]
        self._lay_out(first)  # This one also compiles a layout and opens its fonts.
        started = time.process_time()
        self._lay_out(timed)
        seconds = (time.process_time() - started) / _TIMED_CARDS * len(rest)
        size = min(len(rest) // (self._workers.jobs * _BATCHES_A_WORKER) + 1, _LARGEST_BATCH)
        waiting, done = list(batches(rest, size)), len(first + timed)
        results = self._from_workers(waiting if self._workers.pay_off(seconds) else [])
        for batch in waiting:
            if result := next(results, None):
                self._take_batch(batch, result)
            else:
                self._lay_out(batch)
            done += len(batch)
            self._job.progress.step("lay out", done, len(fresh))

    def _from_workers(self, waiting: list[Sequence[Card]]) -> Iterator[WorkerResult]:
        """If a worker dies, the results end early, and this process does the rest."""
        try:
            if waiting:
                uids = [[card.uid for card in batch] for batch in waiting]
                results = self._workers.map(BatchMaker.in_worker, uids)
                if self._maker.needs.is_written and self._maker.needs.gap is not None:
                    _load_writers()
                yield from results
        except WorkerDied:
            self._workers.close()

    def _lay_out(self, cards: Sequence[Card]) -> None:
        if cards:
            for card, record in zip(cards, self._maker.records(cards), strict=True):
                self._keep(card, record)

    def _take_batch(self, cards: Sequence[Card], result: WorkerResult) -> None:
        faces, files = self._job.faces, self._job.project.files
        seen = {Path(path): known for path, known in result.seen.items()}
        # A file may be saved while the workers read it, and a layout that takes too long is
        # given up for the cards that follow. Either would make the result depend on the workers.
        self._trusts_workers &= all(files.seen.get(p, known) == known for p, known in seen.items())
        self._trusts_workers &= all(f.code != "limit" for r in result.records for f in r.faults)
        if not self._trusts_workers or faces.is_over_budget:
            self._lay_out(cards)
            return
        pairs = list(zip(cards, result.records, strict=True))
        self._lay_out([card for card, record in pairs if not stands_alone(card, record)])
        for card, record in pairs:
            if card not in self.records:
                self._take(card, record)
        files.seen.update(seen)
        files.encodings.update(result.encodings)
        faces.pictures.used |= result.used
        if result.suggestion:
            faces.typesetter.parser.suggestion.offer(*result.suggestion)

    def _take(self, card: Card, record: CardRecord) -> None:
        self._job.report.entries += record.faults
        self._keep(card, record)

    def _keep(self, card: Card, record: CardRecord) -> None:
        job = self._job
        self.records[card] = record
        job.faces.typesetter.icons.used.update(record.pictures)
        if record.digest:
            job.digests.known[card.uid] = record.digest
        if record.sides:
            job.stand_ins.known[card] = record.sides


def _load_writers() -> None:
    """Import what printing needs while this process would only wait for the workers."""
    import filelock  # noqa: F401

    import cardgen.compose.sheets.plan
    import cardgen.draw.pdf_writer  # noqa: F401


def _stored_frames(
    records: dict[Card, CardRecord], read: Callable[[str], dict[str, CardFrames]], card: Card
) -> CardFrames:
    name = records[card].frames if card in records else ""
    return read(name).get(card.uid, {}) if name else {}


def _read_frames(name: str) -> dict[str, CardFrames]:
    """An entry that the cache has lost is no fault: its cards are laid out again."""
    data = read_bytes(FRAMES, name)
    frames: dict[str, CardFrames] = unpickled(data) if data else {}
    return frames
