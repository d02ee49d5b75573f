"""Lays a card out as a build does, and notes where each element went before it was turned."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Report
from cardgen.diagnostics.budget import Budget
from cardgen.diagnostics.codes import DRAFT_ERRORS
from cardgen.expressions.values import Scope
from cardgen.frame import geometry
from cardgen.frame.model import IDENTITY, Box, Frame, Matrix
from cardgen.layout.boxes.arranging import Placed, is_positioned
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.painting import ElementPainter, Painted, _transform
from cardgen.layout.canvas import Canvas
from cardgen.layout.catalog import is_picture
from cardgen.layout.faces import Faces, Side
from cardgen.layout.language.sources import LayoutFiles
from cardgen.layout.language.specs import ElementSpec
from cardgen.layout.turning import turned
from cardgen.load.files import Files
from cardgen.load.project import Card, Project
from cardgen.workflow.edit.layouts.tree import child_id


class TracedBox(NamedTuple):
    id: str
    element: BoundElement
    box: Box
    parent: Box  # Both boxes are in the coordinates that *outer* takes to the card's.
    outer: Matrix
    matrix: Matrix  # This adds the element's own turn.
    scale: float  # A container that shrinks makes the lengths inside it this much smaller.
    flows: bool
    is_empty: bool = False  # This card gives it nothing to draw.


class TracedSide(NamedTuple):
    frame: Frame
    canvas: Canvas
    file: str | None  # A side that is one finished picture has no layout.
    boxes: list[TracedBox]
    overflows: dict[str, float]  # Each element that does not fit has a measure of how badly.
    variables: Mapping[str, object]  # Each is worked out for this card when it is read.


class _TracingBinder(Binder):
    """Notes what a card leaves empty, such as its art, so that the box can still be dragged."""

    @cached_property
    def empty(self) -> dict[ElementSpec, BoundElement]:
        return {}

    def _bind_anew(self, spec: ElementSpec, scope: Scope) -> BoundElement | None:
        element = super()._bind_anew(spec, scope)
        may_be_empty = spec.type.content and not spec.condition and not spec.variables
        if element is None and may_be_empty and not self.faults:
            options = self._settings(spec, scope).options
            if type(options["box"]) is tuple:
                self.empty[spec] = BoundElement(spec, options, scope)
        return element


class _TracingPainter(ElementPainter):
    def __init__(self, canvas: Canvas, binder: _TracingBinder, budget: Budget) -> None:
        super().__init__(canvas, binder.typesetter, budget)
        self._empty = binder.empty
        self.boxes: list[TracedBox] = []
        self.overflows: dict[str, float] = {}
        self.variables: Mapping[str, object] = {}
        self._parents: list[tuple[TracedBox, Placed]] = []

    def paint(self, root: BoundElement) -> Painted:
        for element in root.walk():
            element.shared = False  # What is shared would be taken from a cache, and go unseen.
        self._parents, self.variables = [], root.scope.get("vars", {})
        return super().paint(root)

    def _paint_with_effects(
        self, placed: Placed, box: Box, canvas: Canvas | None, into: Painted
    ) -> None:
        element = placed.element
        if not self._parents:  # Text that avoids things has the whole card painted twice.
            self.boxes, self.overflows = [], {}
            traced = TracedBox("", element, box, box, IDENTITY, IDENTITY, 1, False)
        else:
            parent, around = self._parents[-1]
            is_item = element.spec is parent.element.spec.item
            traced = TracedBox(
                child_id(parent.id, None if is_item else element.spec.name),
                element,
                box,
                parent.box,
                parent.matrix,
                geometry.then(_transform(element, box), parent.matrix),
                placed.scale,
                bool(around.children) and not is_positioned(element),
            )
            self.boxes.append(traced)
            if placed.overflow and not traced.flows:
                self.overflows[traced.id] = _excess(*placed.overflow)
        for empty in filter(None, map(self._empty.get, element.spec.children)):
            self.boxes.append(self._traced_empty(empty, traced, placed.scale))
        self._parents.append((traced, placed))
        super()._paint_with_effects(placed, box, canvas, into)
        self._parents.pop()

    def _traced_empty(self, element: BoundElement, parent: TracedBox, scale: float) -> TracedBox:
        id, box = child_id(parent.id, element.spec.name), self._box(element, parent.box, scale)
        matrix = geometry.then(_transform(element, box), parent.matrix)
        return TracedBox(id, element, box, parent.box, parent.matrix, matrix, scale, False, True)


def _excess(element: BoundElement, problem: str) -> float:
    """Return the millimetres or the lines that the problem names. Longer text breaks a tie."""
    number = re.search(r"\d+(\.\d+)?", problem)
    return (float(number[0]) if number else 0) + sum(one.length for one in element.walk()) / 1e4


class TracingFaces(Faces):
    """Reads its layouts through *files*, which may hold a change that is not written."""

    def __init__(self, project: Project, files: Files) -> None:
        self.report = Report()
        super().__init__(replace(project, files=files), self.report)

    def layout_file(self, card: Card, side: Side) -> str | None:
        named = card.layout if side == "face" else card.back
        if named and (is_picture(named) or named.name in self._project.finished):
            return None
        if layout := self._plan(card, side).layout:
            return layout.root.where.file
        return named and LayoutFiles(self._project.files, Report()).find(*named)  # It is empty.

    def trace(self, card: Card, side: Side) -> TracedSide:
        """A back that the build turns to fit its card is shown as it was drawn."""
        plan = self._plan(card, side)
        binder = _TracingBinder(self.named_pictures, self.typesetter, self._origins, self.report)
        painter = _TracingPainter(plan.canvas, binder, self._budget)
        self._binders_and_painters[plan.canvas] = (binder, painter)
        frame = self._lay_out_side(card, side, None).frame
        file = self.layout_file(card, side)
        if plan.is_turned:
            frame = turned(frame, side == "back")
        return TracedSide(
            frame, plan.canvas, file, painter.boxes, painter.overflows, painter.variables
        )

    def errors(self) -> list[Diagnostic]:
        """Return what is broken so far. A draft could print overflow and missing art."""
        faults = self.report.diagnostics()
        return [one for one in faults if one.severity == "error" and one.code not in DRAFT_ERRORS]
