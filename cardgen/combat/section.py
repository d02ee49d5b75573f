"""A project's `combat:` section and combat decks, read into the combat model and checked."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen.combat.design_checks import outclassed, strikes_without_counter
from cardgen.combat.dots import Dots, describe_heights, dots_at
from cardgen.combat.dots_field import DOTS, declared_heights
from cardgen.combat.model import VALID_TIMINGS, Combat, CombatDeck, Effect, Move, Verb, When
from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.load.nodes import Node
from cardgen.load.project import Card, Deck, Project
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about, only_keys

if TYPE_CHECKING:
    from cardgen.combat.replay import Replay

MAX_HEIGHTS = 8
MAX_HP = 9
MAX_MOVES = 200  # in one deck

_KEYS = ("heights", "hp", "draw_after", "defender_swaps", "optional_neutralize", "example")
_DOTS = ("guard", "strike")


@dataclass(frozen=True)
class CombatData:
    """The combat system, the card behind each move, and the worked example as it plays out."""

    combat: Combat
    cards: dict[Move, Card]
    replay: "Replay | None"
    step_places: list[Where]


def _read(section: Node | None, project: Project, report: Report) -> CombatData | None:
    """Return None when the project has no `combat:` section, or one without heights."""
    if section is None:
        return None
    reader = Reader(report)
    entries = reader.entries(section, _KEYS, required=["heights"])
    heights = _heights(reader, entries.get("heights"), project)
    if not heights:
        return None
    combat_decks = {
        deck.id: deck
        for deck in project.decks.values()
        if any(_has_dots(card) for card in deck.cards)
    }
    decks = _DeckReader(report, heights, combat_decks)
    combat = Combat(
        heights,
        {deck.id: decks.read(deck) for deck in combat_decks.values()},
        reader.whole(entries.get("hp"), 3, 1, MAX_HP),
        reader.whole(entries.get("draw_after"), 20, 1, 1000),
        reader.flag(entries.get("defender_swaps"), False),
        reader.flag(entries.get("optional_neutralize"), False),
    )
    # Only a project with this section loads the rules of a fight.
    from cardgen.combat.example import read_example
    from cardgen.combat.replay import replay

    example, places = read_example(reader, entries.get("example"), combat, decks.cards)
    return CombatData(combat, decks.cards, replay(combat, example) if example else None, places)


def _check(data: CombatData | None, project: Project, report: Report) -> None:
    if data is not None:
        _check_example(data, report)
        _check_design(data, report)


SECTION = Section(
    "combat",
    about("The heights of the dots, and the rules of a fight.", only_keys(_KEYS)),
    _read,
    _check,
    (DOTS,),
)


def _check_example(data: CombatData, report: Report) -> None:
    if data.replay is None or data.replay.mismatch is None:
        return
    from cardgen.combat.diagnose_example import likely_causes

    mismatch = data.replay.mismatch
    step = data.step_places[mismatch.step]
    if not mismatch.suspects:
        report.add("broken-example", step, mismatch.message, "Mend this step of the example.")
    fields: dict[tuple[Move, int | None], list[str]] = {}
    for move, field in likely_causes(data.combat, data.replay.example, mismatch):
        fields.setdefault((move, data.cards[move].place(field).line), []).append(field)
    for (move, _), names in fields.items():
        card = data.cards[move]
        hint = f"Put back {move.name}'s {' or '.join(names)} if it changed, or rewrite the example"
        hint += f" on line {step.line}."
        report.add("broken-example", card.place(names[0]), mismatch.message, hint, card.uid)


def _check_design(data: CombatData, report: Report) -> None:
    for move in strikes_without_counter(data.combat):
        card = data.cards[move]
        attacked = describe_heights(move.strike, data.combat.heights)
        message = f"no card in the game can counter {move.name}, which strikes at {attacked}"
        hint = "Take a dot from its strike, or give some card a guard at all those heights."
        report.add("no-counter", card.place("strike"), message, hint, card.uid)
    for deck in data.combat.decks.values():
        for move, better in outclassed(deck):
            card = data.cards[move]
            message = f"{better.name}, in the same deck, beats {move.name} in every way"
            hint = f"Give {move.name} a dot or an effect that {better.name} lacks."
            report.add("outclassed-move", card.where, message, hint, card.uid)


def _heights(reader: Reader, node: Node | None, project: Project) -> tuple[str, ...]:
    if node is None:
        return ()
    for item in reader.items(node):
        reader.text(item, "")  # This reports an item that is not text.
    names = tuple(declared_heights(project))
    if not 1 <= len(names) <= MAX_HEIGHTS:
        message = f"combat needs 1 to {MAX_HEIGHTS} heights, not {len(names)}"
        reader.report.add("bad-value", node.where, message, "Write a list such as [high, low].")
        return ()
    return names


def _has_dots(card: Card) -> bool:
    return card.count > 0 and any(isinstance(card.get(field), list) for field in _DOTS)


class _DeckReader:
    def __init__(self, report: Report, heights: tuple[str, ...], decks: Collection[str]) -> None:
        self.report = report
        self.heights = heights
        self.deck_ids = decks
        self.cards: dict[Move, Card] = {}
        self._effects: dict[Card, Effect | None] = {}

    def read(self, deck: Deck) -> CombatDeck:
        cards = [card for card in deck.cards if card.count]
        if sum(card.count for card in cards) > MAX_MOVES:
            message = f"a combat deck holds at most {MAX_MOVES} moves"
            self.report.add("limit", deck.where, message, "Give each character its own deck.")
            return CombatDeck(deck.id, deck.name, (self._move(cards[0]),))
        moves = [move for card in cards for move in [self._move(card)] * card.count]
        return CombatDeck(deck.id, str(cards[0].get("owner") or deck.name), tuple(moves))

    def _move(self, card: Card) -> Move:
        effects = (self._effect_in(card, field) for field in ("special", "passive"))
        dots = self._dots(card, "guard"), self._dots(card, "strike")
        move = Move(card.id, card.name, *dots, tuple(filter(None, effects)))
        self.cards[move] = card
        return move

    def _dots(self, card: Card, field: str) -> Dots:
        value = card.untranslated(field)
        names = [str(name) for name in (value if isinstance(value, list) else [value]) if name]
        for name in names:
            if name not in self.heights:
                self._fault("bad-dots", card, field, f"'{name}' is not a height", self.heights)
        return dots_at((name for name in names if name in self.heights), self.heights)

    def _effect_in(self, card: Card, field: str) -> Effect | None:
        entry = card.get(field)
        if isinstance(entry, Card):
            if entry not in self._effects:
                self._effects[entry] = self._effect(entry)
            return self._effects[entry]
        if entry:
            message = f"'{field}' of a combat card must refer to an effect"
            hint = f"Declare it as '{field}: {{type: ref, to: effect}}', and list the effects."
            self.report.add("bad-value", card.place(field), message, hint, card.uid)
        return None

    def _effect(self, entry: Card) -> Effect | None:
        verb_name = self._choice(entry, "do", list(Verb))
        if verb_name is None:
            return None
        verb = Verb(verb_name)
        when = self._choice(entry, "when", VALID_TIMINGS[verb])
        dots, deck = 0, ""
        if verb in (Verb.GUARD, Verb.STRIKE):
            if not entry.get("heights"):
                self._fault("missing-key", entry, "do", "'heights' is missing", self.heights)
            dots = self._dots(entry, "heights")
        if verb is Verb.SUMMON:
            deck = self._choice(entry, "joins", self.deck_ids) or ""
            if not deck:
                return None
        return Effect(entry.name, When(when), verb, dots, deck) if when else None

    def _choice(self, entry: Card, field: str, choices: Collection[str]) -> str | None:
        value = entry.untranslated(field)
        if value is None:
            self._fault("missing-key", entry, field, f"{entry.name} has no '{field}'", choices)
        elif str(value) not in choices:
            self._fault("bad-value", entry, field, f"'{field}' cannot be '{value}' here", choices)
        else:
            return str(value)
        return None

    def _fault(
        self, code: str, card: Card, field: str, message: str, known: Collection[str]
    ) -> None:
        near = did_you_mean(str(card.get(field) or ""), known)
        hint = near or f"Choose from: {', '.join(known)}."
        self.report.add(code, card.place(field), message, hint)
