"""One card with numbered callouts, which point at the elements of its layout."""

from typing import NamedTuple

from cardgen.compose.booklet.blocks.request import Request
from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.figures import (
    badge,
    badge_radius,
    card_picture,
    figure,
    numbered,
    picture_slice,
    room_for_picture,
)
from cardgen.compose.booklet.slices import (
    BAD_BREAK,
    Slice,
    kept_together,
    overlaid,
    shifted,
    spaced,
    spread,
    stacked,
)
from cardgen.compose.card_type import readable_scale
from cardgen.frame.geometry import ellipse, polyline
from cardgen.frame.model import Box, Frame, Item, Shape, Stroke
from cardgen.layout.text import RichText
from cardgen.load.nodes import Entries

_WIDTH = 46.0
_NARROWEST_LEGEND = 42.0
_LEADER = 1.8  # This is the gap between the card's edge and a disc.


class _Pointer(NamedTuple):
    y: float
    x: float
    number: int


def card(request: Request) -> list[Slice]:
    context, node = request.context, request.keys["card"]
    shown = context.find(context.reader.text(node, ""), node.where)
    frame = None if shown is None else request.frame(shown)
    if shown is None or frame is None:
        return []
    boxes, texts = _callouts(request, frame, shown.uid)
    margin = 2 * badge_radius(context) + _LEADER
    usual = _WIDTH * max(frame.width / frame.height, 1)
    if max(frame.width, frame.height) > 150:
        usual = request.width * 0.7
    usual = max(usual, frame.width * readable_scale(frame))
    width = min(request.asked_width() or min(usual, frame.width), request.width - 2 * margin)
    picture = _annotated(context, frame, boxes, max(width, 1), margin)
    taken = width + 2 * margin
    beside = request.width - taken - 3
    if texts and beside >= _NARROWEST_LEGEND:
        legend = stacked(numbered(context, texts, beside))
        if max(legend.height, picture.height) <= room_for_picture(context):
            spare = (picture.height - legend.height) / 2
            pair = [shifted(picture, 0, max(-spare, 0)), shifted(legend, taken + 3, max(spare, 0))]
            return figure(context, [overlaid(pair)], request.caption(), request.width)
    centred = picture_slice(context, shifted(picture, (request.width - taken) / 2), request.width)
    below = spaced(numbered(context, texts, request.width), context.theme.gap * 1.5)
    # A line of the legend says nothing on a page without its picture.
    return figure(
        context, kept_together([centred, *below], BAD_BREAK), request.caption(), request.width
    )


def _callouts(request: Request, frame: Frame, uid: str) -> tuple[list[Box], list[RichText]]:
    context, node = request.context, request.keys.get("callouts")
    elements = {element.name: element.box for element in reversed(frame.elements)}
    # An error that has been reported may be what cost the card its elements.
    broken = uid in context.report.damage.cards or (context.report.error_count and not elements)
    boxes, texts = [], []
    for name, text in context.reader.entries(node).items():
        if name in elements:
            boxes.append(elements[name])
            texts.append(request.rich(text))
        elif isinstance(node, Entries) and not broken:
            known = ", ".join(reversed(elements)) or "none"
            hint = context.speller.hint(name, elements, f"Its elements are: {known}.")
            message = f"this card shows no element '{name}'"
            context.report.add("broken-reference", node.keys[name], message, hint)
    return boxes, texts


def _annotated(
    context: Context, frame: Frame, boxes: list[Box], width: float, margin: float
) -> Slice:
    factor = width / frame.width
    height, radius = frame.height * factor, badge_radius(context)
    items = list(card_picture(frame, Box(margin, 0, width, height)))
    for side, pointers in zip((-1, 1), _sides(frame, boxes), strict=True):
        wanted = [min(max(p.y * factor, radius), height - radius) for p in pointers]
        centre = margin + width / 2 + side * (width / 2 + margin - radius)
        for pointer, y in zip(
            pointers, spread(wanted, [2 * radius] * len(wanted), 0.7), strict=True
        ):
            items += _leader(
                context, (centre, y), (margin + pointer.x * factor, pointer.y * factor)
            )
            items += badge(context, pointer.number, centre, y)
    return Slice(height, tuple(items))


def _sides(frame: Frame, boxes: list[Box]) -> tuple[list[_Pointer], list[_Pointer]]:
    """Send each callout to the nearer edge. One in the middle goes where it crosses fewest."""
    sides: tuple[list[_Pointer], list[_Pointer]] = ([], [])
    for number, box in enumerate(boxes, 1):
        left, right = max(box.x, 0), min(box.right, frame.width)
        y = (max(box.y, 0) + min(box.bottom, frame.height)) / 2
        level = [other for other in boxes if other is not box and other.y < y < other.bottom]
        costs = (
            left + 25 * sum(other.right <= left + 1 for other in level),
            frame.width - right + 25 * sum(other.x >= right - 1 for other in level) + 2,
        )
        # A large element is touched well inside, so that the dot is not taken for its border.
        inside = 4.0 if min(box.width, box.height) > frame.width * 0.55 else 0.0
        if costs[0] <= costs[1]:
            sides[0].append(_Pointer(y, left + inside - 0.6, number))
        else:
            sides[1].append(_Pointer(y, right - inside + 0.6, number))
    return sorted(sides[0]), sorted(sides[1])


def _leader(context: Context, start: tuple[float, float], end: tuple[float, float]) -> list[Item]:
    """Return a line with a dot, edged in the paper's colour so that it shows on any art."""
    theme, line, dot = context.theme, polyline([start, end]), Box(*end, 0, 0)
    return [
        Shape(line, stroke=Stroke(theme.paper, 0.6)),
        Shape(ellipse(dot.grown(0.68)), theme.paper),
        Shape(line, stroke=Stroke(theme.accent, 0.25)),
        Shape(ellipse(dot.grown(0.48)), theme.accent),
    ]
