"""index.html: one page with every card and every download, which loads nothing from elsewhere.

Python writes what is small: the charts and the downloads. The cards go in as JSON, and gallery.js
shows a few hundred at a time, so the page stays quick however many there are.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.export.target import Destination, File, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job


class GalleryPanel(NamedTuple):
    """One part of the page, below the cards. It is left out where its HTML is empty."""

    anchor: str
    title: str
    html: Callable[["Job", Destination], str]


def gallery(targets: Sequence[Target[Any]], panels: Sequence[GalleryPanel]) -> Target[None]:
    """Return the gallery's record. It offers the files of *targets*, and is written after them."""

    def write(job: "Job", plan: None, out: Destination) -> None:
        from cardgen.export.gallery.page import page

        about = "Every card and every download, on one page for playtesters"
        out.write(File("index.html", about), page(job, out, targets, panels).encode())

    return Target("gallery", lambda job: None, write)
