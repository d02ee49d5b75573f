from pathlib import Path

import pytest
from PIL import Image
from support import paper
from support.paper import BACK, FACE, PIXELS_A_MM, cards_on, find, is_color, red

EXAMPLE = Path(__file__).parents[3] / "examples/components"


def middle(box):
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


def test_the_example_is_clean_and_keeps_its_components_out_of_the_cards(cardgen, tmp_path):
    assert cardgen("check", EXAMPLE, "--strict").exit_code == 0
    result = cardgen("build", EXAMPLE, "--only", "print,box", "--paper", "a4", "--out", tmp_path)
    assert result.exit_code == 0, result.stderr
    lengths = {pdf.name[:-7]: len(paper.text(pdf)) for pdf in (tmp_path / "print").iterdir()}
    assert lengths == {
        "cards": 1,
        "tokens": 2,
        "standees": 1,
        "boards": 2,
        "sheets": 2,
        "calibration": 2,
        "box": 1,
        "dividers": 1,
    }
    (cards,) = paper.text(tmp_path / "print/cards-a4.pdf")
    assert cards.count("Set Sail") == 4 and "Gems" not in cards
    (dividers,) = paper.text(tmp_path / "print/dividers-a4.pdf")
    assert "6 cards" in dividers and "3 cards" in dividers and "Fair Wind" in dividers


@pytest.mark.parametrize("flip", ["long", "short"])
def test_tokens_of_several_sizes_share_a_sheet_and_keep_their_backs(printed, flip):
    decks = [
        ("kind: token, size: 30, shape: round", 7),
        ("kind: token, size: 25x40", 3),
        ("kind: token, size: 33, shape: hex", 2),
    ]
    front, back = paper.pages(printed(paper.game(decks), "--flip", flip) / "tokens-a4.pdf")
    behind = paper.seen_through(back, flip == "long")
    assert cards_on(front) == list(range(12))
    for number in range(12):
        face = middle(find(front, (red(number), 0, FACE)))
        assert middle(find(behind, (red(number), 0, BACK))) == pytest.approx(face, abs=3)
        assert is_color(behind, *face, (red(number), 0, BACK))


def test_a_standee_folded_at_the_head_stands_upright_on_both_sides(printed):
    pdf = printed(paper.game([("kind: standee, size: 30x45", 1)])) / "standees-a4.pdf"
    (page,) = paper.pages(pdf)
    left, head, right, foot = find(page, (red(0), 0, FACE))
    assert (right - left, foot - head) == pytest.approx((90, 135), abs=3)
    both = page.crop((left, 2 * head - foot - 1, right, foot))
    folded = paper.seen_through(both, False)
    for ours, theirs in (((red(0), g, FACE), (red(0), g, BACK)) for g in (0, 200)):
        assert find(folded, theirs) == pytest.approx(find(both, ours), abs=3)
    assert "glue here" in paper.text(pdf)[0]


@pytest.mark.parametrize(
    ("name", "size", "tiles"), [("a4", (500, 360), 4), ("letter", (220, 300), 2)]
)
def test_a_boards_tiles_join_into_the_board_at_its_true_size(printed, name, size, tiles):
    """Each tile is cut out and laid over the flaps of those before it."""
    files = paper.game([("kind: board, size: {}x{}".format(*size), 1)])
    files["cards.yaml"] = files["cards.yaml"].replace("back: back.yaml", "")
    files["face.yaml"] += '  disc: {type: ellipse, box: [10%, 10%, 80%, 80%], fill: "#0ac828"}\n'
    files["face.yaml"] = files["face.yaml"].replace("200, 40", "0, 40")
    pdf = printed(files, "--marks", "none", paper=name) / f"boards-{name}.pdf"
    pages, words = paper.pages(pdf), paper.text(pdf)
    assert len(pages) == tiles
    board = Image.new("RGB", [side * PIXELS_A_MM + 30 for side in size], "white")
    x = y = 0
    for page, caption in zip(pages, words, strict=True):
        boxes = [box for color in ((10, 0, 40), (10, 200, 40)) if (box := find(page, color))]
        edges = list(zip(*boxes, strict=True))
        tile = page.crop((min(edges[0]), min(edges[1]), max(edges[2]), max(edges[3])))
        board.paste(tile, (x, y))
        spill = round(1.5 * PIXELS_A_MM)
        x += tile.width - spill
        if "next column" not in caption:
            x, y = 0, y + tile.height - spill
    width, height = (side * PIXELS_A_MM for side in size)
    assert find(board, (10, 0, 40)) == pytest.approx((0, 0, width, height), abs=4)
    disc = (0.1 * width, 0.1 * height, 0.9 * width, 0.9 * height)
    assert find(board, (10, 200, 40)) == pytest.approx(disc, abs=4)


def test_a_sheet_fills_its_own_paper_and_shrinks_for_another(printed):
    files = paper.game([("size: poker", 1), ("kind: sheet, size: a4", 1)])
    folder = printed(files, paper="a4,letter")
    (page,) = paper.pages(folder / "sheets-a4.pdf")  # the cards' back is not the sheet's
    assert find(page, (red(1), 0, FACE)) == pytest.approx((0, 0, 630, 891), abs=1)
    (words,) = paper.text(folder / "sheets-letter.pdf")
    assert "shrunk to 91% to fit" in words
