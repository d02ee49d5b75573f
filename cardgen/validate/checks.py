"""The game's own rules: `checks:` about each card, each deck, or a group of cards."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from cardgen.diagnostics import Report, Where, counted
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.expressions import (
    Expression,
    ExpressionError,
    as_text,
    compile_expression,
    compile_template,
)
from cardgen.expressions.values import MAX_STEPS, identity, weight
from cardgen.load.cards.scope import deck_with_cards, field_names, project_scope
from cardgen.load.cards.translations import untranslated
from cardgen.load.names import SpellChecker, field_name
from cardgen.load.nodes import Entries, Node
from cardgen.load.project import Card, Project
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about, as_written, closed
from cardgen.validate import odds_check
from cardgen.validate.odds import MAX_STEPS as MAX_ODDS_STEPS

_CHECK = closed(
    name=about("The rule, in words."),
    each=about("Test each card or each deck, and not a group.", {"enum": ["card", "deck"]}),
    where=about("An expression that picks the cards or decks."),
    by=about("An expression that makes one group of each of its values."),
    require=about("An expression that must hold."),
    unique=about("An expression whose value must differ within a group."),
    odds=about("The chance of a draw, held between bounds.", odds_check.SCHEMA),
    field=about("The field on which the error stands."),
    message=about("What to say when it fails. It may hold {{ }}."),
)
MAX_CHECK_STEPS = 20_000_000
_STEPS_A_CALL = 5
_MAX_FAILURES = 20_000


@dataclass
class Check:
    name: str
    where: Where
    each: str | None
    field: str
    expressions: dict[str, tuple[Expression, Where]]


class _BrokenCheckError(Exception):
    """A check's own expression failed, which is reported once and not for every card."""


def _run_checks(section: Node | None, project: Project, report: Report) -> None:
    runner = _Runner(untranslated(project), report)
    for node in runner.reader.items(section):
        try:
            if isinstance(node, Entries) and "odds" in node.entries:
                runner.run_odds(node)
            elif check := runner.read(node):
                runner.run(check)
        except _BrokenCheckError:
            continue
        except LimitError as error:
            hint = "A check that looks at all cards for each card is slow: use 'by' or 'unique'."
            report.add("limit", error.where, error.message, hint)
            return


SECTION = Section(
    "checks",
    about("The game's own rules about its cards.", {"type": "array", "items": _CHECK}),
    as_written,
    _run_checks,
)


class _Runner:
    def __init__(self, project: Project, report: Report) -> None:
        self.project = project
        self.report = report
        self.reader = Reader(report)
        self.spelling = SpellChecker()
        self.fields = field_names(project)
        self.scope = project_scope(project)
        self.decks = {deck.id: deck_with_cards(deck) for deck in project.decks.values()}
        self.faulty = {entry.card for entry in report.entries if entry.severity == "error"}
        self.steps = Budget(MAX_CHECK_STEPS, "steps in the game's checks")
        self.odds_steps = Budget(MAX_ODDS_STEPS, "steps in working out the odds")
        self.failures = 0

    def read(self, node: Node) -> Check | None:
        errors = self.report.error_count
        spec = self.reader.entries(node, _CHECK["properties"])
        expressions = {}
        for key in ("where", "by", "require", "unique", "message"):
            if source := self.reader.text(spec.get(key), ""):
                compile_ = compile_template if key == "message" else compile_expression
                try:
                    expressions[key] = (compile_(source, optional=self.fields), spec[key].where)
                except ExpressionError as error:
                    self.report.add("bad-expression", spec[key].where, error.message, error.hint)
        each = self.reader.choice(spec.get("each"), ("card", "deck"), None)
        field = field_name(self.reader.text(spec.get("field"), ""))
        if field and field not in self.fields and self.project.complete:
            hint = self.spelling.hint(field, self.fields, "Name one of the cards' fields.")
            self.report.add("broken-reference", spec["field"].where, f"no card has '{field}'", hint)
        if self.report.error_count > errors or not isinstance(node, Entries):
            return None
        if "require" not in expressions and "unique" not in expressions:
            hint = "Add 'require:' with what must hold, or 'unique:' with what must differ."
            self.report.add("missing-key", node.where, "this check tests nothing", hint)
            return None
        for key in ("by", "unique"):
            if each and key in spec:
                message = f"'{key}' is about a group of cards, so it cannot stand with 'each'"
                self.report.add("bad-value", node.keys[key], message, "Remove 'each'.")
                return None
        test = expressions.get("require") or expressions["unique"]
        name = self.reader.text(spec.get("name"), test[0].source).strip().rstrip(".")
        return Check(name, node.where, each, field, expressions)

    def run_odds(self, node: Entries) -> None:
        spec = self.reader.entries(node, ("name", "odds"))
        name = self.reader.text(spec.get("name"), "odds").strip().rstrip(".")
        if detail := odds_check.odds_failure(
            spec["odds"], self.project, self.reader, self.odds_steps
        ):
            self._fail(Check(name, node.where, None, "", {}), {}, node.where, None, detail)

    def run(self, check: Check) -> None:
        if check.each == "deck":
            self._each_deck(check)
            return
        scope, complete = dict(self.scope), self.project.complete
        groups: dict[Hashable, tuple[Any, list[Card]]] = {}
        for card in self.project.cards:
            scope["card"], scope["deck"] = card, self.decks[card.deck]
            if self._is_damaged(check, card):
                complete = False
                continue
            if not self._value(check, "where", scope, True):
                continue
            if check.each is None:
                value = self._value(check, "by", scope)
                groups.setdefault(self._key(check, value), (value, []))[1].append(card)
            elif not self._value(check, "require", scope):
                self._fail(
                    check, scope, card.place(check.field), card, self._describe_values(check, card)
                )
        if check.each is None and "by" not in check.expressions:
            groups.setdefault(None, (None, []))
        for value, cards in groups.values():
            self._group(check, value, cards, complete)

    def _each_deck(self, check: Check) -> None:
        for deck in self.project.decks.values():
            scope = {**self.scope, "deck": self.decks[deck.id]}
            wanted = deck.complete and self._value(check, "where", scope, True)
            if wanted and not self._value(check, "require", scope):
                detail = f"the deck '{deck.id}' has {counted(deck.total, 'card')}"
                self._fail(check, scope, deck.where, None, detail)

    def _group(self, check: Check, value: Any, cards: list[Card], complete: bool) -> None:
        """*complete* is false when an earlier error may have cost the group some cards."""
        scope = {**self.scope, "cards": cards, "group": value}
        if len({card.deck for card in cards}) == 1:
            scope["deck"] = self.decks[cards[0].deck]
        if complete and not self._value(check, "require", scope, True):
            copies = sum(card.count for card in cards)
            grouped = "by" in check.expressions
            group = f"'{as_text(value)[:60]}'" if grouped else "the group"
            detail = f"{group} has {counted(len(cards), 'design')}, {counted(copies, 'card')}"
            card = cards[0] if grouped else None
            self._fail(check, scope, card.place(check.field) if card else check.where, card, detail)
        if "unique" in check.expressions:
            self._unique(check, scope, cards)

    def _unique(self, check: Check, scope: dict[str, Any], cards: list[Card]) -> None:
        seen: dict[Hashable, Card] = {}
        for card in cards:
            scope["card"], scope["deck"] = card, self.decks[card.deck]
            value = self._value(check, "unique", scope)
            first = card if value is None else seen.setdefault(self._key(check, value), card)
            if first is not card:
                scope["other"] = first
                detail = f"'{card.name}' is like '{first.name}' ({first.uid})"
                self._fail(check, scope, card.place(check.field), card, detail)

    def _key(self, check: Check, value: Any) -> Hashable:
        self.steps.spend(weight(value), check.where)
        return identity(value)

    def _is_damaged(self, check: Check, card: Card) -> bool:
        """Tell whether a value that the check reads was lost to an error already reported."""
        if not self.faulty or card.uid not in self.faulty:
            return False
        return any(card.get(name, "") in (None, []) for name in _read_fields(check))

    def _describe_values(self, check: Check, card: Card) -> str:
        names = _read_fields(check, "require")
        values = (f"{name} {as_text(card.get(name))[:40] or 'empty'}" for name in names[:4])
        return f"'{card.name}' has {', '.join(values)}" if names else f"'{card.name}' does not"

    def _value(self, check: Check, key: str, scope: Mapping[str, Any], absent: Any = None) -> Any:
        self.steps.spend(_STEPS_A_CALL, check.where)
        if key not in check.expressions:
            return absent
        expression, where = check.expressions[key]
        steps = Budget(MAX_STEPS)
        try:
            value = expression(scope, steps)
        except ExpressionError as error:
            card = scope.get("card")
            if self.project.complete:
                uid = card.uid if isinstance(card, Card) else None
                self.report.add("bad-expression", where, error.message, error.hint, uid)
            raise _BrokenCheckError from None
        finally:
            self.steps.spend(MAX_STEPS - steps.left + len(expression.source) // 8, where)
        return value

    def _fail(
        self, check: Check, scope: Mapping[str, Any], where: Where, card: Card | None, detail: str
    ) -> None:
        self.failures += 1
        if self.failures > _MAX_FAILURES:
            raise LimitError(check.where, f"checks fail more than {_MAX_FAILURES:,} times")
        detail = as_text(self._value(check, "message", scope, detail))[:500].strip()
        message = f"the check '{check.name[:200]}' fails: {detail}"
        place = f"{check.where.file}:{check.where.line}"
        hint = f"Mend the cards; or, if the rule has changed, the check at {place}."
        self.report.add("check-failed", where, message, hint, card.uid if card else None)


def _read_fields(check: Check, *keys: str) -> list[str]:
    expressions = (e for key, (e, _) in check.expressions.items() if not keys or key in keys)
    paths = (read.path for expression in expressions for read in expression.reads)
    return sorted({path[1] for path in paths if path[0] == "card" and len(path) > 1})
