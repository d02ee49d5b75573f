"""Icons by name, by synonym and as symbols."""

import pytest
from support.typesetting import icons, lines, text_project

from cardgen.layout.icons.synonyms import SYNONYMS

RICH = "rich_text: true\n"


def test_every_synonym_names_an_icon(project):
    found = text_project(project, RICH).typesetter.icons
    assert [name for name in {*SYNONYMS, *SYNONYMS.values()} if name not in found] == []


@pytest.mark.parametrize(
    ("typed", "same"),
    [("Wood", "tree"), ("treasure chest", "mdi:treasure-chest"), ("wolves", "🐺"), ("x", "X")],
)
def test_a_name_may_be_spelt_as_people_do(project, typed, same):
    typesetting = text_project(project, RICH)
    one, other = (icons(typesetting.set(f"{{{name}}}")) for name in (typed, same))
    assert one and [image.picture.digest for image in one] == [i.picture.digest for i in other]


def test_without_the_setting_new_names_print_as_typed(project):
    text = "{wood} {2} {Coin} {shield:3} {mdi:anvil}"
    assert lines(text_project(project).set(text)) == [text]


@pytest.mark.parametrize(
    ("words", "name"),
    [("Fire Dragon", "dragon"), ("Sword of Fire", "sword"), ("{wood}", "wood"), ("At Xyzzy", "")],
)
def test_a_title_finds_an_icon(project, words, name):
    assert text_project(project).typesetter.icons.for_words(words) == name
