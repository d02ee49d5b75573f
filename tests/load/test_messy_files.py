"""Messy files are read as they were meant, or their one fault is named once."""

import pytest
from support.data import cards, load, ods, xlsx

SPELLS = "types: {spell: {fields: {cost: whole}}}\n"
FROM_CSV = SPELLS + "decks: {a: {defaults: {type: spell}, cards: a.csv}}"
ROWS = [["Name", "Text", "Count"], ["A", "x", 2], ["B", "y", 3]]


def saved(project, content, name="a.csv"):
    return project({name: content}) / name


def places(faults):
    return [(fault.code, fault.line, fault.column) for fault in faults]


def merged(*ranges):
    return lambda book: [book["Deck"].merge_cells(cells) for cells in ranges]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Text\n+,+\n=,=\n---,---\n", ["+", "="]),
        ("Name,Bonus\nPoor,1\nAverage,2\nTotal War,3\n", ["Poor", "Average", "Total War"]),
        ("Name,Kind,Effect\nFoo,a,b\nRules,Art,Text\n", ["Foo", "Rules"]),
        ("Name\nA\n\nOne card with a very long name\n", ["A", "One card with a very long name"]),
        ("Name,Cost\nA,1\nB,2\nTotal,3\n", ["A", "B"]),
    ],
)
def test_cards_that_look_like_other_rows(project, text, names):
    assert cards(saved(project, text), "name") == names


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Name,Cost\nA,1\nSum,7\n", ("ambiguous", 3, 2)),
        ("Name,Text\nA,x\nB,y\n\nJoker\n", ("ambiguous", 5, 1)),
        ("Name,Text,Count\nA,Draw, then discard,2\n", ("bad-table", 2, 4)),
        ('Name,Count,Text\n"A,2,"Draw, then go"\n', ("syntax", 2, 1)),
        ("Nmae,Text\nA,x\n", ("likely-typo", 1, 1)),
    ],
)
def test_a_doubtful_row_is_named_once(project, text, fault):
    assert places(load(saved(project, text))[1]) == [fault]


def test_headings_in_two_rows(project):
    rows = [["Name", "Count", "Stats"], [None, None, "Atk", "Def"], ["A", 2, 1, 5]]
    book = saved(project, xlsx(merged("A1:A2", "B1:B2", "C1:D1"), Deck=rows), "a.xlsx")
    text = saved(project, "Name,Count,Stats,\n,,Atk,Def\nA,2,1,5\n")
    for path in (book, text):
        assert cards(path, "name", "count", "atk", "def") == [("A", 2, 1, 5)]


def test_a_heading_merged_across_the_table_is_no_card(project):
    book = xlsx(merged("A2:C2"), Deck=[ROWS[0], ["Spells"], *ROWS[1:]])
    wide = '<table:table-cell table:number-columns-spanned="2"><text:p>Spells</text:p>'
    other = ods(["Name", "Text"], [wide + "</table:table-cell>"], ["A", "x"], ["B", "y"])
    assert cards(saved(project, book, "a.xlsx"), "name") == ["A", "B"]
    assert cards(saved(project, other, "a.ods"), "name") == ["A", "B"]


def test_a_name_merged_over_two_rows_warns(project):
    book = xlsx(merged("A2:A3"), Deck=ROWS)
    assert places(load(saved(project, book, "a.xlsx"))[1]) == [("ambiguous", 2, 1)]


def test_a_sheet_like_the_cards_is_not_left_out_in_silence(project):
    book = xlsx(
        Spells=[["Name", "Text", "Cost"], ["A", "x", 1]], Items=[["Name", "Cost"], ["B", 2]]
    )
    _, [fault] = load(project({"cards.yaml": "cards: a.xlsx", "a.xlsx": book}))
    assert "'Items' may hold cards too" in fault.message


def test_a_column_of_numbers_is_no_translation(project):
    game, _ = load(saved(project, "Name,HP,HP LV,Motto,Motto FR\nA,9,2,Go,Allez\n"))
    assert (game.cards[0]["hp_lv"], game.languages) == (2, ["fr"])


def test_one_card_without_its_list(project):
    folder = project({"cards.yaml": "cards:\n  name: A\n  text: x\n  count: 3\n"})
    assert cards(folder, "name", "text", "count") == [("A", "x", 3)]


@pytest.mark.parametrize(
    ("table", "fault"),
    [("Name,Cots\nA,1\nB,2", ("unknown-key", 1, 2)), ("Name\nA\nB", ("missing-key", 1, 1))],
)
def test_a_wrong_column_is_one_fault(project, table, fault):
    assert places(load(project({"cards.yaml": FROM_CSV, "a.csv": table}))[1]) == [fault]


def test_references_into_a_missing_file_are_not_faults(project, check):
    text = """
types: {trait: {}, hero: {fields: {has: {type: ref, to: trait}, foe: {type: ref, to: hero}}}}
booklet: rules.md
decks:
  traits: {defaults: {type: trait}, cards: gone.csv}
  heroes: {cards: [{name: A, type: hero, has: Brave, foe: Nobody}]}
"""
    rules = "# Rules\n\n```card\ncard: Brave\n```\n"
    faults = check(project({"cards.yaml": text, "rules.md": rules}))
    assert [fault["code"] for fault in faults] == ["missing-file", "broken-reference"]
    assert "Nobody" in faults[1]["message"]


def test_a_lost_value_hides_only_what_follows_from_it(project, check):
    layout = """
vars: {tint: {fire: red}}
elements:
  dot: {type: rect, box: [5, 5, 5, 5], fill: "{{ vars.tint[card.school] }}"}
  sign: {type: image, box: [5, 15, 5, 5], src: "{{ card.school }}.png"}
  art: {type: image, box: [5, 25, 5, 5], src: "{{ card.art }}"}
"""
    text = "layout: a.yaml\ntypes: {spell: {fields: {school: [fire]}}}\n"
    text += "cards: [{name: A, type: spell, school: frie, art: gone.png}]"
    faults = check(project({"cards.yaml": text, "a.yaml": layout}))
    assert [fault["code"] for fault in faults] == ["bad-value", "missing-art"]
    assert "gone.png" in faults[1]["message"]


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_too_many_values_are_refused_unread(project, name):
    _, faults = load(saved(project, "[" + "1," * 1_300_000 + "1]", name))
    assert places(faults) == [("limit", 1, 1)]
