"""Put a figure together, from the farthest piece to the nearest."""

from tools.senruo_art.figure import body, clothes
from tools.senruo_art.figure.look import Look
from tools.senruo_art.figure.skeleton import Pose, Skeleton
from tools.senruo_art.land import terrain
from tools.senruo_art.svg import place

Held = tuple[str, float]  # a prop, and the way it points: 0 is forward, -90 up
NOTHING: Held = ("", 0)


def hand(look: Look, bones: Skeleton, held: Held, *, lead: bool) -> str:
    limb = bones.lead_arm if lead else bones.rear_arm
    prop = place(held[0], limb.grip, 1, held[1]) if held[0] else ""
    shape = "fist" if prop else bones.pose.hands.split()[0 if lead else 1]
    return prop + body.hand(look, limb, shape)


def arm(look: Look, bones: Skeleton, held: Held, *, lead: bool) -> str:
    limb = bones.lead_arm if lead else bones.rear_arm
    drawn = hand(look, bones, held, lead=lead) + clothes.arm(look, limb, bones.blown, far=lead)
    return drawn + (look.on_shoulder(bones) if look.on_shoulder and not lead else "")


def shadow(bones: Skeleton) -> str:
    """On the ground under whatever touches it. A figure in the air has none."""
    legs = (bones.lead_leg, bones.rear_leg)
    joints = (bones.hip, *(leg.joint for leg in legs), *(leg.tip for leg in legs))
    low = [joint.real for joint in joints if joint.imag > -9]
    if not low:
        return ""
    return terrain.shadow((min(low) + max(low)) / 2 + 1, (max(low) - min(low)) / 2 + 14)


def without_near_arm(look: Look, bones: Skeleton, held: Held) -> str:
    return behind(look, bones) + arm(look, bones, held, lead=True) + trunk(look, bones)


def behind(look: Look, bones: Skeleton) -> str:
    extras = "".join(extra(bones) for extra in look.behind)
    tails = clothes.coat_tail(look, bones) + clothes.sash_ends(look, bones)
    return extras + tails + clothes.shoulders(look, bones)


def trunk(look: Look, bones: Skeleton) -> str:
    """All that lies between the two arms."""
    hair, face = body.head(look, bones)
    legs = (
        body.foot(look, bones.lead_leg),
        clothes.leg(look, bones.lead_leg),
        body.foot(look, bones.rear_leg, outward=bones.pose.straddle),
        clothes.leg(look, bones.rear_leg),
    )
    return "".join(
        (
            hair,
            *(() if bones.cross_legged else legs),
            clothes.torso(look, bones),
            clothes.skirt(look, bones),
            clothes.belt(look, bones),
            *(extra(bones) for extra in look.over),
            face,
        )
    )


def figure(
    look: Look,
    pose: Pose,
    at: complex,
    size: float = 1,
    *,
    flip: bool = False,
    lead: Held = NOTHING,
    rear: Held = NOTHING,
    tilt: float = 0,
    grounded: bool = True,
) -> str:
    """A character standing on `at`. It faces right unless flipped."""
    bones = Skeleton(pose, look.girth)
    whole = shadow(bones) * grounded + without_near_arm(look, bones, lead)
    whole += arm(look, bones, rear, lead=False)
    return place(whole, at, size * look.height, tilt, flip=flip)


def bust(
    look: Look,
    pose: Pose,
    head: complex,
    size: float = 1,
    *,
    flip: bool = False,
    lead: Held = NOTHING,
    rear: Held = NOTHING,
) -> str:
    """A figure placed by its head, for pictures that cut it off at the hips."""
    offset = Skeleton(pose).head * size
    at = head + offset.conjugate() if flip else head - offset
    return figure(
        look, pose, at, size / look.height, flip=flip, lead=lead, rear=rear, grounded=False
    )
