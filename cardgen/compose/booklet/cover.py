"""The cover that a booklet gets when it names none: the game's title over a fan of its cards."""

from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.drawing import fan, ornament
from cardgen.compose.booklet.slices import moved
from cardgen.compose.captions import version_of
from cardgen.compose.fan import showpieces
from cardgen.expressions import as_text
from cardgen.frame.colors import contrast, mix
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import BLACK, WHITE, Box, Frame, Item, Shape, Size, Stroke
from cardgen.layout.text import RichText, TextBlock, TextStyle
from cardgen.layout.text.model import Paragraph, Span

_FANNED = 5
_BAND = 0.66  # of the page's height


def default_cover(context: Context, own_title: str, size: Size) -> Frame:
    theme, game, (width, height) = context.theme, context.project.game, size
    unit = min(width, height / 1.41) / 100
    # The band stops short of the edge, which a home printer cannot reach.
    band = Box(5 * unit, 5 * unit, width - 10 * unit, height * _BAND - 5 * unit)
    light = WHITE if contrast(WHITE, theme.accent) >= 3 else BLACK
    trim = Stroke(mix(light, theme.accent, 0.45), 0.2 * unit)
    items: list[Item] = [
        Shape(rectangle(Box(0, 0, *size)), theme.paper),
        Shape(rectangle(band), theme.accent),
        Shape(rectangle(band.grown(-2.5 * unit)), stroke=trim),
    ]
    title = context.project.title if "title" in game or not own_title else own_title
    title, _, subtitle = title.partition(": ")
    subtitle = as_text(game.get("subtitle")) or subtitle
    style = theme.title._replace(align="center", color=light, line_height=1.08)
    room = Size(band.width - 16 * unit, height * 0.17)
    top = _fitted(context, title, style._replace(size=13 * unit), room)
    below = style._replace(size=4.8 * unit, weight=400, line_height=1.2)
    under = _fitted(context, subtitle, below, Size(room.width, height * 0.08))
    x, y = (width - room.width) / 2, height * 0.235 - (top.height + under.height + 7 * unit) / 2
    items += [
        moved(top.items, x, y),
        *ornament(width / 2, y + top.height + 3.5 * unit, 16 * unit, trim),
        moved(under.items, x, y + top.height + 7 * unit),
    ]
    if frames := _samples(context):
        tall = min(44 * unit, 34 * unit * frames[0].height / frames[0].width)
        items += fan(frames, width / 2, band.bottom - tall * 0.68, tall, 11)
    repeats = own_title.casefold() in context.project.title.casefold() or own_title == title
    kind = theme.title._replace(size=5.4 * unit, align="center")
    name = _fitted(
        context, "Rules" if repeats else own_title, kind, Size(room.width, height * 0.06)
    )
    facts = theme.caption._replace(size=2.9 * unit, italic=False)
    items += [
        moved(name.items, x, height * 0.865 - name.height / 2),
        moved(context.typesetter.set(_facts(context), facts, room.width).items, x, height * 0.905),
    ]
    return Frame(width, height, tuple(items))


def _fitted(context: Context, text: str, style: TextStyle, room: Size) -> TextBlock:
    rich, scale = context.typesetter.literal(text, context.project.where), 1.0
    while True:
        block = context.typesetter.set(rich, style, room.width, scale=scale)
        if scale < 0.1 or (block.height <= room.height and not block.too_wide):
            return block
        scale *= 0.94


def _samples(context: Context) -> list[Frame]:
    """Return faces from all through the game, the first on top."""
    decks = [deck for deck in context.project.decks.values() if deck.kind == "card"]
    cards = [card for deck in decks for card in deck.cards if card.count]
    return [
        context.job.faces.face(card) for card in showpieces(cards, _FANNED, context.job.digests)
    ][::-1]


def _facts(context: Context) -> RichText:
    game, spans = context.project.game, []
    if players := as_text(game.get("players")):
        spans += [Span("person", icon=True), Span(f" {players}")]
    if version := version_of(context.project):
        prefix = "v" if version[0].isdigit() else ""
        spans += [Span("   ·   " * bool(spans) + prefix + version)]
    return RichText((Paragraph(tuple(spans)),) if spans else (), context.project.where)
