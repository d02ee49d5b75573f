import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock
from support.browser import launched
from support.tabletop import SWATCHES

from cardgen.cli import cardgen as command_line

REPOSITORY = Path(__file__).parents[1]
READERS = (
    "strace",
    "qpdf",
    "pdftoppm",
    "pdftotext",
    "pdffonts",
    "pdfimages",
    "pdfinfo",
    "pdftocairo",
)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """Skip a test whose independent reader is not installed. `.ci/run` installs them all."""
    report = yield
    error = call.excinfo and call.excinfo.value
    is_absent = isinstance(error, FileNotFoundError) and error.filename in READERS
    if is_absent and not os.environ.get("CARDGEN_ALL_TESTS"):
        report.outcome = "skipped"
        report.longrepr = (str(item.path), 0, f"{error.filename} is not installed")
    return report


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def cardgen():
    """Run the command line. A traceback fails the test."""

    def run(*arguments):
        return CliRunner().invoke(command_line, list(map(str, arguments)), catch_exceptions=False)

    return run


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture
def project(tmp_path):
    """Write files into a new folder, and return it."""

    def write(files):
        folder = Path(tempfile.mkdtemp(prefix="game", dir=tmp_path))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    return write


@pytest.fixture(scope="session")
def check(cardgen):
    def diagnostics(path, *flags):
        return json.loads(cardgen("check", path, "--format", "json", *flags).stdout)

    return diagnostics


def built_once(tmp_path_factory, name, source):
    """Build a whole game once, however many processes run the tests."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / name
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "build/manifest.json").exists():
            command = [sys.executable, "-m", "cardgen", "build", source, "--out", folder / "build"]
            result = subprocess.run(command, capture_output=True, text=True)
            assert result.returncode == 0, result.stderr
    return folder / "build"


@pytest.fixture(scope="session")
def senruo_build(tmp_path_factory):
    return built_once(tmp_path_factory, "senruo", REPOSITORY)


@pytest.fixture(scope="session")
def throne_build(tmp_path_factory):
    return built_once(tmp_path_factory, "throne", REPOSITORY / "examples/empty-throne")


@pytest.fixture
def printed(cardgen, project):
    """Build a project's files, and return its print folder."""

    def build(files, *flags, only="print", paper="a4"):
        folder = project(files)
        result = cardgen("build", folder, "--only", only, "--paper", paper, "--jobs", 1, *flags)
        assert result.exit_code == 0, result.stderr
        return folder / "build/print"

    return build


@pytest.fixture
def built(cardgen, project):
    """Build a cards.yaml, with the swatch layouts beside it, and return the output folder."""

    def build(text, *flags, only="tts", files=None):
        folder = project({"cards.yaml": text, **SWATCHES, **(files or {})})
        result = cardgen("build", folder, "--only", only, "--jobs", 1, *flags)
        assert result.exit_code == 0, result.stdout + result.stderr
        return folder / "build"

    return build


@pytest.fixture(scope="session")
def game():
    """A small game with every kind of component, to which a test adds a `table:`."""
    return """
game: {title: Harbour, players: 2}
layout: face.yaml
back: back.yaml
decks:
  quests:
    size: 30x42
    defaults: &colors {face_color: "#c84", back_color: "#248"}
    cards:
      - {name: Storm, type: event, count: 3}
      - {name: Trade, type: deed, count: 4, text: "Gain **two** coins.", tags: "gold, sea"}
      - {name: Raid, type: deed, count: 2}
      - {name: Benched, count: 0}
  actions: {size: 30x42, defaults: *colors, cards: [{name: Sail, count: 2}, {name: Rest, count: 2}]}
  ports: {size: 60x40, defaults: *colors, cards: [{name: North}, {name: South}]}
  coins: {kind: token, size: 12, shape: round, defaults: *colors, cards: [{name: Coin, count: 5}]}
  figures: {kind: standee, size: 14x20, defaults: *colors, cards: [{name: Ada}, {name: Raid}]}
  boards: {kind: board, size: 90x30, defaults: *colors, cards: [{name: Track}]}
"""
