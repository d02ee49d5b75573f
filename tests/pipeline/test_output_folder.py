"""A build loses no file of the user's."""

import json
import shutil

import pytest
from support.builds import tree

import cardgen as api

SMALLEST = "cards:\n  - {name: Rally, text: Raise a group of people., count: 3}\n"
FACE = "images/cards/rally.png"


@pytest.fixture
def folder(project):
    return project({"cards.yaml": SMALLEST})


@pytest.fixture
def build(cardgen, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))

    def run(text=None, has_cache=True):
        if text:
            (folder / "cards.yaml").write_text(SMALLEST.replace("Raise", text))
        if not has_cache:
            shutil.rmtree(tmp_path / "cache")
        return cardgen("build", folder, "--only", "images", "--dpi", 30, "--jobs", 1)

    assert run().exit_code == 0
    return run


@pytest.mark.parametrize("name", ["index.html", "manifest.json", "print/cards-a4.pdf"])
def test_a_file_of_the_users_is_never_replaced(cardgen, project, name):
    folder = project({"cards.yaml": SMALLEST, f"site/{name}": '{"mine": true}'})
    before = tree(folder / "site")
    result = cardgen("build", folder, "--out", folder / "site")
    assert (result.exit_code, name in result.stderr) == (1, True)
    assert tree(folder / "site") == before


def test_a_manifest_cannot_have_files_deleted_outside_the_output(cardgen, project):
    folder = project({"cards.yaml": SMALLEST, "notes.txt": "mine"})
    entry = {"target": "print", "about": "", "sha256": tree(folder)["notes.txt"], "size": 4}
    files = [{"path": path, **entry} for path in ("../notes.txt", str(folder / "notes.txt"))]
    (folder / "build").mkdir()
    manifest = {"cardgen": "1", "files": files, "cards": []}
    (folder / "build/manifest.json").write_text(json.dumps(manifest))
    assert cardgen("build", folder, "--only", "print").exit_code == 0
    assert (folder / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("link", ["build", "build/print"])
def test_a_link_cannot_lead_a_build_out_of_its_folder(cardgen, project, link):
    folder, elsewhere = project({"cards.yaml": SMALLEST}), project({})
    (folder / link).parent.mkdir(exist_ok=True)
    (folder / link).symlink_to(elsewhere)
    result = cardgen("build", folder, "--only", "print")
    assert (result.exit_code > 0, "link" in result.stderr) == (True, True)
    assert tree(elsewhere) == {}


@pytest.mark.parametrize("has_cache", [True, False])
@pytest.mark.parametrize("edit", [None, "Gather"])
def test_a_retouched_file_is_set_aside_and_the_build_goes_on(build, folder, edit, has_cache):
    out = folder / "build"
    (out / FACE).write_bytes(b"retouched")
    result = build(edit, has_cache)
    assert result.exit_code == 0 and str(out / "set-aside" / FACE) in result.stderr
    assert tree(out / "set-aside").keys() == {FACE}
    assert (out / "set-aside" / FACE).read_bytes() == b"retouched"
    assert (out / FACE).read_bytes().startswith(b"\x89PNG")
    assert build().stderr == ""


def test_what_was_set_aside_earlier_is_kept_too(build, folder):
    for text in ("first", "second", "third"):
        (folder / "build/index.html").write_text(text)
        build()
    kept = {path.name: path.read_text() for path in (folder / "build/set-aside").iterdir()}
    assert kept == {"index.html": "first", "index-2.html": "second", "index-3.html": "third"}


def test_the_python_api_says_what_was_set_aside(build, folder):
    (folder / "build/index.html").write_text("mine")
    result = api.build(folder, only="images")
    assert result.ok
    assert [(d.code, d.file) for d in result.diagnostics] == [("set-aside", "build/index.html")]


def test_nothing_is_set_aside_through_a_link(build, folder, project):
    elsewhere = project({})
    (folder / "build/set-aside").symlink_to(elsewhere)
    (folder / "build/index.html").write_text("mine")
    assert build().exit_code == 1
    assert (tree(elsewhere), (folder / "build/index.html").read_text()) == ({}, "mine")


@pytest.mark.parametrize(
    "manifest",
    ["", "// my site\n{name: 'x',}", "[" * 9999, '{"cardgen": "is great"}', '{"cardgen": 1,', "[]"],
    ids=range(6),
)
@pytest.mark.parametrize("was_built_into", [False, True])
def test_somebody_elses_manifest_proves_nothing(build, folder, manifest, was_built_into):
    out = folder / "build"
    shutil.rmtree(out)
    out.mkdir()
    (out / "manifest.json").write_text(manifest)
    (out / "index.html").write_text("my site")
    before = tree(out)
    result = build(has_cache=was_built_into)
    assert (result.exit_code, "manifest.json" in result.stderr) == (1, True)
    assert tree(out) == before


def test_having_built_here_once_proves_nothing(build, folder):
    shutil.rmtree(folder / "build")
    (folder / "build").mkdir()
    (folder / "build/index.html").write_text("my site")
    assert build().exit_code == 1
    assert (folder / "build/index.html").read_text() == "my site"


@pytest.mark.parametrize("has_cache", [True, False])
@pytest.mark.parametrize("damage", ["cut off", "merge conflict", "overwritten"])
def test_a_damaged_manifest_neither_stops_a_build_nor_loses_a_file(
    build, folder, damage, has_cache
):
    manifest = folder / "build/manifest.json"
    text = manifest.read_text()
    damaged = {"cut off": text[:-20], "merge conflict": f"<<<<<<< HEAD\n{text}"}.get(damage, "?")
    manifest.write_text(damaged)
    (folder / "build/index.html").write_text("mine")
    assert build(has_cache=has_cache).exit_code == 0
    aside = {"index.html", "manifest.json"} if damage == "overwritten" else {"index.html"}
    assert tree(folder / "build/set-aside").keys() == aside
    assert json.loads(manifest.read_text())["files"]


def test_the_gallery_never_offers_sheets_that_a_later_build_removed(cardgen, project):
    folder = project({"cards.yaml": "cards: [{name: Rain}]\nbuild: {dpi: 20, jobs: 1}"})
    page = folder / "build/index.html"
    cardgen("build", folder, "--only", "print,images", "--paper", "a4")
    assert cardgen("build", folder, "--only", "print", "--paper", "letter").exit_code == 0
    fresh = ("--only", "print,images", "--paper", "letter", "--out", folder / "fresh")
    cardgen("build", folder, *fresh)
    assert page.read_bytes() == (folder / "fresh/index.html").read_bytes()

    page.write_bytes(mine := page.read_bytes() + b"<!-- mine -->")
    assert cardgen("build", folder, "--only", "print", "--paper", "a4").exit_code == 0
    assert page.read_bytes() == mine
    page.unlink()
    assert cardgen("build", folder, "--only", "print", "--paper", "a5").exit_code == 0
    assert not page.exists()
