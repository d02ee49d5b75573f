"""One fight, played by the rules: the table's state, and what laying a card does to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Protocol

from cardgen.combat.dots import Dots, Outcome, resolve
from cardgen.combat.model import Combat, CombatDeck, Effect, FightOptions, Move, Verb, When

# Hits and healing could alternate for ever without reaching `draw_after`, so this ends a fight.
MAX_CARDS = 1000
_AGAINST_THE_FOE = frozenset({Verb.DISARM, Verb.POISON, Verb.WOUND})


class Ending(StrEnum):
    KNOCK_OUT = "knock-out"
    GAVE_UP = "gave-up"
    FLED = "fled"
    DRAW = "draw"


@dataclass(eq=False, slots=True)
class Fighter:
    """A character in a fight. Each of its cards is in `pile`, `face_up` or `laid`."""

    deck: CombatDeck
    side: int
    hp: int
    pile: list[Move]
    face_up: list[Move] = field(default_factory=list)
    laid: list[Move] = field(default_factory=list)
    poisoned: bool = False

    @property
    def slots(self) -> int:
        """How many cards a refill leaves face up."""
        return self.hp - 1 if self.poisoned and self.hp > 1 else self.hp


@dataclass(slots=True)
class LaidCard:
    """A laid card with the dots it had, passives included, and what came of it."""

    fighter: Fighter
    move: Move
    guard: Dots
    strike: Dots
    against: Dots
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Dealt:
    fighter: Fighter
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Returned:
    """A face-up card went back into its deck. If that cost a slot, `hp` is the HP left."""

    fighter: Fighter
    move: Move | None
    hp: int | None


@dataclass(frozen=True, slots=True)
class EffectFired:
    effect: Effect
    fighter: Fighter
    target: Fighter
    resisted: bool = False


FightEvent = LaidCard | Dealt | Returned | EffectFired


@dataclass(slots=True)
class FightResult:
    """`who` is the character that was knocked out or fled."""

    ending: Ending
    winner: int | None
    cards: int
    who: Fighter | None = None
    enslaved: bool = False


class Player(Protocol):
    """The choices that the rules leave to a player."""

    def card_to_lay(self, fight: "Fight") -> tuple[Fighter, Move]: ...

    def card_to_return(self, fight: "Fight", fighter: Fighter) -> Move: ...

    def card_to_swap(self, fight: "Fight") -> tuple[Fighter, Move] | None: ...

    def neutralizes(self, fight: "Fight", fighter: Fighter, move: Move) -> bool: ...

    def gives_up(self, fight: "Fight") -> bool: ...


class Fight:
    """Side 0 against side 1. Add fighters with `join`, then `play`, or `lay` card by card.

    A game with further rules for its fights extends `go`, `hit` or `deal`.
    """

    def __init__(
        self,
        combat: Combat,
        players: Sequence[Player],
        rng: Random,
        options: FightOptions,
        opener: int = 0,
        log: list[FightEvent] | None = None,
    ) -> None:
        self.combat = combat
        self.players = players
        self.rng = rng
        self.options = options
        self.turn = opener
        self.log = log
        self.sides: tuple[list[Fighter], list[Fighter]] = ([], [])
        self.standing: LaidCard | None = None  # the attack that the next card must answer
        self.hits_taken = [0, 0]
        self.cards = 0
        self.cards_since_hit = 0
        self.result: FightResult | None = None

    def join(
        self,
        side: int,
        deck: CombatDeck,
        hp: int | None = None,
        shows: Sequence[Move] = (),
    ) -> Fighter:
        """Add a character with the cards in *shows* face up, and deal to its other slots."""
        fighter = Fighter(deck, side, self.combat.hp if hp is None else hp, list(deck.moves))
        for move in shows:
            fighter.pile.remove(move)
            fighter.face_up.append(move)
        self.sides[side].append(fighter)
        self.deal(fighter, fighter.slots - len(shows))
        return fighter

    def play(self) -> FightResult:
        if self.combat.defender_swaps and not self.cards:
            self.offer_swap()
        while self.result is None:
            self.go()
        return self.result

    def go(self) -> None:
        """Let the side whose turn it is give up, or else lay a card."""
        player, limit = self.players[self.turn], self.options.give_up_after
        if limit is not None and self.hits_taken[self.turn] >= limit and player.gives_up(self):
            self.result = FightResult(Ending.GAVE_UP, 1 - self.turn, self.cards)
        else:
            self.lay_chosen(*player.card_to_lay(self))

    def lay_chosen(self, fighter: Fighter, move: Move) -> LaidCard:
        """Lay a card, and ask its player whether it neutralizes if the rules leave that open."""
        declines = (
            self.combat.optional_neutralize
            and self.outcome_of(fighter, move) is Outcome.NEUTRALIZE
            and not self.players[self.turn].neutralizes(self, fighter, move)
        )
        return self.lay(fighter, move, declines)

    def outcome_of(self, fighter: Fighter, move: Move) -> Outcome:
        """Return the best that a face-up card could do against the standing attack."""
        if self.standing is None:
            return Outcome.OPEN
        others = list(fighter.face_up)
        others.remove(move)
        return resolve(self.standing.strike, *move.dots_beside(others), self.standing.move.pierces)

    def lay(self, fighter: Fighter, move: Move, declines: bool = False) -> LaidCard:
        """Lay a face-up card of the side whose turn it is, and resolve all that follows."""
        attack = self.standing
        fighter.face_up.remove(move)
        fighter.laid.append(move)
        guard, strike = move.dots_beside(fighter.face_up)
        against = attack.strike if attack else 0
        outcome = resolve(against, guard, strike, attack is not None and attack.move.pierces)
        if declines and outcome is Outcome.NEUTRALIZE:
            outcome = Outcome.HIT
        card = LaidCard(fighter, move, guard, strike, against, outcome)
        if self.log is not None:
            self.log.append(card)
        self.standing = card if strike and outcome is not Outcome.NEUTRALIZE else None
        self.turn = 1 - self.turn
        self.cards += 1
        self.cards_since_hit += 1
        if attack and outcome is Outcome.HIT:
            self.hit(attack, fighter)
        elif move.effects:
            self._trigger(card, When.LAID, fighter)
            if attack and outcome is Outcome.COUNTER:
                self._trigger(card, When.COUNTER, attack.fighter)
        if self.result is None:
            self.end_turn()
        return card

    def offer_swap(self) -> None:
        if choice := self.players[1 - self.turn].card_to_swap(self):
            fighter, move = choice
            fighter.face_up.remove(move)
            fighter.pile.append(move)
            if self.log is not None:
                self.log.append(Returned(fighter, move, None))
            self.deal(fighter, 1)

    def end_turn(self) -> None:
        if self._has_no_card(0) or self._has_no_card(1):
            self.refill()
        if self.cards_since_hit >= self.combat.draw_after or self.cards >= MAX_CARDS:
            self.result = FightResult(Ending.DRAW, None, self.cards)

    def _has_no_card(self, side: int) -> bool:
        fighters = self.sides[side]
        return not fighters[0].face_up and not any(fighter.face_up for fighter in fighters[1:])

    def hit(self, attack: LaidCard, victim: Fighter) -> None:
        self.cards_since_hit = 0
        self.hits_taken[victim.side] += 1
        if victim.hp > 1:
            self.refill()
        self._lose_slot(victim)
        if victim.hp:
            self._trigger(attack, When.HIT, victim)
        if not victim.hp:
            self.result = FightResult(Ending.KNOCK_OUT, 1 - victim.side, self.cards, victim)
            self._trigger(attack, When.KNOCK_OUT, victim)

    def refill(self) -> None:
        standing = self.standing
        for side in self.sides:
            for fighter in side:
                fighter.pile += fighter.laid
                fighter.laid.clear()
                if standing and standing.fighter is fighter:
                    fighter.pile.remove(standing.move)
                    fighter.laid.append(standing.move)
                self.deal(fighter, fighter.slots - len(fighter.face_up))

    def deal(self, fighter: Fighter, wanted: int) -> None:
        pile, face_up, had = fighter.pile, fighter.face_up, len(fighter.face_up)
        for _ in range(min(wanted, len(pile))):
            # Only `random()` is promised to give the same numbers in every Python version.
            face_up.append(pile.pop(int(self.rng.random() * len(pile))))
        if self.log is not None and len(face_up) > had:
            self.log.append(Dealt(fighter, tuple(face_up[had:])))

    def _lose_slot(self, fighter: Fighter) -> None:
        fighter.hp -= 1
        move = self.return_card(fighter)
        if self.log is not None:
            self.log.append(Returned(fighter, move, fighter.hp))

    def return_card(self, fighter: Fighter) -> Move | None:
        if not fighter.face_up:
            return None
        move = self.players[fighter.side].card_to_return(self, fighter)
        fighter.face_up.remove(move)
        fighter.pile.append(move)
        return move

    def _trigger(self, card: LaidCard, when: When, target: Fighter) -> None:
        for effect in card.move.effects:
            if effect.when is when and self._can_apply(effect, card.fighter, target):
                resisted = effect.verb in _AGAINST_THE_FOE and any(
                    move.resists for move in target.face_up
                )
                if self.log is not None:
                    self.log.append(EffectFired(effect, card.fighter, target, resisted))
                if not resisted:
                    self._apply(effect, card.fighter, target)

    def _can_apply(self, effect: Effect, owner: Fighter, target: Fighter) -> bool:
        match effect.verb:
            case Verb.FLEE:
                return self.options.may_flee
            case Verb.SUMMON:
                present = (fighter.deck.id for side in self.sides for fighter in side)
                return self.options.may_join and effect.deck not in present
            case Verb.HEAL:
                return owner.hp < self.combat.hp
            case Verb.DRAW:
                return bool(owner.pile) and len(owner.face_up) < owner.slots
            case Verb.DISARM:
                return bool(target.face_up)
            case Verb.WOUND:
                return target.hp > 0
            case Verb.PIERCE:
                return self.standing is not None
        return True

    def _apply(self, effect: Effect, owner: Fighter, target: Fighter) -> None:
        match effect.verb:
            case Verb.DRAW:
                self.deal(owner, 1)
            case Verb.HEAL:
                owner.hp += 1
            case Verb.DISARM:
                move = self.return_card(target)
                if self.log is not None:
                    self.log.append(Returned(target, move, None))
            case Verb.POISON:
                target.poisoned = True
            case Verb.WOUND:
                self._lose_slot(target)
            case Verb.FLEE:
                self.result = FightResult(Ending.FLED, None, self.cards, owner)
            case Verb.SUMMON:
                self.join(owner.side, self.combat.decks[effect.deck])
            case Verb.ENSLAVE if self.result:
                self.result.enslaved = True
