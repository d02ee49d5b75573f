"""What a player expects of a fight, from practice fights between the same characters."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tools.senruo_sim.cards import Cards
from tools.senruo_sim.characters import stays
from tools.senruo_sim.fights import GameFight, gazing_side
from tools.senruo_sim.game import Figure, Game
from tools.senruo_sim.tactics import Tactics

_CHANGE_FIGHTS = ("woods", "burning-woods")


class Matchup(NamedTuple):
    """The attackers come first among the fighters, and the one target last."""

    fighters: tuple[tuple[str, int, bool], ...]  # id, HP and whether it stays
    place: str
    level: int  # 0 for a fight to the knock-out
    mercy: bool
    shielded: int | None  # 0 for the attackers, 1 for the target
    gazing: int | None  # likewise, the side that wins at once by Turning Gaze


def matchup_of(game: Game, fighters: Sequence[Figure]) -> Matchup:
    place, attacker = fighters[-1].place, fighters[0].side
    deadly = game.deadly_next or game.third("deadly-conflict")
    shielded = game.owner.get(place) if place in game.identities else None
    gazing = None if deadly else gazing_side(game, place)
    return Matchup(
        tuple([(figure.id, figure.hp, stays(game, figure)) for figure in fighters]),
        place if place in _CHANGE_FIGHTS else "forest",
        0 if deadly else game.level,
        game.mercy_next,
        None if shielded is None else shielded ^ attacker,
        None if gazing is None else gazing ^ attacker,
    )


class Outcome(NamedTuple):
    chance: float
    winner: int | None  # 0 for the attackers, 1 for the target
    hp: tuple[int, ...]


class Odds:
    """Each matchup has its own seed, so the odds are the same whichever game first asks."""

    def __init__(self, cards: Cards, practice_fights: int = 16) -> None:
        self._cards, self._fights = cards, practice_fights
        self.tactics = Tactics()
        self._known: dict[Matchup, list[Outcome]] = {}

    def of(self, matchup: Matchup) -> list[Outcome]:
        if matchup.gazing is not None:
            return [Outcome(1.0, matchup.gazing, tuple(hp for _, hp, _ in matchup.fighters))]
        if matchup not in self._known:
            self._known[matchup] = self._practise(matchup)
        return self._known[matchup]

    def _practise(self, matchup: Matchup) -> list[Outcome]:
        rng, place = Random(repr(matchup)), matchup.place
        seen: Counter[tuple[int | None, tuple[int, ...]]] = Counter()
        for _ in range(self._fights):
            game = Game(self._cards, rng, places=(place,))
            fighters = [Figure(who, 0, place, hp) for who, hp, _ in matchup.fighters]
            fighters[-1].side = 1
            game.figures = fighters[:]
            game.stays = {who: 0 for who, _, keeps in matchup.fighters if keeps}
            game.placed = {"tomb": (place,) * max(matchup.level, 1)}
            game.deadly_next, game.mercy_next = not matchup.level, matchup.mercy
            if matchup.shielded is not None:
                game.identities, game.owner = frozenset([place]), {place: matchup.shielded}
            result = GameFight(game, [self.tactics] * 2, fighters[:-1], fighters[-1:]).play()
            seen[result.winner, tuple(0 if f.enslaved else f.hp for f in fighters)] += 1
        return [Outcome(times / self._fights, *end) for end, times in seen.items()]
