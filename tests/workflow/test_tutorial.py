from pathlib import Path

import pytest
from support.manual import follow, promised_files

PAGE = Path(__file__).parents[2] / "docs/tutorial.md"
RECIPES = PAGE.with_name("recipes.md").read_text("utf-8").split("\n## ")[1:]


def test_the_tutorial(cardgen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = PAGE.read_text("utf-8")
    assert follow(page, cardgen, monkeypatch)
    assert promised_files(page)
    assert [path for path in promised_files(page) if not Path(path).exists()] == []


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.partition("\n")[0])
def test_a_recipe(cardgen, project, tmp_path, monkeypatch, recipe):
    monkeypatch.chdir(tmp_path)
    if "game.pdf" in recipe:
        game = project({"cards.yaml": "cards: [{name: A}, {name: B}, {name: C}]"})
        cardgen("build", game, "--only", "print", "--paper", "letter")
        (game / "build/print/cards-letter.pdf").rename("game.pdf")
    assert follow(recipe, cardgen, monkeypatch)
    assert [path for path in promised_files(recipe) if not Path(path).exists()] == []
