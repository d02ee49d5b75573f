"""How one data file is to be read: as a project says, or as was guessed for a bare file."""

from dataclasses import dataclass, field

from cardgen.diagnostics import Where
from cardgen.load.nodes import Scalar

CARDS_IN = ("rows", "columns", "lines", "groups")


@dataclass
class DataFile:
    name: str
    where: Where
    deck: str | None = None  # With None, each sheet of cards becomes a deck.
    printed: bool = True
    sheet: Scalar | None = None
    header_row: int | None = None  # With 0, the table has no headings.
    cards_in: str = "rows"
    encoding: str | None = None
    columns: dict[str, str] = field(default_factory=dict)  # It maps snake_case headings to fields.
    headings: dict[str, Where] = field(default_factory=dict)  # The project names these columns.
    known_fields: set[str] = field(default_factory=set)  # They help to find the row of headings.
    # This maps headings to roles. With None, the file is read by its English headings alone.
    roles: dict[str, str] | None = None
    art_folders: list[str] = field(default_factory=list)
    sheets: "list[DataFile]" = field(default_factory=list)  # Each of these becomes a deck.
    is_one_of_many: bool = False  # Its deck is then named after its sheet.
    is_guessing: bool = False  # A heading in any language then helps to find the table.
