"""Tuck boxes, and dividers between the decks."""

from typing import TYPE_CHECKING

from cardgen.export.target import Destination, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.printout import Printout


def _plan(job: "Job") -> "list[Printout]":
    from cardgen.compose.box.boxes import plan_boxes
    from cardgen.compose.box.dividers import plan_dividers

    return [*plan_boxes(job), *plan_dividers(job)]


def _write(job: "Job", plan: "list[Printout]", out: Destination) -> None:
    from cardgen.export.printouts import write_printouts

    write_printouts(job, plan, out)


TARGET = Target("box", _plan, _write, "for the whole game", "The box")
