"""Backs are proved from the drawn pages, turned over and folded as paper would be."""

import random

import pypdf
import pytest
from support import paper
from support.paper import BACK, FACE, PIXELS_A_MM, cards_on, find, is_color, red

PAPERS = ["a4", "letter", "legal", "a3", "200x300", "280x240"]


def random_game(seed):
    chance = random.Random(seed)
    sizes = [(chance.randint(25, 90), chance.randint(25, 120)) for _ in range(2)]
    sizes.append(sizes[0][::-1])  # the same cards on their side share its pages
    decks = [(size, chance.randint(1, 7)) for size in sizes]
    files = paper.game([(f"size: {w}x{h}", count) for (w, h), count in decks])
    return files, [size for size, count in decks for _ in range(count)]


def assert_backs_behind(front, behind, sizes):
    """Return the cards on this sheet, having checked the size, back and way up of each."""
    numbers = cards_on(front)
    assert numbers and numbers == cards_on(behind, BACK)
    for number in numbers:
        left, top, right, bottom = find(front, (red(number), 0, FACE))
        measured = sorted((right - left, bottom - top))
        assert measured == pytest.approx([s * PIXELS_A_MM for s in sorted(sizes[number])], abs=2)
        for x in (left + 3, right - 4):
            for y in (top + 3, bottom - 4):
                assert is_color(behind, x, y, (red(number), 0, BACK))
        patch = find(front, (red(number), 200, FACE))
        assert find(behind, (red(number), 200, BACK)) == pytest.approx(patch, abs=2)
    return numbers


@pytest.mark.parametrize("seed", range(6))
def test_each_back_lies_upright_behind_its_face(printed, seed):
    files, sizes = random_game(seed)
    name, flip = PAPERS[seed], ("long", "short")[seed % 2]
    pdf = printed(files, "--flip", flip, paper=name)
    pdf /= f"cards-{name}.pdf"
    pages = paper.pages(pdf)
    seen = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        left_right = (flip == "long") == (front.height > front.width)
        seen += assert_backs_behind(front, paper.seen_through(back, left_right), sizes)
    assert sorted(seen) == list(range(len(sizes)))
    preferences = pypdf.PdfReader(pdf).trailer["/Root"]["/ViewerPreferences"]
    assert preferences["/Duplex"] == f"/DuplexFlip{flip.title()}Edge"
    assert preferences["/PrintScaling"] == "/None"


@pytest.mark.parametrize("seed", range(10, 15))
def test_folding_a_page_puts_each_back_behind_its_face(printed, seed):
    files, sizes = random_game(seed)
    name = PAPERS[seed % len(PAPERS)]
    seen = []
    for page in paper.pages(printed(files, "--backs", "fold", paper=name) / f"cards-{name}.pdf"):
        left_right = not cards_on(page.crop((0, 0, page.width // 2, page.height)), BACK)
        seen += assert_backs_behind(page, paper.seen_through(page, left_right), sizes)
    assert sorted(seen) == list(range(len(sizes)))


@pytest.mark.parametrize("name", ["a4", "letter"])
def test_a_folded_page_holds_four_poker_cards(printed, name):
    folder = printed(paper.game([("size: poker", 5)]), "--backs", "fold", paper=name)
    assert [len(cards_on(page)) for page in paper.pages(folder / f"cards-{name}.pdf")] == [4, 1]


def test_backs_bleed_past_every_outer_cut_even_if_their_art_does_not(printed):
    files = paper.game([("size: poker", 4)])
    files["back.yaml"] = files["back.yaml"].replace("rect, box: bleed", paper.TO_THE_CUT)
    front, back = paper.pages(printed(files) / "cards-a4.pdf")
    behind, drift = paper.seen_through(back, True), round(1.4 * PIXELS_A_MM)
    for number in range(4):
        left, top, right, bottom = find(front, (red(number), 0, FACE))
        for x in (left - drift, (left + right) // 2, right + drift - 1):
            for y in (top - drift, (top + bottom) // 2, bottom + drift - 1):
                assert behind.getpixel((x, y))[1:] == pytest.approx((0, BACK), abs=1)


def test_cards_that_share_a_back_lie_together(printed):
    files = paper.game([("size: poker", 18)])
    files["back.yaml"] = files["back.yaml"].replace("card.red", "10 + 4 * (card.red % 8 // 4)")
    pages = paper.pages(printed(files) / "cards-a4.pdf")
    assert [cards_on(page, BACK) for page in pages[1::2]] == [[0], [1]]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_page_names_the_offset_that_undoes_a_drift(printed, flip):
    """A printer moves its backs 1 mm right and 2 mm up; the sheet is read against the light."""
    from PIL import ImageChops

    files, drift = paper.game([("size: poker", 1)]), (1, -2)
    folder = printed(files, "--flip", flip)
    front, back = paper.pages(folder / "calibration-a4.pdf", 254)
    front = paper.seen_through(front, flip == "long")
    back = ImageChops.offset(back, drift[0] * 10, drift[1] * 10)

    def lines(page, box):
        dark = [value < 100 for value in page.crop(box).convert("L").tobytes()]
        return [at for at in range(1, len(dark)) if dark[at] and not dark[at - 1]]

    def reading(ours, theirs):
        misses = [abs(a - b) for a, b in zip(ours, theirs, strict=True)]
        assert len(misses) == 13 and min(misses) <= 1
        return misses.index(min(misses))

    across = reading(lines(back, (0, 1000, 2100, 1001)), lines(front, (0, 1115, 2100, 1116)))
    down = reading(lines(back, (1210, 1300, 1211, 2300)), lines(front, (1300, 1300, 1301, 2300)))
    labels = _numbers_on(folder / "calibration-a4.pdf")
    offset = (labels[across], labels[13 + down])
    assert offset == ("-1", "2")

    pdf = printed(files, "--flip", flip, f"--back-offset={','.join(offset)}") / "cards-a4.pdf"
    front, back = paper.pages(pdf)
    back = ImageChops.offset(back, *(part * PIXELS_A_MM for part in drift))
    assert_backs_behind(front, paper.seen_through(back, flip == "long"), [(63.5, 88.9)])


def _numbers_on(pdf):
    """Return the scales' labels: the level one from the left, then the upright one from the top."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[1].get_textpage()
        boxes = [(0, 92, 210, 96), (105, 130, 115, 230)]
        return [
            word
            for left, top, right, bottom in boxes
            for word in page.get_text_bounded(
                *(mm * 72 / 25.4 for mm in (left, 297 - bottom, right, 297 - top))
            ).split()
            if word[-1].isdigit()
        ]


def test_backs_are_printed_only_when_there_are_some_or_they_are_asked_for(printed):
    files = {"cards.yaml": "cards: [{name: Rally, count: 3}]"}
    folder = printed(files)
    assert [file.name for file in folder.iterdir()] == ["cards-a4.pdf"]
    assert len(paper.pages(folder / "cards-a4.pdf", 10)) == 1
    _, back = paper.pages(printed(files, "--backs", "duplex") / "cards-a4.pdf", 25.4)
    assert back.getpixel((170, 60)) != (255, 255, 255)
    folder = printed(paper.game([("size: poker", 2)]), "--backs", "none")
    assert [cards_on(page, BACK) for page in paper.pages(folder / "cards-a4.pdf")] == [[]]
