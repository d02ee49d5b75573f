"""One file to print or to cut, planned but not yet drawn."""

from typing import NamedTuple

from cardgen.compose.sheets.paper import Paper
from cardgen.frame.digests import Digests
from cardgen.frame.document import Document
from cardgen.frame.model import Path
from cardgen.load.files import content_hash


class CutLines(NamedTuple):
    paper: Paper
    cuts: Path
    folds: Path = ()


class Printout(NamedTuple):
    path: str  # The path starts at the output folder.
    content: Document | CutLines | str
    about: str = ""
    key: str = ""  # It covers all that the file shows, so the next build can keep the file.


def keyed(printouts: list[Printout]) -> list[Printout]:
    """Give each document the key of its content."""
    digests = Digests()

    def key(document: Document) -> str:
        pages = [(digests.of(frame), marks) for frame, *marks in document.pages]
        return content_hash(repr((document.title, document.duplex, pages)).encode())

    return [
        each._replace(key=key(each.content)) if isinstance(each.content, Document) else each
        for each in printouts
    ]
