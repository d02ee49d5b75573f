"""The six skills that a fighter uses on its go, before it lays a card."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardgen.combat.dots import Dots, dots_at
from cardgen.combat.fight import Fight, Fighter
from cardgen.combat.model import Effect, Move, Verb, When

_PIERCE = Effect("Hidden Dart", When.LAID, Verb.PIERCE)
_POISON = Effect("Serpent Needle", When.HIT, Verb.POISON)


class SkillUse(NamedTuple):
    """A skill that improves the next card names that card as `move`, and it is laid at once."""

    skill: str
    upgraded: bool
    attached: bool
    fighter: Fighter
    move: Move | None = None
    foe: Fighter | None = None
    height: Dots = 0


def uses_of(fight: Fight, use: SkillUse) -> Iterator[SkillUse]:
    """Yield *use* with each choice that its skill offers."""
    foes, attack = fight.sides[1 - use.fighter.side], fight.standing
    match use.skill, use.upgraded:
        case ("iron-shirt", _) | ("serpent-needle", False):
            yield from (use._replace(move=move) for move in use.fighter.face_up)
        case "hidden-dart", _:
            for move in use.fighter.face_up:
                for height in range(len(fight.combat.heights)):
                    yield use._replace(move=move, height=1 << height)
        case "cloud-step", _:
            if attack and (use.upgraded or attack.strike.bit_count() == 1):
                yield use
        case "second-wind", _:
            yield use
        case "pressure-point", False:
            yield from (use._replace(foe=foe) for foe in foes if foe.face_up)
        case "pressure-point", True:
            yield from (use._replace(foe=foe, move=move) for foe in foes for move in foe.face_up)
        case "serpent-needle", True:
            yield from (use._replace(foe=foe) for foe in foes)


def improved_card(fight: Fight, use: SkillUse) -> Move | None:
    """Return the card that *use* lays, with what the skill adds, or None if it lays none."""
    if use.move is None or use.foe is not None:
        return None
    heights = fight.combat.heights
    match use.skill:
        case "iron-shirt":
            guarded = heights if use.upgraded else ("chest", "waist")
            return _improved(use.move, dots_at(guarded, heights), 0, ())
        case "hidden-dart":
            return _improved(use.move, 0, use.height, (_PIERCE,) if use.upgraded else ())
    return _improved(use.move, 0, 0, (_POISON,))


@cache  # The player's search remembers cards by identity.
def _improved(move: Move, guard: Dots, strike: Dots, effects: tuple[Effect, ...]) -> Move:
    return Move(
        move.id, move.name, move.guard | guard, move.strike | strike, move.effects + effects
    )


def take_effect(fight: Fight, use: SkillUse) -> None:
    """Carry out a skill that works at once."""
    fighter, foe = use.fighter, use.foe
    if use.skill == "cloud-step":
        fight.standing = None
    elif use.skill == "second-wind":
        fighter.hp = min(fight.combat.hp, fighter.hp + use.upgraded)
        fight.deal(fighter, fighter.slots - len(fighter.face_up))
    elif foe and use.skill == "serpent-needle":
        foe.poisoned = foe.poisoned or not any(move.resists for move in foe.face_up)
    elif foe and use.move:
        foe.face_up.remove(use.move)
        foe.pile.append(use.move)
    elif foe:
        fight.return_card(foe)
