"""Tunic, sleeves, skirt, trousers and sash, draped over any pose."""

from itertools import pairwise

from tools.senruo_art.curves import (
    Corner,
    band,
    between,
    heading,
    limb,
    mirrored,
    points,
    polar,
    stream,
    unit,
)
from tools.senruo_art.figure.faces import shadow
from tools.senruo_art.figure.look import Look
from tools.senruo_art.figure.skeleton import THIGH, Limb, Skeleton
from tools.senruo_art.palette import INK, PAPER, mix
from tools.senruo_art.svg import cut, disc, discs, edged, line, place, slits, stamp

FULL_ROBE = 40


def shade(colour: str) -> str:
    return mix(colour, INK, 0.3)


def crease(colour: str) -> str:
    """Folds are dark on coloured cloth and pale on black."""
    return (
        mix(colour, PAPER, 0.45) if sum(bytes.fromhex(colour[1:])) < 190 else mix(colour, INK, 0.6)
    )


def _grounded(outline: list[complex]) -> list[complex]:
    return [type(p)(complex(p.real, min(p.imag, -0.3))) for p in outline]


def _across(
    start: complex, end: complex, share: float, radius: float, slant: float = 0
) -> list[complex]:
    middle, way = between(start, end, share), unit(end - start)
    return [middle + way * complex(slant, radius), middle - way * complex(slant, radius)]


def _underside(colour: str, start: complex, end: complex, radius: float) -> str:
    """The shadow along a limb, on the side away from the light."""
    side = unit(end - start) * 1j
    side *= radius * (0.56 if (side * (-1 - 1j)).real > 0 else -0.56)
    return slits(mix(colour, INK, 0.24), radius * 0.62, [(start + side, end + side * 0.9)], 0)


def leg(look: Look, bones: Limb) -> str:
    hip, knee, ankle = bones.root, bones.joint, bones.tip
    girth = look.girth**0.8
    flesh = limb(hip, knee, ankle, [r * girth for r in (5.4, 4.7, 2.9, 3.3, 1.7)])
    drawn = edged(look.skin if look.barefoot else INK, INK, flesh, width=0.36)
    if look.claws:
        return drawn
    if look.hem >= FULL_ROBE:  # only the shin: a thigh would show through the pleats
        return cut(INK, band([between(knee, ankle, 0.3), ankle], 6.4 * girth, 3.8 * girth))
    cuff = between(knee, ankle, 0.3 if look.barefoot else 0.52)
    baggy = limb(hip, knee, cuff, [r * girth for r in (5.8, 6, 4.7, 4.9, 3)])
    way = unit(knee - hip)
    folds = [(between(hip, knee, 0.35) + way * 2.5j, knee + way * 0.5j), (knee - way * 2j, cuff)]
    if not look.barefoot:
        wraps = [_across(knee, ankle, t, (3.8 - 2 * t) * girth, 0.7) for t in (0.6, 0.72, 0.84)]
        drawn += slits(PAPER, 0.32, wraps)
    return (
        drawn
        + edged(look.trousers, INK, baggy)
        + _underside(look.trousers, hip, knee, 5.4 * girth)
        + slits(crease(look.trousers), 0.32, folds)
    )


def _joined(colour: str, outline: list[complex]) -> str:
    """A limb with no line across its root, so that it grows out of the body."""
    return cut(colour, outline) + line(INK, 0.5, outline[1:])


def _forearm(look: Look, bones: Limb) -> str:
    start = between(bones.root, bones.joint, 0.4)
    radii = [r * look.girth for r in (2.6, 2.5, 2.1, 2.4, 1.3)]
    return edged(look.skin, INK, limb(start, bones.joint, bones.tip, radii), width=0.4)


def shoulders(look: Look, bones: Skeleton) -> str:
    """The outline of both shoulders. It lies behind the torso, which hides its inner half."""
    radius = (3.2 if look.sleeves == "bare" else 3.5) * look.girth
    colour = look.skin if look.sleeves == "bare" else look.cloth
    roots = (bones.lead_arm.root, bones.rear_arm.root)
    return discs(INK, roots, radius + 0.25) + discs(colour, roots, radius - 0.25)


def arm(look: Look, bones: Limb, blown: float, *, far: bool) -> str:
    shoulder, elbow, wrist = bones.root, bones.joint, bones.tip
    girth = look.girth
    cloth = mix(look.cloth, INK, 0.14) if far else look.cloth
    if look.sleeves in ("wide", "trailing"):
        return _wide_sleeve(look, bones, cloth, blown)
    flesh = limb(shoulder, elbow, wrist, [r * girth for r in (3.2, 3.1, 2.1, 2.4, 1.3)])
    drawn = _joined(look.skin, flesh) if look.sleeves == "bare" else _forearm(look, bones)
    if look.sleeves == "bare" and not look.claws:
        under = unit(elbow - shoulder) * 1.7j * girth
        muscle = [(shoulder + under, between(shoulder, elbow, 0.92) + under * 0.6)]
        drawn += slits(shadow(look.skin), 1.2, muscle, 0.06)
    if look.bracers:
        drawn += cut(INK, band([between(elbow, wrist, 0.4), wrist], 5.1 * girth, 3.1 * girth))
    if look.sleeves != "bare":
        fitted = look.sleeves == "fitted"
        cuff = between(elbow, wrist, 0.42) if fitted else between(shoulder, elbow, 0.8)
        joint = elbow if fitted else between(shoulder, elbow, 0.45)
        radii = (3.5, 3.6, 3.2, 3.3, 2.7) if fitted else (3.5, 3.7, 3.8, 3.9, 4.1)
        drawn += _joined(cloth, limb(shoulder, joint, cuff, [r * girth for r in radii]))
        drawn += _underside(cloth, shoulder, joint, 3.4 * girth)
        drawn += line(look.trim, 1, _across(joint, cuff, 0.88, (radii[4] - 0.6) * girth))
        drawn += slits(crease(cloth), 0.3, [(between(shoulder, joint, 0.3), joint + 0.8j)])
    if look.bracers:
        bracer = [_across(elbow, wrist, t, (3 - 1.6 * t) * girth, 0.4) for t in (0.62, 0.76, 0.9)]
        drawn += slits(PAPER, 0.3, bracer)
    return drawn + (look.on_arm(shoulder, elbow, wrist) if look.on_arm else "")


def _wide_sleeve(look: Look, bones: Limb, cloth: str, blown: float) -> str:
    shoulder, elbow, wrist = bones.root, bones.joint, bones.tip
    level = 0.45 + 0.55 * abs(bones.way.real)
    fall = polar(90 + (blown - 90) * 0.5, (23 if look.sleeves == "trailing" else 14) * level)
    tube = limb(shoulder, elbow, wrist, [r * look.girth for r in (3.5, 3.9, 4, 3.9, 3.2)])
    lip = wrist + fall * 1.05
    drape = [
        Corner(shoulder),
        Corner(elbow),
        Corner(wrist),
        wrist + fall * 0.5 + bones.way * 0.9,
        Corner(lip),
        between(wrist, elbow, 0.6) + fall * 0.92,
        between(elbow, shoulder, 0.2) + fall * 0.5,
    ]
    folds = [
        (
            between(elbow, wrist, t) + fall * 0.08,
            between(elbow, wrist, t + 0.1) + fall * (0.55 + t / 2),
        )
        for t in (0.05, 0.35, 0.62)
    ]
    hollow = [
        Corner(lip - fall * 0.04),
        drape[5] - fall * 0.04,
        Corner(drape[6] - fall * 0.04),
        between(elbow, wrist, 0.4) + fall * 0.6,
    ]
    inset = bones.way * -0.9
    top = min(_across(elbow, wrist, 1, 2.7), key=lambda p: p.imag)
    cuff = band([top + inset, wrist + fall * 0.45 + inset * 0.3, lip + inset * 0.4], 1.7, 2, 0.4)
    if (unit(fall) / bones.way).real < -0.8:  # raised, so that the sleeve slides to the elbow
        bag = [elbow + bones.way.real * 9 + fall * 0.3, elbow + fall * 0.66]
        drape = [*drape[:3], *bag, between(shoulder, elbow, 0.4) + fall * 0.36]
        folds = [(between(elbow, wrist, 0.6), elbow + fall * 0.4)]
        hollow = band([between(p, elbow, 0.25) for p in drape[3:]], 0, 2.6, 0)
        cuff = band(_across(elbow, wrist, 0.93, 3.1 * look.girth), 1.9, 1.9)
    return (
        edged(cloth, INK, tube[1:], _grounded(drape), width=0.3)
        + disc(cloth, shoulder, 3.5 * look.girth)
        + cut(mix(cloth, INK, 0.16), _grounded(hollow))
        + slits(crease(cloth), 0.36, [*folds, (between(shoulder, elbow, 0.3), elbow)])
        + cut(look.trim, _grounded(cuff))
    )


def torso(look: Look, bones: Skeleton) -> str:
    def at(share: float, forward: float) -> complex:
        return bones.trunk(share, forward * look.girth)

    waist = look.waist
    belly = look.belly
    outline = [
        Corner(at(-0.05, -6.6)),
        at(0.3, -waist),
        at(0.62, -7),
        at(0.88, -7.6),
        at(0.99, -5),
        Corner(at(1.06, -2.4)),
        Corner(at(0.99, 2.8)),
        at(0.9, 6.2),
        at(0.68, 7.6 + belly * 0.4),
        at(0.3, waist + belly),
        Corner(at(-0.05, 6.2 + belly * 0.6)),
    ]
    drawn = edged(look.cloth, INK, outline)
    if look.claws:
        return drawn
    side = [
        Corner(at(0.3, -waist)),
        at(0.62, -7),
        Corner(at(0.88, -7.4)),
        at(0.6, -3.6),
        Corner(at(0.3, -2.2)),
    ]
    if not look.trim:  # stripped to the waist
        chest = [
            (at(0.68, 0), at(0.66, 6.6)),
            (at(0.92, 0), at(0.9, 5)),
            (at(0.6, 3.6), at(0.36, 3)),
        ]
        seat = [Corner(at(*p)) for p in ((0.3, -waist), (0.3, waist), (-0.1, 7), (-0.16, -6.8))]
        drawn += cut(look.trousers, seat)
        return drawn + cut(shadow(look.skin), side) + slits(crease(look.skin), 0.3, chest, 0.15)
    throat = [Corner(at(1.08, -1.6)), Corner(at(1.02, 2.2)), Corner(at(0.78, 2.6))]
    lapel = band(
        [at(1.04, -2.6), at(0.86, 0.2), at(0.64, 3.8), at(0.4, waist + belly - 1)], 2, 2, 1.4
    )
    under = band([at(1, 3), at(0.88, 3.6), at(0.74, 2.6)], 1.6, 1.6)
    folds = [(at(0.36, -1), at(0.68, -2)), (at(0.36, 1), at(0.6, 1.2))]
    return (
        drawn
        + cut(shade(look.cloth), side)
        + slits(crease(look.cloth), 0.3, folds)
        + cut(shadow(look.skin), throat)
        + edged(look.trim, INK, under, width=0.3)
        + edged(look.trim, INK, lapel, width=0.3)
    )


def skirt(look: Look, bones: Skeleton) -> str:
    if not look.hem:
        return ""
    if bones.cross_legged:
        return _crossed_legs(look, bones)
    if look.hem >= FULL_ROBE:
        seated = bones.pose.knees or bones.pose.hip[1] < 30
        return _robe(look, bones) if seated else _flowing_robe(look, bones)
    if bones.sitting:
        return _lap(look, bones)
    return _panel(look, bones, bones.lead_leg, 1) + _panel(look, bones, bones.rear_leg, -1)


def coat_tail(look: Look, bones: Skeleton) -> str:
    """The back of the skirt, seen between the legs and lifted by the wind behind them."""
    if not 0 < look.hem < FULL_ROBE or bones.pose.hip[1] < 25:
        return ""
    if bones.sitting or bones.cross_legged:
        return ""
    lift = (bones.blown - 90) * look.hem * 0.023
    waist, length = bones.trunk(0.28, -4 * look.girth), look.hem + 9
    tip = waist + polar(96 + lift, length * 1.08)
    hem = [
        waist + polar(90 + lift * t - 14 * (1 - t), length * reach)
        for t, reach in ((0.8, 0.92), (0.55, 0.96), (0.3, 0.88), (0, 0.92))
    ]
    back = [waist + polar(102 + lift, length * 0.3), waist + polar(90 + lift, length * 0.72)]
    outline = _grounded(
        [Corner(waist), *back, Corner(tip), *hem[:3], Corner(hem[3]), Corner(bones.hip)]
    )
    folds = [_grounded([between(waist, p, 0.3), between(waist, p, 0.94)]) for p in hem[:2]]
    return edged(shade(look.cloth), INK, outline) + slits(crease(look.cloth), 0.4, folds, 0.05)


def _lap(look: Look, bones: Skeleton) -> str:
    """The skirt of one who sits: it lies along each thigh."""
    girth = look.girth**0.8
    waist = [
        Corner(bones.trunk(0.3, x * look.girth)) for x in (look.waist + look.belly, -look.waist)
    ]
    drawn = ""
    for leg, cloth in ((bones.lead_leg, shade(look.cloth)), (bones.rear_leg, look.cloth)):
        way = unit(leg.joint - leg.root)
        end = between(leg.root, leg.joint, min(look.hem / THIGH, 0.86))
        under, over = end + way * 6.6j * girth, end - way * 6.6j * girth
        seat = [bones.trunk(0, -7.4 * look.girth), leg.root + way * (7j - 1) * girth]
        groin = Corner(leg.root + way * complex(8, -7) * girth)
        outline = [*waist, *seat, Corner(under), end + way * 1.4, Corner(over), groin]
        folds = [(leg.root + way * (3 + y), end + way * (y - 3)) for y in (-2.4j, 2.4j)]
        drawn += edged(cloth, INK, _grounded(outline)) + slits(crease(cloth), 0.36, folds)
        if not look.ragged:
            hem = [between(p, end, 0.08) - way * 1.5 for p in (under, end + way * 1.4, over)]
            drawn += cut(look.trim, _grounded(band(hem, 1.5, 1.5)))
    return drawn


def _panel(look: Look, bones: Skeleton, thigh: Limb, side: int) -> str:
    """One flap of a split tunic: it lies on the thigh and sags from it."""
    girth = look.girth
    way = unit(thigh.joint - thigh.root)
    out = way * -1j * side
    end = thigh.root + way * min(look.hem, THIGH + 3)
    drift = polar(bones.blown, 3 * bones.pose.wind)
    outer = end + out * 7.2 * girth**0.8 + drift * (side < 0)
    sag = polar(90 + (bones.blown - 90) * 0.2 * side, look.hem + 3)
    inner = between(end - out * 6.5, bones.hip + sag, 0.45)
    tucked = side < 0 and way.real > 0.6  # drawn up in a leap, with the cloth lying along it
    if tucked:
        inner = end - out * 6.5
    belly = look.belly if side > 0 else 0
    top = bones.trunk(0.28, side * (5 + belly) * girth)
    swell = between(thigh.root, end, 0.22) + out * (7.1 + belly * 0.5) * girth**0.8
    if tucked:
        swell = thigh.root + (out * 6.4 - way * 3.6) * girth**0.8
    hem = [outer, between(outer, inner) + way * 1.6, inner]
    edge: list[complex] = [Corner(outer), hem[1], Corner(inner)]
    if look.ragged:
        down = unit(inner - outer) * -1j * side
        teeth = (0, -1.6, 2.4, -1.4, 2.4, -1.4, 0.6)
        edge = [Corner(between(outer, inner, i / 6) + down * t) for i, t in enumerate(teeth)]
    root = bones.trunk(0.28, 5 if tucked else -side * 2.5)
    drawn = edged(look.cloth, INK, _grounded([Corner(top), swell, *edge, Corner(root)]))
    start = between(top, root)
    folds = [
        _grounded([between(start, p, 0.2), between(start, p, 0.84)])
        for p in (between(outer, inner, 0.3), between(outer, inner, 0.7))
    ]
    drawn += slits(crease(look.cloth), 0.36, folds, -0.06 * side)
    if look.ragged:
        return drawn
    border = [between(p, hem[1], 0.04) - way * 1.5 for p in hem]
    flowers = _flowers(
        look, [between(start, between(outer, inner, t), 0.76) for t in (0.16, 0.5, 0.84)]
    )
    return drawn + cut(look.trim, _grounded(band(border, 1.5, 1.5))) + flowers


def _flowers(look: Look, spots: list[complex], size: float = 1) -> str:
    """The pattern that is pricked along a hem."""
    flower = stamp(
        slits(look.trim, 0.55, [(polar(a, 0.3), polar(a, 1.7)) for a in range(0, 360, 90)], 0)
    )
    return "".join(place(flower, spot, size) for spot in spots)


def _pleats(look: Look, bones: Skeleton, count: int) -> list[list[complex]]:
    """The lines that a robe's folds follow from waist to hem, front to back."""
    back, front = sorted((bones.rear_leg, bones.lead_leg), key=lambda one: one.joint.real)
    girth, wind = look.girth**0.8, bones.pose.wind
    share = min((look.hem - THIGH) / 23, 1.05)
    fore_knee = front.joint + 6 * girth - 1.5j
    hind_knee = complex(min(back.joint.real, bones.hip.real - 6) - 7.5 * girth, back.joint.imag - 3)
    fore_hem = complex(max(front.tip.real, front.joint.real - 5) + 5, fore_knee.imag + 26 * share)
    hind_hem = between(back.joint, back.tip, share) - 6 - complex(9, 6) * wind**2
    hind_hem = complex(min(hind_hem.real, hind_knee.real - 4 - 8 * wind), hind_hem.imag + 2)
    lowest = min(bones.hip.imag + look.hem, -1)
    lines = []
    for i in range(count + 1):
        t = i / count
        hem = between(fore_hem, hind_hem, t)
        hem += 1j * (
            max(lowest - hem.imag, 0) * 1.6 * t * (1 - t) + (1.3, -1.5)[i % 2] * (0.5 + wind)
        )
        knee = between(fore_knee, hind_knee, t)
        belly = look.belly * (1 - t)
        top = bones.trunk(0.28, (5 - 10 * t + belly) * look.girth)
        hip = bones.trunk(-0.05, (8.2 - 16.4 * t + belly) * look.girth)
        shin = between(knee, hem, 0.55) + 3.4 * wind * (0.3 + t) * complex(0.7, t)
        lines.append(_grounded([top, hip, knee, shin, hem]))
    return lines


def _flowing_robe(look: Look, bones: Skeleton) -> str:
    """Pleats that fan out from the waist, the last ones lifted by the wind."""
    lines = _pleats(look, bones, 6)
    lining = mix(look.trim, look.cloth, 0.35)
    cloths = (
        look.cloth,
        lining,
        look.cloth,
        mix(look.cloth, INK, 0.14),
        look.cloth,
        shade(look.cloth),
    )
    drawn = ""
    for cloth, (fore, hind) in reversed(list(zip(cloths, pairwise(lines), strict=True))):
        sag = _grounded([between(fore[-1], hind[-1]) + 1.5j])[0]
        outline = [Corner(fore[0]), *fore[1:-1], Corner(fore[-1]), sag]
        outline += [Corner(hind[-1]), *hind[-2:0:-1], Corner(hind[0])]
        up = unit(between(fore[-2], hind[-2]) - sag)
        border = band([p + up * 1.7 for p in (fore[-1], sag, hind[-1])], 1.5, 1.5)
        drawn += edged(cloth, mix(cloth, INK, 0.75), outline, width=0.36) + cut(look.trim, border)
        if cloth == look.cloth:
            drawn += _flowers(look, [sag + up * 6], 1.2)
    return drawn + line(INK, 0.5, lines[0], lines[-1])


def _crossed_legs(look: Look, bones: Skeleton) -> str:
    """A robe spread over the knees of one who sits cross-legged."""
    spread = mirrored("0,-9! 5.4,-9! 9,-4 20,-3.6 28,1 27,8 30,12! 16,13 8,11.6 0,13.4")
    hem = band(points("-28,10.6 -16,11.6 -8,10.2 0,12 8,10.2 16,11.6 28,10.6"), 1, 1.8, 1.8, 1)
    folds = [(x * 7 + (y - 3) * 1j, x * 24 + y * 1j) for x in (-1, 1) for y in (1, 7)]
    front = edged(
        mix(look.trim, look.cloth, 0.35), INK, "-2,-8! 3,-8! 6,10! 0,11 -5,10!", width=0.3
    )
    return place(
        edged(look.cloth, INK, spread)
        + slits(crease(look.cloth), 0.5, folds)
        + cut(look.trim, hem)
        + front,
        bones.hip,
        look.girth**0.4,
    )


def _robe(look: Look, bones: Skeleton) -> str:
    legs = sorted((bones.rear_leg, bones.lead_leg), key=lambda one: one.tip.real + one.joint.real)
    share = min((look.hem - THIGH) / 24, 1)
    back, front = (between(one.joint, one.tip, share) for one in legs)
    girth = look.girth**0.8
    tubes = [
        _grounded(limb(one.root, one.joint, end, [r * girth for r in (6, 6.2, 5.6, 6, 6.6)]))
        for one, end in zip(legs, (back, front), strict=True)
    ]
    behind = back + legs[0].way * 6.6j * girth + polar(bones.blown, 3 + 6 * bones.pose.wind)
    before = front - legs[1].way * 6.6j * girth
    lowest = bones.hip.imag + look.hem
    hem = [between(before, behind, t) for t in (0, 0.25, 0.5, 0.75, 1)]
    for i, ripple in ((1, 1.6), (2, -0.6), (3, 1.8)):
        hem[i] += 1j * (ripple + max(lowest - hem[i].imag, 0) * 0.3)
    hem = _grounded(hem)
    top = [Corner(bones.trunk(0.3, side * 5 * look.girth)) for side in (-1, 1)]
    web = [
        *top,
        Corner(legs[1].joint),
        Corner(hem[0]),
        *hem[1:4],
        Corner(hem[4]),
        legs[0].joint - 5.5,
        bones.trunk(0, -7.4 * look.girth),
    ]
    waist = bones.trunk(0.15, 0)
    folds = [(between(waist, one.joint, 0.3), one.joint + 1) for one in legs]
    folds += [(between(one.joint, one.tip, 0.15), between(one.joint, one.tip, 0.7)) for one in legs]
    border = [between(p, waist, 0.045) for p in hem]
    return (
        edged(look.cloth, INK, *tubes, _grounded(web), width=0.4)
        + slits(crease(look.cloth), 0.55, folds, 0.05)
        + ("" if bones.pose.knees else cut(look.trim, band(border, 0.6, 2, 2, 2, 0.6)))
    )


def belt(look: Look, bones: Skeleton) -> str:
    reach = (look.waist + 0.35) * look.girth
    front = reach + look.belly * look.girth
    line_up = [bones.trunk(0.31, -reach), bones.trunk(0.28, 0), bones.trunk(0.3, front)]
    cord = slits(INK, 0.3, [(line_up[0], line_up[2])], 0.1)
    return edged(look.sash, INK, band(line_up, 4.4, 4.4), width=0.4) + cord


def sash_ends(look: Look, bones: Skeleton) -> str:
    if not look.sash_length:
        return ""
    knot = bones.trunk(0.3, -4.5 * look.girth)
    length = min(look.sash_length, -knot.imag * (1 + bones.pose.wind))
    phase = heading(bones.lead_arm.way) / 40
    ends = (
        stream(knot, bones.blown + 16, length, 30, 8, phase),
        stream(knot, bones.blown - 2, length * 0.78, 28, 4, phase + 1.6),
    )
    return "".join(
        edged(look.sash, INK, _grounded(band(end, 1.6, 2.6, 1.7, 3.2, 0)), width=0.35)
        for end in ends
    )
