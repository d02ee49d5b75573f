"""Icons as game-icons.net hands them out: one colour, on a square of another."""

import io
import re
from pathlib import Path

from cardgen.frame.model import Box, Picture
from cardgen.layout.icons.icon import svg_picture
from cardgen.layout.pictures import picture_bytes
from cardgen.load.files import content_hash
from cardgen.load.words.catalogue import Wording

_PATH = re.compile(r"<path\b[^>]*>")
_OUTLINE = re.compile(r"""\sd=["']([^"'<&]*)["']""")
_FILL = re.compile(r"""fill\s*[=:]\s*["']?\s*([#\w]+)""")
_SQUARE = re.compile(r"M ?0[ ,]0 ?h ?512 ?v ?512 ?H ?0 ?(?:V ?0 ?)?[zZ]")
_MOVED = re.compile(
    r"""transform=["'](?!translate\(0[ ,]*0?\)["']|["'])|<(?:circle|rect|image|use)"""
)
_ARCHIVE_FOLDERS = ("1x1", "originals")
_PLAIN_COLORS = {"#fff": "white", "#ffffff": "white", "#000": "black", "#000000": "black"}


def is_download(picture: Picture) -> bool:
    """Tell whether an SVG has the square that the site draws behind every icon."""
    return picture.format == "svg" and bool(_SQUARE.search(_start(picture)))


def credit_line(files: list[Path], words: Wording) -> str:
    """Return the site's credit. Its archives keep each icon in a folder named after its author."""
    folders = {file.parent.name for file in files if file.parent.parent.name in _ARCHIVE_FOLDERS}
    authors = ", ".join(name.replace("-", " ").title() for name in sorted(folders))
    is_complete = files and all(file.parent.parent.name in _ARCHIVE_FOLDERS for file in files)
    if not is_complete:
        authors = words("credit_contributors", authors=authors or "Lorc, Delapouite")
    terms = "CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/)"
    return words("credit_authors", authors=authors, site="https://game-icons.net", licence=terms)


def without_square(picture: Picture) -> Picture | None:
    """Return the figure alone, ready to take a colour, or None for any other picture."""
    if picture.format != "svg":
        return _bitmap_figure(picture)
    if not is_download(picture):
        return None
    source = picture_bytes(picture).decode(errors="replace")
    square, *figure = _PATH.findall(source) or [""]
    fills = {_PLAIN_COLORS.get(fill, fill) for tag in figure for fill in _FILL.findall(tag.lower())}
    outlines = [outline for tag in figure for outline in _OUTLINE.findall(tag)]
    # Someone who chose other colours on the site means to keep them.
    is_plain = fills in ({"white"}, {"black"}, set()) and not _MOVED.search(source)
    if not (_SQUARE.search(square) and outlines and is_plain):
        return None
    body = "".join(f'<path d="{outline}"/>' for outline in outlines)
    return svg_picture(picture.file, Box(0, 0, 512, 512), body)


def _start(picture: Picture) -> str:
    return picture_bytes(picture)[:1000].decode(errors="replace")


def _bitmap_figure(picture: Picture) -> Picture | None:
    """Return the white figure of a square PNG that is otherwise black."""
    if picture.format != "png" or picture.width != picture.height or picture.width > 2048:
        return None
    from PIL import Image, ImageChops

    from cardgen.layout.bitmaps import decode

    image = decode(picture)
    gray = image.convert("L")
    if image.mode != "RGB" or ImageChops.difference(image, gray.convert("RGB")).getbbox():
        return None
    counts, last = gray.histogram(), image.width - 1
    corners = {gray.getpixel((x, y)) for x in (0, last) for y in (0, last)}
    if corners != {0} or not counts[255] or counts[0] + counts[255] < 0.8 * sum(counts):
        return None
    figure, file = Image.new("LA", image.size), io.BytesIO()
    figure.putalpha(gray)
    figure.save(file, "PNG")
    return picture._replace(digest=content_hash(file.getvalue()), data=file.getvalue())
