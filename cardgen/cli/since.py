"""What `cardgen diff` and `cardgen build --since` share, and the list of cards to reprint."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.terminal import show_diagnostics
from cardgen.diagnostics.formats import printable
from cardgen.load.source import ProjectSource

if TYPE_CHECKING:
    from cardgen.diagnostics.progress import Progress
    from cardgen.workflow.diff.reprint import Reprint


def complete_revision(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    from cardgen.workflow.diff.revisions import revision_names

    return [name for name in revision_names(Path()) if name.startswith(typed)]


@contextmanager
def comparing(source: ProjectSource) -> "Iterator[Progress]":
    """Show progress, and exit with the reason if the two versions cannot be compared."""
    from cardgen.cli.progress import TerminalProgress
    from cardgen.pipeline import collector_paused
    from cardgen.workflow.diff.versions import BrokenVersion

    try:
        with collector_paused(), TerminalProgress() as progress:
            yield progress
    except BrokenVersion as error:
        if error.revision is None:
            show_diagnostics(error.diagnostics, source.folder)
        else:
            for fault in error.diagnostics:
                place = f"{error.revision}:{fault.file}:{fault.line or 1}"
                click.echo(printable(f"{place}: error: {fault.message} [{fault.code}]"), err=True)
            click.echo("Some of that version's cards cannot be read. Choose another.", err=True)
        raise click.exceptions.Exit(1) from error


def show_reprint(plan: "Reprint", revision: str) -> None:
    if not any(plan):
        click.echo(printable(f"Nothing has changed in print since {revision}: nothing to reprint."))
    elif not plan.to_print:
        click.echo(printable(f"Nothing needs reprinting since {revision}."))
    for title, part in zip(("Print", "Take out of the deck", "Move"), plan, strict=True):
        if part:
            click.echo(f"{title} ({sum(copies.number for copies in part):,}):")
        for card, number, why in part:
            click.echo(printable(f"  {number:>3} x {card.name} ({card.uid}): {why}"))
