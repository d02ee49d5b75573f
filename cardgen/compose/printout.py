"""One file to print or to cut, planned but not yet drawn."""

from typing import NamedTuple

from cardgen.compose.sheets.paper import Paper
from cardgen.frame.document import Document
from cardgen.frame.model import Path


class CutLines(NamedTuple):
    paper: Paper
    cuts: Path
    folds: Path = ()


class Printout(NamedTuple):
    path: str  # The path starts at the output folder.
    content: Document | CutLines | str
    about: str = ""
    key: str = ""  # It covers all that the file shows, so the next build can keep the file.
