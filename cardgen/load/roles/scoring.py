"""Gives each column a role. Heading and cells both earn points, and the highest scores win."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.diagnostics import Where
from cardgen.load.roles.cells import Cells
from cardgen.load.roles.evidence import EVIDENCE, bookkeeping
from cardgen.load.roles.headings import LIKELY, PARTLY, SURE, heading_points
from cardgen.load.roles.model import SHARED_ROLES, ColumnRole

ENOUGH = 4.0
_OTHER_MEANINGS = (*EVIDENCE, "bookkeeping", "value")
_NOT_LETTERS = re.compile(r"<[^<>]*>|\.\w{3,4}$|[\W_]+")


@dataclass(eq=False)
class Candidate:
    heading: str  # It is "" for a column that has none.
    key: str  # The rows hold its cells under this key.
    where: Where
    cells: Cells
    usual: str = ""  # A project gives this role to such a heading, as count to Qty.
    settled: tuple[str, str] | None = None  # This role and its reason leave nothing to guess.
    has_pictures: bool = False  # Its cells name pictures that exist.


class Claim(NamedTuple):
    points: float
    column: Candidate
    role: str
    why: str


class Doubt(NamedTuple):
    column: Candidate
    message: str
    role: str  # Choosing this role for the column is the other reading.


def find_roles(columns: list[Candidate]) -> tuple[list[ColumnRole], list[Doubt]]:
    roles = {column: column.settled for column in columns if column.settled}
    headed = _heading_points(columns)
    claims = [claim for c in columns if c not in roles for claim in _claims(c, headed[c])]
    taken = {role for role, _ in roles.values()}
    # The sort is stable, so of two equal claims the one further left wins.
    for claim in sorted(claims, key=lambda claim: -claim.points):
        is_free = claim.role not in taken or claim.role in SHARED_ROLES
        if claim.points >= ENOUGH and claim.column not in roles and is_free:
            roles[claim.column] = (claim.role, claim.why)
            taken.add(claim.role)
    for column, original in _copies(columns, set(roles)):
        roles[column] = ("bookkeeping", f"nearly a copy of '{original.key}'")
    has_headings = any(column.heading for column in columns)
    for column in columns:
        is_margin = has_headings and not column.heading
        rest = ("bookkeeping", "it has no heading") if is_margin else ("field", "printed as it is")
        roles.setdefault(column, rest)
    found = [ColumnRole(column.key, *roles[column], column.where) for column in columns]
    return found, list(_doubts({c: roles[c][0] for c in columns}, headed))


def _heading_points(columns: list[Candidate]) -> dict[Candidate, dict[str, float]]:
    headed = {column: dict(heading_points(column.heading)) for column in columns}
    sides = [
        next((c for c in columns if headed[c].get(side) == SURE), None)
        for side in ("front", "back")
    ]
    front, back = sides
    if front:
        is_named = any(points.get("name") == SURE for points in headed.values())
        is_long = front.cells.is_prose or is_named
        headed[front] = {"text" if is_long else "name": SURE + 1}
    if front and back:
        headed[back] = {"back_text": SURE + 1}
    if sum(points.get("cost") == PARTLY for points in headed.values()) > 1:
        for points in headed.values():  # Wood Cost and Stone Cost each need their heading.
            if points.get("cost") == PARTLY:
                points["value"] = points.pop("cost")
    for column, points in headed.items():
        if column.usual:
            points[column.usual] = points.get(column.usual, SURE) + 1
        elif column is columns[0] and not points and _holds_counts(column.cells):
            # A list of cards often starts each row with its count.
            is_bare_list = not column.heading and column.cells.filled > 0.9
            points["count"] = LIKELY if is_bare_list else PARTLY * (column.cells.filled > 0.5)
    return headed


def _holds_counts(cells: Cells) -> bool:
    """Rule out words and serial numbers. A mere 1, 2 may be either."""
    return bool(cells.wholes) and (not cells.is_serial or cells.wholes == [1, 2])


def _claims(column: Candidate, headed: dict[str, float]) -> Iterator[Claim]:
    cells = column.cells
    for role, judge in (*EVIDENCE.items(), ("bookkeeping", bookkeeping)):
        own, verdict = headed.get(role, 0), judge(cells)
        # A heading that says something else counts against the role.
        other = max((headed.get(each, 0) for each in _OTHER_MEANINGS if each != role), default=0)
        points = own + verdict.points - (max(0, other - own) if own < LIKELY else 0)
        if role == "text" and own:  # Between two headings of text, the surer one decides.
            points = max(points - own, own + min(verdict.points, verdict.points / 10 + 2))
            points -= 2 * (cells.filled < 0.3 and own >= SURE)
        if role == column.usual and role not in ("count", "art"):
            points = max(points, ENOUGH)
        if role == "art":
            points = (own + verdict.points + 1) * column.has_pictures
        elif role == "bookkeeping" and (cells.is_for_machines or own == PARTLY > other):
            points = max(points, ENOUGH)
        elif role == "bookkeeping" and not column.heading:
            # Without a heading, nothing says that 1, 2, 3 is a rank.
            points += cells.is_serial and not _holds_counts(cells)
        elif role == "count" and own < LIKELY and headed:
            continue  # "Dice count" is a value of the game's own.
        elif role == "count" and own < SURE and not (cells.is_like_counts and cells.are_all_whole):
            continue
        if not column.heading and len(cells.texts) < 0.7 * len(cells.sample):
            continue  # Scattered cells without a heading are remarks in the margin.
        reasons = ["its heading"] * bool(own and column.heading) + [verdict.why]
        yield Claim(points, column, role, ", and ".join(filter(None, reasons)))


def _copies(
    columns: list[Candidate], placed: set[Candidate]
) -> Iterator[tuple[Candidate, Candidate]]:
    """Find columns that repeat another but for case, signs or markup, such as a name's slug."""
    first: dict[tuple[int, str], Candidate] = {}
    for column in sorted(columns, key=lambda column: column not in placed):
        if not column.cells.is_words:
            continue
        plain = (_NOT_LETTERS.sub("", text).casefold() for text in column.cells.sample)
        cells = [(row, text) for row, text in enumerate(plain) if text]
        [(original, same)] = Counter(first.get(cell) for cell in cells).most_common(1)
        is_copy = original and same >= max(3, 0.8 * len(cells)) and column.cells.distinct > 0.5
        if original and is_copy and column not in placed:
            yield column, original
        else:
            first.update({cell: column for cell in cells if cell not in first})


def _doubts(
    roles: dict[Candidate, str], headed: dict[Candidate, dict[str, float]]
) -> Iterator[Doubt]:
    """Name the guesses that would spoil a print run if they were wrong."""
    holder = {role: column for column, role in roles.items()}
    for column, role in roles.items():
        points, cells, key = headed[column], column.cells, column.key
        counts = points.get("count", 0)
        if column.settled:
            continue
        if role == "count" and counts < SURE and set(cells.wholes) != {1}:
            yield Doubt(column, f"'{key}' is taken as the number of copies", "field")
        elif role == "name" and points.get("name", 0) < PARTLY:
            yield Doubt(column, f"no column is called Name, so '{key}' is taken for it", "field")
        elif role == "count" or ((count := holder.get("count")) and count.settled):
            pass
        elif count and counts >= SURE and cells.wholes:
            message = f"'{count.key}' is taken as the count, though '{key}' could be too"
            yield Doubt(column, message, "count")
        elif not count and role in SHARED_ROLES and _may_be_count(column, points):
            message = f"'{key}' may be the number of copies, but each card is printed once"
            yield Doubt(column, message, "count")
        names_art = cells.is_picture_paths and points.get("art", 0) >= LIKELY
        if role == "bookkeeping" and "art" not in holder and names_art:
            message = f"no picture in '{key}' was found, so the cards have no art"
            yield Doubt(column, message, "art")
        if role == "bookkeeping" and "text" not in holder and cells.is_prose and cells.filled > 0.7:
            yield Doubt(column, f"'{key}' is left off the cards, which have no other text", "text")


def _may_be_count(column: Candidate, points: dict[str, float]) -> bool:
    counts, cells = points.get("count", 0), column.cells
    if counts >= SURE or column.usual == "count":
        return bool(cells.texts)
    if not _holds_counts(cells) or set(cells.wholes) == {1} or "value" in points:
        return False
    is_hinted = counts >= PARTLY or not column.heading or (counts > 0 and cells.filled > 0.9)
    return counts >= LIKELY or (cells.is_like_counts and is_hinted and not cells.is_serial)
