import io
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect
from support.browser import opened
from support.history import contents, edit
from support.previews import fetch, fetch_json, previewing, state_when

from cardgen.load.source import ProjectSource
from cardgen.workflow.preview.reloader import Reloader
from cardgen.workflow.preview.snapshot import Snapshot
from cardgen.workflow.preview.state import PreviewState

LAYOUT = """\
elements:
  ground: {type: rect, box: bleed, fill: "#e02020"}
  art: {type: image, box: [5, 50, 20, 20], src: "{{ card.art }}"}
  words: {type: text, box: [5, 5, 50, 30], text: "{{ card.text }}", color: white}
"""
ROWS = "".join(f"Card {n},{'odd' if n % 2 else 'even'},{n},Text {n}.,\n" for n in range(199, 299))
MARKUP = "<img src=x onerror=alert(1)>"
FILES = {
    "cards.yaml": "layout: face.yaml\nback: back.yaml\ncards: deck.csv\n",
    "face.yaml": LAYOUT + "  mark: {type: text, box: [5, 70, 50, 9], text: '{{ card.cost }}z'}\n",
    "back.yaml": "elements: {ground: {type: rect, fill: navy}}",
    "deck.csv": f"name,type,cost,text,art,Shop price\n{ROWS}{MARKUP},odd,299,Text.,,1000\n",
}
FEW_PIXELS = {"device_scale_factor": 0.3}  # Chromium paints without a graphics card here.
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="{}"/></svg>'


def replace(file, text):
    """Save as spreadsheets and many editors do."""
    file.with_suffix(".tmp").write_text(text)
    file.unlink()
    file.with_suffix(".tmp").rename(file)


def key(address, uid):
    return fetch_json(address, f"/faces?card={uid}")[uid]["key"]


def codes(state):
    return [fault["code"] for fault in state["faults"]]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("previewed")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    with previewing(folder) as address:
        yield folder, address


def test_it_serves_only_its_own_output_to_its_own_host(cardgen, running):
    folder, address = running
    state_when(address, lambda _: True)
    port = urlsplit(address).port
    assert urlsplit(address).hostname == "127.0.0.1"
    assert fetch(address, "/", Host=f"localhost:{port}")[0] == 200
    for host in ("example.com", f"localhost.example.com:{port}", ""):
        assert fetch(address, "/cards", Host=host)[0] == 403
    for path in ("/cards.yaml", "/../cards.yaml", "/pictures/../deck.csv", "/server.py"):
        assert fetch(address, path)[0] == 404
    assert cardgen("preview", folder, "--port", port, "--no-open").exit_code == 2

    def corner(number):
        data = fetch(address, f"/pictures/{key(address, f'cards/card-{number}')}-480.png")[1]
        return Image.open(io.BytesIO(data)).getpixel((9, 9))

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(corner, range(200, 212))) == {(224, 32, 32)}
    assert set(contents(folder)) == set(FILES)


def test_it_follows_art_that_did_not_exist_and_the_rules(project):
    cards = "booklet: rules.md\nlayout: face.yaml\ncards: [{name: Imp, art: new/imp.svg}]"
    folder = project({"cards.yaml": cards, "face.yaml": LAYOUT, "rules.md": "Play."})
    with previewing(folder) as address:
        state = state_when(address, lambda state: codes(state) == ["missing-art"])
        (folder / "new").mkdir()
        keys = {key(address, "cards/imp")}
        for radius in (1, 2):
            (folder / "new/imp.svg").write_text(DOT.format(radius))
            state_when(
                address, lambda new: not new["faults"] and key(address, "cards/imp") not in keys
            )
            keys.add(key(address, "cards/imp"))
        last = fetch_json(address, "/cards")["cards"][-1]["uid"]
        page = key(address, last)
        replace(folder / "rules.md", "Play twice.")
        state = state_when(address, lambda _: key(address, last) != page)
        assert not state["faults"]


def test_a_file_that_could_not_be_read_is_tried_again_without_a_save(project, monkeypatch):
    folder = project(FILES | {"deck.csv": "name,text,art,cost\nRally,Go.,,1\n"})
    checks, read = Reloader(PreviewState(ProjectSource(folder))).checks(), Path.open

    def as_while_open_in_excel(path, *arguments, **options):
        if path.name == "deck.csv":
            raise PermissionError(13, "Access is denied")
        return read(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", as_while_open_in_excel)
        assert "unreadable-file" in {fault.code for fault in next(checks)[1]}
    assert [card.name for card in next(checks)[0].cards] == ["Rally"]


def test_the_search_is_given_the_number_behind_a_formatted_cell(tmp_path):
    book = Workbook()
    book.active.append(["Name", "Chance"])
    book.active.append(["Imp", 0.5])
    book.active["B2"].number_format = "0%"
    book.save(tmp_path / "deck.xlsx")
    types = 'types: {"": {fields: {chance: number}}}'
    (tmp_path / "cards.yaml").write_text(f"layout: face.yaml\ncards: deck.xlsx\n{types}")
    [row] = Snapshot(ProjectSource(tmp_path)).listing()["cards"]
    assert (row["fields"], row["numbers"]) == ({"chance": "50%"}, {"chance": 0.5})


def test_it_opens_the_browser_and_waits_for_a_project(tmp_path):
    opener = tmp_path / "browser"
    saves = f"open({str(tmp_path / 'cards.yaml')!r}, 'w').write('cards: [\"%s\"]' % sys.argv[1])"
    opener.write_text(f"#!{sys.executable}\nimport sys\n{saves}\n")
    opener.chmod(0o755)
    with previewing(tmp_path, env=os.environ | {"BROWSER": str(opener)}) as address:
        state_when(address, lambda state: not state["errors"])
        assert fetch_json(address, "/cards")["cards"][0]["name"] == address


def test_pull_follows_an_online_sheet_and_tells_when_it_cannot(project):
    site = project({"deck.csv": "name\nRally\n"})
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/deck.csv"
        folder = project({"cards.yaml": f"cards: {{file: deck.csv, url: '{url}'}}"})
        with previewing(folder, "--pull") as address:
            state_when(address, lambda state: not state["faults"])
            (site / "deck.csv").unlink()
            state_when(address, lambda state: codes(state) == ["pull-failed"])
            assert fetch_json(address, "/cards")["cards"][0]["name"] == "Rally"
        server.shutdown()


def test_a_save_redraws_one_card_and_a_mistake_shows_over_the_last_good_ones(browser, running):
    folder, address = running
    with opened(browser, address, **FEW_PIXELS) as page:
        tile = page.locator('[data-card="cards/card-260"]')
        tile.scroll_into_view_if_needed()
        old, neighbour = tile.locator("img"), page.locator('[data-card="cards/card-261"] img')
        source, kept = old.get_attribute("src"), neighbour.element_handle()
        position = page.evaluate("scrollY")
        assert position > 1000
        assert page.locator(".card img").count() < 60

        replace(folder / "deck.csv", FILES["deck.csv"].replace("Text 260.", "Other."))
        expect(old).not_to_have_attribute("src", source)
        source = old.get_attribute("src")
        for file, good, bad, place in (
            ("face.yaml", "type: text", "type: txet", "face.yaml:4"),
            ("cards.yaml", "back: back.yaml", "back: a: b", "cards.yaml:2"),
        ):
            edit(folder / file, good, bad)
            expect(page.locator("#faults")).to_contain_text(place)
            expect(page.locator("#faults")).to_contain_text(bad)
            expect(page.locator("#stale")).to_be_visible()
            assert old.get_attribute("src") == source
            edit(folder / file, bad, good)
            expect(page.locator("#faults")).to_be_hidden()
        assert kept.evaluate("image => image.isConnected")
        assert page.evaluate("scrollY") == position


def test_search_flip_guides_boxes_and_vision(browser, running):
    with opened(browser, running[1], **FEW_PIXELS) as page:
        page.fill("#search", "shop price>999")
        expect(page.locator(".caption")).to_have_text([MARKUP])
        page.fill("#search", "cost>295")
        expect(page.locator(".card")).to_have_count(4)
        page.select_option("#type", "odd")
        expect(page.locator(".caption")).to_have_text(["Card 297", MARKUP])
        image = page.locator(".card img").first

        def color():
            shot = Image.open(io.BytesIO(image.screenshot())).convert("RGB")
            return shot.getpixel((shot.width // 2, shot.height // 2))

        assert color() == (224, 32, 32)
        page.select_option("#vision", "grey")
        assert len(set(color())) == 1
        page.select_option("#vision", "deuteranopia")
        red, green, blue = color()
        assert red > green > 0.8 * red > blue

        page.click("#guides")
        expect(page.locator(".card .trim, .card .safe")).to_have_count(4)
        page.click("#boxes")
        page.locator('.card [data-label^="words"]').first.hover()
        expect(page.locator("#label")).to_have_text("words face.yaml:4")
        page.locator(".card").first.click()
        expect(page.locator("#inspected-place")).to_contain_text("deck.csv:100")
        expect(page.locator("#elements")).to_contain_text("face.yaml:2")
        face = image.get_attribute("src")
        page.keyboard.press("f")
        expect(image).not_to_have_attribute("src", face)


def test_keys_scroll_position_and_going_back(browser, running):
    address = running[1]
    with opened(browser, address, **FEW_PIXELS) as page:
        page.locator('[data-card="cards/card-260"]').scroll_into_view_if_needed()
        position = page.evaluate("scrollY")
        page.keyboard.press("p")
        expect(page.locator(".card")).to_have_count(0)
        page.keyboard.press("p")
        assert page.evaluate("scrollY") == position > 1000

        page.keyboard.press("/")
        page.keyboard.type("298z")  # Only the layout prints this.
        expect(page.locator(".caption")).to_have_text(["Card 298"])
        page.keyboard.press("Escape")
        page.keyboard.press("b")
        expect(page.locator("#search")).to_have_value("298z")
        expect(page.locator("#boxes")).to_have_attribute("aria-pressed", "true")

        page.focus("#vision")
        page.keyboard.press("g")
        expect(page.locator("#guides")).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#vision")).to_have_value("")
        page.select_option("#vision", "grey")
        page.goto(address + "cards")
        page.go_back()
        page.wait_for_selector(".card img")
        assert page.input_value("#vision") == (page.get_attribute("body", "data-vision") or "")


def test_a_page_is_larger_close_up_and_a_built_in_look_has_no_line(browser, project):
    folder = project({"cards.yaml": "booklet: rules.md\ncards: [Imp]", "rules.md": "Play."})
    with previewing(folder) as address, opened(browser, address, **FEW_PIXELS) as page:
        page.locator(".card").first.click()
        expect(page.locator("#elements code").first).to_have_text("built-in look: default")
        page.keyboard.press("Escape")
        tile, large = page.locator(".card .side.page").last, page.locator("#close-up .side")
        small = tile.bounding_box()["width"]
        tile.click()
        fitted = large.bounding_box()["width"]
        page.get_by_label("Zoom in").click()
        assert large.bounding_box()["width"] == pytest.approx(1.5 * fitted, abs=12)
        assert fitted > 1.3 * small
