"""What the readers of finished cards are asked, and what they find."""

import shlex
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from cardgen.diagnostics import Where
from cardgen.frame.model import Box, Size

Backs: TypeAlias = Literal["none", "duplex", "duplex-long", "duplex-short", "fold", "first", "last"]

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
WHOLE = Box(0, 0, 1, 1)


class FinishedSide(NamedTuple):
    """A face or a back. Its boxes are fractions of the picture or the page."""

    file: str  # The path starts from the project's folder.
    digest: str  # It is the hash of the file's bytes.
    trim: Box
    part: Box = WHOLE  # This is the trim, with whatever bleed lies around it.
    page: int | None = None  # A PDF's pages count from 0.
    page_size: Size = Size(0, 0)  # This is in millimetres.
    turn: int = 0  # The side stands upright after this many degrees clockwise.


class FinishedCard(NamedTuple):
    name: str
    where: Where
    size: Size
    face: FinishedSide
    back: FinishedSide | None = None
    copies: int = 1
    deck: str = ""


class ListedFace(NamedTuple):
    """A picture that a folder or a spreadsheet gives as a face, before it is opened."""

    file: str
    where: Where
    back: str | None = None
    is_own_back: bool = True  # Otherwise the back serves a whole deck.
    name: str = ""
    copies: int = 1
    deck: str = ""
    size: Size | None = None


@dataclass
class FinishedSource:
    """A folder, a picture or a PDF, and how to cut it. What is None is found from the file."""

    name: str
    where: Where
    is_bare: bool = False  # There is no cards.yaml, so hints name flags and not keys.
    size: Size | None = None
    grid: tuple[int, int] | None = None  # These are its columns and rows.
    margin: tuple[float, float] | None = None  # These are the left and the top one.
    gap: tuple[float, float] | None = None
    pages: list[range] = field(default_factory=list)  # They count from 1.
    backs: Backs | None = None

    def option(self, key: str, value: str) -> str:
        """Return how the user would set *key*, for a hint."""
        if not self.is_bare:
            return f"'{key}: {value}'"
        if key in ("size", "grid"):
            return f"--{key} {shlex.quote(value)}"
        return f"'{key}: {value}', in the cards.yaml that 'cardgen init --from' writes"


class UnreadableCards(Exception):
    """A file gives no cards. The problem is worded to follow the file's name."""

    def __init__(self, code: str, problem: str, hint: str) -> None:
        super().__init__(problem)
        self.code, self.problem, self.hint = code, problem, hint
