import json
import re
from collections import Counter
from pathlib import Path

import pytest
from support.data import load_project

from cardgen.combat.section import SECTION
from cardgen.diagnostics import Report
from cardgen.pipeline.sections import SECTIONS
from cardgen.validate import validate

GAME = Path(__file__).parents[3]
SOURCE = (GAME / "cards.yaml").read_text(encoding="utf-8")
DOTS = re.compile(r"(guard|strike): \[(.*?)]")


@pytest.fixture(scope="module")
def designs(cardgen):
    return json.loads(cardgen("list", GAME, "--json").stdout)


def test_the_game_has_251_cards(designs):
    copies = Counter()
    for design in designs:
        copies[design["type"]] += design["count"]
    cards = {"action": 51, "event": 39, "skill": 15, "character": 18, "move": 98}
    cards |= {"location": 10, "story": 16, "reference": 4}
    assert {kind: copies[kind] for kind in cards} == cards
    assert sum(copies[kind] for kind in cards) == 251


def test_a_basic_move_has_the_same_dots_in_every_deck(designs):
    basics = {
        (move["number"], " ".join(move["guard"]), " ".join(move["strike"]))
        for move in designs
        if move.get("number")
    }
    assert sorted(basics) == [
        (1, "chest", "head"),
        (2, "waist", "legs"),
        (3, "legs", "chest"),
        (4, "head", "legs"),
        (5, "head chest waist", ""),
        (6, "head", "waist"),
        (7, "chest legs", "waist"),
        (8, "legs", "head chest"),
    ]


def faults_after(project, old, new):
    """The faults of the data alone, since the copy has no art."""
    assert old in SOURCE
    report = Report()
    validate(
        load_project(project({"cards.yaml": SOURCE.replace(old, new, 1)}), report), report, SECTIONS
    )
    codes = ("check-failed", "broken-example", "no-counter", "outclassed-move", "bad-expression")
    return [fault for fault in report.diagnostics() if fault.code in codes]


def test_the_data_keeps_its_own_rules(project):
    assert faults_after(project, "", "") == []


HEIGHTS = ("head", "chest", "waist", "legs")


def example_holds(dots):
    """The designer's example, by the booklet's table and without the engine."""
    counters = all(
        dots[attack]["strike"] and dots[attack]["strike"] <= dots[answer]["guard"]
        for attack, answer in ((1, 6), (6, 2), (2, 8))
    )
    is_hit = not dots[8]["strike"] <= dots[3]["guard"] | dots[3]["strike"]
    return counters and is_hit and len(dots[8]["strike"]) == 2 and len(dots[3]["strike"]) == 1


@pytest.mark.parametrize("number", [1, 2, 3, 6, 7, 8])
def test_each_dot_that_breaks_the_designers_example_fails_on_its_card(project, number):
    basics = re.findall(r"^  basic-\d: .*$", SOURCE, re.M)
    dots = {
        place: {field: set(re.findall(r"\w+", text)) for field, text in DOTS.findall(line)}
        for place, line in enumerate(basics, 1)
    }
    old = basics[number - 1]
    line = SOURCE.splitlines().index(old) + 1
    for field in ("guard", "strike"):
        for height in HEIGHTS:
            changed = dots[number][field] ^ {height}
            new = re.sub(rf"{field}: \[.*?]", f"{field}: [{', '.join(sorted(changed))}]", old)
            report = Report()
            loaded = load_project(project({"cards.yaml": SOURCE.replace(old, new)}), report)
            SECTION.check(SECTION.of(loaded, report), loaded, report)
            lines = {fault.line for fault in report.diagnostics() if fault.code == "broken-example"}
            if example_holds(dots | {number: dots[number] | {field: changed}}):
                assert not lines, new
            elif (number, field, height) == (3, "guard", "head"):
                # Twin Dragons striking elsewhere would mend this too, so nobody can tell.
                assert line in lines and len(lines) == 2
            else:
                assert lines == {line}, new


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("name: Tomb\n", "name: Tomb\n        count: 2\n", "Three of each"),
        ("      - like: train\n", "", "six initial actions"),
        ("name: Hearsay", "name: Gossip", "13 legend actions"),
        ("name: Animosity", "name: Spite", "13 events"),
        ("{name: Identity,", "{name: Banner,", "Markers for side"),
        ("{name: Event Level,", "{name: Event Level, count: 2,", "One event-level"),
        ("territory: aside", "territory: open", "Nanhong Plateau alone"),
        ("name: Lin\n", "name: Lin\n        count: 2\n", "six set-up characters"),
        ("owner: Kuyin}", "owner: Kuyin’s Grandma}", "has a combat deck"),
        ("{name: Enslave,", "{name: Bind, id: enslave,", "Poison, Flee and Enslave"),
        ("- like: basic-4\n", "- {like: basic-4, guard: [chest]}\n", "same dots in every deck"),
        ("hand_size: 5", "hand_size: 6", "five cards"),
        ("{name: Sage, count: 2,", "{name: Sage,", "A standee for every character"),
        ("earned_by: Liberation", "earned_by: Tomb", "Three skills are earned"),
        ("      - like: basic-1\n", "      - {like: basic-2, name: Twin}\n", "No two moves"),
    ],
)
def test_breaking_a_countable_rule_fails(project, old, new, rule):
    assert any(rule in f"{fault.message} {fault.hint}" for fault in faults_after(project, old, new))
