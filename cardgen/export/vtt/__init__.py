"""virtualtabletop.io: the laid table as one .vtt file, which is a zip of widgets and pictures."""

from typing import TYPE_CHECKING

from cardgen.export.target import Destination, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.table.model import Arrangement


def _plan(job: "Job") -> "Arrangement":
    from cardgen.export.vtt.archive import plan

    return plan(job)


def _write(job: "Job", plan: "Arrangement", out: Destination) -> None:
    from cardgen.export.vtt.archive import write

    if job.cards:
        write(job, plan, out)


TARGET = Target("vtt", _plan, _write, heading="Play online")
