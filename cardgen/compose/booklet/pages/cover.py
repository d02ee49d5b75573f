"""Lays out the booklet's covers, and gives their layouts the values of `cover`."""

from cardgen.compose.booklet.context import Context
from cardgen.compose.captions import version_of
from cardgen.compose.card_pictures import with_fan
from cardgen.compose.clipped_text import clipped
from cardgen.expressions import as_text
from cardgen.frame.colors import contrast, hex_code
from cardgen.frame.model import BLACK, WHITE, Frame, Size
from cardgen.load.nodes import Scalar
from cardgen.load.project import FileReference

_FANNED = 5
_LONGEST_TEXT = 400  # This many characters fit the default cover.


def cover(context: Context, layout: FileReference, own_title: str, size: Size) -> Frame:
    job, project, theme = context.job, context.project, context.theme
    title = project.title if "title" in project.game or not own_title else own_title
    title, _, subtitle = title.partition(": ")
    repeats = own_title.casefold() in project.title.casefold() or own_title == title
    version = version_of(project)
    texts = {
        "title": title,
        "subtitle": as_text(project.game.get("subtitle")) or subtitle,
        "name": project.words("rules") if repeats else own_title,
        "players": as_text(project.game.get("players")),
        "version": f"v{version}" if version[:1].isdigit() else version,
    }
    values = {key: clipped(text, _LONGEST_TEXT) for key, text in texts.items()} | {
        "accent": hex_code(theme.accent),
        "on_accent": hex_code(WHITE if contrast(WHITE, theme.accent) >= 3 else BLACK),
        "paper": hex_code(theme.paper),
        "muted": hex_code(theme.muted),
        "font": theme.body.font,
        "title_font": theme.title.font,
    }
    heading = Scalar(own_title, context.place(0, own_title))
    frame = job.faces.standalone(layout, size, {"cover": values}, [heading])
    cards = [c for c in project.cards if c.count and project.decks[c.deck].kind == "card"]
    return with_fan(job, frame, cards, _FANNED)
