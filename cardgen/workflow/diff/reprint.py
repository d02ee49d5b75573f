"""What to print, and what to take out, to bring a printed deck up to date."""

from contextlib import suppress
from typing import NamedTuple

from cardgen.compose.options import Options
from cardgen.diagnostics import WrongUsage
from cardgen.diagnostics.progress import Progress
from cardgen.load.cards.selector import select_cards
from cardgen.load.project import Card
from cardgen.load.source import ProjectSource
from cardgen.workflow.diff.changes import Change, changes
from cardgen.workflow.diff.versions import Versions, both_versions


class Copies(NamedTuple):
    card: Card
    number: int
    why: str


class Reprint(NamedTuple):
    to_print: list[Copies]
    to_take_out: list[Copies]
    to_move: list[Copies]  # These go into another deck without being reprinted.


def plan_reprint(
    revision: str, source: ProjectSource, options: Options, progress: Progress
) -> Reprint:
    with both_versions(revision, source, progress) as versions:
        found = changes(versions)
    if options.cards is not None:
        chosen = _selected(versions, options.cards)
        found = [change for change in found if change.card in chosen]
    plan = Reprint([], [], [])
    for change in found:
        _add(plan, change)
    return Reprint(*([copies for copies in part if copies.number > 0] for part in plan))


def _add(plan: Reprint, change: Change) -> None:
    old, new = change.old, change.new
    had, has = old.count if old else 0, new.count if new else 0
    kept = 0 if change.sides else min(had, has)
    if new:
        why = "new" if not had else "more copies" if kept else "looks different"
        plan.to_print.append(Copies(new, has - kept, why))
    if old:
        why = "removed" if not has else f"keep {kept}" if kept else "replaced"
        plan.to_take_out.append(Copies(old, had - kept, why))
    if old and new and any(field.name == "deck" for field in change.fields):
        plan.to_move.append(Copies(old, kept, f"into {new.deck}"))


def _selected(versions: Versions, selector: str) -> set[Card]:
    try:
        chosen = set(select_cards(versions.new.project, selector))
    except ValueError as error:
        raise WrongUsage(f"--cards: {error}") from error
    with suppress(ValueError):  # The selector may name only new cards.
        chosen.update(select_cards(versions.old.project, selector) if versions.old else ())
    return chosen
