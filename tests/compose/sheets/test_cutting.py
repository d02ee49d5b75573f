"""A cutting machine's marks and cut files, and fixed or empty slots, read back from the files."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import dxfgrabber
import pytest
from PIL import ImageDraw
from support import paper
from support.paper import BACK, FACE, PIXELS_A_MM, cards_on, find, is_color, red

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
SILHOUETTE = ("--marks", "silhouette")


def poker(count):
    return paper.game([("size: poker", count)])


def in_mm(box):
    return [edge / PIXELS_A_MM for edge in box]


def grown(box, by):
    return [edge + way * by for edge, way in zip(box, (-1, -1, 1, 1), strict=True)]


def extent(points):
    xs, ys = zip(*points, strict=True)
    return [min(xs), min(ys), max(xs), max(ys)]


def dxf_lines(file, paper_height, layer="CUT"):
    """Return each line's points, from the paper's top left corner."""
    lines = (line for line in dxfgrabber.readfile(file).entities if line.layer == layer)
    return [[(x, paper_height - y) for x, y, *_ in line.points] for line in lines]


def svg_extents(file):
    paths = ElementTree.parse(file).iterfind(".//*[@id='cut']/*")
    numbers = ([float(n) for n in re.findall(r"[\d.]+", path.get("d"))] for path in paths)
    return [extent(zip(each[::2], each[1::2], strict=True)) for each in numbers]


def assert_marks_stand_alone(page, width, height):
    """Each mark has its measures, and no other ink lies within 2.5 mm of its lines."""
    right, bottom = width - 10, height - 10
    marks = [
        [(10, 10, 15, 15)],
        [(right - 7.88, 10, right, 10), (right, 10, right, 17.88)],
        [(10, bottom - 7.88, 10, bottom), (10, bottom, 17.88, bottom)],
    ]
    for left, top, right, bottom in (part for mark in marks for part in mark):
        assert is_color(page, round((left + right) * 1.5), round((top + bottom) * 1.5), (0, 0, 0))
    rest = page.copy()

    def pixels(part, by):
        return [
            round((edge + by * way) * 3) for edge, way in zip(part, (-1, -1, 1, 1), strict=True)
        ]

    for part in (part for mark in marks for part in mark):
        ImageDraw.Draw(rest).rectangle(pixels(part, 0.9), "white")
    for part in (part for mark in marks for part in mark):
        assert rest.crop(pixels(part, 3)).getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize("seed", range(4))
def test_the_cut_files_match_the_printed_cards_which_keep_clear_of_the_marks(printed, seed):
    chance, name = random.Random(seed), list(PAPERS)[seed % 3]
    size = f"size: {chance.randint(40, 90)}x{chance.randint(40, 120)}" if seed else "size: poker"
    flags = (*SILHOUETTE, "--backs", "none", "--gap", chance.choice((1, 2, 4)) if seed else 1)
    folder = printed(paper.game([(size, 25)]), *flags, paper=name)
    (page,) = paper.pages(folder / f"cards-{name}.pdf", paper.DPI, "-l", 1)
    assert_marks_stand_alone(page, *PAPERS[name])
    (file,) = (f for f in folder.glob("cut-lines/*.dxf") if re.search(r"pages?-1\b", f.name))
    cuts = [extent(line) for line in dxf_lines(file, PAPERS[name][1])]
    assert all(line.is_closed for line in dxfgrabber.readfile(file).entities)
    assert svg_extents(file.with_suffix(".svg")) == [pytest.approx(c, abs=0.002) for c in cuts]
    bleed = flags[-1] / 2
    for number, cut in zip(cards_on(page), cuts, strict=True):
        assert in_mm(find(page, (red(number), 0, FACE))) == pytest.approx(
            grown(cut, bleed), abs=0.5
        )


@pytest.mark.parametrize(("name", "held"), [("a4", 8), ("letter", 6)])
def test_only_faces_have_marks_and_the_notes_place_the_cut_file(printed, name, held):
    folder = printed(poker(9), *SILHOUETTE, paper=name)
    front, back = paper.pages(folder / f"cards-{name}.pdf", paper.DPI, "-l", 2)
    assert cards_on(front) == cards_on(back, BACK) == list(range(held))
    assert_marks_stand_alone(front, *PAPERS[name])
    assert not find(back.crop((0, 25, back.width, 60)), (0, 0, 0))
    cuts = dxf_lines(folder / f"cut-lines/cards-{name}-page-1.dxf", PAPERS[name][1])
    left, top, right, bottom = extent(point for line in cuts for point in line)
    notes = (folder / "cut-lines/sheets.txt").read_text().partition("page-1.dxf")[2]
    stated = [float(length) for length in re.findall(r"([\d.]+) mm", notes)[:4]]
    assert stated == pytest.approx([right - left, bottom - top, left, top], abs=0.01)


def test_a_box_has_marks_and_a_cut_file_with_its_folds(printed):
    folder = printed(
        paper.game([("size: poker", 3)], "box: {color: green}"), *SILHOUETTE, only="box"
    )
    (page,) = paper.pages(folder / "box-a4.pdf")
    assert_marks_stand_alone(page, *PAPERS["a4"])
    file = folder / "cut-lines/box-a4-page-1.dxf"
    outline, *slits = dxf_lines(file, 297)
    assert len(slits) == 4 and len(dxf_lines(file, 297, "FOLD")) == 12
    left, top, right, bottom = extent(outline)
    flaps = in_mm(find(page, (0, 128, 0)))
    # The colour runs 1.5 mm past the cut, except on the glue tab at the right.
    assert flaps == pytest.approx([left - 1.5, top - 1.5, right - 9, bottom + 1.5], abs=0.8)


@pytest.mark.parametrize("slots", ["2x2", "2x4", "1x3"])
def test_slots_fix_the_columns_and_rows(printed, slots):
    columns, rows = map(int, slots.split("x"))
    folder = printed(poker(9), "--slots", slots, "--backs", "none")
    (page,) = paper.pages(folder / "cards-a4.pdf", paper.DPI, "-l", 1)
    boxes = [find(page, (red(number), 0, FACE)) for number in cards_on(page)]
    assert len(boxes) == columns * rows
    assert [len({box[axis] for box in boxes}) for axis in (0, 1)] == [columns, rows]


def test_skipped_slots_stay_bare_on_both_sides_of_the_first_sheet(printed):
    (whole,) = paper.pages(printed(poker(9)) / "cards-a4.pdf", paper.DPI, "-l", 1)
    slots = [find(whole, (red(number), 0, FACE)) for number in range(9)]
    folder = printed(poker(7), "--skip-slots", "1-3,5", "--cut-lines")
    front, back, second, _ = paper.pages(folder / "cards-a4.pdf")
    for number, slot in enumerate([3, 5, 6, 7, 8]):
        assert find(front, (red(number), 0, FACE)) == pytest.approx(slots[slot], abs=1)
    for side in (front, paper.seen_through(back, left_right=True)):
        for left, top, right, bottom in (slots[slot] for slot in (0, 1, 2, 4)):
            inside = side.crop((left + 2, top + 2, right - 2, bottom - 2))
            assert inside.getextrema() == ((255, 255),) * 3
    assert cards_on(back, BACK) == [0, 1, 2, 3, 4]
    assert find(second, (red(5), 0, FACE)) == pytest.approx(slots[0], abs=1)
    assert len(svg_extents(folder / "cut-lines/cards-a4-page-1.svg")) == 5
    cards = json.loads((folder.parent / "manifest.json").read_text())["cards"]
    assert [card["print"][0]["slot"] for card in cards] == [4, 6, 7, 8, 9, 1, 2]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--slots 4x4", "at most 3x3 or 2x4"),
        ("--slots 3x3 --marks silhouette --paper letter", "between the registration marks"),
        ("--slots many", "columns"),
        ("--skip-slots 10", "has 3x3 slots, and no slot 10"),
        ("--skip-slots 1-9", "all are skipped"),
        ("--skip-slots 3-1", "such as 2 or 1-3,5"),
        ("--marks silhouette --backs fold", "folded sheet"),
    ],
)
def test_what_cannot_be_laid_out_is_refused_with_a_way_out(cardgen, project, flags, said):
    folder = project(poker(1))
    result = cardgen("build", folder, "--only", "print", "--paper", "a4", *flags.split())
    assert result.exit_code and said in " ".join(result.stderr.split())
    assert not (folder / "build/print").exists()


def test_the_manuals_commands_for_printing_and_for_shops_run(cardgen, project, monkeypatch):
    monkeypatch.chdir(project(poker(1)))
    docs = Path(__file__).parents[3] / "docs"
    text = "".join((docs / name).read_text("utf-8") for name in ("printing.md", "shops.md"))
    commands = re.findall(r"(?m)^cardgen (build --only (?:print|shop).*)", text)
    assert len(commands) > 5
    for command in commands:
        result = cardgen(*command.split(), "--jobs", 1)
        assert result.exit_code == 0, (command, result.stderr)
