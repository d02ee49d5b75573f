"""Rewrites an SVG as a new tree that holds only what is drawn, in plain attributes.

The new tree has no CSS, and its only links are to its own elements and to checked `data:`
addresses. So resvg, which gets no other tree, has nothing to look for on the disk.
"""

from collections import deque
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from cardgen.frame.model import Box
from cardgen.layout.svg.embedded import EmbeddedPictures
from cardgen.layout.svg.faults import SvgFaults
from cardgen.layout.svg.filters import turned_filters
from cardgen.layout.svg.links import PAINTED, TARGETS, check_links
from cardgen.layout.svg.properties import INHERITED, has_no_effect, plain_value
from cardgen.layout.svg.source import MAX_ELEMENTS, by_id, too_complex
from cardgen.layout.svg.values import UnsupportedValue
from cardgen.layout.svg.vocabulary import (
    DESCRIPTIONS,
    SHAPES,
    VECTOR_ATTRIBUTES,
    VECTOR_ELEMENTS,
)

if TYPE_CHECKING:
    from cardgen.layout.svg.cascade import Style
    from cardgen.layout.svg.text import SvgFonts

_TEXT = ("text", "tspan", "textPath")
_GRAPHICS = frozenset({"svg", "g", "a", "switch", "use", "image", "text", *SHAPES})
_DEFINITIONS = frozenset({"defs", "symbol", *(tag for tags in TARGETS.values() for tag in tags)})
_NEVER_DRAWN = frozenset({"style", "script", "view", "cursor", "color-profile", *DESCRIPTIONS})
_CONVERT_TEXT = "Convert the text to paths, or to plain SVG text."
_STILL = "Export one still frame."
_UNSUPPORTED = {
    **dict.fromkeys(("flowRoot", "textArea", "tref", "altGlyph"), _CONVERT_TEXT),
    **dict.fromkeys(("animate", "animateColor", "animateMotion", "animateTransform"), _STILL),
    "set": _STILL,
    "foreignObject": "It holds HTML. Export the picture as a PNG.",
}
_UNSUPPORTED_PAINTS = ("meshgradient", "meshGradient", "hatch", "solidcolor", "solidColor")
_CONDITIONS = ("requiredExtensions", "requiredFeatures", "systemLanguage")


def is_simple(root: Element) -> bool:
    """Tell quickly whether a file is plain shapes in plain attributes, as most art is."""
    tags: set[str] = set()
    attributes: set[tuple[str, str]] = set()
    for element in root.iter():
        tags.add(element.tag)
        attributes.update(element.items())
    if not tags <= VECTOR_ELEMENTS or "transform" in root.attrib:
        return False
    try:
        return all(
            has_no_effect(name)
            if name not in VECTOR_ATTRIBUTES
            else value.startswith("#")
            if name == "href"
            else value != "inherit" and plain_value(name, value) in (value, value.lower())
            for name, value in attributes
        )
    except UnsupportedValue:
        return False


class SvgSimplifier:
    """Without *fonts*, text keeps the families that it names."""

    def __init__(
        self,
        root: Element,
        faults: SvgFaults | None = None,
        fonts: "SvgFonts | None" = None,
        pictures: EmbeddedPictures | None = None,
    ) -> None:
        from cardgen.layout.svg.cascade import Cascade

        self._root, self._faults, self._fonts = root, faults or SvgFaults(), fonts
        # Only checking needs the bitmaps read to their end, and only drawing needs them converted.
        self._pictures = pictures or EmbeddedPictures(self._faults, "check" if faults else "skip")
        self._cascade = Cascade(root, self._faults)
        self._ids = by_id(root)
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._handed_down: dict[Element, Style] = {}
        self._new_ids: dict[object, str] = {}
        self._waiting: deque[tuple[Element, str]] = deque()
        self._defs = Element("defs")
        self._used: Element | None = None  # the target of the `use` that is being copied
        self._originals: dict[Element, Element] = {}
        self._size = 0

    def simplified(self) -> Element:
        from cardgen.layout.svg import repairs

        root = self._copy(self._root, {})
        while self._waiting:
            self._define(*self._waiting.popleft())
        root.append(self._defs)
        repairs.finish_root(root, self._root, self._faults)
        for copy in check_links(root):
            feature = f"a <{copy.tag}> that refers to itself"
            self._faults.unsupported(self._originals[copy], feature, "Remove that link.")
        for copy in turned_filters(root):
            feature = "a filter on a turned, skewed or mirrored element"
            hint = "Move the filter to a group around it, or export the picture as a PNG."
            self._faults.unsupported(self._originals[copy], feature, hint)
        return root

    def _copy(self, element: Element, parent: "Style", in_text: bool = False) -> Element:
        from cardgen.layout.svg import repairs

        own, style, unsupported = self._cascade.of(element, parent, self._used)
        self._size += 1 + sum(map(len, own.values())) // 200
        if self._size > 2 * MAX_ELEMENTS:
            raise too_complex()
        tag = element.tag
        if tag in ("a", "switch"):
            tag = "tspan" if in_text else "g"
        elif tag == "symbol" and own.keys() & {"x", "y", "width", "height", "transform"}:
            tag = "svg"  # resvg ignores these on a symbol, and browsers do not.
            own.pop("display", None)
        link = own.pop("href", "").strip()
        for name in ("id", "xmlns", *_CONDITIONS):
            own.pop(name, None)
        is_hidden = own.get("display") == "none" and (tag in _GRAPHICS or tag in _TEXT)
        is_invisible = tag == "image" and style.get("visibility") == "hidden"
        if is_hidden or is_invisible:
            return Element("tspan" if in_text else "g", display="none")
        for feature in unsupported:
            self._faults.unsupported(element, feature)
        self._inherit_explicitly(element, own)
        if tag in PAINTED:
            own |= {name: style[name] for name in TARGETS if "url(" in style.get(name, "")}
            repairs.repair_markers(element, own, self._ids, self._faults)
        repairs.repair(element, own, style, self._view(element), self._faults)
        for name in TARGETS.keys() & own.keys():
            own[name] = self._relinked(element, name, own[name])
        copy = Element(tag, own)
        self._originals[copy] = element
        if link and element.tag != "a" and (target := self._href(element, link, style)):
            copy.set("href", target)
        in_text = in_text or tag == "text"
        self._copy_children(element, copy, style, in_text)
        if in_text and self._fonts:
            self._fonts.choose(element, copy, style, self._cascade.sheets.font_faces)
        return copy

    def _copy_children(
        self, element: Element, copy: Element, style: "Style", in_text: bool
    ) -> None:
        copy.text = element.text if in_text else None
        for child in element:
            if self._is_drawn(child):
                copy.append(self._copy(child, style, in_text))
                if element.tag == "switch":
                    break
            elif in_text:  # The text that follows the child must stay.
                SubElement(copy, "tspan", display="none")
            if in_text:
                copy[-1].tail = child.tail

    def _is_drawn(self, element: Element) -> bool:
        tag = element.tag
        # SVG's own tags have lost their namespace, so any other is an editor's data.
        if tag.startswith("{") or tag in _DEFINITIONS or tag in _NEVER_DRAWN:
            return False
        languages = element.get("systemLanguage", "en").split(",")
        if "en" not in (language.strip().partition("-")[0] for language in languages):
            return False
        if element.get("requiredExtensions") not in (None, "http://www.w3.org/1999/xhtml"):
            return False
        if tag in _UNSUPPORTED:
            is_empty = tag == "flowRoot" and not "".join(element.itertext()).strip()
            if not is_empty and self._cascade.of(element, {}).own.get("display") != "none":
                self._faults.unsupported(element, f"<{tag}>", _UNSUPPORTED[tag])
            return False
        # Browsers skip an element that they do not know, with all that it holds.
        return tag in _GRAPHICS or tag in _TEXT or tag == "stop" or tag.startswith("fe")

    def _inherit_explicitly(self, element: Element, own: "Style") -> None:
        """Settle `inherit` for the properties that are not handed down by themselves."""
        for name in [name for name, value in own.items() if value == "inherit"]:
            source = element
            while own.get(name) == "inherit" and source in self._parents:
                source = self._parents[source]
                del own[name]
                if found := self._cascade.of(source, self._inherited(source)).own.get(name):
                    own[name] = found
            if own.get(name, "inherit") == "inherit":
                own.pop(name, None)
                if name == "overflow":  # A marker's own default is not what it would inherit.
                    own[name] = "visible"

    def _inherited(self, element: Element) -> "Style":
        """Return what an element inherits where it stands in the file."""
        parent = self._parents.get(element)
        if parent is None:
            return {}
        if parent not in self._handed_down:
            self._handed_down[parent] = self._cascade.of(parent, self._inherited(parent)).inherited
        return self._handed_down[parent]

    def _view(self, element: Element) -> Box | None:
        """Return the viewBox that percentages refer to, if it is the outermost."""
        from cardgen.layout.svg.repairs import view_box

        while (element := self._parents.get(element, self._root)) is not self._root:
            if element.tag in ("svg", "symbol"):
                return None
        return view_box(self._root)

    def _relinked(self, element: Element, name: str, value: str) -> str:
        """Point url() at the copy of its target. A broken one gives way to its fallback."""
        parts = []
        for part in value.split("\n"):
            target = self._ids.get(part[4:-1])
            if not part.startswith("url("):
                parts.append(part)
            elif target is not None and target.tag in TARGETS[name]:
                parts.append(f"url({self._reference(target)})")
            elif target is not None and target.tag in _UNSUPPORTED_PAINTS:
                self._faults.unsupported(element, f"<{target.tag}>")
        return " ".join(parts) or "none"

    def _href(self, element: Element, link: str, style: "Style") -> str | None:
        target = self._ids.get(link, self._ids.get(unquote(link)))
        is_local = link.startswith("#")
        if element.tag == "image" or (element.tag == "feImage" and not is_local):
            return self._pictures.address(element, link, self._inner_svg)
        if not is_local:
            if element.tag == "use" and link[:5].lower() != "data:":
                self._pictures.refuse_link(element, link)
            else:
                self._faults.unsupported(element, f"a link to '{link[:40]}' in <{element.tag}>")
            return None
        if target is None or target.tag.startswith("{"):
            return None
        if element.tag != "use":
            return self._reference(target)
        if target.tag != "symbol" and not self._is_drawn(target):
            return None
        # What is used inherits from the `use`, so each style gets a copy of its own.
        key = (target, frozenset(style.items()))
        if key not in self._new_ids:
            new_id = self._new_id(key)
            outer, self._used = self._used, target
            self._defs.append(copy := self._copy(target, style))
            self._used = outer
            copy.set("id", new_id)
        return f"#{self._new_ids[key]}"

    def _reference(self, target: Element) -> str:
        if target not in self._new_ids:
            self._waiting.append((target, self._new_id(target)))
        return f"#{self._new_ids[target]}"

    def _new_id(self, key: object) -> str:
        return self._new_ids.setdefault(key, f"e{len(self._new_ids)}")

    def _define(self, element: Element, new_id: str) -> None:
        style = self._inherited(element)
        copy = self._copy(element, style)
        if copy.get("display") == "none" and element.tag == "path":  # Text may follow a hidden one.
            copy = Element("path", {name: element.get(name, "") for name in ("d", "transform")})
        for name in style.keys() & INHERITED.keys() - copy.attrib.keys():
            value = style[name]
            copy.set(name, self._relinked(element, name, value) if name in TARGETS else value)
        copy.set("id", new_id)
        self._defs.append(copy)

    def _inner_svg(self, root: Element) -> Element:
        return SvgSimplifier(root, self._faults, self._fonts, self._pictures).simplified()
