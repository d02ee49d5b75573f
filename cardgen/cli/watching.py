"""`cardgen build --watch`."""

import gc
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from cardgen.diagnostics import WrongUsage
from cardgen.diagnostics.formats import printable
from cardgen.pipeline.outcome import BuildOutcome
from cardgen.workflow.watcher import Watcher


def build_after_each_save(build: Callable[[BuildOutcome | None], BuildOutcome]) -> None:
    """Call *build* with its last outcome, now and whenever a file that it read has changed."""
    last, watcher = build(None), Watcher()
    seen = _paths(last)
    with suppress(KeyboardInterrupt):
        click.echo("Watching for changes (Ctrl-C stops it).", err=True)
        while True:
            watcher.watch(seen)
            gc.collect()  # A build pauses the collector, and leaves its cards behind in cycles.
            watcher.wait()
            before = watcher.as_they_are()
            try:
                last = build(last)
                seen = _paths(last)
            # What would end a single build may be mended by the next save: a card that --cards
            # names is gone, --since cannot compare, or a file vanished while it was read.
            except (WrongUsage, click.ClickException, OSError) as error:
                click.echo(f"Error: {printable(str(error))}", err=True)
                seen = before
            except click.exceptions.Exit:  # The reason has been shown.
                seen = before


def _paths(outcome: BuildOutcome) -> dict[Path, str | None]:
    return {Path(path): known for path, known in outcome.seen.items()}
