import json
import re
from pathlib import Path

import pytest

from cardgen.combat.simulate import margin

GAME = """\
lists:
  effect:
    - {name: Venom, when: hit, do: poison}
types:
  move:
    fields: {guard: dots, strike: dots, special: {type: ref, to: effect, required: false}}
decks:
  knight:
    defaults: {type: move}
    cards:
      - {name: Cut, guard: [low], strike: [high]}
      - {name: Trip, guard: [high], strike: [low]}
      - {name: Poke, guard: [mid], strike: [mid], count: 2}
  rogue:
    name: The Rogue
    defaults: {type: move}
    cards:
      - {name: Duck, guard: [high], strike: [mid], special: Venom}
      - {name: Stab, guard: [mid], strike: [low]}
      - {name: Hop, guard: [low], strike: [high], count: 2}
combat:
  heights: [high, mid, low]
  hp: 2
  example:
    shows: {knight: [Cut, Trip], rogue: [duck, stab]}
    steps:
      - {lay: Cut, outcome: open}
      - {lay: Duck, outcome: counter}
      - {lay: Trip, outcome: hit, strikes: 1, draws: [2, 1]}
"""


def line_of(words):
    return GAME[: GAME.index(words)].count("\n") + 1


@pytest.fixture
def game(project):
    def write(old="", new=""):
        assert old in GAME
        return project({"cards.yaml": GAME.replace(old, new, 1)})

    return write


def test_a_valid_game_has_no_faults(game, check):
    assert check(game()) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Duck, guard: [high]", "Duck, guard: [low]"),
        ("Cut, guard: [low], strike: [high]", "Cut, guard: [low], strike: [low]"),
        ("Cut, guard: [low], strike: [high]", "Cut, guard: [low], strike: []"),
        ("Trip, guard: [high], strike: [low]", "Trip, guard: [high], strike: [mid]"),
        ("Trip, guard: [high], strike: [low]", "Trip, guard: [high], strike: []"),
    ],
)
def test_a_dot_that_breaks_the_example_fails_on_its_card(game, check, old, new):
    errors = [fault for fault in check(game(old, new)) if fault["severity"] == "error"]
    assert {fault["code"] for fault in errors} == {"broken-example"}
    assert line_of(old) in [fault["line"] for fault in errors]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("draws: [2, 1]", "draws: [1, 1]", "broken-example", "draw 2 and 1"),
        ("draws: [2, 1]", "draws: 2", "bad-value", "two numbers"),
        ("lay: Trip", "lay: Poke", "broken-example", "does not show it"),
        ("lay: Trip", "lay: Trap", "broken-reference", "Did you mean"),
        ("outcome: hit", "outcome: hits", "bad-value", "Did you mean 'hit'"),
        ("outcome: hit", "outcome: ", "bad-value", "an outcome"),
        ("{lay: Cut, outcome: open}", "Cut", "bad-value", "a step"),
        ("rogue: [duck", "rouge: [duck", "broken-reference", "Did you mean 'rogue'"),
        (", rogue: [duck, stab]", "", "bad-value", "two combat decks"),
        ("[duck, stab]", "[duck, duck]", "bad-value", "more copies"),
        ("[duck, stab]", "[]", "bad-value", "1 to 2 moves"),
        ("hp: 2", "hp: 200", "bad-value", "1 to 9"),
        ("hp: 2", "hp: 2\n  draw_aftr: 3", "unknown-key", "draw_after"),
        ("do: poison", "do: poisen", "bad-value", "Did you mean 'poison'"),
        ("when: hit", "when: face-up", "bad-value", "hit, counter"),
        ("when: hit, ", "", "missing-key", "no 'when'"),
        ("do: poison", "do: summon, joins: imp", "bad-value", "knight, rogue"),
        ("when: hit, do: poison", "when: face-up, do: guard", "missing-key", "'heights'"),
        ("when: hit, do: poison", "when: face-up, do: guard, heights: [hi]", "bad-dots", "'hi'"),
        ("strike: [mid], count: 2", "strike: [mid], count: 300", "limit", "200 moves"),
        ("strike: [mid], count", "strike: [high, low], count", "no-counter", "high and low"),
        ("Stab, guard: [mid], strike: [low]", "Stab, guard: [high]", "outclassed-move", "Duck"),
    ],
)
def test_each_fault_is_reported_on_its_line(game, check, old, new, code, words):
    faults = [fault for fault in check(game(old, new)) if fault["code"] == code]
    assert len(faults) == 1
    assert words in faults[0]["message"] + faults[0]["hint"]
    if code not in ("limit", "unknown-key"):
        assert faults[0]["line"] == line_of(old)


def test_an_effect_keeps_a_move_from_being_outclassed(game, check):
    assert (
        check(game("Stab, guard: [mid], strike: [low]", "Stab, guard: [high, mid], strike: [mid]"))
        == []
    )


def test_one_fight_is_narrated_and_repeats_with_its_seed(game, cardgen):
    folder = game()
    told = cardgen("fight", "knight", "The Rogue", folder, "--seed", 3).stdout
    numbers = re.findall(r"^ *(\d+)\. (?:knight|The Rogue): ", told, re.M | re.I)
    assert numbers == [str(number + 1) for number in range(len(numbers))]
    assert told.rstrip().endswith(f"after {len(numbers)} cards.")
    assert told == cardgen("fight", folder, "knight", "rogue", "--seed", 3).stdout
    other = cardgen("fight", "knight", "rogue", folder, "--seed", 4).stdout
    assert other.splitlines()[1:] != told.splitlines()[1:]


def test_rates_the_table_and_json_agree(game, cardgen):
    folder = game()
    (row,) = json.loads(cardgen("fight", "--all", "--json", "--runs", 80, folder).stdout)
    assert list(row) == ["a", "b", "runs", "a_wins", "b_wins", "draws", "median_cards"]
    assert (row["a"], row["b"], row["runs"]) == ("knight", "rogue", 80)
    assert row["a_wins"] + row["b_wins"] + row["draws"] == 80
    rates = cardgen("fight", "knight", "rogue", "--runs", 80, folder).stdout
    assert re.search(rf"The Rogue +{row['b_wins']} +{row['b_wins'] / 80:.1%} ± \d", rates)
    share = row["a_wins"] / (row["a_wins"] + row["b_wins"]) * 100
    table = cardgen("fight", "--all", "--runs", 80, folder).stdout
    assert re.search(rf"1 knight +4 +- +{share:.0f}\n", table)


def test_two_beat_one(game, cardgen):
    result = cardgen("fight", "knight+rogue", "rogue", "--json", "--runs", 100, game())
    assert json.loads(result.stdout)[0]["a_wins"] > 75


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["knight", "rouge"], "Did you mean 'rogue'"),
        (["knight", "rogue", "knight"], "write a+b"),
        (["--all", "knight"], "takes no decks"),
        (["knight"], "Name two combat decks"),
        (["knight", "rogue", "--all"], "Name two combat decks"),
        (["knight", "rogue", "nowhere"], "does not exist"),
        (["knight", "rogue", "--runs", "0"], "--runs"),
    ],
)
def test_wrong_usage_exits_with_2(game, cardgen, monkeypatch, arguments, words):
    monkeypatch.chdir(game())
    result = cardgen("fight", *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_path_in_place_of_the_second_deck_is_named(game, cardgen):
    result = cardgen("fight", "knight", game())
    assert (result.exit_code, "Name two combat decks" in result.stderr) == (2, True)


def test_one_word_of_a_decks_name_brings_a_hint(game, cardgen):
    folder = game(
        "  rogue:\n", "  a-very-old-squire: {cards: [{name: Nap, guard: [low]}]}\n  rogue:\n"
    )
    assert "'a-very-old-squire'?" in cardgen("fight", "knight", "squire", folder).stderr


def test_a_card_is_reported_only_if_other_dots_would_fix_the_example(game, check):
    old = "Duck, guard: [high]"
    faults = check(game(old, "Duck, guard: []"))
    assert [f["line"] for f in faults if f["code"] == "broken-example"] == [line_of(old)]


def test_a_project_without_combat_says_so(project, cardgen):
    result = cardgen("fight", "--all", project({"cards.yaml": "cards: [{name: Rally}]"}))
    assert (result.exit_code, "no combat decks" in result.stderr) == (1, True)


def test_margins_match_wilsons_interval():
    assert margin(50, 100) == pytest.approx(0.0962, abs=1e-4)
    assert margin(0, 100) == pytest.approx(0.0370, abs=1e-4)


def test_the_docs_describe_every_verb():
    from cardgen.combat.model import Verb

    page = (Path(__file__).parents[2] / "docs/combat.md").read_text(encoding="utf-8")
    assert [verb for verb in Verb if f"| `{verb}` |" not in page] == []


def test_untyped_cards_may_give_one_height_without_a_list(project, cardgen):
    cards = "[{name: Cut, guard: [low], strike: [high]}, {name: Trip, guard: high, strike: low}]"
    folder = project(
        {"cards.yaml": f"combat: {{heights: [high, low]}}\ndecks: {{a: {{cards: {cards}}}}}"}
    )
    assert "Trip" in cardgen("fight", "a", "a", folder).stdout
