"""SVG pictures as Frame items, so that they stay vectors in the PDF.

Shapes, gradients, clips and plain style sheets are read here. A file that uses more (filters,
masks, patterns, text) is left to resvg, which draws all of SVG, but as pixels.
"""

from cardgen.frame.model import Item, Path, Picture


def read_svg(picture: Picture) -> tuple[Item, ...] | None:
    """Return the picture's items in its own units, or None if it must be rasterized."""
    from cardgen.layout.pictures import picture_bytes
    from cardgen.layout.svg.converter import SvgConverter
    from cardgen.layout.svg.source import parse_svg

    try:
        return SvgConverter(parse_svg(picture_bytes(picture))).items(picture.width, picture.height)
    except (ValueError, IndexError, ArithmeticError):
        return None


def svg_path(data: str) -> Path:
    """Read SVG path data, or raise ValueError."""
    from cardgen.layout.svg.shapes import parse_path_data

    return parse_path_data(data)
