"""Cards as rows of a CSV file."""

from functools import cached_property

from cardgen.diagnostics import Report, Where
from cardgen.load.data_file import DataFile
from cardgen.load.limits import DataBudgets
from cardgen.load.project import Card, Project
from cardgen.load.spreadsheets.card_tables import open_grids
from cardgen.workflow.edit.files.csv_file import CsvFile
from cardgen.workflow.edit.files.text_file import TextFile
from cardgen.workflow.edit.refusal import RefusedEdit


class CsvCards:
    def __init__(self, file: TextFile, project: Project) -> None:
        self._cards = [card for card in project.cards if card.where.file == file.name]
        decks = {card.deck for card in self._cards}
        self._labels = {text for id in decks for text in project.decks[id].labels.values()}
        fields = {name for id in decks for name in project.decks[id].labels}
        encodings = dict(project.files.encodings)
        source = DataFile(file.name, project.where, known_fields=fields)
        grids = open_grids(file.data, source, Report(), DataBudgets(), encodings)
        if not grids or not grids[0].separator:
            raise RefusedEdit(f"{file.name} cannot be read as CSV. Mend that first.")
        self._csv = CsvFile(file, grids[0].separator)

    def typed(self, where: Where) -> str:
        return self._csv.text(_row(where), where.column or 1)

    def holds(self, card: Card, place: Where) -> bool:
        return place.line == card.where.line

    def set(self, card: Card, place: Where | None, heading: str, text: str) -> None:
        if place or text:
            self._csv.set(_row(card.where), self._column(place, heading), text)

    def set_at(self, where: Where, text: str) -> None:
        self._csv.set(_row(where), where.column or 1, text)

    def repeat(self, card: Card, cells: list[tuple[Where | None, str, str]]) -> None:
        self._csv.repeat_row(_row(card.where))
        for place, heading, text in cells:
            self._csv.set(_row(card.where) + 1, self._column(place, heading), text)

    def remove(self, card: Card) -> None:
        self._csv.remove_row(_row(card.where))

    def _column(self, place: Where | None, heading: str) -> int:
        if place and place.column:
            return place.column
        for row in (self._header, self._header + 1):  # A table may have two rows of headings.
            if row < self._first_card and heading in (headings := self._headings(row)):
                return headings.index(heading) + 1
        return self._csv.add_column(self._header, heading)

    def _headings(self, row: int) -> list[str]:
        columns = range(1, self._csv.width(row) + 1)
        return [" ".join(self._csv.text(row, column).split()) for column in columns]

    @cached_property
    def _first_card(self) -> int:
        return min(_row(card.where) for card in self._cards)

    @cached_property
    def _header(self) -> int:
        rows = range(1, self._first_card)
        if not rows:
            raise RefusedEdit("A new column needs a row of headings. Add one to the file.")
        return max(rows, key=lambda row: len(self._labels.intersection(self._headings(row))))


def _row(where: Where) -> int:
    return where.line or 1
