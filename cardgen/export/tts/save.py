"""An Arrangement as a save."""

import json
from collections import Counter

from cardgen.compose.table.clusters import DIE
from cardgen.compose.table.model import Arrangement, Label, Seat, TableObject
from cardgen.export.resources import resource
from cardgen.export.tts import units
from cardgen.export.tts.objects import (
    TILE_THICKNESS,
    DesignCache,
    Json,
    Objects,
    Pose,
    card_tag,
    escape_markup,
    rgb,
    transform,
    vector,
)

_HAND_WIDTH, _HAND_HEIGHT, _HAND_DEPTH = 11.8, 9.2, 4.9
_HAND_Y = 4.81
_GAP = 1.5  # A pile and the line around it are this many millimetres apart.


def document(name: str, objects: list[Json]) -> Json:
    """Return what saves and saved objects have in common."""
    return {
        "SaveName": escape_markup(name),
        "Date": "1/1/2000 12:00:00 AM",  # It is fixed, so that a build repeats.
        "VersionNumber": "v13.2.2",
        "GameMode": escape_markup(name),
        "GameType": "",
        "GameComplexity": "",
        "Tags": [],
        "Gravity": 0.5,
        "PlayArea": 0.5,
        "Table": "",
        "Sky": "",
        "Note": "",
        "TabStates": {},
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        "ObjectStates": objects,
    }


class Save:
    def __init__(self, table: Arrangement, designs: DesignCache, booklet_url: str | None) -> None:
        self._table = table
        self._designs = designs
        self._booklet_url = booklet_url
        self._scale = table.scale / units.UNIT
        self._objects = Objects(designs, self._scale)
        self._dealt = Counter(to for _, to in table.dealt())
        self._held = dict.fromkeys(table.seats, 0)

    def json(self) -> Json:
        table = self._table
        things = [t for t in table.objects if t.kind != "booklet" or self._booklet_url]
        made = {thing: self._thing(thing) for thing in things if thing.kind != "space"}
        objects = list(made.values())
        for seat in table.seats:
            objects.append(self._hand_zone(seat))
            for card in seat.hand:
                objects.append(self._objects.piece(card, self._in_hand(seat)) | {"Hands": True})
        objects += map(self._label, table.labels)
        plan = [self._step(t, made[t]) for t in made if t.shuffled or t.deals]
        colors = list(units.SEAT_COLORS)[: len(table.seats)]
        return document(self._designs.job.project.title, objects) | {
            "EpochTime": 946684800,
            "Table": units.TABLE,
            "Sky": "Sky_Museum",
            "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
            "Turns": {"Enable": False, "Type": 1, "TurnOrder": colors, "PassTurns": True},
            "TabStates": {"0": self._notebook(colors)},
            "SnapPoints": [point for thing in things for point in self._snap_points(thing)],
            "VectorLines": [self._outline(t) for t in things if t.kind in ("pile", "space")],
            # The script is the same for every game, so none of a project's text is ever run.
            "LuaScript": resource("export/tts/setup.lua") if plan else "",
            "LuaScriptState": json.dumps({"piles": plan}) if plan else "",
        }

    def _pose(self, part: TableObject | Label) -> Pose:
        turn = units.UPRIGHT + 180 * part.turned
        return Pose(part.x * self._scale, -part.y * self._scale, turn=turn)

    def _thing(self, thing: TableObject) -> Json:
        objects, pose = self._objects, self._pose(thing)._replace(face_up=thing.face_up)
        if thing.on:
            pose = pose._replace(y=pose.y + 2 * TILE_THICKNESS)
        if thing.kind == "pile":
            return objects.pile(thing.name, thing.cards, pose)
        if thing.kind == "bag":
            bag = objects.bag(thing.name, thing.cards, pose, thing.endless)
            for held in bag["ContainedObjects"] if thing.deals else ():
                held["Hands"] = True
            return bag
        if thing.kind == "die":
            place = transform(pose, 0.7, DIE * self._scale / units.DIE_WIDTH, flat=False)
            return objects.plain(f"Die_{thing.sides}", "die", place)
        if thing.kind == "booklet":
            place = transform(pose, 0.1, thing.height * self._scale / units.BOOKLET_HEIGHT)
            pdf = {"PDFUrl": self._booklet_url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
            name = escape_markup(thing.name)
            return objects.plain("Custom_PDF", "booklet", place, Nickname=name, CustomPDF=pdf)
        (card,) = thing.cards
        is_board = self._designs.job.project.decks[card.deck].kind == "board"
        return objects.piece(card, pose) | {"Locked": is_board and not thing.on}

    def _hand_width(self, seat: Seat) -> float:
        return min(2 * _HAND_WIDTH, units.TABLE_WIDTH / len(self._table.seats[seat.far :: 2]) - 2)

    def _hand_pose(self, seat: Seat) -> Pose:
        z = units.HAND_Z if seat.far else -units.HAND_Z
        return Pose(seat.x * self._scale, z, turn=units.UPRIGHT + 180 * seat.far)

    def _hand_zone(self, seat: Seat) -> Json:
        color = list(units.SEAT_COLORS)[seat.number - 1]
        pose = self._hand_pose(seat)
        place = transform(pose._replace(y=_HAND_Y, turn=pose.turn + 180), 0, 1)
        place |= {"scaleX": self._hand_width(seat), "scaleY": _HAND_HEIGHT, "scaleZ": _HAND_DEPTH}
        return self._objects.plain(
            "HandTrigger",
            f"hand {color}",
            place,
            Nickname=escape_markup(seat.name),
            ColorDiffuse=rgb(*units.SEAT_COLORS[color]) | {"a": 0.0},
            Locked=True,
            FogColor=color,
        )

    def _in_hand(self, seat: Seat) -> Pose:
        """Return the next place in a hand. The zone spreads its cards out by itself."""
        count = len(seat.hand) + self._dealt[seat]
        step = min(2.3, (self._hand_width(seat) - 3) / count) * (-1 if seat.far else 1)
        index, pose = self._held[seat], self._hand_pose(seat)
        self._held[seat] += 1
        return pose._replace(x=pose.x + (index - (count - 1) / 2) * step, y=3 + index / count)

    def _step(self, thing: TableObject, made: Json) -> Json:
        deals = []
        for card, to in zip(thing.cards, thing.deals, strict=False):
            pose = self._in_hand(to) if isinstance(to, Seat) else self._pose(to)
            position = vector(pose.x, pose.y + 0.3, pose.z)
            rotation = vector(0, self._objects.turn(card, pose.turn), 0)
            deals.append({"position": position, "rotation": rotation})
        return {"guid": made["GUID"], "shuffle": thing.shuffled, "deals": deals}

    def _label(self, label: Label) -> Json:
        pose = self._pose(label)
        place = transform(pose._replace(turn=pose.turn + 180), 0.01, 1) | {"rotX": 90.0}
        text = {
            "Text": escape_markup("\n".join(label.lines)),
            "colorstate": rgb(1, 1, 1),
            "fontSize": max(round(label.size * self._scale * units.FONT_POINTS), 1),
        }
        return self._objects.plain("3DText", f"text {label.text}", place, Locked=True, Text=text)

    def _point(self, thing: TableObject, x: float, y: float, lift: float = 0) -> Json:
        point = thing.point(x, y)
        return vector(point.x * self._scale, units.SURFACE + lift, -point.y * self._scale)

    def _snap_points(self, thing: TableObject) -> list[Json]:
        if thing.kind in ("pile", "space"):
            middle = self._point(thing, thing.width / 2, thing.height / 2)
            return [{"Position": middle, "Tags": [card_tag(self._designs.job)]}]
        centres = [(box.x + box.width / 2, box.y + box.height / 2) for box in thing.spaces]
        return [{"Position": self._point(thing, x, y, TILE_THICKNESS)} for x, y in centres]

    def _outline(self, thing: TableObject) -> Json:
        start, right, bottom = (-_GAP, thing.width + _GAP, thing.height + _GAP)
        corners = (start, start), (right, start), (right, bottom), (start, bottom)
        return {
            "points3": [self._point(thing, x, y, 0.005) for x, y in corners],
            "color": rgb(1, 1, 1),
            "thickness": 0.04,
            "rotation": vector(0, 0, 0),
            "loop": True,
            "square": True,
        }

    def _notebook(self, colors: list[str]) -> Json:
        seats = zip(colors, self._table.seats, strict=True)
        words = self._designs.job.project.words
        lines = [f"{words(color.lower())}: {seat.name}" for color, seat in seats]
        return {
            "title": escape_markup(words("seats")),
            "body": escape_markup("\n".join(lines)),
            "color": "Grey",
            "visibleColor": rgb(0.5, 0.5, 0.5),
            "id": 0,
        }
