"""The filters that the built-in looks are made with. Any layout may use them."""

import re
import zlib
from collections.abc import Callable
from typing import Any

from cardgen.expressions import ExpressionError, as_text
from cardgen.load.looks import role_value
from cardgen.load.project import Card, Project
from cardgen.load.roles.headings import color_of
from cardgen.load.roles.model import is_unheaded

# A designer who types "brown" means wood, and CSS's brown is nearly red.
_PRINT_COLORS = {
    "red": "#b5382d", "orange": "#d9731f", "yellow": "#e3b52c", "green": "#3d7a3a",
    "blue": "#2a5fa3", "purple": "#64408f", "pink": "#d4638f", "brown": "#7a5230",
    "gray": "#6b7078", "grey": "#6b7078", "black": "#26242a", "white": "#d9d4c7",
    "gold": "#c79a2e",
}  # fmt: skip
_PLAIN_ICONS = ("star", "gem", "flag", "sun", "moon", "crown", "key", "bolt")
_SYMBOL = re.compile(r"\{([^{}]{1,30})\}|(\d{1,3}|[A-Z])")
_MOST_SYMBOLS = 7
_SENTENCE_END = re.compile(r"\n+|(?<=[.!?:;]) +")
_LINE_END_COST = 25  # A paragraph's last line is about this many letters short of full.


def look_filters(
    project: Project,
    kinds: dict[tuple[str, str], str],
    base: dict[str, Callable[..., Any]],
) -> dict[str, Callable[..., Any]]:
    """*base* holds the other filters of layouts, and *kinds* comes from `project_fields`."""

    def own_color(card: Card) -> str | None:
        return _print_color(as_text(role_value(project, card, "color")))

    def own_icon(card: Card) -> str:
        return str(base["icon"](as_text(role_value(project, card, "icon")).strip("{} ")))

    def card_color(card: Any) -> Any:
        # A type called Red is red, but one called Chocolate or Linen means no colour.
        named = _PRINT_COLORS.get(color_of(_card(card).type) or "")
        return own_color(card) or named or base["type_color"](card.type)

    def card_icon(card: Any) -> Any:
        plain = _PLAIN_ICONS[
            zlib.crc32(_card(card).type.encode(errors="replace")) % len(_PLAIN_ICONS)
        ]
        name = as_text(card.untranslated("name"))  # Every language gets the same picture.
        title = name if len(name) < 40 else ""  # A sentence is about too many things.
        return own_icon(card) or base["icon"](title) or base["icon"](card.type) or plain

    def stats(card: Any) -> list[Any]:
        # A colour or an icon that cannot be shown as one is listed, so that it is not lost.
        shown = ["color"] * bool(own_color(_card(card))) + ["icon"] * bool(own_icon(card))
        roles = project.decks[card.deck].roles if card.deck in project.decks else {}
        return [
            detail
            | {
                "kind": kinds.get((card.deck, detail["name"]), detail["kind"]),
                "label": "" if is_unheaded(detail["label"]) else detail["label"],
                "role": roles.get(detail["name"], detail["name"]),
            }
            for detail in base["details"](card, *shown)
        ]

    return {
        "card_color": card_color,
        "card_icon": card_icon,
        "stats": stats,
        "symbols": _symbols,
        "text_parts": _text_parts,
    }


def _print_color(text: str) -> str | None:
    named = color_of(text)
    return named and _PRINT_COLORS.get(named, named)


def _card(value: Any) -> Card:
    if not isinstance(value, Card):
        raise ExpressionError("this filter needs a card", "Write it after 'card |'.")
    return value


def _symbols(cost: Any) -> list[str]:
    """Return ["2", "R", "R"] for 2RR or {2}{R}{R}, and nothing for a cost in words."""
    text = as_text(cost).replace(" ", "")[:200]
    found = [braced or bare for braced, bare in _SYMBOL.findall(text)]
    is_whole = not _SYMBOL.sub("", text) and not re.search(r"\d{4}", text)
    return found if is_whole and len(found) <= _MOST_SYMBOLS else []


def _text_parts(card: Any, room: Any) -> list[str]:
    """Return the text for the face and for the back. Only a back that prints the rest gets any."""
    text = as_text(_card(card).get("text"))
    goes_on = card.back is not None and "reference-back" in card.back.name
    if not goes_on or not isinstance(room, int | float) or _needed_room(text) <= room:
        return [text, ""]
    # A text too long for both sides at full size shrinks on both alike.
    room = max(room, _needed_room(text) * room / (room + 1.1 * max(room, 1000)))
    cut = 0
    for pattern in (_SENTENCE_END, re.compile(" +")):
        for end in pattern.finditer(text[: int(room)]):
            if _needed_room(text[: end.start()]) <= room and _is_outside_markup(
                text[: end.start()]
            ):
                cut = end.end()
        if cut > room / 3:
            break
    return [text[:cut].rstrip(), text[cut:]]


def _needed_room(text: str) -> int:
    return len(text) + _LINE_END_COST * text.count("\n")


def _is_outside_markup(before: str) -> bool:
    stars = re.findall(r"\*+", re.sub(r"(?m)^\* ", "", before))
    tags_are_closed = len(re.findall(r"<(?!br|p\b)\w", before)) <= len(
        re.findall(r"</(?!p>)", before)
    )
    return len(stars) % 2 == 0 and tags_are_closed and before.count("{") <= before.count("}")
