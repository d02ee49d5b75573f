"""Finds the columns in which a spreadsheet lists finished faces and their backs."""

from cardgen.load.finished.file_names import NamedSide, folder_side
from cardgen.load.finished.model import PICTURE_SUFFIXES
from cardgen.load.names import field_name
from cardgen.load.nodes import text_of
from cardgen.load.spreadsheets.columns import Table, setting

_FILLER_WORDS = {"card", "image", "picture", "file", "filename", "name", "path", "img", "png"}
_LIST_FIELDS = ("id", "name", "count", "deck", setting("size"))


def likely_face_column(table: Table) -> str | None:
    """Return a column of pictures that is headed Face or Front, or that is all a card has."""
    if setting("layout") in table.labels:
        return None
    # A column may fill several fields, so columns are told apart by their headings.
    columns = {heading: name for name, heading in table.labels.items()}
    pictures = [heading for heading, name in columns.items() if _holds_pictures(table, name)]
    backs = [heading for heading in columns if _side(heading) == "back"]
    # A picture in front and words behind make a flash card, which needs a layout.
    if any(h not in pictures and _is_filled(table, columns[h]) for h in backs) and not back_column(
        table
    ):
        return None
    if fronts := [heading for heading in pictures if _side(heading) == "face"]:
        return columns[fronts[0]]
    faces = [heading for heading in pictures if heading not in backs]
    listing = {*faces, *backs, *(table.labels.get(name) for name in _LIST_FIELDS)}
    has_more = any(_is_filled(table, name) for h, name in columns.items() if h not in listing)
    return columns[faces[0]] if len(faces) == 1 and not has_more else None


def back_column(table: Table) -> str | None:
    if setting("back") in table.labels:
        return setting("back")
    backs = (name for name, heading in table.labels.items() if _side(heading) == "back")
    return next((name for name in backs if _holds_pictures(table, name)), None)


def _side(heading: str) -> NamedSide | None:
    words = [word for word in field_name(heading).split("_") if word not in _FILLER_WORDS]
    return folder_side(words[0]) if len(words) == 1 else None


def _is_filled(table: Table, name: str) -> bool:
    return any(text_of(row.entries.get(name)) for row in table.rows)


def _holds_pictures(table: Table, name: str) -> bool:
    texts = [text for row in table.rows if (text := text_of(row.entries.get(name)))]
    return 2 * sum(text.lower().endswith(PICTURE_SUFFIXES) for text in texts) > len(texts)
