"""Right-to-left text, by the Unicode Bidirectional Algorithm (UAX #9)."""

import re
from itertools import groupby

from cardgen.layout.text.shaping import GlyphSpan

_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def embedding_levels(text: str) -> tuple[int, list[int]] | None:
    """Return the level of a paragraph and of each character, or None if all runs left to right."""
    if not re.search(_RIGHT_TO_LEFT, text):
        return None
    from bidi import get_base_level, get_display

    # Only python-bidi's debug listing gives levels, one a UTF-8 byte. Its other implementation
    # gives them directly, but predates the rules for brackets.
    listing = str(get_display(text, debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", listing.rpartition("levels: [")[2])
    levels, at = [], 0
    for character in text:
        levels.append(int(by_byte[at]))
        at += len(character.encode())
    return get_base_level(text), levels


def left_to_right(pieces: list[GlyphSpan]) -> list[GlyphSpan]:
    """Put one line's pieces in the order in which they are seen (rule L2)."""
    for level in range(max((piece.level for piece in pieces), default=0), 0, -1):
        ordered: list[GlyphSpan] = []
        for turned, group in groupby(pieces, key=lambda piece: piece.level >= level):
            ordered += list(group)[:: -1 if turned else 1]
        pieces = ordered
    return pieces
