"""A face and its back are one copy, so they read the same `copy` values."""

import re

import pytest
from support import paper

TEXT = "<{{ card.name }},{{ copy.position }},{{ copy.number }},{{ copy.count }},{{ copy.label }}>"
LAYOUT = f'elements: {{n: {{type: text, box: safe, text: "{TEXT}"}}}}'
COPIES = ["<A,1,1,2,1 of 2>", "<A,2,2,2,2 of 2>", "<B,3,1,1,>"]


def game(kind):
    cards = "[{name: A, count: 2}, {name: B}]"
    deck = f"{{kind: {kind}, size: poker, layout: l.yaml, back: l.yaml, cards: {cards}}}"
    return {"cards.yaml": f"decks: {{d: {deck}}}", "l.yaml": LAYOUT}


@pytest.mark.parametrize("kind", ["card", "token", "standee", "board"])
def test_each_copy_has_its_own_back(printed, kind):
    pages = paper.text(printed(game(kind), paper="a4") / f"{kind}s-a4.pdf")
    assert sorted(re.findall("<.*?>", " ".join(pages))) == sorted(COPIES * 2)


def test_a_fault_in_a_later_copy_of_the_back_is_found(check, project):
    back = "elements: {n: {type: text, box: [5, 5, 9, 5], text: \"{{ 'W' * copy.number }}\"}}"
    folder = project({"cards.yaml": "back: b.yaml\ncards: [{name: A, count: 9}]", "b.yaml": back})
    assert [fault["code"] for fault in check(folder)] == ["overflow"]
