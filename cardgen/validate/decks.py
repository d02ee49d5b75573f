"""Checks that every project gets: totals, typos, and missing translations."""

from cardgen.diagnostics import Report, Where, counted
from cardgen.load.languages import report_untranslated
from cardgen.load.names import is_typo
from cardgen.load.project import Project
from cardgen.load.spreadsheets.columns import FIELDS


def check_totals(project: Project, report: Report) -> None:
    for deck in project.decks.values():
        if deck.stated_total and deck.complete:
            _compare(deck.total, *deck.stated_total, f"'{deck.id}'", report)
    if project.stated_total and project.complete:
        total = sum(deck.total for deck in project.decks.values() if deck.kind == "card")
        _compare(total, *project.stated_total, "all cards", report)


def _compare(total: int, stated: int, where: Where, what: str, report: Report) -> None:
    if total != stated:
        fix = f"{'Remove' if total > stated else 'Add'} {counted(abs(total - stated), 'card')}"
        message = f"the counts of {what} add up to {total}, not {stated}"
        report.add("deck-total", where, message, f"{fix}, or change the total.")


def check_typos(project: Project, report: Report) -> None:
    """Without types any field is allowed, so `cuont: 3` would silently print one copy."""
    declared = {name for card_type in project.types.values() for name in card_type.fields or ()}
    meaningful = ("count", "text", "name", "layout", *(["type"] if project.types else []))
    for deck in project.decks.values():
        for name in deck.labels.keys() - declared:
            meant = next((each for each in meaningful if is_typo(name, each)), None)
            if meant is None:
                continue
            for card in deck.cards:
                if card.get(name) is not None and meant not in card.places:
                    message = f"'{deck.labels[name]}' is read as a field of the game's own"
                    hint = f"Did you mean '{meant}'?"
                    report.add("likely-typo", card.place(name), message, hint, card.uid)
                    if card.where.cell:  # A misspelt heading is reported once.
                        break


def check_translation(project: Project, report: Report) -> None:
    lang = project.lang
    if lang is None or lang not in project.languages:
        return
    names = sorted(project.translatable.get(lang, set()) | {"text"})
    entries = [entry for entries in project.lists.values() for entry in entries]
    for card in (*project.cards, *entries):
        missing = [name for name in names if name not in card.original and _words(card.get(name))]
        # A column called Ability may be the text too. It is named once, by its own heading.
        own = [card.places.get(name) for name in missing if name not in FIELDS]
        missing = [n for n in missing if n not in FIELDS or card.places.get(n, n) not in own]
        if missing and card.count:
            where = card.place(missing[0])
            report_untranslated(f"'{card.name}'", missing, lang, where, report, card.uid)


def _words(value: object) -> bool:
    return isinstance(value, str) and any(map(str.isalpha, value))
