"""Finished cards for tests, and reading back what was built from them.

A test card is a block of colour with a white patch near its top left corner. The red channel
tells which card it is, and the blue one tells face from back.
"""

import io
import json

from PIL import Image, ImageDraw
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from support.data import load
from support.pixels import encoded

FACE, BACK = 40, 220
BLEED = (0, 255, 0)
A4, LETTER, POKER = (210, 297), (215.9, 279.4), (63.5, 88.9)
RULES = "Shuffle the deck and deal five cards to each player, who then plays one in every turn."


def color(number, side=FACE):
    return (10 + 12 * number, 0, side)


def card_image(number=0, pixels=(750, 1050), bleed=0, side=FACE):
    width, height = pixels
    image = Image.new("RGB", pixels, BLEED)
    draw = ImageDraw.Draw(image)
    draw.rectangle((bleed, bleed, width - bleed - 1, height - bleed - 1), color(number, side))
    draw.rectangle((width * 0.12, height * 0.12, width * 0.28, height * 0.28), "white")
    return image


def picture(number=0, pixels=(750, 1050), bleed=0, side=FACE, **options):
    return encoded(card_image(number, pixels, bleed, side), compress_level=1, **options)


class Pdf:
    """Draws with ReportLab's own canvas, in millimetres from the top left corner."""

    def __init__(self, page=A4, **options):
        self.page, self._buffer = page, io.BytesIO()
        self.canvas = Canvas(self._buffer, (page[0] * mm, page[1] * mm), invariant=1, **options)

    def rect(self, x, y, width, height, fill):
        self.canvas.setFillColorRGB(*(part / 255 for part in fill))
        box = (x, self.page[1] - y - height, width, height)
        self.canvas.rect(*(length * mm for length in box), stroke=0, fill=1)

    def line(self, x1, y1, x2, y2):
        self.canvas.setLineWidth(0.3)
        self.canvas.line(x1 * mm, (self.page[1] - y1) * mm, x2 * mm, (self.page[1] - y2) * mm)

    def text(self, x, y, words, size=10):
        self.canvas.setFillColorRGB(0, 0, 0)
        self.canvas.setFont("Helvetica", size)
        self.canvas.drawString(x * mm, (self.page[1] - y) * mm, words)

    def card(self, x, y, fill, size=POKER, bleed=0):
        width, height = size
        if bleed:
            self.rect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed, BLEED)
        self.rect(x, y, width, height, fill)
        self.rect(x + width * 0.12, y + height * 0.12, width * 0.16, height * 0.16, (255,) * 3)

    def cells(self, shape=(3, 3), size=POKER, gap=0, corner=None):
        whole = [n * (side + gap) - gap for n, side in zip(shape, size, strict=True)]
        x, y = corner or [(page - side) / 2 for page, side in zip(self.page, whole, strict=True)]
        return [
            (x + column * (size[0] + gap), y + row * (size[1] + gap))
            for row in range(shape[1])
            for column in range(shape[0])
        ]

    def sheet(self, fills, size=POKER, bleed=0, marks=False, **grid):
        """Draw a page. None leaves a cell empty."""
        cells = self.cells(size=size, **grid)
        for (x, y), fill in zip(cells, fills, strict=False):
            if fill:
                self.card(x, y, fill, size, bleed)
        xs = sorted({x + side for x, _ in cells for side in (0, size[0])})
        ys = sorted({y + side for _, y in cells for side in (0, size[1])})
        for x in xs if marks else ():
            self.line(x, ys[0] - bleed - 4, x, ys[0] - bleed - 1)
            self.line(x, ys[-1] + bleed + 1, x, ys[-1] + bleed + 4)
        for y in ys if marks else ():
            self.line(xs[0] - bleed - 4, y, xs[0] - bleed - 1, y)
            self.line(xs[-1] + bleed + 1, y, xs[-1] + bleed + 4, y)
        return self.next()

    def rules(self):
        for line in range(30):
            self.text(25, 30 + 6 * line, RULES)
        return self.next()

    def next(self):
        self.canvas.showPage()
        return self

    def data(self):
        self.canvas.save()
        return self._buffer.getvalue()


def faces(first, last):
    return [color(number) for number in range(first, last)]


def loaded(path, **options):
    """Return the cards of a source without faults, and its notes."""
    project, faults = load(path, **options)
    assert faults == []
    return project.cards, " ".join(project.notes)


def seen(image):
    """Return a built side's number, its side, and the corner that has its patch."""
    image = image.convert("RGB")
    width, height = image.size
    red, _, blue = middle = image.getpixel((width // 2, height // 2))
    # No neighbour, paper or bleed may show just inside the cut.
    for x, y in ((0.02, 0.5), (0.98, 0.5), (0.5, 0.015), (0.5, 0.985)):
        pixel = image.getpixel((int(x * width), int(y * height)))
        assert all(abs(a - b) < 6 for a, b in zip(pixel, middle, strict=True)), (x, y, pixel)
    corners = {"top left": (0.2, 0.2), "top right": (0.8, 0.2)}
    corners |= {"bottom left": (0.2, 0.8), "bottom right": (0.8, 0.8)}
    patches = [
        name
        for name, (x, y) in corners.items()
        if image.getpixel((int(x * width), int(y * height)))[1] > 150
    ]
    return round((red - 10) / 12), "back" if blue > 128 else "face", *patches


def built_sides(cardgen, path, *flags):
    """Build the images, and return what each card's face and back show."""
    out = (path if path.is_dir() else path.parent) / "build"
    result = cardgen("build", path, "--only", "images", "--dpi", 72, "--jobs", 1, *flags)
    assert result.exit_code == 0, result.stderr
    cards = json.loads((out / "manifest.json").read_text(encoding="utf-8"))["cards"]
    names = [(card["images"]["face"], card["images"]["back"]) for card in cards]
    return [tuple(name and seen(Image.open(out / name)) for name in pair) for pair in names]


def upright(count, back=lambda number: None):
    """Return what `built_sides` gives for cards in order. *back* gives a back's number."""
    return [
        ((n, "face", "top left"), None if back(n) is None else (back(n), "back", "top left"))
        for n in range(count)
    ]
