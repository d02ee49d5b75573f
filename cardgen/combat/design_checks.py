"""Finds design faults that need no simulation: unanswerable strikes and useless moves."""

from collections.abc import Iterator

from cardgen.combat.dots import covers
from cardgen.combat.model import Combat, CombatDeck, Move


def strikes_without_counter(combat: Combat) -> Iterator[Move]:
    """Yield the moves that no guard covers. Passives do not count, as they may not be face up."""
    guards = {move.guard for deck in combat.decks.values() for move in deck.moves}
    for deck in combat.decks.values():
        for move in dict.fromkeys(deck.moves):
            if move.strike and not any(covers(guard, move.strike) for guard in guards):
                yield move


def outclassed(deck: CombatDeck) -> Iterator[tuple[Move, Move]]:
    """Yield each move that another in its deck beats in every way, with that other move."""
    moves = list(dict.fromkeys(deck.moves))
    for move in moves:
        better = next((other for other in moves if _beats(other, move)), None)
        if better:
            yield move, better


def _beats(better: Move, worse: Move) -> bool:
    return _has_all_of(better, worse) and not _has_all_of(worse, better)


def _has_all_of(one: Move, other: Move) -> bool:
    return (
        covers(one.guard, other.guard)
        and covers(one.strike, other.strike)
        and all(effect in one.effects for effect in other.effects)
    )
