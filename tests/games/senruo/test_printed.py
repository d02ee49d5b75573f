"""The whole game, read back from its PDFs and PNGs."""

import json
import math
import subprocess
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

WIDTH, HEIGHT = 180, 252  # a poker card, in points


@pytest.fixture(scope="module")
def designs(cardgen):
    return json.loads(cardgen("list", Path(__file__).parents[3], "--json").stdout)


def titles(page):
    """Cut a page into nine centred poker cards, and read the first line of each."""
    left, bottom = (page.get_width() - 3 * WIDTH) / 2, (page.get_height() - 3 * HEIGHT) / 2
    text = page.get_textpage()
    for column in range(3):
        for row in range(3):
            x, top = left + column * WIDTH, bottom + (row + 1) * HEIGHT
            if words := text.get_text_bounded(x, top - 26, x + WIDTH, top).strip():
                yield words.splitlines()[0]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_each_card_is_printed_as_often_as_its_count(senruo_build, designs, paper, size):
    file = senruo_build / f"print/cards-{paper}.pdf"
    subprocess.run(["qpdf", "--check", file], check=True, capture_output=True)
    pages = list(pypdfium2.PdfDocument(file))
    assert len(pages) == 2 * 28
    assert all(page.get_size() == pytest.approx(size, abs=0.1) for page in pages)
    printed = Counter(title for page in pages[::2] for title in titles(page))
    assert printed == Counter(card["name"] for card in designs for _ in range(card["count"]))
    assert printed.total() == 251


def test_the_booklet_has_16_pages(senruo_build):
    assert len(pypdfium2.PdfDocument(senruo_build / "print/booklet-a4.pdf")) == 16


def test_each_design_has_its_own_picture_at_300_dpi(senruo_build, designs):
    files = [senruo_build / f"images/{card['deck']}/{card['id']}.png" for card in designs]
    for file in files:
        with Image.open(file) as image:
            assert (image.size, round(image.info["dpi"][0])) == ((750, 1050), 300)
    assert len({file.read_bytes() for file in files}) == len(designs)


def test_initial_actions_and_legends_cannot_be_told_apart_from_behind(senruo_build):
    decks = ("player-1", "player-2", "legend", "set-up")
    backs = [file for deck in decks for file in senruo_build.glob(f"images/{deck}/backs/*")]
    assert len(backs) == len(decks)
    assert len({file.read_bytes() for file in backs}) == 1


def test_the_legend_types_differ_at_the_corner_that_a_fan_shows(senruo_build, designs):
    corners = defaultdict(set)
    for card in (card for card in designs if card["deck"] == "legend"):
        with Image.open(senruo_build / f"images/legend/{card['id']}.png") as image:
            corners[card["type"]].add(image.convert("RGB").getpixel((25, 150)))
    assert [len(colors) for colors in corners.values()] == [1] * 4
    assert all(math.dist(a, b) > 100 for [a], [b] in combinations(corners.values(), 2))
