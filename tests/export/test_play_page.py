"""The gallery's table, played in a real browser."""

import json
import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect
from support.browser import opened
from support.tabletop import SWATCHES

TABLE = """
table:
  players: [Ann, "<b>Bo</b>"]
  places:
    - {name: Quests, pile: quests, shuffled: true, deal: 2, reveal: 1}
    - {name: Discard, empty: quests}
    - {bags: coins}
    - {dice: d20}
"""
DESKTOP = {"viewport": {"width": 1200, "height": 800}}


@pytest.fixture(scope="module")
def address(cardgen, game, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a game #2")
    for name, text in {"cards.yaml": game + TABLE, **SWATCHES}.items():
        (folder / name).write_text(text, "utf-8")
    assert cardgen("build", folder, "--only", "images", "--dpi", 50, "--jobs", 1).exit_code == 0
    return (folder / "build/play.html").as_uri()


@pytest.fixture
def page(browser, address):
    with opened(browser, address, **DESKTOP) as page:
        yield page


def saved(page):
    return json.loads(json.loads(page.evaluate("Object.values(localStorage)[0]"))["games"][-1])


def pieces(page):
    """Every piece of the saved game, checked against the numbers that the page shows."""
    game = saved(page)
    held = [piece for place in game["stacks"] + game["hands"] for piece in place["pieces"]]
    shown = page.evaluate("""() => [...document.querySelectorAll('.stack:not(.die), #seats button')]
        .map(e => Number((e.matches('.stack') ? e.querySelector('.count')?.textContent ?? '1'
                                              : e.textContent).match(/\\d+$/)))""")
    assert sum(shown) == len(held)
    return Counter((piece["id"], piece["design"]) for piece in held)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def act(page, label):
    page.get_by_role("toolbar").get_by_role("button", name=label, exact=True).click()


def stack(page, label):
    return page.locator("#world").get_by_role("button", name=re.compile(label))


def hand(page):
    return page.locator(".held").evaluate_all("cards => cards.map(card => card.ariaLabel)")


def test_it_is_dealt_as_the_table_says_and_hands_can_be_hidden(page):
    expect(page.locator("#seats button")).to_have_text(["Ann · 2", "<b>Bo</b> · 2"])
    expect(stack(page, "^(Storm|Trade|Raid)$").first).to_be_visible()
    cards = hand(page)
    assert set(cards) <= {"Storm", "Trade", "Raid"}
    page.get_by_role("button", name="Hide hand").click()
    assert hand(page) == ["A face-down card"] * 2
    assert "backs/" in page.locator(".held img").first.get_attribute("src")
    page.reload()
    page.get_by_role("button", name="Show hand").click()
    assert hand(page) == cards


def test_a_pile_is_looked_through_drawn_from_dealt_and_shuffled(page):
    stack(page, "pile of 4").first.click()
    act(page, "Look through")
    order = page.locator("figcaption").all_text_contents()
    page.get_by_role("button", name="To top").last.click()
    page.get_by_role("button", name="Close", exact=True).click()
    act(page, "Draw")
    assert hand(page)[2:] == order[-1:]
    orders = set()
    for _ in range(12):
        page.keyboard.press("s")
        orders.add(json.dumps(saved(page)["stacks"][0]["pieces"]))
    assert len(orders) > 1
    act(page, "Deal")
    page.get_by_role("button", name="1", exact=True).click()
    expect(page.locator("#seats button")).to_have_text(["Ann · 4", "<b>Bo</b> · 3"])


def test_cards_are_played_stacked_flipped_turned_and_undone(page):
    start, names, discard = saved(page), hand(page), middle(page.locator(".space").nth(2))
    for _ in names:
        drag(page, middle(page.locator(".held").first), (discard[0] + 6, discard[1]))
    pile = stack(page, f"^{names[1]}, on a pile of 2")
    assert middle(pile) == pytest.approx(discard, abs=1)
    act(page, "Close-up")
    expect(page.get_by_role("dialog")).to_have_accessible_name(names[1])
    page.keyboard.press("Escape")
    act(page, "Turn")
    expect(pile.locator("img")).to_have_css("rotate", "90deg")
    act(page, "Flip")
    expect(pile).to_have_count(0)
    page.get_by_role("button", name="Reset").click()
    page.reload()
    for _ in range(5):
        page.get_by_role("button", name="Undo").click()
    assert saved(page) == start
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_tokens_leave_and_enter_bags_and_dice_roll(page):
    bag = middle(stack(page, "Bag of Coin, 5"))
    drag(page, bag, (60, 120))
    expect(stack(page, "Bag of Coin, 4")).to_be_visible()
    drag(page, (60, 120), bag)
    expect(stack(page, "Bag of Coin, 5")).to_be_visible()
    stack(page, "d20").click()
    rolls = {
        page.keyboard.press("r") or int(page.locator(".die b").text_content()) for _ in "x" * 15
    }
    assert len(rolls) > 3 and rolls <= set(range(1, 21))


@pytest.mark.parametrize("seed", range(2))
def test_no_piece_is_lost_or_doubled_by_random_moves(page, seed):
    rng, start, games = Random(seed), pieces(page), set()
    spots = """() => [...document
        .querySelectorAll('.stack, .count, .held, #hand, #cloth, #seats *')]
        .map(e => e.getBoundingClientRect())
        .map(b => [b.x + b.width / 2, b.y + b.height / 2])"""
    for _ in range(60):
        start_at, end = rng.choices(page.evaluate(spots), k=2)
        if rng.random() < 0.5:
            drag(page, start_at, end)
        else:
            page.mouse.click(*start_at)
            page.keyboard.press(rng.choice("dddrrsftpellz"))
        if choices := page.locator("dialog[open] #dialog-body button").count():
            page.locator("#dialog-body button").nth(rng.randrange(choices)).dispatch_event("click")
            page.keyboard.press("Escape")
        page.locator("#fit").dispatch_event("click")
        assert pieces(page) == start
        games.add(json.dumps(saved(page)))
    assert len(games) > 20


def test_a_deck_without_a_table_is_played_by_touch(browser, built):
    out = built("cards: [{name: Rally, count: 6}]", "--dpi", 50, only="images")
    phone = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
    with opened(browser, (out / "index.html").as_uri(), **phone) as page:
        page.get_by_role("link", name="Play at the table").tap()
        stack(page, "face-down card, on a pile of 6").tap()
        page.get_by_role("button", name="Draw").tap()
        assert hand(page) == ["Rally"]
        touch = page.context.new_cdp_session(page)

        def swipe(*fingers):
            for step in range(6):
                points = [
                    {"x": x + (u - x) * step / 5, "y": y + (v - y) * step / 5, "id": number}
                    for number, ((x, y), (u, v)) in enumerate(fingers)
                ]
                kind = "touchMove" if step else "touchStart"
                touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        expect(page.locator(".label").last).to_have_text("Discard")
        discard = middle(page.locator(".space").last)
        swipe((middle(page.locator(".held")), discard))
        assert middle(stack(page, "^Rally$")) == pytest.approx(discard, abs=1)
        width = stack(page, "^Rally$").bounding_box()["width"]
        swipe(((150, 90), (120, 90)), ((210, 90), (240, 90)))
        assert stack(page, "^Rally$").bounding_box()["width"] == pytest.approx(2 * width, rel=0.05)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_senruos_first_turns_and_a_fight(browser, senruo_build):
    with opened(browser, (senruo_build / "play.html").as_uri(), **DESKTOP) as page:
        start, data = pieces(page), json.loads(page.locator("#data").text_content())

        def lying(prefix, up=True):
            """The stacks whose top piece is of that deck or design."""
            tops = (
                (s["id"], s["pieces"][-1])
                for s in saved(page)["stacks"]
                if s["pieces"] and "bag" not in s
            )
            return [
                page.locator(f'[data-stack="{number}"]')
                for number, top in tops
                if data["designs"][top["design"]]["uid"].startswith(prefix) and top["up"] == up
            ]

        # Each player plays an action, walks to the other's location, and takes the card back.
        for seat, (who, where) in enumerate([("chio", "plains"), ("songji", "plains")]):
            page.locator("#seats button").nth(seat).click()
            held = hand(page)
            page.locator(".held").first.click()
            act(page, "Play")
            assert hand(page) == held[1:]
            act(page, "Draw")
            assert sorted(hand(page)) == sorted(held)
            [standee], [place] = lying(f"standees/{who}"), lying(f"locations/{where}")
            x, y = middle(place)
            drag(page, middle(standee), (x + 14 * seat - 7, y + 12))
            assert middle(standee) == pytest.approx((x + 14 * seat - 7, y + 12), abs=1)
        # They lay their three moves by turns in the row for the fight, and each draws a new one.
        spaces = [each["box"] for each in data["objects"] if each["kind"] == "space"]
        row_y = Counter(box[1] for box in spaces if box[1] < 250 and box[1] > -250).most_common(1)[
            0
        ][0]
        marked = [each["box"] for each in data["objects"] if each["kind"] in ("space", "pile")]
        row = [page.locator(".space").nth(n) for n, box in enumerate(marked) if box[1] == row_y]
        moves = [
            move for pair in zip(lying("chio/"), lying("songji/"), strict=True) for move in pair
        ]
        assert len(moves) == 6
        for move, space in zip(moves, row, strict=False):
            drag(page, middle(move), middle(space))
            assert middle(move) == pytest.approx(middle(space), abs=1)
        for who in ("chio/", "songji/"):
            lying(who, up=False)[0].click()
            act(page, "Reveal")
            assert len(lying(who)) == 4
        game = saved(page)
        page.reload()
        assert saved(page) == game and pieces(page) == start


def test_a_translations_controls_come_from_the_catalogue(browser, built, game):
    words = 'words: {play_reset_de: "<i>$neu", play_deal_de: "</script>Geben"}\n'
    build = built(
        game + TABLE.replace("deal: 2, ", "") + words, "--lang", "de", "--dpi", 20, only="images"
    )
    with opened(browser, (build / "play.html").as_uri(), **DESKTOP) as page:
        expect(page.locator("#reset")).to_have_text("<i>$neu")
        hint = "hand => getComputedStyle(hand, '::before').content"
        assert "Zieh eine Karte" in page.locator("#hand").evaluate(hint)
        expect(page.get_by_label(re.compile(r"^W20, zeigt \d+$"))).to_be_visible()
        page.get_by_label("Eine verdeckte Karte, auf einem Stapel von").first.press("Enter")
        page.get_by_role("button", name="Mischen").click()
        expect(page.locator("#news")).to_contain_text("Gemischt.")
        page.get_by_role("button", name="</script>Geben").click()
        expect(page.locator("#dialog-title")).to_have_text("Wie viele Karten pro Person?")


def test_a_revealed_card_lies_squarely_on_the_discard_space(browser, built):
    cards = "cards: [{name: Tug, count: 9}]\n"
    build = built(cards, "--dpi", 20, only="images")
    with opened(browser, (build / "play.html").as_uri(), **DESKTOP) as page:
        stack(page, "pile of").first.click()
        act(page, "Reveal")
        spaces = [middle(space) for space in page.locator(".space").all()]
        assert pytest.approx(middle(stack(page, "^Tug$")), abs=0.5) in spaces
