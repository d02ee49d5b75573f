"""Finds the lookups that an expression's value is made of, for one scope.

This runs only when a fault needs its place, so evaluating pays nothing for it.
"""

from collections.abc import Callable, Iterator
from typing import Any

from jinja2 import nodes

from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.expressions.values import MAX_STEPS, Evaluate, EvaluationError, Keys, Scope

_FAILED = object()


class Tracer:
    def __init__(self, build: Callable[[nodes.Node], Evaluate], scope: Scope) -> None:
        self._build = build
        self._scope = scope
        self._budget = Budget(MAX_STEPS)

    def lookups(self, node: nodes.Node) -> Iterator[Keys]:
        """A test, and the branch that it did not take, are no part of the value."""
        if keys := self._keys(node):
            yield keys
            return
        parts = list(node.iter_child_nodes())
        match node:
            case nodes.CondExpr():
                test = self._value(node.test)
                chosen = node.test if test is _FAILED else node.expr1 if test else node.expr2
                parts = [chosen] if chosen else []
            case nodes.And() | nodes.Or():
                left = self._value(node.left)
                is_settled = left is _FAILED or bool(left) == isinstance(node, nodes.Or)
                parts = [node.left if is_settled else node.right]
        for part in parts:
            yield from self.lookups(part)

    def _keys(self, node: nodes.Node) -> Keys:
        """Return the keys in `a.b[c]`, with the value of c. A key that fails is itself at fault."""
        match node:
            case nodes.Name():
                return (node.name,)
            case nodes.Getattr() if start := self._keys(node.node):
                return (*start, node.attr)
            case nodes.Getitem(arg=nodes.Slice()):
                return ()
            case nodes.Getitem() if start := self._keys(node.node):
                return () if self._value(node) is _FAILED else (*start, self._value(node.arg))
        return ()

    def _value(self, node: nodes.Node) -> Any:
        try:
            return self._build(node)(self._scope, self._budget)
        except (EvaluationError, LimitError, ZeroDivisionError, RecursionError):
            return _FAILED
