"""A worked example, played through the real rules and held against what it claims."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from cardgen.combat.dots import Outcome, heights_of
from cardgen.combat.fight import Dealt, Fight, FightEvent, LaidCard
from cardgen.combat.model import Combat, CombatDeck, FightOptions, Move
from cardgen.combat.players import LookAhead


@dataclass(frozen=True, slots=True)
class Step:
    """One laid card, and the claims about it: its outcome, the number of heights that it then
    attacks, and how many cards each side draws after it."""

    move: Move
    outcome: Outcome
    strikes: int | None = None
    draws: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Example:
    """Two characters, the cards that each shows, and the steps. The first character opens."""

    decks: tuple[CombatDeck, CombatDeck]
    shows: tuple[tuple[Move, ...], tuple[Move, ...]]
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Played:
    blow: LaidCard
    draws: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Departure:
    """Where the cards leave the example. `suspects` are the moves whose `guard` or `strike`
    decide that step; there are none when the example itself cannot be played."""

    step: int
    message: str
    suspects: tuple[tuple[Move, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Replay:
    """The steps that held, and the first that did not."""

    example: Example
    played: tuple[Played, ...]
    departure: Departure | None


def replay(combat: Combat, example: Example) -> Replay:
    log: list[FightEvent] = []
    fight = Fight(combat, (LookAhead(),) * 2, Random(0), FightOptions(), log=log)
    fighters = [
        fight.join(side, example.decks[side], len(shows), shows)
        for side, shows in enumerate(example.shows)
    ]
    played: list[Played] = []
    for number, step in enumerate(example.steps):
        fighter = fighters[number % 2]
        if fight.result or step.move not in fighter.face_up:
            why = "the fight is over" if fight.result else f"{fighter.deck.name} does not show it"
            departure = Departure(number, f"{step.move.name} cannot be laid: {why}")
            return Replay(example, tuple(played), departure)
        log.clear()
        now = Played(fight.lay(fighter, step.move), _draws(log))
        before = played[-1].blow.move if played else None
        for departure in _departures(number, step, now, before, combat.heights):
            return Replay(example, tuple(played), departure)
        played.append(now)
    return Replay(example, tuple(played), None)


def _draws(log: list[FightEvent]) -> tuple[int, int]:
    draws = [0, 0]
    for happening in log:
        if isinstance(happening, Dealt):
            draws[happening.fighter.side] += len(happening.moves)
    return draws[0], draws[1]


_DOES = {
    Outcome.OPEN: "meets no attack",
    Outcome.COUNTER: "counters",
    Outcome.NEUTRALIZE: "neutralizes",
    Outcome.HIT: "takes a hit",
}


def _departures(
    number: int, step: Step, now: Played, before: Move | None, heights: tuple[str, ...]
) -> Iterator[Departure]:
    blow, move = now.blow, step.move
    if blow.outcome is not step.outcome:
        attacked = " and ".join(heights_of(blow.against, heights)) or "nothing"
        message = f"in the example {move.name} {_DOES[step.outcome]}, but with these dots it "
        message += _DOES[blow.outcome] + (f" ({before.name} attacks {attacked})" if before else "")
        yield Departure(number, message, _suspects(step, blow, before))
    if step.strikes not in (None, blow.strike.bit_count()):
        message = (
            f"in the example {move.name} strikes at {step.strikes} of the heights, "
            f"but with these dots at {blow.strike.bit_count()}"
        )
        yield Departure(number, message, ((move, "strike"),))
    if step.draws and step.draws != now.draws:
        message = "after {} the sides draw {} and {} cards, not {} and {}"
        yield Departure(number, message.format(move.name, *now.draws, *step.draws))


def _suspects(step: Step, blow: LaidCard, before: Move | None) -> tuple[tuple[Move, str], ...]:
    """Two cards meet in a step and either may have changed, so both are suspect."""
    if before is None:
        return ()
    if Outcome.OPEN in (step.outcome, blow.outcome):
        return ((before, "strike"),)
    if Outcome.COUNTER in (step.outcome, blow.outcome):
        return (step.move, "guard"), (before, "strike")
    return (step.move, "guard"), (step.move, "strike"), (before, "strike")
