"""What rows, columns and grids share: padding, gaps, and a size that follows their children."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

from cardgen.expressions.values import Scope
from cardgen.layout.boxes.arranging import (
    ALIGN_SHARES,
    FIT_TOLERANCE,
    Arranger,
    Placed,
    SizeRequest,
    Space,
    is_positioned,
)
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.painting import ElementPainter
from cardgen.layout.language import kinds
from cardgen.layout.language.lengths import Length
from cardgen.layout.language.options import CHILDREN, CONTENT, PANEL, Option
from cardgen.layout.language.specs import ElementType

_GAP = Option(kinds.GAP, "Room between its elements; two values are [across, down].", 0)


class Content(NamedTuple):
    children: list[tuple[float, float, Placed]]
    width: float
    height: float


# This says where a container's children go in the space that it offers them.
Flow: TypeAlias = Callable[[Arranger, BoundElement, Space], Content]


def container_type(
    name: str, options: Mapping[str, Option], flow: Flow, keeps_empty_cells: bool = False
) -> ElementType:
    return ElementType(
        name,
        {**PANEL, **CONTENT, **CHILDREN, "gap": _GAP, **options},
        content="each",
        bind=partial(_bind, keeps_empty_cells),
        measure=partial(_measure, flow),
        paint=ElementPainter.paint_children,
    )


def _bind(keeps_empty_cells: bool, binder: Binder, element: BoundElement, scope: Scope) -> bool:
    """A container whose children are all absent is absent too, unless it has a size."""
    if not element.spec.places.keys() & {"item", "elements"}:
        return True
    binder.bind_children(element, scope, keeps_empty_cells)
    sizes = (element.options[key] for key in ("box", "center", "w", "h", "grow"))
    return bool(element.children) or any(sizes)


def _measure(flow: Flow, arranger: Arranger, element: BoundElement, request: SizeRequest) -> Placed:
    width, height, scale = request.width, request.height, request.scale
    top, right, bottom, left = (side * scale for side in element.options["padding"])
    across, down = element.options["gap"]
    inner_scale = scale * request.shrink
    space = Space(
        max(request.max_width - left - right, 0),
        None if height is None else max(height - top - bottom, 0),
        width is None,
        inner_scale,
        (across * inner_scale, down * inner_scale),
        request.is_tight,
    )
    content = flow(arranger, element, space)
    overflow = next((child.overflow for _, _, child in content.children if child.overflow), None)
    if space.height is not None and content.height > space.height + FIT_TOLERANCE:
        overflow = (element, f"is {content.height - space.height:.1f} mm too tall")
    elif content.width > space.width + FIT_TOLERANCE:
        overflow = (element, f"is {content.width - space.width:.1f} mm too wide")
    return Placed(
        element,
        content.width + left + right if width is None else width,
        content.height + top + bottom if height is None else height,
        scale,
        overflow,
        tuple((x + left, y + top, child) for x, y, child in content.children),
    )


def children_in_flow(element: BoundElement) -> list[BoundElement]:
    return [child for child in element.children if child and not is_positioned(child)]


def stated_size(child: BoundElement, space: Space) -> tuple[float | None, float | None]:
    width, height = child.options["w"], child.options["h"]
    if height is not None and height.share and space.height is None:
        height = None
    return (
        None if width is None else max(width.of(space.width, space.scale), 0),
        None if height is None else max(height.of(space.height or 0, space.scale), 0),
    )


def min_length(child: BoundElement, option: str, whole: float, space: Space) -> float:
    least: Length | None = child.options[option]
    return max(least.of(whole, space.scale), 0) if least else 0


def positions(sizes: list[float], whole: float, gap: float, align: str | None) -> list[float]:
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
