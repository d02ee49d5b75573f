"""Puts the rules on the pages of one of The Game Crafter's stapled booklets."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.compose.booklet.pages.edition import Edition
from cardgen.compose.booklet.settings import BookletSettings
from cardgen.compose.booklet.text import markdown
from cardgen.compose.booklet.typeset import Book, typeset_book
from cardgen.compose.job import Job
from cardgen.compose.sheets.paper import Paper
from cardgen.compose.shops import Product
from cardgen.diagnostics import Report
from cardgen.frame.model import Frame, Size
from cardgen.frame.units import PT
from cardgen.layout.language.sources import is_builtin

_SMALL = Product("small", Size(63.5, 88.9), (825, 1125), "Small Booklet")
_TAROT = Product("tarot", Size(69.85, 120.65), (900, 1500), "Tarot Booklet")
_MEDIUM = Product("medium", Size(88.9, 127), (1125, 1575), "Medium Booklet")
_TALL = Product("tall", Size(114.3, 203.2), (1425, 2475), "Tall Booklet")
_LARGE = Product("large", Size(127, 203.2), (1575, 2475), "Large Booklet")
_JUMBO = Product("jumbo", Size(203.2, 254), (2475, 3075), "Jumbo Booklet")
_BOOKLETS = (_SMALL, _TAROT, _MEDIUM, _TALL, _LARGE, _JUMBO)
# The booklets that lie in each family of tuck boxes, the largest first.
_IN_BOX = {
    "Poker": [_SMALL],
    "Square": [_SMALL],
    "Tarot": [_TAROT, _SMALL],
    "Jumbo": [_MEDIUM, _TAROT, _SMALL],
}

MOST_PAGES = 40
_THIN = 20  # A booklet of more pages is trimmed further in, so its text needs a wider margin.
_THICK_MARGIN = 9.525
_PAGES_A_CARD = 5  # By the shop's own measure, 20 pages are as thick as 4 cards.
_POCKET_TYPE = 8 * PT
_LEAST_SCALE = 0.85  # The pages of the booklet for home may shrink to this share.
# These blocks have labels of their own, which a page as small as a card would make unreadable.
_WIDE_BLOCKS = {"setup", "figure"}


class ShopBooklet(NamedTuple):
    product: Product
    pages: list[Frame]
    in_box: str | None  # It lies in a box of this family.

    @property
    def thickness(self) -> int:
        return _thickness(len(self.pages))


def shop_booklet(job: Job, room: dict[str, int]) -> ShopBooklet | None:
    """Return None if no size holds the rules. Each family of boxes has *room* for more cards."""
    own = job.once(typeset_book)  # This reports the faults of the text, so no trial needs to.
    if own is None or job.report.error_count:
        return None
    for product, book in _trials(job, own, room):
        if book and _page_count(book) <= MOST_PAGES:
            sheet = Paper(product.name, product.size.height, 2 * product.size.width)
            book = book._replace(settings=book.settings._replace(size=product.size))
            pages = Edition(job, book, sheet).to_bind
            return ShopBooklet(product, pages, _box_for(product, book, room))
    return None


def _trials(job: Job, own: Book, room: dict[str, int]) -> Iterator[tuple[Product, Book | None]]:
    """Yield the rules for each size that is worth trying, the best first."""
    settings, page = own.settings, own.context.theme.page
    for product in _BOOKLETS:
        if page.width < page.height and product.has_size(page):
            yield product, _set_anew(job, settings, product)
    if _suits_small_pages(own):
        body = settings.body._replace(size=min(settings.body.size, _POCKET_TYPE))
        for product in dict.fromkeys(_IN_BOX[family][0] for family in room if family in _IN_BOX):
            book = _typeset(job, settings._replace(size=product.size, body=body))
            if book and _page_count(book) <= _THIN and _box_for(product, book, room):
                yield product, book
    # Scaled, the pages keep the designer's page breaks, and margins that suit a thick booklet.
    for product in (_LARGE, _JUMBO):
        if min(product.size.width / page.width, product.size.height / page.height) >= _LEAST_SCALE:
            yield product, own
    yield _JUMBO, _set_anew(job, settings, _JUMBO)


def _set_anew(job: Job, settings: BookletSettings, product: Product) -> Book | None:
    settings = settings._replace(size=product.size)
    book = _typeset(job, settings)
    if book and _page_count(book) > _THIN:
        return _typeset(job, settings._replace(least_margin=_THICK_MARGIN))
    return book


def _typeset(job: Job, settings: BookletSettings) -> Book | None:
    """Return None if something does not fit on such a page."""
    report = Report()
    book = typeset_book(replace(job, report=report), settings)
    return None if report.error_count else book


def _page_count(book: Book) -> int:
    pages = len(book.text_pages) + bool(book.settings.cover) + bool(book.settings.back_cover)
    return pages + -pages % 4


def _thickness(pages: int) -> int:
    """Return how many cards take as much room."""
    return math.ceil(pages / _PAGES_A_CARD)


def _box_for(product: Product, book: Book, room: dict[str, int]) -> str | None:
    families = (family for family in room if product in _IN_BOX.get(family, ()))
    return next((f for f in families if room[f] >= _thickness(_page_count(book))), None)


def _suits_small_pages(book: Book) -> bool:
    """A project's own covers and figures were drawn for a larger page."""
    covers = filter(None, (book.settings.cover, book.settings.back_cover))
    nodes = markdown.parse("\n".join(book.context.lines))
    has_figures = not _WIDE_BLOCKS.isdisjoint(markdown.block_names(nodes))
    return not has_figures and all(is_builtin(cover.name) for cover in covers)
