"""Binds a layout to one card, giving a tree of elements in which every option has its value.

Cards that give an element the same inputs share one BoundElement, and all later work on it.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import Budget
from cardgen.expressions.scalars import is_true
from cardgen.expressions.values import EvaluationError, Scope
from cardgen.frame.model import Box, Picture
from cardgen.layout.boxes.input_cache import InputCache
from cardgen.layout.boxes.named_pictures import NamedPictures
from cardgen.layout.language.formulas import LOOP, Formula, FormulaError, Variables
from cardgen.layout.language.lengths import SvgBox
from cardgen.layout.language.specs import ElementSpec
from cardgen.layout.language.values import BadValueError
from cardgen.layout.text import RichText, TextStyle, Typesetter
from cardgen.layout.text.lookups import MAX_CHARACTERS
from cardgen.load.project import Card

if TYPE_CHECKING:
    from cardgen.layout.faults.origins import Origins

MAX_BOUND_ELEMENTS = 20_000
_LETTERS_PER_ELEMENT, _POINTS_PER_ELEMENT = 20, 10


@dataclass(eq=False, slots=True)
class BoundElement:
    spec: ElementSpec
    options: dict[str, Any]
    scope: Scope  # A fault's place is traced through it.
    children: "list[BoundElement | None]" = field(default_factory=list)  # None is an empty cell.
    text: RichText | None = None
    style: TextStyle | None = None
    length: int = 0  # This counts the characters of its text.
    picture: Picture | None = None  # An image without one is missing.
    crop: Box | None = None  # This part of the picture is fitted to the box.
    page: Picture | None = None  # Its box is drawn in this SVG, and given as shares of it.
    avoids: bool = False  # It, or an element inside it, flows around others.
    size: int = 1  # This counts itself and all inside it; long text and paths count as several.
    shared: bool = False
    cache: dict[Any, Any] = field(default_factory=dict)  # Arranging and painting keep results here.

    def walk(self) -> "Iterator[BoundElement]":
        yield self
        for child in self.children:
            if child:
                yield from child.walk()

    def release(self) -> None:
        """Drop what only this card needed. It holds cycles, which nothing else would free."""
        if not self.shared:
            self.cache.clear()
            for child in self.children:
                if child:
                    child.release()


class _Settings(NamedTuple):
    options: dict[str, Any]
    style: TextStyle | None


def _with_values(
    spec: ElementSpec, keys: list[str], base: dict[str, Any], scope: Scope
) -> dict[str, Any]:
    """Return *base* with the values of these options. An empty value leaves the default."""
    options = base.copy()
    for key in keys:
        formula = spec.bound[key]
        value = formula.value(scope)
        if value is not None and value != "":
            try:
                options[key] = spec.read(key, value)
            except BadValueError as error:
                fault = EvaluationError(error.message, error.hint, error.subject)
                raise FormulaError("bad-value", formula, scope, fault, key) from None
    return options


def _extra_weight(options: dict[str, Any]) -> int:
    """Return how many more elements its letters and points count as, against the limit."""
    letters = min(len(options.get("text") or ""), MAX_CHARACTERS)  # Longer text has its own error.
    points = len(options.get("points") or options.get("d") or ())
    if type(options["clip"]) is tuple:
        points += len(options["clip"])
    letters_per_element = 1 if options.get("arc") else _LETTERS_PER_ELEMENT
    return letters // letters_per_element + points // _POINTS_PER_ELEMENT


class Binder:
    """Binds layouts to cards of one size."""

    def __init__(
        self, pictures: NamedPictures, typesetter: Typesetter, origins: "Origins", report: Report
    ) -> None:
        self.origins = origins
        self.pictures = pictures
        self.typesetter = typesetter
        self.report = report
        self._elements: dict[ElementSpec, InputCache[BoundElement | None]] = {}
        self._settings_caches: dict[ElementSpec, tuple[list[str], InputCache[_Settings]]] = {}
        self._constant_variables: dict[Formula, Any] = {}
        self._newly_cached: list[tuple[InputCache[BoundElement | None], Hashable]] = []
        self._font_places: dict[tuple[ElementSpec, str], Where] = {}
        self.faults: set[tuple[Where, str]] = set()  # Each has cost the last card an element.
        self.card: Card | None = None
        self.uid: str | None = None
        self._budget = Budget(MAX_BOUND_ELEMENTS)
        self.field_references = 0  # Text such as {card.cost} keeps an element from being shared.

    def bind(self, root: ElementSpec, scope: Scope, card: Card | None) -> BoundElement | None:
        self.card, self.uid = card, card.uid if card is not None else None
        self._newly_cached, self.faults = [], set()
        self._budget.renew()
        return self._bind_element(root, scope)

    def forget(self) -> None:
        """Drop the last card's new elements, so that a similar card will report the same faults."""
        for cache, key in self._newly_cached:
            cache.results.pop(key, None)

    def _bind_element(self, spec: ElementSpec, scope: Scope) -> BoundElement | None:
        if (cache := self._elements.get(spec)) is None:
            cache = self._elements[spec] = InputCache(spec.dependencies)
        key = cache.key(scope)
        if key in cache.results:
            cached = cache.results[key]
            self._budget.spend(cached.size if cached else 1)
            return cached
        references = self.field_references
        element = self._bind_anew(spec, scope)
        if key is not None and self.field_references == references:
            cache.results[key] = element
            self._newly_cached.append((cache, key))
            if element:
                element.shared = True
        return element

    def _bind_anew(self, spec: ElementSpec, scope: Scope) -> BoundElement | None:
        self._budget.spend(1)
        if spec.variables:
            scope = Variables(spec.variables, scope, self._constant_variables).scope
        try:
            if spec.condition and not is_true(spec.condition.value(scope)):
                return None
            options, style = self._settings(spec, scope)
            if spec.type.content in spec.bound:
                options = _with_values(spec, [spec.type.content], options, scope)
        except FormulaError as error:
            self._report_fault(error)
            return None
        extra = _extra_weight(options)
        self._budget.spend(extra)
        element = BoundElement(spec, options, scope, style=style, size=1 + extra)
        if type(options["box"]) is SvgBox and not self.pictures.place_in_drawn_box(element):
            self.faults.add((spec.where, "box"))
            return None
        return element if not spec.type.bind or spec.type.bind(self, element, scope) else None

    def _settings(self, spec: ElementSpec, scope: Scope) -> _Settings:
        """Return all options but the content: they vary far less from card to card."""
        if spec not in self._settings_caches:
            keys = [key for key in spec.bound if key != spec.type.content]
            dependencies = (one for key in keys for one in spec.bound[key].dependencies)
            self._settings_caches[spec] = (keys, InputCache(dependencies))
        keys, cache = self._settings_caches[spec]
        key = cache.key(scope) if keys else ()
        settings = cache.results.get(key)
        if settings is None:
            options = _with_values(spec, keys, spec.constants, scope)
            style = None
            if spec.type.text_style:
                style = spec.type.text_style(options, self._font_place(spec, options, scope))
            settings = _Settings(options, style)
            if key is not None:
                cache.results[key] = settings
        return settings

    def _font_place(self, spec: ElementSpec, options: dict[str, Any], scope: Scope) -> Where | None:
        """A missing font is reported once, where it is first named."""
        if "font" not in spec.formulas:
            return None
        key = (spec, options["font"])
        if key not in self._font_places:
            self._font_places[key] = self.origins.of(spec.formulas["font"], scope)(key[1])
        return self._font_places[key]

    def _report_fault(self, error: FormulaError) -> None:
        """Report a wrong value once, where it was typed, however many options read it."""
        read_at, message, hint = error.formula.where, error.message, error.hint
        where = self.origins.of(error.formula, error.scope).of_setting(error.subject)
        if where[:2] == read_at[:2] or not error.subject:
            message = f"{error.option}: {message}" if error.option else message
        if where[:2] != read_at[:2] and self.origins.own(read_at) == read_at:
            hint = f"{hint} The value is read at {read_at.file}:{read_at.line}."
        if (where, message) not in self.faults:
            self.faults.add((where, message))
            self.report.add(error.code, where, message, hint, self.uid)

    def bind_children(self, element: BoundElement, scope: Scope, keep_empty: bool = False) -> None:
        spec, options = element.spec, element.options
        children = element.children
        children += [
            bound for child in spec.children if (bound := self._bind_element(child, scope))
        ]
        if spec.item:
            scope = {**scope, LOOP: (spec.formulas.get("each"), scope)}
            for index, item in enumerate(options["each"] or range(options["repeat"] or 0)):
                loop = {"item": item, "index": index}
                bound = self._bind_element(spec.item, {**scope, **loop, spec.loop or "": loop})
                if bound or keep_empty:
                    children.append(bound)
        for child in children:
            if child:
                element.size += child.size
                element.avoids |= child.avoids
