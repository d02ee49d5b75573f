"""Whom each character serves, how it comes onto the map, and when it leaves."""

from collections.abc import Iterable, Iterator

from tools.senruo_sim.cards import PLAYER_1, PLAYER_2
from tools.senruo_sim.game import GOVERNORS, GRANDMA, Figure, Game, Play

NEVER_FOR = {"sage": PLAYER_2, GRANDMA: PLAYER_2, GOVERNORS: PLAYER_1}


def may_come_in(game: Game, side: int, character: str, place: str) -> bool:
    if character in game.cards.starts:
        owner = PLAYER_2 if character in game.cards.senruo_characters else PLAYER_1
        return side == owner and game.may_stand(character, place)
    if character == GOVERNORS and _governors_disabled(game):
        return False
    if character in game.stays:
        return game.stays[character] == side
    match character:
        case "yikume":
            return side == PLAYER_1
        case "kuyin":
            return side == PLAYER_2 or game.find(GRANDMA) is not None
        case "nanhong":
            return has(game, side, "yaonong")
        case "senruo":
            return side == PLAYER_2 or _with_yikume(game, place)
    return NEVER_FOR.get(character) != side


def entrances(game: Game, side: int, play: Play, character: str) -> Iterator[Play]:
    """Yield *play* for each location where *character* may come in, and each foe to attack."""
    for place in game.places:
        if place not in game.destroyed and may_come_in(game, side, character, place):
            yield play._replace(place=place)
            for at, foe in enumerate(game.figures):
                if foe.place == place and may_attack(game, Figure(character, side, place, 1), foe):
                    yield play._replace(place=place, targets=(at,))


def may_attack(game: Game, figure: Figure, foe: Figure) -> bool:
    is_target = foe.side != figure.side and foe.hp > 0 and foe.id not in (GRANDMA, figure.id)
    return is_target and may_fight(game, figure, foe.place, [foe])


def has(game: Game, side: int, character: str) -> bool:
    figure = game.find(character)
    return figure is not None and figure.side == side


def stays(game: Game, figure: Figure) -> bool:
    return (
        figure.id in game.cards.starts
        or figure.id in game.stays
        or figure.id in ("kuyin", GRANDMA)
        or figure.enslaved
        or (figure.id == "senruo" and figure.side == PLAYER_2)
    )


def may_fight(game: Game, figure: Figure, place: str, foes: Iterable[Figure]) -> bool:
    """Return whether *figure* may go into a fight at *place* against *foes*."""
    if not figure.hp or figure.id == GRANDMA or not game.may_stand(figure.id, place):
        return False
    if figure.id == "senruo" and figure.side == PLAYER_1 and not _with_yikume(game, place):
        return False
    shunned = {"yikume": "songji", "songji": "yikume"}.get(figure.id)
    return not shunned or "bloodlust" in game.placed or all(foe.id != shunned for foe in foes)


def bring_in(game: Game, side: int, character: str, place: str) -> None:
    game.figures.append(Figure(character, side, place, game.cards.combat.hp))


def take_off(game: Game, figure: Figure) -> None:
    game.figures.remove(figure)
    game.used += [skill for skill, _ in figure.skills]


def send_back(game: Game, figure: Figure) -> None:
    take_off(game, figure)
    game.shuffle_in(game.legends, figure.id)


def make_stay(game: Game, side: int, character: str, place: str) -> None:
    """Fetch a character from wherever it is, and bring it in afresh for good."""
    game.stays[character] = side
    if figure := game.find(character):
        figure.side, figure.place, figure.enslaved = side, place, False
        game.heal(figure)
    elif game.search(character):
        bring_in(game, side, character, place)
    elif hands := [hand for hand in game.hands if character in hand]:
        hands[0].remove(character)
        bring_in(game, side, character, place)


def dismiss_unwilling(game: Game) -> None:
    """Send back each character whom a lasting rule keeps off the map."""
    if _governors_disabled(game) and (governors := game.find(GOVERNORS)):
        send_back(game, governors)
    if game.third("animosity"):
        yaonong = game.find("yaonong")
        if yaonong and has(game, yaonong.side, "yikume"):
            send_back(game, yaonong)
    nanhong = game.find("nanhong")
    if nanhong and not has(game, nanhong.side, "yaonong"):
        send_back(game, nanhong)


def _governors_disabled(game: Game) -> bool:
    return game.owner.get("senruo-heartland") == PLAYER_1


def _with_yikume(game: Game, place: str) -> bool:
    yikume = game.upright("yikume")
    return yikume is not None and (yikume.side, yikume.place) == (PLAYER_1, place)
