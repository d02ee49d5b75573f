"""The action cards that are played on a turn: where each may be played, and what it does."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from tools.senruo_sim.characters import may_attack, may_fight
from tools.senruo_sim.game import CITY, GRANDMA, GROUP, SETTLEMENT, Figure, Game, Play


class Rule(NamedTuple):
    options: Callable[[Game, int], Iterator[Play]]
    effect: Callable[[Game, int, Play], None]


def _subsets(figures: list[int]) -> Iterator[tuple[int, ...]]:
    for size in range(1, len(figures) + 1):
        yield from combinations(figures, size)


def _standing_at(game: Game, side: int, place: str) -> list[int]:
    return [at for at in game.standing(side) if game.figures[at].place == place]


def attacks(game: Game, side: int, most: int = 9) -> Iterator[Play]:
    """Yield every attack on up to *most* targets."""
    figures, theirs = game.figures, game.reach(1 - side)
    for place in game.reach(side):
        if place not in theirs:
            continue
        for targets in _subsets(_standing_at(game, 1 - side, place)):
            foes = [figures[at] for at in targets]
            if len(foes) > most or any(foe.id == GRANDMA for foe in foes) or not _distinct(foes):
                continue
            able = _standing_at(game, side, place)
            able = [at for at in able if may_fight(game, figures[at], place, foes)]
            for who in _subsets(able):
                fighters = [*foes, *(figures[at] for at in who)]
                if len(who) <= len(targets) + (place == "dirt-road") and _distinct(fighters):
                    yield Play("attack", "fight", place, who, targets)


def _distinct(fighters: list[Figure]) -> bool:
    """Copies of a character share one combat deck, so only one of them can fight."""
    return len({figure.id for figure in fighters}) == len(fighters)


def hunts(game: Game, side: int) -> Iterator[Play]:
    for target in game.standing(1 - side):
        foe = game.figures[target]
        if foe.place != "forest":
            for at in game.standing(side):
                if may_attack(game, game.figures[at], foe):
                    yield Play("hunt", "fight", foe.place, (at,), (target,))


def moves(game: Game, side: int) -> Iterator[Play]:
    for start in game.reach(side):
        here = _standing_at(game, side, start)
        open_to = {at: game.destinations(game.figures[at]) for at in here}
        for who in _subsets(here):
            for place in open_to[who[0]]:
                if all(place in open_to[at] for at in who[1:]):
                    yield Play("move", "", place, who)


def move(game: Game, side: int, play: Play) -> None:
    for at in play.who:
        game.figures[at].place = play.place


def _explorations(game: Game, side: int) -> Iterator[Play]:
    yield Play("explore")
    for card in sorted(set(game.used)):
        yield Play("explore", pick=card)


def _explore(game: Game, side: int, play: Play) -> None:
    hand, size = game.hands[side], len(game.hands[side])
    game.draw_legend(side)
    # An empty Legend Deck has just swallowed the Used Legends, and left nothing to swap for.
    if len(hand) > size and play.pick in game.used:
        game.used.remove(play.pick)
        game.used.append(hand.pop())
        hand.append(play.pick)


def _trainings(game: Game, side: int) -> Iterator[Play]:
    held = [card for card in dict.fromkeys(game.hands[side]) if game.cards.types[card] == "skill"]
    for at in game.standing(side):
        figure = game.figures[at]
        known = dict(figure.skills)
        for skill in held:
            if skill not in known and figure.id != GRANDMA:
                yield Play("train", "add", who=(at,), pick=skill)
        for skill, upgraded in figure.skills:
            yield Play("train", "discard", who=(at,), pick=skill)
            if not upgraded:
                yield Play("train", "upgrade", who=(at,), pick=skill)


def _train(game: Game, side: int, play: Play) -> None:
    figure = game.figures[play.who[0]]
    figure.skills = tuple(skill for skill in figure.skills if skill[0] != play.pick)
    if play.how == "discard":
        game.used.append(play.pick)
        return
    if play.how == "add":
        game.hands[side].remove(play.pick)
    figure.skills += ((play.pick, play.how == "upgrade"),)


def _strategies(game: Game, side: int) -> Iterator[Play]:
    yield Play("strategize")
    for at in game.standing(side):
        if game.figures[at].id != GRANDMA:
            yield Play("strategize", who=(at,))


def _strategize(game: Game, side: int, play: Play) -> None:
    if play.who:
        game.figures[play.who[0]].shows = ()
    else:
        game.rng.shuffle(game.action_decks[side])
        game.fill_hand(side)


def _growth(card: str, size: int) -> Rule:
    """Rally, Settle and Develop each make people of one size from those a size smaller."""

    def options(game: Game, side: int) -> Iterator[Play]:
        for place in game.reach(side):
            if game.people.get(place, 0) == size - 1 and place not in game.destroyed:
                yield Play(card, "", place)

    def effect(game: Game, side: int, play: Play) -> None:
        game.people[play.place], game.owner[play.place] = size, side

    return Rule(options, effect)


def _rests(game: Game, side: int) -> Iterator[Play]:
    reach = game.reach(side)
    for at, figure in enumerate(game.figures):
        if figure.side == side or figure.place in reach:
            yield Play("rest", "", figure.place, (at,))


def _rest(game: Game, side: int, play: Play) -> None:
    game.heal(game.figures[play.who[0]], None if play.place == "camp-site" else 1)


def _feast(card: str, size: int, hp: int | None) -> Rule:
    """Harvest and Festival heal everyone among your people of at least one size."""

    def options(game: Game, side: int) -> Iterator[Play]:
        for place in {figure.place: None for figure in game.figures if figure.side == side}:
            if game.owner.get(place) == side and game.people.get(place, 0) >= size:
                yield Play(card, "", place)

    def effect(game: Game, side: int, play: Play) -> None:
        for figure in game.at(play.place):
            game.heal(figure, hp)

    return Rule(options, effect)


def _friendships(game: Game, side: int) -> Iterator[Play]:
    for place in game.reach(side):
        if place in game.people and game.owner.get(place) != side:
            yield Play("befriend", "", place)


def claim(game: Game, side: int, play: Play) -> None:
    game.owner[play.place] = side


def _uprisings(game: Game, side: int) -> Iterator[Play]:
    for place in game.reach(side):
        if game.people.get(place) == GROUP and place not in game.identities:
            yield Play("rise-up", "", place)


def _rise_up(game: Game, side: int, play: Play) -> None:
    game.identities |= {play.place}


def _rumours(game: Game, side: int) -> Iterator[Play]:
    for place in game.people:
        if game.owner.get(place) == 1 - side:
            yield Play("hearsay", "", place)


def disown(game: Game, side: int, play: Play) -> None:
    game.owner.pop(play.place, None)


ACTIONS = {
    "attack": Rule(attacks, move),
    "move": Rule(moves, move),
    "explore": Rule(_explorations, _explore),
    "train": Rule(_trainings, _train),
    "strategize": Rule(_strategies, _strategize),
    "hunt": Rule(hunts, move),
    "rally": _growth("rally", GROUP),
    "settle": _growth("settle", SETTLEMENT),
    "develop": _growth("develop", CITY),
    "rest": Rule(_rests, _rest),
    "harvest": _feast("harvest", GROUP, 1),
    "festival": _feast("festival", CITY, None),
    "befriend": Rule(_friendships, claim),
    "rise-up": Rule(_uprisings, _rise_up),
    "hearsay": Rule(_rumours, disown),
}
"""Intervene is in turns.py. Evade, Hide and Assist are in fights.py."""
