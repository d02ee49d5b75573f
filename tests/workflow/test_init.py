import json
import shutil
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml
from PIL import Image
from support.history import contents, edit

SAMPLES = Path(__file__).parents[3] / "shared/samples"
AWKWARD = """\
Card Name,Type,Qty,Cost,Serial,Bonus,Weight,Price,Power,Rarity,Done,Text
Imp,Creature,2,1,007,+1,1.10,"1,000",X,common,yes,Bite.
Ogre,creature,1,2,008,+2,3.0,12,2,common,no,Smash.
Gust,"Spell: #1, fast",1,,009,-1,2,,3,rare,no,
Ward,,1,3,010,0,0.5,5,,common,yes,Block.
Bolt,no,1,4,011,+3,7,6,1,rare,no,Zap.
Fog,no,1,4,012,+3,7,6,1,common,no,Hide.
"""
SHEETS = {
    "awkward.csv": AWKWARD,
    "untyped.csv": "name,cost\nRally,1\nHide,2\n",
    "it's #1: {a}.tsv": "Name\tDeck\tHP+\tHP-\t2nd\nRally\tRed\t1\t2\tx\nHide\tBlue\t2\t3\ty\n",
    "cards.yaml": "- {name: Rally, cost: 1, needs: [a, b], rare: true}\n- {name: Hide}\n",
    "words.csv": "name,cost,cost_de,text,text_de\nRally,1,eins,Go.,Los.\n",
    "sizes.csv": "name,size,shape\nRally,poker,rect\nCoin,25x25,round\n",
}


def pictures(cardgen, path, out):
    result = cardgen("build", path, "--out", out, "--only", "images", "--dpi", 40, "--jobs", 1)
    assert result.exit_code == 0, result.stderr
    return contents(out / "images")


def test_the_starter_is_clean_and_fits_its_schemas(cardgen, tmp_path):
    assert cardgen("init", tmp_path / "new/game").exit_code == 0
    game = tmp_path / "new/game"
    assert cardgen("check", "--strict", game).exit_code == 0
    for file in (game / "cards.yaml", *game.glob("layouts/*")):
        text = file.read_text()
        schema = file.parent / text.splitlines()[0].partition("$schema=")[2]
        jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_text()))


def test_a_game_comes_without_the_rest_of_the_repository(cardgen, tmp_path):
    assert cardgen("init", tmp_path, "--from", "senruo").exit_code == 0
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {".gitignore", "art", "cards.yaml", "fonts", "rules.md"}
    assert not list(tmp_path.rglob("*.py"))


@pytest.mark.parametrize("name", ["cards.yaml", "cards.yml", "layouts/back.yaml", "art"])
def test_nothing_is_overwritten_or_left_half_made(cardgen, project, name):
    folder = project({name: "mine"})
    assert cardgen("init", folder).exit_code == 2
    assert contents(folder) == {name: b"mine"}


def test_a_misspelt_game_gets_a_hint(cardgen, tmp_path):
    result = cardgen("init", tmp_path / "game", "--from", "senrou")
    assert (result.exit_code, "Did you mean 'senruo'?" in result.stderr) == (2, True)


@pytest.mark.parametrize("name", SHEETS)
def test_a_wrapped_sheet_prints_as_the_bare_one_did(cardgen, project, tmp_path, name):
    sheet, game = project({name: SHEETS[name]}) / name, tmp_path / "game"
    assert cardgen("init", game, "--from", sheet).exit_code == 0
    assert cardgen("check", game).exit_code == 0
    before, after = (
        pictures(cardgen, p, tmp_path / f"out{n}") for n, p in enumerate((sheet, game))
    )
    assert before
    assert after == before


def test_field_types_are_guessed_and_then_catch_a_typo(cardgen, check, project):
    folder = project({"deck.csv": AWKWARD, ".gitignore": "mine"})
    assert cardgen("init", folder, "--from", folder / "deck.csv").exit_code == 0
    assert (folder / ".gitignore").read_text() == "mine"
    fields = yaml.safe_load((folder / "cards.yaml").read_text())["types"]["Creature"]["fields"]
    assert {name: field["type"] for name, field in fields.items()} == {
        **dict.fromkeys(["cost", "serial", "bonus"], "whole"),
        **dict.fromkeys(["price", "power"], "any"),
        **dict.fromkeys(["rarity", "done"], "choice"),
        "weight": "number",
    }
    edit(folder / "deck.csv", "Ward,,1,3,010,0,0.5,5,,common", "Ward,,1,three,010,0,0.5,5,,comon")
    assert [(f["code"], f["line"]) for f in check(folder)] == [("bad-value", 5)] * 2


@pytest.mark.parametrize("name", ["awkward.csv", "cards.yaml", "it's #1: {a}.tsv"])
def test_the_plain_layout_works_too(cardgen, check, project, tmp_path, name):
    game = tmp_path / "game"
    cardgen("init", game, "--from", project({name: SHEETS[name]}) / name)
    edit(game / "cards.yaml", "layout: layouts/card.yaml", "layout: layouts/plain.yaml")
    assert check(game) == []


def test_a_workbook_brings_the_art_that_it_names(cardgen, project, tmp_path):
    folder, game = project({"pics/other.txt": ""}), tmp_path / "game"
    for name in ("imp", "unused", "back"):
        Image.new("RGB", (750, 1050), "teal").save(folder / f"pics/{name}.png")
    book = openpyxl.Workbook()
    for sheet, extra in ((book.active, "Cost"), (book.create_sheet("Foes"), "Power")):
        sheet.append(["Name", "Image", "Back", extra])
        sheet.append([f"Imp of {extra}", "pics\\imp.png", "pics/back.png", 1])
    book.save(folder / "deck.xlsx")
    before = pictures(cardgen, folder / "deck.xlsx", tmp_path / "before")
    assert cardgen("init", game, "--from", folder / "deck.xlsx").exit_code == 0
    shutil.rmtree(folder)
    assert set(contents(game / "pics")) == {"imp.png", "back.png"}
    assert pictures(cardgen, game, tmp_path / "after") == before


def test_a_broken_sheet_is_reported_and_nothing_is_written(cardgen, project, tmp_path):
    sheet = project({"deck.csv": 'name,text\nRally,"Go\n'}) / "deck.csv"
    result = cardgen("init", tmp_path / "game", "--from", sheet)
    assert (result.exit_code, "deck.csv:2" in result.stderr) == (1, True)
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize(("name", "copies"), [("spider-monkey.xlsx", 111), ("flask.json", 8)])
def test_other_peoples_files(cardgen, tmp_path, name, copies):
    if not (SAMPLES / name).exists():
        pytest.skip("the samples are not here")
    assert cardgen("init", tmp_path, "--from", SAMPLES / name).exit_code == 0
    assert cardgen("check", tmp_path).exit_code == 0
    assert sum(c["count"] for c in json.loads(cardgen("list", tmp_path, "--json").stdout)) == copies


OWN_HEADINGS = "Title,Kind,How many,Ability,Ability FR\n" + "".join(
    f"Boat {name},{kind},2,Tow a ship to the quay {name}.,Remorquez.\n"
    for name, kind in zip("ABCDEF", ["Ship", "Dock"] * 3, strict=True)
)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("A,Ship,2", "A,Ship,four", "'four' is not a number of copies"),
        ("A,Ship", "A,Event", "Add it under 'types:', in cards.yaml."),
        ("A.,Remorquez.", "A.,", "'Boat A' has no ability_fr ("),
    ],
)
def test_a_slip_under_an_own_heading_is_reported_once(cardgen, project, check, old, new, said):
    folder = project({"boats.csv": OWN_HEADINGS})
    assert cardgen("init", folder, "--from", folder / "boats.csv").exit_code == 0
    edit(folder / "boats.csv", old, new)
    (fault,) = check(folder)
    assert said in f"{fault['message']} {fault['hint']}"


def test_the_hints_for_a_renamed_column_lead_to_a_clean_project(cardgen, project, check):
    folder = project({"boats.csv": OWN_HEADINGS})
    cardgen("init", folder, "--from", folder / "boats.csv")
    edit(folder / "boats.csv", "Ability,", "Effect,")
    hints = [fault["hint"] for fault in check(folder)]
    line = "effect: {type: any, required: false}"
    assert "If it has a new heading, write that here." in hints
    assert f"Add '{line}' to the fields of 'Ship', in cards.yaml." in hints
    edit(folder / "boats.csv", "Ability FR", "Effect FR")
    edit(folder / "cards.yaml", "Ability: text", "Effect: text")
    edit(folder / "cards.yaml", "ability: {type: text, required: false}", line)
    assert check(folder) == []
