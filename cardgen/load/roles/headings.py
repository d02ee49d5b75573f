"""Looks a heading up in the words of headings.toml."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from cardgen.frame.colors import parse_color
from cardgen.load.names import field_name

# These are the points that a heading earns for a role.
SURE, LIKELY, PARTLY = 6.0, 3.0, 2.5
_NUMBER_SIGN = re.compile(r"#|№|\b[nN][°º]")
_BARE_HEX = re.compile("[0-9a-fA-F]{6}")
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans("łøđı", "lodi")
_TELLING = (
    *("name", "count", "text", "type", "art", "flavor", "cost", "rarity", "color", "icon"),
    *("front", "back", "bookkeeping"),
)
_LONGEST_HEADING = 8  # This counts words.

Words = tuple[str, ...]


def words_of(text: str) -> Words:
    """Return plain words. Chinese and Japanese have no spaces, so each character counts as one."""
    if text.isascii() and text.isalpha() and text.islower():
        return (text,)
    text = _UNSPACED.sub(r" \g<0> ", _NUMBER_SIGN.sub(" numbersign ", text[:200]))
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", field_name(text)))
    text = re.sub(r"(?<=[^\W\d_])(?=\d)", "_", text.translate(_PLAIN_LETTERS))
    return tuple(filter(None, text.split("_")))


@cache
def _languages() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("headings.toml").read_text(encoding="utf-8"))


@cache
def _phrases() -> dict[Words, dict[str, float]]:
    phrases: dict[Words, dict[str, float]] = {}
    for language in _languages().values():
        for kind, listed in language.items():
            for phrase in listed.split(", "):
                points = LIKELY if phrase.endswith("?") else SURE
                kinds = phrases.setdefault(words_of(phrase.rstrip("?")), {})
                kinds[kind] = max(points, kinds.get(kind, 0))
    return phrases


def is_listed(text: str, kind: str) -> bool:
    """Tell whether the whole text is one of the words of this list."""
    return kind in _phrases().get(words_of(text), ())


@lru_cache(maxsize=4096)
def sure_meaning(text: str) -> str | None:
    """Return the role that a heading states beyond doubt, or None."""
    points = heading_points(text) if len(text) > 1 else {}
    return next((kind for kind in _TELLING if points.get(kind) == SURE), None)


@lru_cache(maxsize=1024)
def color_of(text: str) -> str | None:
    """Return a colour as layouts write it: "red" for "Rouge". Anything else gives None."""
    if parse_color(text):
        return text.strip().lower()
    if _BARE_HEX.fullmatch(text):
        return f"#{text.lower()}"
    if not is_listed(text, "colors"):
        return None
    lists = [each["colors"].split(", ") for each in _languages().values() if "colors" in each]
    pairs = (pair for names in lists for pair in zip(names, lists[0], strict=False))
    return next(english for name, english in pairs if words_of(name) == words_of(text))


@lru_cache(maxsize=4096)
def heading_points(heading: str) -> dict[str, float]:
    """Return the points of each list that has the heading, or a part of it."""
    phrases, words = _phrases(), words_of(heading)
    if len(words) > _LONGEST_HEADING:
        return {}
    found = phrases.get(words) or phrases.get(_without(words, "filler"))
    if (
        found
        and words not in phrases
        and "count" in found
        and "cards" in phrases.get(words[-1:], ())
    ):
        return {"count": SURE}  # "Number" is in doubt, but "Number of cards" is not.
    if found:
        return found
    if counts := phrases.get(_without(words, "filler", "of_count"), {}).get("count"):
        return {"count": counts}
    points: dict[str, float] = {}
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            is_a_letter = len("".join(words[start:end])) < 2
            for kind, each in ({} if is_a_letter else phrases.get(words[start:end], {})).items():
                points[kind] = max(points.get(kind, 0), PARTLY * each / SURE)
    return points


def _without(words: Words, *kinds: str) -> Words:
    phrases, kept, start = _phrases(), [], 0
    while start < len(words):
        ends = range(len(words), start, -1)
        end = next((e for e in ends if phrases.get(words[start:e], {}).keys() & kinds), None)
        if end is None:
            kept.append(words[start])
        start = end or start + 1
    return tuple(kept)
