import json

import pytest
from PIL import Image
from support.builds import tree
from support.data import load
from support.finished import BACK, BLEED, built_sides, card_image, loaded, picture, seen, upright
from support.pixels import encoded, near

from cardgen.load.cards.sizes import SIZES
from cardgen.load.finished.file_names import read_name

SMALL = picture(pixels=(500, 700))
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" {} viewBox="0 0 50 70"><path d="M0 0H50V70H0Z"/></svg>'
)


def listed(folder):
    project, faults = load(folder)
    sides = project.finished
    cards = [
        (card.deck, card.name, card.count, card.back and sides[card.back.name].file)
        for card in project.cards
    ]
    return cards, [fault.message for fault in faults]


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("goblin_x3", ("goblin", None, 3)),
        ("Goblin X12", ("Goblin", None, 12)),
        ("goblin (x2)", ("goblin", None, 2)),
        ("3x goblin", ("goblin", None, 3)),
        ("troll[face,2]", ("troll", "face", 2)),
        ("troll[back]", ("troll", "back", None)),
        ("troll[4]", ("troll", None, 4)),
        ("goblin-back", ("goblin", "back", None)),
        ("goblin_x3_front", ("goblin", "face", 3)),
        ("goblin_front_x3", ("goblin", "face", 3)),
        ("GoblinBack", ("Goblin", "back", None)),
        ("back_01", ("01", "back", None)),
        ("Fall Back[face]", ("Fall Back", "face", None)),
        ("payback", ("payback", None, None)),
        ("backstab", ("backstab", None, None)),
        ("phoenix3", ("phoenix3", None, None)),
        ("room_2x3", ("room_2x3", None, None)),
        ("goblin (2)", ("goblin (2)", None, None)),
    ],
)
def test_a_name_gives_the_card_its_side_and_its_count(name, meaning):
    assert read_name(f"deck/{name}.png") == meaning


def test_faces_come_in_natural_order_with_subfolders_as_decks(project):
    names = ["card10", "card2", "Card1_x3", "back", "heroes/ada[face,2]", "heroes/ada[back]"]
    names += ["heroes/bo", "items/axe", "items/back", "_old/x", "build/images/x"]
    folder = project({f"{name}.png": SMALL for name in names} | {"notes.txt": "Hello"})
    assert listed(folder) == (
        [
            ("cards", "Card1", 3, "back.png"),
            ("cards", "Card2", 1, "back.png"),
            ("cards", "Card10", 1, "back.png"),
            ("heroes", "Ada", 2, "heroes/ada[back].png"),
            ("heroes", "Bo", 1, "back.png"),
            ("items", "Axe", 1, "items/back.png"),
        ],
        [],
    )


@pytest.mark.parametrize(
    ("names", "backs", "warning"),
    [
        ("fronts/a_x2 fronts/b backs/b backs/a", ["backs/a", "backs/b"], None),
        ("Fronts/a Fronts/b Backs/blue", ["Backs/blue", "Backs/blue"], None),
        ("fronts/1 fronts/2 backs/02 backs/back", ["backs/back", "backs/02"], None),
        ("fronts/a fronts/b backs/x backs/y", ["backs/x", "backs/y"], "in their order"),
        ("a b card_back", ["card_back", "card_back"], None),
        ("a b red-back", ["red-back", "red-back"], "taken for the back"),
        ("a back fall-back", ["back", "back"], "taken for a face"),
        ("a b a.svg", [None, None], "another copy"),
        ("a b c.gif", [None, None], "does not read that format"),
    ],
)
def test_backs_are_paired_and_each_doubt_is_told(project, names, backs, warning):
    files = {name if "." in name else f"{name}.png": SMALL for name in names.split()}
    cards, faults = listed(project(files))
    assert [card[3] for card in cards] == [back and f"{back}.png" for back in backs]
    assert [warning in fault for fault in faults] == ([True] if warning else [])


@pytest.mark.parametrize(
    ("pixels", "dpi", "size", "note"),
    [
        ((750, 1050), None, (63.5, 88.9), "without bleed"),
        ((825, 1125), 72, (63.5, 88.9), "with 3.2 mm"),
        ((822, 1122), 300, (63.5, 88.9), "with 3 mm"),
        ((816, 1110), None, (63, 88), "with 3 mm"),
        ((1650, 2250), None, (63.5, 88.9), "with 3.2 mm"),
        ((900, 1500), None, (69.85, 120.65), "with 3.2 mm"),
        ((750, 1125), None, (57.15, 88.9), "with 3.2 mm"),
        ((525, 750), None, (44.45, 63.5), "without bleed"),
        ((1050, 750), None, (88.9, 63.5), "poker landscape"),
        ((550, 950), 200, (69.85, 120.65), "without bleed"),
        ((488, 680), None, (63, 88), "by their shape"),
        ((400, 560), None, (63.5, 88.9), "by their shape"),
    ],
)
def test_the_size_comes_from_pixels_and_dpi(project, pixels, dpi, size, note):
    options = {"dpi": (dpi, dpi)} if dpi else {}
    [card], notes = loaded(project({"a.png": picture(0, pixels, **options)}))
    assert card.size == pytest.approx(size, abs=1 if "shape" in note else 0.01)
    assert note in notes


def test_every_format_is_read(project):
    image = card_image(pixels=(500, 700))
    files = {"a.JPG": encoded(image, "JPEG"), "b.webp": encoded(image, "WEBP")}
    files |= {"c.svg": SVG.format('width="2.5in" height="3.5in"'), "d.svg": SVG.format("")}
    cards, _ = loaded(project(files))
    assert [card.size for card in cards] == [(63.5, 88.9)] * 4


def test_only_bleed_is_cropped_file_by_file_and_landscape_is_turned(cardgen, project):
    folder = project(
        {
            "0.png": picture(0),
            "1.png": picture(1, (825, 1125), 37),
            "2.png": picture(2, (822, 1122), 36),
            "3.png": picture(3, (1125, 825), 37),
            "back.png": picture(9, (825, 1125), 37, BACK),
        }
    )
    before = tree(folder)
    turned = ((3, "face", "bottom left"), (9, "back", "top left"))
    assert built_sides(cardgen, folder) == [*upright(3, lambda _: 9), turned]
    assert {name: known for name, known in tree(folder).items() if name[:6] != "build/"} == before
    assert len(loaded(folder)[0]) == 4
    # A picture's own bleed is used, and one without gets its own edge mirrored.
    cardgen("build", folder, "--only", "images", "--image-edge", "bleed", "--jobs", 1)
    edges = [Image.open(folder / f"build/images/cards/{n}.png").getpixel((9, 500)) for n in (0, 1)]
    assert near(edges[0], (10, 0, 40))
    assert near(edges[1], BLEED)


def test_a_changed_picture_is_built_again(cardgen, project):
    folder = project({"a.png": picture(0)})
    assert built_sides(cardgen, folder) == upright(1)
    (folder / "a.png").write_bytes(picture(5))
    assert built_sides(cardgen, folder)[0][0][0] == 5


def test_a_picture_that_fits_no_size_is_an_error_whose_hint_works(cardgen, check, project):
    folder = project({"a.png": picture(0, (1000, 400))})
    [fault] = check(folder)
    assert (fault["code"], fault["file"][-5:]) == ("bad-value", "a.png")
    assert "1000 x 400 pixels, which fits no size" in fault["message"]
    assert "--size 84.7x33.9" in fault["hint"]
    assert built_sides(cardgen, folder, "--size", "84.7x33.9") == upright(1)
    assert "not the shape of a tarot" in check(folder, "--size", "tarot")[0]["message"]


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"a.png": b"nothing"}, "unreadable-file", "not a picture"),
        ({"a.png": SMALL[:400]}, "unreadable-file", "damaged"),
        ({"a.svg": "<svg"}, "unreadable-file", "not an SVG"),
        ({"back.png": SMALL}, "missing-file", "no faces"),
        ({"a_x99999.png": SMALL}, "limit", "copies"),
        ({"a.png": SMALL, "back.png": picture(0, (500, 500))}, "bad-value", "not the shape"),
        ({"a.png": picture(0, (100, 140))}, "low-resolution", "40 dpi"),
        ({"a.png": picture(0, (591, 827), dpi=(300, 300))}, "ambiguous", "measures 50x70"),
        ({"cards.csv": "Name\nA\n", "art/a.png": SMALL}, "missing-file", "no cards.yaml"),
    ],
)
def test_faults(cardgen, check, project, files, code, words):
    folder = project(files)
    [fault] = check(folder)
    assert (fault["code"], words in fault["message"]) == (code, True)
    assert words in cardgen("check", folder).output


def sprite_sheet(count, shape=(4, 2), cell=(400, 560), side=40, ground="black"):
    sheet = Image.new("RGB", (shape[0] * cell[0], shape[1] * cell[1]), ground)
    for n in range(count):
        row, column = divmod(n, shape[0])
        sheet.paste(card_image(n, cell, side=side), (column * cell[0], row * cell[1]))
    return sheet


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_grid_cuts_a_sprite_sheet(cardgen, project, format):
    name = f"deck.{format.lower()}"
    folder = project({name: encoded(sprite_sheet(6), format, quality=98, subsampling=0)})
    assert built_sides(cardgen, folder / name, "--grid", "4x2") == upright(6)


def test_a_sheet_of_backs_is_cut_as_its_faces_are(cardgen, project):
    backs = sprite_sheet(5, side=BACK, ground="white")
    folder = project({"deck.png": encoded(sprite_sheet(5)), "deck-back.png": encoded(backs)})
    assert built_sides(cardgen, folder, "--grid", "4x2") == upright(5, lambda n: n)


@pytest.mark.parametrize(
    "text",
    [
        "Face,Count,Back\nf/a.png,2,f/x.png\nf/b.png,3,f/y.png\n",
        "filename,quantity,back image\nf/a.png,2,f/x.png\nf/b.png,3,f/y.png\n",
        "Image,Qty,Back\nf/a.png,2,f/x.png\nf/b.png,3,f/y.png\n",
        "Name,Front Image,Back Image,Copies,Cost\nA,f/a.png,f/x.png,2,1\nB,f/b.png,f/y.png,3,4\n",
    ],
)
def test_a_spreadsheet_lists_faces_with_counts_and_backs(cardgen, project, text):
    files = {"f/a.png": picture(0), "f/b.png": picture(1, (825, 1125), 37), "list.csv": text}
    files |= {"f/x.png": picture(0, side=BACK), "f/y.png": picture(1, side=BACK)}
    sheet = project(files) / "list.csv"
    assert [(card.name, card.count) for card in loaded(sheet)[0]] == [("A", 2), ("B", 3)]
    assert built_sides(cardgen, sheet) == upright(2, lambda n: n)


def test_art_beside_rules_is_still_framed_and_a_project_never_guesses(project):
    files = {"a.png": SMALL, "list.csv": "Face,Count\na.png,2\n"}
    files["rules.csv"] = "Name,Text,Image\nA,Draw a card.,a.png\n"
    assert not load(project(files) / "rules.csv")[0].finished
    assert not load(project(files | {"cards.yaml": "cards: list.csv"}))[0].finished
    assert load(project(files | {"cards.yaml": "cards: {file: list.csv, faces: Face}"}))[0].finished


def test_decks_of_a_project_mix_finished_and_laid_out_cards_in_every_target(cardgen, project):
    text = """
back: art/back.png
decks:
  heroes: {size: mini, cards: faces/heroes}
  items: {cards: {file: sheet.png, grid: 4x2}}
  notes: [{name: Note, text: Draw a card.}]
"""
    files = {"cards.yaml": text, "art/back.png": picture(9, side=BACK)}
    files |= {"faces/heroes/ada_x2.png": picture(7), "sheet.png": encoded(sprite_sheet(2))}
    folder = project(files)
    flags = ("--only", "images,print,box,tts,vtt", "--paper", "a4", "--dpi", 72, "--ink-saving")
    result = cardgen("build", folder, *flags, "--jobs", 1)
    assert result.exit_code == 0, result.stderr
    cards = json.loads((folder / "build/manifest.json").read_text(encoding="utf-8"))["cards"]
    assert [card["count"] for card in cards] == [2, 1, 1, 1]
    ada = Image.open(folder / "build" / cards[0]["images"]["face"])
    assert (ada.size, seen(ada)) == ((126, 180), (7, "face", "top left"))


def test_size_sets_the_size_of_any_cards_and_grid_is_refused_there(cardgen, check, project):
    sheet = project({"cards.csv": "Name\nA\n"}) / "cards.csv"
    assert loaded(sheet, size=SIZES["tarot"])[0][0].size == (69.85, 120.65)
    assert "--grid cuts up" in check(sheet, "--grid", "3x3")[0]["message"]
    for flags in (("--grid", "0x3"), ("--grid", "nine"), ("--size", "pokr")):
        assert cardgen("list", sheet, *flags).exit_code == 2
