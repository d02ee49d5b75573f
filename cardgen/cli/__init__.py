"""The command line: the only code that prints or exits. Each command imports its work late."""

import gc
import io
import os
import sys
from contextlib import suppress
from typing import NoReturn

import click

from cardgen.cli import (
    build,
    check,
    diff,
    edit,
    fight,
    icons,
    init,
    list_cards,
    odds,
    preview,
    pull,
    schema,
)
from cardgen.diagnostics import WrongUsage
from cardgen.diagnostics.formats import printable
from cardgen.version import __version__

_MODULES = (init, check, build, preview, edit, list_cards, icons, diff, odds, fight, pull, schema)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands]  # They are in the order of use, not of the alphabet.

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
        except OSError as error:  # A file may be saved or removed while it is in use.
            if error.filename is None:
                raise
            raise click.ClickException(f"{error.filename!r}: {error.strerror}") from error


@click.group(
    "cardgen",
    cls=_Commands,
    commands=[module.command for module in _MODULES],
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
    gc.set_threshold(200_000)  # Frequent scans of every module and Frame would find little.
    try:
        cardgen(prog_name="cardgen")
    except OSError as error:  # Writing to a stream fails without a file's name.
        _exit_unwritten(error)
    finally:
        gc.freeze()  # Otherwise Python would scan every card once more as it exits.


def _exit_unwritten(error: OSError) -> NoReturn:
    with suppress(OSError):
        click.echo(f"Error: the output could not be written: {error.strerror or error}", err=True)
    # Python flushes both streams as it exits, which would fail again.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
    sys.exit(1)
