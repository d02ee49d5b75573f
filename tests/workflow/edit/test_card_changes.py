import base64
import io

import pytest
from openpyxl import Workbook
from PIL import Image
from support.editing import Editing

import cardgen
from cardgen.workflow.edit.refusal import RefusedEdit

ART = 'elements:\n  art: {type: image, box: [0, 0, 40, 40], src: "{{ card.art }}"}\n'


def cards(folder):
    project = cardgen.load(folder)
    assert project.ok, project.diagnostics
    return [(card.name, card.count, card.fields.get("text")) for card in project.cards]


def test_a_csv_file_keeps_its_encoding_separator_and_quotes(project):
    rows = 'sep=;\r\nMy deck\r\nName;Text;Cost\r\n"Niño"; Go. ;1\r\nCrème;"a\r\nb";2'
    files = {"cards.yaml": "layout: face.yaml\ncards: deck.csv", "face.yaml": ART}
    edit = Editing(project(files | {"deck.csv": rows.encode("cp1252")}))
    edit.do("cell", field="name", text="Forêt")
    edit.do("cell", field="text", text="One; two")
    edit.do("cell", card="cards/creme", field="count", text="3")
    edit.do("add-card")
    assert edit.view["card"] == "cards/new-card-1"
    edit.do("remove-card")
    after = (
        'sep=;\r\nMy deck\r\nName;Text;Cost;Count\r\n"Forêt"; "One; two" ;1\r\nCrème;"a\r\nb";2;3'
    )
    assert (edit.folder / "deck.csv").read_bytes() == after.encode("cp1252")
    assert cards(edit.folder) == [("Forêt", 1, "One; two"), ("Crème", 3, "a\nb")]


@pytest.mark.parametrize(
    "typed",
    [
        "cards:\n  - name: Imp  # small\n    text: Bite.\n  - name: Orc\n",
        "cards: [{name: Imp, text: Bite.}, {name: Orc}]",
        "cards:\n- Imp\n- Orc",
        "cards:\n  Imp: {text: Bite.}\n  Orc:\n",
        "cards:\n  Imp:\n    text: Bite.\n  Orc: 1\n",
        "cards:\n  Imp: Bite.\n  Orc: 1\n",
        "cards:\n  - Imp: {text: Bite.}\n  - name: Orc\n",
        "cards:\n  - &imp {name: Imp, text: Bite.}\n  - {name: Orc}\n",
        "templates: {t: {text: Bite.}}\ncards:\n  - {like: t, name: Imp}\n  - {name: Orc}\n",
    ],
)
def test_each_form_of_a_yaml_card_can_be_changed(project, typed):
    edit = Editing(
        project({"cards.yaml": f"layout: face.yaml\n{typed}", "face.yaml": "elements: {}"})
    )
    edit.do("cell", field="count", text="2")
    edit.do("cell", field="text", text="Deal 2 #1, {coin}: no")
    edit.do("cell", field="name", text="Big imp")
    edit.do("add-card")
    imp = ("Big imp", 2, "Deal 2 #1, {coin}: no")
    assert cards(edit.folder) == [imp, ("New card 1", *imp[1:]), ("Orc", 1, None)]
    row = edit.editor.table(edit.request())["rows"][0]
    assert {cell["text"] for cell in row["cells"]} == {"Big imp", "2", imp[2]}
    edit.do("remove-card")
    edit.do("remove-card")
    assert cards(edit.folder) == [imp]
    assert ("# small" in typed) == ("# small" in edit.text("cards.yaml"))


def test_a_field_that_every_card_inherits_is_a_column(project):
    typed = "templates: {t: {cost: 2}}\nlayout: face.yaml\ncards: [{like: t, name: Imp}]\n"
    edit = Editing(project({"cards.yaml": typed, "face.yaml": ART}))
    assert [column["field"] for column in edit.view["columns"]] == ["name", "cost", "count"]


def test_a_workbook_is_read_only_and_says_so(project):
    book, saved = Workbook(), io.BytesIO()
    for row in (["Name", "Count"], ["Imp", 2]):
        book.active.append(row)
    book.save(saved)
    edit = Editing(project({"cards.yaml": "cards: deck.xlsx", "deck.xlsx": saved.getvalue()}))
    [row] = edit.editor.table(edit.request())["rows"]
    assert [cell["text"] for cell in row["cells"]] == ["Imp", "2"]
    assert "workbook" in row["readOnly"]
    with pytest.raises(RefusedEdit, match="workbook"):
        edit.do("cell", field="count", text="3")
    dot = base64.b64encode(b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"/>').decode()
    art = {"do": "cell", "field": "art", "usesPicture": True}
    view = edit.write({"do": "picture", "name": "imp.svg", "data": dot}, art)
    assert view["notices"][0] == "Put art/imp.svg in the Art column of Imp."
    assert (edit.folder / "art/imp.svg").exists()
    assert (edit.folder / "deck.xlsx").read_bytes() == saved.getvalue()


@pytest.mark.parametrize("source", ["deck.csv", "[{name: Imp, type: t}]"])
def test_a_new_column_is_declared_where_the_type_lists_its_fields(project, source):
    files = {"deck.csv": "Name,Type\nImp,t\n", "face.yaml": ""}
    settings = f"layout: face.yaml\ntypes: {{t: {{fields: {{}}}}}}\ncards: {source}\n"
    edit = Editing(project({"cards.yaml": settings, **files}))
    edit.do("cell", field="Hit points", text="3", isNew=True)
    loaded = cardgen.load(edit.folder)
    assert (loaded.ok, loaded.cards[0].fields["hit_points"]) == (True, 3)


@pytest.mark.parametrize(
    "source",
    [
        "cards: deck.csv\n",
        "layout: face.yaml\ntypes: {t: {fields: {}}}\ncards: deck.csv\n",
        "layout: face.yaml\ncards: [{name: A, art: a.png}, {name: B, art: a.png}]\n",
        "cards: [{name: A, art: a.png}, {name: B, art: a.png}]\n",
    ],
)
def test_panning_and_zooming_moves_one_card_s_art(project, source):
    picture = io.BytesIO()
    Image.new("RGB", (900, 900)).save(picture, "PNG")
    files = {"deck.csv": "Name,Type,Art\nA,t,a.png\nB,t,a.png\n", "a.png": picture.getvalue()}
    edit = Editing(project({"cards.yaml": source, "face.yaml": ART, **files}))
    other, shown = edit.editor.view({"index": 1})["key"], [box["id"] for box in edit.view["boxes"]]
    [id] = [box["id"] for box in edit.view["boxes"] if box["art"]]
    edit.do("frame-art", id=id, zoom=2, x=-4, y=1)
    [art] = [box["art"] for box in edit.view["boxes"] if box["art"]]
    assert art == {"field": "art", "zoom": 2, "pan": pytest.approx([-4, 1], abs=0.05)}
    assert [box["id"] for box in edit.view["boxes"]] == shown  # The new cells are not printed.
    assert edit.editor.view({"index": 1})["key"] == other
    assert cardgen.load(edit.folder).ok
