"""Finds the filters that resvg would draw wrongly, because it never turns or mirrors one."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.frame import geometry
from cardgen.frame.model import IDENTITY, Matrix
from cardgen.layout.svg import values
from cardgen.layout.svg.source import by_id

_WITHOUT_DIRECTION = frozenset(
    {"feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feFlood", "feMerge"}
)
_NEARLY = 0.02  # about a degree


def turned_filters(root: Element) -> Iterator[Element]:
    """Yield the elements of a simplified tree whose filter would point the wrong way."""
    if root.find(".//*[@filter]") is None:
        return
    ids = by_id(root)
    waiting, seen = [(root, IDENTITY)], set()
    while waiting:
        element, outer = waiting.pop()
        a, b, c, d, _, _ = geometry.then(values.transform(element.get("transform", "")), outer)
        matrix = (a, b, c, d, 0.0, 0.0)
        if element.tag == "defs" or (element, matrix) in seen:
            continue
        seen.add((element, matrix))
        if _is_wrong(element.get("filter", "none"), matrix, ids):
            yield element
        waiting += [(child, matrix) for child in element]
        if element.tag == "use" and (target := ids.get(element.get("href", ""))) is not None:
            waiting.append((target, matrix))


def _is_wrong(steps: str, matrix: Matrix, ids: dict[str, Element]) -> bool:
    a, b, c, d, _, _ = matrix
    is_upright = abs(b) <= _NEARLY * a and abs(c) <= _NEARLY * d
    if is_upright:
        return False
    if "drop-shadow" in steps:
        return True
    across, down = math.hypot(a, b), math.hypot(c, d)
    is_even = abs(across - down) <= _NEARLY * down and abs(a * c + b * d) <= _NEARLY * across * down
    filters = [ids[step[4:-1]] for step in steps.split() if step[4:-1] in ids]
    return any(_has_direction(primitive, is_even) for each in filters for primitive in each)


def _has_direction(primitive: Element, is_even: bool) -> bool:
    if primitive.tag == "feGaussianBlur":
        sizes = set(primitive.get("stdDeviation", "0").replace(",", " ").split())
        return len(sizes) > 1 or not is_even
    if primitive.tag == "feOffset":
        return any(primitive.get(name, "0").strip("0.") for name in ("dx", "dy"))
    return primitive.tag not in _WITHOUT_DIRECTION
