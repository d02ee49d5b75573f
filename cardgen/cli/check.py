"""`cardgen check`."""

import click

from cardgen.cli.terminal import project_source, wants_color
from cardgen.load.source import ProjectSource


@click.command(
    "check",
    short_help="Report every problem, with its file and line.",
    epilog="""\b
Examples:
  cardgen check cards.xlsx
  cardgen check --strict --format github""",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json", "github", "gitlab", "sarif"]),
    default="text",
    help="How to write the report.",
)
@click.option("--lang", metavar="L", help="Check one translation.  [default: all]")
@project_source
def command(source: ProjectSource, strict: bool, format_: str) -> None:
    """Report every problem in a project, layout included. Nothing is written."""
    from cardgen import pipeline
    from cardgen.cli.progress import TerminalProgress
    from cardgen.diagnostics.formats import render

    with TerminalProgress() as progress:
        faults = pipeline.check(source, progress, jobs=None)
    report = render(faults, format_, source.folder, color=wants_color())
    if report.strip():
        click.echo(report.rstrip("\n"))
    if any(strict or fault.severity == "error" for fault in faults):
        raise click.exceptions.Exit(1)
