"""Cut lines as SVG and as DXF. In both, cuts are red and folds are blue."""

from collections.abc import Iterator

from cardgen.compose.printout import CutLines
from cardgen.frame.model import Path, Segment
from cardgen.frame.polygon import flattened

_EDGES_PER_CURVE = 24  # A round card of 89 mm then strays less than 0.03 mm from its circle.
_RED, _BLUE = 1, 5  # These are DXF's numbers for them.


def svg(lines: CutLines) -> bytes:
    """Draw each closed outline as a path of its own, and the folds as one path."""
    paper, cuts, folds = lines
    size = f'width="{paper.width:g}mm" height="{paper.height:g}mm"'
    view = f'viewBox="0 0 {paper.width:g} {paper.height:g}"'
    rows = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view} fill="none" stroke-width="0.1">',
        '<g id="cut" stroke="#f00">',
        *(f'<path d="{_svg_path(outline)}"/>' for outline in _subpaths(cuts)),
        "</g>",
        *([f'<path id="fold" stroke="#00f" d="{_svg_path(folds)}"/>'] if folds else []),
        "</svg>\n",
    ]
    return "\n".join(rows).encode()


def dxf(lines: CutLines) -> bytes:
    """Write release 12, the simplest, in mm from the paper's bottom left corner."""
    paper, cuts, folds = lines
    layers = (("CUT", _RED, cuts), ("FOLD", _BLUE, folds))
    tags: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009"]
    tags += [9, "$INSUNITS", 70, 4, 9, "$LIMMIN", 10, 0, 20, 0]
    tags += [9, "$LIMMAX", 10, f"{paper.width:g}", 20, f"{paper.height:g}", 0, "ENDSEC"]
    tags += [0, "SECTION", 2, "ENTITIES"]
    for layer, color, path in layers:
        for outline in _subpaths(path):
            is_closed = outline[-1][0] == "Z"
            (points,) = flattened(outline, _EDGES_PER_CURVE)
            if is_closed and points[-1] == points[0]:
                points.pop()
            tags += [0, "POLYLINE", 8, layer, 62, color, 66, 1, 10, 0, 20, 0, 70, int(is_closed)]
            for x, y in points:
                tags += [0, "VERTEX", 8, layer, 10, f"{x:.3f}", 20, f"{paper.height - y:.3f}"]
            tags += [0, "SEQEND", 8, layer]
    tags += [0, "ENDSEC", 0, "EOF"]
    return "".join(f"{tag}\r\n" for tag in tags).encode()


def _subpaths(path: Path) -> Iterator[Path]:
    segments: list[Segment] = []
    for segment in path:
        if segment[0] == "M" and segments:
            yield tuple(segments)
            segments = []
        segments.append(segment)
    if segments:
        yield tuple(segments)


def _svg_path(path: Path) -> str:
    return "".join(verb + " ".join(f"{value:.3f}" for value in at) for verb, at in path)
