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
from cardgen.layout.boxes.memos import Memo
from cardgen.layout.language.compiler import ElementSpec
from cardgen.layout.language.formulas import Formula, PlacedError, Variables
from cardgen.layout.language.options import ELEMENTS
from cardgen.layout.language.values import BadValueError
from cardgen.layout.pictures import Pictures
from cardgen.layout.text import RichText, TextStyle, Typesetter
from cardgen.layout.text.lookups import MAX_CHARACTERS
from cardgen.load.files import Files, is_address
from cardgen.load.project import Card

MAX_PARTS = 20_000
_LETTERS_A_PART, _POINTS_A_PART = 20, 10
_CONTENT = {"text": "text", "image": "src", "icon": "name"}


@dataclass(eq=False, slots=True)
class BoundElement:
    rule: ElementSpec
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
    memory: dict[Any, Any] = field(default_factory=dict)  # for arranging and painting

    def walk(self) -> "Iterator[BoundElement]":
        yield self
        for child in self.children:
            if child:
                yield from child.walk()

    def release(self) -> None:
        """Drop what only this card needed. It holds cycles, which nothing else would free."""
        if not self.shared:
            self.memory.clear()
            for child in self.children:
                if child:
                    child.release()


class _Settings(NamedTuple):
    options: dict[str, Any]
    style: TextStyle | None


def card_field(rule: ElementSpec, option: str) -> str | None:
    """Return the field that an option mainly shows, so that its faults can point there."""
    formula = rule.bound.get(option)
    inputs = formula.inputs if formula else ()
    fields = sorted(path[1] for path in inputs if path[0] == "card" and len(path) > 1)
    return next((name for name in ("text", "art") if name in fields), fields[0] if fields else None)


def _bound(
    rule: ElementSpec, keys: list[str], known: dict[str, Any], scope: Scope
) -> dict[str, Any]:
    """Return *known* with the values of these options. An empty value leaves the default."""
    options = known.copy()
    for key in keys:
        formula = rule.bound[key]
        value = formula.value(scope)
        if value is not None and value != "":
            try:
                options[key] = ELEMENTS[rule.type][key].kind.read(value)
            except BadValueError as error:
                message = f"{key}: {error.message}"
                raise PlacedError("bad-value", formula.where, message, error.hint) from None
    return options


def _bulk(options: dict[str, Any]) -> int:
    """Return how many more parts an element's letters and points are worth."""
    letters = min(len(options.get("text") or ""), MAX_CHARACTERS)  # more is refused by itself
    points = len(options.get("points") or options.get("d") or ())
    if type(options["clip"]) is tuple:
        points += len(options["clip"])
    return (
        letters if options.get("arc") else letters // _LETTERS_A_PART
    ) + points // _POINTS_A_PART


def _style(rule: ElementSpec, options: dict[str, Any]) -> TextStyle:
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
        where=rule.places.get("font"),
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
        self._parts: dict[ElementSpec, Memo[BoundElement | None]] = {}
        self._looks: dict[ElementSpec, tuple[list[str], Memo[_Settings]]] = {}
        self._fixed: dict[Formula, Any] = {}
        self._fresh: list[tuple[Memo[BoundElement | None], Hashable]] = []
        self._located: dict[tuple[str, ...], str] = {}
        self._card: Card | None = None
        self._uid: str | None = None
        self._budget = Budget(MAX_PARTS)
        self._quotes = 0

    def bind(self, root: ElementSpec, scope: Scope, card: Card | None) -> BoundElement | None:
        self._card, self._uid = card, card.uid if card is not None else None
        self._fresh = []
        self._budget.renew()
        return self._part(root, scope)

    def forget(self) -> None:
        """Drop the last card's new parts, so that a like card will report the same faults."""
        for memo, key in self._fresh:
            memo.made.pop(key, None)

    def _part(self, rule: ElementSpec, scope: Scope) -> BoundElement | None:
        memo = self._parts.get(rule) or self._parts.setdefault(rule, Memo(rule.needs))
        key = memo.key(scope)
        if key in memo.made:
            known = memo.made[key]
            self._budget.spend(known.size if known else 1)
            return known
        quotes = self._quotes
        part = self._checked(rule, scope)
        if key is not None and self._quotes == quotes:
            memo.made[key] = part
            self._fresh.append((memo, key))
            if part:
                part.shared = True
        return part

    def _checked(self, rule: ElementSpec, scope: Scope) -> BoundElement | None:
        self._budget.spend(1)
        if rule.variables:
            scope = Variables(rule.variables, scope, self._fixed).scope
        try:
            if rule.condition and not is_true(rule.condition.value(scope)):
                return None
            options, style = self._settings(rule, scope)
            content = _CONTENT.get(rule.type, "each")
            if content in rule.bound:
                options = _bound(rule, [content], options, scope)
        except PlacedError as error:
            self._report.add(error.code, error.where, error.message, error.hint, self._uid)
            return None
        bulk = _bulk(options)
        self._budget.spend(bulk)
        part = BoundElement(rule, options, style=style, size=1 + bulk)
        if rule.type == "text":
            return self._text(part)
        if rule.type == "image":
            return self._image(part)
        if rule.type == "icon":
            return self._icon(part)
        if "item" in rule.places or "elements" in rule.places or not rule.name:
            return self._container(part, scope)
        return part

    def _settings(self, rule: ElementSpec, scope: Scope) -> _Settings:
        """Return all options but the content: they vary far less from card to card."""
        if rule not in self._looks:
            keys = [key for key in rule.bound if key != _CONTENT.get(rule.type, "each")]
            self._looks[rule] = (keys, Memo(need for k in keys for need in rule.bound[k].needs))
        keys, memo = self._looks[rule]
        key = memo.key(scope) if keys else ()
        settings = memo.made.get(key)
        if settings is None:
            options = _bound(rule, keys, rule.constants, scope)
            settings = _Settings(options, _style(rule, options) if rule.type == "text" else None)
            if key is not None:
                memo.made[key] = settings
        return settings

    def _container(self, part: BoundElement, scope: Scope) -> BoundElement | None:
        rule, options = part.rule, part.options
        children = part.children
        children += [made for child in rule.children if (made := self._part(child, scope))]
        if rule.item:
            for index, item in enumerate(options["each"] or range(options["repeat"] or 0)):
                turn = {"item": item, "index": index}
                made = self._part(rule.item, {**scope, **turn, rule.loop or "": turn})
                if made or rule.type == "grid":
                    children.append(made)
        for child in children:
            if child:
                part.size += child.size
                part.avoids |= child.avoids
        has_room = any(options[key] for key in ("box", "center", "w", "h", "grow"))
        return part if children or has_room or rule.type == "group" else None

    def _place(self, rule: ElementSpec, option: str) -> Where:
        name = card_field(rule, option) if self._card is not None else None
        return self._card.place(name) if self._card is not None and name else rule.places[option]

    def _text(self, part: BoundElement) -> BoundElement | None:
        rule, options = part.rule, part.options
        text = options["text"]
        if not text or text.isspace():
            return None
        formula = rule.bound.get("text")
        where = self._place(rule, "text") if formula and formula.verbatim else rule.places["text"]
        part.text = self._parsed(rule, text, where, options["markup"])
        part.length = len(text)
        part.avoids = bool(options["avoid"])
        return part

    def _parsed(self, rule: ElementSpec, text: str, where: Where, has_markup: bool) -> RichText:
        card = self._card
        if not has_markup:
            return self._typesetter.literal(text, where, card)
        self._quotes += "{card." in text or "{game." in text
        # Keywords are not styled in a card's own name. Text that equals it by chance may be shared.
        if card is not None and text == card.name and ("card", "name") not in rule.inputs:
            return self._typesetter.parse(text, where)._replace(card=self._uid)
        return self._typesetter.parse(text, where, card)

    def _icon(self, part: BoundElement) -> BoundElement | None:
        name, known = part.options["name"], self._typesetter.icon_names
        if name and name not in known:
            hint = did_you_mean(name, known) or "Declare it under 'icons:' in cards.yaml."
            where = self._place(part.rule, "name")
            message = f"no icon is named '{name[:60]}'"
            self._report.add("broken-reference", where, message, hint, self._uid)
        return part if name and name in known else None

    def _image(self, part: BoundElement) -> BoundElement | None:
        typed = part.options["src"]
        if not typed:
            return None
        rule = part.rule
        where = self._place(rule, "src")
        formula = rule.bound.get("src")
        is_data = bool(formula and formula.verbatim and any(p[0] != "size" for p in formula.inputs))
        folders: tuple[str, ...] = (posixpath.dirname(rule.places["src"].file), "")
        if is_data:
            folders = ("", posixpath.dirname(where.file), folders[0])
        key = (typed, *folders)
        if key not in self._located:
            self._located[key] = self._locate(typed, folders)
        part.picture = self._pictures.open(self._located[key], where, self._uid)
        return None if is_address(typed) else part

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
