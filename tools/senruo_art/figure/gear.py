"""Things worn on the body: scarves, capes, armour, baskets."""

from tools.senruo_art.curves import (
    Corner,
    arc,
    band,
    between,
    heading,
    mirrored,
    polar,
    stream,
    unit,
)
from tools.senruo_art.figure.clothes import crease
from tools.senruo_art.figure.look import Extra
from tools.senruo_art.figure.skeleton import Skeleton
from tools.senruo_art.palette import EMBER, FLAME, GOLD, INK, JADE, PAPER, STEEL, STRAW, WOOD
from tools.senruo_art.svg import clipped, cut, edged, line, place, slits


def scarf(colour: str) -> Extra:
    def draw(bones: Skeleton) -> str:
        tail = stream(bones.trunk(1, -2), bones.blown + 2, 40, 26, 10, 0.6)
        return edged(colour, INK, band(tail, 3, 5, 3, 5.6, 0), width=0.4)

    return draw


def collar(colour: str, reach: float = 5) -> Extra:
    def draw(bones: Skeleton) -> str:
        wrap = [bones.trunk(1.03, -reach), bones.trunk(0.95, 0), bones.trunk(0.98, reach)]
        return edged(colour, INK, band(wrap, 3.4, 5, 3), width=0.4)

    return draw


def cape(colour: str, length: float) -> Extra:
    def draw(bones: Skeleton) -> str:
        top, angle = bones.trunk(0.98, -3), 90 + (bones.blown - 90) * 0.62
        tips = [top + polar(angle + 22 - 6 * i, length * (1.04, 0.84)[i % 2] - i) for i in range(7)]
        tips = [complex(tip.real, min(tip.imag, -0.5)) for tip in tips]
        outline = [
            Corner(top - 2j),
            top + polar(angle + 34, length * 0.3),
            top + polar(angle + 20, length * 0.68),
            *map(Corner, tips),
            Corner(bones.trunk(0.8, 4)),
        ]
        folds = [(between(top, tip, 0.3), between(top, tip, 0.92)) for tip in tips[1::2]]
        return edged(colour, INK, outline) + slits(crease(colour), 0.45, folds, 0.04)

    return draw


def mantle(colour: str, edge: str, reach: float) -> Extra:
    """Stiff shoulders that sweep up to a point."""

    def draw(bones: Skeleton) -> str:
        shape = mirrored(
            f"0,7! 4,4.4 {reach * 0.7},3 {reach},-3.4! {reach * 0.6},-1.2 3,-1.6! 0,2!"
        )
        return place(edged(colour, edge, shape, width=0.6), bones.neck, 1, bones.pose.lean)

    return draw


def near_half(worn: Extra) -> Extra:
    """The part of a collar that lies behind the neck, to be drawn again over the near arm."""

    def draw(bones: Skeleton) -> str:
        corners = ((1.3, -24), (1.3, -5), (0.6, -1), (0.6, -24))
        return clipped(worn(bones), cut(INK, [Corner(bones.trunk(*at)) for at in corners]))

    return draw


def basket(bones: Skeleton) -> str:
    weave = [
        (complex(-5.6 + i * 0.35, y), complex(5.6 - i * 0.35, y))
        for i, y in enumerate((-6, -2.5, 1, 4.5))
    ]
    herbs = [
        (complex(x, -8), complex(x, -8) + polar(-100 + x * 9, 12 - abs(x)))
        for x in (-5, -3, -1, 1, 3)
    ]
    drawn = slits(JADE, 1.7, herbs)
    drawn += edged(STRAW, INK, mirrored("0,-9! 7,-9! 6.2,0 4.4,9! 0,9!")) + slits(INK, 0.3, weave)
    drawn += line(INK, 0.25, "-3,-9 -2,9", "0,-9 0,9", "3,-9 2,9")
    return place(drawn, bones.trunk(0.62, -13), 1, bones.pose.lean - 6)


def bell_pack(bones: Skeleton) -> str:
    frame = line(
        WOOD, 1.2, "-5,14 -5,-30", "4,14 4,-26 8,-34 18,-36", "-12,-26 8,-26", "-13,-14 4,-14"
    )
    bell = edged(GOLD, INK, mirrored("0,0 1.6,1 2,3.6 3,5.4! 0,5.4!"), width=0.35)
    bells = "".join(place(bell, at) for at in (-11 - 25j, -1 - 25j, -12 - 13j, 17 - 35j, 10 - 34j))
    load = edged(STRAW, INK, "-8,-8! 6,-8! 6,12! -8,12!") + line(INK, 0.4, "-8,-2 6,-2", "-8,6 6,6")
    return place(frame + load + bells, bones.trunk(0.6, -13), 1, bones.pose.lean)


def back_flags(bones: Skeleton) -> str:
    flag = line(INK, 0.7, "0,0 0,-36") + edged(
        PAPER, INK, "0,-35! -6,-31 -14,-29! -7,-25 0,-20!", width=0.35
    )
    flag += cut("#2f7480", "-.4,-32! -8,-28.6! -.4,-24!")
    return "".join(
        place(flag, bones.trunk(0.55, -5), 1, bones.pose.lean + turn) for turn in (-42, -18)
    )


def scales(colour: str, girth: float) -> Extra:
    def draw(bones: Skeleton) -> str:
        rows = [
            (bones.trunk(share, x * girth), bones.trunk(share, (x + 2.8) * girth))
            for share in (0.46, 0.56, 0.66, 0.76)
            for x in (-5.4, -2.6, 0.2, 3)
        ]
        boss = bones.trunk(0.66, 2 * girth)
        plate = edged(STEEL, INK, mirrored("0,-3.4! 3.2,-2! 2.4,1.6! 0,4!"), width=0.3)
        plate += line(INK, 0.25, "0,-3 0,3.6")
        return slits(colour, 0.4, rows, 0.6) + place(plate, boss, girth, bones.pose.lean)

    return draw


def halo(bones: Skeleton) -> str:
    rays = [(bones.head + polar(a, 11), bones.head + polar(a, 24)) for a in range(-200, 30, 20)]
    return slits(GOLD, 1.1, rays, 0)


def bandages(bones: Skeleton) -> str:
    wraps = [
        [bones.trunk(s, -6), bones.trunk(s + 0.05, 0), bones.trunk(s + 0.16, 7)]
        for s in (0.42, 0.52)
    ]
    return "".join(edged(PAPER, INK, band(w, 2.4, 2.4), width=0.3) for w in wraps) + slits(
        "#9c3a34", 0.7, [(bones.trunk(0.6, -3), bones.trunk(0.48, 2))]
    )


def apron(bones: Skeleton) -> str:
    left, right = bones.trunk(0.24, -1), bones.trunk(0.24, 9)
    return edged(
        PAPER, INK, [Corner(left), Corner(right), Corner(right + 2 + 24j), Corner(left - 1 + 25j)]
    )


def burning_tail(bones: Skeleton) -> str:
    spine = stream(bones.trunk(0.05, -6), 150, 40, 22, 95)
    fire = [
        cut(c, band(stream(spine[-2], 250, 20 * s, 30), 3 * s, 9 * s, 4 * s, 0))
        for c, s in ((FLAME, 1), (EMBER, 0.6))
    ]
    return "".join(fire) + cut(INK, band(spine, 7, 4, 2.6, 1))


def burning_back(bones: Skeleton) -> str:
    return "".join(
        cut(
            colour,
            band(
                stream(bones.trunk(share, -8), 215, 26 * size, 30, 40, share * 9),
                9 * size,
                9 * size,
                4 * size,
                0,
            ),
        )
        for colour, size in ((FLAME, 1), (EMBER, 0.6))
        for share in (0.3, 0.55, 0.8)
    )


def shag(bones: Skeleton) -> str:
    """A beast's hump, and the tufts on its haunches and calves."""
    hump = cut(INK, arc(bones.trunk(0.84, -5), 13, 0, 324))
    roots = [bones.trunk(share, -13) for share in (0.55, 0.7, 0.85, 1)]
    spines = [
        band(stream(root, 196 + i * 14 + bones.pose.lean, 14, 10, 20), 7, 4, 0)
        for i, root in enumerate(roots)
    ]
    for leg in (bones.lead_leg, bones.rear_leg):
        spines += [
            band(stream(between(leg.joint, leg.tip, t), heading(leg.way) + 56, 12, 8, 24), 8, 4, 0)
            for t in (0.1, 0.4)
        ]
    return hump + cut(INK, *spines)


def embers(bones: Skeleton) -> str:
    heart = bones.trunk(0.68, 4)
    ribs = [(bones.trunk(s, -6), bones.trunk(s - 0.06, 6)) for s in (0.3, 0.42)]
    thighs = [
        (between(one.root, one.joint, 0.25), between(one.root, one.joint, 0.9))
        for one in (bones.lead_leg, bones.rear_leg)
    ]
    return cut(EMBER, band(arc(heart, 6, -60, 480, 0.8), 0, 1.6, 1.2, 0.6)) + slits(
        FLAME, 0.9, ribs + thighs, 0.16
    )


def arm_embers(shoulder: complex, elbow: complex, wrist: complex) -> str:
    tufts = [
        band(stream(between(elbow, wrist, t), heading(elbow - wrist) - 34, 11, 8), 6, 3, 0)
        for t in (0.1, 0.45)
    ]
    return cut(INK, *tufts) + slits(
        FLAME,
        0.9,
        [(shoulder, between(shoulder, elbow, 0.8)), (between(elbow, wrist, 0.15), wrist)],
        0.14,
    )


def arm_scars(shoulder: complex, elbow: complex, _wrist: complex) -> str:
    way = unit(elbow - shoulder)
    marks = [between(shoulder, elbow, t) for t in (0.2, 0.38, 0.56)]
    return slits("#a8443a", 0.32, [(m + way * (1.2 + 2.4j), m - way * (1.2 + 2.4j)) for m in marks])


def pauldron(shoulder: complex, elbow: complex, _wrist: complex) -> str:
    plate = edged("#4a3f63", GOLD, "-5,0 -2,-6 5,-6.6! 6,0 5,6.6! -2,6", width=0.6)
    angle = heading(elbow - shoulder)
    return "".join(
        place(plate, between(shoulder, elbow, t), 1.1 - t / 2, angle) for t in (0.5, 0.25, 0)
    )
