"""Chooses all page breaks together, so that no page pays for a lucky fit on the one before."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from cardgen.compose.booklet.slices import Slice, total_height

_HOLE = 10_000.0  # times the square of the share of a page left empty
_SHRUNK = 250.0  # for using all that a page's pictures can give
_DEFERRED = 200.0  # for a figure that waits for the next page
_PAST_HEADING = 500.0  # more, when it then stands under a later heading
_PAST_CHAPTER = 1200.0
_STUB = 1500.0  # for a last page with next to nothing on it
_CHAPTER_END = 0.4  # a hole before a chapter looks meant, and costs only this share
_PAGE = 60.0
_SHEET = 1200.0
_UNDER_HEADING = 0.65
_TIGHTEST = 0.15
_CHOICES = 14  # breaks weighed for each start of a page, from the fullest back


class Page(NamedTuple):
    slices: list[Slice]
    spare: float  # negative when its pictures must shrink
    ends_early: bool  # the text ends here, or asks for a new page


class _Start(NamedTuple):
    at: int
    waiting: int = -1  # the figure that comes first


class _Break(NamedTuple):
    next: _Start
    cost: float
    spare: float
    ends_early: bool


def space_between(above: Slice, below: Slice) -> float:
    if above.heading is not None:  # it belongs to what follows, so it stands close to that
        return below.before * _UNDER_HEADING
    return max(above.after, below.before)


def tightening(above: Slice, below: Slice) -> float:
    """Return how much of the space between two slices a full page may take back."""
    return space_between(above, below) * _TIGHTEST * (above.heading is None)


class Pager:
    """Cuts slices into pages. Slices that measure as the last ones did are cut as those were."""

    def __init__(self, height: float, covers: int) -> None:
        self._height, self._covers = height, covers
        self._measures: list[tuple[float, ...]] = []
        self._cuts: list[tuple[_Start, _Break]] = []

    def pages(self, slices: list[Slice]) -> list[Page]:
        measures = [(piece.height, piece.before, piece.cost, piece.give) for piece in slices]
        if measures != self._measures:
            self._measures, self._cuts = list(measures), _cheapest(slices, self._height, 0)
            # One page over would take a whole further sheet, so a tighter setting is worth a try.
            if (len(self._cuts) + self._covers) % 4 == 1:
                tighter = _cheapest(slices, self._height, _SHEET)
                self._cuts = min(self._cuts, tighter, key=len)
        return [
            Page(_between(slices, start, cut.next), cut.spare, cut.ends_early)
            for start, cut in self._cuts
        ]


def _cheapest(slices: list[Slice], height: float, toll: float) -> list[tuple[_Start, _Break]]:
    """Return the shortest path over all cuts, with a *toll* on each page."""
    best: dict[_Start, tuple[float, _Start, _Break | None]] = {_Start(0): (0.0, _Start(0), None)}
    waiting: list[set[int]] = [set() for _ in range(len(slices) + 1)]
    waiting[0].add(-1)
    for at, figures in enumerate(waiting):
        # With a figure first: placing it alone leads to the same place without one.
        for start in [_Start(at, figure) for figure in sorted(figures | {-1}, reverse=True)]:
            if start not in best or start == _Start(len(slices)):
                continue
            for cut in list(_breaks(slices, start, height))[-_CHOICES:]:
                cost = best[start][0] + cut.cost + toll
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


class _Filling:
    def __init__(self, height: float) -> None:
        self.height = self.spare = height
        self.give = 0.0
        self.last: Slice | None = None

    def takes(self, piece: Slice) -> bool:
        """Add a slice if it fits. The first always does."""
        spare, give = self.spare - piece.height, self.give + piece.give
        if self.last:
            spare -= space_between(self.last, piece)
            give += tightening(self.last, piece)
            if spare + give < -1e-6:
                return False
        self.spare, self.give, self.last = spare, give, piece
        return True

    def cut(self, slices: list[Slice], following: _Start, extra: float) -> _Break:
        below = slices[following.at] if following.at < len(slices) else None
        ends_early = following.waiting < 0 and (below is None or below.new_page)
        share = max(self.spare, 0) / self.height
        hole = _STUB * max(2 * share - 1, 0) if ends_early else _HOLE * share**2
        if following.waiting < 0 and below and _opens_chapter(below) and not ends_early:
            hole *= _CHAPTER_END + (1 - _CHAPTER_END) * share
        cost = _PAGE + extra + hole
        if self.spare < 0 and self.give:
            cost += _SHRUNK * (self.spare / self.give) ** 2
        if self.last and not ends_early:
            cost += self.last.keep + (below.cost if below else 0)
        return _Break(following, cost, self.spare, ends_early)


def _breaks(slices: list[Slice], start: _Start, height: float) -> Iterator[_Break]:
    """Yield every place where the page that begins at *start* could end."""
    page = _Filling(height)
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
            if at == start.at and start.waiting < 0:  # too tall to go under its header
                yield page.cut(slices, _Start(at + 1), 0)
            return
        yield page.cut(slices, _Start(at + 1), 0)


def _breaks_past(slices: list[Slice], figure: int, so_far: _Filling) -> list[_Break]:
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
