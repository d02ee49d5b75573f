import datetime

import pytest
from support.data import cards, load, ods, unzipped, xlsx, zipped

HEAD = ["Name", "Text", "Qty"]
DECK = [HEAD, ["Épée", "one\ntwo", 3.0]]
SHEET = "xl/worksheets/sheet1.xml"

SHOWN = [
    (7, "000", "007"),
    (0.5, "0%", "50%"),
    (0.125, "0.0%", "12.5%"),
    (1.1, "0.00", "1.10"),
    (2.5, "0", "3"),
    (1, "+0;-0;0", "+1"),
    (-1, "+0;-0;0", "-1"),
    (-2, "0.0", "-2.0"),
    (1234.5, '"$"#,##0.00', "$1,234.50"),
    (5, "#,##0\\ [$€-407]", "5 €"),
    (3, 'General" gold"', "3 gold"),
    (0, '_($* #,##0_);_($* (#,##0);_($* "-"_)', "$-"),
    (1.5, "# ?/?", "1 1/2"),
    (0.1 + 0.2, "General", 0.3),
    (datetime.time(1, 30), "h:mm", "1:30"),
    (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
    (1.5, "[h]:mm:ss", "36:00:00"),
    (datetime.date(2024, 1, 2), "m/d", "1/2"),
    (datetime.date(2024, 1, 2), "d-mmm", "2-Jan"),
    (datetime.date(2024, 1, 2), "mm-dd-yy", "2024-01-02"),
    (True, "General", "TRUE"),
]


def saved(project, data, name="a.xlsx"):
    return project({name: data}) / name


def formatted(*codes):
    def change(book):
        for row, code in enumerate(codes, 2):
            book["Deck"].cell(row, 2).number_format = code

    return change


def rewritten(data, old, new):
    parts = unzipped(data)
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_a_cell_reads_as_the_sheet_shows_it(project):
    rows = [["Name", "Value"], *(["A", value] for value, _, _ in SHOWN)]
    data = xlsx(formatted(*(code for _, code, _ in SHOWN)), Deck=rows)
    expected = [3 if text == "3" else -1 if text == "-1" else text for _, _, text in SHOWN]
    assert cards(saved(project, data), "value") == expected


def test_a_number_field_has_the_number_behind_the_format(project):
    text = "types: {t: {fields: {price: whole}}}\ndecks: {d: {defaults: {type: t}, cards: a.xlsx}}"
    data = xlsx(formatted('"$"#,##0'), Deck=[["Name", "Price"], ["A", 1000]])
    game, faults = load(project({"cards.yaml": text, "a.xlsx": data}))
    assert (faults, game.cards[0]["price"], str(game.cards[0]["price"])) == ([], 1000, "$1,000")


def test_a_formula_gives_its_stored_value(project):
    data = xlsx(Deck=[HEAD, ["A", "x", "=1+2"]])
    assert cards(saved(project, rewritten(data, b"</f><v", b"</f><v>3</v><x")), "count") == [3]


def test_sheets_without_cards_are_passed_over(project):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    sums = [["Type", "Count"], ["spell", 3]]
    path = saved(project, xlsx(hide, Notes=[["Read me"]], Sums=sums, Old=DECK, Deck=DECK, Empty=[]))
    assert cards(path, "name", "text", "count") == [("Épée", "one\ntwo", 3)]
    assert load(project({"cards.yaml": "cards: a.xlsx", "a.xlsx": path.read_bytes()}))[0].notes == [
        "a.xlsx, sheet 'Deck': 1 row; name from 'Name', count from 'Qty', text from 'Text'; "
        "sheet 'Notes', 'Sums' left out"
    ]


def test_each_deck_takes_the_sheet_of_its_name_or_the_one_chosen(project):
    data = xlsx(Spells=[HEAD, ["Zap"]], Loot=[HEAD, ["Gem"]])
    text = "decks: {spells: a.xlsx, gems: {cards: {file: a.xlsx, sheet: loot}}}"
    assert cards(project({"cards.yaml": text, "a.xlsx": data}), "name") == ["Zap", "Gem"]


@pytest.mark.parametrize(
    ("text", "code", "column", "hint"),
    [
        ("cards: a.xlsx", "ambiguous", 8, "sheet: Spells"),
        ("decks: {d: a.xlsx}", "bad-table", 12, "sheet: Spells"),
        ("cards: {file: a.xlsx, sheet: Spels}", "broken-reference", 30, "Did you mean 'Spells'?"),
    ],
)
def test_several_sheets_of_cards(project, text, code, column, hint):
    game, [fault] = load(project({"cards.yaml": text, "a.xlsx": xlsx(Spells=DECK, Loot=DECK)}))
    assert (fault.code, fault.line, fault.column) == (code, 1, column)
    assert hint in fault.hint
    assert len(game.cards) == (2 if code == "ambiguous" else 0)


def test_a_cell_merged_downwards_belongs_to_each_row(project):
    rows = [["Title"], ["Type", "Name"], ["spell", "A"], [None, "B"], [None, "C"]]
    data = xlsx(lambda book: book["Deck"].merge_cells("A3:A4"), Deck=rows)
    assert cards(saved(project, data), "type") == ["spell", "spell", ""]


def test_a_stray_cell_far_away_costs_nothing(project):
    stray = b'<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>x</t></is></c></row>'
    data = rewritten(xlsx(Deck=DECK), b"</sheetData>", stray + b"</sheetData>")
    assert cards(saved(project, data), "name") == ["Épée"]


@pytest.mark.parametrize(
    ("value", "edit", "code", "hint"),
    [
        ("#DIV/0!", None, "cell-error", "Mend the cell's formula"),
        ("=1+2", None, "cell-error", "save it"),
        ("=1+2", b"</f><v>0</v><x", "cell-error", "save it"),
        (1200, None, "ambiguous", "Format the cell as text"),
    ],
)
def test_a_fault_names_sheet_row_and_column(project, value, edit, code, hint):
    data = xlsx(formatted("General", "0.0E+00"), Deck=[[], HEAD, ["A", value]])
    [fault] = load(saved(project, rewritten(data, b"</f><v", edit) if edit else data))[1]
    assert (fault.code, fault.line, fault.column) == (code, 3, 2)
    assert fault.message.endswith("(cell Deck!B3)")
    assert hint in fault.hint


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: xlsx(Deck=DECK)[:-200], "damaged or cut short"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "damaged or has a password"),
        (lambda: zipped({"a.txt": "x"}), "not an xlsx or ods"),
        (lambda: rewritten(xlsx(Deck=DECK), b"<worksheet", b"<!DOCTYPE a><worksheet"), "damaged"),
        (lambda: b"", "empty"),
    ],
)
def test_an_unreadable_workbook(project, data, message):
    [fault] = load(saved(project, data()))[1]
    assert (fault.code, fault.file, fault.line) == ("unreadable-file", "a.xlsx", None)
    assert message in fault.message
    assert "xlsx" in fault.hint


def test_ods(project):
    def cell(attributes, inside=""):
        return f"<table:table-cell {attributes}>{inside}</table:table-cell>"

    gap = cell('table:number-columns-repeated="16000"')
    note = "<office:annotation><text:p>not printed</text:p></office:annotation>"
    text = f"{note}<text:p>a<text:s/><text:span>b</text:span></text:p><text:p>c</text:p>"
    twice = cell('table:number-columns-repeated="2" office:value="3"', "<text:p>3</text:p>")
    rest = f'<table:table-row table:number-rows-repeated="1048000">{gap}</table:table-row>'
    half = cell('office:value="0.5"', "<text:p>50%</text:p>")
    data = ods([*HEAD, "Cost", "Odds"], ["Épée", cell("", text), twice, half, gap], rest)
    listed = cards(saved(project, data, "a.ods"), "name", "text", "count", "cost", "odds")
    assert listed == [("Épée", "a b\nc", 3, 3, "50%")]
    data = ods(HEAD, rest, ["A", "Err:502", cell('table:formula="of:=1+2"')])
    faults = load(saved(project, data, "a.ods"))[1]
    assert [(f.code, f.line, f.column) for f in faults] == [
        ("cell-error", 1048002, 2),
        ("cell-error", 1048002, 3),
    ]
