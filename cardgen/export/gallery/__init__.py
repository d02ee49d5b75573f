"""index.html: one page with every card and every download, which loads nothing from elsewhere.

Python writes what is small: the charts and the downloads. The cards go in as JSON, and gallery.js
shows a few hundred at a time, so the page stays quick however many there are.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.export.target import Destination, File, Target
from cardgen.load.files import file_hash

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.table.model import Arrangement

GALLERY = "gallery"
_INDEX = File("index.html", "Every card and every download, on one page for playtesters")


class GalleryPanel(NamedTuple):
    """One part of the page, below the cards. It is left out where its HTML is empty."""

    anchor: str
    title: str
    html: Callable[["Job", Destination], str]
    start: Callable[["Job", Destination], None]  # It starts the tasks whose files `html` reads.


def gallery(
    targets: Sequence[Target[Any]], panels: Sequence[GalleryPanel]
) -> "Target[Arrangement | None]":
    """Return the gallery's record. It offers the files of *targets*, and is written after them."""

    def plan(job: "Job") -> "Arrangement | None":
        from cardgen.export.gallery.play_page import plan_table

        return plan_table(job)

    def start(job: "Job", table: "Arrangement | None", out: Destination) -> None:
        for panel in panels:
            panel.start(job, out)

    def write(job: "Job", table: "Arrangement | None", out: Destination) -> None:
        from cardgen.export.gallery.page import page
        from cardgen.export.gallery.play_page import PAGE, play_page

        made = [(panel.anchor, panel.title, panel.html(job, out)) for panel in panels]
        if table:
            out.write(File(PAGE), play_page(job, table, out).encode())
        out.write(_INDEX, page(job, out, targets, made).encode())

    return Target(GALLERY, plan, write, start=start)


def renew_downloads(out: Destination, targets: Sequence[Target[Any]]) -> None:
    """List the downloads anew on an earlier build's page, unless somebody has changed it since."""
    from cardgen.export.gallery.page import with_present_downloads

    listed = out.files.get(_INDEX.path)
    if listed and file_hash(out.locate(_INDEX.path)) == listed.sha256:
        html = out.read(_INDEX.path).decode()
        out.write(_INDEX, with_present_downloads(html, out, targets).encode())
