"""The changes that the page can ask for. Each is a JSON object, whose `do` names a method here."""

from dataclasses import replace
from functools import cached_property

from cardgen.layout.faces import Side
from cardgen.layout.language.sources import BUILTINS, is_builtin
from cardgen.load.looks import back_of
from cardgen.load.project import Card, FileReference, Project
from cardgen.load.source import LOOKS
from cardgen.workflow.edit import settings, uploads
from cardgen.workflow.edit.cards.art_framing import ArtFraming, framing_cells
from cardgen.workflow.edit.cards.changes import CardFiles
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.files.yaml_spans import Data
from cardgen.workflow.edit.files.yaml_style import typed_value
from cardgen.workflow.edit.layouts import structure
from cardgen.workflow.edit.layouts.assignment import EMPTY_LAYOUT, LayoutAssigner, typed_layout
from cardgen.workflow.edit.layouts.options import OpenLayout, copy_builtin, path_from
from cardgen.workflow.edit.layouts.placement import Drag, Placer
from cardgen.workflow.edit.layouts.tracing import TracedBox, TracedSide, TracingFaces
from cardgen.workflow.edit.layouts.tree import LayoutTree
from cardgen.workflow.edit.refusal import RefusedEdit
from cardgen.workflow.preview.snapshot import Json

_LATEST = "$"  # As an id, this is the element that the change before made or moved.


class Changes:
    """The changes of one request, made in *files*. Together they are one step of undo."""

    def __init__(
        self, project: Project, files: PendingFiles, card: Card, before: TracedSide, request: Json
    ) -> None:
        self._project, self._files, self._before, self._request = project, files, before, request
        self._side: Side = "back" if request.get("side") == "back" else "face"
        self._card = card
        self._swap: str | None = None
        self._latest = self._picture = self._font = ""
        self.selected: list[str] = []
        self.notices: list[str] = []
        self.changes_cards = False
        self.card_offset = 0  # The card to show afterwards is this many places on.

    def apply(self) -> None:
        actions = {
            "place": self._place,
            "set": self._set,
            "reset": lambda one: self._layout.reset(self._id(one), one["key"]),
            "clear": lambda one: self._layout.clear(self._id(one), one["key"]),
            "variable": lambda one: self._layout.set_variable(one["name"], _value(one)),
            "add": self._add,
            "move": self._move,
            "rename": lambda one: self._select(
                structure.rename(self._layout, self._id(one), one["name"].strip())
            ),
            "duplicate": lambda one: self._select(structure.duplicate(self._layout, self._id(one))),
            "hide": lambda one: structure.set_hidden(self._layout, self._id(one), one["hidden"]),
            "delete": lambda one: structure.delete(self._layout, self._id(one)),
            "look": self._choose_look,
            "project": self._set_project,
            "picture": self._add_picture,
            "font": self._add_font,
            "cell": self._set_cell,
            "frame-art": self._frame_art,
            "add-card": self._add_card,
            "remove-card": self._remove_card,
        }
        for change in self._request["changes"]:
            actions[change["do"]](change)
        self.notices += [
            f"That value has the YAML anchor &{name}, so each *{name} has changed with it."
            for name in self._files.anchors_changed()
        ]

    def as_changed(self, card: Card) -> Card:
        """Return a card of the open layout as it will be loaded, if that layout was just copied."""
        if self._swap is None:
            return card
        named = FileReference(self._swap, self._project.where)
        return replace(card, layout=named) if self._side == "face" else replace(card, back=named)

    @cached_property
    def users(self) -> list[Card]:
        """The cards whose side is laid out by the open layout."""
        faces = TracingFaces(self._project, PendingFiles(self._project.files))
        cards = self._project.cards
        return [one for one in cards if faces.layout_file(one, self._side) == self._before.file]

    @cached_property
    def _layout(self) -> OpenLayout:
        file = self._before.file
        if file is None:
            raise RefusedEdit("This side is one finished picture. Choose a look to design it here.")
        if is_builtin(file):
            look = file[1:-1]
            stem = (
                "token" if look == "default-token" else "card" if self._side == "face" else "back"
            )
            file = copy_builtin(self._files, file, stem)
            self._assign(file, self.users)
            if look in LOOKS[1:]:  # A look brings its back, but its copy does not.
                backless = [card for card in self.users if not typed_layout(card, "back")]
                self._assigner.assign(backless, "back", back_of(look))
            self.notices.append(f"The built-in look is now your own, in {file}.")
        return OpenLayout(self._files, file, bool(self._request.get("atSource")))

    @cached_property
    def _card_files(self) -> CardFiles:
        self.changes_cards = True
        return CardFiles(self._project, self._files)

    @cached_property
    def _assigner(self) -> LayoutAssigner:
        return LayoutAssigner(self._project, self._files)

    def _id(self, change: Json, key: str = "id") -> str:
        return self._latest if change[key] == _LATEST else str(change[key])

    def _select(self, id: str) -> None:
        self._latest = id
        self.selected.append(id)

    def _assign(self, layout: str, cards: list[Card]) -> None:
        self._assigner.assign(cards, self._side, layout)
        self._swap, self.changes_cards = layout, True

    def _traced(self, change: Json) -> TracedBox:
        boxes = [box for box in self._before.boxes if box.id == change["id"]]
        if not boxes:
            raise RefusedEdit("This card does not show that element. Choose one that does.")
        return boxes[min(int(change.get("instance", 0)), len(boxes) - 1)]

    def _place(self, change: Json) -> None:
        placer = Placer(self._layout, self._traced(change), bool(self._request.get("mayReplace")))
        placer.place(Drag(*(float(change.get(name, 0)) for name in Drag._fields)))
        if placer.kept_expression:
            self.notices.append("The expression stays, with your change added to it.")

    def _set(self, change: Json) -> None:
        value = self._font if change.get("usesFont") else _value(change)
        if change.get("usesPicture"):
            node = self._layout.tree().node(self._id(change))
            given = node.options.get(change["key"]) if self._layout.at_source else None
            file = self._layout.owned(given.node.where.file) if given else self._layout.file
            value = path_from(file, self._picture)
        self._layout.set(self._id(change), change["key"], value)

    def _add(self, change: Json) -> None:
        element = _as_data(change["element"])
        if change.get("usesPicture") and isinstance(element, dict):
            element["src"] = path_from(self._layout.file, self._picture)
        parent = self._id(change, "parent")
        self._select(
            structure.add(self._layout, parent, change["name"], element, change.get("before"))
        )

    def _move(self, change: Json) -> None:
        parent = change.get("parent")
        if parent == _LATEST:  # Several elements go into the container that was just added.
            structure.move(self._layout, change["id"], self.selected[0], None)
            self._latest = f"{self.selected[0]}/{change['id'].rpartition('/')[2]}"
        else:
            self._select(
                structure.move(self._layout, change["id"], str(parent), change.get("before"))
            )

    def _choose_look(self, change: Json) -> None:
        look = change["name"]
        if look not in BUILTINS:
            look = self._files.add(f"layouts/{self._side}.yaml", EMPTY_LAYOUT)
        cards = self.users if self._before.file else [self._card]
        self._assign(look, cards)
        if self._side == "face" and look in LOOKS:  # The back of the old look goes with it.
            backs = {card: typed_layout(card, "back") for card in cards}
            old = [card for card, back in backs.items() if back and back.name in BUILTINS]
            self._assigner.assign(old, "back", back_of(look))

    def _set_project(self, change: Json) -> None:
        self.changes_cards = True
        if change["key"] == "size":
            settings.set_size(self._project, self._files, self._card, change["text"])
        else:
            settings.set_title(self._project, self._files, change["text"])

    def _add_picture(self, change: Json) -> None:
        self._picture = uploads.add_picture(self._project, self._files, change)

    def _add_font(self, change: Json) -> None:
        self._font = uploads.add_font(self._project, self._files, change)
        self.notices.append(f"{self._font} is now one of the project's fonts.")

    def _set_cell(self, change: Json) -> None:
        uid = change.get("card", self._card.uid)
        card = next((one for one in self._project.cards if one.uid == uid), None)
        if card is None and "row" in change:  # The cell before this one has renamed the card.
            card = next(iter(self._project.decks[self._card.deck].cards[change["row"] :]), None)
        if card is None:
            raise RefusedEdit("That card is no longer in the deck. Select it again.")
        is_picture = change.get("usesPicture")
        text = path_from(card.where.file, self._picture) if is_picture else change["text"]
        if is_picture and (reason := self._card_files.why_read_only(card)):
            heading = self._card_files.heading(card, change["field"])
            self.notices += [f"Put {text} in the {heading} column of {card.name}.", reason]
        elif change.get("isNew"):
            self._card_files.set_new(card, change["field"].strip(), text)
        else:
            self._card_files.set(card, change["field"], text)

    def _frame_art(self, change: Json) -> None:
        traced = self._traced(change)
        cells = framing_cells(traced, *(float(change[key]) for key in ("zoom", "x", "y")))
        framing = ArtFraming(self._project, self._files, self._card_files, self._card)
        node = LayoutTree(self._files, self._before.file or "").node(traced.id)
        if framing.uses_roles(traced, node):
            framing.set_by_roles(cells)
        else:
            may_replace = bool(self._request.get("mayReplace"))
            framing.set_by_options(self._layout, traced.id, cells, may_replace)

    def _add_card(self, _: Json) -> None:
        self._card_files.add_after(self._card)
        self.card_offset = 1

    def _remove_card(self, _: Json) -> None:
        self._card_files.remove(self._card)
        self.card_offset = -(self._project.decks[self._card.deck].cards[-1] is self._card)


def _value(change: Json) -> Data:
    """A change has a `value`, or else `typed`: the text of a field, which may be a list."""
    return typed_value(change["typed"]) if "typed" in change else _as_data(change.get("value"))


def _as_data(value: object) -> Data:
    if isinstance(value, list):
        return list(map(_as_data, value))
    if isinstance(value, dict):
        return {key: _as_data(item) for key, item in value.items()}
    if isinstance(value, bool):
        return "true" if value else "false"
    return None if value is None else str(value)
