"""Draws an SVG as pixels, with resvg."""

import io
import math
import os
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from cardgen.frame.model import Picture
from cardgen.layout.pictures import MAX_PIXELS, picture_bytes
from cardgen.layout.svg.embedded import EmbeddedPictures
from cardgen.layout.svg.faults import SvgFaults
from cardgen.layout.svg.font_files import renamed_copies
from cardgen.layout.svg.simplifier import SvgSimplifier
from cardgen.layout.svg.source import parse_svg, write_svg

_PATTERN_PIXELS = 4400  # along the longer side


def draw_svg(picture: Picture, pixels: tuple[int, int]) -> Image.Image:
    """Return the picture as RGBA, in its own proportions, and large enough to cover *pixels*."""
    pictures = EmbeddedPictures(SvgFaults(), "convert")
    root = SvgSimplifier(parse_svg(picture_bytes(picture)), pictures=pictures).simplified()
    root.attrib.setdefault("viewBox", f"0 0 {picture.width} {picture.height}")
    zoom = max(pixels[0] / picture.width, pixels[1] / picture.height)
    zoom = min(zoom, math.sqrt(MAX_PIXELS / (picture.width * picture.height)))
    size = (max(round(picture.width * zoom), 1), max(round(picture.height * zoom), 1))
    # resvg rounds a tile to whole pixels, and the error adds up from tile to tile.
    has_tiles = any(map(_repeats, root.iter("pattern")))
    finer = min(max(_PATTERN_PIXELS // max(size), 1), 4) if has_tiles else 1
    root.attrib |= {"width": str(size[0] * finer), "height": str(size[1] * finer)}
    with renamed_copies(picture.fonts) as files:
        drawn = resvg_py.svg_to_bytes(
            write_svg(root),
            dpi=96,
            skip_system_fonts=True,
            font_files=files,
            resources_dir=os.devnull,  # No link is left, and none could lead anywhere from here.
        )
    return Image.open(io.BytesIO(drawn)).convert("RGBA").reduce(finer)


def _repeats(pattern: Element) -> bool:
    """Figma fills a shape with a picture through a pattern of one tile."""
    return pattern.get("patternUnits") == "userSpaceOnUse" or pattern.get("width") != "1"
