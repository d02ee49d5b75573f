"""Cuts text down to what a cover, a panel or a divider can hold."""

import re

_LONG_WORD = re.compile(r"\S{30}(?=\S)")


def clipped(text: str, letters: int, lines: int = 4) -> str:
    """Cut text short and let long words break. A layout can only shrink text, to a tenth."""
    text = "\n".join(" ".join(line.split()) for line in text.strip().split("\n", lines - 1))
    text = text if len(text) <= letters else text[: letters - 1].rstrip() + "…"
    return _LONG_WORD.sub("\\g<0>\u200b", text)
