"""`cardgen init`."""

import shlex
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from cardgen.cli.terminal import (
    reading_options,
    show_diagnostics,
    wants_color,
)
from cardgen.diagnostics import counted, did_you_mean
from cardgen.diagnostics.formats import printable
from cardgen.load.source import ProjectSource
from cardgen.workflow.init import GAMES, InitError, SpreadsheetError, start


def _source(_: click.Context, __: click.Parameter, text: str) -> str | Path:
    if text in GAMES:
        return text
    if not Path(text).exists():
        hint = did_you_mean(text, GAMES) or f"Give {', '.join(GAMES)}, or a spreadsheet's path."
        raise click.BadParameter(printable(f"'{text}' is neither a game nor a file. {hint}"))
    return Path(text)


def _sources(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    games = [CompletionItem(name) for name in GAMES if name.startswith(typed)]
    return games or [CompletionItem(typed, type="file")]


@click.command(
    "init",
    short_help="Start a project: a starter, a whole game, or your own spreadsheet.",
    epilog="""\b
Examples:
  cardgen init my-game                      a small game to make your own
  cardgen init my-game --from cards.xlsx    around a copy of your spreadsheet
  cardgen init . --from cards.xlsx          around the spreadsheet, where it lies
  cardgen init my-game --from faces/        around finished pictures, or a PDF
  cardgen init senruo --from senruo         a whole game, with booklet, box and table""",
)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "source",
    default="starter",
    metavar="SOURCE",
    callback=_source,
    shell_complete=_sources,
    help=f"{', '.join(GAMES)}, a spreadsheet, or finished cards.  [default: starter]",
)
@reading_options
def command(folder: Path, source: str | Path, **reading: Any) -> None:
    """Start a working, commented project in DIR. No file is ever overwritten."""
    try:
        started = start(folder, source, **reading)
    except InitError as error:
        raise click.UsageError(printable(str(error))) from error
    except SpreadsheetError as error:
        show_diagnostics(error.diagnostics, ProjectSource(Path(source)).folder)
        click.echo("Nothing was written. Mend what is listed above, and run this again.", err=True)
        raise click.exceptions.Exit(1) from error
    for note in started.notes:
        click.echo(printable(note), err=True)
    show_diagnostics(started.diagnostics, ProjectSource(Path(source)).folder)
    headline = f"Started a project in {folder}: {counted(len(started.files), 'file')}."
    click.secho(printable(headline), bold=True, color=wants_color())
    if isinstance(source, Path) and folder.resolve() not in (
        source.resolve(),
        source.resolve().parent,
    ):
        click.echo(printable(f"{source.name} was copied in: from now on, edit the copy."))
    if any(fault.severity == "error" for fault in started.diagnostics):
        click.echo("Mend the rows above. Until then, 'cardgen build --draft' leaves them out.")
    steps = [] if folder.resolve() == Path.cwd() else [f"cd {shlex.quote(str(folder))}"]
    steps += ["cardgen edit       # design the cards by dragging"]
    steps += ["cardgen preview    # see the cards, and follow every save"]
    steps += ["cardgen build      # print sheets, images and a virtual table"]
    click.echo("\n".join(["Next:", *(f"  {printable(step)}" for step in steps)]))
