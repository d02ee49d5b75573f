"""The action side of each event card."""

from collections.abc import Iterator

from tools.senruo_sim.actions import disown, move
from tools.senruo_sim.cards import PLAYER_1
from tools.senruo_sim.game import BROTHERS, GROUP, Figure, Game, Play

_AIMED_AT = {
    "tomb": "yaonong",
    "sage-meeting": "chio",
    "redemption": BROTHERS,
    "liberation": "kai",
    "bell-merchant": "lin",
    "assimilate": "yikume",
    "bloodlust": "yikume",
}


def action_sides(game: Game, side: int, event: str) -> Iterator[Play]:
    senruo = game.cards.senruo_characters
    match event:
        case "senruo-stronghold":
            for place in {f.place: None for f in game.figures if f.id in senruo and f.hp}:
                yield Play(event, "action", place)
        case "mesmerize":
            for at, figure in enumerate(game.figures):
                if game.in_territory(figure.place):
                    yield Play(event, "action", figure.place, (at,))
        case "calamity":
            for place in game.places:
                owned = game.people.get(place) == GROUP and place in game.owner
                if owned or place in game.destroyed:
                    yield Play(event, "action", place)
        case "animosity":
            for character in ("yaonong", "yikume"):
                if game.in_piles(character):
                    yield Play(event, "action", pick=character)
        case "deadly-conflict":
            yield Play(event, "action")
        case "paper-message":
            for at in game.standing(1 - side):
                for place in game.destinations(game.figures[at]):
                    yield Play(event, "action", place, (at,))
        case _:
            if named := game.upright(_AIMED_AT[event]):
                yield Play(event, "action", named.place)


def use_action_side(game: Game, side: int, play: Play) -> None:
    match play.card:
        case "liberation":
            disown(game, side, play)
        case "mesmerize":
            game.heal(game.figures[play.who[0]], 1)
        case "calamity":
            game.destroyed -= {play.place}
            disown(game, side, play)
        case "animosity":
            if game.search(play.pick):
                game.hands[side].append(play.pick)
        case "deadly-conflict":
            game.mercy_next = True
        case "paper-message":
            game.open_hands |= {side}
            move(game, side, play)
        case _:
            for figure in game.at(play.place):
                if _is_wounded(game, side, play.card, figure):
                    game.wound(figure)


def _is_wounded(game: Game, side: int, event: str, figure: Figure) -> bool:
    match event:
        case "tomb":
            return figure.side != side
        case "bell-merchant":
            return True
        case "senruo-stronghold":
            return figure.id in game.cards.senruo_characters
        case "assimilate":
            return figure.side == PLAYER_1
    return figure.id == _AIMED_AT[event]
