"""The poses that many pictures share. Vary one with `dataclasses.replace`."""

from tools.senruo_art.figure.skeleton import Pose

STAND = Pose((0, 53.7), -2, (6, 22), (-12, 4), (8, 0), (-7, 0))
PROUD = Pose((0, 52.9), -4, (24, 84), (-42, 38), (13, 0), (-12, 0), "fist fist", nod=-4, wind=0.75)
WALK = Pose((0, 51.4), 5, (22, 52), (-20, 2), (17, 0), (-17, 2), wind=0.45)
STRIDE = Pose((0, 51), 6, (36, 88), (-26, -4), (18, 0), (-18, 2), "fist open", wind=0.6)
RUN = Pose(
    (0, 47),
    26,
    (52, 138),
    (-72, -8),
    (26, 12),
    (-40, 14),
    "fist fist",
    nod=-8,
    wind=1,
    mood="fierce",
)
LEAP = Pose((0, 50), 14, (112, 122), (-84, -104), (16, 30), (-44, 28), "open open", nod=-10, wind=1)
FLYING_KICK = Pose(
    (0, 48),
    -22,
    (60, 150),
    (-92, -118),
    (52, 48),
    (4, 26),
    "fist open",
    nod=14,
    wind=1,
    mood="fierce",
)
READY = Pose(
    (0, 42),
    4,
    (62, 118),
    (-40, 72),
    (24, 0),
    (-23, 0),
    "open fist",
    straddle=True,
    wind=0.75,
    mood="fierce",
)
LUNGE = Pose(
    (4, 38),
    20,
    (92, 94),
    (-78, -98),
    (30, 0),
    (-34, 0),
    "fist open",
    nod=-6,
    wind=0.95,
    mood="fierce",
)
PUSH = Pose(
    (3, 40), 14, (78, 96), (-60, 60), (27, 0), (-32, 0), "palm fist", wind=0.9, mood="fierce"
)
CRANE = Pose((0, 53), -3, (98, 126), (-112, -140), (12, 30), (-2, 0), "open open", wind=0.8)
SLASH = Pose(
    (0, 41), 8, (74, 100), (-128, -176), (26, 0), (-30, 0), "open fist", wind=0.95, mood="fierce"
)
RECOIL = Pose(
    (0, 45),
    -24,
    (70, 150),
    (-62, -30),
    (26, 2),
    (-18, 0),
    "open open",
    nod=-14,
    hunch=2,
    wind=0.2,
    mood="afraid",
)
CROUCH = Pose(
    (-4, 21),
    42,
    (46, 34),
    (-40, 20),
    (16, 0),
    (-24, 2),
    knees=((19, 27), (0, 4)),
    hands="open fist",
    nod=-14,
    hunch=2,
    wind=0.7,
    mood="fierce",
)
CALL = Pose((0, 52.8), -6, (148, 168), (-34, 10), (13, 0), (-13, 0), "fist open", nod=-14, wind=0.8)
CONJURE = Pose((0, 52.4), -5, (64, 128), (-66, -96), (15, 0), (-14, 0), "open point", wind=0.85)
POINT = Pose(
    (0, 52.9), 3, (88, 98), (-36, 34), (13, 0), (-12, 0), "point fist", wind=0.65, mood="fierce"
)
OFFER = Pose((0, 53.5), 6, (34, 84), (-8, 14), (9, 0), (-9, 0), nod=8, wind=0.35)
TALK = Pose((0, 53.5), -2, (22, 112), (-30, 36), (9, 0), (-8, 0), "open fist", wind=0.35)
SALUTE = Pose(
    (-3, 53), 24, (44, 124), (62, 116), (5, 0), (-7, 0), "palm fist", nod=14, hunch=1, wind=0.3
)
CHEER = Pose(
    (0, 53), -5, (140, 160), (-138, -162), (11, 0), (-11, 0), "open open", nod=-18, mood="laugh"
)
DANCE = Pose(
    (0, 52), -8, (126, 158), (-80, -112), (20, 20), (-3, 0), nod=-12, wind=0.85, mood="laugh"
)
STOOP = Pose(
    (-4, 49), 26, (30, 76), (-26, 40), (6, 0), (-9, 0), "fist fist", nod=-4, hunch=4, wind=0.2
)
TRUDGE = Pose(
    (0, 51), 15, (10, 16), (4, 18), (13, 0), (-15, 1), nod=24, hunch=2.5, wind=0.2, mood="sad"
)
HAUL = Pose((0, 45), 32, (-16, 22), (-30, 6), (17, 0), (-30, 2), "fist fist", nod=-4, wind=0.5)
KNEEL = Pose((0, 28), 12, (42, 78), (14, 62), (22, 0), (-26, 0), nod=16, hunch=1, wind=0.3)
BEG = Pose(
    (0, 15),
    38,
    (62, 120),
    (52, 116),
    (-2, -1),
    (-5, -1),
    knees=((23, 5), (20, 4)),
    nod=24,
    hunch=3,
    wind=0.15,
    mood="sad",
)
SEATED = Pose(
    (0, 14), 3, (18, 74), (6, 62), (-2, -1), (-5, -1), knees=((23, 5), (20, 4)), nod=6, wind=0.2
)
SIT = Pose((0, 7), 6, (46, 84), (-36, -30), (27, 0), (38, 0), nod=4, hunch=2, wind=0.25)
HUDDLE = Pose(
    (0, 7), 20, (56, 96), (48, 100), (20, 0), (17, 0), nod=30, hunch=4, wind=0.1, mood="asleep"
)
MEDITATE = Pose(
    (0, 8),
    0,
    (24, 62),
    (-24, -62),
    (2, -1),
    (-2, -1),
    knees=((22, 6), (-22, 6)),
    straddle=True,
    mood="asleep",
    wind=0.5,
)
RECLINE = Pose(
    (0, 7), -42, (30, 74), (-50, 84), (30, 0), (47, 0), nod=22, hunch=2, wind=0.05, mood="asleep"
)
LIE = Pose((0, 7), -84, (96, 100), (80, 96), (42, 0), (49, 0), nod=-48, wind=0.9, mood="asleep")
BENCH = Pose((0, 28), 5, (28, 92), (10, 76), (27, 0), (20, 0), nod=6, hunch=1, wind=0.1)
