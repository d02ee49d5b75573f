"""Draws the Frames that the page was told of. pdfium is not thread-safe: hold the studio's lock."""

from collections import OrderedDict
from functools import cached_property
from typing import TYPE_CHECKING

from cardgen.frame.bleed import with_bleed
from cardgen.frame.model import Frame
from cardgen.frame.units import CORNER_RADIUS
from cardgen.layout.pictures import has_clear_corners

if TYPE_CHECKING:
    from cardgen.draw.raster import Rasterizer

_MOST_FRAMES = 2000
_LONGEST_SIDE = 4000  # pixels


class Renderer:
    def __init__(self) -> None:
        self._frames: OrderedDict[str, tuple[Frame, float]] = OrderedDict()

    def offer(self, digest: str, frame: Frame, bleed: float) -> str:
        """Return the name by which to ask for this Frame."""
        key = f"{digest}-{round(bleed * 1000)}"
        self._frames[key] = frame, bleed
        self._frames.move_to_end(key)
        if len(self._frames) > _MOST_FRAMES:
            self._frames.popitem(last=False)
        return key

    def draw(self, key: str, width: int, shows_bleed: bool) -> bytes | None:
        """Return a PNG, or None for a forgotten Frame. Art saved since then raises OSError."""
        from cardgen.draw.encode import encode
        from cardgen.draw.raster import RenderRequest, pixel_size

        if key not in self._frames:
            return None
        frame, bleed = self._frames[key]
        dpi = 25.4 * min(width / frame.width, _LONGEST_SIDE / max(frame.width, frame.height))
        if shows_bleed:
            shot = RenderRequest(
                with_bleed(frame, bleed, has_clear_corners), pixel_size(frame, dpi, bleed), bleed
            )
        else:  # the page rounds a rectangle's corners itself
            cut = None if frame.shape == "rect" else CORNER_RADIUS
            shot = RenderRequest(frame, pixel_size(frame, dpi), cut=cut)
        (image,) = self._rasterizer.render([shot])
        return encode(image, "png")

    @cached_property
    def _rasterizer(self) -> "Rasterizer":
        from cardgen.draw.raster import Rasterizer

        return Rasterizer()
