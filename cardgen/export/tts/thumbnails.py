"""The pictures beside a save or a saved object, which the game shows in its menus."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardgen.compose.fan import fan
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import BLACK, Box, Color, Frame, Shape

if TYPE_CHECKING:
    from cardgen.draw.raster import Rasterizer

PIXELS = 256
MOST_FACES = 3
_OVERHEAD_PIXELS = 1400, 3000  # the least and the most, at two a millimetre


def draw_fans(rasterizer: "Rasterizer", fans: list[list[Frame]]) -> Iterator[bytes]:
    from cardgen.draw.encode import encode
    from cardgen.draw.raster import RenderRequest

    for image in rasterizer.render(RenderRequest(_fan(faces), (PIXELS, PIXELS)) for faces in fans):
        yield encode(image, "png")


def draw_overhead(rasterizer: "Rasterizer", table: Frame) -> Iterator[bytes]:
    from cardgen.draw.encode import encode
    from cardgen.draw.raster import RenderRequest

    width = min(max(round(2 * table.width), _OVERHEAD_PIXELS[0]), _OVERHEAD_PIXELS[1])
    pixels = width, round(width * table.height / table.width)
    yield encode(next(rasterizer.render([RenderRequest(table, pixels)])), "jpeg")


def _fan(faces: list[Frame]) -> Frame:
    cloth = Box(0, 0, 100, 100)
    hand = fan(faces[::-1], cloth.grown(-5), BLACK)
    return Frame(100, 100, (Shape(rectangle(cloth), Color(0.14, 0.29, 0.26)), hand))
