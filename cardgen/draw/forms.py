"""Pieces of PDF drawing that belong to no file yet. Each is named after its content.

So a piece can be made once and used in several files, and equal pieces are stored once.
"""

import hashlib
from typing import NamedTuple, TypeAlias

from zlib_ng import zlib_ng

from cardgen.frame.model import Box, Color, Font, Matrix, Picture


class Inline(NamedTuple):
    """A resource that is written out in full where it is used."""

    category: str
    body: str


class Form(NamedTuple):
    content: bytes  # deflated
    box: Box
    uses: "Uses"
    is_group: bool = False  # It is drawn whole before any opacity applies.


class Mask(NamedTuple):
    """A soft mask: the greys of a form set the opacity of what is drawn next."""

    name: str
    form: Form


class Bitmap(NamedTuple):
    picture: Picture
    tint: Color | None
    pixels: tuple[int, int]  # the resolution that this use of the picture needs


Resource: TypeAlias = Inline | Form | Mask | Bitmap | Font
Uses: TypeAlias = dict[str, Resource]  # the resources that some operators name


class Drawing(NamedTuple):
    """A whole Frame as a form, with what a file must know to embed the glyphs that it shows."""

    name: str
    form: Form
    glyphs: dict[Font, tuple[tuple[int, str], ...]]  # Each glyph has its id and its text.


def resource_name(prefix: str, content: object) -> str:
    return prefix + hashlib.sha256(repr(content).encode()).hexdigest()[:14]


def make_form(operators: str, box: Box, uses: Uses, is_group: bool = False) -> tuple[str, Form]:
    content = operators.encode("ascii")
    name = "X" + hashlib.sha256(content + repr((box, is_group)).encode()).hexdigest()[:14]
    return name, Form(zlib_ng.compress(content, 2), box, uses, is_group)


def numbers(values: tuple[float, ...], places: int = 3) -> str:
    # PDF has no exponent notation, so the `g` format cannot be used.
    return " ".join([f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values])


def concat(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return f"1 0 0 1 {matrix[4]:.3f} {matrix[5]:.3f} cm "
    return f"{numbers(matrix[:4], 7)} {numbers(matrix[4:], 4)} cm "


def text_string(text: str) -> str:
    """Return a PDF string in hex, so that a user's text can never be read as PDF syntax."""
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def with_actual_text(text: str, operators: str) -> str:
    """Tell readers which text to copy for these operators."""
    return f"/Span<</ActualText{text_string(text)}>>BDC {operators} EMC "
