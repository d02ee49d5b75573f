"""Builds that are cut short, in real processes."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest
from support.builds import restore_sigint, tree

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

FLAGS = ["--only", "images,print", "--paper", "a4", "--dpi", "60"]


def cards(word, number=40):
    return "name,text\n" + "".join(f"Card {n},{word} {n}\n" for n in range(number))


def start(folder, *flags, prelude=""):
    script = f"{prelude}\nfrom cardgen.cli import main\nmain()"
    command = [sys.executable, "-c", script, "build", "cards.csv", *FLAGS, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(
        command, cwd=folder, start_new_session=True, preexec_fn=restore_sigint, **pipes
    )


def wait_for_exit(process):
    _, errors = process.communicate(timeout=120)
    assert "Traceback" not in errors
    return process.returncode, errors


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def visible(folder):
    return {path: sha for path, sha in tree(folder / "build").items() if not path.startswith(".")}


@pytest.fixture
def edited(project, cardgen):
    """A built project whose every card has since been changed, with a file of the user's."""
    folder = project({"cards.csv": cards("Old"), "build/print/mine.txt": "my notes"})
    assert cardgen("build", folder / "cards.csv", *FLAGS, "--jobs", 1).exit_code == 0
    (folder / "cards.csv").write_text(cards("New", 50))
    return folder


def assert_recovers(cardgen, folder):
    assert cardgen("build", folder / "cards.csv", *FLAGS, "--jobs", 1).exit_code == 0
    manifest = json.loads((folder / "build/manifest.json").read_text())
    files = tree(folder / "build")
    assert (folder / "build/print/mine.txt").read_text() == "my notes"
    del files["manifest.json"], files["print/mine.txt"]
    assert files == {file["path"]: file["sha256"] for file in manifest["files"]}


def start_long_build(folder):
    """Start a long build, and return it with its workers once they have staged some cards."""
    (folder / "cards.csv").write_text(cards("New", 300))
    process = start(folder, "--jobs", "2", "--dpi", "400")
    wait_until(lambda: len(list(folder.glob("build/.cardgen-staging/*"))) > 5)
    (folder / "cards.csv").write_text(cards("New"))
    children = psutil.Process(process.pid).children(recursive=True)
    return process, [child for child in children if child.num_threads() > 1]


def test_ctrl_c_says_so_and_changes_nothing(cardgen, edited):
    before = tree(edited / "build")
    process, _ = start_long_build(edited)
    os.killpg(process.pid, signal.SIGINT)
    status, errors = wait_for_exit(process)
    assert (status, "Interrupted" in errors) == (130, True)
    assert tree(edited / "build") == before
    assert_recovers(cardgen, edited)


def test_a_killed_build_changes_nothing_and_takes_its_workers_along(cardgen, edited):
    before = visible(edited)
    process, _ = start_long_build(edited)
    process.kill()
    wait_for_exit(process)  # the pipes close only when the workers have gone too
    assert visible(edited) == before
    assert_recovers(cardgen, edited)


def test_a_dead_worker_is_named(cardgen, edited):
    before = tree(edited / "build")
    process, workers = start_long_build(edited)
    workers[0].kill()
    status, errors = wait_for_exit(process)
    assert (status, "a worker process died" in errors) == (1, True)
    assert tree(edited / "build") == before
    assert_recovers(cardgen, edited)


def test_a_kill_between_two_renames_leaves_whole_files_and_no_strays(cardgen, edited):
    prelude = (
        "import os\nrename = os.replace\n"
        "os.replace = lambda a, b: os._exit(9) if 'card-47' in str(b) else rename(a, b)"
    )
    assert wait_for_exit(start(edited, "--jobs", "1", prelude=prelude))[0] == 9
    assert list(edited.glob("build/images/*/card-46.png"))
    (edited / "cards.csv").write_text(cards("Newer", 44))
    assert_recovers(cardgen, edited)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_full_disk_is_named(cardgen, edited, jobs):
    before = tree(edited / "build")
    prelude = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))"
    status, errors = wait_for_exit(
        start(edited, "--only", "images", "--jobs", jobs, prelude=prelude)
    )
    assert (status, "Free some space" in errors) == (1, True)
    assert tree(edited / "build") == before
    assert_recovers(cardgen, edited)


def test_a_file_that_a_viewer_has_locked_is_named(cardgen, edited, monkeypatch):
    rename = os.replace

    def as_on_windows(source, target):
        if str(target).endswith("cards-a4.pdf"):
            raise PermissionError(13, "Access is denied")
        rename(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", as_on_windows)
        result = cardgen("build", edited / "cards.csv", *FLAGS, "--jobs", 1)
    assert result.exit_code == 1
    assert "cards-a4.pdf: it is locked" in result.stderr
    assert_recovers(cardgen, edited)


def test_of_two_builds_at_once_the_second_waits(cardgen, edited):
    first, _ = start_long_build(edited)
    os.killpg(first.pid, signal.SIGSTOP)
    second = start(edited, "--jobs", "1")
    assert any("waiting" in line for line in second.stderr)
    os.killpg(first.pid, signal.SIGCONT)
    assert (wait_for_exit(first)[0], wait_for_exit(second)[0]) == (0, 0)
    assert len(list(edited.glob("build/images/*/*.png"))) == 40
    assert_recovers(cardgen, edited)


def test_a_drive_without_locks_is_still_built_into(cardgen, edited, monkeypatch):
    def no_locks(descriptor, operation):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", no_locks)
    assert_recovers(cardgen, edited)


def test_the_bytes_depend_neither_on_jobs_nor_on_how_workers_start(project):
    folder = project({"cards.csv": cards("Same")})
    spawn = "import multiprocessing\nmultiprocessing.set_start_method('spawn')"
    trees = []
    for jobs, prelude in [("1", ""), ("2", ""), ("3", spawn)]:
        assert (
            wait_for_exit(start(folder, "--only", "tts", "--jobs", jobs, prelude=prelude))[0] == 0
        )
        trees.append(tree(folder / "build"))
        shutil.rmtree(folder / "build")
    assert trees[0] == trees[1] == trees[2]
