"""The variants in which everything is printed: one for each paper, in colour or with little ink."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen.compose.job import Job
from cardgen.compose.options import Options
from cardgen.compose.sheets.packing import PrintSettings
from cardgen.compose.sheets.paper import parse_paper
from cardgen.frame.model import Frame


class InkVariant(NamedTuple):
    suffix: str  # Its files' names end in this.
    about: str
    apply: Callable[[Frame], Frame]


def ink_variants(job: Job) -> list[InkVariant]:
    colour = InkVariant("", "", lambda frame: frame)
    if not job.options.ink_saving:
        return [colour]
    from cardgen.compose.sheets.ink_saving import InkSaver

    return [colour, InkVariant("-ink-saving", ", with little ink", InkSaver().frame)]


def print_settings(options: Options) -> list[PrintSettings]:
    """Return how each paper is printed, so far on one side. No margin takes over half of it."""
    return [
        PrintSettings(
            paper,
            "none",
            options.flip,
            options.back_offset,
            options.printed_gap,
            min(options.margin, paper.width / 4),
            options.marks,
        )
        for paper in dict.fromkeys(map(parse_paper, options.paper))
    ]
