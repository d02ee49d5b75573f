"""Splits a paragraph into shaped words, at the places where Unicode lets a line break."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes, line_break_units

from cardgen.layout.text.direction import embedding_levels
from cardgen.layout.text.model import Mark, Paragraph, Span
from cardgen.layout.text.shaping import GlyphSpan, Shaper, Word

# Unicode would break "+1/+1" and "2–3" in the middle.
_BETWEEN_DIGITS = re.compile(r"(?<=[\dX*])[/–](?=[-+−]?[\dX*])")
_LETTER, _OBJECT = "x", "\ufffc"
_MAX_ICONS_A_WORD = 6
# A longer word is an address or a code. Shrinking would never make it fit, so it is broken up.
_LONGEST_WORD = 42
_LONG_WORD_PART = 4


class Words(NamedTuple):
    words: list[Word]
    has_rtl: bool = False
    starts_rtl: bool = False


def split_words(paragraph: Paragraph, shapers: Mapping[Mark, Shaper]) -> Words:
    spans = paragraph.spans
    if len(spans) == 1 and not spans[0].icon:
        text = spans[0].text
        if text.isascii() and "/" not in text:
            return Words(list(map(shapers[spans[0].mark].__getitem__, _break_units(text))))
    text = "".join([_OBJECT if span.icon else span.text for span in spans])
    direction = None if text.isascii() else embedding_levels(text)
    units = _break_units(_for_breaking(spans))
    if direction is None:
        return Words(_words(spans, units, shapers))
    base, levels = direction
    return Words(list(_bidi_words(spans, units, levels, shapers)), True, bool(base))


def _break_units(text: str) -> list[str]:
    """Return the stretches between the places where a line may break."""
    units: list[str] = line_break_units(text)
    if len(text) <= _LONGEST_WORD or max(map(len, units)) <= _LONGEST_WORD:
        return units
    return [part for unit in units for part in _split_long_word(unit)]


def _split_long_word(unit: str) -> list[str]:
    bare = unit.rstrip(" ")
    # No-break spaces hold their words together, however many.
    if len(bare) <= _LONGEST_WORD or "\u00a0" in bare or " " in bare:
        return [unit]
    letters, size = graphemes(bare, True), _LONG_WORD_PART
    parts = ["".join(letters[at : at + size]) for at in range(0, len(letters), size)]
    parts[-1] += unit[len(bare) :]
    return parts


def _for_breaking(spans: tuple[Span, ...]) -> str:
    """Return the text for the line breaker. An icon counts as a letter, except in a long row."""
    parts: list[str] = []
    row = 0
    for span in spans:
        row = row + 1 if span.icon else 0
        if row == 1 and parts and parts[-1].endswith(" ") and parts[-1][-2:-1].isdigit():
            parts[-1] = f"{parts[-1][:-1]}\u00a0"  # "2 {coin}" is one amount
        parts.append(span.text if not row else _LETTER if row <= _MAX_ICONS_A_WORD else _OBJECT)
    text = "".join(parts)
    if "◆" in text:  # A ◆ introduces the next word, so it must not end a line.
        text = text.replace("◆ ", "◆\u00a0")
    return _BETWEEN_DIGITS.sub(_LETTER, text) if "/" in text or "–" in text else text


def _words(spans: tuple[Span, ...], units: list[str], shapers: Mapping[Mark, Shaper]) -> list[Word]:
    words: list[Word] = []
    parts: list[Word] = []  # the parts of a word that began in an earlier span
    lengths = map(len, units)
    missing = 0  # characters that the current word still lacks
    for text, mark, is_icon in spans:
        shaper = shapers[mark]
        at, end = 0, 1 if is_icon else len(text)
        while at < end:
            stop = at + (missing or next(lengths))
            word = shaper.icon(text, 0) if is_icon else shaper[text[at:stop]]
            if stop > end:
                parts.append(word)
                missing = stop - end
            elif parts:
                words.append(joined([*parts, word]))
                parts, missing = [], 0
            else:
                words.append(word)
            at = stop
    return words


def _bidi_words(
    spans: tuple[Span, ...], units: list[str], levels: list[int], shapers: Mapping[Mark, Shaper]
) -> Iterator[Word]:
    owners = [i for i, span in enumerate(spans) for _ in range(1 if span.icon else len(span.text))]
    text = "".join(_OBJECT if span.icon else span.text for span in spans)
    start = 0
    for unit in units:
        parts = []
        places = range(start, start + len(unit))
        for (owner, level), group in groupby(places, key=lambda at: (owners[at], levels[at])):
            span, shaper = spans[owner], shapers[spans[owner].mark]
            part = "".join(text[at] for at in group)
            parts.append(shaper.icon(span.text, level) if span.icon else shaper.word(part, level))
        start += len(unit)
        yield joined(parts)


def joined(parts: list[Word]) -> Word:
    advance = last_advance = 0.0
    pieces: list[GlyphSpan] = []
    kept, last = 0, parts[0]
    for part in parts:
        if part.last_pieces:  # The part holds more than spaces.
            kept, last, last_advance = len(pieces), part, advance + part.last_advance
        pieces += part.pieces
        advance += part.advance
    faults = tuple([fault for part in parts for fault in part.faults])
    return Word(advance, tuple(pieces), last_advance, (*pieces[:kept], *last.last_pieces), faults)
