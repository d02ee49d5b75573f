"""A mistake in YAML is reported once, at its own place."""

import pytest
from support.data import assert_fault, load

SPELLS = "types: {spell: {fields: {cost: whole}}}\n"


@pytest.mark.parametrize(
    ("text", "code", "message", "hint"),
    [
        ("cards:\n- {name: A, text: »Gain {gold}, count: 2}", "syntax", "signs", '"Gain {gold}"'),
        ("cards:\n- {name: A, »count:3}", "syntax", "space after", "count: 3"),
        ("cards:\n- name: A\n  count»:3\n- name: B", "syntax", "space after", "count: 3"),
        ("cards:\n- »name:A\n- name: B", "syntax", "no space", "name: Rally"),
        ("cards:\n- name: A\n  text: x\n    »count: 3", "syntax", "text above", "Line its key"),
        ("cards:\n- name: A\n  text: »Play\n    #2 first", "cut-text", "#2 first", "quotes"),
        ('cards:\n- {name: A, text: »"C:\\art"}', "syntax", "backslash", "/ in a path"),
        ("decks:\n  a: {»card: [A]}", "unknown-key", "'card'", "'cards'"),
        (SPELLS + "cards: [{name: A, type: spell, »cots: 1}]", "unknown-key", "cots", "'cost'"),
        (SPELLS + "cards: [{»nmae: A, type: spell, cost: 1}]", "unknown-key", "nmae", "'name'"),
        (SPELLS + "cards: [{name: A, tpye: »spell}]", "likely-typo", "tpye", "'type'"),
        ("types: {a: {fields: {b: »int}}}\ncards: [A]", "bad-value", "'int'", "'whole'"),
    ],
)
def test_a_typo_in_yaml_is_one_fault(project, text, code, message, hint):
    assert_fault(project, text, code, message, hint)


def test_a_quote_that_opens_on_an_earlier_line_is_one_fault(project):
    text = 'cards:\n- name: C\n  text: |\n    one\n"   two\n  art: "a/b.png"\n'
    _, faults = load(project({"cards.yaml": text}))
    assert [fault.code for fault in faults] == ["syntax"]


@pytest.mark.parametrize(
    "rest", ["}\n", "}\n\n\n", ", edge: #fff}\n  - {name: B}\n", "}\ngame: {title: A}\n"]
)
def test_an_unquoted_colour_in_braces_is_named_on_its_own_line(project, check, rest):
    text = f"cards:\n  - {{name: 'A, #123, too', box: a.svg#b, color: #a03020{rest}"
    (fault,) = check(project({"cards.yaml": text}))
    assert (fault["line"], fault["column"]) == (2, 49)
    assert fault["hint"] == 'Put it in quotes: "#a03020"'
