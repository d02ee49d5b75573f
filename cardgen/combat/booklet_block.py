"""The booklet's `fight` block, drawn from the same replay that `check` verifies."""

import math

from cardgen.combat.narrate import describe_card
from cardgen.combat.replay import PlayedStep, Replay
from cardgen.combat.section import SECTION
from cardgen.compose.booklet.blocks.request import Request
from cardgen.compose.booklet.context import rich_text
from cardgen.compose.booklet.figures import badge, badge_radius, card_picture, figure, numbered
from cardgen.compose.booklet.slices import BAD_BREAK, Slice, lines_of, spaced
from cardgen.frame.model import Box, Frame, Item
from cardgen.layout.text import RichText
from cardgen.layout.text.model import Mark, Span
from cardgen.load.words.catalogue import Wording

_PER_ROW = 5
_MAX_CARD_WIDTH = 38.0


def fight(request: Request) -> list[Slice]:
    context = request.context
    data = SECTION.of(context.project, context.report)
    if data is None or data.replay is None:
        if not context.report.error_count:
            message = "cards.yaml has no worked fight to draw"
            hint = "Add 'combat: example:'."
            context.report.add("broken-reference", request.where, message, hint)
        return []
    replay, played = data.replay, data.replay.played
    if not played:
        return []
    frames = [context.job.faces.face(data.cards[step.laid.move]) for step in played]
    per_row = math.ceil(len(played) / math.ceil(len(played) / _PER_ROW))
    rows = [
        _row(request, played, frames, range(start, min(start + per_row, len(played))), per_row)
        for start in range(0, len(played), per_row)
    ]
    words = context.project.words
    sentences = [
        describe_card(step.laid, data.combat.heights, words) + _draws(replay, step, words)
        for step in played
    ]
    texts = [_with_bold_hit(sentence, request) for sentence in sentences]
    start = context.typesetter.literal(_opening(replay, words), request.where)
    pieces = lines_of(context.set(start, context.theme.small, request.width))
    pieces += [
        row._replace(before=context.theme.gap * 1.2, cost=BAD_BREAK, keep=BAD_BREAK) for row in rows
    ]
    pieces += spaced(numbered(context, texts, request.width), context.theme.gap * 1.4)
    return figure(context, pieces, request.caption(), request.width)


def _with_bold_hit(sentence: str, request: Request) -> RichText:
    """Print in bold the word that the terminal's narration puts in capitals."""
    word = f" {request.context.project.words('fight_hit')} "
    before, hit, after = sentence.partition(word.upper())
    spans = [Span(before), Span(hit and word, Mark(bold=True)), Span(after)]
    return rich_text(spans, request.where)


def _row(
    request: Request,
    played: tuple[PlayedStep, ...],
    frames: list[Frame],
    steps: range,
    per_row: int,
) -> Slice:
    """Lay cards edge to edge, as on the table, so that each attack meets the next card's guard."""
    context, radius = request.context, badge_radius(request.context)
    width = min(request.width / per_row, _MAX_CARD_WIDTH)
    top, height = 2 * radius + 1.2, max(width * f.height / f.width for f in frames)
    style = context.theme.small._replace(weight=700)
    items: list[Item] = []
    for index, step in enumerate(steps):
        x = (request.width - width * per_row) / 2 + index * width
        name = played[step].laid.fighter.deck.name
        room = width - 2 * radius - 2.5
        factor = min(room / max(context.typesetter.measure(name, style), 1), 1)
        fitted = style._replace(size=style.size * max(factor, 0.1))
        items += card_picture(frames[step], Box(x, top, width, height))
        items += badge(context, step + 1, x + radius + 0.5, radius)
        items += context.typesetter.label(
            name, x + 2 * radius + 1.7, radius + fitted.size / 3, fitted
        )
    return Slice(top + height, tuple(items))


def _opening(replay: Replay, words: Wording) -> str:
    sides = zip(replay.example.decks, replay.example.shows, strict=True)
    return "\n".join(
        words("fight_face_up", deck=deck.name, cards=", ".join(move.name for move in shows))
        for deck, shows in sides
    )


def _draws(replay: Replay, step: PlayedStep, words: Wording) -> str:
    sides = zip(replay.example.decks, step.draws, strict=True)
    drawn = ", ".join(f"{deck.name}\u00a0{count}" for deck, count in sides if count)
    return f" {words('fight_drawn', cards=drawn)}" if drawn else ""
