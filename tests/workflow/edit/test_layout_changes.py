import base64
import os
import random
import shutil
from pathlib import Path

import pytest
from support.editing import Editing, files_of

from cardgen.workflow.edit.refusal import NeedsConsent, RefusedEdit

EXAMPLES = Path(__file__).parents[3] / "examples"
CARDS = "layout: face.yaml\ncards:\n  - {name: Imp, text: Bite., cost: 2}\n"
PARENT = """\
styles:
  big: {type: text, size: 12pt}
elements:
  a: {type: rect, box: [0, 0, 9, 9]}
  b: {style: big, box: [9, 9, 40, 9], text: Hi}
  c: {type: rect, box: [0, 20, 9, 9]}
"""


@pytest.fixture
def editing(project):
    def start(layout, **files):
        files = {f"{name}.yaml": text for name, text in files.items()}
        return Editing(project({"cards.yaml": CARDS, "face.yaml": layout, **files}))

    return start


def names(layers):
    return [layer["name"] for layer in layers]


@pytest.mark.parametrize(
    ("before", "drag", "after"),
    [
        ("box: [4, 5, 10, 10]", {"x": 1.5, "y": -6}, "box: [5.5, -1, 10, 10]"),
        ("box: [1in, 1cm, 72pt, 300px]", {"x": 12.7, "y": 5}, "box: [1.5in, 1.5cm, 72pt, 300px]"),
        ("box: [0, 0, 72pt, 300px]", {"width": 25.4, "height": 2.54}, "box: [0, 0, 144pt, 330px]"),
        ("box: [10%, 0, 100% - 8, 9]", {"x": 6.35, "width": -2}, "box: [20%, 0, 100% - 10, 9]"),
        ("box: [0, 0, 100%-2, 9]", {"width": 2}, "box: [0, 0, 100%, 9]"),
        (
            'box: ["{{ card.cost }}mm", 0, 9, 9]',
            {"x": 2},
            'box: ["{{ card.cost }}mm + 2", 0, 9, 9]',
        ),
        ('box: ["{{ 1 + 1 }} + 2", 0, 9, 9]', {"x": -3}, 'box: ["{{ 1 + 1 }} - 1", 0, 9, 9]'),
        ("center: [50%, 9], w: 4, h: 4", {"y": 1, "height": 2}, "center: [50%, 11], w: 4, h: 6"),
        ("box: trim, inset: 1", {"x": 1}, "box: [1, 0, 63.5, 88.9], inset: 1"),
        ("w: 4, h: 4", {"x": 6.35}, "w: 4, h: 4, center: [60%, 50%]"),
        ("w: 4, h: 4, rotate: 170", {"degrees": 20}, "w: 4, h: 4, rotate: -170"),
        ("w: 4, h: 4, rotate: 15", {"degrees": -15}, "w: 4, h: 4"),
        ('w: 4, rotate: "{{ 2 * 3 }}"', {"degrees": 9}, 'w: 4, rotate: "{{ (2 * 3) + 9 }}"'),
    ],
)
def test_a_drag_keeps_units_and_expressions(editing, before, drag, after):
    layout = "elements:\n  a: {{type: rect, {}}}  # why\n"
    edit = editing(layout.format(before))
    x, y, width, height = edit.box("/a")
    edit.do("place", id="/a", **drag)
    assert edit.text("face.yaml") == layout.format(after)
    old = {"x": x, "y": y, "width": width, "height": height}
    assert edit.box("/a") == pytest.approx([old[k] + drag.get(k, 0) for k in old], abs=0.02)


def test_a_growing_element_keeps_the_size_that_it_is_dragged_to(editing):
    row = "elements:\n  r: {type: row, box: [0, 0, 40, 9], elements: {a: {type: rect, grow: 1}}}\n"
    edit = editing(row)
    edit.do("place", id="/r/a", width=-15)
    assert edit.text("face.yaml") == row.replace("grow: 1", "w: 25")
    assert edit.box("/r/a")[2] == 25


def test_an_expression_is_replaced_only_with_consent(editing):
    edit = editing('vars: {b: [1, 2, 3, 4]}\nelements:\n  a: {type: rect, box: "{{ vars.b }}"}\n')
    with pytest.raises(NeedsConsent, match=r"vars\.b"):
        edit.do("place", id="/a", x=1)
    edit.do("place", id="/a", x=1, mayReplace=True)
    assert "box: [2, 2, 3, 4]" in edit.text("face.yaml")


def test_an_inherited_value_is_overridden_or_changed_at_its_source(editing):
    edit = editing("extends: parent.yaml\n", parent=PARENT)
    size = edit.view["layers"][1]["options"]["size"]
    assert (size["style"], size["parent"], size["place"]) == ("big", "parent.yaml", "parent.yaml:2")
    edit.do("set", id="/b", key="size", typed="9pt")
    assert edit.text("face.yaml") == "extends: parent.yaml\nelements:\n  b: {size: 9pt}\n"
    edit.do("reset", id="/b", key="size")
    edit.do("set", id="/b", key="size", typed="10pt", atSource=True)
    assert edit.text("face.yaml") == "extends: parent.yaml\n"
    assert edit.text("parent.yaml") == PARENT.replace("12pt", "10pt")


def test_layers_keep_their_lines_and_comments(editing):
    a, b = "  # The first.\n  a: {type: rect, w: 5, h: 5}  # small\n", "  b:\n    type: row\n"
    edit = editing(f"elements:\n{a}{b}  t: {{type: text, text: Hi, avoid: a, if: card.cost}}\n")
    edit.do("move", id="/a", parent="", before="t")
    assert edit.text("face.yaml").startswith(f"elements:\n{b}{a}")
    assert edit.do("move", id="/a", parent="/b")["selected"] == ["/b/a"]
    edit.do("rename", id="/b/a", name="dot")
    edit.do("duplicate", id="/b/dot")
    edit.do("hide", id="/t", hidden=True)
    assert "/t" not in [box["id"] for box in edit.view["boxes"]]
    assert edit.text("face.yaml") == (
        f"elements:\n{b}    elements:\n      # The first.\n"
        "      dot: {type: rect, w: 5, h: 5}  # small\n"
        "      dot-2: {type: rect, w: 5, h: 5}  # small\n"
        "  t: {type: text, text: Hi, avoid: dot, if: false and (card.cost)}\n"
    )
    edit.do("hide", id="/t", hidden=False)
    edit.do("delete", id="/b")
    assert edit.text("face.yaml") == "elements:\n  t: {type: text, text: Hi, if: card.cost}\n"


@pytest.mark.parametrize("seed", range(4))
def test_any_order_of_inherited_and_own_layers_can_be_reached(editing, seed):
    rng, own = random.Random(seed), "  d: {type: rect, after: a}\n  e: {type: rect}\n"
    edit = editing(f"extends: parent.yaml\nelements:\n{own}", parent=PARENT)
    order = names(edit.view["layers"])
    for step in range(8):
        name, before = rng.choice(order), rng.choice([*order, None])
        if step == 3:
            edit.do("rename", id=f"/{name}", name="z")
            order[order.index(name)] = "z"
        elif step == 5:
            edit.do("delete", id=f"/{name}")
            order.remove(name)
        elif name != before:
            edit.do("move", id=f"/{name}", parent="", before=before)
            order.remove(name)
            order.insert(order.index(before) if before else len(order), name)
        assert [box["id"][1:] for box in edit.view["boxes"]] == order
    assert edit.text("parent.yaml") == PARENT


@pytest.mark.parametrize("example", sorted(path.parent for path in EXAMPLES.glob("*/cards.yaml")))
def test_random_drags_of_the_examples_land_where_they_were_dropped(example, tmp_path):
    folder = shutil.copytree(example, tmp_path / "game", ignore=shutil.ignore_patterns("build"))
    original, rng, edit = files_of(folder), random.Random(example.name), Editing(folder)
    for _ in range(2):
        free = [box for box in edit.view["boxes"] if not box["flows"] and "*" not in box["id"]]
        box, x, y = rng.choice(free), rng.uniform(-3, 3), rng.uniform(-3, 3)
        edit.do("place", id=box["id"], x=x, y=y, mayReplace=True, atSource=rng.random() < 0.5)
        assert edit.box(box["id"])[:2] == pytest.approx(
            [box["box"][0] + x, box["box"][1] + y], abs=0.03
        )
    while edit.view["undo"]:
        edit.undo()
    assert files_of(folder) == original


def test_a_built_in_look_is_copied_for_its_own_cards_only(project):
    decks = "decks:\n  main:\n    cards: [Imp]\n  coins:\n    size: 20\n    cards: [One]\n"
    edit = Editing(project({"cards.yaml": decks}))
    original = files_of(edit.folder)
    edit.do("variable", name="paper", typed="#ffeeee")
    assert edit.text("cards.yaml") == decks.replace(
        "[Imp]\n", "[Imp]\n    layout: layouts/card.yaml\n"
    )
    assert 'paper: "#ffeeee"' in edit.text("layouts/card.yaml")
    assert edit.view["layout"]["name"] == "layouts/card.yaml"
    edit.undo()
    assert files_of(edit.folder) == original
    for side, name in (("face", "token"), ("back", "back")):
        edit = Editing(edit.folder, "coins/one", side)
        edit.do("add", parent="", name="dot", element={"type": "ellipse"})
        assert "dot: {type: ellipse}" in edit.text(f"layouts/{name}.yaml")


def test_a_built_in_parent_is_copied_before_it_changes_at_its_source(editing):
    edit = editing("extends: default  # mine\n")
    edit.do("variable", name="paper", typed="#ffeeee", atSource=True)
    assert edit.text("face.yaml") == "extends: layouts/default-base.yaml  # mine\n"
    assert 'paper: "#ffeeee"' in edit.text("layouts/default-base.yaml")


def test_an_empty_layout_takes_its_first_element(editing):
    edit = editing("")
    edit.do("add", parent="", name="dot", element={"type": "ellipse", "box": [1, 2, 3, 4.5]})
    assert edit.text("face.yaml") == "elements:\n  dot: {type: ellipse, box: [1, 2, 3, 4.5]}\n"


def test_a_container_on_one_line_is_unfolded_for_its_first_element(editing):
    edit = editing("elements:\n  a: {type: row, gap: 1}  # why\n")
    edit.do("add", parent="/a", name="b", element={"type": "rect", "w": 2})
    assert edit.text("face.yaml") == (
        "elements:\n  a:  # why\n    type: row\n    gap: 1\n"
        "    elements:\n      b: {type: rect, w: 2}\n"
    )


def test_a_change_that_would_break_a_layout_is_refused(project):
    cards = "cards:\n  - {name: A, layout: parent.yaml}\n  - {name: B, layout: heir.yaml}\n"
    heir = "extends: parent.yaml\nelements: {a: {fill: red}}\n"
    edit = Editing(project({"cards.yaml": cards, "parent.yaml": PARENT, "heir.yaml": heir}))
    with pytest.raises(RefusedEdit, match="expected a colour"):
        edit.do("set", id="/a", key="fill", typed="reddish")
    with pytest.raises(RefusedEdit, match=r"heir\.yaml"):
        edit.do("delete", id="/a")
    assert edit.text("parent.yaml") == PARENT


def test_a_file_that_changed_on_disk_is_never_overwritten(editing):
    edit = editing(PARENT)
    edit.do("place", id="/a", x=1)
    (edit.folder / "face.yaml").write_text(PARENT + "# Mine.\n")
    for change in (lambda: edit.do("place", id="/a", x=1), edit.undo):
        with pytest.raises(RefusedEdit, match="changed on disk"):
            change()
    assert files_of(edit.folder)["face.yaml"] == (PARENT + "# Mine.\n").encode()


def test_a_layout_with_a_yaml_mistake_is_not_shown(editing):
    edit = editing(PARENT)
    (edit.folder / "face.yaml").write_text(PARENT.replace("  c:", "  c: a:"))
    with pytest.raises(RefusedEdit, match="cannot be read"):
        edit.editor.view({})


def test_a_size_is_changed_where_it_stands(project):
    files = {"cards.yaml": "size: euro\nlayout: face.yaml\ncards: deck.csv\n", "face.yaml": PARENT}
    edit = Editing(project(files | {"deck.csv": "Name\nImp\n"}))
    edit.do("project", key="size", text="70x99")
    assert edit.text("cards.yaml") == files["cards.yaml"].replace("euro", "70x99")
    assert edit.text("deck.csv") == "Name\nImp\n"


def test_a_failed_write_leaves_every_file_as_it_was(project, monkeypatch):
    edit, replace = Editing(project({"cards.yaml": "cards: [Imp]\n"})), os.replace

    def as_while_locked(old, new):
        if Path(new).name == "cards.yaml":
            raise PermissionError(13, "Access is denied")
        replace(old, new)

    monkeypatch.setattr(os, "replace", as_while_locked)
    with pytest.raises(RefusedEdit, match="Access is denied"):
        edit.do("variable", name="paper", typed="white")
    assert {name for name, data in files_of(edit.folder).items() if data} == {"cards.yaml"}


def test_writes_stay_inside_the_project(project):
    top = project(
        {"game/cards.yaml": CARDS, "game/face.yaml": "extends: ../p.yaml", "p.yaml": PARENT}
    )
    edit = Editing(top / "game", root=top)
    with pytest.raises(RefusedEdit, match="outside the project"):
        edit.do("place", id="/a", x=1, atSource=True)
    dot = base64.b64encode(b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"/>').decode()
    edit.do("picture", name="../../My Dot.SVG", data=dot)
    with pytest.raises(RefusedEdit, match=r"art/bad\.png"):
        edit.do("picture", name="bad.png", data=dot)
    with pytest.raises(RefusedEdit, match="damaged"):
        edit.do("font", name="bad.ttf", data=dot)
    assert {name for name, data in files_of(top).items() if data} == {
        *("p.yaml", "game/cards.yaml", "game/face.yaml", "game/art/my-dot.svg")
    }
