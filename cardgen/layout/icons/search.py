"""Searches every icon set for a word. `cardgen icons` and the editor show the results."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.layout.icons.lookup import Icons
from cardgen.layout.icons.synonyms import SYNONYMS
from cardgen.load.names import slug

_TITLES = {"cardgen": "cardgen", "fa": "Font Awesome", "mdi": "Material", "emoji": "Twemoji"}
_SHORTEST_PART = 4  # A shorter word matches only at the start of a name's word.


class FoundIcon(NamedTuple):
    name: str  # Between braces, this prints the icon.
    source: str
    synonyms: tuple[str, ...] = ()
    emoji: str = ""


def search_icons(icons: Icons, words: str) -> list[FoundIcon]:
    """Return the icons whose names or synonyms hold all of *words*, the nearest first."""
    typed = slug(words, "")
    ranked = []
    # A plural finds nothing that its singular misses, so it is only the second try.
    for query in dict.fromkeys((typed, typed.removesuffix("s"), typed.removesuffix("es"))):
        for order, found in enumerate(_all(icons)):
            names = (found.name.rpartition(":")[2], *found.synonyms)
            ranks = [rank for name in names if (rank := _rank(query, name.lower())) is not None]
            if not query and words.strip():  # The word is all signs, so it may be an emoji.
                ranks = [0] if found.emoji.strip("\ufe0f") == words.strip(" \ufe0f") else []
            if query in found.synonyms:  # The word that was asked for is the one to type.
                others = (word for word in found.synonyms if word != query)
                found = found._replace(name=query, synonyms=(found.name, *others))
            if ranks:
                ranked.append((min(ranks), names[0].count("-") * bool(min(ranks)), order, found))
        if ranked:
            break
    return [found for *_, found in sorted(ranked)]


def _rank(query: str, name: str) -> int | None:
    if query == name:
        return 0
    if query.partition("-")[0] not in name:
        return None
    parts, words = query.split("-"), name.split("-")
    if all(part in words for part in parts):
        return 1
    if all(any(word.startswith(part) for word in words) for part in parts):
        return 2
    return 3 if len(query) >= _SHORTEST_PART and query in name else None


def _all(icons: Icons) -> Iterator[FoundIcon]:
    """Yield every icon in the order of lookup. One whose name is taken gets its set's prefix."""
    declared = icons.declared
    taken = {*declared.files, *declared.aliases}
    yield from (FoundIcon(name, "cards.yaml") for name in sorted(taken))
    synonyms: dict[str, list[str]] = {}
    for word, meant in SYNONYMS.items():
        synonyms.setdefault(meant if ":" in meant else f"cardgen:{meant}", []).append(word)
    shadowing = set(taken)
    for prefix, each in declared.sets.items():
        for name in sorted(each.names):
            yield FoundIcon(f"{prefix}:{name}" if name in taken else name, each.declaration.source)
        taken.update(each.names)
        shadowing.update(each.names)
    for prefix, bundled in icons.bundled.items():
        for name in sorted(bundled.names):
            emoji = icons.emoji.names[name] if bundled is icons.emoji else ""
            words = synonyms.get(f"{prefix}:{name}", ())
            # A plural goes to a one-colour icon of its singular before it goes to an emoji.
            is_taken = name in taken or (bool(emoji) and name.removesuffix("s") in taken)
            own_words = tuple(word for word in words if word not in shadowing)
            yield FoundIcon(
                f"{prefix}:{name}" if is_taken else name, _TITLES[prefix], own_words, emoji
            )
        taken.update(bundled.names, SYNONYMS)
