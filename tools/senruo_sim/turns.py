"""A whole game, turn by turn, and the record of what happened in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from tools.senruo_sim.cards import PLAYER_1, PLAYER_2, Cards
from tools.senruo_sim.fights import GameFight, Tactician
from tools.senruo_sim.game import GRANDMA, Game, Play, set_up
from tools.senruo_sim.plays import carry_out


class Player(Protocol):
    """The choices of a turn. Each is made on a view, in which the hidden cards are dealt again."""

    rng: Random

    @property
    def tactician(self) -> Tactician: ...

    def play(self, view: Game, side: int) -> Play: ...

    def intervenes(self, view: Game, side: int, play: Play) -> bool: ...

    def discards(self, view: Game, side: int) -> list[str]: ...

    def legends_to_draw(self, hand: Sequence[str], most: int) -> int: ...


@dataclass
class Record:
    """`leaders` holds, for each turn, who would have won a count of people at its end."""

    winner: int = PLAYER_1
    knock_out: bool = False
    rounds: int = 0
    plays: Counter[str] = field(default_factory=Counter)
    fights: int = 0
    cards_laid: int = 0
    leaders: list[int] = field(default_factory=list)
    placed: dict[str, int] = field(default_factory=dict)


def play_game(cards: Cards, players: Sequence[Player], rng: Random) -> Record:
    game, record = set_up(cards, rng), Record()
    side = PLAYER_1
    while True:
        take_turn(game, side, players, record)
        record.leaders.append(game.leader)
        record.knock_out = _beaten_side(game, side) is not None
        record.rounds, winner = game.round, end_turn(game, side)
        if winner is not None:
            record.winner = winner
            record.placed = {event: len(places) for event, places in game.placed.items()}
            return record
        side = 1 - side


def take_turn(game: Game, side: int, players: Sequence[Player], record: Record) -> None:
    player = players[side]
    play = player.play(game.seen_by(side, player.rng), side)
    record.plays[play.card or play.how] += 1
    resolve(game, side, play, players, record)
    draw_step(game, side, player)


def resolve(game: Game, side: int, play: Play, players: Sequence[Player], record: Record) -> None:
    """Carry out a play, with the opponent's answer or the fight that it starts."""
    sides = carry_out(game, side, play, _is_stopped(game, 1 - side, play, players[1 - side]))
    game.deal_moves()
    if sides:
        fight = GameFight(game, [player.tactician for player in players], *sides)
        record.fights += 1
        record.cards_laid += fight.play().cards


def rings_bell(game: Game, side: int, play: Play) -> bool:
    """Return whether *side* may stop *play* with the Warding Bell."""
    lin = game.upright("lin") if game.third("bell-merchant") else None
    powers = play.how == "destroy" or play.card in game.cards.senruo_powers
    return powers and lin is not None and lin.side == side


def _is_stopped(game: Game, side: int, play: Play, player: Player) -> bool:
    if play.how not in ("place", "destroy"):
        return False
    free = rings_bell(game, side, play)
    if not free and not ("intervene" in game.hands[side] and play.place in game.reach(side)):
        return False
    if not player.intervenes(game.seen_by(side, player.rng), side, play):
        return False
    if not free:
        game.spend(side, "intervene")
    return True


def draw_step(game: Game, side: int, player: Player) -> None:
    hand, cards = game.hands[side], game.cards
    for card in player.discards(game.seen_by(side, player.rng), side):
        hand.remove(card)
        if card in cards.initial_actions:
            game.action_decks[side].insert(0, card)
        else:
            game.used.append(card)
    most = min(cards.legends_drawn + ("teahouse" in game.reach(side)), cards.hand_size - len(hand))
    for _ in range(player.legends_to_draw(tuple(hand), most)):
        game.draw_legend(side)
    game.fill_hand(side)
    game.open_hands -= {side}


def is_knocked_out(game: Game, side: int) -> bool:
    return not any(f.side == side and f.hp and f.id != GRANDMA for f in game.figures)


def _beaten_side(game: Game, side: int) -> int | None:
    """Return the side that has lost by knock-out as the turn of *side* ends."""
    for each in (1 - side, side):
        if not any(f.side == each and f.id != GRANDMA for f in game.figures):
            return each
    unsheltered = side in game.sheltered or side != game.leader
    return side if is_knocked_out(game, side) and unsheltered else None


def end_turn(game: Game, side: int) -> int | None:
    """Return the winner, if the game ends with this turn of *side*."""
    if (beaten := _beaten_side(game, side)) is not None:
        return 1 - beaten
    game.sheltered -= {side}
    if is_knocked_out(game, side):
        game.sheltered |= {side}
    if side == PLAYER_2:
        if game.round >= game.cards.counting_round:
            if game.led_last_count == game.leader:
                return game.leader
            game.led_last_count = game.leader
        game.round += 1
    return None
