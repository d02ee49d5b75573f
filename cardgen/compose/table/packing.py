"""Finds room for the blocks: a side for each player, and between the sides left, middle and right.

It tries ever larger rectangles of the table's proportions and takes the first that holds
everything, so a small game lies close together, and only one that overflows the table shrinks.
"""

import math
from typing import NamedTuple

from cardgen.compose.grouping import grouped
from cardgen.compose.table.blocks import Cluster
from cardgen.compose.table.model import DEPTH, WIDTH, Arrangement, Seat
from cardgen.frame.rows import pack_rows, total_length

_GAP = 18.0  # between places
_AISLE = 40.0  # between areas


class Rows(NamedTuple):
    """The blocks of one area, broken into rows."""

    rows: list[list[Cluster]]
    width: float
    height: float


class Plan(NamedTuple):
    left: Rows
    middle: Rows
    right: Rows
    sides: list[Rows]
    between: float  # the width between left and right
    sides_width: float
    centre_depth: float
    wings_run_through: bool = False  # left and right take the whole depth, beside the sides


def lay(areas: dict[str | int, list[Cluster]], seats: list[Seat]) -> Arrangement:
    covered = sum(block.width * block.height for blocks in areas.values() for block in blocks)
    size = max(0.4, math.sqrt(covered / (WIDTH * DEPTH)))
    while not (plan := _plan(areas, seats, WIDTH * size, DEPTH * size)):
        size = min(size * 1.03, 1) if size < 1 else size * 1.02
    table = Cluster(0, 0)
    near, far = (_depth(plan.sides[first::2]) for first in (0, 1))
    y = (far - near) / 2
    x = (_with_aisle(plan.left.width) - _with_aisle(plan.right.width)) / 2
    wing_y, sides_x = (0, x) if plan.wings_run_through else (y, 0)
    _put(table, plan.middle, x, y)
    _put(table, plan.left, x - plan.between / 2 - _AISLE - plan.left.width / 2, wing_y)
    _put(table, plan.right, x + plan.between / 2 + _AISLE + plan.right.width / 2, wing_y)
    for seat, side in zip(seats, plan.sides, strict=True):
        sign, beside = -1 if seat.far else 1, len(seats[seat.far :: 2])
        share = ((seat.number - 1) // 2 + 0.5) / beside - 0.5
        seat.x = sign * share * WIDTH * max(size, 1)
        away = plan.centre_depth / 2 + _AISLE + side.height / 2
        seat.side_x = sides_x + sign * share * plan.sides_width
        _put(table, side, seat.side_x, y + sign * away, seat.far)
    return Arrangement(seats, table.things, table.labels, min(1, 1 / size))


def _plan(
    areas: dict[str | int, list[Cluster]], seats: list[Seat], width: float, depth: float
) -> Plan | None:
    def sides_in(room: float) -> tuple[list[Rows], float]:
        """Return the sides, and the depth that they leave: none if one is too wide."""
        sides = []
        for index, seat in enumerate(seats):
            beside = len(seats[seat.far :: 2])
            each = room / beside - (_AISLE if beside > 1 else 0)
            sides.append(_flow(areas.get(index, []), each))
            if sides[-1].rows and sides[-1].width > each:
                return sides, -1
        return sides, depth - _depth(sides[0::2]) - _depth(sides[1::2])

    sides, free = sides_in(width)
    for wings_run_through in (False, True):
        wing_depth = depth if wings_run_through else free
        left, right = (_narrowest(areas.get(at, []), wing_depth) for at in ("left", "right"))
        room = width - _with_aisle(left.width) - _with_aisle(right.width)
        middle = _flow(areas.get("middle", []), room)
        if wings_run_through:
            sides, free = sides_in(room)
        if max(left.height, right.height) > wing_depth or middle.width > room:
            continue
        if middle.height <= free:
            if wings_run_through:
                return Plan(left, middle, right, sides, room, room, middle.height, True)
            centre = max(left.height, middle.height, right.height)
            return Plan(left, middle, right, sides, middle.width, width, centre)
    return None


def _with_aisle(length: float) -> float:
    return length + _AISLE if length else 0


def _depth(sides: list[Rows]) -> float:
    return _with_aisle(max((side.height for side in sides), default=0))


def _flow(blocks: list[Cluster], room: float) -> Rows:
    """Numbered rows come first and are never broken; the other blocks fill rows as they fit."""
    numbered = sorted((block for block in blocks if block.row), key=lambda block: block.row or 0)
    rows = grouped(numbered, lambda block: block.row)
    rows += pack_rows((b for b in blocks if not b.row), lambda block: block.width, room, _GAP)
    height = total_length((max(block.height for block in row) for row in rows), _GAP)
    return Rows(rows, max(map(_width, rows), default=0), height)


def _width(row: list[Cluster]) -> float:
    return total_length((block.width for block in row), _GAP)


def _narrowest(blocks: list[Cluster], depth: float) -> Rows:
    best = _flow(blocks, 1e12)
    low, high = max((block.width for block in blocks), default=0), best.width
    while high - low > 1:
        rows = _flow(blocks, (low + high) / 2)
        if rows.height <= depth:
            best, high = rows, (low + high) / 2
        else:
            low = (low + high) / 2
    return best


def _put(table: Cluster, area: Rows, x: float, y: float, turned: bool = False) -> None:
    """Set an area down with its centre at (x, y)."""
    whole = Cluster(0, 0)
    top = -area.height / 2
    for row in area.rows:
        left = -_width(row) / 2
        for block in row:
            whole.add(block, left, top)
            left += block.width + _GAP
        top += max(block.height for block in row) + _GAP
    for part in whole.parts if turned else ():
        part.x, part.y, part.turned = -part.x, -part.y, True
    table.add(whole, x, y)
