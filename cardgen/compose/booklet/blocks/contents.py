"""The table of contents."""

from cardgen.compose.booklet.blocks.request import Request
from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.slices import (
    NO_BREAK,
    Heading,
    Slice,
    as_slice,
    overlaid,
    shifted,
    spaced,
    stacked,
)
from cardgen.frame.geometry import polyline
from cardgen.frame.model import Box, Shape, Stroke

_GUTTER = 9.0
_NUMBER_WIDTH = 7.0
_ONE_COLUMN_ENTRIES = 6
_TWO_COLUMN_WIDTH = 90.0


def contents(request: Request) -> list[Slice]:
    context, theme, width = request.context, request.context.theme, request.width
    context.contents_place = context.contents_place or request.where
    if context.contents_place != request.where:
        hint = f"Remove these, or those on line {context.contents_place.line}."
        context.report.add("duplicate-key", request.where, "the contents stand twice", hint)
        return []
    depth = context.reader.whole(request.keys.get("depth"), 2, 1, 2)
    listed = [heading for heading in context.headings.values() if heading.level < depth]
    words = context.reader.text(request.keys.get("title"), context.project.words("contents"))
    title = context.set(context.typesetter.literal(words, request.where), theme.headings[1], width)
    entries = None
    if len(listed) > _ONE_COLUMN_ENTRIES and width >= _TWO_COLUMN_WIDTH:
        entries = _two_columns(context, listed, width)
    entries = entries or [_entry(context, heading, width) for heading in listed]
    pieces = [as_slice(title)._replace(keep=NO_BREAK), *spaced(entries, theme.gap)]
    return spaced(pieces, theme.leading, theme.leading)


def _two_columns(context: Context, listed: list[Heading], width: float) -> list[Slice] | None:
    """Return None when they would not fit one page."""
    column = (width - _GUTTER) / 2
    entries = [_entry(context, heading, column) for heading in listed]
    reach = [0.0]
    for entry in entries:
        reach.append(reach[-1] + entry.before + entry.height)

    def tallest(at: int) -> float:
        mid_chapter = context.theme.leading * 3 * bool(listed[at].level)
        return max(reach[at] - context.theme.gap, reach[-1] - reach[at]) + mid_chapter

    split = min(range(1, len(listed)), key=tallest)
    both = overlaid([stacked(entries[:split]), shifted(stacked(entries[split:]), column + _GUTTER)])
    return [both] if both.height < context.theme.text.height * 0.9 else None


def _entry(context: Context, heading: Heading, width: float) -> Slice:
    theme, typesetter = context.theme, context.typesetter
    style = theme.small if heading.level else theme.small._replace(size=theme.note.size, weight=700)
    indent = 3.0 * heading.level
    rich = typesetter.literal(heading.title or " ", context.place(0))
    block = typesetter.set(rich, style, width - indent - _NUMBER_WIDTH)
    last, number = block.lines[-1], context.page_of(heading.anchor)
    figures = style._replace(align="right", color=theme.muted if heading.level else theme.accent)
    start, end = indent + last.box.right + 1.2, width - typesetter.measure(number, figures) - 1.2
    # Drawn from the right, so that the dots of all lines stand in columns.
    dots = polyline([(min(end, width - 4.5), last.baseline), (start, last.baseline)])
    leader = Shape(dots, stroke=Stroke(theme.muted, 0.22, (0.01, 1.1), "round"))
    line = shifted(as_slice(block), indent)
    return line._replace(
        items=(*line.items, leader, *typesetter.label(number, width, last.baseline, figures)),
        before=0.15 if heading.level else theme.gap * 0.6,
        links=((heading.anchor, Box(0, 0, width, block.height)),),
    )
