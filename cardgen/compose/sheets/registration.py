"""The three marks by which a Silhouette cutting machine finds a printed page.

They are Silhouette Studio's type 1: a square at the top left, and an angle at the top right and
at the bottom left. As on the pages that Studio prints, every line is centred on its measure.
"""

from cardgen.frame.geometry import polyline, rectangle
from cardgen.frame.model import BLACK, Box, Item, Shape, Size, Stroke

INSET = 10.0
LENGTH = 8.38
THICKNESS = 0.99
_SQUARE = 5.0
_CLEARANCE = 3.0  # Other ink that is nearer to a mark may be taken for a part of it.
# Nothing is printed in a square of this side at each corner of the paper.
CORNER = INSET + LENGTH + _CLEARANCE


def registration_marks(paper: Size) -> tuple[Item, ...]:
    stroke = Stroke(BLACK, THICKNESS)
    angles = (Shape(polyline(points), stroke=stroke) for points in _angles(paper))
    return Shape(rectangle(Box(INSET, INSET, _SQUARE, _SQUARE)), BLACK, stroke), *angles


def is_clear(ink: Box, paper: Size) -> bool:
    """Tell whether *ink* keeps its distance from all three marks."""
    marks = [Box(INSET, INSET, _SQUARE, _SQUARE)]
    for first, (x, y), last in _angles(paper):
        for end_x, end_y in (first, last):
            marks.append(Box(min(x, end_x), min(y, end_y), abs(x - end_x), abs(y - end_y)))
    return not any(ink.overlaps(mark.grown(THICKNESS / 2 + _CLEARANCE)) for mark in marks)


def clear_areas(area: Box, paper: Size, bleed: float) -> tuple[Box, Box]:
    """Return the parts of *area* that lie between the marks: across the page, and down it."""
    x, y = (max(edge, CORNER + THICKNESS / 2 + bleed) for edge in (area.x, area.y))
    return (
        area._replace(y=y, height=paper.height - 2 * y),
        area._replace(x=x, width=paper.width - 2 * x),
    )


def _angles(paper: Size) -> list[list[tuple[float, float]]]:
    right, bottom = paper.width - INSET, paper.height - INSET
    return [
        [(right - LENGTH, INSET), (right, INSET), (right, INSET + LENGTH)],
        [(INSET, bottom - LENGTH), (INSET, bottom), (INSET + LENGTH, bottom)],
    ]
