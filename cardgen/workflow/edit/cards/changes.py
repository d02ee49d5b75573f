"""Changes a card in whichever file holds it, or says why that file is read-only."""

from collections import Counter
from functools import cached_property
from itertools import count

from cardgen.diagnostics import Where
from cardgen.load.names import field_name
from cardgen.load.project import Card, Project
from cardgen.workflow.edit.cards.csv_cards import CsvCards
from cardgen.workflow.edit.cards.yaml_cards import YamlCards
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.refusal import RefusedEdit


class CardFiles:
    def __init__(self, project: Project, files: PendingFiles) -> None:
        self._project, self._files = project, files
        self._opened: dict[str, CsvCards | YamlCards] = {}

    def why_read_only(self, card: Card) -> str | None:
        if self._cards_in_row[card.deck, card.where] > 1:
            return "These cards are combined from lists. Change the lists in a text editor."
        return self._why_closed(card.where)

    def typed(self, where: Where) -> str | None:
        """Return a cell as it is typed, or None if it stands in a file that is read-only."""
        return None if self._why_closed(where) else self.open(where.file).typed(where)

    def is_own(self, card: Card, field: str) -> bool:
        """Tell a card's own value from one that `like`, its deck or its type gives it."""
        place = card.places.get(field)
        if place is None or place.file != card.where.file:
            return False
        return bool(self._why_closed(place)) or self.open(place.file).holds(card, place)

    def heading(self, card: Card, field: str) -> str:
        """Return a field's heading. A new one is capitalized if the others are."""
        labels = self._project.decks[card.deck].labels
        is_capitalized = all(label[:1].isupper() for label in labels.values())
        return labels.get(field, field.replace("_", " ").capitalize() if is_capitalized else field)

    def set(self, card: Card, field: str, text: str) -> None:
        lang = self._project.lang
        if (
            lang
            and field in self._project.translatable.get(lang, ())
            and field not in card.original
        ):
            raise RefusedEdit(
                f"This card has no {lang} {field} yet, so the change would replace the original. "
                "Add the translation in the file first."
            )
        heading = self.heading(card, field)
        place = card.places[field] if self.is_own(card, field) else None
        self._writable(card).set(card, place, heading, text.strip())

    def set_new(self, card: Card, heading: str, text: str) -> None:
        """Fill a cell of a column that the deck does not have yet."""
        field = field_name(heading)
        if field in card.places or field in self._project.decks[card.deck].labels:
            self.set(card, field, text)
        elif text.strip():
            self._writable(card).set(
                card, None, heading if card.where.cell else field, text.strip()
            )
            self.declare(card, field, "any")

    def declare(self, card: Card, field: str, kind: str) -> None:
        """Add an optional field to the card's type, if that lists its fields."""
        card_type = self._project.types.get(card.type)
        if card_type and card_type.fields is not None and field not in card_type.fields:
            path = ("types", card.type, "fields", field)
            settings = self._files.yaml(self._project.where.file)
            settings.set(path, {"type": kind, "required": "false"})

    def set_at(self, where: Where, text: str) -> None:
        if reason := self._why_closed(where):
            raise RefusedEdit(reason)
        self.open(where.file).set_at(where, text)

    def add_after(self, card: Card) -> None:
        """The new card starts as a copy, so that it has all that its type requires."""
        deck = self._project.decks[card.deck]
        taken = {text for other in deck.cards for text in (other.name, other.id)}
        number = next(n for n in count(1) if taken.isdisjoint((f"New card {n}", f"new-card-{n}")))
        cells = {"id": f"new-card-{number}", "name": f"New card {number}"}
        changed = [
            (card.places[field] if self.is_own(card, field) else None, field, text)
            for field, text in cells.items()
            if field in card.places
        ]
        named = [(place, deck.labels.get(field, field), text) for place, field, text in changed]
        self._writable(card).repeat(card, named)

    def remove(self, card: Card) -> None:
        if len(self._project.decks[card.deck].cards) == 1:
            raise RefusedEdit("A deck needs one card. Add another first, or set this count to 0.")
        self._writable(card).remove(card)

    @cached_property
    def _cards_in_row(self) -> Counter[tuple[str, Where]]:
        return Counter((card.deck, card.where) for card in self._project.cards)

    @cached_property
    def _not_in_rows(self) -> frozenset[str]:
        sources = (reading.source for reading in self._project.readings)
        return frozenset(one.name for one in sources if one.cards_in in ("columns", "lines"))

    def _why_closed(self, where: Where) -> str | None:
        file = where.file
        if "!" in (where.cell or ""):
            return (
                f"{file} is a workbook, which the editor never writes. "
                "Change it in your spreadsheet program, and the cards follow each save."
            )
        if any(file == name for name, _ in self._project.online):
            return f"{file} is a copy of an online sheet. Change the sheet itself, and pull it."
        if file in self._not_in_rows:
            return f"The cards of {file} do not stand in rows. Change them in the file itself."
        if not where.cell and not file.lower().endswith((".yaml", ".yml")):
            return f"The editor changes only YAML and CSV. Change {file} in a text editor."
        if not self._files.is_writable(file):
            return f"{file} lies outside the project, and the editor writes only inside it."
        return None

    def _writable(self, card: Card) -> CsvCards | YamlCards:
        if reason := self.why_read_only(card):
            raise RefusedEdit(reason)
        return self.open(card.where.file)

    def open(self, file: str) -> CsvCards | YamlCards:
        if file not in self._opened:
            if file.lower().endswith((".yaml", ".yml")):
                self._opened[file] = YamlCards(self._files.yaml(file))
            else:
                self._opened[file] = CsvCards(self._files.text(file), self._project)
        return self._opened[file]
