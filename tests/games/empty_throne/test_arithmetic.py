"""The game's own checks: each is broken in a copy, and must fail on the row that was changed."""

import csv
import shutil
from pathlib import Path

import pytest
from support.data import load_project

from cardgen.diagnostics import Report
from cardgen.pipeline.sections import SECTIONS
from cardgen.validate import validate

GAME = Path(__file__).parents[3] / "examples/empty-throne"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(GAME, tmp_path / "game", ignore=shutil.ignore_patterns("build"))


def edit(copy, sheet, name, changes):
    """Change cells in one row, as a spreadsheet would save them."""
    path = copy / "data" / f"{sheet}.csv"
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    next(row for row in rows if row["Name"] == name).update(changes)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def row_at(copy, file, line):
    """Return the sheet and the name of the row that starts on a line."""
    path = copy / "data" / Path(file).name
    lines = path.read_text(encoding="utf-8").splitlines()
    return path.stem, next(csv.DictReader([lines[0], *lines[line - 1 :]]))["Name"]


def faults(copy):
    report = Report()
    validate(load_project(copy, report), report, SECTIONS)
    return [(*row_at(copy, f.file, f.line), f.message) for f in report.diagnostics()]


@pytest.mark.parametrize(
    ("sheet", "name", "changes", "words"),
    [
        ("characters", "Corvin Ash", {"Prowess": 3}, "12 XP, but spends 5 on stats, 8 on traits"),
        ("characters", "Ysolde of the Glass", {"Will": 5}, "exactly 12 XP"),
        ("characters", "Ysolde of the Glass", {"Traits": "Wizard", "Will": 9}, "that it needs"),
        (
            "characters",
            "Corvin Ash",
            {"Traits": "Royal Blood, Known to Goblins, Dirty Fighting"},
            "that it needs",
        ),
        (
            "characters",
            "Corvin Ash",
            {"Traits": "Elf-Friend, Known to Goblins, Dirty Fighting"},
            "exclude each other",
        ),
        (
            "characters",
            "Corvin Ash",
            {"Traits": "Royal Bastard, Royal Bastard, Dirty Fighting"},
            "more than once",
        ),
        ("characters", "Perrin Heron", {"Traits": "Elf-Friend"}, "Nobility"),
        ("followers", "Sorrel", {"Loyalty": 2}, "exactly 4 XP"),
        ("houses", "House Heron", {"Holdings": "Castle, Castle, Castle, Castle"}, "cost 8 XP"),
        ("traits", "Dirty Fighting", {"Needs": "Dirty Fighting"}, "needs itself"),
        ("quests", "The Lukin Raid", {"Prowess": "", "By prowess": ""}, "three approaches"),
        ("quests", "The Lukin Raid", {"Cunning": 9}, "difficulty"),
        ("quests", "The Lukin Raid", {"Number": 1}, "closes"),
        ("quests", "The Lukin Raid", {"After": "The Siege of Varn"}, "earlier"),
    ],
)
def test_a_broken_rule_is_reported_on_its_row(copy, sheet, name, changes, words):
    edit(copy, sheet, name, changes)
    [(found_sheet, found_name, message)] = faults(copy)
    assert (found_sheet, found_name) == (sheet, name)
    assert words in message


@pytest.mark.parametrize(
    "changes",
    [
        {"Traits": "Magical Charisma, Wizard"},
        {"Traits": "Magical Prowess, Wizard, Demon Summoner", "Will": 2},
        {"Traits": "Attribute Increase, Attribute Increase", "Will": 10},
    ],
)
def test_other_valid_characters_pass(copy, changes):
    edit(copy, "characters", "Ysolde of the Glass", changes)
    assert faults(copy) == []


def test_raising_a_holdings_price_fails_the_house_that_owns_it(copy):
    edit(copy, "holdings", "Castle", {"XP": 3})
    [(sheet, name, message)] = faults(copy)
    assert (sheet, name) == ("houses", "House Heron")
    assert "cost 8 XP, but its members paid 7" in message


def test_a_circle_of_needs_fails_the_command_on_each_of_its_rows(copy, check):
    edit(copy, "traits", "Magical Prowess", {"Needs": "Faustian Pact"})
    found = [fault for fault in check(copy) if "needs itself" in fault["message"]]
    assert {fault["severity"] for fault in found} == {"error"}
    assert {row_at(copy, fault["file"], fault["line"])[1] for fault in found} == {
        "Magical Prowess",
        "Wizard",
        "Demon Summoner",
        "Faustian Pact",
    }


@pytest.mark.parametrize(
    "changes", [{"Cunning": 9, "By cunning": "Sneak."}, {"Better way": "**Cunning 7.** Sneak."}]
)
def test_a_stat_that_answers_nearly_every_quest_fails(copy, changes):
    for name in ("The Lukin Raid", "The Dwarven Ruin"):
        edit(copy, "quests", name, changes)
    report = Report()
    validate(load_project(copy, report), report, SECTIONS)
    [fault] = report.diagnostics()
    assert "Cunning alone cannot answer every quest" in fault.message
