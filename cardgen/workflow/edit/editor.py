"""Answers the editor's page: shows a card, tries a change, and writes it."""

import threading
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic
from cardgen.frame.digests import Digests
from cardgen.frame.model import Frame
from cardgen.layout.faces import Side
from cardgen.load.cards.sources import DATA_SUFFIXES
from cardgen.load.project import Card
from cardgen.workflow.edit import view
from cardgen.workflow.edit.cards.table import deck_columns, table_page
from cardgen.workflow.edit.changes import Changes
from cardgen.workflow.edit.files.history import EditHistory
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.layouts.tracing import TracedSide, TracingFaces
from cardgen.workflow.edit.looks import look_frames, look_names
from cardgen.workflow.edit.overflows import count_overflows
from cardgen.workflow.edit.refusal import RefusedEdit
from cardgen.workflow.preview.snapshot import Json, Snapshot
from cardgen.workflow.preview.state import PreviewState

# Only these changes can break a layout that extends the open one, or a card that is not shown.
_STRUCTURAL = ("delete", "rename", "move", "variable")
_UNREADABLE = ("syntax", "unreadable-file", "bad-table", "newer-format", "cut-text")


class _Shown(NamedTuple):
    """One side of a card, as laid out from one set of files."""

    snapshot: Snapshot
    files: PendingFiles
    faces: TracingFaces
    card: Card
    side: Side
    traced: TracedSide


def cannot_be_edited(errors: list[Diagnostic]) -> bool:
    """Other errors leave the editor on the newest cards, since it is where they get mended."""
    return any(fault.code in _UNREADABLE for fault in errors)


class Editor:
    """Each request names a card by `card`, or else by `index`, and a `side`."""

    def __init__(self, state: PreviewState) -> None:
        self.state = state
        self._history = EditHistory()
        self._writing = threading.Lock()
        self._last: _Shown | None = None  # The next change most likely starts from this.

    @property
    def snapshot(self) -> Snapshot:
        snapshot = self.state.snapshot
        if snapshot is None or not snapshot.cards:
            raise RefusedEdit("There are no cards to show yet. Mend the problems that are listed.")
        return snapshot

    def view(self, request: Json) -> Json:
        shown = self._lay_out(self.snapshot, request)
        if any(fault.code == "syntax" for fault in shown.faces.errors()):
            raise RefusedEdit("Its layout cannot be read. Mend the problems that are listed.")
        return self._described(shown)

    def table(self, request: Json) -> Json:
        snapshot = self.snapshot
        faces = TracingFaces(snapshot.project, PendingFiles(snapshot.project.files))
        return table_page(snapshot.project, faces.typesetter, _card(snapshot, request))

    def look_names(self, request: Json) -> list[str]:
        return look_names(_card(self.snapshot, request), _side(request))

    def look_frames(self, request: Json) -> list[Frame]:
        project, card = self.snapshot.project, _card(self.snapshot, request)
        is_known = request["name"] in self.look_names(request)
        return look_frames(project, card, _side(request), request["name"]) if is_known else []

    def try_out(self, request: Json) -> Json:
        """Return the card as a change would make it. Nothing is written."""
        self.state.put_first()
        _, after = self._changed(request)
        return self._picture(after)

    def count_overflows(self, request: Json) -> Json:
        self.state.put_first()
        changes, after = self._changed(request)
        cards = [changes.as_changed(card) for card in changes.users]
        ids = [change["id"] for change in request["changes"]]
        return count_overflows(after.faces, cards, after.side, ids)

    def write(self, request: Json) -> Json:
        self.state.put_first()
        with self._writing:
            changes, after = self._changed(request)
            if any(change["do"] in _STRUCTURAL for change in request["changes"]):
                self._refuse_breaking_others(changes, after)
            index = after.snapshot.project.cards.index(_card(after.snapshot, request))
            self._history.write(str(request.get("label", "Change")), after.files.changes())
            if changes.changes_cards:
                place = {"index": index + changes.card_offset, "side": after.side}
                after = self._lay_out(self._reload(), place)
            else:  # The cards are as they were, so what was laid out to try the change is true.
                self.state.put_first()
            extra = {"selected": changes.selected, "notices": list(dict.fromkeys(changes.notices))}
            return self._described(after) | extra

    def undo(self, request: Json) -> Json:
        self.state.put_first()
        with self._writing:
            self._history.redo() if request.get("redo") else self._history.undo()
            return self._described(self._lay_out(self._reload(), request))

    def _reload(self) -> Snapshot:
        """Read the project now. The Reloader does so too, once it has noticed the save."""
        snapshot = Snapshot(self.state.source)
        if snapshot.cards:
            self.state.adopt(snapshot)
        self.state.put_first()
        return self.snapshot

    def _lay_out(self, snapshot: Snapshot, request: Json) -> _Shown:
        return _traced(
            snapshot, PendingFiles(snapshot.project.files), _card(snapshot, request), request
        )

    def _changed(self, request: Json) -> tuple[Changes, _Shown]:
        snapshot, before = self.snapshot, self._last
        if snapshot.project.is_bare:
            raise RefusedEdit("This file has no project yet. Reload the page to make one.")
        card = _card(snapshot, request)
        is_same = before and (before.card.uid, before.side) == (card.uid, _side(request))
        if not (before and is_same and _hashes(before) == request["files"]):
            before = self._lay_out(snapshot, request)
        files = PendingFiles(snapshot.project.files, request["files"])
        changes = Changes(snapshot.project, files, card, before.traced, request)
        changes.apply()
        after = _traced(snapshot, files, changes.as_changed(card), request)
        _refuse_new_errors(before.faces, after.faces)
        return changes, after

    def _refuse_breaking_others(self, changes: Changes, after: _Shown) -> None:
        project, users = after.snapshot.project, set(changes.users)
        samples = after.snapshot.samples
        for card in samples:
            for side in ("face", "back"):
                after.faces.side(changes.as_changed(card) if card in users else card, side)
        if after.faces.errors():
            before = TracingFaces(project, PendingFiles(project.files))
            for card in (*samples, after.card):
                before.face(card)
                before.back(card)
            _refuse_new_errors(before, after.faces)

    def _picture(self, shown: _Shown) -> Json:
        frame = shown.traced.frame
        key = self.state.remember(frame, shown.traced.canvas.bleed, Digests())
        return {"key": key, **view.geometry(shown.traced)}

    def _described(self, shown: _Shown) -> Json:
        self._last = shown
        project, card = shown.snapshot.project, shown.card
        guides = shown.snapshot.guides(shown.traced.frame)
        columns = deck_columns(project.decks[card.deck])
        return {
            **self._picture(shown),
            **view.layers(shown.traced, shown.files),
            **{name: guides[name] for name in ("trim", "safe", "bleed")},
            **self._history.labels(),
            "card": card.uid,
            "index": project.cards.index(card),
            "side": shown.side,
            "title": project.title,
            "columns": [view.column(project, card, *column) for column in columns.items()],
            "files": _hashes(shown),
        }


def _side(request: Json) -> Side:
    return "back" if request.get("side") == "back" else "face"


def _card(snapshot: Snapshot, request: Json) -> Card:
    """A card that was renamed has a new id, but its old position."""
    cards = snapshot.project.cards
    index = min(max(int(request.get("index", 0)), 0), len(cards) - 1)
    return snapshot.cards[uid] if (uid := request.get("card")) in snapshot.cards else cards[index]


def _traced(snapshot: Snapshot, files: PendingFiles, card: Card, request: Json) -> _Shown:
    faces = TracingFaces(snapshot.project, files)
    return _Shown(snapshot, files, faces, card, _side(request), faces.trace(card, _side(request)))


def _hashes(shown: _Shown) -> dict[str, str]:
    """Return the hash of each text file that the page's view was made from."""
    seen = shown.snapshot.data_files
    return {
        shown.files.name(path): known
        for path, known in (seen | shown.files.seen.copy()).items()
        if known and path.suffix.lower() in DATA_SUFFIXES
    }


def _refuse_new_errors(before: TracingFaces, after: TracingFaces) -> None:
    known = {(fault.code, fault.message) for fault in before.errors()}
    for fault in after.errors():
        if (fault.code, fault.message) not in known:
            message = f"{fault.message[:1].upper()}{fault.message[1:]} ({fault.file})"
            raise RefusedEdit(f"{message}, so nothing was changed. {fault.hint or ''}")
