"""cardgen's own words: the catalogue, what a project replaces, and what a build prints."""

import json
import re
import tomllib
import zipfile
from pathlib import Path

import pytest
from support.paper import text
from support.tabletop import everything, read_save

from cardgen.load.source import LOOKS
from cardgen.load.words.catalogue import LANGUAGES, Wording

REPOSITORY = Path(__file__).parents[2]
BRACED = re.compile(r"\{\w+\}")
# All that this game prints is Cyrillic, so a Latin word in its files is cardgen's own.
RAIN = """{name: Rain, name_de: Дождь, type: Black, type_de: Чары, cost: 2, holy: true, count: 2,
    text: "{coin} {mana}", text_de: "Да {coin} {mana} {card.holy}"}"""
TOP = """
game: {title: Harvest, title_de: Жатва, players: 2, version: "1.2"}
labels: {holy_de: Свят, mana_de: Мана}
icons: {mana: mana.svg}
"""
WHOLE_GAME = f"""{TOP}
booklet: rules.md
back: default-back
decks:
  crops: {{name_de: Поле, size: 44x63, cards: [{RAIN}]}}
  more: {{name_de: Ещё, size: 44x63, cards: [{{name: Ещё}}]}}
  coins: {{name_de: Казна, kind: token, size: 20, cards: [{{name: Грош, count: 2}}]}}
  figures: {{name_de: Люди, kind: standee, size: 26x38, cards: [{{name: Ада}}]}}
  boards: {{name_de: Доска, kind: board, size: 300x200, cards: [{{name: Луг}}]}}
table:
  places: [{{name: Draw, name_de: Стопка, pile: crops}}]
"""
RULES = """## Раз
[Там](#два "page") {{ 1 > 2 }}

```components
```
```table
from: crops
columns: {Имя: card.name, Свят: card.holy}
```
```setup
```
## Два
"""
MANA = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
)


def phrases(language):
    path = REPOSITORY / f"cardgen/load/words/{language}.toml"
    found = tomllib.loads(path.read_text("utf-8"))
    return {key: one if isinstance(one, dict) else {"other": one} for key, one in found.items()}


def every_word_replaced():
    words = {
        f"{key}_de": " ".join(["ж", *BRACED.findall(forms["other"])])
        for key, forms in phrases("en").items()
    }
    return f"words: {json.dumps(words, ensure_ascii=False)}\n"


def latin(texts):
    """Units and cardgen's flags are the same in every language."""
    unflagged = re.sub(r"--[\w-]+(?:[= ](?:long|short))?", "", " ".join(texts))
    return set(re.findall("[A-Za-z]{2,}", unflagged)) - {"cm", "mm"}


def table_texts(build):
    save = read_save(build)
    found = [save["SaveName"]]
    found += (tab[key] for tab in save["TabStates"].values() for key in ("title", "body"))
    for thing in everything(save["ObjectStates"]):
        found += [thing["Nickname"], thing["Description"], *thing.get("Tags", [])]
        found.append(thing.get("Text", {}).get("Text", ""))
    for path in build.glob("vtt/*.vtt"):
        with zipfile.ZipFile(path) as room:
            for name in (name for name in room.namelist() if name.endswith(".json")):
                content = json.dumps(json.loads(room.read(name)), ensure_ascii=False)
                found += re.findall(r'"(?:name|text|displayEmpty)": "([^"]*)"', content)
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_phrase_with_the_same_values(language):
    english, other = phrases("en"), phrases(language)
    assert other.keys() == english.keys()
    for key, forms in other.items():
        for phrase in forms.values():
            assert set(BRACED.findall(phrase)) == set(BRACED.findall(english[key]["other"])), key


def test_every_built_in_icon_has_a_word():
    drawings = (REPOSITORY / "cardgen/layout/icons/drawings").glob("*.svg")
    assert [path.stem for path in drawings if Wording("pl").icon(path.stem) == path.stem] == []


def test_polish_has_three_plurals():
    counted = [Wording("pl").counted("card_count", n) for n in (1, 2, 5, 12, 22)]
    assert counted == ["1 karta", "2 karty", "5 kart", "12 kart", "22 karty"]


def test_no_file_of_a_whole_game_has_a_word_that_the_project_cannot_replace(built):
    files = {"rules.md": "# Rules", "rules.de.md": RULES, "mana.svg": MANA}
    flags = "--lang", "de", "--paper", "a4"
    only = "print,booklet,box,tts,vtt"
    build = built(WHOLE_GAME + every_word_replaced(), *flags, only=only, files=files)
    found = {path.name: latin(text(path)) for path in build.glob("print/*.pdf")}
    kinds = {"cards", "tokens", "standees", "boards", "calibration", "booklet", "box", "dividers"}
    assert kinds <= {name.partition("-")[0] for name in found}
    found["tables"] = latin(table_texts(build))
    assert {name: words for name, words in found.items() if words} == {}
    assert {"Стопка", "Чары", "Да ж Мана ж"} <= set(table_texts(build))
    (snap, *_) = read_save(build)["SnapPoints"]
    assert snap["Tags"] == ["ж"]


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_prints_no_english_in_a_german_build(printed, look):
    wolf = "{name: Wolf, name_de: Волк, type: Creature, type_de: Зверь}"
    files = {"cards.yaml": f"{TOP}cards: [{RAIN}, {wolf}]", "mana.svg": MANA}
    words = text(printed(files, "--look", look, "--lang", "de") / "cards-a4.pdf")
    german = {word.casefold() for word in latin(map(str, phrases("de").values()))}
    assert {word.casefold() for word in latin(words)} - german == set()
    assert "Seite 1 von" in words[0]


def test_a_translated_card_keeps_its_colour_and_icon(printed):
    values = "card.type | type_color", "card | card_color", "card | card_icon"
    shown = " ".join(f"{{{{ {value} }}}}" for value in (*values, "card.type | original_type"))
    files = {
        "cards.yaml": "layout: a.yaml\n"
        "cards: [{name: Wolf, name_de: Isegrim, type: Creature, type_de: Tier}]",
        "a.yaml": f'elements: {{a: {{type: text, box: safe, markup: false, text: "{shown}"}}}}',
    }
    pages = [
        text(printed(files, "--lang", lang) / "cards-a4.pdf")[0] for lang in ("original", "de")
    ]
    original, german = (re.search(r"#.*Creature", page)[0] for page in pages)
    assert original == german


@pytest.mark.parametrize("look", ["default", "reference"])
@pytest.mark.parametrize("section", ["words", "labels"])
def test_the_cost_is_renamed_as_a_word_or_as_a_label(printed, section, look):
    game = f"{section}: {{cost_de: Energie}}\ncards: [{{name: Rain, cost: 2}}]"
    folder = printed({"cards.yaml": game}, "--lang", "de", "--look", look)
    assert "energie" in text(folder / "cards-a4.pdf")[0].casefold()


@pytest.mark.parametrize(
    ("number", "flags", "expected"),
    [
        (0, ["--lang", "de"], ["Regen", "Kosten", "1 von 2", "ERTRAG"]),
        (1, [], ["energy", "1 of 2"]),
        (1, ["--lang", "de"], ["Energie", "1/2"]),
        (2, [], ["Kosten", "Seite 1 von 1"]),
    ],
)
def test_the_manuals_examples(printed, number, flags, expected):
    page = (REPOSITORY / "docs/translations.md").read_text("utf-8")
    game = re.findall(r"(?s)```yaml\n(.*?)```", page)[number]
    (words,) = text(printed({"cards.yaml": game}, *flags) / "cards-a4.pdf")
    assert [word for word in expected if word not in words] == []


@pytest.mark.parametrize(
    ("section", "column", "hint"),
    [
        ("words: {cots_de: Preis}", 9, "'cost'"),
        ("words: {cost_german: Preis}", 9, "cost_de"),
        ("words: {copy_of: '{n} of {all}'}", 18, "{n} of {total}"),
        ("labels: {atack_de: Angriff}", 10, "'attack'"),
    ],
)
def test_a_mistake_is_shown_in_its_place(check, project, section, column, hint):
    (fault,) = check(project({"cards.yaml": f"{section}\ncards: [{{name: A, attack: 1}}]"}))
    assert (fault["line"], fault["column"]) == (1, column)
    assert hint in fault["hint"]
