"""Writes what is printed: documents as PDF, and cut lines and their notes."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from cardgen.export.target import Destination, File

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.printout import Printout
    from cardgen.frame.document import Document


def write_printouts(job: "Job", printouts: "Iterable[Printout]", out: Destination) -> None:
    from cardgen.compose.printout import CutLines
    from cardgen.export.cut_files import dxf, svg

    for path, content, about, key in printouts:
        file = File(path, about, key)
        if isinstance(content, str):
            out.write(file, content.encode())
        elif isinstance(content, CutLines):
            out.write(file, dxf(content) if path.endswith(".dxf") else svg(content))
        elif not out.keep(file):
            duplicate = out.find(key)
            out.write(file, out.read(duplicate) if duplicate else _pdf(job, content, path))


def _pdf(job: "Job", document: "Document", path: str) -> Iterator[bytes]:
    from cardgen.draw.pdf_writer import PdfWriter

    writer = PdfWriter(document.title, duplex=document.duplex)
    for number, (frame, bookmarks, links) in enumerate(document.pages, 1):
        writer.add_page(frame, bookmarks=bookmarks, links=links)
        job.progress.step(path.rpartition("/")[2], number, len(document.pages))
    return writer.finish_in_parts()
