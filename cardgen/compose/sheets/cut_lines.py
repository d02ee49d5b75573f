"""The outlines of each sheet as SVG, for a cutting machine."""

from collections.abc import Iterator
from itertools import groupby

from cardgen.compose.sheets.imposition import cut_outlines
from cardgen.compose.sheets.packing import PrintSettings, Sheet
from cardgen.compose.sheets.paper import Paper
from cardgen.frame.model import Path
from cardgen.frame.units import CORNER_RADIUS


def cut_files(
    sheets: list[Sheet], settings: PrintSettings, rounded: bool
) -> Iterator[tuple[str, bytes]]:
    """Yield one drawing for each run of sheets that are cut alike, named by their pages."""
    sides = 2 if settings.backs == "duplex" else 1
    first = 1
    for _, alike in groupby(sheets, _cuts):
        run = list(alike)
        last = first + (len(run) - 1) * sides
        paths = [cut_outlines(block, CORNER_RADIUS if rounded else 0) for block in run[0].blocks]
        name = f"page-{first}" if first == last else f"pages-{first}-{last}"
        yield name, svg(settings.paper, tuple(segment for path in paths for segment in path))
        first = last + sides


def _cuts(sheet: Sheet) -> object:
    return [(block.grid, len(block.pieces), block.pieces[0].face.shape) for block in sheet.blocks]


def svg(paper: Paper, cuts: Path, folds: Path = ()) -> bytes:
    """Draw each closed outline as a red path of its own, and the folds as one blue path."""
    size = f'width="{paper.width:g}mm" height="{paper.height:g}mm"'
    view = f'viewBox="0 0 {paper.width:g} {paper.height:g}"'
    outlines = [f"M{part}" for part in _data(cuts).split("M")[1:]]
    rows = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view} fill="none" stroke-width="0.1">',
        '<g id="cut" stroke="#f00">',
        *(f'<path d="{outline}"/>' for outline in outlines),
        "</g>",
        *([f'<path id="fold" stroke="#00f" d="{_data(folds)}"/>'] if folds else []),
        "</svg>\n",
    ]
    return "\n".join(rows).encode()


def _data(path: Path) -> str:
    return "".join(verb + " ".join(f"{value:.3f}" for value in at) for verb, at in path)
