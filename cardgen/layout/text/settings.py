"""The `rich_text:` setting, which switches on tags, all icon names, curly quotes and hyphens.

It is off in a cards.yaml that lacks it, so that a project prints what it always printed.
"""

from typing import NamedTuple

from cardgen.diagnostics import Report
from cardgen.load.nodes import Node
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about


class TextSettings(NamedTuple):
    is_on: bool


def _read(node: Node | None, project: Project, report: Report) -> TextSettings:
    return TextSettings(Reader(report).flag(node, project.is_bare))


SECTION = Section(
    "rich_text", about("Switches on tags, all icon names, curly quotes and hyphenation."), _read
)
