"""One block's keys, with readers for the keys that several blocks share."""

import unicodedata
from dataclasses import dataclass
from typing import Any

from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.text.inline import read_string
from cardgen.diagnostics import Where
from cardgen.expressions import as_text
from cardgen.frame.model import Frame
from cardgen.frame.units import parse_length
from cardgen.layout.text import RichText
from cardgen.load.cards.selector import by_deck_id, by_list, by_type, find_named
from cardgen.load.nodes import Node, Scalar
from cardgen.load.project import Card

WHICH_CARDS = ("cards", "from", "where", "sort")
_FEW_WORDS = 20  # Each listed card counts as this many characters.


def parse_width(text: str, full: float) -> float | None:
    """Return the millimetres in "40", "2in" or "60%" of *full*, but no more than *full*."""
    width = parse_length(text.strip().removesuffix("%"))
    if width is None or width <= 0:
        return None
    return min(width * full / 100 if text.strip().endswith("%") else width, full)


@dataclass
class Request:
    context: Context
    keys: dict[str, Node]
    where: Where
    width: float  # This is the width of the column that the block stands in.

    def rich(self, node: Node | None) -> RichText:
        text = self.context.reader.text(node, "")
        return read_string(self.context, text, node.where if node else self.where)

    def caption(self) -> RichText:
        return self.rich(self.keys.get("caption"))

    def asked_width(self) -> float | None:
        node = self.keys.get("width")
        width = parse_width(self.context.reader.text(node, ""), self.width)
        if isinstance(node, Scalar) and width is None:
            self.context.reader.wrong(node, "a width", "Write 40, 40mm, 1.5in or 50%.")
        return width

    def frame(self, card: Card) -> Frame | None:
        """Return the side of *card* that the block asks for."""
        context = self.context
        deck = context.project.decks.get(card.deck)
        if deck is None or any(card is entry for entry in context.project.lists.get(card.deck, ())):
            message = f"'{card.name}' is an entry of a list, so it has no picture"
            context.report.add("bad-value", self.where, message, "Name a card of a deck.")
            return None
        side = context.reader.choice(self.keys.get("side"), ("face", "back"), "face")
        return context.job.faces.side(card, "back" if side == "back" else "face")

    def value(self, node: Node, card: Card) -> Any:
        source = self.context.reader.text(node, None)
        return None if source is None else self.context.evaluate(source, node.where, card)

    def text(self, node: Node | None, card: Card) -> RichText:
        """Return an expression's value for *card*, read as text on that card would be."""
        if node is None:
            return RichText((), self.where)
        text = self.context.project.words.printed(self.value(node, card))
        return self.context.card_text(text, node.where, card)

    def cards(self) -> list[Card]:
        context, keys, faults = self.context, self.keys, self.context.report.error_count
        named = context.reader.items(keys.get("cards"))
        found = (context.find(context.reader.text(node, ""), node.where) for node in named)
        cards = [card for card in found if card is not None]
        groups = map(self._cards_from, context.reader.items(keys.get("from")))
        cards += dict.fromkeys(card for group in groups for card in group)
        if "cards" not in keys and "from" not in keys:
            cards = [card for card in context.project.cards if card.count]
        context.budget.spend(len(cards) * _FEW_WORDS, self.where)
        if "where" in keys:
            cards = [card for card in cards if self.value(keys["where"], card)]
        if "sort" in keys:
            cards.sort(key=lambda card: sort_key(self.value(keys["sort"], card)))
        if not cards and context.report.error_count == faults:
            hint = "Change 'from' or 'where', or remove the block."
            context.report.add("broken-reference", self.where, "no card matches this block", hint)
        return cards

    def _cards_from(self, node: Node) -> list[Card]:
        project, name = self.context.project, self.context.reader.text(node, "")
        found = find_named(project, name, (by_deck_id, by_list, by_type))
        if found and not found.deck and name in project.lists:
            return found.cards
        cards = [card for card in found.cards if card.count] if found else []
        if not cards and not (found and found.deck):
            known = sorted({*project.decks, *project.lists, *(card.type for card in project.cards)})
            hint = self.context.speller.hint(name, known, f"There are: {', '.join(known[:20])}.")
            message = f"there is no deck, list or type '{name}'"
            self.context.report.add("broken-reference", node.where, message, hint)
        return cards


def sort_key(value: Any) -> tuple[int, Any]:
    """Order values of any kinds: numbers, then text without regard to accents, then nothing."""
    if isinstance(value, int | float):
        return 0, value
    if isinstance(value, list | tuple):
        return 2, [sort_key(part) for part in value]
    letters = unicodedata.normalize("NFKD", as_text(value).casefold())
    return 1 if letters else 3, "".join(c for c in letters if not unicodedata.combining(c))
