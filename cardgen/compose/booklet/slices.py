"""The booklet before it has pages: one tall column of slices, with a cost for each page break."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.frame.geometry import translate
from cardgen.frame.model import Box, Color, Group, Item
from cardgen.layout.text import TextBlock

# These are the costs of a page break. A page left one quarter empty costs about 600.
GOOD_BREAK = -150.0
POOR_BREAK = 120.0
BAD_BREAK = 1500.0
NO_BREAK = 1e6  # It is finite, so that any input can still be broken into pages.


class Heading(NamedTuple):
    title: str
    level: int  # A chapter has level 0.
    anchor: str


@dataclass(frozen=True, eq=False)
class Panel:
    """A tinted background behind neighbouring slices."""

    color: Color
    bar: Color | None
    padding: float


class PanelPart(NamedTuple):
    """A slice's part in a panel."""

    panel: Panel
    left: float
    width: float
    top: float | None = None  # The panel starts here, if it starts in this slice.
    bottom: float | None = None

    def moved(self, x: float, y: float) -> "PanelPart":
        top, bottom = (None if edge is None else edge + y for edge in (self.top, self.bottom))
        return PanelPart(self.panel, self.left + x, self.width, top, bottom)


class Slice(NamedTuple):
    """A line, a table row or a picture. Its items are placed from its own top left corner."""

    height: float
    items: tuple[Item, ...] = ()
    before: float = 0.0  # It has this space above it, except at the top of a page.
    after: float = 0.0  # It has at least this space below it.
    cost: float = 0.0  # A page break above it costs this much.
    keep: float = 0.0  # A page break below it costs this much.
    new_page: bool = False
    shrinkable: float = 0.0  # It may lose this much height by being scaled down.
    floats: int = 0  # It opens a figure of this many slices, which may wait for the next page.
    header: "Slice | None" = None  # This stands above it at the top of a page.
    panels: tuple[PanelPart, ...] = ()  # The outermost comes first.
    heading: Heading | None = None
    anchors: tuple[str, ...] = ()
    links: tuple[tuple[str, Box], ...] = ()


def moved(items: tuple[Item, ...], x: float, y: float) -> Group:
    return Group(items, translate(x, y))


def shifted(piece: Slice, x: float, y: float = 0) -> Slice:
    """Move a slice's content right and down. It grows by *y*."""
    return piece._replace(
        height=piece.height + y,
        items=(moved(piece.items, x, y),),
        header=piece.header and shifted(piece.header, x),
        panels=tuple(ground.moved(x, y) for ground in piece.panels),
        links=tuple((to, box._replace(x=box.x + x, y=box.y + y)) for to, box in piece.links),
    )


def as_slice(block: TextBlock) -> Slice:
    links = tuple(link for line in block.lines for link in line.links)
    return Slice(block.height, block.items, links=links)


def overlaid(pieces: list[Slice]) -> Slice:
    """Return slices that share one top edge, as one."""
    return Slice(
        max((piece.height for piece in pieces), default=0),
        tuple(item for piece in pieces for item in piece.items),
        anchors=tuple(anchor for piece in pieces for anchor in piece.anchors),
        links=tuple(link for piece in pieces for link in piece.links),
    )


def stacked(pieces: list[Slice]) -> Slice:
    """Return slices one under the other, as one."""
    placed, y = [], 0.0
    for index, piece in enumerate(pieces):
        placed.append(shifted(piece, 0, y + (piece.before if index else 0)))
        y = placed[-1].height
    return overlaid(placed)


def lines_of(block: TextBlock) -> list[Slice]:
    """Return one slice for each line. No break leaves a paragraph's first or last line alone."""
    pieces, last, bottom = [], len(block.lines) - 1, 0.0
    for index, line in enumerate(block.lines):
        top = line.box.y
        links = tuple((to, box._replace(y=0)) for to, box in line.links)
        cost = 0.0 if index == 0 else NO_BREAK / 10 if index in (1, last) else POOR_BREAK / 2
        items = (moved(line.items, 0, -top),)
        pieces.append(Slice(line.box.height, items, top - bottom, cost=cost, links=links))
        bottom = line.box.bottom
    return pieces


def total_height(pieces: list[Slice]) -> float:
    return sum(piece.height + piece.before for piece in pieces)


def spaced(pieces: list[Slice], before: float, after: float = 0.0) -> list[Slice]:
    if pieces:
        pieces[0] = pieces[0]._replace(before=before)
        pieces[-1] = pieces[-1]._replace(after=max(after, pieces[-1].after))
    return pieces


def kept_together(pieces: list[Slice], cost: float) -> list[Slice]:
    """Make every break between these slices cost at least *cost*."""
    return pieces[:1] + [piece._replace(cost=max(cost, piece.cost)) for piece in pieces[1:]]


def spread(wanted: list[float], sizes: list[float], gap: float) -> list[float]:
    """Return centres in the same order, as near to *wanted* as they can be without overlapping."""
    offsets, reach = [], 0.0
    for height in sizes:
        offsets.append(reach + height / 2)
        reach += height + gap
    pools: list[tuple[float, int]] = []  # Each run of touching things has a shift and a count.
    for centre, offset in zip(wanted, offsets, strict=True):
        shift, count = centre - offset, 1
        while pools and pools[-1][0] > shift:
            other, more = pools.pop()
            shift, count = (shift * count + other * more) / (count + more), count + more
        pools.append((shift, count))
    shifts = [shift for shift, count in pools for _ in range(count)]
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=True)]
