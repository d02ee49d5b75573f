"""`cardgen icons`."""

import click

from cardgen.cli.terminal import project_source
from cardgen.diagnostics import Report, counted
from cardgen.diagnostics.formats import printable, render
from cardgen.load.source import ProjectSource

_SHOWN = 40


@click.command(
    "icons",
    short_help="Find icons by a word.",
    epilog="""\b
Examples:
  cardgen icons wood
  cardgen icons "treasure chest" my-game""",
)
@click.argument("word")
@click.option("--json", "as_json", is_flag=True, help="Print an array with every match.")
@click.option("--all", "everything", is_flag=True, help=f"List more than the first {_SHOWN}.")
@project_source
def command(source: ProjectSource, word: str, as_json: bool, everything: bool) -> None:
    """Find icons by a word: the bundled ones, and those of the project at PATH."""
    import json

    from cardgen import pipeline
    from cardgen.layout.icons.search import search_icons
    from cardgen.load.loader import project_file
    from cardgen.workflow.icons import icons_of

    # Faults in the cards are no concern here, but those of a declared set are.
    project = pipeline.load(source, Report()) if project_file(source.path).is_file() else None
    report = Report()
    icons = icons_of(project, report)
    found = search_icons(icons, word)
    if faults := report.diagnostics():
        click.echo(render(faults, "text", source.folder), err=True)
    if as_json:
        lines = (f"\n  {json.dumps(icon._asdict(), ensure_ascii=False)}" for icon in found)
        click.echo(f"[{','.join(lines)}\n]")
        return
    if not found:
        hint = icons.hint(word) or "Try an English word for a thing, such as tree."
        click.echo(printable(f"No icon matches '{word}'. {hint}"))
        return
    shown = found if everything else found[:_SHOWN]
    width = max(len(icon.name) for icon in shown) + 2
    for name, set_name, synonyms, emoji in shown:
        also = "also " + " ".join(f"{{{other}}}" for other in synonyms) if synonyms else emoji
        click.echo(printable(f"{'{' + name + '}':<{width}}  {set_name:<12}  {also}").rstrip())
    if len(shown) < len(found):
        click.echo(f"--all lists {counted(len(found) - len(shown), 'more icon')}.")
    if project is not None and not icons.in_text(shown[0].name):
        click.echo("To use these in text, add the line 'rich_text: true' to cards.yaml.")
