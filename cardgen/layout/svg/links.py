"""The links by which a simplified SVG's elements name patterns, masks, markers and the like."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.layout.svg.properties import INHERITED
from cardgen.layout.svg.source import MAX_DEPTH, MAX_ELEMENTS, by_id, too_complex
from cardgen.layout.svg.vocabulary import GRADIENTS, SHAPES

# An attribute's link counts only if it leads to one of these elements.
TARGETS = {
    **dict.fromkeys(("fill", "stroke"), (*GRADIENTS, "pattern")),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), ("marker",)),
    "clip-path": ("clipPath",),
    "filter": ("filter",),
    "mask": ("mask",),
}
PAINTED = frozenset({*SHAPES, "text", "tspan", "textPath"})


def check_links(root: Element) -> list[Element]:
    """Refuse links that repeat one another past the limits. Return the targets of any cycles."""
    ids = by_id(root)
    sizes: dict[Element, int] = {}
    open_elements: set[Element] = set()
    cycles: list[Element] = []

    def size(element: Element, depth: int) -> int:
        if depth > 2 * MAX_DEPTH:
            raise too_complex()
        if element in open_elements:
            cycles.append(element)
        if element not in sizes:
            sizes[element] = total = 1  # resvg breaks a cycle, so one counts for nothing more.
            open_elements.add(element)
            for part in (*element, *(ids[link] for link in _links(element) if link in ids)):
                if part.tag != "defs" and part.tag not in GRADIENTS:
                    total += size(part, depth + 1)
            open_elements.remove(element)
            if total > 10 * MAX_ELEMENTS:
                raise too_complex()
            sizes[element] = total
        return sizes[element]

    size(root, 0)
    return cycles


def _links(element: Element) -> Iterator[str]:
    yield element.get("href", "")
    for name, value in element.items():
        # A container only hands its paint down, and each shape states the paint that it uses.
        if name in TARGETS and (name not in INHERITED or element.tag in PAINTED):
            yield from (part[4:-1] for part in value.split() if part.startswith("url("))
