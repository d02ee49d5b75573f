"""The parts that figures share: card pictures, numbered discs, legends and captions."""

from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.slices import (
    NO_BREAK,
    Slice,
    as_slice,
    kept_together,
    lines_of,
    moved,
    shifted,
    spaced,
    total_height,
)
from cardgen.compose.card_pictures import EDGE, cut_out
from cardgen.frame.geometry import ellipse, polygon, polyline, scale
from cardgen.frame.model import Box, Color, Frame, Group, Item, Shape, Stroke
from cardgen.layout.text import RichText

_CORNER = 3.0  # This is the corner radius of a real card.
_LARGEST_CARD = 150.0  # Boards and sheets are longer, and have square corners.
_SHADOW = Color(0, 0, 0, 0.09)
_SHRINKABLE = 0.2  # A picture may lose this share of its height to fit a page.
_TALLEST = 0.86  # A picture may take this share of a page, which leaves room for a caption.


def card_picture(frame: Frame, box: Box) -> tuple[Item, ...]:
    """Return a component as it lies on the table: cut to shape, with a soft shadow."""
    corner = _CORNER if max(frame.width, frame.height) < _LARGEST_CARD else 0.0
    card = cut_out(frame, box, corner, Stroke(EDGE, 0.12))
    shadow = (Shape(card.paper.path, _SHADOW),)
    return (*(moved(shadow, step * 0.6, step) for step in (0.25, 0.5)), *card)


def badge(context: Context, number: int, x: float, y: float) -> tuple[Item, ...]:
    """Return a numbered disc, centred on (x, y)."""
    theme, radius = context.theme, badge_radius(context)
    style = theme.label._replace(weight=700, color=theme.paper, line_height=1)
    block = context.typesetter.set(
        context.typesetter.literal(str(number), context.place(0)), style, 20
    )
    disc = Shape(ellipse(Box(x, y, 0, 0).grown(radius)), theme.accent)
    return disc, moved(block.items, x - 10, y - block.height / 2)


def badge_radius(context: Context) -> float:
    return context.theme.small.size * 0.64


def numbered(context: Context, texts: list[RichText], width: float) -> list[Slice]:
    """Return a legend: each text beside its numbered disc."""
    style, radius, pieces = context.theme.small, badge_radius(context), []
    indent = 2 * radius + 1.6
    for number, text in enumerate(texts, 1):
        lines = [
            shifted(line, indent) for line in lines_of(context.set(text, style, width - indent))
        ]
        first, *rest = lines or [Slice(2 * radius)]
        items = (*badge(context, number, radius, first.height / 2), *first.items)
        pieces += [first._replace(items=items, before=context.theme.gap * 0.7), *rest]
    return pieces


def ornament(x: float, y: float, reach: float, stroke: Stroke) -> tuple[Item, ...]:
    """Return a rule with a lozenge at (x, y), its middle."""
    lozenge = polygon([(x - 1.3, y), (x, y - 0.9), (x + 1.3, y), (x, y + 0.9)])
    arms = polyline([(x - reach, y), (x - 2.6, y)]) + polyline([(x + 2.6, y), (x + reach, y)])
    return Shape(arms, stroke=stroke), Shape(lozenge, stroke.color)


def room_for_picture(context: Context) -> float:
    return context.theme.text.height * _TALLEST


def picture_slice(context: Context, piece: Slice, width: float) -> Slice:
    """Let a picture shrink a little to fit a page, and make it small enough for an empty one."""
    factor = min(room_for_picture(context) / max(piece.height, 1e-6), 1)
    if factor < 1:
        items = (moved((Group(piece.items, scale(factor)),), width * (1 - factor) / 2, 0),)
        piece = Slice(piece.height * factor, items)
    return piece._replace(shrinkable=piece.height * _SHRINKABLE)


def figure(
    context: Context, pieces: list[Slice], caption: RichText | None, width: float
) -> list[Slice]:
    """Add the caption and the space around. A figure that is short enough stays in one piece."""
    theme = context.theme
    if not pieces:
        return []
    # Only a caption lets a figure be understood away from its place in the text.
    may_float = caption is not None and bool(caption.paragraphs)
    if caption is not None and may_float:
        below = as_slice(context.set(caption, theme.caption, width * 0.9))
        pieces = [*pieces, shifted(below, width * 0.05)._replace(before=theme.gap, cost=NO_BREAK)]
    height = total_height(pieces)
    if len(pieces) <= 1 + may_float or height < theme.text.height * 0.55:
        pieces = kept_together(pieces, NO_BREAK)
        pieces[0] = pieces[0]._replace(
            floats=len(pieces) * (may_float and height < theme.text.height)
        )
    return spaced(pieces, theme.gap * 1.8, theme.gap * 1.9)
