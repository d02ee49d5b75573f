"""The seal of each card type, the three dots, and the ornaments of the frames."""

from tools.senruo_art.curves import Corner, arc, mirrored, moved, points, polar
from tools.senruo_art.figure import cast, poses
from tools.senruo_art.figure.aim import GUARD, STRIKE
from tools.senruo_art.figure.draw import figure
from tools.senruo_art.land import magic, sky
from tools.senruo_art.palette import INK, PAPER, WHITE, Light, hazed
from tools.senruo_art.svg import (
    box,
    cut,
    disc,
    discs,
    document,
    edged,
    line,
    place,
    ring,
    slits,
    stamp,
)

SPECIAL = "#ffe14d"

PROFILE = (
    "-1,-6.5 3.2,-5.4 4.8,-2.6 5.1,-1.5 4.8,-.8! 6.4,1.8! 5.1,2.5! 5.4,3.3! 4.8,3.7! "
    "5.2,4.2! 4.8,4.8 4.9,6 3.6,6.6 -.4,4.6! -4,3 -5.8,-1 -4.6,-5"
)


def _icon(*layers: str) -> str:
    return document(40, 40, place("".join(layers), 20 + 20j))


def _polygon(sides: int, radius: float, turn: float) -> list[complex]:
    return [Corner(polar(turn + 360 * i / sides, radius)) for i in range(sides)]


def _seal(outline: list[complex], *glyph: str) -> str:
    """Each type has its own outline as well as its own sign, to be known from a corner."""
    return _icon(
        edged(PAPER, PAPER, outline, width=1.6),
        edged("none", INK, moved(outline, 0, 0.9), width=0.8),
        *glyph,
    )


def draw_action() -> str:
    runner = hazed(figure(cast.CHIO, poses.RUN, 0.6 + 14.4j, 0.3), INK)
    return _seal(arc(0, 18.6, 0, 360)[:-1], runner)


def draw_event() -> str:
    return _seal(_polygon(4, 19, 0), cut(INK, "3,-12! -6.4,2! -1,2! -3,12! 6.6,-2.6! 1,-2.6!"))


def draw_character() -> str:
    bust = (
        cut(INK, PROFILE)
        + cut(INK, "-3,2! 1.6,4! 2,8! 8,11.4! -9,11.4! -3.6,7.4!")
        + cut(INK, "-11,-2.4! -.4,-10.4! 11,-4!")
    )
    return _seal(
        points("-16,-17! 16,-17! 16,17! -16,17!"),
        place(bust + line(PAPER, 0.6, "-7,-2.2 6,-3.1"), -0.4j, 1.18),
    )


def draw_skill() -> str:
    half = [
        Corner(-12j),
        *arc(0, 12, -90, 90)[1:-1],
        12j,
        *arc(6j, 6, 90, 270)[1:],
        *arc(-6j, 6, 90, -90)[1:-1],
    ]
    return _seal(
        _polygon(6, 19, 30),
        ring(INK, 0, 11.8, 1),
        cut(INK, half),
        disc(PAPER, 6j, 1.8),
        disc(INK, -6j, 1.8),
    )


def draw_move() -> str:
    fingers = "".join(
        box(INK, -9.4 + i * 4.8, -10 + abs(i - 1.4) * 0.9, 4.1, 9.4 - abs(i - 1.4) * 0.9, 2)
        for i in range(4)
    )
    palm = cut(INK, "-9.4,.2! 9.2,.2! 8,5 5,8! 5,12! -5,12! -5,8! -8.4,5") + line(
        PAPER, 0.8, "-9.4,4.4 0,4.4 2,2.6 1.4,.2"
    )
    return _seal(_polygon(8, 19.4, 22.5), fingers, palm)


def draw_location() -> str:
    peaks = cut(INK, "-13,11! -7,-1! -4,3! 1.6,-9! 7,2! 9,-.6! 13,11!") + slits(
        PAPER, 0.7, [(1.6 - 5j, -1 + 8j), (-7 + 2j, -8 + 9j)]
    )
    return _seal(mirrored("0,-18 12,-13 17,-1! 17,16! 0,16!"), peaks, disc(INK, -7 - 8j, 2.3))


def draw_story() -> str:
    """A book of bamboo slips."""
    slips = "".join(box(INK, -12.2 + i * 5, -10.6 + i % 2, 4.2, 20.2, 1.2) for i in range(5))
    cords = line(PAPER, 0.9, "-13,-5.4 13,-5.4", "-13,5.4 13,5.4")
    return _seal(mirrored("0,-18.6! 9,-15 17,-15! 17,15! 9,15 0,18.6!"), slips, cords)


def draw_reference() -> str:
    needle = cut(INK, [Corner(polar(i * 45, 3.6 if i % 2 else 14)) for i in range(8)])
    return _seal(arc(0, 18.6, 0, 360)[:-1], needle, ring(INK, 0, 8.6, 0.9), disc(PAPER, 0, 1.6))


def draw_senruo() -> str:
    return _icon(magic.seal(0, 19.6, "#3d2760", "#e6dbf7"))


def crest(player: int) -> str:
    """The wanderers' dawn, or the eye of the Senruo."""
    if player == 2:
        return (
            disc(PAPER, 0, 19.6)
            + disc("#54285f", 0, 18.2)
            + place(magic.eye(PAPER, "#54285f"), 0, 1.66)
        )
    beams = slits(
        PAPER,
        1.3,
        [(5j + polar(a, 9.6), 5j + polar(a, 19 - abs(a + 90) / 22)) for a in range(-170, 0, 20)],
        0,
    )
    dawn = cut(PAPER, [Corner(-8 + 5j), *arc(5j, 8, 180, 360)[1:-1], Corner(8 + 5j)])
    return (
        disc(PAPER, 0, 19.6)
        + disc("#1d5673", 0, 18.2)
        + beams
        + dawn
        + line(PAPER, 1.3, "-13,7.6 13,7.6", "-8,11.4 8,11.4")
    )


def draw_player_1() -> str:
    return _icon(crest(1))


def draw_player_2() -> str:
    return _icon(crest(2))


def _dot(colour: str, mark: str) -> str:
    """The three dots differ without colour by their tone and by the mark inside."""
    return _icon(disc(WHITE, 0, 20), disc(INK, 0, 18.4), disc(colour, 0, 16.8), mark)


def draw_guard() -> str:
    return _dot(GUARD, cut(WHITE, mirrored("0,-9.4! 3.6,-7.6 7.6,-7! 7.2,1 4.6,6.4 0,10!")))


def draw_strike() -> str:
    return _dot(STRIKE, cut(INK, "-6.4,-9! -.4,-9! 9,0! -.4,9! -6.4,9! 2.2,0!"))


def draw_special() -> str:
    return _dot(SPECIAL, cut(INK, [Corner(polar(i * 45, 3.6 if i % 2 else 11)) for i in range(8)]))


def draw_passive() -> str:
    return _icon(ring(INK, -8.4, 8.4, 3.2), ring(INK, 8.4, 8.4, 3.2))


def draw_clouds() -> str:
    """White line work, for a frame to tint."""
    outline = Light(WHITE, WHITE, WHITE, WHITE, WHITE)
    drawn = (
        sky.cloud(outline, 22 + 26j, 1, flip=False)
        + sky.cloud(outline, 66 + 14j, 0.9)
        + sky.cloud(outline, 78 + 36j, 0.8, flip=True)
    )
    return document(
        100,
        44,
        drawn.replace(f'fill="{WHITE}"', 'fill="none"').replace(
            'stroke-width="5"', 'stroke-width="9"'
        ),
    )


def draw_waves() -> str:
    """Running key fret for the backs, as on a bronze: white line work over a whole card."""
    key = stamp(line(WHITE, 0.5, "0,8! 0,0! 8,0! 8,6! 4,6! 4,4! 6,4! 6,2! 2,2! 2,8! 10,8"))
    row = stamp("".join(place(key, x) for x in range(0, 151, 10)))
    return document(140, 190, *(place(row, complex(-5 * (i % 2), i * 10.4)) for i in range(19)))


def draw_rule() -> str:
    knot = cut(INK, "50,0! 53,3! 50,6! 47,3!") + discs(INK, (44 + 3j, 56 + 3j), 0.9)
    return document(100, 6, slits(INK, 0.6, [(3j, 42 + 3j), (58 + 3j, 100 + 3j)], 0), knot)
