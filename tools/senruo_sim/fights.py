"""A fight within a game: the engine's fight, with what the map and the hands add to it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple, Protocol

from cardgen.combat.fight import MAX_CARDS, Ending, Fight, Fighter, FightResult, LaidCard, Player
from cardgen.combat.model import FightOptions, Move
from tools.senruo_sim.characters import (
    NEVER_FOR,
    dismiss_unwilling,
    may_fight,
    send_back,
    stays,
    take_off,
)
from tools.senruo_sim.game import CITY, GRANDMASTER, SUMMONS, Figure, Game
from tools.senruo_sim.skills import SkillUse, improved_card, take_effect, uses_of


class Leaving(NamedTuple):
    card: str  # Evade or Hide
    fighter: Fighter


class Assisting(NamedTuple):
    figures: tuple[Figure, ...]


class Returning(NamedTuple):
    """With quick refills, a move may be returned instead of laid."""

    fighter: Fighter
    move: Move


Trick = SkillUse | Leaving | Assisting | Returning
"""What a player may do on a go, before laying a card."""


class Tactician(Player, Protocol):
    """The choices in a fight. Whoever makes them may read the map, but no hand and no pile."""

    def trick(self, fight: "GameFight", tricks: Sequence[Trick]) -> Trick | None: ...

    def refuge(self, fight: "GameFight", figure: Figure, places: Sequence[str]) -> str: ...

    def fighter_to_turn(self, fight: "GameFight", foes: Sequence[Fighter]) -> Fighter | None: ...


class GameFight(Fight):
    """Its sides are the game's sides. `play` also carries out all that follows the fight."""

    def __init__(
        self,
        game: Game,
        players: Sequence[Tactician],
        attackers: Sequence[Figure],
        targets: Sequence[Figure],
    ) -> None:
        self.game, self.tacticians, self.place = game, players, targets[0].place
        self.mortal = game.third("deadly-conflict")
        self.deadly = self.mortal or game.deadly_next
        self.merciful = game.mercy_next and not self.deadly
        game.deadly_next = game.mercy_next = False
        combat = game.cards.combat
        options = FightOptions(
            give_up_after=None if self.deadly else game.level,
            may_flee=not self.deadly and self.place != "plains",
            may_join=SUMMONS not in game.dead,
        )
        super().__init__(
            replace(combat, draw_after=MAX_CARDS) if self.deadly else combat,
            players,
            game.rng,
            options,
            opener=(targets if self.place == "woods" else attackers)[0].side,
        )
        self.figures: dict[Fighter, Figure] = {}  # The Summons has no figure.
        self.shielded = game.owner.get(self.place) if self.place in game.identities else None
        self._skills_used: set[tuple[Fighter, str]] = set()
        self._printed: dict[Move, Move] = {}  # the real card behind each that a skill improved
        self._released: list[Figure] = []
        for figure in (*attackers, *targets):
            self._enter(figure)
        at_home = self.place == "burning-woods" and any(f.id == "songji" for f in targets)
        if at_home and options.may_join:
            self.join(targets[0].side, combat.decks[SUMMONS])

    def play(self) -> FightResult:
        self._turning_gaze()
        result = self.result or super().play()
        self._aftermath(result)
        return result

    def go(self) -> None:
        side, may_use_skill = self.turn, True
        while tricks := list(self.tricks(may_use_skill)):
            trick = self.tacticians[side].trick(self, tricks)
            if trick is None:
                break
            self.use(trick)
            if self.result or self.turn != side:
                return
            may_use_skill = may_use_skill and not isinstance(trick, SkillUse)
        super().go()

    def tricks(self, may_use_skill: bool = True) -> Iterator[Trick]:
        game, side = self.game, self.turn
        held = dict.fromkeys(game.hands[side])
        for fighter in self.sides[side]:
            figure = self.figures.get(fighter)
            if may_use_skill:
                for skill, upgraded in figure.skills if figure else ():
                    if (fighter, skill) not in self._skills_used:
                        yield from uses_of(self, SkillUse(skill, upgraded, True, fighter))
                for card in held:
                    if game.cards.types[card] == "skill":
                        yield from uses_of(self, SkillUse(card, False, False, fighter))
            if game.cards.quick_refill:
                yield from (Returning(fighter, move) for move in fighter.face_up)
            if figure and not self.deadly:
                if "evade" in held and self.options.may_flee and game.destinations(figure):
                    yield Leaving("evade", fighter)
                if "hide" in held and game.people.get(self.place) == CITY:
                    yield Leaving("hide", fighter)
        if "assist" in held:
            yield from self._assistance()

    def _assistance(self) -> Iterator[Assisting]:
        fought = {figure.id for figure in self.figures.values()}
        foes = [self.figures[foe] for foe in self.sides[1 - self.turn] if foe in self.figures]
        able = [
            figure
            for figure in self.game.figures
            if figure.side == self.turn
            and figure.id not in fought
            and may_fight(self.game, figure, self.place, foes)
        ]
        for size in range(1, len(able) + 1):
            for helpers in combinations(able, size):
                if len({figure.id for figure in helpers}) == size:
                    yield Assisting(helpers)

    def use(self, trick: Trick) -> None:
        side = self.turn
        if isinstance(trick, Assisting):
            self.game.spend(side, "assist")
            for figure in trick.figures:
                figure.place = self.place
                self._enter(figure)
        elif isinstance(trick, Returning):
            self._return_instead(*trick)
        elif isinstance(trick, Leaving):
            self.game.spend(side, trick.card)
            if trick.card == "evade":
                self._move_away(trick.fighter)
            self._leave(trick.fighter, winner=None)
        else:
            if trick.attached:
                self._skills_used.add((trick.fighter, trick.skill))
            else:
                self.game.spend(side, trick.skill)
            if trick.move and (card := improved_card(self, trick)):
                self._printed[card] = trick.move
                trick.fighter.face_up[trick.fighter.face_up.index(trick.move)] = card
                self.lay_chosen(trick.fighter, card)
                return
            take_effect(self, trick)
        if self.result is None:
            self.end_turn()

    def _return_instead(self, fighter: Fighter, move: Move) -> None:
        attack, self.standing, self.turn = self.standing, None, 1 - self.turn
        fighter.face_up.remove(move)
        fighter.pile.append(move)
        self.cards += 1
        self.cards_since_hit += 1
        if attack:
            self.hit(attack, fighter)

    def end_turn(self) -> None:
        if self.game.cards.quick_refill:
            self.refill()
        super().end_turn()

    def deal(self, fighter: Fighter, wanted: int) -> None:
        if self._printed:
            fighter.pile[:] = [self._printed.get(move, move) for move in fighter.pile]
        super().deal(fighter, wanted)

    def hit(self, attack: LaidCard, victim: Fighter) -> None:
        if self.shielded == victim.side:
            self.shielded, self.cards_since_hit = None, 0
            self.refill()
            return
        super().hit(attack, victim)
        erases = attack.fighter.deck.id == "kai" and self.game.third("liberation")
        if erases and victim.deck.id == "senruo" and not self.deadly:
            self._released.append(self.figures[victim])
            self.standing = None
            self._leave(victim, winner=1 - victim.side)
        if self.merciful and self.result is None:
            self.result = FightResult(Ending.GAVE_UP, 1 - victim.side, self.cards)

    def _enter(self, figure: Figure) -> None:
        copies = sum(other.id == figure.id for other in self.game.figures)
        shows = figure.shows if copies == 1 else ()
        fighter = self.join(figure.side, self.combat.decks[figure.id], figure.hp, shows)
        self.figures[fighter] = figure

    def _leave(self, fighter: Fighter, winner: int | None) -> None:
        self.sides[fighter.side].remove(fighter)
        if not self.sides[fighter.side] and self.result is None:
            ending = Ending.FLED if winner is None else Ending.GAVE_UP
            self.result = FightResult(ending, winner, self.cards)

    def _move_away(self, fighter: Fighter) -> None:
        figure = self.figures[fighter]
        if places := self.game.destinations(figure):
            figure.place = self.tacticians[fighter.side].refuge(self, figure, places)

    def _turning_gaze(self) -> None:
        side = gazing_side(self.game, self.place)
        if side is None or self.deadly:
            return
        foes = [f for f in self.sides[1 - side] if NEVER_FOR.get(f.deck.id) != side]
        if foes and (turned := self.tacticians[side].fighter_to_turn(self, foes)):
            self._leave(turned, winner=side)
            turned.side = side
            self.sides[side].append(turned)

    def _aftermath(self, result: FightResult) -> None:
        game = self.game
        if result.ending is Ending.FLED and result.who:
            self._move_away(result.who)
        if result.winner is not None and self.place in game.people:
            game.owner[self.place] = result.winner
        fallen = result.who if result.ending is Ending.KNOCK_OUT else None
        if fallen and self.mortal:
            game.dead += (fallen.deck.id,)
        for fighter, figure in self.figures.items():
            figure.hp, figure.shows = fighter.hp, tuple(fighter.face_up)
            if fighter is fallen and self.mortal:
                take_off(game, figure)
            elif (
                (fighter is fallen and self.deadly)
                or figure in self._released
                or not stays(game, figure)
            ):
                send_back(game, figure)
            elif fighter is fallen and result.enslaved:
                _enslave(figure, 1 - fighter.side)
        dismiss_unwilling(game)
        game.deal_moves()


def gazing_side(game: Game, place: str) -> int | None:
    """Return the side that may use Turning Gaze in a fight at *place*."""
    if game.third("mesmerize") and game.in_territory(place):
        grandmaster = game.upright(GRANDMASTER)
        return grandmaster.side if grandmaster else None
    return None


def _enslave(figure: Figure, side: int) -> None:
    if figure.side != side and NEVER_FOR.get(figure.id) != side:
        figure.side, figure.hp, figure.enslaved = side, 1, not figure.enslaved
