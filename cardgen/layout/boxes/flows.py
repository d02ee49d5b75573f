"""Rows, columns and grids: each takes the room on offer, and returns where its children go."""

import math

from cardgen.frame.rows import pack_rows, total_length
from cardgen.layout.boxes.arranging import (
    SHARES,
    SLACK,
    Arranger,
    Content,
    Flow,
    Placed,
    Space,
    aspect,
    is_free,
)
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.language.lengths import Length

_CONTAINERS = ("row", "column", "grid")


def _flowing(part: BoundElement) -> list[BoundElement]:
    return [child for child in part.children if child and not is_free(child)]


def _given(child: BoundElement, room: Space) -> tuple[float | None, float | None]:
    width, height = child.options["w"], child.options["h"]
    if height is not None and height.share and room.height is None:
        height = None
    return (
        None if width is None else max(width.of(room.width, room.scale), 0),
        None if height is None else max(height.of(room.height or 0, room.scale), 0),
    )


def _least(child: BoundElement, option: str, whole: float, room: Space) -> float:
    least: Length | None = child.options[option]
    return max(least.of(whole, room.scale), 0) if least else 0


def _has_content(child: BoundElement) -> bool:
    return child.rule.type == "text" or child.rule.type in _CONTAINERS


def _spread(sizes: list[float], whole: float, gap: float, align: str | None) -> list[float]:
    """Return where each of a line of things starts."""
    spare = max(whole - sum(sizes) - gap * (len(sizes) - 1), 0)
    if align == "justify" and len(sizes) > 1:
        gap += spare / (len(sizes) - 1)
    at = spare * SHARES.get(align or "", 0)
    starts = []
    for size in sizes:
        starts.append(at)
        at += size + gap
    return starts


def column(arranger: Arranger, part: BoundElement, room: Space) -> Content:
    children, align = _flowing(part), part.options["align"]
    if room.hugs:
        natural = [arranger.within(c, *_given(c, room), room) for c in children]
        widest = max((placed.width for placed in natural), default=0)
        room = room._replace(width=min(widest, room.width))

    def sized(child: BoundElement, grown: float | None = None) -> Placed:
        width, height = _given(child, room)
        keeps_width = align in ("left", "center", "right") and (
            child.rule.type in _CONTAINERS or (height is not None and aspect(child))
        )
        if width is None and not keeps_width and child.rule.type != "icon":
            width = room.width
        height = height if grown is None else grown
        return arranger.within(child, width, height, room, align)

    def least(child: BoundElement) -> Placed:
        if room.height is not None and child.options["grow"]:
            given = _given(child, room)[1]
            if given is not None or not _has_content(child) or child.options["shrink"] < 1:
                return Placed(
                    child, 0, max(given or 0, _least(child, "min_h", room.height, room)), 1
                )
        return sized(child)

    first = [least(child) for child in children]
    lengths = [one.height for one in first]
    needed = total_length(lengths, room.gap[1])
    whole = needed if room.height is None else room.height
    if growth := sum(child.options["grow"] for child in children):
        spare = max(whole - needed, 0) / growth
        lengths = [h + spare * c.options["grow"] for h, c in zip(lengths, children, strict=True)]
    tops = _spread(lengths, whole, room.gap[1], part.options["valign"])
    placed = []
    for one, top, height in zip(first, tops, lengths, strict=True):
        if one.part.options["grow"]:
            one = sized(one.part, height)
        placed.append(((room.width - one.width) * SHARES.get(align, 0), top, one))
    return Content(placed, max((one.width for _, _, one in placed), default=0), needed)


def row(arranger: Arranger, part: BoundElement, room: Space) -> Content:
    children, options = _flowing(part), part.options
    wraps = options["wrap"]
    tall = None if wraps else room.height

    def natural(child: BoundElement) -> float:
        width, height = _given(child, room)
        if width is not None:
            return width
        if child.options["grow"] and not (wraps or room.hugs):
            return _least(child, "min_w", room.width, room)
        if height is None and not _has_content(child):
            height = tall
        return arranger.within(child, None, height, room).width

    pairs = [(child, natural(child)) for child in children]
    if wraps:
        lines = pack_rows(pairs, lambda pair: pair[1], room.width + SLACK, room.gap[0])
    else:
        lines = [_squeezed(pairs, room)]
    needed = max(
        (total_length([width for _, width in line], room.gap[0]) for line in lines), default=0
    )
    whole = min(needed, room.width) if room.hugs else room.width
    rows = [_line(arranger, part, line, room, whole, tall) for line in lines]
    lengths = [line.height for line in rows]
    height = total_length(lengths, room.gap[1])
    tops = _spread(lengths, (room.height or 0) if wraps else 0, room.gap[1], options["valign"])
    placed = [
        (x, top + y, one)
        for top, line in zip(tops, rows, strict=True)
        for x, y, one in line.children
    ]
    return Content(placed, needed, height)


def _squeezed(
    pairs: list[tuple[BoundElement, float]], room: Space
) -> list[tuple[BoundElement, float]]:
    """When a row is too full, its widest texts give way and wrap."""
    excess = total_length([width for _, width in pairs], room.gap[0]) - room.width
    yielding = [w for c, w in pairs if _has_content(c) and c.options["w"] is None]
    if excess <= SLACK or sum(yielding) <= excess:
        return pairs
    left, limit = sum(yielding) - excess, 0.0
    for index, width in enumerate(sorted(yielding)):
        limit = left / (len(yielding) - index)
        if width > limit:
            break
        left -= width
    return [
        (c, min(w, limit) if _has_content(c) and c.options["w"] is None else w) for c, w in pairs
    ]


def _line(
    arranger: Arranger,
    part: BoundElement,
    line: list[tuple[BoundElement, float]],
    room: Space,
    whole: float,
    tall: float | None,
) -> Content:
    valign = part.options["valign"]
    widths = [width for _, width in line]
    if growth := sum(child.options["grow"] for child, _ in line):
        spare = max(whole - total_length(widths, room.gap[0]), 0) / growth
        widths = [width + spare * child.options["grow"] for child, width in line]

    def sized(child: BoundElement, width: float, height: float | None) -> Placed:
        given = _given(child, room)[1]
        return arranger.within(child, width, height if given is None else given, room)

    def first_size(child: BoundElement, width: float) -> Placed:
        keeps_height = aspect(child) and child.rule.type != "image" and not _has_content(child)
        stretches = not keeps_height and (not valign or not _has_content(child))
        one = sized(child, width, tall if stretches else None)
        return sized(child, width, tall) if tall is not None and one.height > tall else one

    placed = [first_size(child, width) for (child, _), width in zip(line, widths, strict=True)]
    needed = max((one.height for one in placed), default=0)
    if tall is None:
        placed = [
            sized(one.part, one.width, needed)
            if one.height < needed and not aspect(one.part) and not (valign and one.height)
            else one
            for one in placed
        ]
    lefts = _spread(widths, whole, room.gap[0], part.options["align"])
    height = needed if tall is None else tall
    down = SHARES.get(valign, 0)
    children = [
        (x, (height - one.height) * down, one) for x, one in zip(lefts, placed, strict=True)
    ]
    return Content(children, whole, needed)


def grid(arranger: Arranger, part: BoundElement, room: Space) -> Content:
    options = part.options
    cells = [child for child in part.children if child is None or not is_free(child)]
    count = max(len(cells), 1)
    columns = options["columns"] or math.ceil(count / (options["rows"] or math.sqrt(count)))
    filled = math.ceil(count / columns)
    rows = options["rows"] or filled
    across, down = room.gap
    width = max((room.width - across * (columns - 1)) / columns, 0)
    height = None if room.height is None else max((room.height - down * (rows - 1)) / rows, 0)
    cell = room._replace(width=width, height=height)
    children = [child for child in cells if child]
    if room.hugs:
        natural = (arranger.within(c, *_given(c, cell), cell) for c in children)
        width = min(max((one.width for one in natural), default=0), width)

    def sized(child: BoundElement, tall: float | None) -> Placed:
        own_width, own_height = _given(child, cell)
        if own_width is None and (own_height is None or not aspect(child)):
            own_width = width
        if own_height is None and (child.options["w"] is None or not aspect(child)):
            own_height = tall
        return arranger.within(child, own_width, own_height, cell)

    if height is None:
        height = max((sized(child, None).height for child in children), default=0) or width
    placed = []
    for index, child in enumerate(cells):
        if child:
            one = sized(child, height)
            x = (width - one.width) * SHARES.get(options["align"] or "center", 0)
            y = (height - one.height) * SHARES.get(options["valign"] or "middle", 0)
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
