"""The booklet on one paper: its covers and pages at their final size, and its two documents."""

from collections.abc import Callable
from functools import cached_property

from cardgen.compose.booklet.book import Book
from cardgen.compose.booklet.cover import cover
from cardgen.compose.booklet.imposition import impose
from cardgen.compose.booklet.pages import Leaf
from cardgen.compose.job import Job
from cardgen.compose.sheets.paper import Paper
from cardgen.frame.document import Bookmark, Document, DocumentPage, Link
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import WHITE, Box, Frame, Group, Item, Shape, Size
from cardgen.load.files import content_hash

_HEADROOM = 6.0  # shown above the place that a link leads to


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
        self.pages = [*front, *(self._page(leaf.items) for leaf in book.leaves), *back]

    @cached_property
    def key(self) -> str:
        marks = [(leaf.headings, leaf.anchors, leaf.links) for leaf in self._book.leaves]
        drawn = [self._book.digests.of(page) for page in self.pages]
        about = (self._job.project.title, self._backs)
        return content_hash(repr((about, marks, drawn)).encode())

    @cached_property
    def to_read(self) -> Document:
        document = Document(self._job.project.title, [])
        leaves = dict(enumerate(self._book.leaves, self._first))
        places = {
            anchor: (number, self._top(y))
            for number, leaf in leaves.items()
            for anchor, y in leaf.anchors.items()
        }
        for number, page in enumerate(self.pages):
            leaf = leaves.get(number, Leaf((), [], {}, []))
            document.pages.append(
                DocumentPage(page, self._bookmarks(leaf), self._links(leaf, places))
            )
        return document

    def to_fold(self, treat: Callable[[Frame], Frame]) -> Document:
        text_ends = len(self.pages) - self._backs
        blanks = [self._page(())] * (-len(self.pages) % 4)
        pages = [*self.pages[:text_ends], *blanks, *self.pages[text_ends:]]
        sides = impose(list(map(treat, pages)), self.paper)
        return Document(self._job.project.title, list(map(DocumentPage, sides)), "short")

    def _page(self, items: tuple[Item, ...]) -> Frame:
        color, factor = self._book.settings.paper, self._factor
        ground = () if color == WHITE else (Shape(rectangle(Box(0, 0, *self._size)), color),)
        return Frame(*self._size, (*ground, Group(items, (factor, 0, 0, factor, self._x, self._y))))

    def _top(self, y: float) -> float:
        return self._y + (y - _HEADROOM) * self._factor

    def _bookmarks(self, leaf: Leaf) -> list[Bookmark]:
        return [Bookmark(h.title, h.level, self._top(y)) for h, y in leaf.headings if h.title]

    def _links(self, leaf: Leaf, places: dict[str, tuple[int, float]]) -> list[Link]:
        links = []
        for anchor, box in leaf.links:
            if anchor in places:  # a card may have no entry in any glossary
                x, y, width, height = (part * self._factor for part in box)
                links.append(Link(Box(self._x + x, self._y + y, width, height), *places[anchor]))
        return links
