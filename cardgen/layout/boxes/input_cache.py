"""Remembers what was made for one card, for the next card that gives the same inputs."""

from collections.abc import Hashable, Iterable
from typing import Any, Generic, TypeVar

from cardgen.expressions.values import Scope
from cardgen.layout.language.formulas import Dependency, FormulaError
from cardgen.load.project import Card

T = TypeVar("T")

_STARTING_CREDIT = 100  # A miss costs one credit, and caching stops when none is left.
_MAX_ENTRIES = 500
_CREDIT_PER_HIT = 4


class InputCache(Generic[T]):
    def __init__(self, dependencies: Iterable[Dependency]) -> None:
        self._paths = sorted({dependency.path for dependency in dependencies})
        self._credit = _STARTING_CREDIT
        self.results: dict[Hashable, T] = {}

    def key(self, scope: Scope) -> Hashable:
        """Return the inputs' values, or None when it does not pay to remember them."""
        if self._credit <= 0:
            return None
        values = []
        for path in self._paths:
            value: Any = scope
            try:
                for name in path:
                    value = value[name]
            except (KeyError, TypeError):
                value = (value is None, ...)
            except FormulaError:  # The fault is in a variable that this card may never read.
                return None
            values.append(value if type(value) is str else _hashable(value))
        key = tuple(values)
        is_hit = key in self.results
        self._credit += _CREDIT_PER_HIT if is_hit else -1
        return key if is_hit or len(self.results) < _MAX_ENTRIES else None


def _hashable(value: Any) -> Hashable:
    if value is True or value is False:
        return (bool, value)
    if type(value) is float:
        return (float, value)
    if value is None or type(value) is int or isinstance(value, (str, Card)):
        return value
    if isinstance(value, (list, tuple)):
        return tuple(map(_hashable, value))
    if isinstance(value, dict):
        return (dict, *((key, _hashable(part)) for key, part in value.items()))
    # 1, +1 and true are equal to Python, but print differently.
    return (type(value), str(value)) if isinstance(value, Hashable) else object()
