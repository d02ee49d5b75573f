"""The events. Their cards hold the most text, so these pictures are a little lower."""

from dataclasses import replace
from itertools import pairwise

from tools.senruo_art.curves import arc, band, between
from tools.senruo_art.figure import cast, features, poses, props
from tools.senruo_art.figure.actor import Actor
from tools.senruo_art.figure.draw import bust, figure
from tools.senruo_art.land import buildings, magic, motifs, plants, sky, terrain, things
from tools.senruo_art.palette import (
    BLOOD,
    DAWN,
    DAY,
    DUSK,
    EMBER,
    FIRE,
    FIRELIGHT,
    FROST,
    INDIGO,
    INK,
    MOONLIGHT,
    NIGHT,
    NOON,
    OMEN,
    PAPER,
    SPIRIT,
    VIOLET,
    WHITE,
    WOOD,
    hazed,
    lit,
)
from tools.senruo_art.svg import (
    cut,
    edged,
    fade,
    faint,
    line,
    place,
    ring,
    slits,
)

HEIGHT = 126


def draw_tomb() -> str:
    seeking = replace(poses.STRIDE, lead=(60, 112), nod=-8, wind=0.4)
    yaonong = Actor(cast.YAONONG, seeking, -46 + 4j, 0.78)
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-116, -50),
        sky.crescent(NIGHT, -88 - 82j, 9),
        terrain.mountains(NIGHT, 72, 30),
        plants.bare_tree(NIGHT.depth(0.8), -104 - 6j, 0.8, 6),
        terrain.ground(NIGHT, 0, -14),
        lit(buildings.tomb(46 - 9j, 1.9), MOONLIGHT),
        magic.glow(EMBER, yaonong.lead_hand + 4 - 18j, 36),
        lit(yaonong.whole(lead=(props.TORCH, -72)), FIRELIGHT),
    )


def draw_sage_meeting() -> str:
    bow = replace(poses.SALUTE, lean=8, lead=(8, 140), rear=(30, 124), nod=6, mood="glad", wind=0.6)
    giving = replace(poses.OFFER, lead=(30, 116), nod=2, mood="laugh")
    return sky.picture(
        HEIGHT,
        FROST,
        terrain.mountains(FROST, 80, 31, 8),
        magic.glow(WHITE, 4 - 52j, 30),
        bust(cast.SAGE, giving, 54 - 72j, 1.75, flip=True, lead=(props.RIDDLE, -76)),
        bust(cast.CHIO, bow, -46 - 66j, 1.75),
    )


def draw_redemption() -> str:
    """The Brothers have laid down their club and their irons."""
    kneeling = replace(poses.SEATED, lean=14, nod=4, hunch=2, hands="fist fist", mood="weeping")
    big = Actor(cast.BIG_BULIU, kneeling, 28 + 3j, 1.16, flip=True)
    big = big.reach(lead=big.trunk(0.66, 17), rear=big.trunk(0.6, 13))
    bowing = replace(
        poses.SEATED,
        hip=(0, 20),
        lean=14,
        nod=14,
        hunch=3,
        lead=(16, 50),
        rear=(14, 50),
        mood="sad",
    )
    forgiving = replace(
        poses.OFFER, hip=(0, 51), lean=16, nod=12, step=(14, 0), heel=(-14, 0), mood="glad"
    )
    kai = Actor(cast.KAI, forgiving, -36 + 1j, 1.02).reach(lead=big.lead_hand - 6 - 14j)
    return sky.picture(
        HEIGHT,
        DAWN,
        sky.sun(DAWN, 4 - 50j, 30),
        terrain.mountains(DAWN, 44, 32, -22),
        terrain.ground(DAWN, 2, -22),
        plants.plum_tree(DAWN.depth(0.8), -92 - 10j, 1.1),
        figure(cast.THIN_BULIU, bowing, 70 - 3j, 1.08, flip=True),
        kai.whole(),
        big.whole(),
        place(props.CLUB, -54 + 5j, 0.8, -3),
        things.chain("50,4 60,2 70,4", 0.9) + ring(INK, 74 + 3j, 2.8, 1),
    )


def draw_liberation() -> str:
    striking = replace(poses.PUSH, lean=12, lead=(74, 98), mood="shout")
    kai = Actor(cast.KAI, striking, -50 + 3j, 1.08)
    seal = kai.lead_hand + 17 - 2j
    freed = replace(
        poses.SEATED,
        hip=(0, 22),
        lean=-4,
        nod=-14,
        lead=(30, 120),
        rear=(-24, -30),
        wind=0.7,
        mood="glad",
    )
    weaver = Actor(cast.WEAVER, freed, 64 + 3j, 1.16, flip=True)
    ends = (weaver.lead_hand + 4j, weaver.rear_hand + 4j)
    chains = "".join(things.chain([end, end + 2 + 9j, end - 1 + 18j]) for end in ends)
    return sky.picture(
        HEIGHT,
        DAY,
        sky.rays(WHITE, seal, 16, 0.7),
        terrain.mountains(DAY, 46, 33, -18),
        terrain.ground(DAY, 1, -18),
        magic.glow(WHITE, seal, 44),
        magic.broken_seal(seal, 17),
        kai.whole(),
        weaver.whole(),
        chains,
        things.chain("2,3 14,0 26,3"),
    )


def draw_bell_merchant() -> str:
    stall = line(WOOD, 2.4, "10,-2 10,-104", "88,-2 88,-104") + edged(
        INDIGO, INK, "0,-94! 10,-114! 100,-114! 110,-94!"
    )
    stall += slits(
        PAPER, 2.4, [(complex(x + 4, -113), complex(x, -94)) for x in range(12, 104, 16)], 0
    )
    wares = "".join(
        line(INK, 0.4, [complex(x, -94), complex(x, y)]) + things.bell(complex(x, y), size)
        for x, y, size in ((18, -91, 0.7), (64, -90, 0.8), (78, -86, 1.1))
    )
    teacher = replace(poses.OFFER, lean=14, lead=(50, 100), rear=(-20, 40), mood="glad")
    merchant = Actor(replace(cast.MERCHANT, behind=()), teacher, 46 + 42j, 1.36, flip=True)
    bell = merchant.lead_hand + 3j
    pupil = replace(poses.TALK, nod=-8, lean=6, hands="point fist", mood="glad")
    lin = Actor(cast.LIN, pupil, -48 + 42j, 1.5).reach(lead=bell - 17 + 12j)
    return sky.picture(
        HEIGHT,
        DUSK,
        sky.streaks(DUSK, -40 - 76j),
        hazed(buildings.city(-60 - 14j, 0.8), DUSK.depth(0.3), 0.7),
        terrain.ground(DUSK, 1, -14),
        stall,
        wares,
        magic.glow(WHITE, bell + 10j, 26),
        magic.ripples(WHITE, bell + 9j, (14, 19), 195, 250),
        merchant.whole(lead=(things.bell(2.4j, 1.1), 0)),
        lin.whole(),
    )


def draw_senruo_stronghold() -> str:
    beacons = (-14 - 58j, 40 - 94j, 86 - 54j)
    links = "".join(
        cut(WHITE, band([a, between(a, b) - 8j, b], 0.4, 1.8, 0.4)) for a, b in pairwise(beacons)
    )
    far = "".join(
        terrain.peak(OMEN, 0.45, complex(at.real, -8), -at.imag - 30, 30, seed)
        + hazed(buildings.stronghold(at + 27j, 0.22), OMEN.land, 0.4)
        for seed, at in enumerate(beacons[::2])
    )
    raising = replace(
        poses.CONJURE,
        lead=(104, 146),
        rear=(-16, 10),
        hands="open fist",
        nod=-6,
        wind=0.5,
        mood="sly",
    )
    return sky.picture(
        HEIGHT,
        OMEN,
        sky.billows(OMEN, 36 - 6j, 0.85),
        far,
        terrain.peak(OMEN, 0.7, 40 + 10j, 36, 50, 2),
        terrain.bank(OMEN.depth(0.66), "-20,16 4,-12 40,-16 78,-12 110,16"),
        links,
        buildings.stronghold(40 - 14j, 0.62),
        terrain.road(SPIRIT, "40,-12 48,-4 34,4 44,16", 40),
        *(
            magic.glow(WHITE, at, 12) + magic.flame(at + 4j, 0.3, 0, (VIOLET, SPIRIT))
            for at in beacons
        ),
        terrain.bank(OMEN.ground, "-132,-8 -60,-6 -20,4 4,18"),
        bust(cast.SONGJI, raising, -62 - 72j, 1.4),
    )


def draw_mesmerize() -> str:
    luring = replace(poses.OFFER, lean=6, nod=6, rear=(-20, 60), wind=0.55, mood="sly")
    entranced = replace(
        poses.SEATED,
        hip=(0, 26),
        lean=4,
        nod=-20,
        lead=(4, 6),
        rear=(-6, -4),
        wind=0.2,
        mood="asleep",
    )
    kai = Actor(cast.KAI, entranced, 44 + 48j, 1.6, flip=True)
    mistress = Actor(cast.GRANDMASTER, luring, -42 + 68j, 1.46).reach(lead=kai.head - 22 + 12j)
    spiral = faint(cut(OMEN.sun, band(arc(kai.head, 130, 0, 1500, 12), 14, 9, 2)), 0.45)
    return sky.picture(
        HEIGHT,
        OMEN,
        spiral,
        magic.glow(WHITE, kai.head, 34),
        motifs.fume(OMEN.depth(0.4), "-100,4 -70,10 0,10 86,6 116,0", 0.9),
        lit(kai.whole(), "#ead9f7"),
        mistress.whole(rear=(place(props.FAN, 0, 0.8), -20)),
        magic.sparkles("22,-84 62,-88 72,-58", 5),
    )


def draw_assimilate() -> str:
    """Yikume takes a place at the fire, and a bowl from Lin."""
    resting = replace(poses.BENCH, hip=(0, 25), lead=(20, 70), mood="glad")
    shy = replace(resting, lean=8, nod=10, rear=(8, 60), wind=0.3)
    yikume = Actor(cast.YIKUME, shy, 86 + 2j, 1.14, flip=True)
    giving = replace(poses.OFFER, lean=4, lead=(44, 84), nod=-4, mood="laugh")
    lin = Actor(cast.LIN, giving, 26 - 2j, 1.14)
    people = (
        figure(cast.KAI, replace(resting, mood="laugh", lean=-4), -56 - 6j, 1.08)
        + figure(cast.CHIO, replace(resting, lean=8), -86 + 3j, 1.14, rear=(props.BOWL, 0))
        + lin.whole(lead=(props.BOWL, 0))
        + yikume.reach(lead=lin.lead_hand + 12 + 5j).whole()
    )
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-116, -50, 5),
        sky.crescent(NIGHT, -14 - 92j, 8),
        terrain.mountains(NIGHT, 56, 35, -20),
        plants.treeline(NIGHT.depth(0.6), -20, 24, 4),
        terrain.ground(NIGHT, 0, -20),
        magic.glow(EMBER, -8 - 24j, 84),
        things.log(-66 - 6j, 14, 1.05),
        things.log(-92 + 3j, 16, 1.1),
        things.log(90 + 2j, 16, 1.1),
        things.campfire(-2 + 4j, 0.9),
        lit(people, FIRELIGHT),
    )


def draw_bloodlust() -> str:
    wild = replace(
        poses.READY, lean=16, lead=(24, 80), rear=(-60, -20), hunch=2, nod=4, wind=1, mood="fierce"
    )
    eye = replace(features.YIKUME.eye, iris="#d8432f", paint="#a24a4c")
    changed = replace(cast.YIKUME, face=replace(features.YIKUME, eye=eye, brows="peaked"))
    beckoning = replace(poses.OFFER, lead=(40, 110), wind=0.3, mood="sly")
    return sky.picture(
        HEIGHT,
        BLOOD,
        sky.swash("#c2483f", -62j, -16, 1.1),
        plants.bare_tree(BLOOD.depth(0.8), -88 - 10j, 1, 7),
        terrain.ground(BLOOD, 0, -16),
        magic.glow(BLOOD.sun, 70 - 44j, 40),
        hazed(figure(cast.SONGJI, beckoning, 72 - 10j, 0.62, flip=True), BLOOD.depth(0.8), 0.75),
        lit(
            bust(changed, wild, -8 - 76j, 1.8, lead=(props.BLADE, -84), rear=(props.BLADE, 190)),
            "#ffdcd8",
        ),
    )


def draw_calamity() -> str:
    """Neighbour turns upon neighbour, under the Grandmaster's eye. The card shows a low strip."""
    watching = replace(poses.STAND, lead=(84, 140), rear=(-84, -140), nod=6, wind=0.2, mood="sly")
    raging = replace(
        poses.LUNGE, lean=14, lead=(46, 100), rear=(-4, 76), hands="fist fist", mood="shout"
    )
    village = "".join(
        magic.flame(x - 10 - 34j, 1.1, -14)
        + magic.flame(x + 8 - 36j, 1.3, 8)
        + hazed(buildings.hut(x - 14j, 1.2), FIRE.depth(0.8), 0.75)
        for x in (-104, 104)
    )
    return sky.picture(
        HEIGHT,
        FIRE,
        magic.glow(FIRE.sun, -56j, 70),
        hazed(bust(cast.GRANDMASTER, watching, -70j, 1.15), FIRE.depth(0.55), 0.45),
        hazed(magic.blaze(-12, 1, 3), FIRE.horizon, 0.25),
        terrain.ground(FIRE, 0, -16),
        village,
        bust(cast.FARMER, raging, -62 - 54j, 1.5, lead=(place(props.HOE, 0, 0.8), -34)),
        bust(cast.PORTER, raging, 62 - 54j, 1.5, flip=True, lead=(place(props.FORK, 0, 0.7), -32)),
    )


def draw_animosity() -> str:
    split = cut(fade(OMEN.sky, OMEN.horizon, -100, 20), "10,-114! 131,-114! 131,16! -10,16!")
    glare = replace(
        poses.READY,
        hip=(0, 48),
        lean=10,
        lead=(8, 90),
        rear=(-30, 30),
        hands="fist fist",
        wind=0.9,
    )
    return sky.picture(
        HEIGHT,
        NOON,
        split,
        terrain.peak(NOON, 0.5, -96 + 14j, 70, 30, 2),
        terrain.peak(OMEN, 0.6, 98 + 14j, 70, 30, 3),
        magic.lightning(WHITE, 10 - 116j, -10 + 18j, 8),
        magic.burst(-44j, 26),
        bust(cast.YAONONG, glare, -56 - 72j, 1.7, lead=(props.SABRE, -62)),
        bust(cast.YIKUME, glare, 56 - 68j, 1.7, flip=True, lead=(props.BLADE, -50)),
    )


def draw_deadly_conflict() -> str:
    """Two blades cross, on a field where others have fallen."""
    light = replace(FIRE, sky="#5a2029", horizon="#f3b784")
    graves = "".join(
        place(props.SABRE, complex(x, -30), 0.6, 80 + x % 23) for x in (-112, -98, 104)
    )
    cutting = replace(
        poses.LUNGE,
        hip=(4, 41),
        lean=14,
        lead=(46, 100),
        rear=(-40, 30),
        hands="fist fist",
        wind=0.7,
        mood="shout",
    )
    return sky.picture(
        HEIGHT,
        light,
        motifs.focus(light.sun, -58j),
        hazed(graves, light.ground),
        terrain.ground(light, 4, -14),
        magic.burst(-66j, 20, WHITE),
        figure(cast.YAONONG, cutting, -52 + 3j, 0.92, lead=(props.SABRE, -38)),
        figure(cast.SENRUO, cutting, 52 + 3j, 0.92, flip=True, lead=(props.SABRE, -38)),
    )


def draw_paper_message() -> str:
    letter = edged(WHITE, INK, "-2,-15! 9,-16 19,-14! 18,4! 8,3 -1,5!", width=0.3)
    letter += line(VIOLET, 0.4, "3,1 5,-3 3,-7 7,-10 10,-8") + place(
        terrain.mesa(DAY) + buildings.city(-71j, 0.8), 12 + 0.4j, 0.085
    )
    reader = replace(
        poses.STAND, lead=(12, 112), rear=(-30, 30), hands="fist fist", nod=10, wind=0.8
    )
    return sky.picture(
        HEIGHT,
        DAY,
        sky.billows(DAY, 56 - 6j, 0.9),
        terrain.mountains(DAY, 62, 38, 6),
        hazed(
            place(terrain.mesa(DAY) + buildings.city(-71j, 0.8), 66 + 2j, 0.46), DAY.horizon, 0.25
        ),
        sky.cloud(DAY, 44 + 2j, 1.2, flip=True),
        sky.cloud(DAY, 84 + 4j, 1.1),
        sky.crane(22 - 80j, 0.8, flip=True),
        magic.paper(4 - 77j, 0.7, 16),
        bust(cast.NANHONG, reader, -48 - 62j, 1.7, lead=(letter, 0)),
    )
