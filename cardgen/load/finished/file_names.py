"""Reads what a picture's name says: the card, its side and its count."""

import posixpath
import re
from typing import Literal, NamedTuple, TypeAlias

from cardgen.load.names import folded

NamedSide: TypeAlias = Literal["face", "back"]

_FACE = "front|face|recto|vorderseite"
_BACK = "back|cardback|backside|verso|rückseite|rueckseite|reverso|dorso"
_SIDE = rf"(?:(?P<face>{_FACE})|(?P<back>{_BACK}))"
_SIGN = r"[\s_.-]"
# Each pattern takes one mark off a name. They are tried until none fits.
_MARKS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_SIGN}*\[\s*{_SIDE}\s*(?:,\s*(?P<count>\d+)\s*)?\]$",
        rf"{_SIGN}*\[\s*(?:all\s*,\s*)?(?P<count>\d+)\s*\]$",
        rf"{_SIGN}*\(\s*{_SIDE}\s*\)$",
        rf"{_SIGN}*[(\[]\s*(?:[x×](?P<count>\d+)|(?P<times>\d+)[x×])\s*[)\]]$",
        rf"(?:{_SIGN}+x|{_SIGN}*×)(?P<count>\d+)$",
        rf"{_SIGN}+(?P<count>\d+)[x×]$",
        rf"^(?P<count>\d+)[x×]{_SIGN}+",
        rf"(?:^|{_SIGN}+|(?<=\d)|(?-i:(?<=[a-z])(?=[A-Z]))){_SIDE}$",
        rf"^{_SIDE}(?:{_SIGN}+|(?=\d))",
    )
]
_FOLDERS = re.compile(rf"(?:card{_SIGN}?)?{_SIDE}s?", re.IGNORECASE)
_ANY_CARD = ("", "card", "cards", "default", "common", "deck", "shared", "all")


class PictureName(NamedTuple):
    card: str  # This is the name without its marks.
    side: NamedSide | None
    copies: int | None

    @property
    def key(self) -> str:
        """A face and its back have the same key."""
        return re.sub(r"\b0+(?=\d)", "", folded(re.sub(r"[_.-]", " ", self.card)))

    @property
    def is_for_any_card(self) -> bool:
        return self.key in _ANY_CARD


def read_name(path: str, with_side: bool = True) -> PictureName:
    """Without *with_side*, a word such as "back" is taken for a part of the card's name."""
    stem = posixpath.splitext(posixpath.basename(path))[0].strip()
    side: NamedSide | None = None
    copies = None
    for pattern in _MARKS * 2:
        match = pattern.search(stem)
        found = match.groupdict() if match else {}
        count, marked = found.get("count") or found.get("times"), _side(found)
        if not match or (marked and (side or not with_side)) or (count and copies is not None):
            continue
        stem = stem[: match.start()] + stem[match.end() :]
        side, copies = marked or side, int(count) if count else copies
    return PictureName(stem, side, copies)


def folder_side(name: str) -> NamedSide | None:
    """Return the side that a folder such as "fronts" or "backs" holds."""
    match = _FOLDERS.fullmatch(name)
    return _side(match.groupdict()) if match else None


def natural_order(path: str) -> list[list[int | str]]:
    """Sort "card2" before "card10", and a folder's own files before its subfolders."""
    *folders, file = path.split("/")
    names = [f"/{name}" for name in folders] + [f" {posixpath.splitext(file)[0]}"]
    parts = (re.split(r"(\d+)", name.casefold()) for name in names)
    return [[int(part) if n % 2 else part for n, part in enumerate(split)] for split in parts]


def shown_name(name: str) -> str:
    """Return "Cave Troll" for "cave_troll". A name with capitals keeps its spelling."""
    plain = " ".join(name.replace("_", " ").split())
    if plain.islower():
        return " ".join(word[:1].upper() + word[1:] for word in plain.replace("-", " ").split())
    return plain


def _side(groups: dict[str, str | None]) -> NamedSide | None:
    return "face" if groups.get("face") else "back" if groups.get("back") else None
