"""Parses an SVG file, and refuses one that reads other files or would never finish drawing."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardgen.layout.pictures import BadPicture
from cardgen.layout.svg.values import length, numbers

MAX_BYTES = 20 * 2**20
MAX_ELEMENTS = 200_000  # with every `use` written out
MAX_DEPTH = 100

_LINKING_TAGS = ("image", "use", "feImage")


def parse_svg(data: bytes) -> Element:
    """Return the root, with namespaces dropped from SVG's own tags and from `href`."""
    if len(data) > MAX_BYTES:
        raise BadPicture("limit", f"is larger than {MAX_BYTES >> 20} MB", "Export it as a PNG.")
    # Tags are counted before parsing, since a tree of millions would take gigabytes.
    if data.count(b"<") > 2 * MAX_ELEMENTS or re.search(rb"<!ENTITY[^>]{0,200}[&<]", data):
        raise _too_complex()
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        line = getattr(error, "position", (1, 0))[0]
        problem = f"is not valid SVG: {str(error).partition(':')[0]}"
        raise BadPicture("unreadable-file", problem, "Export it again.", line) from None
    for element in root.iter():
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        if link := element.attrib.pop("{http://www.w3.org/1999/xlink}href", None):
            element.attrib.setdefault("href", link)
    if root.tag != "svg":
        raise BadPicture("unreadable-file", "is not an SVG picture", "Export it again.")
    return root


def measure_svg(data: bytes) -> tuple[float, float]:
    """Check a file, and return its size."""
    root = parse_svg(data)
    for element in root.iter():
        link = element.get("href", "#").strip()
        if element.tag in _LINKING_TAGS and not link.startswith(("#", "data:")):
            hint = "Export it with its pictures embedded."
            raise BadPicture("outside-project", f"links to another file, '{link[:80]}'", hint)
    _expanded_size(root, by_id(root), {}, 0)
    try:
        size = _size(root)
    except (ValueError, ZeroDivisionError):
        size = (0, 0)
    if not all(1e-3 < side < 1e7 for side in size):
        raise BadPicture("unreadable-file", "does not say how large it is", "Give it a viewBox.")
    return size


def by_id(root: Element) -> dict[str, Element]:
    return {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}


def _size(root: Element) -> tuple[float, float]:
    width, height = (root.get(side, "%").strip() for side in ("width", "height"))
    if not width.endswith("%") and not height.endswith("%"):
        return length(width), length(height)
    _, _, view_width, view_height = numbers(root.get("viewBox", ""))
    return view_width, view_height


def _expanded_size(
    element: Element, ids: dict[str, Element], sizes: dict[Element, int], depth: int
) -> int:
    if depth > MAX_DEPTH:
        raise _too_complex()
    if element not in sizes:
        parts = list(element)
        if element.tag == "use" and element.get("href") in ids:
            parts.append(ids[element.attrib["href"]])
        own = 1 + len(element.get("d", "")) // 200
        sizes[element] = own + sum(_expanded_size(part, ids, sizes, depth + 1) for part in parts)
        if sizes[element] > MAX_ELEMENTS:
            raise _too_complex()
    return sizes[element]


def _too_complex() -> BadPicture:
    problem = f"has more than {MAX_ELEMENTS:,} elements, or nests more than {MAX_DEPTH} deep"
    return BadPicture("limit", problem, "Export it as a PNG.")
