"""Finds an SVG element's properties. `style` overrides style sheets, which override attributes."""

import re
from xml.etree.ElementTree import Element

Style = dict[str, str]

INITIAL: Style = {
    "clip-rule": "nonzero",
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
_RASTER_ONLY = {
    "filter",
    "mask",
    "marker",
    "marker-start",
    "marker-mid",
    "marker-end",
    "mix-blend-mode",
    "stroke-dashoffset",
    "transform-origin",
    "vector-effect",
}
_PLAIN_SELECTOR = re.compile(r"[.#]?[\w-]+")


class Styles:
    def __init__(self, root: Element) -> None:
        self._rules: dict[str, list[tuple[int, Style]]] = {}
        sheets = "".join(sheet.text or "" for sheet in root.iter("style"))
        for order, rule in enumerate(_without_comments(sheets).split("}")[:-1]):
            selectors, _, body = rule.partition("{")
            for selector in map(str.strip, selectors.split(",")):
                if not _PLAIN_SELECTOR.fullmatch(selector):
                    raise ValueError(f"the selector {selector} needs pixels")
                self._rules.setdefault(selector, []).append((order, _declarations(body)))

    def of(self, element: Element, parent: Style) -> Style:
        """Return the element's attributes and properties, with those that it inherits."""
        own = dict(element.attrib)
        if self._rules:
            classes = [f".{name}" for name in element.get("class", "").split()]
            for selectors in ([element.tag], classes, [f"#{element.get('id')}"]):
                rules = [rule for name in selectors for rule in self._rules.get(name, [])]
                for _, declared in sorted(rules, key=lambda rule: rule[0]):
                    own |= declared
        if "style" in own:
            own |= _declarations(own["style"])
        if any(own[name] not in ("none", "normal", "0") for name in _RASTER_ONLY & own.keys()):
            raise ValueError("an effect needs pixels")
        inherited = {name: parent[name] for name in INITIAL}
        return inherited | {name: value for name, value in own.items() if value != "inherit"}


def _without_comments(sheet: str) -> str:
    first, *rest = sheet.split("/*")
    return first + "".join(part.partition("*/")[2] for part in rest)


def _declarations(text: str) -> Style:
    pairs = (part.partition(":") for part in text.split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if value.strip()}
