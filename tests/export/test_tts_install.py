"""`build --install`, into a home folder of the test's own."""

import json
from pathlib import Path, PureWindowsPath

import pytest
from support.tabletop import file_of, pieces, read_save

from cardgen.export.tts import install
from cardgen.export.tts.addresses import local_address


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.setattr(install, "_moved_documents", list)
    return tmp_path / "home"


@pytest.fixture
def installing(cardgen, project, home):
    folder = project({"cards.yaml": ""})

    def run(card, *flags):
        text = f"game: {{title: Tide}}\ndecks: {{main: {{cards: [{{name: {card}}}]}}}}"
        (folder / "cards.yaml").write_text(text)
        return cardgen("build", folder, "--only", "tts", *(flags or ["--install"]))

    return run


@pytest.mark.parametrize(
    ("platform", "usual", "other"),
    [
        ("win32", "Documents/My Games", "OneDrive/Documents/My Games"),
        ("darwin", "Library", "Library"),
        ("linux", ".local/share", ".var/app/com.valvesoftware.Steam/.local/share"),
    ],
)
def test_the_games_folder_on_each_system(home, platform, usual, other):
    assert install.game_folder(platform) == home / usual / "Tabletop Simulator"
    (home / other / "Tabletop Simulator").mkdir(parents=True)
    assert install.game_folder(platform) == home / other / "Tabletop Simulator"


def test_it_installs_and_then_replaces_its_own_files(installing):
    saves = install.game_folder() / "Saves"
    for name in ("Ebb", "Flow"):
        assert installing(name).exit_code == 0
        for path in ("tide.json", "Saved Objects/tide/main.json"):
            assert pieces(json.loads((saves / path).read_bytes()))[0]["Nickname"] == name
            assert (saves / path).with_suffix(".png").is_file()


@pytest.mark.parametrize("installed_before", [False, True])
def test_a_file_that_is_not_ours_stops_it_before_anything_is_copied(installing, installed_before):
    saves = install.game_folder() / "Saves"
    if installed_before:
        installing("Ebb")
    theirs = saves / "Saved Objects/tide/main.json"
    theirs.parent.mkdir(parents=True, exist_ok=True)
    theirs.write_text("saved from the game")
    before = {path: path.read_bytes() for path in saves.rglob("*") if path.is_file()}
    result = installing("Flow")
    assert result.exit_code == 1 and "main.json" in result.stderr
    assert {path: path.read_bytes() for path in saves.rglob("*") if path.is_file()} == before


def test_it_warns_for_as_long_as_the_game_has_no_folder(installing):
    for name in ("Ebb", "Flow"):
        result = installing(name)
        assert (result.exit_code, "Installed" in result.stdout) == (0, False)
        assert "not found" in result.stderr and "--tts-folder" in result.stderr
    (install.game_folder() / "Mods").mkdir()
    result = installing("Flow")
    assert "Installed 4 files" in result.stdout and "not found" not in result.stderr


def test_a_folder_that_it_made_does_not_hide_the_games_own(installing, home):
    installing("Ebb")
    flatpak = home / ".var/app/com.valvesoftware.Steam/.local/share/Tabletop Simulator"
    (flatpak / "Saves").mkdir(parents=True)
    assert install.game_folder("linux") == flatpak


@pytest.mark.parametrize("named", ["games", "games/Saves"])
def test_the_user_may_name_the_folder(installing, home, tmp_path, named):
    assert installing("Ebb", "--tts-folder", tmp_path / named).exit_code == 2
    (tmp_path / named).mkdir(parents=True)
    result = installing("Ebb", "--tts-folder", tmp_path / named)
    assert "Installed 4 files" in result.stdout and "not found" not in result.stderr
    assert (tmp_path / "games/Saves/tide.json").is_file() and not home.exists()


def test_a_local_address_holds_the_plain_path(cardgen, project):
    folder = project({"cards.yaml": "cards: [{name: A}]"})
    out = folder / "My Game é 100%"
    assert cardgen("build", folder, "--only", "tts", "--out", out).exit_code == 0
    (sheet,) = pieces(read_save(out))[0]["CustomDeck"].values()
    assert "My Game é 100%" in sheet["FaceURL"] and file_of(sheet["FaceURL"]).is_file()
    assert local_address(PureWindowsPath("D:/My Game/a.jpg")) == r"file:///D:\My Game\a.jpg"
