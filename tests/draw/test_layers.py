"""The rasterizer's short cuts give the pixels that the whole PDF page gives."""

import random
from array import array

import pypdfium2
import pytest
from PIL import Image, ImageChops
from support.pixels import difference, encoded

LAYOUT = """
size: 50.8x76.2
elements:
  ground: {{type: rect, box: bleed, fill: {{stops: ["{{{{ card.tone }}}}", gold]}}}}
  under: {{type: ellipse, box: [2, 20, 30, 30], fill: teal}}
  art: {{type: image, box: {box}, src: art.png, fit: {fit}, focus: [30%, 70%]}}
  over: {{type: rect, box: [20, 30, 25, 8], fill: "#000000c0"}}
  name: {{type: text, box: [21, 31, 23, 6], color: white, text: "{{{{ card.name }}}}"}}
"""
CARDS = """
layout: face.yaml
cards: [{name: A, tone: navy}, {name: B, tone: plum}, {name: C, tone: navy}]
"""


@pytest.mark.parametrize("seed", range(8))
def test_a_cards_picture_equals_its_page(cardgen, project, seed):
    rng = random.Random(seed)
    mode = rng.choice(["RGB", "RGBA"])
    art = Image.frombytes(mode, (6, 5), rng.randbytes(30 * len(mode))).resize((700, 600))
    box = [round(rng.uniform(*span), 2) for span in [(-5, 15), (-5, 30), (25, 50), (25, 50)]]
    layout = LAYOUT.format(box=box, fit=rng.choice(["cover", "contain", "stretch"]))
    folder = project({"cards.yaml": CARDS, "face.yaml": layout, "art.png": encoded(art)})
    flags = ("--paper", "50.8x76.2", "--margin", 0, "--marks", "none")
    assert cardgen("build", folder, "--only", "print,images", *flags).exit_code == 0
    pages = pypdfium2.PdfDocument(next(folder.glob("build/print/cards-*.pdf")))
    for page, file in zip(pages, sorted(folder.glob("build/images/*/?.png")), strict=True):
        face = Image.open(file)
        printed = page.render(scale=300 / 72 - 1e-6).to_pil().convert("RGB")
        assert difference(face, printed) < 0.6


@pytest.mark.parametrize("seed", range(6))
def test_a_scaled_photo_lies_on_the_same_pixels_as_in_print(cardgen, project, seed):
    """A mean difference would not show a shift of one pixel, but the photo's edges and marks do."""
    rng = random.Random(seed)
    art = Image.new("RGB", (700, 600), "black")
    art.paste("red", (280, 240, 420, 360))
    box = [round(rng.uniform(*span), 2) for span in [(1, 15), (1, 30), (25, 35), (25, 45)]]
    fit = ["cover", "contain", "stretch"][seed % 3]
    element = f"{{type: image, box: {box}, src: art.png, fit: {fit}}}"
    layout = f"size: 50.8x76.2\nelements: {{art: {element}}}"
    cards = "{layout: face.yaml, cards: [{name: A}]}"
    folder = project({"cards.yaml": cards, "face.yaml": layout, "art.png": encoded(art)})
    flags = ("--paper", "50.8x76.2", "--margin", 0, "--marks", "none", "--jobs", 1)
    assert cardgen("build", folder, "--only", "print,images", *flags).exit_code == 0
    (page,) = pypdfium2.PdfDocument(next(folder.glob("build/print/cards-*.pdf")))
    printed = page.render(scale=300 / 72 - 1e-6).to_pil().convert("RGB")
    face = Image.open(next(folder.glob("build/images/*/a.png"))).convert("RGB")
    photo, printed_photo = (ImageChops.invert(one.getchannel("G")) for one in (face, printed))
    assert photo.getbbox() == printed_photo.getbbox()
    mark, printed_mark = (ImageChops.subtract(*one.split()[:2]) for one in (face, printed))
    assert centre(mark) == pytest.approx(centre(printed_mark), abs=0.3)


def centre(image):
    """Return the centre of a grey picture's light, to a fraction of a pixel."""
    sizes = ((image.width, 1), (1, image.height))
    sums = [image.convert("F").resize(size, Image.Resampling.BOX) for size in sizes]
    sums = [array("f", one.tobytes()) for one in sums]
    return [sum(at * light for at, light in enumerate(one)) / sum(one) for one in sums]
