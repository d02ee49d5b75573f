"""The simulated player, which chooses its cards by looking ahead."""

from collections.abc import Mapping
from math import inf

from cardgen.combat.dots import Dots, Outcome, resolve
from cardgen.combat.face_up import FaceUpCache, FaceUpCards, OwnedCard
from cardgen.combat.fight import Fight, Fighter
from cardgen.combat.model import CombatDeck, Move, Verb, When

# Six cards cover a whole duel between two refills. Larger fights are searched less deeply.
_DEPTH, _SHORT_DEPTH = 6, 3
_FEW_CARDS, _MANY_CARDS = 7, 24

# An effect's estimated value, in hits. Verbs that change dots are covered by the search.
_WORTH: Mapping[Verb, float] = {
    Verb.DRAW: 0.15,
    Verb.DISARM: 0.2,
    Verb.POISON: 0.4,
    Verb.HEAL: 0.6,
    Verb.WOUND: 1.0,
    Verb.SUMMON: 1.0,
}
_KNOCK_OUT = 2.0
_NO_MOVE = Move("", "")
_HIT = Outcome.HIT  # Looking up an enum member is slow, and the search does it often.


class LookAhead:
    """Plays the face-up cards out by minimax, up to the next hit or refill.

    Until then nothing is hidden or random. At that point it scores the hit, and the chance that
    the refill cannot answer the standing attack. It knows each deck's cards, as a practised player
    would, but never their order. It takes a hit only when no card answers, or when it may decline
    to neutralize and that is worth more.
    """

    def __init__(self) -> None:
        self._cache = FaceUpCache()
        self._miss_rates: dict[tuple[CombatDeck, Dots, bool], float] = {}

    def card_to_lay(self, fight: Fight) -> tuple[Fighter, Move]:
        fighters, (attack, source) = fight.sides[fight.turn], _standing_attack(fight)
        mine = self._cache.of(fighters)
        answers = mine.answers(attack, source.pierces)
        owner, move = answers[0].card
        if len(answers) > 1:
            theirs = self._cache.of(fight.sides[1 - fight.turn])
            _, (owner, move) = self._search_from(fight, mine, theirs)
        return fighters[owner], move

    def card_to_return(self, fight: Fight, fighter: Fighter) -> Move:
        if len(fighter.face_up) == 1:
            return fighter.face_up[0]
        friends = fight.sides[fighter.side]
        mine, theirs = self._cache.of(friends), self._cache.of(fight.sides[1 - fighter.side])

        def worth_without(move: Move) -> float:
            kept = mine.without((friends.index(fighter), move))
            # On a tie, keep the cards with more dots for after the refill.
            dots = (move.guard.bit_count() + move.strike.bit_count()) / 100
            if not theirs.size:
                return -dots
            if fight.turn == fighter.side:
                return self._search_from(fight, kept, theirs)[0] - dots
            return -self._search_from(fight, theirs, kept)[0] - dots

        return max(fighter.face_up, key=worth_without)

    def card_to_swap(self, fight: Fight) -> tuple[Fighter, Move] | None:
        """Swap only when the opener could otherwise force a hit."""
        defenders = fight.sides[1 - fight.turn]
        mine, theirs = self._cache.of(defenders), self._cache.of(fight.sides[fight.turn])
        if self._search_from(fight, theirs, mine)[0] <= 0.5:
            return None
        return defenders[0], self.card_to_return(fight, defenders[0])

    def neutralizes(self, fight: Fight, fighter: Fighter, move: Move) -> bool:
        """Decline only when a hit now, with this card's attack standing, is the lesser harm."""
        friends, foes = fight.sides[fighter.side], fight.sides[1 - fighter.side]
        owner, theirs = friends.index(fighter), self._cache.of(foes)
        rest = self._cache.of(friends).without((owner, move))
        if fighter.hp == 1 or not rest.size or not theirs.size:
            return True
        taking_hit = -_cost_of_hit(fight, fighter, _standing_attack(fight)[1])
        _, strike = move.dots_beside(other for who, other in rest.cards if who == owner)
        if not theirs.can_answer(strike, move.pierces):
            taking_hit += self._threat(strike, move, foes[0], theirs.size)
        depth = _depth(rest, theirs)
        reply, _ = self._search(fight, 1 - fighter.side, theirs, rest, 0, move, depth, -inf, inf)
        return -reply >= taking_hit

    def outlook(self, fight: Fight) -> float:
        """Return what the face-up cards are worth, in hits, to the side whose turn it is."""
        mine, theirs = (self._cache.of(fight.sides[side]) for side in (fight.turn, 1 - fight.turn))
        return self._search_from(fight, mine, theirs)[0]

    def gives_up(self, fight: Fight) -> bool:
        """Give up only when behind, and with a character on its last HP."""
        mine, theirs = fight.sides[fight.turn], fight.sides[1 - fight.turn]
        behind = sum(fighter.hp for fighter in mine) < sum(fighter.hp for fighter in theirs)
        return behind and any(fighter.hp == 1 for fighter in mine)

    def _search_from(
        self, fight: Fight, mine: FaceUpCards, theirs: FaceUpCards
    ) -> tuple[float, OwnedCard]:
        depth = _depth(mine, theirs)
        attack, source = _standing_attack(fight)
        return self._search(fight, fight.turn, mine, theirs, attack, source, depth, -inf, inf)

    def _search(
        self,
        fight: Fight,
        side: int,
        mine: FaceUpCards,
        theirs: FaceUpCards,
        attack: Dots,
        source: Move,
        depth: int,
        alpha: float,
        beta: float,
    ) -> tuple[float, OwnedCard]:
        """Return the worth in hits of the best answer, and its card, by alpha-beta search."""
        answers = mine.answers(attack, source.pierces)
        best, choice = -inf, answers[0].card
        for answer in answers:
            (owner, move), outcome = answer.card, answer.outcome
            strike, rest = answer.attack, answer.rest
            hit = outcome is _HIT
            if hit:
                worth = -_cost_of_hit(fight, fight.sides[side][owner], source)
            elif move.effects:
                worth = _worth_as_laid(fight, fight.sides[side][owner], move, outcome)
            else:
                worth = 0.0
            if not hit and rest.size and theirs.size and depth > 1:
                low, high = worth - beta, worth - (alpha if alpha > best else best)
                reply, _ = self._search(
                    fight, 1 - side, theirs, rest, strike, move, depth - 1, low, high
                )
                worth -= reply
            elif strike and not theirs.can_answer(strike, move.pierces):
                worth += self._threat(strike, move, fight.sides[1 - side][0], theirs.size)
            if worth > best:
                best, choice = worth, answer.card
                if best >= beta:
                    break
        return best, choice

    def _threat(self, attack: Dots, source: Move, foe: Fighter, face_up: int) -> float:
        """Return the worth of an attack that only a card from the refill could answer."""
        pierces = source.pierces
        key = (foe.deck, attack, pierces)
        if key not in self._miss_rates:
            outcomes = [resolve(attack, m.guard, m.strike, pierces) for m in foe.deck.moves]
            self._miss_rates[key] = outcomes.count(_HIT) / len(outcomes)
        return 0.9 * self._miss_rates[key] ** max(0, foe.slots - face_up)


def _depth(mine: FaceUpCards, theirs: FaceUpCards) -> int:
    cards = mine.size + theirs.size
    return _DEPTH if cards <= _FEW_CARDS else _SHORT_DEPTH if cards <= _MANY_CARDS else 1


def _standing_attack(fight: Fight) -> tuple[Dots, Move]:
    return (fight.standing.strike, fight.standing.move) if fight.standing else (0, _NO_MOVE)


def _cost_of_hit(fight: Fight, victim: Fighter, source: Move) -> float:
    cost = _KNOCK_OUT if victim.hp <= 1 else 1 + 0.1 / victim.hp
    for effect in source.effects:
        if effect.when is When.HIT:
            cost += _worth(fight, fight.sides[1 - victim.side][0], effect.verb)
    return cost


def _worth_as_laid(fight: Fight, fighter: Fighter, move: Move, outcome: Outcome) -> float:
    worth = 0.0
    for effect in move.effects:
        if effect.when is When.LAID or (effect.when is When.COUNTER and outcome is Outcome.COUNTER):
            worth += _worth(fight, fighter, effect.verb)
    return worth


def _worth(fight: Fight, owner: Fighter, verb: Verb) -> float:
    if verb is Verb.FLEE and fight.options.may_flee:
        mine, theirs = fight.sides[owner.side], fight.sides[1 - owner.side]
        return (sum(foe.hp for foe in theirs) - sum(friend.hp for friend in mine) - 0.5) / 2
    if verb is Verb.SUMMON and not fight.options.may_join:
        return 0.0
    if verb is Verb.HEAL and owner.hp >= fight.combat.hp:
        return 0.0
    return _WORTH.get(verb, 0.0)
