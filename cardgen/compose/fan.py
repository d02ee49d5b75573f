"""Cards fanned as in a hand, for a shop's page, the front of a box and a save's thumbnail."""

from cardgen.compose.card_digests import CardDigests
from cardgen.frame.geometry import bounds, outline, rectangle, rotate, then, transformed, translate
from cardgen.frame.model import WHITE, Box, Color, Frame, Group, Inset, Item, Segment, Shape, Stroke
from cardgen.frame.units import CORNER_RADIUS
from cardgen.load.project import Card

_TURN = 12.0  # degrees from one card to the next
_MOST_CONSIDERED = 300


def showpieces(cards: list[Card], count: int, digests: CardDigests) -> list[Card]:
    """Pick cards of the commonest size: first one of each type or deck, then evenly from all."""
    sizes: dict[object, list[Card]] = {}
    for card in _spread(cards, _MOST_CONSIDERED):
        sizes.setdefault(digests(card).form, []).append(card)
    cards = max(sizes.values(), key=len, default=[])
    kinds: dict[str, Card] = {}
    for card in cards:
        kinds.setdefault(card.type or card.deck, card)
    picked = dict.fromkeys(_spread(list(kinds.values()), count) + _spread(cards, count))
    return list(picked)[:count]


def fan(faces: list[Frame], box: Box, edge: Color) -> Group:
    """Return *faces* as large as fits in *box*, the last on top, each outlined in *edge*."""
    items: list[Item] = []
    corners: list[Segment] = []
    reach = max((face.height for face in faces), default=1.0) * 1.75
    for number, face in enumerate(faces):
        turn = rotate((number - (len(faces) - 1) / 2) * _TURN)
        matrix = then(translate(-face.width / 2, -reach), turn)
        cut = outline(face.shape, face.box, CORNER_RADIUS)
        shadow = [
            Shape(cut, stroke=Stroke(Color(0, 0, 0, 0.05), width, join="round"))
            for width in (3.2, 2.4, 1.6, 0.8)
        ]
        card = Shape(cut, WHITE), Inset(face, clip=cut), Shape(cut, stroke=Stroke(edge, 0.2))
        items.append(Group((*shadow, *card), matrix))
        corners += transformed(rectangle(face.box.grown(1.6)), matrix)
    whole = bounds(tuple(corners))
    zoom = min(box.width / (whole.width or 1), box.height / (whole.height or 1))
    x = box.x + (box.width - whole.width * zoom) / 2 - whole.x * zoom
    y = box.y + (box.height - whole.height * zoom) / 2 - whole.y * zoom
    return Group(tuple(items), (zoom, 0, 0, zoom, x, y))


def _spread(cards: list[Card], count: int) -> list[Card]:
    count = min(count, len(cards))
    return [cards[len(cards) * number // count] for number in range(count)]
