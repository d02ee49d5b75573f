"""What a spreadsheet shows for a number: 007, 50%, +1, 1:30 (ECMA-376, part 1, 18.8.31)."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from cardgen.load.nodes import FormattedNumber

# Formats 14 and 22 follow the reader's country, which the file does not record: they become ISO.
BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00",
    12: "# ?/?", 13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
    18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm",
    37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
}  # fmt: skip

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|(?:[#0]+ +)?[?#0]+/[?\d]+|e[+-]0+'
    r"|[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+|y+|m+|d+|h+|s+|.",
    re.IGNORECASE | re.DOTALL,
)
_TIME = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]|am/pm")
_DIGITS = re.compile(r"general|@|[#0?].*|\.[#0?]+")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def format_number(value: float, code: str, from_1904: bool = False) -> tuple[str, bool]:
    """Return a cell's text, and whether its format was understood. If not, it is the number."""
    plain = _general(value)
    if code in ("General", "@", ""):
        return plain, True
    sections = _sections(code)
    which = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = sections[which]
    try:
        if any(token[:2] in ("[<", "[>", "[=") for section in sections for token in section):
            raise ValueError("conditions choose the section")
        if any(_TIME.fullmatch(token.lower()) for token in tokens):
            text = _date_and_time(value, tokens, from_1904)
        else:
            text = ("-" if value < 0 and not which else "") + _number(abs(value), tokens)
    except (ValueError, ArithmeticError):
        return plain, False
    return (plain if text == plain else FormattedNumber(text.strip()).of(value)), True


def _general(value: float) -> str:
    """Give ten digits of a fraction, so that =0.1+0.2 is 0.3."""
    return str(int(value)) if value.is_integer() and abs(value) < 1e15 else f"{value:.10G}"


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):  # This holds a currency sign and its country.
        return token[2:-1].partition("-")[0]
    return {'"': token.strip('"'), "\\": token[1:], "[": "", "_": "", "*": ""}.get(token[0], token)


def _number(value: float, tokens: list[str]) -> str:
    if sum(bool(_DIGITS.fullmatch(token.lower())) for token in tokens) > 1 or any(
        token[:2].lower() in ("e+", "e-") for token in tokens
    ):
        raise ValueError("the digits are in several parts")
    exact = Decimal(f"{value:.15g}") * 100 ** tokens.count("%")
    return "".join(
        _digits(exact, token.lower()) if _DIGITS.fullmatch(token.lower()) else _literal(token)
        for token in tokens
    )


def _digits(value: Decimal, pattern: str) -> str:
    if pattern in ("general", "@"):
        return _general(float(value))
    if "/" in pattern:
        return _fraction(Fraction(value), pattern)
    before, point, after = pattern.partition(".")
    value /= 1000 ** (len(before) - len(before.rstrip(",")))
    step = Decimal(1).scaleb(-len(after))
    whole, _, part = f"{value.quantize(step, ROUND_HALF_UP, Context(prec=60)):f}".partition(".")
    whole = f"{int(whole):,}" if "," in before.rstrip(",") else whole
    whole = whole.lstrip("0").rjust(before.count("0"), "0")
    return whole + point + part.rstrip("0").ljust(after.count("0"), "0")


def _fraction(value: Fraction, pattern: str) -> str:
    below = pattern.partition("/")[2]
    whole = int(value) if " " in pattern else 0
    if below.isdigit():
        top, bottom = round((value - whole) * int(below)), int(below)
    else:
        top, bottom = (value - whole).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if " " in pattern and top in (0, bottom):
        return str(whole + top // bottom)
    return f"{whole or ''} {top}/{bottom}".strip()


def _date_and_time(days: float, tokens: list[str], from_1904: bool) -> str:
    seconds = round(days * 86400)
    # Excel counts a 29 February 1900 that never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days > 60 else 31)
    at = start + timedelta(seconds=seconds)
    lowered = [token.lower() for token in tokens]
    if days < 0 or any(_DIGITS.fullmatch(token) for token in lowered if token != "@"):
        raise ValueError("a time before the calendar, or with fractions of a second")
    hour = (at.hour - 1) % 12 + 1 if "am/pm" in lowered else at.hour
    units = [(i, token.strip("[]")) for i, token in enumerate(lowered) if _TIME.fullmatch(token)]
    text = [_literal(token) for token in tokens]
    for order, (i, unit) in enumerate(units):
        after_hours = order > 0 and units[order - 1][1][0] == "h"
        minutes = after_hours or any(later[0] == "s" for _, later in units[order + 1 : order + 2])
        if lowered[i][0] == "[":
            text[i] = f"{seconds // {'h': 3600, 'm': 60, 's': 1}[unit[0]]:0{len(unit)}}"
        elif unit == "am/pm":
            text[i] = "AM" if at.hour < 12 else "PM"
        elif unit[0] == "y":
            text[i] = str(at.year)[-4 if len(unit) > 2 else -2 :]
        elif len(unit) > 2 and unit[0] in "md":
            name = _MONTHS.split()[at.month - 1] if unit[0] == "m" else _DAYS.split()[at.weekday()]
            text[i] = name[:3] if len(unit) == 3 else name
        else:
            parts = {"d": at.day, "h": hour, "m": at.minute if minutes else at.month}
            text[i] = f"{parts.get(unit[0], at.second):0{len(unit)}}"
    return "".join(text)
