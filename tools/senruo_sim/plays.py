"""The Play and Clear steps: every legal play of a hand, and carrying one out."""

from collections.abc import Iterator

from tools.senruo_sim.action_sides import action_sides, use_action_side
from tools.senruo_sim.actions import ACTIONS, hunts, move, moves
from tools.senruo_sim.cards import PLAYER_1, PLAYER_2
from tools.senruo_sim.characters import bring_in, dismiss_unwilling, entrances, may_attack, take_off
from tools.senruo_sim.events import place_event, placements
from tools.senruo_sim.game import PASS, PLATEAU, Figure, Game, Play


def legal_plays(game: Game, side: int) -> list[Play]:
    cards = dict.fromkeys(game.hands[side])
    plays = [play for card in cards for play in plays_of(game, side, card)]
    return [PASS, *plays, *plays_without_a_card(game, side)]


def plays_of(game: Game, side: int, card: str) -> Iterator[Play]:
    kind = game.cards.types[card]
    if card in ACTIONS:
        yield from ACTIONS[card].options(game, side)
    elif kind == "event":
        yield from placements(game, side, card)
        yield from action_sides(game, side, card)
    elif kind == "character":
        yield from entrances(game, side, Play(card, "bring"), card)
        if card == "kuyin" and side == PLAYER_1:
            yield from _cures(game, card)
        if card == "senruo" and side == PLAYER_2 and game.third("calamity"):
            yield from _sacrifices(game, card, None)


def plays_without_a_card(game: Game, side: int) -> Iterator[Play]:
    if game.owner.get(PLATEAU) == side:
        for play in moves(game, side):
            yield play._replace(card="", how="move")
    if side == PLAYER_1:
        kuyin = game.upright("kuyin")
        if kuyin and kuyin.side == PLAYER_1:
            yield from _cures(game, "")
    elif game.third("calamity"):
        for at in game.standing(side):
            if game.figures[at].id == "senruo":
                yield from _sacrifices(game, "", at)


def _cures(game: Game, card: str) -> Iterator[Play]:
    for at, figure in enumerate(game.figures):
        if figure.side == PLAYER_1:
            yield Play(card, "cure", figure.place, (at,))


def _sacrifices(game: Game, card: str, figure: int | None) -> Iterator[Play]:
    """Yield the uses of a Senruo given up from the hand, or from the map as *figure*."""
    pick = "" if figure is None else str(figure)
    if whole := [place for place in game.places if place not in game.destroyed]:
        for place in whole:
            yield Play(card, "destroy", place, pick=pick)
    else:
        for play in hunts(game, PLAYER_2):
            if figure not in play.who:
                yield play._replace(card=card, pick=pick)


def carry_out(
    game: Game, side: int, play: Play, stopped: bool = False
) -> tuple[list[Figure], list[Figure]] | None:
    """Play and clear a card. Return the attackers and the targets, if it starts a fight."""
    attackers, targets = ([game.figures[at] for at in some] for some in (play.who, play.targets))
    if play.card:
        game.hands[side].remove(play.card)
    if not stopped:
        _take_effect(game, side, play)
    if play.card and (stopped or play.how not in ("place", "bring")):
        game.clear(side, play.card)
    if not play.card and play.pick:
        take_off(game, game.figures[int(play.pick)])
        game.used.append("senruo")
    dismiss_unwilling(game)
    if not targets or stopped:
        return None
    if not attackers:
        # The event may have sent the newcomer back, or given it or its target to the other side.
        newcomer = [f for f in game.at(play.place) if f.id == (play.pick or play.card)][-1:]
        attackers = [f for f in newcomer if f.side == side and may_attack(game, f, targets[0])]
    return (attackers, targets) if attackers and targets[0] in game.figures else None


def _take_effect(game: Game, side: int, play: Play) -> None:
    match play.how:
        case "pass":
            pass
        case "place":
            place_event(game, side, play)
        case "action":
            use_action_side(game, side, play)
        case "bring":
            bring_in(game, side, play.card, play.place)
        case "move" | "fight":
            move(game, side, play)
        case "cure":
            game.heal(game.figures[play.who[0]])
        case "destroy":
            game.destroyed |= {play.place}
            game.identities -= {play.place}
            game.people.pop(play.place, None)
            game.owner.pop(play.place, None)
        case _:
            ACTIONS[play.card].effect(game, side, play)
