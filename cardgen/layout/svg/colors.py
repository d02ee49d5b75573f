"""Any CSS colour, rewritten in a form that both resvg and `parse_color` read."""

import re
from typing import Any

from cardgen.frame.colors import parse_color
from cardgen.layout.svg.values import UnsupportedValue

_SIMPLE = re.compile(r"#\w+|[a-z]+")
_SHARE = re.compile(r"(.+?)(?: ([\d.]+)%)?")
_MAX_LENGTH = 300


def color(text: str) -> str:
    text = text.lower().partition(" icc-color(")[0]  # The sRGB colour stands before a profile's.
    if text == "currentcolor":
        return "currentColor"
    if _SIMPLE.fullmatch(text) and parse_color(text):
        return text
    if text in ("", "none", "null", "undefined"):  # Some editors write these for "not set".
        raise ValueError(text)
    try:
        found = _parse(text[:_MAX_LENGTH]).convert("srgb").clip()
    except ValueError:
        raise UnsupportedValue from None
    red, green, blue = (round(part * 255) for part in found.coords(nans=False))
    alpha = found.alpha(nans=False)
    if alpha < 1:
        return f"rgba({red},{green},{blue},{alpha:.4f})"
    return f"#{red:02x}{green:02x}{blue:02x}"


def _parse(text: str) -> Any:
    from coloraide import Color

    name, arguments = text.partition("(")[0], _arguments(text)
    if name == "light-dark":  # Paper is light.
        light, _ = arguments
        return _parse(light)
    if name == "color-mix":
        return _mixed(*arguments) if len(arguments) == 3 else Color("")
    found = Color(text)
    return found.clip() if found.space() == "hsl" else found  # 200% saturation counts as 100%.


def _mixed(space: str, *parts: str) -> Any:
    (one, first), (other, second) = (
        match.groups() for part in parts if (match := _SHARE.fullmatch(part))
    )
    share = float(first or 100 - float(second or 50))
    rest = float(second or 100 - share)
    if share + rest <= 0:
        raise ValueError("nothing is mixed")
    mixed = _parse(one).mix(_parse(other), rest / (share + rest), space=space.removeprefix("in "))
    return mixed.set("alpha", mixed.alpha() * min(share + rest, 100) / 100)


def _arguments(call: str) -> list[str]:
    import tinycss2

    arguments = [""]
    for token in getattr(tinycss2.parse_one_component_value(call), "arguments", ()):
        if token == ",":
            arguments.append("")
        else:
            arguments[-1] += token.serialize()
    return [argument.strip() for argument in arguments]
