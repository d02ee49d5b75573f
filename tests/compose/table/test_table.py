"""The `table:` section, seen through the save."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from support.tabletop import (
    MM,
    SWATCHES,
    assert_tidy,
    hands,
    lies_on,
    named,
    opened,
    pieces,
    read_save,
)

COPIES = {"Storm": 3, "Trade": 4, "Raid": 3, "Sail": 2, "Rest": 2, "Coin": 5}
COPIES |= dict.fromkeys(["North", "South", "Ada", "Track"], 1)


@pytest.fixture
def laid(built, game):
    def lay(*places, players="[Ann, Bob]"):
        save = read_save(
            built(f"{game}table: {{players: {players}, places: [{', '.join(places)}]}}")
        )
        assert names(pieces(save)) == COPIES
        assert_tidy(save)
        return save

    return lay


def names(things):
    return Counter(thing["Nickname"] for thing in things)


def test_an_undescribed_table_has_piles_bags_figures_and_hands(built, game):
    save = read_save(built(game))
    kinds = Counter(thing["Name"] for thing in save["ObjectStates"] if thing["Name"] != "3DText")
    assert kinds == {"Deck": 3, "Bag": 1, "Figurine_Custom": 2, "Custom_Tile": 1, "HandTrigger": 2}
    assert names(pieces(save)) == COPIES
    assert named(save, "Track")[0]["Locked"]
    assert named(save, "Quests")[0]["Transform"]["rotZ"] == 180
    assert_tidy(save)


def test_places_lie_where_they_are_said_to(laid):
    save = laid(
        "{name: Draw, pile: quests, at: left}",
        "{name: Open, pile: actions, face: up, at: right}",
        "{lay: ports/north, at: ann}",
        "{lay: South, face: down, at: 2}",
        "{dice: [2d6, d20]}",
    )
    draw, face_up, north, south = (
        named(save, name)[0]["Transform"] for name in ("Draw", "Open", "North", "South")
    )
    assert draw["posX"] < 0 < face_up["posX"] and north["posZ"] < 0 < south["posZ"]
    assert [place["rotZ"] for place in (draw, face_up, north, south)] == [180, 0, 0, 180]
    assert abs(north["rotY"] - south["rotY"]) == 180
    # A deck is listed from the side of its backs, and the first card must be on top either way.
    assert named(save, "Draw")[0]["ContainedObjects"][0]["Nickname"] == "Storm"
    assert named(save, "Open")[0]["ContainedObjects"][-1]["Nickname"] == "Sail"
    dice = [thing["Name"] for thing in save["ObjectStates"] if thing["Name"].startswith("Die")]
    assert dice == ["Die_6", "Die_6", "Die_20"]


def test_places_that_choose_are_served_before_those_that_take_the_rest(laid):
    save = laid(
        "{name: Rest of it, pile: quests}",
        "{name: Events, pile: quests, where: \"card.type == 'event'\"}",
        "{hand: quests/trade, copies: 1, at: each player}",
        "{name: Own, pile: actions, at: each player}",
        "{lay: quests/benched}",
    )
    assert names(named(save, "Events")[0]["ContainedObjects"]) == {"Storm": 3}
    assert names(named(save, "Rest of it")[0]["ContainedObjects"]) == {"Trade": 2, "Raid": 2}
    assert [names(own["ContainedObjects"]) for own in named(save, "Own")] == [
        {"Sail": 1, "Rest": 1}
    ] * 2
    assert [names(hand) for hand in hands(save, {}).values()] == [{"Trade": 1}] * 2


def test_pieces_stand_on_cards_and_on_a_boards_spaces(laid):
    save = laid(
        "{lay: ports, at: Bob}",
        "{lay: figures, on: ports/south}",
        "{lay: boards, spaces: 3}",
        "{lay: coins, copies: 1, on: Track, space: 3}",
    )
    assert all(lies_on(named(save, name)[0], named(save, "South")[0]) for name in ("Ada", "Raid"))
    (coin,) = [thing["Transform"] for thing in named(save, "Coin") if thing["Name"] != "Bag"]
    track = named(save, "Track")[0]["Transform"]
    points = [point["Position"]["x"] for point in save["SnapPoints"] if "Tags" not in point]
    assert points == pytest.approx([track["posX"] + x * MM for x in (-30, 0, 30)], abs=1e-3)
    assert coin["posX"] == points[2]


def test_spaces_can_be_elements_of_the_layout(laid):
    save = laid("{lay: boards, spaces: mark}")
    (point,) = [point["Position"] for point in save["SnapPoints"] if "Tags" not in point]
    track = named(save, "Track")[0]["Transform"]
    offset = point["x"] - track["posX"], point["z"] - track["posZ"]
    assert offset == pytest.approx((-0.175 * 90 * MM, 0.175 * 30 * MM), abs=1e-3)


def test_the_script_shuffles_and_deals_once(laid):
    save = laid(
        "{name: Draw, pile: quests, shuffled: true, deal: 2, reveal: 3}",
        "{name: All of it, pile: actions, deal: 4, at: Bob}",
        "{pile: ports/north, reveal: 1}",
    )
    shuffled, placed, saved = opened(save)
    assert shuffled == {named(save, "Draw")[0]["GUID"]}
    assert {name: len(hand) for name, hand in hands(save, placed).items()} == {"Ann": 2, "Bob": 6}
    snaps = {(point["Position"]["x"], point["Position"]["z"]) for point in save["SnapPoints"]}
    assert len(placed) == 12 and len(snaps & set(placed.values())) == 4
    assert opened(save, saved)[:2] == (set(), {})


def test_cards_carry_their_words_as_plain_text(built):
    cards = [
        {"name": "[b]Bold[/b]", "text": "Pay [ff0000] **now**", "type": "deed", "tags": "a, b"},
        {"name": '{en}"]] os.exit() --'},
    ]
    table = {"places": [{"name": "[i]x", "pile": "d", "shuffled": True}]}
    save = read_save(built(json.dumps({"decks": {"d": {"cards": cards}}, "table": table})))
    second, first = sorted(pieces(save), key=lambda card: card["GMNotes"], reverse=True)
    shown = [text.replace("\u200b", "") for text in (first["Nickname"], first["Description"])]
    assert shown == ["[b]Bold[/b]", "Pay [ff0000] now"]
    assert {"deed", "a", "b"} < set(first["Tags"])
    assert not second["Nickname"].startswith("{en}")
    assert not re.search(r"\[(/?[bi]|ff0000)\]", json.dumps(save))
    assert "exit" not in save["LuaScript"] + save["LuaScriptState"]


@pytest.mark.parametrize("seed", range(6))
def test_random_tables_are_tidy_and_complete(built, seed):
    chance = Random(seed)
    players = chance.randint(1, 8)
    decks, places = {}, []
    for number in range(chance.choice([3, 12, 40])):
        kind = chance.choice(["card", "card", "token", "standee", "board", "sheet"])
        size = chance.choice(["30x42", "42x30", "20x20"] + ["200x30"] * (kind == "board"))
        card = {"name": "A", "count": 8, "face_color": "red"}
        decks[f"d{number}"] = {"kind": kind, "size": size, "cards": [card]}
        at = chance.choice(["left", "middle", "right", "each player", chance.randint(1, players)])
        place = {chance.choice(["pile", "lay", "lay", "bags"]): f"d{number}", "at": at}
        place |= chance.choice([{}, {"row": 1}, {"name": "A rather long name for a place"}])
        places += [place] * (chance.random() < 0.8)
    table = {"players": players, "places": places}
    save = read_save(built(json.dumps({"layout": "face.yaml", "decks": decks, "table": table})))
    assert Counter(piece["GMNotes"] for piece in pieces(save)) == {f"{d}/a": 8 for d in decks}
    zones = [thing for thing in save["ObjectStates"] if thing["Name"] == "HandTrigger"]
    assert len({zone["FogColor"] for zone in zones}) == players
    for one, other in zip(zones, zones[2:], strict=False):
        one, other = one["Transform"], other["Transform"]
        assert abs(one["posX"] - other["posX"]) > one["scaleX"]
    assert_tidy(save)


def test_names_match_however_they_are_typed_and_need_no_font(laid):
    save = laid("{name: \U00013000, lay: PORTS, gap: 3cm, at: ZOE\u0308}", players="[Al, Zo\u00eb]")
    north, south = (named(save, name)[0]["Transform"] for name in ("North", "South"))
    assert north["posZ"] > 0 and north["posX"] - south["posX"] == pytest.approx(90 * MM, abs=1e-3)


def test_a_partial_build_lies_in_plain_piles(built, game, tmp_path):
    table = "table: {places: [{lay: ports}, {lay: figures, on: North}, {pile: quests, deal: 4}]}"
    built(game + table, "--cards", "actions", "--out", tmp_path / "part")
    assert names(pieces(read_save(tmp_path / "part"))) == {"Sail": 2, "Rest": 2}


def test_the_picture_from_above_shows_a_card_where_the_save_has_it(built, game):
    build = built(
        game + "table: {places: [{lay: ports/north, face: down, at: left}, {lay: South}, "
        "{hand: actions, at: 1}]}"
    )
    with Image.open(build / "tts/harbour.table.jpg") as image:
        unit = image.width / (56 + 48 * MM)
        for name, color in (("North", (0x22, 0x44, 0x88)), ("South", (0xCC, 0x88, 0x44))):
            at = named(read_save(build), name)[0]["Transform"]
            x, y = image.width / 2 + at["posX"] * unit, image.height / 2 - at["posZ"] * unit
            assert image.getpixel((round(x), round(y))) == pytest.approx(color, abs=8)


@pytest.mark.parametrize(
    ("place", "code", "words"),
    [
        ("{pile: qests}", "broken-reference", "Did you mean 'quests'?"),
        ("{lay: Raid}", "broken-reference", "'quests/raid' or 'figures/raid'"),
        ("{piel: quests}", "unknown-key", "Did you mean 'pile'?"),
        ("{name: Nothing}", "missing-key", "holds nothing"),
        ("{pile: }", "missing-key", "names nothing"),
        ("quests", "bad-value", "keys with values"),
        ("{pile: quests, lay: ports}", "unknown-key", "two places"),
        ("{lay: quests, shuffled: true}", "unknown-key", "does not go with 'lay'"),
        ("{pile: quests, at: Player 3}", "bad-value", "area of the table or a player"),
        ("{pile: quests, face: sideways}", "bad-value", "up, down"),
        ("{pile: quests, deal: 5}", "bad-count", "10 cards are dealt from a pile of 9"),
        ("{pile: [quests, ports], deal: 1}", "bad-value", "several sizes"),
        ("{lay: North, copies: 2}", "bad-count", "only 1 of its 1"),
        ("{lay: North, at: each player}", "bad-count", "too few copies"),
        ("{lay: North}, {pile: North}", "bad-count", "too few copies"),
        ("{pile: quests, where: card.type == 'x'}", "bad-value", "holds for no card"),
        ("{pile: quests, where: card.type ==}", "bad-expression", ""),
        ("{hand: actions}", "missing-key", "no player's"),
        ("{dice: 2d7}", "bad-value", "d10"),
        ("{booklet: true}", "broken-reference", "no booklet"),
        ("{lay: North, at: top}, {lay: Ada, on: North}", "bad-value", "middle, left, right"),
        ("{lay: Ada, on: North}", "broken-reference", "not laid out"),
        ("{lay: ports}, {lay: Ada, on: ports}", "broken-reference", "several cards"),
        ("{lay: Ada, on: Benched}", "bad-count", "count of 0"),
        ("{lay: Ada, space: 1}", "missing-key", "needs 'on'"),
        ("{lay: Track, spaces: 2}, {lay: Ada, on: Track, space: 3}", "bad-value", "no space 3"),
        ("{lay: Track, spaces: step}", "broken-reference", "ground, mark"),
        ("{lay: North}, {lay: quests, on: North}", "bad-value", "more room"),
        ("{empty: quests, spaces: 999999999x9}", "bad-value", "from 1 to 100"),
    ],
)
def test_a_mistake_is_reported_once_on_its_line(check, project, game, place, code, words):
    text = f"{game}table:\n  places: [\n    {place}]\n"
    (fault,) = check(project({"cards.yaml": text, **SWATCHES}))
    assert (fault["code"], fault["line"]) == (code, text.count("\n"))
    assert fault["hint"] and words in f"{fault['message']} {fault['hint']}"


def test_the_manuals_example_is_a_sound_table(check, project):
    page = (Path(__file__).parents[3] / "docs/virtual-tables.md").read_text("utf-8")
    example = re.search(r"```yaml\n(table:\n  players.*?)```", page, re.DOTALL)[1]
    decks = """
booklet: rules.md
decks:
  quests: {cards: [{name: Quest, count: 9}]}
  locations: {cards: [{name: Camp}, {name: Plateau}]}
  actions: {cards: [{name: A, count: 2}, {name: B, count: 2}, {name: C, count: 2},
                    {name: D, count: 2}, {name: E, count: 2}]}
  scout: {cards: [{name: Jab, count: 4}]}
  figures: {kind: standee, size: 25x40, cards: [{name: Scout}, {name: Monk}]}
  markers: {kind: token, size: 30, cards: [{name: Threat}, {name: Wound, count: 4}]}
  boards: {kind: board, size: 150x60, cards: [{name: Track}]}
"""
    faults = check(project({"cards.yaml": decks + example, "rules.md": "# Rules\n\nPlay.\n"}))
    assert [fault for fault in faults if fault["severity"] == "error"] == []
