"""Filters that only layouts have: for colours, and for listing a card's own fields."""

import colorsys
import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardgen.diagnostics import did_you_mean
from cardgen.diagnostics.budget import Budget
from cardgen.expressions import ExpressionError, as_text
from cardgen.frame import colors
from cardgen.frame.model import Color
from cardgen.layout.language import paints, values
from cardgen.layout.language.look_filters import look_filters
from cardgen.layout.project_fields import ProjectFields
from cardgen.layout.text.markup import emboldened
from cardgen.load.looks import role_value
from cardgen.load.project import Card, Project
from cardgen.load.roles.headings import color_of
from cardgen.load.roles.model import LAYOUT_ROLES, UNLISTED_ROLES
from cardgen.load.words.catalogue import Wording, catalogue

# Each is dark enough for white text, and neighbours in the list lie far apart in hue.
PALETTE = (
    "#a8362c",
    "#1f6b78",
    "#96600d",
    "#5a3f8f",
    "#3d7035",
    "#9c2f62",
    "#28528f",
    "#b04e14",
    "#4c5560",
    "#6b4630",
)
UNTYPED = "#2f4a63"
_NOT_DETAILS = frozenset(
    {"id", "deck", "name", "type", "count", "text", "flavor", "art"}
    | {"like", "layout", "back", "size", "shape", "ignore"}
)
_MAX_FIGURE, _MAX_WORD = 5, 20  # These count characters.
_SENTENCE_ENDS = (".", "!", "?")


def type_colors(types: Iterable[str]) -> dict[str, str]:
    """Give each type its own colour. It comes from the name, so a new type seldom moves others."""
    chosen: dict[str, str] = {}
    free: list[int] = []
    for turn, name in enumerate(sorted(set(types) - {""})):
        free = free or list(range(len(PALETTE)))
        preferred = zlib.crc32(name.casefold().encode(errors="replace")) % len(PALETTE)
        slot = next((slot for slot in free if slot >= preferred), free[0])
        free.remove(slot)
        chosen[name] = _shifted(PALETTE[slot], turn // len(PALETTE))
    return chosen


def _shifted(color: str, rounds: int) -> str:
    if not rounds:
        return color
    hue, light, saturation = colorsys.rgb_to_hls(*paints.color(color).rgb)
    return colors.hex_code(
        Color(*colorsys.hls_to_rgb(hue + 0.045 * rounds, light * 0.68, saturation))
    )


def _filter(function: Callable[..., Any]) -> Callable[..., Any]:
    def applied(budget: Budget, *arguments: Any) -> Any:
        try:
            return function(*arguments)
        except values.BadValueError as error:
            raise ExpressionError(error.message, error.hint, error.subject) from None

    return applied


def _mix(one: Any, other: Any, share: Any = 0.5) -> str:
    return colors.hex_code(colors.mix(paints.color(one), paints.color(other), values.share(share)))


def _ink(background: Any, dark: Any = "#000000", light: Any = "#ffffff") -> Any:
    behind = paints.color(background)
    return max((dark, light), key=lambda ink: colors.contrast(paints.color(ink), behind))


def _label(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|_", " ", name).strip()
    return words.upper() if len(words) == 2 and words.islower() else words[:1].upper() + words[1:]


def _detail(name: str, label: str, value: Any, words: Wording) -> dict[str, Any]:
    """Describe a field. Its kind says how much room it needs."""
    label, text = _label(label), _printed(value, words)
    parts = []
    if isinstance(value, dict):
        parts = [
            _detail(k, words.label(k), v, words) for k, v in value.items() if _printed(v, words)
        ]
    if parts and all(part["kind"] in ("figure", "word") for part in parts):
        kind = "group"
    elif max(len(text), len(label)) > _MAX_WORD or "\n" in text or text.endswith(_SENTENCE_ENDS):
        kind = "note"
    else:
        # One or two capitals, such as X or K, count as a figure.
        is_word = text.isalpha() and not (len(text) <= 2 and text.isupper())
        kind = "figure" if len(text) <= _MAX_FIGURE and not is_word else "word"
    return {"name": name, "label": label, "value": text, "kind": kind, "parts": parts}


def _printed(value: Any, words: Wording, inside: bool = False) -> str:
    """Print a value, however deeply it nests."""
    if isinstance(value, dict):
        parts = [
            f"{words.label(key)}:\u00a0{text}"
            for key, v in value.items()
            if (text := _printed(v, words, True))
        ]
    elif isinstance(value, list):
        parts = [text for part in value if (text := _printed(part, words, True))]
    else:
        return words.printed(value).strip()
    return f"({', '.join(parts)})" if inside and len(parts) > 1 else ", ".join(parts)


def layout_filters(
    project: Project, fields: ProjectFields, icon_for: Callable[[str], str]
) -> dict[str, Callable[..., Any]]:
    by_type = type_colors(fields.types)

    def original_type(name: Any) -> str:
        """A type looks the same in every language, so its look follows from its original name."""
        return fields.original_types.get(as_text(name), as_text(name))

    def type_color(name: Any) -> str:
        text = original_type(name)
        return by_type.get(text) or type_colors([text]).get(text, UNTYPED)

    def heading(typed: str) -> str:
        """The cost has one name, whether a look gives it a badge or lists it."""
        word = project.words("cost")
        return word if typed.casefold() == "cost" and word != "cost" else typed

    def details(card: Any, *skipped: Any) -> list[Any]:
        if not isinstance(card, Mapping):
            raise ExpressionError("'details' needs a card", "Write card | details.")
        deck = project.decks.get(card.deck) if isinstance(card, Card) else None
        labels, roles = (deck.labels, deck.roles) if deck else ({}, {})
        return [
            _detail(name, heading(labels.get(name) or name), card[name], project.words)
            for name in card
            if (roles[name] not in UNLISTED_ROLES if name in roles else name not in _NOT_DETAILS)
            and name not in skipped
            and roles.get(name, name) not in skipped
            and _printed(card[name], project.words)
        ]

    def role(card: Any, wanted: Any) -> Any:
        """Return the card's value in the column that has this role, or None."""
        if not isinstance(card, Card) or wanted not in LAYOUT_ROLES:
            hint = f"Write card | role('cost'). The roles are {', '.join(LAYOUT_ROLES)}."
            raise ExpressionError("'role' needs a card and the name of a role", hint)
        value = role_value(project, card, wanted)
        return color_of(as_text(value)) if wanted == "color" else value

    def word(key: Any) -> str:
        """Return one of cardgen's own words, in the cards' language."""
        if (name := as_text(key)) not in catalogue("en"):
            hint = did_you_mean(name, catalogue("en")) or "Write a key, as in 'cost' | word."
            raise ExpressionError(f"cardgen has no word '{name[:60]}'", hint)
        return project.words(name)

    filters: dict[str, Callable[..., Any]] = {
        "alpha": lambda color, share: colors.hex_code(
            paints.color(color)._replace(alpha=values.share(share))
        ),
        "bold": lambda text: emboldened(as_text(text)),
        "darken": lambda color, share: _mix(color, "#000", share),
        "details": details,
        "icon": lambda words: icon_for(as_text(words)),
        "ink": _ink,
        "lighten": lambda color, share: _mix(color, "#fff", share),
        "mix": _mix,
        "original_type": original_type,
        "role": role,
        "type_color": type_color,
        "word": word,
    }
    filters |= look_filters(project, fields.kinds, dict(filters))
    return {name: _filter(function) for name, function in filters.items()}
