"""What `preview` and `edit` share: their flags, and running the server until Ctrl-C."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from cardgen.cli.terminal import project_source, show_diagnostics
from cardgen.diagnostics import Diagnostic, counted
from cardgen.diagnostics.formats import printable

if TYPE_CHECKING:
    from cardgen.workflow.preview.site import PreviewSite


def server_options(command: Callable[..., None]) -> Callable[..., None]:
    options: list[Callable[..., Callable[..., None]]] = [
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            metavar="N",
            help="0 takes any free port.  [default: 7770, or any if that is taken]",
        ),
        click.option("--open/--no-open", "opens", default=True, help="Open the page in a browser."),
        click.option("--pull", is_flag=True, help="Refresh online sheets every few seconds."),
        click.option("--lang", metavar="L", help="Show a translation."),
        project_source,
    ]
    for option in reversed(options):
        command = option(command)
    return command


def serve(name: str, site: "PreviewSite", port: int | None, opens: bool, pull: bool) -> None:
    from cardgen.workflow.preview.reloader import Reloader
    from cardgen.workflow.preview.server import open_server

    try:
        server = open_server(site, port)
    except OSError as error:
        message = f"cannot listen on port {port}: {error.strerror}. Choose another with --port."
        raise click.UsageError(message) from error
    threading.Thread(target=server.serve_forever, daemon=True).start()
    click.echo(f"{name} at {server.address} (Ctrl-C stops it)")
    if opens:
        threading.Thread(target=_open_browser, args=(server.address,), daemon=True).start()
    reloader = Reloader(site.state)
    if pull:
        reloader.start_pulling()
    shown: list[Diagnostic] | None = None
    with suppress(KeyboardInterrupt):
        for project, faults in reloader.checks():
            if shown is None:
                is_idle = pull and not project.online
                for note in project.notes + ["Nothing to pull: no deck has a 'url:'."] * is_idle:
                    click.echo(printable(note), err=True)
            if faults != shown:
                show_diagnostics(faults, project.files.folder)
            shown = faults
            problems = counted(len(faults), "problem") if faults else "no problems"
            designs = counted(len(project.cards), "design")
            click.echo(f"{time.strftime('%H:%M:%S')}  {designs}, {problems}", err=True)
    server.shutdown()
    site.state.close()


def _open_browser(address: str) -> None:
    import webbrowser

    # Without a display, a text browser would take over the terminal.
    has_display = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if has_display or sys.platform in ("win32", "darwin"):
        webbrowser.open(address)
