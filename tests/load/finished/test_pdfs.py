import io
import random

import pypdf
import pytest
from PIL import Image
from reportlab.lib.units import mm
from support import paper
from support.data import assert_fault, load
from support.finished import (
    BACK,
    FACE,
    LETTER,
    POKER,
    Pdf,
    built_sides,
    color,
    faces,
    loaded,
    upright,
)

from cardgen.load.cards.sizes import SIZES

LAYOUT = """\
elements:
  ground: {{type: rect, box: bleed, fill: "rgb({{{{ card.red }}}}, 0, {})"}}
  patch: {{type: rect, box: [12%, 12%, 16%, 16%], fill: white}}
"""


def own_sheets(cardgen, project, count, *flags, size="poker"):
    cards = ", ".join(f"{{name: c{n}, red: {color(n)[0]}}}" for n in range(count))
    files = {"face.yaml": LAYOUT.format(FACE), "back.yaml": LAYOUT.format(BACK)}
    text = f"layout: face.yaml\nback: back.yaml\nsize: {size}\ncards: [{cards}]"
    folder = project({"cards.yaml": text, **files})
    result = cardgen("build", folder, "--only", "print", "--jobs", 1, *flags)
    assert result.exit_code == 0, result.stderr
    [pdf] = (folder / "build/print").glob("cards-*.pdf")
    return project({"deck.pdf": pdf.read_bytes()}) / "deck.pdf"


@pytest.fixture
def pdf_file(project):
    return lambda pdf: project({"deck.pdf": pdf.data()}) / "deck.pdf"


@pytest.mark.parametrize(
    ("count", "flags"),
    [
        (11, "--paper letter"),
        (11, "--paper letter --flip short --back-offset 1,-1"),
        (10, "--paper a4 --gap 3"),
        (7, "--paper letter --gap 6 --flip short"),
        (11, "--paper letter --marks none"),
        (4, "--paper letter --marks scissors"),
        (5, "--paper letter --backs fold"),
        (5, "--paper a4 --backs fold --gap 4"),
        (10, "--paper a4 --backs none"),
    ],
)
def test_cardgens_own_sheets_come_back_as_they_went(cardgen, project, count, flags):
    pdf = own_sheets(cardgen, project, count, *flags.split())
    assert {card.size for card in loaded(pdf)[0]} == {POKER}
    back = (lambda n: None) if "backs none" in flags else (lambda n: n)
    assert built_sides(cardgen, pdf) == upright(count, back)


def test_a_letter_file_goes_to_a4_with_each_back_behind_its_face(cardgen, project):
    pdf = own_sheets(cardgen, project, 2, "--paper", "letter", "--flip", "short")
    assert cardgen("build", pdf, "--only", "print", "--paper", "a4", "--jobs", 1).exit_code == 0
    printed = pdf.parent / "build/print/cards-a4.pdf"
    front, back = paper.pages(printed)
    back = paper.seen_through(back, left_right=True)
    for number in range(2):
        left, top, right, bottom = paper.find(front, color(number))
        assert (right - left, bottom - top) == pytest.approx((190.5, 266.7), abs=2)
        assert paper.is_color(back, (left + right) // 2, (top + bottom) // 2, color(number, BACK))
    images = [image.image for image in pypdf.PdfReader(printed).pages[0].images]
    assert {image.size for image in images} == {(1490, 2090)}  # This is 600 dpi, less the cut.


@pytest.mark.parametrize("seed", range(8))
def test_any_grid_is_found_from_its_marks_or_its_gaps(pdf_file, seed):
    chance = random.Random(seed)
    size = chance.choice([POKER, SIZES["mini"], SIZES["bridge"], (52.3, 71.1), (60, 60)])
    marks, gap = seed % 2 == 0, chance.choice([0, 2, 5.5] if seed % 2 == 0 else [1, 2.5, 4])
    shape = [
        int((room - 20 + gap) // (side + gap)) for room, side in zip(LETTER, size, strict=True)
    ]
    corner = (chance.uniform(8, 12), chance.uniform(8, 12))
    count = shape[0] * shape[1]
    last = chance.randrange(1, count)
    pdf = Pdf(LETTER)
    for number in (count, last):
        fills = [(chance.randrange(200), chance.randrange(200), 90) for _ in range(number)]
        pdf.sheet(fills, size, gap / 2 * marks, marks, shape=shape, gap=gap, corner=corner)
    project, faults = load(pdf_file(pdf))
    assert (faults, len(project.cards)) == ([], count + last)
    assert project.cards[0].size == pytest.approx(size, abs=0.3)
    trim = project.finished[project.cards[0].layout.name].trim
    assert (trim.x * LETTER[0], trim.y * LETTER[1]) == pytest.approx(corner, abs=0.2)


def test_rules_and_empty_cells_are_skipped_and_backs_are_mirrored(cardgen, pdf_file):
    pdf = Pdf().rules()
    for fronts in (range(9), range(9, 11)):
        backs = [color(n, BACK) for n in fronts] + [None] * 9
        pdf.sheet([color(n) for n in fronts], gap=2)
        pdf.sheet([backs[row + 2 - column] for row in (0, 3, 6) for column in range(3)], gap=2)
    file = pdf_file(pdf.rules())
    assert built_sides(cardgen, file) == upright(11, lambda n: n)
    assert "pages 1, 6: no cards found" in loaded(file)[1]


def test_a_last_page_of_one_picture_is_the_back_with_a_warning(cardgen, check, project):
    data = Pdf().sheet(faces(0, 9)).sheet(faces(9, 12)).sheet([color(1, BACK)] * 9).data()
    folder = project({"deck.pdf": data, "cards.yaml": "cards: {file: deck.pdf, backs: none}"})
    assert built_sides(cardgen, folder / "deck.pdf") == upright(12, lambda _: 1)
    assert [fault["code"] for fault in check(folder / "deck.pdf")] == ["ambiguous"]
    assert len(loaded(folder)[0]) == 21


@pytest.mark.parametrize(
    ("pages", "cards", "doubt"),
    [
        ([faces(0, 8), faces(8, 16)], 16, None),
        ([faces(0, 9), faces(9, 15), faces(0, 3)], 18, None),
        ([faces(0, 9), [color(1, BACK)] * 9, faces(9, 12)], 21, "copies of a face"),
    ],
)
def test_faces_are_never_taken_for_backs_in_silence(pdf_file, pages, cards, doubt):
    pdf = Pdf()
    for fills in pages:
        pdf.sheet(fills, marks=True)
    project, faults = load(pdf_file(pdf))
    assert len(project.cards) == cards
    assert [doubt in fault.message for fault in faults] == ([True] if doubt else [])


@pytest.mark.parametrize(("gap", "radius", "dash"), [(0, 0, [2, 2]), (1.5, 4, [])])
def test_white_cards_are_cut_at_their_outlines(pdf_file, gap, radius, dash):
    pdf = Pdf()
    pdf.canvas.setDash(dash)
    pdf.canvas.setLineWidth(0.4)
    for x, y in pdf.cells((2, 4), (80, 50), gap)[:7]:
        pdf.canvas.roundRect(x * mm, (247 - y) * mm, 80 * mm, 50 * mm, radius * mm)
        pdf.text(x + 10, y + 20, "Chance")
    cards, _ = loaded(pdf_file(pdf.next()))
    assert [card.size for card in cards] == [pytest.approx((80, 50), abs=0.15)] * 7


@pytest.mark.parametrize("count", [5, 8])
def test_a_short_last_row_may_be_centred(cardgen, pdf_file, count):
    pdf = Pdf()
    for number, (x, y) in enumerate(pdf.cells(gap=2)[:count]):
        pdf.card(x + 32.75 * (number >= count - 2), y, color(number))
    assert built_sides(cardgen, pdf_file(pdf.next())) == upright(count)


def test_no_line_of_a_neighbour_shows_in_a_mirrored_bleed(cardgen, pdf_file):
    file = pdf_file(Pdf().sheet([(0, 0, 255), (255, 0, 0), (0, 0, 255)], corner=(9.83, 15.07)))
    flags = ("--only", "images", "--image-edge", "bleed", "--cards", "card-2", "--jobs", 1)
    assert cardgen("build", file, *flags).exit_code == 0
    [image] = map(Image.open, file.parent.rglob("card-2.png"))
    assert {image.getpixel((x, 700)) for x in range(image.width)} == {(255, 0, 0)}


def test_backs_that_differ_by_one_small_mark_stay_apart(pdf_file):
    pdf = Pdf().sheet(faces(0, 4), gap=2, shape=(2, 2))
    for number, (x, y) in enumerate(pdf.cells((2, 2), gap=2)):
        pdf.card(x, y, (200, 200, 220))
        pdf.rect(x + 30, y + 60, 0.5 * (number == 0), 0.5, (0, 0, 0))
    cards, _ = loaded(pdf_file(pdf.next()))
    backs = [card.back.name for card in cards]
    assert backs[0] == backs[2] == backs[3] != backs[1]


@pytest.mark.parametrize("has_trim_box", [True, False])
@pytest.mark.parametrize("order", [1, -1])
def test_a_card_a_page_loses_its_bleed_and_finds_its_backs(cardgen, pdf_file, has_trim_box, order):
    bleed = 2.7 if has_trim_box else 3.175
    page = (POKER[0] + 2 * bleed, POKER[1] + 2 * bleed)
    trim = [length * mm for length in (bleed, bleed, page[0] - bleed, page[1] - bleed)]
    pdf = Pdf(page, trimBox=trim if has_trim_box else None)
    for number in range(3):
        for fill in (color(number), color(9, BACK))[::order]:
            pdf.card(bleed, bleed, fill, bleed=bleed)
            pdf.next()
    assert built_sides(cardgen, pdf_file(pdf)) == upright(3, lambda _: 9)


def test_a_rotated_page_is_read_by_its_text(cardgen, project):
    pdf = Pdf()
    for number, (x, y) in enumerate(pdf.cells(gap=2)[:4]):
        pdf.card(x, y, color(number))
        pdf.text(x + 25, y + 60, "Goblin")
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf.next().data()))
    writer.pages[0].rotate(90)
    writer.write(buffer := io.BytesIO())
    sides = built_sides(cardgen, project({"deck.pdf": buffer.getvalue()}) / "deck.pdf")
    assert sorted(sides) == upright(4)


def test_cards_without_lines_need_a_grid_which_skips_the_rules(check, pdf_file):
    pdf = Pdf().rules()
    for x, y in pdf.cells()[:7]:
        pdf.text(x + 10, y + 40, "A word")
    file = pdf_file(pdf.next())
    assert "--grid 3x3 --size poker" in check(file)[0]["hint"]
    cards, _ = loaded(file, grid=(3, 3), size=SIZES["poker"])
    assert [card.size for card in cards] == [POKER] * 7
    assert (
        "no room for a grid of 5x5" in check(file, "--grid", "5x5", "--size", "poker")[0]["message"]
    )


def test_a_project_gives_margins_gaps_pages_and_backs(cardgen, project):
    pdf = Pdf().sheet(faces(10, 19))
    pdf.sheet(faces(0, 4), shape=(2, 2), gap=4, corner=(20, 30))
    source = "{file: deck.pdf, grid: 2x2, margin: [20, 30], gap: 4, pages: 2, backs: none}"
    folder = project({"deck.pdf": pdf.data(), "cards.yaml": f"size: poker\ncards: {source}"})
    assert built_sides(cardgen, folder) == upright(4)


def test_each_size_becomes_a_deck_and_a_picture_left_out_is_told(pdf_file):
    pdf = Pdf().sheet(faces(0, 9), gap=2).sheet(faces(0, 4), SIZES["tarot"], shape=(2, 2), gap=2)
    pdf.canvas.circle(300, 400, 200, fill=1)
    project, [fault] = load(pdf_file(pdf.next()))
    assert {deck.id: deck.total for deck in project.decks.values()} == {"poker": 9, "tarot": 4}
    assert (fault.code, "page 3" in fault.message) == ("ambiguous", True)


def blank_pages(count, side):
    writer = pypdf.PdfWriter()
    for _ in range(count):
        writer.add_blank_page(side, side)
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (lambda: b"", "unreadable-file", "is not a PDF"),
        (lambda: b"<html>Log in</html>", "unreadable-file", "is not a PDF"),
        (lambda: Pdf().sheet(faces(0, 9)).data()[:500], "unreadable-file", "damaged"),
        (lambda: Pdf(encrypt="secret").sheet(faces(0, 9)).data(), "unreadable-file", "password"),
        (lambda: blank_pages(2001, 200), "limit", "2,001 pages"),
        (lambda: blank_pages(1, 14000), "limit", "4,939 x 4,939 mm"),
        (lambda: Pdf().rules().data(), "bad-value", "no marks, edges or gaps"),
    ],
)
def test_a_pdf_without_cards_is_refused(check, project, data, code, words):
    [fault] = check(project({"deck.pdf": data()}) / "deck.pdf")
    assert (fault["code"], words in fault["message"]) == (code, True)
    assert fault["file"].endswith("deck.pdf")


@pytest.mark.parametrize(
    ("keys", "code", "message", "hint"),
    [
        ("deck.pdf, grid: »9", "bad-value", "a grid", "3x3"),
        ("deck.pdf, gap: »3", "missing-key", "needs a 'grid'", "3x3"),
        ("deck.pdf, pages: »5-2", "bad-value", "pages", "2-7"),
        ("deck.pdf, »sheet: A", "unknown-key", "sheet", "grid"),
        ("»deck.pdf, pages: 4", "bad-value", "only 1 page", "pages"),
        ("»deck.pdf, backs: duplex", "bad-value", "no pages that pair up", "pages"),
        ("»other.pdf", "missing-file", "does not exist", ""),
        ("»../deck.pdf", "outside-project", "outside", "--root"),
    ],
)
def test_a_wrong_source_is_reported_where_it_stands(project, keys, code, message, hint):
    others = {"deck.pdf": Pdf().sheet(faces(0, 2)).data()}
    assert_fault(project, f"cards: {{file: {keys}}}", code, message, hint, others)
