"""The game's objects, as JSON values."""

import hashlib
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import quote

from cardgen.compose.captions import type_name
from cardgen.compose.job import Job
from cardgen.compose.table.clusters import BAG
from cardgen.export.tts import units
from cardgen.export.tts.addresses import check_base_url, local_address
from cardgen.export.tts.sheets import SpriteSheet, SpriteSheets
from cardgen.load.project import Card

Json: TypeAlias = dict[str, Any]

CARD_TYPES = {"rect": 0, "hex": 3, "round": 4}
TILE_TYPES = {"rect": 0, "hex": 1, "round": 2}
TILE_THICKNESS = 0.1
_UNTINTED = {"r": 1.0, "g": 1.0, "b": 1.0}
_CARD_TINT = {"r": 0.713235259, "g": 0.713235259, "b": 0.713235259}


def card_tag(job: Job) -> str:
    """The snap points of piles catch only objects with this tag."""
    return escape_markup(job.project.words("tag_card"))


class Pose(NamedTuple):
    x: float = 0.0
    z: float = 0.0
    y: float = units.SURFACE  # This is the height of whatever it lies on.
    turn: float = units.UPRIGHT
    face_up: bool = True


def escape_markup(text: str) -> str:
    """Keep text from being read as BBCode, or as the game's {en} translation marks.

    The game has no escape for either, so a space without width breaks each tag.
    """
    text = text.replace("[", "[\u200b")
    return "{\u200b" + text[1:] if text.startswith("{") else text


def rgb(red: float, green: float, blue: float) -> Json:
    return {"r": float(red), "g": float(green), "b": float(blue)}


def vector(x: float, y: float, z: float) -> Json:
    return {"x": _rounded(x), "y": _rounded(y), "z": _rounded(z)}


def _rounded(value: float) -> float:
    return round(value, 4) + 0.0  # Adding 0.0 gives a float, and never -0.0.


def transform(pose: Pose, lift: float, scale: float, flat: bool = True) -> Json:
    return {
        "posX": _rounded(pose.x),
        "posY": _rounded(pose.y + lift),
        "posZ": _rounded(pose.z),
        "rotX": 0.0,
        "rotY": _rounded(pose.turn % 360),
        "rotZ": 0.0 if pose.face_up else 180.0,
        "scaleX": _rounded(scale),
        "scaleY": 1.0 if flat else _rounded(scale),
        "scaleZ": _rounded(scale),
    }


class DesignCache:
    """What all copies of a design have in common, worked out once."""

    def __init__(self, job: Job, sheets: SpriteSheets, folder: Path) -> None:
        self.job, self._folder = job, folder
        self.slots = sheets.slots
        self._texts: dict[Card, Json] = {}
        self._entries: dict[SpriteSheet, Json] = {}

    def url(self, path: str) -> str:
        base = self.job.options.base_url
        return check_base_url(base) + quote(path) if base else local_address(self._folder / path)

    def texts(self, card: Card) -> Json:
        if card not in self._texts:
            deck = self.job.project.decks[card.deck]
            text, typed = card.get("text"), card.get("tags")
            plain = "" if text is None else self.job.faces.typesetter.plain(str(text), card)
            tags = (
                typed if isinstance(typed, list) else str(typed or "").replace(";", ",").split(",")
            )
            kind = self.job.project.words(f"tag_{deck.kind}")
            names = [kind, deck.name, type_name(card), *(str(tag).strip() for tag in tags)]
            self._texts[card] = {
                "Nickname": escape_markup(card.name),
                "Description": escape_markup(plain),
                "GMNotes": card.uid,
                "Tags": list(dict.fromkeys(escape_markup(name) for name in names if name)),
            }
        return self._texts[card]

    def entry(self, sheet: SpriteSheet) -> Json:
        """Return a sheet's entry in `CustomDeck`."""
        if sheet not in self._entries:
            self._entries[sheet] = {
                "FaceURL": self.url(sheet.face.path),
                "BackURL": self.url((sheet.back or sheet.face).path),
                "NumWidth": sheet.face.columns,
                "NumHeight": sheet.face.rows,
                "BackIsHidden": True,
                "UniqueBack": sheet.unique_backs,
                "Type": CARD_TYPES[sheet.face.cut.shape],
            }
        return self._entries[sheet]


class Objects:
    """Makes the objects of one file. *scale* is in the game's units a millimetre."""

    def __init__(self, designs: DesignCache, scale: float = 1 / units.UNIT) -> None:
        self._designs = designs
        self._scale = scale
        self._guids: set[str] = set()
        self._made: dict[str, int] = {}

    def plain(self, name: str, seed: str, place: Json, **more: object) -> Json:
        return {
            "GUID": self._guid(seed),
            "Name": name,
            "Transform": place,
            "Nickname": "",
            "Description": "",
            "ColorDiffuse": _UNTINTED,
            "Locked": False,
            "Snap": True,
            "Sticky": True,
            "Tooltip": True,
            **more,
        }

    def turn(self, card: Card, turn: float) -> float:
        """Return the rotY at which a card reads as an unturned one does at *turn*."""
        return (turn - 90 * self._designs.slots[card].sheet.face.cut.turned) % 360

    def piece(self, card: Card, pose: Pose) -> Json:
        kind = self._designs.job.project.decks[card.deck].kind
        if kind == "card":
            return self._card(card, self._card_transform(card, pose))
        sheet = self._designs.slots[card].sheet
        cut, texts = sheet.face.cut, self._designs.texts(card)
        pose, height = pose._replace(turn=self.turn(card, pose.turn)), cut.height * self._scale
        image = {
            "ImageURL": self._designs.url(sheet.face.path),
            "ImageSecondaryURL": self._designs.url((sheet.back or sheet.face).path),
            "ImageScalar": 1.0,
            "WidthScale": 0.0,
        }
        if kind == "standee":
            # A standee shows its back by looking the other way.
            stood = pose._replace(turn=pose.turn + (0 if pose.face_up else 180), face_up=True)
            place = transform(stood, 0.1, height / units.FIGURINE_HEIGHT, flat=False)
            return self.plain("Figurine_Custom", card.uid, place, **texts, CustomImage=image)
        image["CustomTile"] = {
            "Type": TILE_TYPES[cut.shape],
            "Thickness": TILE_THICKNESS,
            "Stackable": kind == "token" and card.count > 1,
            "Stretch": True,
        }
        # A tile's origin is on its underside.
        place = transform(pose, 0 if pose.face_up else TILE_THICKNESS, height / units.TILE_HEIGHT)
        return self.plain("Custom_Tile", card.uid, place, **texts, CustomImage=image)

    def pile(self, name: str, cards: list[Card], pose: Pose) -> Json:
        """Return cards of one cut, listed from the top. One card alone cannot be a deck."""
        if len(cards) == 1:
            return self.piece(cards[0], pose)
        # The game lists a deck from the side of its backs.
        place = self._card_transform(cards[0], pose)
        held = [self._card(card, place) for card in (cards[::-1] if pose.face_up else cards)]
        return self.plain(
            "Deck",
            f"pile {name}",
            place | {"posY": _rounded(place["posY"] + min(len(cards) * 0.005, 3))},
            Nickname=escape_markup(name),
            Tags=[card_tag(self._designs.job)],
            ColorDiffuse=_CARD_TINT,
            HideWhenFaceDown=True,
            Hands=False,
            SidewaysCard=held[0]["SidewaysCard"],
            DeckIDs=[card["CardID"] for card in held],
            CustomDeck={key: entry for card in held for key, entry in card["CustomDeck"].items()},
            ContainedObjects=held,
        )

    def bag(self, name: str, cards: list[Card], pose: Pose, endless: bool = False) -> Json:
        upright = pose._replace(face_up=True)
        # The last thing put into a bag is the first to come out.
        held = [self.piece(card, pose) for card in (cards[:1] if endless else cards[::-1])]
        return self.plain(
            "Infinite_Bag" if endless else "Bag",
            f"bag {name}",
            transform(upright, 0.1, BAG * self._scale / units.BAG_WIDTH, flat=False),
            Nickname=escape_markup(name),
            ColorDiffuse=rgb(0.55, 0.4, 0.27),
            MaterialIndex=-1,
            MeshIndex=-1,
            ContainedObjects=held,
        )

    def _card_transform(self, card: Card, pose: Pose) -> Json:
        height = self._designs.slots[card].sheet.face.cut.height * self._scale
        turned = pose._replace(turn=self.turn(card, pose.turn))
        return transform(turned, 0.1, height / units.CARD_HEIGHT)

    def _card(self, card: Card, place: Json) -> Json:
        sheet, cell = self._designs.slots[card]
        return self.plain(
            "Card",
            card.uid,
            place,
            **self._designs.texts(card),
            ColorDiffuse=_CARD_TINT,
            HideWhenFaceDown=True,
            Hands=True,
            CardID=sheet.number * 100 + cell,
            SidewaysCard=sheet.face.cut.turned,
            CustomDeck={str(sheet.number): self._designs.entry(sheet)},
        )

    def _guid(self, seed: str) -> str:
        while True:
            self._made[seed] = self._made.get(seed, 0) + 1
            guid = hashlib.sha256(f"{seed} {self._made[seed]}".encode()).hexdigest()[:6]
            if guid not in self._guids:
                self._guids.add(guid)
                return guid
