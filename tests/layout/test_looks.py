"""The built-in looks hold ordinary data, lose none of it, and are chosen to suit a bare file."""

import json
import re
from pathlib import Path

import pytest
from PIL import ImageColor
from support.layouts import lay_out, pixels, runs, svg, words
from support.paper import pages, text

from cardgen.load.source import LOOKS

WORDS = "When this enters play, each rival discards a card and you gain 2 gold for it.".split() * 30
FIELDS = {"cost": 3, "attack": 4, "health": 17, "range": "long", "faction": "Ember"}
PAGE = (Path(__file__).parents[2] / "docs/looks.md").read_text(encoding="utf-8")


def art(color):
    return svg(4, 3, f'<path d="M0 0h4v3H0z" fill="{color}"/>')


def in_look(project, look, rows, files=None, **settings):
    top = {"layout": look, "back": f"{look}-back", "rich_text": True, **settings}
    top["cards"] = rows
    return lay_out(project({"cards.yaml": json.dumps(top), "a.svg": art("lime"), **(files or {})}))


def from_sheet(project, look, sheet, roles):
    source = {"file": "deck.csv", "roles": roles}
    return in_look(project, look, source, {"deck.csv": sheet})


def printed_pages(cardgen, project, sheet, *flags):
    folder = project({"deck.csv": sheet, "a.svg": art("lime")})
    result = cardgen("build", folder / "deck.csv", "--only", "print", "--paper", "a4", *flags)
    assert result.exit_code == 0, result.output
    return result, folder / "build/print/cards-a4.pdf"


@pytest.mark.parametrize("look", LOOKS[1:])
@pytest.mark.parametrize("size", ["poker", "poker landscape", "mini"])
def test_short_and_long_text_with_and_without_art(project, look, size):
    card = {"name": "Warden of the Sunken Harbor", "type": "creature", **FIELDS}
    lengths = (3, 25) if size == "mini" else (3, 90)
    rows = [
        {**card, "id": f"c{length}{picture}", "text": " ".join(WORDS[:length]), "art": picture}
        for length in lengths
        for picture in (None, "a.svg")
    ]
    result = in_look(project, look, rows, size=size, rich_text={"hyphens": False})
    assert result.faults == []
    for made in result.cards:
        shown = words(result.faces.face(made)) + " " + words(result.faces.back(made))
        expected = f"{made['text']} warden 17 ember".lower().split()
        assert set(expected) <= set(shown.lower().split())


@pytest.mark.parametrize("look", LOOKS[1:])
def test_color_and_icon_columns_are_shown_and_not_listed(project, look):
    sheet = "Name,Icon,Color,Text\nMill,tree,#8a2be2,Grind.\nMill,skull,#8a2be2,Grind.\n"
    sheet += "Mill,tree,#00808c,Grind.\n"
    result = from_sheet(project, look, sheet, {"Icon": "icon", "Color": "color"})
    frames = [result.faces.face(card) for card in result.cards]
    assert not re.search("tree|8a2be2", words(frames[0]), re.I)
    points = [(x, y) for x in range(2, 62) for y in range(2, 87)]
    first, other_icon, other_color = ([at(*p) for p in points] for at in map(pixels, frames))
    assert sum(a != b for a, b in zip(first, other_icon, strict=True)) > 4
    assert sum(a != b for a, b in zip(first, other_color, strict=True)) > 100


@pytest.mark.parametrize("look", ["prototype", "trading", "full-art", "reference"])
def test_a_field_keeps_its_place_whatever_its_value(project, look):
    rows = [{"name": "Imp", "id": n, "power": p} for n, p in (("a", 1), ("b", "twice your hand"))]
    result = in_look(project, look, rows)
    frames = [result.faces.face(card) for card in result.cards]
    assert [e.name for e in frames[0].elements] == [e.name for e in frames[1].elements]


@pytest.mark.parametrize(
    ("sheet", "look"),
    [
        ("Name,Text\nImp,Draw a card.\n", "prototype"),
        ("Question,Answer\nWho?,She did.\n", "flash"),
        ("Type,Text\nblack,Why ____?\nwhite,A goose.\n", "party"),
        ("Name,Text,Art\nImp,Draw a card.,a.svg\n", "default"),
        ("Name,Cost,Text,Art\nImp,2,Draw a card.,a.svg\n", "trading"),
        (f'Name,Text\nWish,"{" ".join(WORDS[:250])}"\n', "reference"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bare_file_gets_the_look_that_suits_it(cardgen, project, sheet, look):
    result = cardgen("check", project({"deck.csv": sheet, "a.svg": art("lime")}) / "deck.csv")
    assert f"Look: {look}," in result.stderr


@pytest.mark.parametrize("look", LOOKS)
def test_an_answer_is_on_the_back_and_only_there(cardgen, project, look):
    _, pdf = printed_pages(cardgen, project, "Front,Back\nder Hund,the dog\n", "--look", look)
    face, back = text(pdf)[-2:]
    assert ("der Hund" in face, "the dog" in face, "the dog" in back) == (True, False, True)


def test_a_long_text_goes_on_to_the_back_whole(project):
    long = " ".join(f"Sentence {n} tells a **little more** of the spell." for n in range(40))
    result = in_look(project, "reference", [{"name": "Wish", "text": long}], rich_text=False)
    (card,) = result.cards
    face, back = (re.findall(r"Sentence (\d+)", words(side(card))) for side in
                  (result.faces.face, result.faces.back))  # fmt: skip
    assert (result.faults, [int(n) for n in face + back]) == ([], list(range(40)))
    assert face
    assert back


def test_a_colour_may_be_a_type_or_a_code_without_its_sign(project):
    sheet = "Name,Type,Color\nFern,Verde,\nFox,Beast,f58536\n"
    result = from_sheet(project, "prototype", sheet, {"Color": "color"})
    stripes = [pixels(result.faces.face(card))(1, 40) for card in result.cards]
    assert stripes == [ImageColor.getrgb("#3d7a3a"), ImageColor.getrgb("#f58536")]


@pytest.mark.parametrize("look", LOOKS[1:])
def test_art_on_the_web_is_reported_and_leaves_no_gap(project, look):
    card = {"name": "Owl", "text": "Hoot."}
    remote, plain = (
        in_look(project, look, [card | extra]) for extra in ({"art": "https://a.example/o.png"}, {})
    )
    assert set(remote.codes) == {"remote-art"}
    assert remote.faces.face(remote.cards[0]).items == plain.faces.face(plain.cards[0]).items


def test_party_cards_are_black_or_white(project):
    rows = [{"type": kind, "text": "A goose.", "id": kind} for kind in ("Black", "white")]
    result = in_look(project, "party", rows)
    grounds = [pixels(result.faces.face(card))(30, 50) for card in result.cards]
    assert grounds == [(17, 17, 17), (255, 255, 255)]


@pytest.mark.parametrize("picture", ["white", "yellow"])
def test_full_art_text_reads_on_a_bright_picture(project, picture):
    rows = [{"name": "Dawn", "text": " ".join(WORDS[:30]), "art": "b.svg"}]
    result = in_look(project, "full-art", rows, {"b.svg": art(picture)})
    at = pixels(result.frame)
    assert at(30, 10) == ImageColor.getrgb(picture)
    assert runs(result.frame)
    for name in ("name", "text"):
        assert max(at(1, result.box(name)[1] + 2)) < 120


def test_prototype_takes_little_ink(cardgen, project):
    sheet = "Name,Qty,Text\nImp,9,Draw a card.\n"
    means = {}
    for look in ("prototype", "default"):
        _, pdf = printed_pages(cardgen, project, sheet, "--look", look, "--backs", "none")
        shades = pages(pdf, 20)[-1].convert("L").tobytes()
        means[look] = 255 - sum(shades) / len(shades)
    assert means["prototype"] < means["default"] / 2


def test_tokens_keep_their_layout(project):
    rows = [{"name": "Gold", "size": 20, "shape": "round"}]
    assert in_look(project, "trading", rows, back=None).frame.elements == (
        in_look(project, "default", rows, back=None).frame.elements
    )


def test_a_projects_own_file_comes_before_a_look(project):
    own = {"layouts/party.yaml": "elements: {word: {type: text, text: mine, size: 9pt}}"}
    assert words(in_look(project, "party", [{"name": "Imp"}], own).frame) == "mine"


@pytest.mark.parametrize("look", ["default", "trading", "reference"])
def test_init_keeps_the_look(cardgen, project, tmp_path, look):
    sheet = re.search(r"```csv\n(.*?)```", PAGE, re.S)[1]
    _, bare = printed_pages(cardgen, project, sheet, "--look", look)
    flags = ["--from", bare.parents[2] / "deck.csv", "--look", look]
    assert cardgen("init", tmp_path / "game", *flags).exit_code == 0
    assert cardgen("build", tmp_path / "game", "--only", "print", "--paper", "a4").exit_code == 0
    made, before = (pages(pdf, 30) for pdf in (tmp_path / "game/build/print/cards-a4.pdf", bare))
    cards = (0, 20, 240, 300)  # The foot of a page gives the version, which only a project has.
    assert [page.crop(cards) for page in made] == [page.crop(cards) for page in before]
