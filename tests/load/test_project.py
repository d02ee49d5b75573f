from pathlib import Path

import pytest
from support.data import cards, load

from cardgen.load.cards.sizes import parse_size
from cardgen.load.names import field_name, safe_id, slug

FROZEN = Path(__file__).parent / "format-1"


def test_a_format_1_project_still_means_the_same():
    listed = {card["id"]: card for card in cards(FROZEN)}
    assert {key: card["count"] for key, card in listed.items()} == {
        "spark": 3, "big": 1, "rope": 5, "ace-of-sun": 1, "king-of-sun": 1, "ace-of-moon": 1,
        "king-of-moon": 1, "penny": 12,
    }  # fmt: skip
    assert listed["big"] == {
        "id": "big", "deck": "spells", "name": "Blaze", "type": "spell", "count": 1,
        "text": "Burn.", "art": None, "cost": 2, "reach": 1.5, "swift": True, "school": "fire",
        "zones": ["head", "legs"], "effect": "poison", "needs": ["spark"],
    }  # fmt: skip
    assert (listed["rope"]["text"], listed["rope"]["weight"]) == ("Climb.", "007")
    assert (listed["king-of-moon"]["suit"], listed["king-of-moon"]["rank"]) == ("moon", "king")
    game, _ = load(FROZEN)
    assert game.game == {"title": "Frozen", "version": "1.10", "players": 2, "hand_size": 5}
    assert [tuple(deck.cards[0].size) for deck in game.decks.values()] == [
        (69.85, 120.65), (57.15, 88.9), (57.15, 88.9), (20, 20),
    ]  # fmt: skip
    assert (game.bleed, game.safe, game.languages) == (3, 4, ["fr"])


@pytest.mark.parametrize("typed", ["no", "007", "1.10", "+1", "1:30", "50%", "1e3", "2024-02-30"])
def test_what_was_typed_stays(project, typed):
    folder = project(
        {
            "cards.yaml": f"cards:\n- name: {typed}\n  text: {typed}\n  own: {typed}\n",
            "a.csv": f"name,text,own\n{typed},{typed},{typed}\n",
        }
    )
    for path in (folder, folder / "a.csv"):
        assert cards(path, "name", "text", "own") == [(typed,) * 3]


def test_a_number_field_computes_as_a_number_and_prints_as_typed(project):
    text = "types: {a: {fields: {x: number, y: whole}}}\ncards:\n"
    text += "- {name: A, type: a, x: 1.10, y: +1}\n- {name: B, type: a, x: '1,5', y: 3.0}\n"
    game, _ = load(project({"cards.yaml": text}))
    assert [(card["x"], card["y"]) for card in game.cards] == [(1.1, 1), (1.5, 3)]
    assert [f"{card['x']} {card['y']}" for card in game.cards] == ["1.10 +1", "1,5 3"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "- {name: Rally, text: Go, count: 3}"),
        ("a.yaml", "Rally: {text: Go, count: 3}"),
        ("a.yaml", "- Rally: {text: Go, count: 3}"),
        ("a.yaml", "---\n- &a {Title: Rally, Description: Go, Qty: 3}\n...\n"),
        ("a.yaml", "cards:\n\xa0\xa0-\xa0name:\xa0Rally\n    <<: {text: Go, count: 3}"),
        ("cards.yaml", "Rally: {text: Go, count: 3}"),
        ("cards.yaml", "decks: {a: [{name: Rally, text: Go, count: 3}]}  # three"),
        ("a.json", '[{"name": "Rally", "text": "Go", "count": 3.0}]'),
        ("a.json", '{"Rally": {"text": "Go", "copies": "3"}}'),
        ("a.json", '{"v": 2, "cards": [{"name": "Rally", "text": "Go", "count": 3,},]} // x'),
        ("a.json", '```json\n{"name": "Rally", "text": "G\\u006f", "count": 3}\n```'),
    ],
)
def test_every_shape_of_a_list_gives_the_same_card(project, name, text):
    assert cards(project({name: text}) / name, "name", "text", "count") == [("Rally", "Go", 3)]


def test_ids_never_collide_and_a_new_card_renames_none(project):
    names = ["Fire", "fire!", "Fire 2", "CON", "../..", "火", "Épée"]
    text = "cards:\n" + "".join(f"- name: '{name}'\n" for name in names)
    ids = cards(project({"cards.yaml": text}), "id")
    assert ids == ["fire", "fire-3", "fire-2", "con_", "card", "火", "epee"]
    assert cards(project({"cards.yaml": text + "- name: Fire\n"}), "id") == [*ids, "fire-4"]


def test_no_name_is_special_because_python_has_it(project):
    names = ["items", "keys", "class", "self", "get", "fields", "uid", "where"]
    path = project({"a.csv": f"name,{','.join(names)}\nNone,{','.join(names)}\n"}) / "a.csv"
    [card] = cards(path)
    assert [card[name] for name in names] == names
    assert card["name"] == "None"


def test_names():
    assert [field_name(h) for h in ("Card Name", "VPAdj", "hasDesc", "VPs", "NAME", "Coût")] == [
        "card_name", "vp_adj", "has_desc", "vps", "name", "coût",
    ]  # fmt: skip
    assert [safe_id(typed) for typed in ("BT-007", "a/b", "nul", "x.")] == [
        "BT-007", "a-b", "nul_", "x",
    ]  # fmt: skip
    assert slug("King’s Ransom") == "kings-ransom"
    assert slug("तलवार") == "तलवार"
    assert len(slug("火" * 500).encode()) <= 80


@pytest.mark.parametrize(
    ("text", "shape", "size"),
    [
        ("Poker landscape", None, (88.9, 63.5)),
        ("2.5 x 3.5in", None, (63.5, 88.9)),
        ("5cm×70mm", None, (50, 70)),
        ("30", "hex", (30, 34.641016)),
        ("2x3", None, None),
        ("nan", None, None),
    ],
)
def test_sizes(text, shape, size):
    assert parse_size(text, shape) == size


def test_settings_go_card_then_deck_then_type_then_project(project):
    text = """
layout: p.yaml
ignore: small-text
types: {t: {layout: t.yaml}}
decks:
  a: {cards: [{name: A}, {name: B, type: t}]}
  b: {layout: d.yaml, cards: [{name: C, type: t}, {name: D, layout: c.yaml, ignore: remote-art}]}
"""
    game, _ = load(project({"cards.yaml": text}))
    assert [card.layout.name for card in game.cards] == ["p.yaml", "t.yaml", "d.yaml", "c.yaml"]
    assert game.cards[3].ignore == {"small-text", "remote-art"}


def test_paths_are_relative_to_the_file_that_holds_them(project):
    folder = project(
        {
            "cards.yaml": "decks: {a: {defaults: {art: 'art/{card.id}.svg'}, cards: data/a.csv}}",
            "data/a.csv": "name,image\nA,..\\pics\\new.png\nB,\n",
        }
    )
    assert cards(folder, "art") == ["pics/new.png", "art/b.svg"]


def test_a_card_like_one_of_another_deck_keeps_its_own_decks_defaults(project):
    text = """
decks:
  a: {defaults: {owner: Ann, type: move}, cards: [{id: j, name: Jab, cost: 1}]}
  b: {defaults: {owner: Bo}, cards: [{like: a/j}]}
"""
    listed = cards(project({"cards.yaml": text}), "id", "owner", "type", "cost")
    assert listed == [("j", "Ann", "move", 1), ("jab", "Bo", "move", 1)]


def test_references_may_loop_and_prefer_their_own_deck(project):
    deck = "[{name: Jab, type: m, next: Kick}, {name: Kick, type: m, next: jab}]"
    text = (
        f"types: {{m: {{fields: {{next: {{type: ref, to: m}}}}}}}}\ndecks: {{a: {deck}, b: {deck}}}"
    )
    game, faults = load(project({"cards.yaml": text}))
    assert faults == []
    assert [card["next"].uid for card in game.cards] == ["a/kick", "a/jab", "b/kick", "b/jab"]


def test_each_deck_has_its_own_total(project):
    text = "decks: {a: [{name: A, count: 3}], b: [{name: A, count: 4}, {name: B, count: 0}]}"
    game, _ = load(project({"cards.yaml": text}))
    assert [deck.total for deck in game.decks.values()] == [3, 4]


def test_one_run_reports_every_problem(project):
    text = """decks:
  a:
    total: 9
    cards:
      - name: A
        text: **Swift** now
      - name: B
        text: Action: draw
  b:
    cards: [{name: C, count: many}, {name: D, like: nothing}]
  c: nowhere.csv
"""
    _, faults = load(project({"cards.yaml": text}))
    assert [(fault.line, fault.code) for fault in faults] == [
        (3, "deck-total"), (6, "syntax"), (8, "syntax"), (10, "bad-count"),
        (10, "broken-reference"), (11, "missing-file"),
    ]  # fmt: skip
