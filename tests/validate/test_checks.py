import json

import pytest
from support.data import assert_fault, load

from cardgen.load.cards.selector import select_cards

GAME = """decks:
  a:
    cards:
      - {name: Jab, type: move, cost: 1, count: 3}
      - {name: Kick, type: move, cost: 2, count: 2}
  b:
    cards:
      - {name: Poke, type: move, cost: 1}
      - {name: Rest}
checks:
  - """


@pytest.mark.parametrize(
    ("check", "at", "message"),
    [
        ("{each: card, where: card.cost, require: card.count != 2, field: count}", "2}", "count 2"),
        ("{each: deck, require: deck.total == 5}", "b:", "the deck 'b' has 2 cards"),
        ("{where: card.type, require: cards | length == 4}", "{where", "3 designs, 6 cards"),
        ("{by: card.type, require: cards | length > 1}", "{name: Rest", "1 design,"),
        ("{name: Costs differ, unique: card.cost}", "{name: Poke", "'Poke' is like 'Jab'"),
        ("{unique: card.cost, message: '{{ other.id }} again'}", "{name: Poke", "jab again"),
    ],
)
def test_a_broken_rule_stands_on_the_offender(project, check, at, message):
    text = (GAME + check).replace(at, "»" + at, 1)
    assert_fault(project, text, "check-failed", message, "cards.yaml:11")


@pytest.mark.parametrize(
    ("check", "code", "message", "hint"),
    [
        ("{each: card, require: »card.cots}", "bad-expression", "'cots'", "Did you mean 'cost'?"),
        ("{each: card, require: »1 / 0}", "bad-expression", "division by zero", "divisor"),
        ("»{name: Empty}", "missing-key", "tests nothing", "require:"),
        ("{each: card, »unique: card.id}", "bad-value", "group of cards", "Remove 'each'"),
        ("{unique: card.id, field: »cots}", "broken-reference", "'cots'", "Did you mean 'cost'?"),
    ],
)
def test_a_faulty_check(project, check, code, message, hint):
    assert_fault(project, GAME + check, code, message, hint)


def test_groups_keep_cards_apart(project):
    assert load(project({"cards.yaml": GAME + "{by: card.deck, unique: card.cost}"}))[1] == []


def test_a_bad_value_does_not_fail_the_checks_too(project):
    text = "types: {t: {fields: {cost: whole}}}\ncards: [{name: A, type: t, cost: »x}]\n"
    text += "checks: [{each: card, require: card.cost + 1 > 1}]"
    assert_fault(project, text, "bad-value", "whole number", "digits")


@pytest.mark.parametrize(
    ("selector", "names"),
    [
        ("b", "Poke Rest"),
        ("move", "Jab Kick Poke"),
        ("rest, a/jab", "Jab Rest"),
        ("card.cost == 1 and deck.id == 'b'", "Poke"),
        ("count in [2, 3]", "Jab Kick"),
        ("cost is not defined", "Rest"),
        ("cost is defined and cost > 1", "Kick"),
    ],
)
def test_selector(project, selector, names):
    game, _ = load(project({"cards.yaml": GAME + "{require: 'true'}"}))
    assert [card.name for card in select_cards(game, selector)] == names.split()


@pytest.mark.parametrize(
    ("selector", "message"),
    [
        ("kik", "Did you mean"),
        ("count > 9", "no card"),
        ("", "no card"),
        ("cost > 1", "the value is empty (on b/rest)"),
        ("Time is Up", "no deck, type or card is called"),
    ],
)
def test_a_bad_selector_is_wrong_usage(project, cardgen, selector, message):
    result = cardgen("list", project({"cards.yaml": GAME}), "--cards", selector)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_list_shows_tokens_only_when_asked(project, cardgen):
    folder = project({"cards.yaml": "decks: {a: [A], t: {kind: token, cards: {T: 5}}}"})
    assert cardgen("list", folder).stdout.endswith("1 card, 1 design in 1 deck\n")
    assert [c["id"] for c in json.loads(cardgen("list", folder, "--all", "--json").stdout)] == [
        "a",
        "t",
    ]
