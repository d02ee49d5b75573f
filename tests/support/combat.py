"""Small combat systems. Dots are letters: "hc/w" guards head and chest, and strikes the waist."""

from random import Random

from cardgen.combat.dots import dots_at
from cardgen.combat.fight import Fight
from cardgen.combat.model import Combat, CombatDeck, Effect, FightOptions, Move, Verb, When
from cardgen.combat.players import LookAhead

HEIGHTS = tuple("hcwl")


class RandomPlayer:
    """A baseline that lays and returns any face-up card, and never swaps or gives up."""

    def card_to_lay(self, fight):
        cards = [(fighter, move) for fighter in fight.sides[fight.turn] for move in fighter.face_up]
        return cards[int(fight.rng.random() * len(cards))]

    def card_to_return(self, fight, fighter):
        return fighter.face_up[int(fight.rng.random() * len(fighter.face_up))]

    def card_to_swap(self, fight):
        return None

    def neutralizes(self, fight, fighter, move):
        return True

    def gives_up(self, fight):
        return False


def effect(verb, when, heights="", deck=""):
    return Effect(verb, When(when), Verb(verb), dots_at(heights, HEIGHTS), deck)


def move(dots, *effects):
    guard, strike = dots.split("/")
    return Move(dots, dots, dots_at(guard, HEIGHTS), dots_at(strike, HEIGHTS), effects)


def deck(name, *moves):
    return CombatDeck(name, name, tuple(move(m) if isinstance(m, str) else m for m in moves))


def system(*decks, **numbers):
    return Combat(HEIGHTS, {deck.id: deck for deck in decks}, **numbers)


def table(*sides, options=None, aside=(), **numbers):
    """A fight whose characters show the moves given, with three blanks left in each deck."""
    sides = [side if isinstance(side, tuple) else (side,) for side in sides]
    combat = system(*aside, **numbers)
    fight = Fight(combat, [LookAhead()] * 2, Random(1), options or FightOptions(), log=[])
    for number, side in enumerate(sides):
        for shows in side:
            cards = deck(f"side-{number}", *shows, "/", "/", "/")
            fight.join(number, cards, len(shows), cards.moves[: len(shows)])
    return fight


def lay(fight, *names):
    """Lay these cards in turn, and return the outcomes."""
    outcomes = []
    for name in names:
        card = [(f, m) for f in fight.sides[fight.turn] for m in f.face_up if m.id == name]
        outcomes.append(fight.lay(*card[0]).outcome)
    return outcomes
