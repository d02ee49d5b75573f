"""The outlines of each sheet, for a cutting machine."""

from collections.abc import Iterator
from itertools import groupby

from cardgen.compose.printout import CutLines
from cardgen.compose.sheets.imposition import cut_outlines
from cardgen.compose.sheets.packing import PrintSettings, Sheet
from cardgen.frame.units import CORNER_RADIUS


def cut_files(
    sheets: list[Sheet], settings: PrintSettings, rounded: bool
) -> Iterator[tuple[str, CutLines]]:
    """Yield one drawing for each run of sheets that are cut alike, named by their pages."""
    sides = 2 if settings.backs == "duplex" else 1
    first = 1
    for _, alike in groupby(sheets, _cuts):
        run = list(alike)
        last = first + (len(run) - 1) * sides
        paths = [cut_outlines(block, CORNER_RADIUS if rounded else 0) for block in run[0].blocks]
        name = f"page-{first}" if first == last else f"pages-{first}-{last}"
        yield name, CutLines(settings.paper, tuple(segment for path in paths for segment in path))
        first = last + sides


def _cuts(sheet: Sheet) -> object:
    return [(block.grid, len(block.pieces), block.pieces[0].face.shape) for block in sheet.blocks]
