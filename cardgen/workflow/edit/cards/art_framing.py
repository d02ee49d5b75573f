"""Pans and zooms one card's art, by writing its cells, and makes the columns where it must."""

import copy
import re

from cardgen.frame.model import Box
from cardgen.layout.boxes.fitting import picture_box
from cardgen.layout.language.lengths import Length
from cardgen.load.project import Card, Project
from cardgen.load.roles.model import ART_ROLES
from cardgen.workflow.edit.cards.changes import CardFiles
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.files.yaml_spans import Data, KeyPath
from cardgen.workflow.edit.layouts.options import OpenLayout
from cardgen.workflow.edit.layouts.tracing import TracedBox
from cardgen.workflow.edit.layouts.tree import LayoutNode
from cardgen.workflow.edit.refusal import NeedsConsent

_DETAILS = re.compile(r"(\|\s*details)\b(\(\)|\()?")
_ONE_FIELD = re.compile(r"\{\{\s*card\.(\w+)\s*(?:\|\s*default(?:\([^)]*\))?\s*)?\}\}")


def art_field(traced: TracedBox) -> str | None:
    """Return the field that an image takes its picture from, if that is all that it reads."""
    source = traced.element.spec.bound.get("src")
    fields = {path[1] for path in source.inputs if path[0] == "card" and path[1:]} if source else ()
    return (
        next(iter(fields)) if source and source.is_single_expression and len(fields) == 1 else None
    )


def true_pan(traced: TracedBox, zoom: float, pan: tuple[Length, ...] | None) -> list[float]:
    """Return how many mm the picture really moves, since it stops at its own edges."""
    if traced.element.picture is None:
        return [0, 0]

    def box_with(pan: tuple[Length, ...] | None) -> Box:
        element = copy.copy(traced.element)
        element.options = element.options | {"zoom": zoom, "pan": pan}
        return picture_box(element, traced.box, 1)

    moved, still = box_with(pan), box_with(None)
    return [moved.x - still.x, moved.y - still.y]


def framing_cells(traced: TracedBox, zoom: float, x: float, y: float) -> dict[str, str]:
    """Return each role's cell. Percentages stay right when the box is resized later."""
    box: Box = traced.box
    across, down = true_pan(traced, zoom, (Length(x), Length(y)))
    shares = (round(100 * across / box.width, 1), round(100 * down / box.height, 1))
    texts = [
        "" if round(zoom, 2) == 1 else f"{zoom:.0%}",
        *(f"{s:g}%" if s else "" for s in shares),
    ]
    return dict(zip(ART_ROLES, texts, strict=True))


def _leave_out_of_details(layout: OpenLayout) -> None:
    """A layout that lists all other fields would print these too, since they have no role."""
    names, tree = ", ".join(map(repr, ART_ROLES)), layout.tree()
    variables = tree.root.value("vars")
    named = variables.items() if isinstance(variables, dict) else ()
    texts: dict[KeyPath, Data] = {("vars", name): value for name, value in named}
    texts |= {one.path: one.value for node in tree.nodes.values() for one in node.options.values()}
    for path, text in texts.items():
        if isinstance(text, str) and _DETAILS.search(text) and names not in text:
            skipping = _DETAILS.sub(lambda m: f"{m[1]}({names}{', ' if m[2] == '(' else ')'}", text)
            layout.set_at(layout.file, path, skipping)


class ArtFraming:
    def __init__(self, project: Project, files: PendingFiles, cards: CardFiles, card: Card) -> None:
        self._project, self._files, self._cards, self._card = project, files, cards, card
        self._deck = project.decks[card.deck]

    def uses_roles(self, traced: TracedBox, node: LayoutNode) -> bool:
        """Roles need a spreadsheet, and an image of `card.art` with no zoom or pan of its own."""
        has_own = not node.options.keys().isdisjoint(("zoom", "pan"))
        return bool(self._card.where.cell) and art_field(traced) == "art" and not has_own

    def set_by_roles(self, cells: dict[str, str]) -> None:
        fields = {role: name for name, role in self._deck.roles.items()}
        for role, text in cells.items():
            if role not in fields and text:
                self._add_role(role)
            self._set(fields.get(role, role), text)

    def set_by_options(
        self, layout: OpenLayout, id: str, cells: dict[str, str], force: bool
    ) -> None:
        """Have the image read its zoom and its pan from the card, unless it does already."""
        node = layout.tree().node(id)
        zoom, pan = node.value("zoom"), node.value("pan")
        if isinstance(pan, str) and (both := _ONE_FIELD.fullmatch(pan)):
            self._set(both[1], f"{cells['art_x'] or 0} {cells['art_y'] or 0}")
            typed = {"art_zoom": zoom}
        else:
            across, down = pan if isinstance(pan, list) and len(pan) == 2 else (pan, pan)
            typed = {"art_zoom": zoom, "art_x": across, "art_y": down}
        bound = {}
        for role, old in typed.items():
            found = _ONE_FIELD.fullmatch(str(old))
            if not found and "{{" in str(old) and not force:
                raise NeedsConsent(
                    f"'{node.name}' is framed by {old}. This would replace that with a column."
                )
            # The other cards keep the framing that the layout gave them all.
            otherwise = "" if old is None or "{{" in str(old) else f"({str(old)!r})"
            bound[role] = str(old) if found else f"{{{{ card.{role} | default{otherwise} }}}}"
            neutral = "100%" if role == "art_zoom" else "0"
            self._set(found[1] if found else role, cells[role] or neutral * ("(" in bound[role]))
        _leave_out_of_details(layout)
        layout.set(id, "zoom", bound["art_zoom"])
        if "art_x" in bound:
            layout.set(id, "pan", [bound["art_x"], bound["art_y"]])

    def _set(self, field: str, text: str) -> None:
        if text:
            self._cards.declare(self._card, field, "text")
        self._cards.set(self._card, field, text)

    def _add_role(self, role: str) -> None:
        """Name the role wherever the project reads this card's file."""
        yaml = self._files.yaml(self._project.where.file)
        for path in [("cards",), *(("decks", key, "cards") for key in yaml.keys(("decks",)))]:
            named = yaml.find((*path, "file")) or yaml.find(path)
            if (
                named
                and self._files.relative(named.text, self._project.where) == self._card.where.file
            ):
                if not yaml.keys(path):
                    yaml.set(path, {"file": named.text})
                yaml.set((*path, "roles", self._cards.heading(self._card, role)), role)
