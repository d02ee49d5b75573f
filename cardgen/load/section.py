"""The record that declares a section of cards.yaml. `pipeline/sections.py` lists them all."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from cardgen.diagnostics import Report
from cardgen.load.nodes import Node

if TYPE_CHECKING:
    from cardgen.load.project import Card, Project, Value

T = TypeVar("T")
Schema: TypeAlias = dict[str, Any]

# An editor takes `text: 3` for a number, where cardgen keeps what was typed.
TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}


class FieldType(NamedTuple):
    """A type of card field that a section adds. Its value is a list of the section's own words."""

    name: str
    code: str  # A wrong word is reported with this code.
    words: "Callable[[Project], list[str]]"
    # Called once a project. It returns the function that reads one field's items on one card.
    reader: "Callable[[Project, Report], Callable[[list[Node], str, Card], Value]]"


@dataclass(frozen=True, eq=False)
class Section(Generic[T]):
    name: str
    schema: Schema | Callable[[], Schema]  # Editors offer its keys from this.
    # The node is None when the project has no such section.
    read: "Callable[[Node | None, Project, Report], T]"
    # Validation runs this. A section without one is read by the targets that need it.
    check: "Callable[[T, Project, Report], None] | None" = None
    field_types: tuple[FieldType, ...] = ()

    def of(self, project: "Project", report: Report) -> T:
        """Return what the section says. It is read once, and its faults are reported then."""
        if self.name not in project.parsed:
            project.parsed[self.name] = self.read(project.sections.get(self.name), project, report)
        return cast(T, project.parsed[self.name])


def as_written(node: Node | None, project: "Project", report: Report) -> Node | None:
    """Read nothing yet, for a section that needs more than the project to be understood."""
    return node


def about(description: str, schema: Schema = TEXT) -> Schema:
    return {"description": description, **schema}


def closed(**properties: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def only_keys(keys: Iterable[str]) -> Schema:
    return closed(**{key: {} for key in keys})


def text_or_keys(keys: Iterable[str]) -> Schema:
    return {"anyOf": [only_keys(keys), TEXT]}
