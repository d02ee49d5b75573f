"""Gives each row a name, an id and a count, and applies defaults, `like` and `combine`."""

import itertools
import math
import re
from dataclasses import dataclass, field

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.expressions.scalars import number_hint, parse_number
from cardgen.load.cards.index import Index
from cardgen.load.cards.values import cell_number, printed, weight
from cardgen.load.limits import MAX_COPIES, MAX_COUNT, MAX_DEPTH, MAX_DESIGNS
from cardgen.load.names import SpellChecker, field_name, safe_id, slug
from cardgen.load.nodes import Entries, Node, Scalar, is_null, text_of
from cardgen.load.project import Card
from cardgen.load.reader import Reader
from cardgen.load.spreadsheets.columns import FILE_NAME, RENAME, Table, setting

LOOKUP = re.compile(r"\{card\.(\w+(?:\.\w+)*)\}")
LIKE = setting("like")


@dataclass(eq=False)
class DraftDeck:
    """A deck or a list, as it was written."""

    id: str
    table: Table
    defaults: Entries
    printed: bool = True
    complete: bool = True
    settings: dict[str, Node] = field(default_factory=dict)
    combine: "dict[str, DraftDeck]" = field(default_factory=dict)
    drafts: "list[Draft]" = field(default_factory=list)

    def may_have_lost(self, target: str) -> bool:
        """Tell whether a card of this type, list or deck may be among rows lost to an error."""
        card_type = text_of(self.defaults.entries.get("type"))
        return self.table.lost_rows and (target in (self.id, card_type) or not card_type)


@dataclass(eq=False, slots=True)
class Draft:
    """A card whose fields are still nodes."""

    card: Card
    values: dict[str, Node]
    keys: dict[str, Where]
    parts: "dict[str, Draft]"  # `combine` made the card from these entries.
    lacks_name: bool = False

    def plain_paths(self) -> set[tuple[str, int | None, int | None]]:
        """Return the places of the file names that quote no other field."""
        texts = ((node.where, text_of(node)) for node in self.values.values())
        paths = (at for at, text in texts if FILE_NAME.search(text) and "{card." not in text)
        return {(at.file, at.line, at.column) for at in paths}


class DraftMaker:
    def __init__(
        self, report: Report, budget: Budget, templates: dict[str, Entries], decks: list[DraftDeck]
    ) -> None:
        self.report = report
        self.reader = Reader(report)
        self.budget = budget
        self.designs = Budget(MAX_DESIGNS, "designs")
        self.copies = Budget(MAX_COPIES, "cards, counting copies")
        self.templates = templates
        self.decks = decks
        self.spelling = SpellChecker()
        self.complete = True
        self._index: Index[tuple[Entries, DraftDeck]] | None = None
        self._inherited: dict[int, tuple[Entries, Entries | None]] = {}
        self._ancestors: dict[int, int] = {}  # A row's `like` leads through this many others.

    def draft(self, deck: DraftDeck) -> None:
        self.complete = True
        defaults, _ = self._inherit(deck.defaults, deck, ())
        axes = [other.drafts for other in deck.combine.values()]
        self.designs.spend(len(deck.table.rows) * math.prod(map(len, axes)), deck.table.where)
        for row in deck.table.rows:
            values, keys, cost = row.entries, row.keys, len(row.entries)
            if defaults.entries or LIKE in values:
                own, fallback = self._inherit(row, deck, ())
                layers = [layer for layer in (fallback, defaults, own) if layer]
                values = {k: v for layer in layers for k, v in layer.entries.items()}
                keys = {k: v for layer in layers for k, v in layer.keys.items()}
            if axes or values is not row.entries:  # Each card gets a copy of what it inherits.
                cost = sum(map(weight, values.values()))
            for parts in itertools.product(*axes):
                self.budget.spend(cost, row.where)
                card = Card("", deck.id, "", "", 1, row.where)
                chosen = dict(zip(deck.combine, parts, strict=True)) if parts else {}
                deck.drafts.append(Draft(card, values, keys, chosen))
        for draft in deck.drafts:
            draft.card.name = printed(self._text(draft, "name"))
            draft.card.type = self._text(draft, "type")
        self._identify(deck)
        for draft in deck.drafts:
            draft.card.count = self._count(draft, deck)
            self.copies.spend(draft.card.count if deck.printed else 0, draft.card.where)
        deck.complete = self.complete

    def check_templates(self) -> None:
        for template in self.templates.values():
            self._inherit(template, None, ())

    def _inherit(
        self, row: Entries, deck: DraftDeck | None, chain: tuple[int, ...]
    ) -> tuple[Entries, Entries | None]:
        """Return a row with its parents' values, and the defaults of a parent card's deck."""
        like = row.entries.get(LIKE)
        if like is None or is_null(like):
            return row, None
        if id(row) in self._inherited:
            return self._inherited[id(row)]
        if id(row) in chain:
            hint = "Remove one 'like' of the loop."
            self.report.add("broken-reference", like.where, "'like' leads round in a loop", hint)
            return row, None
        _limit_chain(len(chain) + 1, like)
        result: tuple[Entries, Entries | None] = (row, None)
        if found := self._parent(like, row, deck):
            parent_row, parent_deck = found
            parent, fallback = self._inherit(parent_row, parent_deck or deck, (*chain, id(row)))
            # A parent that came earlier is known already, so `chain` never grew on its account.
            self._ancestors[id(row)] = self._ancestors.get(id(parent_row), 0) + 1
            _limit_chain(self._ancestors[id(row)], like)
            if parent_deck and parent_deck is not deck:
                fallback, _ = self._inherit(parent_deck.defaults, parent_deck, (*chain, id(row)))
            self.budget.spend(len(parent.entries) // 2, row.where)
            values = {k: v for k, v in parent.entries.items() if k != "id" or not parent_deck}
            result = Entries(values | row.entries, row.where, parent.keys | row.keys), fallback
        self._inherited[id(row)] = result
        return result

    def _parent(
        self, like: Node, row: Entries, deck: DraftDeck | None
    ) -> tuple[Entries, DraftDeck | None] | None:
        name = self.reader.text(like, "").strip()
        if name in self.templates:
            return self.templates[name], None
        index = self._rows()
        near = index.find(f"{deck.id}/{name}") if deck else []
        for candidates in (near, index.find(name)):
            found = [item for item in candidates[:3] if item[0] is not row]
            if len(found) == 1:
                return found[0]
            if found:
                break
        if found:
            message, hint = f"several cards are called '{name}'", "Give one an id, and use deck/id."
        else:
            message = f"there is no template or card '{name[:60]}'"
            hint = self.spelling.hint(name, self.templates, "") or self.spelling.hint(
                name, index.names, "Add it under 'templates:'."
            )
        self.report.add("broken-reference", like.where, message, hint)
        self.complete = False
        return None

    def _rows(self) -> Index[tuple[Entries, DraftDeck]]:
        if self._index is None:
            self._index = Index()
            for deck in self.decks:
                for row in deck.table.rows:
                    name = text_of(row.entries.get("name"))
                    card_id = text_of(row.entries.get("id")) or slug(name, "")
                    self._index.add((row, deck), deck.id, card_id, [name])
        return self._index

    def _text(self, draft: Draft, name: str) -> str:
        node = draft.values.get(name)
        if node is None:
            return ""
        text = self.reader.text(node, "").strip()
        if "{card." in text:
            text = LOOKUP.sub(lambda match: _look_up(draft, match)[:200], text[:2000])
            self.budget.spend(len(text) // 64, draft.card.where)
        return text

    def _count(self, draft: Draft, deck: DraftDeck) -> int:
        node = draft.values.get("count")
        if isinstance(node, Scalar) and len(node.text) < 4 and node.text.isdecimal():
            return int(node.text)
        if node is None or is_null(node):
            return 1
        text = self._text(draft, "count") if isinstance(node, Scalar) else "…"
        count = cell_number(node) if isinstance(node, Scalar) else None
        count = parse_number(text.strip("x×X")) if count is None else count
        if isinstance(count, int) and 0 <= count <= MAX_COUNT:
            return count
        self.complete = False
        if text.isdecimal() or (isinstance(count, int) and count > 0):
            message = f"a count of {text[:20]} is more than {MAX_COUNT:,} copies"
            self.report.add("limit", node.where, message, "Lower it.", draft.card.uid)
            return 1
        hint = number_hint(text, "Write how many copies to print, such as 3; 0 leaves it out.")
        if field_name(deck.table.labels.get("count", "count")) == "amount":
            hint = f"{hint} {RENAME}"
        message = f"'{text[:60]}' is not a number of copies"
        self.report.add("bad-count", node.where, message, hint, draft.card.uid)
        return 1

    def _identify(self, deck: DraftDeck) -> None:
        """Assign typed ids, then slugs, then suffixes, so a card added last renames no other."""
        taken: dict[str, Draft] = {}
        waiting = []
        for draft in deck.drafts:
            if typed := self._text(draft, "id"):
                if "{card." not in text_of(draft.values["id"]):
                    typed = "-".join([typed, *(part.card.id for part in draft.parts.values())])
                draft.card.id = safe_id(typed)
                first = taken.setdefault(draft.card.id.casefold(), draft)
                if first is not draft:
                    self._report_twice(first, draft)
                    waiting.append(draft)
        nameless = deck.table.from_data_file and not any(draft.card.name for draft in deck.drafts)
        for draft in deck.drafts:
            if not draft.card.id:
                is_unnamed = nameless or draft.card.where in deck.table.unnamed
                draft.card.id = slug(draft.card.name or self._id_words(draft, is_unnamed))
                if taken.setdefault(draft.card.id, draft) is not draft:
                    waiting.append(draft)
        last: dict[str, int] = {}
        for draft in waiting:
            base = draft.card.id
            while taken.setdefault(draft.card.id.casefold(), draft) is not draft:
                last[base] = last.get(base, 1) + 1
                draft.card.id = f"{base}-{last[base]}"

    def _id_words(self, draft: Draft, nameless: bool) -> str:
        """Return words for an id. A data file may do without names, if all its cards do."""
        words = [part.card.id for part in draft.parts.values()]
        draft.lacks_name = not words and not nameless
        words = words or text_of(draft.values.get("text")).split()[:5]
        picture = text_of(draft.values.get("art")).rpartition("/")[2].rpartition(".")[0]
        return " ".join(words) or picture

    def _report_twice(self, first: Draft, draft: Draft) -> None:
        first.card.damaged = draft.card.damaged = True
        line = first.values["id"].where.line
        hint = f"The first stands on line {line}. Ids name files, so case and signs do not count."
        if text_of(first.values["id"]) == text_of(draft.values["id"]):
            hint = f"The first stands on line {line}. Give each card its own."
        message = f"two cards of '{draft.card.deck}' have the id '{draft.card.id}'"
        self.report.add("duplicate-id", draft.values["id"].where, message, hint, first.card.uid)


def _limit_chain(ancestors: int, like: Node) -> None:
    if ancestors > MAX_DEPTH:
        hint = "Put what the cards share in a template, and make each card like that."
        raise LimitError(like.where, f"'like' leads through more than {MAX_DEPTH} cards", hint)


def _look_up(draft: Draft, match: re.Match[str]) -> str:
    """Fill in `{card.rank.name}` from a combined entry, or leave it for the typesetter."""
    name, _, rest = match[1].partition(".")
    if name in draft.parts:
        draft, name, rest = draft.parts[name], rest or "name", ""
        if name in ("id", "name", "count"):
            return str(getattr(draft.card, name))
    text = "" if rest else text_of(draft.values.get(name))
    return text if text and "{card." not in text else match[0]
