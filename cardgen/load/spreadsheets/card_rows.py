"""Separates rows of cards from ruled lines, notes, repeated headings, sums and unused rows."""

import math
import re
from collections import defaultdict
from itertools import dropwhile, pairwise, takewhile
from statistics import median

from cardgen.diagnostics import Report
from cardgen.expressions.scalars import guess_number
from cardgen.load.names import field_name
from cardgen.load.roles.headings import heading_points
from cardgen.load.roles.model import UNHEADED
from cardgen.load.spreadsheets.columns import MEANINGS
from cardgen.load.spreadsheets.grid import CellGrid, letters

ERROR = re.compile(
    r"#(REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!|ERROR!|SPILL!|CALC!|BEZUG!|WERT!|NV|VALEUR!"
    r"|NOM\?|¡REF!|¡VALOR!|#{3,})|Err:\d{3}"
)
NUMBER = re.compile(r"[-+]?[\d.,]*\d%?")
_RULED_LINE = re.compile(r"[-=_*~.—–:+ ]+")
_SUM = re.compile(
    r"((grand|deck|cards?) |sub-?)?(totals?|sum|gesamt|summe|totale|totaal)"
    r"( (number|of|all|in|the|cards?|count|copies|deck))*:?",
    re.IGNORECASE,
)
_AVERAGE = re.compile(r"(average|mean|avg)[.:]?", re.IGNORECASE)
_NOTE = re.compile(r"(notes?|nb|to ?do|sources?|legend|key) ?:|\* |last (edit|updat|chang)", re.I)
_WORDS_OF_A_NOTE = 6


def card_rows(
    grid: CellGrid,
    header: int,
    headings: dict[int, str],
    roles: dict[str, str] | None,
    report: Report,
) -> tuple[list[int], list[int], int | None]:
    """Return the rows that are cards, those that are not, and where another table starts."""
    if grid.is_lines:
        return [number for number in grid.rows if number], [], None
    classifier = _RowClassifier(grid, headings, roles, report)
    others: list[int] = []
    next_header = None
    for number, cells in grid.rows.items():
        if number <= header:
            continue
        if classifier.starts_another_table(number, cells):
            next_header = number
            break
        (others if classifier.is_filler(number, cells) else classifier.cards).append(number)
    notes = classifier.take_footnotes()
    if roles is not None:
        notes += classifier.take_section_titles()
    classifier.report_doubtful_cards()
    return classifier.cards, sorted(others + notes), next_header


class _RowClassifier:
    def __init__(
        self, grid: CellGrid, headings: dict[int, str], roles: dict[str, str] | None, report: Report
    ) -> None:
        self.grid = grid
        self.report = report
        self.has_roles = roles is not None
        unheaded = {at for at in headings if headings[at] == UNHEADED.format(letters(at))}
        self.header = {at: headings[at] for at in headings.keys() - unheaded} or headings
        given = {field_name(heading): role for heading, role in (roles or {}).items()}
        columns = {
            given.get(field_name(headings[at])) or _meaning(headings[at]): at
            for at in reversed(headings)
        }
        self.name, self.count, self.id = (columns.get(name, 0) for name in ("name", "count", "id"))
        self.words = {columns[name] for name in ("name", "text", "art") if name in columns}
        self.cards: list[int] = []
        self.summed = 0  # This many cards stand above the last row of sums.
        self.totals: defaultdict[int, float] = defaultdict(float)  # These are their sums.
        self.footer: list[int] = []  # These lone cells below the table are taken for cards.

    def starts_another_table(self, number: int, cells: dict[int, str]) -> bool:
        """Recognise other headings, below which every value would land in the wrong field."""
        name = cells.get(self.name, "")
        if name != self.header.get(self.name):
            apart = len(self.grid.rows.get(number - 1, ())) < 2
            if not (apart and _meaning(name) == "name") and not self._shares_headings(cells):
                return False
        if len(cells) < 2 or self._repeats_headings(cells):
            return False
        if any(NUMBER.fullmatch(cell) or len(cell) > 30 for cell in cells.values()):
            return False
        if not self.has_roles:
            hint = "Give each table a sheet of its own, or add 'roles: {}' to read them all."
            message = "this row looks like the headings of another table"
            self.report.add("bad-table", self.grid.where(number, self.name), message, hint)
        return True

    def _shares_headings(self, cells: dict[int, str]) -> bool:
        same = sum(cell == self.header.get(column) for column, cell in cells.items())
        return self.has_roles and same > 1 and "name" in heading_points(cells.get(self.name, ""))

    def is_filler(self, number: int, cells: dict[int, str]) -> bool:
        column, first = next(iter(cells.items()))
        if self._repeats_headings(cells) or (
            _RULED_LINE.fullmatch(first) and _is_ruled_line(cells)
        ):
            return True
        if 0 < self.summed == len(self.cards) and _AVERAGE.fullmatch(first):
            return True  # Anywhere but below a sum, Average may be a card's name.
        if len(cells) == 1 and len(self.header) > 1:
            label, colon, _ = first.partition(":")
            remark = first.startswith(("# ", "//")) or (colon and _SUM.fullmatch(label))
            return (
                bool(remark) or (number, column) in self.grid.merged_across or self._is_sum(number)
            )
        if len(cells) == 2 and first.endswith(":") and _NOTE.fullmatch(first):
            return True
        return self._is_sum(number)

    def _repeats_headings(self, cells: dict[int, str]) -> bool:
        for column, cell in cells.items():
            if " ".join(cell.split()) != self.header.get(column):
                return False
        return 2 * len(cells) > len(self.header) > 1

    def _is_sum(self, number: int) -> bool:
        """Recognise a row of sums, or one that has no words yet. Warn when it may be a card."""
        cells = self.grid.rows[number]
        labelled = len(cells) > 1 and _SUM.fullmatch(next(iter(cells.values())))
        if not labelled and not (self.name and self.words.isdisjoint(cells)):
            return False
        numbers = {at: n for at, cell in cells.items() if (n := guess_number(cell)) is not None}
        if not all(at == self.id or _is_wordless(cell) for at, cell in cells.items()):
            count = {self.count: numbers[self.count]} if self.count in numbers else {}
            return bool(labelled) and len(self.cards) > 1 and self._adds_up(count)
        if self.count in numbers:
            numbers = {self.count: numbers[self.count]}
        expected = bool(numbers) if labelled else numbers.get(self.count, 0) > 1
        if expected and not self._adds_up(numbers):
            column = next(iter(numbers))
            total = self.totals[column]
            message = f"this row is left out as a sum, though the rows above make {total:g}"
            hint = "If it is a card, give it a name and some text. If not, mend or remove it."
            self.report.add("ambiguous", self.grid.where(number, column), message, hint)
        return True

    def _adds_up(self, numbers: dict[int, float]) -> bool:
        """Tell whether any of these is its column's sum, from the last sum or from the top."""
        part: defaultdict[int, float] = defaultdict(float)
        for row in self.cards[self.summed :]:
            for column, text in ({self.count: "1"} | self.grid.rows[row]).items():
                value = guess_number(text) or 0
                part[column] += value
                self.totals[column] += value
        self.summed = len(self.cards)
        return any(
            math.isclose(value, each)
            for column, value in numbers.items()
            for each in (part[column], self.totals[column])
        )

    def take_footnotes(self) -> list[int]:
        """Remove the notes among the lone cells that an empty row sets apart from the table."""
        rows, cards = self.grid.rows, self.cards
        lone = [*takewhile(lambda number: len(rows[number]) == 1, reversed(cards))][::-1]
        below = [*dropwhile(lambda number: number - 1 in rows, lone)]
        if not below or 2 * len(lone) > len(cards) + 1 or len(lone) == len(cards):
            return []
        notes = [*dropwhile(lambda number: not self._is_note(rows[number]), below)]
        self.footer = below[: len(below) - len(notes)]
        del cards[len(cards) - len(notes) :]
        return notes

    def take_section_titles(self) -> list[int]:
        """Remove lone cells such as SPELLS that stand above each run of full rows."""
        rows, cards = self.grid.rows, self.cards
        lone = {number for number in cards if len(rows[number]) == 1}
        full = [len(rows[number]) for number in cards if number not in lone]
        if not lone or len(full) < 2 * len(lone) or median(full) < 3:
            return []
        titles = [
            number
            for number, below in pairwise(cards)
            if number in lone and below not in lone and self._is_title(number)
        ]
        if titles:
            column, text = next(iter(rows[titles[0]].items()))
            more = f", and so are {len(titles) - 1} more like it" if titles[1:] else ""
            message = f"'{text[:40]}' is left out as the title of a section{more}"
            hint = "If it is a card, fill another of its cells. If not, start it with '# '."
            self.report.add("ambiguous", self.grid.where(titles[0], column), message, hint)
        left_out = set(titles)
        self.cards = [number for number in cards if number not in left_out]
        return titles

    def _is_title(self, number: int) -> bool:
        [(column, text)] = self.grid.rows[number].items()
        is_set_apart = number == self.cards[0] or number - 1 not in self.grid.rows
        is_marked = text.isupper() or text.endswith(":") or text[0] in "-=*["
        return column in (self.name, min(self.header)) and (is_set_apart or is_marked)

    def _is_note(self, cells: dict[int, str]) -> bool:
        [(column, text)] = cells.items()
        if not self.name:
            return bool(_NOTE.match(text))
        wordy = len(text.split(maxsplit=_WORDS_OF_A_NOTE)) >= _WORDS_OF_A_NOTE
        return column != self.name or wordy or bool(_NOTE.match(text)) or text.endswith(":")

    def report_doubtful_cards(self) -> None:
        rows = self.grid.rows
        for number in dict.fromkeys([*self._lone_cells(), *self.footer]):
            if text := rows[number].get(self.name):
                message = f"'{text[:40]}' stands alone in its row, and is taken for a card"
                hint = "If it is one, give it a count. If it is a note, start it with '# '."
                self.report.add("ambiguous", self.grid.where(number, self.name), message, hint)
        cards = set(self.cards)
        for top, column, _ in self.grid.merged:
            if column == self.name and top in cards and top + 1 in cards:
                message = "this name is merged over several rows, and each is taken for a card"
                hint = "Give each card one row. Alt+Enter breaks a line within a cell."
                self.report.add("ambiguous", self.grid.where(top, column), message, hint)

    def _lone_cells(self) -> list[int]:
        """Where every full row has a count, a row of one cell is likelier a heading or a note."""
        rows, cards = self.grid.rows, self.cards
        lone = [number for number in cards if len(rows[number]) == 1]
        if not lone or len(self.header) < 3 or len(cards) - len(lone) < max(3, len(lone)):
            return []
        counted = all(self.count in rows[number] or len(rows[number]) == 1 for number in cards)
        return lone if counted else []


def _meaning(heading: str) -> str | None:
    return MEANINGS.get(field_name(heading))


def _is_ruled_line(cells: dict[int, str]) -> bool:
    """Tell a drawn line from a card called + or =, as arithmetic games have."""
    if not all(map(_RULED_LINE.fullmatch, cells.values())):
        return False
    dashes = len(cells) > 1 and set(cells.values()) <= set("-–—")
    return dashes or any(len(cell) > 2 for cell in cells.values())


def _is_wordless(cell: str) -> bool:
    """Recognise a number, an unticked box, or a formula that waits for its row to be filled."""
    if cell.upper() in ("FALSE", "-", "="):
        return True
    return bool(NUMBER.fullmatch(cell) or ERROR.fullmatch(cell) or _SUM.fullmatch(cell))
