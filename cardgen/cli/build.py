"""`cardgen build`."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.cli import values
from cardgen.cli.since import comparing, complete_revision, show_reprint
from cardgen.cli.summary import explain_refusal, summarize
from cardgen.cli.terminal import (
    project_source,
    show_diagnostics,
)
from cardgen.compose.options import Options
from cardgen.diagnostics import counted
from cardgen.diagnostics.formats import printable
from cardgen.load.source import ProjectSource
from cardgen.pipeline.targets import TARGET_NAMES, TARGETS, chosen_targets

_ON_REQUEST = " and ".join(target.name for target in TARGETS if target.default == "never")

F = TypeVar("F", bound=Callable[..., Any])


def _paper(text: str) -> str:
    from cardgen.compose.sheets.paper import parse_paper

    parse_paper(text)
    return text


def _shop(name: str) -> str:
    from cardgen.compose.shops import SHOPS

    return values.one_of(SHOPS, name)


def _choice(flag: str, choices: str, default: str | None, help: str) -> Callable[[F], F]:
    return click.option(flag, type=click.Choice(choices.split()), default=default, help=help)


@click.command(
    "build",
    short_help="Check, then write print sheets, images, a booklet and a table.",
    context_settings={"show_default": True},
    epilog="""\b
Examples:
  cardgen build                                  everything, into build/
  cardgen build cards.csv --only print --paper a4
  cardgen build --since HEAD~1                   reprint only what changed
  cardgen build --cards "card.cost > 3" --draft
  cardgen build --only shop --shop thegamecrafter""",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write.  [default: build/ in the project]",
)
@click.option(
    "--only",
    multiple=True,
    metavar="TARGETS",
    callback=values.listed(lambda name: values.one_of(TARGET_NAMES, name)),
    shell_complete=values.completed(TARGET_NAMES),
    help=f"Any of {','.join(TARGET_NAMES)}.  [default: all but {_ON_REQUEST}]",
)
@click.option("--cards", metavar="SELECTOR", help="Only these decks, types, ids, or an expression.")
@click.option(
    "--since",
    metavar="REV",
    shell_complete=complete_revision,
    help="Only what changed since a git revision or a folder.",
)
@click.option("--draft", is_flag=True, help="Build despite missing art or glyphs, and overflow.")
@click.option("--lang", metavar="L", help="Build a translation.")
@click.option(
    "--paper",
    multiple=True,
    metavar="PAPERS",
    default=["a4,letter"],
    callback=values.listed(_paper),
    help="Such as a4, letter, a3 or 200x300.",
)
@_choice("--backs", "duplex fold none", None, "[default: duplex if the project has a back]")
@_choice("--flip", "long short", "long", "The edge on which the printer turns the sheet.")
@click.option(
    "--back-offset",
    metavar="X,Y",
    default="0,0",
    callback=values.offset,
    help="Shift the backs, as the calibration page says.",
)
@click.option("--gap", metavar="MM", default="0", callback=values.length, help="Between cards.")
@click.option("--margin", metavar="MM", default="5", callback=values.length, help="Unprinted rim.")
@_choice("--marks", "guillotine scissors none", "guillotine", "Cut marks.")
@click.option("--cut-lines", is_flag=True, help="Also write SVG cut lines for a cutting machine.")
@click.option("--ink-saving", is_flag=True, help="Also write an ink-saving edition.")
@click.option("--dpi", type=click.IntRange(10, 2400), default=300, help="Of card images.")
@_choice("--image-format", "png jpeg webp", "png", "Of card images.")
@_choice("--image-edge", "trim bleed round", "trim", "Round corners are transparent.")
@click.option(
    "--shop",
    multiple=True,
    metavar="SHOPS",
    callback=values.listed(_shop),
    help="thegamecrafter, makeplayingcards or drivethrucards.  [default: all]",
)
@click.option(
    "--color-profile",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="The shop's CMYK profile, for PDF/X.",
)
@click.option(
    "--base-url",
    metavar="URL",
    callback=values.web_address,
    help="Where the output folder will be online, for Tabletop Simulator.",
)
@click.option("--install", is_flag=True, help="Copy the table into Tabletop Simulator's folders.")
@click.option(
    "--tts-folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    metavar="DIR",
    help="Install into this folder of Tabletop Simulator's, which holds Saves.",
)
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="[default: every core]")
@project_source
def command(
    source: ProjectSource,
    out: Path | None,
    since: str | None,
    install: bool,
    tts_folder: Path | None,
    jobs: int | None,
    **flags: Any,
) -> None:
    """Check a project, then build it. Nothing is written while it has errors."""
    from cardgen import pipeline
    from cardgen.cli.progress import TerminalProgress

    started = time.monotonic()
    options = Options(**flags)
    install = install or tts_folder is not None
    if install and all(target.name != "tts" for target in chosen_targets(options)):
        raise click.UsageError("--install needs the tts target")
    if since is not None:
        from cardgen.workflow.diff.reprint import plan_reprint

        with comparing(source) as comparison:
            plan = plan_reprint(since, source, options, comparison)
        wanted = tuple((copies.card.uid, copies.number) for copies in plan.to_print)
        options = replace(options, reprint=wanted)
    with TerminalProgress() as progress:
        outcome = pipeline.build(source, options, out=out, jobs=jobs, progress=progress)
    show_diagnostics(outcome.diagnostics, outcome.folder)
    if not outcome.built:
        explain_refusal(outcome)
        raise click.exceptions.Exit(1)
    has_cards = options.reprint != ()
    if has_cards:
        summarize(outcome, options.paper, time.monotonic() - started)
    if since is not None:
        show_reprint(plan, since)
    if install and has_cards:
        _install(outcome.out, tts_folder)


def _install(out: Path, named: Path | None) -> None:
    from cardgen.export.tts.install import game_folder, install, is_in_use

    game = named or game_folder()
    is_found = named is not None or is_in_use(game)
    try:
        files = counted(len(install(out, game)), "file")
    except (OSError, ValueError) as error:
        raise click.ClickException(printable(str(error))) from error
    if is_found:
        click.echo(printable(f"Installed {files} for Tabletop Simulator. They are in {game}."))
        return
    warning = (
        f"warning: Tabletop Simulator's folder was not found, so the game may not see the {files} "
        f"copied to {game}"
    )
    hint = "Start the game once and install again, or name its folder with --tts-folder DIR."
    click.echo(f"{printable(warning)}\n  hint: {hint}", err=True)
