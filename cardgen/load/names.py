"""Ids that are safe as file names, and field names that are alike however they were typed."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import count

from cardgen.diagnostics.report import nearest

_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_SAFE_ID = re.compile(r"\w(?:[\w.-]{0,58}\w)?")
_ASCII_WORDS = re.compile(r"[a-z0-9]+")
_CAMEL_CASE_BREAK = re.compile(
    r"(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})"
)
_ONE_WORD = {"id", "name", "type", "count", "text", "art", "qty", "title", "description"}


def _words(text: str) -> list[str]:
    if text.isascii():
        return _ASCII_WORDS.findall(text.lower())
    # Marks count as letters, or Hindi and Thai words would fall apart.
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in text.casefold())
    return [word for word in "".join(kept).split() if any(map(str.isalnum, word))]


def slug(text: str, fallback: str = "card") -> str:
    """Return "epee-of-dawn" for "Épée of Dawn". Other alphabets keep their letters."""
    text = text[:200].replace("'", "")
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.replace("’", ""))
        text = unicodedata.normalize("NFC", re.sub("(?<=[A-Za-z])[\u0300-\u036f]+", "", text))
    name = "-".join(_words(text)).encode()[:80].decode(errors="ignore").strip("-") or fallback
    return f"{name}_" if _WINDOWS_DEVICES.fullmatch(name) else name


def folded(name: str) -> str:
    """Return a name without the differences of case, spacing and Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def safe_id(typed: str) -> str:
    """Return an id as it was typed, or its slug if a file could not bear that name."""
    fit = (
        _SAFE_ID.fullmatch(typed)
        and not _WINDOWS_DEVICES.fullmatch(typed)
        and len(typed.encode()) < 99
    )
    return typed if fit else slug(typed)


@lru_cache(maxsize=4096)
def field_name(heading: str) -> str:
    """Return "card_name" for "Card Name", "CardName" or "CARD-NAME"."""
    heading = unicodedata.normalize("NFC", heading[:200].strip())
    if heading.lower() in _ONE_WORD:
        return heading.lower()
    return "_".join(_words(_CAMEL_CASE_BREAK.sub(" ", heading))) or heading


def is_typo(typed: str, meant: str) -> bool:
    """Match a dropped, doubled or swapped letter. A different letter may be another word."""
    typos = {meant + "s"}
    for i in range(len(meant)):
        typos.add(meant[:i] + meant[i + 1 :])
        typos.add(meant[: i + 1] + meant[i:])
        typos.add(meant[:i] + meant[i + 1 : i + 2] + meant[i] + meant[i + 2 :])
    return typed != meant and typed in typos - {"ext"}


class SpellChecker:
    """Gives "did you mean" hints, up to a limit, since each one compares with every name."""

    def __init__(self) -> None:
        self._comparisons = 0
        self._found: dict[tuple[str, int], str | None] = {}

    def nearest(self, name: str, known: Collection[str]) -> str | None:
        key = (name, hash(tuple(known)) if len(known) < 100 else len(known))
        if key not in self._found and self._comparisons < 100_000:
            self._comparisons += len(known) + 10
            self._found[key] = nearest(name, known)
        return self._found.get(key)

    def hint(self, name: str, known: Collection[str], otherwise: str) -> str:
        meant = self.nearest(name, known)
        return otherwise if meant is None else f"Did you mean '{meant}'?"


def numbered(name: str) -> Iterator[str]:
    """Yield "owl", "owl-2", "owl-3" and so on, for the caller to take the first that is free."""
    yield name
    for number in count(2):
        yield f"{name}-{number}"
