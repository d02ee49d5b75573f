"""Works out an element's attributes from its markup, its CSS and what it inherits."""

import re
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.layout.svg import properties, values
from cardgen.layout.svg.css import Declaration, StyleSheets, longhands, with_variables
from cardgen.layout.svg.faults import SvgFaults
from cardgen.layout.svg.properties import CSS_ONLY, FONT_SIZES, GEOMETRY, INHERITED, PROPERTIES
from cardgen.layout.svg.values import UnsupportedValue

Style = dict[str, str]

XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"

_CSS_PATH = re.compile(r"""path\(\s*["']([^"']*)["']\s*\)""")
_REM = re.compile(rf"(?<![\w#.+-])({values.NUMBER})rem\b")
_NAMES = ("id", "href", "font-family", "in", "in2", "result")
_GEOMETRY_IN_CSS = {
    **dict.fromkeys(("rect", "image"), ("x", "y", "width", "height", "rx", "ry")),
    **dict.fromkeys(("circle", "ellipse"), ("cx", "cy", "r", "rx", "ry")),
    "path": ("d",),
}
_ALIASES = {"text-decoration-line": "text-decoration", "background": "background-color"}
_RELATIVE_SIZES = {"larger": "120%", "smaller": "83.33%"}


class Computed(NamedTuple):
    own: Style
    inherited: Style  # what the element hands down, CSS variables included
    unsupported: list[str]


class Cascade:
    def __init__(self, root: Element, faults: SvgFaults) -> None:
        self.sheets = StyleSheets(root, faults)
        self._plain_value = cache(properties.plain_value)
        self._root = root

    @cached_property
    def _root_font_size(self) -> float:
        return font_size(self.of(self._root, {}).inherited)

    def of(self, element: Element, parent: Style, used: Element | None = None) -> Computed:
        """*used* is the target of the `use` through which the element is drawn."""
        css = self.sheets.of(element, used)
        if variables := {name: value for name, value in css if name.startswith("--")}:
            # A variable is worked out where it is set, and not where it is used.
            scope = parent | variables
            parent = parent | {
                name: (with_variables(value, scope) or "") if "var(" in value else value
                for name, value in variables.items()
            }
        own: Style = {}
        unsupported: list[str] = []
        settled: set[str] = set()
        markup = [(name, value) for name, value in element.items() if name not in CSS_ONLY]
        # The strongest declaration that a browser can read wins.
        for is_css, declarations in ((True, css), (False, markup)):
            for name, value in reversed(self._expanded(declarations, parent, is_css)):
                if name in settled or name == "style":
                    continue
                if "rem" in value and name not in _NAMES and element is not self._root:
                    value = _REM.sub(lambda rem: repr(float(rem[1]) * self._root_font_size), value)
                try:
                    plain = self._read(element.tag, name, value, is_css)
                except UnsupportedValue:
                    unsupported.append(f"'{name}: {value}'")
                    continue
                if plain is not None:
                    settled.add(name)
                    if plain != "inherit" or name not in INHERITED:
                        own[_ALIASES.get(name, name)] = plain
        _resolve_relative(own, parent)
        handed = {name: own[name] for name in own if name in INHERITED}
        return Computed(own, parent | handed if handed else parent, unsupported)

    def _expanded(self, found: list[Declaration], scope: Style, is_css: bool) -> list[Declaration]:
        declarations = []
        for name, value in found:
            if name.startswith("--") or (name != XML_SPACE and properties.has_no_effect(name)):
                continue
            if (is_css or name in PROPERTIES) and "var(" in value.lower():
                value = with_variables(value, scope) or "unset"
            declarations += longhands(name, value) if is_css else [(name, value)]
        return declarations

    def _read(self, tag: str, name: str, value: str, is_css: bool) -> str | None:
        if is_css and (name in GEOMETRY or name == "d"):
            if name not in _GEOMETRY_IN_CSS.get(tag, ()):
                return None
            if name == "d":
                return path[1] if (path := _CSS_PATH.fullmatch(value)) else None
        elif is_css or name in PROPERTIES:
            if (word := value.strip().lower()) in ("inherit", "initial", "unset"):
                return _css_wide(name, word)
            if name not in PROPERTIES and name not in CSS_ONLY:
                if word in ("none", "normal", "auto", "0", "0px"):
                    return None
                raise UnsupportedValue
        if is_css and name == "transform":
            with suppress(ValueError):
                return properties.css_transform(value)
            return None
        return self._plain_value(name, value)


def _css_wide(name: str, word: str) -> str | None:
    """Read one of the words that any property takes."""
    if name not in PROPERTIES and name not in CSS_ONLY:
        return None
    if word == "inherit" or (word == "unset" and name in INHERITED):
        return "inherit"
    if name not in INITIAL:
        raise UnsupportedValue
    return INITIAL[name]


def _resolve_relative(own: Style, parent: Style) -> None:
    """Settle the values that build on the parent's, so that they can be handed down as they are."""
    if own.get("color") == "currentColor" and "color" in parent:
        del own["color"]
    if size := own.get("font-size"):
        size = _RELATIVE_SIZES.get(size) or str(FONT_SIZES.get(size, size))
        own["font-size"] = repr(absolute(size, parent, font_size(parent)))
    if (weight := own.get("font-weight")) in ("bolder", "lighter"):
        base = float(parent.get("font-weight", 400))
        bolder = "400" if base < 350 else "700" if base < 550 else "900"
        lighter = "100" if base < 550 else "400" if base < 750 else "700"
        own["font-weight"] = bolder if weight == "bolder" else lighter


def font_size(style: Style) -> float:
    return float(style.get("font-size", 16))


def absolute(length: str, style: Style, whole: float) -> float:
    """Return a plain length in user units. A percentage is a share of *whole*."""
    if length.endswith(("em", "ex")):
        return float(length[:-2]) * font_size(style) / (2 if length.endswith("ex") else 1)
    return values.length(length, whole)


INITIAL: Style = {
    **dict.fromkeys(("clip-rule", "fill-rule"), "nonzero"),
    **dict.fromkeys(("color", "fill", "stop-color", "flood-color"), "black"),
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity", "stop-opacity"), "1"),
    **dict.fromkeys(("stroke", "stroke-dasharray", "clip-path", "mask", "filter"), "none"),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end", "vector-effect"), "none"),
    **dict.fromkeys(("paint-order", "mix-blend-mode", "font-style"), "normal"),
    **dict.fromkeys(("background", "background-color"), "none"),
    "display": "inline",
    "font-size": "16",
    "font-weight": "400",
    "overflow": "visible",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-width": "1",
    "transform": "",
    "visibility": "visible",
}
