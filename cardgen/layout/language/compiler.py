"""Compiles a merged layout once: constants are read here, and only the rest waits for a card."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, cast

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.expressions.scalars import TRUTH
from cardgen.frame.model import Outline, Size
from cardgen.frame.units import INCH
from cardgen.layout.elements import ELEMENTS
from cardgen.layout.elements.group import GROUP
from cardgen.layout.language.formulas import (
    Dependency,
    FormulaCompiler,
    NameScope,
    has_expression,
)
from cardgen.layout.language.lengths import DEFAULT_DPI
from cardgen.layout.language.options import OTHER_NAMES, STRUCTURAL
from cardgen.layout.language.sources import is_builtin
from cardgen.layout.language.specs import ElementSpec, ElementType
from cardgen.layout.language.values import BadValueError
from cardgen.load.cards.sizes import SHAPES, read_size
from cardgen.load.nodes import Entries, Items, Node, Scalar, text_of
from cardgen.load.reader import Reader

MAX_DEPTH = 24
MAX_ELEMENTS = 5000
_ROOTS = ("card", "deck", "game", "lists", "vars", "item", "copy", "design")
_PIXEL_SIZE = re.compile(r"(?:(\d{1,6}(?:\.\d+)?)(?:px)?[x×])?(\d{1,6}(?:\.\d+)?)px", re.ASCII)


class Layout(NamedTuple):
    root: ElementSpec
    size: Size | None
    shape: Outline | None
    reads_copy: bool
    reads_position: bool
    reads_numbers: bool  # It shows where a card lies in its deck, or how many the deck has.
    look: str | None = None  # It is or extends this look.


class Compiler:
    """Compiles one layout. An element with a fault is reported and left out."""

    def __init__(
        self,
        source: Entries,
        named_at: Where,
        formulas: FormulaCompiler,
        art_options: Mapping[str, Node],
        report: Report,
    ) -> None:
        """An image that shows the card's art takes *art_options*, unless it has its own."""
        self._source = source
        self._named_at = named_at
        self._art_options = art_options
        self._formulas = formulas
        self._report = report
        self._reader = Reader(report)
        self._styles = self._reader.entries(source.entries.get("styles"))
        self._dpi = self._reader.number(source.entries.get("dpi"), DEFAULT_DPI, 1, 10_000)
        # A style is keyed by name and depth.
        self._flattened: dict[tuple[str, int], dict[str, Node]] = {}
        self._names: list[str] = []
        self._avoided: list[tuple[str, Where]] = []

    def layout(self, roots: Mapping[str, Collection[str] | None]) -> Layout:
        entries = self._source.entries
        self._check_styles()
        names = NameScope(roots, self._own, self._variables(entries.get("vars")))
        root = ElementSpec("", GROUP, self._source.where, dict(GROUP.defaults))
        root.variables = self._formulas.variables(names)
        root.children = self._children(entries.get("elements"), names, 0)
        _collect_inputs(root, names)
        for name, where in self._avoided:
            if name not in self._names:
                hint = did_you_mean(name, self._names) or "Name an element of this layout."
                message = f"no element is named '{name}'"
                self._report.add("broken-reference", self._own(where), message, hint)
        shape = cast(Outline | None, self._reader.choice(entries.get("shape"), SHAPES, None))
        size = read_size(self._reader, _in_millimetres(entries.get("size"), self._dpi), shape)
        of_copy = {path[1:2] for path in root.inputs if path[0] == "copy"}
        reads_position = bool(of_copy & {(), ("position",)})
        reads_numbers = reads_position or any(
            path[0] == "design" or path[:2] in (("deck",), ("deck", "total"))
            for path in root.inputs
        )
        return Layout(root, size, shape, bool(of_copy), reads_position, reads_numbers)

    def _own(self, *places: Where | None) -> Where:
        """A built-in layout is sound by itself, so a fault in one stands on what the user wrote."""
        candidates = (*places, self._source.where)
        return next((at for at in candidates if at and not is_builtin(at.file)), self._named_at)

    def _variables(self, node: Node | None) -> Entries | None:
        self._reader.entries(node)  # This reports any other kind of value.
        return node if isinstance(node, Entries) else None

    def _check_styles(self) -> None:
        allowed = {key for kind in ELEMENTS.values() for key in kind.options}
        for style in self._styles.values():
            for key in self._reader.entries(style):
                if key not in allowed and isinstance(style, Entries):
                    hint = _hint_for_option(key, allowed, "a style")
                    self._report.add("unknown-key", style.keys[key], f"unknown key '{key}'", hint)

    def _children(self, node: Node | None, names: NameScope, depth: int) -> list[ElementSpec]:
        if not isinstance(node, Entries):
            if self._reader.items(node) and node is not None:
                hint = "Name each one, as in 'title: {type: text, …}'."
                self._reader.wrong(node, "elements by name", hint)
            return []
        specs = [
            self._element(name, child, node.keys[name], names, depth + 1)
            for name, child in node.entries.items()
        ]
        return [spec for spec in specs if spec]

    def _element(
        self, name: str, node: Node, where: Where, names: NameScope, depth: int
    ) -> ElementSpec | None:
        self._names.append(name)
        if depth > MAX_DEPTH or len(self._names) > MAX_ELEMENTS:
            message = f"the layout has more than {MAX_ELEMENTS:,} elements or {MAX_DEPTH} levels"
            hint = "Draw like elements with 'repeat' or 'each', and let no style hold itself."
            self._report.add("limit", self._own(), message, hint)
            return None
        if not isinstance(node, Entries):
            self._reader.wrong(node, "an element", "Write {type: text, box: […], text: …}.")
            return None
        options = self._with_styles(node, ())
        kind = self._element_type(name, node, options, where)
        if kind is None:
            return None
        options = {key: value for key, value in options.items() if key in kind.options}
        spec = ElementSpec(name, kind, where, dict(kind.defaults), self._dpi)
        spec.places = {key: value.where for key, value in options.items()}
        if "vars" in options:
            names = NameScope(names.roots, self._own, self._variables(options["vars"]), names)
            spec.variables = self._formulas.variables(names)
        valid = [self._option(spec, key, options[key], names) for key in options]
        if "src" in spec.bound and ("card", "art") in spec.bound["src"].inputs:
            for key in sorted(self._art_options.keys() - options.keys()):
                self._option(spec, key, self._art_options[key], names)
        spec.children = self._children(options.get("elements"), names, depth)
        if item := options.get("item"):
            spec.loop = f"loop {depth}"
            roots = {**names.roots, "item": None, "index": None}
            inner = NameScope(roots, self._own, None, names, spec.loop)
            spec.item = self._element(f"{name}.item", item, item.where, inner, depth + 1)
        _collect_inputs(spec, names if "vars" in options else None)
        self._avoided += [(n, spec.places["avoid"]) for n in spec.constants.get("avoid") or ()]
        return spec if self._is_complete(spec, node) and all(valid) else None

    def _with_styles(self, node: Entries, chain: tuple[str, ...]) -> dict[str, Node]:
        """Return an element's options over those of its styles. Variables merge by name."""
        layers = []
        for typed in self._reader.items(node.entries.get("style"))[:8]:
            name = self._reader.text(typed, "")
            style = self._styles.get(name)
            if name in chain or len(chain) > 4:
                message = f"the style '{name}' takes from itself, or from too long a chain"
                where = self._own(typed.where, *map(self._style_place, (name, *chain)))
                self._report.add("bad-value", where, message, "Take one 'style' away.")
            elif isinstance(style, Entries):
                if (name, len(chain)) not in self._flattened:
                    self._flattened[name, len(chain)] = self._with_styles(style, (*chain, name))
                layers.append(self._flattened[name, len(chain)])
            elif style is None and name:
                hint = did_you_mean(name, self._styles) or "Declare it under 'styles:'."
                message = f"no style is named '{name}'"
                where = self._own(typed.where, self._style_place(name))
                self._report.add("broken-reference", where, message, hint)
        options: dict[str, Node] = {}
        for layer in (*layers, node.entries):
            for key, value in layer.items():
                old = options.get(key)
                if key == "vars" and isinstance(old, Entries) and isinstance(value, Entries):
                    value = value._replace(entries={**old.entries, **value.entries})
                options[key] = value
        return {
            key: value
            for key, value in options.items()
            if chain or not (isinstance(value, Scalar) and value.is_null)
        }

    def _style_place(self, name: str) -> Where | None:
        styles = self._source.entries.get("styles")
        return styles.keys.get(name) if isinstance(styles, Entries) else None

    def _element_type(
        self, name: str, node: Entries, options: dict[str, Node], where: Where
    ) -> ElementType | None:
        if "type" not in options:
            hint = "Add 'type:', or check the name if it should change an inherited element."
            self._report.add("missing-key", self._own(where), f"'{name}' has no type", hint)
            return None
        kind = ELEMENTS.get(self._reader.choice(options["type"], ELEMENTS, ""))
        for key in node.entries:
            if kind and key not in kind.options:
                hint = _hint_for_option(key, kind.options, kind.name)
                message = f"unknown key '{key}' for type {kind.name}"
                where = self._own(node.keys[key], options["type"].where)
                self._report.add("unknown-key", where, message, hint)
        return kind

    def _option(self, spec: ElementSpec, key: str, node: Node, names: NameScope) -> bool:
        if key in STRUCTURAL:
            return True
        bare = isinstance(node, Scalar) and _is_bare_expression(key, node.text)
        formula = self._formulas.compile(node, names, bare)
        if formula is None:
            return False
        spec.formulas[key] = formula
        if key == "if":
            spec.condition = formula
        elif bare or has_expression(node):
            spec.bound[key] = formula
        elif key == "text" and not isinstance(node, Scalar):
            self._reader.text(node, "")
            return False
        else:
            typed = node.text if isinstance(node, Scalar) else formula.value({})
            try:
                spec.constants[key] = spec.read(key, typed)
            except BadValueError as error:
                where = self._own(node.where, spec.places["type"], spec.where)
                self._report.add("bad-value", where, f"{key}: {error.message}", error.hint)
                return False
        return True

    def _is_complete(self, spec: ElementSpec, node: Entries) -> bool:
        given = spec.places.keys()
        loops = given & {"each", "repeat"}
        needed = spec.type.required or ("item" if loops else None)
        if "item" in given and not loops:
            needed = "each' or 'repeat"
        if needed and needed not in given:
            # A misspelt key is reported already, and is most likely the missing one.
            if all(key in spec.type.options for key in node.entries):
                message = f"'{spec.name}' has no '{needed}'"
                where = self._own(spec.where, spec.places["type"])
                self._report.add("missing-key", where, message, f"Add '{needed}'.")
            return False
        for one, other in (("each", "repeat"), ("box", "center")):
            if one in given and other in given:
                message = f"'{spec.name}' has both '{one}' and '{other}'"
                hint = "Take one away; write null to remove an inherited one."
                where = self._own(spec.places[other], spec.places[one])
                self._report.add("bad-value", where, message, hint)
                return False
        return True


def _in_millimetres(size: Node | None, dpi: float) -> Node | None:
    """Convert a size such as 750x1050px, which only a layout's dpi gives a meaning."""
    if size is None:
        return None
    parts = size.items if isinstance(size, Items) else [size]
    match = _PIXEL_SIZE.fullmatch("x".join(map(text_of, parts)).lower().replace(" ", ""))
    if match is None:
        return size
    sides = (f"{float(side) * INCH / dpi:.6f}" for side in match.groups() if side)
    return Scalar("x".join(sides), size.where)


def _is_bare_expression(key: str, text: str) -> bool:
    """`if: card.flavor` can only mean an expression, so it needs no braces."""
    if key == "if":
        return text.lower() not in TRUTH
    return key in ("each", "repeat") and text.partition(".")[0] in _ROOTS and "." in text


def _collect_inputs(spec: ElementSpec, own: NameScope | None) -> None:
    """Work out what an element reads. *own* is the level of the variables that it declares."""
    candidates = (spec.condition, *spec.bound.values(), *spec.children, spec.item)
    readers = [reader for reader in candidates if reader]
    spec.inputs = frozenset(p for reader in readers for p in reader.inputs if p[0] != spec.loop)
    waiting = [dependency for reader in readers for dependency in reader.dependencies]
    seen: set[Dependency] = set()
    while waiting:
        dependency = waiting.pop()
        if dependency not in seen and own and dependency.level is own:
            waiting += spec.variables[dependency.path[1]].dependencies
        seen.add(dependency)
    spec.dependencies = frozenset(
        dependency
        for dependency in seen
        if dependency.path[0] != spec.loop and not (own and dependency.level is own)
    )


def _hint_for_option(key: str, allowed: Collection[str], kind: str) -> str:
    for meant in OTHER_NAMES.get(key.replace("-", "_"), ()):
        if meant in allowed:
            return f"Did you mean '{meant}'?"
    owners = [name for name, owner in ELEMENTS.items() if key in owner.options]
    if owners:
        return f"It belongs to {', '.join(owners)}."
    return did_you_mean(key, allowed) or f"The keys of {kind} are: {', '.join(sorted(allowed))}."
