"""Houses, walls and shrines. Each stands on `at`; one storey is about 20 tall."""

from tools.senruo_art.curves import mirrored, polar
from tools.senruo_art.land import magic, terrain
from tools.senruo_art.palette import (
    BRONZE,
    CRIMSON,
    EMBER,
    GOLD,
    INDIGO,
    INK,
    PAPER,
    SPIRIT,
    STRAW,
    WHITE,
    WOOD,
    mix,
)
from tools.senruo_art.svg import (
    box,
    cut,
    discs,
    edged,
    fade,
    line,
    place,
    slits,
    stamp,
)

TILE = "#343a4d"
PLASTER = "#efdfbf"
POST = "#8c3b2e"
STONE = "#a39c98"


def roof(at: complex, half: float, colour: str = TILE, rise: float = 10) -> str:
    ridge = half * 0.56
    shape = mirrored(
        f"0,{-rise}! {ridge - 2},{-rise}! {ridge + 1.6},{-rise - 3}! {ridge + 0.6},{-rise + 1}! "
        f"{half * 0.82},-3.6 {half + 4},-4.6! {half - 0.6},-.2 {half * 0.6},1 0,1"
    )
    shares = [i / int(half / 3) for i in range(-int(half / 3), int(half / 3) + 1)]
    tiles = [
        (complex(ridge * t * 0.92, -rise + 1.6), complex(half * t * 0.88, 0.2)) for t in shares
    ]
    return place(cut(colour, shape) + slits(mix(colour, PAPER, 0.4), 0.3, tiles, 0), at)


def _storey(y: float, half: float, height: float, wall: str, glow: str) -> str:
    bays = max(1, round(half / 8)) | 1
    step = half * 2 / bays
    drawn = box(wall, -half, y - height, half * 2, height)
    for i in range(bays):
        x, top = -half + step * (i + 0.22), y - height * 0.76
        tall = height * (0.76 if i == bays // 2 else 0.42)
        drawn += box(glow, x, top, step * 0.56, tall)
        drawn += line(
            TILE,
            0.35,
            *(
                [complex(x + step * t, top), complex(x + step * t, top + tall)]
                for t in (0, 0.19, 0.37, 0.56)
            ),
            [complex(x, top + 2.4), complex(x + step * 0.56, top + 2.4)],
        )
    posts = (
        [complex(-half + step * i, y), complex(-half + step * i, y - height)]
        for i in range(bays + 1)
    )
    return drawn + line(POST if wall == PLASTER else INK, 1.3, *posts)


def hall(
    at: complex, size: float = 1, storeys: int = 1, half: float = 22, *, grim: bool = False
) -> str:
    """A house; narrow and with many storeys, a pagoda."""
    wall, tile, glow = ("#43375a", "#1f1930", SPIRIT) if grim else (PLASTER, TILE, EMBER)
    drawn = box(tile if grim else STONE, -half - 4, -3, half * 2 + 8, 6)
    roofs = ""
    for i in range(storeys):
        width = half * (1 - 0.13 * i)
        drawn += _storey(-3 - 19 * i, width, 19 if i else 17, wall, glow)
        roofs += roof(-1j * (19 + 19 * i), width + 7, tile, 11 if i == storeys - 1 else 6)
    if storeys > 2:
        top = -1j * (19 * storeys + 10)
        roofs += line(tile, 0.8, [top, top - 13j]) + discs(tile, (top - 3j, top - 7j), 1.5)
    return place(stamp(drawn + roofs), at, size)


def hut(at: complex, size: float = 1) -> str:
    thatch = edged(STRAW, INK, mirrored("0,-29! 9,-29! 15,-19 22,-12! 0,-13"), width=0.4)
    straws = slits(
        WOOD, 0.3, [(complex(x * 0.45, -27), complex(x, -14)) for x in range(-16, 17, 4)], 0
    )
    walls = (
        edged(PLASTER, INK, "-15,1! -15,-14! 15,-14! 15,1!", width=0.4)
        + box(WOOD, -9, -10, 7, 11)
        + box(EMBER, 3, -9.4, 7, 5)
    )
    return place(
        stamp(
            walls
            + line(WOOD, 0.5, "6.5,-9.4 6.5,-4.4", "3,-7 10,-7")
            + thatch
            + straws
            + line(WOOD, 1.4, "-10,-29 10,-29")
        ),
        at,
        size,
    )


def frame(at: complex, size: float = 1) -> str:
    """A house that is still being built."""
    posts = [f"{x},0 {x},-19" for x in (-16, -5, 5, 16)]
    rafters = [f"{x * 0.45},-31 {x},-16" for x in range(0, 22, 5)]
    timbers = (*posts, *rafters, "-19,-19 19,-19", "-10,-31 11,-31", "0,-25 15,-25")
    wattle = line("#96703f", 0.35, *(f"5,{y} 16,{y}" for y in range(-8, 0, 2)))
    wall = edged(PLASTER, INK, "-16,0! -16,-19! -5,-19! -5,0!", width=0.25) + box(
        WOOD, -13, -13, 5, 5
    )
    thatch = edged(
        STRAW, INK, "-9,-32! 1,-32! 0,-27! 2,-23! -1,-20! 1,-15! -22,-15! -15,-22", width=0.25
    )
    straws = slits(
        WOOD, 0.22, [(complex(x * 0.45 - 1, -30), complex(x, -16)) for x in range(-18, 0, 3)], 0
    )
    return place(
        wall + wattle + line(INK, 1.3, *timbers) + line("#96703f", 0.9, *timbers) + thatch + straws,
        at,
        size,
    )


def wall(at: complex, half: float, size: float = 1, *, grim: bool = False) -> str:
    """A city wall with its gate."""
    stone = "#352b49" if grim else STONE
    merlons = "".join(box(stone, x, -25, 4, 4) for x in range(-int(half), int(half) - 2, 7))
    courses = [
        (complex(x + y * 5 % 11, y), complex(x + y * 5 % 11 + 7, y))
        for x in range(-int(half), int(half) - 14, 19)
        for y in (-17, -11, -5)
    ]
    drawn = (
        hall(-24j, 0.7, 2, grim=grim)
        + merlons
        + cut(stone, mirrored(f"0,-22! {half},-22! {half + 4},3! 0,3!"))
    )
    drawn += slits(mix(stone, PAPER, 0.3), 0.4, courses, 0) + cut(
        mix(stone, INK, 0.2), mirrored("0,-27! 19,-27! 22,3! 0,3!")
    )
    return place(
        drawn
        + edged(
            SPIRIT if grim else EMBER,
            INK,
            mirrored("0,-18 5.4,-15.6 7.4,-10! 7.4,3! 0,3!"),
            width=0.8,
        ),
        at,
        size,
    )


def city(at: complex, size: float = 1, *, grim: bool = False) -> str:
    towers = (
        hall(-44 - 18j, 0.62, 5, 13, grim=grim)
        + hall(30 - 32j, 0.6, 2, grim=grim)
        + hall(52 - 19j, 0.62, 2, grim=grim)
    )
    towers += (
        hall(-20 - 28j, 0.55, 2, grim=grim)
        + hall(-60 - 20j, 0.5, 1, grim=grim)
        + hall(30 - 19j, 0.55, 1, grim=grim)
    )
    return place(towers + wall(0, 72, grim=grim), at, size)


def stronghold(at: complex, size: float = 1) -> str:
    sides = "".join(hall(complex(x, -18), 0.6, 3, 13, grim=True) for x in (-34, 34))
    keep = hall(-30j, 0.8, 4, 20, grim=True)
    return place(stamp(keep + sides + wall(0, 46, grim=True)), at, size)


def tent(at: complex, size: float = 1) -> str:
    cloth = edged(PLASTER, INK, "-6,-34! 10,-31 28,-32! 36,-14 50,0! -6,0!") + edged(
        STRAW, INK, "-6,-34! 3,-14 16,0! -30,0! -16,-14"
    )
    cloth += cut(INK, "-6,-28! -3,-10 4,0! -16,0! -9,-11") + slits(
        WOOD, 0.4, [(8 - 28j, 26 - 2j), (19 - 28j, 37 - 2j)]
    )
    return place(
        line(INK, 0.9, "-6,-34 -7,-40", "28,-32 29,-38")
        + line(INK, 0.3, "-6,-34 -42,0", "28,-32 62,0")
        + cloth,
        at,
        size,
    )


def tomb(at: complex, size: float = 1) -> str:
    mound = edged("#77708a", INK, mirrored("0,-56 22,-51 40,-37 52,-18 60,2! 0,2!"))
    door = edged(STONE, INK, mirrored("0,-40! 19,-40! 21,2! 0,2!")) + edged(
        SPIRIT, INK, mirrored("0,-33 9,-29 12,-20! 12,2! 0,2!")
    )
    steps = line(INK, 0.4, "-12,-2 12,-2", "-9,-6 9,-6", "-7,-9 7,-9")
    stele = (
        edged(STONE, INK, mirrored("0,-30 4.4,-28 5.6,-24! 5.6,-3! 8,-3! 8,2! 0,2!"))
        + place(magic.eye(INK, STONE), -22j, 0.42)
        + line(INK, 0.3, "-3,-16! 3,-16! 3,-5! -3,-5! -3,-16")
    )
    return place(
        mound
        + line(TILE, 0.5, "-50,-22 0,-27 50,-22", "-39,-37 0,-42 39,-37")
        + door
        + steps
        + roof(-40j, 24, rise=7)
        + magic.seal(-21j, 6.6)
        + place(stele, -36)
        + place(stele, 36),
        at,
        size,
    )


def shrine(at: complex, size: float = 1, idol: str = "") -> str:
    """A brick house for a local god, 70 tall, on a stone terrace. `idol` stands in its niche."""
    brick = "#9a8f8a"
    courses = [
        (complex(side * x, y), complex(side * (x + 7), y))
        for side in (-1, 1)
        for y in range(-40, -10, 5)
        for x in [17 + y % 2 * 3]
    ]
    terrace = edged(STONE, INK, mirrored("0,-9! 38,-9! 38,-6! 36,-6! 36,0! 0,0!"), width=0.4)
    steps = "".join(
        edged(
            mix(STONE, PAPER, 0.35),
            INK,
            mirrored(f"0,{y}! {half},{y}! {half},{y + 3}! 0,{y + 3}!"),
            width=0.3,
        )
        for y, half in ((-9, 12), (-6, 14), (-3, 16))
    )
    walls = edged(brick, INK, mirrored("0,-50! 29,-50! 29,-9! 0,-9!"), width=0.4)
    niche = edged(
        fade("#3a2a2a", "#b9763f", -42, -9), INK, mirrored("0,-42 8,-39 11,-31! 11,-9! 0,-9!")
    )
    couplets = "".join(
        box(POST, x - 2.2, -42, 4.4, 27)
        + slits(GOLD, 2, [(complex(x, y), complex(x, y + 6)) for y in (-40, -31.5, -23)], 0)
        for x in (-14.4, 14.4)
    )
    eaves = box(mix(brick, INK, 0.45), -29, -50, 58, 5) + roof(-50j, 37, TILE, 16)
    finial = cut(TILE, mirrored("0,-76! 1.6,-72 1,-70.6! 3,-68 2,-65! 0,-65!"))
    drawn = walls + slits(mix(brick, INK, 0.4), 0.3, courses, 0) + niche + place(idol, -10j)
    return place(
        terrain.shadow(0, 46) + drawn + couplets + eaves + finial + terrace + steps, at, size
    )


def incense_burner(at: complex, size: float = 1) -> str:
    """A bronze cauldron on three legs, 24 tall."""
    legs = edged(
        mix(BRONZE, INK, 0.3),
        INK,
        "-9,-10! -4,-8! -8,0! -11,0!",
        "9,-10! 4,-8! 8,0! 11,0!",
        "-2,-8! 2,-8! 1.4,1! -1.4,1!",
        width=0.2,
    )
    handles = line(INK, 1.4, "-8,-20! -12,-26! -15,-25! -11,-17", "8,-20! 12,-26! 15,-25! 11,-17")
    bowl = edged(BRONZE, INK, mirrored("0,-21! 12,-21! 10.6,-18! 12,-13 8,-7.4 0,-6"))
    sticks = line(POST, 0.5, "-3,-21 -4.4,-31", "0,-21 0,-33", "3,-21 4.4,-31")
    smoke = magic.smoke(WHITE, -33j, 34, 2.6) + magic.smoke(WHITE, 4.4 - 31j, 22, 1.6, -76)
    frieze = line(
        INK,
        0.35,
        "-10.4,-18 10.4,-18",
        *(f"{x},-12! {x},-16! {x + 3},-16! {x + 3},-13.6! {x + 1.4},-13.6" for x in (-9, -4, 1, 6)),
    )
    return place(terrain.shadow(0, 16) + smoke + sticks + legs + handles + bowl + frieze, at, size)


def lantern(at: complex, size: float = 1, drop: float = 6) -> str:
    """A six-sided lantern that hangs from `at`. A round red one would pass for a combat dot."""
    panes = edged("#f3b56a", INK, "-5,2! 5,2! 4,14! -4,14!", width=0.5) + edged(
        "#fdeec4", INK, "-2.4,2! 2.4,2! 2,14! -2,14!", width=0.4
    )
    caps = cut(
        POST,
        mirrored("0,-1! 3,0 7.6,-.6! 5.6,2.6! 0,2.6!"),
        mirrored("0,13.4! 5,13.4! 3,16! 0,16!"),
    )
    tassels = slits(CRIMSON, 0.8, [(16j, 24j), (-7 + 0j, -7 + 8j), (7 + 0j, 7 + 8j)], 0)
    lamp = stamp(magic.glow("#fdeec4", 8j, 15) + panes + caps + tassels)
    return place(line(INK, 0.35, [0, drop * 1j]) + place(lamp, drop * 1j), at, size)


def banner(colour: str, mark: str = "") -> str:
    """A flag on a pole that points right, to be held or planted at -90 degrees."""
    cloth = edged(colour, INK, "52,0! 55,-12 51,-26 54,-42! 44,-32! 36,-42! 33,-26 37,-12 33,0!")
    return (
        line(INK, 1.2, "-30,0 56,0")
        + cut(GOLD, "55,-1.6! 63,0! 55,1.6!")
        + cloth
        + place(mark or line(PAPER, 1.2, "-6,3! -2,-4! 1,1! 3,-2! 6,3! -6,3"), 44 - 16j, 1, 90)
    )


def flag(
    at: complex, size: float = 1, colour: str = INDIGO, mark: str = "", angle: float = -90
) -> str:
    return place(place(banner(colour, mark), polar(angle, 30), 1, angle), at, size)


def balustrade(y: float) -> str:
    """A stone rail across the whole picture, as high as a fighter's hip."""
    post = edged(PLASTER, INK, mirrored("0,-52! 3.4,-47 2,-43! 3.4,-42! 3.4,0! 0,0!"))
    panel = edged(PLASTER, INK, "0,-38! 44,-38! 44,-33! 0,-33!") + edged(
        PLASTER, INK, "0,-25! 44,-25! 44,0! 0,0!"
    )
    carving = line(STONE, 1, "9,-6! 9,-19! 35,-19! 35,-6! 16,-6! 16,-13! 28,-13", "22,-33 22,-25")
    return "".join(
        place(stamp(panel + carving + post), complex(x, y)) for x in range(-132, 132, 44)
    )
