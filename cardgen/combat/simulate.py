"""Many seeded fights, and their win rates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import sqrt
from random import Random
from statistics import median

from cardgen.combat.fight import Fight, FightEvent, FightResult, Player
from cardgen.combat.model import DUEL, Combat, FightOptions
from cardgen.combat.players import LookAhead

_Z = 1.96  # 95% confidence


@dataclass(frozen=True, slots=True)
class Tally:
    """How the fights of side `a` against side `b` ended. A fight without a winner is a draw."""

    a: str
    b: str
    a_wins: int
    b_wins: int
    opener_wins: int
    lengths: tuple[int, ...]

    @property
    def runs(self) -> int:
        return len(self.lengths)

    @property
    def decided(self) -> int:
        return self.a_wins + self.b_wins

    @property
    def draws(self) -> int:
        return self.runs - self.decided

    @property
    def a_share(self) -> float:
        """Side `a`'s share of the fights that had a winner; a half if none had."""
        return self.a_wins / self.decided if self.decided else 0.5

    @property
    def median_cards(self) -> float:
        return median(self.lengths)


def margin(wins: int, runs: int) -> float:
    """The 95% margin of error: the longer arm of Wilson's interval, which holds at 0 and 100%."""
    if not runs:
        return 0.5
    share, pull = wins / runs, _Z * _Z / runs
    middle = (share + pull / 2) / (1 + pull)
    half = _Z * sqrt(share * (1 - share) / runs + pull / (4 * runs)) / (1 + pull)
    return half + abs(middle - share)


def fights(
    combat: Combat,
    sides: tuple[Sequence[str], Sequence[str]],
    seed: int,
    terms: FightOptions = DUEL,
    players: Sequence[Player] | None = None,
    log: list[FightEvent] | None = None,
) -> Iterator[FightResult]:
    """Endless fights at full HP between two lists of deck ids. The first side opens, then they
    alternate. A pairing has its own random numbers, so it repeats alone or in a table."""
    chance = Random(f"{seed} {'+'.join(sides[0])} {'+'.join(sides[1])}")
    players = players or (LookAhead(),) * 2
    opener = 0
    while True:
        fight = Fight(combat, players, chance, terms, opener, log)
        for side, decks in enumerate(sides):
            for deck in decks:
                fight.join(side, combat.decks[deck])
        yield fight.play()
        opener = 1 - opener


def tally(
    combat: Combat,
    sides: tuple[Sequence[str], Sequence[str]],
    runs: int,
    seed: int = 0,
    terms: FightOptions = DUEL,
    players: Sequence[Player] | None = None,
) -> Tally:
    wins, opener_wins, lengths = [0, 0], 0, []
    for run, result in zip(range(runs), fights(combat, sides, seed, terms, players), strict=False):
        lengths.append(result.cards)
        if result.winner is not None:
            wins[result.winner] += 1
            opener_wins += result.winner == run % 2
    a, b = ("+".join(side) for side in sides)
    return Tally(a, b, wins[0], wins[1], opener_wins, tuple(lengths))


def all_pairs(
    combat: Combat, runs: int, seed: int = 0, terms: FightOptions = DUEL
) -> Iterator[Tally]:
    """Each deck against each other deck, once, in the order of the data."""
    players = (LookAhead(),) * 2
    for a, b in combinations(combat.decks, 2):
        yield tally(combat, ([a], [b]), runs, seed, terms, players)


def runs_within(combat: Combat, fights: int) -> int:
    """The even number of runs a pair, up to 200, that keeps `all_pairs` within so many fights."""
    pairs = len(combat.decks) * (len(combat.decks) - 1) // 2
    return min(200, fights // pairs // 2 * 2) if pairs else 0
