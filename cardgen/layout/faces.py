"""Faces: a card goes in, and the Frame of its face or back comes out."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.frame.model import Frame, Size
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.named_pictures import NamedPictures
from cardgen.layout.boxes.painting import ElementPainter, Painted
from cardgen.layout.canvas import Canvas
from cardgen.layout.catalog import LayoutCatalog, is_picture
from cardgen.layout.faults.origins import Origins
from cardgen.layout.faults.overflow import report_over_budget, report_overflow
from cardgen.layout.faults.print_checks import PrintChecker
from cardgen.layout.finished_sides import FinishedSides
from cardgen.layout.language.compiler import Layout
from cardgen.layout.language.formulas import MAX_STEPS_PER_SIDE
from cardgen.layout.language.sources import builtin_name, is_builtin
from cardgen.layout.language.specs import ElementSpec
from cardgen.layout.pictures import Pictures
from cardgen.layout.project_fields import designs, positions
from cardgen.layout.text import Typesetter
from cardgen.layout.turning import fits_better_turned, needs_turning, turned
from cardgen.load.cards.scope import deck_scope
from cardgen.load.cards.sizes import SIZES
from cardgen.load.files import is_address
from cardgen.load.looks import SMALLEST_CARD
from cardgen.load.nodes import Scalar
from cardgen.load.project import Card, FileReference, Project

Side: TypeAlias = Literal["face", "back"]
CardFrames: TypeAlias = dict[tuple[Side, int | None], Frame]  # The keys are sides and copies.

_COPIES_CHECKED = 50  # Past these, only the last copy is checked; its number is the longest.
_MAX_OVER_BUDGET = 2  # A layout is then given up, because each try may take seconds.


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
        self.pictures = Pictures(project, report)
        self._origins = Origins(project)
        self.named_pictures = NamedPictures(self.pictures, self._origins, report)
        labels = self._origins.values.place_of_text
        self._finished = FinishedSides(project, self.pictures, report)
        self.typesetter = Typesetter(project, self.pictures, report, labels)
        self._print_checker = PrintChecker(self._origins, report)
        self._plans: dict[object, _Plan] = {}
        self._binders_and_painters: dict[Canvas, tuple[Binder, ElementPainter]] = {}
        self._frames: dict[Card, CardFrames] = {}
        # This returns the Frames that a worker or an earlier build laid out.
        self.stored: Callable[[Card], CardFrames] = lambda card: {}
        self.asked: set[tuple[Card, Side]] = set()
        self._distinct_backs: dict[object, Frame] = {}
        self._shared_frames: dict[tuple[BoundElement, Side | None], Frame] = {}
        self._checked: set[Card] = set()
        self._budget = Budget(MAX_STEPS_PER_SIDE)
        self._over_budget: Counter[ElementSpec] = Counter()

    def side(self, card: Card, side: Side, copy: int | None = None) -> Frame:
        """Return a design's picture, or with *copy* (from 1) that copy as it is printed."""
        frames = self.frames_of(card)
        self.asked.add((card, side))
        if copy is not None and (side, copy) not in frames and not self.differs_by_copy(card, side):
            copy = None
        if (side, copy) not in frames:
            self._lay_out_side(card, side, copy)
        return frames[side, copy]

    def frames_of(self, card: Card) -> CardFrames:
        """Return those of a card's Frames that have been laid out."""
        if card not in self._frames:
            self._frames[card] = {
                (side, copy): self._distinct_back(frame) if side == "back" else frame
                for (side, copy), frame in self.stored(card).items()
            }
        return self._frames[card]

    def forget(self, cards: Iterable[Card]) -> None:
        """Free the Frames of cards that are not likely to be asked for again."""
        for card in cards:
            self._frames.pop(card, None)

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
            if self.differs_by_copy(card, side):
                copies += sorted({*range(1, min(card.count, _COPIES_CHECKED)), card.count})
            for copy in copies:
                laid = self._lay_out_side(card, side, copy)
                self._print_checker.check(laid.painted.layers, laid.canvas, card)

    def check_safe_zone(self, card: Card, safe: float, shop: str) -> None:
        """Warn of text that is nearer to the cut than a print shop allows."""
        for side in _own_sides(card):
            laid = self._lay_out_side(card, side, None)
            self._print_checker.check_safe_zone(laid.painted.layers, laid.canvas, card, safe, shop)

    def standalone(
        self,
        layout: FileReference,
        size: Size | None,
        scope: Mapping[str, Any] | None = None,
        texts: Sequence[Scalar] = (),
    ) -> Frame:
        """Lay out a cover, a box's panel or a figure. The file may be a picture too.

        *texts* give the places of those values in *scope* that are not from the project's data.
        """
        scope = scope or {}
        compiled = self._catalog.layout(layout, tuple(sorted(scope)))
        size = size or (compiled and compiled.size) or SIZES["poker"]
        shape = (compiled and compiled.shape) or "rect"
        canvas = Canvas(*size, shape, self._project.bleed, self._project.safe)
        if is_picture(layout):
            compiled = self._catalog.picture_layout(layout, canvas)
        self._origins.start(None, _home(compiled, layout.where), texts)
        laid = self._lay_out(_Plan(compiled, canvas), {**self._scope(canvas), **scope}, None)
        self._print_checker.check(laid.painted.layers, canvas, None)
        return laid.frame

    def reads_position(self, card: Card) -> bool:
        """Tell whether the card's Frames change with the counts of the cards before it."""
        layouts = (self._plan(card, side).layout for side in _own_sides(card))
        return any(layout and layout.reads_position for layout in layouts)

    def reads_numbers(self, card: Card, side: Side) -> bool:
        """Tell whether a side may change when another card is added to its deck."""
        layout = self._plan(card, side).layout
        return layout is not None and layout.reads_numbers

    @property
    def is_over_budget(self) -> bool:
        return bool(self._over_budget)

    @cached_property
    def _catalog(self) -> LayoutCatalog:
        project, report = self._project, self._report
        return LayoutCatalog(project, self.pictures, self.typesetter, self._budget, report)

    @cached_property
    def _positions(self) -> dict[Card, int]:
        return positions(self._project)

    @cached_property
    def _designs(self) -> dict[str, dict[str, int]]:
        return designs(self._project)

    def differs_by_copy(self, card: Card, side: Side) -> bool:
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
        is_small = card.size is not None and min(card.size) < SMALLEST_CARD
        default = "default-token" if is_small or card.shape in ("round", "hex") else "default"
        named = self._catalog.or_default(named, default)
        layout = None if named.name in self._project.finished else self._catalog.layout(named)
        if layout and layout.look and default == "default-token":  # Looks are made for cards.
            layout = self._catalog.layout(self._catalog.or_default(None, default))
        size = card.size or (layout and layout.size) or SIZES["poker"]
        shape = card.shape or (layout and layout.shape) or "rect"
        safe = min(self._project.safe, min(size) / 8)  # A token would otherwise have no room left.
        canvas = Canvas(size.width, size.height, shape, self._project.bleed, safe)
        plan = (
            self._picture_plan(named, canvas) if self._is_picture(named) else _Plan(layout, canvas)
        )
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
        if own is None and face.layout and face.layout.look:
            own = FileReference(builtin_name(f"{face.layout.look}-back"), self._project.where)
        if (own, canvas) not in self._plans:
            named = self._catalog.or_default(own, "default-back")
            layout = None if named.name in self._project.finished else self._catalog.layout(named)
            plan = _Plan(layout, canvas)
            if self._is_picture(named):
                plan = self._picture_plan(named, canvas)
            elif layout and needs_turning(layout, canvas):
                plan = _Plan(layout, canvas.turned(), True)
            self._plans[own, canvas] = plan
        return self._plans[own, canvas]

    def _is_picture(self, named: FileReference) -> bool:
        """A card that is cut from a sprite sheet has a name like that of an SVG's part."""
        return is_picture(named) and named.name not in self._project.finished

    def _picture_plan(self, named: FileReference, canvas: Canvas) -> _Plan:
        picture = self.pictures.open(*named)
        turns = bool(picture and fits_better_turned(Size(picture.width, picture.height), canvas))
        canvas = canvas.turned() if turns else canvas
        return _Plan(self._catalog.picture_layout(named, canvas), canvas, turns)

    def _lay_out_side(self, card: Card, side: Side, copy: int | None) -> _LaidOut:
        plan = self._plan(card, side)
        scope = self._card_scope(card, copy, plan.layout, plan.canvas)
        self._origins.start(card, _home(plan.layout, card.where))
        laid = self._lay_out(plan, scope, card, side if plan.is_turned else None)
        if finished := self._finished.frame(card, side == "back", plan.canvas):
            laid = laid._replace(frame=finished)
        frame = self._distinct_back(laid.frame) if side == "back" else laid.frame
        self.frames_of(card).setdefault((side, copy), frame)
        return laid

    def _distinct_back(self, back: Frame) -> Frame:
        frame = self._distinct_backs.get(id(back))
        if frame is None:
            frame = self._distinct_backs.setdefault(back._replace(elements=()), back)
            if frame is back:
                self._distinct_backs[id(frame)] = frame
        return frame

    def _scope(self, canvas: Canvas) -> dict[str, Any]:
        project = self._project
        game = project.game if "title" in project.game else {"title": project.title, **project.game}
        return {"game": game, "lists": project.lists, "size": canvas._asdict()}

    def _card_scope(
        self, card: Card, copy: int | None, layout: Layout | None, canvas: Canvas
    ) -> dict[str, Any]:
        scope = self._scope(canvas)
        scope["card"] = card
        scope["design"] = self._designs.get(card.uid)
        deck = self._project.decks.get(card.deck)
        scope["deck"] = deck_scope(deck) if deck else None
        if layout and layout.reads_copy:
            words, total = self._project.words, card.count
            label = words("copy_of", n=copy, total=total) if copy else words("copies", n=total)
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
            binder = Binder(self.named_pictures, self.typesetter, self._origins, self._report)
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
                if binder.faults:  # With elements missing, the print checks would mislead.
                    painted = replace(painted, layers=[])
            except LimitError:
                self._over_budget[layout.root] += 1
                report_over_budget(self._report, self._origins)
        if len(self._report.entries) > reported:
            binder.forget()
        for element, problem in painted.overflows:
            report_overflow(self._report, self._origins, element, problem)
        frame = self._shared_frames.get((root, turn)) if root else None
        if frame is None:
            items, elements = tuple(painted.items), tuple(painted.elements)
            frame = Frame(canvas.width, canvas.height, items, canvas.bleed, canvas.shape, elements)
            frame = turned(frame, turn == "back") if turn else frame
            if root and root.shared:
                self._shared_frames[root, turn] = frame
        return _LaidOut(frame, painted, canvas)


def _home(layout: Layout | None, otherwise: Where) -> Where:
    """Return the place for a fault that has no better one: the user's layout, if there is one."""
    return layout.root.where if layout and not is_builtin(layout.root.where.file) else otherwise


def _own_sides(card: Card) -> tuple[Side, ...]:
    return ("face", "back") if card.back else ("face",)
