"""The rules booklet: Markdown and the card database go in; a PDF to read and one to fold come out.

The text is broken into pages once, so a page number means the same on every paper.
"""

from typing import TYPE_CHECKING

from cardgen.compose.job import Job
from cardgen.compose.sheets.paper import Paper, parse_paper
from cardgen.diagnostics import counted
from cardgen.frame.model import Frame
from cardgen.pipeline.staging import File

if TYPE_CHECKING:
    from cardgen.compose.booklet.edition import Edition

__all__ = ["check", "export", "finished_pages", "first_page", "reading_key", "reading_pdf"]


def check(job: Job) -> None:
    job.once(_editions)


def export(job: Job) -> None:
    from cardgen.compose.sheets.plan import inkings

    if "booklet" in job.options.only and "booklet" not in job.project.sections:
        job.summary.append(
            "There is no booklet: name its file in cards.yaml, as in 'booklet: rules.md'."
        )
    for edition in job.once(_editions):
        name, pages = f"print/booklet-{edition.paper.name}", len(edition.pages)
        rules = f"The rules on {edition.paper.title}"
        reading = File(f"{name}.pdf", f"{rules}, to read: {counted(pages, 'page')}", edition.key)
        if not job.out.keep(reading):
            job.out.write(reading, edition.reading_pdf)
        sheets = counted(-(-pages // 4), "sheet")
        about = f"{rules}, to fold and staple: {sheets}, two-sided, flipped on the short edge"
        for inking in job.once(inkings):
            folded = File(f"{name}-folded{inking.suffix}.pdf", about + inking.about, edition.key)
            if not job.out.keep(folded):
                job.out.write(folded, edition.folded_pdf(inking.treat))


def finished_pages(job: Job) -> list[Frame]:
    inkings = job.once(_editions)
    return inkings[0].pages if inkings else []


def first_page(job: Job) -> Frame | None:
    inkings = job.once(_editions)
    return inkings[0].pages[0] if inkings else None


def reading_pdf(job: Job) -> bytes | None:
    """Return the booklet to read, or None when the project has none."""
    inkings = job.once(_editions)
    return inkings[0].reading_pdf if inkings else None


def reading_key(job: Job) -> str | None:
    """Return a key that covers all that `reading_pdf` depends on, without drawing it."""
    inkings = job.once(_editions)
    return inkings[0].key if inkings else None


def _editions(job: Job) -> "list[Edition]":
    if "booklet" not in job.project.sections:
        return []
    from cardgen.compose.booklet.book import set_book
    from cardgen.compose.booklet.edition import Edition

    book = set_book(job)
    papers: dict[Paper, None] = dict.fromkeys(map(parse_paper, job.options.paper or ("a4",)))
    return [Edition(job, book, paper) for paper in papers] if book else []
