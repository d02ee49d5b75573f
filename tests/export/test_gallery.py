"""index.html, opened from disk in a real browser."""

import json
import re
from itertools import combinations
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect
from support.browser import opened
from support.tabletop import SWATCHES

HOSTILE = "</script><img src=x onerror=\"document.title='hacked'\"> $style"
CARDS = """
game: {title: "Tide <b>& Time</b>", version: "2.1", players: 2}
layout: face.yaml
back: back.yaml
size: 30x42
decks:
  quests:
    defaults: &colors {face_color: "#c84", back_color: "#248"}
    cards:
      - {name: Épée of Dawn, type: item, cost: 3, count: 2, text: "Gain **{card.cost}** coins."}
      - {name: Storm, type: event, cost: 1, count: 4, text: Every ship stays in port.}
      - {name: Calm, type: event, cost: 1, weight: 250}
      - {name: Benched, count: 0}
  日本:
    name: Второй  # the sheets print it, and no bundled font has the id's letters
    defaults: *colors
    cards:
      - {id: odd, name: HOSTILE, type: HOSTILE, text: HOSTILE, note: HOSTILE, weight: 3}
""".replace("HOSTILE", json.dumps(HOSTILE))


@pytest.fixture(scope="module")
def build(cardgen, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a game #1")
    for name, text in {"cards.yaml": CARDS, **SWATCHES}.items():
        (folder / name).write_text(text, "utf-8")
    result = cardgen("build", folder, "--only", "print,images,tts", "--jobs", 1)
    assert result.exit_code == 0, result.stdout + result.stderr
    return folder / "build"


@pytest.fixture
def page(browser, build):
    with opened(browser, (build / "index.html").as_uri()) as page:
        yield page


def shown(page):
    return page.locator(".card img").evaluate_all("images => images.map(image => image.alt)")


def assert_pictures_load(page):
    script = "images => Promise.all(images.map(i => (i.loading = 'eager', i.decode())))"
    assert page.locator("img").evaluate_all(script)


def test_it_shows_every_card_its_back_and_the_table(page):
    assert shown(page) == ["Épée of Dawn", "Storm", "Calm", HOSTILE]
    expect(page.locator(".facts li").first).to_have_text("8 cards in 4 designs")
    expect(page.locator("#table img")).to_have_count(1)
    assert_pictures_load(page)
    page.get_by_role("button", name="Show backs").click()
    assert shown(page)[1] == "Back of Storm"
    assert_pictures_load(page)


def test_a_projects_text_stays_text(page):
    page.locator(".card").last.click()
    expect(page.locator("#viewer-name")).to_have_text(HOSTILE)
    expect(page.locator("#charts")).to_contain_text(HOSTILE)
    expect(page.locator("h1")).to_have_text("Tide <b>& Time</b>")
    assert page.title() == "Tide <b>& Time</b>" and not page.locator('img[src="x"]').count()


def test_search_and_filters(page):
    for query, names in {
        "epee": ["Épée of Dawn"],
        "PORT ship": ["Storm"],
        '"gain 3 coins"': ["Épée of Dawn"],
        "“in port”": ["Storm"],
        "cost>1": ["Épée of Dawn"],
        "Cost:1 calm": ["Calm"],
        "weight<=3": [HOSTILE],
        "(.*": [],
        "type:event": ["Storm", "Calm"],
        "name:sto": ["Storm"],
        "deck:quests count>1": ["Épée of Dawn", "Storm"],
        "calm cost = 1": ["Calm"],
        "deck:quests type!=event": ["Épée of Dawn"],
        "constructor:x": [],
    }.items():
        page.fill("#search", query)
        assert shown(page) == names, query
    expect(page.get_by_role("status")).to_have_text("No card matches.")
    page.get_by_role("button", name="Show all").click()
    page.get_by_label("Type", exact=True).select_option("event")
    expect(page.get_by_role("status")).to_have_text("2 designs, 5 copies")
    page.get_by_label("Deck", exact=True).select_option("日本")
    assert shown(page) == []


def test_charts_count_copies_and_lead_to_their_cards(page):
    def bars(title):
        buttons = page.locator("figure", has=page.get_by_role("heading", name=title)).locator(
            "button"
        )
        return buttons.evaluate_all("bars => bars.map(bar => bar.ariaLabel)")

    assert bars("Copies by type")[:2] == ["event: 5 copies", "item: 2 copies"]
    assert bars("Cost") == ["1: 5 copies", "2: 0 copies", "3: 2 copies"]
    assert bars("Weight") == ["3: 1 copy", "250: 1 copy"]
    page.get_by_role("button", name="1: 5 copies").click()
    assert shown(page) == ["Storm", "Calm"]


def test_every_download_exists_and_says_what_it_is_for(page, build):
    links = page.locator("#downloads a").evaluate_all(
        "links => links.map(a => [a.getAttribute('href'), a.querySelector('span').textContent])"
    )
    files = json.loads((build / "manifest.json").read_bytes())["files"]
    listed = {f["path"]: f["about"] for f in files if f["about"] and f["path"] != "index.html"}
    assert {unquote(href): about for href, about in links} == listed
    assert "print/cards-a4.pdf" in listed and all((build / path).is_file() for path in listed)


def test_it_works_by_keyboard(page):
    for key in ["/", "e", "v", "e", "n", "t", *["Tab"] * 5, "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#viewer-name")).to_have_text("Calm")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#viewer")).to_contain_text("Every ship stays in port.")
    expect(page.locator("#viewer img")).to_have_count(2)
    link = page.evaluate("location.href")
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "#card=" not in url)  # Going back would overtake the next step.
    expect(page.get_by_role("button", name=re.compile("^Storm"))).to_be_focused()
    page.goto(link)
    page.reload()
    expect(page.locator("#viewer-name")).to_have_text("Storm")


def test_twenty_thousand_cards_are_shown_in_batches_and_all_searched(browser, build):
    html = (build / "index.html").read_text("utf-8")
    before, data, after = re.fullmatch(
        r'(.*application/json">)(.*?)(</script>.*)', html, re.S
    ).groups()
    data = json.loads(data)
    row = data["cards"][1]
    data["cards"] = [[row[0], f"c{n}", f"Card {n}x", *row[3:]] for n in range(20_000)]
    (build / "many.html").write_text(before + json.dumps(data) + after, "utf-8")
    with opened(browser, (build / "many.html").as_uri()) as page:
        assert len(shown(page)) == 300
        page.get_by_role("button", name="Show more").click()
        assert len(shown(page)) == 600
        page.fill("#search", "19999x")
        assert shown(page) == ["Card 19999x"]


def test_senruo_fits_a_phone_and_has_its_heat_map(browser, senruo_build):
    phone = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
    with opened(browser, (senruo_build / "index.html").as_uri(), **phone) as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        rows = page.locator(".heat tbody tr").evaluate_all(
            "rows => rows.map(row => [...row.querySelectorAll('td')].map(td => td.textContent))"
        )
        assert len(rows) == 14 and rows[0][0] == "–"
        wins = json.loads((senruo_build / "gallery/fights.json").read_bytes())["wins"]
        for a, b in combinations(range(14), 2):
            won, lost = wins[a][b], wins[b][a]
            deviations = abs(won - lost) / (won + lost) ** 0.5
            if deviations < 3:  # Among 91 even pairs, one would often come this far by chance.
                assert rows[a][b] == rows[b][a] == "≈"
            elif deviations > 4:
                assert int(rows[a][b]) == round(100 * won / (won + lost))
        total = sum(wins[0]) / (sum(wins[0]) + sum(row[0] for row in wins))
        assert re.fullmatch(rf"{100 * total:.0f} ± \d", rows[0][14])
        page.locator(".card").first.tap()
        assert page.locator("#viewer").bounding_box()["width"] <= 360


def test_back_closes_a_card_and_keeps_the_search_and_the_filters(page):
    page.fill("#search", "cost=1")
    page.get_by_label("Type", exact=True).select_option("event")
    page.locator(".card").last.click()
    page.keyboard.press("ArrowLeft")
    page.go_back()
    expect(page.locator("#viewer")).to_be_hidden()
    page.go_forward()
    expect(page.locator("#viewer-name")).to_have_text("Storm")
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "#card" not in url)
    page.get_by_role("link", name="Play at the table").click()
    page.go_back()
    expect(page.locator("#search")).to_have_value("cost=1")
    expect(page.get_by_label("Type", exact=True)).to_have_value("event")
    assert shown(page) == ["Storm", "Calm"]


def test_the_address_of_a_removed_card_says_so(browser, build):
    with opened(browser, (build / "index.html").as_uri() + "#card=quests%2Fgone") as page:
        expect(page.locator("#hint")).to_contain_text("no card “quests/gone”")


def test_the_odds_of_the_search(page):
    expect(page.locator("#odds")).to_be_hidden()
    page.fill("#search", "epee")
    page.get_by_label("in a hand of").fill("3")
    expect(page.locator("#odds .chance")).to_have_text("71.4%")  # 1 - C(5,3) / C(7,3)
    page.get_by_label("At least").fill("2")
    expect(page.locator("#odds .chance")).to_have_text("14.3%")
    expect(page.locator("#odds .later")).to_contain_text("1 more drawn: 28.6%")


def test_a_bare_sheets_numbers_and_headings(browser, cardgen, project):
    costs = ["1", "1.50", "10.0", "1-3", "10+", "1", "3", '"1,5"']
    rows = [f"Card {n},{101 + n},{cost},Action: draw." for n, cost in enumerate(costs)]
    folder = project({"deck.csv": "\n".join(["Name,Ref,Mana Cost,Text", *rows])})
    assert cardgen("build", folder / "deck.csv", "--only", "images", "--dpi", 20).exit_code == 0
    with opened(browser, (folder / "build/index.html").as_uri()) as page:
        expect(page.locator("figure h3")).to_have_text(["Copies by deck", "Mana Cost"])
        expect(page.locator("figcaption p")).to_have_text(
            "6 copies, from 1 to 10, mean 3; 2 more without a number"
        )
        page.get_by_role("button", name="1: 2 copies").click()
        assert shown(page) == ["Card 0", "Card 5"]
        for query, count in {
            "Mana Cost > 2": 2,
            "card mana cost=1.5": 2,
            "Action: draw": 8,
        }.items():
            page.fill("#search", query)
            assert len(shown(page)) == count, query
        page.fill("#search", "nmae:card")
        expect(page.locator("#hint")).to_have_text(
            "No card has a field “nmae”. Did you mean “name”?"
        )


def test_words_that_a_layout_takes_from_a_list_are_found_and_read_out(browser, built):
    cards = """
layout: effect.yaml
lists: {effect: [{name: Sting, text: "**Poi**son the foe for two long turns."}]}
types: {move: {fields: {effect: {type: ref, to: effect}}}}
cards: [{name: Nettle, type: move, effect: Sting}]
"""
    layout = "elements: {rules: {type: text, box: [5, 5, 25, 60], text: '{{ card.effect.text }}'}}"
    out = built(cards, "--dpi", 20, only="images", files={"effect.yaml": layout})
    with opened(browser, (out / "index.html").as_uri()) as page:
        page.fill("#search", "poison")
        words = "Poison the foe for two long turns."
        expect(page.locator(".card")).to_have_attribute("aria-description", words)
