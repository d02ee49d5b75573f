"""Writes what is printed: documents as PDF, and cut lines as SVG."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardgen.export.target import Destination, File

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.printout import Printout
    from cardgen.compose.sheets.paper import Paper
    from cardgen.frame.document import Document
    from cardgen.frame.model import Path


def write_printouts(job: "Job", printouts: "Iterable[Printout]", out: Destination) -> None:
    from cardgen.compose.printout import CutLines

    for path, content, about, key in printouts:
        file = File(path, about, key)
        if isinstance(content, CutLines):
            out.write(file, _svg(*content))
        elif not out.keep(file):
            duplicate = out.find(key)
            out.write(file, out.read(duplicate) if duplicate else _pdf(job, content, path))


def _pdf(job: "Job", document: "Document", path: str) -> bytes:
    from cardgen.draw.pdf_writer import PdfWriter

    writer = PdfWriter(document.title, duplex=document.duplex)
    for number, (frame, bookmarks, links) in enumerate(document.pages, 1):
        writer.add_page(frame, bookmarks=bookmarks, links=links)
        job.progress.step(path.rpartition("/")[2], number, len(document.pages))
    return writer.finish()


def _svg(paper: "Paper", cuts: "Path", folds: "Path" = ()) -> bytes:
    """Draw each closed outline as a red path of its own, and the folds as one blue path."""
    size = f'width="{paper.width:g}mm" height="{paper.height:g}mm"'
    view = f'viewBox="0 0 {paper.width:g} {paper.height:g}"'
    outlines = [f"M{part}" for part in _svg_path(cuts).split("M")[1:]]
    rows = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view} fill="none" stroke-width="0.1">',
        '<g id="cut" stroke="#f00">',
        *(f'<path d="{outline}"/>' for outline in outlines),
        "</g>",
        *([f'<path id="fold" stroke="#00f" d="{_svg_path(folds)}"/>'] if folds else []),
        "</svg>\n",
    ]
    return "\n".join(rows).encode()


def _svg_path(path: "Path") -> str:
    return "".join(verb + " ".join(f"{value:.3f}" for value in at) for verb, at in path)
