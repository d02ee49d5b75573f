"""What tells one face from another. `faces.py` draws these, in any mood.

The middle of the head is 0. The face is turned half to the right, so its middle line is at x = 1.9.
"""

from dataclasses import dataclass

from tools.senruo_art.curves import points
from tools.senruo_art.palette import INK, VIOLET, WHITE
from tools.senruo_art.svg import cut, discs, edged, faint, line, slits

SCAR = "#a8443a"
GREY = "#8d8896"

# From the far temple, round the chin, to the near ear.
JAWS = {
    "oval": "4.8,-2.6 4.7,-.6 5,1.2 4.3,3.8 2.9,5.9 1.5,6.2 -1.2,5.1 -3.2,3.2",
    "heart": "5,-2.6 4.9,-.4 5,1.3 3.8,3.8 2.1,5.9! -.8,4.7 -3.2,2.8",
    "round": "4.9,-2.6 4.9,-.4 5.5,2 4.8,4.4 2.8,5.8 .6,5.9 -2,5 -3.7,3.1",
    "child": "4.9,-2.6 4.9,-.2 5.4,2.2 4.4,4.4 2.6,5.3 .8,5.4 -1.8,4.7 -3.5,3.1",
    "square": "5.1,-2.6 4.8,-.8 5.3,1 5,4.2 4,6.6! .6,7! -3.3,4.6! -3.9,2.6",
    "long": "4.6,-2.6 4.4,-.8 4.8,.9 4,4 2.8,7.2 1.7,7.6 -1,5.8 -3.2,3.2",
    "gaunt": "5,-2.6 4.6,-.8 5.3,1! 4.3,3.4 4,6.4 2,7.4 -.4,6.8 -3.3,4.2!",
    "jowls": "4.8,-2.6 5,-.6 6.2,2.4 6.2,5.4 3.8,7.6 0,7.9 -3.4,6.4 -4.6,3.6",
    "sagging": "4.8,-2.6 4.7,-.6 5.5,1.6 5,4.2 3.7,5.1! 2.2,6.2 .4,5.7! -1.8,5.4 -3.6,3.3",
    "weasel": "4.5,-2.6 4.3,-.6 4.7,1.4 4,4.4 2.6,6.4 1,7.2 -1,5.8 -3,3",
}
# From the bridge, round the tip, to the nostril.
NOSES = {
    "button": "2.6,1.4 2.95,2 2.6,2.4 2,2.4",
    "fine": "2.45,.2 2.7,1.2 3.1,2.05! 2.2,2.45",
    "straight": "2.2,-.9 2.7,.7 3.5,2.3! 2.6,2.75 1.7,2.6",
    "long": "2.1,-1.2 2.6,.9 3.4,2.9! 2.5,3.2 1.9,2.95",
    "broad": "2.3,-.2 2.9,1.1 3.6,2.1 3.1,2.75 2,2.75 1.1,2.5 1.1,1.8",
    "hooked": "2.2,-1 3.2,.3 3.9,1.8 3.8,2.9! 2.6,2.8 1.6,2.6",
    "bulb": "2.3,-.2 2.9,.7 4.1,1.5 4,2.7 2.4,3 1,2.7 .9,1.7",
    "beak": "2.3,-.9 3.8,.7 5.4,2.5 3.9,3.1 2,2.8",
}
# From the outer end to the inner: the course, and the widths along it.
BROWS = {
    "sword": ("-2.2,-2.6 -.6,-2.2 1.5,-1.6", (0, 0.55, 0.45)),
    "thick": ("-2.2,-1.6 -.8,-2.05 1.6,-1.75", (0.3, 0.8, 0.7)),
    "arched": ("-2.1,-1.7 -.8,-2.7 1.4,-1.9", (0, 0.36, 0.2)),
    "peaked": ("-2.5,-2.3 -1.2,-2.75 1.7,-1.3", (0, 0.55, 0.25)),
    "soft": ("-1.9,-1.5 -.4,-2.2 1.2,-2.15", (0, 0.4, 0.32)),
    "short": ("-1.3,-2.1 -.3,-2.4 .9,-2.25", (0.15, 0.5, 0.35)),
    "level": ("-2,-1.9 -.4,-1.85 1.5,-1.7", (0.1, 0.36, 0.36)),
    "bushy": ("-2.5,-2.5 -.8,-1.9 2,-1.2", (0.5, 1.5, 1.1)),
    "drooping": ("-3.3,1.6 -2.4,-1.2 -.4,-2.2 1.4,-1.9", (0, 1, 1.3, 0.7)),
}
CREASES = {
    "smile": ("1,2.2 -.1,3 -.5,4.3", "3.6,2.5 4.1,3.2 4.1,4"),
    "crow": ("-2.2,0 -3,-.3", "-2.1,.4 -2.9,.9"),
    "bags": ("-1.6,.8 -.5,1.25 .6,.95", "3.1,.9 3.8,1.1 4.4,.7"),
    "brow": ("-.8,-3.3 1.6,-3.6 3.8,-3.3", "0,-4 1.6,-4.25 3.2,-4"),
    "cheek": ("-2.4,1.2 -1,2.2 -.7,4",),
    "chin": ("-1.6,5.6 1.4,6.7 4.4,5.9",),
}


@dataclass(frozen=True)
class Eye:
    wide: float = 1.4  # half its width
    tall: float = 0.7  # how far the upper lid rises
    slant: float = 0.2  # how far the outer corner is above the inner
    iris: str = "#4a2c22"
    pupil: float = 0.68  # the radius of the iris
    lash: float = 0  # how far the upper lid's line runs past the corner
    paint: str = ""
    level: float = -0.1


@dataclass(frozen=True)
class Face:
    jaw: str
    eye: Eye
    brows: str
    nose: str
    mouth: float = 1  # its width
    mouth_level: float = 3.9
    lips: str = ""
    brow_colour: str = INK
    creases: tuple[str, ...] = ()
    blush: bool = False
    marks: str = ""  # drawn under the eyes and the mouth
    whiskers: str = ""  # drawn over the mouth


def _stubble(outline: str) -> str:
    return faint(cut(INK, outline), 0.12)


CHIO = Face("oval", Eye(1.5, 0.72, 0.42, lash=0.6), "sword", "fine", 0.95, 3.8, "#b8382f")
KAI = Face(
    "square",
    Eye(1.4, 0.68, 0.05),
    "thick",
    "straight",
    1.2,
    4.3,
    marks=_stubble("-3.5,2.4! -1.4,3.8 1.8,3.1 5.1,3.2! 4,6.6! .6,7! -3.3,4.6!")
    + slits(SCAR, 0.42, [(-0.2 - 3.4j, -1.7 + 3.6j)], 0.03)
    + line(SCAR, 0.16, "-1.9,1.3 -.7,1.6", "-2.1,2.3 -.9,2.6"),
)
LIN = Face(
    "child",
    Eye(1.35, 1.15, 0, pupil=0.95, lash=0.25, level=0.5),
    "short",
    "button",
    0.9,
    3.6,
    blush=True,
    marks=discs("#b9794f", points("-1.7,2.2 -.9,2.6 -.3,2.1 3.9,2.2 4.5,2.4"), 0.14),
)
SONGJI = Face(
    "long",
    Eye(1.6, 0.42, 0.55, "#c9742a", 0.56, 0.4, "#b5563f"),
    "peaked",
    "long",
    1.1,
    4.5,
    creases=("cheek",),
    marks=cut(INK, "1.5,5.9! 2.6,5.9! 2.6,7.6 2,10! 1.5,7.6"),
)
GRANDMASTER = Face(
    "heart",
    Eye(1.6, 0.5, 0.5, "#a8842c", 0.62, 1, "#8a4f9c"),
    "arched",
    "fine",
    0.8,
    3.75,
    "#5f1a44",
    "#5b5266",
    marks=slits(VIOLET, 0.5, [(1.9 - 4.3j, 1.9 - 2.2j)], 0) + discs(INK, [-0.6 + 3.2j], 0.17),
)
YIKUME = Face(
    "heart",
    Eye(1.5, 0.9, 0.3, "#7a55b8", 0.8, 0.3, level=0.2),
    "level",
    "button",
    0.7,
    3.8,
    marks=slits(VIOLET, 0.3, [(-0.9 + 1.2j, -0.8 + 3.8j), (-1.8 + 1j, -1.7 + 2.8j)], 0),
)
KUYIN = Face(
    "round",
    Eye(1.3, 0.82, -0.2, lash=0.3, level=0.1),
    "soft",
    "button",
    1,
    3.7,
    "#cf7a66",
    blush=True,
)
GRANDMA = Face(
    "sagging",
    Eye(1.1, 0.46, -0.3, pupil=0.5, level=0.1),
    "short",
    "broad",
    0.9,
    brow_colour=GREY,
    creases=("smile", "crow", "bags", "brow"),
    blush=True,
)
YAONONG = Face(
    "gaunt",
    Eye(1.4, 0.44, 0.05, pupil=0.52, paint="#b08a74"),
    "thick",
    "hooked",
    1,
    4.5,
    creases=("bags", "cheek"),
    marks=_stubble("-3.5,1.8! -1,3.8 2,3.2 4.4,3.2! 4,6.4 2,7.4 -.4,6.8 -3.3,4.2!")
    + cut(INK, "-.6,6! 1.2,6.2 2,5.4! 2.8,6.1 4.1,5.6! 3.8,7.6 2,8.8! 0,7.6"),
    whiskers=slits(INK, 0.5, [(2 + 3.5j, -0.3 + 5j), (4 + 4.9j, 2.2 + 3.5j)], 0.2),
)
NANHONG = Face("square", Eye(1.4, 0.72, 0.35), "sword", "straight", 0.9, 4.4)
BIG_BULIU = Face(
    "jowls",
    Eye(0.95, 0.56, 0, pupil=0.36),
    "bushy",
    "bulb",
    1.35,
    4.7,
    marks=cut(
        INK,
        "-4,-.4! -2.6,2.4 -.8,3.2! 2,3.1 4.8,3.1! 6,1.6! 7,5 6,8.2! 4.8,8! 3.4,10! 2,9! .2,10.4! "
        "-1,8.8! -3,9! -3.4,7.4! -5.2,6! -4.9,2.4",
    )
    + cut("#d9a07a", "-.5,4.6 2,3.7 4.4,4.6 3.8,6 2,6.4 .1,6"),
)
THIN_BULIU = Face(
    "weasel",
    Eye(1.15, 0.7, -0.25, pupil=0.36, level=-0.4),
    "arched",
    "beak",
    1.05,
    4.2,
    creases=("bags", "cheek"),
    whiskers=line(INK, 0.26, "1.5,3.3 -.2,3.7 -1.2,6.4", "3,3.4 4.6,3.9 5.4,6"),
)
SAGE = Face(
    "long",
    Eye(1.2, 0.4, -0.25, pupil=0.5),
    "drooping",
    "bulb",
    0.8,
    4.5,
    brow_colour=WHITE,
    creases=("crow", "bags"),
    blush=True,
    marks=edged(
        WHITE,
        INK,
        "-3.5,1.6! -1.4,4.4 1.8,5.3 4,4.4 4.8,2.4! 5.6,7 4.4,14 1,22! .6,15 -2.8,8",
        width=0.25,
    )
    + slits(GREY, 0.2, [(3 + 7j, 2.4 + 16j), (0.6 + 7j, 1.2 + 12j)], -0.06),
    whiskers=edged(
        WHITE,
        INK,
        "2.1,3.1! .2,3.3 -1.1,5 -1.4,9! 0,5.2 2.1,4!",
        "2.1,3.1! 3.8,3.3 4.9,5 5,8.4! 3.8,5 2.1,4!",
        width=0.1,
    ),
)
KEEPER = Face(
    "jowls",
    Eye(1.25, 0.52, -0.1, pupil=0.46),
    "short",
    "broad",
    0.85,
    4.4,
    creases=("chin", "smile", "bags"),
    marks=discs("#6b4630", [-1.8 + 3.2j], 0.36),
    whiskers=slits(INK, 0.34, [(1.6 + 3.3j, -1 + 4.6j), (4.9 + 4.5j, 2.6 + 3.3j)], 0.15),
)
VEILED_WOMAN = Face("oval", Eye(1.5, 0.5, 0, lash=0.6), "soft", "fine", 0.7, 3.8, "#c9767a")
MERCHANT = Face(
    "round",
    Eye(1.2, 0.5, -0.2, pupil=0.52),
    "thick",
    "bulb",
    1.3,
    4.1,
    brow_colour=GREY,
    creases=("crow", "brow", "smile"),
    blush=True,
    marks=edged("#d9d6dc", INK, ".4,5.5! 2,5.7 3.6,5.3! 3.4,7.4 1.8,9.4! .6,7.4", width=0.2),
)
FARMER = Face(
    "gaunt", Eye(1.2, 0.5, -0.15, pupil=0.55), "soft", "broad", 1.25, 4.4, creases=("crow", "smile")
)
WEAVER = Face("oval", Eye(1.25, 0.6, 0.1, lash=0.2), "arched", "broad", 1.05, 4, "#b5705c")
PORTER = Face("round", Eye(1.2, 0.7, 0.1, pupil=0.55), "thick", "straight", 1.2, 4.1)
CHILD = Face("child", Eye(1.1, 0.9, 0.1, pupil=0.8, level=0.6), "soft", "button", 1.1, 3.6)
