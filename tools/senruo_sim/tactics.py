"""How the simulated player fights: the engine's look-ahead, with skills and ways out."""

from collections.abc import Sequence

from cardgen.combat.dots import Outcome
from cardgen.combat.fight import Fight, Fighter
from cardgen.combat.players import LookAhead
from tools.senruo_sim.characters import stays
from tools.senruo_sim.fights import Assisting, GameFight, Leaving, Returning, Trick
from tools.senruo_sim.game import Figure
from tools.senruo_sim.skills import SkillUse, improved_card

# A skill is used when it gains this many hits. One from the hand is gone afterwards.
_ATTACHED, _FROM_HAND = 0.3, 0.6


class Tactics(LookAhead):
    def gives_up(self, fight: Fight) -> bool:
        assert isinstance(fight, GameFight)
        return bool(self._in_danger(fight))

    def trick(self, fight: GameFight, tricks: Sequence[Trick]) -> Trick | None:
        helpers = [t for t in tricks if isinstance(t, Assisting) and _are_fit(t.figures)]
        if helpers and len(fight.sides[fight.turn]) <= len(fight.sides[1 - fight.turn]):
            return max(helpers, key=lambda help: (len(help.figures) <= 2, len(help.figures)))
        if uses := [trick for trick in tricks if isinstance(trick, SkillUse)]:
            now = self.outlook(fight)
            gains = [self._gain(fight, use, now) for use in uses]
            gains = [
                gain - (_ATTACHED if use.attached else _FROM_HAND)
                for use, gain in zip(uses, gains, strict=True)
            ]
            if max(gains) > 0:
                return uses[gains.index(max(gains))]
        for trick in tricks:
            if isinstance(trick, Leaving) and trick.fighter in self._in_danger(fight):
                return trick
            if isinstance(trick, Returning) and not fight.standing and self.outlook(fight) < -1:
                return Returning(trick.fighter, self.card_to_return(fight, trick.fighter))
        return None

    def refuge(self, fight: GameFight, figure: Figure, places: Sequence[str]) -> str:
        foes, people = fight.game.reach(1 - figure.side), fight.game.people
        return max(places, key=lambda place: (place not in foes, people.get(place, 0)))

    def fighter_to_turn(self, fight: GameFight, foes: Sequence[Fighter]) -> Fighter | None:
        return max(foes, key=lambda foe: foe.hp)

    def _in_danger(self, fight: GameFight) -> list[Fighter]:
        """Return the fighters worth keeping whom the next hit is likely to knock out."""
        mine, theirs = fight.sides[fight.turn], fight.sides[1 - fight.turn]
        frail = [
            fighter
            for fighter in mine
            if fighter.hp == 1
            and fighter in fight.figures
            and stays(fight.game, fight.figures[fighter])
        ]
        if not frail:
            return []
        outlook = self.outlook(fight)
        behind = sum(fighter.hp for fighter in mine) < sum(foe.hp for foe in theirs)
        return frail if outlook < -1 or (behind and outlook < 0.5) else []

    def _gain(self, fight: Fight, use: SkillUse, now: float) -> float:
        """Try a skill on the face-up cards alone, and return how many hits it gains."""
        fighter, foe = use.fighter, use.foe
        if use.skill == "second-wind":
            heals = use.upgraded and fighter.hp < fight.combat.hp
            return heals + (now < -0.5) * 0.45 * (fighter.slots - len(fighter.face_up))
        if use.skill == "serpent-needle":
            if foe:
                return 0.5 * (not foe.poisoned and foe.hp > 1)
            safe = use.move and fight.outcome_of(fighter, use.move) is not Outcome.HIT
            return 0.65 if safe and now > 0.5 and self.card_to_lay(fight)[1] is use.move else 0
        changed = foe or fighter
        shown, attack = changed.face_up[:], fight.standing
        if use.skill == "cloud-step":
            fight.standing = None
        elif foe:
            foe.face_up.remove(use.move or self.card_to_return(fight, foe))
        elif use.move and (card := improved_card(fight, use)):
            fighter.face_up[shown.index(use.move)] = card
        gain = self.outlook(fight) - now
        if use.move and not foe and gain > 0 and self.card_to_lay(fight)[1] in shown:
            gain = 0  # The search would keep the improved card for later, which is not allowed.
        changed.face_up[:], fight.standing = shown, attack
        return gain


def _are_fit(figures: Sequence[Figure]) -> bool:
    return all(figure.hp > 1 for figure in figures)
