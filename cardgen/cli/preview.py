"""`cardgen preview`."""

import click

from cardgen.cli.serving import serve, server_options
from cardgen.load.source import ProjectSource


@click.command(
    "preview",
    short_help="Show the cards in a browser, following every save.",
    epilog="""\b
Examples:
  cardgen preview
  cardgen preview cards.xlsx --port 8000 --no-open
  cardgen preview --pull                  follow an online sheet too""",
)
@server_options
def command(source: ProjectSource, port: int | None, opens: bool, pull: bool) -> None:
    """Show the cards in a browser, and follow every save. Only this computer can see the page."""
    from cardgen.workflow.preview.site import PreviewSite
    from cardgen.workflow.preview.state import PreviewState

    serve("Preview", PreviewSite(PreviewState(source)), port, opens, pull)
