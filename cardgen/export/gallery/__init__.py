"""index.html: one page with every card and every download, which loads nothing from elsewhere.

Python writes what is small: the charts and the downloads. The cards go in as JSON, and gallery.js
shows a few hundred at a time, so the page stays quick however many there are.
"""

from cardgen.compose.job import Job
from cardgen.pipeline.staging import File


def export(job: Job) -> None:
    from cardgen.export.gallery.page import page

    about = "Every card and every download, on one page for playtesters"
    job.out.write(File("index.html", about), page(job).encode())
