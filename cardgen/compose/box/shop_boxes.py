"""The Game Crafter's tuck boxes: which ones an order needs, and the picture for each."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.compose.box.net import Net
from cardgen.compose.box.packing import pack
from cardgen.compose.box.panels import box_color
from cardgen.compose.box.sides import SidePlaces, TuckBox, side_items
from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.compose.shops import DPI, Product
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import WHITE, Box, Frame, Shape
from cardgen.frame.units import INCH
from cardgen.load.project import Card

_PIXEL = INCH / DPI
_BLEED = 3.175
_SAFE = 3.175  # The shop wants text this far from every fold.


class BoxTemplate(NamedTuple):
    """Measured, in pixels, on the shop's template. It runs: spine, back, spine, front, glue tab.

    The lid and the bottom hang from the back.
    """

    family: str
    holds: int
    pixels: tuple[int, int]
    left: float  # The first spine's top left corner is here.
    top: float
    width: float
    height: float
    depth: float

    @property
    def title(self) -> str:
        return f"{self.family} Tuck Box {self.holds}"


_TEMPLATES = (
    BoxTemplate("Poker", 36, (2100, 1800), 37.5, 350.5, 758.3, 1058.3, 165),
    BoxTemplate("Poker", 54, (2325, 1950), 36.5, 429.5, 758.3, 1058.3, 243),
    BoxTemplate("Poker", 72, (2550, 1950), 37.5, 511, 758.3, 1058.3, 324),
    BoxTemplate("Poker", 90, (2775, 2100), 36.5, 596, 758.3, 1058.3, 405),
    BoxTemplate("Poker", 108, (3075, 2250), 75.5, 672, 758.3, 1058.3, 480),
    BoxTemplate("Bridge", 54, (2175, 1800), 55, 448, 683.3, 1058.3, 243),
    BoxTemplate("Bridge", 108, (2925, 2250), 65, 673, 683.3, 1058.3, 486),
    BoxTemplate("Tarot", 40, (2325, 2025), 74, 373, 833.3, 1433.3, 180),
    BoxTemplate("Tarot", 90, (3000, 2475), 74, 596, 833.3, 1433.3, 405),
    BoxTemplate("Square", 48, (2850, 1800), 57.5, 409, 1058.3, 1133.3, 216),
    BoxTemplate("Square", 96, (3525, 2250), 71, 634, 1058.3, 1133.3, 432),
    BoxTemplate("Jumbo", 90, (3450, 2700), 73.5, 598, 1058.3, 1658.3, 405),
)
# The family of boxes for each card product. The shop has none for the others.
FAMILIES = {
    "poker": "Poker",
    "standard": "Poker",
    "bridge": "Bridge",
    "56x87": "Bridge",
    "tarot": "Tarot",
    "square": "Square",
    "jumbo": "Jumbo",
}


class ShopBox(NamedTuple):
    template: BoxTemplate
    cards: int
    has_booklet: bool
    picture: Frame


def copies_by_family(job: Job, made: dict[Product, list[Card]]) -> dict[str, list[Card]]:
    """List each card once for each copy."""
    copies: dict[str, list[Card]] = {}
    for product, cards in made.items():
        if family := FAMILIES.get(product.name):
            copies.setdefault(family, []).extend(c for c in cards for _ in job.copies[c])
    return copies


def spare_room(family: str, cards: int) -> int:
    """Return how many more cards would need no further box."""
    return -cards % _sizes(family)[-1].holds


def shop_boxes(
    job: Job, copies: dict[str, list[Card]], booklet_in: str | None, booklet_cards: int
) -> Iterator[ShopBox]:
    """Use the fewest boxes, and then the smallest. The booklet is as thick as *booklet_cards*."""
    packed: list[tuple[BoxTemplate, list[Card], bool]] = []
    for family, cards in copies.items():
        decks: list[list[Card | None]] = [[*deck] for deck in grouped(cards, lambda c: c.deck)]
        decks[0][:0] = [None] * (booklet_cards if family == booklet_in else 0)
        for contents in pack(decks, _sizes(family)[-1].holds):
            template = next(size for size in _sizes(family) if size.holds >= len(contents))
            packed.append((template, [card for card in contents if card], None in contents))
    for number, (template, cards, has_booklet) in enumerate(packed, 1):
        net = Net(template.width * _PIXEL, template.height * _PIXEL, template.depth * _PIXEL)
        picture = _picture(job, template, TuckBox(net, cards, number, len(packed)))
        yield ShopBox(template, len(cards), has_booklet, picture)


def _sizes(family: str) -> list[BoxTemplate]:
    return [template for template in _TEMPLATES if template.family == family]


def _picture(job: Job, template: BoxTemplate, box: TuckBox) -> Frame:
    (width, height, depth), x, y = box.net, template.left * _PIXEL, template.top * _PIXEL
    front = Box(x + 2 * depth + width, y, width, height)
    places = {
        "left": Box(x, y, depth, height),
        "back": Box(x + depth, y, width, height),
        "right": Box(x + depth + width, y, depth, height),
        "front": front,
        "lid": Box(x + depth, y - depth, width, depth),
        "bottom": Box(x + depth, y + height, width, depth),
    }
    page = Box(0, 0, *(side * _PIXEL for side in template.pixels))
    # The glue tab and the flap below the front are hidden, and glue holds better on bare paper.
    bare = (
        page._replace(x=front.right + _BLEED),
        page._replace(x=front.x + _BLEED, y=front.bottom + _BLEED),
    )
    placing = SidePlaces(places, 180, _BLEED, ("left", "right", "lid", "bottom", "front"), _SAFE)
    items = (
        Shape(rectangle(page), job.once(box_color)),
        *side_items(job, box, placing),
        *(Shape(rectangle(area), WHITE) for area in bare),
    )
    return Frame(page.width, page.height, items)
