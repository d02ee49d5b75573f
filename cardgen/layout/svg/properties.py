"""Every attribute and CSS property that cardgen knows, and how its value is read.

A reader returns the value as plain SVG 1.1 writes it. It raises ValueError for one that browsers
ignore, and UnsupportedValue for one that they may draw and cardgen cannot.
"""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import unquote

from cardgen.layout.svg import values
from cardgen.layout.svg.colors import color
from cardgen.layout.svg.values import NUMBER, UnsupportedValue

_Reader = Callable[[str], str]

_DIMENSION = re.compile(rf"({NUMBER})([a-z]*|%)")
_URL = re.compile(r"""url\(\s*+(?:"([^"]*)"|'([^']*)'|([^'"()\s]*))\s*\)\s*(.*)""", re.I | re.S)
_FUNCTION = re.compile(r"([a-z3]{1,12})\(([^()]*)\)\s*")
_NATIVE_UNITS = ("", "px", "pt", "pc", "mm", "cm", "in", "em", "ex", "%")
_OTHER_UNITS = {"q": 96 / 101.6, "rem": 16.0}
_DEGREES = {"": 1.0, "deg": 1.0, "grad": 0.9, "rad": 180 / math.pi, "turn": 360.0}
FONT_SIZES = {"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18}
FONT_SIZES |= {"x-large": 24, "xx-large": 32, "xxx-large": 48}


def _keywords(known: str, **synonyms: str) -> _Reader:
    """Read one of all the words that a browser knows for a property."""
    spellings = {word.lower(): word for word in known.split()} | synonyms

    def read(text: str) -> str:
        if text.lower() not in spellings:
            raise ValueError(text)
        return spellings[text.lower()]

    return read


def _only(drawn: str) -> _Reader:
    """Read a property of which cardgen draws only some values."""

    def read(text: str) -> str:
        if text.lower() not in drawn.split():
            raise UnsupportedValue
        return text.lower()

    return read


def _either(words: str, otherwise: _Reader) -> _Reader:
    return lambda text: text.lower() if text.lower() in words.split() else otherwise(text)


def _length(text: str) -> str:
    match = _DIMENSION.fullmatch(text := text.lower())
    if match is None:
        raise UnsupportedValue if "(" in text else ValueError(text)
    size, unit = values.number(match[1]), match[2]
    if unit in _OTHER_UNITS:
        return repr(size * _OTHER_UNITS[unit])
    if unit not in _NATIVE_UNITS:
        raise UnsupportedValue
    return text


def _size(text: str) -> str:
    if text.startswith("-"):
        raise ValueError(text)
    return _length(text)


def _list_of(reader: _Reader) -> _Reader:
    return lambda text: " ".join(map(reader, text.replace(",", " ").split()))


def _fraction(text: str) -> str:
    if not _length(text)[-1].isalpha():
        return repr(values.fraction(text)) if text.endswith("%") else text
    raise ValueError(text)


def _miter_limit(text: str) -> str:
    if values.number(_length(text)) < 0:
        raise ValueError(text)
    return text if float(text) >= 1 else "1"


def _link(text: str) -> tuple[str, str]:
    """Return "url(#id)", and what follows it."""
    match = _URL.fullmatch(text)
    target = unquote(match[1] or match[2] or match[3] or "").strip() if match else ""
    if match is None or not target.startswith("#"):
        raise UnsupportedValue
    return f"url({target})", match[4]


def _reference(text: str) -> str:
    if "(" not in text and not text.endswith("-box"):
        return _keywords("none")(text)
    link, rest = _link(text)
    if rest:
        raise UnsupportedValue
    return link


def _paint(text: str) -> str:
    if text[:4].lower() != "url(":
        return _either("none context-fill context-stroke", color)(text)
    link, fallback = _link(text)
    return f"{link}\n{_either('none', color)(fallback)}" if fallback else link


def _filter(text: str) -> str:
    import tinycss2

    if "(" not in text:
        return _keywords("none")(text)
    steps = []
    for token in tinycss2.parse_component_value_list(text):
        if token.type == "url" or getattr(token, "lower_name", "") == "url":
            steps.append(_link(token.serialize())[0])
        elif token.type == "function":
            parts = [each.serialize() for each in token.arguments if each.type != "whitespace"]
            plain = [_filter_argument(part) for part in parts]
            steps.append(f"{token.lower_name}({' '.join(plain)})")
        elif token.type != "whitespace":
            raise ValueError(text)
    return "\n".join(steps)


def _filter_argument(text: str) -> str:
    match = _DIMENSION.fullmatch(text.lower())
    return color(text) if match is None else text if match[2] in _DEGREES else _length(text)


def _paint_order(text: str) -> str:
    words = text.lower().split()
    is_order = len(set(words) & {"fill", "stroke", "markers"}) == len(words) > 0
    return " ".join(words) if is_order else _keywords("normal")(text)


def _transform(text: str) -> str:
    values.transform(text)
    return text


def css_transform(text: str) -> str:
    """Rewrite CSS's transform functions, which have units and more names, as SVG's."""
    text, steps = text.lower(), []
    if text == "none":
        return ""
    if _FUNCTION.sub("", text):
        raise UnsupportedValue if text.count("(") > 1 else ValueError(text)
    for name, arguments in _FUNCTION.findall(text):
        parts = [_transform_argument(name, part.strip()) for part in arguments.split(",")]
        match name, parts:
            case ("matrix" | "translate" | "scale", _) | ("rotate", [_]):
                pass
            case "translatex", [x]:
                name, parts = "translate", [x, 0]
            case "translatey", [y]:
                name, parts = "translate", [0, y]
            case "scalex", [x]:
                name, parts = "scale", [x, 1]
            case "scaley", [y]:
                name, parts = "scale", [1, y]
            case "skewx" | "skewy", [_]:
                name = f"skew{name[-1].upper()}"
            case "rotate", _:
                raise ValueError(text)
            case _:
                raise UnsupportedValue
        steps.append(f"{name}({' '.join(map(repr, parts))})")
    return _transform(" ".join(steps))


def _transform_argument(name: str, text: str) -> float:
    match = _DIMENSION.fullmatch(text)
    if match is None:
        raise ValueError(text)
    size, unit = values.number(match[1]), match[2]
    if name.startswith(("rotate", "skew")):
        if unit not in _DEGREES or (size and not unit):
            raise ValueError(text)
        return size * _DEGREES[unit]
    if unit in ("%", "em", "ex"):
        raise UnsupportedValue
    return values.length(_length(text))


def _view_box(text: str) -> str:
    _, _, width, height = values.numbers(text)
    if min(width, height) < 0:
        raise ValueError(text)
    return text


def _aspect(text: str) -> str:
    if not re.fullmatch(r"(none|xM(in|id|ax)YM(in|id|ax))(\s+(meet|slice))?", text):
        raise ValueError(text)
    return text


def _display(text: str) -> str:
    if text.lower() == "contents":
        raise UnsupportedValue
    return "none" if text.lower() == "none" else "inline"


def _font_weight(text: str) -> str:
    text = {"normal": "400", "bold": "700"}.get(text.lower(), text.lower())
    if text not in ("bolder", "lighter") and not 1 <= values.number(text) <= 1000:
        raise ValueError(text)
    return text


_RULE = _keywords("nonzero evenodd")
_UNITS = _keywords("userSpaceOnUse objectBoundingBox")
_BLEND_MODES = (
    "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light "
    "difference exclusion hue saturation color luminosity"
)

# Only text shows these. They are inherited, and judged where text is drawn.
TEXT_VALUES_DRAWN = {
    "direction": "ltr",
    "font-feature-settings": "normal",
    "font-size-adjust": "none",
    "font-variant-alternates": "normal",
    "font-variant-caps": "normal",
    "font-variant-east-asian": "normal",
    "font-variant-ligatures": "normal",
    "font-variant-numeric": "normal",
    "font-variant-position": "normal",
    "text-decoration-style": "solid",
    "text-orientation": "mixed",
    "text-shadow": "none",
    "unicode-bidi": "normal",
}
INHERITED_TEXT: dict[str, _Reader] = {
    **dict.fromkeys([*TEXT_VALUES_DRAWN, "font-stretch", "font-variant"], str.lower),
    **dict.fromkeys(("dominant-baseline", "text-anchor", "text-transform"), str.lower),
    **dict.fromkeys(("font-kerning", "font-optical-sizing", "white-space"), str.lower),
    **dict.fromkeys(("font-family", "font-variation-settings", "text-rendering"), str),
    **dict.fromkeys(("letter-spacing", "word-spacing"), _either("normal", _length)),
    "font-size": _either(f"larger smaller {' '.join(FONT_SIZES)}", _size),
    "font-style": lambda text: _keywords("normal italic oblique")(text.partition(" ")[0]),
    "font-weight": _font_weight,
    "writing-mode": str.lower,
}
INHERITED: dict[str, _Reader] = {
    **INHERITED_TEXT,
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), _reference),
    "clip-rule": _RULE,
    "color": color,
    "color-interpolation": _keywords("auto sRGB linearRGB"),
    "color-interpolation-filters": _keywords("auto sRGB linearRGB"),
    "fill": _paint,
    "fill-opacity": _fraction,
    "fill-rule": _RULE,
    "image-rendering": _keywords(
        "auto optimizeSpeed optimizeQuality",
        **dict.fromkeys(("pixelated", "crisp-edges"), "optimizeSpeed"),
    ),
    "paint-order": _paint_order,
    "shape-rendering": _keywords("auto optimizeSpeed crispEdges geometricPrecision"),
    "stroke": _paint,
    "stroke-dasharray": _either("none", _list_of(_size)),
    "stroke-dashoffset": _length,
    "stroke-linecap": _keywords("butt round square"),
    "stroke-linejoin": _keywords("miter round bevel"),
    "stroke-miterlimit": _miter_limit,
    "stroke-opacity": _fraction,
    "stroke-width": _size,
    "visibility": _keywords("visible hidden", collapse="hidden"),
}
# CSS may set these, and so may attributes.
PROPERTIES: dict[str, _Reader] = {
    **INHERITED,
    **dict.fromkeys(("opacity", "stop-opacity", "flood-opacity"), _fraction),
    **dict.fromkeys(("stop-color", "flood-color", "lighting-color"), color),
    **dict.fromkeys(("alignment-baseline", "baseline-shift", "text-decoration"), str.lower),
    "clip": _only("auto"),
    "clip-path": _reference,
    "display": _display,
    "filter": _filter,
    "mask": _reference,
    "mask-type": _keywords("luminance alpha"),
    "overflow": _keywords("visible hidden scroll auto", clip="hidden"),
    "transform": _transform,
    "transform-origin": _list_of(_either("left right top bottom center", _length)),
    "vector-effect": _keywords("none non-scaling-stroke"),
}
# Browsers ignore these as attributes.
CSS_ONLY: dict[str, _Reader] = {
    **dict.fromkeys(("background", "background-color"), _either("none", color)),
    "isolation": _keywords("auto isolate"),
    "mix-blend-mode": _only(_BLEND_MODES),
    "text-decoration-line": str.lower,
    "transform-box": _keywords("view-box fill-box stroke-box content-box border-box"),
}
GEOMETRY: dict[str, _Reader] = {
    **dict.fromkeys(("x", "y"), _list_of(_length)),
    **dict.fromkeys(("cx", "cy"), _length),
    **dict.fromkeys(("width", "height"), _length),
    **dict.fromkeys(("r", "rx", "ry"), _size),
}
_READERS: dict[str, _Reader] = {
    **PROPERTIES,
    **CSS_ONLY,
    **GEOMETRY,
    **dict.fromkeys(("x1", "y1", "x2", "y2", "fx", "fy", "fr"), _length),
    **dict.fromkeys(("dx", "dy"), _list_of(_length)),
    **dict.fromkeys(("gradientTransform", "patternTransform"), _transform),
    **dict.fromkeys(("gradientUnits", "clipPathUnits"), _UNITS),
    "offset": _fraction,
    "preserveAspectRatio": _aspect,
    "spreadMethod": _keywords("pad reflect repeat"),
    "viewBox": _view_box,
}

# These change nothing in a still picture. Most are left by editors, or are meant for web pages.
_WITHOUT_EFFECT = re.compile(
    r"(data|aria|transition|margin|padding|flex|align|justify|user|solid|scroll)(-.*)?"
    r"|-(inkscape|moz|ms|o)-.*|-webkit-(user-.*|tap-.*|font-smoothing)|on[a-z]+|\{.*"
    r"|shape-(inside|subtract|padding|margin)|(min|max)-(width|height)|(inline|block)-size"
    r"|text-(align|indent|decoration-color|overflow)|glyph-orientation-.*|animation-(?!name).*"
    r"|baseProfile|block-progression|box-sizing|buffered-rendering|class|color-profile|color-rendering"
    r"|color-scheme|contentScriptType|contentStyleType|cursor|enable-background|focusable|kerning"
    r"|externalResourcesRequired|lang|line-height|name|pointer-events|position|left|top|role"
    r"|tabindex|target|title|touch-action|version|vertical-align|will-change|z-index|zoomAndPan"
)


@lru_cache(maxsize=1024)
def has_no_effect(name: str) -> bool:
    return _WITHOUT_EFFECT.fullmatch(name) is not None


def plain_value(name: str, text: str) -> str | None:
    """Return a value in its plain form, or None if a browser would ignore it."""
    if name not in _READERS:
        return text
    try:
        return _READERS[name](text.strip()) if text.strip() else None
    except ValueError:
        return None
    except RecursionError:
        raise UnsupportedValue from None
