"""The set-up figure of the booklet: the table from above, with numbered places and their key."""

import math

from cardgen.compose.job import Job
from cardgen.compose.table.arrange import whole_table
from cardgen.compose.table.model import Arrangement, Label, TableObject, around
from cardgen.compose.table.top_view import INK, TablePainter, TopView
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import Box, Color, Frame, Group, Item, Shape
from cardgen.frame.units import PT
from cardgen.layout.text import TextStyle
from cardgen.load.project import Card

WIDTH = 118.0
_MOST_HEIGHT = 90.0
_MOST_NUMBERS = 45
_TEXT = 7 * PT
_DISC = 1.45
_REACH = 30.0  # A label belongs to objects within this distance, since it may stand under a gap.
_CLOTH = Color(0.9, 0.88, 0.83)


def table_figure(job: Job) -> Frame:
    table = job.once(whole_table)
    painter = TablePainter(job.faces.typesetter, Color(0.45, 0.42, 0.38), counts=False)
    hands = _hands(job, table)
    seats = [Box(seat.side_x - 60, 0, 120, 0) for seat in table.seats]
    bounds = around([table.bounds, *(view.box for view in hands), *seats])
    rim = 2 * _TEXT  # This leaves room for the players' names.
    factor = min((WIDTH - 6) / bounds.width, (_MOST_HEIGHT - 2 * rim) / bounds.height)
    height = bounds.height * factor + 2 * rim
    left, top = (WIDTH - bounds.width * factor) / 2 - bounds.x * factor, rim - bounds.y * factor
    objects = painter.paint([*_objects(job, table), *hands])
    items: list[Item] = [
        Shape(rectangle(Box(0, 0, WIDTH, height), 2), _CLOTH),
        Group(tuple(objects), (factor, 0, 0, factor, left, top)),
    ]
    for seat in table.seats:
        x, y = left + seat.side_x * factor, rim / 2 if seat.far else height - rim / 2
        items += painter.text(seat.name, x, y, _TEXT, INK)
    labels = [label for label in table.labels if not label.minor]
    names = list(dict.fromkeys(label.text for label in labels))[:_MOST_NUMBERS]
    for label in labels:
        if label.text in names:
            number = str(names.index(label.text) + 1)
            y = top + _edge(table, label) * factor + (-1 if label.turned else 1) * _DISC * 1.2
            items += painter.disc(number, left + label.x * factor, y, _DISC)
    key, key_height = _key(job, painter, names, height + 2)
    return Frame(WIDTH, height + key_height, (*items, *key))


def _edge(table: Arrangement, label: Label) -> float:
    """Return where a label's things end: the room for their own names lies between."""
    way, near = (-1, label.box.bottom) if label.turned else (1, label.box.y)
    boxes = (thing.box for thing in table.objects)
    beside = [box for box in boxes if box.x - _REACH < label.x < box.right + _REACH]
    edges = [box.y if label.turned else box.bottom for box in beside]
    return min(
        (y for y in edges if way * (near - y) >= 0), key=lambda y: abs(near - y), default=near
    )


def _key(job: Job, painter: TablePainter, names: list[str], top: float) -> tuple[list[Item], float]:
    typesetter = job.faces.typesetter
    items: list[Item] = []
    rows, bottom, y = math.ceil(len(names) / 3), top - 2, top
    for index, name in enumerate(names):
        x, y = index // rows * WIDTH / 3, y if index % rows else top
        text = typesetter.literal(name, job.project.where)
        cluster = typesetter.set(text, TextStyle(size=_TEXT, color=INK), WIDTH / 3 - 6)
        items += painter.disc(str(index + 1), x + _DISC + 0.2, y + _TEXT * 0.6, _DISC)
        items.append(Group(cluster.items, (1, 0, 0, 1, x + 2 * _DISC + 1.4, y)))
        y += cluster.height + 0.7
        bottom = max(bottom, y)
    return items, bottom - top + 2


def _objects(job: Job, table: Arrangement) -> list[TopView]:
    revealed = {space: card for card, space in table.dealt()}
    objects = []
    for thing in table.objects:
        angle = 180 * thing.turned
        left = thing.cards[len(thing.deals) :]
        if thing in revealed:
            objects.append(TopView("face", thing.box, job.faces.face(revealed[thing]), angle))
        elif thing.kind == "die" or thing.kind == "booklet":
            objects.append(TopView(thing.kind, thing.box, number=thing.sides, text=thing.name))
        elif not left:
            objects.append(TopView("space", thing.box))
        else:
            objects.append(_heap(job, thing, left))
    return objects


def _heap(job: Job, thing: TableObject, cards: list[Card]) -> TopView:
    shows_face = thing.face_up or thing.kind == "bag"
    frame = job.faces.side(cards[0], "face" if shows_face else "back")
    view = TopView("face", thing.box, frame, 180 * thing.turned, len(cards))
    if thing.kind == "bag":
        return view._replace(kind="bag")
    stands = job.project.decks[cards[0].deck].kind == "standee"
    return view._replace(kind="standee") if stands else view


def _hands(job: Job, table: Arrangement) -> list[TopView]:
    bounds, dealt = table.bounds, list(table.dealt())
    objects = []
    for seat in table.seats:
        cards = (seat.hand + [card for card, to in dealt if to is seat])[:12]
        for index, card in enumerate(cards):
            back = job.faces.back(card)
            offset = (index - (len(cards) - 1) / 2) * (-1 if seat.far else 1)
            x = seat.side_x + offset * back.width * 0.4 - back.width / 2
            y = bounds.y - 25 - back.height if seat.far else bounds.bottom + 25
            objects.append(
                TopView("face", Box(x, y, back.width, back.height), back, 180 * seat.far)
            )
    return objects
