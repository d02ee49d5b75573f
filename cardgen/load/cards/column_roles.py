"""Joins a table's rows to the scoring: what the user chose, and what is left to guess."""

from cardgen.load.cards.translations import translations
from cardgen.load.data_file import DataFile
from cardgen.load.names import field_name, is_typo
from cardgen.load.nodes import Entries
from cardgen.load.roles.cells import Cells
from cardgen.load.roles.model import FIELD_ROLES, ColumnRole
from cardgen.load.roles.scoring import Candidate, Doubt, find_roles
from cardgen.load.spreadsheets.columns import headings_of


def guess_roles(
    rows: list[Entries], usual: dict[str, str], source: DataFile
) -> tuple[list[ColumnRole], list[Doubt]]:
    """*usual* holds the field that a project without `roles:` would make of each heading."""
    chosen = {field_name(heading): role for heading, role in (source.roles or {}).items()}
    translated = translations(set(usual.values()))
    columns = []
    for heading, where in headings_of(rows).items():
        name = usual[heading]
        column = Candidate(
            heading, heading, where, Cells([row.entries.get(heading) for row in rows])
        )
        if field_name(heading) in chosen:
            column.settled = (chosen[field_name(heading)], "you chose it")
        elif name.startswith("<"):
            column.settled = ("setting", f"it sets the {name.strip('<>')}")
        elif name in translated:
            column.settled = ("translation", f"for --lang {translated[name][1]}")
        elif name in chosen.values():
            pass
        elif name in FIELD_ROLES and name == field_name(heading):
            column.settled = (name, "its heading")
        elif name in FIELD_ROLES:
            column.usual = name
            column.has_pictures = name == "art"
        elif is_typo(name, "name") and "name" not in usual.values():
            column.usual = "name"
        columns.append(column)
    return find_roles(columns)
