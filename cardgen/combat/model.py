"""What a fight is made of: effects, moves, combat decks and the game's few numbers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from cardgen.combat.dots import Dots


class When(StrEnum):
    """The moment at which an effect works."""

    FACE_UP = "face-up"
    LAID = "laid"  # It fails if the owner is hit while laying the card.
    COUNTER = "counter"
    HIT = "hit"
    KNOCK_OUT = "knock-out"


class Verb(StrEnum):
    """Everything that an effect can do. docs/combat.md describes each."""

    GUARD = "guard"
    STRIKE = "strike"
    RESIST = "resist"
    PIERCE = "pierce"
    DRAW = "draw"
    HEAL = "heal"
    DISARM = "disarm"
    POISON = "poison"
    WOUND = "wound"
    FLEE = "flee"
    SUMMON = "summon"
    ENSLAVE = "enslave"


_IN_AN_EXCHANGE = (When.LAID, When.COUNTER, When.HIT)

VALID_TIMINGS: Mapping[Verb, tuple[When, ...]] = {
    Verb.GUARD: (When.FACE_UP,),
    Verb.STRIKE: (When.FACE_UP,),
    Verb.RESIST: (When.FACE_UP,),
    Verb.PIERCE: (When.LAID,),
    Verb.DRAW: (When.LAID, When.COUNTER),
    Verb.HEAL: _IN_AN_EXCHANGE,
    Verb.DISARM: (When.COUNTER, When.HIT),
    Verb.POISON: (When.HIT, When.COUNTER),
    Verb.WOUND: (When.HIT,),
    Verb.FLEE: _IN_AN_EXCHANGE,
    Verb.SUMMON: _IN_AN_EXCHANGE,
    Verb.ENSLAVE: (When.KNOCK_OUT,),
}
"""The moments at which each verb makes sense."""


@dataclass(frozen=True, slots=True)
class Effect:
    """A yellow effect or a passive: one verb at one moment."""

    name: str
    when: When
    verb: Verb
    dots: Dots = 0  # for guard and strike
    deck: str = ""  # for summon


@dataclass(eq=False, slots=True)
class Move:
    """One combat card. The fields after `effects` summarize them, to keep fights fast."""

    id: str
    name: str
    guard: Dots = 0
    strike: Dots = 0
    effects: tuple[Effect, ...] = ()
    lends_guard: Dots = field(init=False, default=0)
    lends_strike: Dots = field(init=False, default=0)
    pierces: bool = field(init=False, default=False)
    resists: bool = field(init=False, default=False)

    def __post_init__(self) -> None:
        for effect in self.effects:
            self.lends_guard |= effect.dots if effect.verb is Verb.GUARD else 0
            self.lends_strike |= effect.dots if effect.verb is Verb.STRIKE else 0
            self.pierces |= effect.verb is Verb.PIERCE
            self.resists |= effect.verb is Verb.RESIST

    def dots_beside(self, others: Iterable["Move"]) -> tuple[Dots, Dots]:
        """Return guard and strike, with the dots that passives on *others* add."""
        guard, strike = self.guard, self.strike
        for other in others:
            guard |= other.lends_guard
            strike |= other.lends_strike
        return guard, strike


@dataclass(frozen=True, eq=False, slots=True)
class CombatDeck:
    """A character's moves, with one entry for each copy of a card."""

    id: str
    name: str
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Combat:
    """A game's whole combat system."""

    heights: tuple[str, ...]
    decks: Mapping[str, CombatDeck]
    hp: int = 3
    draw_after: int = 20
    defender_swaps: bool = False  # The defender may swap one card before the fight.
    optional_neutralize: bool = False  # A card that could neutralize may take the hit instead.


@dataclass(frozen=True, slots=True)
class FightOptions:
    """What may end one fight, and whether anybody may join it."""

    give_up_after: int | None = None
    may_flee: bool = True
    may_join: bool = True


DUEL = FightOptions(may_flee=False, may_join=False)
"""A fight of one against one, which nobody may flee or join."""
