"""A Project goes in, and diagnostics come out. Nothing in the project is changed."""

from collections.abc import Iterable
from typing import Any

from cardgen.diagnostics import Report
from cardgen.load.project import Project
from cardgen.load.section import Section
from cardgen.validate import decks


def validate(project: Project, report: Report, sections: Iterable[Section[Any]]) -> None:
    """Report what is wrong with the cards taken together, and what breaks the game's own rules."""
    decks.check_totals(project, report)
    decks.check_typos(project, report)
    decks.check_translation(project, report)
    for section in sections:
        if section.check and section.name in project.sections:
            section.check(section.of(project, report), project, report)
