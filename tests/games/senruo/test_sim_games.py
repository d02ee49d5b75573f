"""Whole simulated games, and what the simulator owes to the cards and the booklet."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
import yaml
from click.testing import CliRunner
from support.data import load_project
from support.senruo import cards, start

from cardgen.diagnostics import Report
from tools.senruo_sim.__main__ import main
from tools.senruo_sim.fights import GameFight
from tools.senruo_sim.game import set_up
from tools.senruo_sim.judge import PLANS
from tools.senruo_sim.measure import figures, play_numbered
from tools.senruo_sim.odds import Odds
from tools.senruo_sim.players import Planner, RandomPlayer
from tools.senruo_sim.turns import Record, end_turn, take_turn

HERE = Path(__file__).parent
GAME = HERE.parents[2]


@pytest.fixture(scope="module")
def odds():
    return Odds(cards(), practice_fights=2)  # Fewer than in earnest, to keep the tests quick.


@pytest.fixture(scope="module")
def decks():
    return load_project(GAME, Report()).decks


def test_each_card_has_a_test(decks):
    source = "".join(file.read_text(encoding="utf-8") for file in HERE.glob("test_sim_*.py"))
    tested = {name.replace("_", "-") for name in re.findall(r"^def test_(\w+)", source, re.M)}
    played = ("player-1", "player-2", "legend", "set-up", "locations")
    assert {card.id for deck in played for card in decks[deck].cards} - tested == set()


def test_our_words_are_quoted_from_their_card_and_no_mark_is_printed(decks):
    for card in (card for deck in decks.values() for card in deck.cards):
        printed = " ".join(v for k, v in card.items() if isinstance(v, str) and k != "ours")
        assert "◆" not in printed
        for sentence in (card.get("ours") or "").split(". "):
            assert sentence in printed, card.id
    for file in (GAME / "rules.md", *GAME.glob("art/layouts/**/*.yaml")):
        assert "◆" not in file.read_text(encoding="utf-8"), file.name


def test_the_virtual_table_and_the_set_up_picture_start_as_the_cards_say(decks):
    source = (GAME / "cards.yaml").read_text(encoding="utf-8")
    assert set(re.findall(r"markers/group.*locations/([\w-]+)", source)) == set(cards().groups)
    drawn = yaml.safe_load((GAME / "art/layouts/booklet/set-up.yaml").read_bytes())["vars"]["map"]
    assert {who: place["id"] for place in drawn for who in place["figures"]} == cards().starts
    assert {(place["id"], place["name"], place["group"] or None) for place in drawn} == {
        (card.id, card.name, card.get("group"))
        for card in decks["locations"].cards
        if card.id in cards().places
    }


def test_random_games_lose_no_card_and_keep_every_limit(odds):
    whole = Counter([*cards().legends, *cards().initial_actions * 2, *cards().starts])
    for seed in range(25):
        game, side = set_up(cards(), Random(seed)), 0
        players = [RandomPlayer(odds, Random(seed + each)) for each in (100, 200)]
        while True:
            take_turn(game, side, players, Record())
            piles = [*game.hands, *game.action_decks, game.legends, game.used]
            found = Counter(card for pile in piles for card in pile)
            found.update(card for card in game.dead if card != "songjis-summons")
            found.update({event: len(places) for event, places in game.placed.items()})
            for figure in game.figures:
                found.update([figure.id, *dict(figure.skills)])
                assert 0 <= figure.hp <= 3 and game.may_stand(figure.id, figure.place), seed
            assert found == whole and len(game.hands[side]) == 5, seed
            if end_turn(game, side) is not None:
                break
            side = 1 - side


def test_the_planner_clearly_beats_random_play(odds):
    records = [play_numbered(cards(), odds, "random", 0, number) for number in range(10)]
    assert figures(cards(), records, "random")["rival_wins"] <= 0.1


def with_other_hidden_cards(game, side, rng):
    """Exchange the opponent's hand with the piles, and reorder every face-down pile."""
    other = game.copy()
    hand = other.hands[1 - side]
    for at, card in enumerate(hand):
        initial = card in cards().initial_actions
        pile = other.action_decks[1 - side] if initial else other.legends
        hand[at] = pile.pop()
        pile.insert(0, card)
    for pile in (other.legends, *other.action_decks):
        rng.shuffle(pile)
    return other


def test_the_planner_is_shown_no_hidden_card_and_plays_the_same_whatever_they_are(odds):
    class Spy(Planner):
        def play(self, view, side):
            self.seen = (
                repr((view.hands, view.legends, view.action_decks)),
                super().play(view, side),
            )
            return self.seen[1]

    game = set_up(cards(), Random(3))
    for turn in range(10):
        side, seen = turn % 2, []
        other = with_other_hidden_cards(game, side, Random(turn))
        assert other.hands != game.hands
        other.rng = Random(0)
        for table in (other, game):
            spies = [Spy(PLANS["general"], odds, Random(turn + each)) for each in (100, 200)]
            take_turn(table, side, spies, Record())
            seen.append(spies[side].seen)
        assert seen[0] == seen[1]


def test_a_fight_goes_the_same_way_whatever_the_unplayed_hidden_cards(odds):
    ends = set()
    for hidden in (["rally", "hunt"], ["tomb", "intervene"]):
        game = start()
        game.hands[0].extend(["iron-shirt", "evade"]), game.hands[1].extend(hidden)
        Random(hidden[0]).shuffle(game.legends)
        battle = GameFight(game, [odds.tactics] * 2, [game.find("kai")], [game.find("songji")])
        battle.log = []
        battle.play()
        ends.add(tuple(event.move.id for event in battle.log if hasattr(event, "outcome")))
    assert len(ends) == 1


def test_a_hand_that_was_shown_is_known():
    game = set_up(cards(), Random(0))
    game.hands[1][0], game.open_hands = "tomb", frozenset([1])
    assert game.seen_by(0, Random(1)).hands[1] == game.hands[1]


def test_the_figures_count_what_they_name():
    records = [
        Record(0, True, 10, Counter(explore=1, move=3), leaders=[0, 1, 0, 0], placed={"tomb": 3}),
        Record(1, False, 20, Counter({"pass": 1, "strategize": 1, "hunt": 2}), leaders=[1] * 4),
    ]
    found = figures(cards(), records, "rush")
    halves = ("player_1_wins", "third_event", "knock_outs", "last_round_changes_winner")
    assert [found[name] for name in halves] == [0.5] * 4
    assert (found["idle_turns"], found["median_rounds"], found["rival_wins"]) == (3 / 8, 15, 1)


def test_a_count_is_overturned_only_if_the_game_went_on_after_it():
    turns = 2 * cards().counting_round
    for more, winner, overturned in ((0, 1, 0), (4, 1, 1), (2, 0, 0)):
        record = Record(winner, plays=Counter(move=1), leaders=[0] * turns + [winner] * more)
        assert figures(cards(), [record], "general")["first_count_overturned"] == overturned


def test_the_command_prints_shares_as_json():
    result = CliRunner().invoke(main, ["--games", "1", "--seed", "1", "--json"])
    found = json.loads(result.output)
    assert all(0 <= found[name] <= 1 for name in ("player_1_wins", "idle_turns", "third_event"))
    assert CliRunner().invoke(main, ["--games", "0"]).exit_code == 2
