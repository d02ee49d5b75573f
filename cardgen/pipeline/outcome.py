"""What a build tells its caller."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from cardgen.diagnostics import Diagnostic
from cardgen.pipeline.staging import Output


@dataclass
class BuildOutcome:
    folder: Path  # the project's
    out: Path
    diagnostics: list[Diagnostic]
    built: bool = False
    title: str = ""
    cards: int = 0
    designs: int = 0
    files: list[Output] = field(default_factory=list)  # of the targets that were asked for
    written: int = 0  # how many of those had changed
    summary: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def stored(self) -> dict[str, Any]:
        """Return, in JSON values, what a build that changes nothing would tell."""
        repeated = ("title", "cards", "designs", "files", "summary", "notes")
        diagnostics = [asdict(diagnostic) for diagnostic in self.diagnostics]
        return {name: getattr(self, name) for name in repeated} | {"diagnostics": diagnostics}

    @classmethod
    def restored(cls, stored: dict[str, Any], folder: Path, out: Path) -> "BuildOutcome":
        outcome = cls(folder, out, built=True, **stored)
        outcome.diagnostics = [Diagnostic(**entry) for entry in stored["diagnostics"]]
        outcome.files = [Output(*entry) for entry in stored["files"]]
        return outcome
