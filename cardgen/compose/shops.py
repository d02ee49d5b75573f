"""What each print shop asks for."""

from typing import Literal, NamedTuple

from cardgen.frame.model import Size

DPI = 300
_TOLERANCE = 0.2  # 63.5 x 89 counts as a poker card, but 63 x 88 does not.


class Product(NamedTuple):
    name: str
    size: Size  # The card stands upright.
    pixels: tuple[int, int]  # These include the bleed.


class Shop(NamedTuple):
    title: str
    # A shop takes one picture for each design, one picture for each copy, or one PDF.
    takes: Literal["designs", "copies", "pdf"]
    bleed: float
    safe: float  # The shop wants text this far inside the cut.
    products: tuple[Product, ...]

    def product_for(self, width: float, height: float) -> Product | None:
        short, long = sorted((width, height))
        for product in self.products:
            if max(abs(product.size.width - short), abs(product.size.height - long)) <= _TOLERANCE:
                return product
        return None


_POKER, _BRIDGE, _TAROT = Size(63.5, 88.9), Size(57.15, 88.9), Size(69.85, 120.65)

SHOPS = {
    "thegamecrafter": Shop(
        "The Game Crafter",
        "designs",
        3.175,
        3.175,
        (
            Product("poker", _POKER, (825, 1125)),
            Product("bridge", _BRIDGE, (750, 1125)),
            Product("tarot", _TAROT, (900, 1500)),
            Product("mini", Size(44.45, 63.5), (600, 825)),
            Product("square", Size(88.9, 88.9), (1125, 1125)),
            Product("small-square", Size(63.5, 63.5), (825, 825)),
            Product("jumbo", Size(88.9, 139.7), (1125, 1725)),
        ),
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
