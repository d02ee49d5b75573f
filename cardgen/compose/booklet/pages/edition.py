"""The booklet on one paper: its covers and pages at their final size, and its two documents."""

from collections.abc import Callable
from functools import cached_property

from cardgen.compose.booklet.pages.cover import cover
from cardgen.compose.booklet.pages.folding import impose
from cardgen.compose.booklet.pages.placement import TextPage
from cardgen.compose.booklet.typeset import Book
from cardgen.compose.job import Job
from cardgen.compose.sheets.paper import Paper
from cardgen.frame.document import Bookmark, Document, DocumentPage, Link
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import WHITE, Box, Frame, Group, Item, Shape, Size
from cardgen.load.files import content_hash

_HEADROOM = 6.0  # A link shows this much of the page above its target.


class Edition:
    def __init__(self, job: Job, book: Book, paper: Paper) -> None:
        self._job, self._book, self.paper = job, book, paper
        settings, page = book.settings, book.context.theme.page
        self._size = size = settings.size or Size(paper.height / 2, paper.width)
        self._factor = min(size.width / page.width, size.height / page.height)
        self._x = (size.width - page.width * self._factor) / 2
        self._y = (size.height - page.height * self._factor) / 2
        front, back = (
            [cover(book.context, layout, book.title, size)] if layout else []
            for layout in (settings.cover, settings.back_cover)
        )
        self._first, self._backs = len(front), len(back)
        self._with_bleed = [*front, *(self._page(page.items) for page in book.text_pages), *back]
        self.pages = [page._replace(bleed=0) for page in self._with_bleed]

    @cached_property
    def key(self) -> str:
        marks = [
            (text_page.headings, text_page.anchors, text_page.links)
            for text_page in self._book.text_pages
        ]
        drawn = [self._book.digests.of(page) for page in self.pages]
        about = (self._job.project.title, self._backs)
        return content_hash(repr((about, marks, drawn)).encode())

    @cached_property
    def to_read(self) -> Document:
        document = Document(self._job.project.title, [])
        text_pages = dict(enumerate(self._book.text_pages, self._first))
        places = {
            anchor: (number, self._top(y))
            for number, text_page in text_pages.items()
            for anchor, y in text_page.anchors.items()
        }
        for number, page in enumerate(self.pages):
            text_page = text_pages.get(number, TextPage((), [], {}, []))
            document.pages.append(
                DocumentPage(page, self._bookmarks(text_page), self._links(text_page, places))
            )
        return document

    @property
    def to_bind(self) -> list[Frame]:
        """The pages, with blank ones before the back cover to make a multiple of four."""
        pages, text_ends = self._with_bleed, len(self.pages) - self._backs
        return [*pages[:text_ends], *[self._page(())] * (-len(pages) % 4), *pages[text_ends:]]

    def to_fold(self, apply: Callable[[Frame], Frame]) -> Document:
        sides = impose([apply(page._replace(bleed=0)) for page in self.to_bind], self.paper)
        return Document(self._job.project.title, list(map(DocumentPage, sides)), "short")

    def _page(self, items: tuple[Item, ...]) -> Frame:
        color, factor = self._book.settings.paper, self._factor
        ground = () if color == WHITE else (Shape(rectangle(Box(0, 0, *self._size)), color),)
        return Frame(*self._size, (*ground, Group(items, (factor, 0, 0, factor, self._x, self._y))))

    def _top(self, y: float) -> float:
        return self._y + (y - _HEADROOM) * self._factor

    def _bookmarks(self, text_page: TextPage) -> list[Bookmark]:
        return [Bookmark(h.title, h.level, self._top(y)) for h, y in text_page.headings if h.title]

    def _links(self, text_page: TextPage, places: dict[str, tuple[int, float]]) -> list[Link]:
        links = []
        for anchor, box in text_page.links:
            if anchor in places:  # A card may have no entry in any glossary.
                x, y, width, height = (part * self._factor for part in box)
                links.append(Link(Box(self._x + x, self._y + y, width, height), *places[anchor]))
        return links
