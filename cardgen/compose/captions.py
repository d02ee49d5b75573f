"""Phrases that several targets print."""

from typing import TYPE_CHECKING

from cardgen.expressions import as_text
from cardgen.load.project import Card, Project

if TYPE_CHECKING:
    from cardgen.layout.text import TextStyle, Typesetter


def version_of(project: Project) -> str:
    return as_text(project.game.get("version"))


def game_name(project: Project) -> str:
    return f"{project.title} {version_of(project)}".strip()


def players_of(project: Project) -> str:
    """Return "2-4 players" for 2-4. What ends in words of its own is left as it was typed."""
    players = as_text(project.game.get("players")).strip()
    if not players.rstrip("+")[-1:].isdigit():
        return players
    return project.words("player_count", n=players)


def type_name(card: Card) -> str:
    """Return the card's type as players read it, which a translation may have renamed."""
    return as_text(card["type"]) if "type" in card.original else card.type


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, this keeps a later capital, such as a German noun's."""
    return text[:1].upper() + text[1:]


def shortened(typesetter: "Typesetter", text: str, style: "TextStyle", width: float) -> str:
    """Return one line of *text* that fits *width*, ending in an ellipsis if it was cut short."""
    text = " ".join(text[:400].split())
    while len(text) > 1 and (natural := typesetter.measure(text, style)) > width + 0.01:
        text = text[: max(0, min(len(text) - 2, int(len(text) * width / natural)))].rstrip() + "…"
    return text
