import io
import json
import random
import re
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image
from support import paper
from support.paper import BACK, FACE, PIXELS_A_MM, cards_on, find, is_color, red

from cardgen.compose.sheets.paper import parse_paper


def faces(printed, decks, *flags, name="a4"):
    folder = printed(paper.game(decks), "--backs", "none", *flags, paper=name)
    return folder / f"cards-{name}.pdf"


def counts(pdf):
    return [len(cards_on(page)) for page in paper.pages(pdf, 25.4)]


@pytest.mark.parametrize(
    ("name", "size", "total", "expected"),
    [
        ("a4", "poker", 9, [9]),
        ("letter", "poker", 10, [9, 1]),
        ("a4", "poker landscape", 18, [9, 9]),
        ("a4", "mini", 18, [18]),  # on their side; upright, only 16 fit
        ("a3", "poker", 18, [18]),
        ("a4", "50x71.75", 16, [16]),  # exactly fills the margins
    ],
)
def test_cards_take_the_fewest_sheets_and_none_is_empty(printed, name, size, total, expected):
    assert counts(faces(printed, [(f"size: {size}", total)], name=name)) == expected


def test_cards_that_fill_the_paper_exactly_lose_no_column(printed):
    assert counts(faces(printed, [("size: poker", 9)], "--margin", 0, name="7.5x10.5in")) == [9]


def test_decks_of_one_size_share_pages(printed):
    decks = [("size: poker", 4), ("size: tarot", 1), ("size: poker landscape", 5)]
    assert counts(faces(printed, decks)) == [9, 1]


def test_each_size_is_true_to_a_tenth_of_a_millimetre(printed):
    sizes = {"poker": (63.5, 88.9), "41.3x66.7": (41.3, 66.7)}
    pdf = faces(printed, [(f"size: {name}", 1) for name in sizes], name="80x105")
    for number, (page, size) in enumerate(zip(paper.pages(pdf, 635), sizes.values(), strict=True)):
        left, top, right, bottom = find(page, (red(number), 0, FACE))
        assert ((right - left) / 25, (bottom - top) / 25) == pytest.approx(size, abs=0.1)


def test_cut_marks_stand_outside_the_cards_on_every_cut_of_every_page(printed):
    pages = paper.pages(faces(printed, [("size: poker", 10)], name="letter"), 127)

    def dark(page, box):
        return {at for at, value in enumerate(page.crop(box).convert("L").tobytes()) if value < 99}

    for page in pages:
        for y in (4, 275.4):
            found = dark(page, (50, int(y * 5), 1030, int(y * 5) + 1))
            cuts = [(12.7 + 63.5 * n) * 5 - 50 for n in range(4)]
            assert {min(cuts, key=lambda cut: abs(cut - at)) for at in found} == set(cuts)
            assert all(min(abs(cut - at) for cut in cuts) <= 1.5 for at in found)
        for x in (10, 205.9):
            found = dark(page, (int(x * 5), 0, int(x * 5) + 1, 1397))
            cuts = [(6.35 + 88.9 * n) * 5 for n in range(4)]
            assert {min(cuts, key=lambda cut: abs(cut - at)) for at in found} == set(cuts)
            assert all(min(abs(cut - at) for cut in cuts) <= 1.5 for at in found)
    inside = pages[0].crop((65, 33, 1015, 1364))
    assert all(abs(blue - FACE) <= 1 for _, (_, _, blue) in inside.getcolors())


def test_scissors_get_a_line_around_each_card_and_none_means_none(printed):
    files = {"cards.yaml": "layout: a.yaml\ncards: [{name: A}]", "a.yaml": "elements: {}"}

    def marked(marks, box):
        (page,) = paper.pages(printed(files, "--marks", marks) / "cards-a4.pdf")
        return page.crop([side * PIXELS_A_MM for side in box]).getextrema()[0][0] < 200

    edge, corner = (70, 40, 76, 50), (5, 13, 9, 17)
    assert marked("scissors", edge) and not marked("guillotine", edge)
    assert marked("guillotine", corner) and not marked("none", corner)


def test_a_gap_is_filled_with_bleed_on_both_sides(printed):
    front, back = paper.pages(
        printed(paper.game([("size: poker", 2)]), "--gap", 2) / "cards-a4.pdf"
    )
    first, second = (find(front, (red(number), 0, FACE)) for number in (0, 1))
    assert first[2] - first[0] == pytest.approx(65.5 * PIXELS_A_MM, abs=1.5)
    assert second[0] == pytest.approx(first[2], abs=1)
    behind = paper.seen_through(back, True)
    assert is_color(behind, first[2] - 2, 150, (red(0), 0, BACK))
    assert is_color(behind, first[2] + 2, 150, (red(1), 0, BACK))


@pytest.mark.parametrize("name", ["a4", "letter"])
def test_every_page_names_itself_and_has_a_true_ruler(printed, name):
    files = paper.game([("name: Night Market", 10)], 'game: {title: Tides, version: "1.10"}')
    pdf = printed(files, paper=name) / f"cards-{name}.pdf"
    for number, words in enumerate(paper.text(pdf), 1):
        assert "Tides 1.10 · Night Market" in words and f"page {number} of 4" in words
        assert ("10 cm" if name == "a4" else "4 in") in words
    (page,) = paper.pages(pdf, 254, "-l", 1)
    strip = page.crop((0, 2880, 2100, 2970)) if name == "a4" else page.crop((2085, 0, 2159, 2794))
    strip = strip if name == "a4" else strip.transpose(Image.Transpose.TRANSPOSE)
    dark = strip.convert("L").point(lambda value: value < 99).tobytes()
    longest = max(map(len, re.findall(b"\x01+", dark)))
    assert longest / 10 == pytest.approx(100 if name == "a4" else 101.6, abs=0.3)


def test_the_manifest_gives_each_copy_its_page_and_slot(printed):
    layout = 'elements: {n: {type: text, box: safe, text: "{{ card.name }} {{ copy.label }}"}}'
    cards = "layout: a.yaml\nback: a.yaml\ncards: [{name: Ant, count: 8}, {name: Bee, count: 3}]"
    folder = printed({"cards.yaml": cards, "a.yaml": layout})
    words = paper.text(folder / "cards-a4.pdf")
    assert "Ant 8 of 8" in words[0] and "Bee 1 of 3" in words[0] and "Bee 3 of 3" in words[2]
    manifest = json.loads((folder.parent / "manifest.json").read_text())
    (bee,) = (card for card in manifest["cards"] if card["id"] == "bee")
    places = [(place["copy"], place["page"], place["slot"]) for place in bee["print"]]
    assert places == [(1, 1, 9), (2, 3, 1), (3, 3, 2)]


def test_a_picture_on_many_cards_is_stored_once(printed):
    art = io.BytesIO()
    Image.frombytes("RGB", (400, 560), random.Random(1).randbytes(400 * 560 * 3)).save(art, "PNG")
    cards = "".join(f"  - {{name: N{number}, art: a.png}}\n" for number in range(12))
    pdf = printed({"cards.yaml": f"back: a.png\ncards:\n{cards}", "a.png": art.getvalue()})
    pdf /= "cards-a4.pdf"
    rows = subprocess.run(["pdfimages", "-list", pdf], capture_output=True, text=True).stdout
    assert len({row.split()[10] for row in rows.splitlines()[2:]}) == 1
    paper.assert_sound(pdf)


def test_cut_lines_follow_the_printed_cards(printed):
    pdf = faces(printed, [("size: poker", 20)], "--cut-lines")
    drawings = sorted((pdf.parent / "cut-lines").iterdir())
    assert [file.name for file in drawings] == ["cards-a4-page-3.svg", "cards-a4-pages-1-2.svg"]
    root = ElementTree.parse(drawings[0]).getroot()
    assert (root.get("width"), root.get("viewBox")) == ("210mm", "0 0 210 297")
    page = paper.pages(pdf)[2]
    for number, path in zip((18, 19), root[0], strict=True):
        at = [float(value) * PIXELS_A_MM for value in re.findall(r"[\d.]+", path.get("d"))]
        box = (min(at[::2]), min(at[1::2]), max(at[::2]), max(at[1::2]))
        assert box == pytest.approx(find(page, (red(number), 0, FACE)), abs=1.5)


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        (" A4 ", (210, 297)),
        ("300 × 200", (200, 300)),
        ("8.5x11in", (215.9, 279.4)),
        ("20cmx300mm", (200, 300)),
    ],
)
def test_paper_sizes(typed, size):
    assert parse_paper(typed).size == pytest.approx(size)


@pytest.mark.parametrize("typed", ["", "a44", "200x", "8.5x11", "1.2.3x200", "../a4", "9999x100"])
def test_what_is_no_paper_size_is_refused(typed):
    with pytest.raises(ValueError, match="paper"):
        parse_paper(typed)


def test_every_printed_file_of_a_whole_game_is_sound(senruo_build):
    pdfs = sorted((senruo_build / "print").glob("*-a4.pdf"))
    kinds = {"cards", "tokens", "standees", "calibration", "box", "dividers"}
    assert kinds <= {pdf.name.split("-")[0] for pdf in pdfs}
    for pdf in pdfs:
        paper.assert_sound(pdf)


def test_long_names_leave_the_version_and_the_instructions_in_the_caption(printed):
    files = paper.game(
        [(f"name: {'Long name ' * 9}", 1)] * 4, f"game: {{title: {'Saga ' * 40}, version: 7.1b}}"
    )
    _, backs = paper.text(printed(files) / "cards-a4.pdf")
    assert re.search(r"Saga.*… 7\.1b · Long name.*… · backs, flipped on the long edge", backs)


def test_a_bare_spreadsheet_is_named_once_in_the_caption(cardgen, project):
    folder = project({"tides.csv": "name\nAnt\n"})
    cardgen("build", folder / "tides.csv", "--only", "print")
    assert paper.text(folder / "build/print/cards-a4.pdf")[0].lower().count("tides") == 1


@pytest.mark.parametrize(("size", "told"), [("205x100", False), ("205x290", True)])
def test_a_card_that_reaches_into_the_margin_is_told(cardgen, project, size, told):
    folder = project(paper.game([(f"size: {size}", 1)]))
    result = cardgen("build", folder, "--only", "print", "--paper", "a4")
    assert result.exit_code == 0 and ("into the 5 mm margin" in result.stdout) == told


@pytest.mark.parametrize(
    ("target", "words"),
    [("print", "nothing to print"), ("box", "no box"), ("booklet", "no booklet")],
)
def test_a_target_with_nothing_to_write_says_why(cardgen, project, target, words):
    result = cardgen(
        "build", project({"cards.yaml": "cards: [{name: A, count: 0}]"}), "--only", target
    )
    assert f"There is {words}" in result.stdout


def test_a_card_larger_than_the_paper_prints_in_tiles_each_on_its_own_sheet(printed):
    pdf = printed(paper.game([("size: 250x320", 1), ("size: poker", 1)])) / "cards-a4.pdf"
    pages = paper.pages(pdf)
    sides = [(paper.cards_on(page), paper.cards_on(page, paper.BACK)) for page in pages]
    face, back, blank = ([0], []), ([], [0]), ([], [])
    assert sides == [([1], []), ([], [1]), *[face, blank] * 2, *[back, blank] * 2]


def test_a_card_too_large_to_fold_is_an_error_and_nothing_is_written(cardgen, project):
    folder = project(paper.game([("size: 200x280", 1)]))
    result = cardgen("build", folder, "--only", "print", "--backs", "fold")
    assert result.exit_code == 1
    assert "200 x 280 mm does not fit on half a sheet of A4" in result.output
    assert not (folder / "build/print").exists()
