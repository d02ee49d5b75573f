"""Plans the booklet's files: one to read and one to fold, for each paper.

The text is broken into pages once, so a page number means the same on every paper.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cardgen.compose.job import Job
from cardgen.compose.printout import Printout
from cardgen.compose.sheets.paper import parse_paper
from cardgen.compose.sheets.variants import ink_variants
from cardgen.diagnostics import counted
from cardgen.frame.document import Document
from cardgen.frame.model import Frame

if TYPE_CHECKING:
    from cardgen.compose.booklet.pages.edition import Edition


class ReadingCopy(NamedTuple):
    to_read: Document
    key: str
    first_page_key: str

    @property
    def pages(self) -> list[Frame]:
        return [page.frame for page in self.to_read.pages]


class BookletPlan(NamedTuple):
    printouts: list[Printout]
    first: ReadingCopy | None


def plan_booklet(job: Job) -> list[Printout]:
    if "booklet" in job.project.sections:
        return job.remembered(_plan).printouts
    if "booklet" in job.options.only:
        job.summary.append(
            "There is no booklet: name its file in cards.yaml, as in 'booklet: rules.md'."
        )
    return []


def first_edition(job: Job) -> ReadingCopy | None:
    """Return the booklet on the first paper, or None when the project has none."""
    return job.remembered(_plan).first if "booklet" in job.project.sections else None


def _plan(job: Job) -> BookletPlan:
    from cardgen.compose.booklet.pages.edition import Edition
    from cardgen.compose.booklet.typeset import typeset_book

    book = job.once(typeset_book)
    if book is None:
        return BookletPlan([], None)
    papers = dict.fromkeys(map(parse_paper, job.options.paper or ("a4",)))
    editions = [Edition(job, book, paper) for paper in papers]
    first = editions[0]
    return BookletPlan(
        [printout for edition in editions for printout in _printouts(job, edition)],
        ReadingCopy(first.to_read, first.key, book.digests.of(first.pages[0])),
    )


def _printouts(job: Job, edition: "Edition") -> Iterator[Printout]:
    name, pages = f"print/booklet-{edition.paper.name}", len(edition.pages)
    rules = f"The rules on {edition.paper.title}"
    about = f"{rules}, to read: {counted(pages, 'page')}"
    yield Printout(f"{name}.pdf", edition.to_read, about, edition.key)
    sheets = counted(-(-pages // 4), "sheet")
    about = f"{rules}, to fold and staple: {sheets}, two-sided, flipped on the short edge"
    for ink in job.once(ink_variants):
        path = f"{name}-folded{ink.suffix}.pdf"
        document = edition.to_fold(ink.apply)
        yield Printout(path, document, about + ink.about, f"{edition.key}:{path}")
