"""Finds a card's size and bleed from the measures of a picture, a page or a cell."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.frame.model import Box, Size
from cardgen.frame.units import INCH
from cardgen.load.cards.sizes import SIZES

_PAPERS = ("a5", "a4", "a3", "half-letter", "letter", "legal", "tabloid")
CARD_SIZES = tuple(size for name, size in SIZES.items() if name not in _PAPERS)
SHOP_BLEEDS = (3.175, 3.048, 3.0)  # These are 1/8 inch, 36 pixels at 300 dpi, and 3 mm.
BLEEDS = (0.0, *SHOP_BLEEDS, 2.0, 1.5, 1.0, 2.5, 4.0, 5.0, 6.35)

_USUAL_DPI = (300, 600, 1200, 150)
_EXACT = 0.2  # Rounding to pixels moves a side by up to this many mm.
_MOST_STRETCH = 0.025  # Nobody sees this much, and it lets poker art print on mini cards.
_ONE_SLEEVE = 1.5  # Sizes within this many mm are meant as one.


class CardFit(NamedTuple):
    """How a rectangle holds a card. The size lies as the rectangle does."""

    size: Size
    bleed: float
    is_exact: bool = True  # Otherwise only the proportions fit.

    def trim(self, outer: Box) -> Box:
        """Return the part of *outer* that is left once the bleed is cut off."""
        x, y = (self.bleed / (side + 2 * self.bleed) for side in self.size)
        width, height = outer.width * (1 - 2 * x), outer.height * (1 - 2 * y)
        return Box(outer.x + x * outer.width, outer.y + y * outer.height, width, height)


def lying_as(size: Size, other: Size) -> Size:
    return Size(*sorted(size, reverse=other.width > other.height))


def is_same_size(one: Size, other: Size, within: float = _ONE_SLEEVE) -> bool:
    return all(abs(a - b) <= within for a, b in zip(sorted(one), sorted(other), strict=True))


def is_paper(size: Size) -> bool:
    return any(is_same_size(size, SIZES[name]) for name in _PAPERS)


def size_text(size: Size) -> str:
    """Return a size as the user would type it."""
    for name, known in SIZES.items():
        if is_same_size(size, known, 0.01):
            return f"{name} landscape" if size.width > size.height else name
    return f"{round(size.width, 2):g}x{round(size.height, 2):g}"


def by_measure(
    outer: Size,
    sizes: Iterable[Size] = CARD_SIZES,
    bleeds: Iterable[float] = BLEEDS,
    within: float = _EXACT,
) -> CardFit | None:
    """Return the size and bleed that add up to *outer*, in millimetres."""

    def error(fit: CardFit) -> float:
        return max(abs(a + 2 * fit.bleed - b) for a, b in zip(fit.size, outer, strict=True))

    fits = [CardFit(lying_as(size, outer), bleed) for size in sizes for bleed in bleeds]
    return min((fit for fit in fits if error(fit) <= within), key=error, default=None)


def fit_picture(units: Size, dpi: float | None, wanted: Size | None = None) -> CardFit | None:
    """Return the card in a picture, or None if it fits no size, or not the *wanted* one."""
    if wanted is None:
        return _by_dpi(units, dpi, CARD_SIZES) or _by_usual_proportions(units)
    if fit := _by_dpi(units, dpi, [wanted]):
        return fit
    wanted = lying_as(wanted, units)
    # A picture made for another size still tells how much of it is bleed.
    if (own := _by_dpi(units, dpi, CARD_SIZES)) and _stretch(own.size, wanted) <= _MOST_STRETCH:
        bleed = own.bleed * wanted.width / own.size.width
        return CardFit(wanted, bleed, False)
    return _by_proportions(units, [wanted], (0, *SHOP_BLEEDS), _MOST_STRETCH)


def _by_dpi(units: Size, dpi: float | None, sizes: Iterable[Size]) -> CardFit | None:
    tries = [(usual, (0, *SHOP_BLEEDS)) for usual in _USUAL_DPI]
    for per_inch, bleeds in [(dpi, BLEEDS), *tries] if dpi else tries:
        outer = Size(units.width / per_inch * INCH, units.height / per_inch * INCH)
        if fit := by_measure(outer, sizes, bleeds):
            return fit
    return None


def _by_usual_proportions(units: Size) -> CardFit | None:
    """Many sizes have a poker card's shape. Other sizes with bleed would match by chance."""
    poker = [SIZES["poker"]]
    return (
        _by_proportions(units, poker, [0], 0.015)
        or _by_proportions(units, poker, SHOP_BLEEDS, 0.005)
        or _by_proportions(units, CARD_SIZES, [0], 0.01)
    )


def _by_proportions(
    units: Size, sizes: Iterable[Size], bleeds: Iterable[float], most: float
) -> CardFit | None:
    def stretch(fit: CardFit) -> float:
        outer = Size(*(side + 2 * fit.bleed for side in fit.size))
        # A near tie goes to the reading that cuts nothing off.
        return _stretch(outer, units) + (0.002 if fit.bleed else 0)

    fits = [CardFit(lying_as(size, units), bleed, False) for size in sizes for bleed in bleeds]
    return min((fit for fit in fits if stretch(fit) <= most), key=stretch, default=None)


def _stretch(one: Size, other: Size) -> float:
    return abs(math.log(one.width / one.height * other.height / other.width))
