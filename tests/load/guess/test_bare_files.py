"""A bare file gives the right cards as it is, and so does the project that init makes of it."""

import io
import json
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from support.data import load, xls, xlsx
from support.manual import follow

from cardgen.load.cards.listing import listed_cards

SPELLS = [["Name", "Text", "Copies"], ["Spark", "Deal 1.", 2], ["Mend", "Heal 1.", 2]]
PROTOTYPE = """Name,Type,Cost,Icon,Color,Effect,Notes
Sawmill,Building,3,tree,brown,Each turn gain 2 {wood}.,too strong?
Harvest,Event,0,sun,green,Gain 2 {food} or draw a card.,needs art
"""
BOOKKEEPING = """[{"name":"Scout","type_code":"ally","uuid":"0f1e2d3c-aaaa-bbbb-cccc-0123456789ab",
"position":14,"pack_code":"base","hidden":false,
"attack":2,"effect":"Look at the top two cards."}]"""
GROUPED = """forest:
  Badger: {cost: 1, power: 2}
  Stag: {cost: 3, power: 4}
river:
  Pike: {cost: 2, power: 3}
  Newt: {cost: 0, power: 1}
"""
SIZES = "Name,Size,Shape,Back,Power\nOgre,Large,Blob,Troll,4\nImp,Small,Spiky,Sprite,1\n"


def png():
    buffer = io.BytesIO()
    Image.new("RGB", (600, 600), "teal").save(buffer, "png")
    return buffer.getvalue()


# Each has a file's content, some fields, their values on each card, and the number of warnings.
CASES = {
    "french.csv": (
        "Code,Type,Nom,Effet\nK1,Outil,Pelle,Creusez une case.\nK2,Outil,Corde,Grimpez.\n",
        "name text", [("Pelle", "Creusez une case."), ("Corde", "Grimpez.")], 0,
    ),
    "spanish.csv": (
        "clase,nombre,efecto\nAnimal,Zorro,Roba una carta.\nAnimal,Búho,Mira una mano.\n",
        "name type text",
        [("Zorro", "Animal", "Roba una carta."), ("Búho", "Animal", "Mira una mano.")], 0,
    ),
    "titre.csv": (
        "Type,Titre,Description\nLieu,Moulin,Piochez une carte.\n",
        "name text", [("Moulin", "Piochez une carte.")], 0,
    ),
    "phrase.csv": (
        "Name,Starting quantity,Text\nOtter,3,Swim.\nHeron,2,Fly.\n", "count", [3, 2], 0,
    ),
    "polish.csv": ("Name,Ilość,Text\nOtter,3,Swim.\nHeron,2,Fly.\n", "count", [3, 2], 0),
    "unheaded.csv": (",Name,Text\n3,Otter,Swim.\n2,Heron,Fly.\n", "count", [3, 2], 1),
    "rising.csv": (",Name,Text\n2,Otter,Swim.\n3,Heron,Fly.\n", "count", [2, 3], 1),
    "one-two.csv": ("Name,Amount\nOtter,1\nHeron,2\n", "count", [1, 2], 1),
    "filler.csv": (
        "Name,Text,Rarity\nKettle,Heal 1.,common\nLadle,Heal 2.,common\n,,rare\n,,rare\n",
        "name", ["Kettle", "Ladle"], 1,
    ),
    "blank.csv": (
        "Name,Type,Copies,Text\nKettle,item,1,Heal 1.\n,item,4,\n",
        "name type count", [("Kettle", "item", 1), ("", "item", 4)], 0,
    ),
    "foreign-sum.csv": ("Nom,Exemplaires\nPelle,2\nCorde,3\n,5\n", "count", [2, 3], 0),
    "sections.csv": (
        "Name,Cost,Text\nSPELLS\nZap,1,a\nBolt,2,b\n\nItems\nGem,3,c\nRing,4,d\n",
        "name", ["Zap", "Bolt", "Gem", "Ring"], 1,
    ),
    "stacked.csv": (
        "Name,Atk,Def\nOgre,1,2\n\nName,Def,Atk\nImp,4,3\n", "name atk def",
        [("Ogre", 1, 2), ("Imp", 3, 4)], 0,
    ),
    "twice.csv": ("Name,Effect,Effect\nOgre,Bite.,Run.\n", "text effect_2", [("Bite.", "Run.")], 0),
    "headless.csv": (
        "2,Otter,Swim far away.\n1,Heron,Fly over the lake.\n", "count name text",
        [(2, "Otter", "Swim far away."), (1, "Heron", "Fly over the lake.")], 2,
    ),
    "transposed.csv": (
        "Name,Otter,Heron\nCopies,3,2\nEffect,Swim.,Fly.\n", "name count text",
        [("Otter", 3, "Swim."), ("Heron", 2, "Fly.")], 0,
    ),
    "cards-called-attack.csv": (
        "Name,Foo,Bar\nAttack,1,red one\nDefense,2,old one\nGold,3,new one\n",
        "name", ["Attack", "Defense", "Gold"], 0,
    ),
    "spoilt.csv": ("Name,Odds\nOtter,#REF!\nHeron,#REF!\n", "name", ["Otter", "Heron"], 1),
    "sides.csv": ("Front,Back\nder Hund,the dog\n", "name back", [("der Hund", "the dog")], 0),
    "sizes.csv": (
        SIZES, "size shape back", [("Large", "Blob", "Troll"), ("Small", "Spiky", "Sprite")], 0,
    ),
    "prototype.csv": (
        PROTOTYPE, "name notes", [("Sawmill", "too strong?"), ("Harvest", "needs art")], 0,
    ),
    "art.csv": ("Name,Image\nOwl,owl.png\n", "art", ["pics/owl.png"], 0),
    "names-first.csv": (
        "otter,5,claws\nheron,40,beak\npike,22,teeth\n", "name", ["otter", "heron", "pike"], 1,
    ),
    "table-export.csv": ("label,item-count\nOtter,2\nPike,3\n", "count", [2, 3], 0),
    "numbers-first.csv": ("Lots,Name\n4,Otter\n2,Pike\n2,Heron\n", "count", [1, 1, 1], 1),
    "art-by-stem.csv": ("Nom,Visuel\nHibou,Owl\n", "art visuel", [("pics/owl.png", "Owl")], 0),
    "lines.txt": (
        'A kettle with opinions.\nThunder, but polite.\n\n"The last biscuit.\n', "text",
        ["A kettle with opinions.", "Thunder, but polite.", '"The last biscuit.'], 0,
    ),
    "list.txt": (
        "3x Otter\nHeron x2\nPike\n", "name count", [("Otter", 3), ("Heron", 2), ("Pike", 1)], 0,
    ),
    "one-line.txt": (" ; ".join("abcdefghij"), "name", list("abcdefghij"), 0),
    "table.txt": ("Name\tQty\nOtter\t3\n", "name count", [("Otter", 3)], 0),
    "column.csv": ("Otter\nHeron\n", "name", ["Otter", "Heron"], 1),
    "grouped.yml": (
        GROUPED, "deck name power",
        [("forest", "Badger", 2), ("forest", "Stag", 4), ("river", "Pike", 3),
         ("river", "Newt", 1)], 0,
    ),
    "keyed.yml": (
        "Ogre: {stats: {a: 1}, drops: {b: 2}}\nImp: {stats: {a: 3}, drops: {b: 4}}\n",
        "name", ["Ogre", "Imp"], 0,
    ),
    "unprinted.yml": ("- name: Ogre\n  text color: #000000\n", "name", ["Ogre"], 0),
    "strings.json": (
        '{"black": ["Why me?"], "white": ["Soup", "Rain"]}', "deck name",
        [("black", "Why me?"), ("white", "Soup"), ("white", "Rain")], 0,
    ),
    "packs.json": (
        '{"game": "X", "packs": [{"name": "Sea", "cards": [{"title": "Pike"}]},'
        '{"name": "Sky", "cards": [{"title": "Wren"}]}]}',
        "deck name", [("sea", "Pike"), ("sky", "Wren")], 0,
    ),
    "unlike.json": (
        '{"foes": [{"nom": "Ogre", "pv": 3}], "events": [{"titel": "Sturm", "anzahl": 2}]}',
        "deck name count", [("foes", "Ogre", 1), ("events", "Sturm", 2)], 0,
    ),
    "text-list.json": (
        '[{"name":"Compass","rules":["Look at the top card.","You may discard it."]}]',
        "text", ["Look at the top card.\nYou may discard it."], 0,
    ),
    "languages.json": ('[{"name": {"de": "Eule", "en": "Owl"}}]', "name", ["Owl"], 0),
    "bookkeeping.json": (BOOKKEEPING, "type text", [("ally", "Look at the top two cards.")], 0),
    "two-rows.xlsx": (
        lambda: xlsx(Sheet=[
            [None, "Gives", None, "Needs"], ["Name", "Wood", "Stone", "Wood", "Stone"],
            ["Mill", 2, 0, 0, 1], ["Quarry", 0, 2, 1, 0],
        ]),
        "name gives_wood needs_wood needs_stone", [("Mill", 2, 0, 1), ("Quarry", 0, 1, 0)], 0,
    ),
    "two-sheets.xlsx": (
        lambda: xlsx(Spells=SPELLS, Places=[
            ["Region", "Level", "Name", "Toll"], [1, 1, "Ford", 2], [1, 2, "Pass", 3],
        ]),
        "deck name",
        [("spells", "Spark"), ("spells", "Mend"), ("places", "Ford"), ("places", "Pass")], 1,
    ),
    "stats.xlsx": (
        lambda: xlsx(
            Cards=[["Name", "Cost"], ["Goblin", 1], ["Elf", 2]],
            Stats=[["Name", "Total", "Share", "Total"], ["Unit", 2, 1, 2], ["Spell", 3, 1, 3]],
        ),
        "name", ["Goblin", "Elf"], 0,
    ),
    "versions.xlsx": (
        lambda: xlsx(v9=SPELLS, v10=[*SPELLS, ["Ward", "Block.", 1]], Old=SPELLS[:2]),
        "name", ["Spark", "Mend", "Ward"], 2,
    ),
    "word-lists.csv": (
        "Sea,wave,salt,ship\nShip,sail,sea,deck\nSalt,pepper,white,sea\nWave,hand,sea,surf\n",
        "name", ["Sea", "Ship", "Salt", "Wave"], 1,
    ),
    "pictures-to-come.csv": (
        "Name,Bild\nOwl,owl.png\nFox,fox.png\n",
        "art bild", [(None, "owl.png"), (None, "fox.png")], 1,
    ),
    "old.xls": (
        lambda: xls(Deck=[["Name", "Qty", "Odds", "Agent"], ["Épée", 3, (0.5, "0%"), (7, "000")]]),
        "name count odds agent", [("Épée", 3, "50%", "007")], 0,
    ),
}  # fmt: skip


def saved(project, name):
    content = CASES[name][0]
    files = {name: content() if callable(content) else content}
    return project(files | ({"pics/owl.png": png()} if name.startswith("art") else {})) / name


def values(game, fields):
    rows = [tuple(card[name] for name in fields.split()) for card in listed_cards(game)]
    return [row[0] if len(row) == 1 else row for row in rows]


@pytest.mark.parametrize("name", CASES)
def test_a_file_as_it_is(project, name):
    _, fields, expected, warnings = CASES[name]
    game, faults = load(saved(project, name))
    assert values(game, fields) == expected
    assert [fault.code for fault in faults] == ["ambiguous"] * warnings


def printed(game):
    return [{k: str(v) for k, v in card.items() if v is not None} for card in listed_cards(game)]


@pytest.mark.parametrize(
    "name",
    "french.csv filler.csv headless.csv transposed.csv art-by-stem.csv list.txt grouped.yml "
    "unlike.json two-rows.xlsx two-sheets.xlsx stats.xlsx".split(),
)
def test_init_writes_every_guess_down(cardgen, project, tmp_path, name):
    path = saved(project, name)
    assert cardgen("init", tmp_path / "game", "--from", path).exit_code == 0
    (bare, _), (game, faults) = load(path), load(tmp_path / "game")
    assert printed(game) == printed(bare)
    assert [deck.roles for deck in game.decks.values()] == [d.roles for d in bare.decks.values()]
    assert len(faults) == (name == "filler.csv")
    assert not any("suggestion" in note for note in game.notes)


@pytest.mark.parametrize(
    "name",
    [
        "unheaded.csv",
        "headless.csv",
        "column.csv",
        "spoilt.csv",
        "pictures-to-come.csv",
        "two-sheets.xlsx",
        "versions.xlsx",
    ],
)
def test_the_flag_in_a_hint_settles_its_doubt(cardgen, check, project, name):
    path, flags = saved(project, name), []
    for fault in check(path):
        flags += shlex.split(re.search(r"onfirm it with (.*?)(,|;|\. |\.$)", fault["hint"])[1])
    assert check(path, *flags) == []
    assert cardgen("list", path, "--json", *flags).stdout == cardgen("list", path, "--json").stdout


def test_where_all_the_art_is_missing_a_flag_prints_without_it(check, project):
    sheet = "Name,Image\n" + "".join(f"Owl {n},owl{n}.png\n" for n in range(4))
    path = project({"deck.csv": sheet}) / "deck.csv"
    assert "--column Image=bookkeeping" in check(path)[0]["hint"]
    assert check(path, "--column", "Image=bookkeeping") == []


def printed_text(cardgen, path):
    result = cardgen("build", path, "--only", "print", "--paper", "a4", "--jobs", 1)
    assert result.exit_code == 0, result.stderr
    return PdfReader(path.parent / "build/print/cards-a4.pdf").pages[0].extract_text().lower()


@pytest.mark.parametrize(
    ("name", "shown", "hidden"),
    [
        ("sizes.csv", ["large", "blob", "troll"], []),
        ("bookkeeping.json", ["scout", "ally", "attack"], ["0f1e", "base", "14", "hidden"]),
        ("prototype.csv", ["sawmill"], ["too strong", "needs art"]),
        ("sides.csv", ["der hund"], ["the dog"]),
        ("word-lists.csv", ["sea", "pepper"], ["column"]),
    ],
)
def test_what_prints_on_the_face(cardgen, project, name, shown, hidden):
    text = printed_text(cardgen, saved(project, name))
    assert [word for word in shown + hidden if word in text] == shown


def test_the_table_says_how_the_file_was_read(cardgen, project):
    lines = cardgen("list", saved(project, "french.csv")).stderr.splitlines()
    assert [re.split(r"  +", line.strip()) for line in lines[1:-1]] == [
        ["column", "role", "why"],
        ["Type", "type", "its heading"],
        ["Nom", "name", "its heading, and short and distinct"],
        ["Effet", "text", "its heading, and the longest prose"],
        ["Code", "bookkeeping", "its heading"],
    ]
    assert "pics/owl.png" in cardgen("list", saved(project, "art.csv")).stderr


def test_sheets_that_are_read_alike_share_one_table(cardgen, project):
    others = [SPELLS[0], ["Ward", "Block.", 1], ["Veil", "Hide.", 2]]
    path = project({"deck.xlsx": xlsx(Fire=SPELLS, Air=others)}) / "deck.xlsx"
    assert len(re.findall("column +role", cardgen("list", path).stderr)) == 1


def test_flags_override_the_guesses_and_init_keeps_them(cardgen, project, tmp_path):
    path = saved(project, "two-sheets.xlsx")
    flags = ["--sheet", "places", "--column", "toll=count", "--column", "Name=text"]
    assert cardgen("init", tmp_path / "game", "--from", path, *flags).exit_code == 0
    for arguments in ([path, *flags], [tmp_path / "game"]):
        listed = json.loads(cardgen("list", *arguments, "--json").stdout)
        assert [(card["text"], card["count"]) for card in listed] == [("Ford", 2), ("Pass", 3)]


@pytest.mark.parametrize(
    ("flags", "status", "hint"),
    [
        (["--sheet", "Spels"], 1, "Did you mean 'Spells'?"),
        (["--column", "Tol=count"], 1, "Did you mean 'Toll'?"),
        (["--column", "Toll=cont"], 2, "Did you mean 'count'?"),
        (["--column", "Toll"], 2, "HEADING=ROLE"),
    ],
)
def test_a_wrong_flag_gets_a_hint(cardgen, project, flags, status, hint):
    result = cardgen("list", saved(project, "two-sheets.xlsx"), *flags)
    assert (result.exit_code, hint in result.stderr) == (status, True)


def test_the_flags_are_not_ignored_in_a_project(cardgen, project):
    result = cardgen("list", project({"cards.yaml": "cards: [A]"}), "--column", "A=name")
    assert (result.exit_code, "roles:" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("name", "before"),
    [
        ("polish.csv", [1, 1]),
        ("unheaded.csv", [1, 1]),
        ("grouped.yml", [1, 1]),
        ("sizes.csv", [1, 1]),
    ],
)
def test_in_a_project_a_guess_is_a_suggestion(cardgen, project, name, before):
    folder = saved(project, name).parent
    (folder / "cards.yaml").write_text(f"cards: {name}")
    assert values(load(folder)[0], "count") == before
    result = cardgen("check", "--strict", folder)
    assert result.exit_code == 0
    line = re.search(r"cards: \{.*\}\}", result.stderr)[0]
    (folder / "cards.yaml").write_text(line, encoding="utf-8")
    game, faults = load(folder)
    assert (values(game, CASES[name][1]), faults) == (CASES[name][2], [])
    assert not any("suggestion" in note for note in game.notes)


BROKEN = (
    "Name,Count,Text\nOtter,2,Swim.\nHeron,many,Fly.\nPike,1,#REF!\nNewt,1,Hide, run\nVole,3,Dig.\n"
)


def test_the_sound_rows_go_on(cardgen, project, tmp_path):
    path = project({"a.csv": BROKEN}) / "a.csv"
    listed = cardgen("list", path, "--json")
    assert [card["name"] for card in json.loads(listed.stdout)] == ["Otter", "Vole"]
    assert (listed.exit_code, listed.stderr.count("error:")) == (1, 3)
    flags = ["--only", "images", "--dpi", 20, "--jobs", 1]
    refused = cardgen("build", path, *flags)
    assert (refused.exit_code, "--draft" in refused.stderr) == (1, True)
    started = cardgen("init", tmp_path / "game", "--from", path)
    assert (started.exit_code, started.stderr.count("error:")) == (0, 3)
    for each in (path, tmp_path / "game"):
        draft = cardgen("build", each, "--draft", *flags)
        assert (draft.exit_code, "5 cards (2 designs)" in draft.stdout) == (0, True)


def test_a_draft_goes_on_without_a_card_that_has_no_name(cardgen, project):
    path = project({"a.csv": "Name,Text\nOtter,Swim.\n,Dig.\nHeron,Fly.\n"}) / "a.csv"
    draft = cardgen("build", path, "--draft", "--only", "images", "--dpi", 20, "--jobs", 1)
    assert (draft.exit_code, "2 cards" in draft.stdout) == (0, True)


def test_art_is_not_looked_for_outside_the_project_or_among_built_cards(project):
    files = {
        "game/a.csv": "Name,Image\nOwl,owl.png\n",
        "game/build/owl.png": "",
        "pics/owl.png": "",
    }
    folder = project(files)
    assert values(load(folder / "game/a.csv")[0], "art") == ["owl.png"]
    assert values(load(folder / "game/a.csv", root=folder)[0], "art") == ["../pics/owl.png"]


@pytest.mark.parametrize("length", [600, 1500, 3000, 5000])
def test_a_cut_off_xls_is_refused(project, length):
    _, faults = load(project({"a.xls": xls(Deck=SPELLS)[:length]}) / "a.xls")
    assert [fault.code for fault in faults] == ["unreadable-file"]


def test_the_manuals_example(cardgen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Path(__file__).parents[3] / "docs/bare-files.md"
    assert follow(page.read_text("utf-8").partition("\n## ")[0], cardgen, monkeypatch)
