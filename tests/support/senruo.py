"""Senruo's table, laid out for a test of one rule."""

from functools import cache
from random import Random

from tools.senruo_sim.cards import load_cards
from tools.senruo_sim.fights import GameFight
from tools.senruo_sim.game import Figure, set_up
from tools.senruo_sim.plays import legal_plays
from tools.senruo_sim.tactics import Tactics
from tools.senruo_sim.turns import Record, resolve

cards = cache(load_cards)


class Scripted(Tactics):
    """A player who always intervenes, and never gives up or plays a card in a fight."""

    def __init__(self):
        super().__init__()
        self.rng, self.tactician = Random(0), self

    def intervenes(self, view, side, play):
        return True

    def trick(self, fight, tricks):
        return None

    def gives_up(self, fight):
        return False


def start(seed=0):
    """The first turn, with empty hands."""
    game = set_up(cards(), Random(seed))
    for hand, deck in zip(game.hands, game.action_decks, strict=True):
        deck += hand
        hand.clear()
    return game


def put(game, character, place=None, hp=3, side=None):
    """Move a figure, or with *side* add one."""
    if side is not None:
        game.search(character)
        game.figures.append(Figure(character, side, place, hp))
    figure = game.find(character) if side is None else game.figures[-1]
    figure.place, figure.hp = place or figure.place, hp
    game.deal_moves()
    return figure


def give(game, side, card):
    if card and card not in game.hands[side]:
        if not game.search(card):
            game.action_decks[side].remove(card)
        game.hands[side].append(card)


def options(game, side, card, who=None, targets=None, **fields):
    """Put *card* into the hand, and return its legal plays. Figures are named by their ids."""
    give(game, side, card)

    def named(figures, wanted):
        return wanted is None or [game.figures[at].id for at in figures] == wanted.split()

    return [
        play
        for play in legal_plays(game, side)
        if play.card == card
        and named(play.who, who)
        and named(play.targets, targets)
        and all(getattr(play, name) == value for name, value in fields.items())
    ]


def places(game, side, card, **fields):
    return {play.place for play in options(game, side, card, **fields)}


def play(game, side, card, who="", targets="", **fields):
    [chosen] = options(game, side, card, who, targets, **fields)
    record = Record()
    resolve(game, side, chosen, [Scripted(), Scripted()], record)
    return record


def hp(game, characters):
    return [game.find(character).hp for character in characters.split()]


def fight(game, attacker, target, place="forest", **shows):
    """Begin a fight at *place*. A keyword gives the ids of a character's face-up moves."""
    sides = [[game.find(name) for name in side.split()] for side in (attacker, target)]
    for figure in sides[0] + sides[1]:
        figure.place = place
        if names := shows.get(figure.id.replace("-", "_")):
            moves = {move.id: move for move in cards().combat.decks[figure.id].moves}
            figure.shows = tuple(moves[name] for name in names.split())
            figure.hp = len(figure.shows)
    return GameFight(game, [Scripted(), Scripted()], *sides)


def lay(battle, names):
    """Lay these moves in turn, and return the last one's outcome."""
    for name in names.split():
        side = battle.sides[battle.turn]
        laid = battle.lay(*next((f, m) for f in side for m in f.face_up if m.id == name))
    return laid.outcome
