"""One version of a project, laid out, and whether two of its cards would print alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from cardgen.compose.options import Options
from cardgen.diagnostics import Diagnostic
from cardgen.diagnostics.codes import DRAFT_ERRORS
from cardgen.diagnostics.progress import Progress
from cardgen.draw.raster import Rasterizer
from cardgen.export.pictures import Framing
from cardgen.frame.digests import Digests
from cardgen.frame.geometry import pictures_in
from cardgen.frame.model import Frame
from cardgen.layout.faces import Side
from cardgen.load.project import Card
from cardgen.load.source import ProjectSource
from cardgen.pipeline.stages import Pipeline
from cardgen.workflow.diff.revisions import old_project

_COPIES_COMPARED = 50
_FRAMING = Framing(dpi=300, longest_side=4000)


class BrokenVersion(Exception):
    """A version has errors that would make the comparison wrong."""

    def __init__(self, diagnostics: list[Diagnostic], revision: str | None) -> None:
        self.diagnostics, self.revision = diagnostics, revision


class Version:
    def __init__(self, source: ProjectSource, progress: Progress) -> None:
        self.pipeline = Pipeline(source, Options(draft=True), progress)
        self.pipeline.lay_out()
        self.project, self.faces = self.pipeline.project, self.pipeline.job.faces

    @property
    def errors(self) -> list[Diagnostic]:
        faults = self.pipeline.diagnostics()
        return [f for f in faults if f.severity == "error" and f.code not in DRAFT_ERRORS]

    @property
    def has_lost_cards(self) -> bool:
        project = self.project
        is_whole = project.complete and all(deck.complete for deck in project.decks.values())
        return bool(self.errors) and not (is_whole and project.cards)


class Versions(NamedTuple):
    old: Version | None  # None where the project did not exist yet
    new: Version


@contextmanager
def both_versions(revision: str, source: ProjectSource, progress: Progress) -> Iterator[Versions]:
    """The old version's files are temporary, so draw its cards inside the `with` block."""
    new = Version(source, progress)
    if new.errors:
        raise BrokenVersion(new.errors, None)
    with old_project(revision, source.path, new.project.files) as found:
        old = None
        if found.path:
            old = Version(source._replace(path=found.path, root=found.root), progress)
        if old and old.has_lost_cards:
            raise BrokenVersion(old.errors, revision)
        for note in found.notes:
            progress.note(note)
        if old and old.errors:
            first = old.errors[0]
            place = f"{first.file}:{first.line or 1}"
            progress.note(
                f"{revision} has errors, so more may seem changed: {place}: {first.message}"
            )
        yield Versions(old, new)


class FrameComparer:
    """Tells which sides of a card look different from before."""

    def __init__(self, old: Version, new: Version) -> None:
        self._old, self._new = old, new
        self._digests = Digests()
        self._rasterizer = Rasterizer()
        self._results: dict[tuple[str, str], bool] = {}

    def changed_sides(self, old: Card, new: Card) -> tuple[Side, ...]:
        before, after = self._old.faces, self._new.faces
        # "x2" becoming "x3" is no reason to reprint, so the old card is shown with the new count.
        # A copy of a card has no place in the deck, which some layouts print.
        if old.count != new.count and not before.reads_position(old):
            old = replace(old, count=new.count)
        copies = [None, *range(1, min(old.count, new.count, _COPIES_COMPARED) + 1)]
        sides: tuple[Side, ...] = ("face", "back") if old.back or new.back else ("face",)
        return tuple(
            side
            for side in sides
            if not all(
                self._alike(before.side(old, side, n), after.side(new, side, n)) for n in copies
            )
        )

    def _alike(self, old: Frame, new: Frame) -> bool:
        keys = self._digests.of(old), self._digests.of(new)
        if keys not in self._results:
            self._results[keys] = keys[0] == keys[1] or self._only_saved_again(old, new)
        return self._results[keys]

    def _only_saved_again(self, old: Frame, new: Frame) -> bool:
        """A picture's bytes may change while it looks the same, as with git's line ends."""
        before, after = ([p.digest for p in pictures_in(frame.items)] for frame in (old, new))
        if before == after or len(before) != len(after) or old.box != new.box:
            return False
        one, other = self._rasterizer.render(map(_FRAMING, (old, new)))
        return old.shape == new.shape and one.tobytes() == other.tobytes()
