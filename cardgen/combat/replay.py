"""Plays the worked example by the real rules, and compares each step with its claims."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from cardgen.combat.dots import Outcome, describe_heights
from cardgen.combat.fight import Dealt, Fight, FightEvent, LaidCard
from cardgen.combat.model import Combat, CombatDeck, FightOptions, Move
from cardgen.combat.players import LookAhead


@dataclass(frozen=True, slots=True)
class Step:
    """A card to lay, and what the example claims will happen."""

    move: Move
    outcome: Outcome
    strikes: int | None = None  # how many heights it attacks
    draws: tuple[int, int] | None = None  # how many cards each side draws after it


@dataclass(frozen=True, slots=True)
class Example:
    """Two characters, the cards that each shows, and the steps. The first character opens."""

    decks: tuple[CombatDeck, CombatDeck]
    shows: tuple[tuple[Move, ...], tuple[Move, ...]]
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class PlayedStep:
    laid: LaidCard
    draws: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Mismatch:
    """A step that turns out differently from the example.

    `suspects` are the moves and fields that decide it. A step that cannot be played has none.
    """

    step: int
    message: str
    suspects: tuple[tuple[Move, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Replay:
    """The steps that matched the example, and the first that did not."""

    example: Example
    played: tuple[PlayedStep, ...]
    mismatch: Mismatch | None


def replay(combat: Combat, example: Example) -> Replay:
    log: list[FightEvent] = []
    fight = Fight(combat, (LookAhead(),) * 2, Random(0), FightOptions(), log=log)
    fighters = [
        fight.join(side, example.decks[side], len(shows), shows)
        for side, shows in enumerate(example.shows)
    ]
    played: list[PlayedStep] = []
    for number, step in enumerate(example.steps):
        fighter = fighters[number % 2]
        if fight.result or step.move not in fighter.face_up:
            why = "the fight is over" if fight.result else f"{fighter.deck.name} does not show it"
            mismatch = Mismatch(number, f"{step.move.name} cannot be laid: {why}")
            return Replay(example, tuple(played), mismatch)
        log.clear()
        result = PlayedStep(fight.lay(fighter, step.move), _draws(log))
        previous = played[-1].laid.move if played else None
        for mismatch in _mismatches(number, step, result, previous, combat.heights):
            return Replay(example, tuple(played), mismatch)
        played.append(result)
    return Replay(example, tuple(played), None)


def _draws(log: list[FightEvent]) -> tuple[int, int]:
    draws = [0, 0]
    for event in log:
        if isinstance(event, Dealt):
            draws[event.fighter.side] += len(event.moves)
    return draws[0], draws[1]


_OUTCOME_PHRASES = {
    Outcome.OPEN: "meets no attack",
    Outcome.COUNTER: "counters",
    Outcome.NEUTRALIZE: "neutralizes",
    Outcome.HIT: "takes a hit",
}


def _mismatches(
    number: int, step: Step, result: PlayedStep, previous: Move | None, heights: tuple[str, ...]
) -> Iterator[Mismatch]:
    laid, move = result.laid, step.move
    if laid.outcome is not step.outcome:
        attacked = describe_heights(laid.against, heights) or "nothing"
        claimed, actual = _OUTCOME_PHRASES[step.outcome], _OUTCOME_PHRASES[laid.outcome]
        message = f"in the example {move.name} {claimed}, but with these dots it {actual}"
        message += f" ({previous.name} attacks {attacked})" if previous else ""
        yield Mismatch(number, message, _suspects(step, laid, previous))
    if step.strikes not in (None, laid.strike.bit_count()):
        message = (
            f"in the example {move.name} strikes at {step.strikes} of the heights, "
            f"but with these dots at {laid.strike.bit_count()}"
        )
        yield Mismatch(number, message, ((move, "strike"),))
    if step.draws and step.draws != result.draws:
        message = "after {} the sides draw {} and {} cards, not {} and {}"
        yield Mismatch(number, message.format(move.name, *result.draws, *step.draws))


def _suspects(step: Step, laid: LaidCard, previous: Move | None) -> tuple[tuple[Move, str], ...]:
    """Two cards meet in a step and either may have changed, so both are suspect."""
    if previous is None:
        return ()
    if Outcome.OPEN in (step.outcome, laid.outcome):
        return ((previous, "strike"),)
    if Outcome.COUNTER in (step.outcome, laid.outcome):
        return (step.move, "guard"), (previous, "strike")
    return (step.move, "guard"), (step.move, "strike"), (previous, "strike")
