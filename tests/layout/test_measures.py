"""Lengths in pixels, each card's own pan and zoom, and a design's number."""

import io

import pytest
from PIL import Image
from support import paper
from support.layouts import lay_out, pixels, svg, words

from cardgen.frame import model
from cardgen.frame.geometry import leaves

WIDE = svg(200, 100, '<rect width="200" height="100" fill="blue"/>')


def picture_box(frame):
    *_, image = (leaf for leaf, _ in leaves(frame.items) if isinstance(leaf, model.Image))
    return tuple(round(side, 2) for side in image.box)


@pytest.mark.parametrize(("dpi", "mm"), [("", 25.4), ("dpi: 600", 12.7), ("dpi: 150", 50.8)])
def test_pixels_are_at_the_dpi_of_the_layout(laid, dpi, mm):
    layout = f"""
        {dpi}
        elements:
          fixed: {{type: rect, fill: white, box: [300px, 1 + 300PX, 100% - 300px, 300px]}}
          bound: {{type: rect, fill: white, box: [0, 0, "{{{{ card.w }}}}px", "{{{{ card.h }}}}"]}}
          text: {{type: text, box: [5, 5, 20, 10], text: 300px, size: 60px - 30px + 2}}
    """
    result = laid(layout, "[{name: A, w: 300, h: 300px}]")
    assert result.box("fixed") == pytest.approx((mm, 1 + mm, 60 - mm, mm))
    assert result.box("bound") == (0, 0, mm, mm)
    assert words(result.frame) == "300px"


@pytest.mark.parametrize("size", ["1500x2100px", "1500 px x 2100 px", "[1500px, 2100px]"])
def test_a_layout_may_give_its_size_in_pixels(laid, size):
    files = {"base.yaml": "dpi: 600\nelements: {}"}
    frame = laid(f"extends: base.yaml\nsize: {size}", top="", files=files).frame
    assert (frame.width, frame.height) == (63.5, 88.9)


@pytest.mark.parametrize("line", ["dpi: 0", "dpi: fine", "size: 2x3px"])
def test_a_wrong_dpi_or_size_is_an_error(laid, line):
    assert laid(f"{line}\nelements: {{}}", faults=True).codes == ["bad-value"]


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ("", (-10, 10, 80, 40)),
        ("zoom: 2", (-50, -10, 160, 80)),
        ("zoom: 200%, focus: [0, 0]", (10, 10, 160, 80)),
        ("zoom: 2, pan: [25%, -5]", (-40, -15, 160, 80)),
        ("zoom: 2, pan: '1,5; -300px'", (-48.5, -30, 160, 80)),
        ("pan: [500, 500]", (10, 10, 80, 40)),  # It stops at its edges.
        ("focus: '100% 0%'", (-30, 10, 80, 40)),
        ("zoom: 0.5, pan: [0, 5]", (10, 25, 40, 20)),
        ("fit: contain, pan: [10, 0]", (20, 20, 40, 20)),
        ("fit: stretch, zoom: 1.5", (0, 0, 60, 60)),
    ],
)
def test_zoom_and_pan_move_the_picture_inside_its_box(laid, options, box):
    layout = f"elements: {{a: {{type: image, src: a.svg, box: [10, 10, 40, 40], {options}}}}}"
    frame = laid(layout, files={"a.svg": WIDE}).frame
    assert picture_box(frame) == box
    at = pixels(frame)
    assert at(30, 30) == (0, 0, 255)
    assert {at(9, 30), at(51, 30), at(30, 9), at(30, 51)} == {(255, 255, 255)}


def test_a_shrunken_picture_is_not_mirrored_into_the_gap(laid):
    layout = "elements: {a: {type: image, src: a.svg, zoom: 0.5}}"
    assert pixels(laid(layout, files={"a.svg": WIDE}).frame)(30, 10) == (255, 255, 255)


ROWS = "Name,Art,Art zoom,Art x,Art y\nA,a.svg,,,\nB,a.svg,200%,,\nC,a.svg,2,-10%,3\n"
ROLES = "roles: {Art zoom: art_zoom, Art x: art_x, Art y: art_y}"


@pytest.mark.parametrize("project_file", [None, f"cards: {{file: a.csv, {ROLES}}}"])
def test_columns_frame_the_art_of_each_card(project, project_file):
    folder = project({"a.csv": ROWS, "a.svg": WIDE, "cards.yaml": project_file or ""})
    faces, cards, report = lay_out(folder if project_file else folder / "a.csv")
    assert report.diagnostics() == []
    plain, zoomed, moved = (picture_box(faces.face(card)) for card in cards)
    assert zoomed[2] == moved[2] == pytest.approx(2 * plain[2], abs=0.02)
    assert moved[0] < zoomed[0] and moved[1] == pytest.approx(zoomed[1] + 3, abs=0.02)
    assert words(faces.face(cards[2])) == "C"


def test_a_project_without_the_roles_prints_the_columns_as_before(project):
    faces, cards, _ = lay_out(project({"a.csv": ROWS, "a.svg": WIDE, "cards.yaml": "cards: a.csv"}))
    assert "200% ART ZOOM" in words(faces.face(cards[1]))


@pytest.mark.parametrize(("cells", "column"), [("150,,", 3), ("2,left,", 4)])
def test_a_wrong_zoom_or_pan_names_its_cell(project, cells, column):
    folder = project({"a.csv": f"{ROWS}D,a.svg,{cells}\n", "a.svg": WIDE})
    [fault] = lay_out(folder / "a.csv").faults
    assert (fault.code, fault.file, fault.line, fault.column) == ("bad-value", "a.csv", 5, column)


def test_zooming_in_can_leave_too_few_pixels(laid):
    Image.new("RGB", (300, 300)).save(photo := io.BytesIO(), "PNG")
    layout = 'elements: {a: {type: image, src: a.png, w: 25, zoom: "{{ card.zoom }}"}}'
    cards = "[{name: A, zoom: 1}, {name: B, zoom: 3}]"
    [fault] = laid(layout, cards, files={"a.png": photo.getvalue()}, faults=True).faults
    assert (fault.code, fault.card) == ("low-resolution", "cards/b")


NUMBERED = 'elements: {n: {type: text, box: safe, text: "#{{ design.number }}/{{ design.count }}"}}'


def test_a_design_has_one_number_within_its_deck(project):
    decks = "{a: [{name: A, count: 3}, {name: B, count: 0}, {name: C}], b: [{name: D}]}"
    files = {"cards.yaml": f"layout: l.yaml\nback: l.yaml\ndecks: {decks}", "l.yaml": NUMBERED}
    faces, cards, _ = lay_out(project(files))
    assert [words(faces.face(card)) for card in cards] == ["#1/3", "#2/3", "#3/3", "#1/1"]
    assert words(faces.face(cards[0], 3)) == words(faces.back(cards[0], 2)) == "#1/3"


def test_a_second_build_renumbers_the_designs(cardgen, project):
    folder = project({"l.yaml": NUMBERED})
    pictures = []
    for cards in ("[{name: A}]", "[{name: B, count: 0}, {name: A}]"):
        (folder / "cards.yaml").write_text(f"layout: l.yaml\ncards: {cards}")
        cardgen("build", folder, "--out", folder / "out", "--only", "images,print", "--paper", "a4")
        [face] = (folder / "out").rglob("a.png")
        pictures.append(face.read_bytes())
    assert pictures[0] != pictures[1]
    assert "#2/2" in paper.text(folder / "out/print/cards-a4.pdf")[0]
