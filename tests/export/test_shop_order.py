"""A whole order from The Game Crafter: its other card sizes, tuck boxes, booklet and list."""

import re

import pytest
from PIL import Image, ImageChops
from support import paper
from support.booklets import block
from support.paper import FACE, find, is_color, red

PIXELS_A_MM = 300 / 25.4
PLAIN = {"f.yaml": "elements: {}"}
PAGE_BREAK = "\n\n" + block("pagebreak") + "\n"


@pytest.fixture
def order(built):
    """Return the shop's folder, and its list as rows of an item, a path and pixels."""

    def build(text, *flags, **files):
        files = {name.replace("_", "."): content for name, content in files.items()}
        out = built(text, "--shop", "thegamecrafter", *flags, only="shop", files=PLAIN | files)
        folder = out / "shop/thegamecrafter"
        lines = (folder / "README.txt").read_text().split("\n\n")[2].splitlines()
        return folder, [re.split(r"  +", line.strip()) for line in lines]

    return build


def deck(count, size="poker", more=""):
    cards = f"cards: [{{name: A, count: {count}}}]"
    return f"size: {size}\nlayout: f.yaml\nback: f.yaml\n{cards}\n{more}"


def flat(color):
    return f"elements: {{ground: {{type: rect, box: trim, fill: {color}}}}}"


def ink(image):
    return ImageChops.invert(image).getbbox()


def test_a_card_lies_unstretched_in_the_middle_of_a_file_with_room_to_spare(order):
    sizes = {"standard": (63, 88), "52x87": (52, 87), "56x87": (56, 87), "70x70": (70, 70)}
    files = paper.game([(f"size: {name}", 1) for name in sizes])
    folder, rows = order(files["cards.yaml"], face_yaml=files["face.yaml"], back_yaml=flat("red"))
    assert [row[2] for row in rows[:4]] == ["825 x 1125", "750 x 1125", "750 x 1125", "900 x 900"]
    for number, (name, (width, height)) in enumerate(sizes.items()):
        (image,) = map(Image.open, (folder / name / "faces").iterdir())
        right = (image.width + width * PIXELS_A_MM) / 2 - 3 * PIXELS_A_MM
        top = (image.height - height * PIXELS_A_MM) / 2 + 3 * PIXELS_A_MM
        inside = image.crop((0, int(top) - 9, int(right) + 9, image.height))  # Bleed may mirror it.
        patch = find(inside, (red(number), 200, FACE))
        assert (patch[2], patch[1]) == pytest.approx((right, 9), abs=1.5)
        assert is_color(image, 0, image.height - 1, (red(number), 0, FACE))


@pytest.mark.parametrize(
    ("size", "item", "pixels", "point"),
    [
        ("3.25in\nshape: hex", "Hex Deck", (1200, 1050), (15, 525)),
        ("3.5in\nshape: round", "Circle Deck", (1125, 1125), (562, 10)),
    ],
)
def test_shaped_cards_have_bleed_and_are_told_to_have_no_box(order, size, item, pixels, point):
    folder, rows = order(deck(1, size), f_yaml=flat("navy"))
    assert [row[0] for row in rows] == [f"{item}, 1 card"]
    (image,) = map(Image.open, (folder / rows[0][1] / "faces").iterdir())
    assert image.size == pixels and is_color(image, *point, (0, 0, 128))
    assert f"no tuck box for the {item}" in (folder / "README.txt").read_text()


@pytest.mark.parametrize(
    ("count", "size", "boxes"),
    [
        (36, "poker", {"Poker Tuck Box 36, for 36 cards": 1}),
        (41, "tarot", {"Tarot Tuck Box 90, for 41 cards": 1}),
        (110, "standard", {"Poker Tuck Box 72, for 55 cards": 2}),
    ],
)
def test_the_cards_get_the_fewest_boxes_and_then_the_smallest(order, count, size, boxes):
    folder, (_, *rows) = order(deck(count, size))
    assert [row[0] for row in rows] == [item for item, n in boxes.items() for _ in range(n)]
    for _, path, pixels in rows:
        assert "{} x {}".format(*Image.open(folder / path).size) == pixels


def test_a_projects_own_panels_end_on_the_templates_folds_and_bleed_past_its_cuts(order):
    box = "box: {front: r.yaml, back: g.yaml, side: b.yaml, color: black}"
    layouts = {"r_yaml": flat("red"), "g_yaml": flat("lime"), "b_yaml": flat("blue")}
    folder, _ = order(deck(54, more=box), **layouts)
    image = Image.open(folder / "box/1-poker-tuck-box-54.png")
    assert image.size == (2325, 1950)
    assert find(image, (0, 255, 0)) == pytest.approx((279.5, 429.5, 1038, 1488), abs=2)
    assert find(image, (255, 0, 0))[1:] == pytest.approx((392, 2076.5, 1525), abs=2)
    assert is_color(image, 1278, 900, (0, 0, 255)) and is_color(image, 1283, 900, (255, 0, 0))
    for x, y in [(2, 900), (1160, 900), (660, 200), (660, 1720)]:
        assert is_color(image, x, y, (0, 0, 255))
    assert is_color(image, 2170, 900, (255, 255, 255))  # The glue tab is bare.


def test_short_rules_become_a_booklet_that_takes_room_in_the_box(order):
    folder, rows = order(deck(36, more="booklet: r.md"), r_md="# Rules\n\nDraw a card.")
    assert [row[0] for row in rows[1:]] == [
        "Poker Tuck Box 54, for 36 cards and the booklet",
        "Small Booklet, 4 pages",
    ]
    cover, text, *blank = map(Image.open, sorted((folder / "booklet").iterdir()))
    assert {page.size for page in (cover, text, *blank)} == {(825, 1125)}
    left, top, right, bottom = ink(text)
    assert min(left, top, 825 - right, 1125 - bottom) >= 75
    assert ink(cover) and [ink(page) for page in blank] == [None, None]


@pytest.mark.parametrize(
    ("count", "rules"),
    [(108, "Draw."), (9, block("figure", "layout: f.yaml"))],
    ids=["full", "wide"],
)
def test_a_booklet_that_does_not_suit_the_box_is_large_and_said_to_lie_outside(order, count, rules):
    folder, rows = order(deck(count, more="booklet: r.md"), r_md=rules)
    assert rows[2:] == [["Large Booklet, 4 pages", "booklet/", "1575 x 2475"]]
    left, _, right, _ = ink(Image.open(folder / "booklet/page-02.png"))
    assert min(left, 1575 - right) >= 150
    assert "does not go inside" in (folder / "README.txt").read_text()


def test_a_stated_size_is_kept_and_a_thick_booklet_gets_the_wider_margin(order):
    settings = "booklet: {file: r.md, size: poker, cover: none}"
    folder, rows = order(deck(1, more=settings), r_md=PAGE_BREAK.join(["Draw."] * 21))
    assert rows[2][0] == "Small Booklet, 24 pages"
    left, _, right, _ = ink(Image.open(folder / "booklet/page-21.png"))
    assert min(left, 825 - right) >= 149


def test_rules_of_more_than_forty_pages_are_left_out_and_named(order):
    folder, rows = order(deck(1, more="booklet: r.md"), r_md=PAGE_BREAK.join(["Draw."] * 40))
    assert len(rows) == 2 and not (folder / "booklet").exists()
    assert "no size holds the rules in 40 pages" in (folder / "README.txt").read_text()
