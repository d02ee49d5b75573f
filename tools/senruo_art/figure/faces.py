"""Draw a face from its features and a mood."""

import math
from typing import NamedTuple

from tools.senruo_art.curves import Corner, Points, band, moved, points, polar
from tools.senruo_art.figure.features import BROWS, CREASES, JAWS, NOSES, Eye, Face
from tools.senruo_art.figure.skeleton import Mood
from tools.senruo_art.palette import CRIMSON, INK, WHITE, mix
from tools.senruo_art.svg import cut, disc, edged, faint, line, place, slits, stamp

SKULL = " -4.2,1 -5.6,-1 -4.6,-5 -1,-6.5 3.2,-5.5 "
TEARS = "#8fc0e6"
FINE = 5  # files hold tenths of a unit, too coarse for an eye: features are drawn large and shrunk


class Expression(NamedTuple):
    frown: float  # how far the inner ends of the brows drop
    opening: float  # of the eyes
    gaze: complex
    mouth: str  # around 0; a closed outline if it ends in a corner


EXPRESSIONS: dict[Mood, Expression] = {
    "calm": Expression(0, 1, 0.2, "-1.3,-.05 0,.08 1.1,-.05"),
    "fierce": Expression(0.6, 0.85, 0.3, "-1.4,.3 0,-.05 1.15,.2"),
    "shout": Expression(0.75, 1.05, 0.3, "-1.4,1! -1.1,-.2 0,-.5 1,-.2 1.15,1! 0,1.25!"),
    "sly": Expression(0.3, 0.72, 0.35, "-1.7,-.55 -.3,.1 1.2,-.2"),
    "sad": Expression(-1.1, 0.8, 0.2 + 0.2j, "-1.2,.4 0,-.05 1,.3"),
    "weeping": Expression(-1.2, 0, 0, "-1.3,.9! -.8,-.1 0,-.3 .8,-.1 1.1,.9! 0,.7!"),
    "afraid": Expression(-0.9, 1.3, 0.25, "-.8,.8! -.6,-.1 .1,-.35 .7,-.1 .8,.8! 0,.95!"),
    "glad": Expression(-0.25, 0.95, 0.25, "-1.7,-.5 -.1,.25 1.3,-.4"),
    "laugh": Expression(-0.3, 0, 0, "-1.7,-.5! 0,-.3 1.4,-.5! .9,.7 -.1,1.1 -1.1,.6!"),
    "asleep": Expression(-0.2, 0, 0, "-1,0 0,.12 .9,0"),
    "pained": Expression(-0.9, 0, 0, "-1.4,.5! -.8,-.15 .8,-.15 1.2,.45! 0,.4!"),
}


def shadow(skin: str) -> str:
    return mix(skin, "#a5523f", 0.3)


def _fine(outline: Points) -> list[complex]:
    return moved(outline, 0, FINE)


def face(features: Face, skin: str, mood: Mood) -> str:
    jaw = points(JAWS[features.jaw])
    drawn = edged(skin, INK, jaw + points(SKULL), width=0.3)
    cheek = [Corner(p + 0.15 - 0.2j) for p in jaw[-2:]]
    drawn += cut(shadow(skin), [*points("-4.2,-3! -2.2,-3.6! -2.7,-1 -2.6,1.8"), *cheek])
    if features.blush:
        drawn += faint(cut(CRIMSON, "-2.5,2.2 -1.2,1.4 .1,2.2 -1.2,3.1"), 0.16)
    creases = [_fine(points(crease)) for name in features.creases for crease in CREASES[name]]
    eye = stamp(_eye(features.eye, skin, mood) + _brow(features, mood))
    far = stamp(_eye(features.eye, skin, mood, far=True) + _brow(features, mood))
    level = features.eye.level * FINE
    fine = (
        line(mix(skin, "#6b3626", 0.5), 0.15 * FINE, *creases)
        + place(eye, complex(-0.55 * FINE, level))
        + f'<g transform="translate({36 * FINE} {level * 10:g}) scale(-.68 .96)">{far}</g>'
        + _nose(features, skin)
        + place(_mouth(features, skin, mood), complex(1.9, features.mouth_level) * FINE)
    )
    tears = slits(TEARS, 0.6, [(-0.9 + 0.9j, -1.2 + 4.8j), (3.9 + 0.9j, 4.1 + 3.6j)], 0)
    return (
        drawn
        + tears * (mood == "weeping")
        + features.marks
        + place(fine, 0, 1 / FINE)
        + features.whiskers
    )


def ear(skin: str) -> str:
    shell = edged(skin, INK, "-3.7,-.3 -4.6,-1 -5.3,0 -4.8,1.7 -3.7,2.2", width=0.26)
    return shell + line(shadow(skin), 0.3, "-4.2,.1 -4.7,0 -4.3,1.3")


def _nose(features: Face, skin: str) -> str:
    course = _fine(points(NOSES[features.nose]))
    tip = max(course, key=lambda p: p.real)
    under = [tip, course[-1] + 0.45j * FINE, Corner(course[-1] - 0.3 * FINE)]
    return (
        cut(shadow(skin), under)
        + cut(skin, course)
        + line(mix(skin, INK, 0.7), 0.2 * FINE, course[features.nose != "beak" :])
    )


def _brow(features: Face, mood: Mood) -> str:
    course, widths = BROWS[features.brows]
    frown = EXPRESSIONS[mood].frown
    raised = -0.35j if mood in ("afraid", "laugh") else 0
    bent = [p + raised + 1j * frown * (p.real + 0.6) / 2.4 for p in points(course)]
    outline = _fine(band(bent, *widths))
    if features.brow_colour == WHITE:
        return edged(WHITE, INK, outline, width=0.12 * FINE)
    return cut(features.brow_colour, outline)


def _eye(eye: Eye, skin: str, mood: Mood, *, far: bool = False) -> str:
    """The nose is to the right. The far eye is mirrored later, so it looks the other way."""
    frown, opening, gaze, _ = EXPRESSIONS[mood]
    tall = eye.tall * opening

    def lid(x: float, rise: float) -> complex:
        across = max(min(x / eye.wide, 1), -1)
        arch = math.cos(across * math.pi / 2) ** 0.75
        return complex(
            x, 0.15 + eye.slant * across * 0.6 - rise * arch * (1 - frown * across * 0.4)
        )

    steps = [eye.wide * t for t in (-1, -0.6, 0, 0.6, 1)]
    if not opening:
        shut = [lid(x, 0.55 if mood == "laugh" else -0.4) for x in steps]
        return cut(INK, _fine(band(shut, 0.15, 0.4, 0.36, 0.1)))
    upper, lower = ([lid(x, rise) for x in steps] for rise in (tall * 1.2, -tall * 0.6))
    white = [Corner(upper[0]), *upper[1:-1], Corner(upper[-1]), *lower[-2:0:-1]]
    centre = complex(-gaze.real if far else gaze.real, gaze.imag - eye.pupil * 0.16)

    def between_lids(radius: float) -> list[complex]:
        rim = (centre + polar(angle, radius) for angle in range(0, 360, 45))
        return [
            complex(
                p.real,
                min(max(p.imag, lid(p.real, tall * 1.2).imag), lid(p.real, -tall * 0.6).imag),
            )
            for p in rim
        ]

    flick = upper[0] - complex(1, 0.5) * eye.lash
    fold = [p - 0.42j for p in upper[1:-1]]
    paint = [Corner(flick - 0.3j), *(p - 0.75j for p in upper[1:-1]), Corner(upper[-1]), upper[0]]
    return (
        (
            cut(eye.paint, _fine(paint))
            if eye.paint
            else line(shadow(skin), 0.14 * FINE, _fine(fold))
        )
        + edged(WHITE, mix(skin, INK, 0.4), _fine(white), width=0.1 * FINE)
        + cut(eye.iris, _fine(between_lids(eye.pupil)))
        + cut(INK, _fine(between_lids(eye.pupil * 0.58)))
        + disc(WHITE, (centre - eye.pupil * (0.3 + 0.25j)) * FINE, eye.pupil * 0.22 * FINE)
        + cut(INK, _fine(band([flick, *upper[1:]], 0.12, 0.3 + eye.lash * 0.25, 0.32, 0.1)))
    )


def _mouth(features: Face, skin: str, mood: Mood) -> str:
    def sized(outline: str) -> list[complex]:
        return _fine([type(p)(complex(p.real * features.mouth, p.imag)) for p in points(outline)])

    shape = EXPRESSIONS[mood].mouth
    course = sized(shape)
    if shape.endswith("!"):
        top = min(p.imag for p in course[1:3]) / FINE + 0.1
        teeth = cut(WHITE, sized(f"-.8,{top + 0.1}! 0,{top} .75,{top + 0.1}! 0,{top + 0.45}"))
        rim = 0.2 if features.lips else 0.16
        return edged("#5e1c22", features.lips or INK, course, width=rim * FINE) + teeth
    left, middle, right = course
    if features.lips:
        bow = [middle + p * FINE for p in (-0.4 - 0.45j, -0.3j, 0.35 - 0.45j)]
        under = cut(features.lips, [Corner(left * 0.85), *bow, Corner(right * 0.85), middle + 3.4j])
    else:
        under = cut(shadow(skin), sized("-.7,.75! 0,.65 .7,.75! 0,1.1"))
    return under + cut(INK, band(course, 0.16 * FINE, 0.24 * FINE, 0.14 * FINE))
