"""Chooses all page breaks together, so that filling one page does not spoil the next."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from cardgen.compose.booklet.slices import Slice, total_height

_EMPTY_SPACE = 10_000.0  # This is multiplied by the square of the page's empty share.
_SHRUNK = 250.0  # The page's pictures shrink as far as they may.
_DEFERRED = 200.0  # A figure waits for the next page.
_PAST_HEADING = 500.0  # That figure then stands under a later heading.
_PAST_CHAPTER = 1200.0
_SHORT_LAST_PAGE = 1500.0  # The last page has next to nothing on it.
_CHAPTER_END = 0.4  # Empty space before a chapter looks intended, so it costs only this share.
_PAGE = 60.0
_SHEET = 1200.0
_UNDER_HEADING = 0.65
_TIGHTEST = 0.15
_CHOICES = 14  # For each start of a page, only this many of the fullest endings are tried.


class Page(NamedTuple):
    slices: list[Slice]
    spare: float  # This is negative when the page's pictures must shrink.
    ends_early: bool  # The text ends here, or asks for a new page.


class _Start(NamedTuple):
    at: int
    waiting: int = -1  # A figure that waited opens the page; -1 means that there is none.


class _Break(NamedTuple):
    next: _Start
    cost: float
    spare: float
    ends_early: bool


def space_between(above: Slice, below: Slice) -> float:
    if above.heading is not None:  # It belongs to what follows, so it stands close to that.
        return below.before * _UNDER_HEADING
    return max(above.after, below.before)


def tightening(above: Slice, below: Slice) -> float:
    """Return how much of the space between two slices a full page may take back."""
    return space_between(above, below) * _TIGHTEST * (above.heading is None)


class PageBreaker:
    """Cuts slices into pages. If their sizes have not changed, it reuses the last breaks."""

    def __init__(self, height: float, covers: int) -> None:
        self._height, self._covers = height, covers
        self._measures: list[tuple[float, ...]] = []
        self._cuts: list[tuple[_Start, _Break]] = []

    def pages(self, slices: list[Slice]) -> list[Page]:
        measures = [(piece.height, piece.before, piece.cost, piece.shrinkable) for piece in slices]
        if measures != self._measures:
            self._measures, self._cuts = list(measures), _best_breaks(slices, self._height, 0)
            # One page over would take a whole further sheet, so a tighter setting is worth a try.
            if (len(self._cuts) + self._covers) % 4 == 1:
                tighter = _best_breaks(slices, self._height, _SHEET)
                self._cuts = min(self._cuts, tighter, key=len)
        return [
            Page(_between(slices, start, cut.next), cut.spare, cut.ends_early)
            for start, cut in self._cuts
        ]


def _best_breaks(
    slices: list[Slice], height: float, page_cost: float
) -> list[tuple[_Start, _Break]]:
    """Return the breaks with the lowest total cost. Each page adds *page_cost*."""
    best: dict[_Start, tuple[float, _Start, _Break | None]] = {_Start(0): (0.0, _Start(0), None)}
    waiting: list[set[int]] = [set() for _ in range(len(slices) + 1)]
    waiting[0].add(-1)
    for at, figures in enumerate(waiting):
        # Starts with a waiting figure come first, since they can lead to the start without one.
        for start in [_Start(at, figure) for figure in sorted(figures | {-1}, reverse=True)]:
            if start not in best or start == _Start(len(slices)):
                continue
            for cut in list(_breaks(slices, start, height))[-_CHOICES:]:
                cost = best[start][0] + cut.cost + page_cost
                if cut.next not in best or cost < best[cut.next][0]:
                    best[cut.next] = (cost, start, cut)
                    waiting[cut.next.at].add(cut.next.waiting)
    cuts = []
    _, start, last = best[_Start(len(slices))]
    while last is not None:
        cuts.append((start, last))
        _, start, last = best[start]
    return cuts[::-1]


def _opens_chapter(piece: Slice) -> bool:
    return piece.heading is not None and piece.heading.level == 0


def _figure(slices: list[Slice], at: int) -> list[Slice]:
    return slices[at : at + slices[at].floats] if at >= 0 else []


def _between(slices: list[Slice], start: _Start, end: _Start) -> list[Slice]:
    text = slices[start.at : end.at]
    if end.waiting >= 0:
        resumed = end.waiting + slices[end.waiting].floats
        text = slices[start.at : end.waiting] + slices[resumed : end.at]
    header = [text[0].header] if text and text[0].header else []
    return [*_figure(slices, start.waiting), *header, *text]


class _OpenPage:
    def __init__(self, height: float) -> None:
        self.height = self.spare = height
        self.shrinkable = 0.0
        self.last: Slice | None = None

    def takes(self, piece: Slice) -> bool:
        """Add a slice if it fits. The first always does."""
        spare, shrinkable = self.spare - piece.height, self.shrinkable + piece.shrinkable
        if self.last:
            spare -= space_between(self.last, piece)
            shrinkable += tightening(self.last, piece)
            if spare + shrinkable < -1e-6:
                return False
        self.spare, self.shrinkable, self.last = spare, shrinkable, piece
        return True

    def cut(self, slices: list[Slice], following: _Start, extra: float) -> _Break:
        below = slices[following.at] if following.at < len(slices) else None
        ends_early = following.waiting < 0 and (below is None or below.new_page)
        share = max(self.spare, 0) / self.height
        empty = _SHORT_LAST_PAGE * max(2 * share - 1, 0) if ends_early else _EMPTY_SPACE * share**2
        if following.waiting < 0 and below and _opens_chapter(below) and not ends_early:
            empty *= _CHAPTER_END + (1 - _CHAPTER_END) * share
        cost = _PAGE + extra + empty
        if self.spare < 0 and self.shrinkable:
            cost += _SHRUNK * (self.spare / self.shrinkable) ** 2
        if self.last and not ends_early:
            cost += self.last.keep + (below.cost if below else 0)
        return _Break(following, cost, self.spare, ends_early)


def _breaks(slices: list[Slice], start: _Start, height: float) -> Iterator[_Break]:
    """Yield every place where the page that begins at *start* could end."""
    page = _OpenPage(height)
    for piece in _figure(slices, start.waiting):
        page.takes(piece)
    if page.last:
        yield page.cut(slices, _Start(start.at), 0)
    header = slices[start.at].header if start.at < len(slices) else None
    if header and not page.takes(header):
        return
    for at in range(start.at, len(slices)):
        piece = slices[at]
        if piece.new_page and page.last:
            return
        if piece.floats and page.last and total_height(_figure(slices, at)) > page.spare:
            yield from _breaks_past(slices, at, page)
        if not page.takes(piece):
            if at == start.at and start.waiting < 0:  # It is too tall to go under its header.
                yield page.cut(slices, _Start(at + 1), 0)
            return
        yield page.cut(slices, _Start(at + 1), 0)


def _breaks_past(slices: list[Slice], figure: int, so_far: _OpenPage) -> list[_Break]:
    """Return the best ends of a page that goes on with the text, leaving *figure* for the next."""
    page = copy(so_far)
    cuts, extra = [], _DEFERRED
    for at in range(figure + slices[figure].floats, len(slices)):
        piece = slices[at]
        if piece.floats or piece.new_page or not page.takes(piece):
            break
        if piece.heading is not None:
            extra += _PAST_CHAPTER if _opens_chapter(piece) else _PAST_HEADING
        cuts.append(page.cut(slices, _Start(at + 1, figure), extra))
    return sorted(cuts, key=lambda cut: cut.cost)[:3]
