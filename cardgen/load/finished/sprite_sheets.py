"""Cuts one picture of several cards along the grid that the user gives."""

from dataclasses import replace

from PIL import ImageStat

from cardgen.frame.model import Box, Size
from cardgen.load.finished.model import FinishedSource
from cardgen.load.finished.picture_files import PictureFile, small_picture
from cardgen.load.finished.sheet_grid import stated_grid
from cardgen.load.finished.sizes import fit_picture, is_paper

_CELL_PIXELS = 200
_NOISE = 10


def sprite_cells(picture: PictureFile, source: FinishedSource) -> list[Box]:
    """Return every cell, as fractions of the picture."""
    columns, rows = source.grid or (1, 1)
    page = picture.millimetres
    if not (source.margin or source.gap):
        cell = Size(picture.units.width / columns, picture.units.height / rows)
        # A picture of a whole page has margins. A sprite sheet has none, whatever its resolution.
        is_page = is_paper(page) and source.size is not None
        if not is_page and (not source.size or fit_picture(cell, picture.dpi, source.size)):
            page, source = Size(columns * 100, rows * 100), replace(source, size=None)
    return [
        Box(x / page.width, y / page.height, width / page.width, height / page.height)
        for x, y, width, height in stated_grid(source, page).cells
    ]


def filled_cells(picture: PictureFile, data: bytes, cells: list[Box]) -> list[int]:
    """Return the numbers of the cells that are not plain white, plain black or clear."""
    if picture.name.lower().endswith(".svg"):
        return list(range(len(cells)))
    image = small_picture(data, min(round(_CELL_PIXELS / cells[0].width), 4000))

    def is_empty(cell: Box) -> bool:
        x, y, width, height = cell
        left, right = (round((x + width * share) * image.width) for share in (0.06, 0.94))
        top, bottom = (round((y + height * share) * image.height) for share in (0.06, 0.94))
        inside = image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
        levels = [level for extremes in ImageStat.Stat(inside).extrema for level in extremes]
        return max(levels) <= _NOISE or min(levels) >= 255 - _NOISE

    return [number for number, cell in enumerate(cells) if not is_empty(cell)]
