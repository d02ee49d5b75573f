"""The rules booklet, as a PDF to read and one to fold."""

from typing import TYPE_CHECKING

from cardgen.export.printouts import write_printouts
from cardgen.export.target import Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.printout import Printout


def _plan(job: "Job") -> "list[Printout]":
    from cardgen.compose.booklet.plan import plan_booklet

    return plan_booklet(job)


TARGET = Target("booklet", _plan, write_printouts, "for the whole game", "Rules")
