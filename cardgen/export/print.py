"""Sheets for a home printer."""

from typing import TYPE_CHECKING

from cardgen.export.printouts import write_printouts
from cardgen.export.target import Destination, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.sheets.plan import SheetPlan


def _plan(job: "Job") -> "SheetPlan":
    from cardgen.compose.sheets.plan import plan_sheets

    return plan_sheets(job)


def _write(job: "Job", plan: "SheetPlan", out: Destination) -> None:
    from cardgen.export.ink_coverage import ink_summary

    write_printouts(job, plan.printouts, out)
    for card, places in plan.places.items():
        out.place(card, places)
    if job.options.ink_saving and plan.printouts and not job.report.error_count:
        job.summary.append(ink_summary(plan.printouts[0].path, out))


TARGET = Target("print", _plan, _write, "always", "Print and play")
