"""`cardgen fight`: one fight in detail, win rates over many, or the table of all pairs."""

from pathlib import Path

import click

from cardgen.cli.terminal import load_or_exit, root_option, show_diagnostics
from cardgen.diagnostics import Report
from cardgen.diagnostics.formats import printable
from cardgen.load.source import ProjectSource

RUNS_A_PAIR = 200


@click.command("fight", short_help="Play combat decks against each other.")
@click.argument("names", nargs=-1, metavar="[A B] [PATH]")
@click.option(
    "--runs",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help=f"Play N fights and give win rates. With --all or --json, {RUNS_A_PAIR} unless given.",
)
@click.option("--seed", type=int, default=0, metavar="S", help="Another seed, other deals.")
@click.option("--all", "every", is_flag=True, help="Play every deck against every other.")
@click.option(
    "--give-up",
    type=click.IntRange(1),
    metavar="HITS",
    help="Play a fight as in a game, not a duel: a side may give up after this many hits, "
    "characters may flee, and others may be summoned.",
)
@click.option("--json", "as_json", is_flag=True, help="Print an array, one object a pairing.")
@root_option
def command(
    names: tuple[str, ...],
    runs: int | None,
    seed: int,
    every: bool,
    give_up: int | None,
    as_json: bool,
    root: Path | None,
) -> None:
    """Play combat decks against each other.

    A and B are decks or their characters. Join several on one side with +, as in knight+squire.
    """
    from cardgen.cli.progress import TerminalProgress
    from cardgen.pipeline.sections import COMMANDS

    path, pair = _arguments(names, every)
    project, report = load_or_exit(ProjectSource(path, root)), Report()
    if every or as_json:
        runs = runs or RUNS_A_PAIR
    with TerminalProgress() as progress:
        lines = COMMANDS["fight"](project, report, progress, pair, runs, seed, give_up, as_json)
    if report.error_count:
        show_diagnostics(report.diagnostics(), project.files.folder)
        raise click.exceptions.Exit(1)
    click.echo("\n".join(map(printable, lines)))


def _arguments(names: tuple[str, ...], every: bool) -> tuple[Path, tuple[str, ...]]:
    wanted = 0 if every else 2
    if len(names) not in (wanted, wanted + 1):
        raise click.UsageError("Name two combat decks, or give --all and none.")
    path, pair = Path(names[wanted] if names[wanted:] else "."), names[:wanted]
    # Every other command takes its path first, so users will type it there.
    if names[wanted:] and not path.exists() and Path(names[0]).exists():
        path, pair = Path(names[0]), names[1:]
    if not path.exists():
        hint = "--all takes no decks." if every else "To put several on one side, write a+b."
        raise click.UsageError(f"The project '{path}' does not exist. {hint}")
    if path == Path() and any(_is_path(name) for name in pair):
        raise click.UsageError("Name two combat decks before the project's path.")
    return path, pair


def _is_path(name: str) -> bool:
    """A bare word may be a deck even where a folder has its name."""
    return name != Path(name).name and Path(name).exists()
