"""`cardgen pull`."""

import click

from cardgen.cli.terminal import project_source, show_diagnostics
from cardgen.load.source import ProjectSource


@click.command(
    "pull",
    short_help="Refresh local copies of published online sheets.",
    epilog="""\b
In cards.yaml, give each tab a file and its address from the browser:
  cards: {file: spells.csv, url: "https://docs.google.com/spreadsheets/d/KEY/edit#gid=0"}""",
)
@project_source
def command(source: ProjectSource) -> None:
    """Refresh local copies of published online sheets. A failed pull keeps the old file."""
    from cardgen import pipeline
    from cardgen.diagnostics import Report
    from cardgen.diagnostics.formats import printable
    from cardgen.workflow.pull import pull

    loading, report = Report(), Report()
    project = pipeline.load(source, loading)
    if project.online:  # Faults in the old copies are no reason to keep them.
        for name, state in pull(project, report):
            click.echo(f"{state:>9}  {printable(name)}")
    elif loading.error_count:
        report = loading
    else:
        click.echo("Nothing to pull: no deck has a 'url:'. See 'cardgen pull --help'.", err=True)
    show_diagnostics(report.diagnostics(), project.files.folder)
    if report.error_count:
        raise click.exceptions.Exit(1)
