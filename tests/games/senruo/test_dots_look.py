"""The dots as printed: where they stand, and that nobody needs colour vision to read them."""

import cmath
import json
import math
import shutil
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from support.pixels import near, poppler

ROOT = Path(__file__).parents[3]
WIDTH, HEIGHT = 63.5, 88.9
LEVELS = {"head": 28.5, "chest": 37.5, "waist": 46.5, "legs": 55.5}
CENTRES = {"guard": (6.4, 46.5), "strike": (57.1, 28.5), "special": (6.8, 77)}
# These lie within a dot's colour, beside its mark.
GUARD_X, STRIKE_X, WARD_X, SPECIAL = 8.6, 54.8, 11.2, (8.3, 78.5)
RED, GREEN, YELLOW = (179, 32, 42), (88, 197, 131), (255, 225, 77)
EVERY_SET = [list(chosen) for count in range(5) for chosen in combinations(LEVELS, count)]
TRIALS = list(zip(EVERY_SET, reversed(EVERY_SET), strict=True))

# On linear RGB. The three deficiencies are Machado, Oliveira and Fernandes (2009) at full severity.
VISIONS = {
    "normal": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "grey": [(0.2126, 0.7152, 0.0722)] * 3,
    "protanopia": [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    "deuteranopia": [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ],
    "tritanopia": [
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ],
}
TO_WHITE_XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]
PLAINLY_DIFFERENT = 15  # in CIELAB, where about 2 is just noticeable


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def perceived(color, vision):
    """The colour in CIELAB, as that eye or printer renders it."""
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color]
    linear = [min(max(c, 0), 1) for c in times(VISIONS[vision], linear)]
    x, y, z = (
        c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in times(TO_WHITE_XYZ, linear)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def color_distance(one, other, vision):
    return math.dist(perceived(one, vision), perceived(other, vision))


def at(card, x, y):
    return card.getpixel((int(x / WIDTH * card.width), int(y / HEIGHT * card.height)))


def marked(card, x, color):
    return [height for height, y in LEVELS.items() if near(at(card, x, y), color)]


@pytest.fixture(scope="module")
def editions(cardgen, tmp_path_factory):
    """Every set of dots on Senruo's own layout, cut from the two printed editions."""
    game = tmp_path_factory.mktemp("dots")
    for folder in ("art/layouts", "art/icons", "art/faces", "art/combat/_spare/chio", "fonts"):
        shutil.copytree(ROOT / folder, game / folder)
    (game / "art/combat/scenes").mkdir()
    shutil.copy(ROOT / "art/combat/scenes/whip-crack.svg", game / "art/combat/scenes")
    fields = {
        "guard": "dots",
        "strike": "dots",
        "owner": {"type": "ref", "to": "people"},
        "special": {"type": "ref", "to": "effects"},
        "passive": {"type": "ref", "to": "effects", "required": False},
        "number": {"type": "whole", "required": False},
    }
    shared = {"type": "move", "owner": "Chio", "special": "Flow"}
    moves = [
        {"name": f"Move {i}", "guard": guard, "strike": strike, **shared}
        for i, (guard, strike) in enumerate(TRIALS)
    ]
    moves[7]["name"] = "Whip Crack"  # has a figure of its own, posed for other dots
    flow = {"name": "Flow", "text": "Draw.", "when": "counter", "do": "draw"}
    project = {
        "lists": {"people": [{"name": "Chio"}], "effects": [flow]},
        "types": {"move": {"layout": "art/layouts/move.yaml", "fields": fields}},
        "combat": {"heights": list(LEVELS)},
        "decks": {"chio": {"cards": moves}},
    }
    (game / "cards.yaml").write_text(json.dumps(project))
    flags = ("--only", "print", "--paper", "a4", "--ink-saving", "--jobs", 1)
    result = cardgen("build", game, *flags)
    assert result.exit_code == 0, result.stderr
    return {
        "colour": cards_cut_from(game / "build/print/cards-a4.pdf"),
        "ink-saving": cards_cut_from(game / "build/print/cards-a4-ink-saving.pdf"),
    }


def cards_cut_from(pdf):
    pages = [poppler(pdf.read_bytes(), page, dpi=254) for page in (1, 2)]
    left, top = (210 - 3 * WIDTH) / 2, (297 - 3 * HEIGHT) / 2
    cards = []
    for i in range(len(TRIALS)):
        x, y = left + i % 3 * WIDTH, top + i // 3 % 3 * HEIGHT
        cards.append(pages[i // 9].crop([round(10 * mm) for mm in (x, y, x + WIDTH, y + HEIGHT)]))
    return cards


@pytest.fixture(params=["colour", "ink-saving"])
def cards(editions, request):
    return editions[request.param]


def test_guards_stand_left_and_strikes_right_at_their_heights(cards):
    found = [(marked(card, GUARD_X, RED), marked(card, STRIKE_X, GREEN)) for card in cards]
    assert found == TRIALS


def test_dots_run_to_the_edge_so_that_cards_meet_like_dominoes(cards):
    found = [(marked(card, 0.4, RED), marked(card, WIDTH - 0.4, GREEN)) for card in cards]
    assert found == TRIALS


def test_the_figure_covers_the_guarded_heights(editions):
    found = [marked(card, WARD_X, RED) for card in editions["colour"]]
    assert found == [guard for guard, _ in TRIALS]


@pytest.mark.parametrize("vision", VISIONS)
def test_the_three_dots_and_an_empty_place_all_differ(cards, vision):
    card = cards[TRIALS.index((["waist"], ["head", "chest", "legs"]))]
    red, green = at(card, GUARD_X, LEVELS["waist"]), at(card, STRIKE_X, LEVELS["head"])
    no_guard, no_strike = at(card, 5.6, LEVELS["head"]), at(card, 57.9, LEVELS["waist"])
    pairs = [
        *combinations((red, green, at(card, *SPECIAL)), 2),
        (red, no_guard),
        (green, no_strike),
    ]
    assert min(color_distance(*pair, vision) for pair in pairs) > PLAINLY_DIFFERENT


@pytest.mark.parametrize("vision", ["grey", "deuteranopia"])
def test_the_measure_rejects_a_red_and_green_of_one_lightness(vision):
    red, green = (200, 70, 50), (70, 140, 50)
    assert (
        color_distance(red, green, vision)
        < PLAINLY_DIFFERENT
        < color_distance(red, green, "normal")
    )


def test_the_dots_are_round_and_differ_by_the_mark_inside(cards):
    card = cards[TRIALS.index((["waist"], ["head", "chest", "legs"]))]
    rim = [cmath.rect(2.6, math.tau * step / 16) for step in range(16)]
    inside = [complex(x, y) / 5 for x in range(-10, 11) for y in range(-10, 11)]
    marks = []
    for (x, y), color in zip(CENTRES.values(), (RED, GREEN, YELLOW), strict=True):
        plain = {p for p in rim + inside if near(at(card, x + p.real, y + p.imag), color)}
        assert plain >= set(rim)
        marks.append({p for p in inside if abs(p) < 2} - plain)
    assert all(len(mark) > len(inside) / 8 for mark in marks)
    assert all(len(a & b) / len(a | b) < 0.7 for a, b in combinations(marks, 2))


def test_every_real_move_shows_the_dots_of_its_data(cardgen, senruo_build):
    listed = json.loads(cardgen("list", ROOT, "--json").stdout)
    moves = [card for card in listed if card["type"] == "move"]
    assert sum(move["count"] for move in moves) == 98
    for move in moves:
        card = Image.open(senruo_build / f"images/{move['deck']}/{move['id']}.png").convert("RGB")
        shown = marked(card, GUARD_X, RED), marked(card, STRIKE_X, GREEN)
        assert shown == (move["guard"], move["strike"]), move["name"]
        assert marked(card, WARD_X, RED) == move["guard"], move["name"]
        assert near(at(card, *SPECIAL), YELLOW) == bool(move.get("special")), move["name"]


def test_every_fighter_has_a_figure_for_any_dots():
    fighters = list((ROOT / "art/combat/_spare").iterdir())
    names = {"-".join([side, *dots]) for side in ("guard", "strike") for dots in EVERY_SET}
    assert len(fighters) == 14
    for fighter in fighters:
        assert names | {"body", "scene"} == {path.stem for path in fighter.iterdir()}
