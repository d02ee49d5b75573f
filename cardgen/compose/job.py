"""What a target is handed: the cards, their Frames, and the options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar, cast

from cardgen.compose.booklet.blocks.block import Block
from cardgen.compose.card_digests import CardDigests
from cardgen.compose.options import Options
from cardgen.compose.sheets.stand_ins import StandIns
from cardgen.diagnostics import Report
from cardgen.diagnostics.progress import Progress
from cardgen.layout.faces import Faces
from cardgen.load.project import Card, Project

T = TypeVar("T")


@dataclass
class Job:
    """One check or build. It can write nothing, so that a plan is safe to run in a check."""

    project: Project
    faces: Faces
    digests: CardDigests  # Unlike `faces`, these cost nothing for an unchanged card.
    report: Report
    options: Options
    progress: Progress
    # These are the designs to build, in the project's order, with the copy numbers to print.
    copies: dict[Card, range]
    booklet_blocks: Mapping[str, Block]  # Other sections add these to the booklet's own.
    summary: list[str] = field(default_factory=list)  # The build ends with these sentences.
    # A build sets this. It returns a plan's result, from the last build if that still holds.
    plan_cache: "Callable[[Callable[[Job], Any]], Any] | None" = None
    _results: dict[object, object] = field(default_factory=dict)

    @cached_property
    def stand_ins(self) -> StandIns:
        return StandIns(self.faces)

    @cached_property
    def cards(self) -> list[Card]:
        """The designs to build, of every kind. Those with a count of 0 are not among them."""
        return list(self.copies)

    @cached_property
    def playing_cards(self) -> list[Card]:
        """The designs to build whose deck is of kind 'card'."""
        return [card for card in self.copies if self.project.decks[card.deck].kind == "card"]

    def once(self, work: Callable[["Job"], T]) -> T:
        """Return `work(job)`, worked out once however many targets ask."""
        if work not in self._results:
            self._results[work] = work(self)
        return cast(T, self._results[work])

    def remembered(self, work: Callable[["Job"], T]) -> T:
        """As `once`, but a later build takes the result if nothing that *work* read has changed.

        The result may hold only built-in values and NamedTuples.
        """
        if self.plan_cache and work not in self._results:
            self._results[work] = self.plan_cache(work)
        return self.once(work)
