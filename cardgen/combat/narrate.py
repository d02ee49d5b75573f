"""A fight's log in words."""

from collections.abc import Iterator, Sequence

from cardgen.combat.dots import Dots, Outcome, heights_of
from cardgen.combat.fight import (
    Dealt,
    EffectFired,
    Ending,
    FightEvent,
    FightResult,
    LaidCard,
    Returned,
)
from cardgen.combat.model import Combat, Verb

_WORKS = {
    Verb.PIERCE: "this attack cannot be neutralized",
    Verb.DRAW: "{owner} fills a slot",
    Verb.HEAL: "{owner} regains 1 HP",
    Verb.DISARM: "{target} must return a card",
    Verb.POISON: "{target} refills one slot fewer from now on",
    Verb.WOUND: "{target} loses another slot",
    Verb.FLEE: "{owner} gets away",
    Verb.SUMMON: "{summoned} joins the fight",
    Verb.ENSLAVE: "{target} changes sides",
}


def narrate(
    combat: Combat, log: Sequence[FightEvent], result: FightResult, sides: tuple[str, str]
) -> Iterator[str]:
    """One line a happening, with the laid cards numbered, then how the fight ended."""
    cards = 0
    for happening in log:
        if isinstance(happening, LaidCard):
            cards += 1
            yield f"{cards:>3}. {blow_in_words(happening, combat.heights)}"
        else:
            yield f"     {_aside(happening, combat)}"
    yield _ending(result, sides)


def _at(dots: Dots, heights: Sequence[str]) -> str:
    return " and ".join(heights_of(dots, heights))


def blow_in_words(blow: LaidCard, heights: Sequence[str]) -> str:
    laid = f"{blow.fighter.deck.name}: {blow.move.name}"
    attack = f"strikes at {_at(blow.strike, heights)}" if blow.strike else "makes no attack"
    match blow.outcome:
        case Outcome.OPEN:
            return f"{laid} {attack}."
        case Outcome.COUNTER:
            return f"{laid} counters at {_at(blow.against, heights)}, and {attack}."
        case Outcome.NEUTRALIZE:
            return f"{laid} neutralizes the attack. None stands."
        case Outcome.HIT:
            return (
                f"{laid} takes a HIT at {_at(blow.against & ~blow.guard, heights)}, and {attack}."
            )


def _aside(happening: Dealt | Returned | EffectFired, combat: Combat) -> str:
    name = happening.fighter.deck.name
    match happening:
        case Dealt(moves=moves):
            return f"{name} draws {', '.join(move.name for move in moves)}."
        case Returned(move=move, hp=hp):
            parts = [f"returns {move.name}"] if move else []
            if hp is not None:
                parts.append(f"has {hp} HP left" if hp else "is knocked out")
            return f"{name} {' and '.join(parts)}."
        case EffectFired(effect=effect, target=target, resisted=resisted):
            summoned = combat.decks[effect.deck].name if effect.deck else ""
            words = "{target} resists it" if resisted else _WORKS[effect.verb]
            words = words.format(owner=name, target=target.deck.name, summoned=summoned)
            return f"{effect.name}: {words}."


def _ending(result: FightResult, sides: tuple[str, str]) -> str:
    after = f"after {result.cards} card{'' if result.cards == 1 else 's'}"
    if result.winner is None:
        return f"{'No winner' if result.ending is Ending.FLED else 'A draw'} {after}."
    if result.ending is Ending.GAVE_UP:
        return f"{sides[1 - result.winner]} gives up. Winner: {sides[result.winner]}, {after}."
    return f"Winner: {sides[result.winner]}, {after}."
