"""Parses and measures an SVG file, and refuses one that would never finish drawing."""

import re
from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardgen.layout.pictures import BadPicture
from cardgen.layout.svg.values import length, numbers

MAX_BYTES = 20 * 2**20
MAX_ELEMENTS = 200_000  # with every `use` written out
MAX_DEPTH = 100

LINKED_STYLE_SHEET = re.compile(rb"<\?xml-stylesheet\s")
_NAMESPACE = "http://www.w3.org/2000/svg"
_ONLY_IN_STYLE = ("mix-blend-mode", "isolation", "font-kerning")  # They are no attributes.


def parse_svg(data: bytes) -> Element:
    """Return the root, with namespaces dropped from SVG's own tags and from `href`."""
    if len(data) > MAX_BYTES:
        raise BadPicture("limit", f"is larger than {MAX_BYTES >> 20} MB", "Export it as a PNG.")
    # Tags are counted before parsing, since a tree of millions would take gigabytes.
    if data.count(b"<") > 2 * MAX_ELEMENTS:
        raise too_complex()
    if re.search(rb"<!ENTITY[^>]{0,200}[&<]", data):
        problem = "has an <!ENTITY> that holds elements or other entities"
        raise BadPicture("limit", problem, "Save it as plain SVG.")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        line = getattr(error, "position", (1, 0))[0]
        problem = f"is not valid SVG: {str(error).partition(':')[0]}"
        raise BadPicture("unreadable-file", problem, "Export it again.", line) from None
    prefix = f"{{{_NAMESPACE}}}"
    for element in root.iter():
        element.tag = element.tag.removeprefix(prefix)
        if link := element.attrib.pop("{http://www.w3.org/1999/xlink}href", None):
            element.attrib.setdefault("href", link)
    if root.tag != "svg":
        raise BadPicture("unreadable-file", "is not an SVG picture", "Export it again.")
    return root


def write_svg(root: Element) -> str:
    """Return a simplified tree as text. The tree is changed on the way."""
    root.set("xmlns", _NAMESPACE)
    for element in root.iter():
        if names := [name for name in _ONLY_IN_STYLE if name in element.attrib]:
            element.set("style", ";".join(f"{name}:{element.attrib.pop(name)}" for name in names))
    return ElementTree.tostring(root, "unicode")


def by_id(root: Element) -> dict[str, Element]:
    """Index elements by "#id". Of several with one id the first counts, as in browsers."""
    elements = reversed(list(root.iter()))
    return {f"#{element.get('id')}": element for element in elements if element.get("id")}


def size_of(root: Element) -> tuple[float, float]:
    size: list[float] = []
    with suppress(ValueError):
        size = numbers(root.get("viewBox", ""))[2:]
    with suppress(ValueError):  # A size such as "100%" or "1em" leaves it to the viewBox.
        size = [length(root.get(side, "")) for side in ("width", "height")]
    if len(size) != 2 or not all(1e-3 < side < 1e7 for side in size):
        raise BadPicture("unreadable-file", "does not say how large it is", "Give it a viewBox.")
    return size[0], size[1]


def check_expansion(root: Element) -> None:
    _expanded_size(root, by_id(root), {}, 0)


def _expanded_size(
    element: Element, ids: dict[str, Element], sizes: dict[Element, int], depth: int
) -> int:
    if depth > MAX_DEPTH:
        raise too_complex()
    if sizes.get(element) == 0:
        raise BadPicture("limit", "has a <use> that refers to itself", "Remove that <use>.")
    if element not in sizes:
        sizes[element] = 0  # It is being counted.
        size = 1 + len(element.get("d", "")) // 200
        for child in element:
            size += _expanded_size(child, ids, sizes, depth + 1)
        if element.tag == "use" and (link := element.get("href", "").strip()) in ids:
            size += _expanded_size(ids[link], ids, sizes, depth + 1)
        if size > MAX_ELEMENTS:
            raise too_complex()
        sizes[element] = size
    return sizes[element]


def too_complex() -> BadPicture:
    problem = f"has more than {MAX_ELEMENTS:,} elements, or nests more than {MAX_DEPTH} deep"
    return BadPicture("limit", problem, "Export it as a PNG.")
