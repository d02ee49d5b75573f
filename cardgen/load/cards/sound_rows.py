"""Sets apart the rows of a data file that have errors, so that a draft can go on without them."""

from cardgen.diagnostics import Report, counted
from cardgen.diagnostics.codes import DRAFT_ERRORS
from cardgen.load.project import Project


def find_unsound_rows(project: Project, report: Report) -> None:
    """Add the errors that name one card of a data file to those that the readers noted."""
    files = {reading.source.name for reading in project.readings}
    cards = {card.uid: card for card in project.cards if card.where.file in files}
    for fault in report.entries:
        card = cards.get(fault.card or "")
        if card and fault.severity == "error" and fault.file == card.where.file:
            project.row_errors[fault] = card.where


def has_only_row_errors(project: Project, report: Report) -> bool:
    """Tell whether a draft could go on: some rows have errors, and some have none."""
    places = set(project.row_errors.values())
    errors = (f for f in report.entries if f.severity == "error" and f.code not in DRAFT_ERRORS)
    if not places or any(fault not in project.row_errors for fault in errors):
        return False
    return any(card.where not in places for card in project.cards)


def leave_out_unsound_rows(project: Project, report: Report) -> bool:
    """Remove their cards and return true, unless other errors stand or no card would remain."""
    if not has_only_row_errors(project, report):
        return False
    places = set(project.row_errors.values())
    for deck in project.decks.values():
        deck.cards = [card for card in deck.cards if card.where not in places]
        deck.complete = False
    project.decks = {key: deck for key, deck in project.decks.items() if deck.cards}
    project.complete = False
    project.table_notes.append(f"{counted(len(places), 'row')} with errors left out")
    return True
