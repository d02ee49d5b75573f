"""`--lang all`, and one output folder that is given one language after another."""

import json
import re

import pytest
from support.builds import files_below, modified, tree

import cardgen as api

GAME = """\
game: {title: Harvest, title_de: Ernte}
layout: plain.yaml
size: 30x42
build: {paper: a4, dpi: 20, jobs: 1, only: [print, images]}
cards: [{name: Rain, name_de: Regen, name_pt_br: Chuva, count: 2}]
"""
PLAIN = 'elements: {name: {type: text, box: safe, size: 8pt, text: "{{ card.name }}"}}'


@pytest.fixture
def game(project):
    return project({"cards.yaml": GAME, "plain.yaml": PLAIN})


def language_links(gallery):
    listed = re.search(r'<ul class="languages">(.*?)</ul>', gallery.read_text("utf-8"))
    links = re.findall(r'href="([^"]*)"[^>]*>([^<]*)', listed[1]) if listed else []
    return {name: (gallery.parent / path).resolve() for path, name in links}


def test_each_language_gets_a_folder_and_every_gallery_links_them_all(cardgen, game):
    result = cardgen("build", game, "--lang", "all")
    out = (game / "build").resolve()
    assert result.exit_code == 0, result.stderr
    assert re.search(r"The translations have the same files, in .*de, .*pt-br\.", result.stdout)
    folders = {"English": out, "Deutsch": out / "de", "Português (BR)": out / "pt-br"}
    galleries = {name: folder / "index.html" for name, folder in folders.items()}
    for gallery in galleries.values():
        assert language_links(gallery) == galleries
    cardgen("build", game, "--lang", "de", "--out", game / "alone")
    assert tree(game / "alone/print") == tree(out / "de/print") != tree(out / "print")
    assert language_links(game / "alone/index.html") == {}

    before = modified(out)
    assert "nothing changed" in cardgen("build", game, "--lang", "all").stdout
    assert modified(out) == before
    (out / "de/print/cards-a4.pdf").unlink()
    cardgen("build", game, "--lang", "all")
    assert tree(out / "de/print") == tree(game / "alone/print")


def test_the_project_can_ask_for_all_and_the_api_lists_every_file(game):
    (game / "cards.yaml").write_text(GAME.replace("jobs: 1", "lang: all"))
    files = api.build(game, only="print").files
    assert [path.relative_to(game.resolve()).parts[1] for path in files] == ["print", "de", "pt-br"]
    assert all(path.is_file() for path in files)
    assert api.check(game, lang="all").ok


def test_a_language_that_the_project_asks_for_but_lacks_is_shown_on_its_line(cardgen, game):
    (game / "cards.yaml").write_text(GAME.replace("jobs: 1", "lang: german"))
    result = cardgen("build", game)
    assert "cards.yaml:4:35: error: nothing is translated into 'german'" in result.stderr
    assert "Give a language's code" in result.stderr


def test_a_project_cannot_ask_for_hundreds_of_builds(cardgen, game):
    words = {f"cost_de_{a}{b}": "x" for a in "abcdefghijk" for b in "abcdefghijk"}
    text = GAME.replace("jobs: 1", "lang: all") + f"words: {json.dumps(words)}"
    (game / "cards.yaml").write_text(text)
    assert "more than 100 translations" in cardgen("build", game).stderr
    assert not (game / "build").exists()


def test_an_error_in_one_language_writes_none(cardgen, game):
    (game / "cards.yaml").write_text(GAME.replace("Chuva", "Chuva " * 200))
    result = cardgen("build", game, "--lang", "all")
    assert (result.exit_code, result.stderr.count("[overflow]")) == (1, 1)
    assert not (game / "build").exists()


def test_a_translations_table_looks_for_its_pictures_in_its_own_folder(cardgen, game):
    cardgen("build", game, "--lang", "all", "--only", "tts", "--base-url", "https://example.org/g")
    for save, start in (("tts/harvest.json", "g/tts/"), ("de/tts/ernte.json", "g/de/tts/")):
        addresses = re.findall(r'"FaceURL": ?"([^"]*)"', (game / "build" / save).read_text())
        assert addresses and all(a.startswith(f"https://example.org/{start}") for a in addresses)


def test_a_link_in_the_place_of_a_languages_folder_is_not_followed(cardgen, game, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (game / "build").mkdir()
    (game / "build/de").symlink_to(tmp_path / "elsewhere")
    assert cardgen("build", game, "--lang", "all").exit_code == 2
    assert files_below(tmp_path / "elsewhere") == {}


@pytest.mark.parametrize("only", ["print", "images"])
def test_one_folder_never_holds_two_languages(cardgen, game, only):
    cardgen("build", game)
    (game / "build/notes.txt").write_text("mine")
    result = cardgen("build", game, "--lang", "de", "--only", only)
    assert "another language" in result.stderr
    cardgen("build", game, "--lang", "de", "--only", only, "--out", game / "fresh")
    (game / "fresh/notes.txt").write_text("mine")
    assert tree(game / "build") == tree(game / "fresh")

    other = "images" if only == "print" else "print"
    assert "another" not in cardgen("build", game, "--lang", "de", "--only", other).stderr
    manifest = json.loads((game / "build/manifest.json").read_text())
    assert {"print", "images"} <= {file["target"] for file in manifest["files"]}


def test_a_translation_built_over_all_languages_says_that_their_links_mislead(cardgen, game):
    assert "An earlier" not in cardgen("build", game, "--lang", "de").stderr
    assert "An earlier" not in cardgen("build", game, "--lang", "all").stderr
    assert (
        "An earlier --lang all left de/, pt-br/." in cardgen("build", game, "--lang", "de").stderr
    )
