"""The inside of the teahouse. Its back wall meets the floor at y = -14."""

from tools.senruo_art.curves import Corner, points
from tools.senruo_art.land import buildings, terrain
from tools.senruo_art.palette import INK, PAPER, Light, mix
from tools.senruo_art.svg import box, clipped, cut, disc, fade, faint, line, place, ring, stamp

SKIRTING = -14


def room(light: Light) -> str:
    """Plaster above, panels below, and boards that run toward the viewer."""
    timber = light.depth(0.84)
    panels = "".join(box(light.depth(0.5), x, -37, 24, 18, 1) for x in range(-128, 130, 29))
    boards = [[complex(x, SKIRTING), complex(x * 1.7, 16)] for x in range(-130, 131, 20)]
    return (
        box(fade(light.depth(0.5), light.depth(0.12), -140, -60), -131, -150, 262, 140)
        + box(light.depth(0.66), -131, -42, 262, 30)
        + panels
        + box(timber, -131, -44, 262, 3)
        + box(fade(light.depth(0.42), light.depth(0.72), SKIRTING, 14), -131, SKIRTING, 262, 32)
        + line(light.depth(0.7), 0.4, *boards)
        + box(timber, -131, SKIRTING - 2, 262, 2.6)
        + _fretwork(light)
        + "".join(box(mix(buildings.POST, timber, 0.4), x, -150, 8, 140) for x in (-96, 88))
    )


def _fretwork(light: Light) -> str:
    key = stamp(
        line(light.depth(0.45), 0.8, "0,8! 0,0! 9,0! 9,5.4! 3.4,5.4! 3.4,2.8! 6,2.8", "0,8 12,8")
    )
    keys = "".join(place(key, complex(x, -129)) for x in range(-132, 132, 12))
    return box(light.depth(0.84), -131, -150, 262, 32) + keys


def moon_window(light: Light, view: str, at: complex, radius: float) -> str:
    timber = light.depth(0.84)
    return (
        clipped(view, disc(INK, at, radius))
        + ring(timber, at, radius, 3)
        + ring(timber, at, radius + 3.6, 0.6)
    )


def doorway(light: Light, view: str, left: float, right: float, top: float = -112) -> str:
    """An open door, and the daylight that it throws on the floor."""
    sill = SKIRTING + 0.6
    frame = [Corner(left, sill - 2), Corner(left, top), Corner(right, top), Corner(right, sill - 2)]
    spill = [Corner(left, sill), Corner(right, sill), Corner(right - 20, 16), Corner(left - 70, 16)]
    return (
        clipped(view, box(INK, left, top, right - left, sill - top))
        + faint(cut(light.sun, spill), 0.3)
        + line(light.depth(0.88), 4, frame)
    )


def painting(light: Light, top: complex) -> str:
    """A hanging scroll with a mountain on it."""
    crag = points(terrain.CRAG)
    peaks = [
        cut(
            mix(PAPER, INK, share),
            [type(p)(complex(x + p.real * 4, y + p.imag * tall)) for p in crag],
        )
        for x, y, tall, share in ((1.4, 32, 20, 0.25), (-1.4, 40, 14, 0.55))
    ]
    drawn = line(INK, 0.3, "-7,3! 0,-2! 7,3") + box(light.depth(0.6), -11, 3, 22, 46)
    drawn += box(PAPER, -8.6, 7, 17.2, 37) + "".join(peaks)
    return place(drawn + line(light.depth(0.9), 1.4, "-12,3 12,3", "-13,49 13,49"), top)
