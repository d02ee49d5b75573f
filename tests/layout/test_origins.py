"""Every fault stands on the cell or the line where the value at fault was typed."""

import random
from pathlib import Path

import pytest
import yaml
from support.layouts import lay_out

from cardgen.layout.language.sources import BUILTIN_FOLDER, BUILTINS
from cardgen.layout.text import catalog

ODD, ODDER = "\U0010fffd", "\U0010fffc"  # These are for private use, so no font has them.


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(catalog, "system_folders", list)


def places(folder):
    return [(fault.code, fault.file, fault.line) for fault in lay_out(folder).faults]


@pytest.mark.parametrize(
    ("rows", "cells"),
    [
        (f"Name,Yield,Upkeep\nOrchard,{ODD},Pay {ODD} or {ODDER} now.", ["B2", "C2"]),
        (f"Name,Yield,Upkeep\nOrchard,{ODD},1{ODD}", ["B2", "C2"]),
        (f"Name,Yield\nOrchard,{ODD}\nGrove,1\nFarm,{ODD}", ["B2", "B4"]),
        (f"Name,Type,Cost,Flavor,Text\nA{ODD},{ODD},{ODD},{ODD},{ODD}", [f"{c}2" for c in "ABCDE"]),
        (f"Name,Text,Yield {ODD}\nOrchard,Hi,2\nGrove,Ho,3", ["C1"]),
        (f"Name,Text,Bonus\nOrchard,Gain {{card.bonus}}.,{ODD}", ["C2"]),
        ("Name,Text,Upkeep\nOrchard,Hi,Pay {coinn} now.", ["C2"]),
        ("Name,Cost,Lore,Upkeep\nOrchard,1,Short.," + "Long words. " * 900, ["D2"]),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("size", ["poker", "45, shape: round"])
def test_a_fault_in_a_built_in_layout_names_the_cell(project, rows, cells, size):
    folder = project({"cards.yaml": f"{{cards: a.csv, size: {size}}}", "a.csv": rows})
    faults = lay_out(folder).faults
    found = {(fault.file, f"{'ABCDE'[fault.column - 1]}{fault.line}") for fault in faults}
    assert found == {("a.csv", cell) for cell in cells}


PROJECT = """\
layout: l.yaml
game:
  title: Fine
  motto: {game}
  nested:
    other: red
    tone: {nested}
lists:
  suits:
    - {{id: a, name: A, tone: red}}
    - {{id: b, name: B, tone: {entry}}}
types: {{unit: {{fields: {{suit: {{type: ref, to: suits}}, tone: text, spare: text}}}}}}
decks:
  d:
    vars:
      tone: {deck}
    cards:
      - name: One
        type: unit
        suit: b
        spare: {spare}
        tone: {cell}
"""
LAYOUT = """\
vars:
  plain: {variable}
  table:
    a: red
    b: {table}
  chosen: "{{{{ {expression} }}}}"
  again: "{{{{ vars.chosen }}}}"
elements:
  e: {element}
"""
SOURCES = [
    ("cell", "card.tone", ("cards.yaml", 22)),
    ("cell", "card.spare if card.count > 1 else card.tone | lower", ("cards.yaml", 22)),
    ("cell", "none or card['to' ~ 'ne']", ("cards.yaml", 22)),
    ("entry", "card.suit.tone", ("cards.yaml", 11)),
    ("entry", "lists.suits | map(attribute='tone') | last", ("cards.yaml", 11)),
    ("entry", "(lists.suits | selectattr('id', '==', 'b') | first).tone", ("cards.yaml", 11)),
    ("game", "game.motto", ("cards.yaml", 4)),
    ("nested", "game.nested.tone", ("cards.yaml", 7)),
    ("deck", "deck.vars.tone", ("cards.yaml", 16)),
    ("variable", "vars.plain", ("l.yaml", 2)),
    ("table", "vars.table[card.suit]", ("l.yaml", 5)),
]
USES = [
    ("bleu", "bad-value", '{type: rect, fill: "{{ vars.again }}"}'),
    ("bleu", "bad-expression", '{type: rect, fill: "{{ vars.again | darken(0.1) }}"}'),
    ("bleu", "bad-value", '{type: rect, fill: {stops: [red, "{{ vars.again }}"]}}'),
    (ODD, "missing-glyph", '{type: text, box: safe, text: "{{ card.name }}: {{ vars.again }}"}'),
    ("nofont", "missing-font", '{type: text, box: safe, text: Hi, font: "{{ vars.again }}"}'),
    ("gone.png", "missing-art", '{type: image, src: "{{ vars.again }}"}'),
    ("coinn", "broken-reference", '{type: icon, name: "{{ vars.again }}"}'),
    (
        "bleu",
        "bad-value",
        "{type: row, each: \"{{ ['red', vars.again] }}\", item: {type: rect, fill: '{{ item }}'}}",
    ),
]


@pytest.mark.parametrize(("source", "expression", "place"), SOURCES)
def test_a_value_is_followed_through_expressions_and_variables(project, source, expression, place):
    for wrong, code, element in USES:
        # The same wrong value stands everywhere, so only the way that it took tells the place.
        values = dict.fromkeys([name for name, _, _ in SOURCES] + ["spare"], wrong)
        files = {
            "cards.yaml": PROJECT.format(**values),
            "l.yaml": LAYOUT.format(expression=expression, element=element, **values),
        }
        assert places(project(files)) == [(code, *place)], element


def test_the_hint_names_the_line_that_reads_a_cell(laid):
    layout = 'elements:\n  e: {type: rect, w: "{{ card.cost + 1 }}"}'
    [fault] = laid(layout, "\n- {name: A, cost: 1}\n- {name: B, cost: X}", faults=True).faults
    assert (fault.file, fault.line) == ("cards.yaml", 5) and "card.yaml:2" in fault.hint


def test_an_inner_variable_leads_to_the_outer_one_of_its_name(laid):
    layout = """
        vars: {tone: bleu}
        elements:
          e: {type: rect, vars: {tone: "{{ vars.tone }}"}, fill: "{{ vars.tone }}"}
    """
    assert [fault.line for fault in laid(layout, faults=True).faults] == [1]


def test_text_that_cards_share_overflows_in_the_cell_of_each(laid):
    layout = """
        elements:
          c:
            type: column
            box: [5, 5, 40, "{{ card.room }}"]
            elements: {t: {type: text, text: "{{ card.text }}"}}
    """
    cards = "".join(f"\n- name: A{n}\n  room: {n}\n  text: {'word ' * 30}" for n in (60, 5))
    [fault] = laid(layout, cards, faults=True).faults
    assert (fault.code, fault.line) == ("overflow", 9)


def test_a_translated_value_stands_on_its_translation(check, project):
    data = f"game:\n  title: Fine\n  title_de: Gut{ODD}\nback: default\ncards: [{{name: A}}]"
    faults = check(project({"cards.yaml": data}), "--lang", "de")
    assert 3 in {fault["line"] for fault in faults if fault["code"] == "missing-glyph"}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("vars: {color: bleu}", {"bad-expression"}),
        ("vars: {paper: '#12'}", {"bad-value", "bad-expression"}),
        ("vars: {u: wide}", {"bad-expression"}),
        ("vars: {gold: null}", {"bad-expression"}),
        ("vars: {paper: '{{ vars.pale }}'}", {"bad-expression"}),
        ("vars: {ink: '#fbf7ee'}", {"low-contrast"}),
        ("vars: {paper: '#221e1b', dark: white}", {"low-contrast"}),
        ("vars: {papr: white}", {"unused-variable"}),
        ("styles: {keyline: null}", {"broken-reference", "missing-key"}),
        ("styles: {prose: {font: Nofont}}", {"missing-font"}),
    ],
)
def test_a_mistake_in_a_layout_that_extends_a_built_in_one(laid, line, code):
    result = laid(f"extends: default\n{line}", "[{name: A, type: T, text: Hi}]", faults=True)
    assert set(result.codes) <= code
    assert ("card.yaml", 2) in {(fault.file, fault.line) for fault in result.faults}
    assert {fault.file for fault in result.faults} == {"card.yaml"}


@pytest.mark.parametrize("name", BUILTINS)
def test_no_change_to_a_built_in_layout_is_reported_inside_it(laid, name):
    chance = random.Random(name)
    source = yaml.safe_load((BUILTIN_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))
    values = [None, "bleu", -3, 900, [], ODD, "{{ card.text }}"]
    options = ["type", "box", "center", "size", "color", "style", "text", "item", "avoid", "vars"]
    cards = f"[{{name: A, type: T, text: Hi, cost: 2, power: 3{ODD}, note: A whole sentence.}}]"
    for _ in range(4):
        change = {"extends": name}
        for key in ("vars", "styles", "elements"):
            if source.get(key) and chance.random() < 0.6:
                value = chance.choice([*values, "rect"])
                option = {chance.choice(options): value} if key != "vars" else value
                change[key] = {chance.choice(list(source[key])): option}
        faults = laid(yaml.safe_dump(change), cards, faults=True).faults
        assert {fault.file for fault in faults} <= {"card.yaml", "cards.yaml"}, change


def test_a_cover_and_a_box_name_the_texts_that_they_show(check, project):
    data = f"""\
game:
  title: Fine
  subtitle: Sub{ODD}
  players: 2{ODDER}
booklet: {{file: rules.md, title_font: Nofont}}
decks:
  one:
    name: Deck\U0010fffb
    cards: [{{name: A}}]
  two: {{cards: [{{name: B}}]}}
"""
    rules = "\n# Rules \U0010fffa\n\n## Play\n\nText."
    faults = check(project({"cards.yaml": data, "rules.md": rules}))
    found = {(fault["code"], Path(fault["file"]).name, fault["line"]) for fault in faults}
    assert found == {
        ("missing-font", "cards.yaml", 5),
        *(("missing-glyph", "cards.yaml", line) for line in (3, 4, 8)),
        ("missing-glyph", "rules.md", 2),
    }


def test_a_variable_that_is_read_anywhere_does_not_warn(project):
    files = {
        "cards.yaml": "cards: [{name: A, layout: base.yaml}, {name: B, layout: leaf.yaml}]",
        "base.yaml": "extends: default\nvars: {mine: red, later: red, color: '{{ vars.mine }}'}",
        "leaf.yaml": "extends: base.yaml\nelements: {frame: {fill: '{{ vars.later }}'}}",
    }
    assert places(project(files)) == []


def test_a_misspelt_variable_of_an_element_warns(laid):
    base = 'elements: {e: {type: rect, vars: {tone: red}, fill: "{{ vars.tone }}"}}'
    layout = "extends: base.yaml\nelements: {e: {vars: {tome: blue}}}"
    [fault] = laid(layout, files={"base.yaml": base}, faults=True).faults
    assert (fault.code, fault.line, fault.hint) == ("unused-variable", 2, "Did you mean 'tone'?")
