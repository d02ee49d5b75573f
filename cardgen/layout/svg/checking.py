"""Checks and measures an SVG file, without drawing it."""

from typing import TYPE_CHECKING

from cardgen.frame.model import Picture
from cardgen.layout.pictures import BadPicture
from cardgen.layout.svg.faults import SvgFaults
from cardgen.layout.svg.simplifier import SvgSimplifier, is_simple
from cardgen.layout.svg.source import (
    LINKED_STYLE_SHEET,
    check_expansion,
    parse_svg,
    size_of,
    write_svg,
)
from cardgen.load.files import content_hash

if TYPE_CHECKING:
    from cardgen.layout.text.fonts import Fonts


def check_svg(file: str, data: bytes, fonts: "Fonts | None") -> tuple[Picture, list[BadPicture]]:
    """Return the picture and what would print wrongly, or raise if it cannot be drawn at all."""
    root = parse_svg(data)
    check_expansion(root)
    picture = Picture(file, content_hash(data), "svg", *size_of(root))
    faults = SvgFaults()
    if LINKED_STYLE_SHEET.search(data):
        faults.unsupported(root, "a linked style sheet", "Copy its rules into a <style> element.")
    if not is_simple(root):
        from cardgen.layout.svg.text import SvgFonts

        text = SvgFonts(fonts, faults) if fonts else None
        simple = SvgSimplifier(root, faults, text).simplified()
        if text is None and simple.find(".//text") is not None:
            faults.unsupported(root, "<text>", "Convert the text to paths.")
        if text and text.used:
            # Drawing has no project to ask, so the picture carries the fonts that were chosen.
            chosen = write_svg(simple).encode()
            picture = picture._replace(
                digest=content_hash(chosen), data=chosen, fonts=tuple(text.used)
            )
    return picture, faults.with_lines(root, data)
