"""How a move is staged, and the eight basic moves, which look alike in every deck.

A scene shows x from -90 to 90 and y from -156 to 0. The fighter covers the middle third.
"""

from dataclasses import dataclass, field

from tools.senruo_art.figure import stances
from tools.senruo_art.figure.blows import Trail
from tools.senruo_art.figure.skeleton import Mood
from tools.senruo_art.figure.stances import Stance
from tools.senruo_art.land import motifs, plants, sky, terrain
from tools.senruo_art.palette import (
    DAWN,
    DAY,
    FROST,
    GOLD,
    LAGOON,
    LAMP,
    MIST,
    NOON,
    STORM,
    WHITE,
    Light,
    hazed,
)


@dataclass(frozen=True)
class Move:
    stance: Stance
    light: Light
    scenery: str
    mood: Mood = "fierce"
    thrown: Trail | None = None  # in place of the fighter's usual one
    hand: str = ""  # this shape of hand, in place of the fighter's usual one and its weapon
    others: dict[str, Stance] = field(default_factory=dict)  # for fighters who stand differently


def staged(
    stance: Stance,
    light: Light,
    *layers: str,
    mood: Mood = "fierce",
    thrown: Trail | None = None,
    hand: str = "",
    near: str = "",
    **others: Stance,
) -> Move:
    """The layers, then the ground, then `near`: whatever stands on that ground."""
    by_id = {name.replace("_", "-"): other for name, other in others.items()}
    scenery = "".join(layers) + terrain.ground(light) + near
    return Move(stance, light, scenery, mood, thrown, hand, by_id)


def distance(light: Light, *beyond: str) -> str:
    """A field behind the fighter, with `beyond` past its far edge at y = -30.

    A person who stands in it at height y has the size `size_at(y)`.
    """
    return "".join(beyond) + hazed(terrain.ground(light, 3, -30), light.horizon, 0.25)


def size_at(y: float) -> float:
    """The size of a figure that stands at that height behind the fighter."""
    return round(1.36 * (1 + y / 38), 2)


def afar(drawing: str, light: Light, share: float = 0.55) -> str:
    """A drawing set back in the haze."""
    return hazed(drawing, light.depth(0.22), share)


def moves() -> dict[str, Move]:
    reeds = "".join(plants.reeds(NOON.depth(0.5), x, 1.5, WHITE) for x in (-84, -56, 50, 80))
    return {
        "high-strike": staged(
            stances.LEAP,
            DAY,
            sky.billows(DAY, -30j, 1.2),
            terrain.peak(DAY, 0.5, 66 + 0j, 140, 34, 3),
            terrain.peak(DAY, 0.4, -76 + 0j, 80, 30, 1),
            sky.birds(DAY.land, -60 - 138j),
            mood="shout",
            songjis_summons=stances.STEP,
        ),
        "low-sweep": staged(
            stances.SWEEP,
            NOON,
            sky.streaks(NOON, -116j),
            terrain.mountains(NOON, 70, 4),
            reeds,
            motifs.fume(NOON.sun, "-60,-6 64,-8 20,-2", 0.7),
            sky.birds(NOON.land, 10 - 130j, 6, 1.4),
            lin=stances.KICK,
            songji=stances.POISE,
            senruo_governors=stances.DROP,
        ),
        "rising-tide": staged(
            stances.ROOSTER,
            LAGOON,
            motifs.wave(LAGOON.depth(0.36), 10 - 4j, 1.36),
            motifs.wave(LAGOON.depth(0.56), 66 + 4j, 0.5),
            sage=stances.SWAY,
            senruo_grandmaster=stances.SWAY,
            lin=stances.FLYING,
        ),
        "falling-leaf": staged(
            stances.POUNCE,
            DAWN,
            sky.shafts(WHITE, 70 - 200j),
            terrain.hills(DAWN, 0.3, -20),
            plants.bare_tree(DAWN.depth(0.55), -84, 1.7, 2),
            motifs.leaves(
                "#d98f4a",
                "-66,-140 -30,-148 56,-138 34,-116 78,-104 -52,-28 30,-16 58,-22 14,-146",
                1.2,
            ),
            kai=stances.KICK,
            kuyin=stances.LUNGE,
            nanhong=stances.LEAP,
        ),
        "closed-gate": staged(
            stances.HORSE,
            LAMP,
            motifs.doors(LAMP, "#cf9f7c"),
            mood="calm",
            senruo_grandmaster=stances.TALL,
            sage=stances.TALL,
        ),
        "cross-wind": staged(
            stances.SWAY,
            MIST,
            *(plants.bamboo(MIST.depth(0.4), x, 1.1, 22) for x in (-112, -88, -62, 30, 56)),
            terrain.hills(MIST, 0.3, -14),
            motifs.gale(WHITE, -110j, -6),
            motifs.gale(WHITE, 10 - 40j, 4),
            buliu_brothers=stances.HORSE,
            senruo_grandmaster=stances.STEP,
        ),
        "crane-stance": staged(
            stances.CRANE,
            FROST,
            terrain.mountains(FROST, 96, 8, -22),
            terrain.water(FROST, -26),
            sky.crane(-62 - 136j, 0.8),
            sky.crane(44 - 140j, 0.7),
            sky.crane(70 - 132j, 0.55),
            plants.reeds(FROST.depth(0.6), -78, 0.9, WHITE),
            afar(sky.wading_crane(71 - 7j, 0.7), FROST, 0.15),
            mood="calm",
            kai=stances.ROOSTER,
            buliu_brothers=stances.TIPTOE,
            yaonong=stances.ROOSTER,
        ),
        "twin-dragons": staged(
            stances.FLYING,
            STORM,
            sky.billows(STORM, 0, 1.2),
            afar(motifs.dragon(STORM.depth(0.5), STORM.sun, -50 - 136j, 0.95), STORM, 0.2),
            afar(motifs.dragon(GOLD, STORM.sun, 52 - 138j, 0.95, flip=True), STORM, 0.2),
            mood="shout",
            songji=stances.LUNGE,
            buliu_brothers=stances.TALL,
            senruo_governors=stances.LUNGE,
        ),
    }
