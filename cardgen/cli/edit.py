"""`cardgen edit`."""

import click

from cardgen.cli.serving import serve, server_options
from cardgen.load.source import ProjectSource


@click.command(
    "edit",
    short_help="Design the cards in a browser, by dragging.",
    epilog="""\b
Examples:
  cardgen edit
  cardgen edit cards.xlsx                 choose a look, and start a project""",
)
@server_options
def command(source: ProjectSource, port: int | None, opens: bool, pull: bool) -> None:
    """Design the cards in a browser. Each change is saved at once, in the project's own files."""
    from cardgen.workflow.edit.editor import cannot_be_edited
    from cardgen.workflow.edit.site import EditorSite
    from cardgen.workflow.edit.starting import source_to_edit
    from cardgen.workflow.preview.state import PreviewState

    site = EditorSite(PreviewState(source_to_edit(source), cannot_be_edited))
    serve("Editor", site, port, opens, pull)
