"""SVG pictures: as vectors where every part is understood, and otherwise as resvg's pixels.

`simplifier` first rewrites a file as plain SVG, and names each feature that neither way would draw
as a browser does. `converter` turns the result into Frame items, or leaves it to `pixels`.
"""

from functools import lru_cache

from cardgen.frame.model import Item, Path, Picture


# A card's bleed, its checks and its drawing each ask for the same picture.
@lru_cache(maxsize=16)
def read_svg(picture: Picture) -> tuple[Item, ...] | None:
    """Return the picture's items in its own units, or None if it must be rasterized."""
    from cardgen.layout.pictures import picture_bytes
    from cardgen.layout.svg.converter import SvgConverter
    from cardgen.layout.svg.simplifier import SvgSimplifier, is_simple
    from cardgen.layout.svg.source import parse_svg

    root = parse_svg(picture_bytes(picture))
    if not is_simple(root):
        root = SvgSimplifier(root).simplified()
    try:
        return SvgConverter(root, picture.width, picture.height).items()
    except (ValueError, IndexError, ArithmeticError):
        return None


def svg_path(data: str) -> Path:
    """Read SVG path data, or raise ValueError."""
    from cardgen.layout.svg.shapes import parse_path_data

    return parse_path_data(data)
