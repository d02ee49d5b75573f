"""The command line: the only code that prints or exits. Each command imports its work late."""

import gc
import io
import sys
from importlib import import_module

import click

from cardgen.diagnostics import WrongUsage
from cardgen.diagnostics.formats import printable
from cardgen.version import __version__

# Listing the commands must not import them, so their summaries stand here.
COMMANDS = {
    "init": "Start a project: a starter, a whole game, or your own spreadsheet.",
    "check": "Report every problem, with its file and line.",
    "build": "Check, then write print sheets, images, a booklet and a table.",
    "preview": "Show the cards in a browser, following every save.",
    "list": "List the cards and the totals.",
    "diff": "Show what changed since a git revision or another folder.",
    "fight": "Play combat decks against each other.",
    "pull": "Refresh local copies of published online sheets.",
    "schema": "Print a JSON Schema for editors.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"cardgen.cli.{cmd_name}").command
        command.short_help = COMMANDS[cmd_name]
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nInterrupted. No file was left half written.", err=True)
            ctx.exit(130)
        except WrongUsage as error:
            raise click.UsageError(printable(str(error))) from error
        except MemoryError as error:
            raise click.ClickException("the computer ran out of memory") from error
        except OSError as error:  # such as a file that is saved or removed while it is in use
            if error.filename is None:
                raise
            raise click.ClickException(f"{error.filename!r}: {error.strerror}") from error


@click.group(
    "cardgen",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""\b
Examples:
  cardgen init my-game --from cards.xlsx
  cardgen preview my-game
  cardgen build my-game --only print --paper a4

Exit status: 0 done, 1 the project has errors, 2 wrong usage.""",
)
@click.version_option(__version__, prog_name="cardgen")
def cardgen() -> None:
    """Turn one card database into everything needed to play a tabletop game."""


def main() -> None:
    # Card names may hold any character, and a pipe on Windows would refuse most of them.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        cardgen(prog_name="cardgen")
    finally:
        gc.freeze()  # or Python would scan every card once more on its way out
