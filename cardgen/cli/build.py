"""`cardgen build`."""

import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from cardgen.cli.flag_options import flag_options
from cardgen.cli.since import comparing, complete_revision, show_reprint
from cardgen.cli.summary import explain_refusal, summarize
from cardgen.cli.terminal import (
    project_source,
    show_diagnostics,
)
from cardgen.compose.options import Options
from cardgen.diagnostics import counted
from cardgen.diagnostics.formats import printable
from cardgen.load.source import ALL_LANGUAGES, ProjectSource
from cardgen.pipeline.flags import BUILD_FLAGS

if TYPE_CHECKING:
    from cardgen.pipeline.layout_cache import Layouts
    from cardgen.pipeline.outcome import BuildOutcome


# A flag that a project may also set under `build:` is declared in BUILD_FLAGS, not here.
@click.command(
    "build",
    short_help="Check, then write print sheets, images, a booklet and a table.",
    context_settings={"show_default": True},
    epilog="""\b
Examples:
  cardgen build                                  everything, into build/
  cardgen build cards.csv --only print --paper a4
  cardgen build --watch --only print             a new PDF after every save
  cardgen build --since HEAD~1                   reprint only what changed
  cardgen build --cards "card.cost > 3" --draft
  cardgen build --lang all                       each translation in a folder
  cardgen build --only shop --shop thegamecrafter""",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write.  [default: build/ in the project]",
)
@click.option("--cards", metavar="SELECTOR", help="Only these decks, types, ids, or an expression.")
@click.option(
    "--since",
    metavar="REV",
    shell_complete=complete_revision,
    help="Only what changed since a git revision or a folder.",
)
@click.option("--draft", is_flag=True, help="Build despite missing art or glyphs, and overflow.")
@click.option("--watch", is_flag=True, help="Build again after every save, until Ctrl-C.")
@flag_options(BUILD_FLAGS)
@click.option("--install", is_flag=True, help="Copy the table into Tabletop Simulator's folders.")
@click.option(
    "--tts-folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    metavar="DIR",
    help="Install into this folder of Tabletop Simulator's, which holds Saves.",
)
@project_source
def command(
    source: ProjectSource,
    out: Path | None,
    since: str | None,
    watch: bool,
    install: bool,
    tts_folder: Path | None,
    jobs: int | None,
    **flags: Any,
) -> None:
    """Check a project, then build it. Nothing is written while it has errors."""
    options = Options.of_flags(**flags)
    install = install or tts_folder is not None
    if install and options.only and "tts" not in options.only:
        raise click.UsageError("--install needs the tts target")
    if since is not None and source.lang == ALL_LANGUAGES:
        raise click.UsageError("--since compares one language; name it with --lang")
    build = _Build(source, options, out, since, jobs, install, tts_folder, {})
    if watch:
        from cardgen.cli.watching import build_after_each_save

        build_after_each_save(build.run)
    elif not build.run(None).built:
        raise click.exceptions.Exit(1)


class _Build(NamedTuple):
    source: ProjectSource
    options: Options
    out: Path | None
    since: str | None
    jobs: int | None
    install: bool
    tts_folder: Path | None
    layouts: "Layouts"

    def run(self, last: "BuildOutcome | None") -> "BuildOutcome":
        """Build, and say how it went. The *last* build's notes and files are not listed again."""
        from cardgen import pipeline
        from cardgen.cli.progress import TerminalProgress

        started = time.monotonic()
        source, options, since = self.source, self.options, self.since
        if since is not None:
            from cardgen.workflow.diff.reprint import plan_reprint

            with comparing(source) as comparison:
                plan = plan_reprint(since, source, options, comparison)
            wanted = tuple((copies.card.uid, copies.number) for copies in plan.to_print)
            options = replace(options, reprint=wanted)
        with TerminalProgress(told=last.notes if last else ()) as progress:
            outcome = pipeline.build(
                source,
                options,
                out=self.out,
                jobs=self.jobs,
                progress=progress,
                layouts=self.layouts,
            )
        show_diagnostics(outcome.diagnostics, outcome.folder)
        if not outcome.built:
            explain_refusal(outcome)
            return outcome
        has_cards = options.reprint != ()
        if has_cards:
            summarize(outcome, time.monotonic() - started, last)
        if since is not None:
            show_reprint(plan, since)
        if self.install and has_cards:
            if all(file.target != "tts" for file in outcome.files):
                raise click.UsageError("--install needs the tts target; add --only tts")
            _install(outcome.out, self.tts_folder)
        return outcome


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
