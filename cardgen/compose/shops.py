"""What each print shop asks for."""

from typing import Literal, NamedTuple

from cardgen.frame.model import Outline, Size

DPI = 300
_TOLERANCE = 0.2  # 63.5 x 89 counts as a poker card, but 63 x 88 does not.


class Product(NamedTuple):
    name: str
    size: Size  # The card lies as it does in the shop's files.
    pixels: tuple[int, int]  # These include the bleed, and the card is in their middle.
    title: str = ""  # The shop lists it under this name.
    shape: Outline = "rect"

    def has_size(self, size: Size) -> bool:
        sides = zip(sorted(self.size), sorted(size), strict=True)
        return all(abs(own - other) <= _TOLERANCE for own, other in sides)


class Shop(NamedTuple):
    title: str
    # A shop takes one picture for each design, one picture for each copy, or one PDF.
    takes: Literal["designs", "copies", "pdf"]
    bleed: float
    safe: float  # The shop wants text this far inside the cut.
    products: tuple[Product, ...]
    makes_packaging: bool = False  # cardgen knows its tuck boxes and its booklets.

    def product_for(self, size: Size, shape: Outline) -> Product | None:
        return next((p for p in self.products if p.shape == shape and p.has_size(size)), None)


_POKER, _BRIDGE, _TAROT = Size(63.5, 88.9), Size(57.15, 88.9), Size(69.85, 120.65)

SHOPS = {
    "thegamecrafter": Shop(
        "The Game Crafter",
        "designs",
        3.175,
        3.175,
        (
            Product("poker", _POKER, (825, 1125), "Poker Deck"),
            Product("standard", Size(63, 88), (825, 1125), "Euro Poker Deck"),
            Product("bridge", _BRIDGE, (750, 1125), "Bridge Deck"),
            Product("tarot", _TAROT, (900, 1500), "Tarot Deck"),
            Product("mini", Size(44.45, 63.5), (600, 825), "Mini Deck"),
            Product("square", Size(88.9, 88.9), (1125, 1125), "Square Deck"),
            Product("small-square", Size(63.5, 63.5), (825, 825), "Small Square Deck"),
            Product("jumbo", Size(88.9, 139.7), (1125, 1725), "Jumbo Deck"),
            Product("56x87", Size(56, 87), (750, 1125), "US Game Deck"),
            Product("52x87", Size(52, 87), (750, 1125), "Mint Tin Deck"),
            Product("70x70", Size(70, 70), (900, 900), "Euro Square Deck"),
            Product("2x3.5in", Size(50.8, 88.9), (675, 1125), "Business Deck"),
            Product("1.75x3.5in", Size(44.45, 88.9), (600, 1125), "Domino Deck"),
            Product("1.25x1.75in", Size(31.75, 44.45), (450, 600), "Micro Deck"),
            Product("round-3.5in", Size(88.9, 88.9), (1125, 1125), "Circle Deck", "round"),
            Product("hex-3.25in", Size(95.25, 82.55), (1200, 1050), "Hex Deck", "hex"),
        ),
        makes_packaging=True,
    ),
    "makeplayingcards": Shop(
        "MakePlayingCards",
        "copies",
        3.048,
        3.048,
        (
            Product("poker", _POKER, (822, 1122)),
            Product("bridge", _BRIDGE, (747, 1122)),
            Product("tarot", _TAROT, (897, 1497)),
            Product("standard", Size(63, 88), (816, 1110)),
            Product("3.5x5in", Size(88.9, 127), (1122, 1572)),
        ),
    ),
    "drivethrucards": Shop(
        "DriveThruCards", "pdf", 3.175, 3.175, (Product("poker", _POKER, (825, 1125)),)
    ),
}
