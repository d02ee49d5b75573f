"""Tuck boxes sized from the cards that go in them, and dividers between the decks."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.compose.job import Job


def check(job: "Job") -> None:
    from cardgen.compose.box.boxes import check_boxes

    check_boxes(job)


def export(job: "Job") -> None:
    from cardgen.compose.box.boxes import write_boxes
    from cardgen.compose.box.dividers import write_dividers

    write_boxes(job)
    write_dividers(job)
