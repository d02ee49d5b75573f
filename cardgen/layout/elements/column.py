"""Elements from top to bottom."""

from cardgen.frame.rows import total_length
from cardgen.layout.boxes import flows
from cardgen.layout.boxes.arranging import (
    ALIGN_SHARES,
    Arranger,
    Placed,
    Space,
    aspect,
)
from cardgen.layout.boxes.binding import BoundElement


def _arrange(arranger: Arranger, element: BoundElement, space: Space) -> flows.Content:
    children, align = flows.children_in_flow(element), element.options["align"]
    if space.shrink_wraps:
        natural = [arranger.within(c, *flows.stated_size(c, space), space) for c in children]
        widest = max((placed.width for placed in natural), default=0)
        space = space._replace(width=min(widest, space.width))

    def sized(child: BoundElement, grown: float | None = None) -> Placed:
        width, height = flows.stated_size(child, space)
        keeps_width = align in ("left", "center", "right") and (
            (child.spec.type.measure and not child.text) or (height is not None and aspect(child))
        )
        if width is None and not keeps_width and child.spec.type.stretches:
            width = space.width
        height = height if grown is None else grown
        return arranger.within(child, width, height, space, align)

    def at_min_height(child: BoundElement) -> Placed:
        if space.height is not None and child.options["grow"]:
            stated = flows.stated_size(child, space)[1]
            if stated is not None or not child.spec.type.measure or child.options["shrink"] < 1:
                least = flows.min_length(child, "min_h", space.height, space)
                return Placed(child, 0, max(stated or 0, least), 1)
        return sized(child)

    measured = [at_min_height(child) for child in children]
    lengths = [item.height for item in measured]
    needed = total_length(lengths, space.gap[1])
    whole = needed if space.height is None else space.height
    if growth := sum(child.options["grow"] for child in children):
        spare = max(whole - needed, 0) / growth
        lengths = [h + spare * c.options["grow"] for h, c in zip(lengths, children, strict=True)]
    tops = flows.positions(lengths, whole, space.gap[1], element.options["valign"])
    placed = []
    for item, top, height in zip(measured, tops, lengths, strict=True):
        if item.element.options["grow"]:
            item = sized(item.element, height)
        placed.append(((space.width - item.width) * ALIGN_SHARES.get(align, 0), top, item))
    return flows.Content(placed, max((item.width for _, _, item in placed), default=0), needed)


COLUMN = flows.container_type("column", {}, _arrange)
