"""The own moves of those whom the wanderers meet on the road."""

from dataclasses import replace

from tools.senruo_art.curves import band, points
from tools.senruo_art.figure import blows, cast, poses, props, stances
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.land import buildings, carts, magic, motifs, plants, sky, terrain, things
from tools.senruo_art.palette import (
    ASH,
    BLOOD,
    BLOSSOM,
    DAWN,
    DAY,
    DUSK,
    INDIGO,
    INK,
    JADE,
    LAGOON,
    LAMP,
    MIST,
    NIGHT,
    NOON,
    RAIN,
    SPIRIT,
    STORM,
    VENOM,
    VIOLET,
    WHITE,
    WOOD,
    hazed,
)
from tools.senruo_art.pictures.moves_basic import Move, afar, distance, size_at, staged
from tools.senruo_art.svg import edged, line, place, stamp


def moves() -> dict[str, Move]:
    return _yaonong() | _kuyin() | _nanhong() | _brothers() | _sage()


def _yaonong() -> dict[str, Move]:
    linen = edged(
        WHITE, INK, band(points("36,-9 48,-13 58,-8 68,-11"), 4, 3, 4), width=0.4
    ) + things.jar(74 - 8j, 0.9)
    rival = hazed(
        figure(
            cast.YIKUME, replace(poses.STAND, mood="fierce", wind=0.9), 50 + 176j, 3.3, flip=True
        ),
        BLOOD.depth(0.4),
        0.72,
    )
    masks = "".join(
        line(WOOD, 0.6, [at - 10j, at]) + motifs.opera_mask(paint, at + 9j, at.real % 9 - 4)
        for at, paint in ((28 - 139j, INDIGO), (50 - 140j, INK), (72 - 143j, VIOLET))
    )
    return {
        "bind-the-wound": staged(
            stances.KNEEL,
            DAWN,
            sky.sun(DAWN, 44 - 100j, 22),
            distance(DAWN, terrain.mountains(DAWN, 70, 2, -30)),
            afar(buildings.tent(58 - 20j, 1.1), DAWN, 0.3),
            plants.pine(DAWN, -84 - 16j, 1.5, 0.55),
            linen,
            mood="pained",
        ),
        "refuse-to-fall": staged(
            stances.SWAY,
            STORM,
            sky.shafts(WHITE, 40 - 200j, 105),
            plants.pine(STORM, -56, 1.6, 0.5),
            magic.lightning(WHITE, 74 - 170j, 50 - 30j, 8),
            terrain.hills(STORM, 0.4, -12),
            sky.rain(WHITE, 170, 50),
            mood="shout",
        ),
        "old-grudge": staged(stances.LUNGE, BLOOD, rival, terrain.hills(BLOOD, 0.3, -14)),
        "tomb-door": staged(
            stances.HORSE,
            NIGHT,
            sky.stars(-160, -100),
            afar(buildings.tomb(0, 2.5), NIGHT, 0.4),
            sky.mist(NIGHT, -50 - 16j, 70),
            sky.mist(NIGHT, 50 - 10j, 70),
        ),
        "false-name": staged(
            stances.STEP,
            ASH,
            terrain.mountains(ASH, 80, 5),
            sky.mist(ASH, 40 - 50j, 90),
            sky.mist(ASH, -60 - 30j, 80),
            line(WOOD, 1, "-130,-160 -60,-150 30,-149 130,-158") + masks,
            mood="sly",
        ),
    }


def _kuyin() -> dict[str, Move]:
    nettles = "".join(
        motifs.frond(LAGOON.depth(n), x, -90, tall)
        for x, tall, n in ((-78, 160, 0.4), (70, 165, 0.45), (42, 110, 0.25), (-50, 100, 0.25))
    )
    return {
        "bitter-pollen": staged(
            stances.SWAY,
            VENOM,
            distance(VENOM, terrain.mountains(VENOM, 70, 3, -30)),
            motifs.fume("#eef0cf", "56,-120 10,-140 70,-80"),
            motifs.motes(VENOM.land),
            *(
                motifs.frond(VENOM.land, complex(x, -4), -90 + x * 0.15, tall)
                + motifs.flower(SPIRIT, complex(x, -4 - tall), 0.5)
                for x, tall in ((-76, 40), (-60, 26), (52, 30), (74, 46))
            ),
            mood="sly",
            thrown=blows.spray("#d8cf5a"),
            hand="open",
        ),
        "nettle-hand": staged(
            stances.LEAP, LAGOON, nettles, motifs.motes("#dcebb0", 14), hand="open"
        ),
        "healing-herb": staged(
            stances.KNEEL,
            MIST,
            sky.shafts(WHITE, 60 - 200j, 105, 0.5),
            motifs.frond(JADE, 56, -90, 110),
            magic.glow(WHITE, 44 - 116j, 50),
            motifs.flower(WHITE, 44 - 116j, 1.7),
            magic.sparkles("-50,-130 0,-144 74,-80 -30,-110 76,-146", 8),
            plants.fern(MIST.land, -70, 1.6),
            mood="glad",
        ),
        "grasping-roots": staged(
            stances.DIVE,
            NOON,
            afar(plants.woods(NOON, 1.6, 2), NOON),
            motifs.tendrils("#8a6a48", "-84,4 40,4 62,4 84,4 -56,4", 160, 13),
        ),
    }


def _nanhong() -> dict[str, Move]:
    ranks = "".join(
        place(
            stamp(
                hazed(
                    figure(cast.NANHONG, poses.PROUD, 0, lead=(props.spear(64, 40), -88)),
                    DAY.depth(0.4),
                    0.7,
                )
            ),
            complex(x, -22),
            0.62,
        )
        for x in (-80, -54, 28, 54, 80)
    )
    walls = terrain.peak(ASH, 0.6, -92 + 0j, 200, 44, 1) + terrain.peak(
        ASH, 0.6, 92 + 0j, 200, 44, 4
    )
    return {
        "plateau-drill": staged(
            stances.HORSE,
            DAY,
            afar(buildings.city(-60j, 1.1), DAY),
            hazed(terrain.ground(DAY, 1, -60), DAY.horizon, 0.4),
            ranks,
            mood="shout",
        ),
        "straight-thrust": staged(
            stances.STEP,
            LAGOON,
            motifs.focus(WHITE, 60 - 90j),
            distance(LAGOON, terrain.mountains(LAGOON, 50, 2, -30)),
            mood="shout",
        ),
        "paper-edge": staged(
            stances.CRANE,
            DUSK,
            motifs.blade_arc(WHITE, -70j, 80, -170, -10),
            magic.papers("-66,-138 40,-142 70,-132 44,-40 -50,-24 62,-16", 1.7),
            terrain.hills(DUSK, 0.35, -10),
        ),
        "hold-the-pass": staged(
            stances.KNEEL,
            ASH,
            sky.shafts(WHITE, -220j, 92, 0.4),
            afar(buildings.wall(34 - 38j, 80, 1.3), ASH),
            walls,
            terrain.ground(ASH, 1, -40),
            buildings.flag(72 - 34j, 0.9, "#2f7480"),
        ),
    }


def _brothers() -> dict[str, Move]:
    captive = figure(cast.WEAVER, replace(poses.HUDDLE, mood="sad"), carts.BED * 1j + 22, flip=True)
    cage = carts.cage_cart(48 - 8j, 1.3, captive)
    return {
        "shackles": staged(
            stances.TALL,
            RAIN,
            distance(RAIN, terrain.mountains(RAIN, 110, 4, -30)),
            afar(cage, RAIN, 0.4),
            sky.rain(WHITE, 170, 60),
            thrown=blows.links,
            hand="fist",
            mood="sly",
        ),
        "ox-drivers-club": staged(
            stances.STEP,
            DUSK,
            sky.streaks(DUSK, -130j),
            distance(DUSK, terrain.mountains(DUSK, 80, 2, -30)),
            afar(carts.ox(-4 - 9j, 1.02, grazing=True), DUSK, 0.3),
            mood="shout",
        ),
        "run-for-the-cart": staged(
            replace(
                stances.RUN, pose=replace(stances.RUN.pose, step=(24, 0), heel=(-16, 12), lean=16)
            ),
            NOON,
            sky.streaks(NOON, -126j),
            distance(NOON, terrain.mountains(NOON, 70, 5, -30)),
            terrain.bank(NOON.depth(0.1), "-132,-6 0,-16 132,-26"),
            afar(carts.cage_cart(84 - 8j, 1.25), NOON, 0.35),
            magic.speed(WHITE, -40 - 30j, 40, 3),
            mood="afraid",
        ),
    }


def _sage() -> dict[str, Move]:
    tea = things.table(58 - 8j, 1.1) + things.teapot(56 - 30j, 1.3)
    puzzled = replace(poses.SEATED, nod=-14, lead=(110, 230), mood="afraid")
    pupil = figure(cast.PORTER, puzzled, 50 - 2j, size_at(-2), flip=True)
    return {
        "paper-riddle": staged(
            stances.STEP,
            NIGHT,
            sky.stars(-160, -80),
            terrain.mountains(NIGHT, 70, 3),
            magic.papers("-70,-136 -44,-146 30,-144 56,-138 80,-146 48,-70 58,-24 -60,-24", 1.6),
            mood="sly",
        ),
        "empty-cup": staged(
            stances.LOTUS,
            LAMP,
            sky.streaks(LAMP, -120j),
            distance(LAMP, terrain.mountains(LAMP, 100, 7, -30)),
            plants.pine(LAMP, 96 - 20j, 1.5, 0.55, flip=True),
            tea,
            sky.cloud(LAMP, -10 - 26j, 1.7, flip=True),
            mood="asleep",
            thrown=blows.flung_tea,
            hand="fist",
        ),
        "willow-bends": staged(
            stances.SWAY,
            MIST,
            terrain.mountains(MIST, 60, 9),
            terrain.water(MIST, -20),
            plants.willow(MIST, -76, 1.75, 0.6),
            plants.willow(MIST, 100, 1.4, 0.4, flip=True),
            mood="glad",
        ),
        "answer-with-a-question": staged(
            stances.TALL,
            BLOSSOM,
            distance(BLOSSOM, terrain.mountains(BLOSSOM, 110, 8, -30)),
            plants.plum_tree(BLOSSOM.depth(0.6), -78 - 18j, 1.6),
            near=pupil,
            mood="laugh",
        ),
    }
