"""The simulated players: one that plans its turns, and one that plays at random."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from tools.senruo_sim.actions import attacks
from tools.senruo_sim.game import PASS, Game, Play, dots_on
from tools.senruo_sim.judge import Judge, Plan
from tools.senruo_sim.odds import Odds
from tools.senruo_sim.plays import carry_out, legal_plays, plays_of, plays_without_a_card
from tools.senruo_sim.turns import rings_bell

_WORTH_A_TURN = 0.05  # The player passes rather than make a play that gains less.
_LOOKED_INTO = 3  # of the best plays, and of the best moves
_AFTER_A_MOVE = 0.55
_LEGENDS_KEPT = 2
# What a card is worth in the hand, where no play on a turn shows it.
_IN_HAND = {"assist": 1.0, "evade": 0.7, "hunt": 0.8}
_SKILL = 0.7
# Only these cards gain much from a move beforehand.
_NEEDS_PRESENCE = ("attack", "rally", "settle", "develop", "befriend", "rise-up", "harvest")
_NOT_FOLLOW_UPS = ("move", "explore", "strategize")


class Planner:
    """Tries each play, then the opponent's best attack, then its own best play after that."""

    def __init__(self, plan: Plan, odds: Odds, rng: Random) -> None:
        self.plan, self.rng = plan, rng
        self.tactician = odds.tactics
        self._judge = Judge(plan, odds)

    def play(self, view: Game, side: int) -> Play:
        now = self._judge.worth(view, side)
        plays = [play for card in _kinds(view, side) for play in self._plays(view, side, card)]
        plays += plays_without_a_card(view, side)
        moves = [play for play in plays if "move" in (play.card, play.how)]
        gains = {
            play: self._gain(view, side, play, now)
            for play in plays
            if "move" not in (play.card, play.how) and play.card != "explore"
        }
        best_now = max([0.0, *gains.values()])
        worths = {PASS: _WORTH_A_TURN + self.plan.patience * best_now}
        for play in sorted(gains, key=gains.__getitem__, reverse=True)[:_LOOKED_INTO]:
            if play.targets:
                rest = [gain for other, gain in gains.items() if other.card != play.card]
                worths[play] = gains[play] + self.plan.patience * max([0.0, *rest])
            else:
                worths[play] = self._with_follow_up(view, side, play, now)
        screened = {
            play: self._with_follow_up(view, side, play, now, only_there=True)
            for play in moves
            if _is_simple(view, play)
        }
        for play in sorted(screened, key=screened.__getitem__, reverse=True)[:_LOOKED_INTO]:
            worths[play] = self._with_follow_up(view, side, play, now)
        if "explore" in view.hands[side] and max(worths.values()) < 2:
            found = {card: self._best(view, side, [card], now) for card in sorted(set(view.used))}
            card = max(found, key=found.__getitem__, default="")
            worths[Play("explore", pick=card)] = self.plan.patience * found.get(card, 0.0)
        return max(worths, key=worths.__getitem__)

    def intervenes(self, view: Game, side: int, play: Play) -> bool:
        after = view.copy()
        if play.card and play.card not in after.hands[1 - side]:
            after.hands[1 - side].append(play.card)
        if play.how == "place" and play.card not in view.hands[1 - side]:
            after.search(play.card)
        sides = carry_out(after, 1 - side, play)
        loss = self._judge.worth(view, side) - self._judge.worth(after, side)
        if sides:
            loss -= self._judge.fight(after, side, [*sides[0], *sides[1]])
        return loss > (0 if rings_bell(view, side, play) else 0.3)

    def discards(self, view: Game, side: int) -> list[str]:
        hand, now = view.hands[side], self._judge.worth(view, side)
        legends = [card for card in hand if card not in view.cards.initial_actions]
        promise = {card: self._promise(view, side, card, now) for card in legends}
        good = [card for card in legends if promise[card] >= self.plan.keeps_from]
        kept = sorted(good, key=promise.__getitem__, reverse=True)[:_LEGENDS_KEPT]
        kept += ["move", "attack"] if view.round + 1 >= self.plan.attacks_from else ["move"]
        if any(view.cards.types[card] == "skill" for card in kept):
            kept.append("train")
        if 2 in map(len, view.placed.values()) and len(kept) < 4:
            kept.append("intervene")
        discards = hand[:]
        for card in kept:
            if card in discards:
                discards.remove(card)
        return discards

    def legends_to_draw(self, hand: Sequence[str], most: int) -> int:
        missing = ("move" not in hand) + ("attack" not in hand)
        return max(0, min(most, 5 - len(hand) - missing))

    def _plays(self, game: Game, side: int, card: str) -> Iterator[Play]:
        plays = attacks(game, side, most=1) if card == "attack" else plays_of(game, side, card)
        peaceful = game.round < self.plan.attacks_from
        return (play for play in plays if not play.targets) if peaceful else plays

    def _gain(self, game: Game, side: int, play: Play, now: float) -> float:
        if play.how == "fight":
            fighters = [game.figures[at] for at in (*play.who, *play.targets)]
            return self._judge.fight(game, side, fighters)
        if play.card == "strategize":
            return _redeal_gain(game, play)
        after = game.copy()
        if play.card and play.card not in after.hands[side]:
            after.hands[side].append(play.card)
        sides = carry_out(after, side, play)
        if sides:
            # The newcomer has fought and, as a rule, left before the opponent could attack it.
            gain = self._judge.fight(after, side, [*sides[0], *sides[1]]) - now
            return gain + self._judge.worth(after, side, unthreatened=sides[0][0])
        return self._judge.worth(after, side) - now

    def _best(
        self, game: Game, side: int, cards: Iterable[str], now: float, place: str = ""
    ) -> float:
        best = 0.0
        for card in cards:
            if card not in _NOT_FOLLOW_UPS and not (place and card not in _NEEDS_PRESENCE):
                for play in self._plays(game, side, card):
                    # False Trail has too many uses to try in a turn that may never come.
                    trail = play.card == "paper-message" and play.how == "action"
                    if not trail and (not place or play.place == place):
                        best = max(best, self._gain(game, side, play, now))
        return best

    def _with_follow_up(
        self, view: Game, side: int, play: Play, now: float, only_there: bool = False
    ) -> float:
        if play.card == "strategize":
            return _redeal_gain(view, play) + self.plan.patience * self._best(
                view, side, _kinds(view, side), now
            )
        after = view.copy()
        carry_out(after, side, play)
        worth = self._judge.worth(after, side)
        place = play.place if only_there else ""
        follow_up = self._best(after, side, _kinds(after, side), worth, place)
        # A turn that loses the game has no next turn.
        return worth - now + self.plan.patience * follow_up * (worth > -20)

    def _promise(self, view: Game, side: int, card: str, now: float) -> float:
        """Return what a legend could gain next turn, or for less after a move."""
        if view.cards.types[card] == "skill":
            return _SKILL
        best = max(_IN_HAND.get(card, 0.0), self._best(view, side, [card], now))
        if best < self.plan.keeps_from and card in _NEEDS_PRESENCE:
            for place in view.places:
                moved = view.copy()
                for figure in moved.figures:
                    if figure.side == side and figure.hp and moved.may_stand(figure.id, place):
                        figure.place = place
                if any(play.place == place for play in plays_of(moved, side, card)):
                    worth = self._judge.worth(moved, side)
                    gain = _AFTER_A_MOVE * self._best(moved, side, [card], worth, place)
                    best = max(best, gain)
        return best


def _kinds(game: Game, side: int) -> list[str]:
    return list(dict.fromkeys(game.hands[side]))


def _is_simple(game: Game, play: Play) -> bool:
    """The planner moves one character, or all who stand together."""
    first = game.figures[play.who[0]]
    together = sum(f.side == first.side and f.hp > 0 for f in game.at(first.place))
    return len(play.who) in (1, together)


def _redeal_gain(game: Game, play: Play) -> float:
    if not play.who:
        return 0.0
    figure = game.figures[play.who[0]]
    moves = game.cards.combat.decks[figure.id].moves
    usual = sum(map(dots_on, moves)) / len(moves) * len(figure.shows)
    return 0.06 * (usual - sum(map(dots_on, figure.shows)))


class RandomPlayer:
    """Picks a playable card at random, then one of its uses. It fights as well as the planner."""

    def __init__(self, odds: Odds, rng: Random) -> None:
        self.rng, self.tactician = rng, odds.tactics

    def play(self, view: Game, side: int) -> Play:
        plays = legal_plays(view, side)
        card = self.rng.choice(sorted({play.card for play in plays}))
        return self.rng.choice([play for play in plays if play.card == card])

    def intervenes(self, view: Game, side: int, play: Play) -> bool:
        return self.rng.random() < 0.5

    def discards(self, view: Game, side: int) -> list[str]:
        return [card for card in view.hands[side] if self.rng.random() < 0.3]

    def legends_to_draw(self, hand: Sequence[str], most: int) -> int:
        return self.rng.randint(0, most)
