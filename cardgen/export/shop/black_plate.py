"""Keeps dark text on the black plate.

A press profile mixes black from all four inks, and letters made so blur when one plate slips. So
the lettering is taken out of the picture, the rest is converted, and the lettering is printed over
it in black ink alone. Broad dark areas keep the profile's deeper mix.
"""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops, ImageMath

from cardgen.export.shop.cmyk import black_share, to_cmyk, with_black
from cardgen.frame.geometry import leaves
from cardgen.frame.model import Color, Frame, Group, Inset, Item, Run

_LIGHTEST_GREY = 0.6
_MOST_TINT = 0.1  # A grey's red, green and blue differ by no more than this.
_SOLID = 0.9  # Text with this much black ink hides the colours under it.

# Lettering inside a picture is known only by its pixels. These are of 255, or pixels at 300 dpi.
_STROKE_REACH = 7  # A stroke may be twice as wide, which is 1.2 mm.
_DARKEST_GROUND = 140
_LIGHTEST_STROKE = 110
_MOST_ERROR = 20  # A pixel may differ by this much from its ground under black ink.


class _Parts(NamedTuple):
    ground: Image.Image
    black: Image.Image  # It says how much black ink goes over each pixel.


def separated(frame: Frame, draw: Callable[[Frame], Image.Image], profile: bytes) -> Image.Image:
    """Return a side in CMYK. *draw* gives the RGB picture of a Frame."""
    text = _lift_text(frame, draw)
    strokes = _lift_strokes(text.ground)
    black = ImageChops.screen(text.black, strokes.black)
    return with_black(to_cmyk(strokes.ground, profile), black)


def _lift_text(frame: Frame, draw: Callable[[Frame], Image.Image]) -> _Parts:
    """Draw the text in white and in its ink. They differ only where nothing covers the text."""
    if not any(isinstance(leaf, Run) and _is_grey(leaf.color) for leaf, _ in leaves(frame.items)):
        picture = draw(frame)
        return _Parts(picture, Image.new("L", picture.size))

    def recolored(change: Callable[[Color], Color]) -> Image.Image:
        return draw(frame._replace(items=_recolored(frame.items, change)))

    inked = ImageChops.subtract(recolored(_as_paper), recolored(_as_ink))
    return _Parts(recolored(_as_ground), inked.convert("L"))


def _is_grey(color: Color) -> bool:
    return max(color.rgb) <= _LIGHTEST_GREY and max(color.rgb) - min(color.rgb) <= _MOST_TINT


def _ink(color: Color) -> float:
    return black_share(sum(color.rgb) / 3 * 255)


def _as_paper(color: Color) -> Color:
    return Color(1, 1, 1, color.alpha)


def _as_ink(color: Color) -> Color:
    grey = 1 - _ink(color)
    return Color(grey, grey, grey, color.alpha)


def _as_ground(color: Color) -> Color:
    """Black overprints, which leaves no gap to show. Grey would be tinted, so it gets paper."""
    return color._replace(alpha=0) if _ink(color) >= _SOLID else _as_paper(color)


def _recolored(items: tuple[Item, ...], change: Callable[[Color], Color]) -> tuple[Item, ...]:
    def one(item: Item) -> Item:
        if isinstance(item, Run) and _is_grey(item.color):
            return item._replace(color=change(item.color))
        if isinstance(item, Group):
            return item._replace(items=_recolored(item.items, change))
        if isinstance(item, Inset):
            inner = item.frame._replace(items=_recolored(item.frame.items, change))
            return item._replace(frame=inner)
        return item

    return tuple(map(one, items))


def _lift_strokes(picture: Image.Image) -> _Parts:
    """Find thin black strokes on a light ground: icons, rules, and the text of a finished face."""
    # Spreading the light and then the dark again wipes out thin strokes, and restores broad ones.
    ground = _spread(picture, _STROKE_REACH, ImageChops.lighter)
    ground = _spread(ground, _STROKE_REACH, ImageChops.darker)
    light, ground_light = picture.convert("L"), ground.convert("L")
    left = ImageMath.lambda_eval(
        lambda it: it["light"] * 255 / it["max"](it["ground"], 1), light=light, ground=ground_light
    ).convert("L")
    error = ImageChops.difference(ImageChops.multiply(ground, left.convert("RGB")), picture)
    is_black_ink = ImageChops.darker(
        _where(reduce(ImageChops.lighter, error.split()), lambda level: level <= _MOST_ERROR),
        _where(ground_light, lambda level: level >= _DARKEST_GROUND),
    )
    cores = ImageChops.darker(is_black_ink, _where(left, lambda level: level <= _LIGHTEST_STROKE))
    strokes = ImageChops.darker(is_black_ink, _spread(cores, 3, ImageChops.lighter))
    black = ImageChops.darker(left.point(lambda level: round(black_share(level) * 255)), strokes)
    return _Parts(Image.composite(ground, picture, strokes), black)


def _where(image: Image.Image, holds: Callable[[int], bool]) -> Image.Image:
    return image.point([255 * holds(level) for level in range(256)])


def _spread(
    image: Image.Image, reach: int, choose: Callable[[Image.Image, Image.Image], Image.Image]
) -> Image.Image:
    """Choose among each pixel's neighbours. Pillow's MaxFilter takes seconds at this reach."""
    done = 0
    while step := min(2 * done + 1, reach - done):
        for x, y in ((step, 0), (0, step)):
            before, after = image.copy(), image.copy()
            before.paste(image, (-x, -y))
            after.paste(image, (x, y))
            image = choose(image, choose(before, after))
        done += step
    return image
