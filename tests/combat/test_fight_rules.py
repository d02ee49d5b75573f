from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from support.combat import HEIGHTS, RandomPlayer, deck, effect, lay, move, system, table

from cardgen.combat.dots import heights_of, resolve
from cardgen.combat.fight import MAX_CARDS, Fight
from cardgen.combat.model import DUEL, VALID_TIMINGS, FightOptions
from cardgen.combat.narrate import narrate
from cardgen.combat.players import LookAhead


def shown(fighter):
    return sorted(card.id for card in fighter.face_up)


def test_every_set_of_dots_resolves_as_the_rules_say():
    for dots in product(range(16), repeat=3):
        attack, guard, strike = (set(heights_of(each, HEIGHTS)) for each in dots)
        if not attack:
            expected = "open"
        elif attack <= guard:
            expected = "counter"
        else:
            expected = "neutralize" if attack <= guard | strike else "hit"
        assert resolve(*dots) == expected


def test_no_attack_stands_after_neutralizing():
    fight = table(["/h", "/c", "/l"], ["/h", "/w", "/l"])
    assert lay(fight, "/h", "/h", "/c") == ["open", "neutralize", "open"]


@pytest.mark.parametrize(("optional", "outcome"), [(False, "neutralize"), (True, "hit")])
def test_a_doomed_player_declines_to_neutralize_only_where_the_game_allows(optional, outcome):
    # After neutralizing, "/w" would hit anyway, and the card laid then would make no attack.
    fight = table(["/h", "/w"], ["/h", "/"], optional_neutralize=optional)
    fight.sides[0][0].hp = 3
    lay(fight, "/h")
    fight.go()
    laid = [event for event in fight.log if hasattr(event, "outcome")][-1]
    assert laid.outcome == outcome
    assert (fight.standing is laid, fight.sides[1][0].hp) == (optional, 2 - optional)


def test_a_safe_player_neutralizes_though_it_need_not():
    fight = table(["/h", "/w"], ["/h", "w/"], optional_neutralize=True)
    lay(fight, "/h")
    fight.go()
    assert (fight.standing, fight.sides[1][0].hp) == (None, 2)


def test_a_hit_refills_both_then_costs_a_slot_and_the_new_attack_stands():
    fight = table(["/h", "/c", "/l"], ["/w", "c/c", "l/l"])
    assert lay(fight, "/h", "/w") == ["open", "hit"]
    (attacker,), (victim,) = fight.sides
    assert (attacker.hp, len(attacker.face_up), attacker.laid) == (3, 3, [])
    assert (victim.hp, len(victim.face_up)) == (2, 2)
    assert [card.id for card in victim.laid] == ["/w"]
    assert heights_of(fight.standing.strike, HEIGHTS) == ("w",)


def test_both_refill_when_one_side_has_no_card():
    fight = table(["/h", "c/w"], ["h/c", "w/l", "l/l"])
    lay(fight, "/h", "h/c")
    assert [len(side[0].face_up) for side in fight.sides] == [1, 2]
    lay(fight, "c/w")
    assert [len(side[0].face_up) for side in fight.sides] == [2, 3]


def test_the_hit_falls_on_the_owner_of_the_card_and_one_knock_out_ends_it():
    fight = table(["/h", "/c"], (["w/w", "l/l"], ["c/c"]))
    lay(fight, "/h", "c/c")
    assert [fighter.hp for fighter in fight.sides[1]] == [2, 0]
    assert (fight.result.ending, fight.result.winner) == ("knock-out", 0)


def test_a_side_refills_only_when_all_its_characters_are_out_of_cards():
    fight = table((["/h"], ["c/w"]), ["h/c", "w/l"])
    lay(fight, "/h")
    assert shown(fight.sides[0][0]) == []


def test_many_cards_without_a_hit_end_in_a_draw():
    result = table(["/", "/"], ["/", "/"], draw_after=7).play()
    assert (result.ending, result.winner, result.cards) == ("draw", None, 7)


def duel(first, second, options=DUEL, **numbers):
    fight = Fight(system(**numbers), [LookAhead()] * 2, Random(0), options)
    fight.join(0, deck("a", *[first] * 6))
    fight.join(1, deck("b", *[second] * 6))
    return fight, fight.play()


@pytest.mark.parametrize(("level", "ending", "hp"), [(2, "gave-up", 1), (3, "knock-out", 0)])
def test_giving_up_takes_as_many_hits_as_the_level(level, ending, hp):
    fight, result = duel("/h", "/", FightOptions(give_up_after=level))
    assert (result.ending, result.winner, fight.sides[1][0].hp) == (ending, 0, hp)


def test_endless_hitting_and_healing_still_ends():
    drain = effect("heal", "hit")
    _, result = duel(move("/h", drain), move("/c", drain))
    assert (result.ending, result.cards) == ("draw", MAX_CARDS)


def test_poison_leaves_one_slot_empty_but_never_all():
    fight = table([move("/h", effect("poison", "hit")), "/c", "/l"], ["/", "/", "/"])
    lay(fight, "/h", "/")
    victim = fight.sides[1][0]
    assert (victim.hp, victim.slots) == (2, 1)
    victim.hp = 1
    assert victim.slots == 1


def test_wound_costs_a_second_slot_and_enslave_needs_a_knock_out():
    laid_card = move("/h", effect("wound", "hit"), effect("enslave", "knock-out"))
    fight = table([laid_card, "/c"], ["/", "/", "/"])
    lay(fight, "/h", "/")
    assert (fight.sides[1][0].hp, fight.result) == (1, None)
    fight = table([laid_card, "/c"], ["/", "/"])
    lay(fight, "/h", "/")
    assert fight.result.enslaved


@pytest.mark.parametrize(
    ("opening", "options", "fled"),
    [("/c", FightOptions(), True), ("/h", FightOptions(), False), ("/c", DUEL, False)],
)
def test_flee_fails_when_hit_or_in_a_duel(opening, options, fled):
    fight = table(["/c", "/h"], [move("c/", effect("flee", "laid")), "/"], options=options)
    lay(fight, opening, "c/")
    assert (fight.result is not None and fight.result.ending == "fled") == fled


@pytest.mark.parametrize(("options", "fighters"), [(FightOptions(), 2), (DUEL, 1)])
def test_a_summons_joins_once_and_never_a_duel(options, fighters):
    call = effect("summon", "laid", deck="imp")
    imp = deck("imp", "h/", "c/", "w/", "l/")
    fight = table([move("h/", call), move("c/", call)], ["/", "/"], options=options, aside=[imp])
    lay(fight, "h/", "/", "c/")
    assert len(fight.sides[0]) == fighters


def test_a_piercing_attack_is_countered_but_not_neutralized():
    for answer, outcome in (("/h", "hit"), ("h/", "counter")):
        fight = table([move("/h", effect("pierce", "laid")), "/"], ["/h", "h/"])
        assert lay(fight, "/h", answer)[1] == outcome


@pytest.mark.parametrize(
    ("verb", "cards", "hp"), [("disarm", [1, 1], 2), ("draw", [2, 2], 2), ("heal", [2, 1], 3)]
)
def test_effects_of_a_counter_need_a_counter(verb, cards, hp):
    for opening, expected in (("/h", (cards, hp)), ("/c", ([2, 1], 2))):
        fight = table(["/h", "/c", "/l"], [move("h/c", effect(verb, "counter")), "/"])
        lay(fight, opening, "h/c")
        assert ([len(side[0].face_up) for side in fight.sides], fight.sides[1][0].hp) == expected


def test_a_passive_helps_only_its_owners_other_cards():
    alert = move("/l", effect("guard", "face-up", "h"))
    for answer, outcome in (("/c", "counter"), ("/l", "hit"), ("/w", "hit")):
        fight = table(["/h", "/"], ([alert, "/c"], ["/w", "/"]))
        assert lay(fight, "/h", answer)[1] == outcome


def test_a_passive_can_add_a_strike_or_resist_an_effect():
    fight = table([move("/", effect("strike", "face-up", "l")), "/h"], ["h/", "/"])
    assert lay(fight, "/h", "h/")[1] == "hit"
    hardened = move("l/l", effect("resist", "face-up"))
    fight = table(["/h", hardened], [move("h/", effect("disarm", "counter")), "/"])
    lay(fight, "/h", "h/")
    assert shown(fight.sides[0][0]) == ["l/l"]


def test_the_player_sees_past_the_next_card():
    # Either opening is countered, but only the first leaves an answer to the counter's attack.
    fight = table(["/h", "w/c"], ["h/w", "c/l"])
    assert LookAhead().card_to_lay(fight)[1].id == "/h"
    fight = table(["l/h", "/c"], ["h/w", "c/l"])
    assert LookAhead().card_to_lay(fight)[1].id == "/c"


@pytest.mark.parametrize(("defence", "swaps"), [(["c/", "w/"], True), (["h/", "h/"], False)])
def test_the_defender_swaps_when_a_hit_is_forced(defence, swaps):
    fight = table(["/h", "/"], defence, defender_swaps=True)
    fight.play()
    assert (type(fight.log[0]).__name__ == "Returned") == swaps


def random_deck(rng, name):
    def dots():
        return "".join(height for height in HEIGHTS if rng.random() < 0.35)

    def effects():
        verb = rng.choice(list(VALID_TIMINGS))
        summoned = "d0" if verb == "summon" else ""
        return [effect(verb, rng.choice(VALID_TIMINGS[verb]), dots(), summoned)] * rng.randint(0, 1)

    return deck(name, *(move(f"{dots()}/{dots()}", *effects()) for _ in range(rng.randint(1, 8))))


def test_any_decks_fight_to_an_end_and_lose_no_card():
    for seed in range(300):
        rng = Random(seed)
        decks = [random_deck(rng, f"d{number}") for number in range(5)]
        combat = system(*decks, hp=rng.randint(1, 4), defender_swaps=seed % 2 == 0)
        combat = replace(combat, optional_neutralize=seed % 3 == 0)
        players = [rng.choice([LookAhead, RandomPlayer])() for _ in range(2)]
        fight = Fight(combat, players, rng, FightOptions(rng.choice([None, 1, 2])), log=[])
        for number, cards in enumerate(decks[1 : rng.randint(3, 5)]):
            fight.join(number % 2, cards)
        result = fight.play()
        for fighter in fight.sides[0] + fight.sides[1]:
            card = fighter.pile + fighter.face_up + fighter.laid
            assert Counter(card) == Counter(fighter.deck.moves), seed
            assert 0 <= fighter.hp <= combat.hp, seed
            assert len(fighter.face_up) <= fighter.hp, seed
        assert f"{result.cards} card" in list(narrate(combat, fight.log, result, ("A", "B")))[-1]
