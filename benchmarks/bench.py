"""The decks and the three programs that are compared: cardgen, its release, and Typst."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import venv
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path

from make_deck import copy_layouts, make_deck
from measure import Command, Usage, run

REPOSITORY = Path(__file__).resolve().parents[1]
CARDGEN = Path(sys.executable).parent / "cardgen"
CORES = "2"
_NEW_WORDS = "red old dry shy new big sly wet".split()


class Bench:
    """Decks and the installed release stay in *work* from one run to the next."""

    def __init__(self, work: Path, runs: int, typst: str, release: str) -> None:
        self.work, self.runs, self._typst, self._release = work, runs, typst, release
        self.out = work / "out"
        self.environment = {**os.environ, "CARDGEN_CACHE": str(self.out / "cache")}

    def deck(self, cards: int, art: str = "photos") -> Path:
        folder = self.work / f"{art}-{cards}"
        if not (folder / "cards.csv").exists():
            make_deck(cards, folder, art)
        copy_layouts(folder)
        return folder

    def copy_to_edit(self, folder: Path) -> Path:
        shutil.rmtree(self.work / "edited", ignore_errors=True)
        return shutil.copytree(folder, self.work / "edited")

    def edits(self, file: Path, word: str) -> Iterator[Callable[[], None]]:
        """Each edit puts a new word before the first *word*, which starts with a space."""
        text = file.read_bytes()
        if word.encode() not in text:
            raise SystemExit(f"{file} has no {word!r} to edit")
        for new in _NEW_WORDS[: self.runs]:
            yield partial(
                file.write_bytes, text.replace(word.encode(), f" {new}{word}".encode(), 1)
            )

    def clean(self) -> None:
        shutil.rmtree(self.out, ignore_errors=True)
        self.out.mkdir()

    def first_run(self, command: Command, folder: Path) -> Usage:
        """Run with no cache and no earlier output."""
        self.clean()
        return self.next_run(command, folder)

    def next_run(self, command: Command, folder: Path) -> Usage:
        return run(command, folder, self.environment)

    def build(self, *arguments: str, program: Path = CARDGEN) -> Command:
        return [program, "build", "--out", self.out / "build", "--jobs", CORES, *arguments]

    def typst(self, verb: str, format: str) -> Command:
        program = shutil.which(self._typst)
        if not program:
            raise SystemExit(f"{self._typst} was not found: install Typst, or give --typst PATH")
        fonts = Path(find_spec("fontpkg_alegreya_sans").origin).parent
        flags = ["--jobs", CORES, "--font-path", fonts, "--ignore-system-fonts"]
        # cardgen writes no tags for screen readers, so Typst is spared them too.
        flags += ["--ppi", "300"] if format == "png" else ["--no-pdf-tags"]
        output = self.out / ("{0p}.png" if format == "png" else "deck.pdf")
        return [Path(program).resolve(), verb, *flags, f"--input=job={format}", "deck.typ", output]

    @cached_property
    def release_source(self) -> Path:
        """Return the release's files, which hold its Senruo."""
        is_folder = Path(self._release).is_dir()
        repository, ref = (self._release, "HEAD") if is_folder else (REPOSITORY, self._release)
        git = ["git", "-C", repository]
        commit = subprocess.check_output([*git, "rev-parse", f"{ref}^{{commit}}"], text=True)[:12]
        folder = self.work / f"release-{commit}" / "source"
        if not folder.exists():
            archive = subprocess.check_output([*git, "archive", commit])
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(folder)
        return folder

    @cached_property
    def release(self) -> Path:
        """Return the release's command, installed with the libraries that it pinned."""
        source = self.release_source
        home = source.with_name("venv")
        scripts = home / ("Scripts" if os.name == "nt" else "bin")
        if not shutil.which("cardgen", path=scripts):
            venv.create(home, with_pip=True)
            install = ["-m", "pip", "install", "--quiet", "--constraint", "constraints.txt", "."]
            subprocess.run([scripts / "python", *install], cwd=source, check=True)
        return scripts / "cardgen"
