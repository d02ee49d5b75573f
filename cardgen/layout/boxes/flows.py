"""Rows, columns and grids: each takes the room on offer, and returns where its children go."""

import math

from cardgen.frame.rows import pack_rows, total_length
from cardgen.layout.boxes.arranging import (
    ALIGN_SHARES,
    FIT_TOLERANCE,
    Arranger,
    Content,
    Flow,
    Placed,
    Space,
    aspect,
    is_positioned,
)
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.language.lengths import Length

_CONTAINERS = ("row", "column", "grid")


def _flowing(element: BoundElement) -> list[BoundElement]:
    return [child for child in element.children if child and not is_positioned(child)]


def _stated_size(child: BoundElement, space: Space) -> tuple[float | None, float | None]:
    width, height = child.options["w"], child.options["h"]
    if height is not None and height.share and space.height is None:
        height = None
    return (
        None if width is None else max(width.of(space.width, space.scale), 0),
        None if height is None else max(height.of(space.height or 0, space.scale), 0),
    )


def _min_length(child: BoundElement, option: str, whole: float, space: Space) -> float:
    least: Length | None = child.options[option]
    return max(least.of(whole, space.scale), 0) if least else 0


def _has_content(child: BoundElement) -> bool:
    return child.spec.type == "text" or child.spec.type in _CONTAINERS


def _positions(sizes: list[float], whole: float, gap: float, align: str | None) -> list[float]:
    """Return where each of a line of things starts."""
    spare = max(whole - sum(sizes) - gap * (len(sizes) - 1), 0)
    if align == "justify" and len(sizes) > 1:
        gap += spare / (len(sizes) - 1)
    at = spare * ALIGN_SHARES.get(align or "", 0)
    starts = []
    for size in sizes:
        starts.append(at)
        at += size + gap
    return starts


def column(arranger: Arranger, element: BoundElement, space: Space) -> Content:
    children, align = _flowing(element), element.options["align"]
    if space.shrink_wraps:
        natural = [arranger.within(c, *_stated_size(c, space), space) for c in children]
        widest = max((placed.width for placed in natural), default=0)
        space = space._replace(width=min(widest, space.width))

    def sized(child: BoundElement, grown: float | None = None) -> Placed:
        width, height = _stated_size(child, space)
        keeps_width = align in ("left", "center", "right") and (
            child.spec.type in _CONTAINERS or (height is not None and aspect(child))
        )
        if width is None and not keeps_width and child.spec.type != "icon":
            width = space.width
        height = height if grown is None else grown
        return arranger.within(child, width, height, space, align)

    def least(child: BoundElement) -> Placed:
        if space.height is not None and child.options["grow"]:
            stated = _stated_size(child, space)[1]
            if stated is not None or not _has_content(child) or child.options["shrink"] < 1:
                return Placed(
                    child, 0, max(stated or 0, _min_length(child, "min_h", space.height, space)), 1
                )
        return sized(child)

    first = [least(child) for child in children]
    lengths = [one.height for one in first]
    needed = total_length(lengths, space.gap[1])
    whole = needed if space.height is None else space.height
    if growth := sum(child.options["grow"] for child in children):
        spare = max(whole - needed, 0) / growth
        lengths = [h + spare * c.options["grow"] for h, c in zip(lengths, children, strict=True)]
    tops = _positions(lengths, whole, space.gap[1], element.options["valign"])
    placed = []
    for one, top, height in zip(first, tops, lengths, strict=True):
        if one.element.options["grow"]:
            one = sized(one.element, height)
        placed.append(((space.width - one.width) * ALIGN_SHARES.get(align, 0), top, one))
    return Content(placed, max((one.width for _, _, one in placed), default=0), needed)


def row(arranger: Arranger, element: BoundElement, space: Space) -> Content:
    children, options = _flowing(element), element.options
    wraps = options["wrap"]
    row_height = None if wraps else space.height

    def natural(child: BoundElement) -> float:
        width, height = _stated_size(child, space)
        if width is not None:
            return width
        if child.options["grow"] and not (wraps or space.shrink_wraps):
            return _min_length(child, "min_w", space.width, space)
        if height is None and not _has_content(child):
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
    tops = _positions(lengths, (space.height or 0) if wraps else 0, space.gap[1], options["valign"])
    placed = [
        (x, top + y, one)
        for top, line in zip(tops, rows, strict=True)
        for x, y, one in line.children
    ]
    return Content(placed, needed, height)


def _narrowed(
    pairs: list[tuple[BoundElement, float]], space: Space
) -> list[tuple[BoundElement, float]]:
    """When a row is too full, its widest texts give way and wrap."""
    excess = total_length([width for _, width in pairs], space.gap[0]) - space.width
    flexible = [w for c, w in pairs if _has_content(c) and c.options["w"] is None]
    if excess <= FIT_TOLERANCE or sum(flexible) <= excess:
        return pairs
    left, limit = sum(flexible) - excess, 0.0
    for index, width in enumerate(sorted(flexible)):
        limit = left / (len(flexible) - index)
        if width > limit:
            break
        left -= width
    return [
        (c, min(w, limit) if _has_content(c) and c.options["w"] is None else w) for c, w in pairs
    ]


def _arrange_line(
    arranger: Arranger,
    element: BoundElement,
    line: list[tuple[BoundElement, float]],
    space: Space,
    whole: float,
    row_height: float | None,
) -> Content:
    valign = element.options["valign"]
    widths = [width for _, width in line]
    if growth := sum(child.options["grow"] for child, _ in line):
        spare = max(whole - total_length(widths, space.gap[0]), 0) / growth
        widths = [width + spare * child.options["grow"] for child, width in line]

    def sized(child: BoundElement, width: float, height: float | None) -> Placed:
        stated = _stated_size(child, space)[1]
        return arranger.within(child, width, height if stated is None else stated, space)

    def first_size(child: BoundElement, width: float) -> Placed:
        keeps_height = aspect(child) and child.spec.type != "image" and not _has_content(child)
        stretches = not keeps_height and (not valign or not _has_content(child))
        one = sized(child, width, row_height if stretches else None)
        return (
            sized(child, width, row_height)
            if row_height is not None and one.height > row_height
            else one
        )

    placed = [first_size(child, width) for (child, _), width in zip(line, widths, strict=True)]
    needed = max((one.height for one in placed), default=0)
    if row_height is None:
        placed = [
            sized(one.element, one.width, needed)
            if one.height < needed and not aspect(one.element) and not (valign and one.height)
            else one
            for one in placed
        ]
    lefts = _positions(widths, whole, space.gap[0], element.options["align"])
    height = needed if row_height is None else row_height
    down = ALIGN_SHARES.get(valign, 0)
    children = [
        (x, (height - one.height) * down, one) for x, one in zip(lefts, placed, strict=True)
    ]
    return Content(children, whole, needed)


def grid(arranger: Arranger, element: BoundElement, space: Space) -> Content:
    options = element.options
    cells = [child for child in element.children if child is None or not is_positioned(child)]
    count = max(len(cells), 1)
    columns = options["columns"] or math.ceil(count / (options["rows"] or math.sqrt(count)))
    filled = math.ceil(count / columns)
    rows = options["rows"] or filled
    across, down = space.gap
    width = max((space.width - across * (columns - 1)) / columns, 0)
    height = None if space.height is None else max((space.height - down * (rows - 1)) / rows, 0)
    cell = space._replace(width=width, height=height)
    children = [child for child in cells if child]
    if space.shrink_wraps:
        natural = (arranger.within(c, *_stated_size(c, cell), cell) for c in children)
        width = min(max((one.width for one in natural), default=0), width)

    def sized(child: BoundElement, row_height: float | None) -> Placed:
        own_width, own_height = _stated_size(child, cell)
        if own_width is None and (own_height is None or not aspect(child)):
            own_width = width
        if own_height is None and (child.options["w"] is None or not aspect(child)):
            own_height = row_height
        return arranger.within(child, own_width, own_height, cell)

    if height is None:
        height = max((sized(child, None).height for child in children), default=0) or width
    placed = []
    for index, child in enumerate(cells):
        if child:
            one = sized(child, height)
            x = (width - one.width) * ALIGN_SHARES.get(options["align"] or "center", 0)
            y = (height - one.height) * ALIGN_SHARES.get(options["valign"] or "middle", 0)
            line, place = divmod(index, columns)
            placed.append((place * (width + across) + x, line * (height + down) + y, one))
    widest = max([width, *(one.width for _, _, one in placed)])
    tallest = max([height, *(one.height for _, _, one in placed)])
    return Content(
        placed,
        total_length([widest] * columns, across),
        total_length([tallest] * max(rows, filled), down),
    )


FLOWS: dict[str, Flow] = {
    "row": row,
    "column": column,
    "grid": grid,
}
