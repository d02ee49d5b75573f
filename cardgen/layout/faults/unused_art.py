"""Warns of pictures in `art/` that nothing shows: most often a card names the wrong one."""

from pathlib import Path

from cardgen.diagnostics import Report, Where
from cardgen.layout.pictures import SUFFIXES, Pictures
from cardgen.load.project import Project


def report_unused_art(
    project: Project, pictures: Pictures, drawn: set[str], report: Report
) -> None:
    """*drawn* holds the files on cards, of which some may not have been opened in this run."""
    if "unused-art" in project.ignore:
        return
    files = project.files
    entries = [entry for entries in project.lists.values() for entry in entries]
    named = {card.fields.get("art") for card in project.cards + entries if card.fields.get("art")}
    used = {files.locate(str(name)) for name in pictures.used | named} | set(map(Path, drawn))
    for name in files.listing("art"):
        is_spare = "/_" in name or files.locate(name) is None  # A report would quote the file.
        if name.lower().endswith(SUFFIXES) and not is_spare and files.locate(name) not in used:
            hint = "Use it, or move it to a folder whose name starts with _, such as art/_spare/."
            report.add("unused-art", Where(name, 1, 1), f"nothing uses '{name}'", hint)
