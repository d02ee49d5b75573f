"""Lays out each place by itself, as a cluster of objects that `packing` can move around."""

import math
import textwrap
import unicodedata
from collections.abc import Hashable
from dataclasses import dataclass, field
from random import Random

from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.compose.table.allocation import Allocation
from cardgen.compose.table.model import Label, Seat, TableObject
from cardgen.compose.table.settings import GAP, Place
from cardgen.frame.model import Box
from cardgen.frame.rows import total_length
from cardgen.load.project import Card, Deck

BAG = 58.0
DIE = 34.0
BOOKLET = (148.0, 210.0)
_MOST_LAID = 1000
_LETTER_WIDTH = 0.54  # This mean, in ems, is generous because each table has its own font.


@dataclass(eq=False)
class Cluster:
    """Objects and labels, measured from the cluster's top left corner."""

    width: float
    height: float
    objects: list[TableObject] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    row: int | None = None

    @property
    def parts(self) -> list[TableObject | Label]:
        return [*self.objects, *self.labels]

    def add(self, other: "Cluster", x: float, y: float) -> None:
        for part in other.parts:
            part.x += x
            part.y += y
        self.objects += other.objects
        self.labels += other.labels


def single(thing: TableObject) -> Cluster:
    thing.x, thing.y = thing.width / 2, thing.height / 2
    return Cluster(thing.width, thing.height, [thing])


def grid(clusters: list[Cluster], columns: int | None = None, gap: float = GAP) -> Cluster:
    """Set clusters out in rows. Left to itself, the grid is about three times as wide as deep."""
    if len(clusters) < 2:
        return clusters[0] if clusters else Cluster(0, 0)
    if columns is None:
        widest, deepest = max(b.width for b in clusters), max(b.height for b in clusters)
        depth = max(1, int(math.sqrt(len(clusters) * widest / deepest / 3) + 0.4))
        columns = math.ceil(len(clusters) / depth)
    rows = [clusters[start : start + columns] for start in range(0, len(clusters), columns)]
    widths = [max(b.width for b in clusters[column::columns]) for column in range(len(rows[0]))]
    whole = Cluster(total_length(widths, gap), -gap)
    for row in rows:
        x = 0.0
        for cluster, width in zip(row, widths, strict=False):
            whole.add(cluster, x + (width - cluster.width) / 2, whole.height + gap)
            x += width + gap
        whole.height += gap + max(cluster.height for cluster in row)
    return whole


def labelled(cluster: Cluster, text: str, minor: bool = False) -> Cluster:
    """Write a name under a cluster, which widens if a word needs it."""
    if not (text.strip() and cluster.objects):
        return cluster
    size = 10.0 if minor else 12.5
    is_wide = any(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    letter = size * (1.0 if is_wide else _LETTER_WIDTH)
    longest = 0 if is_wide else min(max(map(len, text.split())), 20)
    room = max(int(max(cluster.width, 76) / letter), longest, min(len(text), 60) // 2)
    lines = textwrap.wrap(text, room, max_lines=3, placeholder="…")
    label = Label(text, lines, size, letter * max(map(len, lines)), minor=minor)
    whole = Cluster(max(cluster.width, label.width), cluster.height + 4 + label.height)
    whole.add(cluster, (whole.width - cluster.width) / 2, 0)
    label.x, label.y = whole.width / 2, whole.height - label.height / 2
    whole.labels.append(label)
    return whole


class ClusterBuilder:
    def __init__(self, job: Job, seats: list[Seat]) -> None:
        self._job = job
        self._seats = seats

    def place(self, place: Place, allocations: list[Allocation]) -> Cluster:
        cards = [card for allocation in allocations for card in allocation.cards]
        name = place.name
        if place.kind == "pile":
            name = name or (allocations[0].name if len(allocations) == 1 and len(cards) > 1 else "")
            cluster = self._pile(place, name, cards)
        elif place.kind == "piles":
            piles = [
                labelled(self._pile(place, *allocation), allocation.name, bool(name))
                for allocation in allocations
            ]
            cluster = grid(piles, place.columns, place.gap)
        elif place.kind == "bag":
            name = name or (allocations[0].name if len(allocations) == 1 else "")
            cluster = single(self._heap(place, "bag", name, cards)) if cards else Cluster(0, 0)
        elif place.kind == "bags":
            cluster = grid(self._bags(place, cards), place.columns, place.gap)
        elif place.kind == "dice":
            cluster = grid(
                [single(TableObject("die", DIE, DIE, sides=sides)) for sides in place.dice]
            )
        elif place.kind == "booklet":
            title = name or self._job.project.words("rules")
            cluster = single(TableObject("booklet", *BOOKLET, name=title))
        else:
            pieces = [single(piece) for piece in self.pieces(place, cards)]
            cluster = grid(pieces, place.columns, place.gap)
        return labelled(cluster, name)

    def empty(self, place: Place, like: list[Card]) -> Cluster:
        if not like:
            return Cluster(0, 0)
        digest = self._job.digests(like[0])
        columns, rows = place.grid or (1, 1)
        spaces = [
            single(TableObject("space", digest.width, digest.height)) for _ in range(columns * rows)
        ]
        return labelled(grid(spaces, place.columns or columns, place.gap), place.name)

    def draw_and_discard(self, deck: Deck, cards: list[Card]) -> Cluster:
        pile = self._pile(Place("pile", deck.where, face_up=False, shuffled=True), deck.name, cards)
        name = self._job.project.words("discard")
        discard = self.empty(Place("empty", deck.where, name=name), cards)
        return grid([labelled(pile, deck.name), discard], 2)

    def rest(self, deck: Deck, cards: list[Card]) -> list[Cluster]:
        """Put out what no place took of a deck, in the way that suits its kind."""
        if not cards:
            return []
        copies = grouped(cards, lambda card: card)
        if deck.kind == "card" or len(copies) > 40:
            kind = Place("pile", deck.where, face_up=False, shuffled=deck.hidden)
            return [labelled(self._pile(kind, deck.name, cards), deck.name)]
        plain = Place("lay", deck.where)
        most_laid = {"token": 1, "standee": 3, "board": 2, "sheet": 1}[deck.kind]
        laid = [card for same in copies if len(same) <= most_laid for card in same]
        bagged = [card for same in copies if len(same) > most_laid for card in same]
        clusters = [single(piece) for piece in self.pieces(plain, laid)]
        if deck.kind in ("token", "standee"):
            return [labelled(grid(clusters + self._bags(plain, bagged)), deck.name)]
        return clusters + self._bags(plain, bagged)

    def has_room(self, place: Place, count: int) -> bool:
        if count > _MOST_LAID:
            message = f"{count} things are more than the {_MOST_LAID} that a place can spread out"
            self._job.report.add("limit", place.where, message, "Make one pile or bag of them.")
        return count <= _MOST_LAID

    def pieces(self, place: Place, cards: list[Card]) -> list[TableObject]:
        if not self.has_room(place, len(cards)):
            return []
        pieces = [self._piece(card, place.face_up) for card in cards]
        for piece in pieces:
            piece.spaces = self._spaces(place, piece)
        return pieces

    def _piece(self, card: Card, face_up: bool) -> TableObject:
        digest = self._job.digests(card)
        return TableObject("piece", digest.width, digest.height, cards=[card], face_up=face_up)

    def _spaces(self, place: Place, piece: TableObject) -> list[Box]:
        if place.grid:
            columns, rows = place.grid
            w, h = piece.width / columns, piece.height / rows
            return [Box(x * w, y * h, w, h) for y in range(rows) for x in range(columns)]
        spaces: list[Box] = []
        for named in place.elements:
            elements = self._job.faces.face(piece.cards[0]).elements
            # An element that repeats an item stands for those items.
            found = [e.box for e in elements if e.name == f"{named.text}.item"]
            found = found or [e.box for e in elements if e.name == named.text]
            if not found:
                names = ", ".join(dict.fromkeys(element.name for element in elements))
                message = f"the layout of '{piece.cards[0].uid}' has no element '{named.text}'"
                hint = f"Give a number of spaces, or some of its elements: {names}."
                self._job.report.add("broken-reference", named.where, message, hint)
            spaces += found
        return spaces

    def _bags(self, place: Place, cards: list[Card]) -> list[Cluster]:
        designs = grouped(cards, lambda card: card)
        return [
            labelled(single(self._heap(place, "bag", same[0].name, same)), same[0].name, True)
            for same in (designs if self.has_room(place, len(designs)) else ())
        ]

    def _heap(self, place: Place, kind: str, name: str, cards: list[Card]) -> TableObject:
        digest = self._job.digests(cards[0])
        heap = (
            TableObject("pile", digest.width, digest.height)
            if kind == "pile"
            else TableObject("bag", BAG, BAG)
        )
        heap.name, heap.cards, heap.face_up = name, list(cards), place.face_up
        heap.shuffled, heap.endless = place.shuffled, place.endless
        if place.shuffled:
            # The table shuffles again as it opens; this is for one that runs no script.
            Random(f"{name} {place.at}").shuffle(heap.cards)
        return heap

    def _pile(self, place: Place, name: str, cards: list[Card]) -> Cluster:
        """Only cards stack, and only those of one size and shape; anything else goes into a bag."""

        def cut(card: Card) -> Hashable:
            is_card = self._job.project.decks[card.deck].kind == "card"
            return self._job.digests(card).form if is_card else None

        heaps = [
            self._heap(place, "pile" if cut(same[0]) else "bag", name, same)
            for same in grouped(cards, cut)
        ]
        spaces = self._deal(place, heaps) if heaps and (place.deal or place.reveal) else []
        return grid([single(thing) for thing in heaps + spaces], min(len(heaps + spaces), 11))

    def _deal(self, place: Place, heaps: list[TableObject]) -> list[TableObject]:
        heap, report = heaps[0], self._job.report
        seats = [self._seats[place.at]] if isinstance(place.at, int) else self._seats
        wanted = place.deal * len(seats) + place.reveal
        if len(heaps) > 1:
            message = "cards of several sizes do not make one pile to deal from"
            report.add("bad-value", place.where, message, "Give each size a place of its own.")
            return []
        if wanted > len(heap.cards):
            message = f"{wanted} cards are dealt from a pile of {len(heap.cards)}"
            report.add("bad-count", place.where, message, "Lower 'deal' or 'reveal'.")
            return []
        width = max(self._job.digests(card).width for card in heap.cards)
        height = max(self._job.digests(card).height for card in heap.cards)
        spaces = [TableObject("space", width, height) for _ in range(place.reveal)]
        heap.deals = [*(seats * place.deal), *spaces]
        return spaces
