"""Warnings about a laid-out card that would print badly."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.frame import colors, geometry
from cardgen.frame.model import Color, Image, Matrix, Run
from cardgen.frame.units import INCH, PT
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.boxes.painting import Layer
from cardgen.layout.canvas import Canvas
from cardgen.layout.faults.color_sampler import ColorSampler, plain_background
from cardgen.layout.faults.hidden_text import covering_layer, is_clipped
from cardgen.layout.faults.origins import Origins
from cardgen.layout.language.formulas import MAX_STEPS_PER_SIDE
from cardgen.layout.language.sources import is_builtin
from cardgen.layout.text import TextBlock
from cardgen.load.project import Card

SMALLEST_TYPE = 6 * PT
LEAST_DPI = 150
# Well under what WCAG asks of screens: these mark text that is hard to read, not merely quiet.
LEAST_CONTRAST = 2.5
LEAST_CONTRAST_LARGE = 1.8
LARGE_TYPE = 14 * PT
_WATERMARK_OPACITY = 0.5  # Text with less opacity is a watermark.
_TOLERANCE = 0.3  # A letter's ink lies about this many mm inside its box.
_ASCENT, _DESCENT = 0.7, 0.15  # These are shares of the type size.


class PrintChecker:
    def __init__(self, origins: Origins, report: Report) -> None:
        self._origins = origins
        self._report = report
        self._budget = Budget(MAX_STEPS_PER_SIDE)
        self._sampler = ColorSampler(self._budget)

    def check(self, layers: list[Layer], canvas: Canvas, card: Card | None) -> None:
        self._budget.renew()
        for index, layer in enumerate(layers):
            item = layer.item
            if isinstance(item, Image):
                self._check_resolution(layer, item, card)
            elif isinstance(item, TextBlock) and item.lines and layer.opacity >= _WATERMARK_OPACITY:
                size = _type_size(layer, item)
                if not _is_safe(layer, item, size, canvas, canvas.safe - _TOLERANCE):
                    hint = f"Keep text {canvas.safe:g} mm from the edge; 'box: safe' does that."
                    self._warn("unsafe-text", layer, "reaches outside the safe zone", hint, card)
                if size < SMALLEST_TYPE - 0.01:
                    self._warn_of_small_type(layer, card)
                # These two compare every text with every layer, so they stop on a huge pile.
                with suppress(LimitError):
                    self._budget.spend(len(layers) // 2)
                    self._check_contrast(layers, index, item, size, card)
                    self._check_hidden(layers, index, item, size, card)

    def check_safe_zone(
        self, layers: list[Layer], canvas: Canvas, card: Card, safe: float, shop: str
    ) -> None:
        """A shop's own margin has no tolerance. What `check` has warned of is not repeated."""
        for layer in layers:
            item = layer.item
            if isinstance(item, TextBlock) and item.lines and layer.opacity >= _WATERMARK_OPACITY:
                keeps = partial(_is_safe, layer, item, _type_size(layer, item), canvas)
                if not keeps(safe - 0.005) and keeps(canvas.safe - _TOLERANCE):
                    problem = f"is nearer to the cut than the {safe:g} mm that {shop} asks for"
                    hint = (
                        f"Move it in. With 'safe: {safe:g}' in cards.yaml, 'box: safe' does that."
                    )
                    self._warn("unsafe-text", layer, problem, hint, card)

    def _check_hidden(
        self, layers: list[Layer], index: int, block: TextBlock, size: float, card: Card | None
    ) -> None:
        layer = layers[index]
        self._budget.spend(sum(map(len, layer.clips)) * len(block.lines))
        if is_clipped(layer, block, size):
            hint = "Keep its box inside the element that has 'clip'."
            self._warn("hidden-text", layer, "is cut off by a clip", hint, card)
        elif cover := covering_layer(layers, index, size, self._sampler):
            name = cover.element.spec.name
            hint = f"Give it 'avoid: {name}', move one of the two, or draw the text later."
            cause = cover.element.spec.where if is_builtin(layer.element.spec.where.file) else None
            self._warn("hidden-text", layer, f"has letters under '{name}'", hint, card, cause)

    def _warn(
        self,
        code: str,
        layer: Layer,
        problem: str,
        hint: str,
        card: Card | None,
        cause: Where | None = None,
    ) -> None:
        if code in layer.ignore:
            return
        spec = layer.element.spec
        where = cause or spec.where
        if is_builtin(where.file):
            where = card.where if card is not None else self._origins.home
        message = f"'{spec.name}' {problem}"
        self._report.add(code, where, message, hint, None if card is None else card.uid)

    def _cell(self, element: BoundElement, option: str) -> Where | None:
        """Return the cell that an option shows. In a built-in layout, any of the data will do."""
        source = self._origins.of_option(element, option).data()
        if source and (source.card is not None or is_builtin(element.spec.where.file)):
            return source.where
        return None

    def _setting(self, element: BoundElement, *options: tuple[BoundElement, str]) -> Where | None:
        """For an element of a built-in layout, return the user's line that gave it *options*."""
        for owner, option in options if is_builtin(element.spec.where.file) else ():
            if option in owner.spec.formulas:
                for source in self._origins.of_option(owner, option).sources:
                    # cardgen chooses the colours of types and decks, so they are not at fault.
                    if not source.is_data or source.key not in ("type", "id"):
                        return source.where
        return None

    def _warn_of_small_type(self, layer: Layer, card: Card | None) -> None:
        element = layer.element
        if element.style and element.style.size < SMALLEST_TYPE - 0.01:
            problem = f"is set at {element.style.size / PT:.3g} pt"
            cause = self._setting(element, (element, "min_size"), (element, "size"))
            self._warn("small-text", layer, problem, "Use 6pt or more.", card, cause)
        else:
            hint = "Shorten the text or enlarge its box; 'min_size: 6pt' stops it shrinking."
            cell = self._cell(element, "text")
            self._warn("small-text", layer, "shrinks below 6 pt", hint, card, cell)

    def _check_resolution(self, layer: Layer, image: Image, card: Card | None) -> None:
        picture, box = image.picture, image.box
        dpi = min(picture.width / box.width, picture.height / box.height) * INCH
        # A picture a few pixels across is a flat colour or a ramp, stretched on purpose.
        is_tiny = min(picture.width, picture.height) <= 2
        if picture.format == "svg" or dpi >= LEAST_DPI - 0.5 or is_tiny:
            return
        wanted = " x ".join(str(math.ceil(side / INCH * 300)) for side in (box.width, box.height))
        problem = f"prints '{layer.element.options['src']}' at {dpi:.0f} dpi"
        hint = f"For 300 dpi it needs {wanted} pixels."
        self._warn("low-resolution", layer, problem, hint, card, self._cell(layer.element, "src"))

    def _check_contrast(
        self, layers: list[Layer], index: int, block: TextBlock, size: float, card: Card | None
    ) -> None:
        """Warn when most of three places along the text are hard to read."""
        layer = layers[index]
        options = layer.element.options
        color = options["color"]
        if color.alpha < _WATERMARK_OPACITY or "low-contrast" in layer.ignore:
            return
        least = LEAST_CONTRAST_LARGE if size >= LARGE_TYPE else LEAST_CONTRAST
        if layer.opacity == 1 and _stands_out(color, plain_background(layers, index), least):
            return
        edge = options["outline"] or options["shadow"]
        votes = [0, 0]
        for x, y in _samples(block, size, layer.matrix, bool(options["arc"])):
            background = self._sampler.color_at(layers, index, x, y)

            is_poor = background is not None and _contrast(color, background, layer.opacity) < least
            if is_poor and background is not None and edge:
                around = colors.mix(background, edge.color._replace(alpha=1), edge.color.alpha)
                is_poor = all(colors.contrast(around, one) < least for one in (color, background))
            votes[is_poor] += 1
            if votes[0] == 2:
                return
        if votes[1] > votes[0]:
            hint = "Change a colour, or give the text an 'outline' or a panel behind it."
            problem = "is hard to tell from what lies behind it"
            behind = (one for one in reversed(layers[:index]) if one.bounds.overlaps(layer.bounds))
            fills = ((one.element, "fill") for one in behind)
            cause = self._setting(layer.element, (layer.element, "color"), *fills)
            self._warn("low-contrast", layer, problem, hint, card, cause)


@lru_cache(maxsize=1024)
def _stands_out(color: Color, backgrounds: tuple[Color, ...], least: float) -> bool:
    return bool(backgrounds) and all(
        _contrast(color, background, 1) >= least for background in backgrounds
    )


def _contrast(color: Color, background: Color, opacity: float) -> float:
    if (cover := color.alpha * opacity) < 1:
        color = colors.mix(background, color, cover)
    return colors.contrast(color, background)


def _type_size(layer: Layer, block: TextBlock) -> float:
    run = next((item for item in reversed(block.items) if isinstance(item, Run)), None)
    return run.size if run else _size_by_height(layer, block)


def _size_by_height(layer: Layer, block: TextBlock) -> float:
    """Return the size of text that has no plain run to ask: icons alone, or letters on an arc."""
    for leaf, _ in geometry.leaves(block.items):
        if isinstance(leaf, Run):
            return leaf.size
    options = layer.element.options
    size: float = min(block.lines[0].box.height / options["line_height"], options["size"])
    return size


def _letters(block: TextBlock, matrix: Matrix) -> list[tuple[Run, Matrix]]:
    leaves = geometry.leaves(block.items, matrix)
    return [(leaf, at) for leaf, at in leaves if isinstance(leaf, Run) and not leaf.decorative]


def _samples(
    block: TextBlock, size: float, matrix: Matrix, is_on_arc: bool
) -> Iterator[tuple[float, float]]:
    letters = _letters(block, matrix) if is_on_arc else []
    for share in (0.2, 0.8, 0.5):
        if letters:
            run, at = letters[int(len(letters) * share)]
            yield geometry.apply(at, run.x + size / 4, run.y - size / 3)
        else:
            line = block.lines[int(len(block.lines) * share)]
            x = line.box.x + line.box.width * share
            yield geometry.apply(matrix, x, line.baseline - size / 3)


def _is_safe(layer: Layer, block: TextBlock, size: float, canvas: Canvas, margin: float) -> bool:
    box = layer.bounds
    if (
        canvas.shape == "rect"
        and min(box.x, box.y, canvas.width - box.right, canvas.height - box.bottom) >= margin
    ):
        return True
    if layer.element.options["arc"]:
        spans = [
            (at, run.x, run.x + sum(glyph.advance for glyph in run.glyphs) * run.size, run.y)
            for run, at in _letters(block, layer.matrix)
        ]
    else:
        lines = [line for line in block.lines if line.items]
        spans = [(layer.matrix, line.box.x, line.box.right, line.baseline) for line in lines]
    return all(
        _distance_inside(canvas, *geometry.apply(at, x, y)) >= margin
        for at, left, right, baseline in spans
        for x in (left, right)
        for y in (baseline - _ASCENT * size, baseline + _DESCENT * size)
    )


def _distance_inside(canvas: Canvas, x: float, y: float) -> float:
    """Return how far a point lies inside the cut line."""
    half_width, half_height = canvas.width / 2, canvas.height / 2
    x, y = abs(x - half_width), abs(y - half_height)
    if canvas.shape == "rect":
        return min(half_width - x, half_height - y)
    if canvas.shape == "round":
        radius = math.hypot(x / half_width, y / half_height)
        return math.hypot(x, y) * (1 / radius - 1) if radius else min(half_width, half_height)
    if half_width > half_height:
        x, y, half_width, half_height = y, x, half_height, half_width
    rise = half_height / 2
    slope = ((half_height - y) * half_width - x * rise) / math.hypot(half_width, rise)
    return min(half_width - x, slope)
