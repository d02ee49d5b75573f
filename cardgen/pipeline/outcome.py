"""What a build tells its caller."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.diagnostics import Diagnostic
from cardgen.export.target import Output

if TYPE_CHECKING:
    from cardgen.pipeline.outputs import Outputs
    from cardgen.pipeline.stages import Pipeline


@dataclass
class BuildOutcome:
    folder: Path  # This is the project's folder.
    out: Path
    diagnostics: list[Diagnostic]
    built: bool = False
    title: str = ""
    cards: int = 0
    designs: int = 0
    files: list[Output] = field(default_factory=list)  # Other targets' files are left out.
    written: int = 0  # This many of the files had changed.
    summary: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    papers: list[str] = field(default_factory=list)
    languages: list[str] = field(default_factory=list)  # They are as in `Options`.
    has_only_row_errors: bool = False
    seen: dict[str, str | None] = field(default_factory=dict)  # It is as in `Files`.

    @classmethod
    def of(cls, run: "Pipeline", out: "Outputs", is_built: bool) -> "BuildOutcome":
        from cardgen.load.cards.sound_rows import has_only_row_errors

        project, copies = run.project, run.job.copies
        cards = [card for card in copies if project.decks[card.deck].kind == "card"]
        targets = {target.name for target in run.targets if is_built}
        return cls(
            project.files.folder,
            out.folder,
            run.diagnostics(),
            built=is_built,
            title=project.title,
            cards=sum(len(copies[card]) for card in cards),
            designs=len(cards),
            files=[file for _, file in sorted(out.files.items()) if file.target in targets],
            written=len(out.staged),
            summary=run.job.summary,
            notes=project.notes,
            papers=list(run.job.options.paper),
            languages=list(run.job.options.languages),
            has_only_row_errors=has_only_row_errors(project, run.report),
            seen={str(path): known for path, known in project.files.seen.items()},
        )

    def to_json(self) -> dict[str, Any]:
        """Return, in JSON values, the outcome of a later build that changes nothing."""
        repeated = ("title", "cards", "designs", "files", "summary", "notes", "papers", "languages")
        diagnostics = [asdict(fault) for fault in self.diagnostics if fault.code != "set-aside"]
        return {name: getattr(self, name) for name in repeated} | {"diagnostics": diagnostics}

    @classmethod
    def from_json(cls, values: dict[str, Any], folder: Path, out: Path) -> "BuildOutcome":
        outcome = cls(folder, out, built=True, **values)
        outcome.diagnostics = [Diagnostic(**entry) for entry in values["diagnostics"]]
        outcome.files = [Output(*entry) for entry in values["files"]]
        return outcome
