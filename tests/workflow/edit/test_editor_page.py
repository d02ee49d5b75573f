"""Each job of the editor, in a real browser. All share one project, and undo what they did."""

import http.client
import io
import json
import re
from contextlib import closing
from urllib.parse import urlsplit

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader
from support.browser import opened
from support.editing import files_of
from support.editor_page import EditorPage
from support.previews import previewing

from cardgen.layout.elements import ELEMENTS
from cardgen.layout.text.catalog import package_family

FACE = """\
# My card.
styles:
  small: {type: text, size: 8pt}
elements:
  a: {type: rect, box: [10, 8, 8, 6], fill: red}  # first
  b: {type: rect, box: [2.2cm, 17, 8, 6], fill: blue}
  c: {type: rect, box: [47, 11, 8, 6], fill: gold}
  art: {type: image, box: [6, 26, 20, 14], src: "{{ card.art }}"}
  rules: {style: small, box: [6, 50, 50, 18], text: "{{ card.text }}"}
  tags:
    type: row
    box: [6, 74, 40, 8]
    elements:
      one: {type: rect, w: 8, fill: green}
      two: {type: rect, w: 8, fill: navy}
"""
# Chromium paints without a graphics card here, so fewer pixels are much cheaper.
WINDOW = {"viewport": {"width": 1100, "height": 760}, "device_scale_factor": 0.3}
LONG = "Each rival discards a card and then draws one. " * 3
FILES = {
    "cards.yaml": (
        "layout: face.yaml\nback: back.yaml\nbuild: {only: [print], paper: a4}\n"
        "decks:\n  main: {cards: deck.csv}\n"
        "  coins:\n    size: 20\n    shape: round\n    layout: coin.yaml\n    cards: [Penny]\n"
        "  map: {kind: board, size: 200x100, layout: coin.yaml, cards: {Map: 0}}\n"
    ),
    "face.yaml": FACE,
    "coin.yaml": "elements: {}\n",
    "back.yaml": "elements: {}\n",
    "deck.csv": f"Name;Type;Text;Art\r\nImp;foe;Bite.;dot.svg\r\nElf;ally;{LONG};\r\n",
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>',
}


@pytest.fixture(scope="module")
def running(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("edited")
    for name, text in FILES.items():
        (folder / name).write_bytes(text.encode())
    with (
        previewing(folder, name="edit") as address,
        opened(browser, address, **WINDOW) as page,
    ):
        yield EditorPage(page, folder)


@pytest.fixture
def edit(running):
    if not running.page.locator('[data-card="main/imp"][aria-current=true]').count():
        running.show("main/imp")
    running.click(-5, 40)
    yield running
    running.page.keyboard.press("Escape")
    running.undo_all()
    files = {name: data for name, data in files_of(running.folder).items() if name[:5] != "build"}
    assert files == {name: text.encode() for name, text in FILES.items()}


def elements(edit):
    return yaml.safe_load(edit.text("face.yaml"))["elements"]


def test_a_drag_snaps_shows_its_guide_and_changes_one_line(edit):
    page, tile = edit.page, edit.page.locator('.tile[data-card="main/elf"] img')
    shown, small = page.get_attribute("#picture", "src"), tile.get_attribute("src")
    edit.hold((14, 11), (7.3, 11))
    expect(page.locator(".guide-name")).to_contain_text(["safe zone"])
    expect(page.locator("#picture")).not_to_have_attribute("src", shown)
    assert edit.text("face.yaml") == FACE
    page.mouse.up()
    assert edit.text("face.yaml") == FACE.replace("[10, 8,", "[3, 8,")
    expect(tile).not_to_have_attribute("src", small)

    edit.hold((7, 11), (30, 30))
    page.keyboard.press("Escape")
    page.mouse.up()
    page.keyboard.press("Control+z")
    assert edit.text("face.yaml") == FACE
    page.keyboard.press("Control+y")
    assert "[3, 8," in edit.text("face.yaml")


def test_resizing_rotating_the_grid_and_zoom(edit):
    page = edit.page
    edit.select("c")
    edit.button("Zoom in").click()
    edit.control("Grid").select_option("2")
    edit.button("Snap").click()
    edit.drag(page.locator(".handle.se"), (58.4, 21.6))
    assert elements(edit)["c"]["box"] == [47, 11, 11, 11]
    edit.drag(page.locator(".handle.turn"), (60, 16.5))
    assert elements(edit)["c"]["rotate"] == 90
    edit.button("Snap").click()
    edit.control("Grid").select_option("0")
    edit.button("Fit the card").click()


def test_several_elements_are_selected_aligned_distributed_and_moved(edit):
    edit.drag((-2, 4), (60, 24.5))
    edit.button("Align top").click()
    edit.button("Distribute across").click()
    edit.page.keyboard.press("Shift+ArrowDown")
    boxes = [elements(edit)[name]["box"][:2] for name in "abc"]
    assert boxes == [[10, 9], ["2.85cm", 9], [47, 9]]


def test_it_works_by_keyboard(edit):
    keys = edit.page.keyboard
    for key in ("n", "ArrowRight", "Alt+Shift+ArrowDown", "r", "]", "Control+d", "h"):
        keys.press(key)
    moved = {"type": "rect", "box": [10.1, 8, 8, 7], "fill": "red", "rotate": 15}
    assert list(elements(edit).items())[1:3] == [("a", moved), ("a-2", moved | {"if": False})]
    keys.press("Delete")
    assert "a-2" not in elements(edit)


def test_layers_are_reordered_moved_into_a_row_and_renamed(edit):
    edit.drag((10, 78), (21, 78))  # It flows, so it changes places.
    assert list(elements(edit)["tags"]["elements"].items()) == [
        ("two", {"type": "rect", "w": 8, "fill": "navy"}),
        ("one", {"type": "rect", "w": 8, "fill": "green"}),
    ]
    edit.drag(edit.layer("a"), edit.layer("tags"))
    edit.layer("a").dblclick()
    edit.page.keyboard.type("mark\n")
    assert "      mark: {type: rect, fill: red, w: 8, h: 6}  # first\n" in edit.text("face.yaml")
    edit.select("b", "c")
    edit.button("Column").click()
    assert list(elements(edit)["column"]["elements"]) == ["c", "b"]


def test_the_inspector_has_every_option_and_tells_where_a_value_comes_from(edit):
    page = edit.page
    edit.select("rules")
    edit.button("All options").click()
    listed = page.eval_on_selector_all("[data-key]", "rows => rows.map((row) => row.dataset.key)")
    assert set(listed) == set(ELEMENTS["text"].options) - {"type", "after", "before"}
    edit.button("Fewer options").click()
    expect(page.locator("[data-key=size] .source")).to_have_text("from the style “small”")
    edit.button("More Size").click()
    assert elements(edit)["rules"]["size"] == "8.5pt"
    edit.button("Reset Size").click()
    edit.button("Change at source").click()
    edit.type("Size", "7pt")
    assert edit.text("face.yaml") == FACE.replace("8pt", "7pt")
    edit.button("Override here").click()
    edit.type("Size", "huge")
    expect(page.locator(".notice.error")).to_contain_text("expected a length")
    expect(edit.control("Size")).to_have_value("7pt")


def test_the_pickers_of_fonts_colours_conditions_and_icons(edit):
    page = edit.page
    edit.select("rules")
    edit.button("Font: body").click()
    family = edit.button("Cinzel").evaluate("button => button.style.fontFamily.split(',')[0]")
    assert page.evaluate("family => document.fonts.load(`9px ${family}`)", family)
    edit.button("Cinzel").click()
    edit.button("Choose Colour").click()
    edit.control("For which cards").select_option(label="Only where Type is foe")
    edit.button("#444444").click()
    page.keyboard.press("Escape")
    edit.button("Make a condition").click()
    edit.control("Column").select_option("type")
    edit.control("Test").select_option("is not")
    edit.control("Value").select_option(label="ally")
    edit.button("Apply").click()
    assert {key: elements(edit)["rules"][key] for key in ("font", "color", "if")} == {
        "font": "Cinzel",
        "color": "{{ '#444444' if card.type == 'foe' else '#000' }}",
        "if": "card.type != 'ally'",
    }
    edit.button("Icon").click()
    edit.button("Find an icon").click()
    page.keyboard.type("dragon")
    edit.button("dragon").click()
    assert elements(edit)["icon"]["name"] == "dragon"


def test_a_drag_asks_before_it_replaces_an_expression(edit):
    edit.select("c")
    edit.type("Rotate", "{{ 5 if card.type }}")
    edit.click(51, 14)
    for answer, rotation in (("Cancel", "{{ 5 if card.type }}"), ("Replace it", 20)):
        edit.page.keyboard.press("r")
        edit.page.get_by_role("button", name=answer).click()
        assert elements(edit)["c"]["rotate"] == rotation


def test_a_column_is_dragged_on_and_art_is_dropped_panned_and_zoomed(edit):
    page, picture = edit.page, io.BytesIO()
    edit.drag(page.locator("#columns").get_by_text("Type"), (50, 34))
    assert elements(edit)["type"]["text"] == "{{ card.type }}"
    Image.new("RGB", (400, 400), "teal").save(picture, "PNG")
    edit.drop_files({"My Imp.png": picture.getvalue()}, 16, 33)
    expect(edit.button("Undo")).to_have_attribute("title", "Undo: Set the art")
    assert (edit.folder / "art/my-imp.png").read_bytes() == picture.getvalue()
    page.mouse.dblclick(*edit.at(16, 33))
    edit.control("Zoom the art").fill("2")
    edit.drag((16, 33), (21, 33))
    edit.settle()
    page.keyboard.press("Shift+ArrowLeft")
    edit.settle()
    page.keyboard.press("Shift+ArrowLeft")
    header, imp, _ = edit.text("deck.csv").splitlines()
    assert header == "Name;Type;Text;Art;Art zoom;Art x"
    assert imp == "Imp;foe;Bite.;art/my-imp.png;200%;-25%"
    edit.drop_files({"logo.svg": FILES["dot.svg"].encode()}, 45, 44)
    page.get_by_role("button", name="On every card").click()
    expect(edit.layer("logo")).to_be_visible()
    assert elements(edit)["logo"]["src"] == "art/logo.svg"
    edit.show("main/elf")  # It has no art, and its box can be dragged all the same.
    edit.drag((16, 33), (26, 33))
    assert elements(edit)["art"]["box"] == [16, 26, 20, 14]
    edit.drop_files({"ELF.png": picture.getvalue(), "orc.png": b""}, 45, 44)
    expect(page.locator(".notice.error")).to_contain_text("No card is named like orc.png")
    assert edit.text("deck.csv").endswith(";art/elf.png\n")


def test_a_design_is_made_with_the_mouse_alone(edit):
    page = edit.page
    edit.select("a")
    edit.button("Fill the card").click()
    edit.button("The whole card, with its bleed").click()
    edit.button("Choose Fill").click()
    for name in ("#000000", "Down", "#444444", "Add a colour", "#000000"):
        edit.button(name).click()
    expect(edit.button("Down")).to_have_attribute("aria-pressed", "true")
    edit.drag(page.locator("#columns").get_by_text("Name"), (32.3, 45))
    edit.button("Font: title").click()
    with page.expect_file_chooser() as chooser:
        edit.button("Add a font file…").click()
    chooser.value.set_files(package_family("Marcellus")[0].path)
    expect(edit.button("Font: Marcellus")).to_be_visible()
    ground, name = elements(edit)["a"], elements(edit)["name"]
    assert (ground["box"], ground["fill"]["stops"]) == ("bleed", ["#000000", "#444444", "#000000"])
    assert (name["color"], name["box"][0] + name["box"][2] / 2) == ("white", 63.5 / 2)
    assert len(list(edit.folder.glob("fonts/*.ttf"))) == 1


def test_resizing_counts_overflows_and_jumps_to_the_worst_card(edit):
    page = edit.page
    edit.select("rules")
    edit.hold(page.locator(".handle.s"), (31, 55))
    expect(page.locator("#overflow")).to_have_text(
        "1 of 2 cards would overflow. This is the worst: Elf."
    )
    page.mouse.up()
    expect(page.locator(".tile.error[aria-current=true]")).to_have_text("Elf")
    expect(page.locator("#status")).to_have_text("1 error")


def test_backs_tokens_and_boards_are_edited_alike(edit):
    edit.button("Back").click()
    edit.button("Circle").click()
    assert "{type: ellipse, box: [26, 38.5, 12, 12]" in edit.text("back.yaml")
    edit.button("Face").click()
    edit.show("coins/penny")
    edit.button("Line").click()
    assert "{type: line, box: [2.5, 10, 15, 0]" in edit.text("coin.yaml")
    edit.show("map/map")
    edit.drag((10, 10), (60, 30))
    assert "box: [52.5, 30, 15, 0]" in edit.text("coin.yaml")


def test_the_table_changes_cells_and_counts_and_adds_and_removes_cards(edit):
    edit.button("Table").click()
    edit.type("Name, row 1", "Big; imp")
    edit.type("count, row 1", "3")
    edit.control("Text, row 2").click()
    edit.button("Add a card").click()
    expect(edit.page.locator("#found")).to_have_text("5 designs, 6 copies")
    edit.control("Text, row 2").click()
    edit.button("Remove this card").click()
    assert edit.text("deck.csv").splitlines() == [
        "Name;Type;Text;Art;Count",
        '"Big; imp";foe;Bite.;dot.svg;3',
        f"New card 1;ally;{LONG};",
    ]
    edit.button("Add a column").click()
    edit.page.keyboard.type("Hit points\n4\n")
    assert edit.text("deck.csv").splitlines()[::2] == [
        "Name;Type;Text;Art;Count;Hit points",
        f"New card 1;ally;{LONG};;;4",
    ]
    edit.show("coins/penny")
    expect(edit.page.locator("#table-about")).to_contain_text("cards.yaml")
    edit.type("count, row 1", "9")
    assert "cards: [{name: Penny, count: 9}]" in edit.text("cards.yaml")
    edit.button("Table").click()


def test_a_save_in_a_text_editor_shows_and_a_mistake_keeps_the_last_card(edit):
    file = edit.folder / "face.yaml"
    file.write_bytes(FACE.replace("  c:", "  sun:").encode())
    expect(edit.layer("sun")).to_be_visible()
    file.write_bytes(FACE.replace("  c:", "  c: a:").encode())
    expect(edit.page.locator("#faults")).to_contain_text("face.yaml:7")
    expect(edit.layer("sun")).to_be_visible()
    file.write_bytes(FACE.encode())
    expect(edit.layer("c")).to_be_visible()


def test_one_button_builds_and_offers_the_files(edit):
    edit.type("Title", "Imps")
    edit.type("Exact size", "70x99")
    expect(edit.page.locator("#inspector h2")).to_contain_text("70 × 99 mm")
    edit.control("Card size").select_option("tarot")
    assert "main: {cards: deck.csv, size: tarot}" in edit.text("cards.yaml")
    edit.button("Build").click()
    link = edit.page.locator(".downloads a").first
    link.wait_for(timeout=120_000)
    with edit.page.expect_download() as download:
        link.click()
    sheets = PdfReader(download.value.path())
    assert "Bite." in "".join(page.extract_text() for page in sheets.pages)
    assert "Imps" in sheets.metadata.title


def test_a_write_needs_the_token_and_the_origin(running):
    address = urlsplit(running.page.url)
    assert address.hostname == "127.0.0.1"

    def status(**headers):
        with closing(http.client.HTTPConnection(address.netloc, timeout=60)) as connection:
            connection.request("POST", "/undo", json.dumps({}), headers)
            return connection.getresponse().status

    token, origin = {"X-Cardgen-Token": address.fragment}, {"Origin": f"http://{address.netloc}"}
    assert status(**token, **origin) == 200
    assert status(**origin) == status(**token) == status(**token, Origin="null") == 403


def test_a_bare_file_becomes_a_project_in_the_chosen_look(browser, project, check):
    rows = "Name,Effect,Stock,Secret\nImp,Bite a rival.,2,x1\nElf,Draw a card.,3,y\n"
    folder = project({"deck.csv": rows})
    with (
        previewing(folder / "deck.csv", name="edit") as address,
        opened(browser, address, **WINDOW) as page,
    ):
        expect(page.get_by_label("Effect is")).to_have_value("text")
        page.get_by_label("Secret is").select_option("bookkeeping")
        page.get_by_label("Stock is").select_option("count")
        expect(page.locator("#start-title")).to_have_text("deck.csv: 2 designs, 5 copies")
        expect(page.locator(".looks img")).to_have_count(14, timeout=120_000)
        assert list(files_of(folder)) == ["deck.csv"]
        page.get_by_role("button", name="party").click()
        page.get_by_role("button", name="Make the project").click()
        edit = EditorPage(page, folder)
        assert re.search(r"Secret: +bookkeeping", edit.text("cards.yaml"))
        assert "layout: party " in edit.text("cards.yaml")
        edit.button("Choose another look…").click()
        edit.button("flash").click()
        edit.button("Circle").click()
        settings = yaml.safe_load(edit.text("cards.yaml"))
        assert (settings["layout"], settings["back"]) == ("layouts/card.yaml", "flash-back")
    assert (folder / "deck.csv").read_text() == rows
    assert not [fault for fault in check(folder) if fault["severity"] == "error"]
