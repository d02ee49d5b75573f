"""What every part of the booklet needs at hand: the job, the theme, the cards, and text."""

from functools import cached_property
from typing import Any

from cardgen.compose.booklet.slices import Heading
from cardgen.compose.booklet.theme import Theme
from cardgen.compose.job import Job
from cardgen.diagnostics import Where
from cardgen.diagnostics.budget import Budget
from cardgen.expressions import ExpressionError
from cardgen.layout.text import RichText, TextBlock, TextStyle
from cardgen.layout.text.model import Paragraph, Span, place_of
from cardgen.load.cards.index import Index
from cardgen.load.cards.scope import field_names
from cardgen.load.cards.selector import CardExpressions, Selection, by_card, find_named
from cardgen.load.names import SpellChecker
from cardgen.load.project import Card, Project
from cardgen.load.reader import Reader

# A short file can ask for any amount of text from the database, so that has a limit.
_MOST_DRAWN = 3_000_000
_LONGEST_LINE = 5000  # Only this much of a line is searched for an error's column.


def card_anchor(card: Card) -> str:
    return f"card {card.uid}"


def rich_text(spans: list[Span], where: Where) -> RichText:
    """Return spans as text. A span of one line feed breaks the line."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        if span.text == "\n":
            lines.append([])
        elif span.text:
            lines[-1].append(span)
    return RichText(tuple(Paragraph(tuple(line)) for line in lines if line), where)


class Context:
    def __init__(self, job: Job, theme: Theme, file: str, source: str) -> None:
        self.job, self.project, self.report = job, job.project, job.report
        self.theme, self.file, self.lines = theme, file, source.split("\n")
        self.typesetter = job.faces.typesetter
        self.reader = Reader(job.report)
        self.speller = SpellChecker()
        self.headings: dict[str, Heading] = {}  # The keys are anchors.
        self.section = ""  # The text that is being set stands under this heading.
        self.page_numbers: dict[str, int] = {}  # The last pass found each anchor on this page.
        self.quoted_pages: list[str] = []
        self.outlined = False  # Links can be checked only once the headings are known.
        self.contents_place: Where | None = None
        self.budget = Budget(_MOST_DRAWN, "characters from the database in the booklet")
        # One block may list cards of several types, so a field that any card has is no typo.
        self._expressions = CardExpressions(job.project, field_names(job.project))

    def place(self, line: int, typed: str = "") -> Where:
        """Return where *typed* stands, at or soon after *line* (which counts from 0)."""
        typed = typed.partition("\n")[0]
        for number, text in enumerate(self.lines[line : line + 5], line + 1):
            if typed and (at := text.find(typed, 0, _LONGEST_LINE)) >= 0:
                return Where(self.file, number, at + 1)
        return Where(self.file, line + 1, 1)

    def set(self, rich: RichText, style: TextStyle, width: float) -> TextBlock:
        block = self.typesetter.set(rich, style, width)
        if block.too_wide:
            message = f"a word needs {block.width:.0f} mm, and has {max(width, 0):.0f} mm of room"
            self.report.add(
                "overflow", place_of("", rich.where), message, "Break it up, or give it more room."
            )
        return block

    def card_text(self, text: str, where: Where, card: Card | None = None) -> RichText:
        """Read a value from the database, which has the markup of cards."""
        rich = self.typesetter.parse(text, where, card)
        self.budget.spend(sum(len(span.text) for p in rich.paragraphs for span in p.spans), where)
        return rich

    def page_of(self, anchor: str) -> str:
        self.quoted_pages.append(anchor)
        return str(self.page_numbers.get(anchor, 10))

    def evaluate(self, source: str, where: Where, card: Card | None = None) -> Any:
        """Return an expression's value, or None once its fault is reported."""
        try:
            return self._expressions.value(source, card)
        except ExpressionError as error:
            self.report.add("bad-expression", where, error.message, error.hint)
            return None

    def find(self, reference: str, where: Where, by_name: bool = False) -> Card | None:
        """Return a card or a list's entry. With *by_name*, any of several namesakes will do."""
        reference = " ".join(reference.split())
        selection = find_named(self.project, reference, (by_card, self._by_list_entry))
        found = selection.cards if selection else []
        if not found:
            hint = self.speller.hint(reference, self._names, "Write its name, its id, or deck/id.")
            self.report.add("broken-reference", where, f"there is no card '{reference}'", hint)
        elif len(found) > 1 and not (by_name and len({card.name for card in found}) == 1):
            hint = f"Write one of: {', '.join(card.uid for card in found[:6])}."
            message = f"'{reference}' names {len(found)} cards"
            self.report.add("broken-reference", where, message, hint)
        return found[0] if found else None

    def _by_list_entry(self, _: Project, reference: str) -> Selection:
        return Selection(self._entries.find(reference))

    @cached_property
    def _names(self) -> list[str]:
        # Of two that differ only in case, a hint gives the later: the name rather than the id.
        return sorted([*self.project.index.names, *self._entries.names], reverse=True)

    @cached_property
    def _entries(self) -> Index[Card]:
        index: Index[Card] = Index()
        for name, entries in self.project.lists.items():
            for entry in entries:
                index.add(entry, name, entry.id, [entry.name, str(entry.original.get("name", ""))])
        return index
