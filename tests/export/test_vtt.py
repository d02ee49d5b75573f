"""The .vtt file, read as the site's server reads it."""

import io
import json
import zipfile
from collections import Counter
from ctypes import c_int32

import pytest
from PIL import Image
from support.tabletop import pieces, read_save

TABLE = """
table:
  players: [Ann, Bob]
  places:
    - {name: Draw, pile: quests, shuffled: true, deal: 2, reveal: 1, at: left}
    - {lay: ports}
    - {lay: Ada, on: North}
    - {hand: actions, at: Bob}
    - {dice: d10}
"""


class Room:
    def __init__(self, build):
        (path,) = build.glob("vtt/*.vtt")
        with zipfile.ZipFile(path) as archive:
            self.widgets = json.loads(archive.read("0.json"))
            # The server names each asset by itself, whatever the entry is called.
            self.assets = {
                f"/assets/{c_int32(entry.CRC).value}_{entry.file_size}": archive.read(entry)
                for entry in archive.infolist()
                if entry.filename.startswith("assets/")
            }
        self.meta = self.widgets.pop("_meta")

    def all(self, kind):
        return [widget for widget in self.widgets.values() if widget["type"] == kind]

    def properties(self, card):
        deck = self.widgets[card["deck"]]
        return deck["cardDefaults"] | deck["cardTypes"][card["cardType"]] | card

    def color(self, card, face):
        (image,) = self.widgets[card["deck"]]["faceTemplates"][face]["objects"]
        data = self.assets[self.properties(card)[image["dynamicProperties"]["value"]]]
        picture = Image.open(io.BytesIO(data)).convert("RGB")
        return picture.getpixel((picture.width // 2, picture.height * 6 // 10))

    def held(self, parent):
        children = [w for w in self.widgets.values() if w.get("parent") == parent]
        return [c for w in children for c in ([w] if w["type"] == "card" else self.held(w["id"]))]


def test_the_room_holds_the_same_table_as_the_save(built, game):
    build = built(game + TABLE, only="tts,vtt")
    room, save = Room(build), read_save(build)
    cards = [room.properties(card) for card in room.all("card")]
    assert Counter(card["name"] for card in cards) == Counter(p["Nickname"] for p in pieces(save))
    assert isinstance(room.meta["version"], int) and room.meta["info"]["image"] in room.assets
    for card in room.all("card"):
        assert room.color(card, 0) == pytest.approx((0x22, 0x44, 0x88), abs=8)
        assert room.color(card, 1) == pytest.approx((0xCC, 0x88, 0x44), abs=8)
    for name, widget in room.widgets.items():
        assert widget["id"] == name and widget.get("parent", name) in room.widgets
        shown = room.properties(widget) if widget["type"] == "card" else widget
        if "width" in shown and "parent" not in shown:
            assert (
                0 <= shown["x"] <= 1600 - shown["width"]
                and 0 <= shown["y"] <= 1000 - shown["height"]
            )
    north, ada = (next(card for card in cards if card["name"] == name) for name in ("North", "Ada"))
    assert 0 < ada["x"] - north["x"] < north["width"] and ada["layer"] > north["layer"]
    assert [len(die["faces"]) for die in room.all("dice")] == [10]


def test_cards_are_shuffled_dealt_and_wait_for_their_seat(built, game):
    room = Room(built(game + TABLE, only="vtt"))
    (draw,) = [holder for holder in room.all("holder") if "gameStartRoutine" in holder]
    shuffle, *moves = draw["gameStartRoutine"]
    assert shuffle == {"func": "SHUFFLE", "holder": draw["id"]} and len(room.held(draw["id"])) == 9
    dealt, hands = Counter(move["to"] for move in moves), {}
    for seat in room.all("seat"):
        (take,) = seat["playerChangeRoutine"]
        assert take["to"] == seat["id"] and room.widgets[seat["hand"]]["childrenPerOwner"]
        hands[seat["displayEmpty"]] = len(room.held(take["from"])) + dealt.pop(take["from"])
    assert hands == {"Ann": 2, "Bob": 6} and dealt.total() == 1


def test_a_large_piece_shrinks_to_lie_in_its_bag(built, game):
    room = Room(built(game + "table: {places: [{bag: boards}]}", only="vtt"))
    (track,) = [card for card in map(room.properties, room.all("card")) if card["name"] == "Track"]
    bag = room.widgets[track["parent"]]
    assert track["width"] * track["scale"] <= bag["width"] and bag["onLeave"] == {"scale": 1}


def takes(holder, piece):
    """The site's rule: a holder takes a piece that has all the properties of one drop target."""
    targets = holder.get("dropTarget", {"type": "card"})
    targets = targets if isinstance(targets, list) else [targets]
    return any(target.items() <= piece.items() for target in targets)


def test_a_marker_lies_on_a_card_or_a_deck_without_joining_it(built, game):
    room = Room(built(game + TABLE, only="vtt"))
    cards = {card["name"]: card for card in map(room.properties, room.all("card"))}
    coin, storm, sail, north = (cards[name] for name in ("Coin", "Storm", "Sail", "North"))
    assert storm["onPileCreation"] == sail["onPileCreation"]
    assert len({json.dumps(piece["onPileCreation"]) for piece in (coin, storm, north)}) == 3
    (draw,) = [holder for holder in room.all("holder") if "gameStartRoutine" in holder]
    market = room.widgets[draw["gameStartRoutine"][-1]["to"]]
    for holder in (draw, market):
        assert takes(holder, storm) and takes(holder, sail) and not takes(holder, coin)
    bag = room.widgets[coin["parent"]]
    assert bag["preventPiles"] and takes(bag, coin) and not takes(bag, storm)
    # The site counts, shuffles and deals only those children that their holder would take.
    for holder in room.all("holder"):
        assert all(takes(holder, room.properties(card)) for card in room.held(holder["id"]))


def test_two_builds_give_the_same_bytes(built, game):
    first, second = (built(game + TABLE, only="vtt") / "vtt/harbour.vtt" for _ in range(2))
    assert first.read_bytes() == second.read_bytes()


def test_too_many_pieces_are_refused(cardgen, project):
    folder = project({"cards.yaml": "cards: [{name: A, count: 5001}]"})
    result = cardgen("build", folder, "--only", "vtt")
    assert result.exit_code == 1 and "5001 pieces" in result.stdout + result.stderr
