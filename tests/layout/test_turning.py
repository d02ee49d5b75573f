"""Finished pictures and backs of the other orientation are turned, and never cropped."""

import pytest
from PIL import ImageChops, ImageStat
from support import paper
from support.layouts import lay_out, pixels, svg, words

GREEN, GOLD, RED = (0, 128, 0), (255, 215, 0), (255, 0, 0)


def marked(width, height):
    """A green picture with a gold square in its top left corner, and a red one opposite."""
    return svg(
        width,
        height,
        f'<rect width="{width}" height="{height}" fill="green"/>'
        '<rect x="4" y="4" width="6" height="6" fill="gold"/>'
        f'<rect x="{width - 10}" y="{height - 10}" width="6" height="6" fill="red"/>',
    )


def side_of(project, side, picture, size):
    key = "layout" if side == "face" else "back"
    data = f"bleed: 3\nsize: {size}\n{key}: a.svg\ncards: [{{name: A}}]"
    laid = lay_out(project({"cards.yaml": data, "a.svg": marked(*picture)}))
    assert laid.faults == []
    return laid.faces.side(laid.cards[0], side)


@pytest.mark.parametrize(
    ("side", "picture", "size", "gold", "red"),
    [
        ("face", (90, 60), "60x90", (7, 83), (53, 7)),
        ("face", (60, 90), "90x60", (83, 7), (7, 53)),
        ("back", (90, 60), "60x90", (53, 7), (7, 83)),
        ("back", (60, 90), "90x60", (7, 53), (83, 7)),
        ("face", (96, 66), "60x90", (4, 86), (56, 4)),  # This one holds its bleed.
        ("face", (60, 90), "60x90", (7, 7), (53, 83)),
    ],
)
def test_a_picture_is_turned_whole(project, side, picture, size, gold, red):
    frame = side_of(project, side, picture, size)
    assert f"{frame.width:g}x{frame.height:g}" == size
    at = pixels(frame, bleed=3)
    assert (at(*gold), at(*red)) == (GOLD, RED)
    assert at(-2, 30) == at(frame.width + 2, 30) == at(30, frame.height + 2) == GREEN


@pytest.mark.parametrize(("picture", "size"), [((62, 60), "60x90"), ((90, 60), "60x62")])
def test_a_near_square_stays_upright(project, picture, size):
    assert side_of(project, "back", picture, size).items[0].transform == (1, 0, 0, 1, 0, 0)


FIXED_BACK = """\
size: 60x90
elements:
  ground: {type: rect, box: bleed, fill: green}
  mark: {type: rect, box: [4, 70, 10, 10], fill: gold}
"""


@pytest.mark.parametrize("back", ["back.svg", "back.yaml"])
def test_upright_and_landscape_cards_look_alike_from_behind(cardgen, project, back):
    cards = "[{name: A, size: 60x90}, {name: B, size: 90x60}]"
    files = {"back.svg": marked(60, 90), "back.yaml": FIXED_BACK}
    folder = project({"cards.yaml": f"back: {back}\ncards: {cards}", **files})
    cardgen("build", folder, "--out", folder / "out", "--only", "print", "--paper", "a4")
    page = paper.pages(folder / "out/print/cards-a4.pdf")[1]
    left, top, right, bottom = paper.find(page, GREEN)
    both = page.crop((left + 6, top + 6, right - 6, bottom - 6))  # The bleed is 2 mm.
    middle = both.width // 2
    one, other = (both.crop((x, 0, x + middle, both.height)) for x in (0, middle))
    assert paper.find(one, GOLD) == pytest.approx(paper.find(other, GOLD), abs=1)
    assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 3


def test_a_back_layout_that_adapts_is_not_turned(project):
    back = "size: 60x90\nelements: {n: {type: text, box: [10%, 10%, 80%, 80%], text: Hi}}"
    data = "back: back.yaml\ncards: [{name: A, size: 90x60}]"
    laid = lay_out(project({"cards.yaml": data, "back.yaml": back}))
    frame = laid.faces.back(laid.cards[0])
    assert words(frame) == "Hi"
    assert frame.elements[0].box == pytest.approx((9, 6, 72, 48))
