"""Diagnostics are collected, not raised, so that one run shows every problem."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, InitVar, dataclass, field, replace
from typing import Literal, NamedTuple

from cardgen.diagnostics.codes import ERRORS, WARNINGS


class Where(NamedTuple):
    """A place in the user's files. Lines and columns start at 1."""

    file: str  # It is relative to the project's folder, with forward slashes.
    line: int | None = None  # In a spreadsheet, this is the row's number.
    column: int | None = None
    cell: str | None = None  # It is "Deck!C7" in a workbook, and "C7" in a CSV file.


class MessageParts(NamedTuple):
    text: str  # This lacks the cell and the number of cards, which the full message ends with.
    cell: str | None = None


@dataclass(frozen=True)
class Diagnostic:
    """One problem, where it stands and how to mend it."""

    severity: Literal["error", "warning"]
    code: str
    file: str
    line: int | None
    column: int | None
    card: str | None  # It has the form "deck/id".
    message: str
    hint: str | None
    _: KW_ONLY
    # The fields above are public, in JSON too. An InitVar is no field, but survives replace().
    _parts: InitVar[MessageParts | None] = None

    def __post_init__(self, _parts: MessageParts | None) -> None:
        vars(self)["_parts"] = _parts


def message_parts(diagnostic: Diagnostic) -> MessageParts:
    return vars(diagnostic)["_parts"] or MessageParts(diagnostic.message)


@dataclass
class Damage:
    """The cards and values lost to errors. Faults that may follow from those are not shown."""

    since: int = 0  # Entries from this index on come from later stages.
    cards_lost: bool = False
    # These cards lost a value. Each has the places of its paths that depend on no other value.
    cards: dict[str, set[tuple[str, int | None, int | None]]] = field(default_factory=dict)

    def explains(self, fault: Diagnostic) -> bool:
        if self.cards_lost and fault.code in ("broken-reference", "check-failed"):
            return True
        if fault.card not in self.cards:
            return False
        if fault.code == "missing-art":
            return (fault.file, fault.line, fault.column) not in self.cards[fault.card]
        return fault.code in ("bad-expression", "check-failed", "low-contrast")


class WrongUsage(ValueError):
    """The request is at fault, not the project."""


class Report:
    """The diagnostics of one run. A code's severity comes from the catalogue."""

    def __init__(self) -> None:
        self.entries: list[Diagnostic] = []
        self.error_count = 0
        self.damage = Damage()

    def add(
        self,
        code: str,
        where: Where,
        message: str,
        hint: str | None = None,
        card: str | None = None,
    ) -> None:
        if code not in ERRORS and code not in WARNINGS:
            raise KeyError(f"{code} is not in the catalogue of diagnostics")
        parts = MessageParts(message, where.cell)
        if where.cell:
            message = f"{message} (cell {where.cell})"
        severity: Literal["error", "warning"] = "error" if code in ERRORS else "warning"
        self.error_count += severity == "error"
        place = (where.file, where.line, where.column)
        self.entries.append(Diagnostic(severity, code, *place, card, message, hint, _parts=parts))

    def diagnostics(
        self, silenced: Callable[[Diagnostic], bool] = lambda _: False
    ) -> list[Diagnostic]:
        """Return each problem once, in file order, however many cards it hit.

        Only warnings can be silenced.
        """
        alike: dict[tuple[str, int, int, str, str], list[Diagnostic]] = {}
        for index, entry in enumerate(self.entries):
            if index >= self.damage.since and self.damage.explains(entry):
                continue
            if entry.severity == "error" or not silenced(entry):
                key = (entry.file, entry.line or 0, entry.column or 0, entry.code, entry.message)
                alike.setdefault(key, []).append(entry)
        return [_merged(alike[key]) for key in sorted(alike)]


def _merged(entries: list[Diagnostic]) -> Diagnostic:
    cards = {entry.card for entry in entries if entry.card}
    if len(cards) < 2:
        return entries[0]
    return replace(entries[0], message=f"{entries[0].message} (on {len(cards)} cards)")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def nearest(name: str, known: Iterable[str]) -> str | None:
    import difflib

    by_folded = {candidate.casefold(): candidate for candidate in known}
    found = difflib.get_close_matches(name[:200].casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[found[0]] if found else None


def did_you_mean(name: str, known: Iterable[str]) -> str | None:
    """Return a hint that names the nearest of *known*, or None when none is near."""
    meant = nearest(name, known)
    return None if meant is None else f"Did you mean '{meant}'?"
