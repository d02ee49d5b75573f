"""The outlines of each sheet, for a cutting machine."""

from collections.abc import Iterator
from itertools import groupby

from cardgen.compose.options import Options
from cardgen.compose.printout import CutLines, Printout
from cardgen.compose.sheets import registration
from cardgen.compose.sheets.imposition import cut_outlines
from cardgen.compose.sheets.packing import PrintSettings, Sheet
from cardgen.frame.geometry import bounds
from cardgen.frame.units import CORNER_RADIUS, INCH

FOLDER = "print/cut-lines"


def sheet_outlines(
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


def cut_files(name: str, lines: CutLines, options: Options, marked: bool) -> list[Printout]:
    """Return a drawing's files. *marked* says that its pages have registration marks."""
    suffixes = ("dxf", "svg") if marked else ("svg",) if options.cut_lines else ()
    return [Printout(f"{FOLDER}/{name}.{suffix}", lines) for suffix in suffixes]


def silhouette_notes(stem: str, printouts: list[Printout]) -> list[Printout]:
    """Studio may move and scale a DXF as it opens it, so the notes say where each one belongs."""
    places = []
    for path, lines, *_ in printouts:
        if isinstance(lines, CutLines) and path.endswith(".dxf"):
            x, y, width, height = map(_both_units, bounds(lines.cuts))
            places += ["", f"{path.rpartition('/')[2]}, on {lines.paper.title} paper"]
            places += [f"  Width {width}, height {height}", f"  X {x}, Y {y}"]
    text = [
        "Cutting with a Silhouette",
        "",
        "1. Print the PDF at actual size, and lay a page on the mat, its square at the top left.",
        "2. In Silhouette Studio, choose the same paper, upright, and turn on type 1 registration",
        "   marks (three marks) with these settings:",
        f"     Length     {_both_units(registration.LENGTH)}",
        f"     Thickness  {_both_units(registration.THICKNESS)}",
        f"     Inset      {_both_units(registration.INSET)} on every side",
        "3. Open the DXF or the SVG that is named after the page, and group all its lines.",
        "4. Give the group the size, and its top left corner the position, that are listed below.",
        "5. Cut the red lines, and score any blue ones. Try it on plain paper first.",
        *places,
        "",
    ]
    about = f"How to cut the {stem} with a Silhouette"
    return [Printout(f"{FOLDER}/{stem}.txt", "\n".join(text), about)] if places else []


def _both_units(length: float) -> str:
    return f"{length:.2f} mm ({length / INCH:.3f} in)"


def _cuts(sheet: Sheet) -> object:
    return [(block.grid, block.slots, block.pieces[0].face.shape) for block in sheet.blocks]
