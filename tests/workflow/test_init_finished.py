import pytest
from support.data import load
from support.finished import BACK, Pdf, color, faces, picture


def described(path, **flags):
    project, _ = load(path, **flags)
    return [
        (card.name, card.count, card.size, [project.finished[side.name].trim for side in sides])
        for card in project.cards
        for sides in [filter(None, (card.layout, card.back))]
    ]


def sources():
    face = picture(pixels=(500, 700))
    pdf = Pdf().rules().sheet(faces(0, 9), gap=2).sheet(faces(9, 11), gap=2)
    return {
        "faces/a_x2.png": face,
        "faces/back.png": face,
        "faces/heroes/b.png": picture(pixels=(825, 1125)),
        "list.csv": "Face,Count,Back\nfaces/a_x2.png,4,faces/back.png\nfaces/heroes/b.png,1,\n",
        "deck.pdf": pdf.sheet([color(1, BACK)] * 9, gap=2).data(),
        "sheet.png": picture(pixels=(1000, 700)),
    }


@pytest.mark.parametrize(
    ("name", "grid", "lines"),
    [
        ("faces", None, ["file: faces", "\nsize: poker"]),
        ("list.csv", None, ["faces: Face"]),
        ("deck.pdf", None, ["grid: 3x3", "pages: 2-4", "backs: last"]),
        ("sheet.png", (2, 1), ["grid: 2x1"]),
    ],
)
def test_init_writes_down_what_it_found(cardgen, check, project, tmp_path, name, grid, lines):
    source, game = project(sources()) / name, tmp_path / "new"
    flags = ["--grid", "{}x{}".format(*grid)] if grid else []
    assert cardgen("init", game, "--from", source, *flags).exit_code == 0
    text = (game / "cards.yaml").read_text(encoding="utf-8")
    assert [line for line in lines if line not in text] == []
    assert check(game) == []
    assert described(game) == described(source, grid=grid) != []


def test_a_folder_of_faces_becomes_a_project_where_it_lies(cardgen, project):
    folder = project(sources()) / "faces"
    before = described(folder)
    assert cardgen("init", folder, "--from", folder).exit_code == 0
    assert described(folder) == before
    assert "is a project already" in cardgen("init", folder / "x", "--from", folder).stderr


def test_init_keeps_the_size_of_a_spreadsheets_cards(cardgen, project, tmp_path):
    sheet = project({"cards.csv": "Name\nRally\n"}) / "cards.csv"
    assert cardgen("init", tmp_path / "new", "--from", sheet, "--size", "tarot").exit_code == 0
    assert load(tmp_path / "new")[0].cards[0].size == (69.85, 120.65)
