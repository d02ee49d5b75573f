"""Changes as plain text, and as Markdown for a pull request."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from cardgen.diagnostics.formats import printable
from cardgen.workflow.diff.changes import Change, FieldChange

KINDS = ("added", "removed", "changed")
SIGNS = {"added": "+", "removed": "-", "changed": "~"}
COMMENT_LENGTH = 60_000  # GitHub refuses a comment of more than 65,536 characters

_ONE_LINE_LENGTH = 60  # Both values fit on one line up to this many characters.
_MOST_WORDS = 600  # The time to compare word by word grows with their square.
_PUNCTUATION = re.compile(r"[\\`*_{}\[\]<>()#+!|~&$]|(?<=www)\.|:(?=\S)")


class PicturePair(NamedTuple):
    """Paths or addresses. An added card has no `before`, and a removed one no `after`."""

    before: str | None
    after: str | None


def by_kind(changes: list[Change]) -> list[Change]:
    return sorted(changes, key=lambda change: KINDS.index(change.kind))


def headline(changes: list[Change], revision: str) -> str:
    if not changes:
        return f"No card has changed since {revision}."
    kinds = Counter[str](change.kind for change in changes)
    return f"Since {revision}: {', '.join(f'{kinds[k]:,} {k}' for k in KINDS if kinds[k])}."


def remark(change: Change) -> str:
    """Return the number of copies or the sides that differ, which the fields do not show."""
    if change.kind != "changed":
        return f"{change.card.count} {'copy' if change.card.count == 1 else 'copies'}"
    if not change.sides:
        return "looks the same"
    sides = " and ".join(change.sides)
    look = "look" if len(change.sides) > 1 else "looks"
    return "" if change.fields and sides == "face" else f"the {sides} {look} different"


def text_lines(changes: list[Change]) -> Iterator[tuple[str, str]]:
    """Yield each line, with the kind of change where it heads a card."""
    for change in by_kind(changes):
        kind, card, note = change.kind, change.card, remark(change)
        head = f"{SIGNS[kind]} {kind:<8}{card.name} ({card.uid}){f': {note}' if note else ''}"
        yield printable(head), kind
        for field in change.fields:
            yield from ((f"    {printable(line)}", "") for line in _field_lines(change, field))


def _field_lines(change: Change, field: FieldChange) -> list[str]:
    name, before, after = field
    if change.kind != "changed":
        return [f"{name}: {before or after}"]
    if len(before) + len(after) <= _ONE_LINE_LENGTH:
        return [f"{name}: {before or '(empty)'} -> {after or '(empty)'}"]
    return [f"{name}:", f"  was: {before or '(empty)'}", f"  now: {after or '(empty)'}"]


def highlight(field: FieldChange, escape: Callable[[str], str]) -> tuple[str, str]:
    """Return both values, with the words that differ in <del> and <ins>."""
    old, new = (re.findall(r"\w+|\s+|.", text) for text in (field.before, field.after))
    if not (old and new) or max(len(old), len(new)) > _MOST_WORDS:
        return escape(field.before), escape(field.after)
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    before = after = ""
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        removed = escape("".join(old[old_start:old_end]))
        added = escape("".join(new[new_start:new_end]))
        before += removed if operation == "equal" or not removed else f"<del>{removed}</del>"
        after += added if operation == "equal" or not added else f"<ins>{added}</ins>"
    return before, after


def markdown(
    changes: list[Change],
    revision: str,
    pictures: Callable[[Change], list[PicturePair]],
    longest: float = float("inf"),
) -> str:
    text = f"### {_escaped(headline(changes, revision))}\n"
    ordered = by_kind(changes)
    for done, change in enumerate(ordered):
        section = _section(change, pictures(change))
        if len(text) + len(section) > longest:
            return f"{text}\nAnd {len(ordered) - done:,} more, which changes.md lists.\n"
        text += section
    return text


def _section(change: Change, pictures: list[PicturePair]) -> str:
    card, note = change.card, remark(change)
    rows = [(_escaped(field.name), *highlight(field, _escaped)) for field in change.fields]
    rows += [("", _image("before", one.before), _image("after", one.after)) for one in pictures]
    lines = ["", f"#### {change.kind.capitalize()}: {_escaped(card.name)}", ""]
    lines += [f"`{card.uid}`{f': {note}' if note else ''}"]
    if rows:
        lines += ["", "| Field | Before | After |", "|---|---|---|"]
    return "\n".join(lines + [f"| {' | '.join(row)} |" for row in rows]) + "\n"


def _image(label: str, address: str | None) -> str:
    return f"![{label}](<{address}>)" if address else ""


def _escaped(text: str) -> str:
    """Keep text from being markup. A word joiner keeps @name and #1 from notifying anyone."""
    lines = (_PUNCTUATION.sub(r"\\\g<0>", printable(line)) for line in text.split("\n"))
    return re.sub(r"(?<=[@#])", "&#8288;", "\n".join(lines)).replace("\n", "<br>")
