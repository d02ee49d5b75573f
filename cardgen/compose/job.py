"""What a target is handed: the cards, their Frames, the options, and a place to write."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast

from cardgen.compose.card_digests import CardDigests
from cardgen.compose.options import Options
from cardgen.diagnostics import Report
from cardgen.diagnostics.progress import Progress
from cardgen.layout.faces import Faces
from cardgen.load.project import Card, Project
from cardgen.pipeline.staging import Outputs
from cardgen.pipeline.workers import Task, Workers

if TYPE_CHECKING:
    from cardgen.draw.raster import Rasterizer

T = TypeVar("T")


@dataclass
class Job:
    """One check or build. During a check, `out` and `workers` must be left alone."""

    project: Project
    faces: Faces
    digests: CardDigests  # sizes and content keys; unlike `faces`, free for an unchanged card
    report: Report
    options: Options
    out: Outputs
    workers: Workers
    progress: Progress
    # The designs to build, in the project's order, each with the numbers of its copies to print.
    copies: dict[Card, range]
    summary: list[str] = field(default_factory=list)  # sentences for the end of the build
    _results: dict[object, object] = field(default_factory=dict)

    @cached_property
    def cards(self) -> list[Card]:
        """The designs to build, of every kind. Those with a count of 0 are not among them."""
        return list(self.copies)

    @cached_property
    def rasterizer(self) -> "Rasterizer":
        """For the odd picture in this process; `make` spreads many over the cores."""
        from cardgen.draw.raster import Rasterizer

        return Rasterizer()

    def once(self, work: Callable[["Job"], T]) -> T:
        """Return `work(job)`, worked out once however many targets ask."""
        if work not in self._results:
            self._results[work] = work(self)
        return cast(T, self._results[work])

    def make(self, label: str, tasks: Iterable[Task]) -> None:
        """Run tasks on every core and stage their files. Ask `out.keep` first, to skip some."""
        self.workers.run(label, list(tasks), self.out, self.progress)
