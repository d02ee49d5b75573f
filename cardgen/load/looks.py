"""Gives cards a built-in look: the one that --look names, or the one that suits a bare file."""

import posixpath

from cardgen.load.project import Card, FileReference, Project
from cardgen.load.source import LOOKS

SMALLEST_CARD = 36  # A component under this many mm across gets the token layout.
_LONG_TEXT = 900  # So many letters no longer read well on one side of a poker card.
# These put some of a card's own words on its back.
_TWO_SIDED = ("flash", "reference")
_TRADING_ROLES = {"cost", "rarity", "back_text", "color", "icon"}


def apply_look(project: Project, asked: str | None) -> None:
    cards = [card for card in project.cards if _takes_a_look(project, card, asked is not None)]
    if cards and (asked or project.is_bare):
        look, why = (asked, "") if asked else _suited(project, cards)
        project.look = look
        if not asked:
            project.look_note = f"Look: {look}, since {why}. --look chooses another."
        face, back = (FileReference(f"<{name}>", project.where) for name in (look, back_of(look)))
        for card in cards:
            card.layout = None if look == "default" else face
            if look != "default" and (asked or look in _TWO_SIDED):
                card.back = card.back or back
    for card in project.cards:
        # An answer must be printed somewhere, whichever layout the face has.
        if card.back is None and role_value(project, card, "back_text") is not None:
            name = posixpath.basename(card.layout.name).strip("<>") if card.layout else ""
            look = name if name in LOOKS[1:] else "flash"
            card.back = FileReference(f"<{back_of(look)}>", project.where)


def back_of(look: str) -> str:
    return look if look == "default" else f"{look}-back"


def role_value(project: Project, card: Card, role: str) -> object:
    """Return the card's value in the column that has this role, or None."""
    roles = project.decks[card.deck].roles if card.deck in project.decks else {}
    values = (card.get(name) for name in roles if roles[name] == role)
    return next((value for value in values if value is not None), None)


def _takes_a_look(project: Project, card: Card, replaces: bool) -> bool:
    """Tokens, boards and finished pictures keep their layouts."""
    if card.layout and (not replaces or card.layout.name in project.finished):
        return False
    is_small = card.size is not None and min(card.size) < SMALLEST_CARD
    return project.decks[card.deck].kind == "card" and card.shape in (None, "rect") and not is_small


def _suited(project: Project, cards: list[Card]) -> tuple[str, str]:
    roles = {role for deck in project.decks.values() for role in deck.roles.values()}
    has_art = any(card.get("art") and "://" not in str(card["art"]) for card in cards)
    if "back_text" in roles and not has_art:
        return "flash", "a column holds answers"
    if any(len(str(card.get("text") or "")) > _LONG_TEXT for card in cards):
        return "reference", "some text is too long for one side"
    if has_art and roles & _TRADING_ROLES:
        role = min(roles & _TRADING_ROLES).replace("_", " ")
        return "trading", f"the cards have art, and a column for the {role}"
    if has_art:
        return "default", "the cards have art"
    if {card.type.casefold() for card in cards} == {"black", "white"}:
        return "party", "the types are black and white"
    if any(card.get("art") for card in cards):
        return "prototype", "the art is at web addresses, which a build does not fetch"
    return "prototype", "there is no art"
