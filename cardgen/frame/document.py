"""A document is Frames as pages, with the bookmarks and links that a PDF adds."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardgen.frame.model import Box, Frame


class Bookmark(NamedTuple):
    title: str
    level: int = 0  # It lies under the last bookmark of a lower level.
    y: float = 0.0


class Link(NamedTuple):
    box: Box
    page: int  # Pages count from 0.
    y: float = 0.0


class DocumentPage(NamedTuple):
    frame: Frame
    bookmarks: Sequence[Bookmark] = ()
    links: Sequence[Link] = ()


class Document(NamedTuple):
    title: str
    pages: list[DocumentPage]
    duplex: Literal["long", "short"] | None = None  # A sheet is turned over on this edge.
