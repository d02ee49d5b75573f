"""The simulator's events, characters and earned skills. Each card has a test named after it."""

from support.senruo import fight, give, hp, lay, options, places, play, put, start

from cardgen.combat.fight import Ending
from tools.senruo_sim.characters import stays
from tools.senruo_sim.turns import end_turn

TWO, THREE = ("woods", "dirt-road"), ("woods", "dirt-road", "forest")


def place(game, side, event, where="camp-site", who="", **fields):
    return play(game, side, event, who, how="place", place=where, **fields)


def place_third(game, side, event, where="plains", who="", **fields):
    game.placed[event] = TWO
    place(game, side, event, where, who, **fields)


def act(game, side, event, who="", **fields):
    before = dict(game.placed)
    play(game, side, event, who, how="action", **fields)
    assert game.placed == before and game.used[-1] == event


def serves(game, character):
    """Return the side with which a character on the map stays, if it does."""
    figure = game.find(character)
    return figure.side if stays(game, figure) else None


def knock_out_songji(game, attacker="chio", blow="high-strike", where="forest"):
    shows = {
        attacker.replace("-", "_"): f"{blow} {'low-sweep' if attacker == 'chio' else 'cross-wind'}"
    }
    battle = fight(game, attacker, "songji", where, songji="low-sweep", **shows)
    lay(battle, blow)
    battle.standing.strike |= 1  # Whatever the blow, Low Sweep does not cover the head.
    lay(battle, "low-sweep")
    return battle.play()


def test_placing_moves_one_character_raises_the_level_and_fetches_the_next():
    game = start()
    place(game, 0, "bell-merchant", "woods", "lin")
    assert (game.level, game.hands[0], game.find("lin").place) == (1, ["bell-merchant"], "woods")
    assert "woods" not in places(game, 0, "bell-merchant", how="place")
    place(game, 0, "bell-merchant", "forest", "lin")
    assert fight(game, "chio", "songji").options.give_up_after == 2


def test_an_event_fetches_its_character_unless_somebody_has_it():
    game = start()
    assert place(game, 0, "tomb", "burning-woods", targets="songji").fights == 1
    assert "yaonong" in game.legends
    give(game, 1, "yaonong")
    assert not options(game, 0, "tomb")


def test_tomb():
    game = start()
    put(game, "kai", hp=1), put(game, "songji", "camp-site", hp=1)
    game.placed["senruo-stronghold"] = ("forest",)
    assert "forest" not in places(game, 1, "tomb", how="place")
    place(game, 1, "tomb")
    assert hp(game, "kai songji") == [2, 2] and serves(game, "yaonong") is None
    act(game, 1, "tomb")
    assert hp(game, "chio kai songji") == [2, 1, 2]
    place_third(game, 1, "tomb", who="yaonong")
    assert serves(game, "yaonong") == 0


def test_sage_meeting():
    game = start()
    act(game, 1, "sage-meeting")
    assert hp(game, "chio kai") == [2, 3]
    place(game, 0, "sage-meeting")
    assert hp(game, "chio") == [3] and not options(game, 0, "sage-meeting", how="place")
    game.people["camp-site"] = 3
    place_third(game, 0, "sage-meeting", who="chio")
    assert serves(game, "sage") == 0 and game.find("sage").place == "plains"


def test_redemption():
    game = start()
    assert places(game, 1, "redemption", how="place") == {"camp-site"}
    put(game, "buliu-brothers", "camp-site", hp=2, side=1)
    act(game, 0, "redemption")
    assert hp(game, "buliu-brothers") == [1]
    place(game, 1, "redemption")
    assert hp(game, "buliu-brothers") == [2]
    place_third(game, 0, "redemption", "camp-site")
    assert serves(game, "buliu-brothers") == 0


def test_liberation():
    game = start()
    act(game, 1, "liberation")
    assert game.score(0) == 0
    lin = game.find("lin")
    lin.side, lin.enslaved = 1, True
    place(game, 0, "liberation", "plains", "kai")
    assert (game.owner["plains"], lin.side, lin.enslaved) == (0, 0, False)


def test_erase_the_seal():
    for placed, leaves in ((TWO, False), (THREE, True)):
        game = start()
        game.placed["liberation"] = placed
        put(game, "senruo", "forest", side=1)
        shows = {"kai": "stand-between closed-gate", "senruo": "low-sweep falling-leaf"}
        battle = fight(game, "kai", "senruo", **shows)
        assert lay(battle, "stand-between low-sweep") == "hit"
        assert (battle.result is not None) == leaves
    assert battle.play().winner == 0 and game.legends.count("senruo") == 3


def test_bell_merchant():
    game = start()
    put(game, "songji", "camp-site")
    act(game, 1, "bell-merchant")
    place(game, 0, "bell-merchant")
    assert hp(game, "lin songji") == [2, 2]
    game.people["plains"] = 3
    place(game, 0, "bell-merchant", "plains", "lin")
    assert hp(game, "lin chio") == [3, 2]


def test_warding_bell():
    game = start()
    place_third(game, 0, "bell-merchant", who="lin")
    place(game, 1, "senruo-stronghold", "woods")
    place(game, 1, "deadly-conflict", "woods")
    assert (game.count("senruo-stronghold"), game.count("deadly-conflict")) == (0, 1)
    put(game, "lin", hp=0)
    place(game, 1, "senruo-stronghold", "woods")
    assert game.count("senruo-stronghold") == 1


def test_senruo_stronghold():
    game = start()
    game.placed |= {"tomb": ("teahouse",), "sage-meeting": ("forest",)}
    assert not {"teahouse", "forest"} & places(game, 1, "senruo-stronghold", how="place")
    put(game, "songji", "camp-site", hp=2), put(game, "kai", hp=2)
    for _ in range(2):  # The second cannot take the last point.
        act(game, 0, "senruo-stronghold", place="camp-site")
        assert hp(game, "songji kai") == [1, 2]
    place(game, 1, "senruo-stronghold")
    assert hp(game, "songji kai") == [3, 2] and game.in_territory("camp-site")
    place_third(game, 1, "senruo-stronghold")
    assert serves(game, "senruo-governors") == 1


def test_mesmerize():
    game = start()
    assert not options(game, 1, "mesmerize", how="place")
    put(game, "kai", "burning-woods")
    place(game, 1, "mesmerize", "burning-woods")
    assert hp(game, "kai songji") == [2, 3]
    act(game, 0, "mesmerize", "kai")
    assert hp(game, "kai") == [3]


def test_turning_gaze():
    game = start()
    game.placed["mesmerize"] = THREE
    result = fight(game, "chio", "senruo-grandmaster", "senruo-heartland").play()
    assert (result.winner, result.cards, game.find("chio").side) == (1, 0, 0)
    assert fight(game, "chio", "songji", "plains").play().cards > 0


def test_assimilate():
    game = start()
    assert places(game, 0, "assimilate", how="place") == {"camp-site"}
    put(game, "kai", hp=1)
    place(game, 0, "assimilate")
    act(game, 1, "assimilate")
    assert hp(game, "chio kai yikume") == [2, 1, 2]
    put(game, "kai", "plains")
    place_third(game, 0, "assimilate", who="yikume")
    assert serves(game, "yikume") == 0


def test_bloodlust():
    game = start()
    assert not options(game, 1, "bloodlust")
    put(game, "yikume", "burning-woods", side=0)
    act(game, 1, "bloodlust")
    assert hp(game, "yikume songji") == [2, 3]
    place(game, 1, "bloodlust", "burning-woods")
    assert hp(game, "yikume") == [3] and options(game, 0, "attack", "yikume", "songji")
    place_third(game, 1, "bloodlust", "burning-woods")
    assert serves(game, "yikume") == 1


def test_calamity():
    game = start()
    place(game, 1, "calamity")
    assert (game.score(0), game.score(1)) == (0, 2)
    assert not options(game, 0, "calamity", how="place")
    act(game, 0, "calamity", place="camp-site")
    assert game.score(1) == 1 and not options(game, 1, "senruo", how="destroy")
    game.placed["calamity"] = THREE
    play(game, 1, "senruo", how="destroy", place="plains")
    assert "plains" not in game.people and "plains" not in places(game, 0, "move")
    act(game, 0, "calamity", place="plains")
    assert not game.destroyed


def test_after_the_third_calamity_a_senruo_can_be_stopped_or_buy_a_hunt():
    game = start()
    game.placed["calamity"] = THREE
    give(game, 0, "intervene"), put(game, "senruo", "woods", side=1)
    play(game, 1, "", how="destroy", place="camp-site")
    assert not game.destroyed and not game.find("senruo") and game.used == ["senruo"]
    game.destroyed = frozenset(game.places)
    assert play(game, 1, "senruo", "songji", "kai").fights == 1


def test_animosity():
    game = start()
    act(game, 0, "animosity", pick="yikume")
    play(game, 0, "yikume", place="woods")
    place(game, 0, "animosity")
    assert game.find("yikume") and "yaonong" in game.legends
    play(game, 0, "yaonong", place="woods")
    assert game.find("yaonong")
    game.placed["animosity"] = THREE
    play(game, 0, "", how="pass")
    assert not game.find("yaonong")


def test_deadly_conflict():
    game = start()
    act(game, 0, "deadly-conflict")
    result = fight(game, "kai", "songji").play()
    assert sorted(hp(game, "kai songji")) == [2, 3] and result.winner is not None
    place(game, 0, "deadly-conflict")
    assert fight(game.copy(), "kai", "songji").options.give_up_after is None
    assert knock_out_songji(game).ending is Ending.KNOCK_OUT
    assert "songji" in game.legends and not game.deadly_next
    assert not options(game.copy(), 0, "songji")
    play(game, 1, "songji", place="woods")
    game.placed["deadly-conflict"] = THREE
    knock_out_songji(game)
    assert game.dead == ("songji",) and not game.find("songji") and not game.in_piles("songji")


def test_paper_message():
    game = start()
    act(game, 0, "paper-message", "songji", place="woods")
    assert game.find("songji").place == "woods" and game.open_hands == {0}
    place_third(game, 0, "paper-message")
    assert game.open_hands == {0, 1} and game.people["nanhong-plateau"] == 3
    assert "nanhong-plateau" in places(game, 0, "move") and game.score(0) == 1


def starts_at(character):
    game = start()
    return serves(game, character), game.find(character).place


def test_chio():
    assert starts_at("chio") == (0, "camp-site")


def test_kai():
    assert starts_at("kai") == (0, "camp-site")


def test_lin():
    assert starts_at("lin") == (0, "camp-site")


def test_songji():
    assert starts_at("songji") == (1, "burning-woods")


def test_senruo_grandmaster():
    assert starts_at("senruo-grandmaster") == (1, "senruo-heartland")
    assert places(start(), 1, "move", who="senruo-grandmaster") == {"burning-woods"}
    assert not options(start(), 1, "hunt", "senruo-grandmaster")


def test_songjis_summons():
    for dead, fighters in (((), 2), (("songjis-summons",), 1)):
        game = start()
        game.dead = dead
        battle = fight(game, "songji", "kai", songji="call-the-fire low-sweep")
        lay(battle, "call-the-fire")
        assert len(battle.sides[1]) == fighters
        battle.play()
        assert not game.find("songjis-summons") and not game.in_piles("songjis-summons")


def sides_served(character):
    return [side for side in (0, 1) if options(start(), side, character, how="bring")]


def fights_once(character, side):
    game = start()
    record = play(game, side, character, targets=("senruo-grandmaster", "kai")[side])
    return record.fights == 1 and not game.find(character) and character in game.legends


def test_yaonong():
    assert sides_served("yaonong") == [0, 1] and fights_once("yaonong", 1)


def test_buliu_brothers():
    assert sides_served("buliu-brothers") == [0, 1] and fights_once("buliu-brothers", 0)


def test_sage():
    assert sides_served("sage") == [0] and fights_once("sage", 0)


def test_senruo_governors():
    assert sides_served("senruo-governors") == [1] and fights_once("senruo-governors", 1)


def test_yikume():
    assert sides_served("yikume") == [0] and fights_once("yikume", 0)
    game = start()
    assert not options(game, 0, "yikume", targets="songji")
    play(game, 0, "yikume", place="burning-woods")
    assert not options(game, 1, "attack")


def test_nanhong():
    assert sides_served("nanhong") == []
    game = start()
    put(game, "yaonong", "camp-site", side=1)
    play(game, 1, "nanhong", place="woods")
    play(game, 1, "attack", "yaonong", "kai")
    assert "nanhong" in game.legends


def test_senruo():
    assert sides_served("senruo") == [1]
    game = start()
    play(game, 1, "senruo", targets="lin")
    assert serves(game, "senruo") == 1
    put(game, "yikume", "woods", side=0)
    assert places(game, 0, "senruo") == {"woods"}
    put(game, "senruo", "camp-site"), put(game, "senruo", "camp-site", side=1)
    assert {len(choice.who) for choice in options(game, 1, "attack")} == {1}


def test_kuyin():
    assert sides_served("kuyin") == [1]
    game = start()
    put(game, "kai", hp=0)
    play(game, 0, "kuyin", "kai")
    assert hp(game, "kai") == [3] and game.used == ["kuyin"]
    play(game, 0, "kuyins-grandma", place="woods")
    play(game, 0, "kuyin", place="plains", how="bring")
    put(game, "kai", hp=1)
    play(game, 0, "", "kai", how="cure")
    assert hp(game, "kai") == [3] and serves(game, "kuyin") == 0


def test_kuyins_grandma():
    assert sides_served("kuyins-grandma") == [0]
    game = start()
    play(game, 0, "kuyins-grandma", place="burning-woods")
    assert not options(game, 0, "attack") and not options(game, 1, "attack")
    assert places(game, 0, "rally") == {"burning-woods"}


def test_enslave_takes_the_fallen_at_1_hp():
    game = start()
    put(game, "buliu-brothers", "forest", side=0)
    knock_out_songji(game, "buliu-brothers", "shackles")
    assert (serves(game, "songji"), hp(game, "songji")) == (0, [1])


def test_a_side_with_nobody_standing_loses_at_the_end_of_its_own_turn():
    game = start()
    put(game, "kuyins-grandma", "woods", side=0)
    for character in ("chio", "kai", "lin"):
        put(game, character, hp=0)
    game.people["senruo-heartland"] = 2
    assert (end_turn(game, 1), end_turn(game, 0)) == (None, 1)


def test_a_lead_in_people_gives_one_more_turn_each_time_that_the_last_character_falls():
    game, winners = start(), []
    game.people["senruo-heartland"] = 2
    put(game, "senruo-grandmaster", hp=0)
    for songji in (0, 1, 0, 0):
        put(game, "songji", hp=songji)
        winners.append(end_turn(game, 1))
    assert winners == [None, None, None, 0]


def test_a_side_with_no_character_on_the_map_loses_at_once_whoever_leads():
    for turn in (0, 1):
        game = start()
        game.people["senruo-heartland"] = 3
        game.figures = [figure for figure in game.figures if figure.side == 0]
        assert end_turn(game, turn) == 0


def test_it_takes_two_counts_running_to_win_and_player_1_leads_on_a_tie():
    game = start()
    game.round, winners = game.cards.counting_round - 1, []
    for size in (2, 2, 1, 2, 1, 1):
        game.people["senruo-heartland"] = size
        winners += [end_turn(game, 0), end_turn(game, 1)]
    assert winners == [None] * 11 + [0]
