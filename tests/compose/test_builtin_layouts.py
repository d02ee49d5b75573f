"""The default box panels, dividers and cover are layouts that fit anything and can be extended."""

import json
from pathlib import Path

import pytest
from support import paper
from support.paper import find

import cardgen.layout

BUILTIN = Path(cardgen.layout.__file__).parent / "builtin"
GREEN_CARD = 'elements: {ground: {type: rect, box: bleed, fill: "#00ff00"}}'
FILES = {"card.yaml": GREEN_CARD, "rules.md": "Text."}


def game(title="Tides", name="A", decks=2, **keys):
    piles = {f"d{n}": {"name": name, "cards": [{"name": name, "count": 3}]} for n in range(decks)}
    about = {"title": title, "subtitle": title, "players": title, "version": title}
    keys = {"layout": "card.yaml", "back": "card.yaml", "booklet": "rules.md", **keys}
    return {"cards.yaml": json.dumps({"game": about, "decks": piles, **keys}), **FILES}


def has_green(page):
    return (0, 255, 0) in {color for _, color in page.getcolors(page.width * page.height)}


@pytest.mark.parametrize("text", ["W" * 450, "many words " * 45, "a\n" * 200])
@pytest.mark.parametrize(("size", "decks"), [("5", 2), ("8x120", 1), ("poker", 25)])
def test_any_text_fits_any_size_without_a_warning(check, project, text, size, decks):
    booklet = {"file": "rules.md", "accent": "#ffee99", "size": "50x200"}
    files = game(text, text, decks, size=size, safe=2, box={"color": "#808080"}, booklet=booklet)
    assert check(project(files)) == []


def test_a_fault_in_a_built_in_layout_is_reported_once_in_the_projects_own_file(check, project):
    booklet = {"file": "rules.md", "title_font": "No Such Font"}
    (fault,) = check(project(game(booklet=booklet)))
    assert (fault["code"], Path(fault["file"]).name) == ("missing-font", "cards.yaml")


@pytest.mark.parametrize("how", ["extended", "copied"])
def test_a_designer_can_start_from_the_built_in_layouts(printed, how):
    box = {"front": "box-front", "back": "box-back", "side": "box-side", "divider": "divider"}
    own = {
        f"{name}.yaml": f"extends: default-{name}"
        if how == "extended"
        else (BUILTIN / f"default-{name}.yaml").read_text(encoding="utf-8")
        for name in (*box.values(), "cover")
    }
    files = game(name="Otters", box=box, booklet={"file": "rules.md", "cover": "cover.yaml"})
    folder = printed(files | own, only="box,booklet")
    for name in ("box", "booklet"):
        assert has_green(paper.pages(folder / f"{name}-a4.pdf")[0])
    assert "Otters" in paper.text(folder / "box-a4.pdf")[0]
    assert "3 cards" in paper.text(folder / "dividers-a4.pdf")[0]
    assert "Rules" in paper.text(folder / "booklet-a4.pdf")[0]


def test_a_layout_of_the_projects_own_gets_no_fan_unless_it_asks(printed):
    own = 'elements: {fan: {type: rect, box: [9, 9, 30, 30], fill: "#0000ff"}}'
    files = game(
        box={"front": "own.yaml", "color": "navy"},
        booklet={"file": "rules.md", "cover": "own.yaml"},
    )
    folder = printed(files | {"own.yaml": own}, only="box,booklet")
    for name in ("box", "booklet"):
        page = paper.pages(folder / f"{name}-a4.pdf")[0]
        assert find(page, (0, 0, 255)) and not has_green(page)
