"""Blocks of pictures: rows of cards, the components, the set-up, and any layout."""

import math

from cardgen.compose.booklet.blocks.request import Request
from cardgen.compose.booklet.figures import card_picture, figure, picture_slice
from cardgen.compose.booklet.slices import (
    POOR_BREAK,
    Slice,
    as_slice,
    lines_of,
    overlaid,
    shifted,
    spaced,
    stacked,
)
from cardgen.compose.card_pictures import fan
from cardgen.compose.card_type import readable_scale
from cardgen.expressions.scalars import TRUTH
from cardgen.frame.geometry import fitted
from cardgen.frame.model import Box, Frame, Item
from cardgen.layout.text import RichText
from cardgen.layout.text.model import Mark, Paragraph, Span
from cardgen.load.nodes import Scalar
from cardgen.load.project import Card, Deck, FileReference

_GAP = 3.0
_CARD_SCALE = 0.62  # Cards show at no more than this share of their size, unless text needs it.
_PER_ROW = 4
_NEARLY = 1.12  # Two cards that would be this much too wide still stand side by side.
_COMPONENT_WIDTH = 27.0
_COMPONENT_HEIGHT = 19.0


def cards(request: Request) -> list[Slice]:
    context, width, chosen = request.context, request.width, request.cards()
    labels = _labels(request, chosen)
    shown = [(f, label) for c, label in zip(chosen, labels, strict=True) if (f := request.frame(c))]
    if not shown:
        return []
    widest = max(frame.width for frame, _ in shown)
    asked = request.asked_width()
    readable = 0.0 if asked else widest * max(readable_scale(frame) for frame, _ in shown)
    cell = asked or _default_width(widest, readable, len(shown), width)
    most = max(int((width + _GAP + 1e-6) / (cell + _GAP)), 1)
    per_row = math.ceil(len(shown) / math.ceil(len(shown) / most))
    rows = []
    for start in range(0, len(shown), per_row):
        row = _card_row(request, shown[start : start + per_row], cell, cell / widest)
        row = picture_slice(context, row, width)._replace(before=_GAP)
        spare = row.height * max(1 - readable / cell, 0) if len(shown) <= per_row else 0.0
        rows.append(row._replace(shrinkable=min(row.shrinkable, spare)))
    return figure(context, rows, request.caption(), width)


def _default_width(widest: float, readable: float, count: int, width: float) -> float:
    per_row = 3 if count in (5, 6) else min(count, _PER_ROW)
    largest = widest if widest < 40 else widest * _CARD_SCALE
    half = (width - _GAP) / 2
    if half < readable < half * _NEARLY:
        readable = half
    return max(min(largest, (width + _GAP) / per_row - _GAP), min(readable, width), 1)


def _labels(request: Request, chosen: list[Card]) -> list[RichText | None]:
    context, node = request.context, request.keys.get("labels")
    if node is None or (isinstance(node, Scalar) and node.text.lower() in TRUTH):
        named = context.reader.flag(node, False)
        return [context.typesetter.parse(c.name, c.where, c) if named else None for c in chosen]
    labels: list[RichText | None] = [request.rich(item) for item in context.reader.items(node)]
    if len(labels) != len(chosen) and not context.report.error_count:
        message = f"there are {len(labels)} labels for {len(chosen)} cards"
        context.report.add("bad-value", node.where, message, "Give one label a card.")
    return (labels + [None] * len(chosen))[: len(chosen)]


def _card_row(
    request: Request, shown: list[tuple[Frame, RichText | None]], cell: float, factor: float
) -> Slice:
    context, pieces = request.context, []
    tallest = max(frame.height for frame, _ in shown) * factor
    x = (request.width + _GAP - len(shown) * (cell + _GAP)) / 2
    for frame, label in shown:
        height = frame.height * factor
        box = Box(
            x + (cell - frame.width * factor) / 2, tallest - height, frame.width * factor, height
        )
        pieces.append(Slice(tallest, card_picture(frame, box)))
        if label is not None:
            block = context.set(label, context.theme.label, cell + _GAP * 0.6)
            pieces.append(shifted(as_slice(block), x - _GAP * 0.3, tallest + 1.4))
        x += cell + _GAP
    return overlaid(pieces)


def components(request: Request) -> list[Slice]:
    context, theme = request.context, request.context.theme
    decks = _decks(request)
    notes = context.reader.entries(request.keys.get("notes"), list(context.project.decks))
    most = max(int(request.width / _COMPONENT_WIDTH), 1)
    per_row = min(most, max(math.ceil(len(decks) / math.ceil(len(decks) / most or 1)), 3))
    cell = request.width / per_row
    rows = []
    for start in range(0, len(decks), per_row):
        row = decks[start : start + per_row]
        cells = [_component(request, deck, request.rich(notes.get(deck.id)), cell) for deck in row]
        left = (request.width - cell * len(row)) / 2
        placed = [shifted(piece, left + index * cell) for index, piece in enumerate(cells)]
        rows.append(
            overlaid(placed)._replace(before=theme.gap * 1.6, cost=POOR_BREAK * 3 * bool(start))
        )
    extras = [request.rich(node) for node in context.reader.items(request.keys.get("extra"))]
    listed = [p._replace(marker="•", depth=1) for rich in extras for p in rich.paragraphs]
    block = context.set(RichText(tuple(listed), request.where), theme.small, request.width)
    rows += spaced(lines_of(block), theme.gap * 1.6)
    return spaced(rows, theme.gap * 1.6, theme.gap * 1.6)


def _decks(request: Request) -> list[Deck]:
    context, known = request.context, request.context.project.decks
    nodes = context.reader.items(request.keys.get("decks"))
    names = [context.reader.choice(node, known, "") for node in nodes] if nodes else list(known)
    return [known[name] for name in names if name and known[name].total]


def _component(request: Request, deck: Deck, note: RichText, width: float) -> Slice:
    context, theme = request.context, request.context.theme
    count = Span(f"{deck.total}\u00a0×\u00a0", Mark(bold=True, color=theme.accent))
    # The only deck of a bare list of cards is named after its game.
    is_only_deck = deck.name == context.project.title
    words = context.project.words("cards") if is_only_deck else " ".join(deck.name.split())
    spans = (count, Span(words or deck.id, Mark(bold=True)))
    name = RichText((Paragraph(spans),), request.where)
    style = theme.small._replace(align="center", line_height=1.12)
    texts = [
        as_slice(context.set(name, style, width - 1))._replace(before=1.8),
        as_slice(context.set(note, theme.label._replace(color=theme.muted), width - 1)),
    ]
    picture = Slice(_COMPONENT_HEIGHT, tuple(_samples(request, deck, width)))
    return stacked([picture, *(shifted(text, 0.5) for text in texts)])


def _samples(request: Request, deck: Deck, width: float) -> list[Item]:
    """Show cards as a small fan, and other components side by side."""
    faces, printed = request.context.job.faces, [card for card in deck.cards if card.count]
    picks = list(dict.fromkeys(printed[len(printed) * third // 3] for third in range(3)))
    frames = [faces.face(card) for card in picks]
    first, room = frames[0], width - 3
    if deck.kind == "card" and deck.total > 1:
        frames = [faces.back(picks[0]), *frames[1::-1]] if picks[0].back else frames[::-1]
        return [fan(frames, Box(1.5, 0, room, _COMPONENT_HEIGHT))]
    if max(first.width, first.height) > 100:
        frames = frames[:1]
    each = min(room / len(frames), first.width * 0.6 + 0.8)
    left = (width - each * len(frames)) / 2
    boxes = (Box(left + i * each + 0.4, 0, each - 0.8, _COMPONENT_HEIGHT) for i in range(3))
    return [item for f, box in zip(frames, boxes, strict=False) for item in card_picture(f, box)]


def setup(request: Request) -> list[Slice]:
    from cardgen.compose.table.setup_figure import table_figure

    return _frame_figure(request, request.context.job.once(table_figure))


def layout_figure(request: Request) -> list[Slice]:
    context, node = request.context, request.keys["layout"]
    name = context.project.files.relative(context.reader.text(node, ""), node.where)
    return _frame_figure(
        request, context.job.faces.standalone(FileReference(name, node.where), None)
    )


def _frame_figure(request: Request, frame: Frame) -> list[Slice]:
    width = request.asked_width() or min(frame.width, request.width)
    box = Box((request.width - width) / 2, 0, width, width * frame.height / frame.width)
    piece = picture_slice(request.context, Slice(box.height, (fitted(frame, box),)), request.width)
    # Its labels were sized to be read, so it shrinks less than a plain picture.
    piece = piece._replace(shrinkable=piece.shrinkable / 2)
    return figure(request.context, [piece], request.caption(), request.width)
