"""Turns the tree from Jinja's parser into closures. Jinja itself evaluates nothing.

Only the kinds of node listed here can be built, so nothing can reach a Python attribute or call.
"""

import operator
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from cardgen.diagnostics.budget import Budget
from cardgen.expressions.filters import COMPARISONS, FILTERS, TESTS, Filter, named
from cardgen.expressions.lookups import dotted, joined, renamed
from cardgen.expressions.tracing import Tracer
from cardgen.expressions.values import (
    Evaluate,
    ExpressionError,
    Keys,
    Read,
    Scope,
    UnknownNameError,
    as_number,
    as_text,
    is_numeral,
    lookup,
    weight,
)

_ENVIRONMENT = Environment()
_ALLOW_UNKNOWN_NAMES = ("default", "defined", "undefined")
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}


@lru_cache(4096)  # The editor compiles a layout again at each step of a drag.
def parse(source: str) -> nodes.Expr:
    hint = "Check its quotes and brackets. Compare with ==, and join with 'and' or 'or'."
    try:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            message = f"cannot read the expression: unexpected '{parser.stream.current.value}'"
            raise ExpressionError(message, hint)
    except TemplateSyntaxError as error:
        reason = (error.message or "").replace("template", "expression").rstrip(".")
        raise ExpressionError(f"cannot read the expression: {reason}", hint) from None
    except (ValueError, SyntaxError):  # Python does not take every script's digits.
        raise ExpressionError("cannot read a number in the expression", hint) from None
    return tree


class Builder:
    """Builds one expression, and notes in `reads` the names that it looks up."""

    def __init__(self, filters: Mapping[str, Filter], optional: Collection[str]) -> None:
        self.filters = {**FILTERS, **filters}
        self.optional = optional
        self.reads: set[Read] = set()

    def build(self, node: nodes.Node, is_optional: bool = False) -> Evaluate:
        if path := _path(node):
            self.reads.add(Read(path, is_optional))
            return dotted(path, self.optional)
        match node:
            case nodes.Const(value=value):
                constant = as_number(value) if isinstance(value, int | float) else value
                return lambda scope, budget: constant
            case nodes.List() | nodes.Tuple():
                parts = [self.build(item) for item in node.items]
                return lambda scope, budget: [part(scope, budget) for part in parts]
            case nodes.Dict():
                pairs = [(self.build(pair.key), self.build(pair.value)) for pair in node.items]
                return lambda s, b: {as_text(key(s, b)): value(s, b) for key, value in pairs}
            case nodes.Getattr():
                return self._lookup(node.node, nodes.Const(node.attr), is_optional)
            case nodes.Getitem(arg=nodes.Slice() as span):
                return self._slice(node.node, span)
            case nodes.Getitem():
                return self._lookup(node.node, node.arg, is_optional)
            case nodes.Filter():
                return self._applied(node, named(self.filters, node.name, "filter"))
            case nodes.Test():
                return self._applied(node, named(TESTS, node.name, "test"))
        return self._operation(node)

    def lookups(self, node: nodes.Node, scope: Scope) -> list[Keys]:
        return [renamed(keys, self.optional) for keys in Tracer(self.build, scope).lookups(node)]

    def _operation(self, node: nodes.Node) -> Evaluate:
        match node:
            case nodes.And() | nodes.Or():
                left, right = self.build(node.left), self.build(node.right)
                if isinstance(node, nodes.And):
                    return lambda s, b: left(s, b) and right(s, b)
                return lambda s, b: left(s, b) or right(s, b)
            case nodes.Not():
                inner = self.build(node.node)
                return lambda s, b: not inner(s, b)
            case nodes.Neg() | nodes.Pos():
                number, sign = self.build(node.node), -1 if isinstance(node, nodes.Neg) else 1
                return lambda s, b: sign * as_number(number(s, b))
            case nodes.CondExpr():
                test, chosen = self.build(node.test), self.build(node.expr1)
                other = self.build(node.expr2 or nodes.Const(None))
                return lambda s, b: chosen(s, b) if test(s, b) else other(s, b)
            case nodes.Concat():
                return joined([self.build(part) for part in node.nodes])
            case nodes.Compare():
                return self._comparison(node)
            case nodes.BinExpr(operator=sign_text) if sign_text in _ARITHMETIC:
                return _arithmetic(sign_text, self.build(node.left), self.build(node.right))
            case nodes.Call():
                hint = "Use a filter: 'card.name | upper', or '5 | range'."
                raise ExpressionError("an expression cannot call anything", hint)
            case nodes.Pow():
                raise ExpressionError("an expression cannot use '**'", "Multiply instead.")
        raise ExpressionError("an expression cannot do this", "Use lookups, sums and filters.")

    def _lookup(self, holder_node: nodes.Node, key_node: nodes.Node, is_optional: bool) -> Evaluate:
        holder, key = self.build(holder_node, is_optional), self.build(key_node)
        label = ".".join(_path(holder_node)) or "the value"
        return lambda s, b: lookup(holder(s, b), key(s, b), label)

    def _slice(self, holder_node: nodes.Node, span: nodes.Slice) -> Evaluate:
        holder = self.build(holder_node)
        ends = [self.build(end or nodes.Const(None)) for end in (span.start, span.stop, span.step)]

        def sliced(scope: Scope, budget: Budget) -> Any:
            whole = holder(scope, budget)
            whole = whole if isinstance(whole, list | tuple) else as_text(whole)
            numbers = [end(scope, budget) for end in ends]
            start, stop, step = (None if n is None else int(as_number(n)) for n in numbers)
            part = whole[start : stop : step or None]
            budget.spend(len(part))
            return part

        return sliced

    def _comparison(self, node: nodes.Compare) -> Evaluate:
        first = self.build(node.expr)
        steps = [
            (
                COMPARISONS[_COMPARISONS.get(step.op, "in")],
                step.op != "notin",
                self.build(step.expr),
            )
            for step in node.ops
        ]

        def compared(scope: Scope, budget: Budget) -> bool:
            left = first(scope, budget)
            for compare, wanted, operand in steps:
                right = operand(scope, budget)
                if compare(budget, left, right) != wanted:
                    return False
                left = right
            return True

        return compared

    def _applied(self, node: nodes.Filter | nodes.Test, function: Filter) -> Evaluate:
        name = node.name
        wrong = f"'{name}' cannot take these arguments", "See the list of filters in the docs."
        if node.node is None or node.dyn_args or node.dyn_kwargs:
            raise ExpressionError(*wrong)
        subject = self.build(node.node, name in _ALLOW_UNKNOWN_NAMES)
        if name in _ALLOW_UNKNOWN_NAMES:
            subject = _none_if_unknown(subject)
        arguments = [self.build(argument) for argument in node.args]
        keywords = [(str(keyword.key), self.build(keyword.value)) for keyword in node.kwargs]

        def applied(scope: Scope, budget: Budget) -> Any:
            value = subject(scope, budget)
            given = [argument(scope, budget) for argument in arguments]
            by_name = {key: argument(scope, budget) for key, argument in keywords}
            try:
                return function(budget, value, *given, **by_name)
            except TypeError:
                raise ExpressionError(*wrong) from None

        return applied


def _path(node: nodes.Node) -> tuple[str, ...]:
    """Return the names in `a.b['c']`, or nothing when the node is anything else."""
    match node:
        case nodes.Name(name=name):
            return (name,)
        case nodes.Getattr(attr=key) | nodes.Getitem(arg=nodes.Const(value=str(key))):
            start = _path(node.node)
            return (*start, key) if start else ()
    return ()


def _none_if_unknown(subject: Evaluate) -> Evaluate:
    def none_if_unknown(scope: Scope, budget: Budget) -> Any:
        try:
            return subject(scope, budget)
        except UnknownNameError:
            return None

    return none_if_unknown


def _arithmetic(sign: str, left: Evaluate, right: Evaluate) -> Evaluate:
    work = _ARITHMETIC[sign]

    def calculate(scope: Scope, budget: Budget) -> Any:
        one, other = left(scope, budget), right(scope, budget)
        if sign == "+" and isinstance(one, list | str) and type(one) is type(other):
            budget.spend(len(one) + len(other))
            return work(one, other)
        if sign == "*" and isinstance(one, list | str) and not is_numeral(one):
            times = max(0, int(as_number(other or 0)))
            budget.spend(times * (len(one) if isinstance(one, str) else weight(one)))
            return one * times
        return as_number(work(as_number(one), as_number(other)))

    return calculate
