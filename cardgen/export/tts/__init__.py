"""Tabletop Simulator: sprite sheets, the laid table as a save, and each deck as a saved object.

The format is documented at https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

from typing import TYPE_CHECKING

from cardgen.export.target import Destination, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.export.tts.files import TableFiles


def _plan(job: "Job") -> "TableFiles":
    from cardgen.compose.table.arrange import built_table
    from cardgen.export.tts.files import TableFiles

    return TableFiles(job, job.once(built_table))


def _start(job: "Job", files: "TableFiles", out: Destination) -> None:
    if job.cards:
        files.start(out)


def _write(job: "Job", files: "TableFiles", out: Destination) -> None:
    if job.cards:
        files.write(out)


TARGET = Target("tts", _plan, _write, "always", "Play online", draws_cards=True, start=_start)
