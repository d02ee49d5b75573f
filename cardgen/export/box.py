"""Tuck boxes, and dividers between the decks."""

from typing import TYPE_CHECKING

from cardgen.export.printouts import write_printouts
from cardgen.export.target import Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.printout import Printout


def _plan(job: "Job") -> "list[Printout]":
    return job.remembered(_printouts)


def _printouts(job: "Job") -> "list[Printout]":
    from cardgen.compose.box.boxes import plan_boxes
    from cardgen.compose.box.dividers import plan_dividers
    from cardgen.compose.printout import keyed
    from cardgen.compose.sheets.cut_lines import silhouette_notes

    boxes = list(plan_boxes(job))
    return keyed([*boxes, *silhouette_notes("box", boxes), *plan_dividers(job)])


TARGET = Target("box", _plan, write_printouts, "for the whole game", "The box")
