"""How a project wants one data file to be read."""

from dataclasses import dataclass, field

from cardgen.diagnostics import Where
from cardgen.load.nodes import Scalar


@dataclass
class DataFile:
    name: str
    where: Where
    deck: str | None = None  # With None, each sheet of cards becomes a deck.
    printed: bool = True
    sheet: Scalar | None = None
    header_row: int | None = None
    encoding: str | None = None
    columns: dict[str, str] = field(default_factory=dict)  # It maps snake_case headings to fields.
    headings: dict[str, Where] = field(default_factory=dict)  # These are the keys of `columns:`.
    roles: dict[str, str] | None = None  # It maps headings to roles, and keeps their fields.
    is_bare: bool = False  # No project says how to read it, so all that is not chosen is guessed.
    known_fields: set[str] = field(default_factory=set)  # They help to find the row of headings.
