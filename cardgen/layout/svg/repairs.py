"""Features that resvg would draw wrongly. Each is rewritten as plain SVG, or else reported."""

from xml.etree.ElementTree import Element

from cardgen.frame import geometry
from cardgen.frame.model import IDENTITY, Box, Path
from cardgen.layout.pictures import BadPicture
from cardgen.layout.svg import values
from cardgen.layout.svg.cascade import Style, absolute
from cardgen.layout.svg.faults import SvgFaults
from cardgen.layout.svg.source import size_of
from cardgen.layout.svg.vocabulary import GRADIENTS, SHAPES

_ORIGINS = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_STROKE_TO_PATH = "Convert the stroke to a path."
_TEXT_TO_PATHS = "Convert the text to paths."
_NOT_ON_SPANS = {"opacity": "1", "filter": "none", "mask": "none", "clip-path": "none"}


def repair(element: Element, own: Style, style: Style, view: Box | None, faults: SvgFaults) -> None:
    """Rewrite an element's *own* attributes in place."""
    is_stroked = style.get("stroke", "none") != "none" and element.tag in (*SHAPES, "text")
    if own.pop("vector-effect", "none") != "none" and is_stroked:
        faults.unsupported(element, "'vector-effect: non-scaling-stroke'", _STROKE_TO_PATH)
    if style.get("color-interpolation") == "linearRGB" and element.tag in (*GRADIENTS, "mask"):
        faults.unsupported(element, "'color-interpolation: linearRGB'")
    if element.tag == "textPath" and (own.get("side") == "right" or "path" in own):
        faults.unsupported(element, "'side' or 'path' on <textPath>", _TEXT_TO_PATHS)
    if element.tag in ("tspan", "textPath"):
        for name, plain in _NOT_ON_SPANS.items():
            if own.get(name, plain) != plain:
                faults.unsupported(element, f"'{name}' on <{element.tag}>", _TEXT_TO_PATHS)
    if element.tag != "svg":
        own.pop("background-color", None)
    if element.tag not in ("text", "tspan"):  # Only text takes a list of positions.
        for name in ("x", "y"):
            if " " in own.get(name, ""):
                del own[name]
    try:
        if (stated := own.pop("pathLength", None)) and is_stroked:
            _scale_dashes(element.tag, own, style, view, stated)
    except ValueError:
        faults.unsupported(element, "'pathLength' on this shape", _STROKE_TO_PATH)
    box = own.pop("transform-box", "view-box")
    try:
        _move_origin(element.tag, own, style, view, box)
    except ValueError:
        faults.unsupported(element, f"'transform-box: {box}' on <{element.tag}>")


def repair_markers(
    element: Element, own: Style, ids: dict[str, Element], faults: SvgFaults
) -> None:
    """*own* holds the markers that the element inherits too."""
    data = own.get("d", "").strip().lower() if element.tag == "path" else ""
    is_closed = element.tag == "polygon" or data.endswith("z")
    for name in ("marker-start", "marker-mid", "marker-end"):
        marker = ids.get(own.get(name, "")[4:-1])
        if marker is None:
            continue
        if element.tag in ("rect", "circle", "ellipse"):  # Browsers give these no markers.
            own[name] = "none"
        elif name == "marker-mid" and "a" in data:  # resvg marks the pieces that make up an arc.
            faults.unsupported(element, "'marker-mid' on an arc", _STROKE_TO_PATH)
        elif name != "marker-mid" and is_closed and marker.get("orient", "").startswith("auto"):
            faults.unsupported(element, f"a turning '{name}' on a closed path", _STROKE_TO_PATH)


def _outline(tag: str, own: Style, view: Box | None) -> Path:
    from cardgen.layout.svg.shapes import outline

    if view is None and any("%" in value for value in own.values()):
        raise ValueError("the size of the viewport is not known")
    return outline(Element(tag, own), view or Box(0, 0, 0, 0))


def _scale_dashes(tag: str, own: Style, style: Style, view: Box | None, stated: str) -> None:
    """Dashes are measured in units of which the path has `pathLength`, as in a ring gauge."""
    from cardgen.layout.svg.strokes import path_length

    dashes = style.get("stroke-dasharray", "none")
    if dashes == "none" or values.number(stated) <= 0:
        return
    unit = path_length(_outline(tag, own, view)) / values.number(stated)
    own["stroke-dasharray"] = " ".join(repr(values.length(dash) * unit) for dash in dashes.split())
    own["stroke-dashoffset"] = repr(values.length(style.get("stroke-dashoffset", "0")) * unit)


def _move_origin(tag: str, own: Style, style: Style, view: Box | None, box: str) -> None:
    """Fold `transform-origin` into the transform. Where that fails, resvg reads it well enough."""
    name = next((name for name in own if name.lower().endswith("transform")), "")
    if not own.get(name):
        own.pop("transform-origin", None)
        return
    words = own.get("transform-origin", "0 0").split()[:2]
    if box in ("fill-box", "content-box"):
        from cardgen.layout.svg.shapes import tight_bounds

        path = _outline(tag, own, view)
        area = tight_bounds(path) if path else Box(0, 0, 0, 0)
    elif box != "view-box":
        raise ValueError(box)
    elif "transform-origin" not in own or view is None or name != "transform" or tag == "svg":
        return
    else:
        area = view._replace(x=0, y=0)
    words += ["center"] * (2 - len(words))
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    across, down = (_ORIGINS.get(word, word) for word in words)
    x, y = area.x + absolute(across, style, area.width), area.y + absolute(down, style, area.height)
    own[name] = f"translate({x!r} {y!r}) {own[name]} translate({-x!r} {-y!r})"
    own.pop("transform-origin", None)


def view_box(root: Element) -> Box | None:
    try:
        x, y, width, height = values.numbers(root.get("viewBox", ""))
        return Box(x, y, width, height)
    except ValueError:
        pass
    try:
        return Box(0, 0, *size_of(root))
    except BadPicture:  # An SVG inside another need not have a size.
        return None


def finish_root(root: Element, original: Element, faults: SvgFaults) -> None:
    """Rewrite what a browser applies to the picture as a whole."""
    if values.transform(root.attrib.pop("transform", "")) != IDENTITY:
        faults.unsupported(original, "'transform' on the outermost <svg>", "Move it to a <g>.")
    background = root.attrib.pop("background-color", "none")
    for inner in root.iter("svg"):
        inner.attrib.pop("background-color", None)
    view = view_box(root)
    if background in ("none", "transparent") or view is None or min(view[2:]) <= 0:
        return
    # The background fills the picture, which may be wider or taller than its viewBox.
    width, height = size_of(root)
    aspect = root.get("preserveAspectRatio", "")
    across, _, _, down, x, y = values.viewport(root.get("viewBox"), aspect, width, height)
    area = geometry.moved(Box(-x, -y, width, height), geometry.scale(1 / across, 1 / down))
    paint = {"fill": background, "fill-opacity": "1", "stroke": "none", "visibility": "visible"}
    place = {name: repr(value) for name, value in area._asdict().items()}
    root.insert(0, Element("rect", paint | place))
