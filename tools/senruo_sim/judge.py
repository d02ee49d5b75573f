"""What a position is worth to one side, in points of people."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.senruo_sim.cards import PLAYER_1, PLAYER_2
from tools.senruo_sim.characters import may_attack, stays
from tools.senruo_sim.events import STAYS_AFTER_THIRD
from tools.senruo_sim.game import GRANDMA, Figure, Game
from tools.senruo_sim.odds import Matchup, Odds, matchup_of

_DEFEAT = 30.0
# How near a side is to being knocked out, by the HP that it has standing.
_DANGER = (20.0, 8.0, 5.5, 3.8, 2.5, 1.6, 0.9, 0.4, 0.1, *[0.0] * 60)
_BY_HP = (0.15, 0.55, 0.8, 1.0)
# What the third of a kind is worth to Player 1.
_THIRDS = {
    "tomb": 2.0,
    "sage-meeting": 2.0,
    "redemption": 1.6,
    "liberation": 0.8,
    "bell-merchant": 1.6,
    "senruo-stronghold": -2.4,
    "mesmerize": -2.4,
    "assimilate": 2.0,
    "bloodlust": -2.4,
    "calamity": -1.6,
}
_PROGRESS = (0.0, 0.3, 0.62, 1.0)


@dataclass(frozen=True)
class Plan:
    """What a player cares for. The general player has the defaults."""

    people: float = 1.0
    characters: float = 2.6  # one that stays, with full HP and eight moves
    allies: float = 1.0  # one that serves for one fight
    harm: float = 1.15  # the opponent's characters, against one's own
    caution: float = 0.45  # the chance that the opponent makes its best attack
    stories: float = 1.0
    patience: float = 0.6  # the next turn's play, against this turn's
    keeps_from: float = 0.7  # a legend that promises less is discarded
    attacks_from: int = 1  # the first round in which it starts a fight


PLANS = {
    "general": Plan(),
    "hoard-allies": Plan(allies=3.0, characters=3.5, attacks_from=8),
    "rush": Plan(people=0.4, harm=2.0, caution=0.2),
    "stall": Plan(caution=1.5, harm=0.5, attacks_from=99),
    "people-only": Plan(characters=0.3, allies=0.1, stories=0.0, harm=0.2),
}


class Judge:
    def __init__(self, plan: Plan, odds: Odds) -> None:
        self.plan, self.odds = plan, odds
        self._known: dict[object, tuple[float, float, float]] = {}

    def worth(self, game: Game, side: int, unthreatened: Figure | None = None) -> float:
        """Return the worth of ending a turn like this, allowing for the opponent's best attack."""
        plan, future = self.plan, _future(game)
        hp, material = [0, 0], [0.0, 0.0]
        for figure in game.figures:
            if figure.id != GRANDMA:
                hp[figure.side] += figure.hp
            material[figure.side] += self._figure(game, figure, stays(game, figure))
        lead, owner = 0.0, game.owner
        for place, size in game.people.items():
            if place in owner:
                lead += size if owner[place] == side else -size
        worth = self._lead(game, side, lead) - _DANGER[hp[side]]
        worth += plan.harm * _DANGER[hp[1 - side]] - (0 if hp[side] else _DEFEAT)
        lasting = material[side] - plan.harm * material[1 - side] + self._stories(game, side)
        # Fights that are harder to leave suit the stronger side.
        edge = max(-3.0, min(3.0, material[side] - material[1 - side]))
        deadly = _PROGRESS[game.count("deadly-conflict")]
        lasting += plan.stories * edge * (0.06 * (game.level - 1) + 0.5 * deadly)
        for place in game.identities:
            if place in owner:
                lasting += 0.4 if owner[place] == side else -0.4
        if "teahouse" in game.reach(side):
            lasting += 0.15
        return worth + future * lasting - plan.caution * self._threat(game, side, unthreatened)

    def fight(self, game: Game, side: int, fighters: Sequence[Figure]) -> float:
        """Return what *side* expects to gain if the others attack the last of *fighters*."""
        place, standing = fighters[-1].place, [0, 0]
        for figure in game.figures:
            if figure.id != GRANDMA:
                standing[figure.side] += figure.hp
        matchup = matchup_of(game, fighters)
        key = (
            matchup,
            side,
            fighters[0].side,
            *standing,
            *(f.skills for f in fighters),
            game.round,
        )
        if key not in self._known:
            self._known[key] = self._expected(game, side, fighters, matchup, standing)
        gain, *chances = self._known[key]
        if place in game.people:
            first, second = self._stakes(game, side, place)
            gain += chances[PLAYER_1] * first + chances[PLAYER_2] * second
        return gain

    def _expected(
        self,
        game: Game,
        side: int,
        fighters: Sequence[Figure],
        matchup: Matchup,
        standing: list[int],
    ) -> tuple[float, float, float]:
        """Return the gain in characters, and the chances that Player 1 and Player 2 win."""
        weights = (1.0, -self.plan.harm) if side == PLAYER_1 else (-self.plan.harm, 1.0)
        gain, chances, future = 0.0, [0.0, 0.0], _future(game)
        for chance, winner, ends in self.odds.of(matchup):
            hp, change = standing[:], 0.0
            for figure, (_, _, keeps), end in zip(fighters, matchup.fighters, ends, strict=True):
                hp[figure.side] += end * keeps - figure.hp
                # In a fight to the knock-out, the fallen character leaves the map.
                remains = keeps and (end > 0 or matchup.level > 0)
                lost = 1 - _BY_HP[end] * remains / _BY_HP[figure.hp]
                change -= weights[figure.side] * future * self._figure(game, figure, keeps) * lost
            for each in (PLAYER_1, PLAYER_2):
                change -= weights[each] * (_DANGER[hp[each]] - _DANGER[standing[each]])
            gain += chance * change
            if winner is not None:
                chances[fighters[0].side ^ winner] += chance
        return gain, chances[PLAYER_1], chances[PLAYER_2]

    def _stakes(self, game: Game, side: int, place: str) -> list[float]:
        """Return what the people at *place* mean to *side* if Player 1 wins, and if Player 2."""
        size, owner = game.people[place], game.owner.get(place)
        lead = game.score(side) - game.score(1 - side)
        without = lead - (0 if owner is None else size if owner == side else -size)
        now = self._lead(game, side, lead)
        return [
            self._lead(game, side, without + (size if winner == side else -size)) - now
            for winner in (PLAYER_1, PLAYER_2)
        ]

    def _lead(self, game: Game, side: int, lead: float) -> float:
        worth = self.plan.people * lead
        if game.round < game.cards.counting_round:
            return worth
        leader = side if lead > 0 or (lead == 0 and side == PLAYER_1) else 1 - side
        # Player 2's turn is followed by the count. Player 1's can still be answered.
        decides = leader == game.led_last_count
        stake = _DEFEAT if decides and side == PLAYER_2 else 4.0 if decides else 2.0
        return worth + (stake if leader == side else -stake)

    def _figure(self, game: Game, figure: Figure, staying: bool) -> float:
        deck = game.cards.combat.decks.get(figure.id)
        if deck is None:
            return 0.6
        worth = self.plan.characters if staying else self.plan.allies
        for _, upgraded in figure.skills:
            worth += (0.9 if upgraded else 0.6) * (1 if staying else 0.3)
        return worth * len(deck.moves) / 8 * _BY_HP[figure.hp]

    def _stories(self, game: Game, side: int) -> float:
        worth = 0.0
        for event, places in game.placed.items():
            # A third that brings a character is also counted through that character.
            done = len(places) == 3 and event in STAYS_AFTER_THIRD
            worth += _THIRDS.get(event, 0.0) * (0.3 if done else _PROGRESS[len(places)])
        return self.plan.stories * (worth if side == PLAYER_1 else -worth)

    def _threat(self, game: Game, side: int, spared: Figure | None) -> float:
        worst = 0.0
        for foe in game.figures:
            if foe.side != side and foe.hp:
                for mine in game.figures:
                    if (
                        mine.place == foe.place
                        and mine is not spared
                        and may_attack(game, foe, mine)
                    ):
                        worst = min(worst, self.fight(game, side, (foe, mine)))
        return -worst


def _future(game: Game) -> float:
    """Characters and stories count for less as the count of people draws near."""
    return min(1.0, max(0.25, (game.cards.counting_round + 1 - game.round) / 7))
