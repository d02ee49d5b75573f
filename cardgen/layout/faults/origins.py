"""Follows an option's value back to the cells and lines that it came from.

Nothing is followed until a fault asks, so a sound card pays only for one small object a text.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from cardgen.diagnostics import Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.expressions import as_text
from cardgen.expressions.values import EvaluationError, Keys, Scope, lookup
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.faults.typed_values import ProjectValues, Typed, quoted_lookups
from cardgen.layout.language.formulas import LOOP, Formula, Variables
from cardgen.layout.language.sources import is_builtin
from cardgen.load.nodes import Scalar
from cardgen.load.project import Card, Project

_MAX_STEPS_PER_SIDE = 200_000  # After this many values, a fault takes the best place so far.
_CLIPPED = 20  # Text that was cut short is known by this many letters at its start.


class Origins:
    """Traces the values of the side that is being laid out."""

    def __init__(self, project: Project) -> None:
        self.values = ProjectValues(project)
        self.budget = Budget(_MAX_STEPS_PER_SIDE)
        self.card: Card | None = None
        self.home = project.where  # A fault that has no better place stands here.
        self.texts: Sequence[Scalar] = ()  # A cover's values may come from these other files.

    def start(self, card: Card | None, home: Where, texts: Sequence[Scalar] = ()) -> None:
        self.card, self.home, self.texts = card, home, texts
        self.budget.renew()

    def of(self, formula: Formula, scope: Scope, value: Any = None) -> "Origin":
        return Origin(self, formula, scope, value)

    def of_option(self, element: BoundElement, option: str) -> "Origin":
        formula = element.spec.formulas[option]
        return Origin(self, formula, element.scope, element.options[option])

    def own(self, *places: Where | None) -> Where:
        """Return the first place that is in the user's files."""
        return next((where for where in places if where and not is_builtin(where.file)), self.home)


class Origin:
    """One option's value. Called with the text at fault, it gives the place where that stands."""

    __slots__ = ("_card", "_formula", "_origins", "_scope", "_sources", "_value")

    def __init__(self, origins: Origins, formula: Formula, scope: Scope, value: Any) -> None:
        self._origins, self._formula, self._scope, self._value = origins, formula, scope, value
        self._card: Card | None = None
        self._sources: list[Typed] | None = None

    def __call__(self, subject: str = "") -> Where:
        found = self._holding(subject) or self.data()
        return found.where if found else self.of_setting()

    def of_setting(self, subject: str = "") -> Where:
        """Place a wrong value. Unless its source is known, the expression is as likely at fault."""
        found = self._holding(subject)
        others = (source.where for source in sorted(self.sources, key=lambda s: s.is_data))
        return self._origins.own(found and found.where, self._formula.where, *others)

    def data(self) -> Typed | None:
        """Return the value of the project's data that gives most of this one."""
        data = [source for source in self.sources if source.is_data]
        return max(data, key=lambda source: (self._shown(source), len(source.text)), default=None)

    @property
    def sources(self) -> list[Typed]:
        """All that the user typed and that went into the value, starting with the option itself."""
        # Cards that give an element the same values share it, but each has its own cells.
        if self._sources is None or self._card is not self._origins.card:
            self._card, self._sources = self._origins.card, []
            with suppress(LimitError, RecursionError):
                for source in _Trace(self._origins).formula(self._formula, self._scope):
                    if not is_builtin(source.where.file):
                        self._sources.append(source)
        return self._sources

    def _holding(self, subject: str) -> Typed | None:
        wanted = subject.strip().casefold()

        def likeness(source: Typed) -> tuple[int, bool, int]:
            text = source.text.casefold()
            is_part = source.is_data and text != "" and text in wanted
            rank = 3 if text == wanted else 2 if wanted in text else int(is_part)
            return rank, source.where == self._formula.where, self._shown(source)

        best = max(self.sources, key=likeness, default=None) if wanted else None
        return best if best and likeness(best)[0] else None

    def _shown(self, source: Typed) -> int:
        """Return the length of a source that stands whole in the value, or else 0."""
        return len(source.text) if source.text in as_text(self._value) else 0


class _Trace:
    def __init__(self, origins: Origins) -> None:
        self._origins = origins
        self._values = origins.values
        self._followed: set[Formula] = set()
        self._quoted: set[tuple[Card | None, Keys]] = set()

    def formula(self, formula: Formula, scope: Scope, keys: Keys = ()) -> Iterator[Typed]:
        """Yield the sources of a value, or of the part of it that *keys* lead to."""
        self._origins.budget.spend(1)
        if formula.parts is not None:
            parts = formula.parts
            with suppress(EvaluationError):
                chosen = [lookup(parts, keys[0], "")] if keys else _children(parts)
                for part in chosen:
                    yield from self.formula(part, scope, keys[1:])
            return
        yield from self._leaves(Typed(formula.text, formula.where, is_data=False), self._card)
        # In a chain of variables, each may read the one before it many times.
        if formula not in self._followed:
            self._followed.add(formula)
            for path in formula.lookups(scope):
                yield from self._lookup(path, scope)

    @property
    def _card(self) -> Card | None:
        return self._origins.card

    def _lookup(self, path: Keys, scope: Scope) -> Iterator[Typed]:
        root, keys = path[0], path[1:]
        if root == "vars":
            yield from self._variable(keys, scope.get("vars"))
        elif root == "item" and LOOP in scope:
            yield from self._item(keys, scope)
        elif start := self._values.root(root, self._card):
            yield from self._leaves(self._values.follow(start, keys), self._card)
        elif root in scope and self._card is None and root not in ("size", "index"):
            # cardgen makes the values of a cover or a panel, from the project's own texts.
            value = _at(scope[root], keys)
            given = (Typed(text.text, text.where) for text in self._origins.texts)
            yield from _alike(value, self._all(chain(given, self._values.everything())))

    def _variable(self, keys: Keys, variables: object) -> Iterator[Typed]:
        if isinstance(variables, Variables):
            for name in map(as_text, keys[:1] or list(variables)):
                with variables.definition(name) as found:
                    sources = list(self.formula(*found, keys[1:])) if found else []
                yield from sources

    def _item(self, keys: Keys, scope: Scope) -> Iterator[Typed]:
        """A card knows its places. Any other item is sought in what its list was made of."""
        item = value = scope["item"]
        for index in range(len(keys) + 1):
            value = _at(item, keys[:index])
            if isinstance(value, Card):
                typed = self._values.follow(Typed(value, value.where), keys[index:])
                yield from self._leaves(typed, value)
                return
        each, outer = scope[LOOP]
        if each is None:
            return
        sources = list(_Trace(self._origins).formula(each, outer))
        # `details` and `items` give each field's name beside its value.
        name = item.get("name", item.get("key")) if isinstance(item, dict) else None
        named = [source for source in sources if name and name in (source.field, source.key)]
        if named and keys[:1] in (("label",), ("name",), ("key",)):
            yield self._values.heading(named[0], self._card)._replace(value=value)
        else:
            yield from _alike(value, named or sources)

    def _all(self, values: Iterable[Typed]) -> Iterator[Typed]:
        for typed in values:
            yield from self._leaves(typed, self._card)

    def _leaves(self, typed: Typed | None, owner: Card | None) -> Iterator[Typed]:
        """Yield the single values in *typed*, and those that they quote, as {card.cost} does."""
        for leaf in self._values.leaves(typed) if typed else ():
            self._origins.budget.spend(1 + len(leaf.text) // 256)
            yield leaf
            card = leaf.card or owner
            for path in quoted_lookups(leaf.text):
                start = self._values.root(path[0], card)
                if start and (card, path) not in self._quoted:
                    self._quoted.add((card, path))
                    yield from self._leaves(self._values.follow(start, path[1:]), card)


def _children(parts: Any) -> Iterable[Any]:
    return parts.values() if isinstance(parts, Mapping) else parts


def _at(value: Any, keys: Keys) -> Any:
    try:
        for key in keys:
            value = lookup(value, key, "")
    except EvaluationError:
        return None
    return value


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for part in _children(value):
            yield from _texts(part)
    elif text := as_text(value).replace("\u200b", "").strip().casefold():
        yield text


def _alike(value: Any, sources: Iterable[Typed]) -> Iterator[Typed]:
    """Yield the sources that equal a text of *value*, or else those that it was cut or made of."""
    texts = set(_texts(value))
    starts = {text[:_CLIPPED].rstrip("… ") for text in texts}
    whole, parts = " ".join(sorted(texts)), []
    for source in sources if texts else ():
        text = source.text.casefold()
        if text in texts:
            texts.remove(text)
            yield source
            if not texts:
                return
        elif text and (text in whole or len(starts) > _CLIPPED or any(s in text for s in starts)):
            parts.append(source)
    yield from parts
