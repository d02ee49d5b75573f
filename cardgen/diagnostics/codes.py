"""Every diagnostic code, with what it means. Codes are public: none is ever renamed."""

ERRORS = {
    "syntax": "A file is not valid YAML, JSON, CSV or Markdown.",
    "cut-text": "YAML would drop part of a text, at a #, a comma, a ! or an &.",
    "cell-error": "A spreadsheet cell holds an error, or a formula that was never worked out.",
    "bad-table": "A table has no headings, no cards, or a row that does not fit its headings.",
    "newer-format": "The project needs a newer cardgen.",
    "pull-failed": "An online sheet could not be fetched, so its local copy was kept.",
    "unreadable-file": "A file is damaged, or is not of the kind that its name says.",
    "missing-file": "A file that the project names does not exist.",
    "outside-project": "A path leads out of the project's folder.",
    "limit": "The input is past one of cardgen's limits.",
    "unknown-key": "A key or field is not one that cardgen or the card's type knows.",
    "missing-key": "A required key or field is absent.",
    "duplicate-key": "A key or column stands twice.",
    "duplicate-id": "Two cards of one deck were given the same id.",
    "bad-value": "A value is of the wrong type, or out of range.",
    "bad-count": "A count is not a whole number of zero or more.",
    "bad-dots": "A dots field names a height that the game lacks, or names one twice.",
    "broken-reference": "A name points to a card, deck, type or template that does not exist.",
    "deck-total": "A deck's counts do not add up to its total.",
    "check-failed": "A card or deck breaks one of the game's own checks.",
    "broken-example": "The worked fight under `combat:` does not play out as it says.",
    "bad-expression": "An expression cannot be read or worked out.",
    "missing-art": "A picture does not exist.",
    "missing-font": "A font is not in fonts/, not bundled and not installed.",
    "missing-glyph": "No font has a character that the text needs.",
    "overflow": "Text or a container does not fit its box, even at its smallest.",
    "cannot-export": "A target cannot be made as asked, such as a size that a shop lacks.",
    "cannot-write": "An output file cannot be written.",
}

WARNINGS = {
    "ambiguous": "A file can be read in two ways; the message says which was taken.",
    "likely-typo": "A field is one slip away from a name that means something, such as count.",
    "unknown-icon": "A name in braces is close to an icon's, but prints as typed.",
    "remote-art": "Art is given as a web address, which is never fetched.",
    "system-font": "A font comes from this computer, so another would build other cards.",
    "hidden-text": "Letters are cut off by a clip, or covered by a later element.",
    "unsafe-text": "Text lies outside the safe zone, where a drifting cut may reach it.",
    "small-text": "Text is too small to read in print.",
    "low-contrast": "Text is hard to tell from what lies behind it.",
    "low-resolution": "A picture has too few pixels for its printed size.",
    "unused-art": "No card, layout or booklet uses a picture in the art folder.",
    "mixed-backs": "A hidden deck's backs differ, which gives its cards away.",
    "no-counter": "No combat card in the game can counter this move.",
    "outclassed-move": "Another move of the same deck beats this one in every way.",
    "shop-size": "A print shop does not make one of the sizes, so its files leave those out.",
    "untranslated": "A card lacks text in one of the project's languages.",
}

# `build --draft` goes on despite these, and marks the cards.
DRAFT_ERRORS = frozenset({"missing-art", "missing-glyph", "overflow"})
