"""Binds a layout's rules to one card, giving a tree of Parts whose every option has its value.

Cards that give a rule the same inputs share one Part, and so all the work done on it later.
"""

import posixpath
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.diagnostics.budget import Budget
from cardgen.expressions.scalars import is_true
from cardgen.expressions.values import Scope
from cardgen.frame.model import Picture
from cardgen.layout.boxes.input_cache import InputCache
from cardgen.layout.language.compiler import ElementSpec
from cardgen.layout.language.formulas import Formula, FormulaError, Variables
from cardgen.layout.language.options import ELEMENTS
from cardgen.layout.language.values import BadValueError
from cardgen.layout.pictures import Pictures
from cardgen.layout.text import RichText, TextStyle, Typesetter
from cardgen.layout.text.lookups import MAX_CHARACTERS
from cardgen.load.files import Files, is_address
from cardgen.load.project import Card

MAX_BOUND_ELEMENTS = 20_000
_LETTERS_PER_ELEMENT, _POINTS_PER_ELEMENT = 20, 10
_CONTENT = {"text": "text", "image": "src", "icon": "name"}


@dataclass(eq=False, slots=True)
class BoundElement:
    spec: ElementSpec
    options: dict[str, Any]
    children: "list[BoundElement | None]" = field(
        default_factory=list
    )  # None keeps a grid's cell empty
    text: RichText | None = None
    style: TextStyle | None = None
    length: int = 0  # of its text
    picture: Picture | None = None  # an image without one is missing
    avoids: bool = False  # it, or a part inside it, flows around others
    size: int = 1  # how many parts it holds, with itself; long text and paths count as several
    shared: bool = False
    cache: dict[Any, Any] = field(default_factory=dict)  # for arranging and painting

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


def card_field(spec: ElementSpec, option: str) -> str | None:
    """Return the field that an option mainly shows, so that its faults can point there."""
    formula = spec.bound.get(option)
    inputs = formula.inputs if formula else ()
    fields = sorted(path[1] for path in inputs if path[0] == "card" and len(path) > 1)
    return next((name for name in ("text", "art") if name in fields), fields[0] if fields else None)


def _with_values(
    spec: ElementSpec, keys: list[str], known: dict[str, Any], scope: Scope
) -> dict[str, Any]:
    """Return *known* with the values of these options. An empty value leaves the default."""
    options = known.copy()
    for key in keys:
        formula = spec.bound[key]
        value = formula.value(scope)
        if value is not None and value != "":
            try:
                options[key] = ELEMENTS[spec.type][key].kind.read(value)
            except BadValueError as error:
                message = f"{key}: {error.message}"
                raise FormulaError("bad-value", formula.where, message, error.hint) from None
    return options


def _extra_weight(options: dict[str, Any]) -> int:
    """Return how many more parts an element's letters and points are worth."""
    letters = min(len(options.get("text") or ""), MAX_CHARACTERS)  # more is refused by itself
    points = len(options.get("points") or options.get("d") or ())
    if type(options["clip"]) is tuple:
        points += len(options["clip"])
    return (
        letters if options.get("arc") else letters // _LETTERS_PER_ELEMENT
    ) + points // _POINTS_PER_ELEMENT


def _style(spec: ElementSpec, options: dict[str, Any]) -> TextStyle:
    return TextStyle(
        font=options["font"],
        size=max(options["size"], options["min_size"] or 0),
        weight=options["weight"],
        italic=options["italic"],
        color=options["color"],
        align=options["align"] or "left",
        line_height=options["line_height"],
        letter_spacing=options["letter_spacing"],
        case=None if options["case"] == "none" else options["case"],
        outline=options["outline"],
        shadow=options["shadow"],
        where=spec.places.get("font"),
    )


class Binder:
    """Binds rules for cards of one size."""

    def __init__(
        self, files: Files, pictures: Pictures, typesetter: Typesetter, report: Report
    ) -> None:
        self._files = files
        self._pictures = pictures
        self._typesetter = typesetter
        self._report = report
        self._elements: dict[ElementSpec, InputCache[BoundElement | None]] = {}
        self._settings_caches: dict[ElementSpec, tuple[list[str], InputCache[_Settings]]] = {}
        self._constant_variables: dict[Formula, Any] = {}
        self._newly_cached: list[tuple[InputCache[BoundElement | None], Hashable]] = []
        self._located: dict[tuple[str, ...], str] = {}
        self._card: Card | None = None
        self._uid: str | None = None
        self._budget = Budget(MAX_BOUND_ELEMENTS)
        self._field_references = 0

    def bind(self, root: ElementSpec, scope: Scope, card: Card | None) -> BoundElement | None:
        self._card, self._uid = card, card.uid if card is not None else None
        self._newly_cached = []
        self._budget.renew()
        return self.bind_element(root, scope)

    def forget(self) -> None:
        """Drop the last card's new parts, so that a like card will report the same faults."""
        for cache, key in self._newly_cached:
            cache.results.pop(key, None)

    def bind_element(self, spec: ElementSpec, scope: Scope) -> BoundElement | None:
        cache = self._elements.get(spec) or self._elements.setdefault(
            spec, InputCache(spec.dependencies)
        )
        key = cache.key(scope)
        if key in cache.results:
            known = cache.results[key]
            self._budget.spend(known.size if known else 1)
            return known
        references = self._field_references
        element = self._bind_anew(spec, scope)
        if key is not None and self._field_references == references:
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
            content = _CONTENT.get(spec.type, "each")
            if content in spec.bound:
                options = _with_values(spec, [content], options, scope)
        except FormulaError as error:
            self._report.add(error.code, error.where, error.message, error.hint, self._uid)
            return None
        extra = _extra_weight(options)
        self._budget.spend(extra)
        element = BoundElement(spec, options, style=style, size=1 + extra)
        if spec.type == "text":
            return self._text(element)
        if spec.type == "image":
            return self._image(element)
        if spec.type == "icon":
            return self._icon(element)
        if "item" in spec.places or "elements" in spec.places or not spec.name:
            return self._container(element, scope)
        return element

    def _settings(self, spec: ElementSpec, scope: Scope) -> _Settings:
        """Return all options but the content: they vary far less from card to card."""
        if spec not in self._settings_caches:
            keys = [key for key in spec.bound if key != _CONTENT.get(spec.type, "each")]
            self._settings_caches[spec] = (
                keys,
                InputCache(dependency for k in keys for dependency in spec.bound[k].dependencies),
            )
        keys, cache = self._settings_caches[spec]
        key = cache.key(scope) if keys else ()
        settings = cache.results.get(key)
        if settings is None:
            options = _with_values(spec, keys, spec.constants, scope)
            settings = _Settings(options, _style(spec, options) if spec.type == "text" else None)
            if key is not None:
                cache.results[key] = settings
        return settings

    def _container(self, element: BoundElement, scope: Scope) -> BoundElement | None:
        spec, options = element.spec, element.options
        children = element.children
        children += [bound for child in spec.children if (bound := self.bind_element(child, scope))]
        if spec.item:
            for index, item in enumerate(options["each"] or range(options["repeat"] or 0)):
                loop = {"item": item, "index": index}
                bound = self.bind_element(spec.item, {**scope, **loop, spec.loop or "": loop})
                if bound or spec.type == "grid":
                    children.append(bound)
        for child in children:
            if child:
                element.size += child.size
                element.avoids |= child.avoids
        has_own_size = any(options[key] for key in ("box", "center", "w", "h", "grow"))
        return element if children or has_own_size or spec.type == "group" else None

    def _place(self, spec: ElementSpec, option: str) -> Where:
        name = card_field(spec, option) if self._card is not None else None
        return self._card.place(name) if self._card is not None and name else spec.places[option]

    def _text(self, element: BoundElement) -> BoundElement | None:
        spec, options = element.spec, element.options
        text = options["text"]
        if not text or text.isspace():
            return None
        formula = spec.bound.get("text")
        where = (
            self._place(spec, "text")
            if formula and formula.is_single_expression
            else spec.places["text"]
        )
        element.text = self._parsed(spec, text, where, options["markup"])
        element.length = len(text)
        element.avoids = bool(options["avoid"])
        return element

    def _parsed(self, spec: ElementSpec, text: str, where: Where, has_markup: bool) -> RichText:
        card = self._card
        if not has_markup:
            return self._typesetter.literal(text, where, card)
        self._field_references += "{card." in text or "{game." in text
        # Keywords are not styled in a card's own name. Text that equals it by chance may be shared.
        if card is not None and text == card.name and ("card", "name") not in spec.inputs:
            return self._typesetter.parse(text, where)._replace(card=self._uid)
        return self._typesetter.parse(text, where, card)

    def _icon(self, element: BoundElement) -> BoundElement | None:
        name, known = element.options["name"], self._typesetter.icon_names
        if name and name not in known:
            hint = did_you_mean(name, known) or "Declare it under 'icons:' in cards.yaml."
            where = self._place(element.spec, "name")
            message = f"no icon is named '{name[:60]}'"
            self._report.add("broken-reference", where, message, hint, self._uid)
        return element if name and name in known else None

    def _image(self, element: BoundElement) -> BoundElement | None:
        typed = element.options["src"]
        if not typed:
            return None
        spec = element.spec
        where = self._place(spec, "src")
        formula = spec.bound.get("src")
        is_data = bool(
            formula and formula.is_single_expression and any(p[0] != "size" for p in formula.inputs)
        )
        folders: tuple[str, ...] = (posixpath.dirname(spec.places["src"].file), "")
        if is_data:
            folders = ("", posixpath.dirname(where.file), folders[0])
        key = (typed, *folders)
        if key not in self._located:
            self._located[key] = self._locate(typed, folders)
        element.picture = self._pictures.open(self._located[key], where, self._uid)
        return None if is_address(typed) else element

    def _locate(self, typed: str, folders: tuple[str, ...]) -> str:
        """Return the first of the places that holds the file, or else the likeliest."""
        if is_address(typed):
            return typed
        typed = typed.strip().replace("\\", "/")
        names = [posixpath.normpath(posixpath.join(folder, typed)) for folder in folders]
        for name in names:
            if self._files.exists(name):
                return name
        for name in names:
            path = self._files.locate(name)
            if path is not None and path.parent.is_dir():
                return name
        return next((name for name in reversed(names) if self._files.locate(name)), names[0])
