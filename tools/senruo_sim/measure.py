"""Many seeded games, and the figures that they give."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from typing import Any

from cardgen.combat.simulate import margin
from tools.senruo_sim.cards import PLAYER_1, Cards
from tools.senruo_sim.judge import PLANS
from tools.senruo_sim.odds import Odds
from tools.senruo_sim.players import Planner, RandomPlayer
from tools.senruo_sim.turns import Player, Record, play_game

RIVALS = (*PLANS, "random")
_IDLE = ("explore", "strategize", "pass")


def play_numbered(cards: Cards, odds: Odds, rival: str, seed: int, number: int) -> Record:
    """Play the general player against *rival*, which is Player 1 in the even games."""

    def player(name: str, side: int) -> Player:
        rng = Random(f"{seed} {number} {side}")
        return RandomPlayer(odds, rng) if name == "random" else Planner(PLANS[name], odds, rng)

    names = (rival, "general") if number % 2 == 0 else ("general", rival)
    players = [player(name, side) for side, name in enumerate(names)]
    return play_game(cards, players, Random(f"{seed} {number}"))


def figures(cards: Cards, records: Sequence[Record], rival: str) -> dict[str, Any]:
    """Return shares from 0 to 1, and under `margins` the 95% margin of error of each."""
    games, shares, margins = len(records), {}, {}
    outcomes = {
        "player_1_wins": [record.winner == PLAYER_1 for record in records],
        "third_event": [3 in record.placed.values() for record in records],
        "knock_outs": [record.knock_out for record in records],
        "counts_of_people": [not record.knock_out for record in records],
        "last_round_changes_winner": list(map(last_round_changed_winner, records)),
        "first_count_overturned": [_first_count_overturned(cards, r) for r in records],
    }
    if rival != "general":
        outcomes["rival_wins"] = [r.winner == number % 2 for number, r in enumerate(records)]
    for name, happened in outcomes.items():
        shares[name], margins[name] = sum(happened) / games, margin(sum(happened), games)
    shares["idle_turns"], margins["idle_turns"] = _idle_share(records)
    plays = sum((record.plays for record in records), Counter[str]())

    def by_event(holds: Callable[[int], bool]) -> dict[str, float]:
        return _rounded(
            {e: mean(holds(record.placed.get(e, 0)) for record in records) for e in cards.events}
        )

    return {
        "games": games,
        **_rounded(shares),
        "median_rounds": median(record.rounds for record in records),
        "most_rounds": max(record.rounds for record in records),
        "turns_a_game": round(plays.total() / games, 1),
        "fights_a_game": round(mean(record.fights for record in records), 1),
        "moves_laid_a_game": round(mean(record.cards_laid for record in records), 1),
        "margins": _rounded(margins),
        "event_placed": by_event(lambda count: count > 0),
        "event_third": by_event(lambda count: count == 3),
        "plays": _rounded({card: times / plays.total() for card, times in plays.most_common()}),
    }


def last_round_changed_winner(record: Record) -> bool:
    """Return whether a count of people before each side's last turn gives the other winner."""
    return len(record.leaders) > 2 and record.leaders[-3] != record.winner


def _first_count_overturned(cards: Cards, record: Record) -> bool:
    """Return whether the game reached a count of people, and the side that led it then lost."""
    turn = 2 * cards.counting_round - 1
    return len(record.leaders) > turn + 1 and record.leaders[turn] != record.winner


def _idle_share(records: Sequence[Record]) -> tuple[float, float]:
    """The turns of one game hang together, so the margin comes from the spread between games."""
    idle = [sum(record.plays[name] for name in _IDLE) for record in records]
    turns = [record.plays.total() for record in records]
    share = sum(idle) / sum(turns)
    if len(records) == 1:
        return share, 1.0
    spread = stdev(some - share * all_ for some, all_ in zip(idle, turns, strict=True))
    return share, 1.96 * spread / sqrt(len(records)) / mean(turns)


def _rounded(shares: dict[str, float]) -> dict[str, float]:
    return {name: round(float(share), 4) for name, share in shares.items()}
