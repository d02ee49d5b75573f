"""Tables as people save them give the same cards as a clean one."""

import json
from pathlib import Path

import pytest
from support.data import cards, load

SAMPLES = Path(__file__).parents[4] / "shared/samples"
CLEAN = 'Name,Text,Count\nÉpée,"Cut, then run",3\nRally,Go,1\n'
CARDS = [("Épée", "Cut, then run", 3), ("Rally", "Go", 1)]
BODY = CLEAN.partition("\n")[2]

VARIANTS = {
    "semicolons": "Name;Text;Count\nÉpée;Cut, then run;3,0\nRally;Go;1\n",
    "tabs": "Name\tText\tCount\nÉpée\tCut, then run\t3\nRally\tGo\t1",
    "bars": "| Name | Text | Count |\n|---|---|---|\n| Épée | Cut, then run | 3 |\n|Rally|Go|1|",
    "sep line": "sep=;\nName;Text;Count\nÉpée;Cut, then run;3\nRally;Go;1\n",
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "upper case": "NAME, TEXT ,COUNT\n" + BODY,
    "other names": "Card Name,Description,Qty\n" + BODY,
    "more names": "Title,Rules Text,Copies\n" + BODY,
    "card": "card,description,quantity\n" + BODY,
    "title above": "My game; second draft,,\nVersion,3\n\n" + CLEAN,
    "title that is a heading": "Card,,\n" + CLEAN,
    "margin": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "filler": CLEAN.replace("Rally", ",,\n---,---,---\nName,Text,Count\n# later\nRally") + ",,0\n",
    "sums": CLEAN + "Total,,4\n,,4\n",
    "worded sums": CLEAN + "Total number of cards,,4\nDeck total,2 designs,4\nAverage,,2\n",
    "notes below": CLEAN + "\nNote: Rally is too strong\nSam\n",
    "prose below": CLEAN + ",,\nAll of these are still to be tested,,\n",
    "captions above": "Title:,My game\nType:,Duel\n\n" + CLEAN,
    "title as wide as the table": "Title,My game,draft\n" + CLEAN,
    "sum in one cell": CLEAN + "Total cards: 4\n\nNotes:,Test Rally again\n",
    "count in words": "Name,Text,Count (per deck)\n" + BODY,
    "count in German": "Name,Text,Anzahl\n" + BODY,
    "counts": 'Name,Text,Count\nÉpée, "Cut, then run" , 3.0 \nRally,Go,\n',
    "fence": f"```csv\n{CLEAN}```\n",
    **{name: CLEAN.encode(name) for name in ("cp1252", "utf-8-sig", "utf-16", "utf-16-be")},
}


def table(project, content):
    return project({"a.csv": content}) / "a.csv"


@pytest.mark.parametrize("variant", VARIANTS)
def test_variant(project, variant):
    assert cards(table(project, VARIANTS[variant]), "name", "text", "count") == CARDS


def test_another_encoding_is_read_and_named(project):
    text = "name\n" + "Sword of the long plain\n" * 9000 + "Нанесите два урона противнику\n"
    game, [fault] = load(table(project, text.encode("cp1251")))
    assert game.cards[-1].name == "Нанесите два урона противнику"
    assert (fault.code, fault.line, fault.column) == ("ambiguous", 1, 1)
    assert "Windows-1251" in fault.message
    assert "UTF-8" in fault.hint


def test_a_first_column_of_numbers_is_no_count(project):
    path = table(project, "Number,Name\n7,A\n12,B\n")
    assert cards(path, "number", "count") == [(7, 1), (12, 1)]


def test_a_real_line_break_and_a_typed_one_both_break_the_line(project):
    path = table(project, 'name,text\r\nA,"one\r\ntwo"\r\nB,one\\ntwo\r\n')
    assert cards(path, "text") == ["one\ntwo"] * 2


def test_quotes_that_are_part_of_the_text_stay(project):
    path = table(project, 'name,text,cost\nA,"Run!" he said,1\nB,A 5" blade,"2"\n')
    assert cards(path, "text", "cost") == [('"Run!" he said', 1), ('A 5" blade', 2)]


def test_a_true_name_beats_another_name_for_it(project):
    [card] = cards(table(project, "Title,Name,Amount,Count,Image\nSir,A,50,2,a red fox\n"))
    assert [card[key] for key in ("name", "title", "count", "amount", "art", "image")] == [
        "A", "Sir", 2, 50, None, "a red fox",
    ]  # fmt: skip


def test_headings_that_differ_only_in_a_sign_are_both_kept(project):
    assert cards(table(project, "Name,HP+,HP-\nA,1,2\n"), "hp", "hp_2") == [(1, 2)]


def test_size_back_shape_and_layout_may_be_the_games_own(project):
    path = table(project, "Name,Size,Back,Shape,Layout,Like\nOgre,Large,Cape,Cone,3x3,Meat\n")
    assert cards(path, "size", "back", "shape", "layout", "like") == [
        ("Large", "Cape", "Cone", "3x3", "Meat")
    ]
    game, _ = load(path)
    assert game.cards[0].size is game.cards[0].back is None
    assert "'Size' holds values of the game's own" in game.notes[0]


def test_size_and_back_set_the_card_when_they_hold_sizes_and_files(project):
    game, faults = load(table(project, "Name,Size,Back\nA,tarot,b.png\nB,,\n"))
    assert faults == []
    assert [card.size for card in game.cards] == [(69.85, 120.65), None]
    assert game.cards[0].back.name == "b.png"


def test_a_type_may_claim_size_for_the_game(project):
    text = "types: {t: {fields: {size: [mini, huge]}}}\ncards: [{name: A, type: t, size: mini}]"
    game, faults = load(project({"cards.yaml": text}))
    assert (faults, game.cards[0]["size"], game.cards[0].size) == ([], "mini", None)


def test_a_deck_column_makes_decks(project):
    path = table(project, "Name,Deck\nA,Dark Arts\nB,Loot\nC,dark arts\n")
    assert cards(path, "deck", "name") == [("dark-arts", "A"), ("dark-arts", "C"), ("loot", "B")]


def test_cards_need_no_names(project):
    path = table(project, "Text\nA very long pause before the punchline\n")
    assert cards(path, "id", "name") == [("a-very-long-pause-before", "")]


def test_the_project_overrides_the_guesses(project):
    source = "{file: a.csv, header_row: 2, columns: {Nom: name, Amount: gold, Notes: null}}"
    folder = project(
        {"cards.yaml": f"cards: {source}", "a.csv": "Name,Qty\nNom,Amount,Notes\nA,50,x"}
    )
    [card] = cards(folder)
    assert (card["name"], card["gold"], card["count"], "notes" in card) == ("A", 50, 1, False)


FULL = "Name,Text,Count\nA,a,2\nB,b,2\nC,c,2\n"


@pytest.mark.parametrize(
    ("content", "code", "cell", "hint"),
    [
        ('Title\n\nName,Text,Count\nA,"1\n2\n3",1\nB,b,many\n', "bad-count", "C5", "such as 3"),
        ("Name,Amount\nA,$5\n", "ambiguous", "B1", "Amount=count"),
        ("Name,Text\nA,#REF!\n", "cell-error", "B2", "formula"),
        ('Name,Text\nA,"open\nB,b\n', "syntax", "B2", "Close it"),
        ('Name,Text\nA,"open\nB,"b"\n', "syntax", "B2", "Close it"),
        ("Name,Text\nA,Cut, then run\n", "bad-table", "C2", "quotes around a cell that holds ','"),
        ("Name,Text\n", "bad-table", "A1", "one card in each row"),
        ("", "bad-table", "A1", "Name, Text and Count"),
        ("Name,Text,Text\nA,b,c\n", "duplicate-key", "C1", "column B"),
        ("Name,Text\nA,a\n,b\n", "missing-key", "B3", "Give it a name"),
        ("Potion,Cost\nArt,3\n", "ambiguous", "A1", "--column"),
        ("Name,Qty,Copies\nA,1,2\n", "ambiguous", "C1", "Copies=count"),
        ("Name,Size\nA,Mini\nB,Large\nC,Huge\n", "ambiguous", "B3", "declare 'size'"),
        ("Name,Size\nA,poker\nB,pokr\n", "bad-value", "B3", "Did you mean 'poker'?"),
        ("Name,Cuont\nA,2\nB,2\n", "likely-typo", "B2", "Did you mean 'count'?"),
        (FULL + "Total,,9\n", "ambiguous", "C5", "If it is a card"),
        (FULL + "Saved on Monday\n", "ambiguous", "A5", "start it with '# '"),
    ],
)
def test_a_fault_names_the_cell_that_its_owner_sees(project, content, code, cell, hint):
    [fault] = load(table(project, content))[1]
    assert (fault.code, fault.line, fault.column) == (code, int(cell[1:]), ord(cell[0]) - 64)
    assert fault.message.endswith(f"(cell {cell})")
    assert hint in fault.hint


@pytest.mark.parametrize(
    ("content", "place", "hint"),
    [
        ("name\nÉpée\nCaf".encode() + b"\xe9\n", (3, 4), "UTF-8"),
        (b"name\nA\0B\n", (2, 2), "Type this character again"),
        ("<!DOCTYPE html><p>Sign in", (1, 1), "Download the sheet again"),
    ],
)
def test_what_is_no_table_is_refused(project, content, place, hint):
    [fault] = load(table(project, content))[1]
    assert (fault.code, fault.line, fault.column) == ("unreadable-file", *place)
    assert hint in fault.hint


needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="other people's files are absent")


@needs_samples
def test_a_designers_workbook(cardgen):
    result = cardgen("list", SAMPLES / "spider-monkey.xlsx", "--json")
    listed = {card["name"]: card for card in json.loads(result.stdout)}
    assert (len(listed), sum(card["count"] for card in listed.values())) == (52, 111)
    assert listed["Ancient Throne"]["vp"] == 6
    assert listed["Galleon"]["text"].startswith("*At")
    assert "sheet 'Deck'" in result.stderr
    assert "count from 'Qty'" in result.stderr


@needs_samples
def test_a_designers_json(check):
    listed = cards(SAMPLES / "flask.json")
    assert (len(listed), sum(card["count"] for card in listed)) == (8, 8)
    assert listed[0]["composition"]["b2"] == 1
    assert {fault["code"] for fault in check(SAMPLES / "flask.json")} == {"remote-art"}
