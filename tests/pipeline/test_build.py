import json

import pytest
from PIL import Image
from pypdf import PdfReader
from support.builds import tree
from support.pixels import difference, poppler

import cardgen as api

SMALLEST = "cards:\n  - {name: Rally, text: Raise a group of people., count: 3}\n"
TWO = SMALLEST + "  - {name: Hunt, text: Begin a fight., cost: 4}\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [("cards.yaml", SMALLEST), ("deck.csv", "name,text,count\nRally,Raise a group of people.,3\n")],
)
def test_the_smallest_project_builds_everything(cardgen, project, name, content):
    folder = project({name: content})
    result = cardgen("build", folder / name)
    assert result.exit_code == 0
    assert "cards-a4.pdf" in result.stdout
    assert "\x1b" not in result.stdout + result.stderr
    for paper in ("a4", "letter"):
        (page,) = PdfReader(folder / f"build/print/cards-{paper}.pdf").pages
        assert page.extract_text().count("Raise a group") == 3
    (face,) = folder.glob("build/images/*/*.png")
    assert (face.name, Image.open(face).size) == ("rally.png", (750, 1050))
    files = tree(folder / "build")
    manifest = json.loads((folder / "build/manifest.json").read_text())
    del files["manifest.json"]
    assert files == {file["path"]: file["sha256"] for file in manifest["files"]}
    assert "index.html" in files
    assert {"print", "images", "tts"} <= manifest["cards"][0].keys()


def test_an_error_stops_the_build_before_anything_is_written(cardgen, project):
    folder = project({"cards.yaml": "cards: [{name: A, count: two}, {name: B, art: gone.png}]"})
    for flags in ([], ["--draft"]):
        result = cardgen("build", folder, *flags)
        assert result.exit_code == 1
        assert "two" in result.stderr
        assert "gone.png" in result.stderr
    assert cardgen("check", folder).exit_code == 1
    assert [path.name for path in folder.iterdir()] == ["cards.yaml"]


@pytest.mark.parametrize("fault", ["art: gone.png", f"text: {'word ' * 900}"], ids=["art", "text"])
def test_a_draft_builds_marks_the_card_and_lists_the_fault_every_time(cardgen, project, fault):
    cards = f"cards: [{{id: sound, name: A}}, {{id: broken, name: A, {fault}}}]"
    folder = project({"cards.yaml": cards})
    assert "--draft" in cardgen("build", folder).stderr
    for _ in range(2):
        result = cardgen("build", folder, "--draft", "--only", "images")
        assert (result.exit_code, "cards.yaml:1" in result.stderr) == (0, True)
    sound, broken = (next(folder.glob(f"build/images/*/{id}.png")) for id in ("sound", "broken"))
    assert difference(Image.open(sound), Image.open(broken)) > 2
    assert cardgen("build", folder, "--only", "images").exit_code == 1


def test_some_cards_go_to_their_own_folder(cardgen, project):
    folder = project({"cards.yaml": TWO})
    assert cardgen("build", folder, "--cards", "hunt", "--only", "print").exit_code == 0
    assert [path.name for path in (folder / "build").iterdir()] == ["partial"]
    text = PdfReader(folder / "build/partial/print/cards-a4.pdf").pages[0].extract_text()
    assert ("Hunt" in text, "Rally" in text) == (True, False)


@pytest.mark.parametrize(
    "flags",
    [
        ["--only", "posters"],
        ["--paper", "napkin"],
        ["--cards", "nobody"],
        ["--jobs", "0"],
        ["--back-offset", "1"],
        ["--gap", "wide"],
        ["--base-url", "example"],
        ["--install", "--only", "print"],
    ],
)
def test_wrong_usage_exits_with_2(cardgen, project, flags):
    folder = project({"cards.yaml": SMALLEST})
    result = cardgen("build", folder, *flags)
    assert (result.exit_code, flags[0] in result.stderr) == (2, True)
    assert not (folder / "build").exists()


def test_a_cards_picture_shows_what_the_printer_gets(cardgen, project):
    folder = project({"cards.yaml": "cards: [{name: Hunt, text: Begin a fight., cost: 4}]"})
    flags = ("--paper", "63.5x88.9", "--margin", "0", "--marks", "none")
    assert cardgen("build", folder, "--only", "print,images", *flags).exit_code == 0
    face = Image.open(next(folder.glob("build/images/*/hunt.png")))
    page = poppler(next(folder.glob("build/print/cards-*.pdf")).read_bytes())
    assert difference(face.reduce(5), page.crop((0, 0, *face.size)).reduce(5)) < 2


def test_the_python_api_loads_checks_and_builds(project):
    folder = project({"cards.yaml": TWO})
    assert set(api.__all__) == {
        *("load", "check", "build", "Card", "Diagnostic", "Project", "Result", "__version__")
    }
    rally, hunt = api.load(folder).cards
    assert (rally.id, rally.count, hunt.fields["cost"]) == ("rally", 3, 4)
    assert api.check(str(folder), strict=True) == api.Result(True, ())
    result = api.build(folder, only="print", paper="a4")
    assert result.ok
    assert folder / "build/print/cards-a4.pdf" in result.files
    with pytest.raises(ValueError, match="posters"):
        api.build(folder, only=["posters"])


def test_the_python_api_returns_faults_as_data(project, capsys):
    folder = project({"cards.yaml": "cards:\n  - {name: A, count: two}"})
    for result in (api.load(folder), api.check(folder), api.build(folder)):
        (fault,) = result.diagnostics
        assert (result.ok, fault.code, fault.file, fault.line) == (
            False,
            "bad-count",
            "cards.yaml",
            2,
        )
    assert not api.check(folder / "absent.csv").ok
    assert capsys.readouterr() == ("", "")


def test_running_out_of_memory_is_said_plainly(cardgen, project, monkeypatch):
    def exhausted(path):
        raise MemoryError

    folder = project({"cards.yaml": SMALLEST})
    monkeypatch.setattr("pathlib.Path.read_bytes", exhausted)
    result = cardgen("check", folder)
    assert (result.exit_code, "ran out of memory" in result.stderr) == (1, True)
