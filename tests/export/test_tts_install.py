"""`build --install`, into a home folder of the test's own."""

import json
from pathlib import Path

import pytest
from support.tabletop import pieces

from cardgen.export.tts import install


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.setattr(install, "_moved_documents", list)
    return tmp_path / "home"


@pytest.fixture
def installing(cardgen, project, home):
    folder = project({"cards.yaml": ""})

    def run(card):
        text = f"game: {{title: Tide}}\ndecks: {{main: {{cards: [{{name: {card}}}]}}}}"
        (folder / "cards.yaml").write_text(text)
        return cardgen("build", folder, "--only", "tts", "--install")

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
