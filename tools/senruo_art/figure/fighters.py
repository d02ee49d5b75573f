"""How each character fights: what it strikes with and what it guards with."""

from dataclasses import dataclass

from tools.senruo_art.figure import blows, cast, parries, props
from tools.senruo_art.figure.blows import Trail
from tools.senruo_art.figure.look import Look
from tools.senruo_art.figure.parries import Parry
from tools.senruo_art.palette import (
    BLOSSOM,
    DAY,
    DUSK,
    FIRE,
    FROST,
    MIST,
    NIGHT,
    NOON,
    OMEN,
    RAIN,
    SPIRIT,
    STRAW,
    VIOLET,
    WHITE,
    WOOD,
    Light,
)
from tools.senruo_art.svg import place


@dataclass(frozen=True)
class Fighter:
    look: Look
    light: Light
    parry: Parry  # what the rear hand spreads over the guarded heights
    thrown: Trail = blows.gust  # what flies to a dot that no limb or weapon reaches
    weapon: str = ""
    reach: float = 6  # from the wrist to the end of the weapon
    hand: str = "fist"
    shielded: bool = False  # the parry hides the hand
    size: float = 0.95
    stand: float = -7  # how far right of the card's middle its neck is


def _small(prop: str) -> str:
    return place(prop, 0, 0.74)


FIGHTERS = {
    "chio": Fighter(cast.CHIO, DUSK, parries.umbrella, blows.lash, size=0.98),
    "kai": Fighter(cast.KAI, RAIN, parries.staff(STRAW), size=1, stand=4),
    "lin": Fighter(cast.LIN, BLOSSOM, parries.bells, blows.belled, size=0.76, stand=-5),
    "songji": Fighter(cast.SONGJI, FIRE, parries.scroll, blows.comet, hand="palm", size=0.93),
    "songjis-summons": Fighter(
        cast.SUMMONS, FIRE, parries.flames, blows.comet, reach=15, size=0.9, stand=3
    ),
    "senruo-grandmaster": Fighter(
        cast.GRANDMASTER, OMEN, parries.fan_and_silk, blows.silk(SPIRIT, 6), hand="open", size=0.9
    ),
    "yikume": Fighter(cast.YIKUME, NIGHT, parries.blades, blows.slash, props.BLADE, 29),
    "kuyin": Fighter(cast.KUYIN, MIST, parries.bough, blows.vine, props.SICKLE, 24, size=0.93),
    "yaonong": Fighter(
        cast.YAONONG, NOON, parries.staff(WOOD, 2.8), blows.slash, _small(props.SABRE), 33
    ),
    "nanhong": Fighter(
        cast.NANHONG,
        DAY,
        parries.shield("#2f7480", STRAW),
        blows.gust,
        props.spear(22, 17),
        34,
        shielded=True,
        size=0.92,
    ),
    "buliu-brothers": Fighter(
        cast.BIG_BULIU,
        NOON,
        parries.staff(WOOD),
        blows.gust,
        _small(props.CLUB),
        27,
        size=0.8,
        stand=15,
    ),
    "sage": Fighter(cast.SAGE, FROST, parries.staff(WOOD), blows.slips(WHITE), hand="point"),
    "senruo": Fighter(
        cast.SENRUO,
        OMEN,
        parries.shield(VIOLET, SPIRIT),
        blows.slash,
        props.BLADE,
        29,
        shielded=True,
    ),
    "senruo-governors": Fighter(
        cast.GOVERNOR,
        OMEN,
        parries.shield("#4a3f63", STRAW),
        blows.slash,
        props.glaive(20, 9),
        35,
        shielded=True,
        size=0.88,
    ),
}
