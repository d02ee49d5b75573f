"""Folders, Iconify sets, downloads, emoji, symbols, effects, credits and the search."""

import json

import pytest
from PIL import Image
from pypdf import PdfReader
from support.booklets import build, game
from support.layouts import lay_out, pixels, svg
from support.pixels import encoded, near
from support.typesetting import icons, lines, text_project

RICH = "rich_text: true\n"
WHITE, BLACK, RED, BLUE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255)
DOWNLOAD = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="M0 0h512v512H0z"/>'
    '<path fill="#fff" d="M256 60L450 450H62z"/></svg>'
)
LEFT = '<path fill="currentColor" d="M0 0h5v10H0z"/>'
ICONIFY = {
    "prefix": "mine",
    "info": {"name": "Runes", "author": {"name": "Ann"}, "license": {"title": "CC BY 4.0"}},
    "width": 10,
    "height": 10,
    "icons": {"left": {"body": LEFT}, "broken": {"body": "<g>"}},
    "aliases": {
        "right": {"parent": "left", "hFlip": True},
        "bottom": {"parent": "right", "rotate": 1},
        "loop": {"parent": "loop"},
    },
}


def drawn(project, options, settings="", files=None):
    """Draw an icon 40 mm square, 10 mm from the corner, and return its pixels."""
    layout = f"elements: {{i: {{type: icon, box: [10, 10, 40, 40], {options}}}}}"
    settings += "\nlayout: l.yaml\ncards: [{name: A}]"
    laid = lay_out(project({"cards.yaml": settings, "l.yaml": layout, **(files or {})}))
    assert laid.codes == []
    return pixels(laid.frame)


def white_on_black():
    image = Image.new("RGB", (64, 64))
    image.paste(WHITE, (16, 16, 48, 48))
    return encoded(image)


@pytest.mark.parametrize(
    ("settings", "files"),
    [
        ("icons: {wood: {src: w.svg, color: red}}", {"w.svg": DOWNLOAD}),
        (RICH + "icons: {wood: w.svg}", {"w.svg": DOWNLOAD}),
        ("icons: art", {"art/1x1/lorc/Wood.svg": DOWNLOAD}),
        ("icons: [art]", {"art/wood.png": white_on_black()}),
    ],
)
def test_a_download_loses_its_square_and_takes_the_colour(project, settings, files):
    at = drawn(project, "name: wood, color: red", settings, files)
    assert near(at(30, 30), RED) and near(at(12, 12), WHITE)


def test_an_existing_project_keeps_an_untinted_square(project):
    at = drawn(project, "name: wood", "icons: {wood: w.svg}", {"w.svg": DOWNLOAD})
    assert near(at(30, 30), WHITE) and near(at(12, 12), BLACK)


@pytest.mark.parametrize(
    ("name", "inked", "blank"),
    [
        ("left", (15, 30), (45, 30)),
        ("set:right", (45, 30), (15, 30)),
        ("bottom", (30, 45), (30, 15)),
    ],
)
def test_an_iconify_set_has_its_aliases(project, name, inked, blank):
    files = {"set.json": json.dumps(ICONIFY)}
    at = drawn(project, f"name: '{name}', color: blue", "icons: set.json", files)
    assert near(at(*inked), BLUE) and near(at(*blank), WHITE)


@pytest.mark.parametrize(
    ("content", "name", "code"),
    [
        (json.dumps(ICONIFY), "broken", "unreadable-file"),
        (json.dumps(ICONIFY), "loop", "unreadable-file"),
        ('{"icons": {"a-b": 3}}', "a-b", "unreadable-file"),
        ("[1]", "left", "unreadable-file"),
        ('{"icons": ', "left", "syntax"),
    ],
)
def test_a_faulty_set_is_an_error(project, check, content, name, code):
    settings = f"icons: set.json\ncards: [{{name: A, text: '{{{name}}}'}}]"
    faults = check(project({"cards.yaml": settings, "set.json": content}))
    assert [fault["code"] for fault in faults if fault["severity"] == "error"] == [code]


def test_a_folder_may_hold_spare_icons_but_must_exist(project, check):
    files = {f"art/icons/{name}.svg": svg(10, 10, LEFT) for name in ("Blue Rune", "spare")}
    cards = "\ncards: [{name: A, text: '{blue-rune} {Blue Rune}'}]"
    assert check(project({"cards.yaml": "icons: art/icons" + cards, **files})) == []
    [fault] = check(project({"cards.yaml": "icons: art/icon\ncards: [{name: A}]", **files}))[-1:]
    assert (fault["code"], fault["hint"]) == ("missing-file", "Did you mean 'icons'?")


@pytest.mark.parametrize("emoji", ["🌳", "🧙‍♀️", "🧙‍♀", "👍🏽", "🇫🇷", "1️⃣", "❤️", "🏳️‍🌈", "🔥"])
def test_an_emoji_is_one_picture(project, emoji):
    typesetting = text_project(project, RICH)
    block = typesetting.set(f"a{emoji}b")
    assert (len(icons(block)), lines(block), typesetting.faults()) == (1, ["ab"], [])


def test_a_sign_that_is_text_stays_text(project):
    assert lines(text_project(project, RICH).set("♥ © ★ 1")) == ["♥ © ★ 1"]


def test_a_word_that_is_no_icon_warns(project):
    typesetting = text_project(project, RICH)
    assert lines(typesetting.set("{qwxzy} {a, b} {}")) == ["{qwxzy} {a, b} {}"]
    assert typesetting.faults()[0] == (
        "unknown-icon",
        "'{qwxzy}' is not an icon, so it prints as typed",
    )


@pytest.mark.parametrize(
    ("options", "ground", "label"),
    [("name: I", BLACK, WHITE), ("name: 'square:I', color: yellow", (255, 255, 0), BLACK)],
)
def test_a_symbol_has_a_label_that_stands_out(project, options, ground, label):
    at = drawn(project, options)
    assert near(at(30, 30), label) and near(at(14, 30), ground)


@pytest.mark.parametrize(
    "body",
    ['<path d="M0 0h10v10H0z"/>', '<path d="M0 5h10" stroke="currentColor" stroke-width="10"/>'],
)
def test_an_icon_takes_a_gradient_and_an_outline(project, body):
    options = "name: i, color: {angle: 0, stops: [red, blue]}, outline: {color: black, width: 2}"
    at = drawn(project, options, "icons: {i: i.svg}", {"i.svg": svg(10, 10, body)})
    assert near(at(10.5, 30), RED, 12) and near(at(49.5, 30), BLUE, 12)
    assert near(at(30, 9), BLACK) and near(at(30, 7), WHITE)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("{coin} {2}", []),
        ("{wood:2}", ["Font Awesome"]),
        ("{anvil} 🌳", ["Material Design", "Twemoji"]),
        ("{left}", ["Icons from Runes by Ann, under CC BY 4.0."]),
        ("{peak}", ["Icons by Lorc, from https://game-icons.net"]),
        ("{own}", ["Drawn by Bo"]),
    ],
)
def test_only_sets_in_use_are_credited(project, cardgen, text, named):
    settings = "icons: [set.json, art, {src: own.svg, credit: Drawn by Bo}]\n"
    files = {
        "set.json": json.dumps(ICONIFY),
        "art/1x1/lorc/peak.svg": DOWNLOAD,
        "own.svg": DOWNLOAD,
    }
    cards = f"cards: [{{name: A, text: '{text}'}}]"
    folder = project({"cards.yaml": RICH + settings + cards, **files})
    file = folder / "build/credits.txt"
    for dpi in (40, 41):  # The second build takes the card from the cache.
        assert cardgen("build", folder, "--only", "images", "--dpi", dpi).exit_code == 0
        written = file.read_text().splitlines() if file.exists() else []
        assert all(name in line for name, line in zip(named, written, strict=True))
    (folder / "cards.yaml").write_text("cards: [{name: A}]")
    cardgen("build", folder, "--only", "images", "--dpi", 40)
    assert not file.exists()


def test_the_booklet_ends_with_the_credits(project, cardgen):
    files = game("## Play\n\nGain {wood}.\n")
    files["cards.yaml"] += RICH
    text = "".join(page.extract_text() for page in PdfReader(build(cardgen, project(files))).pages)
    assert "Font Awesome" in text and "Twemoji" not in text


def test_the_command_finds_names_that_print(project, cardgen):
    folder = project(
        {"cards.yaml": "icons: set.json\ncards: [{name: A}]", "set.json": json.dumps(ICONIFY)}
    )
    assert cardgen("icons", "wood", folder).stdout.startswith("{wood} ")
    assert "add the line 'rich_text: true'" in cardgen("icons", "wood", folder).stdout
    assert cardgen("icons", "bottom", folder).stdout.split()[:2] == ["{bottom}", "set.json"]
    assert "No icon matches" in cardgen("icons", "qwxzy", project({})).stdout
    known = text_project(project, RICH).typesetter.icons
    found = json.loads(cardgen("icons", "skulls", project({}), "--json").stdout)
    assert len(found) > 5 and all(known.in_text(icon["name"]) for icon in found)
