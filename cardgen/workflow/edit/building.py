"""Builds the project for the editor's button, and remembers which files it may hand out."""

import multiprocessing
import signal
import threading
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from pathlib import Path

from cardgen import pipeline
from cardgen.compose.options import Options
from cardgen.diagnostics import WrongUsage
from cardgen.diagnostics.codes import DRAFT_ERRORS
from cardgen.load.source import ProjectSource
from cardgen.workflow.edit.refusal import RefusedEdit
from cardgen.workflow.preview.snapshot import Json
from cardgen.workflow.preview.state import fault_rows


class EditorBuilds:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.files: dict[str, Path] = {}

    def build(self, source: ProjectSource, is_draft: bool) -> Json:
        """Build in a process of its own, since pdfium is busy with the page's pictures here."""
        context = multiprocessing.get_context("spawn")  # A fork would copy locks that are held.
        with self._lock, ProcessPoolExecutor(1, context, _leave_interrupts_to_parent) as pool:
            try:
                outcome = pool.submit(
                    pipeline.build, source, Options.of_flags(draft=is_draft)
                ).result()
            except (WrongUsage, BrokenProcessPool, OSError) as error:
                raise RefusedEdit(f"The build stopped: {error}") from error
        # A page that is downloaded alone would lack its pictures.
        offered = [one for one in outcome.files if one.about and not one.path.endswith(".html")]
        self.files = {file.path: outcome.out / file.path for file in offered}
        errors = [fault for fault in outcome.diagnostics if fault.severity == "error"]
        return {
            "built": outcome.built,
            "folder": str(outcome.out),
            "files": [
                {"path": file.path, "about": file.about, "size": file.size, "target": file.target}
                for file in offered
            ],
            "canDraft": not is_draft and all(fault.code in DRAFT_ERRORS for fault in errors),
            "faults": fault_rows(outcome.folder, errors),
        }


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
