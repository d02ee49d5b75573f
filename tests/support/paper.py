"""Reads printed sheets back. Poppler draws the pages, and Pillow turns them over.

The test cards are blocks of colour. The red channel tells which card it is, and the blue one
tells face from back. A patch at the face's top right lies over one at the back's top left, if
the back is upright.
"""

import io
import subprocess

from PIL import Image, ImageChops

DPI = 76.2
PIXELS_A_MM = 3

LAYOUT = """\
elements:
  ground: {{type: rect, box: bleed, fill: "rgb({{{{ {red} }}}}, 0, {blue})"}}
  patch: {{type: rect, box: [{x}, 3, 5, 5], fill: "rgb({{{{ {red} }}}}, 200, {blue})"}}
"""
TO_THE_CUT = 'path, box: trim, d: "M0 0H63.5V88.9H0Z"'  # a poker card's ground, without bleed
FACE, BACK = 40, 220
LAYOUTS = {
    "face.yaml": LAYOUT.format(red="card.red", blue=FACE, x="100% - 8"),
    "back.yaml": LAYOUT.format(red="card.red", blue=BACK, x=3),
}


def red(number):
    return 10 + 4 * number


def game(decks, extra=""):
    """*decks* is a list of (settings, number of cards). Cards are numbered through all decks."""
    lines, number = [f"layout: face.yaml\nback: back.yaml\n{extra}\ndecks:"], 0
    for index, (settings, count) in enumerate(decks):
        cards = [f"{{name: c{n}, red: {red(n)}}}" for n in range(number, number + count)]
        lines.append(f"  d{index}: {{{settings}, cards: [{', '.join(cards)}]}}")
        number += count
    return {"cards.yaml": "\n".join(lines) + "\n", **LAYOUTS}


def pages(pdf, dpi=DPI, *flags):
    """Draw without smoothing, so that every pixel has one of the colours printed."""
    command = ["pdftoppm", "-r", str(dpi), "-aaVector", "no", *map(str, flags), pdf]
    stream = io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)
    images = []
    while stream.readline():
        size = tuple(map(int, stream.readline().split()))
        stream.readline()
        images.append(Image.frombytes("RGB", size, stream.read(3 * size[0] * size[1])))
    return images


def text(pdf):
    """Return each page's words."""
    output = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True).stdout
    return [" ".join(page.split()) for page in output.decode().split("\f")[:-1]]


def seen_through(page, left_right):
    """Return the other side of a sheet, or its folded half, as it lies behind the front."""
    return page.transpose(
        Image.Transpose.FLIP_LEFT_RIGHT if left_right else Image.Transpose.FLIP_TOP_BOTTOM
    )


def find(page, color):
    """Return the box around all of *color* as (left, top, right, bottom) in pixels, or None."""
    bands = ImageChops.difference(page, Image.new("RGB", page.size, color)).split()
    furthest = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2])
    return furthest.point(lambda by: 255 * (by <= 1)).getbbox()


def cards_on(page, side=FACE):
    """Return the numbers of the cards that show that side."""
    colors = (color for count, color in page.getcolors(1 << 20) if count > 100)
    return sorted(round((r - 10) / 4) for r, g, b in colors if g == 0 and abs(b - side) <= 1)


def is_color(page, x, y, color):
    return all(abs(a - b) <= 1 for a, b in zip(page.getpixel((x, y)), color, strict=True))


def assert_sound(pdf):
    """The file is well formed, and carries every font that it uses."""
    assert subprocess.run(["qpdf", "--check", pdf], capture_output=True).returncode == 0
    fonts = subprocess.run(["pdffonts", pdf], capture_output=True, text=True, check=True).stdout
    assert all(row.split()[-5] == "yes" for row in fonts.splitlines()[2:])
