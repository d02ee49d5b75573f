"""The simulator's action cards, skills and locations. Each card has a test named after it."""

from dataclasses import replace

from support.senruo import (
    Scripted,
    fight,
    give,
    hp,
    lay,
    options,
    places,
    play,
    put,
    start,
)

from cardgen.combat.fight import Ending
from tools.senruo_sim.fights import Assisting, Leaving, Returning
from tools.senruo_sim.skills import SkillUse
from tools.senruo_sim.turns import draw_step

CHIO, SONGJI = "high-strike low-sweep rising-tide", "twin-dragons low-sweep crane-stance"


def duel(game, attacker="chio", target="songji", place="forest"):
    """Songji cannot answer High Strike with Low Sweep, nor Chio answer Twin Dragons with it."""
    return fight(game, attacker, target, place, chio=CHIO, songji=SONGJI)


def tricks(battle, kind):
    return [trick for trick in battle.tricks() if isinstance(trick, kind)]


def use(battle, skill, move=None, upgraded=False, **fields):
    """Use a skill of Chio's: from the hand, or attached if it is upgraded."""
    if upgraded:
        battle.game.find("chio").skills = ((skill, True),)
    else:
        give(battle.game, 0, skill)
    [chosen] = [
        trick
        for trick in tricks(battle, SkillUse)
        if (trick.move and trick.move.id) == move
        and all(getattr(trick, name) == value for name, value in fields.items())
    ]
    battle.use(chosen)


def test_attack():
    game = start()
    assert not options(game, 0, "attack")
    put(game, "songji", "camp-site")
    assert {len(choice.who) for choice in options(game, 0, "attack")} == {1}
    assert options(game, 1, "attack", "songji", "chio kai lin")
    assert play(game, 1, "attack", "songji", "lin").fights == 1
    assert hp(game, "chio kai") == [3, 3] and "attack" in game.action_decks[1]


def test_move():
    game = start()
    put(game, "lin", hp=0)
    assert not options(game, 0, "move", "lin")
    play(game, 0, "move", "chio kai", place="plains")
    assert [figure.id for figure in game.at("plains")] == ["chio", "kai"]


def test_explore():
    game = start()
    second, top = game.legends[-2:]
    play(game, 0, "explore", pick="")
    game.used = ["kai"]
    play(game, 0, "explore", pick="kai")
    assert (game.hands[0], game.used) == ([top, "kai"], [second])


def test_train():
    game = start()
    give(game, 0, "iron-shirt")
    for how, skills in [("add", [False]), ("upgrade", [True]), ("discard", [])]:
        play(game, 0, "train", "kai", how=how)
        assert game.find("kai").skills == tuple(("iron-shirt", level) for level in skills)
    assert (game.hands[0], game.used) == ([], ["iron-shirt"])


def test_intervene():
    game = start()
    give(game, 0, "intervene")
    play(game, 1, "senruo-stronghold", "songji", how="place", place="camp-site")
    assert (game.placed, game.used, game.hands[0]) == ({}, ["senruo-stronghold"], [])
    assert game.find("songji").place == "burning-woods"
    give(game, 0, "intervene")
    play(game, 1, "senruo-stronghold", how="place", place="woods")
    assert game.count("senruo-stronghold") == 1


def test_strategize():
    game, deals = start(), set()
    put(game, "kai", hp=2)
    for _ in range(5):
        play(game, 0, "strategize", "kai")
        deals.add(game.find("kai").shows)
    assert len(deals) > 1 and {len(deal) for deal in deals} == {2}
    play(game, 0, "strategize")
    assert len(game.hands[0]) == 5


def test_hunt():
    game = start()
    assert play(game, 0, "hunt", "kai", "senruo-grandmaster").fights == 1
    assert game.find("kai").place == "senruo-heartland" and game.used == ["hunt"]


def test_evade():
    game = start()
    give(game, 0, "evade")
    battle = duel(game, "chio kai")
    battle.use(tricks(battle, Leaving)[0])
    assert battle.result is None and game.find("chio").place != "forest"
    give(game, 0, "evade")
    battle.use(tricks(battle, Leaving)[0])
    assert (battle.result.ending, battle.result.winner) == (Ending.FLED, None)


def test_hide():
    game = start()
    give(game, 0, "hide")
    battle = duel(game)
    assert not tricks(battle, Leaving)
    game.people["forest"] = 3
    battle.use(tricks(battle, Leaving)[0])
    assert battle.play().winner is None and game.find("chio").place == "forest"


def test_assist():
    game = start()
    give(game, 0, "assist")
    battle = duel(game)
    battle.use(tricks(battle, Assisting)[-1])
    assert len(battle.sides[0]) == 3 and len(game.at("forest")) == 4 and game.used == ["assist"]


def test_rally():
    game = start()
    put(game, "kai", "woods")
    assert places(game, 0, "rally") == {"woods"}
    play(game, 0, "rally")
    assert game.score(0) == 2


def test_settle():
    game = start()
    put(game, "songji", "camp-site")
    play(game, 1, "settle", place="camp-site")
    assert (game.score(0), game.score(1)) == (0, 3)


def test_develop():
    game = start()
    assert not options(game, 0, "develop")
    game.people["camp-site"] = 2
    play(game, 0, "develop")
    assert game.score(0) == 3


def test_rest():
    game = start()
    put(game, "kai", "woods", hp=0)
    play(game, 0, "rest", "kai")
    assert hp(game, "kai") == [1] and len(game.find("kai").shows) == 1


def test_harvest():
    game = start()
    put(game, "kai", hp=1), put(game, "songji", "camp-site", hp=1)
    assert "camp-site" not in places(game, 1, "harvest")
    play(game, 0, "harvest")
    assert hp(game, "chio kai songji") == [3, 2, 2]


def test_festival():
    game = start()
    put(game, "kai", hp=0)
    assert not options(game, 0, "festival")
    game.people["camp-site"] = 3
    play(game, 0, "festival")
    assert hp(game, "kai") == [3]


def test_befriend():
    game = start()
    put(game, "lin", "senruo-heartland")
    play(game, 0, "befriend")
    assert (game.score(0), game.score(1)) == (2, 0)


def test_rise_up():
    game = start()
    play(game, 1, "rise-up")
    battle = duel(game, place="senruo-heartland")
    assert lay(battle, "high-strike low-sweep") == "hit"
    assert (battle.sides[1][0].hp, battle.hits_taken, battle.shielded) == (3, [0, 0], None)


def test_hearsay():
    game = start()
    play(game, 0, "hearsay")
    assert game.score(1) == 0 and game.people["senruo-heartland"] == 1


def test_iron_shirt():
    for upgraded, hits in ((False, 1), (True, 0)):
        battle = duel(start(), "songji", "chio")
        lay(battle, "twin-dragons")
        use(battle, "iron-shirt", "low-sweep", upgraded)
        assert battle.hits_taken == [hits, 0]
        battle.play()
        deck = battle.combat.decks["chio"]
        assert set(battle.game.find("chio").shows) <= set(deck.moves)


def test_cloud_step():
    battle = duel(start(), "songji", "chio")
    lay(battle, "twin-dragons")
    give(battle.game, 0, "cloud-step")
    assert not tricks(battle, SkillUse)
    use(battle, "cloud-step", upgraded=True)
    assert battle.standing is None
    lay(battle, "high-strike crane-stance")
    assert not any(trick.attached for trick in tricks(battle, SkillUse))


def test_second_wind():
    for upgraded in (False, True):
        battle = fight(start(), "chio", "songji", chio="low-sweep high-strike", songji=SONGJI)
        lay(battle, "low-sweep crane-stance")
        use(battle, "second-wind", upgraded=upgraded)
        assert battle.sides[0][0].hp == len(battle.sides[0][0].face_up) == 2 + upgraded


def test_hidden_dart():
    for upgraded in (False, True):
        battle = duel(start())
        use(battle, "hidden-dart", "high-strike", upgraded, height=0b0010)
        assert lay(battle, "twin-dragons") == ("hit" if upgraded else "neutralize")


def test_pressure_point():
    battle = duel(start())
    use(battle, "pressure-point")
    assert len(battle.sides[1][0].face_up) == 2
    battle = duel(start())
    use(battle, "pressure-point", "twin-dragons", upgraded=True)
    assert [move.id for move in battle.sides[1][0].face_up] == ["low-sweep", "crane-stance"]


def test_serpent_needle():
    battle = duel(start())
    use(battle, "serpent-needle", "high-strike")
    assert not battle.sides[1][0].poisoned
    lay(battle, "low-sweep")
    assert battle.sides[1][0].poisoned
    battle = duel(start())
    use(battle, "serpent-needle", upgraded=True)
    assert battle.sides[1][0].poisoned


def test_woods():
    assert (duel(start()).turn, duel(start(), place="woods").turn) == (0, 1)


def test_dirt_road():
    game = start()
    for character in ("chio", "kai", "lin", "songji"):
        put(game, character, "dirt-road")
    assert {len(choice.who) for choice in options(game, 0, "attack")} == {1, 2}


def test_camp_site():
    game = start()
    put(game, "kai", hp=0)
    play(game, 0, "rest", "kai")
    assert hp(game, "kai") == [3]


def test_plains():
    for place, gets_away in (("plains", False), ("forest", True)):
        game = start()
        give(game, 0, "evade")
        battle = fight(game, "lin", "songji", place, lin="barefoot-dash low-sweep")
        assert bool(tricks(battle, Leaving)) == gets_away
        lay(battle, "barefoot-dash")
        assert (battle.result is not None) == gets_away
    assert battle.play().winner is None and game.find("lin").place != "forest"


class Greedy(Scripted):
    def discards(self, view, side):
        return view.hands[side]

    def legends_to_draw(self, hand, most):
        return most


def test_teahouse():
    for place, legends in (("plains", 2), ("teahouse", 3)):
        game = start()
        put(game, "lin", place)
        draw_step(game, 0, Greedy())
        assert (len(game.hands[0]), len(game.legends)) == (5, 102 - legends)


def test_forest():
    game = start()
    put(game, "songji", "forest")
    assert places(game, 0, "hunt") == {"senruo-heartland"}


def test_forest_shrine():
    game = start()
    assert "forest-shrine" not in places(game, 1, "calamity", how="place")
    assert "forest-shrine" in places(game, 1, "deadly-conflict", how="place")


def test_burning_woods():
    assert len(duel(start(), place="burning-woods").sides[1]) == 2
    assert len(duel(start(), "songji", "chio", "burning-woods").sides[1]) == 1


def test_senruo_heartland():
    game = start()
    put(game, "senruo-governors", "woods", side=1), put(game, "lin", "senruo-heartland")
    play(game, 0, "befriend")
    assert not game.find("senruo-governors") and not options(game, 1, "senruo-governors")


def test_nanhong_plateau():
    game = start()
    assert "nanhong-plateau" not in places(game, 0, "move")
    game.owner["nanhong-plateau"] = 1
    play(game, 1, "", "songji", how="move", place="woods")
    assert game.find("songji").place == "woods"


def test_any_card_can_be_discarded_and_an_action_goes_under_its_deck():
    game = start()
    give(game, 0, "train"), give(game, 0, "rest")
    draw_step(game, 0, Greedy())
    assert (game.action_decks[0][0], game.used) == ("train", ["rest"])


def test_the_used_legends_become_the_new_deck():
    game = start()
    game.used, game.legends = game.legends, []
    game.draw_legend(0)
    assert (len(game.legends), game.used) == (101, [])


def test_the_winner_takes_the_people_and_the_beaten_stay():
    game = start()
    result = fight(game, "chio", "songji", "teahouse").play()
    assert game.owner["teahouse"] == result.winner and len(game.at("teahouse")) == 2
    assert all(len(figure.shows) == figure.hp for figure in game.figures)


def test_quick_refill_replaces_each_move_and_a_returned_one_is_hit():
    game = start()
    game.cards = replace(game.cards, quick_refill=True)
    battle = duel(game)
    lay(battle, "high-strike")
    assert len(battle.sides[0][0].face_up) == 3
    battle.use(tricks(battle, Returning)[0])
    assert (battle.sides[1][0].hp, battle.standing, battle.turn) == (2, None, 0)
