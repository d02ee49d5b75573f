"""Odds, held against counting every hand."""

import json
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from support.data import assert_fault, load

DECK = """\
cards:
  - {name: Forest, type: land, count: 24}
  - {name: Bear, type: creature, count: 20, cost: 2}
  - {name: Bolt, type: spell, count: 16, cost: 1}
"""
TWO_DECKS = "decks: {a: [{name: A, type: x, count: 2}, B], b: [{name: C, type: x}, D, E]}"


@pytest.fixture
def odds(cardgen, project):
    return lambda text, selector, *flags: cardgen(
        "odds", selector, project({"cards.yaml": text}), *flags
    )


@pytest.mark.parametrize("seed", range(12))
def test_the_chance_is_the_share_of_all_hands(odds, seed):
    rng = Random(seed)
    designs = [
        {"count": rng.randint(0, 3), **{k: rng.randint(0, 1) for k in "pqr"}} for _ in "abcd"
    ]
    designs += [{"count": 1, "p": 1, "q": 1, "r": 1}, {"count": 2, "p": 0, "q": 0, "r": 0}]
    text = json.dumps({"cards": [{"name": f"c{n}", **d} for n, d in enumerate(designs)]})
    needs = {key: rng.randint(0, 3) for key in "pqr"[: rng.randint(1, 3)]}
    more = [f"--and={key} == 1={least}" for key, least in needs.items() if key != "p"]
    flags = ["--hand", rng.randint(1, 3), "--at-least", needs["p"], *more, "--json"]
    result = json.loads(odds(text, "p == 1", *flags).stdout)
    copies = [design for design in designs for _ in range(design["count"])]
    assert result["chance"] == result["turns"][0]["chance"]
    for turn in result["turns"]:
        hands = list(combinations(copies, turn["drawn"]))
        good = [all(sum(c[key] for c in hand) >= n for key, n in needs.items()) for hand in hands]
        assert turn["chance"] == float(Fraction(sum(good), len(hands)))


def test_the_table_shows_the_chance_turn_by_turn(odds):
    lines = odds(DECK, "land", "--hand", 7, "--at-least", 2).stdout.splitlines()
    assert lines[1] == "The chance of at least 2 of land in a hand of 7 is 85.7%."
    assert [line.split() for line in lines[4:6]] == [["0", "7", "85.7%"], ["1", "8", "91.0%"]]


def test_a_comparison_after_and_is_no_number(odds):
    result = json.loads(odds(DECK, "land", "--and", "cost == 2", "--json").stdout)
    assert result["wanted"][1] == {"selector": "cost == 2", "at_least": 1, "copies": 20}


def test_the_deck_is_named_where_it_is_in_doubt(odds):
    assert "several decks (a, b)" in odds(TWO_DECKS, "x").stderr
    for flags, chance in ((["--deck", "b"], 1 / 3), (["--deck", "a", "--deck", "b"], 1 / 2)):
        assert (
            json.loads(odds(TWO_DECKS, "x", "--hand", 1, "--json", *flags).stdout)["chance"]
            == chance
        )
    assert json.loads(odds("game: {hand_size: 2}\n" + TWO_DECKS, "C", "--json").stdout)["hand"] == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["lnad"], "Did you mean 'land'"),
        (["land", "--deck", "crds"], "Did you mean 'cards'"),
        (["land", "--hand", 61], "cannot come from 60 cards"),
    ],
)
def test_a_wrong_question_is_wrong_usage(odds, flags, message):
    result = odds(DECK, *flags)
    assert result.exit_code == 2 and message in result.stderr


def test_a_question_past_the_limit_is_refused(odds):
    text = json.dumps({"cards": [{"name": f"c{n}", "count": 90} for n in range(9)]})
    result = odds(text, "c0", "--hand", 500, *(f"--and=c{n}=50" for n in range(1, 9)))
    assert result.exit_code == 2 and "more than 3,000,000 steps" in result.stderr


def test_a_check_fails_once_the_opening_hand_is_worse(project):
    check = "checks:\n  - {name: Opening, odds: {cards: {land: 2}, hand: 7, min: 85%}}"
    assert load(project({"cards.yaml": DECK + check}))[1] == []
    [fault] = load(project({"cards.yaml": DECK.replace("24", "23") + check}))[1]
    assert (fault.code, fault.line) == ("check-failed", 6)
    assert "is 84.4%, which is below 85%" in fault.message


def test_a_chance_on_its_bound_passes(project):
    check = "checks: [{odds: {cards: land, hand: 1, min: 0.4, max: '40,0 %'}}]"
    assert load(project({"cards.yaml": DECK + check}))[1] == []


@pytest.mark.parametrize(
    ("check", "code", "message", "hint"),
    [
        ("{cards: land, min: »85}", "bad-value", "a chance", "85%"),
        ("»{cards: land}", "missing-key", "'min' or 'max'", "min: 85%"),
        ("{cards: »lnad, max: 5%}", "broken-reference", "Did you mean 'land'", "'cards'"),
    ],
)
def test_a_faulty_check_names_its_place(project, check, code, message, hint):
    assert_fault(project, f"{DECK}checks: [{{odds: {check}}}]", code, message, hint)
