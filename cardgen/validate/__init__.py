"""Stage two: a Project goes in, diagnostics come out."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.diagnostics import Report
from cardgen.load.project import Project
from cardgen.validate import decks


def validate(project: Project, report: Report) -> None:
    """Report what is wrong with the cards taken together, and what breaks the game's own rules."""
    decks.check_totals(project, report)
    decks.check_typos(project, report)
    decks.check_translation(project, report)
    with _untranslated(project):
        if "checks" in project.sections:
            from cardgen.validate.checks import run_checks

            run_checks(project, report)
        if "combat" in project.sections:
            from cardgen.combat import section as combat

            combat.check(project, report)


@contextmanager
def _untranslated(project: Project) -> Iterator[None]:
    """Put the original words back for a while, since the game's rules are written in those."""
    entries = [entry for entries in project.lists.values() for entry in entries]
    cards = [card for card in (*project.cards, *entries) if card.original]
    kept = [card.fields for card in cards]
    for card in cards:
        card.fields = card.fields | card.original
        card.name = str(card.fields["name"])
    try:
        yield
    finally:
        for card, fields in zip(cards, kept, strict=True):
            card.fields, card.name = fields, str(fields["name"])
