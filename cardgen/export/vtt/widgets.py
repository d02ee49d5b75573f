"""An Arrangement as widgets. Everyone sees a room from the same side, so nothing is turned.

Ids are made of numbers: routines expand ${...} in them, so none of a project's text goes there.
"""

from typing import Any, TypeAlias

from cardgen.compose.job import Job
from cardgen.compose.table.model import Arrangement, Label, Seat, TableObject
from cardgen.frame.model import Box
from cardgen.load.project import Card

Widget: TypeAlias = dict[str, Any]

WIDTH, HEIGHT = 1600, 1000
_MARGIN = 12
_HAND_HEIGHT = 150
_SEAT_WIDTH, _SEAT_HEIGHT = 150, 32
_HOLDER_PADDING = 4
_MOST_SCALE = 1.55  # At this many pixels a millimetre, a poker card fills the hand's height.
_BACK, _FACE = 0, 1
# To the site every piece is a "card". This property of our own says which of them stack together.
_GROUP = "stackGroup"
_ANY_PIECE = {"type": "card"}


class Room:
    def __init__(self, job: Job, table: Arrangement, assets: dict[str, str]) -> None:
        self.table = table
        self._job = job
        self._assets = assets  # The keys are content hashes.
        self._widgets: dict[str, Widget] = {}
        self._decks: dict[object, Widget] = {}
        self._types: dict[Card, tuple[str, str]] = {}
        self._groups: dict[object, str] = {}
        bounds = table.bounds
        room = Box(0, 0, WIDTH, HEIGHT - _HAND_HEIGHT - _MARGIN).grown(-_MARGIN)
        self._scale = min(room.width / bounds.width, room.height / bounds.height, _MOST_SCALE)
        self._left = room.x + room.width / 2 - (bounds.x + bounds.width / 2) * self._scale
        self._top = room.y + room.height / 2 - (bounds.y + bounds.height / 2) * self._scale

    def widgets(self) -> dict[str, Widget]:
        self._hand()
        holders: dict[Seat | TableObject, Widget] = {
            seat: self._seat(seat) for seat in self.table.seats
        }
        for thing in self.table.objects:
            if thing.kind in ("pile", "bag", "space"):
                holders[thing] = self._holder(thing)
            elif thing.kind == "piece":
                self._piece(thing)
            elif thing.kind == "die":
                faces = list(range(1, thing.sides + 1))
                self._add("dice", **self._box(thing.box), faces=faces, movable=True)
            else:
                self._booklet(thing)
        for thing in self.table.objects:
            if thing.shuffled or thing.deals:
                holders[thing]["gameStartRoutine"] = self._set_up(thing, holders)
        for label in self.table.labels:
            self._label(label)
        return self._widgets

    def _add(self, kind: str, **properties: object) -> Widget:
        name = str(properties.pop("id", f"{kind}-{len(self._widgets)}"))
        widget = self._widgets[name] = {"id": name, "type": kind, **properties}
        return widget

    def _box(self, box: Box, padding: float = 0) -> Widget:
        x, y = self._left + box.x * self._scale, self._top + box.y * self._scale
        scaled = Box(x, y, *self._size(box.width, box.height))
        return {name: round(value, 1) for name, value in scaled.grown(padding)._asdict().items()}

    def _size(self, width: float, height: float) -> tuple[float, float]:
        return round(width * self._scale, 1), round(height * self._scale, 1)

    def _hand(self) -> None:
        """One holder shows each player their own cards."""
        left = _MARGIN + (_SEAT_WIDTH + _MARGIN) * (1 + (len(self.table.seats) > 4))
        self._add(
            "holder",
            id="hand",
            x=left,
            y=HEIGHT - _HAND_HEIGHT - _MARGIN,
            width=WIDTH - left - _MARGIN,
            height=_HAND_HEIGHT,
            childrenPerOwner=True,
            dropTarget=_ANY_PIECE,
            stackOffsetX=round(45 * self._scale),
            onEnter={"activeFace": _FACE},
        )

    def _seat(self, seat: Seat) -> Widget:
        """Add a seat. Return the unseen holder where its cards wait until somebody sits down."""
        column, row = divmod(seat.number - 1, 4)
        x = _MARGIN + column * (_SEAT_WIDTH + _MARGIN)
        y = HEIGHT - _HAND_HEIGHT - _MARGIN + row * (_SEAT_HEIGHT + 7)
        name = f"seat-{seat.number}"
        waiting = self._add("holder", x=-1000, y=0, display=False, dropTarget=_ANY_PIECE)
        self._stack(seat.hand[::-1], waiting, _BACK)
        take = {"func": "MOVE", "from": waiting["id"], "to": name, "count": 9999, "face": _FACE}
        self._add(
            "seat",
            id=name,
            index=seat.number,
            x=x,
            y=y,
            width=_SEAT_WIDTH,
            height=_SEAT_HEIGHT,
            hand="hand",
            displayEmpty=seat.name,
            playerChangeRoutine=[take],
        )
        return waiting

    def _holder(self, thing: TableObject) -> Widget:
        holder = self._add("holder", **self._box(thing.box, min(_HOLDER_PADDING, 3 * self._scale)))
        inner = self._job.digests(thing.cards[0]) if thing.cards else thing.box
        width, height = self._size(inner.width, inner.height)
        holder["dropOffsetX"] = round((holder["width"] - width) / 2, 1)
        holder["dropOffsetY"] = round((holder["height"] - height) / 2, 1)
        holder["dropTarget"] = [_ANY_PIECE | {_GROUP: group} for group in self._accepted(thing)]
        is_mixed_bag = thing.kind == "bag" and len(set(thing.cards)) > 1 and thing.shuffled
        face = _FACE if thing.face_up and not is_mixed_bag else _BACK
        if thing.kind == "bag":
            holder |= {"borderRadius": "50%", "preventPiles": True}
            # A room has no bags that hide things, so what is too large shrinks while inside.
            if (fit := thing.width / self._longest(thing.cards)) < 1:
                holder |= {"onEnter": {"scale": round(fit, 2)}, "onLeave": {"scale": 1}}
        elif thing.kind == "pile":
            holder["onEnter"] = {"activeFace": face}
        self._stack(thing.cards, holder, face, as_pile=thing.kind == "pile")
        if thing.shuffled:
            holder["doubleClickRoutine"] = [{"func": "SHUFFLE", "holder": holder["id"]}]
        return holder

    def _accepted(self, thing: TableObject) -> list[str]:
        """Return the groups that a holder takes in. Any other piece just lies on top of it."""
        cards = thing.cards
        if not cards:  # An empty space takes playing cards, and whatever is dealt to it.
            dealers = (other for other in self.table.objects if thing in other.deals)
            cards = [*self._job.playing_cards, *(c for other in dealers for c in other.cards)]
        return sorted({self._group(card) for card in cards})

    def _group(self, card: Card) -> str:
        """Pieces stack if they are of one kind, size and shape, whichever way up they are read."""
        digest, kind = self._job.digests(card), self._job.project.decks[card.deck].kind
        key = kind, digest.shape, *sorted(digest.size)
        return self._groups.setdefault(key, f"group-{len(self._groups)}")

    def _longest(self, cards: list[Card]) -> float:
        return max(max(self._job.digests(card).size) for card in cards)

    def _stack(self, cards: list[Card], holder: Widget, face: int, as_pile: bool = False) -> None:
        """A pile has a handle that shows its count, which would hide a small token."""
        at = {"x": holder.get("dropOffsetX", 0), "y": holder.get("dropOffsetY", 0)}
        entered = holder.get("onEnter", {}) | {"activeFace": face}
        if as_pile and len(cards) > 1:
            width, height = self._size(*self._job.digests(cards[0]).size)
            holder = self._add("pile", parent=holder["id"], **at, width=width, height=height)
            at = {"x": 0, "y": 0}
        for card in reversed(cards):
            self._card(card, parent=holder["id"], **at, **entered)

    def _piece(self, thing: TableObject) -> None:
        (card,), box = thing.cards, self._box(thing.box)
        face = _FACE if thing.face_up else _BACK
        piece = self._card(card, x=box["x"], y=box["y"], activeFace=face)
        if self._job.project.decks[card.deck].kind == "board" and not thing.on:
            piece |= {"movable": False, "clickable": False, "layer": -4}

    def _card(self, card: Card, **properties: object) -> Widget:
        if card not in self._types:
            digest, deck = self._job.digests(card), self._deck(card)
            has_back = card.back or self._job.project.decks[card.deck].kind == "card"
            name = f"type-{len(self._types)}"
            deck["cardTypes"][name] = {
                "name": card.name,
                "face": self._assets[digest.face],
                "back": self._assets[digest.back if has_back else digest.face],
            }
            self._types[card] = deck["id"], name
        deck_id, name = self._types[card]
        return self._add("card", deck=deck_id, cardType=name, z=len(self._widgets), **properties)

    def _deck(self, card: Card) -> Widget:
        digest, kind = self._job.digests(card), self._job.project.decks[card.deck].kind
        key = kind, digest.form
        if key not in self._decks:
            width, height = self._size(digest.width, digest.height)
            image = {"type": "image", "x": 0, "y": 0, "width": width, "height": height}
            faces = [
                {
                    "radius": round(3 * self._scale) if kind == "card" else 0,
                    "objects": [
                        image | {"color": "transparent", "dynamicProperties": {"value": side}}
                    ],
                }
                for side in ("back", "face")
            ]
            defaults = {
                "width": width,
                "height": height,
                "layer": {"sheet": -1, "standee": 1, "token": 2}.get(kind, 0),
                _GROUP: self._group(card),
                # Two pieces merge into a pile only if this property is the same for both.
                "onPileCreation": {_GROUP: self._group(card)},
                # Under the pointer a piece shows this many times as large.
                "enlarge": round(min(560 / height, 700 / width, 6 / self._scale), 1),
            }
            self._decks[key] = self._add(
                "deck", x=-1000, y=0, cardDefaults=defaults, cardTypes={}, faceTemplates=faces
            )
        return self._decks[key]

    def _set_up(
        self, thing: TableObject, holders: dict[Seat | TableObject, Widget]
    ) -> list[Widget]:
        source = holders[thing]["id"]
        steps: list[Widget] = [{"func": "SHUFFLE", "holder": source}] if thing.shuffled else []
        for to in thing.deals:
            face = _BACK if isinstance(to, Seat) else _FACE
            target = holders[to]["id"]
            steps.append({"func": "MOVE", "from": source, "to": target, "count": 1, "face": face})
        return steps

    def _booklet(self, thing: TableObject) -> None:
        """A room cannot show a PDF, so a note lies in its place."""
        css = "font-size: 14px; text-align: center; background: #f5edda; padding-top: 20px"
        text = self._job.project.words("booklet_elsewhere")
        self._add("label", **self._box(thing.box), text=text, css=css)

    def _label(self, label: Label) -> None:
        css = f"font-size: {label.size * self._scale:.1f}px; line-height: 1.2; text-align: center"
        self._add("label", **self._box(label.box, 1), text="\n".join(label.lines), css=css)
