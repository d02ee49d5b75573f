"""One pass through the stages, and what it has found so far."""

import errno
from importlib import import_module
from pathlib import Path
from typing import Any

from cardgen.compose.card_digests import CardDigests
from cardgen.compose.job import Job
from cardgen.compose.options import Options
from cardgen.diagnostics import Diagnostic, Report, Where
from cardgen.diagnostics.codes import DRAFT_ERRORS
from cardgen.diagnostics.progress import Progress
from cardgen.layout.faces import Faces
from cardgen.layout.faults.backs import check_backs
from cardgen.layout.faults.unused_art import report_unused_art
from cardgen.load.files import FileChanged
from cardgen.load.loader import load_project
from cardgen.load.project import Card, Project
from cardgen.pipeline import WrongUsage
from cardgen.pipeline.build_cache import Record
from cardgen.pipeline.layout_cache import LaidCards
from cardgen.pipeline.outcome import BuildOutcome
from cardgen.pipeline.staging import Outputs, Stamp
from cardgen.pipeline.workers import WorkerDied, Workers
from cardgen.validate import validate

# Sections of cards.yaml that only their exporters understand.
_EXPORT_SECTIONS = ("table", "box", "booklet")
_DRAWN_TARGETS = {"images", "tts", "shop"}
_FEW_CARDS = 24  # these are drawn before workers would pay for their start


class Pipeline:
    project: Project
    job: Job
    _laid: LaidCards

    def __init__(
        self,
        path: Path,
        root: Path | None,
        options: Options,
        progress: Progress,
        out: Path | None = None,
        jobs: int | None = None,
    ) -> None:
        self._path, self._root, self._options, self._progress = path, root, options, progress
        self._out, self._workers = Outputs(out or Path()), Workers(jobs)
        self._report = Report()
        self._faces_are_sound = self._built = False

    def load(self) -> None:
        lang = self._options.lang
        self.project = load_project(self._path, self._report, root=self._root, lang=lang)
        for note in self.project.notes:
            self._progress.note(note)

    def validate(self) -> None:
        validate(self.project, self._report)

    def warm_up(self) -> None:
        if len(self.project.cards) > _FEW_CARDS and _DRAWN_TARGETS & set(self._options.targets):
            self._workers.warm_up()

    def close(self) -> None:
        self._workers.close()

    def lay_out(self, last_faces: dict[str, Any]) -> None:
        project, report = self.project, self._report
        data_files, faults_before = set(project.files.seen), len(self.diagnostics())
        faces = Faces(project, report)
        self.job = job = Job(
            project,
            faces,
            CardDigests(faces),
            report,
            self._options,
            self._out,
            self._workers,
            self._progress,
            self._copies(),
        )
        self._laid = LaidCards(job, data_files, last_faces)
        self._faces_are_sound = len(self.diagnostics()) == faults_before
        check_backs(project, lambda card: job.digests(card).back, report)
        for section in _EXPORT_SECTIONS:
            if section in project.sections:
                self._progress.step(section, 0, 1)
                stage = "compose" if section == "table" else "export"
                import_module(f"cardgen.{stage}.{section}").check(job)
        # A card that failed to load, or a box that is not made, may well use a picture.
        if not report.error_count and not self._options.is_partial:
            drawn = {file for files in self._laid.pictures.values() for file in files}
            report_unused_art(project, faces.pictures, drawn, report)

    def export(self, stamps: dict[str, Stamp]) -> None:
        from cardgen.pipeline.output_folder import CannotWrite

        self._out.stamps = dict(stamps)
        try:
            self._export()
        except CannotWrite as error:
            self._cannot_write(error.path, error.problem, error.hint)
        except (WorkerDied, MemoryError):
            hint = "The computer may have run out of memory: try again with --jobs 1."
            self._cannot_write(self._out.folder, "a worker process died", hint)
        except FileChanged as error:
            where = Where(self.project.files.name(Path(error.filename)))
            self._report.add("unreadable-file", where, str(error.strerror), "Build again.")
        except OSError as error:
            is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            hint = "Free some space." if is_full else "Check the folder, or choose one with --out."
            place = self._out.folder if is_full else Path(error.filename or self._out.folder)
            self._cannot_write(place, error.strerror or str(error), hint)

    def diagnostics(self) -> list[Diagnostic]:
        ignored = {card.uid: card.ignore for card in self.project.cards if card.ignore}

        def silenced(fault: Diagnostic) -> bool:
            of_card = ignored.get(fault.card or "", ())
            return fault.code in self.project.ignore or fault.code in of_card

        return self._report.diagnostics(silenced)

    def is_blocked(self) -> bool:
        excused = DRAFT_ERRORS if self._options.draft else ()
        faults = self._report.entries
        return any(fault.severity == "error" and fault.code not in excused for fault in faults)

    def outcome(self) -> BuildOutcome:
        project, out, copies = self.project, self._out, self.job.copies
        cards = [card for card in copies if project.decks[card.deck].kind == "card"]
        targets = self._targets()
        files = [file for _, file in sorted(out.files.items()) if file.target in targets]
        return BuildOutcome(
            project.files.folder,
            out.folder,
            self.diagnostics(),
            built=self._built,
            title=project.title,
            cards=sum(len(copies[card]) for card in cards),
            designs=len(cards),
            files=files if self._built else [],
            written=len(out.staged),
            summary=self.job.summary,
            notes=project.notes,
        )

    def record(self, request: str, outcome: BuildOutcome) -> Record:
        seen = {str(path): known for path, known in self.project.files.seen.items()}
        # A card that was skipped would not repeat its warning, so any fault rules out skipping.
        faces = self._laid.memory() if self._faces_are_sound else {}
        return Record(request, seen, self._out.stamps, outcome.stored(), faces)

    def _copies(self) -> dict[Card, range]:
        cards, selector, reprint = self.project.cards, self._options.cards, self._options.reprint
        if selector is not None and not self.is_blocked():
            from cardgen.load.cards.selector import select_cards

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

    def _targets(self) -> list[str]:
        targets = self._options.targets
        return [*targets, "gallery"] if "images" in targets else targets

    def _export(self) -> None:
        from cardgen.pipeline.manifest import manifest_bytes
        from cardgen.pipeline.output_folder import open_folder

        with open_folder(self._out, self._targets(), self._progress) as folder:
            try:
                for target in self._targets():
                    self._out.target = target
                    self._progress.step(target, 0, 1)
                    import_module(f"cardgen.export.{target}").export(self.job)
                    self._progress.step(target, 1, 1)
                    if self.is_blocked():
                        return
            finally:
                self._workers.close()
            folder.commit(manifest_bytes(self.project, self._out))
            self._built = True

    def _cannot_write(self, path: Path, problem: str, hint: str) -> None:
        name = self.project.files.name(path)
        self._report.add("cannot-write", Where(name), f"cannot write {path}: {problem}", hint)
