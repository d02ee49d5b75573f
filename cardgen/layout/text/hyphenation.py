"""Divides a word at the end of a line, by the patterns of its language."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cardgen.layout.text.shaping import SOFT_HYPHEN, Word
from cardgen.layout.text.words import joined

LONG_WORD = 10  # letters; a shorter word in a title or a badge had better shrink than divide

_LEAST_LETTERS = 3  # on either side of the hyphen
_LEAST_ROOM = 1.2  # ems; three letters and a hyphen need more
_LETTERS = re.compile(rf"[^\W\d_]{{{2 * _LEAST_LETTERS},60}}")
# For these, pyphen would take whichever region comes first in the alphabet.
_REGIONS = {"en": "en_US", "de": "de_DE", "pt": "pt_PT", "no": "nb_NO"}


class Hyphenator:
    """The dictionary is read when the first word needs dividing."""

    def __init__(self, language: str) -> None:
        self._language = language

    def divide(self, word: Word, room: float, shortest: int = 0) -> tuple[Word, Word] | None:
        """Return the longest start of *word* that fits *room* ems with its hyphen, and the rest.

        A word of fewer than *shortest* letters is left whole.
        """
        # Whoever typed a soft hyphen has chosen where the word divides.
        if room < _LEAST_ROOM or not word.last_pieces or word.last_advance > word.advance:
            return None
        count = min(len(word.pieces), len(word.last_pieces))
        index = max(range(count), key=lambda at: len(word.pieces[at].text))
        piece = word.pieces[index]
        shaper = piece.style.shaper
        if shaper is None or piece.level:
            return None
        before, after = word.pieces[:index], word.pieces[index + 1 :]
        lead = sum([part.advance for part in before])
        for start, rest in self._divisions(piece.text, shortest):
            head, tail = shaper[start + SOFT_HYPHEN], shaper[rest]
            if lead + head.last_advance > room:
                continue
            if before:
                head = joined([Word(lead, before, lead, before), head])
            if after:
                used = lead + piece.advance
                last = word.last_pieces[index + 1 :]
                tail = joined(
                    [tail, Word(word.advance - used, after, word.last_advance - used, last)]
                )
            return head, tail
        return None

    def _divisions(self, text: str, shortest: int) -> Iterator[tuple[str, str]]:
        """Yield the ways to divide *text*, the latest first. Its punctuation stays in place."""
        for match in reversed(list(_LETTERS.finditer(text))):
            if len(match[0]) >= shortest and self._dictionary is not None:
                for start, rest in self._dictionary.iterate(match[0]):
                    yield text[: match.start()] + start, rest + text[match.end() :]

    @cached_property
    def _dictionary(self) -> Any:
        import pyphen

        language = pyphen.language_fallback(_REGIONS.get(self._language, self._language))
        if language is None:
            return None
        language = _REGIONS.get(language, language)
        return pyphen.Pyphen(lang=language, left=_LEAST_LETTERS, right=_LEAST_LETTERS)
