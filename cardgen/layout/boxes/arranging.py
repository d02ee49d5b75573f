"""Sizes text and the contents of rows, columns and grids, and shrinks them until they fit.

A width or height of None asks for the natural one; `room` is then the most width there is.
"""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from cardgen.diagnostics.budget import Budget
from cardgen.frame.model import Box
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.text import TextBlock, Typesetter
from cardgen.layout.text.lookups import MAX_CHARACTERS

FIT_TOLERANCE = 0.01  # mm by which content may pass its box, so that an exact fit is a fit
ALIGN_SHARES = {"center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SHRINK_STEP = 0.025
_ICON_SIZE = 4.0
_STEPS_PER_ATTEMPT = 50
_STEPS_PER_ARC_LETTER = 30


class Placed(NamedTuple):
    """A part at its size. What is inside it is measured from its top left corner."""

    element: BoundElement
    width: float
    height: float
    scale: float
    overflow: "tuple[BoundElement, str] | None" = None  # what does not fit, and in what way
    children: "tuple[tuple[float, float, Placed], ...]" = ()
    block: TextBlock | None = None
    shift: float = 0.0  # of the block, to the right


class Space(NamedTuple):
    """What a container offers its children, inside its padding."""

    width: float  # at most, if it hugs them
    height: float | None
    shrink_wraps: bool
    scale: float
    gap: tuple[float, float]


class Content(NamedTuple):
    children: list[tuple[float, float, Placed]]
    width: float
    height: float


def is_positioned(element: BoundElement) -> bool:
    """A part with a place of its own stands outside its parent's flow."""
    return element.options["box"] is not None or element.options["center"] is not None


def text_origin(placed: Placed) -> tuple[float, float]:
    options = placed.element.options
    top, _, bottom, left = options["padding"]
    height = placed.block.height if placed.block else 0
    spare = placed.height - (top + bottom) * placed.scale - height
    down = max(spare, 0) * ALIGN_SHARES.get(options["valign"], 0)
    return left * placed.scale + placed.shift, top * placed.scale + down


class Arranger:
    def __init__(self, typesetter: Typesetter, flows: "Mapping[str, Flow]", budget: Budget) -> None:
        self._budget = budget
        self._flows = flows
        self._typesetter = typesetter
        self.obstacles: dict[BoundElement, tuple[Box, ...]] = {}  # in each text's own coordinates

    def arrange(
        self,
        element: BoundElement,
        width: float | None,
        height: float | None,
        room: float,
        scale: float,
        align: str | None = None,
    ) -> Placed:
        """*align* is the parent column's, for text that has none."""
        key = (width, height, room if width is None else 0, scale, align)
        placed: Placed | None = element.cache.get(key)
        if placed is None:
            placed = self._at(element, width, height, room, scale, 1, align)
            if placed.overflow and (smallest := element.options.get("shrink", 1)) < 1:
                placed = _largest_fit(
                    lambda by: self._at(element, width, height, room, scale, by, align), smallest
                )
            if not element.avoids:
                element.cache[key] = placed
        return placed

    def within(
        self,
        element: BoundElement,
        width: float | None,
        height: float | None,
        room: Space,
        align: str | None = None,
    ) -> Placed:
        """Arrange a container's child, which its content may not make smaller than it asks."""
        placed = self.arrange(element, width, height, room.width, room.scale, align)
        min_w, min_h = element.options["min_w"], element.options["min_h"]
        if width is None and min_w and placed.width < (least := min_w.of(room.width, room.scale)):
            return self.within(element, least, height, room, align)
        if height is None and min_h:
            least = min_h.of(room.height or 0, room.scale)
            if placed.height < least:
                return self.arrange(element, placed.width, least, room.width, room.scale, align)
        return placed

    def _at(
        self,
        element: BoundElement,
        width: float | None,
        height: float | None,
        room: float,
        scale: float,
        shrunk: float,
        align: str | None,
    ) -> Placed:
        self._budget.spend(_STEPS_PER_ATTEMPT + len(element.children))
        kind = element.spec.type
        if kind == "text":
            return self._text(element, width, height, room, scale, shrunk, align)
        if kind not in ("row", "column", "grid"):
            return Placed(element, *_leaf_size(element, width, height, room, scale), scale)
        top, right, bottom, left = (side * scale for side in element.options["padding"])
        across, down = element.options["gap"]
        inner = scale * shrunk
        offered = Space(
            max((room if width is None else width) - left - right, 0),
            None if height is None else max(height - top - bottom, 0),
            width is None,
            inner,
            (across * inner, down * inner),
        )
        content = self._flows[kind](self, element, offered)
        overflow = next(
            (placed.overflow for _, _, placed in content.children if placed.overflow), None
        )
        if offered.height is not None and content.height > offered.height + FIT_TOLERANCE:
            overflow = (element, f"is {content.height - offered.height:.1f} mm too tall")
        elif content.width > offered.width + FIT_TOLERANCE:
            overflow = (element, f"is {content.width - offered.width:.1f} mm too wide")
        return Placed(
            element,
            content.width + left + right if width is None else width,
            content.height + top + bottom if height is None else height,
            scale,
            overflow,
            tuple((x + left, y + top, placed) for x, y, placed in content.children),
        )

    def _text(
        self,
        element: BoundElement,
        width: float | None,
        height: float | None,
        room: float,
        scale: float,
        shrunk: float,
        align: str | None,
    ) -> Placed:
        options = element.options
        top, right, bottom, left = options["padding"]
        sides, ends = (left + right) * scale, (top + bottom) * scale
        measure = max((room if width is None else width) - sides, 0.01)
        block = self._block(element, measure, scale * shrunk, align)
        overflow = None
        if (
            height is not None
            and (excess := _excess(element, block, height - ends)) > FIT_TOLERANCE
        ):
            overflow = (element, f"is {excess:.1f} mm too tall")
        elif options["max_lines"] and len(block.lines) > options["max_lines"]:
            overflow = (
                element,
                f"needs {len(block.lines)} lines, but may have {options['max_lines']}",
            )
        elif block.too_wide:
            overflow = (element, "is too long" if options["arc"] else "has a word that is too wide")
        shift = 0.0
        if width is None:
            width = min(block.width + FIT_TOLERANCE, measure) + sides
            start = min((line.box.x for line in block.lines), default=0.0)
            shift = -min(start, max(measure - block.width, 0))
        if height is None:
            height = block.height + ends
        return Placed(element, width, height, scale, overflow, (), block, shift)

    def _block(
        self, element: BoundElement, width: float, scale: float, align: str | None
    ) -> TextBlock:
        text, style, options = element.text, element.style, element.options
        assert text is not None and style is not None
        if options["min_size"]:
            scale = max(scale, options["min_size"] / style.size)
        if align and not options["align"]:
            style = style._replace(align=align)  # type: ignore[arg-type]
        avoid = self.obstacles.get(element, ())
        key = (width, scale, style.align, avoid)
        block: TextBlock | None = element.cache.get(key)
        if block is None:
            each = _STEPS_PER_ARC_LETTER if options["arc"] else 1 + len(avoid)
            self._budget.spend(min(element.length, MAX_CHARACTERS) * each)
            if options["arc"]:
                block = self._typesetter.on_arc(text, style, width, options["arc"], scale=scale)
            else:
                block = self._typesetter.set(text, style, width, scale=scale, avoid=avoid)
            element.cache[key] = block
        return block


Flow: TypeAlias = Callable[[Arranger, BoundElement, Space], Content]


def _excess(element: BoundElement, block: TextBlock, height: float) -> float:
    """Return how far the text passes its box. A lone line may lose the air around its letters."""
    if len(block.lines) == 1 and not element.options["arc"]:
        return block.height / max(element.options["line_height"], 1) - height
    return block.height - height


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
    """Return the width over the height that a part keeps when only one of them is given."""
    if element.picture:
        return element.picture.width / element.picture.height
    shape = element.options.get("shape")
    if element.spec.type in ("ellipse", "icon", "image") or shape == "round":
        return 1.0
    return math.sqrt(3) / 2 if shape == "hex" else None


def _leaf_size(
    element: BoundElement, width: float | None, height: float | None, room: float, scale: float
) -> tuple[float, float]:
    ratio = aspect(element)
    if ratio is None:
        return width or 0, height or 0
    if width is None and height is None:
        width = room if element.spec.type == "image" else _ICON_SIZE * scale
    if width is None:
        width = (height or 0) * ratio
    return width, width / ratio if height is None else height
