"""Loads a project as its own `build:` section asks."""

from typing import Any, NamedTuple

from cardgen.diagnostics import Report
from cardgen.load.loader import load_project
from cardgen.load.project import Project
from cardgen.load.source import ProjectSource
from cardgen.pipeline.build_settings import defaults_of, source_with_defaults
from cardgen.pipeline.sections import SECTIONS


class LoadedProject(NamedTuple):
    project: Project
    report: Report
    source: ProjectSource  # The project's defaults are filled in.
    defaults: dict[str, Any]


def load_with_defaults(source: ProjectSource) -> LoadedProject:
    """A project is loaded twice only if it sets a flag that changes how it is read."""
    project = load_project(source, report := Report(), SECTIONS)
    settled = source_with_defaults(source, defaults_of(project))
    if settled._replace(lang=settled.translation) != source._replace(lang=source.translation):
        project = load_project(settled, report := Report(), SECTIONS)
    return LoadedProject(project, report, settled, defaults_of(project))
