"""What the page shows. The server's threads read it, and the Reloader changes it."""

import json
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen.diagnostics import Diagnostic, Where
from cardgen.diagnostics.formats import source_lines
from cardgen.draw.raster import Rasterizer
from cardgen.export.pictures import Framing
from cardgen.frame.digests import Digests
from cardgen.frame.model import Frame
from cardgen.frame.units import INCH
from cardgen.load.pdfium_lock import PDFIUM_LOCK
from cardgen.load.source import ProjectSource
from cardgen.workflow.preview.snapshot import Json, Snapshot, has_blocking_errors, place

_BOOKLET = "<booklet>"  # No deck's id can look like this.
_MOST_FAULTS = 200
_MOST_IN_VIEW = 40
_MOST_FRAMES = 2000
_MOST_PIXELS = 4000
_EDITING_SECONDS = 0.2
_IDLE_SECONDS = 0.3  # After this long without a request, the page has all that it needs.


class PreviewState:
    def __init__(
        self,
        source: ProjectSource,
        blocks: Callable[[list[Diagnostic]], bool] = has_blocking_errors,
    ) -> None:
        """With errors that *blocks* is true for, the last good cards stay on the page."""
        self.source = source  # The editor replaces it, once it has made a project of a bare file.
        self._blocks = blocks
        self._lock = threading.Lock()  # Neither a Snapshot nor pdfium is thread-safe.
        self._frames_lock = threading.Lock()
        self._adopting = threading.Lock()
        self._updated = threading.Condition()
        self._rasterizer = Rasterizer()
        self._frames: dict[str, tuple[Frame, float]] = {}  # Each has its bleed; the newest is last.
        self._snapshot: Snapshot | None = None
        self._has_good_cards = False
        self._pages: dict[str, Frame] = {}
        self._printed: dict[str, str] = {}  # Only the whole check knows each face's words.
        self._listing: Json = {"title": "", "decks": [], "cards": []}
        self._busy_until = self._editing_until = 0.0
        self._state: Json = {"version": "", "cardsVersion": "", "faults": [], "checking": True}
        self.in_view: list[str] = []

    # The server calls these.

    def state(self, after: str | None, timeout: float) -> Json:
        """Return the state once its version differs from *after*, or after *timeout* seconds."""
        with self._updated:
            self._updated.wait_for(lambda: self._state["version"] not in ("", after), timeout)
            return self._state

    def listing(self) -> bytes:
        with self._locked():
            listing, pages = self._listing, list(map(_page_row, self._pages.items()))
            decks = [*listing["decks"], {"id": _BOOKLET, "name": "Booklet"}]
            printed = self._printed
            cards = [row | {"printed": printed.get(row["uid"], "")} for row in listing["cards"]]
            cards += pages
            return json.dumps(listing | {"decks": decks, "cards": cards}).encode()

    def side_info(self, uids: list[str], side: str) -> Json:
        """Return the name of each card's picture, with its guides."""
        with self._locked():
            snapshot, side_info = self._snapshot, {}
            self.in_view = list(dict.fromkeys(uids + self.in_view))[:_MOST_IN_VIEW]
            for uid in uids:
                if snapshot is None or not (uid in snapshot.cards or uid in self._pages):
                    continue
                frame = self._pages.get(uid) or snapshot.frame(snapshot.cards[uid], side)
                key = self.remember(frame, snapshot.project.bleed, snapshot.digests)
                side_info[uid] = {"key": key, **snapshot.guides(frame)}
            return side_info

    def remember(self, frame: Frame, bleed: float, digests: Digests) -> str:
        """Return the key by which the page can ask for a Frame's picture."""
        key = f"{digests.of(frame)}-{round(bleed * 1000)}"
        with self._frames_lock:
            self._frames.pop(key, None)
            self._frames[key] = frame, bleed
            if len(self._frames) > _MOST_FRAMES:
                del self._frames[next(iter(self._frames))]
        return key

    def picture(self, key: str, width: int, shows_bleed: bool) -> bytes | None:
        """Return a PNG, or None for a forgotten key. Art that was saved since raises OSError."""
        with self._frames_lock:
            if key not in self._frames:
                return None
            frame, bleed = self._frames[key]
        with self._locked():
            dpi = width * INCH / frame.width
            framing = Framing(dpi, _MOST_PIXELS, "bleed" if shows_bleed else "trim", bleed)
            (png,) = self._rasterizer.files([framing(frame)], "png", 0)
            return png

    # The editor calls these.

    @property
    def snapshot(self) -> Snapshot | None:
        return self._snapshot

    def adopt(self, snapshot: Snapshot) -> None:
        """Draw from this snapshot, unless one that was read later is there already."""
        with self._adopting:
            if self._snapshot is None or snapshot.started >= self._snapshot.started:
                self._snapshot = snapshot

    def put_first(self) -> None:
        """Have the Reloader wait, so that the card being edited is drawn before all else."""
        self._editing_until = time.monotonic() + _EDITING_SECONDS

    # The Reloader calls these.

    @property
    def is_editing(self) -> bool:
        return time.monotonic() < self._editing_until

    @property
    def is_busy(self) -> bool:
        return self.is_editing or self._lock.locked() or time.monotonic() < self._busy_until

    def show(self, snapshot: Snapshot, errors: list[Diagnostic], faults: list[Diagnostic]) -> None:
        """Show a new snapshot. If it has blocking *errors*, keep the last good one instead."""
        is_good = bool(snapshot.cards) and not self._blocks(errors)
        updates: Json = {"stale": self._has_good_cards and not is_good}
        if not updates["stale"]:
            listing = snapshot.listing()
            with self._locked():
                self._listing, self._has_good_cards = listing, is_good
                self.adopt(snapshot)
            updates["cardsVersion"] = secrets.token_hex(8)
        self._publish(faults, checking=True, **updates)

    def finish_check(
        self,
        faults: list[Diagnostic],
        pages: list[Frame] | None = None,
        printed: dict[str, str] | None = None,
    ) -> None:
        """Take a whole check's faults, and if none blocks, its booklet and its cards' words."""
        updates: Json = {}
        if printed is not None and printed != self._printed:
            self._printed = printed
            updates["cardsVersion"] = secrets.token_hex(8)
        if pages is not None and (pages or self._pages):
            with self._locked():
                self._pages = {f"{_BOOKLET}/{n}": page for n, page in enumerate(pages, 1)}
            updates["cardsVersion"] = secrets.token_hex(8)
        self._publish(faults, checking=False, **updates)

    def close(self) -> None:
        """Wait for the picture being drawn, and begin no other: pdfium ends with the process."""
        self._lock.acquire()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._lock, PDFIUM_LOCK:
            try:
                yield
            finally:
                self._busy_until = time.monotonic() + _IDLE_SECONDS

    def _publish(self, faults: list[Diagnostic], **updates: object) -> None:
        errors = sum(fault.severity == "error" for fault in faults)
        updates |= {
            "version": secrets.token_hex(8),
            "faults": fault_rows(self.source.folder, faults),
            "errors": errors,
            "warnings": len(faults) - errors,
        }
        with self._updated:
            self._state = self._state | updates
            self._updated.notify_all()


def fault_rows(folder: Path, faults: list[Diagnostic]) -> list[Json]:
    listed = sorted(faults, key=lambda fault: fault.severity)[:_MOST_FAULTS]
    sources = {file: source_lines(str(folder / file)) for file in {one.file for one in listed}}
    return [_fault_row(fault, sources[fault.file]) for fault in listed]


def _fault_row(fault: Diagnostic, source: list[str]) -> Json:
    line = source[fault.line - 1] if fault.line and fault.line <= len(source) else ""
    start = max((fault.column or 0) - 100, 0)
    return {
        "severity": fault.severity,
        "code": fault.code,
        "place": place(Where(fault.file, fault.line)),
        "card": fault.card,
        "message": fault.message,
        "hint": fault.hint,
        "source": line[start : start + 200].strip(),
    }


def _page_row(page: tuple[str, Frame]) -> Json:
    uid, frame = page
    number = uid.rpartition("/")[2]
    names = {"uid": uid, "deck": _BOOKLET, "id": number, "name": f"Page {number}", "isPage": True}
    blank = {"type": "", "count": 0, "text": "", "fields": {}, "place": ""}
    return names | blank | {"size": [frame.width, frame.height, "page"]}
