"""The own moves of the Senruo."""

from dataclasses import replace

from tools.senruo_art.curves import Corner, mirrored, points, polar
from tools.senruo_art.figure import blows, cast, poses, stances
from tools.senruo_art.figure.actor import Actor
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.land import buildings, magic, motifs, plants, sky, terrain, things
from tools.senruo_art.palette import (
    ASH,
    BLOOD,
    BLOSSOM,
    DAWN,
    DUSK,
    EMBER,
    FIRE,
    FLAME,
    FROST,
    GOLD,
    INK,
    MIST,
    NIGHT,
    NOON,
    OMEN,
    PAPER,
    RAIN,
    SPIRIT,
    TALISMAN,
    VENOM,
    VIOLET,
    WHITE,
    WOOD,
    hazed,
)
from tools.senruo_art.pictures.moves_basic import Move, afar, distance, size_at, staged
from tools.senruo_art.svg import box, clipped, cut, edged, fade, line, place, slits, stamp


def moves() -> dict[str, Move]:
    return _songji() | _summons() | _grandmaster() | _yikume() | _senruo() | _governors()


def _songji() -> dict[str, Move]:
    beast = hazed(
        figure(cast.SUMMONS, replace(poses.READY, lead=(20, 70)), 50 - 27j, 1.02, flip=True),
        FIRE.land,
        0.62,
    )
    towers = "".join(
        terrain.peak(OMEN, 0.5, complex(x), tall, 60, x)
        + afar(buildings.stronghold(complex(x, 12 - tall), 0.42), OMEN, 0.25)
        for x, tall in ((-64, 96), (60, 90))
    )
    shrinking = replace(
        poses.SEATED, lean=-4, nod=-18, lead=(30, 150), rear=(-14, 0), mood="afraid"
    )
    captive = Actor(cast.PORTER, shrinking, 48 - 2j, size_at(-2), flip=True)
    brow = captive.head - 1.5 - 5.6j
    mark = magic.smoke(WHITE, brow, 36, 4, -76) + magic.burst(brow, 9, EMBER)
    mark += place(magic.eye(VIOLET, EMBER), brow, 0.5, 14)
    drips = slits(
        VENOM.land,
        3,
        [(complex(x, -126), complex(x, -104 + x * 7 % 40)) for x in range(22, 70, 11)],
        0,
    )
    return {
        "call-the-fire": staged(
            stances.TALL,
            FIRE,
            beast,
            magic.blaze(-20, 1.2, 5),
            magic.blaze(0, 1.3, 2),
            mood="shout",
        ),
        "festering-seal": staged(
            stances.SWAY,
            VENOM,
            drips,
            place(magic.eye(VENOM.land, VENOM.horizon), 44 - 128j, 3.6),
            motifs.motes(VENOM.sun),
            motifs.fume(VENOM.depth(0.3), "-60,-10 60,-8"),
            mood="sly",
            thrown=blows.spray("#a9c063"),
        ),
        "brand-the-brow": staged(
            stances.STEP,
            DUSK,
            sky.streaks(DUSK, -120j),
            distance(DUSK, terrain.mountains(DUSK, 80, 3, -30)),
            near=captive.whole() + mark,
            mood="sly",
            thrown=blows.branded,
            hand="fist",
        ),
        "linked-strongholds": staged(
            stances.HORSE,
            OMEN,
            towers,
            magic.sweep(WHITE, "-64,-142 0,-154 60,-136", 4),
            *(magic.flame(at, 0.45, 0, (VIOLET, SPIRIT)) for at in (-64 - 136j, 60 - 130j)),
            thrown=blows.silk(SPIRIT, 5),
        ),
        "rain-of-talismans": staged(
            stances.STEP,
            NIGHT,
            terrain.mountains(NIGHT, 60, 2),
            sky.rain(TALISMAN, 170, 50),
            *(
                magic.paper(p, 1.3, 14, TALISMAN)
                for p in points(
                    "-76,-144 -50,-136 -28,-152 26,-146 48,-132 74,-146 36,-104 "
                    "54,-66 38,-40 62,-18 -58,-18"
                )
            ),
            thrown=blows.slips(TALISMAN),
        ),
    }


def _summons() -> dict[str, Move]:
    trees = "".join(plants.bare_tree(FIRE.depth(0.55), x, 1.5, 2, flip=x > 0) for x in (-74, 70))
    return {
        "wildfire": staged(
            stances.RUN,
            FIRE,
            hazed(magic.blaze(-10, 3.4, 1), FIRE.horizon, 0.45),
            trees,
            magic.blaze(2, 0.9, 4),
        ),
        "furnace-maw": staged(
            stances.LUNGE,
            BLOOD,
            magic.glow(EMBER, -76j, 110),
            sky.rays(EMBER, -76j),
            motifs.jaws(BLOOD.land, PAPER),
        ),
        "cinder-storm": staged(
            stances.POUNCE,
            ASH,
            motifs.whirlwind(ASH.sun, 0, 160),
            plants.drifting(FLAME, -80j, 90 + 76j, 60, 6),
            plants.drifting(INK, -80j, 90 + 76j, 20, 4),
        ),
        "wall-of-smoke": staged(
            stances.HORSE,
            DUSK,
            box("#8c7a7a", -131, -190, 262, 200),
            motifs.fume("#a3908e", "-70,-140 0,-150 70,-136 -74,-80 72,-80", 1.5),
            motifs.fume("#d5c5b8", "-30,-104 36,-100 -60,-30 60,-30 0,-50", 1.5),
        ),
    }


def _grandmaster() -> dict[str, Move]:
    web = line(
        WHITE,
        0.7,
        *([-90j, -90j + polar(a, 150)] for a in range(0, 360, 30)),
        *([Corner(-90j + polar(a, r)) for a in range(0, 361, 30)] for r in (30, 48, 66, 84, 102)),
    )
    dangling = replace(
        poses.TRUDGE,
        hip=(0, 60),
        lean=4,
        lead=(80, 130),
        rear=(-100, -30),
        step=(14, 18),
        heel=(-8, 9),
        mood="asleep",
    )
    puppets = ""
    for look, x in ((cast.FARMER, -62), (cast.PORTER, 54)):
        doll = Actor(look, dangling, complex(x, -84), 0.5, x > 0)
        joints = (doll.bones.lead_arm.tip, doll.bones.head, doll.bones.rear_arm.joint)
        ends = (x - 12 - 146j, x - 148j, x + 12 - 150j)
        spots = sorted(map(doll.spot, joints), key=lambda spot: spot.real)
        puppets += line(WHITE, 0.6, *zip(spots, ends, strict=True), [ends[1], x - 190j])
        puppets += line(WOOD, 2, ends) + doll.whole()
    swooning = replace(
        poses.SEATED, hip=(0, 15), lean=-4, nod=-24, lead=(-4, 0), rear=(-20, -10), mood="asleep"
    )
    robbed = figure(cast.PORTER, swooning, 47 - 2j, size_at(-2), flip=True)
    orchard = plants.plum_tree(BLOSSOM.depth(0.6), 76 - 14j, 1.7, flip=True)
    return {
        "long-patience": staged(
            stances.LOTUS,
            NIGHT,
            web,
            sky.crescent(NIGHT, 60 - 134j, 12),
            sky.cloud(NIGHT, -8 - 22j, 1.7),
            mood="asleep",
        ),
        "honeyed-word": staged(
            stances.SWAY,
            BLOSSOM,
            distance(BLOSSOM, terrain.mountains(BLOSSOM, 100, 4, -30)),
            orchard,
            plants.drifting(WHITE, -80j, 90 + 70j, 20, 5),
            mood="glad",
            thrown=blows.spray(GOLD),
        ),
        "heart-thief": staged(
            stances.TALL,
            BLOOD,
            magic.glow(BLOOD.sun, 20 - 110j, 90),
            distance(BLOOD, terrain.mountains(BLOOD, 50, 6, -30)),
            near=robbed + magic.sweep(WHITE, "44,-44 30,-58 38,-84 34,-106", 4),
            mood="sly",
            thrown=blows.heartstrings,
        ),
        "puppet-strings": staged(
            stances.TALL,
            OMEN,
            distance(OMEN, terrain.mountains(OMEN, 80, 1, -30)),
            puppets,
            mood="sly",
            thrown=blows.threads,
        ),
        "trailing-sleeve": staged(
            stances.SWAY,
            FROST,
            sky.crescent(replace(FROST, sun=WHITE), 54 - 132j, 14),
            terrain.mountains(FROST, 110, 4, -20),
            afar(buildings.balustrade(-6), FROST, 0.3),
            plants.drifting(WHITE, -90j, 90 + 60j, 18, 5),
            mood="calm",
            thrown=blows.sleeve,
            hand="fist",
        ),
    }


def _yikume() -> dict[str, Move]:
    band_side = distance(DAWN, terrain.mountains(DAWN, 70, 2, -30)) + afar(
        buildings.tent(52 - 24j, 0.8) + things.campfire(74 - 14j, 0.6), DAWN, 0.2
    )
    night = box(fade(OMEN.sky, OMEN.horizon, -170, -30), -131, -190, 262, 200)
    senruo_side = distance(OMEN, night, afar(buildings.stronghold(-56 - 30j, 0.8), OMEN, 0.4))
    stalks = "".join(plants.reeds(WOOD, x, 1.3, GOLD) for x in (-86, -66, 50, 70, 88))
    return {
        "crescent-cut": staged(
            stances.FLYING,
            NIGHT,
            sky.stars(-160, -60),
            sky.crescent(NIGHT, 10 - 88j, 68),
            terrain.mountains(NIGHT, 40, 3),
        ),
        "blood-rush": staged(
            stances.RUN,
            BLOOD,
            sky.swash("#e08a78", -90j, -12, 1.3),
            magic.speed(WHITE, -20 - 144j, 70),
            magic.speed(WHITE, -20 - 34j, 70),
            plants.drifting(BLOOD.sky, -80j, 90 + 70j, 30, 6),
            mood="shout",
        ),
        "throat-seeker": staged(
            stances.POUNCE,
            MIST,
            afar(plants.grove(MIST, 2, 1.15), MIST, 0.2),
            motifs.focus(WHITE, 66 - 112j),
            mood="sly",
        ),
        "reaping-arc": staged(
            stances.DROP,
            NOON,
            motifs.blade_arc(WHITE, -66j, 78, -190, 30),
            stalks,
            plants.drifting(WOOD, -110j, 90 + 40j, 24, 7),
        ),
        "divided-heart": staged(
            stances.STEP,
            DAWN,
            band_side,
            clipped(senruo_side, cut(INK, "-131,-190! 4,-190! -4,10! -131,10!")),
            magic.lightning(WHITE, 4 - 190j, -4 + 10j, 10),
            mood="sad",
        ),
    }


def _senruo() -> dict[str, Move]:
    hands = "".join(
        motifs.hand(VENOM.depth(n), p, 3.4, a)
        for p, a, n in (
            (-70 - 110j, -80, 0.4),
            (62 - 112j, -100, 0.45),
            (40 - 34j, -104, 0.7),
            (-52 - 14j, -76, 0.7),
        )
    )
    hide = "".join(
        place(stamp(magic.eye(OMEN.depth(0.34), OMEN.depth(0.1))), complex(x + y % 80 / 2, y), 1.6)
        for y in range(-160, 0, 40)
        for x in range(-100, 100, 40)
    )
    shade = stamp(
        hazed(
            figure(cast.SENRUO, replace(poses.LUNGE, lead=(104, 116), hands="claw claw"), 0),
            ASH.depth(0.42),
        )
    )
    return {
        "hungry-claw": staged(
            stances.ROOSTER,
            DUSK,
            motifs.gashes(DUSK.sun, 20 - 90j, 190, -58),
            distance(DUSK),
            plants.bare_tree(DUSK.depth(0.6), -74 - 18j, 1.5, 4),
            thrown=blows.rake,
            hand="claw",
        ),
        "drag-under": staged(stances.KNEEL, VENOM, hands, sky.mist(VENOM, -10j, 120)),
        "sealed-hide": staged(stances.HORSE, OMEN, hide),
        "shadow-lunge": staged(
            stances.DIVE, ASH, magic.glow(WHITE, 30 - 70j, 100), place(shade, -14 + 4j, 1.85)
        ),
    }


def _governors() -> dict[str, Move]:
    stele = edged(
        "#8d97a6", INK, mirrored("0,-150 16,-145 22,-130! 22,-14! 28,-12! 28,0! 0,0!"), width=0.6
    )
    stele += (
        place(magic.eye(PAPER, INK), -134j, 1.2)
        + line(PAPER, 0.7, "-16,-118! 16,-118! 16,-20! -16,-20! -16,-118")
        + things.chain("-8,-112 -8,-26", 2, PAPER)
        + things.chain("8,-112 8,-26", 2, PAPER)
    )
    subjects = "".join(
        figure(look, poses.BEG, at, 0.62, flip=True)
        for look, at in ((cast.FARMER, 78 - 1j), (cast.WEAVER, 46 + 1j))
    )
    pillars = "".join(
        place(afar(buildings.hall(0, 1.1, 4, 14), NOON, 0.3), x, 1, tilt)
        for x, tilt in ((-56 - 20j, -12), (46 - 26j, 14))
    )
    return {
        "stone-sleep": staged(
            stances.LOTUS,
            MIST,
            terrain.mountains(MIST, 160, 8),
            sky.mist(MIST, 50 - 120j, 60),
            sky.birds(MIST.ground, 50 - 140j, 3),
            near=terrain.ledge(MIST, -10 - 17j, 62) + terrain.ledge(MIST, -10 - 35j, 52),
        ),
        "falling-mountain": staged(
            stances.LEAP,
            ASH,
            terrain.mountains(ASH, 90, 2),
            terrain.peak(ASH, 0.5, 70, 190, 56, 3),
            motifs.fume(ASH.sun, "40,-10 76,-16", 0.8),
            motifs.boulders(ASH, "66,-70 36,-140 46,-44 76,-26", 1.1),
        ),
        "earthquake": staged(
            stances.DROP,
            DUSK,
            sky.billows(DUSK, -20j, 1.3),
            pillars,
            terrain.hills(DUSK, 0.36, -30, 7),
            motifs.fume(DUSK.horizon, "-66,-24 62,-26", 0.6),
            motifs.flung(DUSK.ground, "-70,-40 -52,-50 44,-62 60,-52 78,-60 30,-70"),
        ),
        "iron-decree": staged(
            stances.TALL,
            RAIN,
            distance(RAIN, terrain.mountains(RAIN, 80, 3, -30)),
            afar(place(stele, 44 - 18j, 0.9), RAIN, 0.3),
            near=subjects,
        ),
        "the-waking": staged(
            stances.KNEEL,
            OMEN,
            sky.rays(WHITE, 30 - 126j, 18, 0.7),
            place(magic.eye(OMEN.sun, OMEN.land), 34 - 130j, 4.4),
            terrain.mountains(OMEN, 80, 2),
        ),
    }
