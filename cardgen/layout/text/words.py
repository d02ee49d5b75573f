"""Cuts a paragraph into words, at the places where Unicode lets a line break."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes, line_break_units

from cardgen.layout.text.direction import embedding_levels
from cardgen.layout.text.model import Mark, Paragraph, Span
from cardgen.layout.text.shaping import GlyphSpan, Shaper, Word

# Unicode would break "+1/+1" and "2–3" in the middle.
_BETWEEN_FIGURES = re.compile(r"(?<=[\dX*])[/–](?=[-+−]?[\dX*])")
_LETTER, _OBJECT = "x", "\ufffc"
_UNBROKEN_ICONS = 6
_LONGEST_WORD = 42  # characters. More is an address or a code, which no shrinking would fit
_PART_OF_LONG_WORD = 4


class Words(NamedTuple):
    words: list[Word]
    mixed: bool = False  # it holds right-to-left text
    backwards: bool = False  # and starts with it


def cut(paragraph: Paragraph, voice_of: Callable[[Mark], Shaper]) -> Words:
    spans = paragraph.spans
    if len(spans) == 1 and not spans[0].icon:
        text = spans[0].text
        if text.isascii() and "/" not in text:
            return Words(list(map(voice_of(spans[0].mark).__getitem__, _units(text))))
    text = "".join([_OBJECT if span.icon else span.text for span in spans])
    direction = None if text.isascii() else embedding_levels(text)
    units = _units(_for_breaking(spans))
    if direction is None:
        return Words(_words(spans, units, voice_of))
    base, levels = direction
    return Words(list(_directed_words(spans, units, levels, voice_of)), True, bool(base))


def _units(text: str) -> list[str]:
    """Return the stretches between the places where a line may break."""
    units: list[str] = line_break_units(text)
    if len(text) <= _LONGEST_WORD or max(map(len, units)) <= _LONGEST_WORD:
        return units
    return [part for unit in units for part in _broken(unit)]


def _broken(unit: str) -> list[str]:
    bare = unit.rstrip(" ")
    # No-break spaces hold their words together, however many.
    if len(bare) <= _LONGEST_WORD or "\u00a0" in bare or " " in bare:
        return [unit]
    letters, size = graphemes(bare, True), _PART_OF_LONG_WORD
    parts = ["".join(letters[at : at + size]) for at in range(0, len(letters), size)]
    parts[-1] += unit[len(bare) :]
    return parts


def _for_breaking(spans: tuple[Span, ...]) -> str:
    """Return text of the same length, in which an icon is a letter unless its row is long."""
    parts: list[str] = []
    row = 0
    for span in spans:
        row = row + 1 if span.icon else 0
        if row == 1 and parts and parts[-1].endswith(" ") and parts[-1][-2:-1].isdigit():
            parts[-1] = f"{parts[-1][:-1]}\u00a0"  # "2 {coin}" is one amount
        parts.append(span.text if not row else _LETTER if row <= _UNBROKEN_ICONS else _OBJECT)
    text = "".join(parts)
    if "◆" in text:  # it marks what follows, so it stays with that
        text = text.replace("◆ ", "◆\u00a0")
    return _BETWEEN_FIGURES.sub(_LETTER, text) if "/" in text or "–" in text else text


def _words(
    spans: tuple[Span, ...], units: list[str], voice_of: Callable[[Mark], Shaper]
) -> list[Word]:
    words: list[Word] = []
    parts: list[Word] = []  # of a word that began in an earlier span
    lengths = map(len, units)
    wanted = 0  # characters that the current word still lacks
    for text, mark, is_icon in spans:
        voice = voice_of(mark)
        at, end = 0, 1 if is_icon else len(text)
        while at < end:
            stop = at + (wanted or next(lengths))
            word = voice.icon(text, 0) if is_icon else voice[text[at:stop]]
            if stop > end:
                parts.append(word)
                wanted = stop - end
            elif parts:
                words.append(_joined([*parts, word]))
                parts, wanted = [], 0
            else:
                words.append(word)
            at = stop
    return words


def _directed_words(
    spans: tuple[Span, ...], units: list[str], levels: list[int], voice_of: Callable[[Mark], Shaper]
) -> Iterator[Word]:
    owners = [i for i, span in enumerate(spans) for _ in range(1 if span.icon else len(span.text))]
    text = "".join(_OBJECT if span.icon else span.text for span in spans)
    start = 0
    for unit in units:
        parts = []
        places = range(start, start + len(unit))
        for (owner, level), group in groupby(places, key=lambda at: (owners[at], levels[at])):
            span, voice = spans[owner], voice_of(spans[owner].mark)
            part = "".join(text[at] for at in group)
            parts.append(voice.icon(span.text, level) if span.icon else voice.word(part, level))
        start += len(unit)
        yield _joined(parts)


def _joined(parts: list[Word]) -> Word:
    advance = last_advance = 0.0
    pieces: list[GlyphSpan] = []
    kept, last = 0, parts[0]
    for part in parts:
        if part.last_pieces:  # not spaces alone
            kept, last, last_advance = len(pieces), part, advance + part.last_advance
        pieces += part.pieces
        advance += part.advance
    faults = tuple([fault for part in parts for fault in part.faults])
    return Word(advance, tuple(pieces), last_advance, (*pieces[:kept], *last.last_pieces), faults)
