"""Maps the headings of a table to field names."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.diagnostics.budget import LimitError
from cardgen.diagnostics.codes import WARNINGS
from cardgen.load.cards.sizes import SHAPES, SIZES, parse_size
from cardgen.load.cards.translations import translations
from cardgen.load.languages import split_language
from cardgen.load.limits import MAX_COLUMNS
from cardgen.load.names import field_name
from cardgen.load.nodes import Entries, Items, Node, text_of
from cardgen.load.roles.model import FIELD_ROLES, Reading

# If a sheet has no Count column, cardgen uses Qty or Copies. The first match in a list wins.
OTHER_NAMES = {
    "name": ("card_name", "cardname", "title", "card_title", "card"),
    "count": (
        *("qty", "quantity", "copies", "card_count", "number_of_copies", "no_of_copies"),
        *("num_copies", "of_copies", "in_deck", "number_in_deck", "no_in_deck"),
        *(f"{word}_{at}_deck" for word in ("count", "qty", "copies") for at in ("in", "per")),
        *("anzahl", "aantal", "cantidad", "quantidade", "quantité", "quantità", "amount"),
    ),
    "text": ("card_text", "rules_text", "description", "rules", "desc"),
    "art": ("image", "img", "picture", "artwork", "illustration", "image_file", "image_path"),
    "flavor": ("flavour", "flavor_text", "flavour_text"),
    "type": ("card_type",),
    "id": ("card_id",),
}
MEANINGS = {other: name for name, others in OTHER_NAMES.items() for other in (name, *others)}
FIELDS = ("id", "name", "type", "count", "text", "art", "flavor", "tags")
SETTINGS = ("like", "layout", "back", "size", "shape", "ignore")
FILE_NAME = re.compile(r"\.(ya?ml|png|jpe?g|svg|webp|gif|bmp|tiff?|avif)$|^https?://", re.I)
RENAME = "To read a column as another field, name it under the deck's `columns:`."


def setting(name: str) -> str:
    """Return the key under which a row holds a setting, apart from a game's field of that name."""
    return f"<{name}>"


@dataclass
class Table:
    """The cards of one list or sheet, by field name."""

    where: Where
    title: str = ""  # It is set when a file holds several sheets or lists.
    rows: list[Entries] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)  # This maps fields to headings.
    from_data_file: bool = False
    lost_rows: bool = False
    roles: dict[str, str] = field(default_factory=dict)  # This maps fields to roles.
    unnamed: set[Where] = field(default_factory=set)  # The rows at these places need no name.
    reading: Reading | None = None


@dataclass
class Columns:
    """Renames the keys of one list's cards to field names."""

    report: Report
    declared: Collection[str]  # Fields that a type declares are never renamed.
    templates: Collection[str] = ()
    chosen: dict[str, str] = field(default_factory=dict)  # This is the `columns:` setting.
    guess: bool = True  # Guessing reads Qty as count, for example.
    from_data_file: bool = False  # There, Size or Back may be a field of the game's own.
    is_layout: Callable[[str], bool] = lambda name: False
    notes: list[str] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)  # This maps headings to roles.
    settled: Collection[str] = ()  # The user chose the roles of these headings.

    def table(self, rows: list[Entries], where: Where, title: str = "") -> Table:
        names = self.names(rows)
        labels = {name: heading for heading, name in reversed(names.items())}
        renamed = rows if all(a == b for a, b in names.items()) else self._renamed(rows, names)
        labels = {name: labels[name] for name in names.values()}
        table = Table(where, title, renamed, labels, self.from_data_file)
        table.roles = {names[key]: role for key, role in self.roles.items() if key in names}
        for name, role in table.roles.items():
            if role in FIELD_ROLES and role != name:
                _copy_field(table, name, role)
        return table

    def names(self, rows: list[Entries]) -> dict[str, str]:
        """Return the field that each heading becomes."""
        headings = headings_of(rows)
        names = {
            heading: self.chosen.get(field_name(heading), field_name(heading))
            for heading in headings
        }
        free = [heading for heading in headings if field_name(heading) not in self.chosen]
        self._number_lookalikes(names)
        for heading, name in names.items():
            if name in FIELD_ROLES and not self._may_be(heading, name):
                names[heading] = f"{name}_label"
        if self.guess:
            self._other_names(names, free, rows, headings)
        for heading, name in names.items():
            if name not in SETTINGS or heading in self.settled:
                continue
            if heading not in free or self._is_setting_column(name, heading, rows):
                names[heading] = setting(name)
        return names

    def _may_be(self, heading: str, name: str) -> bool:
        """Tell whether the roles let this column become this field. An id may be the name too."""
        if heading in self.roles:
            return self.roles[heading] == name or (name, self.roles[heading]) == ("id", "name")
        return name not in self.roles.values()

    def _number_lookalikes(self, names: dict[str, str]) -> None:
        """Number fields such as "HP+" and "HP-", which differ only in what snake_case drops."""
        signs: dict[str, list[str]] = {}
        for heading, name in names.items():
            sign = re.sub(r"[\w\s]|(?<=\w)-(?=\w)", "", heading)
            seen = signs.setdefault(name, [])
            if sign not in seen:
                seen.append(sign)
            if seen.index(sign) and name and field_name(heading) not in self.chosen:
                names[heading] = f"{name}_{seen.index(sign) + 1}"

    def _other_names(
        self,
        names: dict[str, str],
        free: list[str],
        rows: list[Entries],
        headings: dict[str, Where],
    ) -> None:
        spare = {names[heading]: heading for heading in free if names[heading] not in self.declared}
        for meaning, others in OTHER_NAMES.items():
            found = [spare[other] for other in others if other in spare]
            found = [heading for heading in found if self._may_be(heading, meaning)]
            if meaning == "art":
                found = [h for h in found if any(map(FILE_NAME.search, _texts(rows, h)))]
            if not found or meaning in names.values():
                continue
            taken = names[found[0]]
            for heading in free:
                if names[heading] == taken:
                    names[heading] = meaning
            if meaning == "count" and len(found) > 1:
                message = f"'{found[0]}' is taken as the count, though '{found[1]}' could be too"
                self.report.add("ambiguous", headings[found[1]], message, RENAME)
        self._other_languages(names, free)

    def _other_languages(self, names: dict[str, str], free: list[str]) -> None:
        for heading in free:
            parts = split_language(names[heading])
            if parts is None or parts[0] not in MEANINGS or names[heading] in self.declared:
                continue
            base, meaning = parts[0], MEANINGS[parts[0]]
            if base != meaning and base in names.values():
                continue
            if meaning in names.values():
                names[heading] = meaning + names[heading].removeprefix(base)
            elif (
                meaning in ("name", "text")
                and self.from_data_file
                and self._may_be(heading, meaning)
            ):
                names[heading] = meaning  # Of Name EN and Name FR, the first is the original.

    def _is_setting_column(self, name: str, heading: str, rows: list[Entries]) -> bool:
        """Tell a Size column of poker and tarot from one of Small and Large."""
        if not self.from_data_file:
            return True
        cells = [row.entries[heading] for row in rows if heading in row.entries]
        known = {*self.templates}
        if name == "like":
            known.update(text_of(cell) for row in rows for cell in _identity(row))
        typed = [_text(cell) for cell in cells]
        if name in ("layout", "back"):
            known = {text for text in islice(dict.fromkeys(typed), 1000) if self.is_layout(text)}
        verdicts = {text: _is_setting(name, text, known) for text in set(typed)}
        fitting = sum(verdicts[text] for text in typed)
        if 2 * fitting > len(cells) or not cells:
            return True
        message = f"'{heading}' holds values of the game's own, so it does not set the {name}"
        if fitting and name not in self.declared:
            hint = f"If it should, mend its values. If not, declare '{name}' as a type's field."
            first = next(
                cell for cell, text in zip(cells, typed, strict=True) if not verdicts[text]
            )
            self.report.add("ambiguous", first.where, message, hint)
        self.notes.append(message)
        return False

    def _renamed(self, rows: list[Entries], names: dict[str, str]) -> list[Entries]:
        renamed = []
        keys: dict[str, Where] = {}
        shared = None
        for row in rows:
            if row.keys is not shared:  # A sheet's rows share their headings.
                shared, keys = row.keys, {names[key]: at for key, at in row.keys.items()}
            entries = {names[key]: value for key, value in row.entries.items()}
            if len(entries) < len(row.entries):
                self._report_twice(row, names)
            entries.pop("", None)
            renamed.append(Entries(entries, row.where, keys))
        return renamed

    def _report_twice(self, row: Entries, names: dict[str, str]) -> None:
        first: dict[str, str] = {}
        for key in row.entries:
            if first.setdefault(names[key], key) != key and names[key]:
                message = f"'{key}' and '{first[names[key]]}' are the same field"
                self.report.add("duplicate-key", row.keys[key], message, "Rename one of them.")


def _copy_field(table: Table, old: str, new: str) -> None:
    """Give a column's cells to a second field, and those of its translations too."""
    others = {name: new + name.removeprefix(old) for name in translations(table.labels)}
    copies = {old: new} | {a: b for a, b in others.items() if a.startswith(f"{old}_")}
    table.labels |= {b: table.labels[a] for a, b in copies.items() if b not in table.labels}
    table.rows = [
        row._replace(
            entries=row.entries | {b: row.entries[a] for a, b in copies.items() if a in row.entries}
        )
        for row in table.rows
    ]


def headings_of(rows: list[Entries]) -> dict[str, Where]:
    headings: dict[str, Where] = {}
    shared = None
    for row in rows:
        if row.keys is not shared:
            shared = row.keys
            for key, where in shared.items():
                headings.setdefault(key, where)
            if len(headings) > MAX_COLUMNS:
                raise LimitError(row.where, f"these cards have more than {MAX_COLUMNS} fields")
    return headings


def _texts(rows: list[Entries], heading: str) -> Iterator[str]:
    return (text_of(row.entries.get(heading)) for row in rows)


def _text(cell: Node) -> str:
    return "x".join(map(text_of, cell.items)) if isinstance(cell, Items) else text_of(cell)


def _identity(row: Entries) -> list[Node]:
    entries = row.entries.items()
    return [cell for key, cell in entries if MEANINGS.get(field_name(key)) in ("id", "name")]


def _is_setting(name: str, text: str, known: Collection[str]) -> bool:
    if name == "size":
        if parse_size(text):
            return not text.replace(".", "").isdigit()
        return text[:3].lower() in ("pok", "tar", "bri") and bool(did_you_mean(text, SIZES))
    if name == "shape":
        return text.lower() in SHAPES
    if name == "ignore":
        return any(code in text for code in WARNINGS)
    return text in known or (name != "like" and bool(FILE_NAME.search(text)))
