import os
import time

import pytest

from cardgen.load.files import fingerprint
from cardgen.workflow import watcher as watcher_module
from cardgen.workflow.watcher import Watcher


def watching(*paths):
    watcher = Watcher()
    watcher.watch({path: fingerprint(path) for path in paths})
    assert not watcher.has_changed()
    return watcher


def notices(watcher):
    deadline = time.monotonic() + 20
    while not watcher.has_changed():
        assert time.monotonic() < deadline
    return True


@pytest.fixture
def only_events(monkeypatch):
    monkeypatch.setattr(watcher_module, "_SECONDS_WITHOUT_EVENTS", float("inf"))


def test_a_save_by_rename_is_noticed_in_any_folder(project, only_events):
    files = [project({"deck.csv": "name"}) / "deck.csv" for _ in range(2)]
    for file in files:
        watcher = watching(*files)
        file.with_suffix(".tmp").write_text("name\nRally")
        file.with_suffix(".tmp").replace(file)
        assert notices(watcher)


def test_a_file_is_noticed_in_a_folder_that_is_made_later(tmp_path, only_events):
    watcher = watching(tmp_path / "art/new/imp.svg")
    (tmp_path / "art/new").mkdir(parents=True)
    assert not any(watcher.has_changed() for _ in range(50))
    (tmp_path / "art/new/imp.svg").write_text("<svg/>")
    assert notices(watcher)


def test_a_build_and_a_save_of_the_same_bytes_are_no_change(project):
    folder = project({"deck.csv": "name", "build/index.html": "old"})
    watcher = watching(folder / "deck.csv")
    (folder / "build/index.html").write_text("new")
    (folder / "deck.csv").write_text("name")
    assert not any(watcher.has_changed() for _ in range(50))


def test_a_save_is_noticed_where_the_system_refuses_to_watch(project, monkeypatch):
    def refused(*folders, **options):
        raise OSError("OS file watch limit reached")
        yield

    monkeypatch.setattr("watchfiles.watch", refused)
    file = project({"deck.csv": "name"}) / "deck.csv"
    watcher = watching(file)
    file.write_text("name\nRally")
    assert notices(watcher)


def test_a_file_that_is_unlocked_without_being_touched(tmp_path, monkeypatch):
    path = tmp_path / "deck.csv"
    path.write_text("name")
    os.utime(path, (0, 0))
    with monkeypatch.context() as patch:
        patch.setattr(watcher_module, "fingerprint", lambda _: None)
        watcher = Watcher()
        watcher.watch({path: None})
        assert not watcher.has_changed()
    assert notices(watcher)
