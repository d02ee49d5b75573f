"""The elements and attributes that stay vectors. Anything else in a drawn element needs pixels."""

from cardgen.layout.svg.properties import INHERITED_TEXT, has_no_effect

GRADIENTS = ("linearGradient", "radialGradient")
SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
DESCRIPTIONS = ("title", "desc", "metadata")

# These are inherited, and start with these values.
PAINT = {
    "clip-rule": "nonzero",
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
VECTOR_ELEMENTS = frozenset(
    {"svg", "g", "defs", "use", "clipPath", "stop", *GRADIENTS, *SHAPES, *DESCRIPTIONS}
)
VECTOR_ATTRIBUTES = frozenset(
    {*PAINT, "id", "href", "display", "opacity", "transform", "clip-path", "clipPathUnits"}
    | {"d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
    | {"x1", "y1", "x2", "y2", "fx", "fy", "fr", "viewBox", "preserveAspectRatio"}
    | {"gradientUnits", "gradientTransform", "spreadMethod", "offset", "stop-color", "stop-opacity"}
)

# These matter only to text, bitmaps, filters, masks and inner viewports, which need pixels anyway.
_FOR_OTHER_ELEMENTS = frozenset(
    {*INHERITED_TEXT, "alignment-baseline", "baseline-shift", "text-decoration", "overflow"}
    | {"image-rendering", "color-interpolation-filters", "flood-color", "flood-opacity"}
    | {"lighting-color", "mask-type", "isolation"}
    | {"shape-rendering"}  # This is a hint about pixels, and a PDF has none.
)
_SWITCHED_OFF = frozenset(
    {(name, "none") for name in ("filter", "mask", "marker-start", "marker-mid", "marker-end")}
    | {("mix-blend-mode", "normal"), ("clip", "auto")}
    | {("color-interpolation", "auto"), ("color-interpolation", "sRGB")}
)


def stays_vector(name: str, value: str) -> bool:
    is_known = name in VECTOR_ATTRIBUTES or name in _FOR_OTHER_ELEMENTS
    return is_known or (name, value) in _SWITCHED_OFF or has_no_effect(name)
