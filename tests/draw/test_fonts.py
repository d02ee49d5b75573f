"""Every kind of font is embedded so that another renderer draws the letters that pdfium does."""

import pytest
from PIL import Image, ImageStat
from support.pixels import difference, poppler
from support.typesetting import block_font

LAYOUT = """
size: 50.8x76.2
elements:
  name: {type: text, box: safe, font: %s, weight: %s, size: 36pt, text: "{{ card.name }}"}
"""


@pytest.fixture
def ink(cardgen, project):
    """Check that the PDF and the PNG agree, and return how much of the card "BBB" covers."""

    def measure(font, weight=400):
        cards = "layout: face.yaml\ncards: [{name: BBB}]"
        blocks = block_font("Blocks", "AB", cff=True)
        files = {"face.yaml": LAYOUT % (font, weight), "fonts/blocks.otf": blocks}
        folder = project({"cards.yaml": cards, **files})
        flags = ("--paper", "50.8x76.2", "--margin", 0, "--marks", "none")
        result = cardgen("build", folder, "--only", "print,images", *flags)
        assert result.exit_code == 0, result.stderr
        face = Image.open(next(folder.glob("build/images/*/bbb.png")))
        page = poppler(next(folder.glob("build/print/cards-*.pdf")).read_bytes())
        assert difference(face.reduce(10), page.resize(face.size).reduce(10)) < 1
        return 1 - ImageStat.Stat(face.convert("L")).mean[0] / 255

    return measure


def test_a_cff_font_shows_the_right_glyphs(ink):
    assert ink("Blocks") == pytest.approx(3 * 0.8 * 0.7 * 12.7**2 / (50.8 * 76.2), rel=0.03)


def test_a_variable_font_is_embedded_at_its_weight(ink):
    assert ink("Cinzel", 900) > 1.5 * ink("Cinzel", 400) > 0.005
