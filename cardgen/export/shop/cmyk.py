"""sRGB into CMYK that stays within a press's ink limit."""

import io
from functools import lru_cache
from itertools import product
from operator import mul
from typing import NamedTuple

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageMath

INK_LIMIT = 2.4
_ROUNDING = 0.012  # Each of the four inks may be rounded up.
_STEPS = 16  # The table holds every seventeenth of the 256 levels.

# How solid inks look on coated paper, roughly: black as one grey, then the red, green and blue
# of paper, Y, M, MY, C, CY, CM and CMY.
_BLACK = 33
_OVERPRINTS = (
    (255, 255, 236, 237, 0, 0, 46, 54),
    (255, 242, 0, 28, 174, 166, 49, 54),
    (255, 0, 140, 36, 239, 81, 146, 57),
)


class Profile(NamedTuple):
    """A press's ICC profile."""

    data: bytes
    name: str


def read_profile(data: bytes) -> Profile:
    """Raise ValueError, saying what is wrong with it, unless *data* describes a CMYK press."""
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(data)).profile
        space = profile.xcolor_space.strip()
        if space != "CMYK":
            raise ValueError(f"is a profile for {space}, not for CMYK")
        if profile.device_class != "prtr":
            raise ValueError("is not the profile of a press")
        _table(data)
    except (OSError, ImageCms.PyCMSError):
        raise ValueError("is not an ICC profile that colours can be converted to") from None
    return Profile(data, (profile.profile_description or "").strip() or "Custom")


def to_cmyk(image: Image.Image, profile: bytes | None) -> Image.Image:
    return image.filter(_table(profile))


def black_share(level: float) -> float:
    """Return how much black ink prints a grey of this *level*, from 0 to 255."""
    return min((255 - level) / (255 - _BLACK), 1)


def with_black(inks: Image.Image, over: Image.Image) -> Image.Image:
    """Print black over a CMYK picture. The colours under it give way to keep the ink limit."""
    *colors, black = inks.split()
    black = ImageChops.screen(black, over)
    share = ImageMath.lambda_eval(
        lambda it: (it["limit"] - it["k"]) * 255 / it["max"](it["c"] + it["m"] + it["y"], 1),
        limit=int(INK_LIMIT * 255),
        **dict(zip("cmyk", (*colors, black), strict=True)),
    ).convert("L")
    return Image.merge("CMYK", [*(ImageChops.multiply(ink, share) for ink in colors), black])


@lru_cache(maxsize=2)
def _table(profile: bytes | None) -> ImageFilter.Color3DLUT:
    """Colours between the table's entries are blends of them, so they keep the limit too."""
    levels = range(0, 256, 255 // (_STEPS - 1))
    colors = [(red, green, blue) for blue, green, red in product(levels, repeat=3)]
    inks = _by_profile(profile, colors) if profile else [_by_model(*color) for color in colors]
    table = [share for ink in inks for share in _limited(*ink)]
    return ImageFilter.Color3DLUT(_STEPS, table, 4, "CMYK")


def _by_profile(profile: bytes, colors: list[tuple[int, int, int]]) -> list[tuple[float, ...]]:
    strip = Image.frombytes("RGB", (len(colors), 1), bytes(p for color in colors for p in color))
    transform = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        io.BytesIO(profile),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    inks = [part / 255 for part in transform.apply(strip).tobytes()]
    return [tuple(inks[start : start + 4]) for start in range(0, len(inks), 4)]


def _by_model(red: int, green: int, blue: int) -> tuple[float, ...]:
    """Find the inks that come nearest on a typical press, by correcting one at a time.

    Black does all that it can, so that dark text needs one plate and stays sharp.
    """
    brightest = max(red, green, blue)
    lift = max(_BLACK - brightest, 0)
    black = (255 - brightest - lift) / (255 - _BLACK)
    black = max(black - (brightest - min(red, green, blue)) / 200, 0)  # It dulls strong colours.
    shade = 1 - black * (1 - _BLACK / 255)
    wanted = [(part + lift) / shade for part in (red, green, blue)]
    inks = [0.0, 0.0, 0.0]
    for ink in (0, 1, 2) * 4:
        bare, solid = (_printed([*inks[:ink], share, *inks[ink + 1 :]]) for share in (0, 1))
        change = [after - before for before, after in zip(bare, solid, strict=True)]
        needed = sum(by * (aim - now) for by, aim, now in zip(change, wanted, bare, strict=True))
        inks[ink] = min(max(needed / sum(by * by for by in change), 0), 1)
    return (*inks, black)


def _printed(inks: list[float]) -> list[float]:
    """Return the colour of three screens of ink: each overprint counts by its area."""
    cyan, magenta, yellow = inks
    areas = [
        c * m * y
        for c in (1 - cyan, cyan)
        for m in (1 - magenta, magenta)
        for y in (1 - yellow, yellow)
    ]
    return [sum(map(mul, areas, channel)) for channel in _OVERPRINTS]


def _limited(cyan: float, magenta: float, yellow: float, black: float) -> tuple[float, ...]:
    color = cyan + magenta + yellow
    share = min(1.0, (INK_LIMIT - _ROUNDING - black) / color) if color else 1.0
    return cyan * share, magenta * share, yellow * share, black
