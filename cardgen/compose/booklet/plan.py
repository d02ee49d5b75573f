"""Plans the booklet's files: one to read and one to fold, for each paper.

The text is broken into pages once, so a page number means the same on every paper.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardgen.compose.job import Job
from cardgen.compose.printout import Printout
from cardgen.compose.sheets.paper import parse_paper
from cardgen.compose.sheets.variants import ink_variants
from cardgen.diagnostics import counted

if TYPE_CHECKING:
    from cardgen.compose.booklet.pages.edition import Edition


def plan_booklet(job: Job) -> Iterator[Printout]:
    if "booklet" in job.options.only and "booklet" not in job.project.sections:
        job.summary.append(
            "There is no booklet: name its file in cards.yaml, as in 'booklet: rules.md'."
        )
    for edition in job.once(_editions):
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


def first_edition(job: Job) -> "Edition | None":
    """Return the booklet on the first paper, or None when the project has none."""
    return next(iter(job.once(_editions)), None)


def _editions(job: Job) -> "list[Edition]":
    if "booklet" not in job.project.sections:
        return []
    from cardgen.compose.booklet.pages.edition import Edition
    from cardgen.compose.booklet.typeset import typeset_book

    book = typeset_book(job)
    papers = dict.fromkeys(map(parse_paper, job.options.paper or ("a4",)))
    return [Edition(job, book, paper) for paper in papers] if book else []
