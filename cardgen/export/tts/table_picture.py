"""The table from above, read out of the save itself, as it lies once its script has dealt."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.compose.booklet.plan import ReadingCopy
from cardgen.compose.job import Job
from cardgen.compose.table.model import LINE_HEIGHT, around
from cardgen.compose.table.top_view import TablePainter, TopView
from cardgen.diagnostics import Report
from cardgen.export.tts import units
from cardgen.export.tts.objects import Json
from cardgen.export.tts.sheets import SpriteImage, turned_for_cell
from cardgen.frame.geometry import rectangle, translate
from cardgen.frame.model import Box, Color, Frame, Gradient, Group, Item, Shape
from cardgen.layout.text import Typesetter
from cardgen.load.files import content_hash

_IVORY = Color(0.96, 0.94, 0.88)
_HEX_DEPTH = 0.866


class VisibleObject(NamedTuple):
    seen: TopView  # It has no Frame yet.
    picture: SpriteImage | None = None
    cell: int = 0


class TablePicture:
    """*pictures* stand in for the files that the game would load, by URL."""

    def __init__(
        self, job: Job, save: Json, pictures: dict[str, SpriteImage], rules: ReadingCopy | None
    ) -> None:
        self._job, self._rules = job, rules
        self._pictures = pictures
        # The game draws labels in its own font, so a letter that ours lack is no fault to report.
        typesetter = Typesetter(job.project, job.faces.pictures, Report())
        self._painter = TablePainter(typesetter, _IVORY._replace(alpha=0.55))
        objects = sorted(_after_dealing(save), key=lambda o: float(o["Transform"]["posY"]))
        self._hands = [o for o in objects if o["Name"] == "HandTrigger"]
        self._texts = [o for o in objects if o["Name"] == "3DText"]
        self._shown = [_outlined_space(line) for line in save["VectorLines"]]
        self._shown += [
            self._visible(o) for o in objects if o["Name"] not in ("HandTrigger", "3DText")
        ]

    @property
    def key(self) -> str:
        """Return a hash of all that is visible, without laying out any card."""
        digests = [
            getattr(self._job.digests(picture.cards[cell]), "back" if picture.backs else "face")
            for _, picture, cell in self._shown
            if picture
        ]
        seen = [shown.seen for shown in self._shown]
        fonts = self._painter.text("Aa", 0, 0, 1, _IVORY)
        rules = self._rules and self._rules.first_page_key
        return content_hash(repr((digests, seen, rules, self._hands, self._texts, fonts)).encode())

    def frame(self) -> Frame:
        painter = self._painter
        width, depth = units.TABLE_WIDTH * units.UNIT, units.TABLE_DEPTH * units.UNIT
        cloth = Box(-width / 2, -depth / 2, width, depth)
        hands = [_box(o, o["Transform"]["scaleX"], o["Transform"]["scaleZ"]) for o in self._hands]
        whole = self._view(around([cloth, *hands]).grown(24))
        light = (0.0, Color(0.2, 0.38, 0.33)), (1.0, Color(0.11, 0.24, 0.22))
        items: list[Item] = [
            Shape(rectangle(whole), Color(0.19, 0.13, 0.1)),
            Shape(rectangle(cloth, 14), Gradient("radial", (0, 0, 0, 0, 0, width * 0.6), light)),
        ]
        for zone, box in zip(self._hands, hands, strict=True):
            color = Color(*units.SEAT_COLORS[zone["FogColor"]], 0.2)
            items.append(Shape(rectangle(box, 10), color))
            y = box.bottom - 13 if box.y > 0 else box.y + 13
            items += painter.text(_plain(zone["Nickname"]), box.x + box.width / 2, y, 16, _IVORY)
        items += painter.paint(map(self._with_frame, self._shown))
        for text in self._texts:
            size = text["Text"]["fontSize"] / units.FONT_POINTS * units.UNIT
            lines, at = _plain(text["Text"]["Text"]).split("\n"), _box(text, 0, 0)
            for index, line in enumerate(lines):
                y = at.y + (index - (len(lines) - 1) / 2) * size * LINE_HEIGHT
                items += painter.text(line, at.x, y, size, _IVORY)
        group = Group(tuple(items), translate(-whole.x, -whole.y))
        return Frame(whole.width, whole.height, (group,))

    def _view(self, table: Box) -> Box:
        """Return the whole table, or only its middle if a small game lies there."""
        boxes = [shown.seen.box for shown in self._shown] + [_box(t, 3, 1) for t in self._texts]
        used = around(boxes or [table]).grown(45)
        height = max(used.height, used.width / 2)
        if height > table.height / 2:
            return table
        x, y = used.x + used.width / 2, used.y + used.height / 2
        return Box(x - height, y - height / 2, 2 * height, height)

    def _with_frame(self, shown: VisibleObject) -> TopView:
        seen, picture, cell = shown
        if seen.kind == "booklet":
            return seen._replace(frame=self._rules.pages[0] if self._rules else None)
        if picture is None:
            return seen
        side = self._job.faces.back if picture.backs else self._job.faces.face
        return seen._replace(frame=turned_for_cell(side(picture.cards[cell]), picture.cut))

    def _visible(self, thing: Json) -> VisibleObject:
        name, place = thing["Name"], thing["Transform"]
        scale, held = place["scaleZ"], thing.get("ContainedObjects", [])
        if name.startswith("Die_"):
            size, sides = scale * units.DIE_WIDTH, int(name.removeprefix("Die_"))
            return VisibleObject(TopView("die", _box(thing, size, size), number=sides))
        if name == "Custom_PDF":
            height = scale * units.BOOKLET_HEIGHT
            box = _box(thing, height * 0.705, height)
            return VisibleObject(TopView("booklet", box, text=_plain(thing["Nickname"])))
        if name.endswith("Bag"):
            bag = TopView("bag", _box(thing, *[scale * units.BAG_WIDTH] * 2), number=len(held))
            if not held:
                return VisibleObject(bag)
            inside = self._visible(held[-1])
            return inside._replace(seen=bag._replace(angle=inside.seen.angle))
        face_up = place["rotZ"] == 0
        if name in ("Deck", "Card"):
            card = (held[-1] if face_up else held[0]) if held else thing
            sheet, cell = divmod(card["CardID"], 100)
            entry = thing["CustomDeck"][str(sheet)]
            picture = self._pictures[entry["FaceURL" if face_up else "BackURL"]]
            cell, height = cell if face_up or entry["UniqueBack"] else 0, units.CARD_HEIGHT
        else:
            url = thing["CustomImage"]["ImageURL" if face_up else "ImageSecondaryURL"]
            picture, cell = self._pictures[url], 0
            height = units.TILE_HEIGHT if name == "Custom_Tile" else units.FIGURINE_HEIGHT
        width = height * picture.cell[0] / picture.cell[1]
        stands = name == "Figurine_Custom"
        height *= _HEX_DEPTH if picture.cut.shape == "hex" and not stands else 1
        box, angle = _box(thing, width * scale, height * scale), place["rotY"] - units.UPRIGHT
        seen = TopView("standee" if stands else "face", box, None, angle, len(held) or 1)
        return VisibleObject(seen, picture, cell)


def _plain(text: str) -> str:
    return text.replace("\u200b", "")


def _box(thing: Json, width: float, depth: float) -> Box:
    x, z = thing["Transform"]["posX"], thing["Transform"]["posZ"]
    return Box(*(units.UNIT * value for value in (x - width / 2, -z - depth / 2, width, depth)))


def _outlined_space(line: Json) -> VisibleObject:
    corners = [Box(at["x"] * units.UNIT, -at["z"] * units.UNIT, 0, 0) for at in line["points3"]]
    return VisibleObject(TopView("space", around(corners)))


def _after_dealing(save: Json) -> Iterator[Json]:
    steps = json.loads(save["LuaScriptState"] or "{}").get("piles", [])
    deals = {step["guid"]: step["deals"] for step in steps}
    for thing in save["ObjectStates"]:
        if not deals.get(thing["GUID"]):
            yield thing
            continue
        held = list(thing.get("ContainedObjects", [thing]))
        is_bag = thing["Name"].endswith("Bag")
        top = -1 if is_bag or thing["Transform"]["rotZ"] == 0 else 0
        for deal in deals[thing["GUID"]]:
            card = held.pop(top)
            moved = {f"pos{axis.upper()}": value for axis, value in deal["position"].items()}
            turned = {f"rot{axis.upper()}": value for axis, value in deal["rotation"].items()}
            yield card | {"Transform": card["Transform"] | moved | turned}
        if held or is_bag:
            yield thing | {"ContainedObjects": held}
