import random
import re

import pytest
from PIL import Image
from support import paper
from support.paper import PIXELS_A_MM, find

from cardgen.compose.box.packing import pack

PANEL = """\
elements:
  inside: {{type: rect, box: [2, 2, 100% - 4, 100% - 4], fill: "rgb({red}, 0, 0)"}}
  head: {{type: rect, box: [50% - 1, 3, 2, 2], fill: "rgb({red}, 200, 0)"}}
"""
FRONT, BACK, SPINE, END = 60, 100, 140, 180
FILES = {
    "front.yaml": PANEL.format(red=FRONT),
    "back.yaml": PANEL.format(red=BACK),
    "side.yaml": PANEL.format(red=f"{{{{ {SPINE} if size.width > 80 else {END} }}}}"),
}


def panel(page, red, within=None):
    """Return a panel's edges in mm, and the way that its head points on the page."""
    if within:
        page, whole = Image.new("RGB", page.size), page
        page.paste(whole.crop(within), within[:2])
    inside, head = find(page, (red, 0, 0)), find(page, (red, 200, 0))
    box = [edge / PIXELS_A_MM + by for edge, by in zip(inside, (-2, -2, 2, 2), strict=True)]
    x, y = (head[n] + head[n + 2] - inside[n] - inside[n + 2] for n in (0, 1))
    return box, ((x > 0) - (x < 0), 0) if abs(x) > abs(y) else (0, (y > 0) - (y < 0))


def fold(panels):
    """Fold each panel a quarter turn away from the viewer, on the edge that it shares.

    Return each one's corners in space, the way it faces and the way its head points. x runs
    right, y down and z towards the viewer.
    """

    def along(point, *steps):
        return tuple(p + sum(by * way[n] for by, way in steps) for n, p in enumerate(point))

    placed, result = {"front": ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))}, {}
    while len(result) < len(placed):
        name = next(name for name in placed if name not in result)
        (corner, u, v, n), (box, head) = placed[name], panels[name]
        width, height = box[2] - box[0], box[3] - box[1]
        corners = [along(corner, (x, u), (y, v)) for x in (0, width) for y in (0, height)]
        result[name] = corners, n, along((0, 0, 0), (head[0], u), (head[1], v))
        back, left, up = (tuple(-part for part in way) for way in (n, u, v))
        for other in panels.keys() - placed.keys():
            x, y, right, bottom = panels[other][0]
            hinges = [
                ((x, y, bottom), (box[2], box[1], box[3]), (corners[2], back, v, u)),
                (
                    (right, y, bottom),
                    box[:2] + box[3:],
                    (along(corner, (right - x, back)), n, v, left),
                ),
                ((x, y, right), (box[0], box[3], box[2]), (corners[1], u, back, v)),
                ((x, bottom, right), box[:3], (along(corner, (bottom - y, back)), u, n, up)),
            ]
            for theirs, ours, place in hinges:
                if list(theirs) == pytest.approx(list(ours), abs=1):
                    placed[other] = place
    return result


@pytest.mark.parametrize(("count", "name"), [(25, "letter"), (100, "a4")])
def test_the_net_folds_into_a_closed_box_that_holds_the_cards_upright(printed, count, name):
    cards = f"cards: [{{name: A, count: {count}}}]\n"
    design = "box: {front: front.yaml, back: back.yaml, side: side.yaml}"
    folder = printed({"cards.yaml": cards + design, **FILES}, only="box", paper=name)
    (page,) = paper.pages(folder / f"box-{name}.pdf")
    if panel(page, FRONT)[1] != (0, -1):
        page = page.transpose(Image.Transpose.ROTATE_270)
    x, y, _, _ = find(page, (FRONT, 0, 0))
    found = fold(
        {
            "front": panel(page, FRONT),
            "back": panel(page, BACK),
            "left": panel(page, SPINE, (0, 0, x, page.height)),
            "right": panel(page, SPINE, (x, 0, *page.size)),
            "lid": panel(page, END, (0, 0, page.width, y)),
            "bottom": panel(page, END, (0, y, *page.size)),
        }
    )
    ways = {name: (facing, head) for name, (_, facing, head) in found.items()}
    assert ways == {
        "front": ((0, 0, 1), (0, -1, 0)),
        "back": ((0, 0, -1), (0, -1, 0)),
        "left": ((-1, 0, 0), (0, 0, 1)),  # both spines read from the top down
        "right": ((1, 0, 0), (0, 0, -1)),
        "lid": ((0, -1, 0), (0, 0, -1)),  # both ends read from the front
        "bottom": ((0, 1, 0), (0, 0, 1)),
    }
    depth = 0.38 * count + 2.8
    corners = [corner for corners, _, _ in found.values() for corner in corners]
    for wanted in ((x, y, z) for x in (0, 66) for y in (0, 91.4) for z in (0, -depth)):
        assert sum(corner == pytest.approx(wanted, abs=1.5) for corner in corners) == 3


def test_too_many_cards_for_one_box_are_shared_among_several(printed):
    decks = "".join(
        f"  d{n}: {{cards: [{{name: A, count: {count}}}]}}\n"
        for n, count in enumerate((102, 60, 89))
    )
    folder = printed({"cards.yaml": f"decks:\n{decks}"}, "--cut-lines", only="box")
    found = [
        re.search(r"Box \d of 3, (\d+) cards", page) for page in paper.text(folder / "box-a4.pdf")
    ]
    assert [int(match[1]) for match in found] == [102, 60, 89]
    for drawing in (folder / "cut-lines").iterdir():
        cuts = " ".join(re.findall(r' d="([^"]*)"', drawing.read_text()))
        at = [float(value) for value in re.findall(r"-?[\d.]+", cuts)]
        assert min(at) >= 5 and max(at[::2]) <= 205 and max(at[1::2]) <= 292


@pytest.mark.parametrize("seed", range(30))
def test_packing_loses_no_card_and_wastes_no_box(seed):
    chance = random.Random(seed)
    decks = [[(d, n) for n in range(chance.randint(1, 150))] for d in range(chance.randint(1, 8))]
    capacity, cards = chance.randint(1, 120), [card for deck in decks for card in deck]
    boxes = pack(decks, capacity)
    assert sorted(card for box in boxes for card in box) == cards
    assert len(boxes) == -(-len(cards) // capacity)
    assert all(0 < len(box) <= capacity for box in boxes)


def test_a_box_too_large_for_the_paper_fails_only_when_it_is_asked_for(cardgen, project):
    folder = project({"cards.yaml": "size: a5\ncards: [{name: A}]"})
    result = cardgen("build", folder, "--paper", "a4", "--dpi", 20)
    assert result.exit_code == 0 and "No box for cards of 148 x 210 mm" in result.stdout
    assert cardgen("build", folder, "--only", "box").exit_code == 1


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("{colour: red}", "unknown-key"),
        ("{color: reddish}", "bad-value"),
        ("{front: nowhere.yaml}", "missing-file"),
        ("[front.yaml]", "bad-value"),
    ],
)
def test_a_mistake_in_the_box_section_is_reported_on_its_line(check, project, typed, code):
    (fault,) = check(project({"cards.yaml": f"cards: [{{name: A}}]\nbox: {typed}"}))
    assert (fault["code"], fault["line"]) == (code, 2)


@pytest.mark.parametrize("size", ["5", "8x30", "mini", "tarot landscape"])
def test_cards_of_any_size_get_a_box_and_dividers_with_no_layout_work(printed, size):
    decks = "decks: {a: {cards: [{name: A}]}, b: {cards: [{name: B, count: 20}]}}"
    cards = f"game: {{title: Tides}}\nsize: {size}\nlayout: a.yaml\n{decks}"
    folder = printed({"cards.yaml": cards, "a.yaml": "elements: {}"}, only="box")
    (words,) = paper.text(folder / "box-a4.pdf")
    assert "Tides · Box, 21 cards" in words
    assert "20 cards" in paper.text(folder / "dividers-a4.pdf")[0]


@pytest.mark.parametrize(("designs", "listed"), [(3, ["N0", "N2"]), (30, ["Spell", "Unit"])])
def test_the_box_of_a_single_deck_lists_its_cards_or_their_types(printed, designs, listed):
    cards = [f"{{name: N{n}, type: {'spell' if n % 2 else 'unit'}}}" for n in range(designs)]
    files = {"cards.yaml": f"layout: a.yaml\ncards: [{', '.join(cards)}]", "a.yaml": "elements: {}"}
    (words,) = paper.text(printed(files, only="box") / "box-a4.pdf")
    assert set(listed) <= set(words.split())


@pytest.mark.parametrize(
    ("players", "printed_as"),
    [("1", "1 player"), ("2-4", "2-4 players"), ("3+", "3+ players"), ("2 teams", "2 teams")],
)
def test_the_number_of_players_reads_as_english(printed, players, printed_as):
    files = {"cards.yaml": f"game: {{players: {players}}}\ncards: [{{name: A}}]"}
    (words,) = paper.text(printed(files, only="box") / "box-a4.pdf")
    assert re.search(rf"· {re.escape(printed_as)}\b(?! player)", words)


def test_a_card_with_no_ground_is_white_paper_wherever_it_is_pictured(cardgen, project):
    cards = "layout: a.yaml\nbooklet: {file: r.md, paper: wheat}\ncards: [{name: A}, {name: B}]"
    layout = 'elements: {dot: {type: rect, box: [25, 30, 20, 20], fill: "#00ff00"}}'
    folder = project({"cards.yaml": cards, "a.yaml": layout, "r.md": "```cards\n```"})
    flags = ("--only", "box,booklet", "--shop", "thegamecrafter", "--paper", "a4")
    assert cardgen("build", folder, *flags).exit_code == 0
    hand = Image.open(folder / "build/shop/hand.png").convert("RGB")
    pages = [paper.pages(folder / f"build/print/{name}-a4.pdf") for name in ("box", "booklet")]
    for page in (hand, *pages[0], *pages[1]):
        _, top, right, bottom = find(page, (0, 255, 0))
        assert page.getpixel((right - 3, bottom + (bottom - top) // 4)) == (255, 255, 255)


def test_a_panel_with_no_ground_is_white_and_not_the_colour_of_the_flaps(printed):
    cards = "box: {front: front.yaml, color: navy}\ncards: [{name: A}]"
    (page,) = paper.pages(printed({"cards.yaml": cards, **FILES}, only="box") / "box-a4.pdf")
    left, top, _, _ = find(page, (FRONT, 0, 0))
    assert page.getpixel((left - PIXELS_A_MM, top + 60)) == (255, 255, 255)
