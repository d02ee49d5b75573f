"""The character cards: each close-up before its own country."""

from dataclasses import replace

from tools.senruo_art.land import (
    buildings,
    carts,
    magic,
    motifs,
    plants,
    rooms,
    sky,
    terrain,
    things,
)
from tools.senruo_art.palette import (
    BLOSSOM,
    CRIMSON,
    DAWN,
    DAY,
    DUSK,
    EMBER,
    FIRE,
    FROST,
    INK,
    LAMP,
    MIST,
    NIGHT,
    NOON,
    OMEN,
    RAIN,
    STORM,
    TALISMAN,
    WHITE,
    hazed,
    mix,
)
from tools.senruo_art.pictures import portraits
from tools.senruo_art.pictures.close_ups import close_up
from tools.senruo_art.svg import box, faint, place, stamp

HEIGHT = 148


def draw_chio() -> str:
    return sky.picture(
        HEIGHT,
        DUSK,
        sky.streaks(DUSK, -92j, -12),
        terrain.mountains(DUSK, 76, 1, -4),
        terrain.hills(DUSK, 0.5, -10),
        terrain.road(DUSK.horizon, "-60,-12 -76,-2 -50,16", 60),
        close_up("chio", -4 - 98j),
        plants.drifting(CRIMSON, -54j, 96 + 50j, 9, 6),
    )


def draw_kai() -> str:
    return sky.picture(
        HEIGHT,
        RAIN,
        sky.billows(RAIN, -10j, 1.3),
        terrain.mountains(RAIN, 76, 2, 0),
        plants.pine(RAIN, -100 + 14j, 1.3, 0.66),
        sky.rain(WHITE, HEIGHT, 60),
        close_up("kai", -4 - 100j),
    )


def draw_lin() -> str:
    return sky.picture(
        HEIGHT,
        BLOSSOM,
        terrain.mountains(BLOSSOM, 60, 3, 0),
        plants.plum_tree(BLOSSOM.depth(0.8), -98 + 14j, 1.6),
        plants.reeds(BLOSSOM.depth(0.6), 88 + 14j, 1.3, WHITE),
        close_up("lin", -98j),
        plants.drifting(WHITE, -60j, 96 + 60j, 18, 4),
    )


def draw_songji() -> str:
    return sky.picture(
        HEIGHT,
        FIRE,
        magic.glow(FIRE.sun, -84j, 80),
        magic.circle(FIRE.sun, -84j, 70),
        magic.blaze(16, 1.5),
        close_up("songji", -98j),
        magic.papers("-70,-116", 1.3, TALISMAN),
    )


def draw_songjis_summons() -> str:
    light = replace(FIRE, sky="#b6502f", horizon="#fbe2a8")
    trees = plants.bare_tree(FIRE.depth(0.6), 92 + 14j, 1.4, 1, flip=True) + plants.bare_tree(
        FIRE.depth(0.5), -98 + 14j, 1.1, 4
    )
    return sky.picture(
        HEIGHT,
        light,
        motifs.focus(light.sun, 14 - 80j),
        trees,
        magic.blaze(16, 1.1, 3),
        close_up("songjis-summons", -90j, 2),
        plants.drifting(EMBER, -80j, 95 + 50j, 26, 3),
    )


def draw_senruo_grandmaster() -> str:
    towers = hazed(
        buildings.stronghold(-88 + 12j, 0.9) + buildings.stronghold(84 + 14j, 0.7), OMEN.land, 0.55
    )
    return sky.picture(
        HEIGHT,
        OMEN,
        sky.shafts(OMEN.sun, -210j, 92),
        terrain.mountains(OMEN, 70, 4, 0),
        towers,
        close_up("senruo-grandmaster", -98j),
    )


def draw_yikume() -> str:
    return sky.picture(
        HEIGHT,
        NIGHT,
        sky.stars(-146, -60),
        sky.sun(NIGHT, -6 - 86j, 46),
        place(plants.grove(NIGHT, 3), 14j),
        close_up("yikume", -96j),
        plants.drifting(NIGHT.ground, -70j, 96 + 50j, 8, 8),
    )


def draw_kuyin() -> str:
    ferns = plants.fern(MIST.ground, -84 + 16j, 1.7) + plants.fern(MIST.ground, 88 + 16j, 1.9)
    return sky.picture(
        HEIGHT,
        MIST,
        place(plants.woods(MIST, 1.4), 10j),
        sky.shafts(WHITE, 60 - 200j, 108, 0.45),
        hazed(buildings.shrine(66 + 0j, 0.7), MIST.depth(0.3), 0.5),
        terrain.hills(MIST, 0.45, 0, 3),
        ferns,
        close_up("kuyin", -96j),
    )


def draw_kuyins_grandma() -> str:
    view = (
        box(DAWN.horizon, -100, -150, 200, 150)
        + terrain.mountains(DAWN, 56, 2, -30)
        + plants.plum_tree(DAWN.ground, -66 - 42j, 0.6)
    )
    tea = (
        things.table(92 + 22j, 1.5, 26)
        + things.teapot(76 - 17j, 1.9)
        + magic.smoke(WHITE, 93 - 35j, 30, 4)
    )
    return sky.picture(
        HEIGHT,
        LAMP,
        rooms.room(LAMP),
        rooms.moon_window(LAMP, view, -54 - 80j, 27),
        buildings.lantern(66 - 120j, 1.2, 6),
        tea,
        close_up("kuyins-grandma", -14 - 96j),
    )


def draw_yaonong() -> str:
    reeds = "".join(
        plants.reeds(NOON.depth(0.7), x + 16j, size, WHITE)
        for x, size in ((-96, 1.5), (72, 1.2), (100, 1.7))
    )
    return sky.picture(
        HEIGHT,
        NOON,
        sky.swash(NOON.sun, -76j, -18, 1.1),
        terrain.mountains(NOON, 56, 5, 4),
        reeds,
        sky.birds(NOON.land, -80 - 108j, 4),
        close_up("yaonong", -98j),
    )


def draw_nanhong() -> str:
    plateau = terrain.cliff(DAY, 46 - 34j, 0.45, flip=True) + hazed(
        buildings.city(86 - 34j, 0.46), DAY.horizon, 0.3
    )
    return sky.picture(
        HEIGHT,
        DAY,
        sky.billows(DAY, -24 - 6j, 1.2),
        terrain.mountains(DAY, 60, 6, 8),
        plateau,
        sky.cloud(DAY, 70 + 4j, 1.4),
        sky.cloud(DAY, -84 - 2j, 1.2, flip=True),
        close_up("nanhong", -14 - 94j),
    )


def draw_buliu_brothers() -> str:
    wagon = carts.cage_cart(-66 + 4j, 0.92, flip=True)
    return sky.picture(
        HEIGHT,
        NOON,
        sky.streaks(NOON, -96j),
        terrain.mountains(NOON, 56, 7, 0),
        terrain.hills(NOON, 0.4, 0, 3),
        hazed(wagon, NOON.depth(0.3), 0.55),
        close_up("buliu-brothers"),
    )


def draw_sage() -> str:
    return sky.picture(
        HEIGHT,
        FROST,
        terrain.mountains(FROST, 120, 8, 6),
        sky.cloud(FROST, 76, 1.5),
        sky.cloud(FROST, -76 + 6j, 1.4, flip=True),
        sky.crane(-72 - 110j, 0.6),
        close_up("sage", -96j),
    )


def draw_senruo() -> str:
    others = hazed(stamp(portraits.senruo()), OMEN.depth(0.5), 0.8)
    sign = faint(magic.seal(-78j, 66, OMEN.sun, mix(OMEN.sky, OMEN.horizon, 0.6)), 0.9)
    return sky.picture(
        HEIGHT,
        OMEN,
        sign,
        terrain.mountains(OMEN, 50, 9, 6),
        terrain.ground(OMEN, 0, -14),
        place(others, -78 - 2j, 0.56),
        place(others, 68, 0.6),
        close_up("senruo"),
    )


def draw_senruo_governors() -> str:
    colossus = stamp(portraits.senruo_governors())
    others = hazed(
        place(colossus, -76 + 24j, 1.2, flip=True) + place(colossus, 84 + 24j, 1.2),
        STORM.depth(0.3),
        0.76,
    )
    peaks = "".join(
        terrain.peak(STORM, 0.7, complex(x, 20), height, 22, x)
        for x, height in ((-92, 46), (-56, 28), (56, 30), (88, 46))
    )
    return sky.picture(
        HEIGHT,
        STORM,
        sky.rays(STORM.sun, -90j, 18, 0.3),
        others,
        close_up("senruo-governors", -96j),
        peaks,
        sky.cloud(STORM, -22 + 10j, 1.3, flip=True),
        sky.cloud(STORM, 22 + 12j, 1.4),
        sky.birds(INK, -62 - 36j, 3, 0.6),
    )
