import pytest
from support.data import cards, load

CSV = (
    "Name,Description,Name FR,Description (fr),text_pt_BR,Set No,Set\nSword,Cut.,Épée,Coupe.,,1,A\n"
)
CSV += "Shield,Block.,,,Bloqueia.,2,A\n"


@pytest.fixture
def path(project):
    return project({"a.csv": CSV}) / "a.csv"


def test_translations_are_no_fields_and_ids_stay(path):
    [sword, _] = cards(path)
    assert list(sword)[7:] == ["set_no", "set"]
    game, _ = load(path, lang="FR")
    assert game.languages == ["fr", "pt-br"]
    assert [(card.id, card.name, card["text"]) for card in game.cards] == [
        ("sword", "Épée", "Coupe."),
        ("shield", "Shield", "Block."),
    ]
    assert game.cards[0].place("text").cell == "D2"


def test_check_lists_what_is_untranslated_in_every_language(path, check):
    assert [(f["code"], f["line"], f["column"], f["message"]) for f in check(path)] == [
        ("untranslated", 3, 1, "'Shield' has no name_fr, text_fr (cell A3)"),
        ("untranslated", 2, 2, "'Sword' has no text_pt_br (cell B2)"),
    ]
    assert "original is printed" in check(path)[0]["hint"]


def test_check_lays_out_every_language(project, check):
    faults = check(project({"a.csv": f"name,text,text_fr\nA,Short.,{'long ' * 2500}\n"}) / "a.csv")
    assert [(fault["code"], fault["line"], fault["column"]) for fault in faults] == [
        ("overflow", 2, 3)
    ]


def test_an_unknown_language_is_an_error(path):
    [fault] = load(path, lang="de")[1]
    assert (fault.code, fault.line, fault.column) == ("bad-value", 1, 1)
    assert "only into fr, pt-br" in fault.message
    assert "text_de" in fault.hint


def test_rules_and_references_keep_the_original_words(project):
    text = """
game: {title: War, title_fr: Guerre}
lists: {suits: [{name: Sun, name_fr: Soleil}]}
types: {t: {fields: {after: {type: ref, to: t, required: false}}}}
decks:
  a:
    name: Arms
    name_fr: Armes
    defaults: {type: t}
    cards: [{name: Sword, name_fr: Épée}, {name: Axe, name_fr: Hache, after: Sword}]
  b: {combine: {suit: suits}, cards: [{name: "Ace of {card.suit}", name_fr: "As de {card.suit}"}]}
checks: [{each: card, where: card.after, require: "card.after.name == 'Sword'"}]
"""
    game, faults = load(project({"cards.yaml": text}), lang="fr")
    assert faults == []
    assert (game.title, game.decks["a"].name) == ("Guerre", "Armes")
    assert [card.name for card in game.cards] == ["Épée", "Hache", "As de Soleil"]
    assert game.cards[1]["after"]["name"] == "Épée"
    assert game.index.find("Sword") == game.index.find("Épée") == game.cards[:1]
