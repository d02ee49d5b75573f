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

    # python-bidi shows the levels only in its debug listing, one for each UTF-8 byte. Its older
    # implementation returns them directly, but lacks Unicode's rules for brackets.
    listing = str(get_display(text, debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", listing.rpartition("levels: [")[2])
    levels, offset = [], 0
    for character in text:
        levels.append(int(by_byte[offset]))
        offset += len(character.encode())
    return get_base_level(text), levels


def left_to_right(pieces: list[GlyphSpan]) -> list[GlyphSpan]:
    """Put one line's pieces in the order in which they are seen (rule L2)."""
    for level in range(max((piece.level for piece in pieces), default=0), 0, -1):
        ordered: list[GlyphSpan] = []
        for is_reversed, group in groupby(pieces, key=lambda piece: piece.level >= level):
            ordered += list(group)[:: -1 if is_reversed else 1]
        pieces = ordered
    return pieces
