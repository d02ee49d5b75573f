"""One pass through the stages. `check`, `build`, the preview and `diff` all take it."""

import errno
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from cardgen.compose.card_digests import CardDigests
from cardgen.compose.job import Job
from cardgen.compose.options import Options
from cardgen.diagnostics import Diagnostic, Where, WrongUsage
from cardgen.diagnostics.codes import DRAFT_ERRORS
from cardgen.diagnostics.progress import Progress
from cardgen.export import credits
from cardgen.export.gallery import GALLERY, gallery, renew_downloads
from cardgen.export.target import Target
from cardgen.layout.faces import Faces
from cardgen.layout.faults.backs import check_backs
from cardgen.layout.faults.unused_art import report_unused_art
from cardgen.load.cards.selector import select_cards
from cardgen.load.cards.sound_rows import leave_out_unsound_rows
from cardgen.load.files import FileChanged
from cardgen.load.project import Card
from cardgen.load.source import ProjectSource
from cardgen.pipeline.build_settings import options_with_defaults
from cardgen.pipeline.card_batches import BatchMaker, Needs
from cardgen.pipeline.languages import with_languages
from cardgen.pipeline.layout_cache import LayoutCache, SavedLayout
from cardgen.pipeline.layout_stage import LayoutStage
from cardgen.pipeline.loading import load_with_defaults
from cardgen.pipeline.manifest import manifest_bytes
from cardgen.pipeline.output_folder import CannotWrite, open_folder
from cardgen.pipeline.outputs import Outputs
from cardgen.pipeline.plan_cache import PlanCache
from cardgen.pipeline.sections import BOOKLET_BLOCKS, GALLERY_PANELS, SECTIONS
from cardgen.pipeline.targets import TARGETS, chosen_targets
from cardgen.pipeline.workers import WorkerDied, Workers, core_count
from cardgen.validate import validate

_OTHER_LANGUAGE = (
    "The last build's files were in another language, so those that this build does not make "
    "are removed. --lang all keeps a folder for each language."
)
_EARLIER_EDITIONS = (
    "An earlier --lang all left {}. There, a gallery's link to the original now leads to this "
    "translation: build with --lang all again before you share the folder."
)


class Pipeline:
    """Making one loads the project. Then call `validate`, `lay_out`, `plan` and `write`."""

    saved_layout: SavedLayout  # `lay_out` sets this, for the next pass to take.

    def __init__(
        self,
        source: ProjectSource,
        options: Options | None = None,
        progress: Progress | None = None,
    ) -> None:
        """Without *options* it is a check, which `only` under `build:` does not narrow."""
        self._load_again = partial(_job_of, source, options)
        self.project, self.report, source, defaults = load_with_defaults(source)
        self._options = options_with_defaults(options or Options(), defaults)
        if options is not None:
            self._options = with_languages(self._options, source, self.project)
        self._progress = progress or Progress()
        self.jobs: int | None = min(defaults["jobs"], core_count()) if "jobs" in defaults else None
        self._goes_on = self._options.draft and leave_out_unsound_rows(self.project, self.report)
        self._data_files = self.project.files.content_read()
        self._drawn: set[str] = set()  # These pictures are on cards.
        self._plans: list[tuple[Target[Any], Any]] = []
        self.targets = chosen_targets(self._options)
        if options is None:
            self.targets = [t for t in TARGETS if t in (*self.targets, *chosen_targets(Options()))]
        self.targets.append(credits.TARGET)
        if any(target.name == "images" for target in self.targets):
            self.targets.append(gallery((*TARGETS, credits.TARGET), GALLERY_PANELS))

    @cached_property
    def job(self) -> Job:
        """Its `faces` lay a card out when first asked, so the preview need not wait for all."""
        faces = Faces(self.project, self.report)
        return Job(
            self.project,
            faces,
            CardDigests(faces),
            self.report,
            self._options,
            self._progress,
            self._copies(),
            BOOKLET_BLOCKS,
        )

    def validate(self) -> None:
        validate(self.project, self.report, SECTIONS)

    def lay_out(
        self,
        last: SavedLayout | None = None,
        workers: Workers | None = None,
        out: Path | None = None,
    ) -> None:
        """For a build into *out*, the cards are drawn for print too, and the cache is used."""
        job, names = self.job, {target.name for target in self.targets}
        frames = self._options.ink_saving or not names <= {"print", "credits"}
        has_backs = any(card.back for card in self.project.cards)
        needs = Needs(
            frames=frames,
            backs=frames or has_backs or self._options.backs in ("duplex", "fold"),
            gap=self._options.printed_gap if "print" in names else None,
            is_written=out is not None,
        )
        cache = LayoutCache(self.project, self._data_files)
        stage = LayoutStage(job, BatchMaker(job, self._load_again, needs), workers or Workers(1))
        stage.run(cache.reusable(last or SavedLayout(), needs))
        self.saved_layout = cache.saved(stage.records)
        self._drawn = {file for record in stage.records.values() for file in record.pictures}
        if out is not None:
            job.plan_cache = PlanCache(job, cache, self._drawn, out).result_of
        check_backs(self.project, lambda card: job.digests(card).back, self.report)

    def plan(self, targets: Sequence[Target[Any]] | None = None) -> None:
        """Plan the targets that the options ask for, or else these."""
        self.targets = list(targets or self.targets)
        for target in self.targets:
            self._progress.step(target.name, 0, 1)
            self._plans.append((target, target.plan(self.job)))
        # A card that failed to load, or a target that is not made, may well use a picture.
        is_whole = all(t in self.targets for t in chosen_targets(Options()))
        if is_whole and not self._options.is_partial and not self.report.error_count:
            report_unused_art(self.project, self.job.faces.pictures, self._drawn, self.report)

    def write(self, out: Outputs) -> bool:
        """Write what was planned, and return whether the files are now in place."""
        try:
            names = [target.name for target in self.targets]
            with open_folder(out, names, self.project.lang, self._progress) as folder:
                if folder.drops_other_language:
                    self._progress.note(_OTHER_LANGUAGE)
                self._note_earlier_editions(out.folder)
                if not self._write_targets(out):
                    return False
                if GALLERY not in names and folder.drops_a_download():
                    out.target = GALLERY
                    renew_downloads(out, (*TARGETS, credits.TARGET))
                folder.commit(manifest_bytes(self.project, out))
            return True
        except CannotWrite as error:
            self._cannot_write(error.path, error.problem, error.hint)
        except (WorkerDied, MemoryError):
            hint = "The computer may have run out of memory: try again with --jobs 1."
            self._cannot_write(out.folder, "a worker process died", hint)
        except FileChanged as error:
            where = Where(self.project.files.name(Path(error.filename)))
            self.report.add("unreadable-file", where, str(error.strerror), "Build again.")
        except OSError as error:
            is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            hint = "Free some space." if is_full else "Check the folder, or choose one with --out."
            place = out.folder if is_full else Path(error.filename or out.folder)
            self._cannot_write(place, error.strerror or str(error), hint)
        finally:
            self._report_set_aside(out)
        return False

    def _note_earlier_editions(self, folder: Path) -> None:
        """Their galleries link to the original in *folder*, where this translation will be."""
        if self.project.lang and not self._options.languages:
            codes = self.project.languages
            if left := [f"{code}/" for code in codes if (folder / code / "index.html").is_file()]:
                self._progress.note(_EARLIER_EDITIONS.format(", ".join(left)))

    def _write_targets(self, out: Outputs) -> bool:
        try:
            for target, plan in self._plans:
                out.target = target.name
                if target.start:
                    target.start(self.job, plan, out)
            for target, plan in self._plans:
                out.target = target.name
                self._progress.step(target.name, 0, 1)
                target.write(self.job, plan, out)
                self._progress.step(target.name, 1, 1)
                if self.is_blocked():
                    return False
            out.wait()
            return True
        finally:
            out.stop()

    def diagnostics(self) -> list[Diagnostic]:
        ignored = {card.uid: card.ignore for card in self.project.cards if card.ignore}

        def silenced(fault: Diagnostic) -> bool:
            of_card = ignored.get(fault.card or "", ())
            return fault.code in self.project.ignore or fault.code in of_card

        return self.report.diagnostics(silenced)

    def is_blocked(self) -> bool:
        excused = DRAFT_ERRORS if self._options.draft else ()
        left_out = self.project.row_errors if self._goes_on else {}
        faults = (fault for fault in self.report.entries if fault not in left_out)
        return any(fault.severity == "error" and fault.code not in excused for fault in faults)

    def has_only_draft_errors(self) -> bool:
        return all(f.severity == "warning" or f.code in DRAFT_ERRORS for f in self.report.entries)

    def _copies(self) -> dict[Card, range]:
        cards, selector, reprint = self.project.cards, self._options.cards, self._options.reprint
        if selector is not None and not self.is_blocked():
            try:
                cards = select_cards(self.project, selector)
            except ValueError as error:
                raise WrongUsage(f"--cards: {error}") from error
        wanted = {card.uid: card.count for card in cards} if reprint is None else dict(reprint)
        return {
            card: range(card.count - wanted[card.uid] + 1, card.count + 1)
            for card in cards
            if wanted.get(card.uid)
        }

    def _report_set_aside(self, out: Outputs) -> None:
        hint = "Each build writes this file anew. To keep a change, make it in the project."
        for place, moved in out.set_aside.items():
            message = f"this file was changed after it was built, so it was moved to {moved}"
            self.report.add("set-aside", Where(self.project.files.name(place)), message, hint)

    def _cannot_write(self, path: Path, problem: str, hint: str) -> None:
        name = self.project.files.name(path)
        self.report.add("cannot-write", Where(name), f"cannot write {path}: {problem}", hint)


def _job_of(source: ProjectSource, options: Options | None) -> Job:
    return Pipeline(source, options).job
