"""Progress on standard error: a bar in a terminal once work runs long, and none in a pipe."""

import sys
import time
from collections.abc import Collection
from typing import TYPE_CHECKING, Self

import click

from cardgen.diagnostics.formats import printable
from cardgen.diagnostics.progress import Progress

if TYPE_CHECKING:
    from rich.progress import Progress as Bars
    from rich.progress import TaskID

_DELAY_SECONDS = 0.5  # A quicker build should not wait for the bar's library to load.
_REDRAW_SECONDS = 0.05


class TerminalProgress(Progress):
    def __init__(self, told: Collection[str] = ()) -> None:
        """The notes that were *told* earlier are not shown again."""
        self._told = told
        self._next_draw = time.monotonic() + _DELAY_SECONDS if sys.stderr.isatty() else float("inf")
        self._shown: tuple[Bars, TaskID] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            self._shown[0].stop()

    def step(self, label: str, done: int, total: int) -> None:
        now = time.monotonic()
        if now + (_REDRAW_SECONDS if self._shown and not done else 0) < self._next_draw:
            return
        self._next_draw = now + _REDRAW_SECONDS
        bars, bar = self._shown = self._shown or _start_bar()
        count = f"{done:,}/{total:,}" if total > 1 else ""
        bars.update(bar, description=label, completed=done, total=total, count=count, refresh=True)

    def note(self, message: str) -> None:
        if message not in self._told:
            click.echo(printable(message), file=sys.stderr)


def _start_bar() -> "tuple[Bars, TaskID]":
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn
    from rich.progress import Progress as Bars

    bars = Bars(
        TextColumn("{task.description:<14}", markup=False),
        BarColumn(),
        TextColumn("{task.fields[count]}"),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,  # It is not safe to fork workers while its thread runs.
    )
    bar = bars.add_task("", count="")
    bars.start()
    return bars, bar
