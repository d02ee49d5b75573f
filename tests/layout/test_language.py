"""Inheritance, styles, variables, and what a layout may read."""

import pytest
from support.layouts import lay_out, runs, words

from cardgen.frame.digests import Digests
from cardgen.frame.model import Color

BASE = """
vars: {colors: {a: red, b: blue}}
styles: {big: {type: text, size: 14pt, color: "{{ vars.colors.a }}"}}
elements:
  ground: {type: rect, box: bleed, fill: white}
  title: {style: big, box: [5, 5, 50, 10], text: "{{ card.name }}"}
  gone: {type: rect, box: [5, 70, 5, 5]}
"""


def saying(text, more=""):
    return f'{more}\nelements: {{t: {{type: text, box: safe, text: "{text}"}}}}'


def test_an_inherited_layout_equals_its_flattened_twin(laid):
    child = """
        extends: base.yaml
        vars: {colors: {a: navy}}
        styles: {big: {weight: bold}}
        elements:
          title: {box: [5, 20, 50, 10]}
          gone: null
          top: {type: ellipse, box: [5, 40, 5, 5], fill: "{{ vars.colors.b }}"}
          panel: {type: rect, box: safe, fill: ivory, after: ground}
    """
    flat = """
        elements:
          ground: {type: rect, box: bleed, fill: white}
          panel: {type: rect, box: safe, fill: ivory}
          title: {type: text, size: 14pt, color: navy, weight: bold, box: [5, 20, 50, 10],
                  text: Rally}
          top: {type: ellipse, box: [5, 40, 5, 5], fill: blue}
    """
    inherited = laid(child, files={"base.yaml": BASE}).frame
    assert Digests().of(inherited) == Digests().of(laid(flat).frame)
    assert [element.name for element in inherited.elements] == ["ground", "panel", "title", "top"]


def test_null_undoes_an_option_of_a_style(laid):
    result = laid("extends: base.yaml\nelements: {title: {color: null}}", files={"base.yaml": BASE})
    assert runs(result.frame)[0][0].color == Color(0, 0, 0)


def test_a_layout_can_extend_the_default(laid):
    result = laid("extends: default\nvars: {paper: white}", "[{name: Rally, text: Gather.}]")
    assert words(result.frame) == "Rally Gather."


def test_a_style_with_variables_is_a_component(laid):
    result = laid("""
        vars: {n: 1}
        styles: {stat: {type: text, text: "{{ vars.label }}={{ vars.n }}", vars: {label: none}}}
        elements:
          a: {style: stat, box: [5, 5, 30, 8], vars: {label: A}}
          b: {style: stat, box: [5, 15, 30, 8], vars: {label: B, n: "{{ vars.n + 1 }}"}}
    """)
    assert words(result.frame) == "A=1 B=2"


def test_an_inner_loop_sees_the_outer_item_through_a_variable(laid):
    result = laid("""
        elements:
          rows:
            type: column
            box: safe
            each: [a, b]
            item: {type: row, gap: 2, vars: {row: "{{ item }}"}, repeat: 2,
                   item: {type: text, text: "{{ vars.row }}{{ index }}"}}
    """)
    assert words(result.frame) == "a0 a1 b0 b1"


def test_card_text_has_markup_but_is_never_evaluated(laid):
    cards = "[{name: A, cost: 2, text: '**Pay** {card.cost} {{ 1 + 1 }} {% if x %}'}]"
    frame = laid(saying("Rule: {{ card.text }}"), cards).frame
    assert words(frame) == "Rule: Pay 2 {{ 1 + 1 }} {% if x %}"


def test_cards_that_look_alike_to_python_do_not_share_a_face(laid):
    values = ["1", "1.10", "1.1", "true", "+1", "'01'"]
    cards = "".join(f"\n- {{name: C{i}, v: {value}}}" for i, value in enumerate(values))
    result = laid(saying("{{ vars.v }}", 'vars: {v: "{{ card.v }}"}'), cards)
    printed = [words(result.faces.face(card)) for card in result.cards]
    assert printed == [value.strip("'") for value in values]


def test_equal_text_that_quotes_its_card_is_not_shared(laid):
    cards = "[{name: A, text: 'I am {card.name}'}, {name: B, text: 'I am {card.name}'}]"
    result = laid(saying("{{ card.text }}"), cards)
    assert [words(result.faces.face(card)) for card in result.cards] == ["I am A", "I am B"]


def test_what_reads_no_card_is_one_object(laid):
    result = laid(BASE, "[{name: A, count: 2}, {name: B}]")
    first, second = (result.faces.face(card) for card in result.cards)
    assert first.items[0] is second.items[0] and first.items[1] != second.items[1]
    assert result.faces.face(result.cards[0], 2) is first
    assert result.faces.back(result.cards[0]) is result.faces.back(result.cards[1])


def test_copies_and_each_decks_own_total(project):
    folder = project(
        {
            "cards.yaml": "layout: a.yaml\ndecks:\n"
            "  one: {cards: [{name: A}, {name: B, count: 3}]}\n  two: {cards: [{name: C}]}",
            "a.yaml": saying("{{ copy.position }}/{{ deck.total }} {{ copy.label }}"),
        }
    )
    faces, (a, b, c), _ = lay_out(folder)
    sides = [(a, 1), (b, None), (b, 2), (c, None)]
    assert [words(faces.face(*side)) for side in sides] == ["1/4", "2/4 x3", "3/4 2 of 3", "1/1"]


def test_a_field_of_another_deck_is_empty(project):
    data = "layout: a.yaml\ndecks: {one: {cards: [{name: A, items: 2}]}, two: {cards: [{name: B}]}}"
    result = lay_out(project({"cards.yaml": data, "a.yaml": saying("({{ card.items }})")}))
    assert [words(result.faces.face(card)) for card in result.cards] == ["(2)", "()"]


def test_a_column_answers_to_its_own_heading(laid):
    files = {"a.csv": "Title,Description\nA,One\nB,Two\n"}
    result = laid(saying("{{ card.title }} {{ card.description | upper }}"), "a.csv", files=files)
    assert [words(result.faces.face(card)) for card in result.cards] == ["A ONE", "B TWO"]


def test_a_spreadsheets_false_hides_an_element(laid):
    layout = "elements: {t: {type: text, box: safe, text: Rare, if: card.rare}}"
    result = laid(layout, "a.csv", files={"a.csv": "name,rare\nA,TRUE\nB,FALSE\nC,\nD,0\nE,x\n"})
    assert [words(result.faces.face(c)) for c in result.cards] == ["Rare", "", "", "", "Rare"]


def test_a_column_answers_to_its_own_heading_and_a_font_to_its_first_word(laid):
    layout = 'elements: {t: {type: text, box: safe, font: Alegreya, text: "{{ card.rules }}"}}'
    result = laid(layout, "a.csv", files={"a.csv": "Name,Rules\nFox,**Swift.**\n"})
    assert result.faults == []
    assert words(result.frame) == "Swift."
    assert "AlegreyaSans-Bold" in runs(result.frame)[0][0].font.file


def test_options_take_the_numbers_and_flags_that_settings_take(laid):
    layout = "elements: {{a: {{type: text, text: Hi, w: 20, rotate: '{}', italic: '{}'}}}}"
    assert laid(layout.format("1,5", "y")).frame == laid(layout.format("15e-1", "true")).frame
    assert laid(layout.format("1,000", "y"), faults=True).codes == ["bad-value"]


@pytest.mark.parametrize(("cell", "drawn"), [("off", 1), ("0", 1), ("-", 1), ("No", 0), ("", 0)])
def test_a_condition_takes_most_text_as_true(laid, cell, drawn):
    result = laid("elements: {a: {type: rect, if: card.text}}", f"[{{name: A, text: '{cell}'}}]")
    assert len(result.boxes("a")) == drawn
