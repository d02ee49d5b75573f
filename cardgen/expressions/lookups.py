"""Builds plain lookups and joined text, which most templates need, without loading Jinja."""

from collections.abc import Collection, Mapping
from typing import Any

from cardgen.diagnostics.budget import Budget
from cardgen.expressions.values import Evaluate, Scope, as_text, lookup, unknown


def renamed(path: tuple[str, ...], optional: Collection[str]) -> tuple[str, ...]:
    """Where *optional* is a mapping, it gives the field that each name stands for."""
    if isinstance(optional, Mapping) and path[0] == "card" and len(path) > 1:
        return ("card", optional.get(path[1], path[1]), *path[2:])
    return path


def dotted(path: tuple[str, ...], optional: Collection[str]) -> Evaluate:
    """Look up `a.b.c`. A field of `card` that is named in *optional* may be absent."""
    path = renamed(path, optional)
    root = path[0]
    steps = [(key, ".".join(path[: index + 1])) for index, key in enumerate(path[1:])]
    may_lack = path[1] if root == "card" and steps and path[1] in optional else None

    def looked_up(scope: Scope, budget: Budget) -> Any:
        try:
            value = scope[root]
        except KeyError:
            raise unknown(root, scope, "") from None
        for key, label in steps:
            try:
                value = value[key]
            except (KeyError, TypeError):
                value = None if key == may_lack and label == root else lookup(value, key, label)
        return value

    return looked_up


def joined(parts: list[Evaluate]) -> Evaluate:
    def text(scope: Scope, budget: Budget) -> str:
        texts = []
        for part in parts:
            texts.append(as_text(part(scope, budget)))
            budget.spend(len(texts[-1]))
        return "".join(texts)

    return text
