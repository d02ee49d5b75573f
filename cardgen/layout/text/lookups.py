"""Fills `{card.cost}` and `{game.hand_size}` by plain lookup. Nothing is ever evaluated."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from cardgen.diagnostics import did_you_mean
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.layout.text.markup import BRACED
from cardgen.load.project import Card, Project, Value

# This reports a fault in a text. It takes the part at fault, a code, a message and a hint.
Fault: TypeAlias = Callable[[str, str, str, str], None]

MAX_CHARACTERS = 100_000
_MAX_DEPTH = 8
_MAX_LOOKUPS = 10_000
_LOOKUP = re.compile(rf"\\\{{|(?=\{{(?:card|game)\.\w){BRACED}")


class _BadLookup(Exception):
    """Its arguments are a diagnostic's code, message and hint."""


def fill(
    text: str,
    card: Card | None,
    project: Project,
    fault: Fault,
) -> str:
    """Fill the lookups in *text*. One that fails stays as typed, and is passed to *fault*."""
    if "{card." not in text and "{game." not in text:
        return text
    filler = _Filler(project)

    def filled(match: re.Match[str]) -> str:
        try:
            return filler.expand(match, card, 0)
        except _BadLookup as failure:
            fault(match[0], *failure.args)
        except LimitError:
            message = f"this text quotes more than {MAX_CHARACTERS:,} characters"
            fault(match[0], "limit", f"{message} or {_MAX_LOOKUPS:,} fields", "Quote fewer fields.")
        return match[0]

    return _LOOKUP.sub(filled, text)


class _Filler:
    def __init__(self, project: Project) -> None:
        self._game, self._words = project.game, project.words
        self._characters, self._lookups = Budget(MAX_CHARACTERS), Budget(_MAX_LOOKUPS)

    def expand(self, match: re.Match[str], card: Card | None, depth: int) -> str:
        if match["name"] is None:
            return match[0]
        if depth > _MAX_DEPTH:
            hint = "Take the lookup out of one of the texts in the circle."
            raise _BadLookup("bad-value", f"'{match[0]}' quotes itself, in a circle", hint)
        self._lookups.spend(1)
        self._characters.spend(0)  # It may have run out in an earlier lookup.
        value, owner = self._value(match["name"], card)
        text = self._words.printed(value)
        self._characters.spend(len(text))
        # In a quoted text, `card` is the card that the text belongs to.
        return _LOOKUP.sub(lambda inner: self.expand(inner, owner, depth + 1), text)

    def _value(self, path: str, card: Card | None) -> tuple[Value, Card | None]:
        root, *keys = path.split(".")
        if root == "card" and card is None:
            hint = "Only a card's text can quote its fields."
            raise _BadLookup("broken-reference", f"'{{{path}}}' has no card to read", hint)
        value: Value = card if root == "card" else dict(self._game)
        for key in keys:
            if value is None:
                break
            card = value if isinstance(value, Card) else card
            known = value if isinstance(value, Mapping) else {}
            name = key if key in known else re.sub(r"[ -]+", "_", key.strip().lower())
            if name not in known:
                names = ", ".join(list(known)[:20]) or "none"
                hint = did_you_mean(key, known) or f"The fields there are: {names}."
                raise _BadLookup("unknown-key", f"'{{{path}}}' names no field '{key}'", hint)
            value = known[name]
        if value is None:
            hint = "Give the field a value, or take the lookup out of the text."
            raise _BadLookup("missing-key", f"'{{{path}}}' is empty", hint)
        return value, card
