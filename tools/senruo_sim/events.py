"""The events: where each may be placed, what happens then, and what its third changes."""

from collections.abc import Iterator

from tools.senruo_sim.cards import PLAYER_1, PLAYER_2
from tools.senruo_sim.characters import bring_in, entrances, has, make_stay, send_back
from tools.senruo_sim.game import (
    BROTHERS,
    CITY,
    GOVERNORS,
    GROUP,
    PLATEAU,
    STRONGHOLD,
    Figure,
    Game,
    Play,
)

_WITH = {
    "tomb": ("yaonong",),
    "sage-meeting": ("chio",),
    "redemption": (BROTHERS,),
    "liberation": ("kai",),
    "bell-merchant": ("lin",),
    "assimilate": ("yikume",),
    "bloodlust": ("yikume",),
    "animosity": ("yaonong",),
    "paper-message": ("yaonong", "nanhong"),
}
STAYS_AFTER_THIRD = {
    "tomb": ("yaonong", PLAYER_1),
    "sage-meeting": ("sage", PLAYER_1),
    "redemption": (BROTHERS, PLAYER_1),
    STRONGHOLD: (GOVERNORS, PLAYER_2),
    "assimilate": ("yikume", PLAYER_1),
    "bloodlust": ("yikume", PLAYER_2),
}


def placements(game: Game, side: int, event: str) -> Iterator[Play]:
    """Yield each way to place *event*.

    A play's `who` moves there first. Its `pick` is the character whom it calls or mesmerizes.
    """
    places = [place for place in game.places if _suits(game, side, event, place)]
    movers = {at: game.destinations(game.figures[at]) for at in game.standing(side)}
    for place in places:
        here = [figure for figure in game.at(place) if figure.hp]
        for who in [(), *((at,) for at in movers if place in movers[at])]:
            present = here + [game.figures[at] for at in who]
            if event == "mesmerize":
                for victim in {f.id: None for f in present if f.side == PLAYER_1}:
                    yield Play(event, "place", place, who, pick=victim)
            elif _has_its_cast(event, present):
                yield Play(event, "place", place, who)
    called = game.cards.calls.get(event)
    if called and game.in_piles(called):
        for play in entrances(game, side, Play(event, "place", pick=called), called):
            present = [figure for figure in game.at(play.place) if figure.hp]
            present.append(Figure(called, side, play.place, 1))
            if play.place in places and _has_its_cast(event, present):
                yield play


def _has_its_cast(event: str, present: list[Figure]) -> bool:
    if event not in _WITH:
        return True
    if not any(figure.id in _WITH[event] for figure in present):
        return False
    band = [figure.id for figure in present if figure.side == PLAYER_1]
    if event == "assimilate":
        return any(character != "yikume" for character in band)
    return event != "redemption" or bool(band)


def _suits(game: Game, side: int, event: str, place: str) -> bool:
    if game.lies(event, place) or (place == "forest-shrine" and event in game.cards.senruo_powers):
        return False
    match event:
        case "tomb":
            return not game.lies(STRONGHOLD, place)
        case "sage-meeting":
            largest = max(_sizes(game, side), default=0)
            return largest > game.count(event) and not game.lies(STRONGHOLD, place)
        case "senruo-stronghold":
            return not game.lies("tomb", place) and not game.lies("sage-meeting", place)
        case "mesmerize":
            return game.in_territory(place)
        case "calamity":
            theirs = game.people.get(place) == GROUP and game.owner.get(place) != side
            return theirs and GROUP in _sizes(game, side)
    return True


def _sizes(game: Game, side: int) -> list[int]:
    return [size for place, size in game.people.items() if game.owner.get(place) == side]


def place_event(game: Game, side: int, play: Play) -> None:
    event = play.card
    if play.pick == game.cards.calls.get(event) and game.search(play.pick):
        bring_in(game, side, play.pick, play.place)
    for at in play.who:
        game.figures[at].place = play.place
    game.placed[event] = (*game.placed.get(event, ()), play.place)
    _when_placed(game, side, play)
    if game.third(event):
        if event in STAYS_AFTER_THIRD:
            character, keeper = STAYS_AFTER_THIRD[event]
            make_stay(game, keeper, character, play.place)
        elif event == "paper-message":
            game.places += (PLATEAU,)
            game.people[PLATEAU] = CITY
    elif game.search(event):
        game.hands[side].append(event)


def _when_placed(game: Game, side: int, play: Play) -> None:
    here = game.at(play.place)
    healed, hp = [], None
    match play.card:
        case "tomb":
            healed, hp = here, 1
        case "sage-meeting":
            healed = [figure for figure in here if figure.id == "chio"]
        case "redemption":
            healed, hp = [figure for figure in here if figure.id == BROTHERS], 1
        case "liberation":
            game.owner[play.place] = side
            for figure in game.figures:
                if figure.enslaved:
                    figure.side, figure.enslaved = 1 - figure.side, False
        case "bell-merchant":
            healed = here if game.people.get(play.place) == CITY else []
        case "senruo-stronghold":
            senruo = game.cards.senruo_characters
            healed = [figure for figure in here if figure.side == side and figure.id in senruo]
        case "mesmerize":
            game.wound(next(f for f in here if f.id == play.pick and f.side == PLAYER_1 and f.hp))
        case "assimilate":
            healed, hp = [figure for figure in here if figure.side == PLAYER_1], 1
        case "bloodlust":
            healed = [figure for figure in here if figure.id == "yikume"]
        case "calamity":
            game.owner[play.place] = side
        case "animosity":
            yaonong = game.find("yaonong")
            if yaonong and yaonong.side == PLAYER_1 and has(game, PLAYER_1, "yikume"):
                send_back(game, yaonong)
        case "deadly-conflict":
            game.deadly_next = True
        case "paper-message":
            game.open_hands |= {1 - side}
    for figure in healed:
        game.heal(figure, hp)
