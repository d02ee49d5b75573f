"""A project around finished cards: a folder of pictures, a sprite sheet or a PDF.

What was found is written down, as far as the project then gives the very same cards.
"""

import posixpath
import tempfile
from pathlib import Path

from cardgen.diagnostics import Diagnostic, Report
from cardgen.load.finished.model import PICTURE_SUFFIXES
from cardgen.load.finished.sizes import size_text
from cardgen.load.guess.telling import quoted
from cardgen.load.project import Project
from cardgen.load.source import ProjectSource
from cardgen.pipeline import load
from cardgen.workflow.init import Contents, InitError, SpreadsheetError, with_schemas, write_new

_TEXT = """\
# The project: what the game is, and where its finished cards lie.
#
#   cardgen preview    shows the cards, and follows every save
#   cardgen build      writes print sheets, images and a virtual table into build/
format: 1

game:
  title: {title}
  version: "0.1"

{size}
# back: back.png   # serves the cards that bring no back

cards:
{keys}"""
_COMMENTS = {
    "grid": "columns by rows; 'margin' and 'gap' place it exactly",
    "backs": "none, duplex, duplex-long, duplex-short, fold, first or last",
}


def is_finished(path: Path) -> bool:
    return path.is_dir() or path.name.lower().endswith((".pdf", *PICTURE_SUFFIXES))


def project_from_finished(
    source: ProjectSource, folder: Path
) -> tuple[Contents, list[str], list[Diagnostic]]:
    """Return the files of a new project in *folder*, and what to tell of how they were read."""
    report = Report()
    bare = load(source, report)
    if source.path.is_dir() and not (bare.is_bare or report.error_count):
        raise InitError(f"{source.path} is a project already. Copy the folder instead.")
    if report.error_count:
        raise SpreadsheetError(report.diagnostics())
    path, folder = source.path.resolve(), folder.resolve()
    # Cards that lie in the new project's folder stay where they are.
    name = path.relative_to(folder).as_posix() if folder in (path, path.parent) else path.name
    copied: Contents = {name: path}
    if path.is_dir():
        files = {side.file for side in bare.finished.values()}
        copied = {posixpath.normpath(f"{name}/{file}"): path / file for file in sorted(files)}
    with tempfile.TemporaryDirectory() as scratch:
        write_new(Path(scratch), copied)
        for text in _texts(bare, source, name):
            (Path(scratch) / "cards.yaml").write_bytes(text.encode())
            if _sides(load(ProjectSource(Path(scratch)), Report())) == _sides(bare):
                break
        own = with_schemas({"cards.yaml": text.encode()}, Path(scratch))
    return copied | own, bare.notes, report.diagnostics()


def _texts(bare: Project, source: ProjectSource, name: str) -> list[str]:
    """Return a cards.yaml with all that was found, and then one with only the flags."""
    flags = {"grid": "{}x{}".format(*source.grid)} if source.grid else {}
    if source.size:
        flags["size"] = size_text(source.size)
    sizes = {card.size for card in bare.cards if card.size}
    found = {"size": size_text(min(sizes))} if len(sizes) == 1 else {}
    return [_text(bare, name, keys) for keys in (bare.finished_keys | found | flags, flags)]


def _text(bare: Project, name: str, keys: dict[str, str]) -> str:
    size = f"size: {keys['size']}" if "size" in keys else "# size: poker   # found from the files"
    lines = [f"  file: {quoted(name)}\n"]
    for key in ("grid", "pages", "backs"):
        comment = f"   # {_COMMENTS[key]}" if key in _COMMENTS else ""
        lines += [f"  {key}: {keys[key]}{comment}\n"] if key in keys else []
    return _TEXT.format(title=quoted(bare.title), size=size, keys="".join(lines))


def _sides(project: Project) -> list[object]:
    """Return all that decides how the cards print, wherever their files lie."""
    named = (name for card in project.cards for name in (card.layout, card.back))
    sides = (name and project.finished[name.name]._replace(file="") for name in named)
    return [*sides, *((card.size, card.count) for card in project.cards)]
