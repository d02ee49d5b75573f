"""A layout's values as functions of a scope, and its variables. Names are checked up front."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.diagnostics.budget import Budget
from cardgen.expressions import ExpressionError, compile_expression, compile_template
from cardgen.expressions.lookups import renamed
from cardgen.expressions.values import MAX_STEPS, EvaluationError, Keys, Read, Scope, weight
from cardgen.load.nodes import Entries, Items, Node, Scalar

Inputs: TypeAlias = frozenset[tuple[str, ...]]
MAX_VARIABLE = 100_000
MAX_CHAIN = 40
LOOP = "each of"  # Under this name, an item's scope holds the formula and the scope of its list.
# A step takes about as long as setting one character. The default layout needs a few thousand.
MAX_STEPS_PER_SIDE = 5_000_000
_STEPS_PER_ENTRY = 10
_SAME_FOR_ALL = ("game", "lists", "size")  # These are the same for all cards of one size.

_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(\.\d{1,15})?", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None}


class Dependency(NamedTuple):
    """A value that a formula's result follows from, and that can differ between cards."""

    path: tuple[str, ...]
    level: "NameScope | None" = None  # A variable is declared at this level.


@dataclass(frozen=True, eq=False, slots=True)
class Formula:
    value: Callable[[Scope], Any]
    inputs: Inputs  # It reads these dotted names, directly or through variables.
    dependencies: frozenset[Dependency]
    where: Where
    is_single_expression: bool = False  # It is one {{ }}, so all of its value is the card's.
    # The rest tells where its value comes from: its text and lookups, or else its parts.
    text: str = ""
    lookups: Callable[[Scope], Iterable[Keys]] = lambda scope: ()
    parts: "list[Formula] | dict[str, Formula] | None" = None


class _Reads(NamedTuple):
    inputs: list[tuple[str, ...]]
    dependencies: list[Dependency]


class FormulaError(EvaluationError):
    """A fault that shows when a value is worked out for a card."""

    def __init__(
        self, code: str, formula: Formula, scope: Scope, fault: EvaluationError, option: str = ""
    ) -> None:
        super().__init__(fault.message, fault.hint, fault.subject)
        self.code, self.formula, self.scope, self.option = code, formula, scope, option


class NameScope:
    """The names that expressions may use at one place in a layout."""

    def __init__(
        self,
        roots: Mapping[str, Collection[str] | None],
        own: Callable[..., Where],
        variables: Entries | None = None,
        outer: "NameScope | None" = None,
        loop: str | None = None,
    ) -> None:
        self.roots = roots  # Each name has its keys, if those are known beforehand.
        self.own = own  # Of the places given, it returns the first that is in the user's files.
        self.nodes = variables.entries if variables else {}  # These variables are declared here.
        self.keys = variables.keys if variables else {}  # Those that `null` removed are here too.
        self.outer = outer
        # Inner loops hide `item`, yet a variable may still hold the outer one. So the scope has
        # each loop's item under a name of that loop's own as well.
        self.loop: str = loop or (outer.loop if outer else "")
        self.compiled: dict[str, Formula | None] = {}
        self.compiling: list[str] = []

    def levels(self) -> "Iterator[NameScope]":
        yield self
        if self.outer:
            yield from self.outer.levels()


class Variables(Mapping[str, Any]):
    """`vars` for one card. Each is worked out when first read, so an unused one cannot fail."""

    def __init__(
        self, formulas: Mapping[str, Formula], scope: Scope, constants: dict[Formula, Any]
    ) -> None:
        self._formulas = formulas
        self._constants = constants  # These values are the same for all cards.
        self._outer: Mapping[str, Any] = scope.get("vars", {})
        self._values: dict[str, Any] = {}
        self._evaluating: set[str] = set()
        self._outer_scope = scope

    @property
    def scope(self) -> Scope:
        # Not kept: that would be a cycle, and builds run with the garbage collector paused.
        return {**self._outer_scope, "vars": self}

    def __getitem__(self, name: str) -> Any:
        if name in self._values:
            return self._values[name]
        if name not in self._formulas or name in self._evaluating:
            return self._outer[name]
        formula = self._formulas[name]
        if not formula.dependencies and formula in self._constants:
            return self._constants[formula]
        self._evaluating.add(name)
        try:
            value = formula.value(self.scope)
        finally:
            self._evaluating.discard(name)
        # Each of a chain could double the one before.
        if not isinstance(value, (int, float)) and weight(value) > MAX_VARIABLE:
            fault = EvaluationError(f"vars.{name} is too large", "Keep less in it.")
            raise FormulaError("limit", formula, self.scope, fault)
        self._values[name] = value
        if not formula.dependencies:
            self._constants[formula] = value
        return value

    @contextmanager
    def definition(self, name: str) -> Iterator[tuple[Formula, Scope] | None]:
        """Give a variable's formula and scope. Meanwhile, its name means the outer variable."""
        if name in self._formulas and name not in self._evaluating:
            self._evaluating.add(name)
            try:
                yield self._formulas[name], self.scope
            finally:
                self._evaluating.discard(name)
        elif isinstance(self._outer, Variables):
            with self._outer.definition(name) as found:
                yield found
        else:
            yield None

    def __iter__(self) -> Iterator[str]:
        return iter({**dict.fromkeys(self._outer), **self._formulas})

    def __len__(self) -> int:
        return sum(1 for _ in self)


class FormulaCompiler:
    def __init__(
        self,
        report: Report,
        filters: Mapping[str, Callable[..., Any]],
        fields: Collection[str],
        budget: Budget,
    ) -> None:
        self._budget = budget
        self._report = report
        self._filters = filters
        self._fields = fields

    def variables(self, names: NameScope) -> dict[str, Formula]:
        formulas = {name: self._variable(name, names) for name in names.nodes}
        return {name: formula for name, formula in formulas.items() if formula}

    def compile(self, node: Node, names: NameScope, bare: bool = False) -> Formula | None:
        """Return a value's formula, or report its faults. *bare* text is an expression too."""
        if isinstance(node, Scalar):
            if bare or has_expression(node):
                return self._expression(node, names)
            constant = literal(node)
            none: frozenset[Any] = frozenset()
            return Formula(lambda scope: constant, none, none, node.where, text=node.text)
        nodes = node.items if isinstance(node, Items) else list(node.entries.values())
        children = [child for child in [self.compile(child, names) for child in nodes] if child]
        if len(children) < len(nodes):
            return None
        inputs = frozenset(path for child in children for path in child.inputs)
        dependencies = frozenset(
            dependency for child in children for dependency in child.dependencies
        )
        values = [child.value for child in children]
        formula = Formula(
            lambda scope: [value(scope) for value in values], inputs, dependencies, node.where
        )
        if isinstance(node, Items):
            return replace(formula, parts=children)
        pairs = list(zip(node.entries, values, strict=True))
        return replace(
            formula,
            value=lambda scope: {key: at(scope) for key, at in pairs},
            parts=dict(zip(node.entries, children, strict=True)),
        )

    def _expression(self, node: Scalar, names: NameScope) -> Formula | None:
        compile_ = compile_template if has_expression(node) else compile_expression
        try:
            expression = compile_(node.text, filters=self._filters, optional=self._fields)
        except ExpressionError as error:
            self._report.add("bad-expression", names.own(node.where), error.message, error.hint)
            return None
        found = [self._inputs(read, names, node.where) for read in sorted(expression.reads)]
        if None in found:
            return None

        spend = self._budget.spend

        def value(scope: Scope) -> Any:
            budget = Budget(MAX_STEPS)
            try:
                result = expression(scope, budget)
            except ExpressionError as error:
                raise FormulaError("bad-expression", formula, scope, error) from None
            finally:
                spend(min(MAX_STEPS - budget.left, MAX_STEPS) + len(node.text) // 4)
            if type(result) is list:  # Each entry has yet to be read.
                spend(_STEPS_PER_ENTRY * len(result))
            return result

        text = node.text.strip()
        is_single_expression = (
            text.startswith("{{") and text.endswith("}}") and text.count("{{") == 1
        )
        inputs = frozenset(path for one in found if one for path in one.inputs)
        dependencies = frozenset(
            dependency for one in found if one for dependency in one.dependencies
        )
        formula = Formula(
            value, inputs, dependencies, node.where, is_single_expression, text, expression.lookups
        )
        return formula

    def _inputs(self, read: Read, names: NameScope, where: Where) -> _Reads | None:
        root, *keys = read.path
        if root == "vars":
            return self._variable_inputs(read, names, where)
        allowed = names.roots.get(root)
        if root not in names.roots and not read.is_optional:
            hint = _hint_for_root(root, names.roots)
            self._report.add("bad-expression", names.own(where), f"unknown name '{root}'", hint)
            return None
        if keys and allowed is not None and keys[0] not in allowed and not read.is_optional:
            self._unknown_key(root, keys[0], allowed, names.own(where))
            return None
        path = renamed(read.path, self._fields)
        path = (names.loop, *path) if root in ("item", "index") else path
        return _Reads([path], [] if root in _SAME_FOR_ALL else [Dependency(path)])

    def _variable_inputs(self, read: Read, names: NameScope, where: Where) -> _Reads | None:
        visible = {
            name: level
            for level in reversed(list(names.levels()))
            for name in level.nodes
            if name not in level.compiling
        }
        wanted = read.path[1:2] or tuple(visible)
        if wanted and wanted[0] not in visible:
            if any(wanted[0] in level.compiling for level in names.levels()):
                message = f"vars.{wanted[0]} is worked out from itself"
                circle = (one.nodes[n].where for one in names.levels() for n in one.compiling[::-1])
                where = names.own(where, *circle)
                self._report.add("bad-expression", where, message, "Break the circle.")
            elif read.is_optional:
                return _Reads([], [])
            else:
                removed = (level.keys.get(wanted[0]) for level in names.levels())
                self._unknown_key("vars", wanted[0], visible, names.own(where, *removed))
            return None
        found = _Reads([], [])
        for name in wanted:
            formula = self._variable(name, visible[name])
            if formula is None:
                return None
            found.inputs.extend(formula.inputs)
            # A variable often has few values where its inputs have many. A type has few already.
            if all(d.path[0] == "deck" or d.path == ("card", "type") for d in formula.dependencies):
                found.dependencies.extend(formula.dependencies)
            else:
                found.dependencies.append(Dependency(("vars", name), visible[name]))
        return found

    def _variable(self, name: str, level: NameScope) -> Formula | None:
        if name not in level.compiled and len(level.compiling) >= MAX_CHAIN:
            message = f"more than {MAX_CHAIN} variables are each worked out from the next"
            where = level.own(level.nodes[name].where)
            self._report.add("limit", where, message, "Merge some of them.")
            level.compiled[name] = None
        if name not in level.compiled:
            level.compiling.append(name)
            formula = self.compile(level.nodes[name], level)
            level.compiling.pop()
            if formula and not has_expression(level.nodes[name]):
                constant = formula.value({})
                formula = replace(formula, value=lambda scope: constant)
            level.compiled[name] = formula
        return level.compiled[name]

    def _unknown_key(self, root: str, key: str, allowed: Collection[str], where: Where) -> None:
        listed = f"The names here are: {', '.join(sorted(allowed)[:30]) or 'none'}."
        message = f"no card has a field '{key}'" if root == "card" else f"{root} has no '{key}'"
        self._report.add("bad-expression", where, message, did_you_mean(key, allowed) or listed)


def _hint_for_root(root: str, roots: Mapping[str, Collection[str] | None]) -> str:
    if root in ("item", "index"):
        return f"'{root}' exists only inside the 'item' of 'each' or 'repeat'."
    if root in (roots.get("card") or ()):
        return f"Did you mean 'card.{root}'?"
    allowed = [*roots, "vars"]
    return did_you_mean(root, allowed) or f"Quote text, or start with one of: {', '.join(allowed)}."


def has_expression(node: Node) -> bool:
    if isinstance(node, Scalar):
        return "{{" in node.text or "{%" in node.text
    children = node.entries.values() if isinstance(node, Entries) else node.items
    return any(map(has_expression, children))


def literal(node: Scalar) -> Any:
    """Return a number where it prints back as typed, true, false or none; or else the text."""
    if not node.plain:
        return node.text
    if match := _NUMBER.fullmatch(node.text):
        number = float(node.text) if match[1] else int(node.text)
        return number if str(number) == node.text else node.text
    return _WORDS.get(node.text, node.text)
