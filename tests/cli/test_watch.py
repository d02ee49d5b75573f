import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

from PIL import Image
from support.builds import restore_sigint, tree
from support.pixels import encoded

FLAGS = ("--only", "print", "--paper", "a4")


@contextmanager
def watching(folder, *flags):
    """Yield a function that reads the terminal up to the next line with some words."""
    command = [sys.executable, "-m", "cardgen", "build", folder, "--watch", *FLAGS, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}

    def until(words):
        shown = ""
        while words not in shown:
            line = process.stdout.readline()
            assert line, shown
            shown += line
        return shown

    with subprocess.Popen(command, preexec_fn=restore_sigint, **pipes) as process:
        giving_up = threading.Timer(120, process.kill)
        giving_up.start()
        try:
            yield until
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.stdout.read()
            assert process.wait() == 0
        finally:
            giving_up.cancel()
            process.kill()


def save(file, data):
    file.with_suffix(".tmp").write_bytes(data)
    file.with_suffix(".tmp").replace(file)


def test_each_save_gives_a_clean_builds_files_and_an_error_keeps_the_last(cardgen, project):
    folder = project({"cards.yaml": "cards: deck.csv", "deck.csv": "name,art\nRally,a.png"})
    with watching(folder) as until:
        assert "[missing-art]" in until("Watching")
        save(folder / "a.png", encoded(Image.new("RGB", (900, 900), "teal")))
        assert "1 card (" in until("cards-a4.pdf")
        first = tree(folder / "build")
        save(folder / "deck.csv", b"name,art,count\nRally,a.png,-1")
        assert "deck.csv:2" in until("The build was stopped")
        assert tree(folder / "build") == first
        save(folder / "deck.csv", b"name,art\nRally,a.png\nCharge,")
        assert "2 cards" in until("cards-a4.pdf")
        save(folder / "a.png", encoded(Image.new("RGB", (900, 900), "plum")))
        assert until("Built").startswith("Built")
    assert cardgen("build", folder, *FLAGS, "--out", folder / "clean").exit_code == 0
    assert first != tree(folder / "build") == tree(folder / "clean")


def test_a_watch_that_starts_up_to_date_outlasts_the_card_that_it_names(cardgen, project):
    folder = project({"cards.yaml": "cards: [{name: Rally}, {name: Charge}]"})
    cardgen("build", folder, *FLAGS, "--cards", "rally")
    with watching(folder, "--cards", "rally") as until:
        assert "nothing changed" in until("Watching")
        save(folder / "cards.yaml", b"cards: [{name: Charge}]")
        until("Error: --cards")
        save(folder / "cards.yaml", b"cards: [{name: Rally, count: 3}]")
        assert "3 cards" in until("Built")
