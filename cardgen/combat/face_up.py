"""A side's face-up cards and their answers to each attack, cached across all fights."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardgen.combat.dots import Dots, Outcome, resolve
from cardgen.combat.fight import Fighter
from cardgen.combat.model import Move

OwnedCard = tuple[int, Move]
"""The owner's index in its side, and one of its face-up moves."""

_MAX_CACHED = 20_000  # Large fights have too many combinations of cards to keep them all.


@dataclass(slots=True)
class Answer:
    card: OwnedCard
    outcome: Outcome
    attack: Dots  # the attack that stands after it
    rest: "FaceUpCards"


class FaceUpCards:
    __slots__ = ("_answers", "_cache", "cards", "size")

    def __init__(self, cards: tuple[OwnedCard, ...], cache: "FaceUpCache") -> None:
        self.cards = cards
        self.size = len(cards)
        self._cache = cache
        self._answers: dict[int, list[Answer]] = {}

    def without(self, card: OwnedCard) -> "FaceUpCards":
        place = self.cards.index(card)
        return self._cache.with_cards(self.cards[:place] + self.cards[place + 1 :])

    def answers(self, attack: Dots, piercing: bool) -> list[Answer]:
        """Return the cards that avoid a hit from *attack*, or all the cards if none does."""
        key = -attack if piercing else attack
        if key not in self._answers:
            every = [self._answer(card, attack, piercing) for card in self.cards]
            safe = [answer for answer in every if answer.outcome is not Outcome.HIT]
            self._answers[key] = safe or every
        return self._answers[key]

    def can_answer(self, attack: Dots, piercing: bool) -> bool:
        return self.size > 0 and self.answers(attack, piercing)[0].outcome is not Outcome.HIT

    def _answer(self, card: OwnedCard, attack: Dots, piercing: bool) -> Answer:
        rest = self.without(card)
        owner, move = card
        guard, strike = move.dots_beside(other for who, other in rest.cards if who == owner)
        outcome = resolve(attack, guard, strike, piercing)
        return Answer(card, outcome, 0 if outcome is Outcome.NEUTRALIZE else strike, rest)


class FaceUpCache:
    """Gives the same object for the same cards, in whatever order they were dealt."""

    def __init__(self) -> None:
        self._known: dict[tuple[OwnedCard, ...], FaceUpCards] = {}

    def of(self, fighters: Iterable[Fighter]) -> FaceUpCards:
        cards = [(at, move) for at, fighter in enumerate(fighters) for move in fighter.face_up]
        return self.with_cards(tuple(cards))

    def with_cards(self, cards: tuple[OwnedCard, ...]) -> FaceUpCards:
        face_up = self._known.get(cards)
        if face_up is None:
            if len(self._known) > _MAX_CACHED:
                self._known.clear()
            ordered = tuple(sorted(cards, key=lambda card: (card[0], card[1].id)))
            face_up = self._known.get(ordered) or FaceUpCards(ordered, self)
            self._known[cards] = self._known[ordered] = face_up
        return face_up
