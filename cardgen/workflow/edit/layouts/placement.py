"""Turns a drag into new lengths. Each keeps its unit, and an expression gains an offset."""

import re
from typing import NamedTuple

from cardgen.expressions.scalars import parse_number
from cardgen.frame.model import Box
from cardgen.layout.boxes.arranging import aspect
from cardgen.layout.language.lengths import at_dpi, length
from cardgen.workflow.edit.files.yaml_spans import Data
from cardgen.workflow.edit.layouts.options import OpenLayout
from cardgen.workflow.edit.layouts.tracing import TracedBox
from cardgen.workflow.edit.refusal import NeedsConsent

_CLOSE_ENOUGH = 0.011  # A length is written with the fewest digits that come within this many mm.
_ONE_TERM = re.compile(r"(?P<number>[+-]?[\d.,]+)(?P<unit>\s*(?:%|[a-zA-Z]*))")
_LAST_TERM = re.compile(
    r"(?P<head>.*[^\s+-])(?P<left>\s*)(?P<sign>[+-])(?P<right>\s*)"
    r"(?P<number>[\d.]+)(?P<unit>\s*(?:%|[a-zA-Z]*))",
    re.DOTALL,
)
_TURNED = re.compile(r"\{\{ \((?P<inner>.*)\) (?P<sign>[+-]) (?P<number>[\d.]+) \}\}", re.DOTALL)
_ONE_EXPRESSION = re.compile(r"\{\{\s*(?P<inner>(?:(?!\}\}).)*?)\s*\}\}", re.DOTALL)
# Such an expression is empty on some cards, where an offset would become the whole length.
_MAY_BE_EMPTY = re.compile(r"\{\{(?:.*\bif\b(?!.*\belse\b).*|\s*card\.\w+\s*)\}\}", re.DOTALL)


class Drag(NamedTuple):
    """How far a box's corner moved and its size grew, in mm, and how far it turned."""

    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    degrees: float = 0


class Placer:
    def __init__(self, layout: OpenLayout, traced: TracedBox, may_replace: bool) -> None:
        self._layout, self._traced = layout, traced
        self._may_replace = may_replace
        self._node = layout.tree().node(traced.id)
        self.kept_expression = False

    def place(self, drag: Drag) -> None:
        options = self._traced.element.options
        if any(abs(part) >= _CLOSE_ENOUGH for part in drag[:4]):
            if options["box"]:
                self._move_box(drag)
            elif self._traced.flows:
                self._stop_growing(drag)
                self._resize(drag)
            elif options["center"] or options["w"] or options["h"]:
                self._move_center(drag)
                self._resize(drag)
            else:
                self._move_box(drag)
        if drag.degrees:
            self._turn(drag.degrees)

    def _move_box(self, drag: Drag) -> None:
        typed, now = self._node.value("box"), self._box_before_inset()
        if not isinstance(typed, list):
            self._ask_if_expression("box")
            typed = [_millimetres(part / self._traced.scale) for part in now]
        parent = self._traced.parent
        wholes = (parent.width, parent.height) * 2
        parts = zip(typed, drag[:4], wholes, now, strict=True)
        self._set("box", [self._shifted("box", *part) for part in parts])

    def _move_center(self, drag: Drag) -> None:
        steps = (drag.x + drag.width / 2, drag.y + drag.height / 2)
        if all(abs(step) < _CLOSE_ENOUGH for step in steps):
            return
        typed, now = self._node.value("center"), self._box_before_inset().center
        if not isinstance(typed, list):
            self._ask_if_expression("center")
            typed = [_millimetres(part / self._traced.scale) for part in now]
            typed = typed if self._traced.element.options["center"] else ["50%", "50%"]
        parts = zip(typed, steps, self._traced.parent[2:], now, strict=True)
        self._set("center", [self._shifted("center", *part) for part in parts])

    def _resize(self, drag: Drag) -> None:
        element, now = self._traced.element, self._box_before_inset()
        if abs(drag.width) < _CLOSE_ENOUGH and abs(drag.height) < _CLOSE_ENOUGH:
            return
        # A picture that is given one side works out the other, until a drag changes its shape.
        ratio = aspect(element) if element.options["w"] or element.options["h"] else None
        keeps_shape = (
            ratio and abs((now.height + drag.height) * ratio - now.width - drag.width) < 0.1
        )
        sides = zip("wh", drag[2:4], self._traced.parent[2:], now[2:], strict=True)
        for key, step, whole, size in sides:
            typed = self._node.value(key) if element.options[key] else None
            if typed is not None:
                self._set(key, self._shifted(key, typed, step, whole, size))
            elif not keeps_shape and (ratio or abs(step) >= _CLOSE_ENOUGH):
                self._ask_if_expression(key)
                self._set(key, _millimetres((size + step) / self._traced.scale))

    def _stop_growing(self, drag: Drag) -> None:
        """An element that takes the spare room would grow back to the size that it had."""
        parent = self._node.parent
        along = {"row": drag.width, "column": drag.height}.get(parent.type if parent else "", 0)
        if self._traced.element.options["grow"] and abs(along) >= _CLOSE_ENOUGH:
            self._ask_if_expression("grow")
            self._layout.clear(self._node.id, "grow")

    def _turn(self, degrees: float) -> None:
        typed = str(self._node.value("rotate") or "")
        if expression := _TURNED.fullmatch(typed) or _ONE_EXPRESSION.fullmatch(typed):
            inner, parts = expression["inner"], expression.groupdict()
            if not _MAY_BE_EMPTY.fullmatch(typed):
                degrees = _upright(
                    degrees + float(parts.get("sign", "") + parts.get("number", "0"))
                )
                turned = f"({inner}) {'-' if degrees < 0 else '+'} {abs(degrees):g}"
                self._set("rotate", f"{{{{ {turned if degrees else inner} }}}}")
                self.kept_expression = True
                return
        self._ask_if_expression("rotate")
        degrees = _upright(self._traced.element.options["rotate"] + degrees)
        if not degrees:
            self._layout.reset(self._node.id, "rotate")
        if degrees or "rotate" in self._layout.tree().node(self._node.id).options:
            self._layout.set(self._node.id, "rotate", f"{degrees:g}")

    def _shifted(self, key: str, typed: Data, step: float, whole: float, now: float) -> Data:
        """Return a length that is *step* mm longer. *whole* is what its percentages measure."""
        text, scale = str(typed).strip(), self._traced.scale
        if abs(step) < _CLOSE_ENOUGH:
            return typed
        if _MAY_BE_EMPTY.fullmatch(text):
            self._ask_if_expression(key)
            return _millimetres((now + step) / scale)
        self.kept_expression |= "{{" in text
        term = _ONE_TERM.fullmatch(text) or _LAST_TERM.fullmatch(text)
        dpi = self._traced.element.spec.dpi
        amount = parse_number(term["number"]) if term else None
        unit = length(at_dpi("1" + term["unit"], dpi)).of(whole, scale) if term else 0
        if term is None or amount is None or not unit:
            return f"{text} {'-' if step < 0 else '+'} {_millimetres(abs(step) / scale)}"
        if term.re is _ONE_TERM:
            return _shortest(amount + step / unit, unit) + term["unit"]
        amount = (-amount if term["sign"] == "-" else amount) + step / unit
        number = _shortest(abs(amount), unit)
        sign = term["left"] + ("-" if amount < 0 else "+") + term["right"]
        return term["head"] + ("" if number == "0" else sign + number + term["unit"])

    def _box_before_inset(self) -> Box:
        """Return the box as its options would give it: from its parent's corner."""
        box, parent, scale = self._traced.box, self._traced.parent, self._traced.scale
        top, right, bottom, left = (
            side * scale for side in self._traced.element.options["inset"] or (0,) * 4
        )
        x, y = box.x - left - parent.x, box.y - top - parent.y
        return Box(x, y, box.width + left + right, box.height + top + bottom)

    def _ask_if_expression(self, key: str) -> None:
        typed = self._node.value(key)
        if "{{" in str(typed) and not self._may_replace:
            shown = ", ".join(map(str, typed)) if isinstance(typed, list) else typed
            raise NeedsConsent(
                f"The {key} of '{self._node.name}' is worked out for each card, by {shown}. "
                "This change would replace that with a fixed value."
            )

    def _set(self, key: str, value: Data) -> None:
        if value != self._node.value(key):
            self._layout.set(self._node.id, key, value)


def _upright(degrees: float) -> float:
    return round(180 - (180 - degrees) % 360, 1)


def _millimetres(amount: float) -> str:
    return _shortest(amount, 1)


def _shortest(amount: float, unit: float) -> str:
    """Write an amount of a unit that is *unit* mm long."""
    near = (round(amount, digits) for digits in range(7))
    best = next((one for one in near if abs(one - amount) * unit < _CLOSE_ENOUGH), amount)
    return f"{best + 0.0:.6f}".rstrip("0").rstrip(".")
