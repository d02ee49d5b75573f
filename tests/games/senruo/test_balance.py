from pathlib import Path
from statistics import median

import pytest
from support.combat import RandomPlayer
from support.data import load_project

from cardgen.combat.players import LookAhead
from cardgen.combat.section import SECTION
from cardgen.combat.simulate import tally
from cardgen.diagnostics import Report

PEER_RUNS, MIXED_RUNS = 300, 40


@pytest.fixture(scope="module")
def combat():
    report = Report()
    data = SECTION.of(load_project(Path(__file__).parents[3], report), report)
    assert report.error_count == 0
    return data.combat


def test_the_decks_are_balanced(combat):
    size = {deck.id: len(deck.moves) for deck in combat.decks.values()}
    decks = sorted(size, key=size.get, reverse=True)
    players = [LookAhead()] * 2
    peers, mixed = [], []
    for place, a in enumerate(decks):
        for b in decks[place + 1 :]:
            kind, runs = (peers, PEER_RUNS) if size[a] == size[b] else (mixed, MIXED_RUNS)
            kind.append(tally(combat, ([a], [b]), runs, players=players))
    assert (len(peers), len(mixed)) == (42, 49)
    assert [(duel.a, duel.b) for duel in peers if not 0.35 <= duel.a_share <= 0.65] == []
    assert sum(duel.a_wins for duel in mixed) > 0.65 * sum(duel.runs for duel in mixed)
    for duels in (peers, mixed):
        opener = sum(duel.opener_wins for duel in duels) / sum(duel.decided for duel in duels)
        assert 0.45 <= opener <= 0.55
        assert 10 <= median(length for duel in duels for length in duel.lengths) <= 24


def test_looking_ahead_clearly_beats_random_play_with_every_deck(combat):
    for deck in combat.decks:
        duel = tally(combat, ([deck], [deck]), 60, players=[LookAhead(), RandomPlayer()])
        assert duel.a_share > 0.75, deck
