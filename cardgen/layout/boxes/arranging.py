"""Gives each element its size, and shrinks its content until that fits."""

import math
from collections.abc import Callable
from typing import NamedTuple

from cardgen.diagnostics.budget import Budget
from cardgen.frame.model import Box
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.boxes.shapes import shape_of
from cardgen.layout.text import TextBlock, Typesetter

FIT_TOLERANCE = 0.01  # Content may pass its box by this many mm, so that an exact fit counts.
ALIGN_SHARES = {"center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SHAPE_ASPECTS = {"round": 1.0, "hex": math.sqrt(3) / 2}
_SHRINK_STEP = 0.025
_ICON_SIZE = 4.0
_STEPS_PER_ATTEMPT = 50


class Placed(NamedTuple):
    """An element at its size. What is inside it is measured from its top left corner."""

    element: BoundElement
    width: float
    height: float
    scale: float
    overflow: "tuple[BoundElement, str] | None" = None  # It says what does not fit, and how.
    children: "tuple[tuple[float, float, Placed], ...]" = ()
    block: TextBlock | None = None
    shift: float = 0.0  # The block of text moves this far to the right.


class SizeRequest(NamedTuple):
    """A width or a height of None asks for the natural one."""

    width: float | None
    height: float | None
    max_width: float
    scale: float
    align: str | None = None  # Text that has no alignment takes that of its column.
    shrink: float = 1  # This scales the content, and not the padding.
    is_tight: bool = False  # The content did not fit, so its text may divide words.


class Space(NamedTuple):
    """What a container offers its children, inside its padding."""

    width: float  # This is a maximum if the container shrinks to its children.
    height: float | None
    shrink_wraps: bool
    scale: float
    gap: tuple[float, float]
    is_tight: bool = False


def is_positioned(element: BoundElement) -> bool:
    """An element with a place of its own stands outside its parent's flow."""
    return element.options["box"] is not None or element.options["center"] is not None


def text_origin(placed: Placed) -> tuple[float, float]:
    options = placed.element.options
    top, _, bottom, left = options["padding"]
    height = placed.block.height if placed.block else 0
    spare = placed.height - (top + bottom) * placed.scale - height
    down = max(spare, 0) * ALIGN_SHARES.get(options["valign"], 0)
    return left * placed.scale + placed.shift, top * placed.scale + down


class Arranger:
    def __init__(self, typesetter: Typesetter, budget: Budget) -> None:
        self.budget = budget
        self.typesetter = typesetter
        # Each text has its own coordinates.
        self.obstacles: dict[BoundElement, tuple[Box, ...]] = {}

    def arrange(self, element: BoundElement, request: SizeRequest) -> Placed:
        placed: Placed | None = element.cache.get(request)
        if placed is None:
            placed = self._measure(element, request)
            attempt = request
            if placed.overflow and not request.is_tight and self.typesetter.settings.hyphens:
                attempt = request._replace(is_tight=True)
                placed = self._measure(element, attempt)
            if placed.overflow and (smallest := element.options.get("shrink", 1)) < 1:
                placed = _largest_fit(
                    lambda shrink: self._measure(element, attempt._replace(shrink=shrink)), smallest
                )
            if not element.avoids:
                element.cache[request] = placed
        return placed

    def within(
        self,
        element: BoundElement,
        width: float | None,
        height: float | None,
        space: Space,
        align: str | None = None,
    ) -> Placed:
        """Arrange a container's child, which its content may not make smaller than it asks."""
        max_width = space.width if width is None else width
        placed = self.arrange(
            element, SizeRequest(width, height, max_width, space.scale, align, 1, space.is_tight)
        )
        min_w, min_h = element.options["min_w"], element.options["min_h"]
        if width is None and min_w and placed.width < (least := min_w.of(space.width, space.scale)):
            return self.within(element, least, height, space, align)
        if height is None and min_h:
            least = min_h.of(space.height or 0, space.scale)
            if placed.height < least:
                return self.within(element, placed.width, least, space, align)
        return placed

    def _measure(self, element: BoundElement, request: SizeRequest) -> Placed:
        self.budget.spend(_STEPS_PER_ATTEMPT + len(element.children))
        if measure := element.spec.type.measure:
            return measure(self, element, request)
        return Placed(element, *_size_by_options(element, request), request.scale)


def _largest_fit(attempt: Callable[[float], Placed], smallest: float) -> Placed:
    steps = math.ceil((1 - smallest) / _SHRINK_STEP - 1e-9)
    tried: dict[int, Placed] = {}
    fails, fits = 0, steps + 1
    while fits - fails > 1:
        # Most text is only a little too long, so the search leans towards the full size.
        step = fails + max((fits - fails) // 3, 1)
        tried[step] = attempt(max(1 - step * _SHRINK_STEP, smallest))
        fails, fits = (step, fits) if tried[step].overflow else (fails, step)
    return tried[min(fits, steps)]


def aspect(element: BoundElement) -> float | None:
    """Return the width over the height that an element keeps when only one of them is given."""
    if shown := element.crop or element.picture:
        return shown.width / shown.height
    return element.spec.type.aspect or _SHAPE_ASPECTS.get(shape_of(element))


def _size_by_options(element: BoundElement, request: SizeRequest) -> tuple[float, float]:
    width, height, ratio = request.width, request.height, aspect(element)
    if ratio is None:
        return width or 0, height or 0
    if width is None and height is None:
        width = request.max_width if element.spec.type.covers_box else _ICON_SIZE * request.scale
    if width is None:
        width = (height or 0) * ratio
    return width, width / ratio if height is None else height
