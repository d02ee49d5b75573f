"""Finds room for the clusters: on each player's side, and in the left, middle and right areas.

It tries ever larger rectangles of the table's proportions and takes the first that holds
everything, so a small game lies close together, and only one that overflows the table shrinks.
"""

import math
from typing import NamedTuple

from cardgen.compose.grouping import grouped
from cardgen.compose.table.clusters import Cluster
from cardgen.compose.table.model import DEPTH, WIDTH, Arrangement, Seat
from cardgen.frame.rows import pack_rows, total_length

_GAP = 18.0  # Places lie this far apart.
_AISLE = 40.0  # Areas lie this far apart.


class Rows(NamedTuple):
    """The clusters of one area, broken into rows."""

    rows: list[list[Cluster]]
    width: float
    height: float


class Areas(NamedTuple):
    left: Rows
    middle: Rows
    right: Rows
    sides: list[Rows]
    between: float  # The left and right areas lie this far apart.
    sides_width: float
    centre_depth: float
    flanks_are_full_depth: bool = False  # Left and right also run beside the players' sides.


def arrange_areas(areas: dict[str | int, list[Cluster]], seats: list[Seat]) -> Arrangement:
    covered = sum(
        cluster.width * cluster.height for clusters in areas.values() for cluster in clusters
    )
    size = max(0.4, math.sqrt(covered / (WIDTH * DEPTH)))
    while not (plan := _plan(areas, seats, WIDTH * size, DEPTH * size)):
        size = min(size * 1.03, 1) if size < 1 else size * 1.02
    table = Cluster(0, 0)
    near, far = (_depth(plan.sides[first::2]) for first in (0, 1))
    y = (far - near) / 2
    x = (_with_aisle(plan.left.width) - _with_aisle(plan.right.width)) / 2
    flank_y, sides_x = (0, x) if plan.flanks_are_full_depth else (y, 0)
    _put(table, plan.middle, x, y)
    _put(table, plan.left, x - plan.between / 2 - _AISLE - plan.left.width / 2, flank_y)
    _put(table, plan.right, x + plan.between / 2 + _AISLE + plan.right.width / 2, flank_y)
    for seat, side in zip(seats, plan.sides, strict=True):
        sign, beside = -1 if seat.far else 1, len(seats[seat.far :: 2])
        share = ((seat.number - 1) // 2 + 0.5) / beside - 0.5
        seat.x = sign * share * WIDTH * max(size, 1)
        away = plan.centre_depth / 2 + _AISLE + side.height / 2
        seat.side_x = sides_x + sign * share * plan.sides_width
        _put(table, side, seat.side_x, y + sign * away, seat.far)
    return Arrangement(seats, table.objects, table.labels, min(1, 1 / size))


def _plan(
    areas: dict[str | int, list[Cluster]], seats: list[Seat], width: float, depth: float
) -> Areas | None:
    def sides_in(room: float) -> tuple[list[Rows], float]:
        """Return the sides, and the depth that they leave: none if one is too wide."""
        sides = []
        for index, seat in enumerate(seats):
            beside = len(seats[seat.far :: 2])
            each = room / beside - (_AISLE if beside > 1 else 0)
            sides.append(_rows(areas.get(index, []), each))
            if sides[-1].rows and sides[-1].width > each:
                return sides, -1
        return sides, depth - _depth(sides[0::2]) - _depth(sides[1::2])

    sides, free = sides_in(width)
    for flanks_are_full_depth in (False, True):
        flank_depth = depth if flanks_are_full_depth else free
        left, right = (_narrowest(areas.get(at, []), flank_depth) for at in ("left", "right"))
        room = width - _with_aisle(left.width) - _with_aisle(right.width)
        middle = _rows(areas.get("middle", []), room)
        if flanks_are_full_depth:
            sides, free = sides_in(room)
        if max(left.height, right.height) > flank_depth or middle.width > room:
            continue
        if middle.height <= free:
            if flanks_are_full_depth:
                return Areas(left, middle, right, sides, room, room, middle.height, True)
            centre = max(left.height, middle.height, right.height)
            return Areas(left, middle, right, sides, middle.width, width, centre)
    return None


def _with_aisle(length: float) -> float:
    return length + _AISLE if length else 0


def _depth(sides: list[Rows]) -> float:
    return _with_aisle(max((side.height for side in sides), default=0))


def _rows(clusters: list[Cluster], room: float) -> Rows:
    """Numbered rows come first and are never broken; the other clusters fill rows as they fit."""
    numbered = sorted(
        (cluster for cluster in clusters if cluster.row), key=lambda cluster: cluster.row or 0
    )
    rows = grouped(numbered, lambda cluster: cluster.row)
    rows += pack_rows((b for b in clusters if not b.row), lambda cluster: cluster.width, room, _GAP)
    height = total_length((max(cluster.height for cluster in row) for row in rows), _GAP)
    return Rows(rows, max(map(_width, rows), default=0), height)


def _width(row: list[Cluster]) -> float:
    return total_length((cluster.width for cluster in row), _GAP)


def _narrowest(clusters: list[Cluster], depth: float) -> Rows:
    best = _rows(clusters, 1e12)
    low, high = max((cluster.width for cluster in clusters), default=0), best.width
    while high - low > 1:
        rows = _rows(clusters, (low + high) / 2)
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
        for cluster in row:
            whole.add(cluster, left, top)
            left += cluster.width + _GAP
        top += max(cluster.height for cluster in row) + _GAP
    for part in whole.parts if turned else ():
        part.x, part.y, part.turned = -part.x, -part.y, True
    table.add(whole, x, y)
