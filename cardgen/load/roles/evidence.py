"""What a column's cells say for or against each role.

A verdict's points are added to those of the heading. Four points earn a role, so a verdict of four
needs no help from the heading, and `NEVER` rules the role out.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from cardgen.load.roles.cells import Cells
from cardgen.load.roles.headings import color_of

_HEX_COLOR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", re.I)
_TIMES = re.compile(r"[x×] ?\d+|\d+ ?[x×]", re.I)
_PROGRESS = re.compile(r"done|to ?do|wip|draft|final|ok|ready|(un)?tested|in progress|idea", re.I)


class Verdict(NamedTuple):
    points: float
    why: str = ""


NEVER, NEUTRAL = Verdict(-100), Verdict(0)


def _name(cells: Cells) -> Verdict:
    if cells.is_for_machines or cells.is_flags or cells.filled < 0.3:
        return NEVER
    if not cells.is_words or cells.is_list or cells.is_nested:
        return Verdict(-2)
    if cells.words > 6 or cells.sentences > 0.6 or cells.distinct < 0.5 or cells.filled < 0.7:
        return NEUTRAL
    # One repeated name must not hand the role to a column further right.
    distinct = 1 if cells.distinct >= 0.9 else cells.distinct
    points = 2.6 + distinct + cells.filled - 0.4 * cells.is_identifiers
    return Verdict(round(points, 1), "short and distinct")


def _count(cells: Cells) -> Verdict:
    if not cells.wholes:
        return NEVER
    if cells.share(_TIMES.fullmatch) > 0.7:
        return Verdict(4, "numbers such as x2")
    if cells.is_like_counts and not cells.is_serial:
        return Verdict(1, "small whole numbers")
    return NEUTRAL


def _text(cells: Cells) -> Verdict:
    if cells.is_for_machines or cells.is_numbers or cells.is_flags or not cells.texts:
        return NEVER
    if cells.is_nested:
        return Verdict(-3)
    amount = cells.words * cells.filled
    points = 0.4 * amount / (amount + 10) - (cells.filled < 0.3)
    if cells.is_prose and not cells.is_quoted:
        return Verdict(4 + points, "the longest prose")
    return Verdict(points + 2 * (cells.is_words and cells.words >= 2))


def _type(cells: Cells) -> Verdict:
    if not cells.is_words or cells.words > 5 or cells.is_nested:
        return NEVER
    repeats = 2 <= cells.kinds <= min(12, len(cells.texts) / 2.5)
    if repeats and cells.filled > 0.9 and cells.words <= 2.5 and not cells.sentences:
        if cells.is_identifiers:
            return Verdict(1.5)
        return Verdict(2 if cells.is_list else 4, "a few words that repeat")
    return Verdict(1.5 * (cells.filled > 0.5))


def _art(cells: Cells) -> Verdict:
    if cells.is_picture_paths:
        return Verdict(3.5 + cells.distinct / 2 + cells.filled / 2, "names of pictures")
    return NEUTRAL


def _flavor(cells: Cells) -> Verdict:
    if not cells.is_words or cells.is_nested:
        return NEVER
    return Verdict(4, "quotations") if cells.is_quoted else Verdict(1.5 * cells.is_prose)


def _cost(cells: Cells) -> Verdict:
    return NEVER if cells.words > 4 or cells.is_nested else Verdict(1.5 * cells.is_numbers)


def _color(cells: Cells) -> Verdict:
    if cells.share(_HEX_COLOR.fullmatch) > 0.8:
        return Verdict(4.5, "colour codes")
    if cells.kinds <= 40 and cells.words < 2 and cells.share(color_of) > 0.6:
        return Verdict(1.5, "names of colours" if cells.is_words else "colour codes")
    return NEVER


def _label(cells: Cells) -> Verdict:
    return NEVER if cells.words > 3 or cells.is_nested or cells.is_flags else NEUTRAL


def _icon(cells: Cells) -> Verdict:
    return NEVER if cells.is_for_machines else _label(cells)


def _words(cells: Cells) -> Verdict:
    return NEVER if cells.is_for_machines or cells.is_nested else NEUTRAL


def bookkeeping(cells: Cells) -> Verdict:
    rows = len(cells.texts)
    if cells.is_picture_paths:
        return Verdict(4, "pictures that were not found; --root widens the search")
    if cells.is_for_machines:
        return Verdict(6, "ids, addresses, code or file names")
    if rows >= 4 and cells.kinds == 1 and cells.filled == 1:
        return Verdict(4, "the same on every card")
    if rows >= 4 and cells.distinct == 1 and (cells.is_codes or cells.is_identifiers):
        return Verdict(4, "a code for each card")
    if cells.is_serial:
        runs = rows >= 8 and cells.wholes == sorted(cells.wholes)
        return Verdict(3 if runs else 1.5, "serial numbers")
    if set(map(str.lower, cells.texts)) == {"false"}:
        return Verdict(4, "false on every card")
    if cells.share(_PROGRESS.fullmatch) > 0.6:
        return Verdict(4, "the state of the work")
    return Verdict(1.5 * (cells.is_codes or cells.kinds == 1))


EVIDENCE: dict[str, Callable[[Cells], Verdict]] = {
    "name": _name,
    "count": _count,
    "text": _text,
    "type": _type,
    "art": _art,
    "flavor": _flavor,
    "cost": _cost,
    "color": _color,
    "icon": _icon,
    "rarity": _label,
    "subtitle": _words,
    "back_text": _words,
    "art_zoom": _label,
    "art_x": _label,
    "art_y": _label,
}
