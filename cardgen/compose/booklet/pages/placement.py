"""Puts slices on their pages, with running heads and page numbers."""

from itertools import compress, pairwise
from typing import NamedTuple

from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.pages.breaks import Page, space_between, tightening
from cardgen.compose.booklet.slices import Heading, Panel, Slice, moved
from cardgen.compose.captions import shortened
from cardgen.frame.geometry import polyline, rectangle
from cardgen.frame.model import Box, Group, Item, Shape

_STRETCH = 0.4  # The spaces between blocks may grow by this share to fill a page.
_BAR = 0.7


class TextPage(NamedTuple):
    """One page of the text, on the theme's page."""

    items: tuple[Item, ...]
    headings: list[tuple[Heading, float]]
    anchors: dict[str, float]
    links: list[tuple[str, Box]]


def place_pages(context: Context, pages: list[Page], first_number: int) -> list[TextPage]:
    text_pages, chapter = [], ""
    for number, page in enumerate(pages, first_number):
        text_page = _text_page(context, page)
        chapters = [(y, heading.title) for heading, y in text_page.headings if heading.level == 0]
        # The running head names the chapter that has the middle of the page.
        begun = [title for y, title in chapters if y < context.theme.page.height / 2]
        running = begun[-1] if begun else chapter or next((title for _, title in chapters), "")
        text_pages.append(
            text_page._replace(items=(*text_page.items, *_margins(context, number, running)))
        )
        chapter = chapters[-1][1] if chapters else chapter
    return text_pages


def _text_page(context: Context, page: Page) -> TextPage:
    text, slices = context.theme.text, page.slices
    gaps, squeeze = _gaps(context, page)
    text_page, items, spans, y = TextPage((), [], {}, []), [], [], text.y
    for piece, gap in zip(slices, gaps, strict=True):
        y += gap
        height = piece.height - piece.shrinkable * squeeze
        factor = height / piece.height if piece.height else 1.0
        x = text.x + text.width * (1 - factor) / 2
        items.append(Group(piece.items, (factor, 0, 0, factor, x, y)))
        spans.append((piece, y, y + height))
        text_page.headings.extend([(piece.heading, y)] if piece.heading else [])
        text_page.anchors.update(dict.fromkeys(piece.anchors, y))
        for anchor, box in piece.links:
            left, top, width, tall = (part * factor for part in box)
            text_page.links.append((anchor, Box(x + left, y + top, width, tall)))
        y += height
    return text_page._replace(items=(moved(_panel_shapes(spans), text.x, 0), *items))


def _gaps(context: Context, page: Page) -> tuple[list[float], float]:
    """Return the space above each slice, and how far the pictures must shrink, from 0 to 1."""
    pairs = list(pairwise(page.slices))
    gaps = [space_between(*pair) for pair in pairs]
    if page.spare < 0:
        slack = [tightening(*pair) for pair in pairs]
        shrinkable = sum(slack) + sum(piece.shrinkable for piece in page.slices)
        share = min(-page.spare / shrinkable, 1) if shrinkable else 0.0
        return [0.0, *(gap - part * share for gap, part in zip(gaps, slack, strict=True))], share
    # Only the spaces between blocks grow: those within a list or a table would show it.
    grows = [
        gap >= context.theme.gap and not a.heading for gap, (a, _) in zip(gaps, pairs, strict=True)
    ]
    elastic = sum(compress(gaps, grows))
    share = 0.0 if page.ends_early or not elastic else min(page.spare / elastic, _STRETCH)
    return [0.0, *(gap * (1 + share * may) for gap, may in zip(gaps, grows, strict=True))], 0.0


def _panel_shapes(spans: list[tuple[Slice, float, float]]) -> tuple[Item, ...]:
    boxes: dict[Panel, Box] = {}
    for piece, top, bottom in spans:
        shrunk = piece.height - (bottom - top)
        for panel, left, width, opens, closes in piece.panels:
            # Where a page cuts a panel, its padding is made up outside the text.
            start = top - panel.padding if opens is None else top + opens
            start = boxes[panel].y if panel in boxes else start
            end = bottom + panel.padding if closes is None else top + closes - shrunk
            boxes[panel] = Box(left, start, width, end - start)
    items = []
    for panel, box in boxes.items():
        items.append(Shape(rectangle(box), panel.color))
        if panel.bar:
            items.append(Shape(rectangle(box._replace(width=_BAR)), panel.bar))
    return tuple(items)


def _margins(context: Context, number: int, chapter: str) -> tuple[Item, ...]:
    """Return the running head, and the page's number at its outer corner."""
    theme, text, label = context.theme, context.theme.text, context.typesetter.label
    right = number % 2 == 1
    outer, inner = (text.right, text.x) if right else (text.x, text.right)
    head, foot = text.y * 0.6, text.bottom + (theme.page.height - text.bottom) * 0.52
    outward = theme.margin._replace(align="right" if right else "left")
    inward = theme.margin._replace(align="left" if right else "right")
    chapter = shortened(context.typesetter, chapter, outward, text.width * 0.55)
    room = text.width - context.typesetter.measure(chapter, outward) - 6
    rule = polyline([(text.x, head + 1.5), (text.right, head + 1.5)])
    figures = theme.title._replace(size=theme.small.size, align=outward.align)
    return (
        *label(chapter, outer, head, outward._replace(color=theme.accent)),
        *label(
            shortened(context.typesetter, context.project.title, inward, room), inner, head, inward
        ),
        Shape(rule, stroke=theme.hairline),
        *label(str(number), outer, foot, figures),
    )
