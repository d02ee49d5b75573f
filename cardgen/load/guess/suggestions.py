"""Tells a project what a guess would have found. A guess never changes a project's cards."""

from cardgen.load.guess.columns import Guess
from cardgen.load.guess.telling import quoted, shape_keys
from cardgen.load.roles.model import Reading
from cardgen.load.spreadsheets.columns import SETTINGS

_WORTH_TELLING = ("name", "count", "text", "back_text")


def suggestion(guess: Guess, reading: Reading, has_own_layout: bool) -> str | None:
    """Return the keys to add to the project, if the guess differs in something that matters."""
    now = {column.heading: column.role for column in reading.columns}
    told = ("name", "count") if has_own_layout else _WORTH_TELLING
    roles = {
        column.heading: column.role
        for column in guess.columns
        if column.role != now.get(column.heading) and column.role in told
    }
    if not has_own_layout:  # The default layout lists a Size or a Back only if it has a role.
        roles |= {c.heading: c.role for c in guess.columns if _is_unlisted(c.heading, c.role)}
    keys = shape_keys(guess.source)
    if guess.source.header_row == reading.source.header_row or guess.source.header_row:
        keys = [key for key in keys if not key.startswith("header_row")]
    if not roles and not keys:
        return None
    pairs = ", ".join(f"{quoted(heading)}: {role}" for heading, role in roles.items())
    line = ", ".join([f"file: {quoted(reading.source.name)}", *keys, f"roles: {{{pairs}}}"])
    if reading.source.sheet:
        line += f", sheet: {quoted(reading.source.sheet.text)}"
    return (
        f"suggestion: to read {reading.source.name} as it would be read on its own, write "
        f"cards: {{{line}}}. An empty 'roles:' ends this suggestion."
    )


def _is_unlisted(heading: str, role: str) -> bool:
    return role == "field" and heading.lower() in SETTINGS
