"""`cardgen diff`."""

from pathlib import Path

import click

from cardgen.cli.flag_options import flag_options
from cardgen.cli.since import comparing, complete_revision
from cardgen.cli.terminal import project_source, shown_path, wants_color
from cardgen.diagnostics.formats import printable
from cardgen.load.source import ProjectSource
from cardgen.pipeline.flags import BASE_URL

_ONLINE = "Where that folder will be online, so that the Markdown can show the pictures."

_COLORS = {"added": "green", "removed": "red", "changed": "yellow"}


@click.command(
    "diff",
    short_help="Show what changed since a git revision or another folder.",
    epilog="""\b
Examples:
  cardgen diff HEAD                        since the last commit
  cardgen diff ../last-playtest            against another folder
  cardgen diff main --format markdown      for a pull request""",
)
@click.argument("revision", metavar="REV", shell_complete=complete_revision)
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "markdown"]),
    default="text",
    help="How to write the list.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write the pictures.  [default: build/diff/ in the project]",
)
@flag_options([BASE_URL._replace(help=_ONLINE)])
@click.option("--lang", metavar="L", help="Compare a translation.")
@project_source
def command(
    revision: str,
    source: ProjectSource,
    format_: str,
    out: Path | None,
    base_url: str | None,
) -> None:
    """List the cards added, removed and changed since REV, a git revision or another folder."""
    from cardgen.pipeline import choose_folder
    from cardgen.workflow.diff import text_report
    from cardgen.workflow.diff.changes import changes
    from cardgen.workflow.diff.html_report import PAGE, write_pages
    from cardgen.workflow.diff.versions import both_versions

    folder = choose_folder(source, out, "diff")
    with comparing(source) as progress, both_versions(revision, source, progress) as both:
        found = changes(both)
        # With nothing to show, only an earlier diff's pictures need clearing away.
        is_wanted = found or (folder / PAGE).exists()
        pictures = write_pages(folder, both, found, revision, progress) if is_wanted else None
    if format_ == "markdown":
        text = text_report.markdown(
            found,
            revision,
            lambda change: pictures.pairs(change, base_url) if pictures and base_url else [],
            text_report.COMMENT_LENGTH,
        )
        click.echo(text, nl=False)
    else:
        for line, kind in text_report.text_lines(found):
            click.secho(line, fg=_COLORS.get(kind), color=wants_color())
        headline = printable(text_report.headline(found, revision))
        click.secho(headline, bold=True, color=wants_color())
    if found:
        click.echo(printable(f"Before and after: {shown_path(folder / PAGE)}"), err=True)
