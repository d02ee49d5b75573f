"""The own moves of the three wanderers."""

from dataclasses import replace

from tools.senruo_art.figure import blows, cast, poses, props, stances
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.land import carts, magic, motifs, plants, sky, terrain, things
from tools.senruo_art.palette import (
    ASH,
    BLOSSOM,
    DUSK,
    FROST,
    GOLD,
    LAMP,
    NIGHT,
    NOON,
    RAIN,
    STORM,
    WHITE,
    hazed,
)
from tools.senruo_art.pictures.moves_basic import Move, afar, distance, size_at, staged
from tools.senruo_art.svg import disc, faint, place, ring, stamp


def moves() -> dict[str, Move]:
    return _chio() | _kai() | _lin()


def _halted_cart() -> str:
    """Chio's foot is on its bars, and it rocks back on its wheel."""
    cart = place(carts.cage(0, 1.3, flip=True), 84 - 7j, 1, 5)
    return afar(cart, NOON, 0.25) + motifs.flung(NOON.land, "58,-12 50,-18 44,-10 54,-26")


def _chio() -> dict[str, Move]:
    return {
        "whip-crack": staged(
            stances.FLYING,
            STORM,
            motifs.focus(STORM.sun, 50 - 110j),
            motifs.cracks(WHITE, 66 - 116j, 80),
            terrain.hills(STORM, 0.4, -14),
            mood="shout",
        ),
        "coiling-lash": staged(
            stances.STEP,
            NOON,
            magic.swirl(NOON.sun, 10 - 84j, 104, 200, 13),
            terrain.hills(NOON, 0.4, -12),
            plants.drifting(NOON.land, -80j, 90 + 70j, 16, 7),
            mood="sly",
            thrown=blows.coil,
        ),
        "red-whirlwind": staged(
            stances.KICK,
            DUSK,
            motifs.whirlwind("#e58f74", 0, 164),
            motifs.leaves("#b5503c", "-70,-146 62,-140 44,-14 -56,-14 28,-150"),
            thrown=blows.snake,
        ),
        "halt-the-cart": staged(
            stances.PUSH_KICK,
            NOON,
            sky.streaks(NOON, -130j),
            distance(NOON, terrain.mountains(NOON, 80, 2, -30)),
            terrain.bank(NOON.depth(0.1), "-132,-22 0,-20 132,-24"),
            near=_halted_cart(),
            mood="shout",
            thrown=blows.snake,
        ),
        "travellers-stand": staged(
            stances.TALL,
            DUSK,
            sky.sun(DUSK, 40 - 52j, 20),
            sky.streaks(DUSK, -120j),
            terrain.mountains(DUSK, 60, 3, -26),
            terrain.hills(DUSK, 0.45, -34, 3),
            terrain.road(DUSK.horizon, "46,-36 24,-26 44,-14 10,4", 110),
            mood="calm",
        ),
    }


def _kai() -> dict[str, Move]:
    echo = stamp(hazed(figure(cast.KAI, poses.PUSH, 0, 1.5), FROST.depth(0.3), 0.86))
    cowering = replace(poses.SEATED, lean=6, lead=(30, 160), rear=(26, 150), nod=-10, mood="afraid")
    sheltered = figure(cast.LIN, cowering, -56 - 3j, size_at(-3))
    raiders = "".join(
        figure(
            cast.SENRUO, poses.STRIDE, at, size_at(at.imag), flip=True, lead=(props.spear(), -60)
        )
        for at in (48 - 26j, 63 - 23j)
    )
    chains = things.chain("-100,-30 -70,-100 -22,-144", 4.4, ASH.depth(0.6)) + things.chain(
        "30,-146 70,-138 104,-112", 4.4, ASH.depth(0.6)
    )
    return {
        "shoulder-the-load": staged(
            stances.KNEEL,
            NOON,
            distance(NOON, terrain.mountains(NOON, 90, 6, -30)),
            afar(things.sack(58 - 10j, 1.2) + things.sack(78 - 8j, 1.3), NOON, 0.3),
            things.sack(2 - 72j, 1.6, -50),
            mood="shout",
        ),
        "body-remembers": staged(
            stances.PUSH_KICK,
            FROST,
            distance(FROST, terrain.mountains(FROST, 60, 4, -30)),
            place(echo, -50 - 12j, 0.86),
            place(echo, 42 - 12j, 0.86),
            mood="asleep",
        ),
        "broken-chain": staged(
            stances.FLYING,
            ASH,
            sky.rays(WHITE, 4 - 140j, 16, 0.7),
            chains,
            magic.shards(ASH.depth(0.6), 4 - 142j, 30),
            terrain.hills(ASH, 0.4, -14),
            mood="shout",
        ),
        "stand-between": staged(
            stances.STEP,
            DUSK,
            sky.billows(DUSK, -20 - 10j, 1.2),
            distance(DUSK),
            afar(raiders, DUSK, 0.5),
            near=sheltered,
        ),
        "old-scars": staged(
            stances.DROP,
            RAIN,
            motifs.gashes("#b9776c", 10 - 104j, 170, -28),
            plants.pine(RAIN, -90, 1.4, 0.5),
            terrain.hills(RAIN, 0.4, -14),
            sky.rain(WHITE, 170, 70),
        ),
    }


def _lin() -> dict[str, Move]:
    giant = hazed(
        figure(
            cast.KAI,
            replace(poses.READY, lead=(110, 170), rear=(-110, -170), hands="fist fist"),
            28j,
            1.76,
        ),
        LAMP.depth(0.45),
    )
    dome = faint(disc(WHITE, -10j, 112), 0.55) + ring(GOLD, -10j, 112, 2.4)
    return {
        "keen-ears": staged(
            stances.CRANE,
            NIGHT,
            sky.stars(-160, -90),
            magic.ripples(WHITE, -6 - 90j, (34, 50, 66, 82, 98), -170, -10),
            plants.treeline(NIGHT.depth(0.3), -10, 30),
            sky.vulture(62 - 138j, 0.8, 14),
            mood="asleep",
        ),
        "barefoot-dash": staged(
            stances.RUN,
            BLOSSOM,
            plants.plum_tree(BLOSSOM.depth(0.6), 78, 1.7, flip=True),
            terrain.hills(BLOSSOM, 0.25, -22),
            motifs.gale(WHITE, -30 - 90j),
            mood="laugh",
        ),
        "bold-bluff": staged(stances.TALL, LAMP, magic.glow(WHITE, -80j, 110), giant, mood="shout"),
        "small-shield": staged(
            stances.HORSE,
            STORM,
            sky.rain(WHITE, 170),
            dome,
            *(magic.burst(p, 13) for p in (-52 - 110j, 20 - 121j, 62 - 104j)),
            *(
                place(props.spear(40, 0), p, 1, a)
                for p, a in ((-62 - 122j, 52), (24 - 136j, 104), (72 - 116j, 128))
            ),
        ),
    }
