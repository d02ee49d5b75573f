"""Reads a save by Tabletop Simulator's rules. It shares no code with the exporter."""

import json
from functools import lru_cache
from itertools import combinations
from pathlib import Path

from PIL import Image

PIECES = ("Card", "Custom_Tile", "Figurine_Custom")
MM = 3.06 / 88.9  # a poker card at scale 1 is 3.06 units high

# One flat colour a side, with a black mark in the top left corner to show which way is up.
SWATCH = """
elements:
  ground: {type: rect, box: bleed, fill: "{{ card.FIELD }}"}
  mark: {type: rect, box: [25%, 25%, 15%, 15%], fill: black}
"""
SWATCHES = {f"{side}.yaml": SWATCH.replace("FIELD", f"{side}_color") for side in ("face", "back")}


def read_save(build):
    (path,) = (build / "tts").glob("*.json")
    return json.loads(path.read_text("utf-8"))


def file_of(url):
    """The game's own saves hold the plain path after this scheme."""
    assert url.startswith("file:///")
    return Path("/", url.removeprefix("file:///"))


@lru_cache(maxsize=4)
def picture(url):
    with Image.open(file_of(url)) as image:
        assert max(image.size) <= 4096
        return image.copy()


def everything(objects):
    for obj in objects:
        yield obj
        yield from everything(obj.get("ContainedObjects", []))


def pieces(save):
    return [obj for obj in everything(save["ObjectStates"]) if obj["Name"] in PIECES]


def named(save, nickname):
    return [obj for obj in save["ObjectStates"] if obj["Nickname"] == nickname]


def sides(piece):
    """Return the face and the back as the game cuts them out."""
    if "CustomImage" in piece:
        urls = piece["CustomImage"]["ImageURL"], piece["CustomImage"]["ImageSecondaryURL"]
        return picture(urls[0]), picture(urls[1] or urls[0])
    number, index = divmod(piece["CardID"], 100)
    sheet = piece["CustomDeck"][str(number)]
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert number >= 1
    assert (columns, rows) == (1, 1) or (2 <= columns <= 10 and 2 <= rows <= 7)
    # Unless the back is the hidden picture, the last cell is, and holds no card.
    assert index < columns * rows - (not sheet.get("BackIsHidden", False))

    def cell(url):
        image = picture(url)
        assert image.mode == "RGB"
        assert image.width % columns == image.height % rows == 0
        width, height = image.width // columns, image.height // rows
        left, top = index % columns * width, index // columns * height
        return image.crop((left, top, left + width, top + height))

    back = cell if sheet["UniqueBack"] else picture
    return cell(sheet["FaceURL"]), back(sheet["BackURL"])


def extent(obj):
    """Return the width and depth that an object covers on the table."""
    place, name = obj["Transform"], obj["Name"]
    if name == "Deck":
        return extent(obj["ContainedObjects"][0] | {"Transform": place})
    if name in PIECES:
        face = sides(obj)[0]
        depth = 3.06 if name == "Card" else 2
        width = depth * face.width / face.height
        depth = min(width, depth) if name == "Figurine_Custom" else depth
        if obj.get("CustomImage", {}).get("CustomTile", {}).get("Type") == 1 or any(
            sheet["Type"] == 3 for sheet in obj.get("CustomDeck", {}).values()
        ):
            depth *= 0.866
    else:
        width, depth = {"Custom_PDF": (3.5, 5), "Bag": (2.7, 2.7), "Infinite_Bag": (2.7, 2.7)}.get(
            name, (1.15, 1.15)
        )
    size = width * place["scaleX"], depth * place["scaleZ"]
    return size[::-1] if place["rotY"] % 180 == 90 else size


def assert_tidy(save):
    """Check that objects lie on the table or in a hand, and are apart or neatly stacked."""
    boxes = []
    hands = [obj["Transform"] for obj in save["ObjectStates"] if obj["Name"] == "HandTrigger"]
    for obj in save["ObjectStates"]:
        place = obj["Transform"]
        x, z = place["posX"], place["posZ"]
        if obj["Name"] in ("HandTrigger", "3DText") or any(is_in(h, x, z) for h in hands):
            continue
        width, depth = extent(obj)
        assert abs(x) + width / 2 < 28 and abs(z) + depth / 2 < 18.3, obj["Nickname"]
        boxes.append((place["posY"], x, z, width / 2, depth / 2, obj["Nickname"]))
    for (y, x, z, w, d, name), (y2, x2, z2, w2, d2, name2) in combinations(sorted(boxes), 2):
        apart = abs(x - x2) >= w + w2 - 0.01 or abs(z - z2) >= d + d2 - 0.01
        on_top = y2 > y + 0.05 and abs(x - x2) <= w - w2 + 0.01 and abs(z - z2) <= d - d2 + 0.01
        assert apart or on_top, (name, name2)


def is_in(zone, x, z):
    return abs(x - zone["posX"]) < zone["scaleX"] / 2 and abs(z - zone["posZ"]) < zone["scaleZ"] / 2


def lies_on(obj, host):
    (width, depth), at = extent(host), obj["Transform"]
    area = host["Transform"] | {"scaleX": width, "scaleZ": depth}
    return is_in(area, at["posX"], at["posZ"]) and at["posY"] > area["posY"]


# The few calls of https://api.tabletopsimulator.com/object/ that a set-up script needs.
_GAME = """
local objects, shuffled, placed, waiting = {}, {}, {}, {}
local function card(id)
    local self = {getQuantity = function() return -1 end, setRotation = function() end}
    function self.setPosition(at) placed[id] = at end
    return self
end
function add(guid, kind, held)
    local self = #held == 0 and card(guid) or {}
    objects[guid] = self
    if #held == 0 then return end
    function self.getQuantity() assert(not self.remainder, "the deck is gone"); return #held end
    function self.shuffle() shuffled[guid] = true end
    function self.takeObject(how)
        assert(#held > 0 and not self.remainder, "the deck is gone")
        placed[table.remove(held, 1)] = how.position
        if kind == "Deck" and #held == 1 then self.remainder = card(held[1]) end
    end
end
function getObjectFromGUID(guid) return objects[guid] end
Wait = {time = function(work) table.insert(waiting, work) end}
function play(state)
    onLoad(state)
    for _, work in ipairs(waiting) do work() end
    return shuffled, placed, onSave()
end
"""


def opened(save, state=None):
    """Run the save's script in Lua 5.2, the game's dialect, against a stand-in for the game.

    Return the GUIDs that it shuffled, where it put each card, and the state that it saves.
    """
    from lupa.lua52 import LuaRuntime

    lua = LuaRuntime()
    lua.execute(_GAME)
    lua.globals().JSON = lua.table(decode=lambda t: lua.table_from(json.loads(t), recursive=True))
    for obj in save["ObjectStates"]:
        held = [inner["GUID"] for inner in obj.get("ContainedObjects", [])]
        lua.globals().add(obj["GUID"], obj["Name"], lua.table_from(held))
    lua.execute(save["LuaScript"])
    shuffled, placed, saved = lua.globals().play(save["LuaScriptState"] if state is None else state)
    return set(shuffled), {guid: (at.x, at.z) for guid, at in placed.items()}, saved


def hands(save, placed):
    """Return the pieces in each hand zone once the script has put some there."""
    where = {
        o["GUID"]: (o["Transform"]["posX"], o["Transform"]["posZ"]) for o in save["ObjectStates"]
    }
    where |= placed
    return {
        zone["Nickname"]: [
            piece
            for piece in pieces(save)
            if piece["GUID"] in where and is_in(zone["Transform"], *where[piece["GUID"]])
        ]
        for zone in save["ObjectStates"]
        if zone["Name"] == "HandTrigger"
    }
