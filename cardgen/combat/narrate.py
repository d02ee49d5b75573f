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
from cardgen.load.words.catalogue import Wording

_EFFECT_PHRASES = {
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
    """Yield a line for each event, with the laid cards numbered, then how the fight ended."""
    cards = 0
    for event in log:
        if isinstance(event, LaidCard):
            cards += 1
            yield f"{cards:>3}. {describe_card(event, combat.heights, Wording())}"
        else:
            yield f"     {_describe_event(event, combat)}"
    yield _describe_ending(result, sides)


def describe_card(laid: LaidCard, heights: Sequence[str], words: Wording) -> str:
    def named(dots: Dots) -> str:
        return f" {words('and')} ".join(map(words.label, heights_of(dots, heights)))

    card = f"{laid.fighter.deck.name}: {laid.move.name}"
    attack = words("fight_attack" if laid.strike else "fight_no_attack", at=named(laid.strike))
    match laid.outcome:
        case Outcome.OPEN:
            return f"{card} {attack}."
        case Outcome.COUNTER:
            return words("fight_counter", card=card, at=named(laid.against), attack=attack)
        case Outcome.NEUTRALIZE:
            return words("fight_neutralize", card=card)
        case Outcome.HIT:
            unguarded, hit = named(laid.against & ~laid.guard), words("fight_hit").upper()
            return words("fight_is_hit", card=card, hit=hit, at=unguarded, attack=attack)


def _describe_event(event: Dealt | Returned | EffectFired, combat: Combat) -> str:
    name = event.fighter.deck.name
    match event:
        case Dealt(moves=moves):
            return f"{name} draws {', '.join(move.name for move in moves)}."
        case Returned(move=move, hp=hp):
            parts = [f"returns {move.name}"] if move else []
            if hp is not None:
                parts.append(f"has {hp} HP left" if hp else "is knocked out")
            return f"{name} {' and '.join(parts)}."
        case EffectFired(effect=effect, target=target, resisted=resisted):
            summoned = combat.decks[effect.deck].name if effect.deck else ""
            words = "{target} resists it" if resisted else _EFFECT_PHRASES[effect.verb]
            words = words.format(owner=name, target=target.deck.name, summoned=summoned)
            return f"{effect.name}: {words}."


def _describe_ending(result: FightResult, sides: tuple[str, str]) -> str:
    after = f"after {result.cards} card{'' if result.cards == 1 else 's'}"
    if result.winner is None:
        return f"{'No winner' if result.ending is Ending.FLED else 'A draw'} {after}."
    if result.ending is Ending.GAVE_UP:
        return f"{sides[1 - result.winner]} gives up. Winner: {sides[result.winner]}, {after}."
    return f"Winner: {sides[result.winner]}, {after}."
