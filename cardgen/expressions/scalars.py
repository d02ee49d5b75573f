"""How typed text becomes a number, or true or false, wherever cardgen asks for one."""

import math
import re

# The words that mean only true or false, for settings that also take a number or other text.
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_FLAGS = TRUTH | dict.fromkeys(("y", "x", "1", "✓"), True) | dict.fromkeys(("n", "0", "-"), False)
_THOUSANDS = re.compile(r"[+−-]?[1-9]\d{0,2},\d{3}")
_PLAIN_DIGITS = re.compile(r"[+−-]?(?:\d{1,15}(?:[.,]\d{0,20})?|\.\d{1,20})")


def parse_number(text: str) -> int | float | None:
    """Read "3", " 3.0 ", "+1", "−2", "1,5" or "1e3". A whole number comes back as an int.

    "1,000" could be either of two numbers, so it is refused.
    """
    if "," in text:
        if _THOUSANDS.fullmatch(text.strip()) or not _PLAIN_DIGITS.fullmatch(text.strip()):
            return None
        text = text.replace(",", ".")
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        return None
    if not math.isfinite(value):
        return None
    return int(value) if value.is_integer() else value


def guess_number(text: str) -> int | float | None:
    """Read a cell that may hold anything. There, "1E3" is more likely a code than a number."""
    return parse_number(text) if _PLAIN_DIGITS.fullmatch(text.strip()) else None


def number_hint(text: str, otherwise: str) -> str:
    if _THOUSANDS.fullmatch(text.strip()):
        return "The comma could mark thousands or a fraction: leave it out, or write a point."
    return otherwise


def parse_flag(text: str) -> bool | None:
    """Read true, yes, on, y, x, 1 or ✓, and false, no, off, n, 0 or -, in any case."""
    return _FLAGS.get(text.strip().lower())


def is_true(value: object) -> bool:
    """Decide an `if:`, which takes any value.

    A spreadsheet's FALSE is text when its column has no type, so "false" and "no" are false.
    Other text, such as "off" or "-", may be what the card prints, so it is true.
    """
    return bool(value) and not (isinstance(value, str) and value.lower() in ("false", "no"))
