"""Blocks that list cards in words: the glossary, and a table with one row for each card."""

import re

from cardgen.compose.booklet.blocks.request import Request, sort_key
from cardgen.compose.booklet.context import card_anchor
from cardgen.compose.booklet.slices import NO_BREAK, Slice, as_slice
from cardgen.compose.booklet.text.inline import read_string, words_of
from cardgen.compose.booklet.text.tables import Align, Row, table
from cardgen.layout.text import RichText
from cardgen.layout.text.model import Mark, Paragraph, Span
from cardgen.load.nodes import Entries
from cardgen.load.project import Card

_FIGURES = re.compile(r"[-+−–—]?[\d.,]*\W{0,3}")


def glossary(request: Request) -> list[Slice]:
    context, cards = request.context, request.cards()
    if "sort" not in request.keys:
        cards.sort(key=lambda card: sort_key(card.name))
    # Namesakes that say the same, such as one move in several decks, share an entry.
    entries: dict[tuple[str, tuple[Paragraph, ...]], Row] = {}
    for card in cards:
        text = _explanation(request, card)
        if text.paragraphs:
            name = _marked(context.typesetter.parse(card.name, card.where, card), Mark(bold=True))
            row = entries.get((card.name, text.paragraphs), Row([name, text]))
            anchors = (*row.anchors, card_anchor(card))
            entries[card.name, text.paragraphs] = row._replace(anchors=anchors)
    return table(context, None, list(entries.values()), ["left", "left"], request.width)


def _explanation(request: Request, card: Card) -> RichText:
    context = request.context
    if "text" in request.keys:
        text = request.text(request.keys["text"], card)
    else:
        text = context.card_text(str(card.get("text") or ""), card.place("text"), card)
    mark = Mark(italic=True, color=context.theme.accent)
    detail = _marked(request.text(request.keys.get("detail"), card), mark).paragraphs
    if not detail or not text.paragraphs or text.paragraphs[0].marker or text.paragraphs[0].columns:
        return text._replace(paragraphs=detail + text.paragraphs)
    stop = ". " if detail[-1].spans[-1].text[-1].isalnum() else " "
    first = Paragraph((*detail[-1].spans, Span(stop, mark), *text.paragraphs[0].spans))
    return text._replace(paragraphs=(*detail[:-1], first, *text.paragraphs[1:]))


def _marked(rich: RichText, mark: Mark) -> RichText:
    paragraphs = (
        p._replace(spans=tuple(span._replace(mark=span.mark.within(mark)) for span in p.spans))
        for p in rich.paragraphs
    )
    return rich._replace(paragraphs=tuple(paragraphs))


def card_table(request: Request) -> list[Slice]:
    context, node = request.context, request.keys["columns"]
    columns = context.reader.entries(node)
    if not columns or not isinstance(node, Entries):
        return []
    head = Row([read_string(context, name, node.keys[name], keywords=False) for name in columns])
    rows = []
    for card in request.cards():
        first, *rest = (request.text(column, card) for column in columns.values())
        rows.append(Row([_marked(first, Mark(bold=True)), *rest], (card_anchor(card),)))
    aligns = [_align([row.cells[index] for row in rows]) for index in range(len(columns))]
    pieces = table(context, head, rows, aligns, request.width)
    if (caption := request.caption()).paragraphs:
        below = as_slice(context.set(caption, context.theme.caption, request.width))
        last = pieces.pop()
        below = below._replace(before=context.theme.gap, after=last.after, cost=NO_BREAK)
        pieces += [last._replace(after=0), below]
    return pieces


def _align(cells: list[RichText]) -> Align:
    return "center" if all(_FIGURES.fullmatch(words_of(cell)) for cell in cells) else "left"
