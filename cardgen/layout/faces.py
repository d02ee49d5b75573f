"""Faces: a card goes in, and the Frame of its face or back comes out."""

import posixpath
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from cardgen.diagnostics import Report
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.frame.model import Frame, Size
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.painting import ElementPainter, Painted
from cardgen.layout.canvas import Canvas
from cardgen.layout.faults.overflow import report_over_budget, report_overflow
from cardgen.layout.faults.print_checks import PrintChecker
from cardgen.layout.language.compiler import Compiler, Layout
from cardgen.layout.language.filters import layout_filters
from cardgen.layout.language.formulas import MAX_STEPS_PER_SIDE, FormulaCompiler
from cardgen.layout.language.sources import LayoutFiles, builtin_name, is_builtin
from cardgen.layout.language.specs import ElementSpec
from cardgen.layout.pictures import SUFFIXES, Pictures
from cardgen.layout.project_fields import ProjectFields, positions, project_fields
from cardgen.layout.text import Typesetter
from cardgen.layout.turning import fits_better_turned, needs_turning, turned
from cardgen.load.cards.scope import deck_scope
from cardgen.load.cards.sizes import SIZES
from cardgen.load.files import is_address
from cardgen.load.nodes import Entries, Node, Scalar
from cardgen.load.project import Card, FileReference, Project

Side: TypeAlias = Literal["face", "back"]

_COPY = ("number", "count", "position", "label")
_COPIES_CHECKED = 50  # Past these, only the last copy is checked; its number is the longest.
_MAX_OVER_BUDGET = 2  # A layout is then given up, because each try may take seconds.
_TOKEN_BELOW = 36  # A component under this many mm across gets the token layout.


class _Plan(NamedTuple):
    """How one side of a card is laid out."""

    layout: Layout | None
    canvas: Canvas
    is_turned: bool = False  # The canvas lies across the card, so the Frame is turned to fit.


class _LaidOut(NamedTuple):
    frame: Frame
    painted: Painted
    canvas: Canvas


class Faces:
    """Lays cards out when first asked, and reports each fault then."""

    def __init__(self, project: Project, report: Report) -> None:
        self._project = project
        self._report = report
        self.pictures = Pictures(project.files, report)
        self.typesetter = Typesetter(project, self.pictures, report)
        self._sources = LayoutFiles(project.files, report)
        self._print_checker = PrintChecker(report)
        self._layouts: dict[tuple[str, tuple[str, ...]], Layout | None] = {}
        self._named: dict[tuple[FileReference, tuple[str, ...]], Layout | None] = {}
        self._plans: dict[object, _Plan] = {}
        self._binders_and_painters: dict[Canvas, tuple[Binder, ElementPainter]] = {}
        self._frames: dict[tuple[Card, Side, int | None], Frame] = {}
        self._distinct_backs: dict[object, Frame] = {}
        self._shared_frames: dict[tuple[BoundElement, Side | None], Frame] = {}
        self._checked: set[Card] = set()
        self._budget = Budget(MAX_STEPS_PER_SIDE)
        self._over_budget: Counter[ElementSpec] = Counter()

    def side(self, card: Card, side: Side, copy: int | None = None) -> Frame:
        """Return a design's picture, or with *copy* (from 1) that copy as it is printed."""
        if copy is not None and not self._differs_by_copy(card, side):
            copy = None
        if (card, side, copy) not in self._frames:
            self._lay_out_side(card, side, copy)
        return self._frames[card, side, copy]

    def face(self, card: Card, copy: int | None = None) -> Frame:
        return self.side(card, "face", copy)

    def back(self, card: Card, copy: int | None = None) -> Frame:
        """Return the back, or the default one. Equal backs are the same object."""
        return self.side(card, "back", copy)

    def check(self, card: Card) -> None:
        """Lay out all that will be printed of a card, and warn of faults in print."""
        if card in self._checked:
            return
        self._checked.add(card)
        for side in _own_sides(card):
            copies: list[int | None] = [None]
            if self._differs_by_copy(card, side):
                copies += sorted({*range(1, min(card.count, _COPIES_CHECKED)), card.count})
            for copy in copies:
                laid = self._lay_out_side(card, side, copy)
                self._print_checker.check(laid.painted.layers, laid.canvas, card)

    def standalone(
        self, layout: FileReference, size: Size | None, scope: Mapping[str, Any] | None = None
    ) -> Frame:
        """Lay out a cover, a box's panel or a figure. The file may be a picture too."""
        scope = scope or {}
        compiled = self._layout(layout, tuple(sorted(scope)))
        size = size or (compiled and compiled.size) or SIZES["poker"]
        shape = (compiled and compiled.shape) or "rect"
        canvas = Canvas(*size, shape, self._project.bleed, self._project.safe)
        if _is_picture(layout):
            compiled = self._picture_layout(layout, canvas)
        laid = self._lay_out(_Plan(compiled, canvas), {**self._scope(canvas), **scope}, None)
        self._print_checker.check(laid.painted.layers, canvas, None)
        return laid.frame

    def reads_position(self, card: Card) -> bool:
        """Tell whether the card's Frames change with the counts of the cards before it."""
        layouts = (self._plan(card, side).layout for side in _own_sides(card))
        return any(layout and layout.reads_position for layout in layouts)

    @cached_property
    def _project_fields(self) -> ProjectFields:
        return project_fields(self._project)

    @cached_property
    def _positions(self) -> dict[Card, int]:
        return positions(self._project)

    @cached_property
    def _formulas(self) -> FormulaCompiler:
        filters = layout_filters(
            self._project, self._project_fields.types, self.typesetter.icons.for_words
        )
        return FormulaCompiler(self._report, filters, self._project_fields.fields, self._budget)

    def _differs_by_copy(self, card: Card, side: Side) -> bool:
        layout = self._plan(card, side).layout if card.count > 1 else None
        return layout is not None and layout.reads_copy

    def _plan(self, card: Card, side: Side) -> _Plan:
        return self._face_plan(card) if side == "face" else self._back_plan(card)

    def _face_plan(self, card: Card) -> _Plan:
        """Return the layout of a card's face, and its size. Each card may name it in a cell."""
        named = card.layout
        key = (named and (named.name, named.where.file), card.size, card.shape)
        if key in self._plans:
            return self._plans[key]
        is_small = card.size is not None and min(card.size) < _TOKEN_BELOW
        default = "default-token" if is_small or card.shape in ("round", "hex") else "default"
        named = self._or_default(named, default)
        layout = self._layout(named)
        size = card.size or (layout and layout.size) or SIZES["poker"]
        shape = card.shape or (layout and layout.shape) or "rect"
        safe = min(self._project.safe, min(size) / 8)  # A token would otherwise have no room left.
        canvas = Canvas(size.width, size.height, shape, self._project.bleed, safe)
        plan = self._picture_plan(named, canvas) if _is_picture(named) else _Plan(layout, canvas)
        if plan.layout:
            self._plans[key] = plan
        return plan

    def _back_plan(self, card: Card) -> _Plan:
        face = self._face_plan(card)
        canvas = face.canvas.turned() if face.is_turned else face.canvas
        own = card.back
        if own and is_address(own.name):
            self.pictures.open(*own, card.uid)  # This reports the address.
            own = None
        if (own, canvas) not in self._plans:
            named = self._or_default(own, "default-back")
            layout = self._layout(named)
            plan = _Plan(layout, canvas)
            if _is_picture(named):
                plan = self._picture_plan(named, canvas)
            elif layout and needs_turning(layout, canvas):
                plan = _Plan(layout, canvas.turned(), True)
            self._plans[own, canvas] = plan
        return self._plans[own, canvas]

    def _picture_plan(self, named: FileReference, canvas: Canvas) -> _Plan:
        picture = self.pictures.open(*named)
        turns = bool(picture and fits_better_turned(Size(picture.width, picture.height), canvas))
        canvas = canvas.turned() if turns else canvas
        return _Plan(self._picture_layout(named, canvas), canvas, turns)

    def _or_default(self, named: FileReference | None, default: str) -> FileReference:
        """Take the name `default` for whichever of cardgen's own layouts suits."""
        if named and posixpath.basename(named.name) != "default":
            return named
        if named and not is_builtin(self._sources.find(*named) or ""):
            return named
        return FileReference(builtin_name(default), self._project.where)

    def _lay_out_side(self, card: Card, side: Side, copy: int | None) -> _LaidOut:
        plan = self._plan(card, side)
        scope = self._card_scope(card, copy, plan.layout, plan.canvas)
        laid = self._lay_out(plan, scope, card, side if plan.is_turned else None)
        frame = self._distinct_back(laid.frame) if side == "back" else laid.frame
        self._frames.setdefault((card, side, copy), frame)
        return laid

    def _distinct_back(self, back: Frame) -> Frame:
        frame = self._distinct_backs.get(id(back))
        if frame is None:
            frame = self._distinct_backs.setdefault(back._replace(elements=()), back)
            if frame is back:
                self._distinct_backs[id(frame)] = frame
        return frame

    def _layout(self, named: FileReference, extra: tuple[str, ...] | None = None) -> Layout | None:
        """Return a compiled layout: a card's, or with *extra* names one that stands alone."""
        names = ("card", "deck", "copy") if extra is None else extra
        if (named, names) not in self._named:
            found = None if _is_picture(named) else self._sources.find(*named)
            if found and (found, names) not in self._layouts:
                source = self._sources.merged(found, named.where)
                self._layouts[found, names] = source and self._compile(source, names)
            self._named[named, names] = self._layouts[found, names] if found else None
        return self._named[named, names]

    def _compile(self, source: Entries, names: Collection[str]) -> Layout:
        project = self._project
        some_deck = next(iter(project.decks.values()), None)
        keys: dict[str, Collection[str] | None] = {
            "card": self._project_fields.fields,
            "deck": [*deck_scope(some_deck)] if some_deck and "copy" in names else None,
            "copy": _COPY,
        }
        roots = {name: keys.get(name) for name in names}
        roots |= {"game": {"title", *project.game}, "lists": project.lists, "size": Canvas._fields}
        return Compiler(source, self._formulas, self._report).layout(roots)

    def _picture_layout(self, named: FileReference, canvas: Canvas) -> Layout | None:
        """Make a whole side of one picture, which holds its own bleed if it has that shape."""
        key = (named, (repr(canvas),))
        if key not in self._named:
            picture = self.pictures.open(*named)
            ratio = picture.width / picture.height if picture else canvas.width / canvas.height
            areas = {name: canvas.area(name) for name in ("trim", "bleed")}
            box = min(areas, key=lambda name: abs(areas[name].width / areas[name].height - ratio))
            if abs(areas[box].width / areas[box].height - ratio) > 0.01 * ratio:
                box = "trim"
            source = _one_picture(named, box)
            self._named[key] = self._compile(source, ())
        return self._named[key]

    def _scope(self, canvas: Canvas) -> dict[str, Any]:
        project = self._project
        game = project.game if "title" in project.game else {"title": project.title, **project.game}
        return {"game": game, "lists": project.lists, "size": canvas._asdict()}

    def _card_scope(
        self, card: Card, copy: int | None, layout: Layout | None, canvas: Canvas
    ) -> dict[str, Any]:
        scope = self._scope(canvas)
        scope["card"] = card
        deck = self._project.decks.get(card.deck)
        scope["deck"] = deck_scope(deck) if deck else None
        if layout and layout.reads_copy:
            label = f"{copy} of {card.count}" if copy else f"x{card.count}"
            scope["copy"] = {
                "number": copy or 1,
                "count": card.count,
                "position": self._positions.get(card, 1) + (copy or 1) - 1,
                "label": label if card.count > 1 else "",
            }
        return scope

    def _lay_out(
        self, plan: _Plan, scope: Mapping[str, Any], card: Card | None, turn: Side | None = None
    ) -> _LaidOut:
        """Lay out one Frame. With *turn*, it is then turned as that side of a card is."""
        layout, canvas = plan.layout, plan.canvas
        if canvas not in self._binders_and_painters:
            binder = Binder(self.pictures, self.typesetter, self._report)
            painter = ElementPainter(canvas, self.typesetter, self._budget)
            self._binders_and_painters[canvas] = (binder, painter)
        binder, painter = self._binders_and_painters[canvas]
        root, painted = None, Painted()
        reported = len(self._report.entries)
        if layout and self._over_budget[layout.root] < _MAX_OVER_BUDGET:
            self._budget.renew()
            try:
                if root := binder.bind(layout.root, scope, card):
                    painted = painter.paint(root)
                    root.release()
            except LimitError:
                self._over_budget[layout.root] += 1
                report_over_budget(self._report, layout.root, card)
        if len(self._report.entries) > reported:
            binder.forget()
        for element, problem in painted.overflows:
            report_overflow(self._report, element, problem, card, self._project.where)
        frame = self._shared_frames.get((root, turn)) if root else None
        if frame is None:
            items, elements = tuple(painted.items), tuple(painted.elements)
            frame = Frame(canvas.width, canvas.height, items, canvas.bleed, canvas.shape, elements)
            frame = turned(frame, turn == "back") if turn else frame
            if root and root.shared:
                self._shared_frames[root, turn] = frame
        return _LaidOut(frame, painted, canvas)


def _own_sides(card: Card) -> tuple[Side, ...]:
    return ("face", "back") if card.back else ("face",)


def _is_picture(named: FileReference) -> bool:
    return named.name.lower().endswith(SUFFIXES)


def _one_picture(named: FileReference, box: str) -> Entries:
    def entries(**nodes: Node) -> Entries:
        return Entries(nodes, named.where, dict.fromkeys(nodes, named.where))

    near = posixpath.dirname(named.where.file)
    path = posixpath.relpath(named.name, near) if near else named.name
    # As an expression's string, a file's name stays a name even when it holds braces.
    source = "{{ " + repr(path) + " }}" if "{" in path else path
    options = {"type": "image", "box": box, "src": source}
    picture = entries(**{key: Scalar(text, named.where, False) for key, text in options.items()})
    return entries(elements=entries(picture=picture))
