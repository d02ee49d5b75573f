"""Many seeded fights, and their win rates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from math import comb, sqrt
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
        """Side `a`'s share of the fights that had a winner, or 0.5 if none had."""
        return self.a_wins / self.decided if self.decided else 0.5

    @property
    def median_cards(self) -> float:
        return median(self.lengths)


def margin(wins: int, runs: int) -> float:
    """Return the 95% margin of error, by Wilson's interval, which holds even at 0 and 100%."""
    if not runs:
        return 0.5
    share, correction = wins / runs, _Z * _Z / runs
    middle = (share + correction / 2) / (1 + correction)
    half = _Z * sqrt(share * (1 - share) / runs + correction / (4 * runs)) / (1 + correction)
    return half + abs(middle - share)


def fights(
    combat: Combat,
    sides: tuple[Sequence[str], Sequence[str]],
    seed: int,
    options: FightOptions = DUEL,
    players: Sequence[Player] | None = None,
    log: list[FightEvent] | None = None,
) -> Iterator[FightResult]:
    """Yield endless fights between two lists of deck ids. The sides take turns to open.

    Each pairing has its own seed, so it gives the same results alone or in a table.
    """
    rng = Random(f"{seed} {'+'.join(sides[0])} {'+'.join(sides[1])}")
    players = players or (LookAhead(),) * 2
    opener = 0
    while True:
        fight = Fight(combat, players, rng, options, opener, log)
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
    options: FightOptions = DUEL,
    players: Sequence[Player] | None = None,
) -> Tally:
    wins, opener_wins, lengths = [0, 0], 0, []
    for run, result in enumerate(islice(fights(combat, sides, seed, options, players), runs)):
        lengths.append(result.cards)
        if result.winner is not None:
            wins[result.winner] += 1
            opener_wins += result.winner == run % 2
    a, b = ("+".join(side) for side in sides)
    return Tally(a, b, wins[0], wins[1], opener_wins, tuple(lengths))


def all_pairs(
    combat: Combat, runs: int, seed: int = 0, options: FightOptions = DUEL
) -> Iterator[Tally]:
    """Yield a tally for each pair of decks, in the order of the data."""
    players = (LookAhead(),) * 2
    for a, b in combinations(combat.decks, 2):
        yield tally(combat, ([a], [b]), runs, seed, options, players)


def runs_within(combat: Combat, fights: int) -> int:
    """Return an even number of runs a pair, up to 200, that totals at most *fights*."""
    pairs = comb(len(combat.decks), 2)
    return min(200, fights // pairs // 2 * 2) if pairs else 0
