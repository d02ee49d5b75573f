"""The backs of the cards, the booklet's cover, the box and the board."""

from dataclasses import replace

from tools.senruo_art.figure import cast, poses, props
from tools.senruo_art.figure.draw import bust, figure
from tools.senruo_art.land import buildings, magic, plants, sky, terrain
from tools.senruo_art.palette import (
    DUSK,
    FROST,
    GOLD,
    INK,
    NOON,
    OMEN,
    RAIN,
    WHITE,
    Light,
    hazed,
)
from tools.senruo_art.pictures.close_ups import FIRM
from tools.senruo_art.svg import (
    box,
    clipped,
    disc,
    document,
    fade,
    place,
    stamp,
)


def medallion(light: Light, *layers: str) -> str:
    """A round picture, 140 across, whose ground is 46 below its middle."""
    air = box(fade(light.sky, light.horizon, -116, -20), -72, -118, 144, 144)
    return document(
        140, 140, clipped(place(air + "".join(layers), 70 + 116j), disc(INK, 70 + 70j, 70))
    )


def draw_back_action() -> str:
    walkers = (
        figure(
            cast.KAI,
            replace(poses.STRIDE, lead=(14, 110)),
            -36,
            0.66,
            lead=(props.pole(62, 30), -88),
        )
        + figure(cast.LIN, replace(poses.WALK, mood="glad"), -4, 0.62)
        + figure(cast.CHIO, replace(poses.PROUD, wind=0.9, lead=(14, 30), rear=(-20, 10)), 28, 0.68)
    )
    return medallion(
        DUSK,
        sky.sun(DUSK, -48j, 40),
        terrain.mountains(DUSK, 52, 3, 6),
        sky.cloud(DUSK, 18 - 92j, 0.8),
        sky.birds(DUSK.ground, -30 - 88j, 3, 0.8),
        terrain.cliff(DUSK, 48),
        walkers,
    )


def draw_back_location() -> str:
    return medallion(
        NOON,
        sky.sun(NOON, 18 - 74j, 18),
        terrain.mountains(NOON, 60, 4, -14),
        terrain.peak(NOON, 0.7, -14 + 4j, 66, 32, 2),
        terrain.hills(NOON, 0.86, -4, 4),
        buildings.wall(-8 - 5j, 44, 0.62),
        terrain.road(NOON.horizon, "-8,-4 8,5 -6,26", 50),
        sky.cloud(NOON, 26 - 30j, 0.9),
        sky.cloud(NOON, -46 - 22j, 0.7, flip=True),
    )


def draw_back_story() -> str:
    return medallion(
        RAIN,
        sky.sun(RAIN, -54j, 34),
        terrain.country(RAIN, 50, 3),
        plants.willow(RAIN, -62, 1),
        figure(cast.VEILED_WOMAN, replace(poses.WALK, lean=0, wind=0.8), 16 + 2j, 0.88),
    )


def draw_back_reference() -> str:
    rivals = figure(cast.CHIO, poses.FLYING_KICK, -28 - 18j, 0.74) + figure(
        cast.SENRUO, replace(poses.READY, lead=(70, 170)), 34 + 2j, 0.78, flip=True
    )
    return medallion(
        FROST,
        sky.sun(replace(FROST, sun=WHITE), -50j, 40),
        terrain.country(FROST, 40, 5),
        magic.burst(16 - 56j, 14),
        rivals,
    )


def draw_cover() -> str:
    """The wanderers, under the Grandmaster's hands. The sky is left clear for the title."""
    light = replace(DUSK, sky="#c2606a", horizon="#fbd9a0", land="#8a4a62", ground="#231a2c")
    night = (
        box(fade("#1f2450", "#7a4470", -290, -190), -130, -290, 260, 101)
        + box(fade("#7a4470", "#e98d68", -190, -120), -130, -190, 260, 71)
        + box(fade("#e98d68", light.horizon, -120, -60), -130, -120, 260, 140)
    )
    looming = replace(
        poses.CONJURE,
        lead=(50, 112),
        rear=(-48, -108),
        hands="open open",
        nod=8,
        wind=0.16,
        mood="sly",
    )
    governor = stamp(bust(cast.GOVERNOR, replace(poses.STAND, wind=0.1), 0))
    senruo = hazed(
        place(governor, -72 - 178j, 1.4) + place(governor, 72 - 178j, 1.4, flip=True),
        "#6a3d70",
        0.7,
    )
    senruo += hazed(bust(cast.GRANDMASTER, looming, 1 - 176j, 2.1), "#8a4a78", 0.22)
    bank = (
        sky.billows(light, -28 - 66j, 0.5)
        + sky.billows(light, -56 - 66j, 0.62)
        + sky.billows(light, 60 - 64j, 0.62, flip=True)
        + sky.billows(light, -60j, 0.7)
    )
    land = bank + box(light.horizon, -150, -60, 300, 60) + terrain.mountains(light, 60, 7, -22)
    reeds = "".join(plants.reeds(light.ground, complex(x, -12), 1) for x in (-104, 108))
    ledge = reeds + terrain.bank(light.depth(0.88), "-132,-21 -70,-18 0,-18.4 70,-18 132,-21")
    group = magic.circle(GOLD, -174j, 44) + senruo + land + _wanderers()
    return sky.picture(300, light, night, place(group, -2j, 0.88), ledge)


def _wanderers() -> str:
    chio = replace(FIRM, lean=3, lead=(8, 96), rear=(-40, 34), hands="fist fist", wind=0.8)
    kai = replace(FIRM, lean=-2, lead=(8, 120), rear=(-4, 10), hands="fist fist", wind=0.25)
    lin = replace(poses.STAND, lead=(30, 140), rear=(-16, 30), wind=0.7, mood="glad")
    lash = props.whip("16,-1 20,4 14,8 2,5 -10,7 -18,3 -30,6")
    return (
        bust(cast.KAI, kai, 56 - 104j, 1.5, lead=(props.pole(72, 44), -86))
        + bust(cast.CHIO, chio, -10 - 98j, 1.66, lead=(lash, -84))
        + bust(
            cast.LIN,
            lin,
            -62 - 62j,
            1.14,
            flip=True,
            lead=(props.ribbon("8,-10 16,-2 14,14 20,26"), 0),
        )
    )


def draw_box_back() -> str:
    calm = replace(poses.STAND, lead=(8, 130), rear=(-8, 60), wind=0.25, mood="sly")
    foes = (
        bust(
            cast.SENRUO,
            replace(FIRM, lean=6, lead=(20, 120), rear=(-20, 10), wind=0.3),
            -58 - 52j,
            1.4,
            flip=True,
            lead=(props.BLADE, -76),
        )
        + bust(
            cast.SONGJI,
            replace(calm, lead=(24, 116), wind=0.3),
            58 - 54j,
            1.4,
            lead=(props.FIREBALL, -90),
        )
        + bust(cast.GRANDMASTER, calm, -60j, 1.55, lead=(place(props.FAN, 0, 0.7), -70))
    )
    return sky.picture(120, OMEN, sky.rays(OMEN.sun, -58j), terrain.mountains(OMEN, 62, 4, 6), foes)


def draw_panorama() -> str:
    """A wide, quiet landscape for the board and the sides of the box."""
    light = replace(FROST, sun=WHITE)
    left = terrain.mountains(light, 62, 3) + plants.treeline(light.depth(0.4), -12, 9, 3)
    right = terrain.mountains(light, 70, 8) + buildings.hall(20 - 12j, 0.36, 5, 14)
    scene = place(left, -100) + place(right, 100) + place(terrain.hills(light, 0.5, -6, 2), 0, 2)
    return document(
        400,
        200,
        box(fade(light.sky, light.horizon, 0, 150), 0, 0, 400, 200),
        place(scene, 200 + 196j),
    )
