"""Finds the column in which a spreadsheet lists finished faces."""

from cardgen.load.finished.model import PICTURE_SUFFIXES
from cardgen.load.names import field_name
from cardgen.load.nodes import Entries, text_of
from cardgen.load.spreadsheets.columns import Table, setting

_FACE_WORDS = {"face", "front", "recto", "vorderseite"}
_FILLER_WORDS = {"card", "image", "picture", "file", "filename", "name", "path", "img", "png"}
_LIST_FIELDS = {"id", "name", "count", "deck", setting("back"), setting("size")}


def likely_face_column(table: Table) -> str | None:
    """Return a column of pictures that is headed Face or Front, or that is all a card has."""
    if setting("layout") in table.labels:
        return None
    pictures = [name for name in table.labels if _holds_pictures(table.rows, name)]
    for name in pictures:
        words = set(field_name(table.labels[name]).split("_"))
        # A picture in front and words behind make a flash card, which needs a layout.
        has_written_back = "back" in table.labels and "back" not in pictures
        if words & _FACE_WORDS and words <= _FACE_WORDS | _FILLER_WORDS and not has_written_back:
            return name
    faces = [name for name in pictures if name not in (back_column(table), setting("back"))]
    others = set(table.labels) - _LIST_FIELDS - {back_column(table), *faces}
    is_bare_list = not any(text_of(row.entries.get(name)) for row in table.rows for name in others)
    return faces[0] if len(faces) == 1 and is_bare_list else None


def back_column(table: Table) -> str | None:
    for name, heading in table.labels.items():
        words = set(field_name(heading).split("_"))
        if name == setting("back") or (
            words - _FILLER_WORDS == {"back"} and _holds_pictures(table.rows, name)
        ):
            return name
    return None


def _holds_pictures(rows: list[Entries], name: str) -> bool:
    texts = [text for row in rows if (text := text_of(row.entries.get(name)))]
    return bool(texts) and 2 * sum(text.lower().endswith(PICTURE_SUFFIXES) for text in texts) > len(
        texts
    )
