"""Each column gets its role from its heading and its cells."""

import random
import tomllib
from pathlib import Path

import pytest
from support.data import cards, load

from cardgen.load.roles import headings as word_list
from cardgen.load.roles.model import ROLES

NAMES = ["Otter", "Heron", "Pike", "Newt", "Stag", "Badger", "Vole", "Wren"]


def table(project, text):
    return project({"a.csv": text}) / "a.csv"


def columns(project, **cells):
    lines = [cells.keys(), *zip(*cells.values(), strict=True)]
    return table(project, "\n".join(",".join(map(str, line)) for line in lines))


def roles(path, **options):
    game, faults = load(path, **options)
    found = {column.heading: column.role for column in game.readings[0].columns}
    return found, [fault.message.partition(" (cell")[0] for fault in faults]


@pytest.mark.parametrize(
    "headings",
    [
        "No. of cards,Card Effect,Name of the card",
        "Starting quantity,Ability text,CardTitle",
        "# in deck,What it does,Card",
        "Stückzahl,Wirkung,Kartenname",
        "Nombre de cartes,Effet,Nom de la carte",
        "Nº de cartas,Efecto,Nombre",
        "Qtd.,Efeito,Nome da carta",
        "Quantita,Effetto,Titolo",
        "Aantal kaarten,Tekst,Naam",
        "Ilość w talii,Działanie,Nazwa karty",
        "Počet,Účinek,Název",
        "Antal,Förmåga,Namn",
        "Kpl,Vaikutus,Kortin nimi",
        "Darabszám,Hatás,Név",
        "Adet,Etki,İsim",
        "Số lượng,Hiệu ứng,Tên thẻ",
        "Кол-во,Эффект,Название карты",
        "Ποσότητα,Κείμενο,Όνομα",
        "כמות,טקסט,שם",
        "الكمية,النص,الاسم",
        "枚数,効果,カード名",
        "数量,效果,卡牌名称",
        "수량,효과,카드 이름",
    ],
)
def test_headings_in_any_language_and_as_phrases(project, headings):
    path = table(project, f"{headings}\n3,Swim far.,Otter\n2,Fly off.,Heron\n")
    assert cards(path, "count", "text", "name") == [
        (3, "Swim far.", "Otter"),
        (2, "Fly off.", "Heron"),
    ]


def test_the_word_list_has_many_languages_and_only_known_lists():
    file = Path(word_list.__file__).with_name("headings.toml")
    languages = tomllib.loads(file.read_text(encoding="utf-8"))
    others = "front back value filler of_count old sums figures cards colors".split()
    assert len(languages) >= 15
    for words in languages.values():
        assert {"name", "text", "count"} <= words.keys() <= {*ROLES, *others}


@pytest.mark.parametrize("seed", range(5))
def test_the_cells_alone_tell_the_roles_in_any_order(project, seed):
    cells = {
        "Aa": (NAMES, "name"),
        "Bb": ([f"Move the {name} two steps along the river bank." for name in NAMES], "text"),
        "Cc": ([f"It is {n} years old now." for n in range(8)], "field"),
        "Dd": (["beast", "bird"] * 4, "type"),
        "Ee": ([f"0f1e2d3c-aaaa-bbbb-cccc-0123456789a{n}" for n in range(8)], "bookkeeping"),
        "Ff": (["core box"] * 8, "bookkeeping"),
        "Gg": ([f"RV-{n:03}" for n in range(8)], "bookkeeping"),
        "Hh": ([f"#a0{n}0c0" for n in range(8)], "color"),
        "Jj": ([12, 30, 7, 12, 45, 7, 30, 18], "field"),
        "Kk": ([f"<b>Move</b> the {n} two steps along the river bank" for n in NAMES], None),
    }
    order = random.Random(seed).sample(list(cells), len(cells))
    found, faults = roles(columns(project, **{key: cells[key][0] for key in order}))
    assert {found.pop("Bb"), found.pop("Kk")} == {"text", "bookkeeping"}
    assert found == {key: cells[key][1] for key in found}
    assert faults == ["no column is called Name, so 'Aa' is taken for it"]


@pytest.mark.parametrize(
    ("heading", "values", "total", "warning"),
    [
        ("Copies", [20, 30, 1], 51, None),
        ("Foo", ["x2", "x3", "x1"], 6, "is taken as the number of copies"),
        ("Amount", [3, 1, 2], 6, "is taken as the number of copies"),
        ("#", [2, 2, 1], 5, "is taken as the number of copies"),
        ("Amount", [50, 200, 100], 3, "may be the number of copies"),
        ("Frequency", [40, 12, 40], 3, "may be the number of copies"),
        ("Sleeve count", [2, 2, 1], 3, "may be the number of copies"),
        ("Anzahl", ["many", "few", "2"], 3, "may be the number of copies"),
        ("Number", [2, 2, "J"], 3, "may be the number of copies"),
        ("Anzahl", ["2e0", "3.0", 1], 6, None),
        ("#", [1, 2, 3], 3, None),
        ("Card number", [2, 2, 1], 3, None),
        ("Dice count", [2, 2, 1], 3, None),
        ("Number of players", [2, 2, 4], 3, None),
        ("Gold amount", [2, 2, 1], 3, None),
    ],
)
def test_a_doubtful_count_is_never_taken_or_missed_in_silence(
    project, heading, values, total, warning
):
    game, faults = load(columns(project, Name=NAMES[:3], **{heading: values}))
    assert sum(card.count for card in game.cards) == total
    assert [warning in fault.message for fault in faults] == ([True] if warning else [])


def test_ranks_are_no_count(project):
    names = [f"{suit} {rank}" for suit in ("Sun", "Moon") for rank in range(1, 10)]
    found, faults = roles(columns(project, Name=names, Number=[*range(1, 10)] * 2))
    assert (found["Number"], len(faults)) == ("field", 1)


def test_an_effect_is_the_rules_and_a_description_beside_it_the_flavor(project):
    path = table(project, "Name,Description,Effect\nA,A long tale of a very old kettle.,Heal 1\n")
    assert roles(path) == ({"Name": "name", "Description": "flavor", "Effect": "text"}, [])


def test_a_column_keeps_its_own_field_beside_its_role(project):
    path = table(project, "Code,Type,Nom,Effet,Effet EN\nK1,Outil,Pelle,Creusez une case.,Dig.\n")
    assert cards(path, "name", "nom", "text", "effet", "code") == [
        ("Pelle", "Pelle", "Creusez une case.", "Creusez une case.", "K1")
    ]
    assert cards(path, "text", lang="en") == ["Dig."]


def test_art_in_german_is_a_kind_of_card(project):
    path = table(project, "Name,Art\nA,Zauber\nB,Falle\n")
    assert cards(path, "type", "art", "art_label") == [
        ("Zauber", None, "Zauber"),
        ("Falle", None, "Falle"),
    ]


def test_an_id_that_many_rows_share_is_kept_aside(project):
    path = columns(project, ID=[1, 1, 1, 2, 2, 2, 3, 3], Name=NAMES)
    assert cards(path, "id", "id_label")[:2] == [("otter", 1), ("heron", 1)]


def test_notes_that_are_the_only_prose_are_not_hidden_in_silence(project):
    found, faults = roles(table(project, "Name,Notes\nA,Draw two cards now.\n"))
    assert found["Notes"] == "bookkeeping"
    assert faults == ["'Notes' is left off the cards, which have no other text"]
