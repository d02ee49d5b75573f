"""Opens the icons that a search looks through: a project's, or else only the bundled ones."""

from pathlib import Path

from cardgen.diagnostics import Report, Where
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.pictures import Pictures
from cardgen.layout.text import Typesetter
from cardgen.load.files import Files
from cardgen.load.project import Project


def icons_of(project: Project | None, report: Report) -> Icons:
    project = project or Project(Files(Path()), Where("cards.yaml"), "", is_bare=True)
    return Typesetter(project, Pictures(project, report), report).icons
