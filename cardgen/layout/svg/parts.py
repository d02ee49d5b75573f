"""Makes an SVG file of one named part of another, as `frame.svg#wood` asks for."""

import re
from contextlib import suppress
from itertools import pairwise
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardgen.diagnostics import did_you_mean
from cardgen.layout.pictures import BadPicture
from cardgen.layout.svg.shapes import SHAPES
from cardgen.layout.svg.source import LINKED_STYLE_SHEET, MAX_DEPTH, by_id, parse_svg
from cardgen.layout.svg.values import numbers

# Inkscape, Illustrator and Affinity keep the name that the designer typed in these.
_LABELS = (
    "{http://www.inkscape.org/namespaces/inkscape}label",
    "data-name",
    "{http://www.serif.com/}id",
)
_CONTAINERS = ("svg", "g", "a", "switch")
_DRAWN = frozenset({*_CONTAINERS, *SHAPES, "use", "image", "text", "flowRoot", "foreignObject"})
_ESCAPED = re.compile(r"_x([0-9A-F]{2,4})_")  # Illustrator writes a sign in an id this way.
_AUTOMATIC = re.compile(r"[a-zA-Z]+[\d_-]*\d")  # Programs give ids such as rect31 by themselves.
_URL = re.compile(r"""url\(\s*['"]?(#[^)'"]{1,1000})""")
_HIDING = re.compile(r"(?<![\w-])(?:display|visibility)\s*:[^;]*;?")
_LISTED = 12


def part_of(data: bytes, name: str) -> bytes:
    """Return a file that draws only this part, on the same page, even if the part is hidden."""
    root = parse_svg(data)
    part = _named(root, name)
    if part.tag in ("view", "symbol"):  # These have a page of their own.
        with suppress(ValueError):
            x, y, width, height = numbers(part.get("viewBox", ""))
            corner = f"{x} {y}" if part.tag == "view" else "0 0"
            root.attrib |= {"width": str(width), "height": str(height)}
            root.set("viewBox", f"{corner} {width} {height}")
    root.set("xmlns", "http://www.w3.org/2000/svg")
    # ElementTree drops a link to a style sheet, which must still be reported.
    link = b"<?xml-stylesheet ?>" if LINKED_STYLE_SHEET.search(data) else b""
    try:
        if part.tag != "view":
            _isolate(root, part)
        return link + ElementTree.tostring(root, "unicode").encode()
    except RecursionError:
        problem = f"nests more than {MAX_DEPTH} deep"
        raise BadPicture("limit", problem, "Export it as a PNG.") from None


def _names(element: Element) -> list[str]:
    """Return the label that the designer sees, if there is one, and then the id."""
    name = _ESCAPED.sub(lambda sign: chr(int(sign[1], 16)), element.get("id", ""))
    with suppress(UnicodeError):  # Figma writes each byte of a letter such as ü as a character.
        name = name.encode("latin-1").decode()
    return list(filter(None, [*map(element.get, _LABELS), name]))


def _loosely(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name).strip().casefold()


def _named(root: Element, name: str) -> Element:
    """An id comes first, then a label, and then a name that differs only in case or spaces."""
    parts = [e for e in root.iter() if e.tag in _DRAWN or e.tag in ("symbol", "view")]
    names = {part: _names(part) for part in parts}
    found = (
        [part for part in parts if part.get("id") == name][:1]
        or [part for part in parts if name in names[part]]
        or [part for part in parts if _loosely(name) in map(_loosely, names[part])]
    )
    if len(found) > 1:
        hint = "Rename all but one of them."
        raise BadPicture("bad-value", f"has {len(found)} parts named '{name[:60]}'", hint)
    if found:
        return found[0]
    typed = (each[0] for part, each in names.items() if each and part is not root)
    known = [each for each in dict.fromkeys(typed) if not _AUTOMATIC.fullmatch(each)][:1000]
    hint = "Name it in the drawing program. In Figma, export with 'Include \"id\" attribute'."
    if known:
        hint = did_you_mean(name, known) or f"Its names are: {', '.join(known[:_LISTED])}."
    raise BadPicture("broken-reference", f"has no part named '{name[:60]}'", hint)


def _isolate(root: Element, part: Element) -> None:
    """Show *part*. Of the rest, only what it links to stays, and inside <defs>."""
    parents = {child: parent for parent in root.iter() for child in parent}
    chain = [part]
    while chain[-1] in parents:
        chain.append(parents[chain[-1]])
    if part.tag == "symbol" or any(outer.tag not in _CONTAINERS for outer in chain[1:]):
        # A definition is drawn only by a <use>.
        link = part.attrib.setdefault("id", "cardgen-part")
        chain = [ElementTree.SubElement(root, "use", href=f"#{link}"), root]
    needed = _linked(root, [*chain[0].iter(), *chain[1:], *root.iter("style")])
    for inner, outer in pairwise(chain):
        for index, child in enumerate(outer):
            if child is not inner:
                is_kept = _prune(child, needed)
                if not is_kept or child.tag in _DRAWN:
                    outer[index] = Element("defs")  # Style sheets may count siblings.
                    outer[index].extend([child] if is_kept else [])
    for shown in {part, *chain}:
        shown.attrib.pop("display", None)
        shown.attrib.pop("visibility", None)
        style = _HIDING.sub("", shown.get("style", "")).strip("; ")
        shown.set("style", f"display:inline;visibility:visible;{style}")


def _linked(root: Element, start: list[Element]) -> set[Element]:
    """Return these elements, and all that they link to, however indirectly."""
    ids, found, waiting = by_id(root), set[Element](), start
    while waiting:
        element = waiting.pop()
        if element not in found:
            found.add(element)
            texts = (*element.attrib.values(), element.text or "")
            links = [link for text in texts if "url(" in text for link in _URL.findall(text)]
            for link in (*links, element.get("href", "").strip()[:1000]):
                target = ids.pop(link if link in ids else unquote(link), None)
                waiting += [] if target is None else target.iter()
    return found


def _prune(element: Element, needed: set[Element]) -> bool:
    """Drop what nothing needs from below *element*, and tell whether any of it is left."""
    if element not in needed:
        element[:] = [child for child in element if _prune(child, needed)]
    return element in needed or len(element) > 0
