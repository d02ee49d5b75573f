"""The roles that a column can have, and the record of how one table was read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.diagnostics import Where
from cardgen.load.data_file import DataFile

# A column with one of these roles fills the card's field of that name.
FIELD_ROLES = ("name", "count", "text", "type", "art", "flavor", "id", "deck")
# These zoom and pan the card's art, in any layout.
ART_ROLES = ("art_zoom", "art_x", "art_y")
# A layout reads these as `card | role('color')`.
LAYOUT_ROLES = ("cost", "color", "icon", "rarity", "subtitle", "back_text", *ART_ROLES)
# Any number of columns can have these. A field prints with its heading; bookkeeping never prints.
SHARED_ROLES = ("field", "bookkeeping")
ROLES = (*FIELD_ROLES, *LAYOUT_ROLES, *SHARED_ROLES)
# `details` skips these.
UNLISTED_ROLES = frozenset({*FIELD_ROLES, *ART_ROLES, "back_text", "bookkeeping"})
UNHEADED = "Column {}"  # A column without a heading goes by its letter.


class ColumnRole(NamedTuple):
    heading: str  # This is as it was typed.
    role: str  # It is one of ROLES, or else "setting" or "translation", which nobody chooses.
    why: str
    where: Where


@dataclass(eq=False)
class Reading:
    """How one sheet or list was read."""

    source: DataFile  # A cards.yaml with these keys reads it the same way.
    sheet: str
    columns: list[ColumnRole]
    decks: list[str] = field(default_factory=list)  # These are the ids of the decks that it fills.


def is_unheaded(heading: str) -> bool:
    letters = heading.removeprefix(UNHEADED.format(""))
    return letters != heading and letters.isupper() and len(letters) <= 3
