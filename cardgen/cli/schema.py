"""`cardgen schema`."""

import click

from cardgen.cli.terminal import project_source
from cardgen.load.source import ProjectSource


@click.command(
    "schema",
    short_help="Print a JSON Schema for editors.",
    epilog="""\b
Example:
  cardgen schema > cards.schema.json
and on the first line of cards.yaml:
  # yaml-language-server: $schema=cards.schema.json""",
)
@click.option(
    "--for",
    "subject",
    type=click.Choice(["project", "data", "layout"]),
    default="project",
    help="Describe cards.yaml (the default), a YAML or JSON file of cards, or a layout.",
)
@project_source
def command(source: ProjectSource, subject: str) -> None:
    """Print a JSON Schema for editors, with the project's own types, fields and names."""
    import json

    from cardgen import pipeline
    from cardgen.diagnostics import Report
    from cardgen.layout.language.schema import layout_schema
    from cardgen.load.loader import project_file
    from cardgen.workflow.schema import data_schema, project_schema

    if subject == "layout":
        click.echo(json.dumps(layout_schema(), indent=2))
        return
    # Completion is wanted most while a project is unfinished, so its errors do not stop this.
    report = Report()
    project = pipeline.load(source, report)
    if report.error_count and project_file(source.path).exists():
        click.echo(
            "The project has errors, so names may be missing. Run 'cardgen check'.", err=True
        )
    schema = project_schema(project) if subject == "project" else data_schema(project)
    click.echo(json.dumps(schema, indent=2))
