"""The pictures of the combat cards.

Each move in cards.yaml gets a figure posed for its dots, and `drawn-moves.yaml` notes those dots.
For any other dots the card stacks spare layers instead, which exist for every set.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import cardgen
from tools.senruo_art.figure import stances
from tools.senruo_art.figure.aim import HEIGHTS, Aimed, Heights
from tools.senruo_art.figure.clothes import FULL_ROBE
from tools.senruo_art.figure.fighters import FIGHTERS
from tools.senruo_art.land import sky, terrain
from tools.senruo_art.palette import PAPER, Light, hazed
from tools.senruo_art.pictures import covers, moves_band, moves_basic, moves_road, moves_senruo
from tools.senruo_art.pictures.close_ups import close_up
from tools.senruo_art.svg import document, place

GAME = Path(__file__).parents[3]
WIDTH, ABOVE, BELOW = 139, 120, 6
MOVES = moves_basic.moves() | moves_band.moves() | moves_road.moves() | moves_senruo.moves()


def _dealt() -> Iterator[tuple[str, str, Heights, Heights]]:
    """Owner, id, guards and strikes of each card whose move has a picture."""
    for card in cardgen.load(GAME).cards:
        owner = card.fields.get("owner")
        if card.type == "move" and card.id in MOVES and owner in FIGHTERS:
            yield owner, card.id, tuple(card.fields["guard"]), tuple(card.fields["strike"])


def pictures() -> Iterator[tuple[str, str]]:
    for name, move in MOVES.items():
        yield f"scenes/{name}", _stage(move.light, move.scenery)
    for owner, name, guards, strikes in _dealt():
        move, fighter = MOVES[name], FIGHTERS[owner]
        stance = move.others.get(owner, move.stance)
        if fighter.look.hem >= FULL_ROBE:
            stance = stances.IN_A_ROBE.get(stance, stance)
        # Hair and sashes hang lower where they would stream across the guard.
        wind = min(stance.pose.wind, 0.42) if len(guards) > 1 else stance.pose.wind
        stance = replace(stance, pose=replace(stance.pose, mood=move.mood, wind=wind))
        if move.hand:
            fighter = replace(fighter, hand=move.hand, weapon="", reach=6)
        aimed = Aimed(replace(fighter, thrown=move.thrown or fighter.thrown), stance, strikes)
        yield f"_posed/{owner}/{name}", _file(aimed.whole(guards))
    for owner in FIGHTERS:
        yield f"backs/{owner}", _back(owner)
        yield from _spares(owner)


def index() -> str:
    """The layout that tells move.yaml which pictures exist."""
    posed = "".join(
        f"    {owner}/{name}: {' '.join(('guard', *guards, 'strike', *strikes))}\n"
        for owner, name, guards, strikes in _dealt()
    )
    note = "# Written by tools/senruo_art: the dots that each figure was posed for."
    return f"{note}\nextends: frame.yaml\nvars:\n  posed:\n{posed}"


def _spares(owner: str) -> Iterator[tuple[str, str]]:
    fighter, folder = FIGHTERS[owner], f"_spare/{owner}"
    stance = replace(stances.STEP, pose=replace(stances.STEP.pose, mood="fierce"))
    plain = Aimed(fighter, stance)
    yield f"{folder}/scene", _stage(fighter.light, terrain.country(fighter.light, 90, len(owner)))
    yield f"{folder}/body", _file(plain.behind() + plain.body())
    for count in range(len(HEIGHTS) + 1):
        for heights in combinations(HEIGHTS, count):
            yield (
                "-".join((f"{folder}/strike", *heights)),
                _file(Aimed(fighter, stance, heights).striking()),
            )
            yield "-".join((f"{folder}/guard", *heights)), _file(plain.guarding(heights))


def _file(body: str) -> str:
    return document(WIDTH, ABOVE + BELOW, place(body, complex(WIDTH / 2, ABOVE)))


def _stage(light: Light, scenery: str) -> str:
    """Paled a little, so that the figure and the dots stand out."""
    return hazed(sky.picture(200, light, scenery), PAPER, 0.14)


def _back(owner: str) -> str:
    light = FIGHTERS[owner].light
    return covers.medallion(
        light, sky.swash(light.horizon, -50j, -30, 0.8), close_up(owner, -1 - 76j, 1.46)
    )
