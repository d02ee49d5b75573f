import re
import subprocess

import pypdf
import pytest
from support import paper
from support.booklets import block, build, game

BARE = "{file: rules.md, cover: none, accent: '#ff0000'}"


@pytest.fixture
def pdf(cardgen, project):
    return lambda rules, **files: build(cardgen, project(game(rules, BARE, **files)))


def in_order(pdf):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(pdf).pages).split())


def centres(pdf):
    """Return where each word first stands, in mm."""
    boxes = subprocess.run(["pdftotext", "-bbox", pdf, "-"], capture_output=True).stdout.decode()
    found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', boxes)
    return {
        word: ((float(x) + float(right)) / 2 / 72 * 25.4, (float(y) + float(low)) / 2 / 72 * 25.4)
        for x, y, right, low, word in reversed(found)
    }


def test_cards_are_picked_sorted_and_labelled(pdf):
    body = "from: main\nwhere: card.cost < 5\nsort: card.cost\nlabels: [Low, High]\ncaption: Two."
    assert "Face of Ambush Low Face of Rally High Two." in in_order(pdf(block("cards", body)))


def test_a_card_is_drawn_at_the_width_asked(pdf):
    [page] = paper.pages(pdf(block("cards", "cards: [Ambush]\nwidth: 63.5")))
    left, top, right, bottom = paper.find(page, (0, 255, 0))
    assert (right - left, bottom - top) == pytest.approx((30, 30), abs=1.5)


def test_a_callout_points_at_its_element(pdf):
    file = pdf(block("card", "card: Ambush\ncallouts: {gem: The **gem**., title: The name.}"))
    [page] = paper.pages(file, paper.DPI * 2)
    _, top, right, bottom = paper.find(page, (0, 255, 0))
    beside = page.crop((right, 0, right + 40, page.height)).crop((0, top - 40, 40, bottom + 40))
    _, high, _, low = paper.find(beside, (255, 0, 0))
    assert (high + low) / 2 == pytest.approx(beside.height / 2, abs=2)
    assert "1 The gem. 2 The name." in in_order(file)


def test_components_are_counted_from_the_cards(pdf):
    text = in_order(pdf(block("components", "notes: {main: Shared.}\nextra: [2 dice]")))
    assert re.search("6 × Main Deck Shared.*4 × Traits.*• 2 dice", text)


def test_the_glossary_is_alphabetical_and_linked(pdf):
    file = pdf("See [[Épée]].\n\n" + block("pagebreak") + block("glossary", "from: [main, effect]"))
    entries = "Ambush Strike first. Épée Parry. Rally Gain 2 . Stun Miss a turn."
    assert entries in in_order(file)
    reader = pypdf.PdfReader(file)
    [link] = reader.pages[0]["/Annots"]
    assert reader.get_page_number(link.get_object()["/Dest"][0].get_object()) == 1


def test_a_table_has_a_row_a_card(pdf):
    body = "from: main\nsort: -card.cost\ncolumns: {Card: card.name, Twice: card.cost * 2}"
    assert "Card Twice Épée 20 Rally 4 Ambush 2" in in_order(pdf(block("table", body)))


def test_a_tree_puts_each_card_after_all_that_it_needs(pdf):
    at = centres(pdf(block("tree", "from: trait\nby: needs")))
    assert at["Novice"][0] < at["Adept"][0] < at["Master"][0]
    assert at["Rally"][0] == pytest.approx(at["Novice"][0], abs=0.1)
    assert at["Rally"][1] > max(at[name][1] for name in ("Novice", "Adept", "Master"))


def test_a_tree_with_a_circle_is_an_error(project, check):
    files = game(block("tree", "from: trait\nby: needs"))
    files["cards.yaml"] = files["cards.yaml"].replace("Novice, cost", "Novice, needs: Adept, cost")
    [fault] = [fault for fault in check(project(files)) if fault["file"].endswith("rules.md")]
    assert "circle" in fault["message"] and "Novice" in fault["message"]


def test_any_layout_is_a_figure(pdf):
    layout = (
        'size: 80x30\nelements: {a: {type: text, box: safe, text: "Hand of {{ game.hand_size }}"}}'
    )
    assert "Hand of 5" in in_order(pdf(block("figure", "layout: f.yaml"), **{"f.yaml": layout}))


def test_the_set_up_shows_the_decks(pdf):
    assert "Main Deck" in in_order(pdf(block("setup")))


def test_senruo_draws_its_worked_fight_from_the_replay(senruo_build):
    [page] = [p for p in paper.text(senruo_build / "print/booklet-a4.pdf") if "Face up for" in p]
    assert "counters at" in page and "Cards drawn: Chio" in page
