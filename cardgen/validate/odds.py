"""The exact chance of drawing some cards from a shuffled deck, for `cardgen odds` and `checks:`."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from cardgen.diagnostics import counted, did_you_mean
from cardgen.diagnostics.budget import Budget
from cardgen.load.cards.selector import by_deck_name, select_cards
from cardgen.load.project import Card, Deck, Project

MAX_HAND = 1000
MAX_STEPS = 3_000_000
_USUAL_HAND = 5


class Wanted(NamedTuple):
    selector: str
    at_least: int
    cards: frozenset[Card]


class Draw(NamedTuple):
    """A hand from some decks that are shuffled together, and the cards that it should hold."""

    decks: list[Deck]
    hand: int
    wanted: list[Wanted]

    @property
    def cards(self) -> list[Card]:
        return [card for deck in self.decks for card in deck.cards]

    @property
    def total(self) -> int:
        return sum(deck.total for deck in self.decks)

    def copies(self, wanted: Wanted) -> int:
        return sum(card.count for card in self.cards if card in wanted.cards)

    def described(self) -> str:
        wishes = " and ".join(
            f"at least {each.at_least} of {each.selector}" for each in self.wanted
        )
        return f"{wishes} in a hand of {self.hand}"


def plan_draw(
    project: Project, wanted: Sequence[tuple[str, int]], deck_names: Sequence[str], hand: int | None
) -> Draw:
    """Raise ValueError if a name means nothing, or if the deck or the hand is in doubt."""
    chosen = [Wanted(text, least, frozenset(select_cards(project, text))) for text, least in wanted]
    decks = [_deck_called(project, name) for name in deck_names] or [_only_deck(project, chosen)]
    if hand is None:
        hand = min(usual_hand(project), sum(deck.total for deck in set(decks)))
    draw = Draw(list(dict.fromkeys(decks)), hand, chosen)
    if not 0 < hand <= draw.total:
        raise ValueError(f"a hand of {hand or 1} cannot come from {counted(draw.total, 'card')}")
    return draw


def usual_hand(project: Project) -> int:
    stated = project.game.get("hand_size")
    return stated if type(stated) is int and 0 < stated <= MAX_HAND else _USUAL_HAND


def chances(draw: Draw, hands: Sequence[int], budget: Budget) -> list[Fraction]:
    """Return the chance for each size of hand. A card counts for every selector that it fits."""
    needs, largest = tuple(each.at_least for each in draw.wanted), max(hands)
    groups = Counter[tuple[bool, ...]]()  # Copies that fit the same selectors are alike.
    for card in draw.cards:
        groups[tuple(card in each.cards for each in draw.wanted)] += card.count
    others = groups.pop((False,) * len(needs), 0)
    # The number of ways to have drawn so many cards, and still to lack so many of each kind.
    ways = {(0, needs): 1}
    for fits, copies in groups.items():
        choices = [comb(copies, taken) for taken in range(min(copies, largest) + 1)]
        after: dict[tuple[int, tuple[int, ...]], int] = defaultdict(int)
        for (drawn, lacking), count in ways.items():
            budget.spend(len(choices) * len(needs))
            for taken, choice in enumerate(choices[: largest - drawn + 1]):
                left = (max(lack - taken * fit, 0) for lack, fit in zip(lacking, fits, strict=True))
                after[drawn + taken, tuple(left)] += count * choice
        ways = after
    met = {drawn: count for (drawn, lacking), count in ways.items() if not any(lacking)}
    return [
        Fraction(
            sum(
                count * comb(others, hand - drawn) for drawn, count in met.items() if drawn <= hand
            ),
            comb(draw.total, hand),
        )
        for hand in hands
    ]


def as_percent(chance: Fraction) -> str:
    """Round to a tenth, but never call a chance certain or impossible when it is not."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}"


def _deck_called(project: Project, name: str) -> Deck:
    found = by_deck_name(project, name)
    if found is None or found.deck is None:
        hint = did_you_mean(name, project.decks) or f"The decks are: {', '.join(project.decks)}."
        raise ValueError(f"there is no deck '{name}'. {hint}")
    return found.deck


def _only_deck(project: Project, wanted: list[Wanted]) -> Deck:
    holders = {card.deck for each in wanted for card in each.cards}
    if len(holders) > 1:
        names = ", ".join(name for name in project.decks if name in holders)
        raise ValueError(
            f"these cards lie in several decks ({names}). "
            "Name the deck to draw from, or several to shuffle them together"
        )
    return project.decks[holders.pop()]
