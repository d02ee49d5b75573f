"""The filters and tests. Each filter takes the budget, then the value, then its arguments."""

import math
import operator
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from cardgen.diagnostics import did_you_mean
from cardgen.diagnostics.budget import Budget
from cardgen.expressions.values import (
    ExpressionError,
    UnknownNameError,
    as_list,
    as_number,
    as_text,
    contains,
    equal,
    identity,
    is_numeral,
    is_record,
    lookup,
    weight,
)

Filter: TypeAlias = Callable[..., Any]


def named(table: Mapping[str, Filter], name: Any, kind: str) -> Filter:
    name = as_text(name)
    if name not in table:
        hint = did_you_mean(name, table) or f"The {kind}s are: {', '.join(sorted(table))}."
        raise ExpressionError(f"unknown {kind} '{name[:60]}'", hint)
    return table[name]


def _parts(budget: Budget, items: list[Any], attribute: Any) -> list[Any]:
    """Return each item's dotted *attribute*. Some items may lack it, but not all."""
    if attribute is None:
        return items
    keys = [int(key) if key.isdecimal() else key for key in as_text(attribute)[:200].split(".")]
    budget.spend(len(items) * len(keys))
    for key in keys:
        lacking = [isinstance(item, Mapping) and str(key) not in item for item in items]
        if items and all(lacking):
            lookup(items[0], key, "the list's first item")
        items = [
            None if lacks else lookup(item, key, "an item")
            for item, lacks in zip(items, lacking, strict=True)
        ]
    budget.spend(weight(items))
    return items


def _order(value: Any) -> tuple[int, Any]:
    if isinstance(value, int | float):
        return (0, value)
    if isinstance(value, list | tuple):
        return (2, [_order(part) for part in value])
    return (1, as_text(value).casefold())


def _length(budget: Budget, value: Any) -> int:
    if isinstance(value, (str, list, tuple, dict)):
        return len(value)
    return 1 if is_record(value) else len(as_text(value))


def _sum(budget: Budget, value: Any, attribute: Any = None, start: Any = 0) -> int | float:
    parts = _parts(budget, as_list(budget, value), attribute)
    return as_number(sum(as_number(part) for part in [start, *parts] if part is not None))


def _extreme(pick: Callable[..., Any]) -> Filter:
    def extreme(budget: Budget, value: Any, *, attribute: Any = None) -> Any:
        items = as_list(budget, value)
        pairs = zip(_parts(budget, items, attribute), items, strict=True)
        filled = [pair for pair in pairs if pair[0] is not None]
        return pick(filled, key=lambda pair: _order(pair[0]))[1] if filled else None

    return extreme


def _round(budget: Budget, value: Any, precision: Any = 0, method: Any = "common") -> int | float:
    # Halves round away from zero, as at school; Python's own `round` makes 2.5 into 2.
    ways: dict[str, Filter] = {
        "common": lambda x: math.copysign(math.floor(abs(x) + 0.5), x),
        "ceil": math.ceil,
        "floor": math.floor,
    }
    factor = 10.0 ** max(-15, min(15, int(as_number(precision))))
    rounded: float = named(ways, method, "method")(round(as_number(value) * factor, 9)) / factor
    return int(rounded) if rounded.is_integer() else rounded


def _converter(convert: Callable[[float], int | float]) -> Filter:
    def converted(budget: Budget, value: Any, default: Any = 0) -> Any:
        return convert(as_number(value)) if is_numeral(value) else default

    return converted


def _textual(change: Callable[[str], str]) -> Filter:
    def changed(budget: Budget, value: Any) -> str:
        text = as_text(value)
        budget.spend(len(text))
        return change(text)

    return changed


def _title(text: str) -> str:
    return re.sub(r"[^\s(\-]+", lambda word: word[0].capitalize(), text)


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", bare)))


def _join(budget: Budget, value: Any, separator: Any = "", attribute: Any = None) -> str:
    texts = [as_text(part) for part in _parts(budget, as_list(budget, value), attribute)]
    budget.spend(sum(map(len, texts)) + len(texts) * len(as_text(separator)))
    return as_text(separator).join(texts)


def _split(budget: Budget, value: Any, separator: Any = None) -> list[str]:
    text = as_text(value)
    budget.spend(len(text))
    return [part.strip() for part in text.split(as_text(separator) or None) if part.strip()]


def _replace(budget: Budget, value: Any, old: Any, new: Any) -> str:
    text, old, new = as_text(value), as_text(old), as_text(new)
    budget.spend(len(text) + text.count(old) * len(new))
    return text.replace(old, new)


def _pad(budget: Budget, value: Any, width: Any) -> str:
    digits = max(0, int(as_number(width)))
    budget.spend(digits)
    return as_text(value).zfill(digits)


def _letters_or_items(budget: Budget, value: Any) -> list[Any]:
    return as_list(budget, list(value) if isinstance(value, str) else value)


def _end(index: int) -> Filter:
    def end(budget: Budget, value: Any) -> Any:
        items = value if isinstance(value, list | str) else as_list(budget, value)
        return items[index] if items else None

    return end


def _default(budget: Budget, value: Any, default: Any = "", boolean: Any = False) -> Any:
    return default if value is None or value == "" or (boolean and not value) else value


def _sort(budget: Budget, value: Any, reverse: Any = False, *, attribute: Any = None) -> list[Any]:
    items = as_list(budget, value)
    keys = [_order(part) for part in _parts(budget, items, attribute)]
    order = sorted(range(len(items)), key=keys.__getitem__, reverse=bool(reverse))
    return [items[index] for index in order]


def _unique(budget: Budget, value: Any, *, attribute: Any = None) -> list[Any]:
    items = as_list(budget, value)
    first: dict[Any, Any] = {}
    for part, item in zip(_parts(budget, items, attribute), items, strict=True):
        first.setdefault(identity(part), item)
    return list(first.values())


def _reverse(budget: Budget, value: Any) -> Any:
    items = _letters_or_items(budget, value)[::-1]
    return "".join(items) if isinstance(value, str) else items


def _range(budget: Budget, value: Any, stop: Any = None) -> list[int]:
    start, end = (0, value or 0) if stop is None else (value, stop)
    numbers = range(int(as_number(start)), int(as_number(end)))
    budget.spend(len(numbers))
    return list(numbers)


def _items(budget: Budget, value: Any) -> list[dict[str, Any]]:
    if value is not None and not isinstance(value, Mapping):
        raise ExpressionError("'items' needs keys with values", "Leave it out for a list.")
    budget.spend(len(value or ()))
    return [{"key": key, "value": part} for key, part in (value or {}).items()]


def _map(budget: Budget, value: Any, *call: Any, attribute: Any = None, default: Any = None) -> Any:
    try:
        items = _parts(budget, as_list(budget, value), attribute)
    except UnknownNameError:
        if default is None:
            raise
        items = [None] * len(as_list(budget, value))
    if not call and attribute is None:
        raise ExpressionError("'map' needs an argument", "Write map(attribute='name').")
    apply = named(FILTERS, call[0], "filter") if call else None
    results = []
    for item in items:
        item = default if item is None else item
        results.append(apply(budget, item, *call[1:]) if apply else item)
        budget.spend(weight(results[-1]))
    return results


def _chosen(budget: Budget, value: Any, attribute: Any, test: tuple[Any, ...], keep: bool) -> Any:
    items = as_list(budget, value)
    passes: Filter = named(TESTS, test[0], "test") if test else lambda _, part: part
    pairs = zip(_parts(budget, items, attribute), items, strict=True)
    return [item for part, item in pairs if bool(passes(budget, part, *test[1:])) == keep]


def _flatten(budget: Budget, value: Any) -> list[Any]:
    flat = []
    for item in as_list(budget, value):
        if isinstance(item, list | tuple):
            flat += _flatten(budget, item)
        elif item is not None:
            flat.append(item)
    return flat


def _shared(keep: bool) -> Filter:
    def shared(budget: Budget, value: Any, other: Any) -> list[Any]:
        others = as_list(budget, other)
        keys = {identity(item) for item in others}
        names = {item.get(key) for item in others if is_record(item) for key in ("id", "name")}

        def is_in_both(item: Any) -> bool:
            if is_record(item) and (item.get("id") in keys or item.get("name") in keys):
                return True
            return identity(item) in keys or (isinstance(item, str) and item in names)

        return [item for item in _unique(budget, value) if is_in_both(item) == keep]

    return shared


def _follow(budget: Budget, value: Any, field: Any) -> list[Any]:
    """Return every card reached through *field*, nearest first. A loop reaches its own start."""
    waiting = [item for item in as_list(budget, value) if is_record(item)]
    name = as_text(field)
    _parts(budget, waiting, name)  # This raises an error for a misspelt field.
    reached: dict[int, Any] = {}
    for card in waiting:
        for target in as_list(budget, card.get(name)):
            if is_record(target) and id(target) not in reached:
                reached[id(target)] = target
                waiting.append(target)
    return list(reached.values())


def ordering(compare: Callable[[Any, Any], Any]) -> Filter:
    def compared(budget: Budget, one: Any, other: Any) -> bool:
        if isinstance(one, str) and isinstance(other, str):
            return bool(compare(one, other))
        return bool(compare(as_number(one), as_number(other)))

    return compared


FILTERS: dict[str, Filter] = {
    "abs": lambda _, value: abs(as_number(value)),
    "all": lambda budget, value: all(as_list(budget, value)),
    "any": lambda budget, value: any(as_list(budget, value)),
    "capitalize": _textual(str.capitalize),
    "cos": lambda _, value: round(math.cos(math.radians(as_number(value))), 12),
    "count": _length,
    "default": _default,
    "first": _end(0),
    "flatten": _flatten,
    "float": _converter(float),
    "follow": _follow,
    "int": _converter(int),
    "intersect": _shared(True),
    "items": _items,
    "join": _join,
    "last": _end(-1),
    "length": _length,
    "list": _letters_or_items,
    "lower": _textual(str.lower),
    "map": _map,
    "max": _extreme(max),
    "min": _extreme(min),
    "pad": _pad,
    "range": _range,
    "reject": lambda budget, value, *test: _chosen(budget, value, None, test, False),
    "rejectattr": lambda budget, value, name, *test: _chosen(budget, value, name, test, False),
    "replace": _replace,
    "reverse": _reverse,
    "round": _round,
    "select": lambda budget, value, *test: _chosen(budget, value, None, test, True),
    "selectattr": lambda budget, value, name, *test: _chosen(budget, value, name, test, True),
    "sin": lambda _, value: round(math.sin(math.radians(as_number(value))), 12),
    "slug": _textual(_slug),
    "sort": _sort,
    "split": _split,
    "string": _textual(str),
    "sum": _sum,
    "title": _textual(_title),
    "trim": _textual(str.strip),
    "unique": _unique,
    "upper": _textual(str.upper),
    "without": _shared(False),
}

COMPARISONS: dict[str, Filter] = {
    "==": lambda _, one, other: equal(one, other),
    "!=": lambda _, one, other: not equal(one, other),
    "<": ordering(operator.lt),
    "<=": ordering(operator.le),
    ">": ordering(operator.gt),
    ">=": ordering(operator.ge),
    "in": lambda budget, value, holder: contains(budget, holder, value),
}

TESTS: dict[str, Filter] = {
    **COMPARISONS,
    "eq": COMPARISONS["=="],
    "equalto": COMPARISONS["=="],
    "ne": COMPARISONS["!="],
    "lt": COMPARISONS["<"],
    "le": COMPARISONS["<="],
    "gt": COMPARISONS[">"],
    "ge": COMPARISONS[">="],
    "contains": contains,
    "defined": lambda _, value: value is not None,
    "undefined": lambda _, value: value is None,
    "none": lambda _, value: value is None,
    "true": lambda _, value: value is True,
    "false": lambda _, value: value is False,
    "number": lambda _, value: isinstance(value, int | float) and not isinstance(value, bool),
    "string": lambda _, value: isinstance(value, str),
    "even": lambda _, value: as_number(value) % 2 == 0,
    "odd": lambda _, value: as_number(value) % 2 == 1,
    "divisibleby": lambda _, value, divisor: as_number(value) % as_number(divisor) == 0,
}
