"""Cards pictured as objects: one card cut to its shape, and a fan of several."""

from typing import NamedTuple

from cardgen.compose.card_digests import CardDigests
from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.frame import geometry
from cardgen.frame.geometry import bounds, fitted, rectangle, rotate, then, transformed, translate
from cardgen.frame.model import WHITE, Box, Color, Frame, Group, Inset, Segment, Shape, Stroke
from cardgen.frame.units import CORNER_RADIUS
from cardgen.load.project import Card

EDGE = Color(0, 0, 0, 0.35)
_SHADOW = [Stroke(Color(0, 0, 0, 0.05), width, join="round") for width in (3.2, 2.4, 1.6, 0.8)]
_TURN = 12.0  # Each card is turned this many degrees from the last.
_MOST_CONSIDERED = 300


class CutOut(NamedTuple):
    """The items that draw one card, from the bottom up. Each has the card's cut as its shape."""

    paper: Shape
    face: Inset
    edge: Shape


def cut_out(frame: Frame, box: Box, corner: float, edge: Stroke) -> CutOut:
    """Return *frame* on white paper, cut to its shape and as large as fits in *box*."""
    face = fitted(frame, box, corner)
    factor, _, _, _, x, y = face.transform
    placed = Box(x, y, frame.width * factor, frame.height * factor)
    cut = geometry.outline(frame.shape, placed, corner * factor)
    return CutOut(Shape(cut, WHITE), face, Shape(cut, stroke=edge))


def sample_cards(cards: list[Card], count: int, digests: CardDigests) -> list[Card]:
    """Pick cards of the commonest size: first one of each type or deck, then evenly from all."""
    sizes = grouped(_spread(cards, _MOST_CONSIDERED), lambda card: digests(card).form)
    cards = max(sizes, key=len, default=[])
    firsts = [alike[0] for alike in grouped(cards, lambda card: card.type or card.deck)]
    picked = dict.fromkeys(_spread(firsts, count) + _spread(cards, count))
    return list(picked)[:count]


def fan(faces: list[Frame], box: Box, edge: Color = EDGE) -> Group:
    """Return *faces* as large as fits in *box*, the last on top, each outlined in *edge*."""
    reach = max((face.height for face in faces), default=1.0) * 1.75
    placed = []
    corners: list[Segment] = []
    for number, face in enumerate(faces):
        turn = rotate((number - (len(faces) - 1) / 2) * _TURN)
        matrix = then(translate(-face.width / 2, -reach), turn)
        placed.append((face, matrix))
        corners += transformed(rectangle(face.box.grown(1.6)), matrix)
    whole = bounds(tuple(corners))
    zoom = min(box.width / (whole.width or 1), box.height / (whole.height or 1))
    # The outline must still show on a small fan.
    stroke = Stroke(edge, max(0.2, 0.1 / (zoom or 1)))
    items = []
    for face, matrix in placed:
        card = cut_out(face, face.box, CORNER_RADIUS, stroke)
        shadow = [Shape(card.paper.path, stroke=ring) for ring in _SHADOW]
        items.append(Group((*shadow, *card), matrix))
    x = box.x + (box.width - whole.width * zoom) / 2 - whole.x * zoom
    y = box.y + (box.height - whole.height * zoom) / 2 - whole.y * zoom
    return Group(tuple(items), (zoom, 0, 0, zoom, x, y))


def with_fan(job: Job, frame: Frame, cards: list[Card], count: int) -> Frame:
    """Fan *count* of the cards over a panel or a cover, if its layout has an element for them."""
    for element in frame.elements:
        if element.name == "cardgen-fan":
            faces = [job.faces.face(card) for card in sample_cards(cards, count, job.digests)]
            return frame._replace(items=(*frame.items, fan(faces[::-1], element.box)))
    return frame


def _spread(cards: list[Card], count: int) -> list[Card]:
    count = min(count, len(cards))
    return [cards[len(cards) * number // count] for number in range(count)]
