"""Elements from left to right, on one line or on several."""

from cardgen.frame.rows import pack_rows, total_length
from cardgen.layout.boxes import flows
from cardgen.layout.boxes.arranging import (
    ALIGN_SHARES,
    FIT_TOLERANCE,
    Arranger,
    Placed,
    Space,
    aspect,
)
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.language import kinds
from cardgen.layout.language.options import Option

_OPTIONS = {"wrap": Option(kinds.FLAG, "Goes on in a new line when full.", False)}


def _arrange(arranger: Arranger, element: BoundElement, space: Space) -> flows.Content:
    children, options = flows.children_in_flow(element), element.options
    wraps = options["wrap"]
    row_height = None if wraps else space.height

    def natural(child: BoundElement) -> float:
        width, height = flows.stated_size(child, space)
        if width is not None:
            return width
        if child.options["grow"] and not (wraps or space.shrink_wraps):
            return flows.min_length(child, "min_w", space.width, space)
        if height is None and not child.spec.type.measure:
            height = row_height
        return arranger.within(child, None, height, space).width

    pairs = [(child, natural(child)) for child in children]
    if wraps:
        lines = pack_rows(pairs, lambda pair: pair[1], space.width + FIT_TOLERANCE, space.gap[0])
    else:
        lines = [_narrowed(pairs, space)]
    needed = max(
        (total_length([width for _, width in line], space.gap[0]) for line in lines), default=0
    )
    whole = min(needed, space.width) if space.shrink_wraps else space.width
    rows = [_arrange_line(arranger, element, line, space, whole, row_height) for line in lines]
    lengths = [line.height for line in rows]
    height = total_length(lengths, space.gap[1])
    tops = flows.positions(
        lengths, (space.height or 0) if wraps else 0, space.gap[1], options["valign"]
    )
    placed = [
        (x, top + y, item)
        for top, line in zip(tops, rows, strict=True)
        for x, y, item in line.children
    ]
    return flows.Content(placed, needed, height)


def _narrowed(
    pairs: list[tuple[BoundElement, float]], space: Space
) -> list[tuple[BoundElement, float]]:
    """When a row is too full, its widest texts give way and wrap."""
    excess = total_length([width for _, width in pairs], space.gap[0]) - space.width
    flexible = [w for c, w in pairs if c.spec.type.measure and c.options["w"] is None]
    if excess <= FIT_TOLERANCE or sum(flexible) <= excess:
        return pairs
    left, limit = sum(flexible) - excess, 0.0
    for index, width in enumerate(sorted(flexible)):
        limit = left / (len(flexible) - index)
        if width > limit:
            break
        left -= width
    return [
        (c, min(w, limit) if c.spec.type.measure and c.options["w"] is None else w)
        for c, w in pairs
    ]


def _arrange_line(
    arranger: Arranger,
    element: BoundElement,
    line: list[tuple[BoundElement, float]],
    space: Space,
    whole: float,
    row_height: float | None,
) -> flows.Content:
    valign = element.options["valign"]
    widths = [width for _, width in line]
    if growth := sum(child.options["grow"] for child, _ in line):
        spare = max(whole - total_length(widths, space.gap[0]), 0) / growth
        widths = [width + spare * child.options["grow"] for child, width in line]

    def sized(child: BoundElement, width: float, height: float | None) -> Placed:
        stated = flows.stated_size(child, space)[1]
        return arranger.within(child, width, height if stated is None else stated, space)

    def first_size(child: BoundElement, width: float) -> Placed:
        kind = child.spec.type
        keeps_height = aspect(child) and not kind.covers_box and not kind.measure
        stretches = not keeps_height and (not valign or not kind.measure)
        item = sized(child, width, row_height if stretches else None)
        is_too_tall = row_height is not None and item.height > row_height
        return sized(child, width, row_height) if is_too_tall else item

    placed = [first_size(child, width) for (child, _), width in zip(line, widths, strict=True)]
    needed = max((item.height for item in placed), default=0)
    if row_height is None:
        placed = [
            sized(item.element, item.width, needed)
            if item.height < needed and not aspect(item.element) and not (valign and item.height)
            else item
            for item in placed
        ]
    lefts = flows.positions(widths, whole, space.gap[0], element.options["align"])
    height = needed if row_height is None else row_height
    down = ALIGN_SHARES.get(valign, 0)
    children = [
        (x, (height - item.height) * down, item) for x, item in zip(lefts, placed, strict=True)
    ]
    return flows.Content(children, whole, needed)


ROW = flows.container_type("row", _OPTIONS, _arrange)
