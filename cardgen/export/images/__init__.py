"""One picture a design, and one a distinct back."""

from typing import TYPE_CHECKING

from cardgen.export.target import Destination, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.load.project import Card


def _plan(job: "Job") -> "list[Card]":
    from cardgen.export.images.files import plan

    return plan(job)


def _write(job: "Job", plan: "list[Card]", out: Destination) -> None:
    from cardgen.export.images.files import write

    write(job, plan, out)


TARGET = Target("images", _plan, _write, "always", draws_cards=True)
