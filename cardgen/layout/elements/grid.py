"""Elements in equal cells, row by row."""

import math

from cardgen.frame.rows import total_length
from cardgen.layout.boxes import flows
from cardgen.layout.boxes.arranging import (
    ALIGN_SHARES,
    Arranger,
    Placed,
    Space,
    aspect,
    is_positioned,
)
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.language import kinds
from cardgen.layout.language.options import Option

_OPTIONS = {
    "columns": Option(kinds.whole(1, 200), "Cells across."),
    "rows": Option(kinds.whole(1, 200), "Cells down."),
}


def _arrange(arranger: Arranger, element: BoundElement, space: Space) -> flows.Content:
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
        natural = (arranger.within(c, *flows.stated_size(c, cell), cell) for c in children)
        width = min(max((item.width for item in natural), default=0), width)

    def sized(child: BoundElement, cell_height: float | None) -> Placed:
        own_width, own_height = flows.stated_size(child, cell)
        if own_width is None and (own_height is None or not aspect(child)):
            own_width = width
        if own_height is None and (child.options["w"] is None or not aspect(child)):
            own_height = cell_height
        return arranger.within(child, own_width, own_height, cell)

    if height is None:
        height = max((sized(child, None).height for child in children), default=0) or width
    placed = []
    for index, child in enumerate(cells):
        if child:
            item = sized(child, height)
            x = (width - item.width) * ALIGN_SHARES.get(options["align"] or "center", 0)
            y = (height - item.height) * ALIGN_SHARES.get(options["valign"] or "middle", 0)
            line, place = divmod(index, columns)
            placed.append((place * (width + across) + x, line * (height + down) + y, item))
    widest = max([width, *(item.width for _, _, item in placed)])
    tallest = max([height, *(item.height for _, _, item in placed)])
    return flows.Content(
        placed,
        total_length([widest] * columns, across),
        total_length([tallest] * max(rows, filled), down),
    )


GRID = flows.container_type("grid", _OPTIONS, _arrange, keeps_empty_cells=True)
